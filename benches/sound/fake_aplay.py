#!/usr/bin/env python3
"""Stands in for aplay and its device, and notes in onsets.txt when each sound would be heard.

Like aplay it reads a period at a time, waits while the buffer is full, and after an underrun starts only
once the buffer is full again. DEVICE_SPEED is the device's clock against the system's.
"""

import array
import os
import sys
import time

MIN_SILENCE = 0.1


def option(name: str) -> int:
    return int(sys.argv[sys.argv.index(name) + 1])


def main() -> None:
    rate, channels = option("-r"), option("-c")
    periods_in_buffer = option("-B") // option("-F")
    samples_in_period = option("-F") * rate // 1_000_000
    period = samples_in_period / rate / float(os.environ.get("DEVICE_SPEED", "1"))
    played_until = last_sound = 0.0
    waiting: list[bytes] = []
    with open("onsets.txt", "a", buffering=1) as onsets:
        while chunk := os.read(0, 2 * channels * samples_in_period):
            waiting.append(chunk)
            now = time.monotonic()
            if played_until < now:
                if len(waiting) < periods_in_buffer:
                    continue
                played_until = now
            for part in waiting:
                if any(part):
                    samples = array.array("h", part)
                    first = next(index for index, sample in enumerate(samples) if sample)
                    heard = played_until + period * first / len(samples)
                    if heard - last_sound > MIN_SILENCE:
                        print(heard, file=onsets)
                    last_sound = heard
                played_until += period
            waiting.clear()
            time.sleep(max(0.0, played_until - periods_in_buffer * period - time.monotonic()))


if __name__ == "__main__":
    main()

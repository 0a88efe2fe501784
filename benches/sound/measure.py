"""measure.py BINARY: how long after its picture a sound is heard, and what the sound's thread costs.

The show runs on a private Xvfb, with fake_aplay.py for aplay. A queen comes or goes on each tick on which a pawn
sets off, and one of her pixels is watched in the X server's framebuffer.
"""

import mmap
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

WIDTH, HEIGHT = 640, 360
SIZE = ["--size", f"{WIDTH}x{HEIGHT}"]
MOVES = [f"{file}2 {file}3" for file in "abcdefgh"] + [f"{file}7 {file}6" for file in "abcdefgh"]
# Every fourth move comes after a silence long enough for the stream to rest.
TICKS = [200 + 143 * number + 600 * (number // 4) for number in range(len(MOVES))]
# The stream rests five seconds after the last landing.
TIME_TO_REST, REST = 7, 5


def movie() -> str:
    lines = [f"- {'white' if '2' in move else 'black'}pawn {move[:2]}" for move in MOVES]
    for number, (move, tick) in enumerate(zip(MOVES, TICKS, strict=True)):
        lines += [f"{move} {tick}", f"+ place d5 e5 {tick}" if number % 2 else f"+ place e5 d5 {tick}"]
    return "\n".join(["- blackqueen e5", *lines, "+ clear 99999"])


def watched_pixel(binary: str, folder: Path) -> int:
    """One that the queen makes much darker."""
    lumas = []
    for queen in ["", "- blackqueen d5"]:
        command = [binary, "render", "-", *SIZE, "--seconds", "0.01", "-o", "-"]
        text = f"- whitepawn a2\n{queen}".encode()
        video = subprocess.run(command, input=text, cwd=folder, capture_output=True, check=True).stdout
        lumas.append(video.partition(b"FRAME\n")[2])
    return max(range(WIDTH * HEIGHT), key=lambda pixel: lumas[0][pixel] - lumas[1][pixel])


def sound_cpu_seconds(pid: int) -> float:
    [thread] = [task for task in Path(f"/proc/{pid}/task").iterdir() if (task / "comm").read_text() == "sound\n"]
    return int((thread / "schedstat").read_text().split()[0]) / 1e9


def watch(screen: mmap.mmap, pixel: int) -> list[float]:
    green = len(screen) - 4 * (WIDTH * HEIGHT - pixel) + 1
    deadline = time.monotonic() + TICKS[-1] / 100 + 30
    changes: list[float] = []
    # The first change is the board's coming.
    while len(changes) <= len(MOVES):
        if (screen[green] > 90) == (len(changes) % 2 == 0):
            changes.append(time.monotonic())
        if time.monotonic() > deadline:
            raise TimeoutError("the queen was not seen to come and go")
        time.sleep(0.001)
    return changes[1:]


def measure(binary: str, folder: Path, environment: dict[str, str]) -> str:
    pixel = watched_pixel(binary, folder)
    with open(folder / "Xvfb_screen0", "rb") as file:
        screen = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
    with subprocess.Popen([binary, "movie.txt", "--sound", *SIZE], cwd=folder, env=environment) as show:
        try:
            pictures = watch(screen, pixel)
            playing = sound_cpu_seconds(show.pid) / (TICKS[-1] / 100)
            time.sleep(TIME_TO_REST)
            before = sound_cpu_seconds(show.pid)
            time.sleep(REST)
            resting = (sound_cpu_seconds(show.pid) - before) / REST
        finally:
            show.terminate()
    onsets = [float(line) for line in (folder / "onsets.txt").read_text().split()]
    lags = [1000 * min((onset - picture for onset in onsets), key=abs) for picture in pictures]
    return (
        f"{len(lags)} sounds came {statistics.median(lags):.0f} ms ({min(lags):.0f} to {max(lags):.0f}) after their "
        f"pictures; the thread took {playing:.2%} of a core in play and {resting:.2%} at rest"
    )


def main() -> None:
    binary = os.path.abspath(sys.argv[1])
    for speed in ["1", "0.998", "1.002"]:
        with tempfile.TemporaryDirectory(dir="/dev/shm") as name:
            folder = Path(name)
            (folder / "movie.txt").write_text(movie())
            (folder / "aplay").symlink_to(Path(__file__).resolve().with_name("fake_aplay.py"))
            xvfb = f"Xvfb -displayfd 1 -nolisten tcp -noreset -screen 0 {WIDTH}x{HEIGHT}x24 -fbdir {folder}"
            with subprocess.Popen(xvfb.split(), stdout=subprocess.PIPE, text=True) as server:
                try:
                    assert server.stdout is not None
                    own = {"DISPLAY": f":{server.stdout.readline().strip()}", "HOME": name, "DEVICE_SPEED": speed}
                    environment = os.environ | own | {"PATH": f"{name}:{os.environ['PATH']}"}
                    print(f"device clock {speed}: {measure(binary, folder, environment)}", flush=True)
                finally:
                    server.terminate()


if __name__ == "__main__":
    main()

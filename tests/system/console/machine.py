"""A QEMU guest with a shell on its second serial line."""

import json
import os
import select
import shlex
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from picture import Picture

T = TypeVar("T")
TIMEOUT = float(os.environ.get("TIMEOUT", "60"))
"""Seconds. Emulation on a busy machine is slow, so tests wait for a state and not for a time."""


def wait_for(look: Callable[[], T], is_right: Callable[[T], bool], what: str) -> T:
    deadline = time.monotonic() + TIMEOUT
    while not is_right(seen := look()):
        if time.monotonic() > deadline:
            raise AssertionError(f"timed out waiting for {what}; last saw {seen!r:.600}")
        time.sleep(0.2)
    return seen


class Machine:
    def __init__(self, kernel_options: str, *hardware: str) -> None:
        self.start(
            *["qemu-system-x86_64", "-accel", "tcg", "-m", "1024", "-nic", "none", "-vga", "none"],
            *["-kernel", os.environ["KERNEL"], "-initrd", os.environ["INITRD"]],
            *["-append", f"console=ttyS0 quiet mitigations=off {kernel_options}", *hardware],
        )
        try:
            self.await_prompt(10 * TIMEOUT)
        except BaseException:
            self.close()
            raise

    def start(self, *command: str) -> None:
        self.folder = tempfile.TemporaryDirectory()
        self.log = Path(os.environ["EVIDENCE"], "kernel.log")
        self.log.parent.mkdir(parents=True, exist_ok=True)
        ours, theirs = socket.socketpair()
        self.qemu = subprocess.Popen(
            [
                *command,
                *["-display", "none", "-serial", f"file:{self.log}", "-serial", "stdio"],
                *["-chardev", f"socket,id=control,fd={theirs.fileno()}", "-mon", "control,mode=control"],
            ],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            pass_fds=[theirs.fileno()],
            bufsize=0,
        )
        theirs.close()
        ours.settimeout(TIMEOUT)
        self.control = ours.makefile("rw")
        ours.close()
        self.ask("qmp_capabilities")

    def close(self) -> None:
        self.qemu.kill()
        self.qemu.communicate()
        self.control.close()
        self.folder.cleanup()

    def ask(self, command: str, **arguments: object) -> None:
        """Sends a command to QEMU itself."""
        print(json.dumps({"execute": command, "arguments": arguments}), file=self.control, flush=True)
        while "return" not in (answer := json.loads(self.control.readline())):
            assert "error" not in answer, answer

    def await_prompt(self, timeout: float) -> tuple[int, str]:
        """Returns the last command's status and output."""
        assert self.qemu.stdout
        said = b""
        while not (b"@@ " in said and said.endswith(b"\n")):
            is_ready = select.select([self.qemu.stdout], [], [], timeout)[0]
            more = self.qemu.stdout.read(4096) if is_ready else b""
            assert more, f"the guest fell silent after {said!r}; see {self.log}"
            said += more
        output, _, status = said.decode(errors="replace").rpartition("@@ ")
        return int(status), output.strip()

    def attempt(self, command: str) -> tuple[int, str]:
        assert self.qemu.stdin and "\n" not in command
        self.qemu.stdin.write(command.encode() + b"\n")
        return self.await_prompt(4 * TIMEOUT)

    def run(self, command: str) -> str:
        status, output = self.attempt(command)
        assert status == 0, f"{command}: status {status}: {output}"
        return output

    def wait_until(self, command: str) -> None:
        wait_for(lambda: self.attempt(command), lambda outcome: outcome[0] == 0, command)

    def write(self, path: str, text: str) -> None:
        self.run(f"printf '%s\\n' {shlex.join(text.splitlines())} >{path}")

    def press(self, *chords: str) -> None:
        """Keys have QEMU's names, as in `ctrl+c`."""
        for chord in chords:
            keys = chord.split("+")
            strokes = [(key, True) for key in keys] + [(key, False) for key in reversed(keys)]
            events = [{"type": "key", "data": {"down": on, "key": {"type": "qcode", "data": k}}} for k, on in strokes]
            self.ask("input-send-event", events=events)

    def screen(self, card: str) -> Picture:
        path = Path(self.folder.name, "screen.ppm")
        self.ask("screendump", filename=str(path), device=card)
        return Picture.from_ppm(path.read_bytes())

    def expect_screen(self, card: str, expected: Picture, name: str) -> None:
        """Waits for every pixel to be right. Cirrus has 16 bits to a pixel."""

        def reduce(picture: Picture) -> Picture:
            picture = picture.without_moves() if expected.is_stepped_to else picture
            return picture.in_16_bits() if card == "cirrus" else picture

        wanted = reduce(expected)
        try:
            wait_for(lambda: reduce(self.screen(card)) == wanted, bool, name)
        except AssertionError:
            paths = self.screen(card).save(f"{name}-actual"), expected.save(f"{name}-expected")
            raise AssertionError(f"{paths[0]} is not {paths[1]}") from None

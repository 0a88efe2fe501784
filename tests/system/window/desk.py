"""A private X server with the real window on it, driven as a person would."""

import json
import os
import shutil
import subprocess
import tempfile
import time
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import Any

BINARY = os.environ["CHESSREEL"]
WIDTH, HEIGHT = 1280, 720
# Generous, since a pass never waits this long.
PATIENCE = 20.0


class Desk(unittest.TestCase):
    depth = 24

    def setUp(self) -> None:
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        screen = ["-screen", "0", f"{WIDTH}x{HEIGHT}x{self.depth}", "-fbdir", str(self.folder)]
        self.server = self.spawn(["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", *screen], {})
        assert self.server.stdout is not None
        self.environment = {
            "DISPLAY": f":{self.server.stdout.readline().strip()}",
            "XDG_RUNTIME_DIR": str(self.folder),
            **{f"XDG_{kind}_HOME": str(self.folder / kind.lower()) for kind in ("DATA", "STATE", "CONFIG")},
        }

    def spawn(self, command: list[str], environment: dict[str, str]) -> subprocess.Popen[str]:
        process = subprocess.Popen(
            command, cwd=self.folder, env=os.environ | environment, stdout=subprocess.PIPE, text=True
        )
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def write(self, name: str, text: str) -> None:
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text)

    def start_window_manager(self) -> None:
        """Openbox overlooks a window that opens while it starts, until another event comes."""
        self.spawn(["openbox"], self.environment)
        probe = self.spawn(["xlogo"], self.environment)

        def manages_the_probe() -> bool:
            self.run_command("xprop", "-root", "-format", "NUDGE", "8s", "-set", "NUDGE", "now")
            return "0x" in self.run_command("xprop", "-root", "_NET_CLIENT_LIST")

        self.wait_for(manages_the_probe, "Openbox")
        probe.kill()

    def start(self, *arguments: str) -> None:
        """Returns once the show is on screen and takes keys."""
        self.wait_for(lambda: len(set(self.screen()[::1009])) < 5, "a blank screen")
        self.show = self.spawn([BINARY, "--stats", *arguments], self.environment)
        self.wait_for(lambda: len(set(self.screen()[::1009])) > 50, "a picture")

    def finish(self, *keys: str) -> dict[str, Any]:
        """Ends the show by these keys, or else by a signal, and returns its figures."""
        if keys:
            self.press(*keys)
        else:
            self.show.terminate()
        output, _ = self.show.communicate(timeout=PATIENCE)
        self.assertEqual(self.show.returncode, 0)
        figures: dict[str, Any] = json.loads(output.splitlines()[-1])
        return figures

    def run_command(self, *command: str) -> str:
        environment = os.environ | self.environment
        return subprocess.check_output(command, cwd=self.folder, env=environment, text=True, timeout=PATIENCE)

    def xdotool(self, *arguments: object) -> str:
        return self.run_command("xdotool", *map(str, arguments))

    def press(self, *keys: str) -> None:
        self.xdotool("key", "--delay", 30, *keys)

    def drag(self, *squares: str) -> None:
        """For a fullscreen window with White below."""
        left, top, side = 24, 24, 84
        start, end = (
            (left + side * "abcdefgh".index(file) + side // 2, top + side * (8 - int(rank)) + side // 2)
            for file, rank in map(tuple, squares)
        )
        self.xdotool("mousemove", *start, "mousedown", 1, "sleep", 0.05, "mousemove", *end, "mouseup", 1)

    def screen(self) -> bytes:
        """The screen's colours, without the fourth byte of each pixel."""
        pixels = bytearray((self.folder / "Xvfb_screen0").read_bytes()[-WIDTH * HEIGHT * 4 :])
        del pixels[3::4]
        return bytes(pixels)

    def still_screen(self) -> bytes:
        """Waits until the picture has stood for over a second."""
        seen, since = self.screen(), time.monotonic()

        def has_stood() -> bool:
            nonlocal seen, since
            if (now := self.screen()) != seen:
                seen, since = now, time.monotonic()
            return time.monotonic() - since > 1.2

        self.wait_for(has_stood, "a still picture")
        return seen

    def wait_for_change(self) -> None:
        before = self.screen()
        self.wait_for(lambda: self.screen() != before, "the picture to change")

    def wait_for(self, condition: Callable[[], bool], what: str, patience: float = PATIENCE) -> None:
        deadline = time.monotonic() + patience
        while not condition():
            self.assertLess(time.monotonic(), deadline, f"waited in vain for {what}")
            time.sleep(0.05)

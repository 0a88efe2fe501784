"""Screendumps and renders, and where they differ."""

import os
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Picture:
    width: int
    height: int
    rgb: bytes
    is_stepped_to: bool = False
    """Stepping through a game reveals the moves to come, and puts the move on the card in place of the story."""

    @staticmethod
    def from_ppm(data: bytes) -> "Picture":
        _, size, _, rgb = data.split(b"\n", 3)
        width, height = map(int, size.split())
        return Picture(width, height, rgb)

    def ppm(self) -> bytes:
        return b"P6\n%d %d\n255\n" % (self.width, self.height) + self.rgb

    def through(self, *command: str) -> "Picture":
        """Applies a Netpbm filter."""
        return Picture.from_ppm(subprocess.run(command, input=self.ppm(), capture_output=True, check=True).stdout)

    def in_16_bits(self) -> "Picture":
        rgb = bytearray(self.rgb)
        for channel, mask in enumerate([0xF8, 0xFC, 0xF8]):
            rgb[channel::3] = self.rgb[channel::3].translate(bytes(value & mask for value in range(256)))
        return Picture(self.width, self.height, bytes(rgb))

    def without_moves(self) -> "Picture":
        """With the panel under its header in black, which has the card, the list of moves and the progress."""
        rgb = bytearray(self.rgb)
        left = self.width * 57 // 100
        for y in range(self.height * 12 // 100, self.height):
            rgb[3 * (y * self.width + left) : 3 * (y + 1) * self.width] = bytes(3 * (self.width - left))
        return Picture(self.width, self.height, bytes(rgb))

    def pixel(self, x: int, y: int) -> bytes:
        return self.rgb[3 * (y * self.width + x) :][:3]

    def save(self, name: str) -> Path:
        path = Path(os.environ["EVIDENCE"]) / f"{name}.png"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(subprocess.run("pnmtopng", input=self.ppm(), capture_output=True, check=True).stdout)
        return path


def render(text: str, *arguments: str) -> Picture:
    """What `chessreel render` makes of a file with this text."""
    with tempfile.TemporaryDirectory() as folder:
        source, out = Path(folder, "game.pgn"), Path(folder, "out.png")
        source.write_text(text)
        subprocess.run([os.environ["CHESSREEL"], "render", source, "-o", out, *arguments], check=True)
        return Picture.from_ppm(subprocess.run(["pngtopnm", out], capture_output=True, check=True).stdout)

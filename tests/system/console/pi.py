"""A card that was written from the image, and QEMU's Pi 3 with that card in it."""

import json
import os
import select
import socket
import subprocess
import time
import urllib.request
from pathlib import Path
from typing import Self

from machine import TIMEOUT, Machine, wait_for
from picture import Picture

DIST = Path(os.environ["DIST"])
DISKS = Path(os.environ["DISKS"])
CARD_BYTES = 8 << 30
PASSWORD = "rook & $pawn %d"
UPLOADS = "/srv/chessreel-uploads"
SETTINGS = "chessreel-settings.txt"
Colour = tuple[int, int, int]


def step(text: str) -> None:
    print(f"image: {text}", flush=True)


def run(*command: str | Path, stdin: bytes = b"") -> bytes:
    done = subprocess.run(command, input=stdin, capture_output=True, check=False)
    assert done.returncode == 0, f"{command}: {done.stdout!r:.2000} {done.stderr!r}"
    return done.stdout


def plain_picture(colour: Colour) -> bytes:
    return run("pnmtopng", stdin=Picture(160, 90, bytes(colour) * 160 * 90).ppm())


class Drive:
    """A FAT drive, as a laptop sees it."""

    def __init__(self, path: Path, offset: int) -> None:
        self.place = f"{path}@@{offset}"

    def read(self, name: str) -> bytes:
        return run("mcopy", "-i", self.place, f"::{name}", "-")

    def write(self, name: str, content: bytes) -> None:
        (DISKS / "copied").write_bytes(content)
        run("mcopy", "-o", "-i", self.place, DISKS / "copied", f"::{name}")

    def delete(self, name: str) -> None:
        run("mdel", "-i", self.place, f"::{name}")


class Card:
    def __init__(self) -> None:
        (image,) = DIST.glob("chessreel-*-pi.img.xz")
        self.path = DISKS / "card.img"
        with self.path.open("wb") as file:
            subprocess.run(["xz", "--decompress", "--stdout", image], stdout=file, check=True)
            self.image_bytes = self.path.stat().st_size
            file.truncate(CARD_BYTES)
        self.setup, _, self.club = (Drive(self.path, start) for start, _ in self.partitions())

    def partitions(self) -> list[tuple[int, int]]:
        """The start and the size of each, in bytes."""
        table = json.loads(run("sfdisk", "--json", self.path))["partitiontable"]
        return [(part["start"] * 512, part["size"] * 512) for part in table["partitions"]]

    def fill_in(self, **values: str) -> None:
        """Edits the settings as Notepad does, when it saves as "UTF-8 with BOM"."""
        lines = self.setup.read(SETTINGS).decode("utf-8-sig").split("\r\n")
        for key, value in values.items():
            (number,) = (number for number, line in enumerate(lines) if line.startswith(f"{key} ="))
            lines[number] = f"{key} = '{value}'"
        self.setup.write(SETTINGS, "\r\n".join(lines).encode("utf-8-sig"))


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as server:
        return int(server.getsockname()[1])


def load_as_firmware(card: Card, width: int, height: int) -> list[str]:
    """QEMU runs no firmware, so this takes from the card what config.txt names, and gives the kernel a screen."""
    config = card.setup.read("config.txt").decode()
    kernel, initrd = (config.split(f"\n{key}")[1].split()[0] for key in ["kernel=", "initramfs "])
    options = []
    for option, name in [("kernel", kernel), ("initrd", initrd), ("dtb", "bcm2837-rpi-3-b.dtb")]:
        (DISKS / option).write_bytes(card.setup.read(name))
        options += [f"-{option}", str(DISKS / option)]
    screen = ["fdtput", "--auto-path", str(DISKS / "dtb"), "/framebuffer@3c100000"]
    run(*screen, "-ts", "compatible", "simple-framebuffer")
    run(*screen, "-ts", "format", "a8r8g8b8")
    run(*screen, "-tx", "reg", "3c100000", f"{4 * width * height:x}")
    for key, value in [("width", width), ("height", height), ("stride", 4 * width)]:
        run(*screen, key, str(value))
    for setting in [f"xres={width}", f"yres={height}", "bpp=32", "pixo=0"]:
        options += ["-global", f"bcm2835-fb.{setting}"]
    return options


class Pi(Machine):
    """Its network reaches nothing, and three of its ports are on this machine's loopback. Leaving it cuts the power."""

    def __init__(self, card: Card, *kernel_options: str, size: tuple[int, int] = (640, 360)) -> None:
        self.ports = {port: free_port() for port in [22, 445, 8064]}
        forwards = ",".join(f"hostfwd=tcp:127.0.0.1:{ours}-:{theirs}" for theirs, ours in self.ports.items())
        # QEMU has no HDMI for vc4 to drive. The shell on the serial line is the test's way in.
        for_test = ["module_blacklist=vc4", "systemd.debug_shell=ttyS1", *kernel_options]
        # These spare the emulator work.
        for_test += ["mitigations=off", "nokaslr", "norandmaps", "init_on_alloc=0", "cryptomgr.notests"]
        command_line = " ".join([card.setup.read("cmdline.txt").decode().strip(), *for_test])
        self.start(
            *["qemu-system-aarch64", "-M", "raspi3b", *load_as_firmware(card, *size), "-append", command_line],
            # The guest's clock counts its instructions, so that a busy host makes nothing in it time out.
            *["-accel", "tcg,thread=single", "-icount", "shift=0"],
            *["-drive", f"if=sd,format=raw,file={card.path}", "-netdev", f"user,id=lan,restrict=on,{forwards}"],
        )
        self.powered_at = time.monotonic()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, *_: object) -> None:
        try:
            if kind is AssertionError:
                self.look().save("image-failure")
                print(self.attempt("journalctl -b -n 80 --no-pager")[1])
        finally:
            self.close()

    def log_in(self) -> None:
        """Turns systemd's debug shell into one that answers as `serial-shell` does."""
        assert self.qemu.stdin and self.qemu.stdout
        said = b""
        while not said.endswith(b"# "):
            assert select.select([self.qemu.stdout], [], [], 4 * TIMEOUT)[0], f"no shell came, but {said!r}"
            said += self.qemu.stdout.read(4096)
        loop = 'a=@; stty raw -echo; echo "$a@ 0"; while read -r line; do eval "$line" </dev/null; echo "$a@ $?"; done'
        self.run(f"export SYSTEMD_PAGER= SYSTEMD_COLORS=0 TERM=dumb; {loop}")

    def await_show(self) -> None:
        self.log_in()
        self.wait_until("[ -e /run/chessreel-settings ]")
        self.wait_until("systemctl is-active chessreel || ! sleep 1")

    def plug_in(self, *drivers: str) -> None:
        """USB devices come late, since polling them takes much of the emulator's time."""
        for driver in drivers:
            self.ask("device_add", driver=driver, **({"netdev": "lan"} if driver == "usb-net" else {}))
        if "usb-kbd" in drivers:
            self.wait_until("ls -l /proc/$(systemctl show --value -p MainPID chessreel)/fd | grep input/event")

    def pause(self, seconds: float) -> None:
        """Waits by the guest's clock, which is slow on a busy host."""
        self.run(f"sleep {seconds}")

    def look(self) -> Picture:
        path = Path(self.folder.name, "screen.ppm")
        self.ask("screendump", filename=str(path))
        return Picture.from_ppm(path.read_bytes())

    def expect_colour(self, colour: Colour, name: str, *keys_before: str) -> None:
        """Waits for a picture of one colour, pressing the keys before each look."""

        def middle() -> bytes:
            self.press(*keys_before)
            self.pause(1.5 if keys_before else 0.2)
            screen = self.look()
            return screen.pixel(screen.width // 2, screen.height // 2)

        wait_for(middle, lambda seen: seen == bytes(colour), name)
        self.look().save(f"image-{name}")

    def turn_to(self, words: str, name: str) -> str:
        """Goes through the show until the screen has these words, and returns all that it says."""

        def read() -> str:
            self.press("pgdn")
            self.pause(1.5)
            # This mode looks for scattered words, such as the names beside a board.
            return " ".join(run("tesseract", self.look().save(f"image-{name}"), "-", "--psm", "11").decode().split())

        return wait_for(read, lambda text: words in text, words)

    def ask_site(self, route: str, upload: bytes | None = None) -> bytes:
        """Does as the organiser's phone does."""
        address = f"http://127.0.0.1:{self.ports[8064]}{route}"
        method = "GET" if upload is None else "PUT"
        request = urllib.request.Request(address, upload, {"Authorization": f"Bearer {PASSWORD}"}, method=method)
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=TIMEOUT) as answer:
            return bytes(answer.read())

    def await_site(self) -> None:
        self.plug_in("usb-net")
        self.wait_until("grep 10.0.2.15 /proc/net/fib_trie && grep ':1F80 ' /proc/net/tcp || ! sleep 1")
        self.ask_site("/api/status")

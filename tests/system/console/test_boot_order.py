"""A boot in the worst order: the firmware's framebuffer first, the card late, and the TV last."""

import socket
import struct
import tempfile
from pathlib import Path

from guest import GAME, STILL, GuestTest, still
from machine import TIMEOUT, Machine

VESA_1024X768 = "vga=0x344"
"""At 32 bits. It stands for a Pi's firmware."""


def resize_display(vnc: Path, width: int, height: int) -> None:
    """Gives a virtio card other modes, which its kernel driver lists only once it is probed."""
    with socket.socket(socket.AF_UNIX) as connection:
        connection.settimeout(TIMEOUT)
        connection.connect(str(vnc))
        with connection.makefile("rb") as answers:
            # The version, no password, and a shared session.
            for length, reply in [(12, b"RFB 003.008\n"), (2, b"\x01"), (4, b"\x01")]:
                answers.read(length)
                connection.sendall(reply)
            answers.read(struct.unpack(">20xI", answers.read(24))[0])
            set_desktop_size = 251
            connection.sendall(
                struct.pack(">BxHHBxIHHHHI", set_desktop_size, width, height, 1, 0, 0, 0, width, height, 0)
            )
            assert answers.read(1)


class BootOrder(GuestTest):
    def setUp(self) -> None:
        self.vnc = Path(self.enterContext(tempfile.TemporaryDirectory()), "vnc")
        self.guest = Machine(
            f"vt.global_cursor_default=0 {VESA_1024X768} video=Virtual-2:1920x1080@60D",
            *["-device", "VGA,id=first,addr=2,xres=1280,yres=720"],
            *["-device", "virtio-gpu-pci,id=forced,addr=3,edid=off"],
            *["-device", "virtio-gpu-pci,id=asleep,addr=4,edid=off,xres=1024,yres=768"],
            *["-vnc", f"unix:{self.vnc},display=asleep"],
        )
        self.addCleanup(self.guest.close)
        self.guest.write("/tmp/game.pgn", GAME)

    def unplug(self, socket_name: str) -> None:
        self.guest.run(f"echo off >$(echo /sys/class/drm/card*-{socket_name}/status)")

    def test_the_picture_ends_up_right(self) -> None:
        self.start("/tmp/game.pgn", *STILL)
        self.guest.expect_screen("first", still("1024x768"), "firmware")
        self.guest.run("modprobe bochs")
        self.guest.wait_until("grep 'card has appeared: drm, Virtual-1 of bochs' /tmp/err")
        self.guest.expect_screen("first", still("1280x720"), "card")

        # A socket that is forced on and has no EDID gets a TV's timing, which the kernel does not list.
        self.guest.run("modprobe virtio_gpu && udevadm settle")
        self.unplug("Virtual-1")
        self.guest.expect_screen("forced", still("1920x1080"), "forced")
        self.assertIn("60 148500 1920 2008 2052 2200 1080 1084 1089 1125", self.card_state())

        self.unplug("Virtual-2")
        self.guest.expect_screen("asleep", still("1024x768"), "tv-asleep")
        resize_display(self.vnc, 1280, 720)
        self.guest.expect_screen("asleep", still("1280x720"), "tv-awake")

        self.guest.press("esc")
        self.assertEqual(self.exit_status(), 0)

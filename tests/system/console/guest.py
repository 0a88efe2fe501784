"""The one guest that the tests share, and the player in it."""

import atexit
import dataclasses
import functools
import time
import unittest
from typing import NamedTuple

from machine import Machine, wait_for
from picture import Picture, render


class Card(NamedTuple):
    qemu_device: str
    module: str
    bus: str
    device: str

    def folder(self) -> str:
        return f"/sys/bus/{self.bus}/devices/{self.device}"


CARDS = {
    # Its /dev/fb0 has 16 bits, as a Pi's has.
    "cirrus": Card("cirrus-vga,addr=2", "cirrus", "pci", "0000:00:02.0"),
    # It shows its memory directly, as a Pi's card does.
    "bochs": Card("bochs-display,addr=3,xres=1024,yres=768", "bochs", "pci", "0000:00:03.0"),
    # It shows only the parts that it is told of.
    "virtio": Card("virtio-gpu-pci,addr=4,xres=2560,yres=1440", "virtio_gpu", "virtio", "virtio0"),
}
BOUND: list[str] = []

GAME = """[Event "Club night"] [White "Anna"] [Black "Boris"]
1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 *
"""
STILL = ["--move-time", "3600"]
"""With this, a game moves only when it is told to."""

# Three games that go on and on, each with its own first move.
OPENINGS = ["a3", "b3", "c3"]
MATCH = "".join(f'[Event "{first}"]\n1. {first} a6\n' + "Nf3 Nf6 Ng1 Ng8\n" * 50 + "*\n\n" for first in OPENINGS)


@functools.cache
def boot() -> Machine:
    hardware = [word for name, card in CARDS.items() for word in ["-device", f"{card.qemu_device},id={name}"]]
    machine = Machine("vt.global_cursor_default=0", *hardware)
    atexit.register(machine.close)
    machine.write("/tmp/game.pgn", GAME)
    machine.write("/tmp/match.pgn", MATCH)
    return machine


@functools.cache
def still(size: str, ply: int = 0) -> Picture:
    return dataclasses.replace(render(GAME, "--size", size, "--ply", str(ply), *STILL), is_stepped_to=ply > 0)


class GuestTest(unittest.TestCase):
    def setUp(self) -> None:
        self.guest = boot()
        self.addCleanup(self.guest.run, "killall -q chessreel fake-device; wait; chvt 1")

    def use_cards(self, *cards: str) -> None:
        """Leaves only these cards with a driver. The first has /dev/fb0."""
        if list(cards) != BOUND:
            while BOUND:
                self.remove_card(BOUND[-1])
            for card in cards:
                module, bus, device = CARDS[card].module, CARDS[card].bus, CARDS[card].device
                self.guest.run(f"modprobe {module} && echo {device} >/sys/bus/{bus}/drivers_probe && udevadm settle")
                BOUND.append(card)

    def remove_card(self, card: str) -> None:
        self.guest.run(f"echo {CARDS[card].device} >{CARDS[card].folder()}/driver/unbind")
        BOUND.remove(card)

    def switch_tv(self, state: str) -> None:
        """The TV on the virtio card."""
        self.guest.run(f"echo {state} >$(echo /sys/bus/pci/devices/0000:00:04.0/drm/card*/card*/status)")

    def start(self, *arguments: str, variables: str = "") -> None:
        """Starts the player on the first virtual console, as a user who is in the groups video and input."""
        command = f"{variables} exec chessreel {' '.join(arguments)} >/tmp/out 2>/tmp/err"
        self.guest.run(f"rm -f /tmp/out /tmp/err; setsid -c su member -c '{command}' <>/dev/tty1 & player=$!")
        # The thread of gilrs starts after the first frame.
        self.guest.wait_until("grep -qs gilrs /proc/$player/task/*/comm || { cat /tmp/err; false; }")

    def exit_status(self) -> int:
        return self.guest.attempt("wait $player")[0]

    def card_state(self) -> str:
        """The kernel's account of each card's mode and of the buffer on screen."""
        return self.guest.run("cat /sys/kernel/debug/dri/?/state")

    def expect_log(self, words: str) -> None:
        wait_for(lambda: self.guest.run("tail -n 1 /tmp/err"), lambda line: words in line, f'"{words}" in the log')

    def position(self) -> tuple[int, int]:
        """Which game of MATCH is on, from 0, and its ply. The p key prints it."""
        printed = self.guest.run("wc -l </tmp/out")
        self.guest.press("p")
        self.guest.wait_until(f"[ $(wc -l </tmp/out) -gt {printed} ]")
        board, side, *_, move = self.guest.run("tail -n 1 /tmp/out").split()
        home_pawns = board.split("/")[6]
        return home_pawns.find("1"), 2 * (int(move) - 1) + (side == "b")

    def expect_ply(self, ply: int) -> None:
        wait_for(self.position, lambda position: position[1] == ply, f"ply {ply}")

    def plies_a_second(self, seconds: float = 1.0) -> float:
        started, first = time.monotonic(), self.position()[1]
        time.sleep(seconds)
        return (self.position()[1] - first) / (time.monotonic() - started)

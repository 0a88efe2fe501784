"""Pads and a mouse, made in the guest through uinput."""

import itertools
from dataclasses import dataclass

from machine import Machine

KEY, RELATIVE, ABSOLUTE = 1, 2, 3
Control = tuple[int, int, int, int]
"""The event's type and code, its value when pressed, and its value at rest."""


@dataclass(frozen=True)
class Model:
    name: str
    usb_id: str
    capabilities: list[str]
    controls: dict[str, Control]


def keys(**codes: int) -> dict[str, Control]:
    return {name: (KEY, code, 1, 0) for name, code in codes.items()}


def cross(x: int, low: int, middle: int, high: int, prefix: str = "") -> dict[str, Control]:
    ways = {"left": (x, low), "right": (x, high), "up": (x + 1, low), "down": (x + 1, high)}
    return {prefix + way: (ABSOLUTE, axis, value, middle) for way, (axis, value) in ways.items()}


XBOX = Model(
    "Xbox pad",
    "045e:028e:0114",
    [f"k{code}" for code in [304, 305, 307, 308, 310, 311, 314, 315, 316, 317, 318]]
    + [f"a{axis}:-32768:32767" for axis in [0, 1, 3, 4]]
    + ["a2:0:255", "a5:0:255", "a16:-1:1", "a17:-1:1"],
    keys(a=304, l=310, r=311, select=314, start=315) | cross(16, -1, 0, 1) | cross(0, -30000, 900, 30000, "stick-"),
)
# Its D-pad is two axes, which gilrs takes for two buttons.
SNES = Model(
    "SNES pad",
    "081f:e401:0110",
    [f"k{code}" for code in range(288, 298)] + ["a0:0:255", "a1:0:255"],
    keys(a=290, l=292, r=293, select=296, start=297) | cross(0, 0, 127, 255),
)
UNKNOWN = Model("Nameless pad", "1209:0001:0100", SNES.capabilities, SNES.controls)
# Nothing is where a guess would look for it.
ODD = Model(
    "Odd pad",
    "1209:0003:0100",
    [f"k{code}" for code in range(288, 298)] + [f"a{axis}:0:255" for axis in [0, 1, 3, 4]],
    keys(a=295, start=288, select=289) | cross(3, 255, 127, 0),
)
REMOTE = Model("Remote", "1209:0004:0100", ["k103", "k106", "k174", "k352"], keys(right=106, back=174))
MOUSE = Model("Mouse", "1209:0002:0100", ["k272", "k273", "r0", "r1", "r8"], keys(left=272))

SERIALS = itertools.count()


class Device:
    def __init__(self, guest: Machine, model: Model) -> None:
        self.guest, self.model, self.name = guest, model, f"device{next(SERIALS)}"
        guest.run(f"mkfifo /tmp/{self.name}")

    def plug_command(self) -> str:
        arguments = f"'{self.model.name} {self.name}' {self.model.usb_id} {' '.join(self.model.capabilities)}"
        made = f"grep -qs ' {self.name}$' /sys/class/input/event*/device/name"
        return f"fake-device {arguments} <>/tmp/{self.name} & {self.name}=$!; until {made}; do :; done; udevadm settle"

    def unplug_command(self) -> str:
        return f"kill ${self.name}; wait ${self.name}; udevadm settle"

    def plug(self) -> "Device":
        self.guest.run(self.plug_command())
        return self

    def unplug(self) -> None:
        self.guest.run(self.unplug_command())

    def send(self, *numbers: int) -> None:
        self.guest.run(f"echo {' '.join(map(str, numbers))} >/tmp/{self.name}")

    def hold(self, control: str) -> None:
        self.send(*self.model.controls[control][:3])

    def release(self, control: str) -> None:
        kind, code, _, rest = self.model.controls[control]
        self.send(kind, code, rest)

    def tap(self, *controls: str) -> None:
        for kind, code, pressed, rest in map(self.model.controls.__getitem__, controls):
            self.send(kind, code, pressed, kind, code, rest)

"""Runs a program on a private 1080p Xvfb, and meters it and the X server."""

import contextlib
import ctypes
import itertools
import mmap
import os
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO

WIDTH, HEIGHT = 1920, 1080
GONE = (FileNotFoundError, ProcessLookupError)


def family(leader: int) -> list[Path]:
    """The /proc folders of a process and all that it has started."""
    members = []
    for folder in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(*GONE):
            if int((folder / "stat").read_text().rpartition(")")[2].split()[3]) == leader:
                members.append(folder)
    return members


def cpu_seconds(leader: int) -> float:
    """Of the family, with its threads and children that have ended. Only those children are counted in 10 ms ticks."""
    seconds = 0.0
    for member in family(leader):
        clock = ctypes.c_int()
        # The clock of a process that has just gone is invalid.
        with contextlib.suppress(OSError):
            ticks = (member / "stat").read_text().rpartition(")")[2].split()[13:15]
            if ctypes.CDLL(None).clock_getcpuclockid(int(member.name), ctypes.byref(clock)) == 0:
                seconds += time.clock_gettime(clock.value) + sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")
    return seconds


def figure(file: Path, name: str) -> int:
    """From a file under /proc with lines like "Pss: 12 kB". It is 0 once the process has ended."""
    with contextlib.suppress(*GONE):
        return sum(int(line.split()[1]) for line in file.read_text().splitlines() if line.startswith(f"{name}:"))
    return 0


def pss_mib(leader: int) -> float:
    return sum(figure(member / "smaps_rollup", "Pss") for member in family(leader)) / 1024


def children(parent: int) -> list[int]:
    """Much quicker than `family`, so that it can catch a worker."""
    found: list[int] = []
    with contextlib.suppress(*GONE):
        for task in Path(f"/proc/{parent}/task").iterdir():
            found += map(int, (task / "children").read_text().split())
    return found


def free_address() -> str:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return f"127.0.0.1:{probe.getsockname()[1]}"


@dataclass
class Reading:
    cpu: float
    server_cpu: float
    pss_mib: float
    # Of the once-a-second looks at the screen.
    changes: int

    @property
    def total(self) -> float:
        return self.cpu + self.server_cpu


@dataclass
class Session:
    program: subprocess.Popen[str]
    server: subprocess.Popen[str]
    screen: mmap.mmap
    environment: dict[str, str]
    first_picture_ms: float

    def meter(self, seconds: int) -> Reading:
        before = cpu_seconds(self.program.pid), cpu_seconds(self.server.pid)
        start, seen, changes = time.monotonic(), self.screen[:], 0
        for second in range(1, seconds + 1):
            time.sleep(max(0, start + second - time.monotonic()))
            now = self.screen[:]
            seen, changes = now, changes + (now != seen)
        assert self.program.poll() is None, f"{self.program.args!r} ended early"
        cpu, server_cpu = cpu_seconds(self.program.pid) - before[0], cpu_seconds(self.server.pid) - before[1]
        return Reading(cpu, server_cpu, pss_mib(self.program.pid), changes)

    def press(self, key: str) -> None:
        subprocess.run(["xdotool", "key", key], env=self.environment, check=True)


@contextlib.contextmanager
def running(
    command: list[str], folder: Path, environment: dict[str, str], log: IO[bytes] | None = None
) -> Iterator[subprocess.Popen[str]]:
    process = subprocess.Popen(
        command,
        cwd=folder,
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=log or subprocess.DEVNULL,
        text=True,
        start_new_session=True,
    )
    with process:
        try:
            yield process
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


@contextlib.contextmanager
def x_server(folder: Path, *flags: str, size: str = f"{WIDTH}x{HEIGHT}") -> Iterator[tuple[subprocess.Popen[str], str]]:
    """Gives the server and the name of its display."""
    command = [*f"Xvfb -displayfd 1 -nolisten tcp -noreset -screen 0 {size}x24".split(), *flags]
    with running(command, folder, dict(os.environ)) as server:
        assert server.stdout is not None
        yield server, f":{server.stdout.readline().strip()}"


def wait_for_board(screen: mmap.mmap) -> None:
    """The sixth rank is empty, and light and dark by turns along a row of pixels. A blank window is not."""
    row = len(screen) - (HEIGHT - 370) * WIDTH * 4
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        blues = screen[row : row + WIDTH * 4 : 4 * 40]
        if sum(abs(one - other) > 25 for one, other in itertools.pairwise(blues)) >= 7:
            return
        time.sleep(0.001)
    raise TimeoutError("no board appeared")


@contextlib.contextmanager
def session(command: list[str], folder: Path, log: IO[bytes] | None = None) -> Iterator[Session]:
    # A framebuffer file on disk would charge its write-back to the X server.
    with (
        tempfile.TemporaryDirectory(dir="/dev/shm") as memory,
        x_server(folder, "-s", "0", "-fbdir", memory) as (server, display),
    ):
        environment = os.environ | {"DISPLAY": display, "HOME": str(folder)}
        with open(f"{memory}/Xvfb_screen0", "rb") as file:
            screen = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        start = time.monotonic()
        with running(command, folder, environment, log) as program:
            wait_for_board(screen)
            yield Session(program, server, screen, environment, (time.monotonic() - start) * 1000)

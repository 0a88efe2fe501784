"""The real program in a real window for an hour, or for $MINUTES, with everything turned on.

Half way through, the clocks go forward and the screen sleeps for a twentieth of the time.
"""

import contextlib
import http.client
import json
import os
import statistics
import tempfile
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

import phones
from games import ROOT
from meter import GONE, Session, children, cpu_seconds, family, figure, pss_mib, running, session
from venue import CHILDREN, FILES, PLAYLIST, Club, role

MINUTES = int(os.environ.get("MINUTES", "60"))
# In Berlin, 02:00 becomes 03:00.
CLOCK_CHANGE = datetime(2027, 3, 28, 2)
SLEEP_MINUTES = max(1, MINUTES // 20)
SECONDS_A_SAMPLE = 2
# How far the show's clock and a sample's may differ.
SLACK_SECONDS = 10
MAX_STILL_SECONDS = 20


@dataclass
class Sample:
    second: float
    # PSS of the show and all its children but the engine.
    family_mib: float
    engine_mib: float
    x_server_mib: float
    # The show's anonymous memory. Unlike PSS, it does not depend on what else is running.
    heap_mib: float
    descriptors: int
    children: int
    # These three are totals since the start.
    log_bytes: int
    saves: int
    disk_bytes: int
    has_changed: bool
    is_dark: bool
    item: str | None


def count_descriptors(members: list[Path]) -> int:
    count = 0
    for member in members:
        with contextlib.suppress(*GONE):
            count += len(os.listdir(member / "fd"))
    return count


def item_on_screen(web: str) -> str | None:
    # The server may just have been killed.
    with contextlib.suppress(OSError, http.client.HTTPException):
        item: str | None = phones.ask(web, "status")["item"]
        return item
    return None


@contextlib.contextmanager
def noting_saves(state: Path) -> Iterator[list[str]]:
    """The list gains the name of each file that is stored."""
    state.mkdir()
    names: list[str] = []
    command = "inotifywait --quiet --monitor --recursive --event close_write --format %f .".split()
    with running(command, state, dict(os.environ)) as watcher:
        threading.Thread(target=names.extend, args=[watcher.stdout]).start()
        yield names


def watch(run: Session, club: Club, log: Path, saves: list[str]) -> list[Sample]:
    show = run.program.pid
    samples: list[Sample] = []
    start, seen = time.monotonic(), b""
    while (second := time.monotonic() - start) < MINUTES * 60:
        assert run.program.poll() is None, f"the show ended early: {log.read_text()}"
        members = family(show)
        engines = [Path(f"/proc/{child}") for child in children(show) if role(child) == "stockfish"]
        mib = {member: figure(member / "smaps_rollup", "Pss") / 1024 for member in members}
        picture = run.screen[:]
        greens = picture[-3 :: -4 * 997]
        sample = Sample(
            second=second,
            family_mib=sum(mib[member] for member in members if member not in engines),
            engine_mib=sum(mib[member] for member in members if member in engines),
            x_server_mib=pss_mib(run.server.pid),
            heap_mib=figure(Path(f"/proc/{show}/status"), "RssAnon") / 1024,
            descriptors=count_descriptors(members),
            children=len(children(show)),
            log_bytes=log.stat().st_size,
            saves=len(saves),
            disk_bytes=figure(Path(f"/proc/{show}/io"), "write_bytes"),
            has_changed=picture != seen,
            is_dark=greens.count(0) > 0.95 * len(greens),
            item=item_on_screen(club.web),
        )
        seen = picture
        samples.append(sample)
        if len(samples) % 150 == 0:
            print(f"{second / 60:3.0f} min: {summary(samples[-150:])}", flush=True)
        time.sleep(SECONDS_A_SAMPLE - (time.monotonic() - start) % SECONDS_A_SAMPLE)
    return samples


def median(samples: list[Sample], field: str) -> float:
    return float(statistics.median(getattr(sample, field) for sample in samples))


def growth(samples: list[Sample], field: str) -> int:
    return int(getattr(samples[-1], field) - getattr(samples[0], field))


def summary(samples: list[Sample]) -> str:
    """Medians, with the highest in brackets."""
    fields = ["family_mib", "heap_mib", "engine_mib", "x_server_mib", "descriptors", "children"]
    levels = [f"{name} {median(samples, name):.0f} ({max(getattr(s, name) for s in samples):.0f})" for name in fields]
    totals = [f"{name} +{growth(samples, name)}" for name in ("log_bytes", "saves", "disk_bytes")]
    return ", ".join(levels + totals)


def faults_of_screen(samples: list[Sample]) -> list[str]:
    faults = []
    sleeps_at = MINUTES // 2 * 60
    wakes_at = sleeps_at + SLEEP_MINUTES * 60
    changed_at = 0.0
    for sample in samples:
        must_sleep = sleeps_at + SLACK_SECONDS < sample.second < wakes_at - SLACK_SECONDS
        may_sleep = sleeps_at - SLACK_SECONDS < sample.second < wakes_at + SLACK_SECONDS
        if sample.has_changed or may_sleep:
            changed_at = sample.second
        if (must_sleep and not sample.is_dark) or (sample.is_dark and not may_sleep):
            faults.append(f"the screen is {'dark' if sample.is_dark else 'lit'} after {sample.second:.0f} s")
        if sample.second - changed_at > MAX_STILL_SECONDS:
            faults.append(f"the picture stands still after {sample.second:.0f} s")
    return faults


def faults_of_growth(samples: list[Sample]) -> list[str]:
    """The last quarter against the second, since caches fill in the first."""
    quarter = len(samples) // 4
    early, late = samples[quarter : 2 * quarter], samples[-quarter:]
    allowances = {"family_mib": 10, "heap_mib": 4, "x_server_mib": 4, "descriptors": 4, "children": 1}
    grown = [name for name, more in allowances.items() if median(late, name) > median(early, name) + more]
    # The disk's figure includes the file system's own tables, and with the same saves has differed by half a MiB.
    allowances = {"log_bytes": 1024, "saves": 6, "disk_bytes": 1 << 20}
    grown += [name for name, more in allowances.items() if growth(late, name) > growth(early, name) + more]
    return [f"{name} grows" for name in grown]


def faults_of_coverage(samples: list[Sample], club: Club) -> list[str]:
    """All must still work in the second half, after the kills of the first."""
    shown = {sample.item for sample in samples[len(samples) // 2 :] if sample.item}
    items = [*FILES, "rush-duel", "puzzles", "builtin:records", "round.pgn", club.stream]
    faults = [f"{name} was not shown" for name in items if not any(name in item for item in shown)]
    if all(item in PLAYLIST for item in shown if item.startswith("builtin:")):
        faults.append("the mix was not shown")
    deeds = ["phones", "team games", "named players", "edited notices", "connections of the feed"]
    deeds += [f"killed {word}" for word in CHILDREN]
    return faults + [f"too few: {name}" for name in deeds if club.tally[name] < max(1, MINUTES // 10)]


def measure(binary: str, folder: Path) -> None:
    (folder / "password").write_text(phones.PASSWORD)
    # Writes to the disk are counted. So the log and the notes of the stand-in for aplay stay off it, and so do the
    # club's files, since reading one that has changed writes its access time.
    with tempfile.TemporaryDirectory(dir="/dev/shm") as name, open(f"{name}/log", "wb") as log:
        memory = Path(name)
        club = Club(binary, memory / "club", hours=f"00:00-03:00, 03:{SLEEP_MINUTES:02}-23:00")
        (memory / "aplay").symlink_to(ROOT / "benches/sound/fake_aplay.py")
        command = [
            *["env", "-C", name, f"PATH={name}:{os.environ['PATH']}", f"XDG_RUNTIME_DIR={name}"],
            *[f"XDG_STATE_HOME={folder}/state", binary, str(club.folder)],
            *"--kiosk --stats --allow-private-addresses --engine stockfish".split(),
            *["--web", club.web, "--web-password-file", str(folder / "password")],
            *["--now", (CLOCK_CHANGE - timedelta(minutes=MINUTES // 2)).isoformat()],
        ]
        with (
            noting_saves(folder / "state") as saves,
            session(command, folder, log) as run,
            ThreadPoolExecutor(len(club.activities) + 1) as threads,
        ):
            show = run.program.pid
            jobs = [*map(threads.submit, club.activities), threads.submit(club.kill_children, show)]
            try:
                samples = watch(run, club, memory / "log", saves)
            finally:
                club.closing.set()
            cpu = [cpu_seconds(pid) / (MINUTES * 60) for pid in (show, run.server.pid)]
            run.program.terminate()
            figures = json.loads(run.program.communicate()[0])
            time.sleep(5)
            orphans = [f"process {member.name} outlives the show" for member in family(show)]
        sounds = len((memory / "onsets.txt").read_text().split())
        print((memory / "log").read_text(), end="")

    print(f"In all: {summary(samples)}")
    print(f"CPU: {cpu[0]:.1%} of a core, and {cpu[1]:.1%} for the X server")
    print({name: figures[name] for name in ("frames", "late_frames", "items_played", "items_skipped")})
    print("Shown:", sorted({Path(sample.item).name for sample in samples if sample.item}))
    print(dict(club.tally), f"and {sounds} sounds", flush=True)
    faults = orphans + [repr(job.exception()) for job in jobs if job.exception()]
    faults += faults_of_screen(samples) + faults_of_growth(samples) + faults_of_coverage(samples, club)
    assert not faults, "\n".join(faults)

"""measure.py BINARY PART...: the figures that need real time or a real window. benches/run names the parts."""

import functools
import http.server
import json
import os
import shutil
import socket
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path
from typing import Any

import features
import hour
import limits
import paths
import phones
import turns
from games import CLASSICS, live_round, long_game, plain
from meter import Reading, session
from venue import Club

HERE = Path(__file__).resolve().parent
BINARY = str(Path(sys.argv[1]).resolve())
SECONDS = 30
XBOARD = [
    *"/usr/games/xboard -ncp -lgf game.pgn -td 1 -animateMoving true -size 120 -autoDisplayTags false".split(),
    *["-soundMove", "", "-saveSettingsOnExit", "false"],
]
GAME = [BINARY, "--fullscreen", "game.pgn", "--move-time", "1"]


def write_game(folder: Path) -> None:
    (folder / "game.pgn").write_text(plain(CLASSICS / "game-of-the-century.pgn"))


def row(name: str, command: list[str], folder: Path, warmup: int = 5, key: str = "", seconds: int = SECONDS) -> Reading:
    with session(command, folder) as run:
        if key:
            run.press(key)
        time.sleep(warmup)
        reading = run.meter(seconds)
    assert (reading.changes == 0) if key else (reading.changes >= SECONDS // 2), f"{name}: {reading}"
    cpu = f"{reading.cpu:6.3f} + {reading.server_cpu:5.3f} = {reading.total:6.3f} CPU s"
    print(f"{name:42} {cpu}, {reading.pss_mib:5.1f} MiB", flush=True)
    return reading


def first_picture_ms(command: list[str], folder: Path) -> float:
    times = []
    for _ in range(7):
        with session(command, folder) as run:
            times.append(run.first_picture_ms)
    return statistics.median(times)


def browser(folder: Path) -> None:
    write_game(folder)
    # A pawn sets off every second, so one always moves and up to ten rest.
    steps = [(file, rank, rank + way) for way, rank in [(1, 2), (-1, 7), (1, 3), (-1, 6)] for file in "abcdefgh"]
    lines = [f"{file}{start} {file}{end} {300 + 100 * place}" for place, (file, start, end) in enumerate(steps)]
    later = [f"{piece} {300 + 100 * place}" for place, piece in enumerate(["a1 a2", "h1 h2", "a8 a7", "h8 h7"], 32)]
    (folder / "movie.txt").write_text("\n".join([*lines, *later]))
    shutil.copy(HERE / "pgn-viewer.html", folder)
    install = "npm install --silent --prefix . --ignore-scripts @lichess-org/pgn-viewer@2.5.9"
    subprocess.run(install.split(), cwd=folder, check=True)

    class Quiet(http.server.SimpleHTTPRequestHandler):
        def log_message(self, format: str, *args: Any) -> None:
            pass

    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Quiet, directory=str(folder)))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    chromium = [
        *"chromium --kiosk --window-position=0,0 --window-size=1920,1080 --disable-gpu --disable-quic".split(),
        *"--no-first-run --disable-background-networking --disable-component-update --disable-sync".split(),
        *["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
        *(["--no-sandbox"] if os.geteuid() == 0 else []),
    ]
    page = f"http://127.0.0.1:{server.server_port}/pgn-viewer.html"
    row("Chromium, one move a second", [*chromium, "--user-data-dir=first", page], folder, 20)
    moving = [*chromium, "--user-data-dir=second", f"{page}?animation=1000"]
    theirs = row("Chromium, a piece always moving", moving, folder, 20)
    ours = row("chessreel, pieces always moving and resting", [BINARY, "--fullscreen", "movie.txt"], folder)
    print(f"CPU: {ours.total / theirs.total:.3f} of Chromium's")


def xboard(folder: Path) -> None:
    write_game(folder)
    # In turns, since a shared machine's speed drifts by more than the difference.
    rounds = [(row("XBoard, one move a second", XBOARD, folder), row("chessreel", GAME, folder)) for _ in range(5)]
    theirs, game = sorted(rounds, key=lambda pair: pair[1].total / pair[0].total)[len(rounds) // 2]
    print(f"CPU: {game.total / theirs.total:.2f} of XBoard's. Memory: {game.pss_mib / theirs.pss_mib:.2f}")
    show = row("chessreel, the built-in show", [BINARY, "--fullscreen", "--seed", "1"], folder, seconds=4 * SECONDS)
    print(f"The built-in show: {show.total / 4 / theirs.total:.1f} times XBoard's CPU")
    row("XBoard with --sync, which shows its glide", [*XBOARD, "--sync"], folder)
    row("chessreel, paused", GAME, folder, key="c")
    names = '[Event "Πρωτάθλημα Αθηνών"]\n[White "Łukasz Żółć"]\n[Black "Ботвинник, Михаил"]\n\n'
    (folder / "game.pgn").write_text(names + (folder / "game.pgn").read_text().rpartition("]")[2])
    named = row("chessreel, with names in three alphabets", GAME, folder)
    print(f"Memory with Polish, Greek and Cyrillic names: {named.pss_mib / theirs.pss_mib:.2f} of XBoard's")


def start(folder: Path) -> None:
    write_game(folder)
    club = Club(BINARY, folder / "club", hours="00:00-24:00")
    (folder / "password").write_text(phones.PASSWORD)
    features = f"--kiosk --sound --cec --language de --engine stockfish --web {club.web} --web-password-file password"
    everything = [*GAME, "club", "--allow-private-addresses", *features.split()]
    commands = {
        "XBoard": XBOARD,
        "a game": GAME,
        "the same before a club's folder, with everything on": everything,
        "the same with a pack of image files": [*everything, "--pack", "club/look"],
    }
    for name, command in commands.items():
        print(f"{first_picture_ms(command, folder):4.0f} ms to the first picture: {name}", flush=True)


def stats(process: subprocess.Popen[str]) -> dict[str, Any]:
    figures: dict[str, Any] = json.loads(process.communicate()[0])
    return figures


def unseen(*arguments: object) -> subprocess.Popen[str]:
    command = [BINARY, "--output", "null", "--stats", *map(str, arguments)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


def wall(folder: Path) -> None:
    moves = long_game()
    write_game(folder)
    (folder / "round.pgn").write_text(live_round(moves, list(range(20, 36))))
    one = row("One game on autoplay", [BINARY, "--fullscreen", "game.pgn"], folder)
    many = row("16 boards with running clocks", [BINARY, "--fullscreen", "--live", "round.pgn"], folder)
    print(f"The wall costs {many.total / one.total:.2f} of the game")

    plies = [40 + board % 20 for board in range(200)]
    (folder / "round.pgn").write_text(live_round(moves, plies))
    show = unseen("--live", folder / "round.pgn", "--exit-after", SECONDS)
    for step in range(2 * (SECONDS - 5)):
        time.sleep(0.4)
        for board in range(step % 20, 200, 20):
            plies[board] += 1
        (folder / "round.pgn").write_text(live_round(moves, plies))
    figures = stats(show)
    assert [board["plies"] for board in figures["boards"]] == plies
    print(f"200 boards, ten moves every 0.4 s: {figures['late_frames']} late of {figures['frames']} frames")


class Relay:
    """Gives a round to the show as a file that is rewritten, or as a stream on loopback."""

    def __init__(self, folder: Path, is_stream: bool, boards: int) -> None:
        self.moves = long_game()
        self.plies = [40 + board % 20 for board in range(boards)]
        self.file = folder / "round.pgn"
        self.file.write_text(live_round(self.moves, self.plies))
        self.server = socket.create_server(("127.0.0.1", 0)) if is_stream else None
        self.source = f"http://127.0.0.1:{self.server.getsockname()[1]}/round" if self.server else str(self.file)

    def accept(self) -> None:
        if self.server:
            self.client = self.server.accept()[0]
            self.client.recv(4096)
            self.client.sendall(b"HTTP/1.1 200 OK\r\n\r\n" + self.file.read_bytes())

    def move(self, boards: range) -> None:
        for board in boards:
            self.plies[board] += 1
        text = live_round(self.moves, self.plies)
        if self.server:
            games = text.split("[Event")[1:]
            self.client.sendall("".join("[Event" + games[board] for board in boards).encode())
        else:
            self.file.write_text(text)


def live(folder: Path) -> None:
    """The show's boards are seen only as it ends, so it is stopped at a set time after a move."""

    def has_arrived(is_stream: bool, boards: int, phase: float, wait: float) -> bool:
        relay = Relay(folder, is_stream, boards)
        show = unseen("--live", relay.source)
        relay.accept()
        time.sleep(1.5 + phase)
        relay.move(range(1))
        time.sleep(wait)
        show.terminate()
        return [board["plies"] for board in stats(show)["boards"]] == relay.plies

    for name, is_stream in [("file", False), ("stream", True)]:
        for boards in (12, 500):
            waits = (0.3, 0.6, 0.8, 1.0)
            enough = (w for w in waits if all(has_arrived(is_stream, boards, phase / 10, w) for phase in range(5)))
            print(
                f"{name}, {boards} boards: 5 of 5 moves arrive within {next(enough, 'no less than 1.0')} s", flush=True
            )
        relay = Relay(folder, is_stream, 500)
        show = unseen("--live", relay.source, "--exit-after", SECONDS)
        relay.accept()
        for step in range(2 * (SECONDS - 8)):
            time.sleep(0.4)
            relay.move(range(step % 50, 500, 50))
        figures = stats(show)
        assert [board["plies"] for board in figures["boards"]] == relay.plies
        late = f"{figures['late_frames']} late of {figures['frames']} frames"
        print(f"{name}, 500 boards, ten moves every 0.4 s: {late}, longest turn {figures['longest_turn_ms']:.0f} ms")


def clock(folder: Path) -> None:
    (folder / "movie.txt").write_text("e2 e4 300\ne7 e5 3000\ntxt End 100000")
    print(f"Tick after 60 seconds: {stats(unseen(folder / 'movie.txt', '--exit-after', 60))['tick']}")


def large(folder: Path) -> None:
    sample = "".join(plain(path) for path in sorted(CLASSICS.glob("*.pgn")))
    for name, copies in [("12 games", 1), ("300 MB", 300_000_000 // len(sample))]:
        (folder / "games.pgn").write_text(sample * copies)
        os.sync()
        figures = stats(unseen(folder / "games.pgn", "--move-time", 0.25, "--exit-after", 10))
        assert figures["boards"][0]["plies"] > 0
        late = f"{figures['late_frames']} late of {figures['frames']} frames"
        print(f"{name}: first frame after {figures['first_frame_ms']:.0f} ms, {late}")


for name in sys.argv[2:]:
    with tempfile.TemporaryDirectory() as scratch:
        parts = {part.__name__: part for part in (xboard, browser, start, wall, live, clock, large)}
        if name in parts:
            parts[name](Path(scratch))
        else:
            modules = {module.__name__: module for module in (turns, phones, features, limits, paths, hour)}
            modules[name].measure(BINARY, Path(scratch))

"""A club's folder with every kind of item, and all that happens around its screen."""

import collections
import contextlib
import http.client
import itertools
import json
import os
import shutil
import signal
import socket
import subprocess
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import phones
import websocket  # type: ignore[import-not-found]
from games import CLASSICS, ROOT, live_game, live_round, long_game
from meter import GONE, children, free_address

BOARDS = 12
# The mix waits while a round is in play, so each is over long before the next.
ROUND_SECONDS, PLAY_SECONDS = 600, 240
# The server may just have been killed.
LOST = (OSError, http.client.HTTPException, websocket.WebSocketException)
# Each file's name in the folder, and where it is copied from.
FILES = {
    "movie.txt": ROOT / "movies/lessons/dodge.txt",
    "game.pgn": CLASSICS / "opera-game.pgn",
    "slide.png": ROOT / "tests/data/pictures/wall-wide.png",
    "notice.md": ROOT / "assets/starter/welcome.md",
    "notice.docx": ROOT / "tests/data/notices/quiz.docx",
    "flyer.pdf": ROOT / "tests/data/notices/congress.pdf",
    "table.csv": ROOT / "assets/starter/standings.csv",
    "table.xlsx": ROOT / "tests/data/tables/winter-league.xlsx",
    "tournament.trf": ROOT / "tests/data/tables/winter.trf",
}
PLAYLIST = """
title = "Riverside Chess Club"
timezone = "Europe/Berlin"
hours = "{hours}"
ticker = "{ticker}"
pack = "look"
sound = true
phone_during_live = true
mix = 4

[[item]]
path = "builtin:rush-duel"
director = true
seconds = 12

[[item]]
path = "round.pgn"
live = true
seconds = 8

[[item]]
path = "{stream}"
live = true
seconds = 8

[[item]]
path = "builtin:puzzles"
pick = 1
seconds = 8

[[item]]
path = "files"
seconds = 6

[[item]]
path = "round.pgn"
wall = true
seconds = 6
pack = "builtin:jade"

[[item]]
path = "builtin:records"
seconds = 6

[[item]]
title = "Round 3 starts in"
countdown = "09:00"
every = 5
seconds = 6
"""
# A word of each child's command line.
CHILDREN = ["--worker", "--fetcher", "--server", "aplay", "stockfish"]


def role(pid: int) -> str | None:
    with contextlib.suppress(*GONE):
        command = Path(f"/proc/{pid}/cmdline").read_text()
        return next((word for word in CHILDREN if word in command), None)
    return None


def push_pawns(group: list[Any]) -> None:
    """Three phones queue, and the first plays. It says goodbye, and the others vanish."""
    for phone, wish in zip(group, ["easy", "person", "person"], strict=True):
        phone.sock.setblocking(False)
        phone.send(json.dumps({"join": wish}))
    for pawn in range(8, 24):
        group[0].send(json.dumps({"move": [pawn, pawn + 8]}))
        phones.chatter(group, 1)
    group[0].send('"leave"')


class Club:
    """Each of `activities` runs on a thread of its own until `closing` is set, and counts what it did in `tally`."""

    def __init__(self, binary: str, folder: Path, hours: str) -> None:
        self.folder = folder
        self.web = free_address()
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.stream = f"http://127.0.0.1:{self.listener.getsockname()[1]}/round"
        self.moves = long_game()
        self.opened = time.monotonic()
        self.closing = threading.Event()
        self.tally: collections.Counter[str] = collections.Counter()
        self.activities = [self.write_round, self.serve_stream, self.change_files, self.bring_phones, self.organise]

        (folder / "files").mkdir(parents=True)
        for name, source in FILES.items():
            shutil.copy(source, folder / "files" / name)
        subprocess.run([binary, "pack", "new", folder / "look"], check=True, stdout=subprocess.DEVNULL)
        ticker = "Subscriptions are due by the end of March. " * 4
        (folder / "chessreel.toml").write_text(PLAYLIST.format(hours=hours, ticker=ticker, stream=self.stream))
        (folder / "round.pgn").write_text(live_round(self.moves, [0] * BOARDS))

    def every(self, seconds: int) -> Iterator[int]:
        """Counts beats that do not drift, so that each quarter of an hour has the same work and can be compared."""
        for number in itertools.count():
            if self.closing.wait(self.opened + (number + 0.5) * seconds - time.monotonic()):
                return
            yield number

    def round_now(self) -> tuple[list[int], int, str]:
        """The plies of each board, the round's number and its results. Each second one board moves."""
        number, second = divmod(int(time.monotonic() - self.opened), ROUND_SECONDS)
        plies = [(min(second, PLAY_SECONDS) + board) // BOARDS + 1 for board in range(BOARDS)]
        return plies, number + 1, "*" if second < PLAY_SECONDS else "1-0"

    def write_round(self) -> None:
        while not self.closing.wait(1):
            (self.folder / "round.pgn").write_text(live_round(self.moves, *self.round_now()))

    def serve_stream(self) -> None:
        """A connection breaks off inside a game after 40 seconds, and every third gets an error."""
        self.listener.settimeout(1)
        while not self.closing.is_set():
            with contextlib.suppress(OSError), self.listener.accept()[0] as client:
                client.recv(4096)
                self.tally["connections of the feed"] += 1
                if self.tally["connections of the feed"] % 3 == 0:
                    client.sendall(b"HTTP/1.1 503 Service Unavailable\r\nContent-Length: 0\r\n\r\n")
                    continue
                client.sendall(b"HTTP/1.1 200 OK\r\n\r\n" + live_round(self.moves, *self.round_now()).encode())
                for second in range(40):
                    if self.closing.wait(1):
                        return
                    plies, number, result = self.round_now()
                    board = second % BOARDS
                    client.sendall(live_game(board, self.moves[: plies[board]], number, result).encode())
                client.sendall(b'[Event "Op')

    def change_files(self) -> None:
        """A file is deleted, cut short or left alone, and ten seconds later it is written again."""
        files = [(self.folder / "files" / name, source) for name, source in FILES.items()]
        files.append((self.folder / "look/tilewhite.gif", ROOT / "assets/wood/tilewhite.gif"))
        for number in self.every(15):
            path, source = files[number % len(files)]
            if number % 3 == 0:
                path.unlink(missing_ok=True)
            elif number % 3 == 1:
                path.write_bytes(source.read_bytes()[: source.stat().st_size // 2])
            self.closing.wait(10)
            shutil.copy(source, path)
            self.tally["changed files"] += 1

    def bring_phones(self) -> None:
        """Strangers and teams come by turns, with phones that were never seen before."""
        for visit in self.every(90):
            with contextlib.suppress(*LOST), contextlib.ExitStack() as stack:
                code = phones.join_code(self.web)
                is_team = visit % 2 == 0
                group = [phones.Visitor(self.web, 10 * visit + number, code) for number in range(6 if is_team else 3)]
                self.tally["phones"] += len(group)
                for visitor in group:
                    stack.callback(visitor.line.shutdown)
                if is_team:
                    phones.play_in_teams(group, 12)
                    self.tally["team games"] += 1
                else:
                    push_pawns([visitor.line for visitor in group])

    def organise(self) -> None:
        """A notice is written, previewed, corrected, moved and deleted. A table is uploaded, and that is undone."""
        for number in self.every(150):
            with contextlib.suppress(*LOST):
                name = phones.post(self.web, "items", {"add_notice": {"text": f"# News {number}", "seconds": "6"}})[
                    "name"
                ]
                assert phones.post(self.web, "preview", {"file": name}).startswith(b"\x89PNG")
                change = {"id": phones.row_of(self.web, name)["id"], "fields": {"text": f"# Corrected {number}"}}
                phones.post(self.web, "items", {"set": change})
                move = {"id": phones.row_of(self.web, name)["id"], "before": phones.row_of(self.web, "files")["key"]}
                phones.post(self.web, "items", {"move": move})
                assert (self.folder / name).read_text().startswith(f"# Corrected {number}")
                upload = phones.ask(self.web, "files/new.csv?replace=true", "PUT", FILES["table.csv"].read_bytes())
                phones.post(self.web, f"undo/{upload['undo']}", None)
                for player in phones.ask(self.web, "records")[:1]:
                    phones.ask(self.web, f"records/{player['id']}", "PUT", b'"Ada"')
                    self.tally["named players"] += 1
                self.tally["edited notices"] += 1
                self.closing.wait(60)
            with contextlib.suppress(*LOST):
                for notice in self.folder.glob("notice-*.md"):
                    phones.ask(self.web, f"files/{notice.name}", "DELETE")
                phones.ask(self.web, "bin", "DELETE")

    def kill_children(self, show: int) -> None:
        """Each kind in turn. A worker lives for moments, so it has to be waited for."""
        for word in itertools.cycle(CHILDREN):
            if self.closing.wait(25):
                return
            deadline = time.monotonic() + 60
            while time.monotonic() < deadline and not self.closing.wait(0.01):
                if victim := next((child for child in children(show) if role(child) == word), None):
                    with contextlib.suppress(ProcessLookupError):
                        os.kill(victim, signal.SIGKILL)
                        self.tally[f"killed {word}"] += 1
                    break

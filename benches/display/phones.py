"""From a phone's move to the pixels of a real window, alone and among 199 other phones."""

import contextlib
import json
import select
import statistics
import time
import urllib.request
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import websocket  # type: ignore[import-not-found]
from meter import HEIGHT, WIDTH, Session, free_address, pss_mib, session

# Where the board is at 1080p.
BOARD_LEFT, BOARD_TOP, SQUARE = 36, 36, 126
PASSWORD = "bench"
OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def ask(host: str, route: str, method: str = "GET", body: bytes | None = None) -> Any:
    """As the organiser."""
    headers = {"Authorization": f"Bearer {PASSWORD}"}
    request = urllib.request.Request(f"http://{host}/api/{route}", body, headers, method=method)
    with OPENER.open(request, timeout=60) as response:
        return json.load(response) if "json" in response.headers["Content-Type"] else response.read()


def post(host: str, route: str, message: object) -> Any:
    return ask(host, route, "POST", json.dumps(message).encode())


def row_of(host: str, file: str) -> Any:
    return next(row for row in ask(host, "items")["rows"] if row["file"] == file)


def join_code(host: str) -> str:
    return str(ask(host, "status")["join_address"])[-6:]


def join(host: str, number: int, code: str) -> Any:
    phone = websocket.create_connection(f"ws://{host}/play", timeout=10, http_no_proxy=["127.0.0.1"])
    phone.send(json.dumps({"hello": {"token": f"{number:016x}", "code": code}}))
    # What any stranger may know can come first.
    while "door" in (answer := json.loads(phone.recv())):
        pass
    assert answer == {"admitted": True}, answer
    phone.sock.setblocking(False)
    return phone


def chatter(phones: list[Any], seconds: float) -> None:
    """Each says something ten times a second, and reads what it is told."""
    for _ in range(round(seconds * 10)):
        start = time.monotonic()
        for phone in phones:
            phone.send('{"move": [0, 0]}' if phone is not phones[0] else '{"ping": 0}')
            with contextlib.suppress(BlockingIOError):
                if not phone.sock.recv(1 << 20):
                    raise ConnectionError("a phone was dropped")
        time.sleep(max(0, start + 0.1 - time.monotonic()))


class Visitor:
    """A phone that reads what it is told, and keeps the latest news of each kind."""

    def __init__(self, host: str, number: int, code: str) -> None:
        self.line = join(host, number, code)
        self.line.settimeout(10)
        self.news: dict[str, Any] = {}

    def say(self, message: object) -> None:
        self.line.send(json.dumps(message))
        while select.select([self.line.sock], [], [], 0)[0]:
            if not (text := self.line.recv()):
                raise ConnectionError("a phone was dropped")
            self.news |= json.loads(text)

    @property
    def you(self) -> dict[str, Any]:
        return self.news.get("lobby", {}).get("you") or {}

    @property
    def is_playing(self) -> bool:
        return self.you.get("is") == "playing" and not self.you["end_note"]

    def move(self, turn: int) -> None:
        """Kings stand still and the rest move only to empty squares, so that the game goes on."""
        pieces = (self.news.get("game") or {}).get("pieces", [])
        taken = {piece["square"] for piece in pieces}
        own = [piece for piece in pieces if piece["name"].startswith(self.you["side"]) and "king" not in piece["name"]]
        moves = [[piece["square"], to] for piece in own for to in piece["targets"] if to not in taken]
        self.say({"move": moves[turn % len(moves)]} if moves else {"ping": 0})


def wait_together(visitors: list[Visitor], is_reached: Callable[[], bool], seconds: int = 60) -> None:
    deadline = time.monotonic() + seconds
    while not is_reached():
        if time.monotonic() > deadline:
            raise TimeoutError(f"the phones waited in vain: {[visitor.you for visitor in visitors[:2]]}")
        time.sleep(0.5)
        for visitor in visitors:
            visitor.say({"ping": 0})


def play_in_teams(visitors: list[Visitor], seconds: int, onlookers: Sequence[Visitor] = ()) -> None:
    """Two start a game and the rest join it. All move once a second, and then Black's team leaves."""
    everyone = [*visitors, *onlookers]
    for visitor in visitors[:2]:
        visitor.say({"speed": "lightning"})
        visitor.say({"join": "person"})
    wait_together(everyone, lambda: all(visitor.is_playing for visitor in visitors[:2]))
    for number, visitor in enumerate(visitors[2:]):
        visitor.say({"help": {"is_white": number % 2 == 0}})
    wait_together(everyone, lambda: all(visitor.is_playing for visitor in visitors))
    wait_together(everyone, lambda: visitors[0].news["game"]["countdown"] == 0)
    for second in range(seconds):
        for number, visitor in enumerate(visitors):
            time.sleep(1 / len(visitors))
            visitor.move(7 * (second + number))
        for onlooker in onlookers:
            onlooker.say({"ping": 0})
    winners = [visitor for visitor in visitors if visitor.you["side"] == "white"]
    for visitor in visitors:
        visitor.say({"ping": 0} if visitor in winners else "leave")
    wait_together(everyone, lambda: all(visitor.you["end_note"] for visitor in winners))
    assert any(visitor.you["streak"] for visitor in winners), [visitor.you for visitor in winners]
    for visitor in winners:
        visitor.say("leave")


def milliseconds_to_screen(run: Session, phone: Any, start: int, end: int) -> float:
    """A move shows first as a ring on the empty square that it goes to."""
    x, y = BOARD_LEFT + end % 8 * SQUARE, BOARD_TOP + (7 - end // 8) * SQUARE + SQUARE // 2
    at = len(run.screen) - ((HEIGHT - y) * WIDTH - x) * 4
    before = run.screen[at : at + SQUARE * 4]
    sent = time.monotonic()
    phone.send(json.dumps({"move": [start, end]}))
    while run.screen[at : at + SQUARE * 4] == before:
        assert time.monotonic() < sent + 2, "the move never showed"
        time.sleep(0.0005)
    return (time.monotonic() - sent) * 1000


def measure(binary: str, folder: Path) -> None:
    (folder / "password").write_text(PASSWORD)
    for count in (2, 200):
        host = free_address()
        command = [binary, "--fullscreen", "--stats", "--web", host, "--web-password-file", "password"]
        with session(command, folder) as run:
            time.sleep(1)
            code = join_code(host)
            phones = [join(host, number, code) for number in range(count)]
            for phone in phones:
                phone.send('{"join": "person"}')
                time.sleep(0.05 if phone is phones[0] else 0)
            chatter(phones, 6)
            times = []
            for pawn in [*range(8, 16), *range(16, 24)]:
                times.append(milliseconds_to_screen(run, phones[0], pawn, pawn + 8))
                chatter(phones, 1)
            memory = pss_mib(run.program.pid)
            run.program.terminate()
            figures = json.loads(run.program.communicate()[0])
        delay = f"median {statistics.median(times):.0f} ms, longest {max(times):.0f} ms"
        late = f"{figures['late_frames']} late of {figures['frames']} frames"
        print(f"{count} phones: a move is on screen after {delay}; {late}; {memory:.0f} MiB", flush=True)

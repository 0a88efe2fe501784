"""From a phone's move to the pixels of a real window, alone and among 199 other phones."""

import contextlib
import json
import statistics
import time
import urllib.request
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
        return json.load(response)


def join_code(host: str) -> str:
    return str(ask(host, "status")["join_address"])[-6:]


def join(host: str, number: int, code: str) -> Any:
    phone = websocket.create_connection(f"ws://{host}/play", timeout=10, http_no_proxy=["127.0.0.1"])
    phone.send(json.dumps({"hello": {"token": f"{number:016x}", "code": code}}))
    assert json.loads(phone.recv()) == {"admitted": True}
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

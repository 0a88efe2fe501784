"""Ways to give the program one input under a cap on memory, and to learn what that cost and what it said."""

import contextlib
import ctypes
import http.server
import json
import os
import resource
import socket
import subprocess
import threading
import time
import urllib.error
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import inputs
import phones
import websocket  # type: ignore[import-not-found]
from meter import GONE, children, figure, free_address, running, x_server

CAP_MIB = 300
PATIENCE_SECONDS = 120
PR_SET_CHILD_SUBREAPER = 36


@dataclass
class Trial:
    """One run of the program in a folder of its own."""

    binary: str
    folder: Path
    cpu: float = 0
    mib: float = 0

    def log(self) -> str:
        return (self.folder / "log").read_text(errors="replace")

    @contextlib.contextmanager
    def run(self, *arguments: str, display: str = "") -> Iterator[subprocess.Popen[str]]:
        # A worker that the program leaves unreaped then comes to this process, and its time is counted.
        ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1)
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        command = ["prlimit", f"--data={CAP_MIB << 20}", self.binary, *arguments]
        environment = {"PATH": os.environ["PATH"], "HOME": str(self.folder), "DISPLAY": display}
        with open(self.folder / "log", "wb") as log, running(command, self.folder, environment, log) as program:
            watcher = threading.Thread(target=self.watch_memory, args=[program])
            watcher.start()
            yield program
        watcher.join()
        with contextlib.suppress(ChildProcessError):
            while True:
                os.waitpid(-program.pid, 0)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        self.cpu = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime

    def watch_memory(self, program: subprocess.Popen[str]) -> None:
        """Adds up the peaks of the processes that are alive together, which errs on the high side."""
        while program.returncode is None:
            with contextlib.suppress(*GONE):
                self.mib = max(self.mib, peak_kib(program.pid) / 1024)
            time.sleep(0.002)

    def render(self, *arguments: str, output: str = "out.png") -> str:
        """Gives the complaints, as the other ways do."""
        with self.run("render", *arguments, "-o", output) as program:
            status = program.wait(PATIENCE_SECONDS)
        if status not in (0, 1, 2):
            return f"it crashed with status {status}"
        return self.log() or ("" if status == 0 and (self.folder / output).stat().st_size else "nothing was made")

    @contextlib.contextmanager
    def serve(self) -> Iterator[str]:
        """A show of one notice, with its server. Gives the server's address."""
        (self.folder / "club").mkdir(exist_ok=True)
        (self.folder / "club/0.md").write_text("Welcome")
        (self.folder / "password").write_text(phones.PASSWORD)
        host = free_address()
        with self.run("club", "--output", "null", "--web", host, "--web-password-file", "password") as program:
            wait_for(lambda: "phones can join" in self.log())
            yield host
            assert program.poll() is None and "started again" not in self.log(), self.log()


def peak_kib(pid: int) -> int:
    def command(pid: int) -> bytes:
        return Path(f"/proc/{pid}/cmdline").read_bytes()

    # Until a child has started its own program, it shares its parent's memory.
    started = [child for child in children(pid) if command(child) != command(pid)]
    return figure(Path(f"/proc/{pid}/status"), "VmHWM") + sum(map(peak_kib, started))


def wait_for(is_reached: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not is_reached():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)


Way = Callable[[Trial, int], str]


def drawn(make: inputs.Maker) -> Way:
    return lambda trial, size: trial.render(*make(trial.folder, size))


def planned(make: inputs.Maker) -> Way:
    def way(trial: Trial, size: int) -> str:
        with trial.run("plan", "--json", *make(trial.folder, size)) as program:
            rows = program.communicate()[0].splitlines()
        return "".join(row for row in rows if json.loads(row)["state"] != "plays") if rows else "nothing was said"

    return way


def sized(trial: Trial, width: int) -> str:
    return trial.render(f"--size={width}x{width * 9 // 16}")


def sound_export(trial: Trial, minutes: int) -> str:
    (trial.folder / "a.txt").write_text("e2 e4 0\ne7 e5 8000000")
    return trial.render("a.txt", "--seconds", str(minutes * 60), output="out.wav")


@contextlib.contextmanager
def round_server(pgn: str) -> Iterator[str]:
    """The path /N leads to the round after N redirects."""

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            left = int(self.path[1:].partition("?")[0])
            body = b"" if left else pgn.encode()
            self.send_response(302 if left else 200)
            self.send_header("Location", f"/{left - 1}")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            with contextlib.suppress(ConnectionError):
                self.wfile.write(body)

        def log_message(self, format: str, *args: Any) -> None:
            pass

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def fetched(trial: Trial, pgn: str, redirects: int = 0) -> str:
    with round_server(pgn) as address:
        return trial.render("--live", f"{address}/{redirects}")


def addresses(trial: Trial, count: int) -> str:
    """Each has the largest round."""
    with round_server(inputs.commented_round(8 * 1024)) as address:
        items = (f'[[item]]\npath = "{address}/0?{n}"\nlive = true\nseconds = 1\n' for n in range(count))
        (trial.folder / "list.toml").write_text("".join(items))
        with trial.run("list.toml", "--output", "null", "--stats", "--exit-after", "15") as program:
            figures = json.loads(program.communicate()[0])
    return trial.log() or ("" if len(set(figures["played"])) == count and figures["boards"] else "a round is missing")


def complaint(host: str, route: str, method: str = "GET", body: bytes | None = None) -> str:
    try:
        phones.ask(host, route, method, body)
    except urllib.error.HTTPError as error:
        return error.read().decode()
    return ""


def upload(trial: Trial, name: str, text: str) -> str:
    with trial.serve() as host:
        said = complaint(host, f"files/{name}", "PUT", text.encode())
    return said or ("" if (trial.folder / "club" / name).stat().st_size == len(text.encode()) else "it is cut short")


def arranged(trial: Trial, count: int) -> str:
    (trial.folder / "club").mkdir()
    for number in range(1, count):
        (trial.folder / f"club/{number}.txt").write_text(inputs.MOVIE)
    with trial.serve() as host:
        return phones.ask(host, "items")["fault"] or ""


def crowd(trial: Trial, count: int) -> str:
    with trial.serve() as host, contextlib.ExitStack() as stack:
        code = phones.join_code(host)
        try:
            for number in range(count):
                stack.callback(phones.join(host, number, code).shutdown)
        except websocket.WebSocketBadStatusException as error:
            return str(error)
    return ""


def chatterbox(trial: Trial, messages_a_second: int) -> str:
    """For five seconds."""
    with trial.serve() as host, contextlib.closing(phones.join(host, 0, phones.join_code(host))) as phone:
        phone.settimeout(PATIENCE_SECONDS)
        start = time.monotonic()
        for number in range(5 * messages_a_second):
            time.sleep(max(0, start + number / messages_a_second - time.monotonic()))
            phone.send('{"ping": 0}')
            while "pong" not in (answer := json.loads(phone.recv())):
                if "refusal" in answer:
                    return str(answer["refusal"])
    return ""


def idle_connections(trial: Trial, count: int) -> str:
    """The organiser, whose connection is the last, must still get through."""
    with trial.serve() as host, contextlib.ExitStack() as stack:
        for _ in range(count - 1):
            stack.enter_context(socket.create_connection(("127.0.0.1", int(host.partition(":")[2]))))
        return complaint(host, "status")


def pasted(trial: Trial, kib: int) -> str:
    """The refusal is only on the screen, so the complaint is that the game did not come."""
    (trial.folder / "copied").write_text(inputs.collection(kib))
    (trial.folder / "a.txt").write_text("txt Waiting 0\ntxt Waiting 100000")
    with x_server(trial.folder) as (_, display):
        environment = os.environ | {"DISPLAY": display}
        with (
            running("xclip -quiet -selection clipboard copied".split(), trial.folder, environment),
            trial.run("a.txt", "--fullscreen", "--stats", "--exit-after", "8", display=display) as program,
        ):
            time.sleep(3)
            subprocess.run(["xdotool", "key", "ctrl+v"], env=environment, check=True)
            figures = json.loads(program.communicate()[0])
    return trial.log() or ("" if figures["boards"] else "not pasted")


def edited(trial: Trial, lesson: str) -> str:
    """A line is nudged 20 times, half of that is undone, and the lesson is saved."""
    path = trial.folder / "lesson.txt"
    path.write_text(lesson)
    with (
        x_server(trial.folder) as (_, display),
        trial.run("edit", path.name, "--fullscreen", display=display) as program,
    ):
        with contextlib.suppress(subprocess.TimeoutExpired):
            program.wait(3)
            return trial.log()
        keys = ["Home", "Next", *["period"] * 20, *["u"] * 10, "ctrl+s"]
        subprocess.run(["xdotool", "key", "--delay", "60", *keys], env=os.environ | {"DISPLAY": display}, check=True)
        wait_for(lambda: path.read_text() != lesson)
    changed = [new for old, new in zip(lesson.splitlines(), path.read_text().splitlines(), strict=True) if old != new]
    return "" if len(changed) == 1 else f"{len(changed)} lines have changed"


def recorded(trial: Trial, players: int) -> str:
    """The organiser names one of them, so that all are stored again."""
    path = trial.folder / inputs.RECORDS_FILE
    path.parent.mkdir(parents=True)
    path.write_text(inputs.records(players))
    with trial.serve() as host:
        phones.ask(host, f"records/{phones.ask(host, 'records')[0]['id']}", "PUT", b'"Ada"')
        wait_for(lambda: "Ada" in path.read_text())
    return "" if len(json.loads(path.read_text())["players"]) >= min(players, 300) else "players are lost"


def bundled(trial: Trial, mib: int) -> str:
    """Its pieces are pictures with padding that cannot be compressed."""
    inputs.pack(trial.folder)
    pieces = ["whiteking", "whitequeen", "whiterook", "blackking", "blackqueen", "blackrook"]
    for piece in pieces:
        inputs.padded_picture(trial.folder / f"look/{piece}.png", mib * inputs.MIB // len(pieces))
    with trial.run("pack", "bundle", "look", "-o", "look.zip") as program:
        return "" if program.wait(PATIENCE_SECONDS) == 0 else trial.log()

"""What each feature costs by each way in, on a usual input and on ten times that, as a Markdown table.

$ROWS is a pattern that chooses among the functions in `GROUPS`.
"""

import contextlib
import json
import os
import random
import re
import resource
import shutil
import subprocess
import time
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import inputs
import phones
from games import CLASSICS, ROOT, long_game, plain
from meter import Session, cpu_seconds, free_address, session
from trials import wait_for
from venue import FILES

PNG = b"\x89PNG"
STILL_MOVIE = "txt Welcome 0\ne2 e4 900000\n"


@dataclass
class Show:
    window: Session
    host: str
    # The figures of --stats, once it has ended.
    stats: dict[str, Any] = field(default_factory=dict)

    def item(self) -> str:
        return str(phones.ask(self.host, "status")["item"])

    def act(self, action: str) -> None:
        phones.post(self.host, f"actions/{action}", None)

    def type(self, *keys: str) -> None:
        subprocess.run(["xdotool", "key", "--delay", "60", *keys], env=self.window.environment, check=True)


@dataclass
class Bench:
    binary: str
    folder: Path
    # It is 1 or 10.
    scale: int
    milliseconds: dict[str, float] = field(default_factory=dict)

    def write(self, name: str, content: str | bytes) -> None:
        """The file is a day old, so that no game in it is taken for one in play."""
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        os.utime(path, (time.time() - 86_400,) * 2)

    def run(self, row: str, arguments: str) -> str:
        """Gives what the command prints."""
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        environment = {"PATH": os.environ["PATH"], "HOME": str(self.folder)}
        command = [self.binary, *arguments.split()]
        done = subprocess.run(command, check=False, cwd=self.folder, env=environment, capture_output=True, text=True)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        assert done.returncode == 0, f"{arguments}: {done.stderr}"
        self.milliseconds[row] = 1000 * (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)
        return done.stdout

    def reports(self, row: str, arguments: str) -> list[Any]:
        return [json.loads(line) for line in self.run(row, arguments).splitlines()]

    def draw(self, row: str, arguments: str) -> None:
        self.run(row, f"{arguments} -o out.png")
        assert (self.folder / "out.png").read_bytes().startswith(PNG)
        (self.folder / "out.png").unlink()

    @contextlib.contextmanager
    def show(self, name: str, arguments: str) -> Iterator[Show]:
        """In a 1080p window, with its server. It must begin with a board."""
        self.write("password", phones.PASSWORD)
        host = free_address()
        command = [self.binary, *f"{arguments} --fullscreen --stats --web {host} --web-password-file password".split()]
        with open(self.folder / "log", "wb") as log, session(command, self.folder, log) as window:
            wait_for(lambda: "phones can join" in (self.folder / "log").read_text())
            show = Show(window, host)
            yield show
            window.program.terminate()
            show.stats = json.loads(window.program.communicate()[0])
        self.milliseconds[f"{name}: the longest turn"] = show.stats["longest_turn_ms"]

    @contextlib.contextmanager
    def step(self, row: str, show: Show) -> Iterator[None]:
        """What the show draws meanwhile is counted too."""
        before = cpu_seconds(show.window.program.pid)
        yield
        self.milliseconds[row] = 1000 * (cpu_seconds(show.window.program.pid) - before)

    def fill_club(self) -> int:
        """Gives the number of files. A long movie comes first."""
        self.write("club/0.txt", STILL_MOVIE)
        kinds = [(name, source) for name, source in FILES.items() if not name.endswith(".trf")]
        for copy in range(3 * self.scale):
            for name, source in kinds:
                self.write(f"club/{copy + 1}-{name}", source.read_bytes())
        return 1 + 3 * self.scale * len(kinds)


def folder(bench: Bench) -> None:
    count = bench.fill_club()
    rows = bench.reports("`plan`, 25 files of all kinds", "plan --json --kiosk club")
    assert [row["state"] for row in rows] == ["plays"] * (count + 1) and rows[-1]["file"] == "builtin:demo"
    assert len(bench.reports("`check` of them", "check --json club")) > count // 2
    bench.draw("`render` of the first", "render club --at 0")
    with bench.show("The mix", "club --kiosk") as show, bench.step("The mix: 12 items of them, skipped through", show):
        for _ in range(12):
            before = show.item()
            show.act("next_item")
            wait_for(lambda: show.item() != before)  # noqa: B023
    assert sum(name.startswith("builtin:") for name in show.stats["played"]) == 4, show.stats["played"]

    items = (f'[[item]]\npath = "{path.name}"\ndays = "mon-sun"\n' for path in (bench.folder / "club").glob("*.md"))
    bench.write("club/chessreel.toml", "".join(items) * 10)
    rows = bench.reports("`plan`, a list of 30 items", "plan --json club")
    assert sum(row["state"] == "plays" for row in rows) >= 30 * bench.scale


def organiser(bench: Bench) -> None:
    count = bench.fill_club()
    inputs.archive("t.xlsx", lambda rows: inputs.xlsx(rows, 8))(bench.folder, 100 * bench.scale)
    with bench.show("Organiser", "club") as show:
        host = show.host
        with bench.step("Organiser: the list of 25 files", show):
            rows = phones.ask(host, "items")["rows"]
        assert len(rows) == count
        with bench.step("Organiser: the small pictures of eight rows", show):
            for row in rows[1:9]:
                assert phones.post(host, "preview", {"file": row["file"], "is_small": True}).startswith(PNG)
        words = "# Quiz\n\n" + (inputs.SENTENCE * 2 + "\n\n") * 3 * bench.scale
        with bench.step("Organiser: a preview of 300 bytes", show):
            assert phones.post(host, "preview", {"text": words}).startswith(PNG)
        with bench.step("Organiser: that notice is added", show):
            assert phones.post(host, "items", {"add_notice": {"text": words}})["state"] == "plays"
        middle = rows[count // 2]
        with bench.step("Organiser: a file gets a last day", show):
            answer = phones.post(host, "items", {"set": {"id": middle["id"], "fields": {"until": "2020-01-01"}}})
        assert answer["state"] == "expired"
        with bench.step("Organiser: a row is dragged to the middle", show):
            answer = phones.post(host, "items", {"move": {"id": rows[1]["id"], "before": middle["key"]}})
        assert phones.ask(host, "items")["rows"][count // 2 - 1]["file"] == rows[1]["file"]
        with bench.step("Organiser: that is undone", show):
            phones.post(host, f"undo/{answer['undo']}", None)
        assert phones.ask(host, "items")["rows"][1]["file"] == rows[1]["file"]
        with bench.step("Organiser: an upload of 100 rows of XLSX", show):
            assert phones.ask(host, "files/t.xlsx", "PUT", (bench.folder / "t.xlsx").read_bytes())["state"] == "plays"


def visitors(bench: Bench) -> None:
    bench.write("club/0.txt", STILL_MOVIE)
    bench.write(inputs.RECORDS_FILE, inputs.records(30 * bench.scale))
    bench.write("records.m3u", "builtin:all-time-records")
    with bench.show("Visitors", "club records.m3u") as show, contextlib.ExitStack() as stack:
        code = phones.join_code(show.host)
        with bench.step("Visitors: 16 phones connect", show):
            crowd = [phones.Visitor(show.host, number, code) for number in range(16 * bench.scale)]
        for visitor in crowd:
            stack.callback(visitor.line.shutdown)
        team = crowd[: 4 if bench.scale == 1 else 16]
        with bench.step("Visitors: 4 of them play for 4 s (16 of 160)", show):
            phones.play_in_teams(team, 4, onlookers=crowd[len(team) :])
        with bench.step("Records: one of 30 players is named", show):
            players = phones.ask(show.host, "records")
            phones.ask(show.host, f"records/{players[0]['id']}", "PUT", b'"Ada"')
            wait_for(lambda: "Ada" in (bench.folder / inputs.RECORDS_FILE).read_text())
        # Of the team that left, only the last finished the game.
        assert len(players) == min(300, 30 * bench.scale + len(team) // 2 + 1), len(players)
    with bench.show("Records", "club records.m3u") as show, bench.step("Records: their page, for 2 s", show):
        show.act("next_item")
        wait_for(lambda: "records" in show.item())
        time.sleep(2)


def editor(bench: Bench) -> None:
    lesson = inputs.lesson(100 * bench.scale)
    bench.write("lesson.txt", lesson)
    assert bench.reports("`check`, a lesson of 100 lines", "check --json lesson.txt")[0]["problems"] == []
    bench.run(
        "`render`, 2 s of it as 360p MP4", f"render lesson.txt --size 640x360 --seconds {2 * bench.scale} -o a.mp4"
    )
    assert b"ftyp" in (bench.folder / "a.mp4").read_bytes()[:12]
    with bench.show("Editor", "lesson.txt") as show:
        with bench.step("Editor: opening that lesson", show):
            show.act("edit")
            time.sleep(0.5)
        with bench.step("Editor: 20 nudges, 10 undos and a save", show):
            show.type("Home", "Next", *["period"] * 20, *["u"] * 10, "ctrl+s")
            wait_for(lambda: (bench.folder / "lesson.txt").read_text() != lesson)
        saved = (bench.folder / "lesson.txt").read_text()
        changed = [new for old, new in zip(lesson.splitlines(), saved.splitlines(), strict=True) if old != new]
        assert len(changed) == 1, changed
        with bench.step("Editor: time is inserted, a caption typed, a save", show):
            show.type("i", "7", "Return", "t", *"hello", "Return", "ctrl+s")
            wait_for(lambda: "txt hello" in (bench.folder / "lesson.txt").read_text())


def packs(bench: Bench) -> None:
    bench.run("`pack new`", "pack new look")
    inputs.picture("look/background.jpg")(bench.folder, 2 * bench.scale)
    assert "wrote" in bench.run("`pack bundle`, with a photo of 2 megapixels", "pack bundle look -o look.zip")
    assert "background.jpg" in zipfile.ZipFile(bench.folder / "look.zip").namelist()
    assert "background.jpg" in bench.run("`pack check` of that zip", "pack check look.zip")
    bench.draw("`pack preview` of it", "pack preview look.zip")
    bench.draw("`render` with it", "render builtin:dodge --pack look.zip")
    bench.write("club/0.txt", STILL_MOVIE)
    with bench.show("Looks", "club") as show:
        with bench.step("Looks: it is uploaded", show):
            assert phones.ask(show.host, "files/look.zip", "PUT", (bench.folder / "look.zip").read_bytes())["is_pack"]
        with bench.step("Looks: it is previewed", show):
            assert phones.post(show.host, "preview", {"builtin": "dodge", "pack": "look.zip"}).startswith(PNG)

        def switch_to(pack: str) -> None:
            style = phones.ask(show.host, "status")["style"]
            phones.post(show.host, "items", {"settings": {"pack": pack}})
            wait_for(lambda: phones.ask(show.host, "status")["style"] != style)
            time.sleep(0.5)

        switch_to("builtin:jade")
        with bench.step("Looks: the screen switches to it", show):
            switch_to("look.zip")


def tournament(bench: Bench) -> None:
    players = 60 * bench.scale
    moves = long_game()
    bench.write("0.txt", STILL_MOVIE)
    bench.write("event/open.trf", inputs.swiss(players, 7, 7))
    report = bench.reports("`check`, a tournament of 60", "check --json event/open.trf")[0]
    assert len(report["standings"]) == players
    bench.write("event/boards.pgn", inputs.swiss_boards(players, 7, moves[:40]))
    rows = bench.reports("`plan` of it, with a game on each board", "plan --json event")
    assert {row["state"] for row in rows} == {"plays"}
    bench.draw("`render` of it", "render --live event")
    with bench.show("Tournament", "0.txt --live event") as show:
        phone = phones.Visitor(show.host, 0, phones.join_code(show.host))
        with bench.step("Tournament: new pairings reach the screen and a phone", show):
            (bench.folder / "event/open.trf").write_text(inputs.swiss(players, 8, 7))
            phones.wait_together([phone], lambda: any("8" in seat["round"] for seat in phone.news.get("seating", [])))
            wait_for(lambda: show.item().endswith("open.trf"))
        assert len(phone.news["seating"]) == players
        phone.line.shutdown()
        with bench.step("Tournament: a move on each board, each second for 4 s", show):
            for plies in range(30, 34):
                (bench.folder / "event/boards.pgn").write_text(inputs.swiss_boards(players, 8, moves[:plies]))
                time.sleep(1)


def documents(bench: Bench) -> None:
    rows = 100 * bench.scale
    bench.write("page.html", inputs.styled_page(rows))
    inputs.archive("notice.docx", inputs.docx)(bench.folder, 30 * bench.scale)
    chance = random.Random(1)
    members = (f"Player {row},p{row}@club.example,{chance.randrange(1000, 2400)}\n" for row in range(rows))
    bench.write("ladder.csv", "Name,Contact,Rating\n" + "".join(members))
    bench.write("games.pgn", plain(CLASSICS / "kasparov-topalov.pgn") * bench.scale)
    page = bench.reports("`check`, a web page of 100 paragraphs and 100 CSS rules", "check --json page.html")[0]
    assert [line.split()[0] for line in [page["title"], *page["text"]]] == ["Shown"] * (rows // 2)
    notice = bench.reports("`check`, a DOCX with 30 KiB of XML", "check --json notice.docx")[0]
    assert "Chess club" in " ".join([notice["title"], *notice["text"]])
    table = bench.reports("`check`, a CSV of 100 members", "check --json ladder.csv")[0]
    assert (len(table["rows"]), table["private_columns"]) == (rows, ["Contact"])
    bench.run("`render`, the sound of a game with the director", "render games.pgn --director on -o a.wav")
    assert (bench.folder / "a.wav").stat().st_size > bench.scale * 30 * 96_000


def card(bench: Bench) -> None:
    template = (ROOT / "packaging/system/chessreel-settings.txt").read_text()
    filled = 'hotspot_name = "Club"\nhotspot_password = "an example"\nphones = "on"\ntimezone = "Europe/Berlin"\n'
    comments = "".join(line for line in template.splitlines(keepends=True) if line.startswith("#"))
    bench.write("pi/boot/firmware/chessreel-settings.txt", comments * bench.scale + filled)
    bench.run("`apply-settings`, a file like the card's", "apply-settings --root pi")
    assert "mode=ap" in (bench.folder / "pi/run/chessreel-settings/wifi.nmconnection").read_text()


GROUPS = [folder, documents, organiser, visitors, editor, packs, tournament, card]


def measure(binary: str, scratch: Path) -> None:
    print("| Work, at its usual size | Usual, ms | Ten times, ms |\n| --- | --- | --- |")
    for group in GROUPS:
        if not re.search(os.environ.get("ROWS", ""), group.__name__):
            continue
        usual, large = benches = [Bench(binary, scratch / str(scale), scale) for scale in (1, 10)]
        for bench in benches:
            bench.folder.mkdir()
            group(bench)
            shutil.rmtree(bench.folder)
        for row, milliseconds in usual.milliseconds.items():
            print(f"| {row} | {milliseconds:,.0f} | {large.milliseconds[row]:,.0f} |", flush=True)

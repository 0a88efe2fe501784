"""Paths that the other parts do not time. Each trial checks its answer.

TRIALS=memory benches/run paths runs only the trials whose names match.
"""

import json
import os
import random
import re
import shutil
import statistics
import subprocess
import time
from pathlib import Path
from typing import Any

import inputs
from games import CLASSICS, plain
from meter import children, cpu_seconds, figure, running, session, x_server
from PIL import Image, ImageDraw, ImageOps  # type: ignore[import-not-found]

MOVIE = "e2 e4 0\n"


def timed(binary: str, folder: Path, *arguments: str, runs: int = 3) -> tuple[float, subprocess.CompletedProcess[str]]:
    """The median wall time in seconds, and the last run."""
    times = []
    for _ in range(runs):
        start = time.monotonic()
        done = subprocess.run(
            [binary, *arguments], cwd=folder, capture_output=True, text=True, timeout=120, check=False
        )
        times.append(time.monotonic() - start)
    return statistics.median(times), done


def stats_of(binary: str, folder: Path, *arguments: str) -> dict[str, Any]:
    figures: dict[str, Any] = json.loads(
        timed(binary, folder, "--output=null", "--stats", *arguments, runs=1)[1].stdout
    )
    return figures


def letter_case(binary: str, folder: Path) -> None:
    (folder / "Games").mkdir()
    for number in range(8000):
        (folder / f"Games/Game{number}.txt").write_text(MOVIE)
    numbers = range(0, 8000, 2)
    for name, path in [("exact", "Games/Game{}.txt"), ("wrong", "games/game{}.TXT")]:
        (folder / "list.m3u").write_text("\n".join(path.format(number) for number in numbers))
        seconds, done = timed(binary, folder, "plan", "list.m3u")
        assert re.findall(r"plays +Games/Game(\d+)", done.stdout) == list(map(str, numbers)), done.stdout[:300]
        shows = [stats_of(binary, folder, "list.m3u", "--exit-after=0.3") for _ in range(3)]
        assert all(show["items_skipped"] == 0 for show in shows), shows
        first_frame = statistics.median(show["first_frame_ms"] for show in shows)
        print(f"4,000 paths, {name} case: plan {seconds:.2f} s, first frame {first_frame:.0f} ms", flush=True)


def pdf_of_text(pages: int) -> bytes:
    """Each page has 50 lines of its own."""
    chance = random.Random(1)
    words = "the club meets on every Tuesday and juniors play first with clocks before league matches".split()
    font = "/Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>"
    kids = " ".join(f"{3 + 2 * page} 0 R" for page in range(pages))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Count {pages}/Kids[{kids}]>>"]
    for page in range(pages):
        lines = "".join(f"({' '.join(chance.choices(words, k=14))})' " for _ in range(50))
        text = f"BT /F 11 Tf 14 TL 60 790 Td {lines}ET"
        objects += [
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents {4 + 2 * page} 0 R/Resources<<{font}>>>>",
            f"<</Length {len(text)}>>stream\n{text}\nendstream",
        ]
    body = "".join(f"{number} 0 obj\n{content}\nendobj\n" for number, content in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>\n".encode()


def pdf(binary: str, folder: Path) -> None:
    for name, content in [("a heading and a picture", inputs.pdf(200)), ("50 lines of text", pdf_of_text(200))]:
        (folder / "a.pdf").write_bytes(content)
        seconds, done = timed(binary, folder, "check", "--json", "a.pdf")
        report = json.loads(done.stdout)
        assert (report["pages"], report["problems"]) == (200, []), report
        print(f"check of a PDF, 200 pages with {name}: {seconds:.2f} s", flush=True)


def pss_kib(pid: int) -> int:
    return figure(Path(f"/proc/{pid}/smaps_rollup"), "Pss")


def memory(binary: str, folder: Path) -> None:
    for megapixels in (12, 20, 31):
        memory_with_photos_of(megapixels, binary, folder)


def memory_with_photos_of(megapixels: int, binary: str, folder: Path) -> None:
    """Each heavy item is read while each of the others is on screen."""
    show = folder / "show"
    show.mkdir(exist_ok=True)
    inputs.animation(show, 40, (1280, 720))
    (show / "pages.pdf").write_bytes(pdf_of_text(3))
    inputs.picture("photo.jpg", progressive=True)(show, megapixels)
    with Image.open(show / "photo.jpg") as photo:
        photo.transpose(Image.Transpose.ROTATE_90).save(show / "upright.jpg", progressive=True)
    order = ["film.gif", "photo.jpg", "pages.pdf", "upright.jpg", "film.gif", "upright.jpg", "pages.pdf", "film.gif"]
    seconds = os.environ.get("ITEM_SECONDS", "2")
    (show / "chessreel.toml").write_text("".join(f'[[item]]\npath = "{name}"\nseconds = {seconds}\n' for name in order))
    with x_server(folder, size="3840x2160") as (_, display):
        environment = os.environ | {"DISPLAY": display, "HOME": str(folder)}
        command = [binary, "--fullscreen", "--rotate=90", "--stats", "--once", "--exit-after=200", "show"]
        with running(command, folder, environment) as program:
            samples = []
            while program.poll() is None:
                samples.append((pss_kib(program.pid), sum(map(pss_kib, children(program.pid)))))
                time.sleep(0.004)
            figures = json.loads(program.communicate()[0])
    assert [Path(path).name for path in figures["played"]] == order and figures["items_skipped"] == 0, figures
    own, workers = (kib / 1024 for kib in max(samples, key=sum))
    alone = max(kib for kib, _ in samples) / 1024
    peak = f"at most {own + workers:.0f} MiB, {workers:.0f} of them the worker's"
    print(f"4K, turned, {megapixels} megapixels: {peak}; the show alone {alone:.0f}", flush=True)


def gif(binary: str, folder: Path) -> None:
    """A ball crosses a pattern, which either stands still or slides along. Each frame lasts 40 ms."""
    seconds = 10
    for name, slide in [("a moving ball", 0), ("every pixel moving", 8)]:
        frames = []
        for number in range(40):
            pattern = Image.linear_gradient("L").rotate(90).resize((960, 360))
            frame = pattern.crop((slide * number, 0, 640 + slide * number, 360))
            ImageDraw.Draw(frame).ellipse((14 * number, 140, 14 * number + 80, 220), fill=255)
            frames.append(frame)
        frames[0].save(folder / "film.gif", save_all=True, append_images=frames[1:], duration=40, loop=0)
        (folder / "list.toml").write_text('[[item]]\npath = "film.gif"\nseconds = 100\n')
        for size in ("1920x1080", "3840x2160"):
            flags = ["--output=null", "--stats", f"--size={size}", f"--exit-after={seconds + 5}"]
            with running([binary, *flags, "list.toml"], folder, os.environ | {"HOME": str(folder)}) as program:
                time.sleep(4)
                before = cpu_seconds(program.pid)
                time.sleep(seconds)
                share = (cpu_seconds(program.pid) - before) / seconds
                figures = json.loads(program.communicate()[0])
            assert figures["frames"] >= 24 * seconds and figures["items_skipped"] == 0, figures
            print(f"A GIF with {name} at {size}: {share:.1%} of a core", flush=True)


def pack(binary: str, folder: Path) -> None:
    """The pictures are changed, as a club's own would be. The board must come in their colours."""
    (folder / "game.pgn").write_text(plain(CLASSICS / "game-of-the-century.pgn"))
    subprocess.run([binary, "pack", "new", folder / "look"], check=True, stdout=subprocess.DEVNULL)
    for name, blue in [("tilewhite.gif", 250), ("tileblack.gif", 150)]:
        with Image.open(folder / "look" / name) as tile:
            ImageOps.colorize(tile.convert("L"), (0, 0, blue), (60, 60, blue)).save(folder / "look" / name)
    for sheet in (folder / "look").glob("*.png"):
        with Image.open(sheet) as picture:
            ImageOps.flip(picture).save(sheet)
    for name, flags in [("the built-in pack", []), ("a pack of four image files", ["--pack", "look"])]:
        times = []
        for _ in range(7):
            with session([binary, "--fullscreen", "game.pgn", *flags], folder) as run:
                times.append(run.first_picture_ms)
                blue, _, red, _ = run.screen[-(710 * 1920 - 600) * 4 :][:4]
                assert (blue > red + 60) == bool(flags), (name, blue, red)
        print(f"First picture with {name}: {statistics.median(times):.0f} ms", flush=True)


def wakeups(pid: int) -> dict[str, int]:
    """How often each thread has gone to sleep."""
    tasks = Path(f"/proc/{pid}/task").iterdir()
    return {task.name: figure(task / "status", "voluntary_ctxt_switches") for task in tasks}


def idle(binary: str, folder: Path) -> None:
    """A game stands still for 12 seconds. It is then replaced, which the show must notice."""
    seconds = 12
    (folder / "show").mkdir()
    shutil.copy(CLASSICS / "opera-game.pgn", folder / "show/game.pgn")
    command = [binary, "--output=null", "--stats", "--move-time=100", f"--exit-after={seconds + 6}", "show/game.pgn"]
    with running(command, folder, os.environ | {"HOME": str(folder)}) as program:
        time.sleep(3)
        before = wakeups(program.pid)
        time.sleep(seconds)
        woken = {task: count - before.get(task, 0) for task, count in wakeups(program.pid).items()}
        (folder / "show/game.pgn").write_text('[FEN "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"]\n\n1. Ra2 *')
        output = program.communicate()[0]
    assert json.loads(output)["boards"][0]["placement"].startswith("4k3/"), output
    loop = woken.pop(str(program.pid)) / seconds
    print(f"An idle show wakes {loop:.1f} times a second in the loop, {sum(woken.values()) / seconds:.1f} elsewhere")


def export(binary: str, folder: Path) -> None:
    (folder / "a.txt").write_text("e2 e4 0\ne7 e5 8000000")
    seconds, done = timed(binary, folder, "render", "a.txt", f"--seconds={721 * 60}", "-o", "a.wav")
    assert "limit of 12 hours" in done.stderr and not (folder / "a.wav").exists(), done
    print(f"A WAV export past 12 hours is refused after {seconds:.2f} s", flush=True)


def measure(binary: str, scratch: Path) -> None:
    for trial in (letter_case, pdf, memory, gif, pack, idle, export):
        if re.search(os.environ.get("TRIALS", ""), trial.__name__):
            folder = scratch / trial.__name__
            folder.mkdir()
            trial(binary, folder)

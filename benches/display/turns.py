"""The longest turn of the loop while it meets heavy files, in a real window."""

import json
import os
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

from meter import Session, session

MOVIE = "e2 e4 0\nd7 d5 50\n+ restart 250\n"
GAME = '[White "A"]\n[Black "B"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 1-0\n\n'


def photos(folder: Path) -> None:
    make = "convert -limit area 200MP -limit memory 2GiB -size 800x600 plasma: -resize 1000% -quality 90 1.jpg"
    subprocess.run(make.split(), cwd=folder, check=True)
    for number in range(2, 13):
        os.link(folder / "1.jpg", folder / f"{number}.jpg")


def gradients(folder: Path) -> None:
    stops = '<stop stop-color="red" stop-opacity=".1"/><stop offset="1" stop-color="blue" stop-opacity=".1"/>'
    layer = '<radialGradient id="g{0}">{1}</radialGradient><rect width="160" height="90" fill="url(#g{0})"/>'
    layers = "".join(layer.format(number, stops) for number in range(390))
    (folder / "1.svg").write_text(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 160 90">{layers}</svg>')


def many_files(folder: Path) -> None:
    for number in range(99_000):
        (folder / f"1-{number}.txt").write_text(MOVIE)


def collection(folder: Path) -> None:
    (folder / "chessreel.toml").write_text('shuffle = true\n[[item]]\npath = "1.pgn"')
    with open(folder / "1.pgn", "w") as file:
        file.writelines(GAME * 10_000 for _ in range(1_000_000_000 // len(GAME) // 10_000))


def writing(name: str, text: str) -> Callable[[Path], object]:
    return lambda folder: (folder / name).write_text(text)


def page_down(run: Session, folder: Path) -> None:
    for _ in range(10):
        run.press("Next")


def add_file(run: Session, folder: Path) -> None:
    time.sleep(4)
    (folder / "new.txt").write_text(MOVIE)


def measure(binary: str, scratch: Path) -> None:
    table = "Place,Name,Club,Points\n" + "".join(f"{row},Player {row},Club {row},4.5\n" for row in range(19_999))
    cases: list[tuple[str, Callable[[Path], object], Callable[[Session, Path], None] | None, int]] = [
        ("48-megapixel photos, ten quick Page Downs", photos, page_down, 2),
        ("An SVG of 390 gradients", gradients, None, 2),
        ("A 15 MB text file", writing("1.log", "Nothing to play here.\n" * 700_000), None, 1),
        ("A rescan of 99,000 files", many_files, add_file, 2),
        ("A shuffled collection of 1 GB", collection, None, 1),
        ("A notice of 1 MiB", writing("1.md", "Many words. " * 87_000), None, 2),
        ("A table of 20,000 rows", writing("1.csv", table), None, 2),
    ]
    for number, (name, make, act, least_items) in enumerate(cases):
        folder = scratch / str(number)
        folder.mkdir()
        (folder / "0.txt").write_text(MOVIE)
        make(folder)
        os.sync()
        seconds = "25" if make is gradients else "12"
        with session([binary, "--fullscreen", "--stats", "--exit-after", seconds, str(folder)], scratch) as run:
            if act:
                act(run, folder)
            figures = json.loads(run.program.communicate()[0])
        assert len(set(figures["played"])) >= least_items, f"{name}: {figures}"
        late = f"{figures['late_frames']} late of {figures['frames']} frames"
        print(f"{name:44} longest turn {figures['longest_turn_ms']:3.0f} ms, {late}", flush=True)

"""The time and memory of each limit, as a Markdown table. $ROWS is a pattern that chooses rows by name."""

import os
import re
import tempfile
from dataclasses import dataclass
from pathlib import Path

import inputs
import trials
from inputs import KIB, SENTENCE, archive, file, fill, picture, with_bulk, with_entries
from trials import CAP_MIB, Trial, Way, drawn

MAX_REFUSAL_SECONDS = 1


@dataclass
class Limit:
    name: str
    # The usual size, ten times that, the limit, and just past it. 0 where there is no such size.
    sizes: tuple[int, int, int, int]
    way: Way
    # What is said past the limit. Nothing is, where the input is only cut.
    word: str = "limit"
    # Whether the part within the limit still plays, which may take longer than a refusal.
    is_cut: bool = False


def up_to(usual: int, limit: int) -> tuple[int, int, int, int]:
    return usual, 10 * usual if 10 * usual < limit else 0, limit, limit + 1


def refused(name: str, sizes: tuple[int, int, int, int], make: inputs.Maker) -> Limit:
    return Limit(name, sizes, drawn(make))


def cut(name: str, sizes: tuple[int, int, int, int], make: inputs.Maker, word: str = "") -> Limit:
    return Limit(name, sizes, drawn(make), word, is_cut=True)


ALWAYS = "+ if exist whitequeen e4 then move a2 a3 always\n"
ITEM = '[[item]]\npath = "a.txt"\n'
LAYER = '<rect width="1600" height="900" fill="red" fill-opacity=".1"/>'
DOT = '<rect width="9" height="9"/>'
ONE_GAME = {"a.pgn": "1. e4 *"}

GAMES = [
    refused("Movie, KiB", up_to(20, 16384), file("m.txt", inputs.movie)),
    refused(
        "Movie's line, KiB", up_to(1, 256), file("m.txt", lambda n: "e2 e4 0\n" + fill(n * KIB, "txt ", "A ", " 9"))
    ),
    refused("Movie, minutes", up_to(5, 1440), file("m.txt", lambda n: f"e2 e4 0\ne7 e5 {n * 6000}")),
    refused("`always` lines", up_to(10, 1000), file("m.txt", lambda n: ALWAYS * n)),
    refused("PGN file, MiB", (10, 100, 0, 0), file("g.pgn", lambda n: inputs.collection(n * KIB))),
    refused("One game, KiB", up_to(4, 4096), file("g.pgn", inputs.game)),
    cut("Depth of variations", up_to(3, 200), file("g.pgn", inputs.variations), "limit"),
    cut("Annotated moves", up_to(50, 200_000), file("g.pgn", inputs.annotated_game), "limit"),
    cut("Comment, bytes", up_to(200, 8000), file("g.pgn", lambda n: f"1. e4 {{{fill(n, '', SENTENCE)}}} *")),
    refused("Zip, entries", up_to(10, 10_000), with_entries("g.zip", ONE_GAME)),
    refused("Zip, MiB unpacked", up_to(10, 1024), with_bulk("g.zip", ONE_GAME)),
    Limit("Pasted text, KiB", up_to(20, 4096), trials.pasted, word="not pasted"),
]
PLAYLISTS = [
    refused("Playlist, items", up_to(100, 100_000), file("l.m3u", lambda n: "#EXTM3U\n" + "a.txt\n" * n)),
    refused("TOML playlist, KiB", up_to(10, 1024), file("l.toml", inputs.toml_list)),
    refused("Depth of playlists", up_to(1, 16), inputs.nested_lists),
    refused("Spans of `hours`", up_to(2, 24), file("l.toml", inputs.spans)),
    refused("Ticker, characters", up_to(80, 1000), file("l.toml", lambda n: f'ticker = "{"x" * n}"\n{ITEM}')),
]
PICTURES = [
    refused("JPEG, megapixels", up_to(6, 64), picture("p.jpg")),
    refused("PNG, megapixels", up_to(2, 64), picture("p.png", compress_level=1)),
    refused("Picture's side, pixels", up_to(2000, 65535), file("p.png", lambda n: inputs.black_png(n, 900))),
    refused("Progressive JPEG, megapixels", up_to(2, 31), picture("p.jpg", progressive=True)),
    refused(
        "Interlaced PNG, megapixels", up_to(2, 40), file("p.png", lambda n: inputs.black_png(*inputs.sides(n), True))
    ),
    refused("GIF, megapixels", (1, 10, 30, 33), picture("p.gif", "L")),
    refused("WebP, megapixels", (2, 20, 26, 28), picture("p.webp", method=0)),
    cut("Animation, frames", up_to(30, 1000), inputs.animation),
    refused("SVG, KiB", up_to(40, 4096), file("p.svg", inputs.svg_of_size)),
    refused("SVG, elements", up_to(200, 50_000), file("p.svg", inputs.svg_of_elements)),
    refused("SVG, depth", up_to(5, 100), file("p.svg", lambda n: inputs.svg("<g>" * (n - 1) + DOT + "</g>" * (n - 1)))),
    refused("SVG, times painted over", (3, 30, 399, 401), file("p.svg", lambda n: inputs.svg(LAYER * n))),
    refused("Font, KiB", up_to(800, 32768), inputs.font),
    refused("Pack, files", up_to(20, 2000), inputs.crowded_pack),
    refused("Zipped pack, files", up_to(20, 2000), inputs.zipped(inputs.crowded_pack)),
    refused("Zipped pack, MiB of one file", up_to(1, 64), inputs.zipped(inputs.heavy_pack)),
    Limit("`pack bundle`, MiB", up_to(2, 256), trials.bundled),
    refused("Sound, seconds", up_to(1, 10), lambda folder, n: inputs.sound(folder, n * 48000, 48000, 2)),
    refused("Sound, KiB", up_to(100, 32768), lambda folder, n: inputs.sound(folder, n * 32 - 2, 192_000, 16)),
]
DOCUMENTS = [
    refused("Notice, KiB", up_to(1, 1024), file("n.md", lambda n: fill(n * KIB, "# News\n", SENTENCE * 4 + "\n\n"))),
    cut("Address with a QR code, bytes", up_to(30, 300), file("n.md", lambda n: "https://example.org/".ljust(n, "a"))),
    cut("Notice, pictures", up_to(2, 24), inputs.illustrated_notice),
    refused("Web page, elements", (200, 2000, 249_990, 250_001), file("n.html", lambda n: "<p>News" + "<i></i>" * n)),
    refused("Web page, depth", (10, 100, 390, 401), file("n.html", lambda n: "<div>" * n + "News")),
    cut("Web page, style sheets of 2 MiB", up_to(1, 16), inputs.linked_page),
    refused("DOCX, KiB of XML", up_to(30, 16384), archive("n.docx", inputs.docx)),
    refused("DOCX, entries", up_to(15, 10_000), with_entries("n.docx", inputs.docx(30))),
    refused("DOCX, MiB unpacked", up_to(1, 1024), with_bulk("n.docx", inputs.docx(30))),
    refused("PDF, pages", up_to(2, 200), file("d.pdf", inputs.pdf)),
    refused("PDF, KiB", up_to(1000, 65536), file("d.pdf", lambda n: inputs.pdf(1, padding=n * KIB - 1000))),
    refused("Worker's memory: a PDF's scan, megapixels", (2, 20, 0, 70), file("d.pdf", lambda n: inputs.pdf(1, 0, n))),
]
TABLES = [
    refused("CSV, rows", up_to(100, 20_000), file("t.csv", lambda n: inputs.csv(n, 8))),
    refused("CSV, columns", up_to(8, 200), file("t.csv", lambda n: inputs.csv(100, n))),
    refused("CSV, KiB", up_to(10, 32768), file("t.csv", inputs.csv_of_size)),
    cut("Cell, bytes", up_to(20, 1000), file("t.csv", lambda n: inputs.csv(100, 8, n))),
    refused("XLSX, rows", up_to(100, 20_000), archive("t.xlsx", lambda n: inputs.xlsx(n, 8))),
    refused("XLSX, MiB of text", up_to(1, 32), archive("t.xlsx", lambda n: inputs.xlsx(n * 256, 8, 510))),
    refused("XLSX, entries", up_to(15, 10_000), with_entries("t.xlsx", inputs.xlsx(100, 8))),
    refused("XLSX, MiB unpacked", up_to(1, 1024), with_bulk("t.xlsx", inputs.xlsx(100, 8))),
    refused("Web page, rows", up_to(100, 20_000), file("t.html", inputs.web_page)),
    refused("Web page, depth of tables", up_to(2, 64), file("t.html", lambda n: inputs.web_page(100, n))),
    refused("Tournament of 500, rounds", up_to(9, 200), file("t.trf", lambda n: inputs.trf(500, n))),
    Limit("Tournaments of 100,000 results", up_to(1, 10), trials.planned(inputs.tournaments), is_cut=True),
]
LIVE = [
    cut("Wall, boards", up_to(50, 1000), file("r.pgn", inputs.boards, "--live"), "limit"),
    cut("Live file, KiB", (100, 1000, 16384, 16400), file("r.pgn", inputs.commented_round, "--live"), "limit"),
    cut("Live folder, files", (50, 500, 1000, 20_001), inputs.live_folder, "limit"),
    Limit("Fetched round, KiB", up_to(100, 8192), lambda trial, n: trials.fetched(trial, inputs.commented_round(n))),
    Limit("Redirects", up_to(1, 5), lambda trial, n: trials.fetched(trial, inputs.boards(50), n)),
    Limit("Addresses of 8 MiB each, for 15 s", up_to(1, 4), trials.addresses, is_cut=True),
    Limit("`--delay`, minutes", up_to(15, 240), drawn(inputs.delayed_folder), word="from 0 to 240"),
]
PHONES = [
    Limit("Upload, MiB", up_to(2, 256), lambda trial, n: trials.upload(trial, "g.pgn", inputs.collection(n * KIB))),
    Limit("File's name, bytes", up_to(15, 200), lambda trial, n: trials.upload(trial, ".md".rjust(n, "a"), "News")),
    Limit("Phones", up_to(10, 200), trials.crowd),
    Limit("A phone's messages a second, for 5 s", (1, 10, 20, 30), trials.chatterbox),
    Limit("Other connections", up_to(5, 256), trials.idle_connections, word="", is_cut=True),
    Limit("Items to arrange", up_to(20, 500), trials.arranged),
    Limit("Records, players", up_to(30, 300), trials.recorded, word="", is_cut=True),
]
EDITOR = [
    Limit("Editor, lines", up_to(100, 10_000), lambda trial, n: trials.edited(trial, inputs.lesson(n))),
    Limit(
        "Editor, KiB",
        up_to(10, 1024),
        lambda trial, n: trials.edited(trial, fill(n * KIB, inputs.lesson(100), f"# {SENTENCE * 4}\n")),
    ),
]
OUTPUT = [
    Limit("WAV export, minutes", (5, 50, 0, 721), trials.sound_export),
    Limit("`--size`, width at 16:9", (1920, 6072, 8192, 8193), trials.sized, word="from 1 to 8192"),
]


def fault(limit: Limit, trial: Trial, said: str, is_past: bool) -> str | None:
    if trial.mib > CAP_MIB:
        return f"it takes {trial.mib:.0f} MiB"
    if not (is_past and limit.word):
        return said or None
    if limit.word not in said:
        return f'no "{limit.word}" in "{said}"'
    if trial.cpu > MAX_REFUSAL_SECONDS and not limit.is_cut:
        return f"the refusal takes {trial.cpu:.1f} s"
    return None


def measure(binary: str, scratch: Path) -> None:
    faults = []
    print("| Limit | Sizes | Usual | Ten times | At the limit | Past it |\n" + "| --- " * 6 + "|")
    for limit in GAMES + PLAYLISTS + PICTURES + DOCUMENTS + TABLES + LIVE + PHONES + EDITOR + OUTPUT:
        if not re.search(os.environ.get("ROWS", ""), limit.name):
            continue
        cells = []
        for size in limit.sizes:
            if size == 0:
                cells.append("")
                continue
            with tempfile.TemporaryDirectory(dir=scratch) as folder:
                trial = Trial(binary, Path(folder))
                said = limit.way(trial, size)
            cells.append(f"{trial.cpu:.2f}, {trial.mib:.0f}")
            if why := fault(limit, trial, said, is_past=size == limit.sizes[-1]):
                faults.append(f"{limit.name}, at {size:,}: {why[:300].strip()}")
        sizes = "; ".join(f"{size:,}" for size in limit.sizes if size)
        print(f"| {limit.name}{' (cut)' * limit.is_cut} | {sizes} | {' | '.join(cells)} |", flush=True)
    assert not faults, "\n" + "\n".join(faults)

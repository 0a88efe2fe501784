"""Inputs of any size. Each function writes one into a folder, and gives the arguments that play it."""

import itertools
import json
import math
import random
import shutil
import struct
import time
import wave
import zipfile
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from games import CLASSICS, ROOT, live_round, long_game, plain
from PIL import Image  # type: ignore[import-not-found]

KIB, MIB = 1 << 10, 1 << 20
Maker = Callable[[Path, int], list[str]]
MOVIE = "e2 e4 0\n"
SENTENCE = "The club meets on Fridays, and guests are welcome. "
FONT = Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")
RECORDS_FILE = ".local/state/chessreel/records.json"
OFFICE = "http://schemas.openxmlformats.org"


def file(name: str, content: Callable[[int], str | bytes], *flags: str) -> Maker:
    def make(folder: Path, size: int) -> list[str]:
        made = content(size)
        (folder / name).write_bytes(made.encode() if isinstance(made, str) else made)
        (folder / "a.txt").write_text(MOVIE)
        return [*flags, name]

    return make


def fill(size: int, head: str, unit: str, tail: str = "") -> str:
    """Exactly `size` characters, with as many whole units as fit."""
    count, rest = divmod(size - len(head) - len(tail), len(unit))
    return head + unit * count + " " * rest + tail


def movie(kib: int) -> str:
    lines = (f"+ place {'f3 g1' if tick % 2 else 'g1 f3'} {tick:06}\ntxt Line {tick:06}\n" for tick in range(10**6))
    return "".join(next(lines) for _ in range(kib * KIB // 37)).ljust(kib * KIB, "\n")


def collection(kib: int) -> str:
    """In ASCII, so that its characters are its bytes."""
    games = "".join(plain(path) for path in sorted(CLASSICS.glob("*.pgn")))
    return fill(kib * KIB, "", games.encode("ascii", "replace").decode())


def game(kib: int) -> str:
    return fill(kib * KIB, '[White "A"]\n\n', "Nf3 Nf6 Ng1 Ng8\n", "*\n")


def annotated_game(notes: int) -> str:
    moves = ["Nf3 {Out}", "Nf6 {Out}", "Ng1 {Back}", "Ng8 {Back}"]
    return '[White "A"]\n\n' + "\n".join(moves[ply % 4] for ply in range(notes)) + " *\n"


def variations(depth: int) -> str:
    return "1. e4 e5 2. d4 d5 " + "(2... d6 " * depth + ")" * depth + " *"


def boards(count: int) -> str:
    return live_round(long_game(), [40 + board % 20 for board in range(count)])


def commented_round(kib: int) -> str:
    """Up to 900 boards, whose comments make up the size."""
    count = min(900, kib // 2)
    games = (f'[White "W{board}"]\n[Black "B{board}"]\n\n1. e4 {{' for board in range(count))
    return "".join(fill(kib * KIB // count, head, SENTENCE, "} *\n\n") for head in games).ljust(kib * KIB, "\n")


def live_folder(folder: Path, count: int) -> list[str]:
    (folder / "round").mkdir()
    for number in range(count):
        (folder / f"round/game-{number + 1}.pgn").write_text(f'[White "W{number}"]\n\n1. e4 e5 *\n')
    return ["--live", "round"]


def delayed_folder(folder: Path, minutes: int) -> list[str]:
    return [*live_folder(folder, 50), f"--delay={minutes}"]


def nested_lists(folder: Path, depth: int) -> list[str]:
    (folder / "a.txt").write_text(MOVIE)
    for level in range(depth):
        (folder / f"{level}.m3u").write_text(f"{level + 1}.m3u" if level + 1 < depth else "a.txt")
    return ["0.m3u"]


def toml_list(kib: int) -> str:
    return fill(kib * KIB, "", f'[[item]]\npath = "a.txt"\ntitle = "{SENTENCE * 3}"\n')


def spans(count: int) -> str:
    hours = ", ".join(
        f"{number // 2:02}:{number % 2 * 3}0-{number // 2:02}:{number % 2 * 3}9" for number in range(count)
    )
    return f'hours = "{hours}"\n[[item]]\npath = "a.txt"'


def sides(megapixels: int) -> tuple[int, int]:
    height = math.isqrt(megapixels * 750_000)
    return megapixels * 1_000_000 // height, height


def picture(name: str, mode: str = "RGB", **options: Any) -> Maker:
    """Fine detail in every part, as in a photo."""

    def make(folder: Path, megapixels: int) -> list[str]:
        with Image.open(ROOT / "assets/wood/tileblack.gif") as wood:
            tile = wood.convert(mode)
        image = tile.resize(sides(megapixels), Image.Resampling.NEAREST)
        for top in range(0, image.height, tile.height):
            for left in range(0, image.width, tile.width):
                image.paste(tile, (left, top))
        image.save(folder / name, **options)
        return [name]

    return make


def black_png(width: int, height: int, is_interlaced: bool = False) -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    # Where each pass of Adam7 starts, and its steps.
    adam7 = [(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2)]
    passes = adam7 if is_interlaced else [(0, 0, 1, 1)]
    length = sum((1 + 3 * len(range(x, width, dx))) * len(range(y, height, dy)) for x, y, dx, dy in passes)
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, is_interlaced))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(bytes(length), 1)) + chunk(b"IEND", b"")


def animation(folder: Path, count: int, size: tuple[int, int] = (640, 360)) -> list[str]:
    frames = [Image.new("L", size, shade) for shade in (50, 200)]
    later = (frames[number % 2] for number in range(1, count))
    frames[0].save(folder / "film.gif", save_all=True, append_images=later, duration=40, optimize=False)
    return ["film.gif"]


def svg(body: str) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1600 900">{body}</svg>'


def svg_of_size(kib: int) -> str:
    head, _, tail = svg("|").partition("|")
    return fill(kib * KIB, head, '<path d="M10 10' + "l3.0625 1.0625l-3.0625 1.0625" * 50 + 'z"/>', tail)


def svg_of_elements(count: int) -> str:
    return svg("".join(f'<rect x="{n % 1600}" y="{n % 899}" width="4" height="4"/>' for n in range(count - 1)))


def pack(folder: Path) -> list[str]:
    (folder / "look").mkdir()
    (folder / "a.txt").write_text(MOVIE)
    return ["a.txt", "--pack", "look"]


def font(folder: Path, kib: int) -> list[str]:
    """A usual font with padding, so it shows the cost of the bytes and not of many glyphs."""
    arguments = pack(folder)
    (folder / "look/font.ttf").write_bytes(FONT.read_bytes().ljust(kib * KIB, b"\0"))
    return arguments


def crowded_pack(folder: Path, count: int) -> list[str]:
    arguments = pack(folder)
    shutil.copy(ROOT / "assets/wood/tileblack.gif", folder / "look/tilewhite.gif")
    for number in range(count - 1):
        (folder / f"look/note-{number}.txt").touch()
    return arguments


def padded_picture(path: Path, length: int) -> None:
    Image.new("RGBA", (64, 64), "red").save(path)
    with path.open("ab") as out:
        out.write(random.Random(path.name).randbytes(length - out.tell()))


def heavy_pack(folder: Path, mib: int) -> list[str]:
    arguments = pack(folder)
    padded_picture(folder / "look/whiteking.png", mib * MIB)
    return arguments


def zipped(make_pack: Maker) -> Maker:
    def make(folder: Path, size: int) -> list[str]:
        make_pack(folder, size)
        shutil.make_archive(str(folder / "look"), "zip", folder / "look")
        return ["a.txt", "--pack", "look.zip"]

    return make


def sound(folder: Path, frames: int, rate: int, channels: int) -> list[str]:
    arguments = pack(folder)
    with wave.open(str(folder / "look/capture.wav"), "wb") as out:
        out.setparams((channels, 2, rate, 0, "NONE", ""))
        out.writeframes(b"\x00\x20" * channels * frames)
    return [*arguments, "--sound"]


def archive(name: str, parts: Callable[[int], dict[str, str]]) -> Maker:
    def make(folder: Path, size: int) -> list[str]:
        with zipfile.ZipFile(folder / name, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as out:
            for part, text in parts(size).items():
                out.writestr(part, text)
        return [name]

    return make


def with_entries(name: str, parts: dict[str, str]) -> Maker:
    return archive(name, lambda count: parts | {f"more/{n}.pgn": "1. e4 *" for n in range(count - len(parts))})


def with_bulk(name: str, parts: dict[str, str]) -> Maker:
    """The bulk is in an entry that is never read, so the zip only has to declare its size."""

    def make(folder: Path, mib: int) -> list[str]:
        archive(name, lambda _: parts)(folder, 0)
        with zipfile.ZipFile(folder / name, "a", zipfile.ZIP_DEFLATED) as out:
            out.writestr("media/film.bin", "")
            out.getinfo("media/film.bin").file_size = mib * MIB - sum(map(len, parts.values()))
        return [name]

    return make


def docx(kib: int) -> dict[str, str]:
    """Mostly formatting, as Word writes it."""
    style = '<w:rFonts w:ascii="Calibri" w:hAnsi="Calibri"/><w:color w:val="000000"/><w:sz w:val="24"/>' * 2
    paragraph = "<w:p>" + f"<w:r><w:rPr>{style}</w:rPr><w:t>Chess club. </w:t></w:r>" * 5 + "</w:p>"
    head = f'<w:document xmlns:w="{OFFICE}/wordprocessingml/2006/main"><w:body>'
    return {"word/document.xml": fill(kib * KIB, head, paragraph, "</w:body></w:document>")}


def cells(rows: int, columns: int, length: int = 0) -> list[list[str]]:
    """The header is not one of the rows."""
    header = [f"Round {column}" for column in range(columns)]
    return [header, *([f"Player {row}".ljust(length, "x")] * columns for row in range(rows))]


def csv(rows: int, columns: int, length: int = 0) -> str:
    return "".join(",".join(row) + "\n" for row in cells(rows, columns, length))


def csv_of_size(kib: int) -> str:
    return fill(kib * KIB, csv(0, 20), ",".join(["Player".ljust(99, "x")] * 20) + "\n")


def xlsx(rows: int, columns: int, length: int = 0) -> dict[str, str]:
    def row(texts: list[str]) -> str:
        return "<row>" + "".join(f'<c t="inlineStr"><is><t>{text}</t></is></c>' for text in texts) + "</row>"

    def link(kind: str, target: str) -> str:
        one = f'<Relationship Id="r1" Type="{OFFICE}/officeDocument/2006/relationships/{kind}" Target="{target}"/>'
        return f'<Relationships xmlns="{OFFICE}/package/2006/relationships">{one}</Relationships>'

    spaces = f'xmlns="{OFFICE}/spreadsheetml/2006/main" xmlns:r="{OFFICE}/officeDocument/2006/relationships"'
    data = "".join(map(row, cells(rows, columns, length)))
    return {
        "_rels/.rels": link("officeDocument", "xl/workbook.xml"),
        "xl/_rels/workbook.xml.rels": link("worksheet", "worksheets/sheet1.xml"),
        "xl/workbook.xml": f'<workbook {spaces}><sheets><sheet name="A" sheetId="1" r:id="r1"/></sheets></workbook>',
        "xl/worksheets/sheet1.xml": f"<worksheet {spaces}><sheetData>{data}</sheetData></worksheet>",
    }


def web_page(rows: int, depth: int = 1) -> str:
    table = "".join("<tr><td>" + "</td><td>".join(row) + "</td></tr>" for row in cells(rows, 5))
    frames = depth - 1
    return (
        f"<html><body>{'<table><tr><td>' * frames}<table>{table}</table>{'</td></tr></table>' * frames}</body></html>"
    )


def trf(players: int, rounds: int) -> str:
    """Neighbours draw with each other in every round."""

    def player(number: int) -> str:
        opponent, colour = (number + 1, "w") if number % 2 else (number - 1, "b")
        head = f"001 {number:4}      {f'Player {number}':33} 2000".ljust(80)
        return f"{head}{min(rounds / 2, 99):4.1f} {number:4}" + f"  {opponent:4} {colour} =" * rounds + "\n"

    return "012 Open\n" + "".join(map(player, range(1, players + 1)))


def pdf(pages: int, padding: int = 0, megapixels: int = 0) -> bytes:
    def stream(keys: str, data: bytes) -> bytes:
        return f"<<{keys}/Length {len(data)}>>stream\n".encode() + data + b"\nendstream"

    width, height = sides(megapixels) if megapixels else (1, 1)
    scan = f"/Subtype/Image/Width {width}/Height {height}/ColorSpace/DeviceRGB/BitsPerComponent 8/Filter/FlateDecode"
    uses = "/Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>/XObject<</I 4 0 R>>"
    kids = " ".join(f"{6 + page} 0 R" for page in range(pages))
    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Count {pages}/Kids[{kids}]>>".encode(),
        stream("", b"q 400 0 0 300 90 200 cm /I Do Q BT /F 40 Tf 90 700 Td (Club night) Tj ET"),
        stream(scan, zlib.compress(bytes(3 * width * height), 1)),
        stream("", bytes(padding)),
        *[f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents 3 0 R/Resources<<{uses}>>>>".encode()] * pages,
    ]
    out = bytearray(b"%PDF-1.4\n")
    table = f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        table += f"{len(out):010} 00000 n \n"
        out += f"{number} 0 obj\n".encode() + body + b"\nendobj\n"
    table += f"trailer<</Size {len(objects) + 1}/Root 1 0 R>>\nstartxref\n{len(out)}\n%%EOF\n"
    return bytes(out) + table.encode()


def swiss_opponent(player: int, players: int, round_number: int) -> int:
    """Players are counted from 0, and the even ones have White. No two meet twice."""
    distance = 2 * round_number - 1
    return (player - distance if player % 2 else player + distance) % players


def swiss_name(player: int) -> str:
    return "".join("bcdfghklmn"[int(digit)] + "a" for digit in f"{player:03}").title() + ", Kim"


def swiss(players: int, paired: int, finished: int) -> str:
    """White wins every game."""

    def line(player: int) -> str:
        color, result = ("b", "0") if player % 2 else ("w", "1")
        head = f"001 {player + 1:4}      {swiss_name(player):33} 2000{int(result) * finished:32.1f}     "
        games = ((swiss_opponent(player, players, n), result if n <= finished else " ") for n in range(1, paired + 1))
        return head + "".join(f"  {opponent + 1:4} {color} {mark}" for opponent, mark in games) + "\n"

    return "012 Open\nXXR 9\n" + "".join(map(line, range(players)))


def swiss_boards(players: int, round_number: int, moves: list[str]) -> str:
    def board(white: int) -> str:
        black = swiss_opponent(white, players, round_number)
        names = f'[White "{swiss_name(white)}"]\n[Black "{swiss_name(black)}"]'
        return f'[Event "Open"]\n[Round "{round_number}.{white // 2 + 1}"]\n{names}\n\n{" ".join(moves)} *\n\n'

    return "".join(map(board, range(0, players, 2)))


def lesson(lines: int) -> str:
    """Two knights go out and back, with a caption and an arrow each time."""

    def scene(number: int) -> Iterator[str]:
        tick = 100 + 1500 * number
        white, black = ("f3 g1", "f6 g8") if number % 2 else ("g1 f3", "g8 f6")
        yield f"txt The knights move for time number {number + 1}. {tick}\n"
        yield f"+ drawarrow {white} {tick} {tick + 300} green\n"
        yield from (f"{white} {tick + 50}\n", f"{black} {tick + 150}\n")

    return "".join(itertools.islice(itertools.chain.from_iterable(map(scene, itertools.count())), lines))


def records(players: int) -> str:
    """Each has played on every day of the week."""

    def player(number: int) -> dict[str, Any]:
        feats = {
            "steps": number % 24,
            "streak": 1 + number % 7,
            "wins": [{"ticks": 4000 + number, "speed": "brisk"}] * 4,
        }
        days = dict.fromkeys(range(today - 7, today + 1), feats)
        return {"id": number, "phone": 10**6 + number, "has_played": True, "streak": 1, "best": feats, "days": days}

    today = int(time.time()) // 86_400
    return json.dumps({"players": list(map(player, range(players))), "replays": {}}, separators=(",", ":"))


def styled_page(count: int) -> str:
    """It has so many rules and so many paragraphs. Every other paragraph is hidden."""
    rules = "".join(f"main p.n{n} {{ {'display: none' if n % 2 else 'color: #222'} }}\n" for n in range(count))
    body = "".join(
        f'<p class="n{n}">{"Hidden" if n % 2 else "Shown"} <b>words</b>. {SENTENCE}</p>' for n in range(count)
    )
    return f"<html><head><style>{rules}</style></head><body><main>{body}</main></body></html>"


def illustrated_notice(folder: Path, count: int) -> list[str]:
    """Each picture has two megapixels."""
    picture("0.jpg")(folder, 2)
    for number in range(1, count):
        shutil.copy(folder / "0.jpg", folder / f"{number}.jpg")
    (folder / "n.md").write_text("# News\n" + "".join(f"![]({number}.jpg)\n\n" for number in range(count)))
    return ["n.md"]


def linked_page(folder: Path, count: int) -> list[str]:
    """It has 1,000 paragraphs, and so many style sheets of 2 MiB."""
    for sheet in range(count):
        rules = (f".s{sheet:02}-{rule:05} p {{ display: none }}\n" for rule in range(2 * MIB // 32))
        (folder / f"{sheet}.css").write_text("".join(rules))
    links = "".join(f'<link rel="stylesheet" href="{sheet}.css">' for sheet in range(count))
    (folder / "n.html").write_text(f"<html><head>{links}</head><body>{f'<p>{SENTENCE}' * 1000}</body></html>")
    return ["n.html"]


def tournaments(folder: Path, count: int) -> list[str]:
    """Each counts as 100,000 results."""
    (folder / "events").mkdir()
    for number in range(count):
        (folder / f"events/{number}.trf").write_text(
            f"012 Open {chr(65 + number)}\n" + trf(500, 180).partition("\n")[2]
        )
    return ["events"]

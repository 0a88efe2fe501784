"""Saves each sample through LibreOffice, prints each saved file to a PDF, and compares that with the show.

No word may be shown that is not on the pages, and none may be missing that `left_out` does not account for.
The words that are shown come from `check --json`. For one format of each sample, they are also read off the screens.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from odf import Sample
from samples import DOCUMENTS, WORKBOOKS

CHESSREEL = sys.argv[1]
PAIRS = Path(sys.argv[2]).resolve() if len(sys.argv) > 2 else None
UTF8_CSV = "Text - txt - csv (StarCalc):44,34,76"
DOCUMENT_FILTERS = {"docx": "MS Word 2007 XML", "html": "HTML (StarWriter)", "txt": "Text (encoded):UTF8"}
WORKBOOK_FILTERS = {
    "xlsx": "Calc MS Excel 2007 XML",
    "xls": "MS Excel 97",
    "ods": "calc8",
    "csv": UTF8_CSV,
    "html": "HTML (StarCalc)",
}
# These formats keep no styles, so what was hidden is plain to see in them.
PLAIN_FORMATS = ("txt", "csv")
# Tesseract misreads a word now and then.
MIN_SHARE_READ = 0.9


def run(*command: str | Path) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def convert(work: Path, files: list[Path], target: str, folder: Path, *options: str) -> None:
    profile = f"-env:UserInstallation={(work / 'profile').as_uri()}"
    run("soffice", profile, "--headless", *options, "--convert-to", target, "--outdir", folder, *files)


def save_and_print(work: Path, samples: list[Sample], filters: dict[str, str]) -> list[tuple[Sample, Path]]:
    """Each saved file gets its PDF beside it."""
    work.mkdir()
    sources = [work / f"{sample.name}.{'fods' if sample.is_workbook else 'fodt'}" for sample in samples]
    for sample, source in zip(samples, sources, strict=True):
        source.write_text(sample.xml, encoding="utf-8")
    saved: list[tuple[Sample, Path]] = []
    for ending, name in filters.items():
        files = [work / ending / f"{sample.name}.{ending}" for sample in samples]
        convert(work, sources, f"{ending}:{name}", work / ending)
        # Calc is told to read every cell of a CSV file as text, as it stands there.
        options = [f"--infilter={UTF8_CSV},1,1/2/2/2/3/2/4/2"] if ending == "csv" else []
        convert(work, files, "pdf", work / ending, *options)
        saved += zip(samples, files, strict=True)
    return saved


def words(text: str) -> set[str]:
    """A number keeps its marks, so that 0.625 differs from 62.5%."""
    return set(re.findall(r"£?\d(?:[\d.,:]*\d)?[%½]?|[^\W\d]+", text.lower()))


def shown_text(reports: list[dict[str, Any]]) -> str:
    parts: list[str] = []
    for report in reports:
        parts += [report.get(key) or "" for key in ("title", "sheet")]
        parts += report.get("text", []) + report.get("columns", [])
        parts += [cell for row in report.get("rows", []) for cell in row]
    return "\n".join(parts)


def screens_of(file: Path) -> list[Path]:
    screens: list[Path] = []
    while True:
        screen = file.with_name(f"{file.stem}-screen-{len(screens)}.png")
        command = [CHESSREEL, "render", str(file), "--size", "1280x720", "--ply", str(len(screens)), "-o", str(screen)]
        # Past its last page, a notice is an error and a table stays as it is.
        is_drawn = subprocess.run(command, capture_output=True, check=False).returncode == 0
        if not is_drawn or (screens and screen.read_bytes() == screens[-1].read_bytes()):
            return screens
        screens.append(screen)


def read_screen(screen: Path) -> str:
    dark_on_light = screen.with_suffix(".pgm")
    run("convert", screen, "-separate", "-evaluate-sequence", "max", "-negate", "-level", "15%,70%", dark_on_light)
    return run("tesseract", dark_on_light, "-", "--psm", "6")


def faults_on_screen(file: Path, shown: set[str], secrets: set[str]) -> list[str]:
    screens = screens_of(file)
    read = words("\n".join(map(read_screen, screens)))
    legible = {word for word in shown if word.isascii() and len(word) > 2}
    if PAIRS:
        page = file.with_name(f"{file.stem}-page")
        run("pdftoppm", "-r", "80", "-H", "400", "-singlefile", "-png", file.with_suffix(".pdf"), page)
        pair = PAIRS / f"{file.stem}-{file.suffix[1:]}.png"
        run("montage", f"{page}.png", *screens, "-tile", "x1", "-geometry", "x400+4+4", "-background", "grey", pair)
    faults = [f"its screens read {sorted(read & secrets)}"] if read & secrets else []
    if len(legible & read) < MIN_SHARE_READ * len(legible) - 1:
        faults.append(f"its screens do not read {sorted(legible - read)}")
    return faults


def faults_of(sample: Sample, file: Path, reads_screens: bool) -> list[str]:
    checked = subprocess.run([CHESSREEL, "check", "--json", file], capture_output=True, text=True, check=False)
    if checked.returncode != 0:
        return [f"it is refused: {checked.stderr.strip()}"]
    reports = [json.loads(line) for line in checked.stdout.splitlines()]
    left_out = " / ".join(part for report in reports for part in report["left_out"])
    shown = words(shown_text(reports))
    printed = words(run("pdftotext", "-layout", file.with_suffix(".pdf"), "-"))
    ending = file.suffix[1:]

    # A sheet's name is on its tab. Calc prints it, and the page's number, around a CSV file.
    tabs = words(" ".join(re.findall(r'table:name="(.*?)"', sample.xml)) + f" {sample.name}")
    frame = tabs | words("Page 1 2") if ending == "csv" else set()
    accounted = words(" ".join(text for phrase, text in sample.omitted.items() if phrase in left_out))
    # A private column, which is named in quotes, stays off in every format.
    is_kept = {phrase: ending not in PLAIN_FORMATS or phrase.startswith('"') for phrase in sample.omitted}
    secrets = words(" ".join(text for phrase, text in sample.omitted.items() if is_kept[phrase]))
    if ending in sample.plain_in:
        secrets = set()
    # `left_out` names a private column by its heading.
    headings = words(" ".join(sample.omitted))
    faults = [
        f"{what}: {sorted(found)}"
        for what, found in [
            ("shown but not printed", shown - printed - tabs),
            (f"printed but neither shown nor among [{left_out}]", printed - shown - accounted - frame),
            ("shown though hidden", shown & secrets),
            ("quoted in left_out", words(left_out) & secrets - headings),
        ]
        if found
    ]
    if ending not in PLAIN_FORMATS and sum(report.get("pictures", 0) for report in reports) < sample.pictures:
        faults.append(f"it does not show {sample.pictures} pictures")
    if ending == "docx" and not sample.omitted and left_out:
        faults.append(f"it leaves out {left_out}")
    return faults + (faults_on_screen(file, shown - tabs, secrets) if reads_screens else [])


def main() -> int:
    os.environ.update(LC_ALL="C.UTF-8", OMP_THREAD_LIMIT="1")
    if PAIRS:
        PAIRS.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(2) as pool:
        # These take turns, since LibreOffice can fail when its very first start is beside another.
        saved = save_and_print(Path(folder, "documents"), DOCUMENTS, DOCUMENT_FILTERS)
        saved += save_and_print(Path(folder, "workbooks"), WORKBOOKS, WORKBOOK_FILTERS)
        checks = [pool.submit(faults_of, *pair, pair[1].suffix in (".docx", ".xlsx")) for pair in saved]
        faults = [
            f"{file.name}: {fault}" for (_, file), job in zip(saved, checks, strict=True) for fault in job.result()
        ]
    print(*faults, sep="\n")
    counts = Counter(file.suffix[1:] for _, file in saved)
    print(f"{len(DOCUMENTS)} documents and {len(WORKBOOKS)} workbooks, saved as {dict(counts)}: {len(faults)} faults")
    return 1 if faults else 0


sys.exit(main())

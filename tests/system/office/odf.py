"""Writes flat OpenDocument files, which LibreOffice then saves in every other format."""

import base64
import struct
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from xml.sax.saxutils import escape


@dataclass
class Sample:
    name: str
    xml: str
    is_workbook: bool
    # Text that must stay off the screen, by a phrase that `left_out` must have if LibreOffice prints that text.
    omitted: dict[str, str] = field(default_factory=dict)
    pictures: int = 0
    # In these formats LibreOffice saves the omitted text as any other, so it is shown.
    plain_in: tuple[str, ...] = ()


OASIS = {
    "office": "office",
    "style": "style",
    "text": "text",
    "table": "table",
    "draw": "drawing",
    "number": "datastyle",
    "fo": "xsl-fo-compatible",
    "svg": "svg-compatible",
    "of": "of",
}
NAMESPACES = 'xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:xlink="http://www.w3.org/1999/xlink" ' + " ".join(
    f'xmlns:{prefix}="urn:oasis:names:tc:opendocument:xmlns:{name}:{"1.2" if prefix == "of" else "1.0"}"'
    for prefix, name in OASIS.items()
)


def tag(name: str, content: str = "", attributes: str = "") -> str:
    return f"<{name} {attributes}>{content}</{name}>"


def style(name: str, family: str, attributes: str = "", **properties: str) -> str:
    inner = "".join(tag(f"style:{kind.replace('_', '-')}-properties", "", text) for kind, text in properties.items())
    return tag("style:style", inner, f'style:name="{name}" style:family="{family}" {attributes}')


def list_style(name: str, *levels: tuple[str, str, str]) -> str:
    inner = "".join(
        tag(
            "text:list-level-style-number",
            tag("style:list-level-properties", "", f'text:space-before="{level}cm" text:min-label-width="2cm"'),
            f'text:level="{level}" style:num-prefix="{before}" style:num-format="{form}" style:num-suffix="{after}"',
        )
        for level, (before, form, after) in enumerate(levels, 1)
    )
    return tag("text:list-style", inner, f'style:name="{name}"')


def flat_file(kind: str, styles: str, automatic: str, page: str, body: str) -> str:
    layout = tag("style:page-layout", "", 'style:name="Page"')
    name = "Default" if kind == "spreadsheet" else "Standard"
    master = tag("style:master-page", page, f'style:name="{name}" style:page-layout-name="Page"')
    parts = (
        tag("office:styles", styles)
        + tag("office:automatic-styles", automatic + layout)
        + tag("office:master-styles", master)
        + tag("office:body", tag(f"office:{kind}", body))
    )
    mimetype = f'office:version="1.2" office:mimetype="application/vnd.oasis.opendocument.{kind}"'
    return '<?xml version="1.0" encoding="UTF-8"?>' + tag("office:document", parts, f"{NAMESPACES} {mimetype}")


BOLD = 'fo:font-weight="bold"'
WHITE = 'fo:color="#ffffff"'
TEXT_STYLES = (
    style("Heading_20_1", "paragraph", 'style:display-name="Heading 1"', text=f'{BOLD} fo:font-size="20pt"')
    + style("Internal", "paragraph", text='text:display="none"')
    + style("Banner", "paragraph", paragraph='fo:background-color="#203864"', text=WHITE)
    + style("Aside", "text", text='text:display="none"')
    + list_style("Rounds", ("Round ", "1", ":"))
    + list_style("Rules", ("", "I", "."), ("(", "a", ")"))
    + tag(
        "text:list-style",
        tag("text:list-level-style-bullet", "", 'text:level="1" text:bullet-char="•"'),
        'style:name="Bullets"',
    )
)
TEXT_LOOKS = (
    style("bold", "text", text=BOLD)
    + style("hidden", "text", text='text:display="none"')
    + style("white", "text", text=WHITE)
    + style("black", "text", text='fo:color="#000000" fo:background-color="#000000"')
    + style("struck", "text", text='style:text-line-through-style="solid"')
    + style("dark", "table-cell", table_cell='fo:background-color="#203864"')
    + style("box", "graphic", graphic='style:wrap="none" fo:border="1pt solid #000000"')
)


def document(
    name: str, *parts: str, omitted: dict[str, str] | None = None, pictures: int = 0, footer: str = ""
) -> Sample:
    page = tag("style:footer", line(footer)) if footer else ""
    return Sample(
        name, flat_file("text", TEXT_STYLES, TEXT_LOOKS, page, "".join(parts)), False, omitted or {}, pictures
    )


def heading(text: str) -> str:
    return tag("text:h", text, 'text:style-name="Heading_20_1" text:outline-level="1"')


def line(text: str, look: str = "Standard") -> str:
    return tag("text:p", text, f'text:style-name="{look}"')


def span(look: str, text: str) -> str:
    return tag("text:span", text, f'text:style-name="{look}"')


def items(look: str, *texts: str) -> str:
    """A text that is itself a list goes one level deeper."""
    inner = "".join(tag("text:list-item", text if text.startswith("<text:list") else line(text)) for text in texts)
    return tag("text:list", inner, f'text:style-name="{look}"')


def text_box(text: str) -> str:
    frame = 'draw:style-name="box" text:anchor-type="paragraph" svg:y="1cm" svg:width="7cm" svg:height="2cm"'
    return tag("draw:frame", tag("draw:text-box", line(text)), frame)


def picture() -> str:
    """A chessboard, as a PNG in the line."""

    def chunk(data: bytes) -> bytes:
        return struct.pack(">I", len(data) - 4) + data + struct.pack(">I", zlib.crc32(data))

    rows = b"".join(b"\0" + bytes(90 + 130 * ((x // 40 + y // 40) % 2) for x in range(320)) for y in range(320))
    parts = [b"IHDR" + struct.pack(">IIBBBBB", 320, 320, 8, 0, 0, 0, 0), b"IDAT" + zlib.compress(rows), b"IEND"]
    data = base64.b64encode(b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, parts))).decode()
    frame = 'text:anchor-type="as-char" svg:width="5cm" svg:height="5cm"'
    return tag("draw:frame", tag("draw:image", tag("office:binary-data", data)), frame)


def table(*rows: str, has_dark_header: bool = False) -> str:
    """Each row has bars between its cells."""

    def cell(text: str, is_dark: bool) -> str:
        content = text if text.startswith(("<text:h", "<table")) else line(span("white", text) if is_dark else text)
        return tag("table:table-cell", content, 'table:style-name="dark"' if is_dark else "")

    columns = tag("table:table-column", "", f'table:number-columns-repeated="{rows[0].count("|") + 1}"')
    inner = "".join(
        tag("table:table-row", "".join(cell(text, has_dark_header and number == 0) for text in row.split("|")))
        for number, row in enumerate(rows)
    )
    return tag("table:table", columns + inner)


def digits(places: int, more: str = "") -> str:
    return tag(
        "number:number",
        "",
        f'number:decimal-places="{places}" number:min-decimal-places="{places}" number:min-integer-digits="1" {more}',
    )


def literal(text: str) -> str:
    return tag("number:text", text)


LONG = 'number:style="long"'
NUMBER_FORMATS = {
    "percent": ("percentage", digits(1) + literal("%")),
    "signed": ("number", digits(0) + literal("%")),
    "tenths": ("number", digits(1)),
    "thousands": ("number", digits(0, 'number:grouping="true"')),
    "money": ("number", literal("£") + digits(2)),
    "day": (
        "date",
        tag("number:day") + literal(" ") + tag("number:month", "", 'number:textual="true"') + literal(" ")
        + tag("number:year", "", LONG),
    ),
    "clock": ("time", tag("number:hours", "", LONG) + literal(":") + tag("number:minutes", "", LONG)),
}  # fmt: skip
SHEET_LOOKS = (
    "".join(
        tag(f"number:{kind}-style", parts, f'style:name="N{name}"')
        + style(name, "table-cell", f'style:data-style-name="N{name}"')
        for name, (kind, parts) in NUMBER_FORMATS.items()
    )
    + style("bold", "table-cell", text=BOLD)
    + style("wide", "table-column", table_column='style:column-width="3.3cm"')
    + style("shown", "table", 'style:master-page-name="Default"', table='table:display="true"')
    + style("unseen", "table", 'style:master-page-name="Default"', table='table:display="false"')
)


def workbook(name: str, *sheets: str, omitted: dict[str, str] | None = None) -> Sample:
    page = tag("style:header", "", 'style:display="false"') + tag("style:footer", "", 'style:display="false"')
    return Sample(name, flat_file("spreadsheet", "", SHEET_LOOKS, page, "".join(sheets)), True, omitted or {})


def sheet_cell(text: str) -> str:
    """A cell is text, a number or a formula, and may end in `@` and the name of a look."""
    value, _, look = (
        text.rpartition("@") if text.endswith(("@bold", *(f"@{name}" for name in NUMBER_FORMATS))) else (text, "", "")
    )
    attributes = f'table:style-name="{look}" ' if look else ""
    if value.startswith("="):
        return tag("table:table-cell", "", f'{attributes}table:formula="of:{value}"')
    if value.replace(".", "", 1).isdigit():
        return tag("table:table-cell", "", f'{attributes}office:value-type="float" office:value="{value}"')
    return tag("table:table-cell", value and tag("text:p", escape(value)), attributes)


def sheet(name: str, *rows: str, hidden_columns: Sequence[int] = (), is_hidden: bool = False) -> str:
    """Each row has bars between its cells. One that starts with `!` is hidden."""
    collapsed = 'table:visibility="collapse"'
    columns = "".join(
        tag("table:table-column", "", f'table:style-name="wide" {collapsed if index in hidden_columns else ""}')
        for index in range(max(row.count("|") for row in rows) + 1)
    )
    inner = "".join(
        tag("table:table-row", "".join(map(sheet_cell, row.lstrip("!").split("|"))), collapsed * row.startswith("!"))
        for row in rows
    )
    return tag(
        "table:table", columns + inner, f'table:name="{name}" table:style-name="{"unseen" if is_hidden else "shown"}"'
    )

#!/usr/bin/env python3
"""Usage: neon.py ARM64_PROGRAM

Each of the rasterizer's row loops must be NEON code. They are inlined, so they are found
through the program's line tables.
"""

import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

CHECKOUT = Path(__file__).parents[2]
FILE = "src/raster/blend.rs"
VECTOR_MULTIPLY = r"(?:u?mul|u?mla)l?2?\s+v\d+\.\d+[bhs]"
VECTOR_STORE = r"st(?:p|r|ur)\s+q\d+|st[1-4]\s+\{v\d+\.\d+[bhs]"
# How each kind of loop is written, and the instructions that show it to work on several pixels at once.
LOOPS = [
    ("| over_four(", VECTOR_MULTIPLY, "multiplies"),
    ("| lanes::scale(", VECTOR_MULTIPLY, "multiplies"),
    ("|_, _| source", VECTOR_STORE, "stores"),
]


def tool(name: str, *arguments: str, text: str = "") -> str:
    command = [f"aarch64-linux-gnu-{name}", *arguments]
    return subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout


def main(program: str) -> int:
    code = tool("objdump", "--disassemble", "--no-show-raw-insn", program)
    source = (CHECKOUT / FILE).read_text().partition("#[cfg(test)]")[0]
    counts = []
    for spelling, instruction, noun in LOOPS:
        addresses = re.findall(rf"^ *([0-9a-f]+):\s+(?:{instruction})", code, re.MULTILINE)
        frames = tool("addr2line", "--inlines", "-e", program, text="\n".join(addresses))
        places = Counter(re.findall(r"src/raster/\w+\.rs:\d+", frames))
        for number, line in enumerate(source.splitlines(), 1):
            if spelling in line:
                counts.append(places[f"{FILE}:{number}"])
                print(f"{FILE}:{number}: {counts[-1] or 'NO'} vector {noun} in {line.strip()[:80]}")
    return 0 if counts and all(counts) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if sys.argv[1:] else __doc__)

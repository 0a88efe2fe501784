#!/usr/bin/env python3
"""Prints the licence of each crate that is linked into the program for a Rust target. Equal texts are printed once."""

import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

NOTICE_NAMES = ("COPYRIGHT", "LICENSE", "LICENCE", "COPYING", "NOTICE", "OFL", "UNLICENSE")


def cargo(*arguments: str) -> str:
    return subprocess.run(["cargo", *arguments, "--locked"], stdout=subprocess.PIPE, text=True, check=True).stdout


def main(target: str) -> None:
    tree = cargo("tree", "--edges=normal,no-proc-macro", "--prefix=none", f"--target={target}")
    linked = {" ".join(line.split()[:2]) for line in tree.splitlines()[1:]}
    users: dict[str, list[str]] = defaultdict(list)
    for crate in json.loads(cargo("metadata", "--format-version=1", f"--filter-platform={target}"))["packages"]:
        if (name := f"{crate['name']} v{crate['version']}") in linked:
            print(f"{name}: {crate['license']}")
            for file in sorted(Path(crate["manifest_path"]).parent.rglob("*")):
                if file.is_file() and file.name.upper().startswith(NOTICE_NAMES):
                    users[file.read_text(errors="replace").strip()].append(name)
    for text, names in users.items():
        print(f"\n======== {', '.join(names)}\n\n{text}")


if __name__ == "__main__":
    main(sys.argv[1])

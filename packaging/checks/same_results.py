#!/usr/bin/env python3
"""Usage: same_results.py REFERENCE OTHER...

Each program must give the events that the rule cases expect. The others must also give the same
computer games as the reference, and play the show.
"""

import json
import subprocess
import sys
from pathlib import Path

CASES = sorted(Path(__file__).parents[2].glob("tests/data/rules/*.txt"))
DUELS = [
    ["trace", f"builtin:{movie}", "--seed", str(seed), "--rules", rules, "--until", "30000"]
    for movie in ["duel", "brisk-duel", "lightning-duel"]
    for seed, rules in [(0, "strict"), (1, "shizmoo"), (2, "strict"), (2**64 - 1, "strict")]
]


def output(program: str, arguments: list[str]) -> str:
    return subprocess.run([program, *arguments], capture_output=True, text=True, check=True, timeout=600).stdout


def events(lines: list[str]) -> list[list[str]]:
    """The cases fix neither the order within a tick nor the reason for a refusal."""
    kinds = ["move", "arrive", "capture", "refuse", "result", "text"]
    return sorted(row[:4] if row[1] == "refuse" else row for row in map(str.split, lines) if row[1] in kinds)


def passes(program: str, case: Path) -> bool:
    lines = case.read_text().splitlines()
    arguments = next(line for line in lines if line.startswith("# args:")).split()[2:]
    expected = [line[2:] for line in lines if line.startswith("#> ")]
    return events(output(program, ["trace", str(case), *arguments]).splitlines()) == events(expected)


def main(programs: list[str]) -> int:
    games = [output(programs[0], duel) for duel in DUELS]
    assert CASES and len(set(games)) == len(games) and all("capture" in game for game in games)
    faults = 0
    for program in programs:
        failed = [case.name for case in CASES if not passes(program, case)]
        failed += [" ".join(duel) for duel, game in zip(DUELS, games, strict=True) if output(program, duel) != game]
        if not json.loads(output(program, ["--output", "null", "--exit-after", "2", "--stats"]))["frames"]:
            failed.append("the show")
        lines = sum(game.count("\n") for game in games)
        print(f"{Path(program).name}: {len(CASES)} rule cases, {len(games)} games ({lines} events), the show:", end=" ")
        print(f"FAILED {failed}" if failed else "passed")
        faults += len(failed)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]) if sys.argv[2:] else __doc__)

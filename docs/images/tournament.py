"""Prints the manual's sample tournament, whose players are invented.

Usage: tournament.py trf PAIRED_ROUNDS FINISHED_ROUNDS, or tournament.py pgn for the first round in play.
"""

import random
import re
import sys
from dataclasses import dataclass, field
from pathlib import Path

TITLE = "Hartwell Spring Open"
ROUNDS = 3
NAMES = (
    "Okonedo, Mira;Velden, Tomas;Carrow, Ines;Hallorin, Bram;Sandvale, Noor;Pell, Jonas;Ashgrove, Lena;Durrel, Omar;"
    "Merrin, Yuki;Tarbeck, Paul;Winslade, Ada;Rovik, Emil;Feldane, Sara;Quill, Hugo;Brandle, Zoe;Lowick, Ravi"
).split(";")
CLASSICS = Path(__file__).parent / "../../movies/classics"


@dataclass
class Player:
    number: int
    name: str
    points: float = 0
    # Each has the opponent's number, the colour and the result.
    games: list[tuple[int, str, str]] = field(default_factory=list)


def ranked(players: list[Player]) -> list[Player]:
    return sorted(players, key=lambda player: (-player.points, player.number))


def pair(players: list[Player]) -> list[tuple[Player, Player]]:
    """Pairs the upper half of each score against the lower, with White in turn."""
    waiting, boards = ranked(players), list[tuple[Player, Player]]()
    while waiting:
        equals = sum(player.points == waiting[0].points for player in waiting)
        lower, upper = waiting.pop(max(1, equals // 2)), waiting.pop(0)
        boards.append((lower, upper) if (len(boards) + len(upper.games)) % 2 else (upper, lower))
    return boards


def print_trf(players: list[Player], paired: int, finished: int) -> None:
    chance = random.Random(1)
    for number in range(paired):
        for white, black in pair(players):
            results = chance.choice(["10", "10", "01", "01", "=="]) if number < finished else "  "
            for player, opponent, colour, result in zip((white, black), (black, white), "wb", results, strict=True):
                player.games.append((opponent.number, colour, result))
                player.points += {"1": 1, "=": 0.5}.get(result, 0)
    print(f"012 {TITLE}\nXXR {ROUNDS}")
    for player in players:
        rating, rank = 2025 - 25 * player.number, ranked(players).index(player) + 1
        games = "".join(f"  {opponent:4} {colour} {result}" for opponent, colour, result in player.games)
        print(f"001 {player.number:4}      {player.name:33} {rating:4}{'':28}{player.points:4.1f} {rank:4}{games}")


def print_pgn(players: list[Player]) -> None:
    """The moves are the first eleven of famous games."""
    for board, ((white, black), game) in enumerate(zip(pair(players), sorted(CLASSICS.glob("*.pgn")), strict=False)):
        moves = re.sub(r"\{[^}]*\}|\[[^]]*\]|\([^)]*\)|\$\d+|\d+\.+", " ", game.read_text()).split()
        print(f'[Event "{TITLE}"]\n[Round "1.{board + 1}"]\n[White "{white.name}"]\n[Black "{black.name}"]\n')
        print(*moves[:21], f"{{[%clk 0:{52 - board}:40]}}", moves[21], f"{{[%clk 0:{31 + 3 * board}:15]}} *\n")


entrants = [Player(number, name) for number, name in enumerate(NAMES, 1)]
if sys.argv[1] == "trf":
    print_trf(entrants, int(sys.argv[2]), int(sys.argv[3]))
else:
    print_pgn(entrants)

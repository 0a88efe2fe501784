"""Games and live rounds for the benchmarks."""

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CLASSICS = ROOT / "movies/classics"


def plain(path: Path) -> str:
    """Without comments, which would make chessreel wait for the reader."""
    return re.sub(r"\{[^}]*\}", "", path.read_text()) + "\n"


def long_game() -> list[str]:
    """82 plies."""
    game = plain(CLASSICS / "game-of-the-century.pgn").rpartition("]")[2]
    return re.findall(r"[KQRBN]?[a-h]?[1-8]?x?[a-h][1-8]|O-O(?:-O)?", game)


def live_game(board: int, moves: list[str], round_number: int = 1, result: str = "*") -> str:
    played = " ".join(f"{move} {{[%clk 1:20:{ply % 60:02}]}}" for ply, move in enumerate(moves))
    players = f'[White "W{board}"]\n[Black "B{board}"]'
    return f'[Event "Open"]\n[Round "{round_number}.{board + 1}"]\n{players}\n\n{played} {result}\n\n'


def live_round(moves: list[str], plies: list[int], round_number: int = 1, result: str = "*") -> str:
    """Each board has played its number of `plies` of the same game."""
    return "".join(live_game(board, moves[:count], round_number, result) for board, count in enumerate(plies))

"""The CPU time that `handandfoot score` takes to print, or refuse, the largest sheets allowed."""

import contextlib
import io
import tempfile
import time
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path

from handandfoot._cli.main import main

MOST_SECONDS = 5
_MOST_BYTES, _MOST_ROWS = 1_000_000, 20_000
_TEAMS = ",".join("ABCDEFGHIJKL")


def _by_team(columns: str, cells: Callable[[int], str]) -> Iterator[str]:
    yield f"Game,Round,Team,{columns}"
    for n in count():
        yield f"{n // 8},{n // 2 % 4 + 1},{'AB'[n % 2]},{cells(n)}"


def _one_round_games() -> Iterator[str]:
    yield "Game,Round,Team,Clean,Dirty,Total"
    for n in count():
        yield f"{n // 2},1,{'AB'[n % 2]},{n % 5},{n % 3},{5 * n}"


def _across() -> Iterator[str]:
    yield f"Game,Round,{_TEAMS}"
    for n in count():
        yield f"{n // 4},{n % 4 + 1}" + f",{5 * (n % 19)}" * 12


def _one_block() -> Iterator[str]:
    yield f"Round 1,{_TEAMS}"
    while True:
        yield "Cut" + ",50" * 12


def _names() -> Iterator[str]:
    yield "Round,A,B"
    for n in count():
        yield "".join(f",z{n:x}{team}" for team in "ghijklmnopqr")


def _cards(n: int) -> str:
    rank, other = "456789JQKA"[n % 10], "456789JQKA"[n // 10 % 10]
    return f"{rank}x7/{other}x5 2 2/10x{3 + n % 4},{n % 3},{other}x{n // 100 % 9 + 1} 3B,{5 * n}"


SHEETS: dict[str, Callable[[], Iterator[str]]] = {
    "A total in each row": lambda: _by_team("Total", lambda n: f"{5 * n}"),
    "Counts and points in each row": lambda: _by_team(
        "Clean,Dirty,Red threes,Book points,Meld points,Held points,Total",
        lambda n: f"{1 + n % 4},{n % 3},{n % 5},{5 * n},{5 * (n % 97)},{5 * (n % 89)},{n}0",
    ),
    "Cards in each row": lambda: _by_team("Melds,Red threes,Held,Total", _cards),
    "A hundred columns": lambda: _by_team(",".join(["Cut"] * 97), lambda _: ",".join("5" * 97)),
    "Games of one round": _one_round_games,
    "Twelve teams across": _across,
    "One long block": _one_block,
    "Names and no scores": _names,
}


def seconds(rows: Iterator[str]) -> float:
    lines, size = [], 0
    while len(lines) < _MOST_ROWS and (size := size + len(line := next(rows)) + 1) <= _MOST_BYTES:
        lines.append(line)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "sheet.csv")
        path.write_text("\n".join(lines[: (len(lines) - 1) // 2 * 2 + 1]), encoding="utf-8")
        with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
            start = time.process_time()
            main(["score", str(path)])
            return time.process_time() - start


if __name__ == "__main__":
    for name, rows in SHEETS.items():
        print(f"{name}: {seconds(rows()):.1f} s (at most {MOST_SECONDS})")

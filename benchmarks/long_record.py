"""Whether saving, loading, comparing and pickling grow faster than a record's length.

    python benchmarks/long_record.py

Each figure is the CPU time for an action in a 40-round record, over that in a 5-round one.
Linear growth gives 1 or less, and quadratic growth about 8.
"""

import pickle
import tempfile
import time
import timeit
from collections.abc import Callable
from pathlib import Path
from random import Random

import handandfoot as hf

SHORT, LONG = 5, 40
REPEATS = 7


def played(rounds: int) -> hf.Record:
    record, chance = hf.Record(hf.new_game(hf.CLASSIC.replace(rounds=rounds), seed=1)), Random(1)
    while actions := hf.legal_actions(record.game):
        record = record.play(chance.choice(actions))
    return record


def tasks(record: hf.Record, path: Path) -> dict[str, Callable[[], object]]:
    hf.save(path, record)
    twin = hf.load(path)  # equal, and sharing no action with the original
    return {
        "save": lambda: hf.save(path, record),
        "load": lambda: hf.load(path),
        "compare": lambda: record == twin,
        "pickle": lambda: pickle.loads(pickle.dumps(record)),
    }


def cpu_seconds(task: Callable[[], object]) -> float:
    return timeit.timeit(task, timer=time.process_time, number=1)


def main() -> None:
    short, long = played(SHORT), played(LONG)
    growth = len(long.actions) / len(short.actions)
    print(f"{len(short.actions):,} actions in {SHORT} rounds, {len(long.actions):,} in {LONG}")
    with tempfile.TemporaryDirectory() as folder:
        short_tasks = tasks(short, Path(folder, "short.json"))
        for name, task in tasks(long, Path(folder, "long.json")).items():
            # In turns, so that a busy moment slows both alike.
            runs = [(cpu_seconds(short_tasks[name]), cpu_seconds(task)) for _ in range(REPEATS)]
            brief, lengthy = map(min, zip(*runs, strict=True))
            ratio = lengthy / brief / growth
            print(f"{name:8} {ratio:.2f} times the cost an action ({lengthy * 1000:.1f} ms in all)")
        print(f"The long save holds {Path(folder, 'long.json').stat().st_size:,} bytes.")


if __name__ == "__main__":
    main()

"""Make the expert's weights from nothing: `python -m training`."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from handandfoot.bots._expert.learned import WEIGHTS
from training import weights
from training.recipes import RECIPES, scopes
from training.runs import train


def main() -> None:
    """Train every net, carrying on from any saves, and write the weights file."""
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("--seed", type=int, default=0, help="default: %(default)s")
    parser.add_argument("--jobs", type=int, default=2, help="processes (default: %(default)s)")
    parser.add_argument("--saves", type=Path, default="build/training", help="default: %(default)s")
    parser.add_argument("--output", type=Path, default=str(WEIGHTS), help="default: the library's")
    args = parser.parse_args()
    args.saves.mkdir(parents=True, exist_ok=True)
    run = partial(train, seed=args.seed, folder=args.saves)
    for start in dict.fromkeys(recipe.start for recipe in RECIPES if recipe.start):
        run(start)  # once, and not in each process that goes on from it
    with ProcessPoolExecutor(args.jobs) as pool:
        learners = [each.learner for each in pool.map(run, RECIPES)]
    names = [recipe.name for recipe in RECIPES]
    weights.write(args.output, scopes(), dict(zip(names, learners, strict=True)))
    print(f"Wrote {args.output}: {args.output.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()

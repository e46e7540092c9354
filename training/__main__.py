"""Make the expert's weights from nothing: `python -m training`."""

import argparse
import gc
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from handandfoot.bots._expert.learned import WEIGHTS
from training import weights
from training.recipes import RECIPES, scopes
from training.runs import train

_SAVES = Path(__file__).with_name("saves")

gc.set_threshold(100_000)  # play makes many objects, and few cycles


def main() -> None:
    """Train every net, carrying on from any saves, and write the weights file."""
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("--seed", type=int, default=0, help="default: %(default)s")
    parser.add_argument("--jobs", type=int, default=2, help="processes (default: %(default)s)")
    parser.add_argument("--saves", type=Path, default=_SAVES, help="default: training/saves")
    parser.add_argument("--output", type=Path, default=str(WEIGHTS), help="default: the library's")
    args = parser.parse_args()
    args.saves.mkdir(parents=True, exist_ok=True)
    with ProcessPoolExecutor(args.jobs) as pool:
        learners = {each.name: train(each, args.seed, args.saves, pool).learner for each in RECIPES}
    weights.write(args.output, scopes(), learners)
    print(f"Wrote {args.output}: {args.output.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()

"""One net's training, to its last round."""

import pickle
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from functools import partial
from pathlib import Path as File
from random import Random
from typing import NamedTuple

from training.learner import Learner, Notes, Path
from training.self_play import play_game
from training.tables import Table

_GAMES_A_BATCH = 12
_GAMES_A_TASK = 2
_ROUNDS_A_SAVE = 1000
_FEWEST_PATHS = 6000
_SHARE_REPLAYED = 0.4  # of the rounds so far, the latest
_STEPS_A_ROUND = 3
_PATHS_A_STEP = 32


class Recipe(NamedTuple):
    """How a net is trained. A pair of figures is the first and the last."""

    name: str
    tables: Callable[[Random], Table]
    rounds: int
    start: "Recipe | None" = None
    """The training whose weights this one goes on from."""
    unit: int = 1000
    """The points in an output of 1."""
    rate: tuple[float, float] = (0.0005, 0.00003)
    trace: tuple[float, float] = (0.35, 0.3)
    """λ: how far a lesson rests on later positions than the next."""
    noise: tuple[float, float] = (30, 15)
    """The most points that chance adds to a move's price."""


class Run:
    """The state of a net's training. All of it is saved but the rounds kept for replay."""

    def __init__(self, learner: Learner) -> None:
        self.learner = learner
        self.rounds = 0
        self.batches = 0


def train(recipe: Recipe, seed: int, folder: File, pool: Executor | None = None) -> Run:
    """Carry on from the save in `folder`, if there is one, and save there on the way.

    A `pool` plays each batch of games while the one before is learned from. It changes no result.
    """
    save = folder / f"{recipe.name}-{seed}.pickle"
    if resumed := save.exists():
        run: Run = pickle.loads(save.read_bytes())
    else:
        start = recipe.start and train(recipe.start, seed, folder, pool).learner
        run = Run(start or Learner(seed, recipe.unit))
        run.learner.unit = recipe.unit
    if run.rounds >= recipe.rounds:
        return run

    def now(pair: tuple[float, float]) -> float:
        return pair[0] + (pair[1] - pair[0]) * min(run.rounds / recipe.rounds, 1)

    def next_batch() -> Iterator[list[list[Notes]]]:
        run.batches += 1
        play = partial(play_game, recipe.tables, run.learner.player(), now(recipe.noise))
        seeds = [f"{recipe.name} {seed} {run.batches} {game}" for game in range(_GAMES_A_BATCH)]
        return pool.map(play, seeds, chunksize=_GAMES_A_TASK) if pool else map(play, seeds)

    random, started = Random(f"{recipe.name} {seed} {run.rounds}"), time.monotonic()
    paths, errors, made, coming = list[Path](), list[float](), 0, next_batch()
    while run.rounds < recipe.rounds:
        games, coming = coming, next_batch()
        rounds = [each for game in games for each in game]
        paths += [run.learner.path(notes) for each in rounds for notes in each]
        made += sum(map(len, rounds))
        del paths[: -max(_FEWEST_PATHS, int(made * _SHARE_REPLAYED))]
        # Weights that know something would be spoilt by going over too few rounds.
        if len(paths) >= _FEWEST_PATHS // 3 or not (resumed or recipe.start):
            for _ in range(_STEPS_A_ROUND * len(rounds)):
                sample = random.choices(paths, k=_PATHS_A_STEP)
                errors.append(run.learner.learn(sample, now(recipe.rate), now(recipe.trace)))
        run.rounds += len(rounds)
        if run.rounds % _ROUNDS_A_SAVE < len(rounds) or run.rounds >= recipe.rounds:
            _save(run, save)
            _report(run, recipe, errors, time.monotonic() - started)
            errors.clear()
    return run


def _save(run: Run, file: File) -> None:
    draft = file.with_suffix(".part")
    draft.write_bytes(pickle.dumps(run))
    draft.replace(file)


def _report(run: Run, recipe: Recipe, errors: list[float], seconds: float) -> None:
    error = (sum(errors) / max(len(errors), 1)) ** 0.5
    print(
        f"{recipe.name}: {run.rounds:,} of {recipe.rounds:,} rounds, {seconds / 60:.1f} minutes, "
        f"errors of {error:.0f} points",
        flush=True,
    )

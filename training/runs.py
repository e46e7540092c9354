"""One net's training, to its last round."""

import gc
import pickle
import time
from collections.abc import Callable
from pathlib import Path as File
from random import Random
from typing import NamedTuple

import handandfoot as hf
from training.learner import Learner, Path
from training.self_play import play_round
from training.tables import Table

_ROUNDS_A_BATCH = 40
_ROUNDS_A_SAVE = 1000
_ROUNDS_A_GAME = 4
_FEWEST_PATHS = 6000
_SHARE_REPLAYED = 0.4  # of the rounds so far, the latest
_PATHS_A_STEP = 32
_FIRST_DEAL = 1 << 64  # far above the seeds that the benchmarks deal from


class Recipe(NamedTuple):
    """How a net is trained. A pair of figures is the first and the last."""

    name: str
    tables: Callable[[Random], Table]
    rounds: int
    start: "Recipe | None" = None
    """The training whose weights this one goes on from."""
    unit: int = 1000
    """The points in an output of 1."""
    rate: tuple[float, float] = (0.0003, 0.00003)
    trace: tuple[float, float] = (0.3, 0.3)
    noise: tuple[float, float] = (20, 20)
    steps_a_round: int = 3


class Run:
    """The state of a net's training. All of it is saved but the rounds kept for replay."""

    def __init__(self, learner: Learner) -> None:
        self.learner = learner
        self.rounds = 0
        self.seconds = 0.0


def train(recipe: Recipe, seed: int, folder: File) -> Run:
    """Carry on from the save in `folder`, if there is one, and save there on the way."""
    save = folder / f"{recipe.name}-{seed}.pickle"
    if resumed := save.exists():
        run = pickle.loads(save.read_bytes())
    else:
        start = recipe.start and train(recipe.start, seed, folder).learner
        run = Run(start or Learner(seed, recipe.unit))
        run.learner.unit = recipe.unit
    random = Random(f"{recipe.name} {seed} {run.rounds}")
    paths, errors = list[Path](), list[float]()
    made = 0
    gc.set_threshold(100_000)  # play makes many objects, and few cycles
    while run.rounds < recipe.rounds:
        started, before = time.process_time(), run.rounds
        rate, trace, noise = (
            first + (last - first) * before / recipe.rounds
            for first, last in (recipe.rate, recipe.trace, recipe.noise)
        )
        while run.rounds < before + _ROUNDS_A_BATCH:
            rules, players, teams = recipe.tables(random)
            deal = _FIRST_DEAL + random.getrandbits(64)
            game = hf.new_game(rules, players=players, teams=teams, seed=deal)
            while True:
                game, played = play_round(game, run.learner, noise, random)
                paths += played
                made += len(played)
                run.rounds += 1
                if game.winners or game.round_number == _ROUNDS_A_GAME:
                    break
                game = hf.deal(game)
        del paths[: -max(_FEWEST_PATHS, int(made * _SHARE_REPLAYED))]
        # Weights that know something would be spoilt by going over too few rounds.
        if len(paths) >= _FEWEST_PATHS // 3 or not (resumed or recipe.start):
            for _ in range(recipe.steps_a_round * _ROUNDS_A_BATCH):
                sample = random.choices(paths, k=_PATHS_A_STEP)
                errors.append(run.learner.learn(sample, rate, trace))
        run.seconds += time.process_time() - started
        if run.rounds // _ROUNDS_A_SAVE > before // _ROUNDS_A_SAVE or run.rounds >= recipe.rounds:
            _save(run, save)
            _report(run, recipe, errors)
            errors.clear()
    return run


def _save(run: Run, file: File) -> None:
    draft = file.with_suffix(".part")
    draft.write_bytes(pickle.dumps(run))
    draft.replace(file)


def _report(run: Run, recipe: Recipe, errors: list[float]) -> None:
    error = (sum(errors) / max(len(errors), 1)) ** 0.5
    print(
        f"{recipe.name}: {run.rounds:,} of {recipe.rounds:,} rounds, {run.seconds / 60:.1f} CPU "
        f"minutes, errors of {error:.0f} points",
        flush=True,
    )

"""The measurements behind the manual's performance page. Time is CPU time."""

import gc
import os
import subprocess
import sys
import tempfile
import tracemalloc
from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from statistics import median, quantiles
from time import process_time

from peers import Playout

import handandfoot as hf
from handandfoot import bots
from handandfoot._search import hands, solver, splits

_SLICE_SECONDS = 0.1

# The slowest that hill-climbing over 60-card hands found, in the foot in round 4. They hold so few
# ranks that the plain opening falls short, and the exact search runs.
HARD_HANDS = [
    {"4": 10, "5": 17, "6": 19, "7": 13, "A": 1},
    {"4": 1, "5": 1, "6": 20, "7": 8, "9": 1, "J": 15, "K": 1, "A": 1, "2": 5, "JK": 7},
    {"4": 17, "5": 20, "6": 19, "8": 1, "J": 3},
]


def step_rates(playouts: Mapping[str, Playout], slices: int) -> dict[str, float]:
    """Steps a second. The playouts take turns in short slices, so noise falls on all alike."""
    chance = Random(1)
    steps, seconds = dict.fromkeys(playouts, 0), dict.fromkeys(playouts, 0.0)
    for _ in range(slices):
        for name, playout in playouts.items():
            start = process_time()
            while process_time() - start < _SLICE_SECONDS:
                steps[name] += playout(chance)
            seconds[name] += process_time() - start
    return {name: steps[name] / seconds[name] for name in playouts}


def _seconds(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return process_time() - start


def _unopened(rules: hf.RuleSet, counts: Mapping[str, int], phase: str) -> hf.Game:
    hand = [
        rank if rank == "JK" else rank + "SCHD"[index % 4]
        for rank, count in counts.items()
        for index in range(count)
    ]
    return hf.position(
        rules,
        hands=[" ".join(hand), "10C", "10D", "10H"],
        feet=[""] * 4,
        pile="8D",
        phase=phase,
        round_number=4,
    )


def with_empty_caches(work: Callable[[], object]) -> float:
    """The median time of `work` when the search remembers nothing."""
    times = []
    for _ in range(9):
        for cache in (
            solver._uses,
            solver.cheapest,
            splits.splits,
            splits._on_melds,
            splits._one_more,
            hands.shared_group,
        ):
            cache.cache_clear()
        times.append(_seconds(work))
    return median(times)


def hardest_listing(rules: hf.RuleSet) -> float:
    """Seconds for `legal_actions` on the hardest hand."""
    games = [_unopened(rules, hand, phase) for hand in HARD_HANDS for phase in ("draw", "play")]
    return max(with_empty_caches(partial(hf.legal_actions, game)) for game in games)


def all_targets(rules: hf.RuleSet) -> float:
    """Seconds for `Draft.targets` on every card of an unopened 40-card hand with 8 wilds."""
    counts = {"4": 3, "5": 2, "6": 4, "7": 1, "8": 5, "9": 2, "J": 3, "Q": 4, "K": 6, "A": 2}
    draft = hf.Draft(hf.view_for(_unopened(rules, counts | {"2": 5, "JK": 3}, "play"), 0))
    return with_empty_caches(lambda: [draft.targets(card) for card in draft.hand])


def bytes_per_state(rules: hf.RuleSet) -> float:
    """The memory that each state adds, when all of a game's states are kept."""
    chance = Random(1)
    gc.collect()
    tracemalloc.start()
    states = [hf.new_game(rules, seed=1)]
    while actions := hf.legal_actions(states[-1]):
        states.append(hf.apply(states[-1], chance.choice(actions)))
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return size / len(states)


def slow_hint(rules: hf.RuleSet, games: int) -> float:
    """Seconds at the 99th percentile of `hint`, over every move of games that follow hints."""
    times = []
    for seed in range(games):
        game = hf.new_game(rules, seed=seed)
        while not game.winners:
            view = hf.view_for(game, game.turn)
            start = process_time()
            action = bots.hint(view).action
            times.append(process_time() - start)
            game = hf.apply(game, action)
    return quantiles(times, n=100)[-1]


def one_edit(rules: hf.RuleSet) -> float:
    """Seconds for what a settings screen asks after an edit. No two of the edits are alike."""
    edits = [{"clean_book_bonus": bonus, "pile_take": 5} for bonus in range(500, 1000)]
    start = process_time()
    for changes in edits:
        hf.check_rules(changes, base=rules, players=4)
        hf.idle_options(rules.replace(**changes))
    return (process_time() - start) / len(edits)


def import_ratio(runs: int) -> float:
    """`import handandfoot` over `import attrs`, each in new processes with bytecode cached."""
    times: dict[str, list[float]] = {"handandfoot": [], "attrs": []}
    with tempfile.TemporaryDirectory() as bytecode:
        env = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": bytecode}
        for _ in range(runs):
            for name, taken in times.items():
                script = (
                    f"from time import process_time as now; start = now(); import {name}; "
                    "print(now() - start)"
                )
                taken.append(
                    float(subprocess.check_output([sys.executable, "-c", script], env=env))
                )
    return median(times["handandfoot"]) / median(times["attrs"])

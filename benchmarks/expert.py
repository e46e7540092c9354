"""How strong the expert is, and how true its estimates are: `python benchmarks/expert.py [PART]`.

The parts take about 90 minutes of CPU time in all. They need a git checkout, for release 1.1.0.
"""

import argparse
import sys
from collections.abc import Callable, Iterator, Sequence
from itertools import count, islice
from pathlib import Path
from random import Random
from statistics import fmean
from time import process_time

sys.path.append(str(Path(__file__).parents[1]))  # for the tables that training draws from

import expert_games as games
import measures
import peers

import handandfoot as hf
from handandfoot.bots import Bot, CasualBot, HeuristicBot, evaluate, review
from handandfoot.bots._statistics import mean_interval, share_interval
from training import tables
from training.tables import Table

SEED = 2_000_000  # neither training nor tuning has met the deals from here on
TUNING_SEED = 0

Tables = Callable[[Random], Table]
Lines = Iterator[str]


def _deals(draw: Tables, first: int = SEED) -> Iterator[tuple[Table, int]]:
    return ((draw(Random(seed)), seed) for seed in count(first))


def _named(name: str) -> Tables:
    return lambda _: Table(hf.named_rules()[name])


def _seated(players: int, teams: int) -> Tables:
    return lambda random: Table(tables.presets(random).rules, players, teams)


def _wins(label: str, draw: Tables, at_least: int) -> str:
    """The games of one deal are not independent, so a deal is one sample."""
    deals, shares, fair, played = _deals(draw), list[float](), list[float](), 0
    while played < at_least:
        table, seed = next(deals)
        shares.append(fmean(games.wins(table, seed)))
        fair.append(1 / table.teams)
        played += table.teams
    low, high = share_interval(shares)
    return (
        f"{label}: {fmean(shares):.1%} ({low:.1%} to {high:.1%}) of {played:,} games, "
        f"where {fmean(fair):.1%} is fair"
    )


def presets() -> Lines:
    """Wins at four seats, against release 1.1.0's `HeuristicBot`. At least 60%."""
    return (_wins(name, _named(name), 1000) for name in tables.PRESETS)


def knee() -> Lines:
    """The same under `HAND_KNEE_AND_FOOT`. At least a fair share."""
    yield _wins("hand-knee-and-foot", tables.hand_knee_and_foot, 400)


def examples() -> Lines:
    """The same under each example rule file in the learned range."""
    return (_wins(name, _named(name), 120) for name in tables.EXAMPLES)


def seats() -> Lines:
    """The same under the two presets at the other tables."""
    for players, teams in tables.SEATINGS[1:]:
        yield _wins(f"{players} seats in {teams} teams", _seated(players, teams), 120)


def strangers() -> Lines:
    """The same under house rules that training never met, at any of its tables."""
    yield _wins("unmet rules", tables.strangers, 300)


def _costs(label: str, costs: Sequence[tuple[int, float]]) -> str:
    said, real = fmean(said for said, _ in costs), [real for _, real in costs]
    low, high = (end / said for end in mean_interval(real))
    return (
        f"{label}: {len(costs):,} said to cost {said:.0f} cost {fmean(real):.0f}, "
        f"a ratio of {fmean(real) / said:.2f} ({low:.2f} to {high:.2f})"
    )


def _mistakes(label: str, bot: Bot, draw: Tables, at_least: int, first: int = SEED) -> Lines:
    deals, costs, named = _deals(draw, first), list[tuple[int, float]](), list[int]()
    while len(costs) < at_least:
        record = games.record_of(bot, *next(deals))
        found = review(record).mistakes
        costs += [(each.cost, games.real_cost(record, each)) for each in found]
        seats = range(len(record.game.players))
        named += [sum(each.seat == seat for each in found) for seat in seats]
    yield _costs(label, costs)
    yield f"  {fmean(named):.1f} a seat in a game; none for {named.count(0)} of {len(named)}"


def mistakes() -> Lines:
    """What named mistakes cost, over what the review says: at least 0.7. At least 1 a seat."""
    yield from _mistakes("CasualBot, presets", CasualBot(), tables.presets, 2000)
    yield from _mistakes("HeuristicBot, presets", HeuristicBot(), tables.presets, 700)
    unseen = SEED + 1000  # the deals before these helped to set `percent_true`
    yield from _mistakes("CasualBot, unmet rules", CasualBot(), tables.strangers, 1000, unseen)
    yield from _mistakes("CasualBot, knee", CasualBot(), tables.hand_knee_and_foot, 300)


def thresholds() -> Lines:
    """For tuning: what `CasualBot`'s losses would really cost, if each threshold named them."""
    for draw, edges in (
        (tables.presets, (150, 200, 300, 400)),
        (tables.strangers, (200, 250, 300, 400)),
        (tables.hand_knee_and_foot, (900, 1200, 1500)),
    ):
        deals, costs = _deals(draw, TUNING_SEED), list[tuple[int, float]]()
        while len(costs) < 2000:
            record = games.record_of(CasualBot(), *next(deals))
            losses = games.losses(record, edges[0])
            costs += [(loss.cost, games.real_cost(record, loss)) for loss in losses]
        for least in edges:
            named = [each for each in costs if each[0] >= least]
            yield _costs(f"{draw.__name__}, from {least}", named)


def chances() -> Lines:
    """Chances of winning between experts, against how often they come true. Within 0.05."""
    for label, draw, size in (
        ("presets", tables.presets, 400),
        ("unmet rules", tables.strangers, 150),
        ("hand-knee-and-foot", tables.hand_knee_and_foot, 100),
    ):
        made = [each for deal in islice(_deals(draw), size) for each in games.forecasts(*deal)]
        for band in range(5):
            said, came = zip(*(e for e in made if min(int(e[0] * 5), 4) == band), strict=True)
            yield (
                f"{label}, {band / 5:.0%} to {(band + 1) / 5:.0%}: {len(said) / len(made):.0%} of "
                f"positions in {size} games, said {fmean(said):.3f}, came true {fmean(came):.3f}"
            )


def speed() -> Lines:
    """A move in at most 100 steps of a random playout, and a review in at most 100,000."""
    for name in tables.PRESETS:
        rules = hf.named_rules()[name]
        evaluate(hf.view_for(hf.new_game(rules, seed=0), 0))  # loads the weights
        records = [games.record_of(games.EXPERT, Table(rules), SEED + n) for n in range(10)]
        states = [step.game for record in records for step in record.steps()]
        views = [hf.view_for(game, game.turn) for game in states if not game.winners]
        rate = measures.step_rates({name: peers.hand_and_foot(rules)}, slices=10)[name]
        for label, work, cases in (("move", games.EXPERT, views), ("review", review, records)):
            start = process_time()
            for case in cases:
                work(case)
            each = (process_time() - start) / len(cases)
            yield f"{name}, a {label}: {1000 * each:.2f} ms, or {each * rate:,.0f} steps"


MEASURES = (presets, knee, examples, seats, strangers, mistakes, chances, speed)
PARTS = {part.__name__: part for part in (*MEASURES, thresholds)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=PARTS, help="default: all but thresholds")
    chosen = parser.parse_args().part
    for part in [PARTS[chosen]] if chosen else MEASURES:
        print(part.__doc__)
        for line in part():
            print(f"  {line}", flush=True)

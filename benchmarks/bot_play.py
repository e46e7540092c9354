"""How well the bots play, and how quickly they hint: `python benchmarks/bot_play.py`."""

from collections.abc import Callable
from functools import partial
from statistics import fmean
from types import ModuleType

import last_release
import measures
import peers

import handandfoot as hf
from handandfoot.bots import CasualBot, GreedyBot, HeuristicBot, arena, play_out

PRESETS = {
    "KITCHEN_TABLE": hf.KITCHEN_TABLE,
    "CLASSIC": hf.CLASSIC,
    "HAND_KNEE_AND_FOOT": hf.HAND_KNEE_AND_FOOT,
}
SEED = 1_000_000  # no bot was tuned on the deals from here on


def rounds_gone_out(rules: hf.RuleSet) -> float:
    """The percentage of rounds that end with someone going out, in 100 four-player games."""
    deals = (hf.new_game(rules, seed=seed) for seed in range(SEED, SEED + 100))
    games = (play_out(deal, [HeuristicBot()] * 4) for deal in deals)
    return 100 * fmean(result.went_out is not None for game in games for result in game.results)


def _share_of_win(old: ModuleType, preset: str, seed: int, side: int) -> float:
    """Today's bot plays one side. Each release keeps its own copy of the game, for its own bot."""
    games = {each: each.new_game(getattr(each, preset), seed=seed) for each in (hf, old)}
    while not (game := games[hf]).winners:
        mover = hf if game.turn in game.teams[side].seats else old
        move = str(mover.bots.HeuristicBot()(mover.view_for(games[mover], game.turn)))
        games = {each: each.apply(games[each], each.parse_action(move)) for each in games}
    return (side in game.winners) / len(game.winners)


def against_last_release(preset: str) -> float:
    """The percentage of 400 games that `HeuristicBot` wins against release 1.1.0's."""
    old, seeds = last_release.load(), range(SEED, SEED + 200)
    return 100 * fmean(_share_of_win(old, preset, seed, side) for seed in seeds for side in (0, 1))


def casual_against_greedy(rules: hf.RuleSet) -> float:
    return 100 * arena(CasualBot(), GreedyBot(), games=500, rules=rules, seed=SEED).win_rate


def slow_hint_in_steps(rules: hf.RuleSet) -> float:
    """`hint` at the 99th percentile, over a step of a random playout, both in CPU time."""
    rate = measures.step_rates({"random": peers.hand_and_foot(rules)}, slices=10)["random"]
    return measures.slow_hint(rules, games=5) * rate


# Each measure, and the least and the most that it should be.
TARGETS: dict[str, tuple[Callable[[], float], float, float]] = {
    "Rounds gone out under HAND_KNEE_AND_FOOT, in %": (
        partial(rounds_gone_out, hf.HAND_KNEE_AND_FOOT),
        50,
        100,
    ),
    "hint's 99th percentile under HAND_KNEE_AND_FOOT, in steps": (
        partial(slow_hint_in_steps, hf.HAND_KNEE_AND_FOOT),
        0,
        1000,
    ),
    **{
        f"Wins against 1.1.0 under {name}, in %": (partial(against_last_release, name), 50, 100)
        for name in last_release.PRESETS
    },
    **{
        f"CasualBot's wins under {name}, in %": (partial(casual_against_greedy, rules), 15, 35)
        for name, rules in PRESETS.items()
    },
}

if __name__ == "__main__":
    for name, (measure, least, most) in TARGETS.items():
        print(f"{name}: {measure():.1f} (from {least:g} to {most:g})", flush=True)

"""What each of HeuristicBot's ideas is worth: `python benchmarks/bot_ideas.py`.

The bot plays the same deals against GreedyBot with an idea and without it. Each cell is
the gain from the idea, with its 95% interval: in points a game, then in win rate.
"""

import argparse
from collections.abc import Sequence
from functools import partial
from statistics import fmean

import attrs

import handandfoot as hf
from handandfoot._rules.presets import PRESETS
from handandfoot.bots import ArenaResult, Bot, GreedyBot, HeuristicBot, arena
from handandfoot.bots._statistics import mean_interval
from handandfoot.bots._style import HEURISTIC, Style
from handandfoot.bots._turn import choose

IDEAS = attrs.fields_dict(Style)


def without(idea: str) -> Bot:
    return partial(choose, style=attrs.evolve(HEURISTIC, **{idea: False}))


def play(bot: Bot, rules: hf.RuleSet, seeds: range) -> list[ArenaResult]:
    return [arena(bot, GreedyBot(), games=2, rules=rules, seed=seed) for seed in seeds]


def spread(gains: Sequence[float], digits: int) -> str:
    mean = fmean(gains)
    return f"{mean:+,.{digits}f} ± {mean_interval(gains)[1] - mean:,.{digits}f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=250, help="each is played twice")
    parser.add_argument("--seed", type=int, default=10_000, help="the first deal's seed")
    parser.add_argument("--rules", choices=PRESETS, help="only this preset")
    parser.add_argument("--ideas", nargs="+", choices=IDEAS, default=IDEAS)
    args = parser.parse_args()
    seeds = range(args.seed, args.seed + args.deals)
    for preset in [args.rules] if args.rules else PRESETS:
        rules = PRESETS[preset]
        usual = play(HeuristicBot(), rules, seeds)
        for idea in args.ideas:
            pairs = list(zip(play(without(idea), rules, seeds), usual, strict=True))
            points = spread([ours.margin - its.margin for its, ours in pairs], 0)
            wins = spread([100 * (ours.win_rate - its.win_rate) for its, ours in pairs], 1)
            print(f"{preset:14} {idea:20} {points:>14} points {wins:>12} %", flush=True)


if __name__ == "__main__":
    main()

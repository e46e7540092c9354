"""What each of HeuristicBot's ideas is worth: `python benchmarks/bot_ideas.py`.

The bot plays the same deals against GreedyBot with an idea and without it. Each cell is
the gain from the idea, with its 95% interval: in points a game, then in win rate.
"""

import argparse
from collections.abc import Iterator, Sequence
from functools import partial
from statistics import fmean

import attrs

import handandfoot as hf
from handandfoot._rules.presets import PRESETS
from handandfoot.bots import ArenaResult, Bot, GreedyBot, HeuristicBot, arena
from handandfoot.bots._statistics import mean_interval
from handandfoot.bots._style import HEURISTIC, Style
from handandfoot.bots._turn import choose

BIG_PILE = 4


def lone_naturals(view: hf.View) -> list[hf.Card]:
    """The cards that are cheap to part with, the cheapest first."""
    ranks = [card.rank for card in view.hand]
    melded = {meld.rank for meld in view.teams[view.turn % len(view.teams)].melds}
    return [
        card
        for card in view.hand
        if card.is_natural and ranks.count(card.rank) == 1 and card.rank not in melded
    ]


def saving_threes(view: hf.View) -> hf.Action:
    """Not used: keep a black three until there is a big pile to block."""
    action = HeuristicBot()(view)
    if isinstance(action, hf.Discard) and action.card.rank is hf.Rank.THREE:
        threes = [card for card in view.hand if card.rank is hf.Rank.THREE]
        if len(view.pile) < BIG_PILE and len(threes) == 1 and (others := lone_naturals(view)):
            return hf.Discard(others[0])
    return action


def not_feeding(view: hf.View) -> hf.Action:
    """Not used: on a big pile, avoid the ranks that the next player's team has melded."""
    action = HeuristicBot()(view)
    theirs = {meld.rank for meld in view.teams[(view.turn + 1) % len(view.teams)].melds}
    if isinstance(action, hf.Discard) and len(view.pile) >= BIG_PILE and action.card.rank in theirs:
        safe = [card for card in lone_naturals(view) if card.rank not in theirs]
        return hf.Discard(safe[0]) if safe else action
    return action


def rivals() -> Iterator[tuple[str, Bot, int]]:
    """Each idea, the bot that differs in it, and 1 if that bot has the idea or else -1."""
    for idea in attrs.fields_dict(Style):
        yield idea, partial(choose, style=attrs.evolve(HEURISTIC, **{idea: False})), -1
    yield "saving_threes", saving_threes, 1
    yield "not_feeding", not_feeding, 1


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
    parser.add_argument("--ideas", nargs="+", choices=[idea for idea, _, _ in rivals()])
    args = parser.parse_args()
    seeds = range(args.seed, args.seed + args.deals)
    for preset in [args.rules] if args.rules else PRESETS:
        rules = PRESETS[preset]
        usual = play(HeuristicBot(), rules, seeds)
        for idea, bot, sign in rivals():
            if args.ideas and idea not in args.ideas:
                continue
            pairs = list(zip(play(bot, rules, seeds), usual, strict=True))
            points = spread([sign * (its.margin - ours.margin) for its, ours in pairs], 0)
            wins = spread([100 * sign * (its.win_rate - ours.win_rate) for its, ours in pairs], 1)
            print(f"{preset:14} {idea:20} {points:>14} points {wins:>12} %", flush=True)


if __name__ == "__main__":
    main()

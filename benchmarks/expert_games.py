"""The games behind `expert.py`'s figures."""

from collections.abc import Iterator
from functools import cache
from random import Random
from statistics import fmean

import last_release

import handandfoot as hf
from handandfoot.bots import Bot, ExpertBot, Mistake, evaluate, play_out
from handandfoot.bots._expert.judge import Choice, Judge
from training.tables import Table

EXPERT = ExpertBot()
_POSITIONS_IN_ONE_KEPT = 12

_old = cache(last_release.load)


def wins(table: Table, seed: int) -> Iterator[float]:
    """The expert's share of the win, as each team in turn.

    The other seats are release 1.1.0's `HeuristicBot`, on that release's copy of the game.
    """
    old, (rules, players, teams) = _old(), table
    as_then = old.RuleSet(**rules.changes_from(hf.RuleSet()))
    for team in range(teams):
        game = hf.new_game(rules, players=players, teams=teams, seed=seed)
        copy = old.new_game(as_then, players=players, teams=teams, seed=seed)
        while not game.winners:
            if game.turn in game.teams[team].seats:
                move = str(EXPERT(hf.view_for(game, game.turn)))
            else:
                move = str(old.bots.HeuristicBot()(old.view_for(copy, copy.turn)))
            game = hf.apply(game, hf.parse_action(move))
            copy = old.apply(copy, old.parse_action(move))
        assert game.totals == copy.totals
        yield (team in game.winners) / len(game.winners)


def forecasts(table: Table, seed: int) -> Iterator[tuple[float, float]]:
    """In a game between experts: some seat's chance of winning, and its share of the win."""
    random, made = Random(seed), []
    game = hf.new_game(table.rules, players=table.players, teams=table.teams, seed=seed)
    while not game.winners:
        if not random.randrange(_POSITIONS_IN_ONE_KEPT):
            view = hf.view_for(game, random.randrange(table.players))
            made.append((evaluate(view).win_chance, view.team))
        game = hf.apply(game, EXPERT(hf.view_for(game, game.turn)))
    for chance, team in made:
        yield chance, (team in game.winners) / len(game.winners)


def record_of(bot: Bot, table: Table, seed: int) -> hf.Record:
    game = hf.new_game(table.rules, players=table.players, teams=table.teams, seed=seed)
    return play_out(hf.Record(game), [bot] * table.players)


def losses(record: hf.Record, least: int) -> Iterator[Mistake]:
    """The mistakes that a review would name, if its threshold were `least`."""
    game = record.at(0)
    for index, action in enumerate(record.actions):
        judge = Judge(hf.view_for(game, game.turn))
        judge.least_mistake = least
        if isinstance(action, Choice) and (cost := judge.loss(action)) >= least:
            better = judge.options[0].action
            yield Mistake(index=index, seat=game.turn, played=action, better=better, cost=cost)
        game = hf.apply(game, action)


def real_cost(record: hf.Record, mistake: Mistake) -> float:
    """Experts play the round out after each of the two moves, on the same cards."""
    game = record.at(mistake.index)
    return _margin_after(game, mistake.better) - _margin_after(game, mistake.played)


def _margin_after(game: hf.Game, action: hf.Action) -> float:
    ended = play_out(hf.apply(game, action), [EXPERT] * len(game.players), until="round-over")
    scores = [score.total for score in ended.results[-1].scores]
    return scores.pop(game.turn % len(scores)) - fmean(scores)

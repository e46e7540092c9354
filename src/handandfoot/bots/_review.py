"""Going over a game: the chances as it went, and the moves that cost the most."""

from collections import Counter
from collections.abc import Iterator, Mapping

from attrs import frozen

import handandfoot as hf
from handandfoot._base.arguments import require_int, require_type
from handandfoot._base.frozen_mapping import FrozenMapping
from handandfoot.bots._expert.judge import Choice, Judge


@frozen(kw_only=True)
class Mistake:
    """A move that was clearly worse than another, by what its player could see.

    >>> from handandfoot.bots import review
    >>> melds = ["KS KS KH KH KD KD", ""]
    >>> game = hf.position(hf.CLASSIC, hands=["KC 5C 9C"] * 4, melds=melds, phase="play", stock="")
    >>> [mistake] = review(hf.Record(game).play(hf.parse_action("discard KC"))).mistakes
    >>> mistake.index, mistake.seat, str(mistake.played), str(mistake.better), mistake.cost
    (0, 0, 'discard KC', 'meld KC', 450)
    """

    index: int
    """Its index in ``record.actions``. ``record.at(index)`` is the game that its player faced."""
    seat: int
    """Who played it."""
    played: hf.Action
    """What was played."""
    better: hf.Action
    """What :class:`ExpertBot` would have played."""
    cost: int
    """The points that it is expected to take off the team's margin in that round."""


@frozen(kw_only=True)
class Review:
    """What :func:`review` makes of a game. :func:`handandfoot.svg.chances` draws it.

    >>> from handandfoot.bots import review
    >>> report = review(hf.Record(hf.new_game(seed=7)).play(hf.Draw()))
    >>> len(report.chances), report.points_lost, report.mistakes
    (2, {0: 0.0}, ())
    """

    teams: tuple[tuple[int, ...], ...]
    """The seats of each team."""
    start: int
    """How many of the record's actions come before the part reviewed."""
    chances: tuple[tuple[float, ...], ...]
    """Each team's chance of winning the game, before each action and after the last.
    ``chances[n]`` is for ``record.at(start + n)``."""
    rounds: Mapping[int, int]
    """For each round's number, the index in :attr:`chances` where that round begins."""
    points_lost: Mapping[int, float]
    """For each seat that was reviewed and moved, the points that it gave up in an average turn.
    Small losses count too, so this says most over a whole game."""
    mistakes: tuple[Mistake, ...]
    """The costliest first. Empty unless the rules are :attr:`learned`."""
    learned: bool
    """As :attr:`Evaluation.learned`."""


def review(record: hf.Record, seat: int | None = None, round_number: int | None = None) -> Review:
    """Go over a game, finished or not, judging each move by what its player could see.

    Luck is never a mistake, and nor is giving up points for a better chance of winning.

    :param seat: Review only this seat's moves, and take every estimate from its view. Without a
        seat, each estimate comes from the view of the seat to move, so while a round is being
        played the review gives away what players hold.
    :param round_number: Review only this round.
    :raises HandAndFootError: for a seat or a round that the record does not have, and as
        :meth:`Record.steps <handandfoot.Record.steps>` does.

    >>> from handandfoot.bots import review
    >>> record = hf.Record(hf.new_game(seed=7)).play(hf.Draw())
    >>> round(sum(review(record, seat=1).chances[-1]), 6)
    1.0
    """
    first, last = require_type("record", record, hf.Record).at(0), record.game
    if seat is not None:
        require_int("seat", seat, 0, len(last.players) - 1)
    if round_number is not None:
        require_int("round_number", round_number, first.round_number, last.round_number)
    chances, rounds, mistakes = list[tuple[float, ...]](), dict[int, int](), list[Mistake]()
    lost, turns = Counter[int](), Counter[int]()
    for index, (game, action) in enumerate(_positions(record)):
        if round_number not in (None, game.round_number):
            continue
        judge, end = Judge(hf.view_for(game, game.turn if seat is None else seat)), index
        rounds.setdefault(game.round_number, len(chances))
        chances.append(judge.chances(judge.price))
        if not isinstance(action, Choice) or judge.view.seat != game.turn:
            continue
        # A record may start in the middle of a turn.
        turns[game.turn] += game.phase is hf.Phase.DRAW or not turns[game.turn]
        lost[game.turn] += (cost := judge.loss(action))
        if judge.is_mistake(cost):
            better = judge.options[0].action
            mistakes.append(
                Mistake(index=index, seat=game.turn, played=action, better=better, cost=cost)
            )
    return Review(
        teams=tuple(team.seats for team in last.teams),
        start=end + 1 - len(chances),
        chances=tuple(chances),
        rounds=FrozenMapping(rounds),
        points_lost=FrozenMapping((each, lost[each] / turns[each]) for each in sorted(turns)),
        mistakes=tuple(sorted(mistakes, key=lambda mistake: -mistake.cost)),
        learned=judge.least_mistake is not None,
    )


def _positions(record: hf.Record) -> Iterator[tuple[hf.Game, hf.Action | None]]:
    """Each game that the record went through, and what was played in it."""
    game = record.at(0)
    for step in record.steps():
        yield game, step.action
        game = step.game
    yield game, None

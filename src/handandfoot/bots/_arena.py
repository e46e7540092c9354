"""Comparing two bots over many games."""

from collections.abc import Callable, Generator, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from contextlib import closing
from functools import partial
from itertools import islice
from math import isinf
from statistics import fmean
from typing import NamedTuple
from uuid import uuid4

from attrs import frozen

import handandfoot as hf
from handandfoot._base.arguments import require_int, require_type, wrong_type
from handandfoot._base.phrases import counted
from handandfoot.bots._players import Bot
from handandfoot.bots._playing import MAX_MOVES, play_out, require_bot
from handandfoot.bots._statistics import mean_interval, share_interval

MOST_GAMES = 10_000_000
_MOST_IN_FLIGHT = 1024  # enough for a large cluster, without a future for every deal at once


@frozen(kw_only=True)
class ArenaResult:
    """How the first bot of an :func:`arena` did against the second. It prints as a report.

    >>> from handandfoot.bots import GreedyBot, arena
    >>> print(arena(GreedyBot(), GreedyBot(), games=4))
    4 games: 2 won, 0 tied, 2 lost
    Win rate  50.0% (95% interval 3.1% to 96.9%)
    Margin    +0 points a game (95% interval +0 to +0)
    """

    games: int
    """The games played."""
    wins: int
    """The games that its team won alone."""
    ties: int
    """The games in which its team shared the win."""
    losses: int
    """The games that its team did not win."""
    win_rate: float
    """Its share of the wins, from 0 to 1. A win shared by two teams counts a half, by
    three a third. Equal bots score one over the number of teams."""
    win_rate_interval: tuple[float, float]
    """The 95% interval of :attr:`win_rate`."""
    margin: float
    """Its team's final total less the other teams' average, averaged over the games."""
    margin_interval: tuple[float, float]
    """The 95% interval of :attr:`margin`. Infinite after a single deal."""

    def __str__(self) -> str:
        rates = "{:.1%} to {:.1%}".format(*self.win_rate_interval)
        margins = "{:+z,.0f} to {:+z,.0f}".format(*self.margin_interval)
        if isinf(self.margin_interval[0]):
            margins = "needs more than one deal"
        return (
            f"{counted(self.games, 'game')}: "
            f"{self.wins:,} won, {self.ties:,} tied, {self.losses:,} lost\n"
            f"Win rate  {self.win_rate:.1%} (95% interval {rates})\n"
            f"Margin    {self.margin:+z,.0f} points a game (95% interval {margins})"
        )


class _Outcome(NamedTuple):
    share_of_win: float
    margin: float


_Deal = tuple[_Outcome, ...]


def arena(
    bot: Bot,
    opponent: Bot,
    *,
    games: int = 1000,
    rules: hf.RuleSet = hf.KITCHEN_TABLE,
    players: int = 4,
    teams: int | None = None,
    seed: int = 0,
    max_moves: int = MAX_MOVES,
    executor: Executor | None = None,
    on_progress: Callable[[int, int], object] | None = None,
) -> ArenaResult:
    """Play `bot` against `opponent`, and report how `bot` did.

    Each deal is played once for each team, with `bot` in that team's seats and `opponent`
    in all the others, which cancels much of the luck. The games of one deal are not
    independent, so the intervals take a deal as one sample.

    :param games: Up to 10,000,000. It is rounded up to a whole number of deals.
    :param seed: The deals are those of the seeds ``seed``, ``seed + 1`` and so on.
    :param max_moves: The limit on each game, as in :func:`play_out`.
    :param executor: Where to play the deals; by default, here. Bots that are pure functions
        give the same result on any executor. To reach another process they must pickle.
    :param on_progress: Called in this thread after each deal, with the games played so
        far and the games in all.
    :raises HandAndFootError: for a bad table or figure, and as :func:`play_out` does,
        naming the deal's seed. Deals not yet started are then cancelled.

    >>> from handandfoot.bots import GreedyBot, RandomBot, arena
    >>> result = arena(GreedyBot(), RandomBot(1), games=4)
    >>> result.wins, result.win_rate_interval[0] < 0.5
    (4, True)
    """
    require_bot("bot", bot)
    require_bot("opponent", opponent)
    require_int("games", games, 1, MOST_GAMES)
    require_int("max_moves", max_moves, 0)
    require_int("seed", seed)
    if executor is not None:
        require_type("executor", executor, Executor)
    if on_progress is not None and not callable(on_progress):
        raise wrong_type("on_progress", "a callable", on_progress)
    sides = len(hf.new_game(rules, players=players, teams=teams, seed=seed).teams)
    seeds = range(seed, seed - (-games // sides))
    play = partial(_play_deal, bot, opponent, rules, players, sides, max_moves)

    deals: list[_Deal] = []
    with closing(_as_played(play, seeds, executor)) as played:
        for deal in played:
            deals.append(deal)
            if on_progress is not None:
                on_progress(len(deals) * sides, len(seeds) * sides)
    return _summary(sorted(deals))  # sorted, so that the order of arrival cannot matter


def _play_deal(
    bot: Bot, opponent: Bot, rules: hf.RuleSet, players: int, teams: int, max_moves: int, seed: int
) -> _Deal:
    start = hf.new_game(rules, players=players, teams=teams, seed=seed)
    outcomes = []
    for side, team in enumerate(start.teams):
        bots = [bot if seat in team.seats else opponent for seat in range(players)]
        where = f"with seed {seed} and the first bot as team {side}"
        try:
            game = play_out(start, bots, max_moves=max_moves)
        except hf.HandAndFootError as error:
            raise hf.HandAndFootError(f"{where}, {error}") from error
        except Exception as error:  # a bot's own bug
            error.add_note(f"This happened {where}.")
            raise
        others = list(game.totals)
        own = others.pop(side)
        outcomes.append(_Outcome((side in game.winners) / len(game.winners), own - fmean(others)))
    return tuple(outcomes)


def _as_played(
    play: Callable[[int], _Deal], seeds: range, executor: Executor | None
) -> Generator[_Deal, None, None]:
    if executor is None:
        yield from map(play, seeds)
        return
    waiting = iter(seeds)
    running: set[Future[_Deal]] = set()
    try:
        while True:
            for seed in islice(waiting, _MOST_IN_FLIGHT - len(running)):
                running.add(executor.submit(_afresh, play, seed, uuid4().hex))
            if not running:
                return
            done, running = wait(running, return_when=FIRST_COMPLETED)
            for future in done:
                yield future.result()
    finally:
        for future in running:
            future.cancel()


def _afresh(play: Callable[[int], _Deal], seed: int, _unique: str) -> _Deal:
    """Dask answers a call that it has seen before from memory, though a bot may have changed."""
    return play(seed)


def _summary(deals: Sequence[_Deal]) -> ArenaResult:
    shares = [outcome.share_of_win for deal in deals for outcome in deal]
    deal_shares = [fmean(outcome.share_of_win for outcome in deal) for deal in deals]
    deal_margins = [fmean(outcome.margin for outcome in deal) for deal in deals]
    wins, losses = shares.count(1), shares.count(0)
    return ArenaResult(
        games=len(shares),
        wins=wins,
        ties=len(shares) - wins - losses,
        losses=losses,
        win_rate=fmean(shares),
        win_rate_interval=share_interval(deal_shares),
        margin=fmean(deal_margins),
        margin_interval=mean_interval(deal_margins),
    )

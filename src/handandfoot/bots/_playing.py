"""Letting bots play a game, or a round, to its end."""

from collections.abc import Sequence
from typing import Literal, overload

import handandfoot as hf
from handandfoot._base.arguments import require_int, require_type, wrong_type
from handandfoot._base.phrases import counted, quote
from handandfoot.bots._players import Bot

MAX_MOVES = 1_000_000


@overload
def play_out(
    game: hf.Game,
    bots: Sequence[Bot],
    *,
    until: Literal["game-over", "round-over"] = "game-over",
    max_moves: int = 1_000_000,
) -> hf.Game: ...
@overload
def play_out(
    game: hf.Record,
    bots: Sequence[Bot],
    *,
    until: Literal["game-over", "round-over"] = "game-over",
    max_moves: int = 1_000_000,
) -> hf.Record: ...
def play_out(
    game: hf.Game | hf.Record,
    bots: Sequence[Bot],
    *,
    until: Literal["game-over", "round-over"] = "game-over",
    max_moves: int = MAX_MOVES,
) -> hf.Game | hf.Record:
    """The finished game, with ``bots[seat]`` playing each seat from here on.

    Given a :class:`~handandfoot.Record` it returns a record, with the moves to save or review.

    With ``until="round-over"`` it stops once the round is scored, and a game whose round
    is already over comes back as it is.

    A game with no round limit may never end, so at most `max_moves` actions are
    played. A round takes a few hundred.

    :raises HandAndFootError: if there is not one bot for each seat, if a bot plays an
        illegal action (the message names the seat), or if the moves run out.
    :raises TypeError: if a bot is not callable, or returns something that is not an action.

    >>> from handandfoot.bots import GreedyBot, RandomBot, play_out
    >>> play_out(hf.new_game(players=2, seed=7), [GreedyBot(), RandomBot(1)]).winners
    (0,)
    >>> len(play_out(hf.new_game(seed=7), [GreedyBot()] * 4, until="round-over").results)
    1
    """
    if not isinstance(game, hf.Game | hf.Record):
        raise wrong_type("game", "a Game or a Record", game)
    now = _latest(game)
    _require_bots(bots, len(now.players))
    last_move = now.move_count + require_int("max_moves", max_moves, 0)
    if require_type("until", until, str) not in (hf.Phase.GAME_OVER, hf.Phase.ROUND_OVER):
        raise hf.HandAndFootError(f"until must be 'game-over' or 'round-over', not {quote(until)}")
    while not (now := _latest(game)).winners and now.phase != until:
        if now.move_count >= last_move:
            what = until.removesuffix("-over")
            raise hf.HandAndFootError(
                f"the {what} is not over after {counted(max_moves, 'move')}: "
                f"it is in round {now.round_number}, with totals {now.totals}"
            )
        seat = now.turn
        action = bots[seat](hf.view_for(now, seat))
        if not isinstance(action, hf.Action):
            raise wrong_type(f"what the bot in seat {seat} returns", "an Action", action)
        try:
            game = game.play(action) if isinstance(game, hf.Record) else hf.apply(game, action)
        except hf.IllegalAction as error:
            raise hf.HandAndFootError(
                f"the bot in seat {seat} played '{action}', which is illegal: {error}"
            ) from error
    return game


def _latest(game: hf.Game | hf.Record) -> hf.Game:
    return game.game if isinstance(game, hf.Record) else game


def require_bot(name: str, bot: Bot) -> None:
    if isinstance(bot, type):
        raise TypeError(f"{name} must be a bot, not a class: write {bot.__name__}()")
    if not callable(bot):
        raise wrong_type(name, "a callable from a View to an action", bot)


def _require_bots(bots: Sequence[Bot], seats: int) -> None:
    if not isinstance(bots, Sequence):
        raise wrong_type("bots", "a sequence with a bot for each seat", bots)
    for seat, bot in enumerate(bots):
        require_bot(f"bots[{seat}]", bot)
    if len(bots) != seats:
        raise hf.HandAndFootError(f"bots needs a bot for each seat: {seats}, not {len(bots)}")

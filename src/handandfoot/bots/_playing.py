"""Letting bots play a game, or a round, to its end."""

from collections.abc import Sequence
from typing import Literal

import handandfoot as hf
from handandfoot._base.arguments import require_int, require_type, wrong_type
from handandfoot._base.phrases import counted, quote
from handandfoot.bots._players import Bot

MAX_MOVES = 1_000_000


def play_out(
    game: hf.Game,
    bots: Sequence[Bot],
    *,
    until: Literal["game-over", "round-over"] = "game-over",
    max_moves: int = MAX_MOVES,
) -> hf.Game:
    """The finished game, with ``bots[seat]`` playing each seat from here on.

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
    _require_bots(bots, len(require_type("game", game, hf.Game).players))
    last_move = game.move_count + require_int("max_moves", max_moves, 0)
    if require_type("until", until, str) not in (hf.Phase.GAME_OVER, hf.Phase.ROUND_OVER):
        raise hf.HandAndFootError(f"until must be 'game-over' or 'round-over', not {quote(until)}")
    while not game.winners and game.phase != until:
        if game.move_count >= last_move:
            what = until.removesuffix("-over")
            raise hf.HandAndFootError(
                f"the {what} is not over after {counted(max_moves, 'move')}: "
                f"it is in round {game.round_number}, with totals {game.totals}"
            )
        seat = game.turn
        action = bots[seat](hf.view_for(game, seat))
        if not isinstance(action, hf.Action):
            raise wrong_type(f"what the bot in seat {seat} returns", "an Action", action)
        try:
            game = hf.apply(game, action)
        except hf.IllegalAction as error:
            raise hf.HandAndFootError(
                f"the bot in seat {seat} played '{action}', which is illegal: {error}"
            ) from error
    return game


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

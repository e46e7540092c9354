"""Computer players, hints, and an arena to compare bots in.

A bot is any callable from a :class:`~handandfoot.View` to an action, so it cannot cheat.

>>> from handandfoot.bots import HeuristicBot, play_out
>>> play_out(hf.new_game(hf.CLASSIC, seed=7), [HeuristicBot()] * 4).phase
<Phase.GAME_OVER: 'game-over'>
"""

from handandfoot import sample_game
from handandfoot._state.hints import Hint
from handandfoot.bots._arena import ArenaResult, arena
from handandfoot.bots._hints import hint
from handandfoot.bots._players import Bot, CasualBot, GreedyBot, HeuristicBot, PassiveBot, RandomBot
from handandfoot.bots._playing import play_out

__all__ = [
    "ArenaResult",
    "Bot",
    "CasualBot",
    "GreedyBot",
    "HeuristicBot",
    "Hint",
    "PassiveBot",
    "RandomBot",
    "arena",
    "hint",
    "play_out",
    "sample_game",
]

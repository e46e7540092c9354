"""Computer players, hints, reviews of games, and an arena to compare bots in.

A bot is any callable from a :class:`~handandfoot.View` to an action, so it cannot cheat.

>>> from handandfoot.bots import HeuristicBot, play_out
>>> play_out(hf.new_game(hf.CLASSIC, seed=7), [HeuristicBot()] * 4).phase
<Phase.GAME_OVER: 'game-over'>
"""

from handandfoot import sample_game
from handandfoot._state.hints import Hint
from handandfoot.bots._arena import ArenaResult, arena
from handandfoot.bots._evaluation import Evaluation, Move, evaluate
from handandfoot.bots._hints import hint
from handandfoot.bots._players import (
    Bot,
    CasualBot,
    ExpertBot,
    GreedyBot,
    HeuristicBot,
    PassiveBot,
    RandomBot,
)
from handandfoot.bots._playing import play_out
from handandfoot.bots._review import Mistake, Review, review

__all__ = [
    "ArenaResult",
    "Bot",
    "CasualBot",
    "Evaluation",
    "ExpertBot",
    "GreedyBot",
    "HeuristicBot",
    "Hint",
    "Mistake",
    "Move",
    "PassiveBot",
    "RandomBot",
    "Review",
    "arena",
    "evaluate",
    "hint",
    "play_out",
    "review",
    "sample_game",
]

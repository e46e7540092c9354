"""The built-in bots."""

import hashlib
from collections.abc import Callable
from typing import TypeAlias

from attrs import frozen

import handandfoot as hf
from handandfoot._base.arguments import require_int
from handandfoot._cards.notation import write_cards
from handandfoot.bots._discarding import choose_discard, loose_cards
from handandfoot.bots._expert.judge import Judge
from handandfoot.bots._expert.learned import knowledge_of
from handandfoot.bots._situation import Situation, moves_of
from handandfoot.bots._style import CASUAL, GREEDY, HEURISTIC
from handandfoot.bots._turn import choose

Bot: TypeAlias = Callable[[hf.View], hf.Action]
"""Any callable that takes the view of the seat to move, and returns a legal action."""

_TAKES_FOR_ONE_SEEN = 2
_DISCARDS_FOR_ONE_SLIP = 3


def _roll(seed: int, view: hf.View, sides: int) -> int:
    """A die that the seed and the view decide, in any process."""
    key = f"{seed:x} {view.seat} {view.move_count} {write_cards(view.hand)}"
    return int.from_bytes(hashlib.sha256(key.encode()).digest()) % sides


@frozen
class RandomBot:
    """Picks evenly among the :func:`~handandfoot.legal_actions`.

    The same seed and view give the same action in any process.

    >>> from handandfoot.bots import RandomBot
    >>> view = hf.view_for(hf.position(hf.CLASSIC, hands=["AS 9H 5C", "9C"], phase="play"), 0)
    >>> RandomBot(seed=1)(view) in hf.legal_actions(view)
    True
    """

    seed: int = 0
    """Decides its choices."""

    def __attrs_post_init__(self) -> None:
        require_int("seed", self.seed)

    def __call__(self, view: hf.View) -> hf.Action:
        """Choose an action.

        :raises HandAndFootError: if the view's seat has no move.
        """
        actions = moves_of(view)
        return actions[_roll(self.seed, view, len(actions))]


@frozen
class PassiveBot:
    """Stands in for a player whose time has run out, and commits that player to nothing.

    It draws from the stock, never melds, discards what will be missed least, and says yes
    to a partner who asks to go out.

    >>> from handandfoot.bots import PassiveBot
    >>> game = hf.position(hf.CLASSIC, hands=["AS AH AD 5C", "9C"], phase="play")
    >>> print(PassiveBot()(hf.view_for(game, 0)))
    discard 5C
    """

    def __call__(self, view: hf.View) -> hf.Action:
        """Choose an action. The same view always gives the same one.

        :raises HandAndFootError: if the view's seat has no move.
        """
        actions = moves_of(view)
        if view.phase is hf.Phase.PLAY:
            return hf.Discard(choose_discard(Situation(view), HEURISTIC))
        return actions[0]  # draw, yes or deal


@frozen
class CasualBot:
    """An easy opponent, which plays like a beginner.

    It plays much as :class:`GreedyBot` does, but often fails to notice that it could take the
    pile, sometimes breaks a pair to discard, and does not plan for the books that house rules
    reward. The same seed and view give the same action in any process.

    >>> from handandfoot.bots import CasualBot
    >>> game = hf.position(hf.CLASSIC, hands=["AS AH AD 5C 6C", "9C"], phase="play")
    >>> print(CasualBot(seed=1)(hf.view_for(game, 0)))
    meld AD AH AS
    """

    seed: int = 0
    """Decides what it overlooks."""

    def __attrs_post_init__(self) -> None:
        require_int("seed", self.seed)

    def __call__(self, view: hf.View) -> hf.Action:
        """Choose an action.

        :raises HandAndFootError: if the view's seat has no move.
        """
        action = choose(view, CASUAL)
        if isinstance(action, hf.TakePile) and _roll(self.seed, view, _TAKES_FOR_ONE_SEEN):
            return hf.Draw()
        if isinstance(action, hf.Discard) and not _roll(self.seed, view, _DISCARDS_FOR_ONE_SLIP):
            loose = loose_cards(Situation(view))
            if any(card.rank is action.card.rank for card in loose):  # never instead of a three
                return hf.Discard(loose[_roll(self.seed + 1, view, len(loose))])
        return action


@frozen
class GreedyBot:
    """The baseline: it does everything as soon as it can.

    It takes the pile whenever it can, opens as soon as it can, and melds every natural.
    It spends wilds to finish books or reach the foot, but keeps enough melds clean to go
    out. It discards threes first, then its loneliest card, and goes out as soon as it can.

    >>> from handandfoot.bots import GreedyBot
    >>> game = hf.position(hf.CLASSIC, hands=["AS AH 9D 3C", "9C"], phase="play")
    >>> print(GreedyBot()(hf.view_for(game, 0)))
    discard 3C
    """

    def __call__(self, view: hf.View) -> hf.Action:
        """Choose an action. The same view always gives the same one.

        :raises HandAndFootError: if the view's seat has no move.
        """
        return choose(view, GREEDY)


@frozen
class HeuristicBot:
    """A quick player that follows rules of thumb, and the one behind most of :func:`hint`.

    It plays as :class:`GreedyBot` does, and also counts the face-up cards, keeps pairs
    to take the pile, keeps wilds off clean melds, chases a wild book where the rules have
    one, and goes out only when that gains against the other teams.

    >>> from handandfoot.bots import HeuristicBot
    >>> game = hf.position(hf.CLASSIC, hands=["AS AH 5C", "9C"], pile="AD 4S")
    >>> print(HeuristicBot()(hf.view_for(game, 0)))
    take AD AH AS
    """

    def __call__(self, view: hf.View) -> hf.Action:
        """Choose an action. The same view always gives the same one.

        :raises HandAndFootError: if the view's seat has no move.
        """
        return choose(view, HEURISTIC)


@frozen
class ExpertBot:
    """The strongest player, which taught itself by playing against itself.

    It plays the first of :func:`evaluate`'s moves: the one with the best chance of winning the
    game. Under rules that it has not learned, or with a number of players or teams that it has
    not, it plays as :class:`HeuristicBot` does.

    >>> from handandfoot.bots import ExpertBot
    >>> game = hf.position(hf.CLASSIC, hands=["AS AH 5C 9C"] * 4, pile="AD AC AD AC AH JK")
    >>> print(ExpertBot()(hf.view_for(game, 0)))
    take AD AH AS
    """

    def __call__(self, view: hf.View) -> hf.Action:
        """Choose an action. The same view always gives the same one, on every platform.

        :raises HandAndFootError: if the view's seat has no move.
        """
        actions = moves_of(view)
        if knowledge_of(view).least_mistake is None:
            return choose(view, HEURISTIC)
        # A lone listed action is a draw, a deal or the only discard.
        return actions[0] if len(actions) == 1 else Judge(view).options[0].action

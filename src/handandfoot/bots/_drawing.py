"""Choosing how to begin a turn."""

from collections.abc import Sequence

import handandfoot as hf
from handandfoot.bots._situation import Situation
from handandfoot.bots._style import Style


def choose_draw(view: hf.View, style: Style, listed: Sequence[hf.Action]) -> hf.Action:
    """The pile if it can be taken, or else its top card if that has a use, or else the stock."""
    if isinstance(listed[-1], hf.TakePile):
        return listed[-1]
    if style.draw_the_top and hf.DrawTop() in listed and _has_a_use(Situation(view), view.pile[0]):
        return hf.DrawTop()
    return hf.Draw()


def _has_a_use(now: Situation, card: hf.Card) -> bool:
    if card.is_wild or card.rank in now.melds or card.rank in now.prized:
        return True
    return card.rank in now.naturals and not now.is_spent(card)

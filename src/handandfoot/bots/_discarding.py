"""Choosing a discard."""

import handandfoot as hf
from handandfoot.bots._situation import Situation
from handandfoot.bots._style import Style


def choose_discard(now: Situation, style: Style) -> hf.Card:
    """A three, or else the natural that will be missed least, or else the cheapest wild."""
    value = now.rules.card_value
    view = now.view
    if now.threes and not (style.block and now.in_foot and len(view.pile) < style.block and any(len(c) == 1 and r not in now.melds for r, c in now.naturals.items())):
        return max(now.threes, key=value)
    if not now.naturals:
        return min(now.wilds, key=value)
    nxt = view.teams[(view.turn + 1) % len(view.teams)]
    theirs = {m.rank for m in nxt.melds}
    seen: dict[hf.Rank, int] = {}
    if style.count:
        for c in view.pile:
            seen[c.rank] = seen.get(c.rank, 0) + 1
        for t in view.teams:
            for m in (*t.melds, *t.books):
                seen[m.rank] = seen.get(m.rank, 0) + len(m.cards) - m.wild_count

    def missed(cards: list[hf.Card]) -> float:
        rank = cards[0].rank
        return (
            100 * len(cards)
            + style.meld_w * (rank in now.melds)
            + style.feed * (rank in theirs and len(view.pile) >= 4)
            - style.count * seen.get(rank, 0)
            + (style.value or (-0.01 if now.team.has_opened else 0.01)) * value(cards[0])
        )

    return min(now.naturals.values(), key=missed)[0]

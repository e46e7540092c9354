"""Pictures of cards, games and reviews, as SVG.

A picture is text that needs no font, script or other file. Write it to a file or
into a page, or leave it as the last line of a notebook cell to see it.
"""

from collections.abc import Iterable, Sequence

import handandfoot as hf
from handandfoot._base.arguments import require_int, require_type, wrong_type
from handandfoot.bots import Review
from handandfoot.svg import _chart, _faces, _marks, _markup, _table

__all__ = ["Picture", "card", "chances", "view"]


class Picture(str):
    """An SVG document: a string that also draws itself in a notebook.

    >>> from pathlib import Path
    >>> picture = hf.svg.card("AS")
    >>> Path("ace.svg").write_text(picture, encoding="utf-8") == len(picture)
    True
    """

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)


def card(card: hf.Card | str | None, *, width: int = 100) -> Picture:
    """One card, `width` pixels wide and 1.4 times as high. ``None`` is a card's back.

    Its rank and suit stay in sight when cards overlap from left to right or from top
    to bottom. Wilds are tinted gold. Its accessible name is the card in words.

    :raises HandAndFootError: for bad notation, or a `width` outside 1 to 10,000.

    >>> "<title>queen of hearts</title>" in hf.svg.card("QH")
    True
    """
    require_int("width", width, 1, 10_000)
    if isinstance(card, str):
        card = hf.Card.parse(card)
    if card is None:
        title, body = "face-down card", _faces.BACK
    else:
        title, body = require_type("card", card, hf.Card).name, _faces.face(card)
    return Picture(_markup.document(title, body, _faces.WIDTH, _faces.HEIGHT, width))


def view(
    view: hf.View | hf.Game,
    *,
    names: Sequence[str] | None = None,
    last_move: Iterable[hf.Event] = (),
) -> Picture:
    """The table as one seat sees it: every team's melds and books, the stock, pile and hand.

    Given a whole :class:`~handandfoot.Game`, for a replay or a lesson, it draws every hand face
    up beside its team. Never show that to somebody who is playing.

    Melds lie in order of rank. A clean book is stacked red, a dirty one black and a
    wild one gold. `names` holds a name for each seat, in place of "Seat 0" and so on.

    `last_move` takes the events of the move that led to this view, as
    :func:`~handandfoot.step` gives them. The cards that it melded, discarded or set aside
    are marked in blue, and so is a book that it added to. They need not be redacted.

    :raises HandAndFootError: unless `names` has one name for each seat.

    >>> game = hf.position(hf.CLASSIC, hands=["AS AH AD 5C", "9C"], phase="play")
    >>> game, events = hf.step(game, hf.parse_action("discard 5C"))
    >>> picture = hf.svg.view(hf.view_for(game, 0), names=["Ann", "Bo"], last_move=events)
    >>> "Round 1 of 4: Bo to draw" in picture, "five of clubs, just played" in picture
    (True, True)
    >>> "nine of clubs" in picture, "nine of clubs" in hf.svg.view(game)
    (False, True)
    """
    hands = []
    if isinstance(view, hf.Game):
        hands = [player.hand for player in view.players]
        view = hf.view_for(view, None)
    elif not isinstance(view, hf.View):
        raise wrong_type("view", "a View or a Game", view)
    names = _names_for(len(view.hand_sizes), names)
    if not isinstance(last_move, Iterable):
        raise wrong_type("last_move", "the events of a move", last_move)
    return Picture(_table.draw(view, hands, names, _marks.Marks(last_move)))


def chances(review: Review, *, names: Sequence[str] | None = None) -> Picture:
    """A :func:`~handandfoot.bots.review` as a chart: each team's chance of winning, move by move.

    Each mistake is a dot on its team's line, and says under the pointer what it was.

    :raises HandAndFootError: unless `names` has one name for each seat.

    >>> record = hf.Record(hf.new_game(players=2, seed=7)).play(hf.Draw())
    >>> "Ann: " in hf.svg.chances(hf.bots.review(record), names=["Ann", "Bo"])
    True
    """
    seats = sum(map(len, require_type("review", review, Review).teams))
    return Picture(_chart.draw(review, _names_for(seats, names)))


def _names_for(seats: int, names: Sequence[str] | None) -> list[str]:
    if names is None:
        return [f"Seat {seat}" for seat in range(seats)]
    if isinstance(names, str) or not isinstance(names, Sequence):
        raise wrong_type("names", "a sequence of strings", names)
    if len(names) != seats:
        raise hf.HandAndFootError(f"names needs a name for each seat: {seats}, not {len(names)}")
    return [require_type("each name", name, str) for name in names]

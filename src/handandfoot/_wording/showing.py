"""The table in plain text, with people's names."""

from collections.abc import Sequence

from handandfoot._base.arguments import require_type
from handandfoot._base.errors import HandAndFootError
from handandfoot._state.table_text import table_text
from handandfoot._state.view import View
from handandfoot._wording.names import as_names


def show(view: View, names: Sequence[str] | None = None) -> str:
    """A view as plain text, at most 40 columns wide, for a chat or a terminal.

    It says what each team still needs to open or to go out, and what its cards on the table
    score so far. `names` has a name for each seat. Control characters in a name are spelt out,
    as in :func:`narrate`. The layout may improve between releases.

    :raises HandAndFootError: unless there is one name for each seat.

    >>> game = hf.position(hf.CLASSIC, hands=["5C 9D", "9C"], melds=["AS AH AD", ""])
    >>> print(hf.show(hf.view_for(game, 0), ["South", "North"]))
    Round 1 of 4: South to draw
    <BLANKLINE>
    South
      Score: 0, and 60 this round
      South (you): 2 cards, foot of 11
      Aces: AS AH AD
      To go out: 1 clean book and 1 dirty
        book
    <BLANKLINE>
    North
      Score: 0, and 0 this round
      North: 1 card, foot of 11
      To open: 50 points
    <BLANKLINE>
    Stock: 242 cards
    Pile: empty
    Your hand: 5C 9D
    """
    seats, shown = len(require_type("view", view, View).hand_sizes), as_names(names)
    if shown is not None and len(shown) != seats:
        raise HandAndFootError(f"names needs one for each seat: {seats}, not {len(shown)}")
    return table_text(view, shown)

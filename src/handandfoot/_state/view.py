"""What one seat may know of a game, and how that prints."""

import textwrap
from collections.abc import Iterator

from attrs import frozen

from handandfoot._base.phrases import counted
from handandfoot._cards.card import Card
from handandfoot._cards.notation import meld_name, write_cards
from handandfoot._rules.rulebook.seating import team_of
from handandfoot._state.game import Phase, PublicState

_WIDTH = 78
_LABEL_WIDTH = 13
_PILE_SHOWN = 7


@frozen(kw_only=True)
class View(PublicState):
    """What one seat may know. It has no path to a hidden card or the seed.

    Get one from :func:`view_for`. ``str(view)`` is a text table.

    >>> game = hf.position(hf.CLASSIC, hands=["5C 9D", "9C"], melds=["AS AH AD", ""])
    >>> print(hf.view_for(game, 0))
    Round 1 of 4: seat 0 to draw
    Team 0        0 points
      seat 0      2 cards, foot of 11 (you)
      aces        AS AH AD
    Team 1        0 points, not opened
      seat 1      1 card, foot of 11
    Stock         242 cards
    Pile          empty
    Your hand     5C 9D
    """

    seat: int | None
    """Whose view it is, or ``None`` for a spectator."""
    hand: tuple[Card, ...]
    """That seat's hand, sorted. Empty for a spectator."""
    hand_sizes: tuple[int, ...]
    """How many cards each seat holds."""
    knee_sizes: tuple[int, ...]
    """How many cards each seat's knee holds: 0 once it is picked up, or if there is none."""
    foot_sizes: tuple[int, ...]
    """How many cards each seat's foot holds: 0 once it is picked up."""
    stock_size: int
    """How many cards are left to draw."""

    @property
    def team(self) -> int | None:
        """The place in :attr:`teams` of this seat's team, or ``None`` for a spectator."""
        return None if self.seat is None else team_of(self.seat, self.teams)

    def _mover_hand(self) -> tuple[Card, ...]:
        return self.hand  # callers have checked that it is this seat's turn

    def _in_foot(self, seat: int) -> bool:
        return not self.foot_sizes[seat]

    def _has_knee(self, seat: int) -> bool:
        return bool(self.knee_sizes[seat])

    def _seat_count(self) -> int:
        return len(self.hand_sizes)

    def _stock_size(self) -> int:
        return self.stock_size

    def __str__(self) -> str:
        return _as_text(self)


def _as_text(view: View) -> str:
    of_rounds = f" of {view.rules.rounds}" if view.rules.rounds else ""
    lines = [f"Round {view.round_number}{of_rounds}: {_waiting_for(view)}"]
    for number in range(len(view.teams)):
        lines.extend(_team_lines(view, number))
    more = len(view.pile) - _PILE_SHOWN
    pile = write_cards(view.pile[:_PILE_SHOWN]) + (f" and {more} more" if more > 0 else "")
    lines.append(_row("Stock", counted(view.stock_size, "card")))
    lines.append(_row("Pile", pile or "empty"))
    if view.seat is not None:
        lines.append(_row("Your hand", write_cards(view.hand) or "empty"))
    return "\n".join(lines)


def _waiting_for(view: View) -> str:
    match view.phase:
        case Phase.DRAW:
            return f"seat {view.turn} to draw"
        case Phase.PLAY:
            answer = {None: "", True: " (partner said yes)", False: " (partner said no)"}
            return f"seat {view.turn} to play{answer[view.answer]}"
        case Phase.CONSENT:
            return f"seat {view.asker} asks to go out, seat {view.turn} to answer"
        case Phase.ROUND_OVER:
            return "round over"
        case Phase.GAME_OVER:
            return "game over, won by " + " and ".join(f"team {team}" for team in view.winners)


def _team_lines(view: View, number: int) -> Iterator[str]:
    team = view.teams[number]
    points = counted(view.totals[number], "point")
    yield _row(f"Team {number}", points if team.has_opened else f"{points}, not opened")
    for seat in team.seats:
        foot = view.foot_sizes[seat]
        cards = counted(view.hand_sizes[seat], "card")
        if knee := view.knee_sizes[seat]:
            cards += f", knee of {knee}"
        held = f"{cards}, foot of {foot}" if foot else f"{cards}, in the foot"
        yield _row(f"  seat {seat}", f"{held} (you)" if seat == view.seat else held)
    for place, book in enumerate(team.books):
        size = counted(len(book.cards), "card")
        yield _row(f"  book {place}", f"{meld_name(book.rank)}, {book.kind}, {size}")
    for meld in team.melds:
        yield _row(f"  {meld_name(meld.rank)}", write_cards(meld.cards))
    if team.red_threes:
        yield _row("  red threes", write_cards(team.red_threes))


def _row(label: str, text: str) -> str:
    indent = " " * (_LABEL_WIDTH + 1)
    start = f"{label:<{_LABEL_WIDTH}} "
    return textwrap.fill(text, _WIDTH, initial_indent=start, subsequent_indent=indent)

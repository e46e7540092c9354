"""The action space. Each action is a step of a `Draft`, or ends in a whole action."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeAlias

import handandfoot as hf
from handandfoot._rules.rulebook.seating import team_of
from handandfoot.rl._kinds import KIND_OF, KINDS, MELD_RANKS, NATURALS, WILDS

Outcome: TypeAlias = hf.Draft | hf.Action | None
"""The longer draft, or the action to play, or `None` where the move is not allowed."""


class NumberedAction(NamedTuple):
    name: str
    follow: Callable[[hf.Draft], Outcome]


def all_actions(book_slots: int) -> tuple[NumberedAction, ...]:
    """Their order is part of the encoding."""
    return (
        _numbered(hf.Draw()),
        _numbered(hf.DrawTop()),
        NumberedAction("take", _start_take),
        NumberedAction("lay", _lay),
        _numbered(hf.Ask()),
        _numbered(hf.Answer(True)),
        _numbered(hf.Answer(False)),
        *(NumberedAction(f"discard {kind}", partial(_discard, kind)) for kind in KINDS),
        *(NumberedAction(f"place {kind}", partial(_place, kind, None, None)) for kind in NATURALS),
        *(
            NumberedAction(f"place {wild} on {rank}", partial(_place, wild, rank, None))
            for wild in WILDS
            for rank in MELD_RANKS
        ),
        *(
            NumberedAction(
                f"place {wild or 'natural'} on book {book}", partial(_place_on_book, wild, book)
            )
            for book in range(book_slots)
            for wild in (None, *WILDS)
        ),
    )


def is_begun(draft: hf.Draft) -> bool:
    """A draft that is begun must be laid: with no way back, an agent cannot stall."""
    return draft.take_pile or len(draft.hand) < len(draft.view.hand)


def own_team(view: hf.View) -> hf.Team:
    return view.teams[team_of(view.seat or 0, view.teams)]


def _numbered(action: hf.Action) -> NumberedAction:
    return NumberedAction(str(action), partial(_whole, action))


def _held(draft: hf.Draft, kind: str) -> hf.Card | None:
    return next((card for card in draft.hand if KIND_OF[card] == kind), None)


def _whole(action: hf.Action, draft: hf.Draft) -> Outcome:
    return None if is_begun(draft) or hf.check(draft.view, action) else action


def _discard(kind: str, draft: hf.Draft) -> Outcome:
    card = _held(draft, kind)
    return None if card is None else _whole(hf.Discard(card), draft)


def _start_take(draft: hf.Draft) -> Outcome:
    return None if is_begun(draft) else _if_it_can_finish(hf.Draft(draft.view, take_pile=True))


def _lay(draft: hf.Draft) -> Outcome:
    action = draft.action
    return None if hf.check(draft.view, action) else action


def _place(kind: str, rank: hf.Rank | None, book: int | None, draft: hf.Draft) -> Outcome:
    card = _held(draft, kind)
    return None if card is None else _if_it_can_finish(draft.add(card, rank, book=book))


def _place_on_book(wild: str | None, book: int, draft: hf.Draft) -> Outcome:
    books = own_team(draft.view).books
    if book >= len(books) or (wild is None and books[book].kind is hf.BookKind.WILD):
        return None
    return _place(wild or KIND_OF[min(books[book].cards)], None, book, draft)  # wilds sort last


def _if_it_can_finish(draft: hf.Draft) -> Outcome:
    return draft if draft.can_finish else None

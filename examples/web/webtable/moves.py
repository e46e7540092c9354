"""What a person's click means. The room judges it, and only what was aimed is played."""

from collections import Counter
from collections.abc import Iterable, Sequence

import handandfoot as hf
from webtable.table import Staged, Table

_WANTS_MORE_CARDS = (hf.ViolationCode.PILE_NEEDS_PAIR, hf.ViolationCode.MELD_TOO_SMALL)


def play(table: Table, seat: int, action: hf.Action) -> Table:
    """Make a whole move. First melds are only outlined."""
    _require_nothing_outlined(table, seat)
    played = table.play(seat, action)
    waits = isinstance(action, hf.Lay | hf.TakePile) and not _has_opened(table, seat)
    return outline(table, seat, action) if waits else played


def outline(table: Table, seat: int, action: hf.Action) -> Table:
    if not isinstance(action, hf.Lay | hf.TakePile):
        raise hf.HandAndFootError("Only melds can be outlined.")
    return table.stage(seat, hf.controls(hf.Draft.from_action(table.view(seat), action)).staged)


def lay_down(table: Table, seat: int) -> Table:
    controls = table.controls(seat)
    if controls.staged_violation:
        raise hf.IllegalAction(controls.staged_violation)
    if not controls.staged_action:
        raise hf.HandAndFootError("No cards are outlined.")
    return table.play(seat, controls.staged_action)


def place(table: Table, seat: int, cards: Sequence[hf.Card], spot: hf.Spot | None) -> Table:
    """Put cards on `spot`. With none they go to their own ranks, and wilds with their naturals."""
    if spot:
        return _put(table, seat, [(card, spot) for card in cards], loose=())
    ranks = {card.rank for card in cards if not card.is_wild}
    if len(ranks) != 1 and any(card.is_wild for card in cards):
        how = "Meld wilds with one rank at a time." if ranks else "Choose a lit spot for the wilds."
        raise hf.HandAndFootError(how)
    placed = [(card, hf.Spot(min(ranks) if card.is_wild else card.rank)) for card in cards]
    return _put(table, seat, placed, loose=[card for card in cards if not card.is_wild])


def take_pile(table: Table, seat: int, raised: Sequence[hf.Card]) -> Table:
    """Take the pile with the raised cards, and as many of the top card's rank as it still wants."""
    _require_nothing_outlined(table, seat)
    controls = table.controls(seat, raised)
    _refuse(controls.take_violation)
    top, *usual = (card for card, _ in controls.take)
    spot = hf.Spot(top.rank)
    staged = [(card, spot if card.is_wild else hf.Spot(card.rank)) for card in (top, *raised)]
    taking = bare = table.stage(seat, staged)
    for card in (Counter(table.view(seat).hand) - Counter(raised)).elements():
        if card.rank is top.rank and _wants_more_cards(taking, seat):
            staged.append((card, spot))
            try:
                taking = table.stage(seat, staged)
            except hf.HandAndFootError:  # only other cards will do, so the player chooses them
                return bare
    # A take cannot be undone, so one with cards that it can do without waits to be laid down.
    spare = [card for card in raised if card.rank is not top.rank and card not in usual]
    naturals = [card for card, _ in staged if card.rank is top.rank]
    return taking if spare else _played_if_aimed(taking, seat, naturals)


def landing(table: Table, seat: int, action: hf.Action) -> Staged:
    """Where each card of a legal action would come to lie, among the spots on the table now."""
    books = range(len(_team(table, seat).books))
    return [
        (card, hf.Spot(event.rank, event.book if event.book in books else None))
        for event in table.play(seat, action).events
        if isinstance(event, hf.CardsMelded)
        for card in event.cards
    ]


def strays(table: Table, seat: int, controls: hf.Controls) -> Staged:
    """The outlined cards that would not land where they lie, as can happen where books grow."""
    lands = landing(table, seat, controls.staged_action) if controls.staged_action else ()
    return [*(Counter(lands) - Counter(controls.staged)).elements()]


def _put(table: Table, seat: int, placed: Staged, loose: Iterable[hf.Card]) -> Table:
    if not placed:
        raise hf.HandAndFootError("Raise cards in your hand first.")
    view, staged = table.view(seat), table.controls(seat).staged
    if view.phase is hf.Phase.DRAW and not staged:  # staging would start a take
        _refuse(hf.check(view, hf.Lay([hf.Group(card for card, _ in placed)])))
    return _played_if_aimed(table.stage(seat, [*staged, *placed]), seat, loose)


def _played_if_aimed(table: Table, seat: int, loose: Iterable[hf.Card]) -> Table:
    """Play what is outlined, if it is ready. Only `loose` cards may land on another spot."""
    controls = table.controls(seat)
    if not controls.staged_action or not _has_opened(table, seat):
        return table
    astray = Counter(card for card, _ in strays(table, seat, controls)) - Counter(loose)
    return table if astray else table.play(seat, controls.staged_action)


def _wants_more_cards(table: Table, seat: int) -> bool:
    violation = table.controls(seat).staged_violation
    return violation is not None and violation.code in _WANTS_MORE_CARDS


def _require_nothing_outlined(table: Table, seat: int) -> None:
    if table.controls(seat).staged:
        raise hf.HandAndFootError("Lay down the outlined cards, or take them back, first.")


def _refuse(violation: hf.Violation | None) -> None:
    if violation:
        raise hf.IllegalAction(violation)


def _team(table: Table, seat: int) -> hf.Team:
    return next(team for team in table.view(seat).teams if seat in team.seats)


def _has_opened(table: Table, seat: int) -> bool:
    return _team(table, seat).has_opened

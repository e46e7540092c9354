"""What a person's click means. The room judges it, and only what was aimed is played."""

from collections import Counter
from collections.abc import Iterable, Sequence

import handandfoot as hf
from webtable.table import Staged, Table


def play(table: Table, seat: int, action: hf.Action) -> Table:
    """Make a whole move. First melds are only outlined."""
    require_nothing_outlined(table, seat)
    played = table.play(seat, action)
    waits = isinstance(action, hf.Lay | hf.TakePile) and not _has_opened(table, seat)
    return outline(table, seat, action) if waits else played


def outline(table: Table, seat: int, action: hf.Action) -> Table:
    if not isinstance(action, hf.Lay | hf.TakePile):
        raise hf.HandAndFootError("Only melds can be outlined.")
    return table.stage(seat, hf.controls(hf.Draft.from_action(table.view(seat), action)).staged)


def lay_down(table: Table, seat: int) -> Table:
    controls = table.controls(seat)
    refuse(controls.staged_violation)
    if not controls.staged_action:
        raise hf.HandAndFootError("No cards are outlined.")
    return table.play(seat, controls.staged_action)


def place(table: Table, seat: int, cards: Sequence[hf.Card], spot: hf.Spot | None) -> Table:
    """Put cards on `spot`. With none they go to their own ranks, and wilds with their naturals."""
    _require_cards_to_meld(table, seat, cards)
    if spot:
        return _put(table, seat, [(card, spot) for card in cards], loose=())
    ranks = {card.rank for card in cards if not card.is_wild}
    if len(ranks) != 1 and any(card.is_wild for card in cards):
        how = "Meld wilds with one rank at a time." if ranks else "Choose a lit spot for the wilds."
        raise hf.HandAndFootError(how)
    placed = [(card, hf.Spot(min(ranks) if card.is_wild else card.rank)) for card in cards]
    return _put(table, seat, placed, loose=[card for card in cards if not card.is_wild])


def place_on_felt(table: Table, seat: int, cards: Sequence[hf.Card]) -> Table:
    """Bare felt may be a near miss, so it takes only cards that have no choice of spot."""
    _require_cards_to_meld(table, seat, cards)
    targets = table.controls(seat).targets
    if any(card.is_wild for card in cards):
        raise hf.HandAndFootError("Choose a lit spot for the wilds, with one rank at a time.")
    if any(len(targets.get(card, ())) > 1 for card in cards):
        raise hf.HandAndFootError("Choose a lit spot: these cards fit more than one.")
    return place(table, seat, cards, None)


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


def _require_cards_to_meld(table: Table, seat: int, cards: Sequence[hf.Card]) -> None:
    """Whether it is the time to meld comes before any question of where."""
    if not cards:
        raise hf.HandAndFootError("Raise cards in your hand first.")
    view = table.view(seat)
    is_time = view.phase is hf.Phase.PLAY and table.mover == seat
    if not is_time and not table.controls(seat).staged:  # before the draw, staging starts a take
        refuse(hf.check(view, hf.Lay([hf.Group(cards)])))


def _put(table: Table, seat: int, placed: Staged, loose: Iterable[hf.Card]) -> Table:
    staged = [*table.controls(seat).staged, *placed]
    return played_if_aimed(table.stage(seat, staged), seat, loose)


def played_if_aimed(table: Table, seat: int, loose: Iterable[hf.Card]) -> Table:
    """Play what is outlined, if it is ready. Only `loose` cards may land on another spot."""
    controls = table.controls(seat)
    if not controls.staged_action or not _has_opened(table, seat):
        return table
    astray = Counter(card for card, _ in strays(table, seat, controls)) - Counter(loose)
    return table if astray else table.play(seat, controls.staged_action)


def require_nothing_outlined(table: Table, seat: int) -> None:
    if table.controls(seat).staged:
        raise hf.HandAndFootError("Lay down the outlined cards, or take them back, first.")


def refuse(violation: hf.Violation | None) -> None:
    if violation:
        raise hf.HandAndFootError(violation.message)


def _team(table: Table, seat: int) -> hf.Team:
    return next(team for team in table.view(seat).teams if seat in team.seats)


def _has_opened(table: Table, seat: int) -> bool:
    return _team(table, seat).has_opened

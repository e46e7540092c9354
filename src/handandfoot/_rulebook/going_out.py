"""Going out: the books, the partners, and the cards that must stay in the foot."""

from collections.abc import Iterable
from typing import NamedTuple

from handandfoot._base.phrases import counted
from handandfoot._rules.ruleset import RuleSet
from handandfoot._state.game import Game, View
from handandfoot._state.violations import Violation, ViolationCode
from handandfoot._table.melds import BookKind
from handandfoot._table.seats import Team

ALWAYS_ENOUGH_TO_KEEP = 2  # one to discard, one to keep

_CLEAN, _DIRTY, _WILD = BookKind


class BookCounts(NamedTuple):
    """A figure for each kind of book."""

    clean: int = 0
    dirty: int = 0
    wild: int = 0

    @classmethod
    def of(cls, kinds: Iterable[BookKind]) -> "BookCounts":
        listed = list(kinds)
        return cls(listed.count(_CLEAN), listed.count(_DIRTY), listed.count(_WILD))

    def covers(self, other: "BookCounts") -> bool:
        return self.clean >= other.clean and self.dirty >= other.dirty and self.wild >= other.wild


def books_held(team: Team) -> BookCounts:
    return BookCounts.of([book.kind for book in team.books])


def books_to_go_out(rules: RuleSet, round_number: int) -> BookCounts:
    figures = rules._round(round_number)
    return BookCounts(
        figures.clean_books_to_go_out, figures.dirty_books_to_go_out, figures.wild_books_to_go_out
    )


def books_short(held: BookCounts, needed: BookCounts) -> str:
    """Such as "1 more clean book and 2 more dirty books"."""
    return " and ".join(
        counted(need - have, f"more {kind} book")
        for kind, have, need in zip(BookKind, held, needed, strict=True)
        if have < need
    )


def why_partners_object(state: Game | View, team: Team, seat: int) -> str | None:
    """What `seat` still needs from its partners before going out."""
    rules = state.rules
    if rules.partner_in_foot_to_go_out and not all(
        state._in_foot(member) for member in team.seats if member != seat
    ):
        return "every partner in the foot"
    has_partner = len(team.seats) > 1
    if rules.partner_consent_to_go_out and has_partner:
        return None if state.asker == seat and state.answer else "your partner's yes in this turn"
    return None


def may_go_out(state: Game | View, team: Team, seat: int) -> bool:
    """Whether `seat` may play its last card, with `team` as its table."""
    needed = books_to_go_out(state.rules, state.round_number)
    return books_held(team).covers(needed) and not why_partners_object(state, team, seat)


def may_finish_with(rules: RuleSet, held: int) -> bool:
    """Whether a player who may go out can meld down to one card, or to none."""
    return rules.final_discard != ("forbidden" if held else "required")


def discard_goes_out(rules: RuleSet) -> bool:
    return may_finish_with(rules, 1)


def may_keep(state: Game | View, team: Team, held: int) -> bool:
    """Whether the mover may meld to leave `team` and `held` cards."""
    if held >= ALWAYS_ENOUGH_TO_KEEP or not state._in_foot(state.turn):
        return True
    return may_finish_with(state.rules, held) and may_go_out(state, team, state.turn)


def keep_fault(state: Game | View, team: Team, held: int) -> Violation:
    """The reason, when `may_keep` says no."""
    if not may_go_out(state, team, state.turn):
        needed = books_to_go_out(state.rules, state.round_number)
        lacking = books_short(books_held(team), needed)
        reason = f"Going out needs {lacking or why_partners_object(state, team, state.turn)}"
        message = f"{reason}, so keep two cards; that leaves {held or 'none'}."
    elif held:
        message = "You cannot go out by discarding: meld every card, or keep two."
    else:
        return Violation(
            code=ViolationCode.MUST_DISCARD_LAST,
            message="Going out needs a discard, so keep one card.",
            needed=1,
            actual=0,
        )
    return Violation(
        code=ViolationCode.MUST_KEEP_TWO, message=message, needed=ALWAYS_ENOUGH_TO_KEEP, actual=held
    )


def why_cannot_ask(state: Game | View, team: Team) -> str | None:
    if not state.rules.partner_consent_to_go_out:
        return "These rules need no consent to go out."
    if len(team.seats) == 1:
        return "You have no partner to ask."
    if not state._in_foot(state.turn):
        return "You can ask to go out only once you are in the foot."
    if state.asker is not None:
        return "You have already asked in this turn."
    return None


def next_partner(state: Game | View, seat: int) -> int:
    return (seat + len(state.teams)) % state._seat_count()

"""Going out: the books, the partners' say, and how the last card is played."""

from handandfoot._rules.rulebook.books import books_of, books_to_go_out
from handandfoot._rules.rulebook.faults import Fault
from handandfoot._rules.rulebook.public_facts import PublicFacts
from handandfoot._rules.rulebook.rules import Rules
from handandfoot._table.seats import Team


def going_out_fault(table: PublicFacts, team: Team, seat: int) -> Fault | None:
    """Why `seat` may not play its last card, given the melds and books of `team`."""
    return _books_fault(table, team) or partners_fault(table, team, seat)


def _books_fault(table: PublicFacts, team: Team) -> Fault | None:
    needs, books = books_to_go_out(table.rules, table.round_number), books_of(team)
    if missing := needs.missing(books):
        return Fault("books-missing", books=missing, besides=needs.ranks_used_up(books))
    return None


def team_may_go_out(table: PublicFacts, team: Team) -> bool:
    """For a scoreboard. Only a player in the foot goes out; with none there yet, any stands in."""
    if _books_fault(table, team):
        return False
    finishers = [seat for seat in team.seats if table._in_foot(seat)]
    seats = [table.turn] if table.turn in finishers else finishers or team.seats
    return any(not partners_fault(table, team, seat) for seat in seats)


def partners_fault(table: PublicFacts, team: Team, seat: int) -> Fault | None:
    """What `seat` still needs from its partners before going out. Consent comes last."""
    rules = table.rules
    partners = [member for member in team.seats if member != seat]
    if rules.partner_in_foot_to_go_out or watches_feet(rules):
        if behind := [partner for partner in partners if not table._in_foot(partner)]:
            return Fault("partner-not-in-foot", partner=behind[0])
        if behind := [partner for partner in partners if partner in table.unplayed_feet]:
            return Fault("partner-foot-unplayed", partner=behind[0])
    answer = table.answer if table.asker == seat else None
    if needs_consent(rules, team) and not answer:
        return Fault("consent-missing", answer=answer)
    return None


def watches_feet(rules: Rules) -> bool:
    """Whether a foot picked up outside its owner's turn goes among the `unplayed_feet`."""
    return rules.partner_played_foot_to_go_out


def may_finish_with(rules: Rules, held: int) -> bool:
    """Whether a player who may go out can meld down to one card, or to none."""
    return rules.final_discard != ("forbidden" if held else "required")


def goes_out(table: PublicFacts, team: Team, *, by_discard: bool) -> bool:
    """Whether the mover goes out by playing the last card in the hand, leaving `team`."""
    return (
        table._in_foot(table.turn)
        and may_finish_with(table.rules, 1 if by_discard else 0)
        and not going_out_fault(table, team, table.turn)
    )


def needs_consent(rules: Rules, team: Team) -> bool:
    return rules._lookups.has_consent and len(team.seats) > 1


def ask_fault(table: PublicFacts, team: Team) -> Fault | None:
    """Why the mover may not ask for consent to go out."""
    fault = asker_fault(table, team, table.turn)
    return fault or (None if table.asker is None else Fault("already-asked"))


def asker_fault(table: PublicFacts, team: Team, seat: int) -> Fault | None:
    """Why `seat` could not ask even once in a turn."""
    if not table.rules._lookups.has_consent:
        return Fault("consent-not-needed")
    if not needs_consent(table.rules, team):
        return Fault("no-partner")
    return None if table._in_foot(seat) else Fault("ask-before-foot")

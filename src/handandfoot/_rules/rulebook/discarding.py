"""Discarding: which cards may end a turn."""

from collections.abc import Mapping, Sequence

from handandfoot._base.causes import RefusalCause
from handandfoot._cards.card import FACES, Card, Rank
from handandfoot._rules.options.card_values import value_key
from handandfoot._rules.options.declarations import DiscardBan
from handandfoot._rules.rulebook.faults import Fault
from handandfoot._rules.rulebook.public_facts import PublicFacts
from handandfoot._rules.rulebook.rules import Rules
from handandfoot._table.groups import meld_rank
from handandfoot._table.melds import BookKind
from handandfoot._table.seats import Team

_CARD_OF = {value_key(card): card for card in FACES}
_CAUSES: Mapping[DiscardBan, RefusalCause] = {
    "until-own-book": "discard-awaits-own-book",
    "until-any-book": "discard-awaits-any-book",
    "until-all-books": "discard-awaits-all-books",
}


def ban_on(table: PublicFacts, team: Team, card: Card) -> Fault | None:
    """Why a member of `team` may not discard this card, if the hand holds one that may go."""
    ban = table.rules.discard_bans.get(value_key(card))
    if ban == "always":
        return Fault("never-discarded", card=card)
    if ban and not _is_lifted(table, team, ban, meld_rank(card.rank)):
        return Fault(_CAUSES[ban], card=card, rank=meld_rank(card.rank))
    return None


def discardable(table: PublicFacts, team: Team, hand: Sequence[Card]) -> Sequence[Card]:
    """The cards that may be discarded, in order. Nobody is stuck: if all are banned, all may go."""
    if not table.rules._lookups.bans_discards:
        return hand
    return [card for card in hand if not ban_on(table, team, card)] or hand


def discard_fault(table: PublicFacts, team: Team, hand: Sequence[Card], card: Card) -> Fault | None:
    """Why this card of the hand may not be discarded."""
    return None if card in discardable(table, team, hand) else ban_on(table, team, card)


def books_that_lift_bans(table: PublicFacts, team: Team) -> set[Rank]:
    """The ranks whose book this team lacks, and that a ban is waiting for."""
    bans = [(meld_rank(_CARD_OF[key].rank), ban) for key, ban in table.rules.discard_bans.items()]
    return {
        rank
        for rank, ban in bans
        if not (ban == "always" or _has_book(team, rank) or _is_lifted(table, team, ban, rank))
    }


def bans_without_a_book(rules: Rules) -> list[str]:
    """The keys of the bans that wait for a book which these rules do not have."""
    lookups = rules._lookups
    return [
        key
        for key, card in _CARD_OF.items()
        if rules.discard_bans.get(key, "always") != "always"
        and not (lookups.wilds_meld_alone if card.is_wild else card in lookups.naturals)
    ]


def _is_lifted(table: PublicFacts, team: Team, ban: DiscardBan, rank: Rank) -> bool:
    if ban == "until-own-book":
        return _has_book(team, rank)
    have = (_has_book(each, rank) for each in table.teams)
    return any(have) if ban == "until-any-book" else all(have)


def _has_book(team: Team, rank: Rank) -> bool:
    return any(book.rank is rank and book.kind is not BookKind.DIRTY for book in team.books)

"""The pile: when it is blocked, what taking it costs, and what that gives."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from attrs import frozen

from handandfoot._base.causes import RefusalCause
from handandfoot._cards.card import JOKER, TWO, Card, Rank
from handandfoot._rules.options.declarations import TakeNeeds
from handandfoot._rules.rulebook.faults import Fault
from handandfoot._rules.rulebook.melding import books_of_rank, open_meld, room_in, target_rank
from handandfoot._rules.rulebook.public_facts import PublicFacts
from handandfoot._rules.rulebook.rules import Rules, round_rules
from handandfoot._table.groups import Group, meld_rank
from handandfoot._table.seats import Team

PAIR = 2


class Price(NamedTuple):
    """The cards from the hand that must be melded on the top card's rank, along with it."""

    ranks: tuple[Rank, ...]
    finishes_meld: bool = False  # they and the top card must be what fills the unfinished meld
    joins_meld: bool = False  # the top card must go on the unfinished meld


@frozen
class Terms:
    """What goes with a take, beside its groups."""

    arriving: int = 0  # cards from under the top one
    drawn: int = 0  # cards from the stock afterwards, as many as it has
    sealed: Sequence[int] = ()  # the indexes of the books that it may not add to
    joined: Rank | None = None  # the unfinished meld that the top card must go on, if any


NO_TAKE = Terms()
# For what takes the pile, the causes when it is not held, not melded, or must finish a meld.
_CAUSES: Mapping[str, tuple[RefusalCause, RefusalCause, RefusalCause]] = {
    "pair": ("pair-not-held", "pair-not-melded", "pair-must-finish"),
    "frozen-pair": ("frozen-pair-not-held", "frozen-pair-not-melded", "frozen-pair-must-finish"),
    "pair-or-meld": ("pair-or-meld-not-held", "pair-not-melded", "pair-must-finish"),
    "pair-or-wild": (
        "pair-or-wild-not-held",
        "pair-or-wild-not-melded",
        "pair-or-wild-must-finish",
    ),
}
_PAIRS = {rank: Price((rank, rank)) for rank in Rank}


def why_blocked(table: PublicFacts, team: Team) -> Fault | None:
    """Why this team cannot take the pile with any hand."""
    rules, pile = table.rules, table.pile
    size = round_rules(rules, table.round_number).pile_take
    if size == 0:
        return Fault("pile-never-taken")
    if fault := _top_fault(table, team):
        return fault
    if rules.take_needs_full_pile and size is not None and len(pile) < size:
        return Fault("pile-too-short", card=pile[0], needed=size, actual=len(pile))
    if rules.take_onto != "any":
        rank = meld_rank(pile[0].rank)
        if open_meld(team, rank):
            return Fault("rank-has-meld", card=pile[0], rank=rank)
        if rules.take_onto == "new-rank" and books_of_rank(team, rank):
            return Fault("rank-has-book", card=pile[0], rank=rank)
    return None


def _top_fault(table: PublicFacts, team: Team) -> Fault | None:
    """What keeps the top card from this team, whether it takes the pile or draws that card."""
    rules = table.rules
    if not table.pile:
        return Fault("pile-empty")
    top = table.pile[0]
    if top.is_wild:
        if not rules.take_wild_top:
            return Fault("wild-on-top", card=top)
    elif top not in rules._lookups.naturals:
        return Fault("red-three-on-top" if rules._lookups.threes_meld else "three-on-top", card=top)
    if not rules.take_before_opening and not team.has_opened:
        return Fault("pile-before-opening", card=top)
    return None


def draw_top_fault(table: PublicFacts, team: Team) -> Fault | None:
    """Why the top card cannot be one card of this team's draw."""
    if not table.rules._lookups.draws_top:
        return Fault("no-draw-top")
    if fault := _top_fault(table, team):
        return fault
    if is_frozen(table):
        return Fault("top-frozen", card=table.pile[0])
    return None if table._stock_size() else Fault("top-without-stock", card=table.pile[0])


def take_terms(table: PublicFacts, team: Team) -> Terms:
    """For a pile that is not blocked."""
    rules, sealed = table.rules, []
    if rules.take_onto != "any":
        sealed = books_of_rank(team, meld_rank(table.pile[0].rank))
    drawn = drawn_after_take(rules)
    return Terms(cards_taken(table) - 1, drawn and min(drawn, table._stock_size()), sealed)


def drawn_after_take(rules: Rules) -> int:
    return rules.draw_after_take


def cards_taken(table: PublicFacts) -> int:
    """How many cards a take gives, the top one included. A shorter pile is taken whole."""
    most = round_rules(table.rules, table.round_number).pile_take
    return len(table.pile) if most is None else min(most, len(table.pile))


def is_frozen(table: PublicFacts) -> bool:
    return table.rules.wild_freezes_pile and any(card.is_wild for card in table.pile)


def what_takes(table: PublicFacts) -> TakeNeeds | Literal["frozen-pair"]:
    """What takes this pile. A frozen pair is one that only the freezing asks for."""
    needs = table.rules.take_needs
    if needs == "pair" or table.pile[0].is_wild:
        return "pair"
    return "frozen-pair" if is_frozen(table) else needs


def prices(table: PublicFacts, team: Team, hand: Sequence[Card]) -> list[Price]:
    """Each way in which this hand could pay for the pile, were it not blocked, cheapest first."""
    rank = table.pile[0].rank
    matches = len(matching(hand, rank))
    if matches < PAIR and table.rules.take_needs == "pair":
        return []  # the commonest answer
    needs = what_takes(table)
    if needs == "playable":
        return [Price(())]
    pairs = [_PAIRS[rank]] if matches >= PAIR else []
    if needs == "pair-or-wild" and matches:
        pairs += [Price((rank, wild)) for wild in (TWO, JOKER) if count_held(hand, wild)]
    meld = open_meld(team, meld_rank(rank))
    if needs == "pair-or-meld" and meld:
        return [Price((), joins_meld=True), *pairs]
    if not pairs:
        return pairs
    # Where the meld has no room for all three, the top card and as many as fit will do.
    room = room_in(table.rules, meld)
    if room == 1:
        return [Price((), finishes_meld=True), *pairs]
    if room == 2:
        singles = dict.fromkeys(single for pair in pairs for single in pair.ranks)
        return [*(Price((single,), finishes_meld=True) for single in singles), *pairs]
    return pairs


def matching(cards: Sequence[Card], rank: Rank) -> list[Card]:
    """The cards that match a top card of this rank. A red three never does."""
    return [card for card in cards if card.rank is rank and not card.is_red_three]


def count_held(hand: Sequence[Card], rank: Rank) -> int:
    return len(matching(hand, rank))


def unpaid(price: Price, top: Card, cards: Sequence[Card]) -> list[Rank]:
    """What is still owed after `cards`, the top one among them, go to its rank in this order."""
    owed = [top.rank, *price.ranks]
    for card in cards[: len(owed)] if price.finishes_meld else cards:
        if card.rank in owed:
            owed.remove(card.rank)
    return owed


def take_fault(
    table: PublicFacts, team: Team, hand: Sequence[Card], groups: Sequence[Group]
) -> Fault | None:
    """Why this hand and these groups do not take the pile."""
    if fault := why_blocked(table, team):
        return fault
    top, needs = table.pile[0], what_takes(table)
    facts = {"card": top, "rank": top.rank}
    options = prices(table, team, hand)
    if not options:
        not_held, _, _ = _CAUSES[needs]
        return Fault(not_held, **facts, needed=PAIR, actual=count_held(hand, top.rank))
    rank = meld_rank(top.rank)
    # A natural in the wrong group counts here, so that it is refused later as mixed ranks.
    laid = [
        card
        for group in groups
        for card in group.cards
        if (target_rank(team, group) is rank if card.is_wild else card.rank is rank)
        and not card.is_red_three
    ]
    if top not in laid:
        return Fault("wild-top-not-melded" if top.is_wild else "top-not-melded", **facts)
    if options[0].joins_meld:
        with_pair = any(not unpaid(price, top, laid) for price in options[1:])
        paid = with_pair or _joins_meld(table.rules, team, top, groups)
        return None if paid else Fault("top-must-join-meld", **facts)
    owed = min([len(unpaid(price, top, laid)) for price in options])
    if not owed:
        return None
    cheapest, (_, not_melded, must_finish) = options[0], _CAUSES[needs]
    if cheapest.finishes_meld:
        return Fault(must_finish if cheapest.ranks else "top-must-finish", **facts)
    return Fault(not_melded, **facts, needed=PAIR, actual=PAIR - owed)


def _joins_meld(rules: Rules, team: Team, top: Card, groups: Sequence[Group]) -> bool:
    """Whether the top card reaches its rank's unfinished meld before other cards finish that."""
    meld = open_meld(team, top.rank)
    size = len(meld.cards) if meld else 0
    for group in groups:
        if group.book is None and group.rank is top.rank:
            if top in group.cards:
                return True
            if rules._lookups.limits.makes_book(size := size + len(group.cards)):
                return False
    return False

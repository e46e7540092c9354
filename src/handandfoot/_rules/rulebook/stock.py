"""The stock: the packs that make it, drawing from it, and running out."""

from handandfoot._cards.card import Card
from handandfoot._cards.deck import MOST_PACKS, Deck
from handandfoot._rules.rulebook.public_facts import PublicFacts
from handandfoot._rules.rulebook.rules import Rules, round_rules
from handandfoot._rules.rulebook.seating import MOST_PLAYERS


def pack_count(rules: Rules, players: int) -> int:
    return players + rules.extra_packs if rules.packs is None else rules.packs


def most_packs(rules: Rules) -> int:
    """The packs in a game of the most players."""
    return min(MOST_PACKS, pack_count(rules, MOST_PLAYERS))


def all_cards(rules: Rules, players: int) -> Deck:
    return Deck.standard(pack_count(rules, players), rules.jokers_per_pack)


def may_start_pile(rules: Rules, card: Card) -> bool:
    """Whether a card turned up at the deal stays. Any other goes under the stock."""
    return card.is_natural or not rules.redeal_start_card


def cards_beyond_the_deal(rules: Rules, players: int) -> int:
    """The cards that must be left after the packets, so that no deal can fail."""
    cards = all_cards(rules, players)
    replacements = sum(card in rules._lookups.set_aside for card in cards)
    put_back = sum(not may_start_pile(rules, card) for card in cards)
    return max(replacements + 2, put_back + 1)  # a start card, and a stock


def cards_drawn(table: PublicFacts) -> int:
    return round_rules(table.rules, table.round_number).draw_count


def reshuffles_allowed(rules: Rules) -> int:
    """How often in a round the pile may become a new stock."""
    return rules.reshuffles


def may_reshuffle(reshuffles_left: int, pile_size: int) -> bool:
    """Whether the pile, less its top card, becomes a new stock when a card is needed."""
    return reshuffles_left > 0 and pile_size > 1


def has_run_out(stock_size: int, reshuffles_left: int) -> bool:
    """Whether the round ends with the turn that leaves the stock so."""
    return not (stock_size or reshuffles_left)

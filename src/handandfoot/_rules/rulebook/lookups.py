"""The rulebook's answers that hot paths need, worked out once for each rule set."""

from handandfoot._cards.card import FACES, JOKER, THREE, Rank
from handandfoot._rules.options.card_values import value_key
from handandfoot._rules.options.declarations import DECLARATIONS, DISCARDING, Options
from handandfoot._rules.options.rounds import distinct_rounds
from handandfoot._rules.rulebook.meld_limits import Cleanness, meld_limits
from handandfoot._rules.rulebook.threes import cards_set_aside, natural_cards, natural_ranks

_ON_DISCARDS = [
    (name, each.default) for name, each in DECLARATIONS.items() if each.topic == DISCARDING
]


class Lookups:
    """Values worked out once, which anything may read, and nothing changes."""

    def __init__(self, options: Options) -> None:
        self.values = {card: options.card_values[value_key(card)] for card in FACES}
        self.set_aside = cards_set_aside(options)
        self.naturals = natural_cards(options)
        """The cards that meld by their own rank."""
        self.natural_ranks = natural_ranks(options)
        self.threes_meld = THREE in self.natural_ranks
        self.wilds_meld_alone = options.wild_melds
        self.threes_go_out = options.black_threes == "going-out"
        """Whether black threes, though no naturals, make one last meld."""
        last_threes = [THREE] if self.threes_go_out else []
        self.meld_ranks = (
            *last_threes,
            *self.natural_ranks,
            *([JOKER] if options.wild_melds else []),
        )
        self.limits = meld_limits(options)
        self.books_grow = self.limits.books_grow
        self.most_wilds = tuple(map(self.limits.most_wilds, range(options.book_size + 1)))
        """By the size of a meld, up to a book's."""
        self.first_clean: dict[Rank, Cleanness] = {
            **dict.fromkeys(map(Rank, options.first_book_clean), "first"),
            **dict.fromkeys(map(Rank, (*options.clean_only_ranks, *last_threes)), "always"),
        }
        """The ranks whose first meld and book take no wilds, and whether the later ones do."""
        self.has_exceptions = bool(self.first_clean) or self.limits.one_per_rank
        """Whether a meld within the limits may still be refused, for its rank's books."""
        self.earns_packets = options.packet_earned_by != "empty-hand"
        self.draws_top = options.draw_top_discard
        self.bans_discards = any(getattr(options, name) != usual for name, usual in _ON_DISCARDS)
        self.has_consent = options.partner_consent_to_go_out
        self.rounds = distinct_rounds(options)
        self.last_round = None if options.play_off_ties else options.rounds
        """The round that no game goes past, if there is one."""
        self.rounds_played = self.rounds[: self.last_round]
        """Up to the last round, or to the one from which the numbers repeat."""

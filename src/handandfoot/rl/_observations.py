"""One seat's view and draft as numbers. The blocks and their order are version 0's encoding."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

import handandfoot as hf
from handandfoot._engine.views import face_up_cards
from handandfoot._rulebook.pile import cards_taken
from handandfoot._rulebook.seating import clockwise_from
from handandfoot.rl._actions import own_team
from handandfoot.rl._kinds import KIND_OF, MELD_RANKS, NATURALS, WILDS, cards_in_play, count_kinds

_PHASES = ("draw", "play", "consent")
_LARGEST_FIGURE = 10**18  # beyond any total, and finite, as a space's bounds should be


class Block(NamedTuple):
    """Figures of one meaning, and their bounds. Its size depends only on rules and table."""

    name: str
    figures: Sequence[int]
    low: int
    high: int


def encode(draft: hf.Draft, seat: int, book_slots: int) -> list[Block]:
    view, groups = draft.view, draft.groups
    seats = clockwise_from(seat, len(view.hand_sizes))
    numbers = clockwise_from(seat, len(view.teams))
    teams = [view.teams[number] for number in numbers]
    progress = [hf.progress(view, number) for number in numbers]
    taken = view.pile[: cards_taken(view)]
    cards = cards_in_play(view)

    def counts(name: str, figures: Sequence[int]) -> Block:
        return Block(name, figures, 0, cards)

    return [
        counts("hand", count_kinds(draft.hand)),
        counts("draft", _placed(groups)),
        _flags("taking", [draft.take_pile]),
        _flags("pile_top", count_kinds(view.pile[:1])),
        counts("pile_take", count_kinds(taken)),
        counts("pile", count_kinds(view.pile)),
        counts("table", count_kinds(islice(face_up_cards(view), len(view.pile), None))),
        counts("melds", [figure for team in teams for figure in _melds(team)]),
        counts("books", [figure for team in teams for figure in _books(team)]),
        counts("red_threes", [len(team.red_threes) for team in teams]),
        counts("hand_sizes", [view.hand_sizes[each] for each in seats]),
        counts("foot_sizes", [view.foot_sizes[each] for each in seats]),
        counts("stock_size", [view.stock_size]),
        _flags("turn", [view.turn == each for each in seats]),
        _flags("phase", [view.phase == phase for phase in _PHASES]),
        _flags("asker", [view.asker == each for each in seats]),
        _flags("answer", [view.answer is True, view.answer is False]),
        _flags("may_go_out", [each.may_go_out for each in progress]),
        _amounts("books_to_go_out", _books_to_go_out(progress[0])),
        _amounts("round_number", [view.round_number]),
        _amounts("reshuffles_left", [view.reshuffles_left]),
        _amounts("needed", [draft.needed]),
        _amounts("opening_minimums", [each.opening_minimum for each in progress]),
        _scores("scores", [each.score for each in progress]),
        _scores("totals", [view.totals[number] for number in numbers]),
        counts("book_slots", _slots(own_team(view), groups, book_slots)),
    ]


def _flags(name: str, figures: Sequence[int]) -> Block:
    return Block(name, figures, 0, 1)


def _amounts(name: str, figures: Sequence[int]) -> Block:
    return Block(name, figures, 0, _LARGEST_FIGURE)


def _scores(name: str, figures: Sequence[int]) -> Block:
    return Block(name, figures, -_LARGEST_FIGURE, _LARGEST_FIGURE)


def _placed(groups: Sequence[hf.Group]) -> list[int]:
    """In the order of the "place" moves: naturals, twos by rank, jokers by rank."""
    naturals = Counter(KIND_OF[card] for group in groups for card in group.cards)
    wilds = Counter((KIND_OF[card], group.rank) for group in groups for card in group.cards)
    return [naturals[kind] for kind in NATURALS] + [
        wilds[wild, rank] for wild in WILDS for rank in MELD_RANKS
    ]


def _naturals_and_wilds(cards: Sequence[hf.Card]) -> tuple[int, int]:
    wilds = sum(card.is_wild for card in cards)
    return len(cards) - wilds, wilds


def _melds(team: hf.Team) -> list[int]:
    melds = {meld.rank: _naturals_and_wilds(meld.cards) for meld in team.melds}
    return [figure for rank in MELD_RANKS for figure in melds.get(rank, (0, 0))]


def _books(team: hf.Team) -> list[int]:
    books = Counter((book.rank, book.kind is hf.BookKind.CLEAN) for book in team.books)
    return [books[rank, clean] for rank in MELD_RANKS for clean in (True, False)]


def _books_to_go_out(team: hf.Progress) -> list[int]:
    return [team.clean_books_to_go_out, team.dirty_books_to_go_out, team.wild_books_to_go_out]


def _slots(team: hf.Team, groups: Sequence[hf.Group], slots: int) -> list[int]:
    """Each book's rank, from 1, and its naturals and wilds with those drafted onto it."""
    figures: list[int] = []
    for place, book in enumerate(team.books[:slots]):
        drafted = [card for group in groups if group.book == place for card in group.cards]
        figures += (MELD_RANKS.index(book.rank) + 1, *_naturals_and_wilds([*book.cards, *drafted]))
    return figures + [0] * (3 * slots - len(figures))

"""One seat's view and draft as numbers, in named blocks."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice

import handandfoot as hf
from handandfoot._engine.views import face_up_cards
from handandfoot._rules.rulebook.pile import cards_taken
from handandfoot._rules.rulebook.seating import clockwise_from
from handandfoot.rl._actions import own_team
from handandfoot.rl._kinds import KIND_OF, MELD_RANKS, NATURALS, WILDS, count_kinds

PHASES = ("draw", "play", "consent")


def figures_of(draft: hf.Draft, book_slots: int) -> dict[str, Sequence[int]]:
    """The size of each block depends only on `book_slots` and the table."""
    view, groups, ranks = draft.view, draft.groups, MELD_RANKS
    seats = clockwise_from(view.seat or 0, len(view.hand_sizes))
    numbers = clockwise_from(view.seat or 0, len(view.teams))
    teams = [view.teams[number] for number in numbers]
    progress = [hf.progress(view, number) for number in numbers]
    return {
        "hand": count_kinds(draft.hand),
        "draft": _placed(groups),
        "taking": [draft.take_pile],
        "pile_top": count_kinds(view.pile[:1]),
        "pile_take": count_kinds(view.pile[: cards_taken(view)]),
        "pile": count_kinds(view.pile),
        "table": count_kinds(islice(face_up_cards(view), len(view.pile), None)),
        "melds": [figure for team in teams for figure in _melds(team, ranks)],
        "books": [figure for team in teams for figure in _books(team, ranks)],
        "red_threes": [len(team.red_threes) for team in teams],
        "hand_sizes": [view.hand_sizes[seat] for seat in seats],
        "knee_sizes": [view.knee_sizes[seat] for seat in seats],
        "foot_sizes": [view.foot_sizes[seat] for seat in seats],
        "unplayed_feet": [seat in view.unplayed_feet for seat in seats],
        "stock_size": [view.stock_size],
        "turn": [view.turn == seat for seat in seats],
        "phase": [view.phase == phase for phase in PHASES],
        "asker": [view.asker == seat for seat in seats],
        "answer": [view.answer is True, view.answer is False],
        "may_go_out": [each.may_go_out for each in progress],
        "books_counted": [figure for each in progress for figure in _books_counted(each)],
        "books_to_go_out": _books_to_go_out(progress[0]),
        "rank_books_to_go_out": [progress[0].rank_books_to_go_out.get(r, 0) for r in ranks[:-1]],
        "round_number": [view.round_number],
        "reshuffles_left": [view.reshuffles_left],
        "needed": [draft.needed],
        "opening_minimums": [each.opening_minimum for each in progress],
        "scores": [each.score for each in progress],
        "totals": [view.totals[number] for number in numbers],
        "book_slots": _slots(own_team(view), groups, book_slots),
    }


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


def _melds(team: hf.Team, ranks: Sequence[hf.Rank]) -> list[int]:
    melds = {meld.rank: _naturals_and_wilds(meld.cards) for meld in team.melds}
    return [figure for rank in ranks for figure in melds.get(rank, (0, 0))]


def _books(team: hf.Team, ranks: Sequence[hf.Rank]) -> list[int]:
    books = Counter((book.rank, book.kind is hf.BookKind.CLEAN) for book in team.books)
    return [books[rank, clean] for rank in ranks for clean in (True, False)]


def _books_counted(team: hf.Progress) -> list[int]:
    return [team.clean_books, team.dirty_books, team.wild_books]


def _books_to_go_out(team: hf.Progress) -> list[int]:
    return [team.clean_books_to_go_out, team.dirty_books_to_go_out, team.wild_books_to_go_out]


def _slots(team: hf.Team, groups: Sequence[hf.Group], book_slots: int) -> list[int]:
    """Each book's rank, from 1, and its naturals and wilds with those drafted onto it."""
    figures: list[int] = []
    for place, book in enumerate(team.books[:book_slots]):
        drafted = [card for group in groups if group.book == place for card in group.cards]
        rank = MELD_RANKS.index(book.rank) + 1
        figures += (rank, *_naturals_and_wilds([*book.cards, *drafted]))
    return figures + [0] * (3 * book_slots - len(figures))

"""Listing and drafts against brute force."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import handandfoot as hf
from tests.search.brute_force import (
    IRRELEVANT,
    RANKS,
    assignment,
    legal_meldings,
    random_position,
    small_positions,
    small_rules,
    table_of,
)

ONE_BOOK_AT_MOST = {
    "dirty_books_to_go_out": 0,
    "wild_books_to_go_out": 0,
    "rank_books_to_go_out": {},
}


def melds_listed(game):
    return [each for each in hf.legal_actions(game) if isinstance(each, hf.Lay | hf.TakePile)]


def check_listing(game):
    actions = hf.legal_actions(game)
    assert [hf.check(game, action) for action in actions] == [None] * len(actions)
    assert len(set(actions)) == len(actions)
    hand = dict.fromkeys(game.players[0].hand)
    may_go = tuple(card for card in hand if hf.check(game, hf.Discard(card)) is None)
    assert tuple(each.card for each in actions if isinstance(each, hf.Discard)) == may_go
    assert hf.controls(hf.view_for(game, 0)).discards == may_go
    assert bool(may_go) == (game.phase == "play")
    assert bool(melds_listed(game)) == bool(legal_meldings(game))


def check_small_steps(game):
    """Every table that one legal meld can leave, a series of listed melds can too."""
    reached, frontier = set(), [game]
    while frontier:
        before = frontier.pop()
        for action in melds_listed(before):
            after = hf.apply(before, action)
            if table_of(after.teams[0]) not in reached and after.phase == "play":
                frontier.append(after)
            reached.add(table_of(after.teams[0]))
    wanted = {table_of(hf.apply(game, action).teams[0]) for action in legal_meldings(game)}
    if game.rules.black_threes == "going-out":  # those go alone, so a series can do more
        reached = {each for each in reached if each in wanted or not lays_threes(game, each)}
    # The last two cards may finish books of two ranks, and are listed in one order only.
    assert set(map(books_by_rank, reached)) == set(map(books_by_rank, wanted))


def lays_threes(game, table):
    before, after = (
        any(cards[0].rank == "3" for cards in melds)
        for melds, _ in (table_of(game.teams[0]), table)
    )
    return after and not before


def books_by_rank(table):
    melds, books = table
    return melds, tuple(sorted(books, key=lambda cards: cards[0].rank))


def check_draft(game, chance):
    """Along a random walk, the draft says just what the list of all legal meldings says."""
    taking = game.phase == "draw"
    legal = [assignment(game, action) for action in legal_meldings(game)]
    draft = hf.Draft(hf.view_for(game, 0), take_pile=taking)
    placed = Counter((group.cards[0], group.rank) for group in draft.groups)
    while True:
        assert draft.can_finish == any(placed <= whole for whole in legal)
        assert (draft.violation is None) == (placed in legal)
        options = []
        for card in dict.fromkeys(draft.hand):
            ranks = [
                rank
                for rank in RANKS
                if any(placed + Counter([(card, rank)]) <= whole for whole in legal)
            ]
            assert draft.targets(card) == tuple(ranks)
            options += [(card, rank) for rank in ranks]
        if not options:
            assert (draft.violation is None) == bool(legal)  # never a dead end
            return
        card, rank = chance.choice(options)
        draft, placed = draft.add(card, rank), placed + Counter([(card, rank)])


@given(small_positions())
def test_a_meld_or_take_is_listed_whenever_one_exists(game):
    check_listing(game)


@given(small_positions("play").filter(lambda game: game.teams[0].has_opened))
def test_small_steps_reach_every_melding(game):
    check_small_steps(game)


@given(small_positions(), st.integers(0, 1000))
def test_drafts_agree_with_brute_force(game, seed):
    check_draft(game, Random(seed))


@given(small_positions(), st.integers(0, 1000))
def test_a_draft_that_names_books_never_reaches_a_dead_end(game, seed):
    chance = Random(seed)
    draft = hf.Draft(hf.view_for(game, 0), take_pile=game.phase == "draw")
    places = range(len(game.teams[0].books))
    while options := [
        option
        for card in draft.hand
        for option in [draft.add(card, book=place) for place in places]
        + [draft.add(card, rank) for rank in draft.targets(card)]
        if option.can_finish
    ]:
        draft = chance.choice(options)
    assert (draft.violation is None) == draft.can_finish


@pytest.mark.parametrize("book_size", [3, 4, 5])
@pytest.mark.parametrize("book_growth", ["closed", "naturals", "any", "same-kind"])
@pytest.mark.no_cover
def test_search_where_books_and_going_out_are_a_few_cards_away(book_size, book_growth):
    chance = Random(f"{book_size} {book_growth}")
    for _ in range(10 + settings().max_examples // 3):
        rules = small_rules(chance, book_size=book_size, book_growth=book_growth)
        game = random_position(rules, chance, chance.choice(["draw", "play", "play"]))
        check_listing(game)
        check_draft(game, chance)
        if game.phase == "play" and game.teams[0].has_opened:
            check_small_steps(game)


def test_every_option_and_choice_is_tried_or_named_as_irrelevant():
    chance = Random(1)
    tried = [hf.to_dict(small_rules(chance)) for _ in range(200)]
    for name, option in hf.OPTIONS.items():
        values = {str(rules[name]) for rules in tried}
        assert (len(values) > 1) != (name in IRRELEVANT), name
        if name not in IRRELEVANT:
            assert {choice["const"] for choice in option.schema.get("oneOf", ())} <= values, name


@pytest.mark.parametrize(
    ("phase", "options", "pool"),
    [
        ("draw", {"take_needs": "pair-or-meld", "take_onto": "any"}, "KS KS KS 2S JK 4S"),
        ("draw", {"take_needs": "pair-or-meld", "book_growth": "naturals"}, "KS KS 2S"),
        ("draw", {"clean_only_ranks": ["K"]}, "KS KS KS 2S JK 4S 4S"),
        ("play", {"clean_only_ranks": ["K"], "book_growth": "any"}, "KS KS KS 2S JK 4S 4S"),
        ("play", {"black_threes": "going-out", **ONE_BOOK_AT_MOST}, "3S 3S 3S 3S 3S KS KS 4S 2S"),
    ],
    ids=["pair-or-meld", "onto-a-full-meld", "clean-only-take", "clean-only", "last-threes"],
)
@given(seed=st.integers(0, 2**32))
def test_the_rules_from_canasta(phase, options, pool, seed):
    chance = Random(seed)
    game = random_position(small_rules(chance, **options), chance, phase, hf.parse_cards(pool))
    check_listing(game)
    check_draft(game, chance)
    if phase == "play" and game.teams[0].has_opened:
        check_small_steps(game)

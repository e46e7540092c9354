"""What `controls` enables, against brute force and against `Draft`."""

from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import handandfoot as hf
from handandfoot._rules.rulebook.melding import lay_group, target_rank
from handandfoot.strategies import games
from tests.search.brute_force import (
    assignment,
    legal_meldings,
    random_position,
    small_positions,
    small_rules,
)
from tests.support import book, refused, table

KINGS, FIVES = hf.Spot("K"), hf.Spot("5")
GROWING = hf.RuleSet(book_growth="any")


def mine(game):
    return hf.view_for(game, game.turn)


def staging(view, staged, raised=()):
    return hf.controls(hf.Draft.from_staged(view, staged), raised)


def fitting(draft, cards, spots):
    """The spots that take these cards, by asking the draft about each one."""

    def fits(spot):
        placed = draft
        for card in cards:
            placed = placed.add(card, spot.rank, book=spot.book)
        return placed.can_finish

    return tuple(filter(fits, spots))


def check_a_walk(view, chance):
    """Whatever a client stages by the controls, they stay exact and it is never stuck."""
    staged = hf.controls(view).take[:1]
    while True:
        draft = hf.Draft.from_staged(view, staged)
        enabled = hf.controls(draft)
        expected = {card: fitting(draft, [card], enabled.spots) for card in set(draft.hand)}
        assert enabled.targets == {card: spots for card, spots in expected.items() if spots}
        for pair in list(combinations(draft.hand, 2))[-3:]:
            assert hf.controls(draft, pair).raised_targets == fitting(draft, pair, enabled.spots)
        if enabled.staged_action:
            assert hf.check(view, enabled.staged_action) is None
        if not enabled.targets:
            assert bool(enabled.staged_action) == bool(staged)
            return
        card = chance.choice(list(enabled.targets))
        staged = (*enabled.staged, (card, chance.choice(enabled.targets[card])))


def check_every_melding(game):
    """Each legal meld or take is staged card by card, on the spots that its groups name."""
    view, books = mine(game), len(game.teams[0].books)
    first = hf.controls(view)
    legal = legal_meldings(game)
    assert bool(first.take) == (game.phase == "draw" and bool(legal))
    assert bool(first.take) != bool(first.take_violation)
    assert not first.take or hf.Draft.from_staged(view, first.take).can_finish
    for action in legal[:: 1 + len(legal) // 12]:
        cards, team = [], game.teams[0]
        for group in action.groups:
            spot = hf.Spot(
                target_rank(team, group), group.book if group.book in range(books) else None
            )
            cards += [(card, spot) for card in group.cards]
            team = lay_group(game.rules, team, group)
        staged = []
        if game.phase == "draw":
            top = next(
                each for each in cards if each[0] is game.pile[0] and each[1] in first.take_targets
            )
            cards.remove(top)
            staged.append(top)
        for card, spot in cards:
            assert spot in staging(view, staged).targets[card]
            staged.append((card, spot))
        made = staging(view, staged).staged_action
        assert hf.check(game, made) is None
        assert assignment(game, made) == assignment(game, action)


@given(small_positions(), st.integers(0, 999))
def test_in_small_positions(game, seed):
    check_a_walk(mine(game), Random(seed))
    check_every_melding(game)


@pytest.mark.parametrize("book_growth", ["closed", "naturals", "any", "same-kind"])
@pytest.mark.no_cover
def test_where_books_and_going_out_are_a_few_cards_away(book_growth):
    chance = Random(book_growth)
    for _ in range(settings().max_examples // 2):
        rules = small_rules(chance, book_growth=book_growth)
        game = random_position(rules, chance, chance.choice(["draw", "play"]))
        check_a_walk(mine(game), chance)
        check_every_melding(game)


@settings(max_examples=max(1, settings().max_examples // 3))
@given(games(), st.integers(0, 999))
def test_in_played_games(game, seed):
    view = mine(game)
    enabled = hf.controls(view)
    assert enabled.actions == hf.legal_actions(view)
    assert set(enabled.discards) == {c for c in view.hand if not hf.check(view, hf.Discard(c))}
    assert hf.from_json(hf.Controls, hf.to_json(enabled)) == enabled
    check_a_walk(view, Random(seed))


def test_two_wilds_may_fit_singly_but_not_together():
    view = mine(table("2S 2H 8S 9H", melds="KS KH KD KC KS KH / 5S 5H 5D"))
    assert hf.controls(view, "2S").raised_targets == (FIVES, KINGS)
    assert hf.controls(view, "2S 2H").raised_targets == (FIVES,)


def test_the_spots_are_the_ranks_that_meld_and_then_the_books():
    spots = hf.controls(mine(table("5S", melds=f"{book('Q')} / {book('4')}"))).spots
    assert " ".join(spot.rank for spot in spots) == "4 5 6 7 8 9 10 J Q K A Q 4"
    assert [spot.book for spot in spots[-3:]] == [None, 0, 1]


def test_staged_cards_show_their_points_and_hold_back_the_discard():
    enabled = staging(mine(table("KS KH KD JK 5S")), [(card, KINGS) for card in ("KS", "KH", "KD")])
    assert (enabled.points, enabled.needed, enabled.discards) == (30, 20, ())
    assert (enabled.staged_action, enabled.staged_violation.cause) == (None, "opening-too-low")


@pytest.mark.parametrize(
    ("needs", "hand", "melds", "cards"),
    [
        ("pair", "KS KH KC JK 5S", "", "KD KC KH"),
        ("pair", "KS KH 5S", book("K", size=6), "KD"),
        ("pair-or-wild", "KS 2C 5S", "4S 4H 4D", "KD KS 2C"),
        ("playable", "KS KH 5S", "KC KC KH", "KD"),
        ("playable", "KS KH KC 5S", "4S 4H 4D", "KD KC KH"),
    ],
)
def test_a_take_stages_no_more_than_it_must(needs, hand, melds, cards):
    game = table(hand, hf.RuleSet(take_needs=needs), melds=melds, pile="KD", phase="draw")
    assert hf.controls(mine(game)).take == tuple((card, KINGS) for card in hf.parse_cards(cards))


@pytest.mark.parametrize(
    ("needs", "hand", "pile", "cause"),
    [
        ("pair", "4S 5S", "4D", "pair-not-held"),
        ("pair", "4S 4H", "3S", "three-on-top"),
        ("pair", "4S 4H 5S", "4D", "opening-too-low"),
        ("pair-or-wild", "4S 2C 5S", "4D", "opening-too-low"),
        ("playable", "4S 5S", "4D", "too-few-cards"),
    ],
)
def test_why_the_pile_cannot_be_taken(needs, hand, pile, cause):
    game = table(hand, hf.RuleSet(take_needs=needs), pile=pile, phase="draw")
    assert hf.controls(mine(game)).take_violation.cause == cause


def test_the_top_card_can_go_to_an_older_book():
    melds = f"{book('K')} / {book('K')}"
    view = mine(table("KS KH 5S", GROWING, melds=melds, pile="KD", phase="draw"))
    oldest = hf.Spot("K", 0)
    assert hf.controls(view).take_targets == (KINGS, oldest, hf.Spot("K", 1))
    made = staging(view, [(card, oldest) for card in ("KS", "KD", "KH")]).staged_action
    assert str(made) == "take book 0: KD KS KH"


@pytest.mark.parametrize(("seat", "cause"), [(1, "another-seats-turn"), (None, "spectator")])
def test_nothing_is_enabled_out_of_turn(seat, cause):
    enabled = hf.controls(hf.view_for(table("AS AH AD 5S"), seat))
    assert (enabled.actions, enabled.targets, enabled.discards, enabled.take) == ((), {}, (), ())
    assert enabled.take_violation.cause == cause
    assert enabled.staged_violation is None


def test_a_spectator_is_shown_no_teams_books_or_opening():
    opened, unopened = (hf.view_for(table("5S", melds=melds), None) for melds in (book("K"), ""))
    assert {spot.book for spot in hf.controls(opened).spots} == {None}
    assert hf.controls(unopened).needed == 0


def test_a_take_that_is_offered_has_no_violation():
    enabled = hf.controls(mine(table("AS AH 5S", pile="AD", phase="draw")))
    assert (len(enabled.take), enabled.take_violation) == (3, None)


def test_a_book_that_the_top_card_may_not_join_is_not_offered():
    rules = GROWING.replace(take_onto="new-meld")
    view = mine(table("KS KH 5S", rules, melds=book("K"), pile="KD", phase="draw"))
    assert hf.controls(view).take_targets == (KINGS,)


def test_bad_arguments():
    game = table("AS AH 5S")
    with refused("You do not hold another AS."):
        hf.controls(mine(game), "AS AS")
    with refused("view_or_draft must be a View or a Draft, not Game", TypeError):
        hf.controls(game)
    with refused("each spot must be a Spot, not str", TypeError):
        hf.Draft.from_staged(mine(game), [("AS", "A")])
    with refused("view must be a View, not Game", TypeError):
        hf.Draft.from_staged(game, [("AS", hf.Spot("A"))])
    with refused("book must be from 0 to 9,999, not -1"):
        hf.Spot("K", -1)

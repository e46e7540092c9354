"""The mask is exact and never leads to a dead end, and an agent sees nothing hidden."""

from collections import Counter
from copy import copy
from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import handandfoot as hf
from handandfoot.strategies import games
from tests.rl.support import allowed, blocks, play, play_at_random, table_at, table_with

in_play = games(max_moves=150).filter(lambda game: game.phase in ("draw", "play", "consent"))


def table_left(view):
    """What a melding leaves of the hand and the table, without the suits."""
    team = view.teams[view.seat % len(view.teams)]
    return tuple(
        tuple(sorted(card.rank for card in each.cards)) for each in (*team.books, *team.melds)
    )


def laid_by_the_mask(table):
    """Every table that placing and laying can leave, failing at any dead end."""
    tables, seen, waiting = set(), set(), [(table, Counter())]
    while waiting:
        table, path = waiting.pop()
        names = allowed(table)
        assert names
        for name in names:
            longer = path + Counter([name])
            if name.startswith(("take", "place", "lay")) and frozenset(longer.items()) not in seen:
                seen.add(frozenset(longer.items()))
                after = copy(table)
                play(after, name)
                if name == "lay":
                    tables.add(table_left(after.view("player_0")))
                else:
                    waiting.append((after, longer))
    return tables


def laid_by_brute_force(game, ranks):
    """Every table that the validator allows, trying each card in each place."""
    taking = game.phase == "draw"
    cards = [*game.pile[:taking], *game.players[0].hand]
    books = [(book.rank, place) for place, book in enumerate(game.teams[0].books)]
    sites = [(hf.Rank(rank), None) for rank in ranks.split()] + books
    choices = [[None, *(s for s in sites if card.is_wild or s[0] is card.rank)] for card in cards]
    tables = set()
    for chosen in product(*choices):
        aimed = {
            s: [card for card, to in zip(cards, chosen, strict=True) if to == s] for s in sites
        }
        groups = [hf.Group(each, *site) for site, each in aimed.items() if each]
        action = hf.TakePile(groups) if taking else hf.Lay(groups)
        if hf.check(game, action) is None:
            tables.add(table_left(hf.view_for(hf.apply(game, action), 0)))
    return tables


@pytest.mark.slow
@settings(max_examples=2 * settings().max_examples)
@given(
    hand=st.lists(st.sampled_from(["KS", "KH", "AS", "2C", "JK", "3S"]), min_size=2, max_size=5),
    melds=st.sampled_from(["", "KC KD KD", "AC AC AD AD AD AH AH AH AC 2D / KC KD KD"]),
    foot=st.sampled_from(["", "4S"]),
    phase=st.sampled_from(["play", "draw"]),
    growth=st.sampled_from(["closed", "naturals", "any"]),
    needs=st.sampled_from(["pair", "pair-or-wild", "playable"]),
)
def test_the_mask_reaches_exactly_the_legal_meldings(hand, melds, foot, phase, growth, needs):
    # Books are large enough that no rank's cards need splitting between two melds.
    rules = hf.CLASSIC.replace(book_size=10, book_growth=growth, take_needs=needs, rounds=1)
    game = hf.position(
        rules.replace(clean_books_to_go_out=0),
        hands=[" ".join(hand), "9C"],
        feet=[foot, ""],
        melds=[melds, ""],
        pile="KC",
        phase=phase,
    )
    assert laid_by_the_mask(table_with(game)) == laid_by_brute_force(game, "K A JK")


@pytest.mark.slow
@settings(max_examples=2 * settings().max_examples)
@given(
    hand=st.lists(st.sampled_from(["3S", "3C", "3H", "KS", "2C"]), min_size=2, max_size=5),
    melds=st.sampled_from(["", "3C 3S 2D", "KC KC KD KD KD KH KH KH KC 2D / 3C 3S 3S"]),
    foot=st.sampled_from(["", "4S"]),
    phase=st.sampled_from(["play", "draw"]),
    options=st.fixed_dictionaries(
        {
            "book_growth": st.sampled_from(["closed", "same-kind"]),
            "melds_per_rank": st.sampled_from(["one-open", "one"]),
            "packet_earned_by": st.sampled_from(["empty-hand", "own-book"]),
            "take_onto": st.sampled_from(["any", "new-meld"]),
            "draw_after_take": st.integers(0, 1),
            "floating": st.booleans(),
        }
    ),
)
def test_the_mask_is_as_exact_with_threes_packets_and_floating(hand, melds, foot, phase, options):
    rules = hf.CLASSIC.replace(book_size=10, packs=7, black_threes="meldable", red_threes="held")
    game = hf.position(
        rules.replace(clean_books_to_go_out=0, opening_minimums=15, rounds=1, **options),
        hands=[" ".join(hand), "9C"],
        feet=[foot, ""],
        melds=[melds, ""],
        pile="3C",
        phase=phase,
    )
    assert laid_by_the_mask(table_with(game)) == laid_by_brute_force(game, "3 K JK")


def first_step(action):
    match action:
        case hf.TakePile():
            return "take"
        case hf.Lay():
            return "place"
        case hf.Discard(card) if card.rank is hf.Rank.THREE:
            return "discard 3R" if card.is_red_three else "discard 3B"
        case hf.Discard(card):
            return f"discard {card.rank}"
    return str(action)


@given(in_play)
def test_the_mask_offers_what_the_engine_lists(game):
    names = {"place" if name.startswith("place") else name for name in allowed(table_with(game))}
    assert names == set(map(first_step, hf.legal_actions(game)))


@pytest.mark.slow
@given(in_play)
def test_following_the_mask_never_dead_ends_under_any_rules(game):
    play_at_random(table_with(game), steps=40)


@given(in_play, st.integers(0, 5))
def test_hidden_cards_change_no_observation(game, offset):
    seat = (game.turn + offset) % len(game.players)
    twin = hf.sample_game(hf.view_for(game, seat), 2**99)
    ours, theirs = (table_with(each).observe(f"player_{seat}") for each in (game, twin))
    np.testing.assert_equal(ours, theirs)
    assert ours["action_mask"].any() == (seat == game.turn)


@pytest.mark.parametrize("agent", ["player_1", "player_2"])
def test_nobody_else_sees_a_draft(agent):
    table = table_at(hf.CLASSIC, hands=["AS AH AD 5C", "9C", "9D", "9H"], phase="play")
    before = blocks(table, agent), table.render()
    play(table, "place A", "place A")
    assert (blocks(table, agent), table.render()) == before

"""Moves in a player's words."""

import re
from collections import Counter
from itertools import groupby, islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import handandfoot as hf
from handandfoot.strategies import games
from tests.support import book, play_randomly, refused, table

CLOSED = hf.KITCHEN_TABLE.replace(book_growth="closed")
GROWING = CLOSED.replace(book_growth="any")
PLAYABLE = CLOSED.replace(take_needs="playable")
WILD_MELDS = CLOSED.replace(wild_melds=True)
NUMBERS = dict(enumerate(["two", "three", "four", "five", "six", "seven"], start=2))


def holding(hand, melds="8S 8H 8D", rules=CLOSED, **others):
    return hf.view_for(table(f"{hand} 5S 6S", rules, melds=melds, **others), 0)


def facing_a_queen(hand, melds="8S 8H 8D", rules=CLOSED):
    return holding(hand, melds, rules, pile="QD 4S", phase="draw")


def in_ranks(action):
    return re.sub(r"(?<=[0-9JQKA])[CDHS]\b", "", str(action))


PAIR = facing_a_queen("QS QH QC 2S")
TWO_RANKS = holding("KS KH KD QS QH 2C")
SEVENS = holding("2C JK 7C KC", "7S 7H 7D / KS KH KD")


@pytest.mark.parametrize(
    ("view", "text", "meaning"),
    [
        *((PAIR, text, "take Q Q Q") for text in ("take", "Take the pile", "pick up", "take Q Q")),
        (PAIR, "pick up the pile with two queens", "take Q Q Q"),
        (PAIR, "take QS QH", "take Q Q Q"),
        (PAIR, "take Q Q Q", "take Q Q Q"),
        (PAIR, "take queens", "take Q Q Q Q"),
        (PAIR, "take Q Q 2", "take Q Q Q 2"),
        (facing_a_queen("QS QH AS AH AD", ""), "take Q Q, A A A", "take Q Q Q / A A A"),
        (facing_a_queen("QS QH JK", ""), "take", "take Q Q Q JK"),
        (facing_a_queen("QS QH", "QS QH QD", PLAYABLE), "take", "take Q"),
        (facing_a_queen("QS QH", "QS QH QD", PLAYABLE), "take Q Q", "take Q Q"),
        (facing_a_queen("AS AH AD", "QS QH QD", PLAYABLE), "take A A A", "take Q / A A A"),
        (facing_a_queen("QS QH 2S", rules=PLAYABLE), "take", "take Q Q Q"),
        (facing_a_queen("QS QH", book("Q", size=6)), "take", "take Q"),
        (facing_a_queen("QS QH QC", book("Q", size=6)), "take queens", "take Q / Q Q Q"),
        (TWO_RANKS, "meld K K K, Q Q 2", "meld K K K / Q Q 2"),
        (TWO_RANKS, "meld K, K, K, Q, Q, 2", "meld K K K / Q Q 2"),
        (TWO_RANKS, "meld K K K, 2, Q Q", "meld K K K / 2 Q Q"),
        (TWO_RANKS, "meld kings and two queens and a two", "meld K K K / Q Q 2"),
        (TWO_RANKS, "meld K, K, 2", "meld K K 2"),
        (TWO_RANKS, "meld K K K, 8: 2", "meld K K K / 8: 2"),
        (TWO_RANKS, "meld 8: 2, K K K", "meld 8: 2 / K K K"),
        (TWO_RANKS, "meld K K K, 2 on the eights", "meld K K K / 8: 2"),
        *((TWO_RANKS, f"meld {t}", "meld K K K") for t in ("Kx3", "three kings", "my kings")),
        (TWO_RANKS, "meld 2, kings", "meld 2 K K K"),
        (TWO_RANKS, "meld 2 kings 2", "meld K K 2"),
        (
            holding("KS KH KD 2S 2S 2S JK", rules=WILD_MELDS),
            "meld kings, twos JK",
            "meld K K K / 2 2 2 JK",
        ),
        *((SEVENS, f"add {t}", "meld 7: 2") for t in ("2 to sevens", "a two to the 7s", "2C to 7")),
        (SEVENS, "add 2, JK to sevens", "meld 7: 2 JK"),
        (SEVENS, "add 2 to sevens and a joker to kings", "meld 7: 2 / K: JK"),
        (SEVENS, "add K, 7", "meld K / 7"),
        (holding("2S", "2H 2H JK", WILD_MELDS), "add 2 to wilds", "meld 2"),
        (holding("2S", book("K"), GROWING), "add 2 to book 0", "meld book 0: 2"),
        (holding("2S", book("K"), GROWING), "add 2 to kings", "meld K: 2"),
        *((SEVENS, f"discard {t}", "discard 7") for t in ("seven", "a seven", "the 7 of clubs")),
        (holding("KS KH KD KC KC", book("K", size=5)), "meld kings", "meld K K / K K K"),
        (holding("KS KH KD 2S", book("K", size=6)), "meld K K K 2", "meld K / K K 2"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_words_find_their_legal_move(view, text, meaning):
    action = hf.parse_action(text, view)
    assert (in_ranks(action), hf.check(view, action)) == (meaning, None)


@pytest.mark.parametrize(
    ("view", "text", "cause"),
    [
        (facing_a_queen("QS"), "take", "pair-not-held"),
        (facing_a_queen("QS QH", ""), "take", "opening-too-low"),
        (facing_a_queen("QS QH", ""), "take Q Q", "opening-too-low"),
        (facing_a_queen("QS QH"), "take QD QH", "pair-not-melded"),
        (holding("QS QH", pile="", phase="draw"), "take", "pile-empty"),
        (holding("QS QH", pile="QD"), "take", "already-drawn"),
        (holding("QS QH", pile="QD", phase="draw", turn=1), "take Q Q", "another-seats-turn"),
        (TWO_RANKS, "meld K K K, Q Q", "too-few-cards"),
        (TWO_RANKS, "meld K K K Q Q 2", "stray-card"),
        (TWO_RANKS, "meld queens", "too-few-cards"),
        (TWO_RANKS, "meld KS KH KC", "card-not-held"),
        (TWO_RANKS, "meld book 3: K K K", "no-such-book"),
        (holding("KS KH KD KC KC", book("K", size=5)), "meld K K K / K K", "no-room"),
        (holding("KS KH KD QS QH QD", "", round_number=2), "meld kings, queens", "opening-too-low"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_with_no_legal_reading_the_likeliest_is_refused(view, text, cause):
    assert hf.check(view, hf.parse_action(text, view)).cause == cause


@pytest.mark.parametrize(
    ("view", "text", "both"),
    [
        (
            holding("KS KH KD QS QH QD 2C"),
            "meld K K K, 2, Q Q Q",
            "'meld KD KH KS 2C / QD QH QS' or 'meld KD KH KS / 2C QD QH QS'",
        ),
        (
            facing_a_queen("QS QH 2C", rules=CLOSED.replace(take_needs="pair-or-wild")),
            "take",
            "'take QD QH QS' or 'take QD QH 2C'",
        ),
        (facing_a_queen("QS QH 2C JK", ""), "take", "'take QD QH QS JK' or 'take QD QH QS 2C'"),
        (
            facing_a_queen("QS QH AS AH AD AC", ""),
            "take",
            "'take QD QH QS / AC AD AH AS' or 'take QD QH QS / AD AH AS'",
        ),
    ],
)
def test_words_that_could_mean_two_moves_list_both(view, text, both):
    with refused(f"that could mean {both}: say which"):
        hf.parse_action(text, view)


@pytest.mark.parametrize(
    ("view", "text", "message"),
    [
        (None, "take the pile", "'take' needs its cards, as in 'take KD KS KH'"),
        (TWO_RANKS, "meld aces", "you hold no ace"),
        (TWO_RANKS, "meld four kings", "you do not hold that many kings"),
        (TWO_RANKS, "discard kings", "'discard' takes one card, as in 'discard 3S'"),
        (TWO_RANKS, "discard A K", "you hold no ace"),
        (TWO_RANKS, "add 2 to them", "'them' is not a rank: write 2 to 10, J, Q, K, A or JK"),
        (
            holding("2S 2H 2D 2C " * 3),
            "meld " + "2, " * 12,
            "those commas can be read in too many ways: put / between melds",
        ),
    ],
)
def test_what_cannot_be_read_is_explained(view, text, message):
    with refused(message):
        hf.parse_action(text, view)


def word_for(card):
    if card.rank is hf.Rank.THREE:
        return "red three" if card.is_red_three else "black three"
    return card.rank.name.lower()


def in_words(cards):
    words = []
    for word, run in groupby(cards, word_for):
        first, *more = run
        plural = word.replace(first.rank.name.lower(), first.rank.plural)
        words.append(f"{NUMBERS.get(len(more) + 1, len(more) + 1)} {plural}" if more else word)
    return " ".join(words)


def sayings(action, view):
    """The action in bare ranks, in words, and as a player would shorten it."""
    if isinstance(action, hf.Discard):
        yield from (f"discard {word_for(action.card)}", f"discard the {action.card.name}")
    elif isinstance(action, hf.Lay | hf.TakePile):
        yield in_ranks(action)
        groups = []
        for group in action.groups:
            label, colon, _ = str(group).rpartition(":")
            groups.append(f"{label}{colon}{in_words(group.cards)}")
        verb = str(action).split()[0]
        yield f"{verb} {' / '.join(groups)}"
        if len({group.rank for group in action.groups}) == len(action.groups) and not any(
            all(card.is_wild for card in group.cards) for group in action.groups
        ):
            yield f"{verb} {', '.join(groups)}"
        if verb == "meld" and len(action.groups) == 1:
            [group] = action.groups
            place = group.rank.plural if group.book is None else f"book {group.book}"
            yield f"add {in_words(group.cards)} to {place}"
    else:
        yield str(action)


def up_to_suits(game):
    def ranks(cards):
        return Counter(map(word_for, cards))

    tables = [[ranks(laid) for laid in team.melds + team.books] for team in game.teams]
    hands = [ranks(player.hand) for player in game.players]
    return tables, hands, [*map(word_for, game.pile)], game.phase, game.turn, game.totals


@settings(max_examples=max(1, settings().max_examples * 2 // 3))
@given(games(max_moves=100), st.integers(0, 999))
def test_every_listed_action_can_be_said_in_bare_ranks_or_words(start, seed):
    for game, _, _ in islice(play_randomly(start, seed), 12):
        view = hf.view_for(game, game.turn)
        for action in hf.legal_actions(view):
            expected = up_to_suits(hf.apply(game, action))
            for text in sayings(action, view):
                assert up_to_suits(hf.apply(game, hf.parse_action(text, view))) == expected, text


@settings(max_examples=max(1, settings().max_examples * 2 // 3))
@given(games(max_moves=100), st.integers(0, 999))
def test_take_alone_is_refused_only_when_the_pile_cannot_be_taken(start, seed):
    for game, _, _ in islice(play_randomly(start, seed), 40):
        view = hf.view_for(game, game.turn)
        try:
            meant = [hf.parse_action("take", view)]
        except hf.HandAndFootError as error:
            meant = [*map(hf.parse_action, re.findall("'(.*?)'", str(error)))]
            assert len(set(map(in_ranks, meant))) == 2
        can_take = any(isinstance(action, hf.TakePile) for action in hf.legal_actions(view))
        assert {hf.check(view, action) is None for action in meant} == {can_take}


def test_eight_commas_may_be_in_doubt_and_no_more():
    view = holding("KS KH KD " + "2S " * 9, rules=CLOSED.replace(packs=40))
    assert isinstance(hf.parse_action("meld K, K, K" + ", 2" * 8, view), hf.Lay)
    with refused("those commas can be read in too many ways: put / between melds"):
        hf.parse_action("meld K, K, K" + ", 2" * 9, view)


def test_a_take_may_name_every_card_held_and_the_top_one():
    game = table("QS QH KS KH KD", CLOSED, melds="8S 8H 8D", pile="QD 4S", phase="draw")
    said = hf.parse_action("take Q Q Q, K K K", hf.view_for(game, 0))
    assert in_ranks(said) == "take Q Q Q / K K K"

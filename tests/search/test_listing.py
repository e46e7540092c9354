import pytest

import handandfoot as hf
from tests.support import book, listed, table


def melds(game):
    return [text for text in listed(game) if text.startswith(("meld", "take"))]


def test_small_steps_collapse_suits_in_a_fixed_order():
    game = table("3S 3C 8C 8S QS QH KS KH KD 2C 2D JK", hf.CLASSIC, melds="8S 8H 8D / 9S 9H 2S")
    assert listed(game) == [
        *("meld 8C", "meld 8: 2C", "meld 8: JK", "meld QH QS 2C", "meld QH QS JK"),
        *("meld KD KH KS", "meld KD KH 2C", "meld KD KH JK", "meld 2C 2D JK"),
        *("discard 3C", "discard 8C", "discard QH", "discard KD", "discard 2C", "discard JK"),
    ]


def test_a_book_is_named_only_where_a_plain_group_would_miss_it():
    rules = hf.RuleSet(book_growth="naturals")
    game = table("QS KS", rules, melds=f"{book('K')} / {book('K', 1)} / {book('Q')} / QS QH QD")
    assert melds(game) == ["meld QS", "meld book 0: KS", "meld KS", "meld book 2: QS"]


def test_the_last_two_cards_are_listed_together():
    rules = hf.RuleSet(clean_books_to_go_out=2, dirty_books_to_go_out=0)
    game = table("QS KS", rules, foot="", melds=f"{book('K', size=6)} / {book('Q', size=6)}")
    assert melds(game) == ["meld QS / KS"]


@pytest.mark.parametrize(
    ("hand", "openings"),
    [
        ("4S 4H 4D AS AH AD 2C", ["meld 4D 4H 4S / AD AH AS", "meld AD AH AS"]),
        ("4S 4H KS KH 2C JK", ["meld KH KS JK"]),
        ("KS KH KD 2C 2D", ["meld KD KH KS 2C"]),
        ("KS KH 2C 2D", ["meld KH KS 2C 2D"]),
        ("4S 4H 4D 4C KS KH KD", ["meld 4C 4D 4H 4S / KD KH KS"]),
        ("4S 4H 4D KS KH KD AS AH", []),
        ("KS QS JK JK", []),
    ],
)
@pytest.mark.parametrize("foot", ["4C", ""])
def test_openings_spend_few_wilds(hand, openings, foot):
    found = melds(table(f"{hand} 3S 3S", foot=foot))
    if foot:
        assert found == openings
    else:  # the exact search may pick another of equal cost
        assert [text.count("2") + text.count("JK") for text in found] == [
            text.count("2") + text.count("JK") for text in openings
        ]


@pytest.mark.parametrize(
    ("hand", "on_table", "take"),
    [
        ("KS KH KC 8C 2C", "8S 8H 8D", "take KD KC KH"),
        ("KS KH", book("K", size=5), "take KD KH"),
        ("KS KH", book("K", size=6), "take KD"),
        ("KS KH 4S 4H 4D 4C 2C", "", "take KD KH KS / 4C 4D 4H 4S"),
    ],
)
def test_the_listed_take_is_a_plain_one(hand, on_table, take):
    assert melds(table(hand, melds=on_table, pile="KD 4S", phase="draw")) == [take]


def test_a_huge_hand_is_searched_exactly():
    """Eight of a rank need two jokers to go down whole, so five cheap cards stay: 30 points."""
    ranks = {card.rank for card in hf.Deck.standard() if card.is_natural}
    hand = " ".join(book(rank, size=8) for rank in ranks) + " JK" * 12
    for minimum, exists in [(1370, True), (1375, False)]:
        game = table(hand, hf.RuleSet(packs=6, opening_minimums=minimum), foot="")
        assert bool(melds(game)) == exists
        assert all(hf.check(game, action) is None for action in hf.legal_actions(game))


def test_the_last_two_cards_stay_two_groups_when_they_go_to_different_melds():
    rules = hf.RuleSet(clean_books_to_go_out=1, dirty_books_to_go_out=0, final_discard="forbidden")
    game = table("8C QS", rules, foot="", melds=f"{book('K')} / 8S 8H 8D / QS QH QD")
    assert melds(game) == ["meld 8C / QS"]


@pytest.mark.parametrize(
    ("hand", "on_table", "pile", "takes"),
    [
        ("KS KH 5S", "8S 8H 8D", "KD", []),
        ("KS KH 5S", "8S 8H 8D", "KD 4S", ["take KD KH KS"]),
        ("KS KH", book("K", size=5), "KD", []),
        ("KS KH", book("K", size=6), "KD", ["take KD"]),
    ],
)
def test_a_listed_take_leaves_two_cards_in_the_foot(hand, on_table, pile, takes):
    assert melds(table(hand, foot="", melds=on_table, pile=pile, phase="draw")) == takes


def test_three_wilds_open_and_an_open_wild_meld_takes_them_one_by_one():
    assert melds(table("2C 2D JK 5S", hf.CLASSIC)) == ["meld JK 2C 2D"]
    assert melds(table("2C 2D JK 5S", hf.CLASSIC, melds="2S 2H 2S")) == ["meld 2C", "meld JK"]


@pytest.mark.parametrize(
    ("changes", "melds", "hand", "steps"),
    [
        ({}, "KS KS KS KS", "2S JK", ["K: 2S JK"]),
        ({}, "KS KS KS 2S", "2S 2S 2S", ["K: 2S 2S"]),
        ({}, "KS KS KS", "KS 2S JK", []),
        ({"book_growth": "any"}, "KS KS KS KS", "2S JK", []),
        ({"book_growth": "same-kind"}, "KS KS KS KS", "2S JK", ["K: 2S JK"]),
        ({"book_growth": "same-kind"}, "KS KS KS 2S", "2S JK", []),
        ({"max_wilds": 2}, "QS QS QS 2S / KS KS KS KS", "2S JK", ["K: 2S JK"]),
        ({"naturals_for_wilds": [5]}, "KS KS KS KS", "KS 2S", ["KS 2S"]),
        ({"naturals_for_wilds": [6]}, "KS KS KS KS", "KS 2S", []),
        ({"naturals_for_wilds": [3, 5]}, "KS KS KS 2S", "KS KS 2S", ["KS KS 2S"]),
        ({"book_size": 3}, "4S 4S 4S", "KS KS 2S JK", ["KS KS 2S", "KS KS JK", "KS KS 2S JK"]),
    ],
)
def test_a_book_that_will_take_no_more_wilds_may_be_finished_past_its_size(
    changes, melds, hand, steps
):
    rules = hf.RuleSet(book_size=5, book_growth="naturals").replace(**changes)
    game = table(f"{hand} 8C 9C", rules, melds=melds)
    larger = [move for move in listed(game) if len(hf.parse_cards(_cards_of(move))) > 1]
    assert larger == [f"meld {step}" for step in steps]


def _cards_of(move):
    return move.partition(" ")[2].rpartition(":")[2]

import hashlib
import pickle
from collections import Counter

import pytest

import handandfoot as hf
from handandfoot._cards import shuffle
from tests.support import refused, written


def test_standard_packs():
    assert len(hf.Deck.standard()) == 270
    counts = Counter(map(str, hf.Deck.standard(packs=3, jokers_per_pack=4)))
    assert counts.pop("JK") == 12
    assert list(counts.values()) == [3] * 52


def test_a_drawn_deck_is_just_its_remaining_cards():
    deck = hf.Deck("AS KS QS JS")
    cards, rest = deck.draw(1)
    assert (written(cards), written(rest), len(deck)) == ("AS", "KS QS JS", 4)
    assert {rest, hf.Deck("KS QS JS"), deck[1:], pickle.loads(pickle.dumps(rest))} == {rest}
    assert (str(rest[0]), str(rest[-1]), written(reversed(rest))) == ("KS", "JS", "JS QS KS")
    assert cards[0] not in rest
    assert rest != tuple(rest)
    assert repr(rest) == "<Deck of 3 cards>"
    with pytest.raises(IndexError):
        rest[-4]


def test_a_draw_takes_what_is_left():
    assert hf.Deck("AS").draw(2) == (hf.parse_cards("AS"), hf.Deck())


def test_bad_sizes_and_seeds_are_refused():
    with refused("packs must be from 1 to 100, not 101"):
        hf.Deck.standard(101)
    with refused("jokers_per_pack must be from 0 to 20, not a number that large"):
        hf.Deck.standard(1, 10**5000)
    with refused("n must be at least 0, not -1"):
        hf.Deck().draw(-1)
    with refused("seed must fit in 512 bits"):
        hf.Deck().shuffled(2**512)
    with refused("seed must be an int, not bool", TypeError):
        hf.Deck().shuffled(True)
    with refused("each card must be a Card, not str: give one text, such as 'KS KH'", TypeError):
        hf.Deck(["AS"])
    with refused("cards must be notation or a sequence of Card, not int", TypeError):
        hf.Deck(5)


def test_the_shuffle_is_the_one_that_the_manual_describes():
    order = list(hf.Deck.standard(1))
    stream = hashlib.shake_256(b"handandfoot/-42/deck/0").digest(512)
    for step, last in enumerate(range(53, 0, -1)):
        chosen = int.from_bytes(stream[4 * step : 4 * step + 4]) % (last + 1)
        order[last], order[chosen] = order[chosen], order[last]
    assert (
        list(hf.Deck.standard(1).shuffled(-42)) == order != list(hf.Deck.standard(1).shuffled(42))
    )


def test_every_order_is_about_as_likely():
    counts = Counter(written(hf.Deck("AS KS QS").shuffled(seed)) for seed in range(6000))
    assert len(counts) == 6
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 20.5  # chi-square, 0.1%


def test_a_word_that_would_bias_the_shuffle_is_passed_over(monkeypatch):
    # 2**32 leaves 1 when divided by 3, so one word, 0, must go.
    monkeypatch.setattr(shuffle, "_random_words", lambda seed, purpose: iter([0, 1, 1]))
    assert written(hf.Deck("AS KS QS").shuffled(0)) == "AS QS KS"

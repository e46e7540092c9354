import pickle

import attrs
import pytest

import handandfoot as hf
from tests.support import book, play, refused, table


@pytest.mark.parametrize("kind", [hf.Meld, hf.Book])
@pytest.mark.parametrize(
    ("rank", "cards", "message"),
    [
        ("K", "KS KH QD", "QD does not belong in a meld of kings"),
        ("JK", "2S 2H QD", "QD does not belong in a meld of wilds"),
        ("K", "KS KH", "a meld needs at least 3 cards, not 2"),
        ("6", "6S 2H JK", "a meld of sixes needs at least two of them"),
        ("3", "3S 3S 3H", "3H does not belong in a meld of threes"),
        ("2", "2S 2S 2H", "there is no meld of twos: the rank is three to ace, or JK for wilds"),
    ],
)
def test_a_meld_that_no_rules_allow_cannot_be_built(kind, rank, cards, message):
    with refused(message):
        kind(rank=hf.Rank(rank), cards=hf.parse_cards(cards))


def test_a_melds_rank_is_a_rank():
    with refused("rank must be a Rank, not str", TypeError):
        hf.Meld(rank="K", cards="KS KH KD")


def test_a_book_knows_its_kind():
    assert hf.Book(rank=hf.Rank.KING, cards=book("K")).kind is hf.BookKind.CLEAN
    assert hf.Book(rank=hf.Rank.KING, cards=book("K", 1)).kind is hf.BookKind.DIRTY
    assert hf.Book(rank=hf.Rank.JOKER, cards=book("K", 7)).kind is hf.BookKind.WILD


def test_what_a_move_builds_is_frozen_and_of_the_public_classes():
    game = play(table("KS KH KD KC 2S 5S"), "meld KS KH KD 2S")
    values = [game, game.players[0], game.teams[0], game.teams[0].melds[0]]
    assert list(map(type, values)) == [hf.Game, hf.Player, hf.Team, hf.Meld]
    for value in values:
        assert attrs.astuple(attrs.evolve(value)) == attrs.astuple(value)
        with pytest.raises(attrs.exceptions.FrozenInstanceError):
            setattr(value, attrs.fields(type(value))[0].name, None)


def test_an_illegal_action_pickles_with_its_violation():
    with pytest.raises(hf.IllegalAction) as error:
        hf.deal(hf.new_game())
    twin = pickle.loads(pickle.dumps(error.value))
    assert (twin.violation, str(twin)) == (error.value.violation, "The round is not over yet.")
    assert isinstance(twin, ValueError)


def test_a_view_knows_its_team():
    game = hf.new_game(players=6, seed=1)
    assert [hf.view_for(game, seat).team for seat in (0, 4, None)] == [0, 1, None]

"""No type checker sees into the fast builders, so these look at every field."""

import attrs
import pytest

import handandfoot as hf
from handandfoot._cards.deck import deck_of
from handandfoot._engine.pending_move import PendingMove
from handandfoot._table import builders


@pytest.mark.parametrize(
    ("build", "kind"),
    [
        (builders.build_meld, hf.Meld),
        (builders.build_player, hf.Player),
        (builders.build_team, hf.Team),
    ],
)
def test_a_builder_sets_each_field_from_the_argument_of_its_name(build, kind):
    marks = {field.name: object() for field in attrs.fields(kind)}
    built = build(**marks)
    assert type(built) is kind
    assert attrs.asdict(built, recurse=False) == marks


@pytest.mark.parametrize("cards", ["Kx7", "Kx6 2", "2x7"])
def test_the_book_builder_sets_each_field(cards):
    book = hf.Book(cards)
    built = builders.build_book(book.rank, book.cards, book.wild_count)
    assert type(built) is hf.Book
    assert attrs.astuple(built) == attrs.astuple(book)


def test_the_deck_builder_sets_each_field():
    marks = {field.alias: object() for field in attrs.fields(hf.Deck)}
    deck = deck_of(**marks)
    assert type(deck) is hf.Deck
    assert list(attrs.astuple(deck, recurse=False)) == list(marks.values())


def test_a_move_that_changes_nothing_carries_every_field_over():
    dealt = hf.new_game(seed=1)
    read_by_the_move = {"players", "teams", "move_count"}
    fields = [field for field in attrs.fields(hf.Game) if field.name not in read_by_the_move]
    game = attrs.evolve(dealt, **{field.alias: object() for field in fields})
    move = PendingMove(game, 0, game.teams[0], [*game.players[0].hand], None)
    after = move.to_game(game.phase, game.turn, game.asker, game.answer)
    assert type(after) is hf.Game
    assert after == attrs.evolve(game, move_count=1)

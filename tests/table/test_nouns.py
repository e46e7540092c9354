"""Melds, books, teams and scores, away from any game."""

import pickle

import attrs
import pytest

import handandfoot as hf
from tests.support import refused, table

KINGS, NINES = hf.Book("Kx7"), hf.Meld("9 9 2")


@pytest.mark.parametrize("kind", [hf.Meld, hf.Book])
@pytest.mark.parametrize(
    ("text", "rank"), [("KS KH 2C", "K"), ("JK 4 4", "4"), ("2x3 JK", "JK"), ("3x3", "3")]
)
def test_it_finds_its_rank_and_reads_back(kind, text, rank):
    made = kind(text)
    assert (made.rank, len(made), tuple(made)) == (rank, len(made.cards), made.cards)
    twins = [kind(str(made)), kind(made), kind(rank=made.rank, cards=[*made]), attrs.evolve(made)]
    twins += [eval(repr(made), vars(hf)), pickle.loads(pickle.dumps(made))]
    assert set(twins) == {made}
    assert hf.Meld(text) != hf.Book(text)


def test_they_stand_for_their_text():
    game = table(f"{KINGS} {NINES} 5S 5H")
    assert hf.meld(game, KINGS, NINES) == hf.meld(game, f"{KINGS} / {NINES}")
    facing = table("AS AH 5S", pile="AD", phase="draw")
    assert hf.take_pile(facing, hf.Meld("A A A")) == hf.take_pile(facing, "AS AH AD")
    assert table("5S", melds=[KINGS, NINES]) == table("5S", melds=f"{KINGS} / {NINES}")
    places = ("foot", "melds", "pile", "stock")
    assert table(NINES, **dict.fromkeys(places, NINES)) == table(
        str(NINES), **dict.fromkeys(places, str(NINES))
    )
    assert hf.Tally([KINGS, NINES], held=NINES) == hf.Tally(f"{KINGS} / {NINES}", held="9S 9H 2S")
    assert hf.Tally(KINGS) == hf.Tally(str(KINGS))


def test_a_meld_of_bare_ranks_is_those_very_cards():
    with refused("You do not hold AD.", hf.IllegalAction):
        hf.meld(table("AS AH AC 5S"), hf.Meld("A A A"))


def test_a_team_and_a_score_print_tidily():
    team = hf.Team(seats=[1], melds=[NINES], books=[KINGS], red_threes="3H")
    assert str(team).splitlines() == [
        "Seat 1",
        "  Book 0: kings, clean, 7 cards",
        "  Nines: 9S 9H 2S",
        "  Red threes: 3H",
    ]
    assert str(hf.Team(seats=[0, 2, 4])) == "Seats 0, 2 and 4\n  Nothing on the table"
    assert str(hf.Score(going_out=1000)) == "Going out        1,000\nTotal            1,000"


def thawed(value):
    return [*map(thawed, value)] if isinstance(value, tuple) else value


def test_no_value_keeps_its_callers_list():
    record = hf.Record(hf.new_game(hf.HAND_KNEE_AND_FOOT.replace(rounds=1), seed=1))
    values = [*hf.deal_events(record.game), hf.ScoreAdjusted(team=0, points=1, totals=(0, 0))]
    while not (game := record.game).winners:
        record, events = record.step(hf.bots.GreedyBot()(hf.view_for(game, game.turn)))
        values += events
    values += [*game.teams, *game.results, *record.at(0).players, next(record.steps())]
    assert {hf.PileTaken, hf.KneePickedUp, hf.FootPickedUp} <= set(map(type, values))
    for value in {type(value): value for value in values}.values():
        fields = attrs.asdict(value, recurse=False)
        twin = type(value)(**{name: thawed(each) for name, each in fields.items()})
        assert attrs.asdict(twin, recurse=False) == fields
        assert twin in {value}


@pytest.mark.parametrize("seats", [(0, 0, -1), (0, 0), (-1,), ()])
def test_a_team_needs_real_seats(seats):
    with pytest.raises(hf.HandAndFootError, match="seat"):
        hf.Team(seats=seats)


@pytest.mark.parametrize(
    "build",
    [
        lambda: hf.Team(seats="02"),
        lambda: hf.Team(seats=[True]),
        lambda: hf.Team(seats=[0], melds=[KINGS]),
        lambda: hf.Team(seats=[0], books=KINGS),
        lambda: hf.RoundResult(went_out=None, scores=[5]),
        lambda: hf.Meld(7),
    ],
)
def test_wrong_types_are_refused(build):
    with pytest.raises(TypeError, match="must be"):
        build()


@pytest.mark.parametrize(
    "build", [lambda: hf.Game(players=4), lambda: hf.Game(hf.CLASSIC), hf.Game]
)
def test_a_game_says_where_games_come_from(build):
    with pytest.raises(TypeError, match=r"new_game.*position"):
        build()

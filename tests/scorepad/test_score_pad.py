import copy
import pickle
from contextlib import contextmanager
from random import Random

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

import handandfoot as hf
from handandfoot import Tally, strategies
from tests.support import written

OUT = Tally(clean_books=2, dirty_books=2, went_out=True)


@contextmanager
def refused(expected):
    """The message, after the field whose column a spreadsheet's error will name."""
    with pytest.raises(hf.HandAndFootError) as caught:
        yield caught
    blamed = f"[{caught.value.field}] " if hasattr(caught.value, "field") else ""
    assert f"{blamed}{caught.value}" == expected


def held_by(game, team):
    members = [game.players[seat] for seat in team.seats]
    return [card for player in members for card in player.hand + player.knee + player.foot]


def tally_of_cards(game, team):
    return Tally(
        melds=" / ".join(written(meld.cards) for meld in team.books + team.melds),
        red_threes=len(team.red_threes),
        held=written(held_by(game, team)),
        went_out=game.results[-1].went_out in team.seats,
    )


def tally_of_counts(game, team):
    def points(cards):
        return sum(map(game.rules.card_value, cards))

    kinds = [book.kind for book in team.books]
    clean = [book.rank.value for book in team.books if book.kind == "clean"]
    ranks = {
        rank: clean.count(rank)
        for rank in (*game.rules.rank_book_bonuses, *game.rules.rank_books_to_go_out)
    }
    meld_points = sum(points(meld.cards) for meld in team.melds)
    return attrs.evolve(
        tally_of_cards(game, team),
        # Only the cards can show that a team opened with melds worth nothing.
        melds="" if meld_points else " / ".join(written(meld.cards) for meld in team.melds),
        held="",
        clean_books=len(clean) - sum(ranks.values()),
        rank_books=ranks,
        dirty_books=kinds.count("dirty"),
        wild_books=kinds.count("wild"),
        book_points=sum(points(book.cards) for book in team.books),
        meld_points=meld_points,
        held_points=points(held_by(game, team)),
    )


@given(strategies.games(max_moves=0), st.integers(0, 2**32))
def test_a_pad_scores_any_round_as_the_engine_does(game, seed):
    chance, pad = Random(seed), hf.ScorePad(game.rules, len(game.teams))
    while not pad.is_over and len(pad.scores) < 3:
        numbers = range(len(game.teams))
        assert pad.opening_minimums == tuple(hf.progress(game, n).opening_minimum for n in numbers)
        while game.phase not in ("round-over", "game-over"):
            actions = hf.legal_actions(game)
            game = hf.apply(game, actions[0] if chance.random() < 0.6 else chance.choice(actions))
        for team, score in zip(game.teams, game.results[-1].scores, strict=True):
            for tally in (tally_of_cards(game, team), tally_of_counts(game, team)):
                assert hf.score_tally(game.rules, tally, game.round_number) == score
        pad = pad.add(*(tally_of_cards(game, team) for team in game.teams))
        assert pad.scores == tuple(result.scores for result in game.results)
        assert (pad.totals, pad.winners) == (game.totals, game.winners)
        game = game if pad.is_over else hf.deal(game)


@pytest.mark.parametrize("melded", [{"meld_points": 340}, {"book_points": 250, "meld_points": 90}])
def test_the_published_example(melded):
    tally = Tally(clean_books=2, dirty_books=1, held_points=45, **melded)
    assert hf.score_tally(hf.KITCHEN_TABLE, tally).total == 1595
    rules = hf.KITCHEN_TABLE.replace(dirty_books_to_go_out=1)
    assert hf.score_tally(rules, attrs.evolve(tally, went_out=True)).total == 1695


def test_counts_add_to_the_cards():
    rules = hf.RuleSet(wild_melds=True, rank_book_bonuses={"7": 1500}, going_out_bonus=(100, 200))
    tally = Tally(
        "7x7 / Kx4 2 2 JK / A A A",
        2,
        "Q 3R",
        True,
        -25,
        clean_books=1,
        dirty_books=1,
        wild_books=1,
        rank_books={"7": 1, "q": 1},
        book_points=400,
        meld_points=15,
        held_points=20,
    )
    assert hf.score_tally(rules, tally, round_number=2) == hf.Score(
        book_bonuses=1500 + 300 + 500 + 300 + 1500 + 1500 + 500,
        cards_in_books=35 + 130 + 400,
        cards_in_melds=60 + 15,
        red_threes=200,
        going_out=200,
        cards_held=-130,
        extra=-25,
    )


def test_book_points_score_only_where_the_rules_say():
    assert hf.score_tally(hf.CLASSIC, Tally(clean_books=1, book_points=70)).total == 500


@pytest.mark.parametrize(
    ("tally", "points"),
    [
        (Tally(red_threes=2), -200),
        (Tally(red_threes=2, meld_points=50), 200),
        (Tally(red_threes=2, melds="A A A"), 200),
        (Tally(red_threes=2, dirty_books=1), 200),
    ],
)
def test_red_threes_count_against_a_team_that_never_melded(tally, points):
    assert hf.score_tally(hf.KITCHEN_TABLE, tally).red_threes == points


@pytest.mark.parametrize(
    "melds",
    ["K K K K 2", "Kx4 2", "k X 4, 2c", "K×4 2♥", "K♠x2 KH*2 2x1", "2 Kx4 /", "\nKx4 2\n"],
)
def test_melds_are_written_loosely(melds):
    assert hf.score_tally(hf.KITCHEN_TABLE, Tally(melds)) == hf.Score(cards_in_melds=60)


@pytest.mark.parametrize(
    ("held", "points"),
    [("3H 3d", 200), ("3S 3♣", 10), ("3Rx2 b3", 205), ("red 3 / Black 3 x2", 110), ("joker T", 60)],
)
def test_held_cards_are_written_loosely(held, points):
    assert hf.score_tally(hf.KITCHEN_TABLE, Tally(held=held)).cards_held == -points


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"held": "K 3"}, "[held] a held three needs its colour: write 3R or 3B, or its suit"),
        ({"held": "3x2"}, "[held] a held three needs its colour: write 3R or 3B, or its suit"),
        (
            {"melds": "K K Z"},
            "[melds] 'Z' is not a card: write a card such as KS or JK, a rank such as K or "
            "10, or a repeat such as Kx7",
        ),
        (
            {"melds": "Kx999999999"},
            "[melds] 'Kx999999999' is not a repeat: write the card, x, and a count from 1 to "
            "9,999, such as Kx7",
        ),
        (
            {"melds": "Kx0"},
            "[melds] 'Kx0' is not a repeat: write the card, x, and a count from 1 to 9,999, "
            "such as Kx7",
        ),
        (
            {"melds": "7xK"},
            "[melds] '7xK' is not a repeat: write the card, x, and a count from 1 to 9,999, "
            "such as Kx7",
        ),
        ({"melds": "K/" * 60_000}, "[melds] notation may be at most 100,000 characters long"),
        ({"red_threes": -1}, "[red_threes] red_threes must be at least 0, not -1"),
        ({"held_points": -45}, "[held_points] held_points must be at least 0, not -45"),
        (
            {"clean_books": 10**9},
            "[clean_books] clean_books must be at most 7,200, not 1,000,000,000",
        ),
        (
            {"extra": 10**5000},
            "[extra] extra must be at most 7,200,000,000, not a number that large",
        ),
        ({"rank_books": {"7": -1}}, "[rank_books] rank_books['7'] must be from 0 to 7,200, not -1"),
        ({"rank_books": {"2": 1}}, "[rank_books] rank_books takes the ranks 3 to A, not 2"),
    ],
)
def test_a_tally_is_checked_when_it_is_made(fields, message):
    with refused(message):
        Tally(**fields)


@pytest.mark.parametrize(
    ("changes", "tally", "message"),
    [
        (
            {},
            Tally(clean_books=2, dirty_books=1, went_out=True),
            "[went_out] going out needs 1 more dirty book under these rules",
        ),
        (
            {"wild_melds": True},
            Tally(clean_books=2, wild_books=2, went_out=True),
            "[went_out] going out needs 2 more dirty books under these rules",
        ),
        (
            {"wild_melds": True},
            Tally("K K 2", dirty_books=8, wild_books=10),
            "[wild_books] that makes 79 melded wilds, and the packs hold at most 78",
        ),
        (
            {"packs": 5},
            Tally(clean_books=22, rank_books={"7": 1}),
            "[clean_books] that makes 23 clean books, and the packs hold at most 22",
        ),
        ({}, Tally("K K"), "[melds] A new meld of kings needs at least 3 cards; this has 2."),
        ({}, Tally("Kx8"), "[melds] A book holds 7 cards; that would put 8 in the meld of kings."),
        ({}, Tally("K K 2 2 2"), "[melds] A meld with 2 kings takes at most 2 wilds; this has 3."),
        ({}, Tally("3 3 3"), "[melds] Threes are never melded."),
        (
            {},
            Tally("2 2 JK"),
            "[melds] Wilds alone are not a meld in these rules: add them to a meld of naturals.",
        ),
        (
            {},
            Tally("K K K Q Q Q"),
            "[melds] queens do not belong in a meld of kings: put / between melds",
        ),
        ({}, Tally("K K K / K K K"), "[melds] a team has only one unfinished meld of kings"),
        ({}, Tally(wild_books=1), "[wild_books] these rules have no wild books"),
        (
            {"max_wilds": 0, "dirty_books_to_go_out": 0},
            Tally(dirty_books=1),
            "[dirty_books] these rules have no dirty books",
        ),
        (
            {"red_threes": "held"},
            Tally(red_threes=1),
            "[red_threes] these rules set no red threes aside: count them with the cards held",
        ),
        (
            {},
            Tally(book_points=70),
            "[book_points] book_points is for the cards in books, and there are none",
        ),
        (
            {},
            Tally(red_threes=26, held="3R"),
            "[red_threes] that makes 27 red threes, and the packs hold at most 26",
        ),
        ({}, Tally(held="JKx27"), "[held] that makes 27 jokers, and the packs hold at most 26"),
        (
            {},
            Tally("7x4", rank_books={"7": 7}),
            "[7] that makes 53 sevens, and the packs hold at most 52",
        ),
        (
            {},
            Tally(clean_books=500),
            "[clean_books] that makes 3,500 melded cards, and the packs hold at most 650",
        ),
    ],
)
def test_an_impossible_tally_is_refused(changes, tally, message):
    with refused(message):
        hf.score_tally(hf.RuleSet(**changes), tally)


def test_a_grown_book_and_a_partners_cards_are_possible():
    rules = hf.RuleSet(book_growth="any", clean_books_to_go_out=0, dirty_books_to_go_out=1)
    tally = Tally("Kx9 2 / K K K", held="3R 4", went_out=True)
    assert hf.score_tally(rules, tally).total == 300 + 110 + 30 + 100 - 105


@pytest.mark.parametrize("number", [0, 5])
def test_the_round_must_be_in_the_game(number):
    with refused(f"round_number must be from 1 to 4, not {number}"):
        hf.score_tally(hf.KITCHEN_TABLE, Tally(), number)


def test_a_pad_runs_to_the_last_round_and_shares_a_tie():
    empty = pad = hf.ScorePad(hf.KITCHEN_TABLE, 3)
    for minimum in (50, 90, 120, 150):
        assert (pad.opening_minimums, pad.winners, pad.is_over) == ((minimum,) * 3, (), False)
        pad = pad.add(Tally(extra=5), Tally(), Tally(extra=5))
    assert (pad.totals, pad.winners, pad.is_over) == ((20, 0, 20), (0, 2), True)
    assert pad.opening_minimums == ()
    assert pad.teams == ("Team 0", "Team 1", "Team 2")
    assert (empty.tallies, empty.scores, empty.totals) == ((), (), (0, 0, 0))
    with refused("there is no round 5: the game is over"):
        pad.add(Tally(), Tally(), Tally())


def test_totals_pick_the_minimum_and_end_a_race():
    rules = hf.RuleSet(
        rounds=None, target_score=5000, opening_minimums=(50, 90), opening_thresholds=3000
    )
    pad = hf.ScorePad(rules, 2).add(Tally(extra=2999), Tally(extra=3000))
    assert pad.opening_minimums == (50, 90)
    assert pad.add(Tally(extra=2001), Tally()).winners == (0,)


@pytest.mark.parametrize(
    ("tallies", "message"),
    [
        ([OUT], "round 1 needs a tally for each team: 2, not 1"),
        ([OUT, OUT], "[went_out] round 1, Them: only one team goes out, and Us did"),
        (
            [OUT, Tally("K K")],
            "[melds] round 1, Them: A new meld of kings needs at least 3 cards; this has 2.",
        ),
        (
            [Tally(red_threes=26), Tally(red_threes=1)],
            "[red_threes] round 1, Us: that makes 27 red threes, and the packs hold at most 26",
        ),
        (
            [Tally(red_threes=14)] * 2,
            "[red_threes] round 1, Them: that makes 28 red threes, and the packs hold at most 26",
        ),
    ],
)
def test_an_impossible_round_is_refused(tallies, message):
    with refused(message) as caught:
        hf.ScorePad(hf.KITCHEN_TABLE, ["Us", "Them"]).add(*tallies)
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


@pytest.mark.parametrize(
    ("teams", "message"),
    [
        (1, "the number of teams must be from 2 to 12, not 1"),
        (list("ABCDEFGHIJKLM"), "the number of teams must be from 2 to 12, not 13"),
        (["Us", "Us"], "two teams are named 'Us'"),
        (["Us", " "], "a team's name needs 1 to 60 characters, not ' '"),
        (
            ["Us", "x" * 61],
            "a team's name needs 1 to 60 characters, not "
            "'xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx...'",
        ),
        (["Us", "\x1b[2J"], "the team name '\\x1b[2J' holds a control character"),
        (["Us", "a\u202eb"], "the team name 'a\\u202eb' holds a control character"),
    ],
)
def test_bad_teams_are_refused(teams, message):
    with refused(message):
        hf.ScorePad(hf.CLASSIC, teams)


def test_pads_and_tallies_are_values():
    tallies = OUT, Tally(rank_books={"A": 1, "7": 1, "8": 0})
    pad = hf.ScorePad(hf.KITCHEN_TABLE, ["Us", "Them"]).add(*tallies)
    rebuilt = hf.ScorePad(
        hf.KITCHEN_TABLE, ("Us", "Them"), [[OUT, Tally(rank_books={"7": 1, "a": 1})]]
    )
    for twin in (rebuilt, pickle.loads(pickle.dumps(pad)), copy.deepcopy(pad), attrs.evolve(pad)):
        assert (twin, hash(twin), twin.totals) == (pad, hash(pad), (1700, 1000))
    assert pad.tallies == (tallies,)
    assert repr(tallies[1]) == "Tally(rank_books={'7': 1, 'A': 1})"
    assert pad != pad.add(*tallies)
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        pad.totals = (0, 0)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Tally(melds=["K"]), "melds must be notation, or melds and books, not list"),
        (lambda: Tally(went_out=1), "went_out must be a bool, not int"),
        (lambda: Tally(red_threes=True), "red_threes must be an int, not bool"),
        (lambda: Tally(extra=1.5), "extra must be an int, not float"),
        (lambda: Tally(rank_books=["7"]), "rank_books must be a mapping, not list"),
        (lambda: Tally(rank_books={7: 1}), "a rank must be a str, not int"),
        (lambda: hf.score_tally("classic", Tally()), "rules must be a RuleSet, not str"),
        (lambda: hf.score_tally(hf.CLASSIC, "K K K"), "tally must be a Tally, not str"),
        (lambda: hf.ScorePad("classic", 2), "rules must be a RuleSet, not str"),
        (
            lambda: hf.ScorePad(hf.CLASSIC, "Us"),
            "teams must be a count or a sequence of names, not str",
        ),
        (lambda: hf.ScorePad(hf.CLASSIC, [1, 2]), "each team's name must be a str, not int"),
        (lambda: hf.ScorePad(hf.CLASSIC, 2).add([Tally()]), "each tally must be a Tally, not list"),
    ],
)
def test_a_wrong_type_fails_at_once(call, message):
    with pytest.raises(TypeError) as caught:
        call()
    assert str(caught.value) == message

"""What stands between a loaded game or view and the engine."""

import pytest
from attrs import evolve

import handandfoot as hf
from handandfoot._engine.invariants import verify_game, verify_view
from tests.support import book, play, refused, table

GAME = table(
    "4S 5S",
    hf.RuleSet(partner_consent_to_go_out=True),
    foot="",
    melds="8S 8H 8D / 9S 9H 9D",
    stock="",
)
ASKED = play(GAME, "ask")
OVER = play(GAME, "discard 4S")
TEAM, OTHERS = GAME.teams
(RESULT,) = OVER.results
VIEW = hf.view_for(GAME, 0)
BROUGHT_FORWARD = hf.RoundResult(went_out=None, scores=(hf.Score(), hf.Score()))


def with_team(**changes):
    return evolve(GAME, teams=(evolve(TEAM, **changes), OTHERS))


def with_hand(text):
    player = hf.Player(hand=hf.parse_cards(text), foot=())
    return evolve(GAME, players=(player, *GAME.players[1:]))


@pytest.mark.parametrize("game", [GAME, ASKED, play(ASKED, "no"), OVER, hf.deal(OVER)])
def test_what_the_engine_makes_passes_and_samples(game):
    verify_game(game)
    for seat in (None, 0, 3):
        verify_view(view := hf.view_for(game, seat))
        verify_game(sample := hf.sample_game(view, 1))
        assert hf.view_for(sample, seat) == view


@pytest.mark.parametrize(
    ("game", "message"),
    [
        (with_hand("5S"), "cards: 4S is missing (1 missing in all)"),
        (with_hand("4S 5S JK"), "cards: JK appears 11 times, but the packs hold 10"),
        (with_hand("5S 4S"), "players[0].hand: a hand is kept sorted"),
        (evolve(GAME, seed=2**600), "seed must fit in 512 bits"),
        (with_team(seats=(0, 1)), "teams[0].seats: they should be (0, 2)"),
        (with_team(melds=TEAM.melds[::-1]), "teams[0].melds: they are kept sorted by rank"),
        (
            with_team(melds=(hf.Meld(rank=hf.Rank.KING, cards=book("K")),)),
            "teams[0].melds[0]: it holds 7 cards, and 7 make a book",
        ),
        (
            with_team(books=(hf.Book(rank=hf.Rank.KING, cards="KS KH KD"),)),
            "teams[0].books[0]: it holds 3 cards, and 7 make a book",
        ),
        (evolve(GAME, move_count=-1), "move_count must be at least 0, not -1"),
        (evolve(GAME, reshuffles_left=1), "reshuffles_left must be from 0 to 0, not 1"),
        (evolve(GAME, results=(RESULT,)), "results: 1 do not fit phase play of round 1"),
        (evolve(OVER, results=()), "results: 0 do not fit phase round-over of round 1"),
        (evolve(OVER, results=(RESULT,) * 2), "results: 2 do not fit phase round-over of round 1"),
        (evolve(OVER, results=(evolve(RESULT, scores=()),)), "results[0]: each team needs a score"),
        (
            evolve(OVER, results=(evolve(RESULT, went_out=4),)),
            "results[0].went_out must be from 0 to 3, not 4",
        ),
        (evolve(OVER, totals=(0, 0)), "totals: they are not the sums of the results"),
        (evolve(OVER, winners=(0,)), "winners: they should be []"),
        (evolve(OVER, phase=hf.Phase.GAME_OVER), "phase: game-over does not fit winners"),
        (evolve(OVER, turn=0), "turn: after this round it should be 1"),
        (evolve(GAME, answer=True), "asker: nobody has asked"),
        (evolve(ASKED, asker=None), "asker: nobody has asked"),
        (evolve(ASKED, asker=4), "asker must be from 0 to 3, not 4"),
        (evolve(ASKED, asker=1), "asker: seat 1 cannot have asked"),
        (evolve(ASKED, rules=hf.KITCHEN_TABLE), "asker: seat 0 cannot have asked"),
        (evolve(ASKED, turn=1), "asker: it does not fit the phase and turn"),
        (evolve(ASKED, answer=False), "asker: it does not fit the phase and turn"),
    ],
)
def test_an_impossible_game_is_refused(game, message):
    with refused(message):
        verify_game(game)


TOO_MANY = "hand_sizes, foot_sizes and stock_size: they count more cards than the packs have left"


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"seat": 4}, "seat must be from 0 to 3, not 4"),
        ({"seat": 1}, "hand: it should hold 1 card"),
        ({"seat": None}, "hand: it should hold 0 cards"),
        ({"hand": hf.parse_cards("3H 5S")}, "hand: 3H would have been set aside"),
        ({"knee_sizes": (0,)}, "knee_sizes: each seat needs one"),
        ({"unplayed_feet": (0,)}, "unplayed_feet: at most [] could be"),
        ({"extra_points": (0,)}, "extra_points: each team needs a number"),
        ({"extra_points": (0, 5)}, "extra_points: these rules have no adjustments"),
        (
            {"results": (BROUGHT_FORWARD,) * 2},
            "results: 2 do not fit phase play of round 1",
        ),
        ({"foot_sizes": (0,)}, "foot_sizes: each seat needs one"),
        ({"stock_size": -1}, "a number of cards must be at least 0, not -1"),
        ({"stock_size": 256}, TOO_MANY),
        ({"hand_sizes": (2, 250, 1, 1)}, TOO_MANY),
    ],
)
def test_an_impossible_view_is_refused(changes, message):
    with refused(message):
        verify_view(evolve(VIEW, **changes))


@pytest.mark.parametrize("changes", [{"stock_size": 255}, {"hand_sizes": (2, 249, 1, 1)}])
def test_a_view_that_just_fits_the_packs_can_be_sampled(changes):
    verify_view(view := evolve(VIEW, **changes))
    verify_game(hf.sample_game(view, 0))


def test_a_views_knees_count_toward_the_packs():
    view = hf.view_for(hf.new_game(hf.HAND_KNEE_AND_FOOT, seed=1), 0)
    with refused(TOO_MANY):
        verify_view(evolve(view, knee_sizes=(13, 13, 13, 13), stock_size=view.stock_size + 1))


def test_a_meld_that_must_stay_clean_holds_no_wild():
    dirty = hf.view_for(table("5S", melds="KS KH 2C"), 0)
    with pytest.raises(hf.HandAndFootError, match=r"^teams\[0\]\.melds\[0\]: .* clean"):
        verify_view(evolve(dirty, rules=hf.RuleSet(first_book_clean=["K"])))


def test_melds_are_sorted_as_a_hand_is_and_not_by_their_letters():
    game = table("5S", melds="9S 9H 9D / 10S 10H 10D / KS KH KD / AS AH AD")
    assert hf.from_json(hf.Game, hf.to_json(game)) == game

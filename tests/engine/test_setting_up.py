"""New games, positions and the scoreboard."""

import attrs
import pytest

import handandfoot as hf
from tests.support import book, play, refused, table, written


@pytest.mark.parametrize(
    ("players", "teams", "seats"),
    [
        (2, None, [(0,), (1,)]),
        (3, None, [(0,), (1,), (2,)]),
        (4, None, [(0, 2), (1, 3)]),
        (5, None, [(0,), (1,), (2,), (3,), (4,)]),
        (6, None, [(0, 3), (1, 4), (2, 5)]),
        (6, 2, [(0, 2, 4), (1, 3, 5)]),
        (4, 4, [(0,), (1,), (2,), (3,)]),
    ],
)
def test_teams(players, teams, seats):
    assert [team.seats for team in hf.new_game(players=players, teams=teams).teams] == seats


def test_a_new_game():
    game = hf.new_game(seed=1)
    assert (game.rules, len(game.players), len(game.pile)) == (hf.KITCHEN_TABLE, 4, 1)
    assert (game.move_count, game.results, game.winners) == (0, (), ())
    assert repr(game) == "<Game of 4 players: round 1, phase draw, turn 0, totals (0, 0)>"


def test_without_a_seed_each_game_has_128_secret_bits():
    seeds = {hf.new_game()._seed for _ in range(40)}
    assert (len(seeds), max(seeds).bit_length()) == (40, 128)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"players": 1}, "players must be from 2 to 12, not 1"),
        ({"players": 13}, "players must be from 2 to 12, not 13"),
        ({"teams": 1}, "teams must be from 2 to 4, not 1"),
        ({"teams": 3}, "4 players cannot form 3 equal teams"),
        ({"seed": -(2**512)}, "seed must fit in 512 bits"),
        (
            {"rules": hf.RuleSet(packs=2), "players": 5},
            "with hand_size and foot_size, 5 players need 116 cards, but there are 108 in 2 packs",
        ),
        (
            {"rules": hf.RuleSet(extra_packs=0, book_size=9), "players": 2},
            "nobody could go out: 2 packs cannot make the books that clean_books_to_go_out, "
            "dirty_books_to_go_out and book_size ask for",
        ),
    ],
)
def test_a_bad_table_is_refused(arguments, message):
    with refused(message):
        hf.new_game(**arguments)


def test_wrong_types_for_a_table():
    with refused("rules must be a RuleSet, not str", TypeError):
        hf.new_game("classic")
    with refused("seed must be an int, not str", TypeError):
        hf.new_game(seed="7")


@pytest.mark.parametrize(
    ("changes", "most"),
    [
        ({}, 50),
        ({"jokers_per_pack": 1}, 49),
        ({"red_threes": "held"}, 52),
        ({"redeal_start_card": True}, 42),
    ],
)
def test_the_fullest_table_deals_and_one_card_more_is_refused(changes, most):
    """Two packs and two players, with `most` cards in each hand and one in each foot."""
    rules = hf.RuleSet(packs=2, hand_size=most, foot_size=1, **changes)
    assert all(hf.new_game(rules, players=2, seed=seed).stock for seed in range(20))
    with pytest.raises(hf.HandAndFootError, match="with hand_size and foot_size, 2 players need"):
        hf.new_game(rules.replace(foot_size=2), players=2)


def test_the_start_moves_on_and_ties_share_the_win():
    game = hf.position(
        hf.RuleSet(rounds=5), hands=["5S"] * 3, feet=["9C"] * 3, stock="", round_number=3, turn=1
    )
    game = play(game, "draw", "discard 5S")
    assert (game.phase, game.turn, game.totals) == ("round-over", 0, (-15, -10, -15))
    assert (hf.deal(game).round_number, hf.deal(game).move_count) == (4, 3)
    game = hf.position(hf.RuleSet(rounds=1), hands=["5S 6S", "5H", "9C"], feet=[""] * 3, stock="")
    assert play(game, "draw", "discard 6S").winners == (0, 1)


def test_a_position_deals_what_is_not_named():
    game = hf.position(
        hf.CLASSIC, hands=["KS 4S", "9C"], melds=["", f"QS QH QD / {book('5')} / 4S 4H 2S"]
    )
    assert (written(game.players[0].hand), game.pile, game.phase) == ("4S KS", (), "draw")
    assert [len(player.foot) for player in game.players] == [11, 11]
    assert [meld.rank for meld in game.teams[1].melds + game.teams[1].books] == ["4", "Q", "5"]
    assert len(game.stock) == 270 - 3 - 22 - 13
    assert game == hf.position(
        hf.CLASSIC, hands=["KS 4S", "9C"], melds=["", f"QS QH QD / {book('5')} / 4S 4H 2S"], seed=0
    )
    stocks = {hf.position(hf.CLASSIC, hands=["KS", "9C"], seed=seed).stock for seed in (0, 1)}
    assert len(stocks) == 2


def test_cards_left_out_of_a_position_come_back_at_the_next_deal():
    game = play(table("5S 6S", stock=""), "discard 5S", "deal")
    assert len(game.stock) == 270 - 88 - 1 - sum(len(team.red_threes) for team in game.teams)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"hands": ["KS"]}, "players must be from 2 to 12, not 1"),
        ({"hands": ["KS", ""]}, "players[1].hand: no hand is empty during a round"),
        ({"hands": ["KS", "3H"]}, "players[1].hand: 3H would have been set aside"),
        ({"pile": "KS KS", "stock": "KS"}, "cards: KS appears 4 times, but the packs hold 3"),
        ({"feet": ["KS"]}, "feet needs a string for each seat: 2, not 1"),
        ({"melds": [""]}, "melds needs a string for each team: 2, not 1"),
        ({"red_threes": []}, "red_threes needs a string for each team: 2, not 0"),
        ({"red_threes": ["3S", ""]}, "teams[0].red_threes: 3S is not set aside here"),
        ({"melds": ["QS QH JD", ""]}, "JD does not belong in a meld of queens"),
        (
            {"melds": ["", "QS QH QD / QS QH 2S"]},
            "teams[1].melds: 2 unfinished melds of queens",
        ),
        (
            {"melds": ["QS QH 2S 2H JK", ""]},
            "teams[0].melds[0]: A meld with 2 queens takes at most 2 wilds; this has 3.",
        ),
        (
            {"melds": [book("Q", size=8), ""]},
            "teams[0].books[0]: A book holds 7 cards; that would put 8 in the meld of queens.",
        ),
        (
            {"melds": ["2S 2H JK", ""]},
            "teams[0].melds[0]: "
            "Wilds alone are not a meld in these rules: add them to a meld of naturals.",
        ),
        (
            {"melds": ["book 0: QS QH QD", ""]},
            "melds cannot name a book: list the books oldest first",
        ),
        ({"turn": 2}, "turn must be from 0 to 1, not 2"),
        ({"round_number": 5}, "round_number must be from 1 to 4, not 5"),
        ({"phase": "round-over"}, "a position's phase is draw or play, not round-over"),
        (
            {"phase": "meld"},
            "'meld' is not a Phase: they are draw, play, consent, round-over, game-over",
        ),
        (
            {"stock": written(hf.Deck.standard(3)[:141]), "hands": ["JK", "JK"]},
            "the 19 cards not named are too few for the feet",
        ),
    ],
)
def test_an_impossible_position_is_refused(arguments, message):
    with refused(message):
        hf.position(hf.KITCHEN_TABLE, **{"hands": ["KS", "9C"]} | arguments)


def test_wrong_types_for_a_position():
    with refused("hands must be a sequence of strings, not str", TypeError):
        hf.position(hf.CLASSIC, hands="KS")
    with refused("each of feet must be notation, or melds and books, not NoneType", TypeError):
        hf.position(hf.CLASSIC, hands=["KS", "9C"], feet=["KS", None])


def test_progress():
    rules = hf.RuleSet(wild_melds=True, clean_books_to_go_out=1, dirty_books_to_go_out=(1, 3))
    melds = f"{book('K')} / {book('Q', 1)} / {book('J', 1)} / 8S 8H 8D"
    game = table("5S", rules, melds=melds, red_threes="3H", round_number=2)
    assert attrs.astuple(hf.progress(game, 0)) == (0, 1, 2, 0, 1, 3, 0, False, 1460, {}, {})
    assert attrs.astuple(hf.progress(hf.view_for(game, None), 1)) == (
        90,
        0,
        0,
        0,
        1,
        3,
        0,
        False,
        0,
        {},
        {},
    )
    assert hf.progress(table("5S", rules, melds=melds), 0).may_go_out
    for team in (-1, 2):
        with refused(f"team must be from 0 to 1, not {team}"):
            hf.progress(game, team)


def test_progress_waits_for_the_partners():
    rules = hf.RuleSet(clean_books_to_go_out=0, dirty_books_to_go_out=0)
    both = rules.replace(partner_in_foot_to_go_out=True)
    feet = [("4C", "4C"), ("", "4C"), ("4C", ""), ("", "")]
    games = [table("5S", both, foot=own, partner_foot=other) for own, other in feet]
    assert [hf.progress(game, 0).may_go_out for game in games] == [False, False, False, True]
    game = table("5S", rules.replace(partner_consent_to_go_out=True), foot="")
    games = [game, play(game, "ask", "no"), play(game, "ask", "yes")]
    assert [hf.progress(game, 0).may_go_out for game in games] == [False, False, True]
    assert not hf.progress(games[-1], 1).may_go_out


@pytest.mark.parametrize("name", ["knees", "feet", "melds", "red_threes", "totals", "answer"])
def test_an_argument_of_the_wrong_type_is_named(name):
    with pytest.raises(TypeError, match=f"^{name} must be"):
        hf.position(hf.HAND_KNEE_AND_FOOT, hands=["KS", "9C"], **{name: "KS"})


@pytest.mark.parametrize(
    ("name", "cards"),
    [("knees", ["900 cards", ""]), ("feet", ["900 cards", ""]), ("stock", "900 cards")],
)
def test_too_many_unknown_cards_are_blamed_on_where_they_were_asked_for(name, cards):
    with pytest.raises(hf.HandAndFootError, match=f"are too few for the {name}$"):
        hf.position(hf.HAND_KNEE_AND_FOOT, hands=["KS", "9C"], **{name: cards})


def test_a_position_keeps_its_teams_and_gives_no_knee_to_a_seat_in_its_foot():
    game = hf.position(hf.HAND_KNEE_AND_FOOT, hands=["KS"] * 4, teams=4, feet=["", *["4S"] * 3])
    assert len(game.teams) == 4
    assert [bool(player.knee) for player in game.players] == [False, True, True, True]


@pytest.mark.parametrize(
    ("melds", "message"),
    [
        ("K K K, Q Q Q", "a comma does not end a meld: put / between melds"),
        ("Q: KS KH KD", "KS does not belong in a meld of queens"),
        ("Q: KSx7", "KS does not belong in a meld of queens"),
    ],
)
def test_a_meld_is_of_the_one_rank_that_it_names(melds, message):
    with refused(message):
        hf.position(hf.RuleSet(packs=8), hands=["4S", "9C"], melds=[melds, ""])


def test_a_comma_may_stand_within_a_meld():
    game = hf.position(hf.CLASSIC, hands=["4S", "9C"], melds=["KS, KH, 2C", ""])
    assert written(game.teams[0].melds[0].cards) == "KS KH 2C"


def test_hands_are_fanned_as_in_a_dealt_game_and_so_are_those_of_a_sample():
    fanned = "3S 4C 4D KH AS 2C JK"
    game = hf.position(hf.CLASSIC, hands=["JK 2C AS KH 4D 4C 3S", "40 cards"])
    assert written(game.players[0].hand) == fanned
    hand = hf.sample_game(hf.view_for(game, 0), 1).players[1].hand
    assert hf.position(hf.CLASSIC, hands=[written(hand), "9C"]).players[0].hand == hand


@pytest.mark.parametrize(
    ("ask", "name"),
    [
        (lambda: hf.deal_events(None), "game"),
        (lambda: hf.parse_action("draw", hf.new_game(seed=1)), "view"),
        (lambda: hf.check_meld("classic", "K K K"), "rules"),
        (lambda: hf.points("classic", "K K K"), "rules"),
    ],
)
def test_the_argument_that_has_the_wrong_type_is_named(ask, name):
    with pytest.raises(TypeError, match=f"^{name} must be a"):
        ask()

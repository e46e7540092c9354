"""The knee, packets that must be earned, and feet that must be played."""

import pytest

import handandfoot as hf
from handandfoot import RuleSet
from tests.support import book, listed, play, refusal, refused, table, written

SIX_KINGS = book("K", size=6)
ONE_OF_EACH = {"clean_books_to_go_out": 1, "dirty_books_to_go_out": 1}


def kinds(game, action):
    events = hf.step(game, hf.parse_action(action))[1]
    return [f"{type(event).__name__} {getattr(event, 'seat', '')}".strip() for event in events]


def test_each_seat_is_dealt_a_hand_then_a_knee_then_a_foot():
    sizes = {"hand_size": 4, "red_threes": "held"}
    game = hf.new_game(RuleSet(knee_size=3, foot_size=2, **sizes), seed=1)
    plain = hf.new_game(RuleSet(foot_size=5, **sizes), seed=1)
    assert {(len(player.knee), len(player.foot)) for player in game.players} == {(3, 2)}
    assert [(player.hand, player.knee + player.foot) for player in game.players] == [
        (player.hand, player.foot) for player in plain.players
    ]
    assert hf.view_for(plain, 0).knee_sizes == (0, 0, 0, 0)


def test_the_knee_is_as_secret_as_the_foot():
    game = table("5S", RuleSet(knee_size=2), knee="JS JH")
    view = hf.view_for(game, 0)
    assert (view.knee_sizes, "JS" in f"{view!r} {view} {hf.to_json(view)}") == ((2, 1, 1, 1), False)
    assert "(you): 1 card, knee of 2, foot of 3" in " ".join(str(view).split())
    after, (_, picked_up) = hf.step(game, hf.parse_action("discard 5S"))
    assert picked_up == hf.KneePickedUp(seat=0, count=2, cards=hf.parse_cards("JS JH"))
    assert hf.redact([picked_up], 2) == (hf.KneePickedUp(seat=0, count=2, cards=None),)
    assert (after.players[0].knee, after.players[0].in_foot) == ((), False)


def test_a_knee_of_red_threes_that_cannot_be_replaced_gives_way_to_the_foot():
    game = table("8C", RuleSet(knee_size=1), melds="8S 8H 8D", knee="3H", stock="")
    assert written(play(game, "meld 8C").players[0].hand) == "4C 5C 6C"


def test_cards_arrive_from_the_pile_then_the_stock_then_the_packets():
    rules = RuleSet(knee_size=1, packet_earned_by="team-book", draw_after_take=1)
    game = hf.position(
        rules,
        hands=["9C"] * 2 + ["KS KH"] + ["9C"] * 3,
        melds=[book("K", size=4), ""],
        knees=["9H"] * 6,
        pile="KD 3H",
        stock="6D 6D 6D",
        teams=2,
        turn=2,
    )
    assert kinds(game, "take KD KS KH") == [
        *("PileTaken 2", "CardsMelded 2", "BookCompleted 2", "RedThreeSetAside 2"),
        *("CardsDrawn 2", "CardsDrawn 2", "KneePickedUp 2", "KneePickedUp 4", "KneePickedUp 0"),
    ]


@pytest.mark.parametrize(("by", "partner_in_foot"), [("own-book", False), ("team-book", True)])
def test_without_a_knee_a_book_earns_the_foot(by, partner_in_foot):
    game = play(table("KC 5S", RuleSet(packet_earned_by=by), melds=SIX_KINGS), "meld KC")
    assert written(game.players[0].hand) == "4C 5C 5S 6C"
    assert [player.in_foot for player in game.players] == [True, False, partner_in_foot, False]


def test_a_later_packet_comes_only_to_an_empty_hand():
    rules = RuleSet(knee_size=1, packet_earned_by="own-book")
    game = play(table("KC 5S", rules, melds=SIX_KINGS, knee=""), "meld KC")
    assert not game.players[0].in_foot
    assert play(game, "discard 5S").players[0].in_foot


def test_only_the_meld_that_finishes_a_book_may_empty_the_hand():
    rules = RuleSet(packet_earned_by="own-book")
    assert listed(table("2C", rules, melds=f"8S 8H 8D / {SIX_KINGS}")) == [
        "meld K: 2C",
        "discard 2C",
    ]
    assert (
        refusal(table("AS AH", rules, pile="AD", phase="draw"), "take AD AS AH") == "must-keep-one"
    )
    assert refusal(table("AS AH", rules, pile="AD 4S", phase="draw"), "take AD AS AH") is None


@pytest.mark.parametrize("floating", [False, True])
def test_a_player_who_holds_nothing_draws_as_usual_and_an_empty_draw_ends_the_round(floating):
    rules = RuleSet(packet_earned_by="own-book", reshuffles=1, floating=floating)

    def waiting(stock):
        return hf.position(rules, hands=["", "9C"], pile="7D", stock=stock)

    assert listed(waiting("6D 6D")) == ["draw"]
    assert written(play(waiting("6D 6D"), "draw").players[0].hand) == "6D 6D"
    assert play(waiting(""), "draw").results[0].went_out is None


def test_a_take_that_leaves_nothing_ends_the_round_unless_the_player_floats():
    def taken(**changes):
        rules = RuleSet(packet_earned_by="own-book", reshuffles=1, **changes)
        return play(table("AS AH", rules, pile="AD 3H", stock="", phase="draw"), "take AD AS AH")

    assert (taken().phase, taken(floating=True).phase) == ("round-over", "draw")


def test_a_partner_whose_earned_foot_is_lost_red_threes_ends_the_round():
    def earned(**changes):
        rules = RuleSet(packet_earned_by="team-book", **changes)
        layout = {"feet": ["4C", "9D", "3H", "9D"], "melds": [SIX_KINGS, ""], "stock": ""}
        game = hf.position(rules, hands=["KC 5S", "9C", "", "9C"], phase="play", **layout)
        return play(game, "meld KC")

    assert (earned().phase, earned(floating=True).phase) == ("round-over", "play")
    assert earned().results[0].went_out is None


def test_one_stranded_partner_of_two_ends_the_round():
    rules = RuleSet(packet_earned_by="team-book")
    hands, feet = ["KC 5S", "9C", "", "9C", "9C", "9C"], ["4C", "9D", "3H", "9D", "9D", "9D"]
    layout = {"teams": 2, "melds": [SIX_KINGS, ""], "stock": "", "phase": "play"}
    game = hf.position(rules, hands=hands, feet=feet, **layout)
    assert play(game, "meld KC").phase == "round-over"


def test_a_new_deal_forgets_whose_foot_was_unplayed():
    rules = RuleSet(partner_played_foot_to_go_out=True)
    ended = play(table("5S", rules, stock=""), "discard 5S")
    assert (ended.unplayed_feet, play(ended, "deal").unplayed_feet) == ((0,), ())
    assert hf.from_json(hf.Game, hf.to_json(play(ended, "deal"))) == play(ended, "deal")


def test_a_foot_from_a_partners_book_is_unplayed_until_its_owner_draws():
    rules = RuleSet(packet_earned_by="team-book", partner_played_foot_to_go_out=True)
    game = play(table("KC 5S", rules, melds=SIX_KINGS, stock="6D " * 5 + "5D 5D"), "meld KC")
    assert game.unplayed_feet == hf.view_for(game, None).unplayed_feet == (2,)
    game = play(game, "discard 5S", "draw", "discard 6D")
    assert (game.unplayed_feet, play(game, "draw").unplayed_feet) == ((2,), ())
    assert hf.from_json(hf.Game, hf.to_json(game)) == game


def test_a_knee_is_no_foot_to_have_played():
    rules = RuleSet(knee_size=1, partner_played_foot_to_go_out=True, **ONE_OF_EACH)
    game = table("5S", rules, melds=f"{book('K')} / {book('Q', 1)}", foot="", knee="", turn=2)
    game = play(game, "discard 9C")
    assert (game.unplayed_feet, hf.progress(game, 0).may_go_out) == ((), False)


def test_positions_deal_knees_to_the_seats_with_a_foot():
    game = hf.position(RuleSet(knee_size=4), hands=["5S", "9C"], feet=["", "9D"])
    assert [len(player.knee) for player in game.players] == [0, 4]
    with refused("players[0].knee: it comes before the foot"):
        hf.position(RuleSet(knee_size=4), hands=["5S", "9C"], feet=["", ""], knees=["4S", ""])
    with refused("players[0].knee: these rules have no knee"):
        hf.position(RuleSet(), hands=["5S", "9C"], knees=["4S", ""])
    with refused("players[0].hand: no hand is empty in the middle of its turn"):
        hf.position(RuleSet(packet_earned_by="own-book"), hands=["", "9C"], phase="play")

"""An example for each rule field, which fails if the field is ignored."""

import pytest

import handandfoot as hf
from handandfoot import RuleSet
from tests.support import book, listed, play, refusal, table, written

OPEN = "8S 8H 8D"
OUT = f"{book('K')} / {book('Q')} / {book('J', 1)} / {book('10', 1)} / {OPEN}"


def cards_in(game):
    hands = sum(len(player.hand + player.foot) for player in game.players)
    return hands + len(game.stock) + len(game.pile) + sum(len(t.red_threes) for t in game.teams)


def taking(hand, pile, melds=OPEN, **changes):
    return table(hand, RuleSet(**changes), melds=melds, pile=pile, phase="draw")


def score(melds, red_threes="", **changes):
    """Seat 0's team when the stock runs out. It holds a five, a four and two nines: 30 points."""
    game = table(
        "5S 5H", RuleSet(**changes), foot="4C", melds=melds, red_threes=red_threes, stock=""
    )
    return play(game, "discard 5H").results[0].scores[0]


@pytest.mark.parametrize(
    ("changes", "cards"),
    [({}, 270), ({"packs": 3}, 162), ({"extra_packs": 0}, 216), ({"jokers_per_pack": 4}, 280)],
)
def test_packs(changes, cards):
    assert cards_in(hf.new_game(RuleSet(**changes), seed=1)) == cards


def test_hand_and_foot_size():
    game = hf.new_game(RuleSet(hand_size=13, foot_size=9), seed=1)
    assert {(len(player.hand), len(player.foot)) for player in game.players} == {(13, 9)}


def test_a_start_card_that_is_put_back_goes_under_the_stock():
    plain, redealt = RuleSet(red_threes="held"), RuleSet(red_threes="held", redeal_start_card=True)
    put_back = set()
    for seed in range(60):
        before, after = hf.new_game(plain, seed=seed), hf.new_game(redealt, seed=seed)
        cards = [*before.pile, *before.stock]
        skipped = next(index for index, card in enumerate(cards) if card.is_natural)
        assert [*after.pile, *after.stock] == cards[skipped:] + cards[:skipped]
        put_back.update(card.rank for card in cards[:skipped])
    assert put_back == {hf.Rank.THREE, hf.Rank.TWO, hf.Rank.JOKER}


@pytest.mark.parametrize(
    ("changes", "most_wilds"),
    [
        ({}, [2, 3, 4, 5]),
        ({"wild_limit": "below-naturals"}, [1, 2, 3, 4]),
        ({"wild_limit": "half-of-naturals"}, [1, 1, 2, 2]),
        ({"wild_limit": "any"}, [7, 7, 7, 7]),
        ({"wild_limit": "any", "max_wilds": 4}, [4, 4, 4, 4]),
        ({"max_wilds": 3}, [2, 3, 3, 3]),
    ],
)
def test_wild_limits_for_two_to_five_naturals(changes, most_wilds):
    game = table(book("K", 7, 12), RuleSet(book_size=12, **changes), melds=OPEN)
    for naturals, most in enumerate(most_wilds, 2):
        codes = [refusal(game, f"meld {book('K', n, naturals + n)}") for n in range(1, 8)]
        assert codes == [None] * most + ["too-many-wilds"] * (7 - most)
    assert refusal(game, "meld KS 2S 2H") == "too-many-wilds"


def test_max_wilds_does_not_limit_a_wild_meld():
    assert (
        refusal(table("2S 2H JK", RuleSet(wild_melds=True, max_wilds=1)), "meld 2S 2H JK") is None
    )


def test_take_wild_top_is_separate_from_wild_melds():
    assert listed(taking("2S 2H", "2C", wild_melds=True)) == ["draw"]
    assert listed(taking("2S 2H", "2C", wild_melds=True, take_wild_top=True))[1] == "take 2C 2H 2S"


def test_held_red_threes_stay_can_be_discarded_and_cost_their_value():
    rules = RuleSet(red_threes="held", card_values={"red_three": 500})
    game = play(table("3S 3C", rules, foot="4C", stock="3H 3D", phase="draw"), "draw")
    assert (written(game.players[0].hand), game.teams[0].red_threes) == ("3C 3D 3H 3S", ())
    assert listed(game) == ["discard 3S", "discard 3H"]
    assert play(game, "discard 3H").results[0].scores[0].cards_held == -535


def test_card_values_count_for_the_opening():
    assert refusal(table("4S 4H 4D", RuleSet(card_values={"4": 20})), "meld 4S 4H 4D") is None
    game = table("KS KH 2S JK", RuleSet(card_values={"joker": 5, "2": 30}, max_wilds=1))
    assert listed(game)[0] == "meld KH KS 2S"


def test_draw_count_and_pile_take_by_round():
    rules = RuleSet(draw_count=(1, 3), pile_take=(2, None))
    pile = "KD" + " 4S 4H 4D" * 3
    for number, drawn, left in [(1, 1, 8), (2, 3, 0), (4, 3, 0)]:
        game = table("KS KH 5S", rules, melds=OPEN, pile=pile, phase="draw", round_number=number)
        assert len(hf.draw(game).players[0].hand) == 3 + drawn
        assert len(hf.take_pile(game, "KD KS KH").pile) == left


def test_opening_minimums_by_round():
    game = table("AS AH AD", RuleSet(opening_minimums=(60, 65)), round_number=4)
    assert hf.check(game, hf.parse_action("meld AS AH AD")).needed == 65


def test_opening_thresholds_follow_each_teams_total():
    rules = RuleSet(opening_minimums=(50, 90, 120), opening_thresholds=(-40, 1000))
    game = play(table("5S", rules, foot="", melds=OUT), "discard 5S", "deal")
    assert game.totals[1] == -40
    assert [hf.progress(game, team).opening_minimum for team in (0, 1)] == [120, 90]


def test_book_size():
    game = play(table("AS AH AD AC 5S", RuleSet(book_size=4)), "meld AS AH AD AC")
    assert (len(game.teams[0].books), game.teams[0].melds) == (1, ())


def sizes(game):
    team = game.teams[0]
    return [len(each.cards) for each in team.books], [len(each.cards) for each in team.melds]


@pytest.mark.parametrize(
    ("melds", "action", "expected"),
    [
        (book("K", size=6), "meld KS KH 2S", ([9], [])),
        (OPEN, f"meld {book('K', size=8)}", ([8], [3])),
        (f"{book('K')} / {book('K', 1)}", "meld KS KH", ([7, 9], [])),
        (f"{book('K')} / {book('K', 1)}", "meld book 0: KS KH KD", ([10, 7], [])),
        (book("K"), "meld KS KH KD", ([7], [3])),
        (f"{book('K')} / KS KH KD", "meld KS", ([7], [4])),
        (book("K", 7), "meld 2S", ([8], [])),
    ],
)
def test_where_a_group_goes_when_books_grow(melds, action, expected):
    rules = RuleSet(packs=9, book_growth="naturals", wild_melds=True)
    assert sizes(play(table(book("K", 1, 10), rules, melds=melds), action)) == expected


def test_a_wild_turns_a_clean_book_dirty_within_the_limits():
    game = table("2S 2H 5S", RuleSet(book_growth="any", max_wilds=1), melds=book("K"))
    game = play(game, "meld book 0: 2S")
    assert game.teams[0].books[0].kind is hf.BookKind.DIRTY
    assert refusal(game, "meld K: 2H") == "too-many-wilds"


def test_a_closed_book_cannot_be_named():
    assert refusal(table("KS KH KD", melds=book("K")), "meld book 0: KS KH KD") == "book-closed"


def test_where_books_grow_the_whole_pair_always_fits():
    game = taking("KS KH", "KD 4S", book("K", size=6), book_growth="naturals")
    assert refusal(game, "take KD") == "pile-needs-pair"
    assert sizes(play(game, "take KD KS KH")) == ([9], [])


@pytest.mark.parametrize(
    ("hand", "melds", "action", "legal_under"),
    [
        ("KS KH", OPEN, "take KD KS KH", "pair pair-or-wild playable"),
        ("KS JK", OPEN, "take KD KS JK", "pair-or-wild playable"),
        ("KS KH 2C", OPEN, "take KD KS 2C", "pair-or-wild playable"),
        ("KS 2C", book("K", size=5), "take KD 2C", "pair-or-wild playable"),
        ("KS 2C", book("K", size=6), "take KD", "pair-or-wild playable"),
        ("KS 2C", f"KS KH KC / {OPEN}", "take KD KS / 8: 2C", "playable"),
        ("5S", "KS KH KC", "take KD", "playable"),
        ("5S", OPEN, "take KD", ""),
    ],
)
def test_take_needs(hand, melds, action, legal_under):
    legal = [
        needs
        for needs in ("pair", "pair-or-wild", "playable")
        if refusal(taking(hand, "KD 4S", melds, take_needs=needs), action) is None
    ]
    assert legal == legal_under.split()


def test_a_wild_on_top_always_needs_its_pair():
    changes = {"take_needs": "playable", "wild_melds": True, "take_wild_top": True}
    assert refusal(taking("2S", "2C", "2S 2H JK", **changes), "take 2C 2S") == "pile-needs-pair"


def test_a_wild_anywhere_freezes_the_pile():
    changes = {"take_needs": "playable", "wild_freezes_pile": True, "pile_take": 2}
    assert refusal(taking("5S", "8C 4S 4H 2C", **changes), "take 8C") == "pile-needs-pair"
    assert refusal(taking("8S 8H", "8C 4S 4H 2C", **changes), "take 8C 8S 8H") is None
    assert refusal(taking("5S", "8C 4S 4H", **changes), "take 8C") is None
    assert refusal(taking("5S", "8C 2C", take_needs="playable"), "take 8C") is None


def test_take_before_opening():
    assert listed(taking("AS AH", "AD", "", take_before_opening=False)) == ["draw"]
    assert refusal(taking("AS AH", "AD", take_before_opening=False), "take AD AS AH") is None


def test_take_needs_full_pile():
    for take, code in [(3, "pile-blocked"), (2, None), (None, None)]:
        game = taking("AS AH", "AD 4S", take_needs_full_pile=True, pile_take=take)
        assert refusal(game, "take AD AS AH") == code


@pytest.mark.parametrize(
    ("changes", "melds", "went_out"),
    [
        ({}, OUT, 0),
        ({"clean_books_to_go_out": 3}, OUT, None),
        ({"dirty_books_to_go_out": (3, 2)}, OUT, None),
        ({"wild_melds": True, "wild_books_to_go_out": 1}, OUT, None),
        ({"wild_melds": True, "wild_books_to_go_out": 1}, f"{OUT} / {book('K', 7)}", 0),
        ({"final_discard": "required"}, OUT, 0),
        ({"final_discard": "forbidden"}, OUT, None),
        ({"partner_in_foot_to_go_out": True}, OUT, None),
        ({"partner_consent_to_go_out": True}, OUT, None),
    ],
)
def test_whether_the_last_discard_goes_out(changes, melds, went_out):
    game = play(table("5S", RuleSet(**changes), foot="", melds=melds), "discard 5S")
    assert game.results[0].went_out == went_out


def test_with_a_final_discard_forbidden_the_player_melds_out():
    game = table("8C 8S", RuleSet(final_discard="forbidden"), foot="", melds=OUT)
    assert listed(game) == ["meld 8C 8S", "discard 8C"]
    assert play(game, "meld 8C 8S").results[0].went_out == 0


def test_a_partner_in_the_foot_lets_a_player_go_out():
    rules = RuleSet(partner_in_foot_to_go_out=True)
    game = table("8C", rules, foot="", partner_foot="", melds=OUT)
    assert play(game, "meld 8C").results[0].went_out == 0


def test_consent():
    game = table("8C 8S 5S", RuleSet(partner_consent_to_go_out=True), foot="", melds=OUT)
    assert listed(game) == ["meld 8C", "ask", "discard 5S", "discard 8C"]
    asked = play(game, "ask")
    assert (asked.phase, asked.turn, asked.asker, asked.answer) == ("consent", 2, 0, None)
    assert listed(asked) == ["yes", "no"]
    assert refusal(play(asked, "no"), "meld 8C 8S") == "must-keep-two"
    agreed = play(asked, "yes", "meld 8C")
    assert (agreed.phase, agreed.turn, agreed.asker, agreed.answer) == ("play", 0, 0, True)
    assert play(agreed, "meld 8S", "discard 5S").results[0].went_out == 0
    played_on = play(agreed, "discard 5S")
    assert (played_on.turn, played_on.asker, played_on.answer) == (1, None, None)


def test_consent_comes_from_the_next_partner_and_is_not_needed_alone():
    rules = RuleSet(
        partner_consent_to_go_out=True, clean_books_to_go_out=0, dirty_books_to_go_out=0
    )
    six = hf.position(rules, hands=["5S"] * 6, feet=[""] * 6, teams=2, turn=4, phase="play")
    assert play(six, "ask").turn == 0
    two = hf.position(rules, hands=["5S"] * 2, feet=[""] * 2, turn=1, phase="play")
    assert play(two, "discard 5S").results[0].went_out == 1


def test_a_reshuffle_finishes_a_draw_and_keeps_the_top_card():
    game = table("5S", RuleSet(reshuffles=2), stock="AS", pile="7D KS KH KD", phase="draw")
    game = hf.draw(game)
    assert (written(game.pile), len(game.stock), game.reshuffles_left) == ("7D", 2, 1)
    assert [card.rank for card in game.players[0].hand] == ["5", "K", "A"]


def test_no_reshuffle_is_spent_until_a_card_is_needed_and_one_lies_under_the_top():
    rules = RuleSet(reshuffles=1)
    game = play(table("5S", rules, stock="AS AH", pile="7D 7H", phase="draw"), "draw", "discard AS")
    assert (game.phase, game.reshuffles_left) == ("draw", 1)
    game = play(table("5S 6S", rules, stock="", phase="draw"), "draw")
    assert (written(game.players[0].hand), game.reshuffles_left) == ("5S 6S", 1)
    game = play(game, "discard 5S", "draw")
    assert (written(game.players[1].hand), game.reshuffles_left) == ("7D 9C", 0)
    game = play(game, "discard 9C")
    assert (game.phase, hf.deal(game).reshuffles_left) == ("round-over", 1)


def test_a_red_three_is_replaced_through_a_reshuffle():
    game = table("5S", RuleSet(reshuffles=1), foot="3H", stock="", pile="7D")
    assert written(play(game, "discard 5S").players[0].hand) == "7D"


def test_the_game_ends_at_the_target_score_or_the_last_round():
    def ended(**changes):
        return play(table("5S", RuleSet(**changes), foot="", melds=OUT), "discard 5S")

    assert ended().totals == (2010, -40)
    assert ended(target_score=2010, rounds=None).winners == (0,)
    assert ended(target_score=2015, rounds=None).phase == "round-over"
    assert ended(target_score=2015, rounds=1).phase == "game-over"


def test_each_line_of_the_score():
    melds = f"{book('K')} / {book('7')} / {book('7', 1)} / {book('K', 7)} / {OPEN}"
    assert score(melds, "3H 3D", wild_melds=True) == hf.Score(
        book_bonuses=2800, cards_in_books=295, cards_in_melds=30, red_threes=200, cards_held=-30
    )
    changes = {"clean_book_bonus": 1, "dirty_book_bonus": 20, "wild_book_bonus": 300}
    changes |= {"rank_book_bonuses": {"7": 4000}, "score_cards_in_books": False}
    assert score(melds, "3H 3D", wild_melds=True, red_three_bonus=7, **changes) == hf.Score(
        book_bonuses=4321, cards_in_melds=30, red_threes=14, cards_held=-30
    )


def test_red_threes_need_opening():
    assert score("", "3H").red_threes == -100
    assert score("", "3H", red_threes_need_opening=False).red_threes == 100


def test_going_out_bonus_by_round():
    game = table("5S", RuleSet(going_out_bonus=(100, 250)), foot="", melds=OUT, round_number=2)
    assert [each.going_out for each in play(game, "discard 5S").results[0].scores] == [250, 0]

"""Where house rules meet each other. house-rules.toml has each one's plain cases."""

import pytest

import handandfoot as hf
from handandfoot import RuleSet
from tests.support import book, listed, play, refusal, refused, table, written

OPEN = "8S 8H 8D"
OUT = f"{book('K')} / {book('Q', 1)} / {OPEN}"
ONE_OF_EACH = {"clean_books_to_go_out": 1, "dirty_books_to_go_out": 1}


def taking(hand, pile, melds=OPEN, *, foot="4C", stock="6D 6D 5D 5D", **changes):
    layout = {"melds": melds, "pile": pile, "foot": foot, "stock": stock}
    return table(hand, RuleSet(**changes), phase="draw", **layout)


def cause(game, action):
    violation = hf.check(game, hf.parse_action(action))
    return violation and violation.cause


@pytest.mark.parametrize(("players", "teams"), [(7, 7), (8, 4), (9, 9), (10, 5), (12, 6)])
def test_even_tables_pair_up(players, teams):
    game = hf.new_game(players=players, seed=1)
    assert (len(game.teams), game.teams[1].seats) == (teams, tuple(range(1, players, teams)))


def test_the_largest_set_of_red_threes_counts_and_not_opening_negates_it_all():
    def scored(count, melds):
        rules = RuleSet(red_three_totals={3: 500, 5: 1200})
        game = table("5S 5H", rules, melds=melds, red_threes="3H 3D " * (count // 2), stock="")
        return play(game, "discard 5S").results[0].scores[0].red_threes

    assert [scored(count, OPEN) for count in (0, 2, 4, 6)] == [0, 200, 600, 1300]
    assert scored(4, "") == -600


def test_black_threes_open_and_make_books_and_red_ones_are_no_part_of_it():
    threes = {"black_threes": "meldable", "red_threes": "held"}
    rules = RuleSet(card_values={"black_three": 20}, rank_book_bonuses={"3": 900}, **threes)
    game = table("3C 3C 3C 3S 3S 3S 3S 3H 5S", rules, stock="")
    action = hf.parse_action("meld 3 3 3 3 3 3 3", hf.view_for(game, 0))
    assert listed(game) == [str(action), "discard 3S", "discard 3H", "discard 5S"]
    assert hf.progress(hf.apply(game, action), 0).score == 900 + 140
    assert cause(taking("3C 3H 5S", "3S", **threes), "take 3S 3C 3H") == "pair-not-held"
    assert cause(taking("3C 3C 3H", "3S", **threes), "take 3S 3C 3H") == "pair-not-melded"
    assert cause(taking("3C 3S 5S", "3H", **threes), "take 3H 3C 3S") == "red-three-on-top"
    redealt = RuleSet(redeal_start_card=True, **threes)
    assert all(hf.new_game(redealt, seed=seed).pile[0].is_natural for seed in range(40))


def test_one_meld_for_each_rank_holds_for_wilds_and_within_one_action():
    rules = RuleSet(melds_per_rank="one", wild_melds=True)
    assert cause(table("JK JK JK 5S", rules, melds=book("K", 7)), "meld JK JK JK") == "book-full"
    game = table("KS KS KH KH 5S", rules, melds=book("K", size=6))
    assert cause(game, "meld KS / KS KH KH") == "no-second-meld"
    with refused("teams[0]: these rules allow only one meld of kings"):
        table("5S", rules, melds=f"{book('K')} / KS KH KD")


def test_no_wild_ever_joins_the_first_book():
    rules = RuleSet(first_book_clean=["7"], book_growth="any")
    game = table("JK 5S", rules, melds=f"{book('7')} / {book('7')}")
    assert [refusal(game, f"meld book {place}: JK") for place in (0, 1)] == ["too-many-wilds", None]
    assert (
        refusal(table("7C 7C 7C JK 5S", rules, melds=book("7", size=6)), "meld 7C / 7C 7C JK")
        is None
    )
    with pytest.raises(hf.HandAndFootError, match=r"books\[0\]: Your team's first sevens"):
        table("5S", rules, melds=f"{book('7', 1)} / {book('7')}")


@pytest.mark.parametrize(
    ("counts_as", "books", "counted"),
    [
        ({}, "K Q 7 7 W", (2, 0, 1)),
        ({"clean": "dirty"}, "K Q J 7", (2, 1, 0)),
        ({"clean": "dirty"}, "K 7 7", (1, 0, 0)),
        ({"wild": "dirty"}, "K W W", (1, 1, 1)),
        ({"wild": "clean"}, "W W", (1, 0, 1)),
        ({"wild": "clean", "clean": "dirty"}, "K W", (1, 1, 0)),
        ({"wild": "clean", "clean": "dirty"}, "W W", (1, 0, 1)),
    ],
)
def test_progress_counts_each_book_once_where_it_can_fill_a_place(counts_as, books, counted):
    rules = RuleSet(
        packs=8,
        wild_melds=True,
        rank_books_to_go_out={"7": 1, "5": 0},
        book_counts_as=counts_as,
        **ONE_OF_EACH,
    )
    melds = " / ".join(book("K", 7) if rank == "W" else book(rank) for rank in books.split())
    shown = hf.progress(table("5S", rules, melds=melds), 0)
    assert (shown.clean_books, shown.dirty_books, shown.wild_books) == counted
    assert (shown.rank_books, shown.rank_books_to_go_out) == ({"7": books.count("7")}, {"7": 1})
    assert shown.may_go_out == (min(counted[:2]) > 0 and "7" in books)
    assert hash(shown) == hash(hf.progress(table("4S", rules, melds=melds), 0))


def test_a_dirty_book_of_a_needed_rank_is_an_ordinary_one():
    rules = RuleSet(rank_books_to_go_out={"7": 1}, **ONE_OF_EACH)
    game = table("8C", rules, foot="", melds=f"{book('K')} / {book('7', 1)} / {OPEN}")
    violation = hf.check(game, hf.parse_action("meld 8C"))
    assert violation.facts["books"] == ("7",)
    assert violation.message.startswith("Going out needs 1 more clean book of sevens,")


@pytest.mark.parametrize(
    ("pile", "changes", "blocked_by"),
    [
        ("7D", {"pile_take": 0, "take_needs_full_pile": True}, None),
        ("8C", {"take_onto": "new-rank", "take_needs_full_pile": True}, None),
        ("JK", {"wild_melds": True, "take_wild_top": True}, None),
        ("JK", {}, "wild-on-top"),
        ("", {}, "pile-empty"),
        ("7D JK", {"wild_freezes_pile": True}, "top-frozen"),
        ("7D", {"take_before_opening": False, "melds": ""}, "pile-before-opening"),
        ("7D", {"draw_top_discard": False}, "no-draw-top"),
    ],
)
def test_what_blocks_drawing_the_top(pile, changes, blocked_by):
    game = taking("5S", pile, **{"draw_top_discard": True} | changes)
    assert cause(game, "draw top") == blocked_by
    assert listed(game) == ["draw", "draw top"][: 1 if blocked_by else 2]


def test_the_events_of_drawing_the_top():
    _, events = hf.step(taking("5S", "7D 9S", draw_top_discard=True, draw_count=3), hf.DrawTop())
    assert events == (
        hf.PileTaken(seat=0, cards=hf.parse_cards("7D")),
        hf.CardsDrawn(seat=0, count=2, cards=hf.parse_cards("6D 6D"), replacement=False),
    )


@pytest.mark.parametrize(
    ("melds", "stock", "changes", "outcome"),
    [
        (OPEN, "6D 6D 5D", {}, "6D 6D"),
        (OPEN, "6D", {"reshuffles": 1}, "must-keep-two"),
        (OUT, "6D 6D 5D", {}, "out"),
        (OUT, "6D", {"final_discard": "forbidden"}, "out"),
        (OUT, "6D", {"final_discard": "required"}, "6D"),
        (OUT, "", {"final_discard": "required"}, "must-discard-last"),
    ],
)
def test_cards_drawn_after_a_take_count_as_held(melds, stock, changes, outcome):
    game = taking(
        "AS AH", "AD", melds, foot="", stock=stock, draw_after_take=2, **ONE_OF_EACH, **changes
    )
    if code := refusal(game, "take AD AS AH"):
        assert (code, listed(game)) == (outcome, ["draw"])
        return
    after = play(game, "take AD AS AH")
    assert listed(game) == ["draw", "take AD AH AS"]
    assert ("out" if after.results else written(after.players[0].hand)) == outcome
    assert not after.results or (after.results[0].went_out, after.stock) == (0, game.stock)


def test_a_take_that_must_start_a_meld_adds_nothing_to_an_older_book():
    game = taking("KS KH KC 5S", "KD", book("K"), take_onto="new-meld", book_growth="naturals")
    assert cause(game, "take KD KS KH / book 0: KC") == "take-onto-book"
    assert cause(game, "take KD KS / KH") == "take-onto-book"
    assert refusal(play(game, "take KD KS KH"), "meld book 0: KC") is None


def test_the_pile_may_be_closed_for_one_round():
    rules = RuleSet(pile_take=(0, 7))
    games = [
        table("AS AH", rules, melds=OPEN, pile="AD", phase="draw", round_number=n) for n in (1, 2)
    ]
    assert [cause(game, "take AD AS AH") for game in games] == ["pile-never-taken", None]


def test_a_floating_turn_ends_as_after_a_discard():
    rules = RuleSet(floating=True, partner_consent_to_go_out=True, **ONE_OF_EACH)
    game = play(table("8C", rules, foot="", melds=OUT), "ask", "no")
    after, events = hf.step(game, hf.parse_action("meld 8C"))
    assert (events[1:], after.turn, after.asker) == ((hf.TurnEnded(seat=0),), 1, None)
    assert (
        play(table("8C", rules, foot="", melds=OUT, stock=""), "meld 8C").results[0].went_out
        is None
    )
    agreed = play(table("8C", rules, foot="", melds=OUT), "ask", "yes", "meld 8C")
    assert agreed.results[0].went_out == 0


def test_a_floating_discard_does_not_go_out_where_it_is_forbidden():
    rules = RuleSet(floating=True, final_discard="forbidden", **ONE_OF_EACH)
    assert play(table("8C 5S", rules, foot="", melds=OUT), "meld 8C", "discard 5S").phase == "draw"

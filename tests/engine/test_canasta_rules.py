"""The finer points of the rules that come from Canasta. canasta-rules.toml has the plain cases."""

import pytest
from hypothesis import given

import handandfoot as hf
from handandfoot.bots import GreedyBot, HeuristicBot, PassiveBot, hint, play_out
from handandfoot.strategies import games
from tests.support import book, listed, play, refusal, table

ONE_BOOK = {"clean_books_to_go_out": 1, "dirty_books_to_go_out": 0}
LAST_THREES = hf.RuleSet(black_threes="going-out", rounds=1, **ONE_BOOK)
PENNIES = hf.named_rules()["pennies-from-heaven"]
WILDS = "2S 2S 2H 2H 2D 2D JK"


def in_the_foot(hand, melds=None, **changes):
    return table(hand, LAST_THREES.replace(**changes), foot="", melds=melds or book("K"))


def threes_listed(game):
    return [len(text.split()) - 1 for text in listed(game) if text.startswith("meld 3")]


def advice(game):
    return str(hint(hf.view_for(game, game.turn)).action)


@pytest.mark.parametrize(
    ("ban", "ours", "theirs", "lifted"),
    [
        ("until-own-book", WILDS, "", True),
        ("until-any-book", "", WILDS, True),
        ("until-any-book", book("K", wilds=1), "", False),
        ("until-all-books", "", WILDS, False),
        ("until-all-books", WILDS, WILDS, True),
        ("always", WILDS, WILDS, False),
    ],
)
def test_a_ban_on_wilds_waits_for_a_wild_book(ban, ours, theirs, lifted):
    rules = hf.RuleSet(wild_melds=True, discard_bans={"joker": ban})
    game = table("JK 2C 5S", rules, melds=ours, their_melds=theirs)
    assert ("discard JK" in listed(game), "discard 2C" in listed(game)) == (lifted, True)


def test_a_ban_returns_when_its_book_turns_dirty():
    rules = hf.RuleSet(book_growth="any", discard_bans={"7": "until-own-book"})
    game = table("7D 2C 5S", rules, melds=book("7"))
    assert refusal(game, "discard 7D") is None
    assert refusal(play(game, "meld book 0: 2C"), "discard 7D") == "discard-banned"


def test_a_card_that_is_not_held_is_not_called_banned():
    assert (
        refusal(table("5S", hf.RuleSet(discard_bans={"7": "always"})), "discard 7D")
        == "card-not-held"
    )


@pytest.mark.parametrize("key", ["2", "joker", "black_three", "red_three"])
def test_a_ban_cannot_wait_for_a_book_that_the_rules_lack(key):
    with pytest.raises(hf.HandAndFootError, match="waits for a book that these rules do not have"):
        hf.RuleSet(black_threes="going-out", discard_bans={key: "until-any-book"})
    assert hf.RuleSet(discard_bans={key: "always"}).discard_bans == {key: "always"}


@pytest.mark.parametrize(
    ("hand", "final_discard", "sizes"),
    [
        ("3S 3S 3C 3C", "optional", [4, 3]),
        ("3S 3S 3C 3C", "required", [3]),
        ("3S 3S 3C 3C", "forbidden", [4]),
        ("3S 3S 3C 5S", "forbidden", []),
        ("3S 3S 3C", "required", []),
        ("3S 3S 3S 3S 3C 3C 3C", "optional", [6]),
    ],
)
def test_each_legal_number_of_last_threes_is_listed(hand, final_discard, sizes):
    assert threes_listed(in_the_foot(hand, final_discard=final_discard)) == sizes


def test_the_last_threes_go_alone_and_only_for_one_who_may_go_out():
    game = in_the_foot("3S 3S 3C QS", melds=f"{book('K')} / QS QH QD")
    assert refusal(game, "meld 3S 3S 3C / QS") == "unmeldable-card"
    assert play(game, "meld QS", "meld 3S 3S 3C").results[0].went_out == 0
    assert threes_listed(in_the_foot("3S 3S 3C", melds="QS QH QD")) == []
    asking = in_the_foot("3S 3S 3C", partner_consent_to_go_out=True)
    assert (threes_listed(asking), threes_listed(play(asking, "ask", "yes"))) == ([], [3])


def test_a_draft_holds_threes_or_other_cards():
    view = hf.view_for(in_the_foot("3S 3S 3C QS", melds=f"{book('K')} / QS QH QD"), 0)
    enabled, three = hf.controls(view), hf.Card.parse("3S")
    assert enabled.targets[three] == (hf.Spot(hf.Rank.THREE),) == enabled.spots[:1]
    assert hf.Draft(view).add("3S").targets("QS") == hf.Draft(view).add("QS").targets("3S") == ()
    assert str(hf.Draft(view).add("3S").add("3C").add("3S").action) == "meld 3S 3C 3S"


def test_threes_left_on_the_table_take_nothing_more_and_are_saved():
    game = in_the_foot("3S 3S 3C 2C", melds=f"{book('K')} / 3S 3C 3C", floating=True)
    assert [refusal(game, f"meld {cards}") for cards in ("3S 3S 3C", "3: 2C")] == [
        "unmeldable-card"
    ] * 2
    assert listed(game) == ["discard 3C", "discard 2C"]
    assert hf.from_json(hf.Game, hf.to_json(game)) == game


def test_a_meld_away_from_the_table_follows_the_rules():
    assert hf.check_meld(PENNIES, "3 3 3") is None
    assert hf.check_meld(PENNIES, "3x7").code == "meld-too-large"
    assert hf.check_meld(PENNIES, "7 7 2").cause == "clean-only"
    assert hf.score_tally(PENNIES, hf.Tally(melds="3 3 3")).total == 15
    for melds in ("3 3 2", "3x7", "7x7 / 7 7 2"):
        with pytest.raises(hf.HandAndFootError, match=r"Black threes|never takes a wild"):
            hf.score_tally(PENNIES, hf.Tally(melds=melds))


@pytest.mark.parametrize(
    ("take", "code"),
    [
        ("take 8C", None),
        ("take 8C 2D", None),
        ("take book 0: 8C", "pile-needs-pair"),
        ("take book 0: 8C / 8H", "pile-needs-pair"),
        ("take 8H / 8C", "pile-needs-pair"),
    ],
)
def test_without_a_pair_the_top_card_itself_joins_the_meld(take, code):
    rules = hf.RuleSet(take_needs="pair-or-meld", book_growth="naturals")
    melds = f"{book('8')} / {book('8', size=6)}"
    assert refusal(table("8H 2D 5S 6S", rules, melds=melds, pile="8C", phase="draw"), take) == code


@pytest.mark.parametrize(
    ("tally", "points"),
    [
        (hf.Tally(red_threes=8), -1000),  # once, though there are two reasons
        (hf.Tally(red_threes=2, clean_books=1), -200),
        (hf.Tally(red_threes=2, rank_books={"7": 1}), 200),
        (hf.Tally(red_threes=8, melds="7x7"), 1000),
    ],
)
def test_a_pad_knows_only_the_books_that_are_written_with_their_rank(tally, points):
    assert hf.score_tally(PENNIES, tally).red_threes == points


def test_a_pad_forgives_the_team_that_went_out():
    rules = hf.RuleSet(going_out_forgives_partners=True, **ONE_BOOK)
    tallies = [
        hf.Tally(clean_books=1, held="JK", held_points=5, went_out=out) for out in (True, False)
    ]
    assert hf.ScorePad(rules, 2).add(*tallies).totals == (600, 445)


def test_a_tie_is_played_off_with_the_next_rounds_figures():
    rules = hf.RuleSet(rounds=1, play_off_ties=True)
    game = hf.deal(play(table("5S 10S", rules, foot="10H", stock=""), "discard 5S"))
    view = hf.view_for(game, 0)
    assert (game.round_number, hf.progress(game, 0).opening_minimum) == (2, 90)
    assert hf.from_json(hf.Game, hf.to_json(game)) == game
    assert "Round 2, a play-off" in str(view) and "Round 2, a play-off" in hf.svg.view(view)
    assert len(play_out(game, [GreedyBot()] * 4).winners) == 1
    pad = hf.ScorePad(rules, 2).add(hf.Tally(), hf.Tally())
    assert (pad.is_over, pad.add(hf.Tally(), hf.Tally(extra=5)).winners) == (False, (1,))
    with pytest.raises(hf.HandAndFootError, match="nobody could open"):
        rules.replace(opening_minimums=[50, 99_999])


@given(games(max_moves=150))
def test_nobody_is_stuck_and_no_bot_is_refused(game):
    if not game.winners:
        view = hf.view_for(game, game.turn)
        choices = [bot(view) for bot in (PassiveBot(), GreedyBot(), hf.bots.CasualBot())]
        for action in (hint(view).action, *choices, *hf.legal_actions(view)):
            assert hf.check(game, action) is None
        assert hf.legal_actions(view)


@pytest.mark.parametrize("bot", [PassiveBot(), *map(hf.bots.CasualBot, range(6)), HeuristicBot()])
def test_every_bot_discards_around_a_ban(bot):
    rules = hf.RuleSet(discard_bans={"7": "always", "black_three": "always"})
    assert (
        str(bot(hf.view_for(table("3S 7D 9S 9H 2C", rules.replace(opening_minimums=90)), 0)))
        == "discard 9H"
    )


def test_a_bot_goes_out_with_its_threes_and_never_hoards_them():
    game = in_the_foot("3S 3S 3C KC 5S", melds=book("K", size=6))
    moves = []
    while not game.results:
        game = play(game, *(moves := [*moves, advice(game)])[-1:])
    assert (moves, game.results[0].went_out) == (["meld KC", "meld 3C 3S 3S", "discard 5S"], 0)
    assert advice(in_the_foot("3S 3S 3C 5S 6S")) == "discard 3C"


@pytest.mark.parametrize(
    "reason", [{"red_threes_need_books": ["9"]}, {"discard_bans": {"9": "until-own-book"}}]
)
def test_a_bot_keeps_wilds_off_the_book_that_it_is_waiting_for(reason):
    def choice(**changes):
        rules = hf.RuleSet(clean_books_to_go_out=0, **changes)
        return str(GreedyBot()(hf.view_for(table("2C 5S 6S", rules, melds=book("9", size=6)), 0)))

    assert (choice(), choice(**reason)) == ("meld 9: 2C", "discard 5S")


@pytest.mark.slow
def test_bots_play_pennies_from_heaven_to_its_end():
    game = play_out(hf.new_game(PENNIES, players=6, teams=2, seed=1), [HeuristicBot()] * 6)
    assert game.totals[game.winners[0]] >= 20_000

import inspect
import pickle
import sys

import pytest
from hypothesis import given

import handandfoot as hf
from tests.search.brute_force import assignment, small_positions
from tests.support import book, play, refused, table, written


def drafted(game, cards="", rank=None):
    draft = hf.Draft(hf.view_for(game, 0), take_pile=game.phase == "draw")
    for card in hf.parse_cards(cards):
        draft = draft.add(card, rank)
    return draft


def test_an_opening_adds_up_card_by_card():
    empty = drafted(table("KS KH KD 4S 4H 2C 5S"))
    assert (empty.groups, empty.points, empty.needed, empty.can_finish) == ((), 0, 50, True)
    assert empty.violation.code == "meld-too-small"
    kings = empty.add("KS").add("KH").add("KD")
    assert (kings.points, kings.needed, kings.violation.code) == (30, 20, "below-opening-minimum")
    assert (kings.targets("2C"), kings.targets("5S"), kings.targets("KS")) == (("4", "K"), (), ())
    done = kings.add("4S").add("2C", "4").add("4H")
    assert (done.needed, done.violation, written(done.hand)) == (0, None, "5S")
    assert repr(done) == "<Draft: meld KS KH KD / 4S 2C 4H>"
    assert {done.remove("4H").remove("4S").remove("2C"), pickle.loads(pickle.dumps(kings))} == {
        kings
    }


def test_a_pile_take_starts_with_the_top_card_which_stays():
    draft = drafted(table("QS QH JK 5S", pile="QD 4S", phase="draw"))
    assert (str(draft.action), draft.points, written(draft.hand)) == ("take QD", 10, "5S QH QS JK")
    assert draft.add("QS").add("QH").add("JK", hf.Rank.QUEEN).violation is None
    assert draft.add("QS").remove("QS") == draft
    with refused("QD has not been placed from the hand"):
        draft.remove("QD")


def test_remove_takes_back_the_copy_that_is_named_or_else_the_later():
    game = table("2C 2C 5S", hf.RuleSet(book_growth="any"), melds=f"8S 8H 8D / {book('K')}")
    draft = drafted(game).add("2C", book=0).add("2C", "8")
    assert str(draft.remove("2C").action) == "meld book 0: K: 2C"
    assert (
        str(draft.remove("2C", "K").action)
        == str(draft.remove("2C", book=0).action)
        == "meld 8: 2C"
    )
    with refused("2C has not been placed on the queens from the hand"):
        draft.remove("2C", "Q")


@pytest.mark.parametrize(
    ("added", "groups"),
    [
        ("KS 2C KH KD KC", "KS 2C / KH KD KC"),
        ("KS KH 2C KD KC", "KS KH / 2C KD KC"),
        ("KS KH KD 2C 2D", "KS 2C / KH KD 2D"),  # in order, one king would have two wilds
        ("KS KH KD", "KS KH / KD"),  # no split is legal yet
    ],
)
def test_cards_fill_one_meld_and_start_the_next(added, groups):
    game = table("KS KH KD KC 2C 2D 5S", hf.CLASSIC, melds=book("K", size=5))
    assert str(drafted(game, added, "K").action) == f"meld {groups}"


def test_the_split_makes_the_book_that_going_out_needs():
    rules = hf.RuleSet(clean_books_to_go_out=1, dirty_books_to_go_out=0, pile_take=1)
    game = table("KS KH KD 2C", rules, foot="", melds=book("K", size=6))
    assert str(drafted(game, "2C KS KH KD", "K").action) == "meld KS / KH KD 2C"
    game = table("KS KH 2C 5S", rules, foot="", melds=book("K", size=6), pile="KD", phase="draw")
    assert drafted(game, "2C KS KH", "K").violation is None


def test_a_card_may_name_its_book():
    game = table("KS KH 2C 5S", hf.RuleSet(book_growth="naturals"), melds=f"{book('K')} / KS KH KD")
    draft = drafted(game, "KH").add("KS", book=0)
    assert (str(draft.action), draft.violation) == ("meld book 0: KS / KH", None)
    assert draft.add("2C", book=0).violation.code == "book-closed"
    assert not draft.add("2C", book=0).can_finish
    assert not draft.add("5S", "5", book=0).can_finish
    with refused("there is no such book: the team has 1"):
        draft.add("2C", book=1)


@pytest.mark.parametrize(
    ("card", "rank", "code"),
    [
        ("3S", None, "unmeldable-card"),
        ("KS", "8", "mixed-ranks"),
        ("2C", None, "wild-meld-not-allowed"),
    ],
)
def test_a_card_that_cannot_go_there_is_explained(card, rank, code):
    draft = drafted(table("3S KS 2C 5S", melds="8S 8H 8D"), card, rank)
    assert (draft.violation.code, draft.can_finish) == (code, False)


@pytest.mark.parametrize(
    ("game", "seat", "take_pile", "code"),
    [
        (table("AS AH AD"), 1, False, "not-your-turn"),
        (table("AS AH AD"), None, False, "not-your-turn"),
        (table("AS AH AD", pile="AC"), 0, True, "wrong-phase"),
        (table("AS AH AD", phase="draw"), 0, False, "wrong-phase"),
        (play(table("AS AH AD AC", stock=""), "discard AC"), 0, False, "wrong-phase"),
        (table("AS AH AD", pile="3S", phase="draw"), 0, True, "pile-blocked"),
        (table("AS AH AD", pile="", phase="draw"), 0, True, "pile-blocked"),
    ],
)
def test_a_draft_that_cannot_be_played_raises_nothing(game, seat, take_pile, code):
    draft = hf.Draft(hf.view_for(game, seat), take_pile=take_pile)
    assert (draft.can_finish, draft.violation.code, draft.needed > 0) == (False, code, True)
    for card in draft.hand:
        assert draft.targets(card) == ()
        assert draft.add(card).remove(card) == draft


def test_bad_arguments():
    game = table("KS")
    with refused("KH is not among the cards left in the hand"):
        drafted(game, "KH")
    with refused("book must be at least 0, not -1"):
        drafted(game).add("KS", book=-1)
    with refused("book must be an int, not str", TypeError):
        drafted(game).remove("KS", book="0")
    with refused("view must be a View, not Game", TypeError):
        hf.Draft(game)
    with refused("take_pile must be a bool, not str", TypeError):
        hf.Draft(hf.view_for(game, 0), take_pile="yes")


@given(small_positions())
def test_a_listed_action_can_be_staged_and_played(game):
    for action in hf.legal_actions(game):
        if isinstance(action, hf.Lay | hf.TakePile):
            draft = hf.Draft.from_action(hf.view_for(game, 0), action)
            assert draft.violation is None
            assert assignment(game, draft.action) == assignment(game, action)


def test_staging_an_action_places_the_top_card_once_and_keeps_named_books():
    rules = hf.CLASSIC.replace(book_growth="naturals")
    game = table("2C 2C 2S KS 5S", rules, melds=f"{book('K')} / 8S 8H 8D", pile="2C", phase="draw")
    view = hf.view_for(game, 0)
    draft = hf.Draft.from_action(view, hf.parse_action("take 8: 2C / 2S 2C 2C / book 0: KS"))
    assert written(draft.hand) == "5S"
    assert str(draft.remove("2S").action) == "take 2C 2C / 8: 2C / book 0: KS"
    with refused("action must be a Lay or a TakePile, not Draw", TypeError):
        hf.Draft.from_action(view, hf.Draw())


@pytest.mark.parametrize(
    "text", [f"meld {book('K')} / {book('K')}", f"meld {book('K')} / book 0: 2C", "meld KS KS 2C"]
)
def test_a_staged_action_keeps_its_own_split(text):
    game = table(f"{book('K', size=16)} 2C", hf.RuleSet(book_growth="any"), melds="8S 8H 8D")
    draft = hf.Draft.from_action(hf.view_for(game, 0), action := hf.parse_action(text))
    assert (draft.action, draft.violation, draft.can_finish) == (action, None, True)


def test_a_take_finishes_the_meld_with_the_pair_card_whatever_was_added_first():
    game = table(
        "KS KH 2C 2D JK 5S",
        hf.RuleSet(wild_limit="any"),
        melds=book("K", size=5),
        pile="KD",
        phase="draw",
    )
    assert str(drafted(game, "KS", "K").action) == "take KD KS"
    assert str(drafted(game, "2C KS KH 2D", "K").action) == "take KD 2C / KS KH 2D"
    assert drafted(game, "2C KS", "K").violation.code == "pile-needs-pair"


def test_hundreds_of_growing_books_do_not_overflow_the_stack():
    rules = hf.RuleSet(packs=100, book_size=3, book_growth="any", wild_limit="below-naturals")
    melds = " / ".join(["KS KH 2S", "KD KC 2H"] * 99)
    draft = drafted(table("KS 2C 5S", rules, melds=melds))
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(len(inspect.stack(0)) + 60)
    try:
        assert draft.targets("2C") == ("K",)
    finally:
        sys.setrecursionlimit(limit)


def test_wilds_go_to_the_book_with_the_most_room_so_that_the_other_stays_clean():
    rules = hf.RuleSet(clean_books_to_go_out=1, dirty_books_to_go_out=1)
    game = table(book("K", 3, 8), rules, foot="", melds=book("K", size=6))
    assert drafted(game, "2S 2H 2D KS KH KD KC KS", "K").violation is None


def test_another_split_is_judged_with_the_cards_that_stay_in_the_hand():
    rules = hf.RuleSet(clean_books_to_go_out=1, dirty_books_to_go_out=0, final_discard="required")
    game = table("KS KH KD 2C 5S", rules, foot="", melds=book("K", size=6))
    assert str(drafted(game, "2C KS KH KD", "K").action) == "meld KS / KH KD 2C"
    game = table("KS KH KD 2C JK 5S 5H", foot="", melds=book("K", size=5), pile="KD", phase="draw")
    assert drafted(game, "2C JK KS KH", "K").violation is None


def test_a_wild_on_a_named_book_can_be_carried_by_naturals_still_in_the_hand():
    rules = hf.RuleSet(book_growth="any")
    draft = drafted(table("KS 2C 5S", rules, melds=f"{book('K', 3)} / {book('K', 4, 8)}"))
    waiting = draft.add("2C", book=1)
    assert (waiting.violation.code, waiting.can_finish) == ("too-many-wilds", True)
    assert str(waiting.add("KS").action) == "meld book 1: 2C KS"

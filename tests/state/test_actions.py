import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

import handandfoot as hf
from handandfoot.strategies import cards
from tests.support import refused, table

groups = st.builds(
    hf.Group,
    st.lists(cards(), min_size=1, max_size=4),
    st.none() | st.sampled_from(hf.Rank),
    st.none() | st.integers(0, 9999),
)
actions = st.one_of(
    st.sampled_from([hf.Draw(), hf.Deal(), hf.Ask(), hf.Answer(True), hf.Answer(False)]),
    st.builds(hf.Discard, cards()),
    st.builds(hf.Lay, st.lists(groups, min_size=1, max_size=3)),
    st.builds(hf.TakePile, st.lists(groups, min_size=1, max_size=3)),
)


@given(actions)
def test_notation_and_pickle_give_the_action_back(action):
    twins = {hf.parse_action(str(action)), hf.parse_action(str(action).swapcase())}
    assert twins | {pickle.loads(pickle.dumps(action))} == {action}
    assert isinstance(action, hf.Action)


@pytest.mark.parametrize(
    "text",
    ["draw", "take KD KS KH / AS AH AD", "meld KS KH 2C / Q: JK", "meld book 0: KS", "discard 3S"],
)
def test_notation_is_written_as_it_is_read(text):
    assert str(hf.parse_action(text)) == text


def test_a_group_finds_its_rank():
    assert hf.Group("2C KS KH") == hf.Group("2C KS KH", hf.Rank.KING)
    assert hf.Group("2C").rank is hf.Group("2C", hf.Rank.TWO).rank is hf.Rank.JOKER
    assert hf.Group("2C", book=1).rank is None


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("meld K K K 2", "meld KC KH KS 2S"),
        ("meld k KC k", "meld KH KC KS"),
        ("take k k k / q: 2", "take KD KC KH / Q: 2S"),
        ("take K KD K", "take KC KD KH"),
        ("discard 10, D", "discard 10D"),
        ("discard t", "discard 10D"),
        ("discard 3", "discard 3S"),
        ("\ufeff Meld  BOOK1 :k", "meld book 1: KC"),
    ],
)
def test_bare_ranks_are_picked_from_the_view(text, meaning):
    view = hf.view_for(table("KS KH KC 2S 10D 3S", pile="KD"), 0)
    assert str(hf.parse_action(text, view)) == meaning


def test_a_bare_wild_on_top_goes_to_the_wild_meld():
    view = hf.view_for(table("KS KH 2S 2S 2S", hf.CLASSIC, pile="2C", phase="draw"), 0)
    assert str(hf.parse_action("take K K 2 / 2 2 2", view)) == "take KH KS 2S / 2C 2S 2S"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "",
            "'' is not an action; "
            "the actions are take, meld, add, discard, draw, deal, ask, yes, no, draw top, adjust",
        ),
        (
            "dicsard 3S",
            "'dicsard' is not an action (did you mean 'discard'?); "
            "the actions are take, meld, add, discard, draw, deal, ask, yes, no, draw top, adjust",
        ),
        ("draw 2", "'draw' takes nothing after it, not '2'"),
        ("meld", "'meld' needs its cards, as in 'meld KS KH 2C'"),
        ("discard KS KH", "'discard' takes one card, as in 'discard 3S'"),
        ("discard K: KS", "'discard' takes one card, as in 'discard 3S'"),
        ("meld KS KH KD /", "a group needs at least one card"),
        ("meld book x: KS", "'book x' is not a book, such as 'book 0'"),
        ("meld book 10000: KS", "'book 10000' is not a book, such as 'book 0'"),
        ("meld K: Q: 2S", "'K: Q: 2S' names more than one meld"),
        ("meld KS: 2S", "'KS' is not a rank: write 2 to 10, J, Q, K, A or JK"),
        ("meld K K K", "you do not hold that many kings"),
        ("discard 6", "you hold no six"),
        ("discard 3", "you hold a red three and a black three: give the suit"),
    ],
)
def test_bad_notation_is_explained(text, message):
    view = hf.view_for(table("KS KH 3S 3H", hf.RuleSet(red_threes="held"), pile="KD"), 0)
    with refused(message):
        hf.parse_action(text, view)


def test_a_bare_rank_needs_a_view():
    with refused("'K' needs its suit, as in KS"):
        hf.parse_action("meld K K K")


WORDS = ["meld", "take", "book", "0", ":", "/", "K", "KS", "2", "♠", ","]


@given(st.text() | st.lists(st.sampled_from(WORDS)).map(" ".join))
def test_any_text_is_an_action_or_a_clear_error(text):
    try:
        action = hf.parse_action(text, hf.view_for(table("KS KH 2C", pile="KD"), 0))
    except hf.HandAndFootError as error:
        assert str(error)
    else:
        assert hf.parse_action(str(action)) == action


@pytest.mark.parametrize(
    "build",
    [
        lambda: hf.Discard("3S"),
        lambda: hf.Answer("yes"),
        lambda: hf.Lay("KS KH KD"),
        lambda: hf.Lay(hf.Group("KS")),
        lambda: hf.TakePile(["KS KH KD"]),
        lambda: hf.Group("KS", book="0"),
        lambda: hf.parse_action(b"draw"),
        lambda: hf.parse_action("draw", hf.new_game()),
    ],
)
def test_wrong_types_are_refused_at_once(build):
    with pytest.raises(TypeError, match="must be"):
        build()


@pytest.mark.parametrize("between", ["; ", ", ", ". ", "\n", " and ", " then ", ", then "])
def test_two_moves_at_once_are_called_that(between):
    with pytest.raises(hf.HandAndFootError, match="is more than one move"):
        hf.parse_action(f"meld AS AH AD{between}Discard 5C")


@pytest.mark.parametrize("end", [".", "!", ";", ".\n"])
def test_a_move_may_end_as_a_sentence_does(end):
    assert hf.parse_action(f"\ndiscard 5C{end}") == hf.parse_action("discard 5C")

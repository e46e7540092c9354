"""Each refusal: its code, its sentence and its figures."""

import attrs
import pytest

import handandfoot as hf
from tests.support import book, play, refusal, refused, table

OPEN = "8S 8H 8D"
OUT = f"{book('K')} / {book('J', 1)} / {OPEN}"


def explained(game, action):
    violation = hf.check(game, hf.parse_action(action))
    code, message, card, rank, needed, actual, *_ = attrs.astuple(violation, recurse=False)
    facts = " ".join("-" if fact is None else str(fact) for fact in (card, rank, needed, actual))
    return f"{code} [{facts}] {message}"


def taking(hand, pile, rules=hf.KITCHEN_TABLE, melds=OPEN):
    return table(hand, rules, melds=melds, pile=pile, phase="draw")


def in_foot(hand, melds=OUT, **changes):
    return table(hand, hf.CLASSIC.replace(**changes), foot="", melds=melds)


CONSENT = {"partner_consent_to_go_out": True}
GROWING = hf.RuleSet(book_growth="naturals")
CASES = [
    (taking("5S", "7D"), "discard 5S", "wrong-phase [- - - -] Draw or take the pile first."),
    (table("5S"), "draw", "wrong-phase [- - - -] You have drawn already: now meld or discard."),
    (table("5S"), "deal", "wrong-phase [- - - -] The round is not over yet."),
    (table("5S"), "yes", "wrong-phase [- - - -] Nobody is waiting for a yes or no."),
    (
        play(in_foot("5S", **CONSENT), "ask"),
        "draw",
        "wrong-phase [- - - -] Your partner has asked to go out: answer yes or no.",
    ),
    (
        play(in_foot("5S"), "discard 5S"),
        "draw",
        "wrong-phase [- - - -] The round is over: deal the next one.",
    ),
    (play(in_foot("5S", rounds=1), "discard 5S"), "deal", "game-over [- - - -] The game is over."),
    (taking("KS KH", ""), "take KD KS KH", "pile-blocked [- - - -] The pile is empty."),
    (taking("KS KH", "3H"), "take 3H", "pile-blocked [3H - - -] A three on top blocks the pile."),
    (taking("KS KH", "JK"), "take JK", "pile-blocked [JK - - -] A wild on top blocks the pile."),
    (
        taking("AS AH", "AD", hf.RuleSet(take_before_opening=False), ""),
        "take AD AS AH",
        "pile-blocked [AD - - -] The pile is blocked until your team has opened.",
    ),
    (
        taking("AS AH", "AD 4S", hf.RuleSet(take_needs_full_pile=True)),
        "take AD AS AH",
        "pile-blocked [AD - 7 2] The pile is blocked until it holds 7 cards; it holds 2.",
    ),
    (
        taking("KS 2C", "KD"),
        "take KD KS 2C",
        "pile-needs-pair [KD K 2 1] Taking the pile needs two kings in your hand; "
        "you hold one king.",
    ),
    (
        taking("2C", "KD", hf.RuleSet(take_needs="pair-or-wild")),
        "take KD 2C",
        "pile-needs-pair [KD K 2 0] Taking the pile needs two kings, or one and a wild, "
        "in your hand; you hold no kings.",
    ),
    (
        taking("KS KH KC", "KD"),
        "take KS KH KC",
        "pile-needs-pair [KD K - -] To take the pile, meld its top card, KD.",
    ),
    (
        taking("2S 2H 2D", "2C", hf.CLASSIC),
        "take 8: 2C / 2S 2H 2D",
        "pile-needs-pair [2C 2 - -] To take the pile, meld its top card, 2C, in the wild meld.",
    ),
    (
        taking("2S 2H JK", "2C", hf.CLASSIC),
        "take 2C 2S JK / 8: 2H",
        "pile-needs-pair [2C 2 2 1] To take the pile, meld 2C with two twos from your hand.",
    ),
    (
        taking("KS KH 2C", "KD", melds=book("K", size=5)),
        "take KD 2C",
        "pile-needs-pair [KD K - -] To take the pile, "
        "finish your meld of kings with KD and one of two kings from your hand.",
    ),
    (
        taking("KS KH 2C 2D", "KD", melds=book("K", size=6)),
        "take K: 2C / KD KS 2D",
        "pile-needs-pair [KD K - -] To take the pile, finish your meld of kings with KD.",
    ),
    (
        table("KS KH KD", melds=OUT),
        "meld book 0: KS KH KD",
        "book-closed [KS K - -] The book of kings takes no more cards.",
    ),
    (
        table("KS KH", melds=book("K", size=6)),
        "meld KS KH",
        "meld-too-large [- K 7 8] Only one more card fits in the meld of kings: "
        "it holds at most 7, and that would make 8.",
    ),
    (
        table("KS KH", melds=book("K", size=6)),
        "meld KS / KH",
        "book-closed [KH K 3 -] Only one more card fits in the meld of kings, "
        "and a new meld needs 3 cards.",
    ),
    (
        table("KS 2H", GROWING, melds=book("K", size=6)),
        "meld KS / K: 2H",
        "book-closed [2H K - -] The cards before 2H finish the meld of kings, "
        "which then takes no wilds.",
    ),
    (
        table("KS KH", GROWING, melds=book("K", size=6)),
        "meld KS / book 1: KH",
        "book-closed [- - - -] There is no book 1: your team has 0 books, counted from 0.",
    ),
    (
        taking("KS 2C", "KD JK", hf.RuleSet(take_needs="pair-or-wild", wild_freezes_pile=True)),
        "take KD KS 2C",
        "pile-needs-pair [KD K 2 1] A wild has frozen the pile. "
        "Taking it needs two kings in your hand; you hold one king.",
    ),
    (
        taking("KS KH 2C", "KD JK", hf.RuleSet(take_needs="playable", wild_freezes_pile=True)),
        "take KD KS 2C",
        "pile-needs-pair [KD K 2 1] A wild has frozen the pile. "
        "To take it, meld KD with two kings from your hand.",
    ),
    (table("5S"), "discard 4S", "card-not-held [4S - - -] You do not hold 4S."),
    (table("5S"), "meld JK", "card-not-held [JK - - -] You do not hold JK."),
    (table("5S 5H"), "meld 5S 5H / 5S", "card-not-held [5S - - -] You do not hold another 5S."),
    (table("KS QH 3S"), "meld KS QH 3S", "unmeldable-card [3S 3 - -] Threes are never melded."),
    (table("2S"), "meld 3: 2S", "unmeldable-card [- 3 - -] Threes are never melded."),
    (
        table("KS QH JD"),
        "meld KS QH JD",
        "mixed-ranks [QH K - -] QH does not belong in a meld of kings.",
    ),
    (
        table("QS", GROWING, melds=OUT),
        "meld book 0: QS",
        "mixed-ranks [QS K - -] QS does not belong in a meld of kings.",
    ),
    (
        table("2S", GROWING, melds=OUT),
        "meld book 0: Q: 2S",
        "mixed-ranks [- K - -] That book is for kings, not for queens.",
    ),
    (
        table("2S"),
        "meld 2S",
        "wild-meld-not-allowed [- JK - -] "
        "Wilds alone are not a meld in these rules: add them to a meld of naturals.",
    ),
    (
        table("KS KH", melds=OUT),
        "meld KS KH",
        "book-closed [KS K 3 2] The book of kings takes no more cards, "
        "and a new meld needs 3 cards.",
    ),
    (
        table("KS 2H", GROWING, melds=OUT),
        "meld KS 2H",
        "book-closed [2H K 3 2] The book of kings takes no wilds, and a new meld needs 3 cards.",
    ),
    (
        table("KS", GROWING, melds=OUT),
        "meld book 2: KS",
        "book-closed [- - - -] There is no book 2: your team has 2 books, counted from 0.",
    ),
    (
        table("2S", GROWING, melds=book("K")),
        "meld book 1: 2S",
        "book-closed [- - - -] There is no book 1: your team has 1 book, counted from 0.",
    ),
    (
        table("AS AH"),
        "meld AS AH",
        "meld-too-small [- A 3 2] A new meld of aces needs at least 3 cards; this has 2.",
    ),
    (
        table(book("K", size=8)),
        f"meld {book('K', size=8)}",
        "meld-too-large [- K 7 8] A book holds 7 cards; that would put 8 in the meld of kings.",
    ),
    (
        table("KS 2H JK"),
        "meld KS 2H JK",
        "too-many-wilds [- K 0 2] A new meld needs at least two kings; this has 1.",
    ),
    (
        table("2S 2H JK"),
        "meld K: 2S 2H JK",
        "too-many-wilds [- K 0 3] A new meld needs at least two kings; this has none.",
    ),
    (
        table("KS KH 2S 2H JK", hf.CLASSIC),
        "meld KS KH 2S 2H JK",
        "too-many-wilds [- K 1 3] A meld with 2 kings takes at most 1 wild; this has 3.",
    ),
    (
        table("KS KH JK", hf.RuleSet(max_wilds=0, dirty_books_to_go_out=0)),
        "meld KS KH JK",
        "too-many-wilds [- K 0 1] A meld with 2 kings takes no wilds; this has 1.",
    ),
    (
        table("4S 4H 4D"),
        "meld 4S 4H 4D",
        "below-opening-minimum [- - 50 15] Your team's opening needs 50 points; these make 15.",
    ),
    (
        in_foot("8C 5S", OPEN, dirty_books_to_go_out=2),
        "meld 8C",
        "must-keep-two [- - 2 1] Going out needs 1 more clean book and 2 more dirty books, "
        "so keep two cards; that leaves 1.",
    ),
    (
        in_foot("8C", wild_books_to_go_out=1),
        "meld 8C",
        "must-keep-two [- - 2 0] Going out needs 1 more wild book, "
        "so keep two cards; that leaves none.",
    ),
    (
        in_foot("8C 5S", partner_in_foot_to_go_out=True),
        "meld 8C",
        "must-keep-two [- - 2 1] Going out needs every partner in the foot, "
        "so keep two cards; that leaves 1.",
    ),
    (
        in_foot("8C 5S", **CONSENT),
        "meld 8C",
        "must-keep-two [- - 2 1] Going out needs your partner's yes in this turn, "
        "so keep two cards; that leaves 1.",
    ),
    (
        play(in_foot("8C 5S", final_discard="forbidden", **CONSENT), "ask", "yes"),
        "meld 8C",
        "must-keep-two [- - 2 1] You cannot go out by discarding: meld every card, or keep two.",
    ),
    (
        in_foot("8C"),
        "meld 8C",
        "must-discard-last [- - 1 0] Going out needs a discard, so keep one card.",
    ),
    (in_foot("8C"), "ask", "cannot-ask [- - - -] These rules need no consent to go out."),
    (
        hf.position(hf.RuleSet(**CONSENT), hands=["5S", "9C"], feet=["", ""], phase="play"),
        "ask",
        "cannot-ask [- - - -] You have no partner to ask.",
    ),
    (
        table("8C", hf.RuleSet(**CONSENT)),
        "ask",
        "cannot-ask [- - - -] You can ask to go out only once you are in the foot.",
    ),
    (
        play(in_foot("8C", **CONSENT), "ask", "no"),
        "ask",
        "cannot-ask [- - - -] You have already asked in this turn.",
    ),
]


@pytest.mark.parametrize(("game", "action", "expected"), CASES, ids=[case[2] for case in CASES])
def test_refusal(game, action, expected):
    assert explained(game, action) == explained(hf.view_for(game, game.turn), action) == expected


def test_a_draft_that_splits_two_cards_says_that_one_fits():
    view = hf.view_for(table("KS KH 5S", melds=book("K", size=6)), 0)
    violation = hf.Draft(view).add("KS").add("KH").violation
    assert violation.message.startswith("Only one more card fits in the meld of kings")
    assert violation.facts["room"] == 1


def test_facts_are_plain_hashable_and_copied():
    facts = {"card": hf.Card.parse("KS"), "rank": hf.Rank.KING, "books": ["clean"], "room": 1}
    violation = hf.Violation(code=hf.ViolationCode.BOOK_CLOSED, message="No.", facts=facts)
    facts.clear()
    expected = {"card": "KS", "rank": "K", "books": ("clean",), "room": 1}
    assert violation.facts == expected
    assert type(violation.facts["rank"]) is str
    assert {violation.facts, attrs.evolve(violation, facts=expected).facts} == {violation.facts}
    with refused("facts must be a mapping, not list", TypeError):
        attrs.evolve(violation, facts=[])
    with pytest.raises(TypeError, match="each fact must be text"):
        attrs.evolve(violation, facts={"room": 0.5})


def test_a_meld_of_nothing_is_too_small():
    violation = hf.check(table("5S", melds=OPEN), hf.Lay(()))
    assert violation.message == "A new meld needs at least 3 cards; this has none."
    assert (violation.rank, violation.actual) == (None, 0)


@pytest.mark.parametrize(
    ("action", "code"),
    [
        ("meld KS KH 2C 2D 2H / QS QH", "meld-too-small"),
        ("meld QS QH / KS 3S", "unmeldable-card"),
        ("meld KS KH 2C 2D 2H / KD", "too-many-wilds"),  # the king would have joined that meld
        ("meld KS KH 2C 2D 2H / KD QS", "mixed-ranks"),
        ("meld KS KH KD / QS QH 2C 2D 2H / KC", "too-many-wilds"),
    ],
)
def test_of_several_faults_the_first_code_is_given(action, code):
    assert refusal(table("KS KH KD KC QS QH 2C 2D 2H 3S"), action) == code


def test_only_the_mover_may_act():
    game = hf.new_game(seed=1)
    out_of_turn = hf.Violation(code=hf.ViolationCode.NOT_YOUR_TURN, message="It is not your turn.")
    assert hf.check(game, hf.Draw(), seat=0) is None
    assert hf.check(game, hf.Deal(), seat=3) == out_of_turn
    assert hf.check(hf.view_for(game, 1), hf.Draw()) == out_of_turn
    assert hf.check(hf.view_for(game, 0), hf.Draw(), seat=1) == out_of_turn
    assert hf.check(hf.view_for(game, None), hf.Draw()).code == "not-your-turn"
    for transition in (hf.apply, hf.step):
        with refused("A spectator cannot play.", hf.IllegalAction):
            transition(game, hf.Draw(), seat=None)
    with refused("this view does not show seat 0's hand: use that seat's view"):
        hf.check(hf.view_for(game, 1), hf.Draw(), seat=0)


def test_any_seat_may_deal():
    game = play(in_foot("5S"), "discard 5S")
    assert {hf.apply(game, hf.Deal(), seat=seat) for seat in range(4)} == {hf.deal(game)}
    assert hf.legal_actions(hf.view_for(game, 3)) == (hf.Deal(),)
    assert hf.legal_actions(hf.view_for(game, None)) == ()


def test_bad_arguments():
    game = hf.new_game(seed=1)
    view = hf.view_for(game, 0)
    for seat in (-1, 4):
        with refused(f"seat must be from 0 to 3, not {seat}"):
            hf.check(view, hf.Draw(), seat=seat)
        with refused(f"seat must be from 0 to 3, not {seat}"):
            hf.view_for(game, seat)
    with refused("seat must be an int, not bool", TypeError):
        hf.apply(game, hf.Draw(), seat=False)
    with refused("action must be an Action (parse_action reads notation), not str", TypeError):
        hf.apply(game, "draw")
    with refused("game must be a Game, not View", TypeError):
        hf.apply(view, hf.Draw())
    with refused("game must be a Game, not View", TypeError):
        hf.view_for(view, 0)
    with refused("view must be a View, not Game", TypeError):
        hf.sample_game(game, 0)
    with refused("game_or_view must be a Game or a View, not int", TypeError):
        hf.legal_actions(5)
    with refused("card must be a Card, not int", TypeError):
        hf.discard(game, 5)


def test_a_short_meld_of_wilds_is_called_that():
    violation = hf.check_meld(hf.CLASSIC, "JK 2")
    assert violation.message == "A new meld of wilds needs at least 3 cards; this has 2."

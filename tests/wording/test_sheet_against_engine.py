"""A player who has only the printed sheet predicts the engine's verdicts.

Each test mixes the options of one topic in every way. Its prediction reads the sheet's words, and
never the rule set.
"""

import re
from itertools import product

import pytest

import handandfoot as hf
from tests.support import book, play, refusal, table

NO_BOOKS = {"clean_books_to_go_out": 0, "dirty_books_to_go_out": 0}
EASY = {"opening_minimums": 0, "wild_melds": True, **NO_BOOKS}
RANKS = {"fives": "5", "sevens": "7"}


def sheets(fixed, **choices):
    """Each mix of the choices, and its sheet."""
    for values in product(*choices.values()):
        rules = hf.RuleSet(**fixed | dict(zip(choices, values, strict=True)))
        yield rules, " ".join(hf.describe(rules).split())


def figure(pattern, sheet, default=None):
    found = re.search(pattern, sheet)
    return int(found[1].replace(",", "")) if found else default


def allows(game, action):
    return refusal(game, action) is None


def shape_is_allowed(sheet, naturals, wilds):
    size = naturals + wilds
    if size > figure(r"holds exactly (\d+)", sheet, size):
        return False
    if not wilds:
        return True
    if "may not be mixed" in sheet:
        return False
    if "no further wild" in sheet:
        return naturals >= figure(rf"(\d+) naturals for {wilds} wild", sheet, naturals + 1)
    return not (
        naturals < figure(r"at least (\d+) naturals", sheet)
        or wilds > figure(r"at most (\d+) wild", sheet, wilds)
        or ("no more wilds than naturals" in sheet and wilds > naturals)
        or ("fewer wilds than naturals" in sheet and wilds >= naturals)
        or ("one wild for every two naturals" in sheet and 2 * wilds > naturals)
    )


@pytest.mark.no_cover
def test_what_a_meld_may_hold():
    for rules, sheet in sheets(
        EASY,
        wild_limit=["up-to-naturals", "below-naturals", "half-of-naturals", "any"],
        max_wilds=[None, 0, 2],
        naturals_for_wilds=[(), (2, 2, 3), (3, 6), (7,)],
        book_growth=["closed", "any"],
    ):
        game = table(book("K", wilds=5, size=13), rules)
        for naturals, wilds in product(range(1, 9), range(6)):
            if naturals + wilds >= 3:
                verdict = allows(game, f"meld {book('K', wilds, naturals + wilds)}")
                assert verdict == shape_is_allowed(sheet, naturals, wilds), (rules, naturals, wilds)


def test_what_follows_a_book():
    for rules, sheet in sheets(
        EASY,
        book_growth=["closed", "naturals", "same-kind", "any"],
        melds_per_rank=["one-open", "one"],
        first_book_clean=[(), ("5",)],
    ):
        melds = " / ".join([book("5"), book("K", wilds=1), "2S 2S 2H 2H 2D 2D JK"])
        game = table("5S 5H 5D KS 2C 9C", rules, melds=melds)
        any_takes_wilds = "A wild turns a clean book dirty" in sheet
        expected = {
            "meld book 0: 5S": "takes more naturals" in sheet,
            "meld book 0: 2C": any_takes_wilds and "none ever joins that book" not in sheet,
            "meld book 1: KS": "takes more naturals" in sheet,
            "meld book 1: 2C": any_takes_wilds or "A dirty book takes naturals, and wilds" in sheet,
            "meld book 2: 2C": "A wild book takes more wilds" in sheet,
        }
        assert {action: allows(game, action) for action in expected} == expected, rules
        restarts = allows(game, "meld 5S 5H 5D") and bool(hf.meld(game, "5S 5H 5D").teams[0].melds)
        assert restarts == ("may start another meld" in sheet), rules
        first_takes_wilds = allows(table("5S 5H 2C 9C", rules), "meld 5S 5H 2C")
        assert first_takes_wilds == ("No wild joins a meld of fives" not in sheet), rules


def takes(game):
    return any(isinstance(action, hf.TakePile) for action in hf.legal_actions(game))


def holds_enough(sheet, *, kings, wilds, frozen, on_table):
    """For a king on top, and an unfinished meld of `on_table` kings."""
    if on_table and re.search("while your team has (an unfinished|a) meld", sheet):
        return False
    if kings >= 2:
        return True
    if frozen and "anywhere in the pile, the top card needs two" in sheet:
        return False
    if "in any legal" in sheet:
        return bool(on_table or (kings and wilds and "may not be mixed" not in sheet))
    no_room = on_table >= 5 and "(or one of them and a wild)" in sheet
    return bool(kings and wilds) and ("or with one of them and a wild" in sheet or no_room)


@pytest.mark.parametrize("needs", ["pair", "pair-or-wild", "playable"])
@pytest.mark.no_cover
def test_what_the_pile_costs(needs):
    for rules, sheet in sheets(
        EASY | {"take_needs": needs},
        wild_freezes_pile=[False, True],
        take_onto=["any", "new-meld"],
        max_wilds=[None, 0],
        book_growth=["closed", "naturals"],
    ):
        for kings, wilds, frozen, on_table in product(range(3), range(2), range(2), [0, 3, 6]):
            hand = f"{book('K', wilds, kings + wilds)} 9C"
            pile, melds = "KD 2D" if frozen else "KD 4D", book("K", size=on_table)
            game = table(hand, rules, pile=pile, melds=melds, phase="draw")
            case = {"kings": kings, "wilds": wilds, "frozen": frozen, "on_table": on_table}
            assert takes(game) == holds_enough(sheet, **case), (rules, case)
            if (kings, on_table) == (2, 6):
                alone = "as many as fit" in sheet or holds_enough(sheet, **case | {"kings": 0})
                assert allows(game, "take KD") == (alone and takes(game)), (rules, case)


def test_a_playable_top_card_needs_a_pair_only_where_the_sheet_says_so():
    for rules, sheet in sheets(
        EASY | {"take_needs": "playable"},
        wild_freezes_pile=[False, True],
        take_wild_top=[False, True],
    ):
        assert takes(table("9C", rules, pile="KD", melds=book("K", size=6), phase="draw"))
        assert not re.search(r"- If [^.]*must still hold", sheet)
        wild_on_top = table("2C 9C", rules, pile="2D", melds="JK JK JK", phase="draw")
        assert not takes(wild_on_top)
        assert re.search("wild on top (blocks|always needs its own pair)", sheet)


def bars(cards_named, top):
    """Whether a phrase such as "red three or a wild" covers this card."""
    names = {"3S": ["three"], "3H": ["three", "red three"], "2D": ["wild"], "KD": []}[top]
    return any(name in cards_named.split(" or a ") for name in names)


@pytest.mark.parametrize("top", ["KD", "3S", "3H", "2D"])
@pytest.mark.no_cover
def test_what_blocks_the_pile_and_its_top_card(top):
    for rules, sheet in sheets(
        EASY | {"draw_top_discard": True, "red_threes": "held"},
        black_threes=["dead", "meldable"],
        take_wild_top=[False, True],
        take_before_opening=[False, True],
        wild_freezes_pile=[False, True],
        pile_take=[0, 7],
    ):
        blocking = re.search(r"- A ([a-z ]+) on top blocks", sheet)
        undrawn = re.search(r"if that card is a ([a-z ]+),", sheet)[1]
        for melds, under in product(["", "AS AH AD"], ["4D", "JK"]):
            game = table(f"{top} {top} 9C", rules, pile=f"{top} {under}", melds=melds, phase="draw")
            assert takes(game) != (
                "The pile is never taken" in sheet
                or bars(blocking[1], top)
                or (not melds and "cannot take the pile until" in sheet)
            ), (rules, melds)
            frozen = under == "JK" or top == "2D"
            assert allows(game, "draw top") != (
                bars(undrawn, top)
                or (frozen and "while a wild lies anywhere in the pile" in sheet)
                or (not melds and "before your team has opened" in sheet)
            ), (rules, melds, under)


def test_where_a_take_goes_and_what_it_brings():
    for rules, sheet in sheets(
        EASY,
        take_onto=["any", "new-meld", "new-rank"],
        melds_per_rank=["one-open", "one"],
        book_growth=["closed", "naturals"],
    ):
        game = table("KS KH 9C", rules, pile="KD", melds=book("K"), phase="draw")
        grows, blocked = "takes more naturals" in sheet, "or a book of the top card" in sheet
        onto_book = grows and not blocked and "may join an older book" not in sheet
        assert allows(game, "take book 0: KD KS KH") == onto_book, rules
        assert takes(game) == (onto_book or (not blocked and "may start another" in sheet)), rules
    for rules, sheet in sheets(
        EASY, pile_take=[1, 3, 7, None], take_needs_full_pile=[False, True], draw_after_take=[0, 2]
    ):
        game = table("KS KH 9C", rules, pile="KD 4D 4D 4S 4S", phase="draw")
        size = 1 if "only the top card." in sheet else figure(r"(\d+) cards in all", sheet, 5)
        assert takes(game) != (size > 5 and "fewer cards than that cannot be taken" in sheet)
        if takes(game):
            drawn = figure(r"After taking the pile, draw (\d+)", sheet, 0)
            assert len(play(game, "take KD KS KH").players[0].hand) == min(size, 5) + drawn


def may_leave(sheet, left, *, in_foot, has_books):
    """For a meld that completes no book, by a player who has picked up every packet or none."""
    if not in_foot:
        return left > 0 or "must leave you a card to discard" not in sheet
    if not has_books and "must leave you two cards" in sheet:
        return left >= 2
    if "in your foot always keep one" in sheet:
        return left >= 1
    return left != 1 or "in your foot meld everything or keep at least two" not in sheet


def test_the_cards_that_must_be_kept_and_what_the_last_one_does():
    for rules, sheet in sheets(
        EASY | {"clean_books_to_go_out": 1},
        final_discard=["optional", "required", "forbidden"],
        floating=[False, True],
        knee_size=[0, 1],
        packet_earned_by=["empty-hand", "own-book"],
    ):
        for in_foot, has_books in product([False, True], repeat=2):
            packets = {"foot": "", **({"knee": ""} if rules.knee_size else {})} if in_foot else {}
            melds = book("A") if has_books else ""
            for left in range(3):
                game = table(f"KS KH KD {'9C ' * left}", rules, melds=melds, **packets)
                expected = may_leave(sheet, left, in_foot=in_foot, has_books=has_books)
                assert allows(game, "meld KS KH KD") == expected, (rules, in_foot, has_books, left)
            if not in_foot:
                continue
            game = table("KS", rules, melds=f"{melds or 'AS AH AD'} / KS KH KD", **packets)
            for action, forbids in ("meld KS", "discard"), ("discard KS", "meld"):
                if not allows(game, action):
                    continue
                after = play(game, action)
                if has_books and f"You must {forbids} your last card to go out" not in sheet:
                    assert after.results[0].went_out == 0, (rules, action)
                elif "you *float*" in sheet:
                    assert (after.phase, after.turn) == ("draw", 1), (rules, action)
                else:
                    assert "in the foot is left with no card without going out" in sheet
                    assert after.results[0].went_out is None, (rules, action)


def test_when_the_packets_come():
    for rules, sheet in sheets(
        EASY, knee_size=[0, 1], packet_earned_by=["empty-hand", "own-book", "team-book"]
    ):
        first = re.search(r"[Pp]ick up your (knee|foot)", sheet)[1]

        def picked_up(game, first=first):
            return [not getattr(game.players[seat], first) for seat in (0, 2)]

        by_team = "anyone on your team completes a book" in sheet
        by_book = by_team or "you complete a book yourself" in sheet
        game = table("KS 9C", rules, melds=book("K", size=6))
        assert picked_up(play(game, "meld KS")) == [by_book, by_team], rules
        by_hand = f"hand is used up, pick up your {first}" in sheet
        assert picked_up(play(table("9C", rules), "discard 9C")) == [by_hand, False], rules


def fills_the_places(sheet, books):
    """Tries every way of giving each book, a kind and a rank, one place."""
    needs = re.search(r"needs at least ([^.]*)", sheet)[1]
    places = [kind for n, kind in re.findall(r"(\d+) (\w+) book", needs) for _ in range(int(n))]
    places += [RANKS[name] for name in re.findall(r"1 clean book of (\w+)", sheet)]
    kept_apart = re.findall(r"clean book of (\w+) never counts", sheet)
    stand_ins = dict(re.findall(r"A spare (\w+) book may stand in for a (\w+) one", sheet))
    choices = [
        [rank]
        if kind == "clean" and rank in map(RANKS.get, kept_apart)
        else [kind, stand_ins.get(kind)]
        for kind, rank in books
    ]
    return any(
        all(filled.count(place) >= places.count(place) for place in places)
        for filled in product(*choices)
    )


@pytest.mark.no_cover
def test_the_books_that_go_out():
    cards = {
        ("clean", "K"): book("K"),
        ("clean", "Q"): book("Q"),
        ("clean", "7"): book("7"),
        ("dirty", "7"): book("7", wilds=1),
        ("wild", None): "JK JK JK JK JK JK JK",
    }
    for rules, sheet in sheets(
        EASY | {"clean_books_to_go_out": 1, "dirty_books_to_go_out": 1},
        wild_books_to_go_out=[0, 1],
        rank_books_to_go_out=[{}, {"7": 1}],
        book_counts_as=[
            {},
            {"clean": "dirty"},
            {"wild": "dirty"},
            {"wild": "clean", "clean": "dirty"},
        ],
    ):
        for held in product([False, True], repeat=len(cards)):
            books = [each for each, has in zip(cards, held, strict=True) if has]
            game = table("9C", rules, foot="", melds=" / ".join(map(cards.get, books)))
            went_out = play(game, "discard 9C").results[0].went_out == 0
            assert went_out == fills_the_places(sheet, books), (rules, books)


def test_what_red_threes_score():
    for rules, sheet in sheets(
        EASY,
        red_three_totals=[{}, {3: 1000}, {2: 500, 4: 2000}],
        red_three_bonus=[0, 150],
        red_threes_need_opening=[False, True],
    ):
        each = figure(r"Each red three set aside \| (\d+)", sheet)
        sets = re.findall(r"A set of (\d+) red threes, instead \| ([\d,]+)", sheet)
        for count, melds in product(range(6), ["", "KS KH KD"]):
            reached = [(int(n), int(points.replace(",", ""))) for n, points in sets]
            size, points = max((pair for pair in reached if pair[0] <= count), default=(0, 0))
            sign = -1 if not melds and "never melded | minus" in sheet else 1
            game = table("9C", rules, foot="", melds=melds, red_threes="3H " * count)
            scored = play(game, "discard 9C").results[0].scores[0].red_threes
            assert scored == sign * (points + (count - size) * each), (rules, count, melds)

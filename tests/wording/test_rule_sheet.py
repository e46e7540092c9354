import re

import attrs
import pytest
from hypothesis import given

import handandfoot as hf
from handandfoot import strategies

# Under these rules every field matters.
BASE = hf.RuleSet(wild_melds=True, take_needs="pair-or-wild")
# For each field: a change, and what the sheet then says.
CHANGES = [
    ("packs", 6, "Shuffle together 6 packs, each with 2 jokers."),
    ("packs", 2, "The game is for 2 to 4 players."),
    ("extra_packs", 0, "together a pack for each player, each"),
    ("extra_packs", 2, "a pack for each player and 2 more"),
    ("jokers_per_pack", 0, "no jokers. - Twos are *wild*."),
    ("hand_size", 13, "a *hand* of 13 cards"),
    ("knee_size", 13, "a *knee* of 13 cards and a *foot* of 11 cards face down"),
    ("knee_size", 13, "# Hand, Knee and Foot ##"),
    ("knee_size", 13, "every member's hand, knee and foot |"),
    ("packet_earned_by", "own-book", "your foot as soon as you complete a book yourself"),
    ("packet_earned_by", "team-book", "as soon as anyone on your team completes a book"),
    ("adjustments", True, "The host may add or take away points"),
    ("foot_size", 1, "a *foot* of 1 card face"),
    ("redeal_start_card", True, "put it under the stock and turn another"),
    ("rounds", 1, "must reach 50 points."),
    ("rounds", 2, "| 2 | 90 | ## Your turn"),
    ("rounds", 6, "| 4 and later | 150 |"),
    ("target_score", 8500, "on 8,500 or more, or until round 4 is over."),
    ("opening_minimums", (60, 70, 70), "| 1 | 60 | | 2 and later | 70 | ##"),
    ("opening_minimums", 0, "There is no minimum."),
    (
        "opening_thresholds",
        (0, 1500, 3000),
        "| below 0 | 50 | | 0 to 1,499 | 90 | | 1,500 to 2,999 | 120 | | 3,000 or more | 150 |",
    ),
    ("draw_count", 3, "Draw 3 cards from the stock"),
    ("draw_count", (2, 3), "| 1 | 50 | 2 | | 2 | 90 | 3 | | 3 | 120 | 3 |"),
    ("draw_top_discard", True, "or one fewer and the top card of the pile, or take"),
    ("reshuffles", 1, "Do this once a round."),
    ("reshuffles", 3, "Do this up to 3 times a round."),
    ("pile_take", 5, "You take 5 cards in all"),
    ("pile_take", 1, "You take only the top card."),
    ("pile_take", None, "The rest of the pile then goes into your hand."),
    ("pile_take", (None, 5), "| 1 | 50 | all | | 2 | 90 | 5 |"),
    ("pile_take", 0, "2 cards from the stock. 2. Meld"),
    ("pile_take", (0, 5), "| 1 | 50 | none | | 2 | 90 | 5 |"),
    ("take_onto", "new-meld", "has an unfinished meld of the top card's rank"),
    ("take_onto", "new-rank", "has a meld or a book of the top card's rank"),
    ("draw_after_take", 1, "After taking the pile, draw 1 card from the stock"),
    ("take_needs", "pair", "with two cards of its rank from your hand."),
    ("take_needs", "playable", "in any legal way"),
    ("take_wild_top", True, "A wild on top always needs its own pair"),
    ("take_before_opening", False, "cannot take the pile until your team has opened"),
    ("take_needs_full_pile", True, "fewer cards than that cannot be taken"),
    ("wild_freezes_pile", True, "While a wild lies anywhere in the pile"),
    ("book_size", 8, "A meld of 8 cards becomes a *book*."),
    ("book_growth", "naturals", "more naturals, but no more wilds. A wild book takes more wilds."),
    ("book_growth", "any", "A wild turns a clean book dirty."),
    ("book_growth", "same-kind", "A clean book takes more naturals, but no wilds."),
    ("melds_per_rank", "one", "may not start that rank again"),
    ("naturals_for_wilds", (3, 5), "3 naturals for 1 wild and 5 naturals for 2 wilds."),
    ("first_book_clean", ("5", "7"), "No wild joins a meld of fives or sevens until"),
    ("wild_limit", "below-naturals", "fewer wilds than naturals"),
    ("wild_limit", "half-of-naturals", "one wild for every two naturals"),
    ("wild_limit", "any", "must always hold at least 2 naturals."),
    ("max_wilds", 1, "and at most 1 wild."),
    ("wild_melds", False, "Wilds alone are not a meld."),
    ("red_threes", "held", "A red three stays in your hand"),
    ("black_threes", "meldable", "Black threes, and fours to aces, are *natural*."),
    ("clean_books_to_go_out", 1, "at least 1 clean book and 2 dirty books."),
    ("dirty_books_to_go_out", 0, "at least 2 clean books."),
    ("wild_books_to_go_out", 1, "2 dirty books and 1 wild book."),
    ("wild_books_to_go_out", (0, 1), "| 1 | 50 | 2 | 2 | 0 | | 2 | 90 | 2 | 2 | 1 |"),
    ("rank_books_to_go_out", {"7": 2, "8": 0}, "also needs 2 clean books of sevens."),
    ("book_counts_as", {"wild": "dirty"}, "A spare wild book may stand in for a dirty one"),
    ("floating", True, "you *float*"),
    ("partner_played_foot_to_go_out", True, "in the foot during a turn of their own"),
    ("final_discard", "required", "You must discard your last card"),
    ("final_discard", "forbidden", "You must meld your last card"),
    ("partner_in_foot_to_go_out", True, "partners must have picked up the foot"),
    ("partner_consent_to_go_out", True, "you need a yes in the same turn"),
    ("card_values", {"9": 7, "8": 7}, "| Tens to kings | 10 | | Eights and nines | 7 |"),
    ("clean_book_bonus", 700, "| Each clean book | 700 |"),
    ("dirty_book_bonus", 100, "| Each dirty book | 100 |"),
    ("wild_book_bonus", 2000, "| Each wild book | 2,000 |"),
    ("rank_book_bonuses", {"6": 900}, "| Each clean book of sixes, instead | 900 |"),
    ("score_cards_in_books", False, "| Cards in books | nothing |"),
    ("going_out_bonus", 250, "| Going out | 250 |"),
    ("going_out_bonus", (100, 200), "| Going out | the round's bonus (see *Round by round*) |"),
    ("red_three_bonus", 150, "never melded | minus 150 |"),
    ("red_three_totals", {7: 1000}, "| A set of 7 red threes, instead | 1,000 |"),
    ("play_off_ties", True, "If the lead is shared, everybody plays another round."),
    ("play_off_ties", True, "| 4 and later | 150 |"),
    ("take_needs", "pair-or-meld", "or by itself on your team's unfinished meld of that rank."),
    ("clean_only_ranks", ("7",), "No wild ever joins a meld or book of sevens."),
    ("discard_bans", {"2": "always", "joker": "always"}, "You may not discard twos or jokers."),
    (
        "discard_bans",
        {"7": "until-all-books"},
        "sevens unless every team has a clean book of them.",
    ),
    ("discard_bans", {"2": "until-own-book"}, "twos unless your team has a wild book. - If every"),
    ("discard_bans", {"7": "always"}, "3. Discard one card that is not banned"),
    ("black_threes", "going-out", "meld 3 to 6 black threes, by themselves and with no wild"),
    ("going_out_forgives_partners", True, "The team that goes out loses no points for the cards"),
    ("red_threes_need_books", ("7",), "not for it, unless it has a clean book of sevens."),
    ("red_threes_need_opening", False, "set aside | 100 | | Going out"),
]


def sheet(rules):
    return " ".join(hf.describe(rules).split())


def test_the_changes_cover_every_field():
    assert {name for name, _, _ in CHANGES} == set(attrs.fields_dict(hf.RuleSet))


@pytest.mark.parametrize(("name", "value", "words"), CHANGES)
def test_each_option_shows_on_the_sheet(name, value, words):
    assert words in sheet(BASE.replace(**{name: value}))
    assert words not in sheet(BASE)


@pytest.mark.parametrize("key", BASE.card_values)
def test_each_card_value_shows(key):
    assert "| 777 |" in sheet(BASE.replace(card_values={key: 777}))


@pytest.mark.parametrize(
    ("changes", "absent"),
    [
        ({"jokers_per_pack": 0, "wild_melds": True, "take_wild_top": True}, "a joker|Jokers"),
        (
            {
                "max_wilds": 0,
                "dirty_books_to_go_out": 0,
                "book_growth": "any",
                "take_needs": "pair-or-wild",
            },
            "dirty|and a wild|stand in",
        ),
        ({"red_threes": "held"}, "aside"),
        ({"naturals_for_wilds": (7,), "dirty_books_to_go_out": 0}, "dirty|stand in"),
        ({"pile_take": 0, "draw_after_take": 2}, "(take|taking|with) the pile|blocks"),
        ({"pile_take": 1}, "under the top|come with the pile"),
        ({"opening_minimums": 0}, "toward the minimum"),
        ({"take_onto": "new-meld"}, "no room|older book"),
        ({"floating": True, "final_discard": "required"}, "keep one|must leave"),
        ({"packet_earned_by": "own-book"}, "used up|knee"),
        ({"book_counts_as": {"clean": "dirty"}, "dirty_books_to_go_out": 0}, "spare"),
        ({"wild_freezes_pile": True}, "anywhere in the pile"),
        ({"book_growth": "naturals"}, "no room|wild book"),
        ({"take_needs": "playable"}, "no room"),
        ({"pile_take": None, "take_needs_full_pile": True}, "cannot be taken"),
        ({"clean_books_to_go_out": 0, "dirty_books_to_go_out": 0}, "team needs|one to keep"),
        ({"rounds": 1, "draw_count": (2, 77)}, "77|Round by round"),
        ({"opening_thresholds": (1, 2, 3)}, "Round by round"),
        ({"rounds": None, "target_score": 5000}, "Play 4|until round"),
    ],
)
def test_a_rule_that_cannot_apply_is_left_out(changes, absent):
    assert not re.search(absent, sheet(hf.RuleSet(**changes)))


def test_black_threes_are_named_as_a_rank():
    rules = hf.RuleSet(black_threes="meldable", rank_book_bonuses={"3": 900})
    assert "| Each clean book of black threes, instead | 900 |" in sheet(rules)


def test_packs_too_few_for_any_table_are_pointed_out():
    assert "too few even for two players" in sheet(hf.RuleSet(packs=2, hand_size=100))


@given(strategies.rule_sets())
def test_any_sheet_is_whole_and_gives_the_figures_of_each_round(rules):
    text = hf.describe(rules)
    assert not re.search(r"None|[{}\[\]_]|\b1 (card|pack|round|wild)s|\n\n\n", text)
    assert ("*Round by round*" in text) == ("## Round by round" in text)
    table = re.search(r"## Round by round\n\n(.*?)\n\n", text, re.DOTALL)
    lines = table[1].splitlines() if table else []
    cells = [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines]
    for number in range(1, (rules.rounds or 5) + 1):
        figures = rules.for_round(number)
        row = (
            dict(zip(cells[0], cells[min(number + 1, len(cells) - 1)], strict=True))
            if cells
            else {}
        )
        if "Cards in a draw" in row:
            assert row["Cards in a draw"] == str(figures.draw_count)
        else:
            assert f"Draw {figures.draw_count} card" in text
        if "Points for going out" in row:
            assert row["Points for going out"] == str(figures.going_out_bonus)
        else:
            assert f"| Going out | {figures.going_out_bonus} |" in sheet(rules)


def test_only_a_rule_set_is_described():
    with pytest.raises(TypeError, match="rules must be a RuleSet"):
        hf.describe("classic")


def test_a_title_stays_one_line_of_text():
    first, *rest = hf.describe(hf.CLASSIC, title="Nan's <b>*rules*\n# 2").splitlines()
    assert first == r"# Nan's \<b\>\*rules\* \# 2"
    assert rest == hf.describe(hf.CLASSIC).splitlines()[1:]

"""The positions in the TOML files beside this one, each with its right outcome."""

import tomllib
from pathlib import Path

import pytest

import handandfoot as hf
from tests.support import PRESETS, play, table

FILE, HOUSE_RULES, CANASTA = (
    tomllib.loads(Path(__file__).with_name(name).read_text(encoding="utf-8"))
    for name in ("positions.toml", "house-rules.toml", "canasta-rules.toml")
)
ALSO_LAID_OUT = ("knee", "partner_knee", "partner_foot", "turn", "their_melds")
WITH_CHANGES = HOUSE_RULES["case"] + CANASTA["case"]
CASES = [
    pytest.param(FILE["defaults"] | case, PRESETS[name], id=f"{name}: {case['name']}")
    for case in FILE["case"] + WITH_CHANGES
    for name in case["rules"]
]


def cards(text):
    return sorted(hf.parse_cards(text))


def outcome(game, key, expected):
    """The game's value for a key of `expect`, and the expected value in the same form."""
    team = game.teams[0]
    match key:
        case "hand":
            return list(game.players[0].hand), cards(expected)
        case "partner_hand":
            return list(game.players[2].hand), cards(expected)
        case "pile":
            return game.pile, hf.parse_cards(expected)
        case "red_threes":
            return sorted(team.red_threes), cards(expected)
        case "melds":
            laid = sorted(sorted(meld.cards) for meld in team.melds + team.books)
            return laid, sorted(map(cards, expected.split("/")))
        case "books":
            return [book.kind for book in team.books], expected
        case "went_out":
            return game.results[-1].went_out, None if expected == "nobody" else expected
        case "scores":
            return [score.total for score in game.results[-1].scores], expected
    return getattr(game, key), expected


def test_the_files_are_whole():
    assert [len(each["case"]) for each in (FILE, HOUSE_RULES, CANASTA)] == [47, 40, 22]


def check_case(case, rules):
    layout = {key: case[key] for key in (*FILE["defaults"], *ALSO_LAID_OUT) if key in case}
    *earlier, last = case["play"]
    game = play(table(case["hand"], rules, **layout), *earlier)
    if "refused" in case["expect"]:
        violation = hf.check(hf.view_for(game, game.turn), hf.parse_action(last))
        assert violation and violation.code == case["expect"]["refused"]
        with pytest.raises(hf.IllegalAction) as refused:
            play(game, last)
        assert refused.value.violation == violation
        return
    game = play(game, last)
    for key, expected in case["expect"].items():
        actual, wanted = outcome(game, key, expected)
        assert actual == wanted, key


@pytest.mark.parametrize(("case", "rules"), CASES)
def test_position(case, rules):
    check_case(case, rules.replace(**case.get("changes", {})))


@pytest.mark.parametrize(
    "option",
    [
        *("red_three_totals", "black_threes", "melds_per_rank", "rank_books_to_go_out"),
        *("packet_earned_by", "book_growth", "draw_top_discard", "draw_after_take", "take_onto"),
        *("pile_take", "floating", "first_book_clean", "book_counts_as", "naturals_for_wilds"),
        *("partner_played_foot_to_go_out", "discard_bans", "clean_only_ranks", "take_needs"),
        *("red_threes_need_books", "going_out_forgives_partners", "play_off_ties"),
    ],
)
def test_some_position_goes_wrong_if_an_option_is_ignored(option):
    cases = [FILE["defaults"] | case for case in WITH_CHANGES if option in case.get("changes", {})]
    with pytest.raises((AssertionError, hf.IllegalAction)):
        for case in cases:
            others = {name: value for name, value in case["changes"].items() if name != option}
            check_case(case, hf.RuleSet(**others))

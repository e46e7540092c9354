"""`CAUSES` lists every cause, and each of its examples really occurs."""

import re
import tomllib
from pathlib import Path

import pytest

import handandfoot as hf
from handandfoot._wording.hints import HINTS
from handandfoot._wording.refusals import CODE_OF
from handandfoot._wording.room_refusals import ROOM_REFUSALS
from handandfoot._wording.rule_problems import RULE_PROBLEMS
from tests.regenerate import CAUSES, cause_names
from tests.support import play, table

PAGE = Path(__file__).parents[2] / "docs" / "causes.md"
POSITIONS = tomllib.loads(Path(__file__).with_name("cause-examples.toml").read_text("utf-8"))
NO_BOOKS = {"clean_books_to_go_out": 0, "dirty_books_to_go_out": 0}

# The arguments of `check_rules`.
PROBLEMS = {
    "changes-not-a-table": ([], {}),
    "unknown-option": ({"hand_sise": 5}, {}),
    "not-yes-or-no": ({"floating": "yes"}, {}),
    "not-in-range": ({"hand_size": 101}, {}),
    "not-a-choice": ({"final_discard": "never"}, {}),
    "wrong-length": ({"draw_count": []}, {}),
    "not-a-table": ({"card_values": 5}, {}),
    "unknown-entry": ({"card_values": {"knight": 5}}, {}),
    "repeated-entry": ({"red_three_totals": {"7": 5, "07": 5}}, {}),
    "wild-top-needs-wild-melds": ({"take_wild_top": True}, {}),
    "spare-book-needs-wild-melds": ({"book_counts_as": {"wild": "clean"}}, {}),
    "naturals-fall": ({"naturals_for_wilds": [4, 3]}, {}),
    "threes-make-no-book": ({"rank_book_bonuses": {"3": 5}}, {}),
    "last-threes-need-larger-books": ({"black_threes": "going-out", "book_size": 3}, {}),
    "ban-awaits-no-book": ({"discard_bans": {"red_three": "until-own-book"}}, {}),
    "held-threes-make-no-set": ({"red_three_totals": {"7": 5}, "red_threes": "held"}, {}),
    "draw-top-needs-two": ({"draw_top_discard": True, "draw_count": 1}, {}),
    "game-never-ends": ({"rounds": None}, {}),
    "thresholds-miscounted": ({"opening_thresholds": [3000]}, {}),
    "thresholds-must-rise": ({"opening_thresholds": [3, 2, 1]}, {}),
    "wild-books-need-wild-melds": ({"wild_books_to_go_out": 1}, {}),
    "dirty-books-need-wilds": ({"max_wilds": 0}, {}),
    "no-room-for-a-wild": ({"naturals_for_wilds": [7]}, {}),
    "one-book-of-a-rank": ({"rank_books_to_go_out": {"7": 2}, "melds_per_rank": "one"}, {}),
    "nobody-could-open": ({"packs": 2, "opening_minimums": 1200}, {}),
    "no-book-for-a-packet": (
        {"packs": 1, "max_wilds": 0, "packet_earned_by": "own-book", **NO_BOOKS},
        {},
    ),
    "too-few-packs-for-books": ({"packs": 1}, {}),
    "books-out-of-reach": ({"clean_books_to_go_out": 10, "melds_per_rank": "one"}, {}),
    "bad-player-count": ({}, {"players": 13}),
    "bad-team-count": ({}, {"players": 4, "teams": 1}),
    "unequal-teams": ({}, {"teams": 3}),
    "too-many-packs": ({"extra_packs": 94}, {"players": 12}),
    "too-few-cards-to-deal": ({"packs": 3}, {"players": 12}),
}
IDLE = {
    "idle-with-fixed-packs": {"packs": 5},
    "idle-in-one-round": {"rounds": 1},
    "idle-without-takes": {"pile_take": 0},
    "idle-with-any-pile": {"pile_take": None},
    "idle-with-pairs": {},
    "idle-without-wilds": {"max_wilds": 0, **NO_BOOKS},
    "idle-without-wild-melds": {},
    "idle-with-played-foot": {"partner_played_foot_to_go_out": True},
    "idle-with-held-threes": {"red_threes": "held"},
}
ROOM = hf.online.Room(hf.Record(table("3H 3S 5S", hf.RuleSet(red_threes="held"))))
STRICT_ROOM = hf.online.Room(ROOM.record, undo=False, hints=False)
MESSAGES = {
    "bad-message": (ROOM, {}),
    "rank-not-held": (ROOM, {"type": "play", "revision": 0, "action": "discard K"}),
    "which-three": (ROOM, {"type": "play", "revision": 0, "action": "discard 3"}),
    "ended-early": (ROOM.end()[0], {"type": "hint"}),
    "stale": (ROOM, {"type": "undo", "revision": 5}),
    "undo-off": (STRICT_ROOM, {"type": "undo", "revision": 0}),
    "nothing-to-undo": (ROOM, {"type": "undo", "revision": 0}),
    "hints-off": (STRICT_ROOM, {"type": "hint"}),
}


def example(name):
    """The game in which a cause occurs, and the action and seat that meet it."""
    keywords = dict(POSITIONS[name])
    changes = keywords.pop("rules", {}).items()
    rules = hf.RuleSet(
        **{key: None if each in ("none", ["none"]) else each for key, each in changes}
    )
    moves, action, seat = (
        keywords.pop("moves", []),
        keywords.pop("action", None),
        keywords.pop("seat", ...),
    )
    return play(hf.position(rules, **keywords), *moves), action, seat


def at_a_table(name):
    game, action, seat = example(name)
    if action is None:
        advice = hf.bots.hint(hf.view_for(game, game.turn))
        return advice.cause, None, advice.facts, advice.reason
    refusal = hf.check(game, hf.parse_action(action), seat=None if seat == "spectator" else seat)
    return refusal.cause, refusal.code, refusal.facts, refusal.message


def in_a_room(name):
    room, message = MESSAGES[name]
    refusal = room.handle(0, message)[1][0]["refusal"]
    return refusal["cause"], refusal["code"], refusal["facts"], refusal["message"]


def in_some_rules(name):
    if name in IDLE:
        problem = hf.idle_options(hf.RuleSet(**IDLE[name]))[hf.CAUSES[name].facts["option"]]
    else:
        changes, seating = PROBLEMS[name]
        [problem] = hf.check_rules(changes, **seating)
    return problem.cause, None, problem.facts, problem.message


@pytest.mark.parametrize("cause", hf.CAUSES.values(), ids=hf.CAUSES)
def test_the_example_occurs(cause):
    met = {"refusal": at_a_table, "hint": at_a_table, "room": in_a_room, "rule": in_some_rules}
    assert met[cause.kind](cause.name) == (cause.name, cause.code, cause.facts, cause.message)


def test_no_sentence_runs_two_words_together():
    messages = [cause.message for cause in hf.CAUSES.values()]
    assert [each for each in messages if re.search(r"[,;:.][A-Za-z]", each)] == []


def test_no_two_causes_share_a_name():
    assert sorted(hf.CAUSES) == sorted([*CODE_OF, *HINTS, *ROOM_REFUSALS, *RULE_PROBLEMS])


def test_type_checkers_know_every_cause():
    assert CAUSES.read_text("utf-8") == cause_names(), "run python -m tests.regenerate"


def test_the_glossary_explains_exactly_the_facts_that_causes_give():
    first_cells = re.findall(r"^\| (`.*?) \|", PAGE.read_text("utf-8"), re.MULTILINE)
    given = {name for cause in hf.CAUSES.values() for name in cause.facts}
    assert set(re.findall(r"\w+", " ".join(first_cells))) == given

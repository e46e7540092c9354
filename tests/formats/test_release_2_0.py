"""What release 2.0.0 added to format 1 opens for ever. Never write these samples again."""

import pytest

import handandfoot as hf
from handandfoot.online import Room
from tests.formats import mutations

SAMPLES = mutations.SAMPLES.with_name("release-2.0.0")
RECORD = hf.load(SAMPLES / "record.json")


def opened(cls, name):
    return hf.from_json(cls, (SAMPLES / f"{name}.json").read_bytes())


def test_a_game_under_the_rules_from_canasta_replays_to_its_scores():
    assert (len(RECORD.actions), RECORD.game.totals) == (429, (13205, 16090))
    assert [result.went_out for result in RECORD.game.results] == [1, 1]
    assert list(RECORD.steps())[-1].game == RECORD.game


@pytest.mark.parametrize("name", ["rules.toml", "short-rules.toml"])
def test_a_rule_file_gives_the_saved_rules(name):
    rules = hf.load_rules(SAMPLES / name)
    assert rules == RECORD.game.rules
    assert rules == rules.replace(
        discard_bans={"7": "until-all-books"},
        black_threes="going-out",
        clean_only_ranks=["7"],
        red_threes_need_books=["7"],
        take_needs="pair-or-meld",
        going_out_forgives_partners=True,
        play_off_ties=True,
    )


def test_the_view_opens():
    view = opened(hf.View, "view")
    assert view == hf.view_for(RECORD.at(40), 1)
    assert view.hand == hf.parse_cards("7S 8D 9C JH KS AS")


def test_the_room_opens():
    room = Room.load(SAMPLES / "room.json")
    assert (room.record.game, room.revision, room.awaited) == (RECORD.at(12), 12, 0)


def test_the_score_pad_opens():
    assert opened(hf.ScorePad, "score-pad").totals == (1015, -195)


def test_a_blank_sheet_that_was_filled_in_is_scored():
    rules = hf.named_rules()["pennies-from-heaven"]
    pad = hf.load_score_pad(SAMPLES / "score-sheet.csv", rules)
    assert (pad.teams, pad.totals) == (("Us", "=Them"), (4690, 1285))


def test_the_new_refusal_and_the_events_new_fields_open():
    lines = (SAMPLES / "messages.jsonl").read_text("utf-8").splitlines()
    refusal, melded, ended = (hf.from_json(mutations.ANY_DOCUMENT, line) for line in lines)
    assert (refusal.code, refusal.cause) == ("discard-banned", "discard-awaits-all-books")
    assert melded.all_cards == hf.parse_cards("KH KD KC KS")
    assert (ended.ended_early, ended.conceded) == (True, 0)

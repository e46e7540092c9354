"""The texts that release 2.0.0 wrote and read mean the same for ever. Never write them again."""

import pytest

import handandfoot as hf
from tests.formats import mutations
from tests.support import written

SAMPLES = mutations.SAMPLES.with_name("release-2.0.0")


def opened(name):
    return hf.load(SAMPLES / f"{name}.toml")


@pytest.mark.parametrize("name", ["kitchen-table", "classic", "hand-knee-and-foot"])
def test_the_bases_that_texts_name_keep_their_values(name):
    game = hf.parse_position(f'rules = "{name}"\nseed = "1"')
    assert game.rules == hf.load_rules(SAMPLES / f"preset-{name}.toml")


def test_a_transcript_replays_to_its_scores():
    record = opened("transcript")
    assert record.meta == {"names": ["North", 'East: "E"', "Süd", "West"]}
    assert (len(record.actions), record.game.totals, record.game.winners) == (
        256,
        (4920, 4620),
        (0,),
    )
    assert {type(action) for action in record.actions} == set(hf.Action.__args__)
    assert record.game.results[0].scores[1].extra == 50


def test_a_games_text_plays_on_to_the_same_end():
    whole, record = opened("transcript"), opened("game")
    assert (record.game.asker, record.game.answer) == (0, True)
    for action in whole.actions[209:]:
        record = record.play(action)
    assert (record.game.totals, record.game.players) == (whole.game.totals, whole.game.players)


def test_a_views_text_gives_that_view():
    assert hf.view_for(opened("view").game, 0) == hf.view_for(opened("game").game, 0)


def test_shorthand_gives_the_same_cards():
    game = opened("puzzle").game
    assert game.rules == hf.CLASSIC.replace(pile_take=5)
    assert [written(player.hand) for player in game.players] == [
        "5S QH QS JK",
        "4C 4H 5H 6H 7C 8C 8C 10D JD KS JK",
        "4C 7C KS 2D",
        "7S 10S 10S JD QD QH AH 2C 2H",
    ]
    assert written(game.players[2].foot) == "AS JH 3D 2C JH 2S 6H 10D 8S 6D JK"
    assert written(game.teams[0].books[0]) == "KH KD KC KS KH KD KC"
    assert (written(game.teams[0].red_threes), written(game.pile)) == ("3H 3D", "QD 4S AC 6S 7D")
    assert (written(game.stock[:6]), len(game.stock)) == ("JK 2S 10C 6S 6S QD", 42)


def test_a_transcript_from_a_position_deals_the_same_packets_and_stock():
    record = opened("lesson")
    start = record.at(0)
    assert (start.round_number, start.totals, len(start.teams)) == (3, (4000, -200), 2)
    assert (len(record.actions), record.game.turn) == (12, 4)
    assert written(record.game.pile) == "8S 6D JH 5S"
    assert written(record.game.teams[0].red_threes).endswith("3H 3D 3H")

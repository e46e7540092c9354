"""Format 1 opens for ever. Never write these samples again, nor change what they mean."""

import json

import attrs
import pytest

import handandfoot as hf
from tests.formats.mutations import ALL_FILES, ALL_MESSAGES, ANY_DOCUMENT, SAMPLES, sample

cards = hf.parse_cards


def opened(cls, name):
    return hf.from_json(cls, (SAMPLES / f"{name}.json").read_bytes())


def play(game, *actions):
    for action in actions:
        game = hf.apply(game, hf.parse_action(action))
    return game


def holds(written, saved):
    """Whether `written` has all of `saved`. A later release may add fields."""
    if isinstance(saved, dict):
        return all(holds(written[key], saved[key]) for key in saved if key != "rules_revision")
    if isinstance(saved, list):
        return len(written) == len(saved) and all(map(holds, written, saved))
    return type(written) is type(saved) and written == saved


@pytest.mark.parametrize(
    "text", ALL_FILES + ALL_MESSAGES, ids=lambda text: json.loads(text)["type"]
)
def test_each_sample_opens_whole(text):
    assert holds(hf.to_dict(hf.from_json(ANY_DOCUMENT, text)), json.loads(text))


def test_the_game_opens_mid_turn_and_plays_on():
    game = opened(hf.Game, "game")
    assert (game.phase, game.turn, game.round_number, game.move_count) == ("play", 3, 1, 22)
    assert game.players[3].hand == cards("5H 7D 8D 10D 10S JC")
    assert game.players[0].foot == cards("8C 3D 8S 5D")
    assert game.pile == cards("8D 4H QD KD 3C 4D 5C 10S")
    assert game.teams[0].books == (hf.Book(rank=hf.Rank.JOKER, cards="2D JK JK JK"),)
    assert game.teams[1].melds == (hf.Meld(rank=hf.Rank.FOUR, cards="4C 4S 2S"),)
    assert (game.teams[1].red_threes, len(game.stock)) == (cards("3H"), 46)
    assert play(game, "discard 5H", "draw").players[0].hand == cards("3C 7S 9S 2S")
    # The seed gives the second round's deal, without which these moves are illegal.
    assert play(game, *sample("record")["actions"][22:]) == opened(hf.Record, "record").game


def test_the_view_opens_and_offers_its_moves():
    view = opened(hf.View, "view")
    assert view == hf.view_for(opened(hf.Game, "game"), 3)
    assert (view.seat, view.hand_sizes, view.foot_sizes) == (3, (2, 6, 6, 6), (4, 4, 4, 4))
    assert hf.check(view, hf.parse_action("discard JC")) is None
    assert hf.check(view, hf.parse_action("meld 10D 10S")).code == "meld-too-small"


def test_the_record_opens_and_plays_on():
    record = hf.load(SAMPLES / "record.json")
    assert record.meta == {"names": ["North", "East", "Süd", "West"], "seconds": 812.5}
    assert (len(record.actions), record.revision) == (115, 117)
    assert [str(action) for action in record.actions[-3:]] == ["discard 4D", "draw", "meld 9D"]
    assert (record.game.round_number, record.game.totals) == (2, (4130, 1855))
    assert record.game.results[0] == hf.RoundResult(
        went_out=0,
        scores=(
            hf.Score(
                book_bonuses=3900,
                cards_in_melds=100,
                red_threes=200,
                going_out=100,
                cards_held=-170,
            ),
            hf.Score(book_bonuses=1900, red_threes=100, cards_held=-145),
        ),
    )
    assert record.at(22) == opened(hf.Game, "game")
    after = record.undo().play(hf.parse_action("discard 9D"))
    assert (after.game.turn, after.game.pile[0], after.revision) == (1, *cards("9D"), 119)


def test_the_rule_set_opens():
    rules = opened(hf.RuleSet, "rule-set")
    assert (rules.packs, rules.book_size, rules.book_growth) == (2, 4, "naturals")
    assert (rules.pile_take, rules.opening_minimums) == ((3, None), (30, 50))
    assert (rules.card_values["A"], dict(rules.rank_book_bonuses)) == (15, {"7": 800})
    assert hf.new_game(rules, seed=1180591620717411303430) == opened(hf.Record, "record").at(0)


def test_the_score_pad_opens_and_takes_another_round():
    pad = opened(hf.ScorePad, "score-pad")
    assert (pad.teams, pad.totals) == (("Us", "Them"), (1000, 850))
    assert pad.tallies[0][0] == hf.Tally(melds="Kx7 / 9x5 2 2", red_threes=1, went_out=True)
    assert pad.add(hf.Tally(melds="A A A"), hf.Tally(held="JK")).totals == (1060, 800)


def test_a_score_pad_is_scored_again_from_its_tallies():
    assert hf.from_dict(hf.ScorePad, sample("score-pad") | {"totals": [0, 0]}).totals == (1000, 850)


def test_a_rule_that_a_save_lacks_keeps_its_format_1_value():
    rules = hf.from_dict(hf.RuleSet, {"format": 1, "type": "rule-set", "card_values": {"4": 0}})
    expected = {
        **dict.fromkeys(["packs", "target_score", "max_wilds"]),
        **dict.fromkeys(["take_before_opening", "score_cards_in_books"], True),
        **dict.fromkeys(["redeal_start_card", "take_wild_top", "take_needs_full_pile"], False),
        **dict.fromkeys(["wild_freezes_pile", "wild_melds", "partner_in_foot_to_go_out"], False),
        "partner_consent_to_go_out": False,
        "red_threes_need_opening": True,
        "rounds": 4,
        "extra_packs": 1,
        "jokers_per_pack": 2,
        "hand_size": 11,
        "foot_size": 11,
        "opening_minimums": (50, 90, 120, 150),
        "opening_thresholds": (),
        "reshuffles": 0,
        "draw_count": (2,),
        "pile_take": (7,),
        "take_needs": "pair",
        "book_size": 7,
        "book_growth": "closed",
        "wild_limit": "up-to-naturals",
        "red_threes": "set-aside",
        "clean_books_to_go_out": (2,),
        "dirty_books_to_go_out": (2,),
        "wild_books_to_go_out": (0,),
        "final_discard": "optional",
        "rank_book_bonuses": {},
        "clean_book_bonus": 500,
        "dirty_book_bonus": 300,
        "wild_book_bonus": 1500,
        "going_out_bonus": (100,),
        "red_three_bonus": 100,
    }
    values = attrs.asdict(rules, recurse=False)
    assert list(values.pop("card_values").values()) == [0, 5, 5, 5, *[10] * 6, 20, 20, 50, 5, 100]
    assert {name: values.pop(name) for name in expected} == expected
    assert values == {name: getattr(hf.KITCHEN_TABLE, name) for name in values}  # the later ones


def test_a_save_from_before_a_rule_correction_opens_and_plays_on():
    data = sample("record") | {"rules_revision": 0}
    data["actions"][1] = "draw"  # no longer legal
    record = hf.from_dict(hf.Record, data)
    assert record.game.totals == (4130, 1855)
    assert not record.can_undo
    record = record.play(hf.legal_actions(record.game)[-1])
    assert hf.from_json(hf.Record, hf.to_json(record)) == record

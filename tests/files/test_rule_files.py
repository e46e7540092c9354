import re
import tomllib
from pathlib import Path

import attrs
import pytest
from hypothesis import given

import handandfoot as hf
from handandfoot import strategies
from handandfoot._rules.presets import PRESETS
from tests.formats.mutations import SAMPLES

EXAMPLES = Path(__file__).parents[2] / "examples" / "rules"
SAMPLE = SAMPLES / "rules.toml"
ONE_OF_EACH = {"clean_books_to_go_out": 1, "dirty_books_to_go_out": 1}
SHEETS = {
    "thirteen-card": hf.RuleSet(
        hand_size=13,
        foot_size=13,
        redeal_start_card=True,
        wild_limit="half-of-naturals",
        wild_melds=True,
        take_wild_top=True,
        wild_books_to_go_out=1,
        partner_played_foot_to_go_out=True,
        partner_consent_to_go_out=True,
        red_threes_need_opening=False,
    ),
    "cutthroat": hf.RuleSet(
        red_threes="held",
        card_values={"red_three": 500},
        clean_book_bonus=300,
        dirty_book_bonus=100,
        final_discard="required",
        **ONE_OF_EACH,
    ),
    "vegas": hf.RuleSet(
        extra_packs=2,
        opening_minimums=(90, 120, 150, 180),
        draw_count=(3, 3, 4, 5),
        clean_books_to_go_out=(3, 3, 4, 5),
        dirty_books_to_go_out=(3, 3, 4, 5),
        max_wilds=3,
        book_growth="naturals",
        red_threes="held",
        card_values={"red_three": 500, "black_three": 300},
        final_discard="forbidden",
    ),
    "lucky-sevens": hf.RuleSet(
        extra_packs=0,
        opening_minimums=(60, 90, 120, 150),
        max_wilds=3,
        rank_book_bonuses={"7": 1500},
        clean_books_to_go_out=1,
    ),
    "race-to-8500": hf.RuleSet(
        jokers_per_pack=4,
        pile_take=6,
        take_before_opening=False,
        opening_minimums=range(60, 331, 30),
        book_growth="any",
        melds_per_rank="one",
        red_threes="held",
        card_values={"red_three": 300},
        reshuffles=3,
        target_score=8500,
        rounds=None,
        **ONE_OF_EACH,
    ),
    "pennies-from-heaven": hf.RuleSet(
        packs=4,
        hand_size=13,
        packet_earned_by="own-book",
        pile_take=None,
        take_needs="pair-or-meld",
        wild_freezes_pile=True,
        max_wilds=3,
        wild_melds=True,
        clean_only_ranks=["7"],
        discard_bans={"7": "until-all-books"},
        black_threes="going-out",
        opening_thresholds=(500, 1000, 1500),
        wild_books_to_go_out=1,
        rank_books_to_go_out={"7": 1},
        rank_book_bonuses={"7": 1500},
        wild_book_bonus=1000,
        red_three_totals={8: 1000},
        red_threes_need_books=["7"],
        rounds=None,
        target_score=20_000,
        **ONE_OF_EACH,
    ),
    "short-pile": hf.RuleSet(
        extra_packs=0,
        pile_take=3,
        take_needs="pair-or-wild",
        wild_freezes_pile=True,
        wild_limit="below-naturals",
        red_threes="held",
        card_values={"8": 5, "9": 5, "red_three": 500},
    ),
}


@pytest.fixture
def load(tmp_path):
    def load(text, name="ours.toml", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return hf.load_rules(tmp_path / name)

    return load


def test_each_example_holds_its_sheet_under_a_title():
    assert {path.stem: hf.load_rules(path) for path in EXAMPLES.iterdir()} == SHEETS
    assert hf.named_rules() == PRESETS | SHEETS
    for path in EXAMPLES.iterdir():
        assert re.match(r"# [A-Z]", path.read_text())


@given(strategies.rule_sets())
def test_rules_come_back_equal_from_toml_and_json(tmp_path_factory, rules):
    folder = tmp_path_factory.getbasetemp()
    for name, text in {
        "dumped.toml": hf.dump_rules(rules),
        "dumped.json": hf.to_json(rules),
    }.items():
        (folder / name).write_text(text)
        assert hf.load_rules(folder / name) == rules


def test_the_longest_rules_fit_in_a_file(load):
    figures = [999_999, 1_000_000] * 500
    rules = hf.RuleSet(
        rounds=1,
        opening_minimums=range(1000),
        going_out_bonus=figures,
        wild_melds=True,
        opening_thresholds=range(-100_000_000, -99_999_001),
        pile_take=[None, 1000] * 500,
        **{f"{kind}_books_to_go_out": [0, 100] * 500 for kind in ("clean", "dirty", "wild")},
    )
    assert load(hf.dump_rules(rules)) == rules


def test_a_dump_lists_every_field():
    assert list(tomllib.loads(hf.dump_rules(hf.CLASSIC))) == list(attrs.fields_dict(hf.RuleSet))


def test_a_dump_with_a_base_holds_only_the_changes():
    ours = hf.HAND_KNEE_AND_FOOT.replace(pile_take=[5, None], rank_book_bonuses={"5": None})
    assert hf.dump_rules(ours, base="Hand-Knee-and-Foot").splitlines() == [
        'base = "hand-knee-and-foot"',
        'pile_take = [5, "all"]',
        'rank_book_bonuses = { 5 = "none" }',
    ]
    with pytest.raises(hf.HandAndFootError, match="did you mean 'classic'"):
        hf.dump_rules(ours, base="clasic")


def test_text_is_read_as_a_file_is_and_opens_none(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("vegas.toml").write_text("hand_size = 5")
    text = '\ufeffbase = \u201cvegas\u201d\r\npile_take = "All"\rhand_size = 13'
    assert hf.parse_rules(text) == SHEETS["vegas"].replace(pile_take=None, hand_size=13)
    assert hf.parse_rules(hf.to_json(hf.CLASSIC)) == hf.CLASSIC
    with pytest.raises(hf.HandAndFootError, match="limit of 250,000 characters"):
        hf.parse_rules("#" * 250_001)
    with pytest.raises(TypeError, match="text must be a str"):
        hf.parse_rules(b"")


def test_a_json_document_never_says_all():
    with pytest.raises(hf.HandAndFootError, match="expected a whole number, not 'all'"):
        hf.parse_rules('{"format": 1, "type": "rule-set", "pile_take": ["all"]}')


def test_a_format_1_file_opens():
    assert hf.load_rules(SAMPLE) == hf.RuleSet(
        packs=None,
        extra_packs=2,
        jokers_per_pack=3,
        hand_size=13,
        foot_size=12,
        redeal_start_card=True,
        rounds=None,
        target_score=10000,
        opening_minimums=(60, 90, 120),
        opening_thresholds=(3000, 6000),
        draw_count=(2, 3),
        reshuffles=1,
        pile_take=(5, None),
        take_needs="pair-or-wild",
        take_wild_top=True,
        take_before_opening=False,
        take_needs_full_pile=True,
        wild_freezes_pile=True,
        book_size=8,
        book_growth="naturals",
        wild_limit="below-naturals",
        max_wilds=3,
        wild_melds=True,
        red_threes="held",
        clean_books_to_go_out=(1, 2),
        dirty_books_to_go_out=3,
        wild_books_to_go_out=(0, 1),
        final_discard="forbidden",
        partner_in_foot_to_go_out=True,
        partner_consent_to_go_out=True,
        card_values={"8": 5, "red_three": 500},
        clean_book_bonus=700,
        dirty_book_bonus=400,
        wild_book_bonus=2000,
        rank_book_bonuses={"7": 1500, "A": 1000},
        score_cards_in_books=False,
        going_out_bonus=(100, 200),
        red_three_bonus=150,
        red_threes_need_opening=False,
    )


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "windows-1252"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_any_editor_may_save_the_file(load, encoding, newline):
    text = newline.join(["# Café rules – “ours”", 'base = "classic"', "pile_take = 5"])
    assert load(text, encoding=encoding) == hf.CLASSIC.replace(pile_take=5)


@pytest.mark.parametrize(
    ("text", "changes"),
    [
        ("", {}),
        ("# see a.b.c.d.e.f.g.h.i.j.k.l.m\npacks = 5 # 1.2.3.4.5.6.7.8.9.10.11.12", {"packs": 5}),
        ("# " + "." * 200 + " A remark. And so on." * 20, {}),
        (
            "wild_melds = 1\ntake_before_opening = 0",
            {"wild_melds": True, "take_before_opening": False},
        ),
        ("card_values = { red_threes = 500 }", {"card_values": {"red_three": 500}}),
        ("""card_values = { "Black 3's" = 50 }""", {"card_values": {"black_three": 50}}),
        ("red_books_to_go_out = 1", {"clean_books_to_go_out": 1}),
        ("Mixed-Canasta-Bonus = 200", {"dirty_book_bonus": 200}),
        ("number_of_decks = 6", {"packs": 6}),
        ('red_3_totals = { 7 = "1,000" }', {"red_three_totals": {7: 1000}}),
        ('Black-3s = "Meldable"', {"black_threes": "meldable"}),
        ("rank_canastas_to_go_out = { 7s = 1 }", {"rank_books_to_go_out": {"7": 1}}),
        ('first_book_clean = [7, "Fives"]', {"first_book_clean": ["5", "7"]}),
        ("first_book_clean = 7", {"first_book_clean": ["7"]}),
        ("""first_book_clean = "5's, 7's and aces\"""", {"first_book_clean": ["5", "7", "A"]}),
        ('first_book_clean = "none"\nbook_counts_as = "none"\nred_three_totals = "none"', {}),
        ('book_counts_as = { Red = "black canasta" }', {"book_counts_as": {"clean": "dirty"}}),
        ('naturals_for_wilds = [3, "5"]', {"naturals_for_wilds": (3, 5)}),
        ('packet_earned_by = "Team book"', {"packet_earned_by": "team-book"}),
        ('knee_size = "13"\nfloating = "yes"', {"knee_size": 13, "floating": True}),
        ('take_onto = "new_meld"', {"take_onto": "new-meld"}),
        ('Base = "Kitchen Table"', {}),
        ("PILE-TAKE = 5", {"pile_take": 5}),
        ('"pile take" = " 5 "', {"pile_take": 5}),
        ('pile_take = "None"', {"pile_take": None}),
        ('pile_take = [5, "none", "6"]', {"pile_take": (5, None, 6)}),
        ('target_score = "8,500"', {"target_score": 8500}),
        ('target_score = "1.234.567"', {"target_score": 1234567}),
        ("target_score = 8_500.0", {"target_score": 8500}),
        ('going_out_bonus = "1,000"', {"going_out_bonus": 1000}),
        ('opening_thresholds = "none"\nrank_book_bonuses = "none"', {}),
        ('take_needs = "Pair_Or_Wild"', {"take_needs": "pair-or-wild"}),
        ("take_needs =\N{NO-BREAK SPACE}“playable”", {"take_needs": "playable"}),
        (
            'wild_melds = "Yes"\ntake_before_opening = "FALSE"',
            {"wild_melds": True, "take_before_opening": False},
        ),
        (
            '[Card-Values]\nk = "15"\nT = 5\nJK = 60\nRed-Three = 500',
            {"card_values": {"K": 15, "10": 5, "joker": 60, "red_three": 500}},
        ),
        ("rank_book_bonuses.a = 900", {"rank_book_bonuses": {"A": 900}}),
        (
            '{"Pile-Take": [5, null], "rounds": "3", "packs": 6.0}',
            {"pile_take": (5, None), "rounds": 3, "packs": 6},
        ),
    ],
)
def test_people_spell_rules_their_own_way(load, text, changes):
    assert load(text) == hf.RuleSet(**changes)


@pytest.mark.parametrize(
    ("line", "table"),
    [
        ("rank_book_bonuses = { aces = 2000 }", {"5": 3000, "7": 5000, "A": 2000}),
        ('rank_book_bonuses = { fives = "None", 7 = 1 }', {"7": 1}),
        ("rank_book_bonuses = {}", {}),
        ('rank_book_bonuses = "none"', {}),
        ("red_three_totals = { 4 = 800 }", {4: 800, 7: 1000}),
        ('red_three_totals = { 7 = "none" }', {}),
        ("first_book_clean = [9]", ("9",)),
    ],
)
def test_a_table_is_merged_into_the_bases_and_a_list_is_not(load, line, table):
    rules = load(f'base = "hand-knee-and-foot"\n{line}')
    assert getattr(rules, line.split()[0]) == table


@pytest.mark.parametrize(
    ("table", "values"),
    [
        ('{"joker": 100}', (100, 500, 300)),
        ('{"red_three": null}', (50, 100, 300)),
        ("{}", (50, 100, 5)),
    ],
)
def test_a_card_keeps_the_bases_value_until_it_is_cleared(load, table, values):
    rules = load(f'{{"base": "vegas", "card_values": {table}}}')
    assert tuple(map(rules.card_value, hf.parse_cards("JK 3H 3S"))) == values


def test_the_base_may_come_last_and_in_json(load):
    assert load('packs = "none"\nbase = "CLASSIC"') == hf.CLASSIC.replace(packs=None)
    assert load('{"base": "classic", "packs": 6}', "ours.json") == hf.CLASSIC.replace(packs=6)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("pile_tak = 5", "there is no rule 'pile_tak' (did you mean 'pile_take'?)"),
        ('base = "clasic"', "not 'clasic' (did you mean 'classic'?)"),
        ("base = 1", "base: expected one of 'kitchen-table', 'classic', "),
        ("pile_take = 5\nPile-Take = 6", "'pile_take' and 'Pile-Take' are the same key"),
        ("pile_take = 5\npile_take = 6", "line 2, 'pile_take = 6', sets a key for the second time"),
        ("card_values = { T = 5, 10 = 6 }", "card_values: 'T' and '10' are the same key"),
        ("card_values = { knights = 5 }", "card_values has no key 'knights'"),
        ("card_values = { K = true }", "card_values: 'K': expected a whole number, not true or"),
        ("[card_values]\nK = 5\npile_take = 5", "'pile_take' is not a card: move its line above"),
        ("hand_size = 0", "hand_size must be from 1 to 100, not 0"),
        ('hand_size = "none"', "hand_size: 'none' is not a whole number"),
        ("hand_size = 11.5", "hand_size: '11.5' is not a whole number"),
        ("hand_size = 2026-01-01", "hand_size: expected a whole number, not a date or time"),
        ("target_score = 1.000", "target_score: '1.000' could be thousands or a decimal"),
        ('{"target_score": 8.500}', "target_score: '8.500' could be thousands or a decimal"),
        ('opening_minimums = "90,120"', "'90,120' could be one number or several"),
        ('draw_count = "none"', "draw_count must list from 1"),
        ('wild_melds = "perhaps"', "wild_melds: 'perhaps' is not yes or no"),
        ("take_wild_top = true", "take_wild_top needs wild_melds"),
        ("\nbase = classic", "line 2, 'base = classic', is not TOML"),
        ("draw_count = [2,", "this is not TOML"),
        ("a" + ".a" * 5000 + " = 1", "line 1 has a key with more than 10 dots"),
        ('\n"#"' + ".a" * 30_000 + " = 1", "line 2 has a key with more than 10 dots"),
        ("['#'" + """ . "\\"#".'#'""" * 5000 + "]", "line 1 has a key with more than 10 dots"),
        ('a = """#""""\n' + "b." * 20_000 + "b = 1", "line 2 has a key with more than 10 dots"),
        ("a = { b = '''\n#''', " + "c." * 20_000 + "c = 1 }", "line 2 has a key with more than"),
        ('rank_book_bonuses = { knights = "none" }', "rank_book_bonuses has no key 'knights'"),
        ('book_counts_as = "dirty"', 'expected a table, such as { clean = "dirty" }, not text'),
        ("wild_melds = 2", "wild_melds: expected true or false, not a number"),
        ('[card_values]\nred_threes = "held"', "'red_threes' is not a card: move its line"),
        ("packs = " + "9" * 5000, "a number is too long"),
        ("packs = " + "[" * 5000, "brackets nest too deeply"),
        ("#" * 250_001, "larger than the limit of 250,000 bytes"),
        ('{"packs": 5, "packs": 6}', "'packs' appears more than once"),
        ('{"packs": NaN}', "packs: expected a whole number or \"none\", not 'NaN'"),
        ('{"packs": 5', "cut off"),
        ('{"format": 1, "type": "draw"}', "expected 'rule-set', not 'draw'"),
    ],
    ids=lambda text: text[:30],
)
def test_a_fault_names_the_file_and_the_cause(load, text, message):
    with pytest.raises(hf.HandAndFootError, match=rf"ours\.toml: .*{re.escape(message)}"):
        load(text)


def test_a_json_file_holds_one_object(load):
    with pytest.raises(hf.HandAndFootError, match="is one object"):
        load("[]", "ours.JSON")


@pytest.mark.parametrize("key", ["base", *attrs.fields_dict(hf.RuleSet)])
def test_a_value_of_the_wrong_kind_names_its_key(load, key):
    for value in ("[[1]]", "{ 7 = [] }", '"lots"', "1.5", "07:00:00", "[true]", "-1000000000"):
        with pytest.raises(hf.HandAndFootError, match=rf"ours\.toml: {key}"):
            load(f"{key} = {value}")


def test_wrong_arguments(tmp_path):
    with pytest.raises(FileNotFoundError):
        hf.load_rules(tmp_path / "missing.toml")
    with pytest.raises(TypeError):
        hf.load_rules(3)
    with pytest.raises(TypeError, match="rules must be a RuleSet"):
        hf.dump_rules("classic")

"""Positions and transcripts: what is written reads back, and what is typed is read or refused."""

import re
from functools import reduce
from itertools import islice
from random import Random

import attrs
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import handandfoot as hf
from handandfoot import strategies
from handandfoot.bots import HeuristicBot
from handandfoot.online import Room
from tests.formats.mutations import SAMPLES, sample
from tests.support import PRESETS, play, play_randomly, refused, table

TEXTS = SAMPLES.with_name("release-2.0.0")
GAME = '''\
rules = "classic"
names = ["South", "West", "North", "East"]
seed = "7"
moves = """
Round 1
1. South: draw; meld 9C 9S JK; discard 3C
2. West: draw
"""
'''
PUZZLE = 'rules = "classic"\nhands = ["QS QH JK 5S", "9 cards"]\n'

in_play = strategies.games().filter(lambda game: game.phase in ("draw", "play"))


def played(game, *moves, **meta):
    return reduce(hf.Record.play, map(hf.parse_action, moves), hf.Record(game, meta=meta))


def without_history(game):
    return attrs.evolve(game, results=(), move_count=0)


def played_on(start, seed, moves):
    """Random moves, with the host's adjustments wherever they are allowed."""
    record, chance = hf.Record(start), Random(seed)
    for _ in range(moves):
        actions = hf.legal_actions(record.game)
        if start.rules.adjustments and chance.random() < 0.2:
            action = hf.Adjust(chance.randrange(len(start.teams)), chance.randint(-900, 900))
        elif actions:
            action = actions[0] if chance.random() < 0.4 else chance.choice(actions)
        else:
            break
        record = record.play(action)
    return record


@given(in_play, st.integers(0, 99))
def test_a_games_text_plays_on_as_the_game_would(game, seed):
    text = hf.dump_position(game)
    copy = hf.parse_position(text)
    assert without_history(copy) == without_history(game)
    assert hf.dump_position(copy) == text
    for _, action, after in islice(play_randomly(game, seed), 40):
        copy = hf.apply(copy, action)
        assert without_history(copy) == without_history(after)


@given(in_play, st.integers(0, 12), st.integers(1, 2**64))
def test_a_views_text_reads_back_and_tells_nothing_hidden(game, seat, seed):
    seat = seat if seat < len(game.players) else None
    view = hf.view_for(game, seat)
    text = hf.dump_position(view)
    dealt = hf.parse_position(text)
    assert without_history(hf.view_for(dealt, seat)) == without_history(view)
    assert hf.dump_position(hf.view_for(dealt, seat)) == text
    assert hf.dump_position(hf.view_for(hf.sample_game(view, seed), seat)) == text
    assert "seed" not in text


@given(strategies.games(max_moves=0), st.integers(0, 99), st.integers(0, 250))
def test_a_transcript_from_a_deal_reads_back(start, seed, moves):
    record = played_on(start, seed, moves)
    assert hf.parse_record(hf.dump_record(record)) == record


@given(in_play, st.integers(0, 99))
def test_a_transcript_from_a_position_reads_back(game, seed):
    record = played_on(hf.parse_position(hf.dump_position(game)), seed, 60)
    assert hf.parse_record(hf.dump_record(record)) == record


@pytest.mark.parametrize("name", hf.named_rules())
def test_only_a_preset_is_written_as_a_base(name):
    game = hf.new_game(hf.named_rules()[name], seed=2**512 - 1)
    text = hf.dump_record(hf.Record(game))
    base = re.search(r'rules = (?:\{ base = )?"(.*?)"', text)[1]
    assert base.upper().replace("-", "_") in PRESETS
    assert hf.parse_record(text).game == game


CONSENT = hf.RuleSet(partner_consent_to_go_out=True, adjustments=True)
THREES = hf.RuleSet(
    black_threes="going-out", floating=True, clean_books_to_go_out=0, dirty_books_to_go_out=0
)


@pytest.mark.parametrize(
    ("game", "line"),
    [
        (play(table("5S 6S", CONSENT, foot=""), "ask", "no"), "answer = false"),
        (play(table("5S", CONSENT), "adjust 1 -40"), "extra_points = [0, -40]"),
        (
            play(
                table("5S", hf.RuleSet(reshuffles=1), stock="", pile="7D 8D", phase="draw"), "draw"
            ),
            "reshuffles_left = 0",
        ),
        (
            play(table("4S", hf.RuleSet(partner_played_foot_to_go_out=True)), "discard 4S"),
            "unplayed_feet = [0]",
        ),
        (
            play(table("3S 3S 3C 5S", THREES, foot="", melds="Kx7"), "meld 3S 3S 3C"),
            'melds = ["KS KH KD KC KS KH KD / 3S 3S 3C", ""]',
        ),
        (table("5S", hf.RuleSet(play_off_ties=True), round_number=6), "round_number = 6"),
        (hf.new_game(players=6, teams=2, seed=-5), "teams = 2"),
    ],
)
def test_all_that_play_depends_on_is_written(game, line):
    for state in game, hf.view_for(game, 0):
        assert line in hf.dump_position(state).splitlines()
    assert without_history(hf.parse_position(hf.dump_position(game))) == without_history(game)


def test_keys_at_their_defaults_are_left_out():
    game = hf.position(hf.HAND_KNEE_AND_FOOT, hands=["5S QH", "9C"])
    assert hf.dump_position(game) == 'rules = "hand-knee-and-foot"\nhands = ["5S QH", "9C"]\n'
    assert hf.dump_position(hf.view_for(game, None)).endswith('= ["2 cards", "1 card"]\n')


def test_a_position_with_too_few_cards_left_for_whole_feet_is_written():
    game = hf.position(hf.CLASSIC, hands=["5S", "9C"], feet=["", ""], pile="250 cards", stock="")
    assert hf.parse_position(hf.dump_position(game)) == game


def test_a_transcript_has_its_rounds_turns_and_scores():
    moves = ("adjust 0 +5", "ask", "yes", "discard 5S", "adjust 1 -10", "deal", "adjust 0 +1")
    record = played(table("5S 6S", CONSENT, foot="", stock=""), *moves, "draw", names=[*"ABCD"])
    text = hf.dump_record(record)
    assert text.startswith(f'version = "{hf.__version__}"\n')
    assert text.partition('moves = """\n')[2].splitlines() == [
        "Round 1",
        "1. A: adjust 0 +5; ask; yes; discard 5S",
        "adjust 1 -10",
        "# A & C -20 = -20, B & D -50 = -50",
        "",
        "Round 2",
        "adjust 0 +1",
        "2. B: draw",
        '"""',
    ]
    assert hf.parse_record(text) == record


def test_a_game_between_bots_is_short():
    record, bot, views = hf.Record(hf.new_game(seed=7)), HeuristicBot(), []
    while not record.game.winners:
        views.append(hf.view_for(record.game, record.game.turn))
        record = record.play(bot(views[-1]))
    sizes = sorted(len(hf.dump_position(view)) for view in views[::9] if view.phase != "round-over")
    assert sizes[len(sizes) // 2] <= 800
    assert len(hf.dump_record(record)) <= 10_000


def curled(text):
    return re.sub(r'(?<=[\s[])"', "“", text).replace('"', "”")


@given(st.lists(st.text(), min_size=2, max_size=2))
@example(['a: draw; """ # \\', "Meld"])
@example(["Al “Ace”, Jr", "O\u2019Brien\u00a0TRUE"])
@example(["Round 2\n3.", "\x1b[2J\u202e\U000e0001\x7f"])
@example(["", '\\"", "'])
def test_names_stay_text(names):
    game = hf.position(hf.CLASSIC, hands=["2C 5S 6S", "9C"], melds=["Q Q Q", ""], phase="play")
    record = played(game, "meld Q: 2C", "discard 5S", "draw", names=names)
    text = hf.dump_record(record)
    assert hf.parse_record(text) == hf.parse_record(curled(text)) == record
    assert not set(text) & set("\x1b\x7f\u202e\r")


@pytest.mark.parametrize("names", ["NESW", ["N", "E"], ["N", "E", "S", 4]])
def test_other_meta_is_left_out(names):
    record = hf.Record(hf.new_game(seed=1), meta={"names": names, "secret": 1})
    assert hf.parse_record(hf.dump_record(record)).meta == {}


@pytest.mark.parametrize("name", ["transcript", "lesson", "game", "view", "puzzle"])
@pytest.mark.parametrize(
    "pasted",
    [
        str.upper,
        str.lower,
        str.title,
        curled,
        lambda text: f"```toml\n{text}```",
        lambda text: text.replace('"', "\u2019").replace("\\\u2019", ""),
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", " \n\t  "),
        lambda text: text.replace("\n", "\n\n").replace(" ", "\u00a0"),
        lambda text: curled(text.replace("\n", "  # it's Jo's \"best\"\n").replace(" 0:", ":")),
    ],
)
def test_pasted_text_reads_the_same(name, pasted):
    text = (TEXTS / f"{name}.toml").read_text("utf-8")
    assert hf.parse_record(pasted(text)).with_meta({}) == hf.parse_record(text).with_meta({})


@pytest.mark.parametrize(
    "moves",
    [
        "draw; meld 9C 9S JK; discard 3C; draw",
        "1) Anybody: draw;\n1. meld 9: 9♣ 9♠ joker\ndiscard 3C\n2 . draw # ; discard 4S",
    ],
)
def test_headings_numbers_and_names_are_optional(moves):
    text = f"seed = 7\nmoves = '''{moves}'''\n[rules]\nbase = 'classic'"
    assert hf.parse_record(text).game == hf.parse_record(GAME).game


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("2. West: draw", "2. West: discard 4S", "line 7, turn 2: 'discard 4S' is illegal: Draw"),
        ("meld 9C", "mled 9C", "line 6, turn 1: 'mled' is not an action (did you mean 'meld'?)"),
        ("discard 3C", "discard 3", "line 6, turn 1: '3' needs its suit"),
        ("; discard 3C", "", "line 7, turn 1: the line is numbered 2: is a move missing"),
        ("2. West", "3. West", "line 7, turn 2: the line is numbered 3"),
        ("2. West: draw", "Round 2", "line 7, turn 2: round 2 cannot begin here: round 1 is not"),
        ("\n2. West: draw", "\\n2. deal", "line 3 of the moves, turn 2: 'deal' is illegal"),
        (', "East"]', "]\nplayers = 4", "the keys disagree on the number of players: names 3, pl"),
        ('seed = "7"', "", "the text needs hands for a position, or a seed for a deal"),
        ('seed = "7"', 'seed = "1e9"', "seed: expected up to 155 digits"),
        ('seed = "7"', f'seed = "{2**512}"', "seed must fit in 512 bits"),
        ('seed = "7"', 'seed = "7"\nSeed = "8"', "'seed' and 'Seed' are the same key"),
        ('seed = "7"', 'seed = "7"\npile = "KS"', "pile belongs to a position, which needs hands"),
        ("seed", "sede", "there is no key 'sede' (did you mean 'seed'?)"),
        ("seed", "pile_take = 5\nseed", "there is no key 'pile_take': options go inside rules"),
        ('rules = "classic"', "", "the text needs its rules"),
        ('rules = "classic"', "[rules]", "rules: 'seed' is not a rule: put [rules] below it"),
        ('"classic"', "classic", "line 1, 'rules = classic', is not TOML. Write lines such as rul"),
        ('"classic"', '"clasic"', "rules: base: expected one of"),
        ('"classic"', "4", "rules: expected a name"),
        ('"West"', "2", "names: expected text in quotes, not a number"),
        ('"West"', '"W", ' * 10 + '"W"', "names: it has 14 entries, and a game seats at most 12"),
        ('draw\n"""', "draw", "this is not TOML: Unterminated string"),
    ],
)
def test_a_slip_in_a_transcript_is_named(old, new, message):
    with pytest.raises(hf.HandAndFootError) as caught:
        hf.parse_record(GAME.replace(old, new))
    assert str(caught.value).startswith(message)


@pytest.mark.parametrize(
    ("rounds", "line", "message"),
    [
        (2, "2. draw", "there is no turn 2 here: the heading 'Round 2' comes next"),
        (1, "Round 2", "round 2 cannot begin here: the game is over"),
    ],
)
def test_a_line_after_the_end_of_a_round_is_refused(rounds, line, message):
    text = hf.dump_record(played(table("5S 6S", hf.RuleSet(rounds=rounds), stock=""), "discard 5S"))
    with refused(f"line {len(text.splitlines())}: {message}"):
        hf.parse_record(text.removesuffix('"""\n') + line + '"""')


@pytest.mark.parametrize("slip", ["later = 1", 'moves = "deal"'])
def test_an_error_tells_of_another_release(slip):
    with pytest.raises(hf.HandAndFootError, match=r"from release '99\.0', and this is \d"):
        hf.parse_record(f'version = "99.0"\n{PUZZLE}{slip}')
    assert hf.parse_position(f'version = "99.0"\n{PUZZLE}') == hf.parse_position(PUZZLE)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('pile = "QD 1S"', "pile: '1S' is not a card"),
        ('melds = "Kx7"', "melds: expected a list in square brackets, not text"),
        ('melds = ["7 cards", ""]', "melds: 'CARDS' is not a card"),
        ('stock = "9999 cards"', "the 266 cards not named are too few for the stock"),
        ("totals = [1,250, 900]", "totals needs a number for each team: 2, not 3"),
        ("totals = [1.000, 900]", "totals: '1.000' could be thousands or a decimal"),
        ("turn = true", "turn: expected a whole number, not true or false"),
        ('phase = "consent"', "phase: expected one of 'draw', 'play'"),
        ('moves = ""', "this text has moves: read it with parse_record"),
    ],
)
def test_a_slip_in_a_position_is_named(line, message):
    with pytest.raises(hf.HandAndFootError) as caught:
        hf.parse_position(PUZZLE + line)
    assert str(caught.value).startswith(message)


@given(st.sampled_from([GAME, PUZZLE, curled(GAME)]), st.integers(0, 150), st.text(max_size=8))
def test_damaged_text_is_read_or_refused(text, place, junk):
    try:
        record = hf.parse_record(text[:place] + junk + text[place + 2 :])
    except hf.HandAndFootError as error:
        assert 0 < len(str(error)) < 400
    else:
        assert hf.parse_record(hf.dump_record(record)) == record


def test_what_has_no_text_is_refused():
    over = play(table("5S 6S", stock=""), "discard 5S")
    with refused("a position's phase is draw or play, not round-over"):
        hf.dump_position(over)
    for start in over, hf.deal(over), hf.draw(hf.new_game(seed=1)):
        with pytest.raises(hf.HandAndFootError, match="starts from new_game or position"):
            hf.dump_record(hf.Record(start))
    data = sample("record")
    stale = hf.from_dict(hf.Record, data | {"rules_revision": 0, "actions": data["actions"][:-1]})
    with pytest.raises(hf.HandAndFootError, match="another revision of the rules"):
        hf.dump_record(stale)


def test_wrong_types():
    for call in hf.dump_position, hf.dump_record, hf.parse_position, hf.parse_record:
        with pytest.raises(TypeError):
            call(b"")


def test_the_limit_binds_the_reader_and_the_writer(monkeypatch):
    with refused("the text is longer than the limit of 4,000,000 characters"):
        hf.parse_position(PUZZLE.ljust(4_000_001))
    record = hf.parse_record(GAME)
    monkeypatch.setattr("handandfoot._files.text_reading.LONGEST_TEXT", 100)
    with refused("the text is longer than the limit of 100 characters"):
        hf.dump_record(record)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", [GAME, curled(PUZZLE), "# {a note}\n  " + PUZZLE.upper()])
def test_a_text_loads_and_is_never_saved_over(tmp_path, text, encoding):
    (path := tmp_path / "game.json").write_bytes(data := text.encode(encoding))
    record = hf.load(path)
    assert record == hf.parse_record(text) == Room.load(path).record
    for saved in record, Room(record):
        with pytest.raises(hf.HandAndFootError, match=r"game\.json holds text that people read"):
            hf.save(path, saved)
    assert path.read_bytes() == data


def test_a_text_with_a_slip_is_named_and_kept(tmp_path):
    (path := tmp_path / "game.txt").write_text(GAME.replace('"classic"', "classic"))
    with pytest.raises(hf.HandAndFootError, match=r"game\.txt: line 1, "):
        hf.load(path)
    with pytest.raises(hf.HandAndFootError, match="holds text"):
        hf.save(path, hf.parse_record(GAME))


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ('question = "Go out"', "write it as a comment"),
        ('books = ["Kx7", ""]', "list them in melds"),
        ('melds = ["K K K, 10 10 10", ""]', "melds: a comma does not end a meld: put /"),
    ],
)
def test_a_puzzle_s_natural_slips_get_advice(line, advice):
    with pytest.raises(hf.HandAndFootError, match=advice):
        hf.parse_position(f'rules = "classic"\nhands = ["A", "9"]\n{line}')

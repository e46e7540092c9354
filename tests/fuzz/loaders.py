"""Fuzz every reader with Atheris: each gives a sound value or a clear error. A room never raises.

    pip install atheris
    python -m tests.fuzz.loaders -len_control=0 -max_len=256 -max_total_time=600

Give a folder as well to keep the corpus. To see a finding again, give its `crash-` file.
"""

import json
import re
import sys
import tempfile
import tomllib
import warnings
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["handandfoot"]):
    import handandfoot as hf
    from handandfoot import dump_rules, load_rules, parse_record
    from handandfoot.online import Room
    from tests.formats.mutations import (
        ALL_FILES,
        ALL_MESSAGES,
        SAMPLES,
        load_and_use,
        mutated,
        sample,
        try_action,
        use_room,
    )

VIEW = hf.from_dict(hf.View, sample("view"))
ROOM = Room.load(SAMPLES.with_name("release-1.1.0") / "room.json")
SHEET_CASES = Path(__file__).parents[1] / "score_sheets" / "sheets.toml"
SHEETS = [case["csv"] for case in tomllib.loads(SHEET_CASES.read_text("utf-8"))["case"]]
SHEETS.append(hf.blank_score_sheet(hf.HAND_KNEE_AND_FOOT, 2, 2).replace("),,", "),1,1"))
SHEET_WORDS = [
    *("Round", "Team", "Game", "Total", "Us", "Them", "Clean books", "Red 3's", "Held", "Melds"),
    *("Went out", "Bonus", "1st", "Final", "yes", "2 3s", "Kx7", "1", "2", "-50", "1,000", "?", ""),
    *("Date", "Points", "Running total", "Subtotal", "Clean (500)", "Count (in hand)", "'=A", "0"),
]
GAME_TEXTS = [
    (SAMPLES.with_name("release-2.0.0") / f"{name}.toml").read_text("utf-8")
    for name in ("puzzle", "view", "game", "lesson", "transcript")
]
TEXT_WORDS = [
    *("0", "1", "2", "12", "-1", "true", "FALSE", '""', "[]", "{}", '"', "“", "”", "'", '"""', "#"),
    *("cards", "Kx7", "3", "3R", "kings", "Round", "turn", "teams", "players", "knees", "stock"),
    *("answer", "unplayed_feet", "extra_points", "reshuffles_left", "adjust", "deal", ";", "\\"),
]
SCRATCH = tempfile.TemporaryDirectory()
FILE = Path(SCRATCH.name, "input")
WORDS = [
    *("draw", "deal", "ask", "yes", "no", "take", "meld", "discard", "book", "0", "1", "99999"),
    *("JK", "joker", "2", "3", "5", "7", "10", "T", "J", "10D", "10S", "JC", "5H", "8D", "2C"),
    *("add", "to", "and", "a", "the", "pile", "three", "red", "tens", "jacks", "of", "clubs", "x"),
    *("/", ":", ",", " ", " ", "\n", "♠", "❤️", "🃏", "ß", "²", "٣", "\0", "\ufeff", "\ud800"),
]


def chooser(source):
    return lambda count: source.ConsumeIntInRange(0, count - 1)


def spliced(source, text):
    data = text.encode()
    start = source.ConsumeIntInRange(0, len(data))
    end = start + source.ConsumeIntInRange(0, 16)
    return data[:start] + source.ConsumeBytes(source.remaining_bytes()) + data[end:]


def some_document(source):
    return source.PickValueInList(source.PickValueInList([ALL_FILES, ALL_FILES, ALL_MESSAGES]))


def changed_document(source):
    load_and_use(mutated(some_document(source), chooser(source)))


def spliced_document(source):
    load_and_use(spliced(source, some_document(source)))


def raw_save(source):
    FILE.write_bytes(source.ConsumeBytes(source.remaining_bytes()))
    with suppress(hf.HandAndFootError):
        hf.load(FILE)


def rule_file(source):
    later = ROOM.record.game.rules
    starts = ["", "{}", dump_rules(VIEW.rules), dump_rules(later), hf.to_json(VIEW.rules)]
    FILE.write_bytes(spliced(source, source.PickValueInList(starts)))
    try:
        rules = load_rules(FILE)
    except hf.HandAndFootError:
        return
    assert hf.from_json(hf.RuleSet, hf.to_json(rules)) == rules


def spliced_game_text(source):
    FILE.write_bytes(spliced(source, source.PickValueInList(GAME_TEXTS)))
    game_text(hf.load, FILE)


def reworded_game_text(source):
    pieces = re.split(r"(\W)", source.PickValueInList(GAME_TEXTS))
    for _ in range(source.ConsumeIntInRange(1, 3)):
        pieces[chooser(source)(len(pieces))] = source.PickValueInList(TEXT_WORDS + WORDS)
    game_text(parse_record, "".join(pieces))


def game_text(read, given):
    try:
        record = read(given)
    except hf.HandAndFootError:
        return
    assert parse_record(hf.dump_record(record)) == record
    assert hf.from_json(hf.Record, hf.to_json(record)) == record
    text = hf.dump_position(hf.view_for(record.at(0), 0))
    assert hf.dump_position(hf.view_for(hf.parse_position(text), 0)) == text


def spliced_sheet(source):
    score_sheet(source, spliced(source, source.PickValueInList(SHEETS)))


def reworded_sheet(source):
    rows = [line.split(",") for line in source.PickValueInList(SHEETS).splitlines()]
    for _ in range(source.ConsumeIntInRange(1, 6)):
        row = source.PickValueInList(rows)
        row[chooser(source)(len(row))] = source.PickValueInList(SHEET_WORDS)
    score_sheet(source, "\n".join(map(",".join, rows)).encode())


def score_sheet(source, data):
    FILE.write_bytes(data)
    rules = source.PickValueInList([hf.KITCHEN_TABLE, hf.CLASSIC, hf.HAND_KNEE_AND_FOOT])
    try:
        with warnings.catch_warnings(action="ignore", category=UserWarning):
            pad = hf.load_score_pad(FILE, rules)
    except hf.HandAndFootError:
        return
    assert str(hf.from_json(hf.ScorePad, hf.to_json(pad))) == str(pad)


def room_messages(source):
    room = Room(ROOM.record)
    for _ in range(source.ConsumeIntInRange(1, 6)):
        seat = source.PickValueInList([room.awaited, room.awaited, room.awaited, 0, None])
        text = json.dumps(offered_message(source, room.update_for(seat)))
        room = handle(room, seat, mutated(text, chooser(source)) if source.ConsumeBool() else text)
    use_room(room)


def spliced_message(source):
    text = json.dumps(offered_message(source, ROOM.update_for(ROOM.awaited)))
    handle(ROOM, ROOM.awaited, spliced(source, text))


def offered_message(source, update):
    controls, pick = update["controls"], source.PickValueInList
    card, action = pick(update["view"]["hand"] or ["JK"]), pick(controls["actions"] or ["draw"])
    placed = {"card": card, "spot": pick(controls["spots"])}
    messages = [
        {"type": "play", "action": controls["staged_action"] or action},
        {"type": "play", "action": hf.to_dict(hf.parse_action(action))},
        {"type": "stage", "staged": [*(controls["staged"] or controls["take"]), placed]},
        {"type": "aim", "raised": [card, "2C"]},
        *({"type": kind} for kind in ("undo", "hint", "sync")),
    ]
    return pick(messages) | {"revision": update["revision"]}


def handle(room, seat, message):
    after, updates = room.handle(seat, message)
    json.dumps(updates, allow_nan=False, ensure_ascii=False).encode()
    assert after is room or not updates[seat]["refusal"]
    return after


def raw_notation(source):
    parse(source.ConsumeUnicode(source.remaining_bytes()))


def worded_notation(source):
    gap = source.PickValueInList(["", " "])
    parse(gap.join(source.PickValueInList(WORDS) for _ in range(min(source.remaining_bytes(), 20))))


def parse(text):
    with suppress(hf.HandAndFootError):
        hf.Card.parse(text)
    with suppress(hf.HandAndFootError):
        hf.parse_cards(text)
    with suppress(hf.HandAndFootError):
        hf.check_meld(hf.CLASSIC, text)
        meld = hf.Meld(text)
        assert hf.parse_cards(str(meld)) == meld.cards
    for view in (None, VIEW):
        try:
            action = hf.parse_action(text, view)
        except hf.HandAndFootError:
            continue
        assert hf.parse_action(str(action)) == action
        assert hf.from_json(hf.Action, hf.to_json(action)) == action
        try_action(action)


TARGETS = [
    *(changed_document, spliced_document, raw_save, rule_file, spliced_sheet, reworded_sheet),
    *(raw_notation, worded_notation, room_messages, spliced_message),
    *(spliced_game_text, reworded_game_text),
]


def test_one_input(data):
    source = atheris.FuzzedDataProvider(data)
    source.PickValueInList(TARGETS)(source)


if __name__ == "__main__":
    atheris.Setup(sys.argv, test_one_input)
    atheris.Fuzz()

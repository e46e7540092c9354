"""Fuzz every loader and parser with Atheris: each gives a sound value or a HandAndFootError.

    pip install atheris
    python -m tests.fuzz.loaders -max_total_time=600

Give a folder as well to keep the corpus. To see a finding again, give its `crash-` file.
"""

import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["handandfoot"]):
    import handandfoot as hf
    from handandfoot import dump_rules, load_rules
    from tests.formats.mutations import (
        MESSAGES,
        WHOLE_FILES,
        load_and_use,
        mutated,
        sample,
        try_action,
    )

VIEW = hf.from_dict(hf.View, sample("view"))
SCRATCH = tempfile.TemporaryDirectory()
FILE = Path(SCRATCH.name, "input")
WORDS = [
    *("draw", "deal", "ask", "yes", "no", "take", "meld", "discard", "book", "0", "1", "99999"),
    *("JK", "joker", "2", "3", "5", "7", "10", "T", "J", "10D", "10S", "JC", "5H", "8D", "2C"),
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
    return source.PickValueInList(source.PickValueInList([WHOLE_FILES, WHOLE_FILES, MESSAGES]))


def changed_document(source):
    load_and_use(mutated(some_document(source), chooser(source)))


def spliced_document(source):
    load_and_use(spliced(source, some_document(source)))


def raw_save(source):
    FILE.write_bytes(source.ConsumeBytes(source.remaining_bytes()))
    with suppress(hf.HandAndFootError):
        hf.load(FILE)


def rule_file(source):
    starts = ["", "{}", dump_rules(VIEW.rules), hf.to_json(VIEW.rules)]
    FILE.write_bytes(spliced(source, source.PickValueInList(starts)))
    try:
        rules = load_rules(FILE)
    except hf.HandAndFootError:
        return
    assert hf.from_json(hf.RuleSet, hf.to_json(rules)) == rules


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
    for view in (None, VIEW):
        try:
            action = hf.parse_action(text, view)
        except hf.HandAndFootError:
            continue
        assert hf.parse_action(str(action)) == action
        assert hf.from_json(hf.Action, hf.to_json(action)) == action
        try_action(action)


TARGETS = [changed_document, spliced_document, raw_save, rule_file, raw_notation, worded_notation]


def test_one_input(data):
    source = atheris.FuzzedDataProvider(data)
    source.PickValueInList(TARGETS)(source)


if __name__ == "__main__":
    atheris.Setup(sys.argv, test_one_input)
    atheris.Fuzz()

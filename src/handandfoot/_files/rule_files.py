"""Rule files: TOML or JSON in, and TOML out."""

import json
import os
import re
import tomllib
from collections.abc import Mapping

from handandfoot._base.arguments import require_type
from handandfoot._base.errors import HandAndFootError
from handandfoot._base.phrases import quote
from handandfoot._files.hand_typed import plain_name
from handandfoot._files.rule_values import rules_from
from handandfoot._files.text_files import read_text
from handandfoot._json.json_text import parse_json
from handandfoot._json.serialize import from_dict
from handandfoot._options.declarations import DECLARATIONS
from handandfoot._rules.ruleset import RuleSet

_MOST_BYTES = 250_000
_MOST_DOTS = 100  # the TOML parser's work grows with the square of the dots in a key
# What word processors and web pages put for quotes and spaces. No value holds free text.
_AS_TYPED = str.maketrans("\u201c\u201d\u201e\u2018\u2019\u00a0", '"""\'\' ')


def load_rules(path: str | os.PathLike[str]) -> RuleSet:
    """Read a rule file, in TOML or JSON.

    It may name a ``base``, ``"kitchen-table"`` (the default) or ``"classic"``, and then
    any fields of :class:`RuleSet` to change. Write ``"none"`` for ``None``. Keys and
    choices may have hyphens and any letter case, and numbers may be quoted. A rule set
    written by :func:`to_json` is read too.

    :raises HandAndFootError: naming the file, and the line or key that is wrong.
        A file may hold at most 250,000 bytes.
    :raises OSError: if the file cannot be read.

    >>> from pathlib import Path
    >>> _ = Path("ours.toml").write_text('base = "classic"\\npile_take = 5')
    >>> hf.load_rules("ours.toml") == hf.CLASSIC.replace(pile_take=5)
    True
    """
    name = os.fspath(path)
    try:
        text = read_text(path, _MOST_BYTES).translate(_AS_TYPED)
        if name.lower().endswith(".json") or text.lstrip().startswith("{"):
            return _from_json(text)
        return rules_from(_parse_toml(text))
    except HandAndFootError as error:
        raise HandAndFootError(f"{name}: {error}") from None


def dump_rules(rules: RuleSet) -> str:
    """TOML text that lists every field, and that :func:`load_rules` reads back equal.

    >>> print(hf.dump_rules(hf.CLASSIC))
    packs = 5
    extra_packs = 1
    ...
    """
    require_type("rules", rules, RuleSet)
    return "".join(f"{name} = {toml_value(getattr(rules, name))}\n" for name in DECLARATIONS)


def toml_value(value: object) -> str:
    """A field's value as a rule file has it."""
    if isinstance(value, tuple):
        figures = ", ".join(map(toml_value, value))
        return figures if len(value) == 1 else f"[{figures}]"
    if isinstance(value, Mapping):
        pairs = ", ".join(f"{key} = {toml_value(each)}" for key, each in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    return json.dumps("none" if value is None else value)


def _parse_toml(text: str) -> Mapping[str, object]:
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if line.partition("#")[0].count(".") > _MOST_DOTS:
            raise HandAndFootError(f"line {number} has more than {_MOST_DOTS} dots")
    try:
        # Decimals stay text, so that 1.000 is never taken for 1.
        return tomllib.loads(text + "\n", parse_float=str)
    except tomllib.TOMLDecodeError as error:
        raise HandAndFootError(_toml_fault(str(error), lines)) from None
    except (ValueError, RecursionError):
        raise HandAndFootError("a number is too long, or brackets nest too deeply") from None


def _toml_fault(message: str, lines: list[str]) -> str:
    place = re.search(r" \(at line (\d+), column \d+\)$", message)
    if place is None:
        return f"this is not TOML: {message}"
    line = lines[int(place[1]) - 1].strip()
    if message.startswith(("Cannot", "Duplicate")):
        return f"line {place[1]}, {quote(line)}, sets a key for the second time"
    if mended := _mended(line):
        return f"line {place[1]}, {quote(line)}, is not TOML. Did you mean this? {mended}"
    return (
        f"line {place[1]}, {quote(line)}, is not TOML. Write lines such as pile_take = 5, "
        'wild_melds = true, base = "classic" or draw_count = [2, 3], with words in quotes '
        "and no commas inside a number"
    )


def _mended(line: str) -> str | None:
    """The line as TOML has it, if it makes one of the usual slips."""
    parts = re.fullmatch(r"([\w -]{1,40}?) *[=:] *([\w ,-]{1,60}?) *(#.*)?", line, re.ASCII)
    if parts is None:
        return None
    key, value = plain_name(parts[1]), parts[2]
    if value.lower() in ("true", "false"):
        value = value.lower()
    elif re.fullmatch(r"[0-9]{1,3}(,[0-9]{3})+", value):
        value = value.replace(",", "")
    elif re.fullmatch(r"[0-9]+(, *[0-9]+)+", value):
        value = f"[{value}]"
    elif not re.fullmatch(r"-?(0|[1-9][0-9]*)", value):
        value = f'"{value}"'
    return f"{key} = {value}"


def _from_json(text: str) -> RuleSet:
    data = parse_json(text)
    if not isinstance(data, dict):
        raise HandAndFootError('a JSON rule file is one object, such as {"base": "classic"}')
    if "format" in data:
        return from_dict(RuleSet, data)
    # Read again with the numbers as they were typed.
    return rules_from(json.loads(text, parse_int=str, parse_float=str, parse_constant=str))

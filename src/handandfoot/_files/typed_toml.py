"""Parsing TOML that a person typed, with advice on the usual slips."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from contextlib import suppress

from handandfoot._base.errors import HandAndFootError
from handandfoot._base.phrases import quote
from handandfoot._files.hand_typed import plain_name
from handandfoot._files.rule_values import is_valid

_MOST_DOTS = 10  # the parser's work grows with the square of the dots in a key
_LONG_KEY = re.compile(rf"(?:\.[ \t]*+[\w-]++[ \t]*+){{{_MOST_DOTS + 1}}}")
_COMMENT_OR_STRING = re.compile(
    r"""\#[^\n]*+
      | "{3} (?:[^"\\] | \\. | "(?!""))*+ "{0,5}
      | '{3} (?:[^'] | '(?!''))*+ '{0,5}
      | " (?:[^"\\\n] | \\.)*+ "?
      | ' [^'\n]*+ '?""",
    re.VERBOSE | re.DOTALL,
)
_KEY_AND_LIST = re.compile(r"(?<![\w-])([\w-]++)\s*+[=:]\s*+\[([^][]*+)\]")
_THOUSANDS = re.compile(r"(?<![\w.])(?=(([1-9][0-9]{0,2}),([0-9]{3}))\b)")
_INLINE_TABLE = re.compile(r"\{[^{}]*+\}")
_RULE_LINES = 'pile_take = 5, wild_melds = true, base = "classic" or draw_count = [2, 3]'


def parse_toml(text: str, examples: str = _RULE_LINES) -> Mapping[str, object]:
    """The text's entries. An error shows `examples` of good lines."""
    if key := _LONG_KEY.search(_skeleton(text)):
        line = _line_at(text, key.start())
        raise HandAndFootError(f"line {line} has a key with more than {_MOST_DOTS} dots")
    refuse_split_figures(text)
    try:
        # Decimals stay text, so that 1.000 is never taken for 1.
        return tomllib.loads(text + "\n", parse_float=str)
    except tomllib.TOMLDecodeError as error:
        raise HandAndFootError(_fault(str(error), text, examples)) from None
    except (ValueError, RecursionError):
        raise HandAndFootError("a number is too long, or brackets nest too deeply") from None


def refuse_split_figures(text: str) -> None:
    """In TOML and JSON alike, a thousands comma in a list would make two numbers of one."""
    for found in _KEY_AND_LIST.finditer(_skeleton(text)):
        key = text[found.start(1) : found.end(1)].strip("\"'")
        others_are_spaced = re.search(r",\s++\S", found[2])
        for figure in _THOUSANDS.finditer(found[2]):
            typed, thousands, rest = figure.groups()
            looks_like_one = others_are_spaced or len(thousands) == 1 or rest.startswith("0")
            if looks_like_one and is_valid(key, thousands + rest):
                raise HandAndFootError(
                    f"line {_line_at(text, found.start(2) + figure.start())}: the comma in "
                    f"{typed} would make it two numbers. For one, write {thousands}{rest}; "
                    "for two, put a space after the comma"
                )


def _skeleton(text: str) -> str:
    """The text at the same length, with each comment blank and each string a bare word."""
    return _COMMENT_OR_STRING.sub(
        lambda found: (" " if found[0].startswith("#") else "_") * len(found[0]), text
    )


def _line_at(text: str, index: int) -> int:
    return text.count("\n", 0, index) + 1


def _in_a_loose_table(text: str, line: int, column: int) -> bool:
    """Whether the parser stopped at what only TOML 1.1, and so Python 3.15, allows."""
    skeleton = _skeleton(text)
    index = sum(len(each) + 1 for each in text.split("\n")[: line - 1]) + column - 1
    inside = any(each.start() < index < each.end() for each in _INLINE_TABLE.finditer(skeleton))
    closing_comma = skeleton[:index].rstrip().endswith(",") and skeleton.startswith("}", index)
    return inside and (closing_comma or skeleton[index:].lstrip(" \t").startswith("\n"))


def _fault(message: str, text: str, examples: str) -> str:
    place = re.search(r" \(at line (\d+), column (\d+)\)$", message)
    if place is None:
        return f"this is not TOML: {message}"
    line = text.split("\n")[int(place[1]) - 1].strip()
    if message.startswith(("Cannot", "Duplicate")):
        return f"line {place[1]}, {quote(line)}, sets a key for the second time"
    if _in_a_loose_table(text, int(place[1]), int(place[2])):
        return (
            f"line {place[1]}, {quote(line)}: before Python 3.15, a table in braces must stay "
            "on one line, with no comma after its last entry"
        )
    if len(mended := list(_mended(line))) == 1:
        return f"line {place[1]}, {quote(line)}, is not TOML. Did you mean this? {mended[0]}"
    return (
        f"line {place[1]}, {quote(line)}, is not TOML. Write lines such as {examples}, "
        "with words in quotes and no commas inside a number"
    )


def _mended(line: str) -> Iterator[str]:
    """Each thing that the line could have meant, and that its option would take."""
    parts = re.fullmatch(r"([\w -]{1,40}?) *[=:] *([\w ,-]{1,60}?) *(#.*)?", line, re.ASCII)
    if parts is None:
        return
    key = plain_name(parts[1])
    for value in _readings(parts[2]):
        with suppress(tomllib.TOMLDecodeError):
            if is_valid(key, tomllib.loads(f"value = {value}")["value"]):
                yield f"{key} = {value}"


def _readings(value: str) -> Iterator[str]:
    if re.fullmatch(r"[0-9]+(, *[0-9]+)+", value):
        yield f"[{', '.join(re.split(', *', value))}]"
        if re.fullmatch(r"[0-9]{1,3}(,[0-9]{3})+", value):
            yield value.replace(",", "")
    elif re.fullmatch(r"-?(0|[1-9][0-9]*)|true|false", value.lower()):
        yield value.lower()
    else:
        yield f'"{value}"'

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
# Sought in comments and strings too, as only a parser could tell where those are.
_LONG_KEY = re.compile(
    rf"""(?:\.[ \t]*+(?:[\w-]++|'[^'\n]*+'|"(?:[^"\\\n]|\\.)*+")[ \t]*+){{{_MOST_DOTS + 1}}}"""
)


def parse_toml(text: str) -> Mapping[str, object]:
    if key := _LONG_KEY.search(text):
        number = text.count("\n", 0, key.start()) + 1
        raise HandAndFootError(f"line {number} has a key with more than {_MOST_DOTS} dots")
    try:
        # Decimals stay text, so that 1.000 is never taken for 1.
        return tomllib.loads(text + "\n", parse_float=str)
    except tomllib.TOMLDecodeError as error:
        raise HandAndFootError(_fault(str(error), text.split("\n"))) from None
    except (ValueError, RecursionError):
        raise HandAndFootError("a number is too long, or brackets nest too deeply") from None


def _fault(message: str, lines: list[str]) -> str:
    place = re.search(r" \(at line (\d+), column \d+\)$", message)
    if place is None:
        return f"this is not TOML: {message}"
    line = lines[int(place[1]) - 1].strip()
    if message.startswith(("Cannot", "Duplicate")):
        return f"line {place[1]}, {quote(line)}, sets a key for the second time"
    if len(mended := list(_mended(line))) == 1:
        return f"line {place[1]}, {quote(line)}, is not TOML. Did you mean this? {mended[0]}"
    return (
        f"line {place[1]}, {quote(line)}, is not TOML. Write lines such as pile_take = 5, "
        'wild_melds = true, base = "classic" or draw_count = [2, 3], with words in quotes '
        "and no commas inside a number"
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

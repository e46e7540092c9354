"""JSON as text: parsing it within limits, and laying it out for people to read."""

import json
import re
from collections import Counter
from collections.abc import Mapping
from math import inf

from handandfoot._base.decoding import decode_text
from handandfoot._base.errors import HandAndFootError
from handandfoot._base.json_data import Json
from handandfoot._base.phrases import quote

DEEPEST_JSON = 40

_LONGEST_INT = 200  # digits; converting many more takes quadratic time
_ONE_WORD = re.compile(r"[-+.\w]*\s*")
_DEEPEST_LAYOUT = 5
_WIDEST_LINE = 100
_encode = json.JSONEncoder().encode


def parse_json(source: str | bytes, longest: int) -> object:
    """The data in `source`. NaN and huge numbers pass, so that the reader can name their place."""
    require_length(source, longest)
    text = decode_text(source) if isinstance(source, bytes) else source.lstrip("\ufeff")
    if not text or text.isspace():
        raise HandAndFootError("there is no JSON: the text is empty")
    try:
        return json.loads(text, object_pairs_hook=_without_repeats, parse_int=_read_int)
    except RecursionError:  # no document is as deep as the limit, so its reader refuses the rest
        raise HandAndFootError(
            f"the JSON is nested deeper than the limit of {DEEPEST_JSON}"
        ) from None
    except json.JSONDecodeError as error:
        at_end = error.msg.startswith("Unterminated") or _ONE_WORD.fullmatch(text, error.pos)
        if at_end and error.msg != "Extra data" and text.lstrip()[0] in "[{":
            problem = "the JSON is cut off"
        else:
            found = quote(text[error.pos :].partition("\n")[0])
            problem = f"the JSON is not valid at {found} ({error.msg.removesuffix(' at')})"
        raise HandAndFootError(f"line {error.lineno}, column {error.colno}: {problem}") from None


def require_length(text: str | bytes, longest: int) -> None:
    if len(text) > longest:
        raise HandAndFootError(f"the JSON is longer than the limit of {longest:,} characters")


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    data = dict(pairs)
    if len(data) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise HandAndFootError(f"the field {quote(key)} appears more than once in one object")
    return data


def _read_int(digits: str) -> float:
    return int(digits) if len(digits) <= _LONGEST_INT else inf


def lay_out(data: Mapping[str, Json], depth: int = 0) -> str:
    """Indented JSON, in which a list of cards or any short value keeps to one line."""
    items = [f"{_encode(key)}: {_laid_out(item, depth + 1)}" for key, item in data.items()]
    return _block("{}", _between(depth).join(items), depth)


def _laid_out(data: Json, depth: int) -> str:
    line = _encode(data)
    if len(line) <= _WIDEST_LINE or not isinstance(data, dict | list) or depth > _DEEPEST_LAYOUT:
        return line
    if isinstance(data, dict):
        return lay_out(data, depth)
    if set(map(type, data)) != {str}:
        items = _between(depth).join([_laid_out(item, depth + 1) for item in data])
    elif line.count(" ") < len(data):  # single words, with spaces only between them
        return line
    else:  # a game's actions, which are too many to encode one by one
        items = json.dumps(data, separators=(_between(depth), ":"))[1:-1]
    return _block("[]", items, depth)


def _between(depth: int) -> str:
    return ",\n" + "  " * (depth + 1)


def _block(brackets: str, items: str, depth: int) -> str:
    indent = "  " * depth
    return f"{brackets[0]}\n{indent}  {items}\n{indent}{brackets[1]}"

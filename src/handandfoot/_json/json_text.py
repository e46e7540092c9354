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


def lay_out(data: Json, depth: int = 0) -> str:
    """Indented JSON, in which a list of cards or any short value keeps to one line."""
    line = json.dumps(data)
    if not isinstance(data, Mapping | list) or len(line) <= _WIDEST_LINE or depth > _DEEPEST_LAYOUT:
        return line
    if isinstance(data, Mapping):
        items = [f"{json.dumps(key)}: {lay_out(item, depth + 1)}" for key, item in data.items()]
    elif all(isinstance(item, str) and " " not in item for item in data):
        return line
    else:
        items = [lay_out(item, depth + 1) for item in data]
    indent = "\n" + "  " * depth
    return f"{line[0]}{indent}  " + f",{indent}  ".join(items) + f"{indent}{line[-1]}"

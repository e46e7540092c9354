"""An application's own JSON data, held as text so that it is immutable and hashable."""

from collections.abc import Mapping
from math import isfinite

from handandfoot._base.arguments import require_type, wrong_type
from handandfoot._base.errors import HandAndFootError
from handandfoot._base.json_data import Json

DEEPEST_META = 32
LONGEST_META = 1_000_000
_LARGEST_INT_BITS = 512


def freeze_meta(meta: Mapping[str, Json]) -> str:
    import json  # few programs that only play need it

    if not isinstance(meta, Mapping):
        raise wrong_type("meta", "a mapping", meta)
    return json.dumps(_plain(meta, 1, _Budget()), sort_keys=True, separators=(",", ":"))


def thaw_meta(text: str) -> dict[str, Json]:
    import json

    meta: dict[str, Json] = json.loads(text)
    return meta


class _Budget:
    """Counts characters as they are met, since shared parts can make a small value enormous."""

    left = LONGEST_META

    def spend(self, characters: int) -> None:
        self.left -= characters
        if self.left < 0:
            raise HandAndFootError(f"meta may be at most {LONGEST_META:,} characters of JSON")


def _plain(value: object, depth: int, budget: _Budget) -> Json:
    """`value` as dicts and lists, refusing whatever would not come back from JSON the same."""
    if value is None or isinstance(value, (int, float)):
        budget.spend(len(str(_number(value))))  # None, True and False are as long as JSON's words
        return value
    if isinstance(value, str):
        return _text(value, budget)
    if not isinstance(value, (list, tuple, Mapping)):
        raise wrong_type("each value in meta", "JSON data", value)
    if depth > DEEPEST_META:
        raise HandAndFootError(f"meta may be nested at most {DEEPEST_META} deep")
    budget.spend(1 + max(1, len(value)))  # brackets and commas
    if not isinstance(value, Mapping):
        return [_plain(item, depth + 1, budget) for item in value]
    budget.spend(len(value))  # colons
    return {
        _text(require_type("each key in meta", key, str), budget): _plain(item, depth + 1, budget)
        for key, item in value.items()
    }


def _number(value: float | None) -> float | None:
    if isinstance(value, float) and not isfinite(value):
        raise HandAndFootError(f"meta cannot hold {value}: JSON has no such number")
    if isinstance(value, int) and value.bit_length() > _LARGEST_INT_BITS:
        raise HandAndFootError(f"a number in meta must fit in {_LARGEST_INT_BITS} bits")
    return value


def _text(value: str, budget: _Budget) -> str:
    budget.spend(len(value) + 2)
    try:
        value.encode()
    except UnicodeEncodeError:
        raise HandAndFootError("text in meta cannot hold half of a surrogate pair") from None
    return value

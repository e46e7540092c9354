"""Turning the keys and values of a hand-typed rule file into the fields of a `RuleSet`."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from types import NoneType
from typing import assert_never, cast

from handandfoot._base.arguments import require_int
from handandfoot._base.errors import HandAndFootError
from handandfoot._base.phrases import quote, suggestion
from handandfoot._cards.card import JOKER
from handandfoot._files.hand_typed import plain_name, read_answer, read_number
from handandfoot._files.named_rules import rule_names
from handandfoot._files.table_words import RANK_WORDS, in_our_words
from handandfoot._rules.options.card_values import STANDARD_VALUES
from handandfoot._rules.options.changes import RuleChanges
from handandfoot._rules.options.declarations import DECLARATIONS, RANK_KEYS
from handandfoot._rules.options.differences import changed_value
from handandfoot._rules.options.kinds import (
    ByCount,
    Figures,
    Flag,
    Keyed,
    Kind,
    Number,
    OneOf,
    SomeOf,
)
from handandfoot._rules.presets import KITCHEN_TABLE
from handandfoot._rules.ruleset import RuleSet

_KEYS = {in_our_words(name): name for name in ("base", *DECLARATIONS)}
_CARD_KEYS = {
    **{in_our_words(key): key for key in STANDARD_VALUES},
    **{word: "joker" if rank is JOKER else rank.value for word, rank in RANK_WORDS.items()},
}
_LIST_OR_THOUSANDS = re.compile(r"[0-9]{1,3}([, ][1-9][0-9]{2})+")


def rules_from(entries: Mapping[str, object], named: Callable[[str], RuleSet]) -> RuleSet:
    """The rules that a file's entries describe: a `base`, which `named` finds, and changes."""
    base, changes = KITCHEN_TABLE, {}
    for name, key in spellings({key: _option(key) or key for key in entries}).items():
        if not _option(key):
            raise HandAndFootError(f"there is no rule {quote(key)}{_advice(key, entries[key])}")
        with naming(name):
            if name == "base":
                base = named(read_choice(entries[key], rule_names()))
            else:
                changes[name] = _value(entries[key], DECLARATIONS[name].kind)
    return base.replace(**cast("RuleChanges", changes))


def is_valid(key: str, value: object) -> bool:
    """Whether a rule file could have this entry, whatever its others are."""
    name = _option(key)
    try:
        if name == "base":
            read_choice(value, rule_names())
        elif name:
            kind = DECLARATIONS[name].kind
            kind.checked(name, changed_value(KITCHEN_TABLE, name, _value(value, kind)))
    except HandAndFootError:
        return False
    return name is not None


def _option(key: str) -> str | None:
    return _KEYS.get(in_our_words(key))


def _advice(key: str, value: object) -> str:
    if plain_name(key) in ("players", "teams"):
        return ": that is chosen when a game starts"
    if isinstance(value, dict) and any(map(_option, value)):
        return ": options need no [heading] above them"
    words = in_our_words(key).split()
    if "cut" in words:
        return ": write adjustments = true, and the host adds those points"
    ranks = [word for word in words if RANK_WORDS.get(word) in RANK_KEYS]
    if ranks and "bonus" in words and "three" not in words:
        return f": write rank_book_bonuses = {{ {ranks[0]} = POINTS }}"
    return suggestion(plain_name(in_our_words(key)), _KEYS.values())


def matching(word: str, choices: Iterable[str]) -> str | None:
    """The choice that `word` spells, in any letter case and with or without hyphens."""
    return {plain_name(choice): choice for choice in choices}.get(plain_name(word))


@contextmanager
def naming(key: str) -> Iterator[None]:
    try:
        yield
    except HandAndFootError as error:
        raise HandAndFootError(f"{key}: {error}") from None


def spellings(meanings: Mapping[str, str]) -> dict[str, str]:
    """The key that was typed for each meaning. There may be only one."""
    keys: dict[str, str] = {}
    for key, meaning in meanings.items():
        if keys.setdefault(meaning, key) != key:
            raise HandAndFootError(
                f"{quote(keys[meaning])} and {quote(key)} are the same key: keep one"
            )
    return keys


def _value(value: object, kind: Kind) -> object:
    match kind:
        case Flag():
            return read_flag(value)
        case OneOf():
            return read_choice(value, kind.choices)
        case Figures():
            return _figures(value, kind.figure)
        case Keyed():
            return _keyed(value, kind)
        case ByCount():
            return _by_count(value, kind)
        case SomeOf():
            return _ranks(value, kind)
        case Number():
            if kind.optional and (_is_none(value) or _is_none(value, kind.none_in_files)):
                return None
            if kind.optional and isinstance(value, str) and value.isalpha():
                wanted = f'a whole number or "{kind.none_in_files}"'
                raise HandAndFootError(f"expected {wanted}, not {quote(value)}")
            return read_whole(value)
        case _:
            assert_never(kind)


def _is_none(value: object, word: str = "none") -> bool:
    return value is None or (isinstance(value, str) and plain_name(value) == word)


def read_flag(value: object) -> bool:
    if isinstance(value, str):
        return read_answer(value)
    if isinstance(value, int) and value in (0, 1):
        return bool(value)
    raise expected("true or false", value)


def read_whole(value: object) -> int:
    if isinstance(value, str):
        return read_number(value)
    if isinstance(value, bool) or not isinstance(value, int):
        raise expected("a whole number", value)
    return value


def read_choice(value: object, choices: Collection[str]) -> str:
    wanted = f"one of {', '.join(map(repr, choices))}"
    if not isinstance(value, str):
        raise expected(wanted, value)
    chosen = matching(value, choices) or _book_kind(value, choices)
    if chosen is None:
        hint = suggestion(value.casefold(), choices)
        raise HandAndFootError(f"expected {wanted}, not {quote(value)}{hint}")
    return chosen


def _figures(value: object, kind: Number) -> list[object]:
    if isinstance(value, list):
        return [_value(figure, kind) for figure in value]
    if _is_none(value) and not kind.optional:
        return []
    if isinstance(value, str) and _LIST_OR_THOUSANDS.fullmatch(value.strip()):
        raise HandAndFootError(
            f"{quote(value)} could be one number or several: write one in digits alone, "
            "or several as a list, such as [90, 120]"
        )
    return [_value(value, kind)]


def _keyed(value: object, kind: Keyed) -> dict[str, object]:
    if _is_none(value):
        return {}
    if not isinstance(value, dict):
        key, each = next(iter(kind.values.items()))
        sample = f'"{next(iter(each.choices))}"' if isinstance(each, OneOf) else each.sample[-1]
        raise expected(f"a table, such as {{ {key} = {sample} }}", value)
    points = {}
    meanings = {key: _word(key, kind.values) or key for key in value}
    for card, key in spellings(meanings).items():
        # red_threes is both a card and a rule.
        if _option(key) and (card not in kind.values or is_valid(key, value[key])):
            raise HandAndFootError(
                f"{quote(key)} is not a card: move its line above this TOML table"
            )
        with naming(quote(key)):
            points[card] = _entry(value[key], kind.values[card]) if card in kind.values else None
    return points


def _entry(value: object, kind: Kind) -> object:
    """An entry of a mapping. `None` removes the base's."""
    return None if _is_none(value) else _value(value, kind)


def _word(key: str, keys: Collection[str]) -> str | None:
    """The card, rank or kind of book that a mapping's key names."""
    return _CARD_KEYS.get(in_our_words(key)) or _book_kind(key, keys)


def _book_kind(word: str, choices: Collection[str]) -> str | None:
    """``Red``, ``natural canasta`` and ``clean`` are all "clean"."""
    kind = in_our_words(f"{in_our_words(word).removesuffix(' book')} book").removesuffix(" book")
    return kind if kind in choices else None


def _by_count(value: object, kind: ByCount) -> dict[str, object]:
    if _is_none(value):
        return {}
    if not isinstance(value, dict):
        raise expected("a table of points, such as { 7 = 1000 }", value)
    counts = spellings({key: key.strip() for key in value})
    return {count: _entry(value[key], kind.value) for count, key in counts.items()}


def _ranks(value: object, kind: SomeOf) -> list[str]:
    if _is_none(value):
        return []
    words = re.split(",| and ", value) if isinstance(value, str) else [value]
    ranks = value if isinstance(value, list) else words
    for rank in ranks:
        if isinstance(rank, bool) or not isinstance(rank, str | int):
            raise expected("a list of ranks, such as [5, 7]", rank)
    typed = [
        rank if isinstance(rank, str) else str(require_int("a rank", rank, 2, 10)) for rank in ranks
    ]
    return [
        read_choice(_CARD_KEYS.get(in_our_words(rank), rank), kind.word.choices) for rank in typed
    ]


def expected(wanted: str, value: object) -> HandAndFootError:
    kinds = {
        bool: "true or false",
        int: "a number",
        str: "text",
        list: "a list",
        dict: "a table",
        NoneType: "null",
    }
    return HandAndFootError(f"expected {wanted}, not {kinds.get(type(value), 'a date or time')}")

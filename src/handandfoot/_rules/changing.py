"""Everything that would stop some changes to a rule set, found at once."""

from collections.abc import Iterator, Mapping
from typing import assert_never

from handandfoot._base.errors import HandAndFootError
from handandfoot._base.phrases import shortened
from handandfoot._rules.findings import Finding, finding
from handandfoot._rules.options.declarations import DECLARATIONS
from handandfoot._rules.options.differences import changed_value, with_changes
from handandfoot._rules.options.kinds import (
    MOST_ROUNDS,
    ByCount,
    Figures,
    Flag,
    Keyed,
    Kind,
    Number,
    OneOf,
    SomeOf,
)
from handandfoot._rules.playable import conflicts, seating_conflicts
from handandfoot._rules.rulebook.rules import Rules

_REFUSED = (HandAndFootError, TypeError)


def findings_in(base: Rules, changes: object, players: object, teams: object) -> list[Finding]:
    """An option with a bad value keeps the base's, and is left out of what follows from that."""
    if not isinstance(changes, Mapping):
        return [finding("changes-not-a-table")]
    found = [each for name, value in changes.items() for each in _in_change(base, name, value)]
    bad = {name for each in found for name in each.options}
    good = {name: value for name, value in changes.items() if name in DECLARATIONS.keys() - bad}
    rules = Rules(**with_changes(base, good))  # type: ignore[arg-type]
    if players is not None:
        found += seating_conflicts(players, teams)
    seated = (
        players if isinstance(players, int) and not any(seating_conflicts(players, None)) else None
    )
    return found + [each for each in conflicts(rules, seated) if bad.isdisjoint(each.options)]


def _in_change(base: Rules, name: object, value: object) -> Iterator[Finding]:
    if not isinstance(name, str) or name not in DECLARATIONS:
        yield finding("unknown-option", name=shortened(str(name)))
        return
    kind = DECLARATIONS[name].kind
    try:
        kind.checked(name, changed_value(base, name, value))
    except _REFUSED:
        yield from _explained(name, kind, value, None)


def _fits(kind: Kind, value: object) -> bool:
    try:
        kind.checked("", value)
    except _REFUSED:
        return False
    return True


def _explained(name: str, kind: Kind, value: object, entry: str | None) -> Iterator[Finding]:
    """Why the kind refused this value. `entry` is its key, if it stands in a mapping."""
    match kind:
        case Flag():
            yield finding("not-yes-or-no", name, option=name)
        case Number():
            bounds = {"low": kind.low, "high": kind.high}
            yield finding("not-in-range", name, option=name, entry=entry, **bounds)
        case OneOf():
            yield finding("not-a-choice", name, option=name, entry=entry)
        case Figures() | SomeOf():
            item, fewest = (
                (kind.figure, kind.fewest) if isinstance(kind, Figures) else (kind.word, 0)
            )
            if isinstance(value, list | tuple) and not fewest <= len(value) <= MOST_ROUNDS:
                yield finding("wrong-length", name, option=name, low=fewest, high=MOST_ROUNDS)
            else:
                yield from _explained(name, item, value, None)
        case Keyed() | ByCount():
            yield from _in_table(name, kind, value)
        case _:
            assert_never(kind)


def _in_table(name: str, kind: Keyed | ByCount, table: object) -> Iterator[Finding]:
    if not isinstance(table, Mapping):
        yield finding("not-a-table", name, option=name)
        return
    seen = set()
    for given, value in table.items():
        try:
            [key] = kind.entries(name, {given: value})
        except _REFUSED:
            yield finding("unknown-entry", name, option=name, name=shortened(str(given)))
            continue
        if key in seen:
            yield finding("repeated-entry", name, option=name, entry=str(key))
        seen.add(key)
        item = kind.values[str(key)] if isinstance(kind, Keyed) else kind.value
        if value is not None and not _fits(item, value):
            yield from _explained(name, item, value, str(key))

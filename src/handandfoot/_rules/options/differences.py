"""Changes to some options: making them, and finding how two rule sets differ."""

from collections.abc import Mapping

from handandfoot._base.json_data import Json
from handandfoot._base.phrases import quote, suggestion
from handandfoot._rules.options.declarations import DECLARATIONS, Options
from handandfoot._rules.options.kinds import ByCount, Keyed


def with_changes(base: Options, changes: Mapping[str, object]) -> dict[str, object]:
    """The constructor's keywords for `base` after these changes."""
    values = {name: getattr(base, name) for name in DECLARATIONS}
    return values | {name: changed_value(base, name, given) for name, given in changes.items()}


def changed_value(base: Options, name: str, given: object) -> object:
    """A mapping's entries join the base's, where `None` removes one. All else replaces."""
    if name not in DECLARATIONS:
        raise TypeError(f"there is no rule {quote(name)}{suggestion(name, DECLARATIONS)}")
    kind = DECLARATIONS[name].kind
    if not (isinstance(kind, Keyed | ByCount) and given):
        return given
    table = {**getattr(base, name), **kind.entries(name, given)}
    return {key: item for key, item in table.items() if item is not None}


def changes_between(base: Options, options: Options) -> dict[str, Json]:
    """What `with_changes` needs to make `options` of `base`."""
    changes = {}
    for name in DECLARATIONS:
        old, new = getattr(base, name), getattr(options, name)
        if old != new:
            if isinstance(new, Mapping):
                keys = {**new, **old}
                new = {key: new.get(key) for key in keys if new.get(key) != old.get(key)}
            changes[name] = as_json(new)
    return changes


def as_json(value: object) -> Json:
    """A stored value in fresh lists and dicts, with text for keys."""
    if isinstance(value, Mapping):
        return {str(key): item for key, item in value.items()}
    if isinstance(value, tuple):
        return list(value)
    assert value is None or isinstance(value, int | str)
    return value

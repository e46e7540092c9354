"""The options as a settings screen needs them."""

from collections.abc import Mapping
from typing import Final, assert_never

from attrs import frozen

from handandfoot._base.frozen_mapping import FrozenMapping
from handandfoot._base.json_data import Json
from handandfoot._rules.options.declarations import DECLARATIONS
from handandfoot._rules.options.differences import as_json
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


@frozen(kw_only=True)
class Option:
    """One field of :class:`RuleSet`, described for a settings screen. :data:`OPTIONS` has them all.

    >>> option = hf.OPTIONS["hand_size"]
    >>> option.topic, option.label, option.default
    ('The deal', 'Cards in a hand', 11)
    >>> option.schema["maximum"], option.schema["x-usual-range"]
    (100, [7, 22])
    """

    name: str
    """The field's name, as :meth:`RuleSet.replace` and rule files take it."""
    topic: str
    """The heading that it stands under, such as ``"The pile"``."""
    label: str
    """A few words to show beside its control."""
    help: str
    """What it does, in a player's words."""

    @property
    def default(self) -> Json:
        """Its value in :data:`KITCHEN_TABLE`, as plain JSON."""
        return as_json(DECLARATIONS[self.name].default)

    @property
    def schema(self) -> dict[str, Json]:
        """A JSON Schema of its value, which tells a screen what control to draw.

        It describes the value as :func:`to_dict` stores it, and is a new dict each time. Each
        choice, each entry of a mapping and ``null`` has a ``title`` to show. A number has the
        ``minimum`` and ``maximum`` that the library accepts, and ``x-usual-range``: the narrower
        range that real games use, for a slider. An array with ``x-by-round`` has a number for
        each round, the last one repeating.
        """
        kind = DECLARATIONS[self.name].kind
        return {
            "title": self.label,
            "description": self.help,
            "default": self.default,
            **_schema(kind),
        }


def _schema(kind: Kind) -> dict[str, Json]:
    match kind:
        case Flag():
            return {"type": "boolean"}
        case Number():
            bounds: dict[str, Json] = {"minimum": kind.low, "maximum": kind.high}
            number = {"type": "integer", **bounds, "x-usual-range": list(kind.usual)}
            if not kind.optional:
                return number
            return {
                "anyOf": [{"title": "A number", **number}, {"title": kind.none, "type": "null"}]
            }
        case OneOf():
            choices = [{"const": word, "title": title} for word, title in kind.choices.items()]
            return {"type": "string", "oneOf": choices}
        case Figures():
            sizes = {"minItems": kind.fewest, "maxItems": MOST_ROUNDS}
            by_round = {"x-by-round": True} if kind.by_round else {}
            return {"type": "array", "items": _schema(kind.figure), **sizes, **by_round}
        case Keyed():
            entries = {
                key: {"title": kind.titles[key], **_schema(each)}
                | ({"default": kind.standard[key]} if key in kind.standard else {})
                for key, each in kind.values.items()
            }
            return {"type": "object", "properties": entries, "additionalProperties": False}
        case ByCount():
            counts = [str(count) for count in range(kind.count.low, kind.count.high + 1)]
            return {
                "type": "object",
                "propertyNames": {"enum": counts},
                "additionalProperties": _schema(kind.value),
            }
        case SomeOf():
            return {"type": "array", "items": _schema(kind.word), "uniqueItems": True}
        case _:
            assert_never(kind)


OPTIONS: Final[Mapping[str, Option]] = FrozenMapping(
    (name, Option(name=name, topic=each.topic, label=each.label, help=each.help))
    for name, each in DECLARATIONS.items()
)
"""An :class:`Option` for each field of :class:`RuleSet`, by name and grouped by topic. The mapping
is read-only."""

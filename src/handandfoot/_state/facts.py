"""The facts behind a refusal or a hint."""

from collections.abc import Mapping

from handandfoot._base.arguments import require_type, wrong_type
from handandfoot._base.frozen_mapping import FrozenMapping
from handandfoot._base.json_data import Json
from handandfoot._cards.card import Card

NO_FACTS: Mapping[str, Json] = FrozenMapping()


def as_facts(facts: Mapping[str, object]) -> Mapping[str, Json]:
    """A hashable copy in plain values. Cards and ranks become their notation."""
    if not isinstance(facts, Mapping):
        raise wrong_type("facts", "a mapping", facts)
    return FrozenMapping(
        (require_type("each key of facts", name, str), _plain(fact)) for name, fact in facts.items()
    )


def _plain(fact: object) -> Json:
    if fact is None or isinstance(fact, int):
        return fact
    return tuple(map(_text, fact)) if isinstance(fact, list | tuple) else _text(fact)


def _text(fact: object) -> str:
    if not isinstance(fact, str | Card):
        raise wrong_type("each fact", "text, a list of text, a whole number or None", fact)
    return str(fact)

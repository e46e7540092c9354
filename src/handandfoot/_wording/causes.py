"""Every cause, with an example, for those who write their own sentences."""

from collections.abc import Iterator, Mapping
from typing import Final, Literal

from attrs import field, frozen

from handandfoot._base.frozen_mapping import FrozenMapping
from handandfoot._base.json_data import Json
from handandfoot._rules.findings import Finding
from handandfoot._state.facts import as_facts
from handandfoot._state.violations import ViolationCode
from handandfoot._wording.hints import HINTS
from handandfoot._wording.refusals import REFUSALS
from handandfoot._wording.room_refusals import ROOM_REFUSALS
from handandfoot._wording.rule_problems import RULE_PROBLEMS, for_players


@frozen(kw_only=True)
class Cause:
    """An entry of :data:`CAUSES`: one reason that the library can give, with a real example.

    Use these to list what a translation must cover, and to test it: see :ref:`causes`.

    >>> cause = hf.CAUSES["opening-too-low"]
    >>> cause.kind, sorted(cause.facts)
    ('refusal', ['actual', 'needed'])
    """

    name: str
    """Its key in :data:`CAUSES`, and the ``cause`` of what the library returns."""
    kind: Literal["refusal", "hint", "room", "rule"]
    """Who gives it: a :class:`Violation`, a :class:`~handandfoot.bots.Hint`, a
    :class:`~handandfoot.online.Room` that refuses a message, or a :class:`RuleProblem`."""
    code: ViolationCode | None = None
    """For a refusal, the code that it comes under."""
    facts: Mapping[str, Json] = field(converter=as_facts)
    """The example's facts. The cause always gives exactly these names."""
    message: str
    """The example's sentence, in English."""


def _causes() -> Iterator[Cause]:
    for code, refusals in REFUSALS.items():
        for name, each in refusals.items():
            message = each.write(each.example)
            yield Cause(name=name, kind="refusal", code=code, facts=each.example, message=message)
    for room, each in ROOM_REFUSALS.items():
        yield Cause(name=room, kind="room", facts=each.example, message=each.write(each.example))
    for hint, each in HINTS.items():
        yield Cause(name=hint, kind="hint", facts=each.example, message=each.write(each.example))
    for rule, each in RULE_PROBLEMS.items():
        message = for_players(Finding(rule, (), each.example))
        yield Cause(name=rule, kind="rule", facts=each.example, message=message)


CAUSES: Final[Mapping[str, Cause]] = FrozenMapping((cause.name, cause) for cause in _causes())
"""Every cause of a refusal, a hint or a problem with rules, by name. The mapping is read-only."""

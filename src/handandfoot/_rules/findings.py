"""What is wrong with some options, as data. `_wording/rule_problems.py` has the sentences."""

from collections.abc import Mapping
from typing import NamedTuple

from handandfoot._base.causes import RuleCause
from handandfoot._base.json_data import Json


class Finding(NamedTuple):
    """A cause, the options that it concerns, and the facts that its sentence needs."""

    cause: RuleCause
    options: tuple[str, ...]  # the likeliest one to change comes first
    facts: Mapping[str, Json]


def finding(cause: RuleCause, /, *options: str, **facts: Json) -> Finding:
    return Finding(cause, options, facts)

"""What one version of the environment decides for itself."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from handandfoot.rl._actions import NumberedAction
from handandfoot.rl._kinds import Places


class Bounds(NamedTuple):
    low: int
    high: int


class Encoding(NamedTuple):
    """One version's numbers for one rule set and table."""

    name: str
    places: Places
    actions: Sequence[NumberedAction]
    blocks: Mapping[str, Sequence[Bounds]]  # in the observation's order, with each figure's bounds

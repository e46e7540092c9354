"""A PettingZoo environment, for reinforcement learning.

Needs the ``rl`` extra. The number in ``handandfoot_v1`` is the version of its actions, observations
and rewards. Those of one version never change, so a trained model keeps working.

>>> from handandfoot.rl import handandfoot_v1
>>> print(handandfoot_v1.env())
handandfoot_v1
"""

from importlib import import_module
from typing import TYPE_CHECKING

try:
    from handandfoot.rl import handandfoot_v1
except ModuleNotFoundError as _error:
    raise ModuleNotFoundError(
        "handandfoot.rl needs PettingZoo, Gymnasium and NumPy: pip install 'handandfoot[rl]'",
        name=_error.name,
    ) from _error

__all__ = ["handandfoot_v1"]

if not TYPE_CHECKING:  # or a type checker would accept any name

    def __getattr__(name: str) -> object:
        # An ImportError, since `from ... import` would drop the words of an AttributeError.
        if name in ("env", "handandfoot_v0"):
            import_module(f"{__name__}.handandfoot_v0")
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

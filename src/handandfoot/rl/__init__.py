"""A PettingZoo environment, for reinforcement learning.

Needs the ``rl`` extra. :func:`env` is ``handandfoot_v0.env``. A changed encoding will
get a module with a new number, and this one will stay as it is.
"""

try:
    from handandfoot.rl import handandfoot_v0
except ModuleNotFoundError as _error:
    raise ModuleNotFoundError(
        "handandfoot.rl needs PettingZoo, Gymnasium and NumPy: pip install 'handandfoot[rl]'",
        name=_error.name,
    ) from _error
from handandfoot.rl.handandfoot_v0 import env

__all__ = ["env", "handandfoot_v0"]

"""A PettingZoo environment, for reinforcement learning.

Needs the ``rl`` extra. :func:`env` is ``handandfoot_v0.env``. A changed encoding will
get a module with a new number, and this one will stay as it is.
"""

try:
    from handandfoot.rl import handandfoot_v0
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "handandfoot.rl needs PettingZoo, Gymnasium and NumPy: pip install 'handandfoot[rl]'",
        name=error.name,
    ) from error
from handandfoot.rl.handandfoot_v0 import env

__all__ = ["env", "handandfoot_v0"]

"""PettingZoo environments, for reinforcement learning.

Needs the ``rl`` extra. Each numbered module keeps its encoding for good. ``handandfoot_v1``
plays every rule set, and :func:`env` is ``handandfoot_v0.env``.

>>> from handandfoot.rl import handandfoot_v1
>>> print(handandfoot_v1.env(), hf.rl.env())
handandfoot_v1 handandfoot_v0
"""

try:
    from handandfoot.rl import handandfoot_v0, handandfoot_v1
except ModuleNotFoundError as _error:
    raise ModuleNotFoundError(
        "handandfoot.rl needs PettingZoo, Gymnasium and NumPy: pip install 'handandfoot[rl]'",
        name=_error.name,
    ) from _error
from handandfoot.rl.handandfoot_v0 import env

__all__ = ["env", "handandfoot_v0", "handandfoot_v1"]

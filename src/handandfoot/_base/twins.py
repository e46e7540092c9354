"""Quick construction of the frozen values that every move makes, from parts already checked.

A frozen class sets each field through `object.__setattr__`, which was a fifth of the
cost of a move. A builder fills in a writable twin with the same slots, then freezes it by
giving it its real class. No type checker can follow that, so a test checks every field.
"""

from collections.abc import Callable
from typing import Any


def writable_twin(frozen: type) -> Callable[[], Any]:
    plain = {name: getattr(object, name) for name in ("__init__", "__setattr__", "__delattr__")}
    return type(f"Writable{frozen.__name__}", (frozen,), {"__slots__": (), **plain})

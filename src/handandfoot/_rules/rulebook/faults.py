"""How the rulebook says no."""

from collections.abc import Hashable

from handandfoot._base.causes import RefusalCause


class Fault:
    """A broken rule: a stable `cause`, and the facts that a sentence about it needs."""

    __slots__ = ("cause", "facts")

    def __init__(self, cause: RefusalCause, **facts: Hashable) -> None:
        self.cause = cause
        self.facts = facts

"""How the rulebook says no."""


class Fault:
    """A broken rule: a stable `cause`, and the facts that a sentence about it needs."""

    __slots__ = ("cause", "facts")

    def __init__(self, cause: str, **facts: object) -> None:
        self.cause = cause
        self.facts = facts

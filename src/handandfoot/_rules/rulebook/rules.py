"""The options as the chapters see them. `RuleSet` adds the check that they can be played."""

from collections.abc import Iterable

from handandfoot._cards.card import Card
from handandfoot._rules.options.declarations import Options
from handandfoot._rules.options.rounds import RoundRules
from handandfoot._rules.rulebook.lookups import Lookups


class Rules(Options):
    """Options with their lookups. These are not a field: every field is a rule."""

    __slots__ = ("_lookups",)
    _lookups: Lookups

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        object.__setattr__(self, "_lookups", Lookups(self))


def round_rules(rules: Rules, number: int) -> RoundRules:
    """The numbers of a round, counted from 1. The last ones repeat."""
    rounds = rules._lookups.rounds
    return rounds[number - 1] if number < len(rounds) else rounds[-1]


def points_of(rules: Rules, cards: Iterable[Card]) -> int:
    return sum(map(rules._lookups.values.__getitem__, cards))

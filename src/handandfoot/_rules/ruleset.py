"""The rule set."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Unpack, cast

import attrs

from handandfoot._base.arguments import require_int, require_type
from handandfoot._base.json_data import Json
from handandfoot._cards.card import Card
from handandfoot._rules.options.changes import RuleChanges
from handandfoot._rules.options.declarations import DECLARATIONS
from handandfoot._rules.options.differences import changes_between, with_changes
from handandfoot._rules.options.kinds import Keyed
from handandfoot._rules.options.rounds import RoundRules
from handandfoot._rules.playable import require_playable
from handandfoot._rules.rulebook.opening import minimum_for
from handandfoot._rules.rulebook.rules import Rules, round_rules


class RuleSet(Rules):
    """Every rule that differs between households. ``RuleSet()`` is :data:`KITCHEN_TABLE`.

    Each field is an option, and a keyword of the constructor. An option marked *by round* takes
    one number for the whole game, or a sequence with a number for each round, the last one
    repeating. It always stores a tuple: :meth:`for_round` gives one round's number.

    :raises HandAndFootError: for a value out of range, for options that contradict
        each other, and where the packs hold too few cards for anybody to open or go out.

    >>> house = hf.CLASSIC.replace(pile_take=5, draw_count=[2, 2, 3])
    >>> house.for_round(4).draw_count
    3
    """

    __slots__ = ()

    if TYPE_CHECKING:  # the constructor takes more forms than the fields store

        def __init__(self, **options: Unpack[RuleChanges]) -> None: ...

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        require_playable(self)

    def replace(self, **changes: Unpack[RuleChanges]) -> RuleSet:
        """A copy with these options changed. They are checked together, after all the changes.

        A mapping, such as :attr:`rank_book_bonuses`, is merged into the old one: an entry that
        it leaves out stays, ``None`` removes an entry, and ``{}`` removes them all. A card that
        is removed from :attr:`card_values` goes back to its value in :data:`KITCHEN_TABLE`. A
        sequence replaces the old one whole.

        :raises HandAndFootError: as the constructor does.
        :raises TypeError: for a name that is not a field.

        >>> hf.KITCHEN_TABLE.replace(rounds=None, target_score=10_000)
        RuleSet(rounds=None, target_score=10000)
        >>> ours = hf.HAND_KNEE_AND_FOOT.replace(rank_book_bonuses={"A": 2000, "5": None})
        >>> ours.rank_book_bonuses
        {'7': 5000, 'A': 2000}
        """
        return type(self)(**cast("RuleChanges", with_changes(self, changes)))

    def changes_from(self, base: RuleSet) -> dict[str, Json]:
        """What differs from `base`, as plain JSON values that ``base.replace`` takes.

        A mapping has only the entries that differ, with ``None`` for one that was removed.

        >>> ours = hf.CLASSIC.replace(pile_take=5, card_values={"joker": 100})
        >>> ours.changes_from(hf.CLASSIC)
        {'pile_take': [5], 'card_values': {'joker': 100}}
        >>> hf.CLASSIC.replace(**ours.changes_from(hf.CLASSIC)) == ours
        True
        """
        return changes_between(require_type("base", base, RuleSet), self)

    def card_value(self, card: Card) -> int:
        """The points that a card scores when melded, and costs when held.

        >>> hf.CLASSIC.card_value(hf.Card.parse("JK"))
        50
        """
        return self._lookups.values[require_type("card", card, Card)]

    def for_round(self, n: int, *, total: int = 0) -> RoundRules:
        """The numbers that apply in round `n`, such as its opening minimum. Rounds count from 1.

        `total` is a team's score before the round. It picks the opening minimum
        under ``opening_thresholds``, and is otherwise ignored.

        :raises HandAndFootError: if `n` is below 1.

        >>> hf.HAND_KNEE_AND_FOOT.for_round(2, total=16_000).opening_minimum
        90
        """
        figures = round_rules(self, require_int("the round number", n, 1))
        minimum = minimum_for(self, n, require_int("total", total))
        if minimum == figures.opening_minimum:
            return figures
        return attrs.evolve(figures, opening_minimum=minimum)

    def __repr__(self) -> str:
        """Only what differs from the defaults, which keeps a view's repr readable."""
        changes = []
        for name, (default, kind, *_) in DECLARATIONS.items():
            value = getattr(self, name)
            if value != default:
                if isinstance(kind, Keyed):
                    value = {
                        key: each for key, each in value.items() if each != kind.standard.get(key)
                    }
                changes.append(f"{name}={value!r}")
        return f"RuleSet({', '.join(changes)})"

    def __reduce__(self) -> tuple[Callable[[], RuleSet], tuple[()]]:
        # Through the constructor, which rebuilds the lookups.
        return partial(RuleSet, **attrs.asdict(self, recurse=False)), ()

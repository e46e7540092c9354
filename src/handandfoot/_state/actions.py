"""What a player can do. `str(action)` is its notation."""

from collections.abc import Iterable
from typing import TypeAlias

from attrs import field, frozen

from handandfoot._base.arguments import require_type, wrong_type
from handandfoot._cards.card import Card
from handandfoot._table.groups import Group


def _as_groups(groups: Iterable[Group]) -> tuple[Group, ...]:
    if isinstance(groups, (str, Group)):
        raise wrong_type("groups", "a sequence of Group", groups)
    listed = tuple(groups)
    for group in listed:
        if type(group) is not Group:
            raise wrong_type("each group", "a Group", group)
    return listed


def _write(verb: str, groups: tuple[Group, ...]) -> str:
    return f"{verb} {' / '.join(map(str, groups))}".rstrip()


@frozen
class Draw:
    """Draw from the stock. Written ``draw``."""

    def __str__(self) -> str:
        return "draw"


@frozen
class TakePile:
    """Take the pile, melding its top card. Written ``take KD KS KH / AS AH AD``."""

    groups: tuple[Group, ...] = field(converter=_as_groups)
    """The groups to lay, in order. They include the top card."""

    def __str__(self) -> str:
        return _write("take", self.groups)


@frozen
class Lay:
    """Meld cards from the hand. Written ``meld KS KH 2C / Q: JK``."""

    groups: tuple[Group, ...] = field(converter=_as_groups)
    """The groups to lay, in order."""

    def __str__(self) -> str:
        return _write("meld", self.groups)


@frozen
class Discard:
    """Discard a card, which ends the turn. Written ``discard 3S``."""

    card: Card
    """The card to put on the pile."""

    def __attrs_post_init__(self) -> None:
        require_type("card", self.card, Card)

    def __str__(self) -> str:
        return f"discard {self.card}"


@frozen
class Deal:
    """Start the next round. Written ``deal``."""

    def __str__(self) -> str:
        return "deal"


@frozen
class Ask:
    """Ask a partner's consent to go out, under ``partner_consent_to_go_out``. Written ``ask``."""

    def __str__(self) -> str:
        return "ask"


@frozen
class Answer:
    """Answer a partner who has asked to go out. Written ``yes`` or ``no``."""

    consent: bool
    """Whether the partner may go out in this turn."""

    def __attrs_post_init__(self) -> None:
        require_type("consent", self.consent, bool)

    def __str__(self) -> str:
        return "yes" if self.consent else "no"


Action: TypeAlias = Draw | TakePile | Lay | Discard | Deal | Ask | Answer
"""Any action. ``match`` can exhaust it, and ``isinstance`` accepts it."""

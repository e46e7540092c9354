"""What a player can do. `str(action)` is its notation."""

from collections.abc import Iterable
from typing import TypeAlias

from attrs import field, frozen

from handandfoot._base.arguments import require_int, require_type, wrong_type
from handandfoot._cards.card import Card
from handandfoot._rules.options.kinds import MOST_POINTS
from handandfoot._rules.rulebook.seating import MOST_PLAYERS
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
    """Draw from the stock. Written ``draw``.

    >>> game = hf.apply(hf.new_game(seed=7), hf.Draw())
    >>> len(game.players[0].hand)
    13
    """

    def __str__(self) -> str:
        return "draw"


@frozen
class DrawTop:
    """Draw the top of the pile, and the rest of the draw from the stock. Written ``draw top``.

    Only under ``draw_top_discard``.

    >>> rules = hf.RuleSet(draw_top_discard=True)
    >>> game = hf.position(rules, hands=["5S", "9C"], pile="7D")
    >>> hf.apply(game, hf.DrawTop()).pile
    ()
    """

    def __str__(self) -> str:
        return "draw top"


@frozen
class TakePile:
    """Take the pile, melding its top card. Written ``take KD KS KH / AS AH AD``.

    >>> game = hf.position(hf.CLASSIC, hands=["AS AH 5C", "9C"], pile="AD 8H 4S")
    >>> game = hf.apply(game, hf.TakePile([hf.Group("AD AS AH")]))
    >>> print(*game.players[0].hand)
    4S 5C 8H
    """

    groups: tuple[Group, ...] = field(converter=_as_groups)
    """The groups to lay, in order. They include the top card."""

    def __str__(self) -> str:
        return _write("take", self.groups)


@frozen
class Lay:
    """Meld cards from the hand. Written ``meld KS KH 2C / Q: JK``.

    >>> print(hf.Lay([hf.Group("KS KH 2C"), hf.Group("JK", hf.Rank.QUEEN)]))
    meld KS KH 2C / Q: JK
    """

    groups: tuple[Group, ...] = field(converter=_as_groups)
    """The groups to lay, in order."""

    def __str__(self) -> str:
        return _write("meld", self.groups)


@frozen
class Discard:
    """Discard a card, which ends the turn. Written ``discard 3S``.

    >>> hf.Discard(hf.Card.parse("3S")) == hf.parse_action("discard 3S")
    True
    """

    card: Card
    """The card to put on the pile."""

    def __attrs_post_init__(self) -> None:
        require_type("card", self.card, Card)

    def __str__(self) -> str:
        return f"discard {self.card}"


@frozen
class Deal:
    """Start the next round. Written ``deal``.

    >>> game = hf.position(hf.CLASSIC, hands=["5C 9D", "9C"], stock="", phase="play")
    >>> hf.legal_actions(hf.discard(game, "5C"))  # the stock is empty, so the round ends
    (Deal(),)
    """

    def __str__(self) -> str:
        return "deal"


@frozen
class Ask:
    """Ask a partner's consent to go out, under ``partner_consent_to_go_out``. Written ``ask``.

    >>> rules = hf.RuleSet(partner_consent_to_go_out=True)
    >>> game = hf.position(rules, hands=["5C"] * 4, feet=[""] * 4, phase="play")
    >>> game = hf.apply(game, hf.Ask())
    >>> game.phase, game.asker, game.turn
    (<Phase.CONSENT: 'consent'>, 0, 2)
    """

    def __str__(self) -> str:
        return "ask"


@frozen
class Answer:
    """Answer a partner who has asked to go out. Written ``yes`` or ``no``.

    >>> rules = hf.RuleSet(partner_consent_to_go_out=True)
    >>> game = hf.position(rules, hands=["5C"] * 4, feet=[""] * 4, phase="play")
    >>> game = hf.apply(hf.apply(game, hf.Ask()), hf.Answer(True))
    >>> game.phase, game.answer, game.turn
    (<Phase.PLAY: 'play'>, True, 0)
    """

    consent: bool
    """Whether the partner may go out in this turn."""

    def __attrs_post_init__(self) -> None:
        require_type("consent", self.consent, bool)

    def __str__(self) -> str:
        return "yes" if self.consent else "no"


@frozen
class Adjust:
    """Add to a team's :attr:`Score.extra` for the round in play or just ended.

    It is written ``adjust 1 +100``, and needs ``adjustments``. It is the host's action: legal in
    every phase on a :class:`Game` with no ``seat=``, and never listed. After a round it settles
    the totals and the winners again.

    :raises HandAndFootError: if no table has such a team, or `points` pass 1,000,000 either way.

    >>> game = hf.new_game(hf.RuleSet(adjustments=True), seed=7)
    >>> hf.apply(game, hf.Adjust(1, 100)).extra_points
    (0, 100)
    """

    team: int
    """The team's place in ``teams``."""
    points: int
    """The points to add, which may be negative."""

    def __attrs_post_init__(self) -> None:
        require_int("team", self.team, 0, MOST_PLAYERS - 1)
        require_int("points", self.points, -MOST_POINTS, MOST_POINTS)

    def __str__(self) -> str:
        return f"adjust {self.team} {self.points:+}"


Action: TypeAlias = Draw | DrawTop | TakePile | Lay | Discard | Deal | Ask | Answer | Adjust
"""Any action. ``match`` can exhaust it, and ``isinstance`` accepts it."""

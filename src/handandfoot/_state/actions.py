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
    """Draw the pile's top card in place of one card from the stock. Written ``draw top``.

    It needs the option ``draw_top_discard``. Unlike in a :class:`TakePile`, the card need not be
    melded.

    >>> rules = hf.RuleSet(draw_top_discard=True)
    >>> game = hf.position(rules, hands=["5S", "9C"], pile="7D")
    >>> hf.apply(game, hf.DrawTop()).pile
    ()
    """

    def __str__(self) -> str:
        return "draw top"


@frozen
class TakePile:
    """Take the pile in place of drawing. Written ``take KD KS KH / AS AH AD``.

    The player melds the pile's top card at once, usually with a pair from the hand, and then
    gets the cards beneath it. The option ``pile_take`` says how many cards a take brings.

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
    """Give a team points that the library cannot work out. Written ``adjust 1 +100``.

    An example is a bonus for cutting the cards well. It needs the option ``adjustments``. The
    points go to the team's :attr:`Score.extra` for the round in play or just ended. If the round
    has ended, the totals and the winners are worked out again.

    It belongs to the host, who runs the game, and not to a player. So play it on a :class:`Game`
    without ``seat=``, in any phase. :func:`legal_actions` never lists it.

    :raises HandAndFootError: if no game could have such a team, or `points` is above 1,000,000
        or below -1,000,000.

    >>> game = hf.new_game(hf.RuleSet(adjustments=True), seed=7)
    >>> hf.apply(game, hf.Adjust(1, 100)).extra_points
    (0, 100)
    """

    team: int
    """The team's index in ``teams``."""
    points: int
    """The points to add, which may be negative."""

    def __attrs_post_init__(self) -> None:
        require_int("team", self.team, 0, MOST_PLAYERS - 1)
        require_int("points", self.points, -MOST_POINTS, MOST_POINTS)

    def __str__(self) -> str:
        return f"adjust {self.team} {self.points:+}"


Action: TypeAlias = Draw | DrawTop | TakePile | Lay | Discard | Deal | Ask | Answer | Adjust
"""The union of the action classes. ``isinstance`` accepts it, and a type checker can tell
whether a ``match`` handles them all."""

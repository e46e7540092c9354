"""Why an action is refused."""

from collections.abc import Mapping

from attrs import field, frozen

from handandfoot._base.arguments import CheckedEnum
from handandfoot._base.errors import HandAndFootError
from handandfoot._base.json_data import Json
from handandfoot._cards.card import Card, Rank
from handandfoot._state.facts import NO_FACTS, as_facts


class ViolationCode(CheckedEnum):
    """The stable name of a broken rule. An action that breaks several gets the first listed."""

    GAME_OVER = "game-over"
    """The game has ended."""
    NOT_YOUR_TURN = "not-your-turn"
    """Another seat is to move, or the action came from a spectator."""
    WRONG_PHASE = "wrong-phase"
    """The action does not belong at this point of a turn."""
    NOT_ALLOWED = "not-allowed"
    """The rules have no such action, or only the host may play it."""
    PILE_BLOCKED = "pile-blocked"
    """The pile cannot be taken, whatever the player holds."""
    PILE_NEEDS_PAIR = "pile-needs-pair"
    """The cards that take the pile are not held, or not melded with the top card."""
    CARD_NOT_HELD = "card-not-held"
    """A card is not in the hand."""
    DISCARD_BANNED = "discard-banned"
    """The rules ban discarding that card, and the hand holds another that is not banned."""
    UNMELDABLE_CARD = "unmeldable-card"
    """The card is a three that these rules never meld, or not now."""
    MIXED_RANKS = "mixed-ranks"
    """A natural is not of its meld's rank."""
    WILD_MELD_NOT_ALLOWED = "wild-meld-not-allowed"
    """The rules have no melds of wilds alone."""
    BOOK_CLOSED = "book-closed"
    """Cards are aimed at a book that cannot take them, or that does not exist."""
    MELD_TOO_SMALL = "meld-too-small"
    """A new meld needs three cards."""
    MELD_TOO_LARGE = "meld-too-large"
    """The meld would hold more cards than a book."""
    TOO_MANY_WILDS = "too-many-wilds"
    """The meld would pass the limit on wilds."""
    BELOW_OPENING_MINIMUM = "below-opening-minimum"
    """The team's first melds are worth too little."""
    MUST_KEEP_TWO = "must-keep-two"
    """A player in the foot who is not going out must keep two cards."""
    MUST_DISCARD_LAST = "must-discard-last"
    """Going out needs a discard."""
    MUST_KEEP_ONE = "must-keep-one"
    """Where a book earns the knee or the foot, a player without it must keep a card to discard."""
    CANNOT_ASK = "cannot-ask"
    """The player may not ask for consent to go out."""


@frozen(kw_only=True)
class Violation:
    """A refusal: why an action breaks the rules, as a sentence and as data.

    Show :attr:`message` to the player, or write your own from :attr:`cause` and :attr:`facts`.

    The manual lists :ref:`every cause and its facts <causes>`.

    >>> game = hf.position(hf.CLASSIC, hands=["4S 4H 4D 9C", "5S"], phase="play")
    >>> violation = hf.check(game, hf.parse_action("meld 4S 4H 4D"))
    >>> violation.cause, violation.facts
    ('opening-too-low', {'needed': 50, 'actual': 15})
    """

    code: ViolationCode
    """Which rule it is."""
    message: str
    """A sentence that a player understands. Its wording may improve between releases."""
    card: Card | None = None
    """The card at fault, if there is one."""
    rank: Rank | None = None
    """The rank of the meld at fault, if there is one."""
    needed: int | None = None
    """The number that the rule asks for or allows, if there is one: 50 points to open, say."""
    actual: int | None = None
    """The number that the action has instead."""
    # The other fields already tell violations apart, so these two leave equality as it was.
    cause: str = field(default="", eq=False)
    """A stable key, finer than the code, such as ``"pile-too-short"``. Later releases may add
    causes. It is empty in a violation that release 1.0.0 wrote."""
    facts: Mapping[str, Json] = field(default=NO_FACTS, converter=as_facts, eq=False)
    """The values that the message is written from, as a hashable mapping of plain JSON."""

    def __str__(self) -> str:
        return self.message


class IllegalAction(HandAndFootError):
    """An action that the rules refuse. Nothing has changed.

    >>> try:
    ...     hf.discard(hf.new_game(seed=7), "4S")
    ... except hf.IllegalAction as error:
    ...     print(error.violation.code, error, sep=": ")
    wrong-phase: Draw or take the pile first.
    """

    violation: Violation
    """What :func:`check` gives for the action."""

    def __init__(self, violation: Violation) -> None:
        super().__init__(violation)
        self.violation = violation

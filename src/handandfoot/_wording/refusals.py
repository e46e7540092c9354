"""Every cause of a refusal, under its code, with its sentence and an example of its facts.

A cause keeps its name and its facts for ever. After adding one, run `python -m tests.regenerate`.
"""

from collections.abc import Hashable, Mapping
from functools import lru_cache
from typing import cast

from handandfoot._base.causes import RefusalCause
from handandfoot._base.json_data import Json
from handandfoot._cards.card import Card, Rank
from handandfoot._rules.rulebook.faults import Fault
from handandfoot._state.facts import as_facts
from handandfoot._state.violations import Violation, ViolationCode
from handandfoot._wording.sentences import Sentence, fill

_FROZEN = "A wild has frozen the pile."
_KEEP_TWO = "so keep two cards; that leaves {actual:or-none}."
_YOU_HOLD = "you hold {actual:matching rank}."
_NO_DISCARD = "{card} may not be discarded "
_NEW_MELD = "a new meld needs {needed:cards}."


class _AboutAnyMeld(Sentence):
    """A meld of no cards has no rank to name."""

    def write(self, facts: Mapping[str, Json]) -> str:
        of_rank = fill(" of {rank:meld}", facts) if facts["rank"] else ""
        return fill(self.template, facts, **{"of-any": lambda _: of_rank})


REFUSALS: Mapping[ViolationCode, Mapping[RefusalCause, Sentence]] = {
    ViolationCode.GAME_OVER: {"game-over": Sentence("The game is over.")},
    ViolationCode.NOT_YOUR_TURN: {
        "spectator": Sentence("A spectator cannot play."),
        "another-seats-turn": Sentence("It is not your turn.", turn=0),
    },
    ViolationCode.WRONG_PHASE: {
        "draw-first": Sentence("Draw or take the pile first."),
        "already-drawn": Sentence("You have drawn already: now meld or discard."),
        "answer-first": Sentence("Your partner has asked to go out: answer yes or no."),
        "deal-first": Sentence("The round is over: deal the next one."),
        "round-not-over": Sentence("The round is not over yet."),
        "nobody-asked": Sentence("Nobody is waiting for a yes or no."),
    },
    ViolationCode.NOT_ALLOWED: {
        "no-draw-top": Sentence("These rules do not let you draw the top of the pile."),
        "no-adjustments": Sentence("These rules have no adjustments to the score."),
        "host-only": Sentence("Only the host may adjust the score."),
        "no-such-team": Sentence("There is no team {team} in this game.", team=5),
    },
    ViolationCode.PILE_BLOCKED: {
        "pile-never-taken": Sentence("The pile is not taken in this round."),
        "pile-empty": Sentence("The pile is empty."),
        "three-on-top": Sentence("A three on top blocks the pile.", card="3S"),
        "red-three-on-top": Sentence("A red three on top blocks the pile.", card="3H"),
        "wild-on-top": Sentence("A wild on top blocks the pile.", card="JK"),
        "pile-before-opening": Sentence(
            "The pile is blocked until your team has opened.", card="2S"
        ),
        "pile-too-short": Sentence(
            "The pile is blocked until it holds {needed:cards}; it holds {actual}.",
            card="KS",
            needed=7,
            actual=1,
        ),
        "rank-has-meld": Sentence(
            "The pile is blocked while your team has an unfinished meld of {rank:meld}.",
            card="2S",
            rank="JK",
        ),
        "rank-has-book": Sentence(
            "The pile is blocked because your team has a book of {rank:meld}.", card="KS", rank="K"
        ),
        "top-frozen": Sentence(_FROZEN + " Its top card cannot be drawn.", card="KS"),
        "top-without-stock": Sentence(
            "The top of the pile cannot be drawn while the stock is empty.", card="KS"
        ),
    },
    ViolationCode.PILE_NEEDS_PAIR: {
        "pair-not-held": Sentence(
            "Taking the pile needs two {rank:matches} in your hand; " + _YOU_HOLD,
            card="JK",
            rank="JK",
            needed=2,
            actual=0,
        ),
        "pair-or-wild-not-held": Sentence(
            "Taking the pile needs two {rank:matches}, or one and a wild, in your hand; "
            + _YOU_HOLD,
            card="KS",
            rank="K",
            needed=2,
            actual=0,
        ),
        "frozen-pair-not-held": Sentence(
            _FROZEN + " Taking it needs two {rank:matches} in your hand; " + _YOU_HOLD,
            card="5H",
            rank="5",
            needed=2,
            actual=0,
        ),
        "pair-or-meld-not-held": Sentence(
            "Taking the pile needs an unfinished meld of {rank:matches}, or two of them in your "
            "hand; " + _YOU_HOLD,
            card="KS",
            rank="K",
            needed=2,
            actual=1,
        ),
        "top-must-join-meld": Sentence(
            "To take the pile, lay {card} on your unfinished meld of {rank:meld}, or meld it with "
            "two {rank:matches} from your hand.",
            card="KS",
            rank="K",
        ),
        "top-not-melded": Sentence(
            "To take the pile, meld its top card, {card}.", card="KS", rank="K"
        ),
        "wild-top-not-melded": Sentence(
            "To take the pile, meld its top card, {card}, in the wild meld.", card="2S", rank="2"
        ),
        "pair-not-melded": Sentence(
            "To take the pile, meld {card} with two {rank:matches} from your hand.",
            card="KS",
            rank="K",
            needed=2,
            actual=1,
        ),
        "pair-or-wild-not-melded": Sentence(
            "To take the pile, meld {card} with two {rank:matches}, or one and a wild, "
            "from your hand.",
            card="KS",
            rank="K",
            needed=2,
            actual=1,
        ),
        "frozen-pair-not-melded": Sentence(
            _FROZEN + " To take it, meld {card} with two {rank:matches} from your hand.",
            card="KS",
            rank="K",
            needed=2,
            actual=0,
        ),
        "top-must-finish": Sentence(
            "To take the pile, finish your meld of {rank:meld} with {card}.", card="KS", rank="K"
        ),
        "pair-must-finish": Sentence(
            "To take the pile, finish your meld of {rank:meld} with {card} "
            "and one of two {rank:matches} from your hand.",
            card="KS",
            rank="K",
        ),
        "pair-or-wild-must-finish": Sentence(
            "To take the pile, finish your meld of {rank:meld} with {card} "
            "and one more {rank:match}, or a wild, from your hand.",
            card="4S",
            rank="4",
        ),
        "frozen-pair-must-finish": Sentence(
            _FROZEN + " To take it, finish your meld of {rank:meld} with {card} "
            "and one of two {rank:matches} from your hand.",
            card="KS",
            rank="K",
        ),
    },
    ViolationCode.CARD_NOT_HELD: {
        "card-not-held": Sentence("You do not hold {card}.", card="4S"),
        "card-named-too-often": Sentence("You do not hold another {card}.", card="KS"),
    },
    ViolationCode.DISCARD_BANNED: {
        "never-discarded": Sentence(_NO_DISCARD + "while you hold a card that may be.", card="2C"),
        "discard-awaits-own-book": Sentence(
            _NO_DISCARD + "until your team has a {rank:book}.", card="7D", rank="7"
        ),
        "discard-awaits-any-book": Sentence(
            _NO_DISCARD + "until some team has a {rank:book}.", card="2C", rank="JK"
        ),
        "discard-awaits-all-books": Sentence(
            _NO_DISCARD + "until every team has a {rank:book}.", card="7D", rank="7"
        ),
    },
    ViolationCode.UNMELDABLE_CARD: {
        "threes-only-going-out": Sentence(
            "Black threes are melded only to go out: three or more, by themselves, as your last "
            "meld.",
            card="3S",
            rank="3",
        ),
        "three-melded": Sentence("Threes are never melded.", card="3S", rank="3"),
        "red-three-melded": Sentence("Red threes are never melded.", card="3H", rank="3"),
    },
    ViolationCode.MIXED_RANKS: {
        "stray-card": Sentence(
            "{card} does not belong in a meld of {rank:meld}.", card="KS", rank="JK"
        ),
        "book-of-another-rank": Sentence(
            "That book is for {rank:meld}, not for {named:meld}.", rank="K", named="JK"
        ),
    },
    ViolationCode.WILD_MELD_NOT_ALLOWED: {
        "wilds-alone": Sentence(
            "Wilds alone are not a meld in these rules: add them to a meld of naturals.", rank="JK"
        ),
    },
    ViolationCode.BOOK_CLOSED: {
        "no-such-book": Sentence(
            "There is no book {book}: your team has {book_count:books}, counted from 0.",
            book=1,
            book_count=0,
        ),
        "book-full": Sentence(
            "The book of {rank:meld} takes no more cards.", card="KS", rank="K", book=0
        ),
        "book-takes-no-wilds": Sentence(
            "The book of {rank:meld} takes no wilds.", card="2S", rank="K", book=0
        ),
        "too-few-beside-book": Sentence(
            "The book of {rank:meld} takes no more cards, and " + _NEW_MELD,
            card="KS",
            rank="K",
            book=0,
            needed=3,
            actual=1,
        ),
        "too-few-beside-wildless-book": Sentence(
            "The book of {rank:meld} takes no wilds, and " + _NEW_MELD,
            card="2S",
            rank="K",
            book=0,
            needed=3,
            actual=1,
        ),
        "left-over": Sentence(
            "Only {room:fit size} of {rank:meld}, and " + _NEW_MELD,
            card="KS",
            rank="K",
            room=1,
            size=4,
            needed=3,
        ),
        "no-second-meld": Sentence(
            "Only {room:fit size} of {rank:meld}, and a rank has only one meld.",
            card="2S",
            rank="4",
            room=2,
            size=3,
        ),
        "take-onto-book": Sentence(
            "Taking the pile must start a new meld, and cannot add to the book of {rank:meld}.",
            card="KS",
            rank="K",
            book=0,
        ),
        "wild-after-finishing": Sentence(
            "The cards before {card} finish the meld of {rank:meld}, which then takes no wilds.",
            card="2S",
            rank="K",
        ),
    },
    ViolationCode.MELD_TOO_SMALL: {
        "too-few-cards": _AboutAnyMeld(
            "A new meld{rank:of-any} needs at least {needed:cards}; this has {actual:or-none}.",
            rank="K",
            needed=3,
            actual=2,
        ),
    },
    ViolationCode.MELD_TOO_LARGE: {
        "larger-than-book": Sentence(
            "A book holds {needed:cards}; that would put {actual} in the meld of {rank:meld}.",
            rank="K",
            needed=3,
            actual=4,
        ),
        "threes-never-a-book": Sentence(
            "Black threes never make a book, so at most {needed} are melded; this has {actual}.",
            rank="3",
            needed=6,
            actual=7,
        ),
        "no-room": Sentence(
            "Only {room:fit size} of {rank:meld}: it holds at most {needed}, "
            "and that would make {actual}.",
            rank="K",
            needed=5,
            actual=6,
            room=1,
            size=4,
        ),
    },
    ViolationCode.TOO_MANY_WILDS: {
        "too-few-naturals": Sentence(
            "A new meld needs at least two {rank:meld}; this has {naturals:or-none}.",
            rank="4",
            naturals=1,
            needed=0,
            actual=2,
        ),
        "first-book-clean": Sentence(
            "Your team's first {rank:meld} must make a clean book, so they take no wilds.",
            rank="K",
            needed=0,
            actual=1,
        ),
        "clean-only": Sentence(
            "A meld of {rank:meld} never takes a wild.", rank="7", needed=0, actual=1
        ),
        "wild-limit": Sentence(
            "A meld with {naturals} {rank:meld} takes {needed:most-wilds}; this has {actual}.",
            rank="K",
            naturals=3,
            needed=1,
            actual=2,
        ),
    },
    ViolationCode.BELOW_OPENING_MINIMUM: {
        "opening-too-low": Sentence(
            "Your team's opening needs {needed} points; these make {actual}.", needed=50, actual=15
        ),
    },
    ViolationCode.MUST_KEEP_TWO: {
        "books-missing": Sentence(
            "Going out needs {books:missing besides}, " + _KEEP_TWO,
            books=["clean", "clean", "dirty", "dirty"],
            besides=[],
            needed=2,
            actual=0,
        ),
        "partner-not-in-foot": Sentence(
            "Going out needs every partner in the foot, " + _KEEP_TWO, partner=2, needed=2, actual=0
        ),
        "partner-foot-unplayed": Sentence(
            "Going out needs every partner to have played from the foot, " + _KEEP_TWO,
            partner=2,
            needed=2,
            actual=0,
        ),
        "consent-missing": Sentence(
            "Going out needs your partner's yes in this turn, " + _KEEP_TWO,
            answer=None,
            needed=2,
            actual=0,
        ),
        "discard-cannot-go-out": Sentence(
            "You cannot go out by discarding: meld every card, or keep two.", needed=2, actual=1
        ),
    },
    ViolationCode.MUST_DISCARD_LAST: {
        "discard-needed": Sentence(
            "Going out needs a discard, so keep one card.", needed=1, actual=0
        ),
    },
    ViolationCode.MUST_KEEP_ONE: {
        "packet-not-earned": Sentence(
            "Only finishing a book brings your next cards, so keep one to discard.",
            needed=1,
            actual=0,
        ),
    },
    ViolationCode.CANNOT_ASK: {
        "consent-not-needed": Sentence("These rules need no consent to go out."),
        "no-partner": Sentence("You have no partner to ask."),
        "ask-before-foot": Sentence("You can ask to go out only once you are in the foot."),
        "already-asked": Sentence("You have already asked in this turn."),
    },
}
CODE_OF = {cause: code for code, causes in REFUSALS.items() for cause in causes}


def violation_of(fault: Fault) -> Violation:
    """A fault as the player is told of it."""
    return _violation(fault.cause, **fault.facts)


@lru_cache(maxsize=256, typed=True)  # after each move, every waiting seat is told the same
def _violation(cause: RefusalCause, **facts: Hashable) -> Violation:
    code = CODE_OF[cause]
    return Violation(
        code=code,
        message=REFUSALS[code][cause].write(as_facts(facts)),
        card=cast("Card | None", facts.get("card")),
        rank=cast("Rank | None", facts.get("rank")),
        needed=cast("int | None", facts.get("needed")),
        actual=cast("int | None", facts.get("actual")),
        cause=cause,
        facts=facts,
    )

"""Every cause of a hint, with its sentence.

A cause keeps its name and its facts for ever. The manual's list is made from this one.
"""

from collections.abc import Mapping

from handandfoot._state.actions import Action
from handandfoot._state.facts import as_facts
from handandfoot._state.hints import Hint
from handandfoot._state.violations import ViolationCode
from handandfoot._wording.refusals import REFUSALS
from handandfoot._wording.sentences import Sentence

_GIVES = " and it gives you {cards:cards}."
_MELD = "Meld {naturals:and-wilds rank wilds}: "
_ALL_BUT_ONE = "Meld all but one of your {held} cards: then you discard to "
_DISCARD = "Discard {held:your rank}: "
_NO_MELD = _DISCARD + "your team has no unfinished meld of {rank:plural}"
_DEAD = " three: it can never be melded, and it blocks the pile."

HINTS: Mapping[str, Sentence] = {
    **{
        f"draw-{cause}": Sentence(f"Draw: {template[0].lower()}{template[1:]}", unstated)
        for cause, (template, unstated) in REFUSALS[ViolationCode.PILE_BLOCKED].items()
        if not cause.startswith("top-")  # those refuse only `draw top`
    },
    "draw-without-pair": Sentence(
        "Draw: you hold {held:number-of rank}, too few to take the pile."
    ),
    "draw-without-take": Sentence(
        "Draw: you have no legal way to take the {rank:singular} on top of the pile."
    ),
    "draw-without-opening": Sentence(
        "Draw: taking the pile cannot make the {needed} points that your team needs to open."
    ),
    "take-without-match": Sentence("Take the pile: you can meld its {rank:singular}" + _GIVES),
    "take-with-match": Sentence("Take the pile: your {rank:singular} matches it" + _GIVES),
    "take-with-pair": Sentence("Take the pile: your {rank:plural} match it" + _GIVES),
    "open": Sentence("Open: these cards make {points} points, and your team needs {needed}."),
    "start-meld": Sentence(_MELD + "that starts a meld {short:cards} short of a book."),
    "add-to-meld": Sentence(
        _MELD + "your team's {rank:meld} are then {short:cards} short of a book."
    ),
    "finish-book": Sentence(_MELD + "that finishes a book of {rank:meld}, for a bonus of {bonus}."),
    "grow-book": Sentence(_MELD + "your team's book of {rank:meld} takes more cards."),
    "meld-all-to-foot": Sentence("Meld your whole hand: then you pick up your foot.", "held"),
    "meld-all-out": Sentence("Meld your whole hand: then you go out.", "held"),
    "meld-all-but-one-to-foot": Sentence(_ALL_BUT_ONE + "pick up your foot."),
    "meld-all-but-one-out": Sentence(_ALL_BUT_ONE + "go out."),
    "discard-to-foot": Sentence("Discard your last card: then you pick up your foot."),
    "discard-out": Sentence("Discard your last card: then you go out."),
    "discard-forced": Sentence("Discard your last card: a turn must end with a discard."),
    "discard-wild": Sentence(
        "Discard a {rank:singular}: you hold only wilds, and none is worth less."
    ),
    "discard-red-three": Sentence("Discard a red" + _DEAD),
    "discard-black-three": Sentence("Discard a black" + _DEAD),
    "discard-melded-rank": Sentence(_DISCARD + "a discard is due, and you hold no threes."),
    "discard-unmelded-rank": Sentence(_NO_MELD + "."),
    "discard-seen-rank": Sentence(_NO_MELD + ", and {seen:number-of rank} {seen:are} face up."),
    "ask": Sentence("Ask your partner: with a yes you can go out in this turn."),
    "say-yes": Sentence("Say yes: your team looks better off if the round ends now."),
    "say-no": Sentence("Say no: your team looks better off if the round goes on."),
    "deal": Sentence("Deal: round {round_number} is over."),
}


def hint_of(action: Action, cause: str, facts: Mapping[str, object]) -> Hint:
    return Hint(action=action, reason=HINTS[cause].write(as_facts(facts)), cause=cause, facts=facts)

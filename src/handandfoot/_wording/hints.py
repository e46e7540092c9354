"""Every cause of a hint, with its sentence.

A cause keeps its name and its facts for ever. The manual's list is made from this one.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import cast

from handandfoot._base.json_data import Json
from handandfoot._base.phrases import counted, listed
from handandfoot._cards.card import Rank
from handandfoot._cards.notation import as_card, meld_name, rank_name
from handandfoot._state.actions import Action
from handandfoot._state.facts import as_facts
from handandfoot._state.hints import Hint
from handandfoot._state.violations import ViolationCode
from handandfoot._wording.refusals import REFUSALS
from handandfoot._wording.sentences import Sentence

_WILD_FACTS = ("wild_cards", "wild_ranks", "wild_spots")
_SPOTS = {"meld": "on the meld", "new-meld": "in the new meld", "book": "on the book"}


class _Melding(Sentence):
    """A hint that lays cards. If any are wild, a second sentence says where each goes."""

    def write(self, facts: Mapping[str, Json]) -> str:
        wilds: dict[str, Counter[str]] = defaultdict(Counter)
        lists = (cast("list[str]", facts[name]) for name in _WILD_FACTS)
        for card, rank, spot in zip(*lists, strict=True):
            place = f"{_SPOTS[spot]} of {meld_name(Rank(rank))}"
            wilds[place][rank_name(as_card(card).rank)] += 1
        places = [f"{_some(names)} {place}" for place, names in wilds.items()]
        return super().write(facts) + (f" Put {listed(places)}." if places else "")

    def fact_names(self) -> list[str]:
        return sorted([*super().fact_names(), *_WILD_FACTS])


def _some(names: Counter[str]) -> str:
    return listed([f"a {name}" if n == 1 else counted(n, name) for name, n in names.items()])


_TOP = "Draw the {rank:singular} on top of the pile: "
_GIVES = " and it gives you {cards:cards}."
_MELD = "Meld {naturals:and-wilds rank wilds}: "
_ALL = "Meld your whole hand: "
_ALL_BUT_ONE = "Meld {melded:cards} and keep one: then you discard it to "
_EARNS = "Meld these cards: they finish a book, which earns your "
_LAST = "Discard your last card: "
_RUN_OUT = "the stock has run out, so that ends the round."
_DISCARD = "Discard {held:your rank}: "
_NO_MELD = _DISCARD + "your team has no unfinished meld of {rank:plural}"
_ON_TABLE = "{on_table:number-of rank} {on_table:are} melded on the table"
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
    "draw-top-wild": Sentence(_TOP + "it is wild."),
    "draw-top-melded": Sentence(_TOP + "your team has an unfinished meld of {rank:plural}."),
    "draw-top-held": Sentence(_TOP + "you already hold {held:number-of rank}."),
    "draw-top-prized": Sentence(
        _TOP + "a clean book of {rank:plural} counts for more than an ordinary one."
    ),
    "take-without-match": _Melding("Take the pile: you can meld its {rank:singular}" + _GIVES),
    "take-with-match": _Melding("Take the pile: your {rank:singular} matches it" + _GIVES),
    "take-with-pair": _Melding("Take the pile: your {rank:plural} match it" + _GIVES),
    "open": _Melding("Open: these cards make {points} points, and your team needs {needed}."),
    "start-meld": _Melding(_MELD + "that starts a meld {short:cards} short of a book."),
    "add-to-meld": _Melding(
        _MELD + "your team's {rank:meld} are then {short:cards} short of a book."
    ),
    "finish-book": _Melding(_MELD + "that finishes a book of {rank:meld}, for a bonus of {bonus}."),
    "grow-book": _Melding(_MELD + "your team's book of {rank:meld} takes more cards."),
    "meld-for-knee": _Melding(_EARNS + "knee."),
    "meld-for-foot": _Melding(_EARNS + "foot."),
    "meld-all-to-knee": _Melding(_ALL + "then you pick up your knee.", "melded"),
    "meld-all-to-foot": _Melding(_ALL + "then you pick up your foot.", "melded"),
    "meld-all-out": _Melding(_ALL + "then you go out, which ends the round.", "melded"),
    "meld-all-to-float": _Melding(_ALL + "your turn then ends with no discard.", "melded"),
    "meld-all-ends-round": _Melding(_ALL + _RUN_OUT, "melded"),
    "meld-all-but-one-to-knee": _Melding(_ALL_BUT_ONE + "pick up your knee."),
    "meld-all-but-one-to-foot": _Melding(_ALL_BUT_ONE + "pick up your foot."),
    "meld-all-but-one-out": _Melding(_ALL_BUT_ONE + "go out, which ends the round."),
    "discard-to-knee": Sentence(_LAST + "then you pick up your knee."),
    "discard-to-foot": Sentence(_LAST + "then you pick up your foot."),
    "discard-out": Sentence(_LAST + "then you go out, which ends the round."),
    "discard-to-float": Sentence(_LAST + "you do not go out, and hold nothing until you draw."),
    "discard-last-ends-round": Sentence(_LAST + "that ends the round, and nobody goes out."),
    "discard-ends-round": Sentence("Discard your costliest card: " + _RUN_OUT, "card"),
    "discard-wild": Sentence(
        "Discard a {rank:singular}: you hold only wilds, and none is worth less."
    ),
    "discard-red-three": Sentence("Discard a red" + _DEAD),
    "discard-black-three": Sentence("Discard a black" + _DEAD),
    "discard-spent-rank": Sentence(
        _DISCARD + "your team has its book of {rank:plural}, and can meld no more."
    ),
    "discard-melded-rank": Sentence(
        _DISCARD + "a discard is due, and none of your cards is useless."
    ),
    "discard-unmelded-rank": Sentence(_NO_MELD + "."),
    "discard-seen-on-table": Sentence(_NO_MELD + ", and " + _ON_TABLE + "."),
    "discard-seen-in-pile": Sentence(_NO_MELD + ", and the pile holds {in_pile:number-of rank}."),
    "discard-seen-on-table-and-in-pile": Sentence(
        _NO_MELD + ", " + _ON_TABLE + ", and the pile holds {in_pile}."
    ),
    "ask": Sentence("Ask your partner: with a yes you can go out in this turn."),
    "say-yes": Sentence("Say yes: your team looks better off if the round ends now."),
    "say-no": Sentence("Say no: your team looks better off if the round goes on."),
    "deal": Sentence("Deal: round {round_number} is over."),
}


def hint_of(action: Action, cause: str, facts: Mapping[str, object]) -> Hint:
    return Hint(action=action, reason=HINTS[cause].write(as_facts(facts)), cause=cause, facts=facts)

"""Every cause of a hint, with its sentence and an example of its facts.

A cause keeps its name and its facts for ever. After adding one, run `python -m tests.regenerate`.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import cast

from handandfoot._base.causes import HintCause, RefusalCause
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

    def __init__(self, template: str, /, **example: Json) -> None:
        super().__init__(template, **dict.fromkeys(_WILD_FACTS, ()) | example)

    def write(self, facts: Mapping[str, Json]) -> str:
        wilds: dict[str, Counter[str]] = defaultdict(Counter)
        lists = (cast("list[str]", facts[name]) for name in _WILD_FACTS)
        for card, rank, spot in zip(*lists, strict=True):
            place = f"{_SPOTS[spot]} of {meld_name(Rank(rank))}"
            wilds[place][rank_name(as_card(card).rank)] += 1
        places = [f"{_some(names)} {place}" for place, names in wilds.items()]
        return super().write(facts) + (f" Put {listed(places)}." if places else "")


def _some(names: Counter[str]) -> str:
    return listed([f"a {name}" if n == 1 else counted(n, name) for name, n in names.items()])


_TOP = "Draw the {rank:singular} on top of the pile: "
_GIVES = " and it gives you {cards:besides-top}."
_MELD = "Meld {naturals:and-wilds rank wilds}: "
_ALL = "Meld your whole hand: "
_ALL_BUT_ONE = "Meld {melded:cards} and keep one: then you discard it to "
_EARNS = "Meld these cards: they finish a book, which earns your "
_LAST = "Discard your last card: "
_RUN_OUT = "the stock has run out, so that ends the round."
_DISCARD = "Discard {held:your rank}: "
_NO_MELD = _DISCARD + "your team has no unfinished meld of {rank:plural}"
_ON_TABLE = "{on_table:number-of rank} {on_table:are} melded on the table"
_STAY_IN = ": you could go out, but then your team looks set to lose the game."
_DEAD = " three: it can never be melded, and it blocks the pile."

_BLOCKED = REFUSALS[ViolationCode.PILE_BLOCKED]
_BLOCK_ONLY_DRAW_TOP: tuple[RefusalCause, ...] = ("top-frozen", "top-without-stock")
DRAW_BECAUSE: Mapping[RefusalCause, HintCause] = {
    cause: cast("HintCause", f"draw-{cause}")
    for cause in _BLOCKED
    if cause not in _BLOCK_ONLY_DRAW_TOP
}
"""The hint to draw, for each thing that blocks the pile."""


def _draw_because(blocked: Sentence) -> Sentence:
    return Sentence(f"Draw: {blocked.template[0].lower()}{blocked.template[1:]}", **blocked.example)


HINTS: Mapping[HintCause, Sentence] = {
    **{hint: _draw_because(_BLOCKED[refusal]) for refusal, hint in DRAW_BECAUSE.items()},
    "draw-without-pair": Sentence(
        "Draw: you hold {held:number-of rank}, too few to take the pile.", rank="4", held=0
    ),
    "draw-without-take": Sentence(
        "Draw: you have no legal way to take the {rank:singular} on top of the pile.", rank="K"
    ),
    "draw-without-opening": Sentence(
        "Draw: taking the pile cannot make the {needed} points that your team needs to open.",
        needed=50,
    ),
    "draw-top-wild": Sentence(_TOP + "it is wild.", rank="2"),
    "draw-top-melded": Sentence(
        _TOP + "your team has an unfinished meld of {rank:plural}.", rank="4"
    ),
    "draw-top-held": Sentence(_TOP + "you already hold {held:number-of rank}.", rank="K", held=1),
    "draw-top-prized": Sentence(
        _TOP + "a clean book of {rank:plural} counts for more than an ordinary one.", rank="K"
    ),
    "take-without-match": _Melding(
        "Take the pile: you can meld its {rank:singular}" + _GIVES, rank="4", cards=3
    ),
    "take-with-match": _Melding(
        "Take the pile: your {rank:singular} matches it" + _GIVES, rank="K", cards=3
    ),
    "take-with-pair": _Melding(
        "Take the pile: your {rank:plural} match it" + _GIVES, rank="K", cards=3
    ),
    "open": _Melding(
        "Open: these cards make {points} points, and your team needs {needed}.",
        points=70,
        needed=50,
        wild_cards=["JK"],
        wild_ranks=["K"],
        wild_spots=["new-meld"],
    ),
    "start-meld": _Melding(
        _MELD + "that starts a meld {short:cards} short of a book.",
        rank="K",
        naturals=3,
        wilds=0,
        short=4,
    ),
    "add-to-meld": _Melding(
        _MELD + "your team's {rank:meld} are then {short:cards} short of a book.",
        rank="K",
        naturals=1,
        wilds=0,
        short=3,
    ),
    "finish-book": _Melding(
        _MELD + "that finishes a book of {rank:meld}, for a bonus of {bonus}.",
        rank="K",
        naturals=4,
        wilds=0,
        bonus=500,
    ),
    "grow-book": _Melding(
        _MELD + "your team's book of {rank:meld} takes more cards.", rank="K", naturals=1, wilds=0
    ),
    "meld-for-knee": _Melding(_EARNS + "knee."),
    "meld-for-foot": _Melding(
        _EARNS + "foot.", wild_cards=["2S"], wild_ranks=["K"], wild_spots=["new-meld"]
    ),
    "meld-all-to-knee": _Melding(
        _ALL + "then you pick up your knee.",
        melded=3,
        wild_cards=["2S"],
        wild_ranks=["K"],
        wild_spots=["new-meld"],
    ),
    "meld-all-to-foot": _Melding(
        _ALL + "then you pick up your foot.",
        melded=1,
        wild_cards=["2S"],
        wild_ranks=["K"],
        wild_spots=["meld"],
    ),
    "meld-all-out": _Melding(
        _ALL + "then you go out, which ends the round.",
        melded=4,
        wild_cards=["2S"],
        wild_ranks=["K"],
        wild_spots=["new-meld"],
    ),
    "meld-all-to-float": _Melding(_ALL + "your turn then ends with no discard.", melded=1),
    "meld-all-ends-round": _Melding(
        _ALL + _RUN_OUT, melded=1, wild_cards=["2S"], wild_ranks=["JK"], wild_spots=["meld"]
    ),
    "meld-all-but-one-to-knee": _Melding(
        _ALL_BUT_ONE + "pick up your knee.",
        melded=4,
        wild_cards=["2S"],
        wild_ranks=["K"],
        wild_spots=["new-meld"],
    ),
    "meld-all-but-one-to-foot": _Melding(
        _ALL_BUT_ONE + "pick up your foot.",
        melded=4,
        wild_cards=["2S", "2S"],
        wild_ranks=["4", "4"],
        wild_spots=["new-meld", "new-meld"],
    ),
    "meld-all-but-one-out": _Melding(
        _ALL_BUT_ONE + "go out, which ends the round.",
        melded=3,
        wild_cards=["JK"],
        wild_ranks=["K"],
        wild_spots=["new-meld"],
    ),
    "meld-before-threes": _Melding(
        "Meld these cards: then you can meld your black threes and go out."
    ),
    "discard-to-knee": Sentence(_LAST + "then you pick up your knee."),
    "discard-to-foot": Sentence(_LAST + "then you pick up your foot."),
    "discard-out": Sentence(_LAST + "then you go out, which ends the round."),
    "discard-to-float": Sentence(_LAST + "you do not go out, and hold nothing until you draw."),
    "discard-last-ends-round": Sentence(_LAST + "that ends the round, and nobody goes out."),
    "discard-ends-round": Sentence("Discard the costliest card allowed: " + _RUN_OUT, card="KS"),
    "discard-wild": Sentence(
        "Discard a {rank:singular}: you hold only wilds, and none is worth less.", rank="2"
    ),
    "discard-red-three": Sentence("Discard a red" + _DEAD),
    "discard-black-three": Sentence("Discard a black" + _DEAD),
    "discard-going-out-three": Sentence(
        "Discard a black three: it is melded only to go out, and it blocks the pile."
    ),
    "discard-unbanned": Sentence(
        "Discard {card}: of the cards that the rules let you discard, it will be missed least.",
        card="KS",
    ),
    "discard-spent-rank": Sentence(
        _DISCARD + "your team has its book of {rank:plural}, and can meld no more.",
        rank="K",
        held=1,
    ),
    "discard-melded-rank": Sentence(
        _DISCARD + "a discard is due, and none of your cards is useless.", rank="K", held=1
    ),
    "discard-unmelded-rank": Sentence(_NO_MELD + ".", rank="K", held=2),
    "discard-seen-on-table": Sentence(
        _NO_MELD + ", and " + _ON_TABLE + ".", rank="K", held=2, on_table=6
    ),
    "discard-seen-in-pile": Sentence(
        _NO_MELD + ", and the pile holds {in_pile:number-of rank}.", rank="K", held=2, in_pile=1
    ),
    "discard-seen-on-table-and-in-pile": Sentence(
        _NO_MELD + ", " + _ON_TABLE + ", and the pile holds {in_pile}.",
        rank="K",
        held=2,
        on_table=4,
        in_pile=1,
    ),
    "discard-to-stay-in": Sentence("Discard {card}" + _STAY_IN, card="KS"),
    "meld-to-stay-in": _Melding("Meld these cards, and stay in" + _STAY_IN),
    "expert-prefers": _Melding(
        "The expert prefers this move: it should gain about {points} points over the usual one.",
        points=386,
        wild_cards=(),
        wild_ranks=(),
        wild_spots=(),
    ),
    "ask": Sentence("Ask your partner: with a yes you can go out in this turn."),
    "say-yes": Sentence("Say yes: your team looks better off if the round ends now."),
    "say-no": Sentence("Say no: your team looks better off if the round goes on."),
    "deal": Sentence("Deal: round {round_number} is over.", round_number=1),
}


def hint_of(action: Action, cause: HintCause, facts: Mapping[str, object]) -> Hint:
    return Hint(action=action, reason=HINTS[cause].write(as_facts(facts)), cause=cause, facts=facts)

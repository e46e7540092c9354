"""The rules of the card game Hand and Foot: immutable, typed, and open to house rules.

>>> import handandfoot as hf
>>> game = hf.draw(hf.new_game(hf.CLASSIC, players=4, seed=7))
>>> len(hf.view_for(game, 0).hand)
13
"""

import sys
from importlib import import_module
from typing import TYPE_CHECKING

from handandfoot._base.errors import HandAndFootError
from handandfoot._base.json_data import Json
from handandfoot._base.version import __version__ as __version__
from handandfoot._cards.card import Card, Rank, Suit
from handandfoot._cards.deck import Deck
from handandfoot._cards.notation import parse_cards
from handandfoot._engine.dealing import deal_events, new_game
from handandfoot._engine.positions import position
from handandfoot._engine.progress import Progress, progress
from handandfoot._engine.transitions import apply, deal, discard, draw, meld, step, take_pile
from handandfoot._engine.validator import check
from handandfoot._engine.views import sample_game, view_for
from handandfoot._rules.options.rounds import RoundRules
from handandfoot._rules.presets import CLASSIC, HAND_KNEE_AND_FOOT, KITCHEN_TABLE
from handandfoot._rules.ruleset import RuleSet
from handandfoot._search.listing import legal_actions
from handandfoot._state.actions import (
    Action,
    Adjust,
    Answer,
    Ask,
    Deal,
    Discard,
    Draw,
    DrawTop,
    Lay,
    TakePile,
)
from handandfoot._state.events import (
    BookCompleted,
    CardDiscarded,
    CardsDrawn,
    CardsMelded,
    ConsentAnswered,
    ConsentAsked,
    Event,
    FootPickedUp,
    GameEnded,
    KneePickedUp,
    PileTaken,
    RedThreeSetAside,
    RoundDealt,
    RoundEnded,
    ScoreAdjusted,
    StockReshuffled,
    TurnEnded,
    redact,
)
from handandfoot._state.game import Game, Phase
from handandfoot._state.view import View
from handandfoot._state.violations import IllegalAction, Violation, ViolationCode
from handandfoot._table.groups import Group
from handandfoot._table.melds import Book, BookKind, Meld
from handandfoot._table.scores import RoundResult, Score
from handandfoot._table.seats import Player, Team
from handandfoot._table.spots import Spot

# These load on first use, so that a program that only plays starts quickly.
_LAZY_NAMES = {
    "CAUSES": "_wording.causes",
    "Cause": "_wording.causes",
    "Controls": "_search.controls",
    "Draft": "_search.draft",
    "OPTIONS": "_rules.options.catalogue",
    "Option": "_rules.options.catalogue",
    "Record": "_history.record",
    "RuleProblem": "_wording.rule_checks",
    "ScorePad": "_scorepad.score_pad",
    "Step": "_history.record",
    "Tally": "_scorepad.tally",
    "blank_score_sheet": "_score_sheets.blank",
    "check_meld": "_engine.appraisal",
    "check_rules": "_wording.rule_checks",
    "controls": "_search.controls",
    "describe": "_wording.rule_sheet.sheet",
    "dump_position": "_files.game_texts",
    "dump_record": "_files.game_texts",
    "dump_rules": "_files.rule_files",
    "from_dict": "_json.serialize",
    "from_json": "_json.serialize",
    "idle_options": "_wording.rule_checks",
    "json_schema": "_json.serialize",
    "load": "_files.save_files",
    "load_rules": "_files.rule_files",
    "load_score_pad": "_score_sheets.loading",
    "named_rules": "_files.rule_files",
    "narrate": "_wording.commentary",
    "parse_action": "_search.meanings",
    "parse_position": "_files.game_texts",
    "parse_record": "_files.game_texts",
    "parse_rules": "_files.rule_files",
    "points": "_engine.appraisal",
    "save": "_files.save_files",
    "score_tally": "_scorepad.tally",
    "show": "_wording.showing",
    "to_dict": "_json.serialize",
    "to_json": "_json.serialize",
}
_LAZY_MODULES = ("bots", "online", "rl", "strategies", "svg")

if TYPE_CHECKING:
    from handandfoot import bots as bots
    from handandfoot import online as online
    from handandfoot import rl as rl
    from handandfoot import strategies as strategies
    from handandfoot import svg as svg
    from handandfoot._engine.appraisal import check_meld, points
    from handandfoot._files.game_texts import (
        dump_position,
        dump_record,
        parse_position,
        parse_record,
    )
    from handandfoot._files.rule_files import dump_rules, load_rules, named_rules, parse_rules
    from handandfoot._files.save_files import load, save
    from handandfoot._history.record import Record, Step
    from handandfoot._json.serialize import from_dict, from_json, json_schema, to_dict, to_json
    from handandfoot._rules.options.catalogue import OPTIONS, Option
    from handandfoot._score_sheets.blank import blank_score_sheet
    from handandfoot._score_sheets.loading import load_score_pad
    from handandfoot._scorepad.score_pad import ScorePad
    from handandfoot._scorepad.tally import Tally, score_tally
    from handandfoot._search.controls import Controls, controls
    from handandfoot._search.draft import Draft
    from handandfoot._search.meanings import parse_action
    from handandfoot._wording.causes import CAUSES, Cause
    from handandfoot._wording.commentary import narrate
    from handandfoot._wording.rule_checks import RuleProblem, check_rules, idle_options
    from handandfoot._wording.rule_sheet.sheet import describe
    from handandfoot._wording.showing import show
else:

    def __getattr__(name: str) -> object:
        if name in _LAZY_MODULES:
            return import_module(f"{__name__}.{name}")
        if name not in _LAZY_NAMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"{__name__}.{_LAZY_NAMES[name]}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return [*__all__, *_LAZY_MODULES, *(name for name in globals() if name.startswith("__"))]


if sys.modules.get("hypothesis"):  # if it is imported later, its entry point does this
    import_module("handandfoot._from_type")

__all__ = [
    "CAUSES",
    "CLASSIC",
    "HAND_KNEE_AND_FOOT",
    "KITCHEN_TABLE",
    "OPTIONS",
    "Action",
    "Adjust",
    "Answer",
    "Ask",
    "Book",
    "BookCompleted",
    "BookKind",
    "Card",
    "CardDiscarded",
    "CardsDrawn",
    "CardsMelded",
    "Cause",
    "ConsentAnswered",
    "ConsentAsked",
    "Controls",
    "Deal",
    "Deck",
    "Discard",
    "Draft",
    "Draw",
    "DrawTop",
    "Event",
    "FootPickedUp",
    "Game",
    "GameEnded",
    "Group",
    "HandAndFootError",
    "IllegalAction",
    "Json",
    "KneePickedUp",
    "Lay",
    "Meld",
    "Option",
    "Phase",
    "PileTaken",
    "Player",
    "Progress",
    "Rank",
    "Record",
    "RedThreeSetAside",
    "RoundDealt",
    "RoundEnded",
    "RoundResult",
    "RoundRules",
    "RuleProblem",
    "RuleSet",
    "Score",
    "ScoreAdjusted",
    "ScorePad",
    "Spot",
    "Step",
    "StockReshuffled",
    "Suit",
    "TakePile",
    "Tally",
    "Team",
    "TurnEnded",
    "View",
    "Violation",
    "ViolationCode",
    "apply",
    "blank_score_sheet",
    "check",
    "check_meld",
    "check_rules",
    "controls",
    "deal",
    "deal_events",
    "describe",
    "discard",
    "draw",
    "dump_position",
    "dump_record",
    "dump_rules",
    "from_dict",
    "from_json",
    "idle_options",
    "json_schema",
    "legal_actions",
    "load",
    "load_rules",
    "load_score_pad",
    "meld",
    "named_rules",
    "narrate",
    "new_game",
    "parse_action",
    "parse_cards",
    "parse_position",
    "parse_record",
    "parse_rules",
    "points",
    "position",
    "progress",
    "redact",
    "sample_game",
    "save",
    "score_tally",
    "show",
    "step",
    "take_pile",
    "to_dict",
    "to_json",
    "view_for",
]

"""A game or a view as the arguments of `position`, and a text's entries as the same."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from itertools import combinations
from typing import Any, TypeAlias, TypeVar

from handandfoot._base.errors import HandAndFootError
from handandfoot._base.json_data import Json
from handandfoot._base.phrases import quote
from handandfoot._cards.card import Card
from handandfoot._cards.notation import write_cards
from handandfoot._engine.placing import read_melds, read_place, read_red_threes
from handandfoot._engine.positions import position
from handandfoot._engine.views import view_for
from handandfoot._files.rule_values import expected, read_choice, read_flag, read_whole
from handandfoot._rules.rulebook.seating import MOST_PLAYERS, usual_teams
from handandfoot._rules.rulebook.stock import reshuffles_allowed
from handandfoot._rules.ruleset import RuleSet
from handandfoot._state.game import DRAW, PLAY, Game
from handandfoot._state.view import View
from handandfoot._table.melds import as_notation

_T = TypeVar("_T")
Arguments: TypeAlias = dict[str, Json]

_DEALT = ("knees", "feet", "stock")  # by the seed, where they are left out


def set_up(rules: RuleSet, arguments: Mapping[str, Any]) -> Game:
    return position(rules, **arguments)


def arguments_of(state: Game | View) -> Arguments:
    """The fewest arguments that set up this game less its history, or one with this view."""
    if state.phase not in (DRAW, PLAY):
        raise HandAndFootError(f"a position's phase is draw or play, not {state.phase}")
    arguments = _all_arguments(state)

    def outcome(given: Arguments) -> Game | View:
        game = set_up(state.rules, given)
        return view_for(game, state.seat) if isinstance(state, View) else game

    whole = outcome(arguments)
    for count in range(len(_DEALT), 0, -1):
        for left_out in combinations(_DEALT, count):
            fewer = {key: value for key, value in arguments.items() if key not in left_out}
            try:
                if outcome(fewer) == whole:
                    return fewer
            except HandAndFootError:  # too few cards are left for whole packets
                continue
    return arguments


def teams_argument(game: Game | View) -> Arguments:
    usual = len(game.teams) == usual_teams(game._seat_count())
    return {} if usual else {"teams": len(game.teams)}


def _all_arguments(state: Game | View) -> Arguments:
    hands, knees, feet, stock = _hidden_cards(state)
    melds = [as_notation("melds", (*team.books, *team.melds)) for team in state.teams]
    arguments: dict[str, Json] = {
        **teams_argument(state),
        "round_number": state.round_number if state.round_number > 1 else None,
        "totals": _unless_blank(state.totals),
        "extra_points": _unless_blank(state.extra_points),
        "turn": state.turn or None,
        "phase": None if state.phase is DRAW else state.phase.value,
        "answer": state.answer,
        "hands": hands,
        "knees": knees,
        "feet": feet,
        "unplayed_feet": [*state.unplayed_feet] or None,
        "melds": _unless_blank(melds),
        "red_threes": _unless_blank([write_cards(team.red_threes) for team in state.teams]),
        "pile": write_cards(state.pile) or None,
        "stock": stock,
    }
    if state.reshuffles_left != reshuffles_allowed(state.rules):
        arguments["reshuffles_left"] = state.reshuffles_left
    if isinstance(state, Game) and state._seed:
        arguments["seed"] = state._seed
    return {key: value for key, value in arguments.items() if value is not None}


def _unless_blank(values: Sequence[int | str]) -> Json:
    return [*values] if any(values) else None


def _hidden_cards(state: Game | View) -> tuple[Json, Json, Json, Json]:
    """The hands, the knees, the feet and the stock."""
    if isinstance(state, Game):
        hands, knees, feet = zip(*((p.hand, p.knee, p.foot) for p in state.players), strict=True)
        return _each_named(hands), _each_named(knees), _each_named(feet), write_cards(state.stock)
    held = [*map(_unknown, state.hand_sizes)]
    if state.seat is not None:
        held[state.seat] = write_cards(state.hand)
    packets = [*map(_unknown, state.knee_sizes)], [*map(_unknown, state.foot_sizes)]
    return held, *packets, _unknown(state.stock_size)


def _each_named(places: Iterable[Iterable[Card]]) -> Json:
    return [*map(write_cards, places)]


def _unknown(count: int) -> str:
    return {0: "", 1: "1 card"}.get(count, f"{count} cards")


def read_string(value: object) -> str:
    if not isinstance(value, str):
        raise expected("text in quotes", value)
    return value


def read_list(read: Callable[[object], _T], value: object) -> list[_T]:
    """A list with an entry for each seat or team, or for some."""
    if not isinstance(value, list):
        raise expected("a list in square brackets", value)
    if len(value) > MOST_PLAYERS:
        raise HandAndFootError(
            f"it has {len(value):,} entries, and a game seats at most {MOST_PLAYERS}"
        )
    return [*map(read, value)]


def _notation(read: Callable[[str], object], value: object) -> str:
    """Read once here, so that a slip is told with its key."""
    read(text := read_string(value))
    return text


def _read_seed(value: object) -> int:
    if not isinstance(value, str):
        return read_whole(value)
    if not re.fullmatch("-?[0-9]{1,155}", value.strip()):
        raise HandAndFootError(f'expected up to 155 digits, such as "7", not {quote(value)}')
    return int(value)


_PLACE = partial(_notation, read_place)
_FIGURES = partial(read_list, read_whole)
READERS: Mapping[str, Callable[[object], object]] = {
    **dict.fromkeys(("hands", "knees", "feet"), partial(read_list, _PLACE)),
    **dict.fromkeys(("pile", "stock"), _PLACE),
    **dict.fromkeys(("teams", "turn", "round_number", "reshuffles_left"), read_whole),
    **dict.fromkeys(("totals", "extra_points", "unplayed_feet"), _FIGURES),
    "melds": partial(read_list, partial(_notation, read_melds)),
    "red_threes": partial(read_list, partial(_notation, read_red_threes)),
    "phase": partial(read_choice, choices=(DRAW.value, PLAY.value)),
    "answer": read_flag,
    "seed": _read_seed,
}
"""How the value of each of `position`'s keywords is read from a text."""

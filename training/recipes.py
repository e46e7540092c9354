"""The nets that are trained, and the range in which each was measured to be the stronger player."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import handandfoot as hf
from handandfoot.bots._expert.learned import Scope
from training import tables
from training.runs import Recipe

_BASICS = Recipe(
    "basics", tables.presets, 3000, rate=(0.0015, 0.001), trace=(0.75, 0.5), noise=(70, 40)
)
_COMMON = Recipe(
    "common", tables.presets, 27_000, _BASICS, rate=(1e-3, 5e-4), trace=(0.5, 0.35), noise=(40, 30)
)
_KNEE = Recipe(
    "hand-knee-and-foot",
    tables.hand_knee_and_foot,
    5000,
    _COMMON,
    unit=2000,
    rate=(1e-3, 3e-5),
    trace=(0.5, 0.35),
    noise=(70, 40),
)
_PRESETS = Recipe("presets", tables.presets, 30_000, _COMMON)
_HOUSEHOLDS = Recipe("households", tables.households, 36_000, _PRESETS, rate=(3e-4, 2e-5))
RECIPES = (_PRESETS, _HOUSEHOLDS, _KNEE)

# These only say how long the game is, or who keeps the score. No round is played otherwise.
_ANY_LENGTH = {
    "rounds": [None, 1, 20],
    "target_score": [None, 500, 50_000],
    "adjustments": [True],
    "play_off_ties": [True],
}


def _as_changes(names: Iterable[str]) -> list[Mapping[str, Any]]:
    return [hf.named_rules()[name].changes_from(hf.RuleSet()) for name in names]


def _values(*lists: Mapping[str, Sequence[Any]]) -> dict[str, Any]:
    """Each option's values, as a `Scope` lists them: a mapping by key, a sequence by its items."""
    values: dict[str, Any] = {}
    for name, value in [(key, each) for one in lists for key in one for each in one[key]]:
        if isinstance(value, Mapping):
            for key, figure in value.items():
                values.setdefault(name, {}).setdefault(key, []).append(figure)
        else:
            values.setdefault(name, []).extend(value if isinstance(value, tuple) else [value])
    return values


def scopes() -> list[Scope]:
    """The first that covers a table plays at it. `benchmarks/expert.py` measures them."""
    return [
        Scope(_PRESETS.name, 30, 300, 100, [(4, 2)], _as_changes(tables.PRESETS), _ANY_LENGTH),
        Scope(_KNEE.name, 220, 1200, 100, [(4, 2)], _as_changes([_KNEE.name]), _ANY_LENGTH),
        Scope(
            _HOUSEHOLDS.name,
            30,
            300,
            75,
            tables.SEATINGS,
            _as_changes(tables.PRESETS + tables.EXAMPLES),
            _values(_ANY_LENGTH, tables.HOUSE_RULES, tables.UNMET_RULES),
        ),
    ]

"""The weights file: its nets, and the rules and tables where each was measured to be stronger.

The file is a zip. `index.json` lists the nets, and each has `NAME.json`, with its features and
upper layers, and `NAME.rows`, with the features' weights column by column, each as two signed
bytes: all the low ones, and then all the high ones.
"""

import json
from array import array
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, NamedTuple
from zipfile import ZipFile

import handandfoot as hf
from handandfoot.bots._expert.net import Net
from handandfoot.bots._expert.sides import Stakes, stakes_of

WEIGHTS = files(__package__) / "weights.zip"


class Knowledge(NamedTuple):
    """What the expert has for one table."""

    net: Net
    least_gain: int
    """The points that a move must gain to be played instead of `HeuristicBot`'s. The net's
    favourite among many moves is often only the one that it overrates the most."""
    least_mistake: int | None
    """The smallest cost that a review can stand behind, or `None` outside the learned range."""
    percent_true: int
    """How much of an estimated loss is really lost, as measured. The rest is the net's error."""


class Scope(NamedTuple):
    """Where a net is the stronger player: any of some rule sets, with any of some changes."""

    name: str
    least_gain: int
    least_mistake: int
    percent_true: int
    tables: Sequence[Sequence[int]]
    """Each as its players and teams."""
    bases: Sequence[Mapping[str, Any]]
    """Each as its changes from the default rules."""
    changes: Mapping[str, Any]
    """The values that each option may take instead, with any number between two of them.
    An option that is not listed must be as in the base."""

    def covers(self, rules: hf.RuleSet, players: int, teams: int) -> bool:
        return [players, teams] in map(list, self.tables) and any(
            _allowed(rules.changes_from(hf.RuleSet().replace(**base)), self.changes)
            for base in self.bases
        )


def _allowed(value: object, listed: Mapping[str, Any] | Sequence[object]) -> bool:
    if isinstance(listed, Mapping):
        assert isinstance(value, dict)  # only tables are listed by key
        return all(key in listed and _allowed(each, listed[key]) for key, each in value.items())
    if isinstance(value, list):
        return bool(value) and all(_allowed(each, listed) for each in value)
    numbers = [each for each in listed if type(each) is int]
    return value in listed or (type(value) is int and min(numbers) < value < max(numbers))


def knowledge_of(view: hf.View) -> Knowledge:
    return _knowledge(stakes_of(view))


@lru_cache(maxsize=32)
def _knowledge(stakes: Stakes) -> Knowledge:
    return _at_table(stakes.rules, stakes.seats, stakes.teams)


@lru_cache(maxsize=32)
def _at_table(rules: hf.RuleSet, players: int, teams: int) -> Knowledge:
    for scope in scopes():
        if scope.covers(rules, players, teams):
            return _known(scope)
    return _known(scopes()[-1])._replace(least_mistake=None)  # the last is the widest


def _known(scope: Scope) -> Knowledge:
    return Knowledge(_net(scope.name), scope.least_gain, scope.least_mistake, scope.percent_true)


@cache
def scopes() -> list[Scope]:
    return [Scope(**scope) for scope in json.loads(_read("index.json"))]


@cache
def _net(name: str) -> Net:
    stored, data = json.loads(_read(f"{name}.json")), array("b", _read(f"{name}.rows"))
    count, half = len(stored["features"]), len(data) // 2
    weights = [low + 256 * high for low, high in zip(data[:half], data[half:], strict=True)]
    rows = {
        tuple(feature): weights[place::count] for place, feature in enumerate(stored["features"])
    }
    return Net(rows, stored["hidden"], stored["output"], stored["unit"])


def _read(name: str) -> bytes:
    with WEIGHTS.open("rb") as file, ZipFile(file) as archive:
        return archive.read(name)

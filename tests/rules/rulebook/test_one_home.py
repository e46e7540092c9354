"""Only the rulebook says what an option means."""

import ast
from pathlib import Path

from attrs import fields

import handandfoot as hf
from handandfoot._rules.options.declarations import DECLARATIONS
from handandfoot._rules.options.kinds import Number

PACKAGE = Path(hf.__file__).parent
# An option's three places, and the check that options agree with each other.
HOMES = ("_rules", "_wording")


# Other values have fields of these names, so only a read from the rules counts.
SHARED_NAMES = {"opening_minimums"} | {
    field.name for cls in (hf.Progress, hf.RoundRules, hf.Team) for field in fields(cls)
}


def attributes_read(*places):
    """Each attribute that is read in these modules and packages, with what it is read from."""
    files = [
        path
        for path in PACKAGE.rglob("*.py")
        if any(path.is_relative_to(PACKAGE / place) for place in places)
    ]
    return {
        (ast.unparse(node.value), node.attr)
        for path in files
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Attribute)
    }


def read_in(*places):
    return {
        name
        for owner, name in attributes_read(*places)
        if name in DECLARATIONS
        and (name not in SHARED_NAMES or owner.endswith(("rules", "options")))
    }


def test_elsewhere_an_option_is_at_most_a_plain_figure():
    others = [path.name for path in PACKAGE.iterdir() if path.name not in HOMES]
    read = read_in(*others)
    assert {name for name in read if not isinstance(DECLARATIONS[name].kind, Number)} == set()
    assert "rounds" in read  # so the search does find what is there


def test_every_option_has_a_rule_and_a_sentence():
    by_round = set(hf.RoundRules.__annotations__)
    unruled = set(DECLARATIONS) - by_round - read_in("_rules/rulebook")
    assert unruled == set()
    assert set(DECLARATIONS) - by_round - read_in("_wording") == set()

"""Only the rulebook says what an option means."""

import ast
from pathlib import Path

import handandfoot as hf
from handandfoot._options.declarations import DECLARATIONS
from handandfoot._options.kinds import Number

PACKAGE = Path(hf.__file__).parent
# An option's three places, and the check that options agree with each other.
HOMES = ("_options", "_rulebook", "_wording", "_rules")


def options_read(source):
    return {
        node.attr
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Attribute)
        and node.attr in DECLARATIONS
        and ast.unparse(node.value).endswith(("rules", "options"))
    }


def read_in(*folders):
    files = (path for folder in folders for path in PACKAGE.glob(f"{folder}/**/*.py"))
    return set().union(*(options_read(path.read_text("utf-8")) for path in files))


def test_elsewhere_an_option_is_at_most_a_plain_figure():
    others = [path.name for path in PACKAGE.iterdir() if path.name not in HOMES]
    read = read_in(*others)
    assert {name for name in read if not isinstance(DECLARATIONS[name].kind, Number)} == set()
    assert "rounds" in read  # so the search does find what is there


def test_every_option_has_a_rule_and_a_sentence():
    by_round = set(hf.RoundRules.__annotations__)
    unruled = set(DECLARATIONS) - by_round - read_in("_rulebook")
    assert unruled == set()
    assert set(DECLARATIONS) - by_round - read_in("_wording") == set()

"""The first promise: what is public stays, is documented, and needs no extra to import."""

import inspect
import re
import subprocess
import sys
from pathlib import Path

import pytest

import handandfoot as hf
from tests.public_api import members, public_names, recorded, surface


def test_nothing_public_is_removed_or_changed():
    advice = "a break needs an upgrade step in the changelog; then delete its lines by hand"
    assert sorted(recorded() - surface()) == [], advice


def test_nothing_becomes_public_by_accident():
    assert sorted(surface() - recorded()) == [], "if it is meant: python -m tests.regenerate"


def test_only_all_is_on_offer():
    offered = {name for name in dir(hf) if not name.startswith("_")}
    assert offered - {"bots", "online", "rl", "strategies", "svg"} == set(hf.__all__)
    with pytest.raises(AttributeError, match="no attribute 'new_gam'"):
        hf.new_gam  # noqa: B018


def test_the_reference_lists_every_name():
    pages = "".join(
        page.read_text(encoding="utf-8")
        for page in (Path(__file__).parents[1] / "docs/api").iterdir()
    )
    listed = set(re.findall(r"^\.\. \w+:: (\w+)", pages, re.MULTILINE))
    assert {*hf.__all__, *hf.bots.__all__} - listed == set()


def test_every_function_and_class_has_a_docstring_and_no_any():
    for path, value in public_names():
        parts = (
            [value, *(getattr(value, name, None) for name in members(value))]
            if inspect.isclass(value)
            else [value]
        )
        for part in parts:
            if inspect.isclass(part) or inspect.isroutine(part) or isinstance(part, property):
                assert inspect.getdoc(part), (path, part)
            if inspect.isfunction(part):
                assert not re.search(r"\bAny\b", str(inspect.signature(part))), (path, part)


def run_without_extras(code):
    blocked = ["hypothesis", "pettingzoo", "gymnasium", "numpy", "fastapi", "dask", "jsonschema"]
    script = f"import sys; sys.modules.update(dict.fromkeys({blocked})); {code}"
    return subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)


def test_the_core_needs_no_extra():
    result = run_without_extras(
        "from handandfoot import *; import handandfoot.bots, handandfoot.svg"
    )
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize(("module", "extra"), [("strategies", "testing"), ("rl", "rl")])
def test_a_missing_extra_says_which_to_install(module, extra):
    result = run_without_extras(f"import handandfoot.{module}")
    assert result.stderr.endswith(f"pip install 'handandfoot[{extra}]'\n")


def test_no_private_field_can_be_matched_by_position():
    for path, value in public_names():
        assert not any(name.startswith("_") for name in getattr(value, "__match_args__", ())), path


@pytest.mark.parametrize("kind", [hf.Rank, hf.Suit, hf.Phase, hf.BookKind, hf.ViolationCode])
def test_an_unknown_member_is_bad_input(kind):
    with pytest.raises(hf.HandAndFootError, match="'x' is not a"):
        kind("x")

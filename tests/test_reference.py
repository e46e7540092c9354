"""The API reference is whole, shows nothing private, and teaches by example."""

import ast
import enum
import inspect
import os
import re
from importlib import import_module
from io import StringIO
from pathlib import Path
from typing import get_args

import attrs
import pytest

import handandfoot as hf
from tests.public_api import members, public_names

DOCS = Path(__file__).parents[1] / "docs"
nodes = pytest.importorskip("docutils.nodes")
addnodes = pytest.importorskip("sphinx.addnodes")


def _needs_example(value):
    if inspect.isclass(value):
        return not issubclass(value, (enum.Enum, *get_args(hf.Event)))
    return inspect.isfunction(value)


PUBLIC = dict(public_names())
WITH_EXAMPLES = [path for path, value in PUBLIC.items() if _needs_example(value)]


@pytest.mark.parametrize("path", WITH_EXAMPLES)
def test_it_has_an_example(path):
    assert ">>>" in PUBLIC[path].__doc__


@pytest.fixture(scope="module")
def manual(tmp_path_factory):
    """`.ci/run` has built the manual already, and says where, so that it is read only once."""
    folder, warnings = tmp_path_factory.mktemp("manual"), StringIO()
    doctrees = os.environ.get("HANDANDFOOT_DOCTREES", folder)
    with import_module("sphinx.util.docutils").docutils_namespace():
        app = import_module("sphinx.application").Sphinx(
            DOCS, DOCS, folder, doctrees, "dummy", status=None, warning=warnings
        )
        app.build()
    assert not warnings.getvalue()
    return app.env


@pytest.fixture(scope="module")
def pages(manual):
    names = sorted(name for name in manual.found_docs if name.startswith("api/"))
    return {name: manual.get_doctree(name) for name in names if name != "api/index"}


def _entry(pages, path):
    [found] = (
        entry
        for page in pages.values()
        for entry in page.findall(addnodes.desc)
        if path in entry[0]["ids"]
    )
    return found


def _member_entries(entry):
    return {
        member[0]["fullname"].rpartition(".")[2]: member
        for member in entry[-1].findall(addnodes.desc)
    }


def _private_names():
    """The classes, aliases and constants that the package defines and does not export."""
    names = set()
    for file in Path(hf.__file__).parent.rglob("*.py"):
        for node in ast.parse(file.read_bytes()).body:
            match node:
                case (
                    ast.ClassDef(name=name)
                    | ast.Assign(targets=[ast.Name(id=name)])
                    | ast.AnnAssign(target=ast.Name(id=name))
                ):
                    names.add(name)
    return names - {path.rpartition(".")[2] for path in PUBLIC}


@pytest.mark.slow
@pytest.mark.xdist_group("manual")
@pytest.mark.filterwarnings("ignore::PendingDeprecationWarning:myst_parser")
class TestBuiltPages:
    def test_every_public_name_is_there_and_no_other(self, manual):
        documented = manual.domains["py"].objects
        expected = {*PUBLIC} | {
            f"{path}.{name}"
            for path, value in PUBLIC.items()
            if inspect.isclass(value)
            for name in {*members(value), *getattr(value, "__members__", ())} - {"__call__"}
        }
        found = {path for path, entry in documented.items() if not entry.aliased}
        assert found - expected == {path.rpartition(".")[0] for path in PUBLIC} - expected
        assert not expected - found

    def test_each_page_opens_with_words_and_a_table_of_its_names(self, pages):
        for name, page in pages.items():
            words, table = page.next_node(nodes.paragraph), page.next_node(nodes.table)
            order = list(page.findall(nodes.Element))
            first_entry = page.next_node(addnodes.desc)
            assert order.index(words) < order.index(table) < order.index(first_entry), name
            linked = {link.get("refid") for link in table.findall(nodes.reference)}
            paths = {each[0]["ids"][0] for each in page.findall(addnodes.desc)}
            assert paths & PUBLIC.keys() <= linked, name

    def test_no_private_name_shows(self, pages):
        private = _private_names()
        assert {"RoomState", "RuleChanges", "_Value"} <= private
        for name, page in pages.items():
            assert not re.findall(r"\b_[A-Za-z]\w*|attr_dict|NOTHING", page.astext()), name
            for signature in page.findall(addnodes.desc_signature):
                text = " ".join(signature.findall(nodes.Text))
                words = set(re.findall(r"\w+", text))
                assert not words & private - {signature["fullname"].rpartition(".")[2]}, name

    def test_an_alias_shows_as_its_name(self, pages):
        for path in ("handandfoot.step", "handandfoot.Step.action", "handandfoot.bots.arena"):
            assert "Discard" not in _entry(pages, path)[0].astext()

    def test_a_game_says_first_whose_move_it_is(self, pages):
        assert list(_member_entries(_entry(pages, "handandfoot.Game")))[:2] == ["phase", "turn"]

    def test_each_rule_stands_under_a_topic_with_its_default(self, pages):
        fields = _member_entries(_entry(pages, "handandfoot.RuleSet"))
        for name in (each.name for each in attrs.fields(hf.RuleSet) if each.init):
            entry = fields[name]
            before = entry.parent[: entry.parent.index(entry)]
            assert any(isinstance(node, nodes.rubric) for node in before)
            written = re.search(r"Default: (.*?)\.(\s|$)", entry.astext())[1]
            assert hf.RuleSet(**{name: ast.literal_eval(written)}) == hf.RuleSet()

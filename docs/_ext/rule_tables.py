"""Tables of rule options, made from their declarations.

``rule-options`` lists every field. ``preset-table`` lists those where the presets differ.
``rule-members`` is ``members``, followed by the fields under their topics.
"""

from collections.abc import Iterable, Mapping, Sequence

from docutils import nodes
from docutils.parsers.rst import Parser
from docutils.utils import new_document
from member_order import Members
from sphinx.addnodes import pending_xref
from sphinx.application import Sphinx
from sphinx.pycode import ModuleAnalyzer
from sphinx.util.docutils import SphinxDirective
from sphinx.util.typing import ExtensionMetadata
from tables import table

import handandfoot as hf
from handandfoot._rules.options.declarations import DECLARATIONS, Options
from handandfoot._rules.options.kinds import Figures, Kind, Number


class _FieldTable(SphinxDirective):
    def table(self, names: Iterable[str], columns: Mapping[str, hf.RuleSet]) -> list[nodes.Node]:
        """A row for each field: its name, its value in each rule set, and its meaning."""
        source = ModuleAnalyzer.for_module(Options.__module__)
        self.env.note_dependency(source.srcname)
        docstrings = source.find_attr_docs()
        rows = [
            [
                _link(name),
                *(_value(getattr(rules, name)) for rules in columns.values()),
                self.meaning([*docstrings["Options", name][:-1], _allowed(name)]),
            ]
            for name in names
        ]
        return [table(["Field", *columns, "Meaning"], rows, "options")]

    def meaning(self, docstring: Sequence[str]) -> nodes.Node:
        """Docstrings are reST, whatever the page that shows them is written in."""
        document = new_document(self.env.docname, self.state.document.settings)
        Parser().parse("\n".join(docstring), document)
        return nodes.container("", *document.children)


class RuleOptions(_FieldTable):
    def run(self) -> list[nodes.Node]:
        parts: list[nodes.Node] = []
        for topic, names in _topics().items():
            parts += [nodes.rubric(text=topic), *self.table(names, {"Default": hf.RuleSet()})]
        return parts


class PresetTable(_FieldTable):
    def run(self) -> list[nodes.Node]:
        first, second = hf.KITCHEN_TABLE, hf.CLASSIC
        differing = [name for name in DECLARATIONS if getattr(first, name) != getattr(second, name)]
        return self.table(differing, {"KITCHEN_TABLE": first, "CLASSIC": second})


class RuleMembers(Members):
    def groups(self) -> Iterable[tuple[str, Sequence[str]]]:
        return [*super().groups(), *_topics().items()]


def _topics() -> dict[str, list[str]]:
    topics: dict[str, list[str]] = {}
    for name, declared in DECLARATIONS.items():
        topics.setdefault(declared.topic, []).append(name)
    return topics


def _bounds(kind: Kind) -> str:
    match kind:
        case Number():
            return f"From {kind.low:,} to {kind.high:,}."
        case Figures():
            return _bounds(kind.figure) + (" *By round.*" if kind.by_round else "")
    return ""


def _allowed(name: str) -> str:
    return _bounds(DECLARATIONS[name].kind)


def _add_default_and_bounds(
    _app: Sphinx, _what: str, path: str, _value: object, _options: object, lines: list[str]
) -> None:
    owner, _, name = path.rpartition(".")
    if owner.endswith(".RuleSet") and name in DECLARATIONS:
        lines += ["", f"Default: ``{_written(getattr(hf.RuleSet(), name))}``. {_allowed(name)}", ""]


def _link(name: str) -> nodes.paragraph:
    target = f"handandfoot.RuleSet.{name}"
    link = pending_xref(
        "", nodes.literal(text=name), refdomain="py", reftype="attr", reftarget=target
    )
    return nodes.paragraph("", "", link)


def _value(value: object) -> nodes.paragraph:
    if value == hf.RuleSet().card_values:
        return nodes.paragraph(text="standard")
    return nodes.paragraph("", "", nodes.literal(text=_written(value)))


def _written(value: object) -> str:
    if isinstance(value, tuple) and len(value) == 1:  # one figure for every round
        [value] = value
    return repr(value).replace("'", '"')


def setup(app: Sphinx) -> ExtensionMetadata:
    app.connect("autodoc-process-docstring", _add_default_and_bounds)
    app.add_directive("rule-members", RuleMembers)
    app.add_directive("rule-options", RuleOptions)
    app.add_directive("preset-table", PresetTable)
    return {"parallel_read_safe": True, "parallel_write_safe": True}

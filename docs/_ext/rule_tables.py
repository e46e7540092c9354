"""Tables of rule options, made from the fields of `RuleSet` and their docstrings.

``rule-options`` lists every field. ``preset-table`` lists those where the presets differ.
"""

from collections.abc import Iterable, Mapping, Sequence

import attrs
from docutils import nodes
from docutils.parsers.rst import Parser
from docutils.utils import new_document
from sphinx.addnodes import pending_xref
from sphinx.application import Sphinx
from sphinx.pycode import ModuleAnalyzer
from sphinx.util.docutils import SphinxDirective
from sphinx.util.typing import ExtensionMetadata

import handandfoot as hf

_FIELDS = list(attrs.fields_dict(hf.RuleSet))


class _FieldTable(SphinxDirective):
    def table(self, names: Iterable[str], columns: Mapping[str, hf.RuleSet]) -> list[nodes.Node]:
        """A row for each field: its name, its value in each rule set, and its meaning."""
        source = ModuleAnalyzer.for_module(hf.RuleSet.__module__)
        self.env.note_dependency(source.srcname)
        docstrings = source.find_attr_docs()
        header = [nodes.paragraph(text=title) for title in ("Field", *columns, "Meaning")]
        rows = [
            _row(
                [
                    _link(name),
                    *(_value(getattr(rules, name)) for rules in columns.values()),
                    self.meaning(docstrings["RuleSet", name]),
                ]
            )
            for name in names
        ]
        group = nodes.tgroup(cols=len(header))
        group.extend(nodes.colspec(colwidth=28) for _ in header)
        group.extend([nodes.thead("", _row(header)), nodes.tbody("", *rows)])
        return [nodes.table("", group, classes=["colwidths-auto"])]

    def meaning(self, docstring: Sequence[str]) -> nodes.Node:
        """Docstrings are reST, whatever the page that shows them is written in."""
        document = new_document(self.env.docname, self.state.document.settings)
        Parser().parse("\n".join(docstring), document)
        return nodes.container("", *document.children)


class RuleOptions(_FieldTable):
    def run(self) -> list[nodes.Node]:
        return self.table(_FIELDS, {"Default": hf.RuleSet()})


class PresetTable(_FieldTable):
    def run(self) -> list[nodes.Node]:
        first, second = hf.KITCHEN_TABLE, hf.CLASSIC
        differing = [name for name in _FIELDS if getattr(first, name) != getattr(second, name)]
        return self.table(differing, {"KITCHEN_TABLE": first, "CLASSIC": second})


def _row(cells: Sequence[nodes.Node]) -> nodes.row:
    return nodes.row("", *(nodes.entry("", cell) for cell in cells))


def _link(name: str) -> nodes.paragraph:
    target = f"handandfoot.RuleSet.{name}"
    link = pending_xref(
        "", nodes.literal(text=name), refdomain="py", reftype="attr", reftarget=target
    )
    return nodes.paragraph("", "", link)


def _value(value: object) -> nodes.paragraph:
    if value == hf.RuleSet().card_values:
        return nodes.paragraph(text="standard")
    if isinstance(value, tuple) and len(value) == 1:  # one figure for every round
        [value] = value
    return nodes.paragraph("", "", nodes.literal(text=repr(value).replace("'", '"')))


def setup(app: Sphinx) -> ExtensionMetadata:
    app.add_directive("rule-options", RuleOptions)
    app.add_directive("preset-table", PresetTable)
    return {"parallel_read_safe": True, "parallel_write_safe": True}

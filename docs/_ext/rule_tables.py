"""Tables of rule options, made from `OPTIONS`.

``rule-options`` lists every field. ``preset-table`` lists those where the presets differ.
``rule-members`` is ``members``, followed by the fields under their topics.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from docutils import nodes
from docutils.parsers.rst import Parser
from docutils.utils import new_document
from member_order import Members
from sphinx.addnodes import pending_xref
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective
from sphinx.util.typing import ExtensionMetadata
from tables import table

import handandfoot as hf


class _FieldTable(SphinxDirective):
    def table(self, names: Iterable[str], columns: Mapping[str, hf.RuleSet]) -> list[nodes.Node]:
        """A row for each field: its name, its value in each rule set, and its meaning."""
        rows = [
            [
                _link(name),
                *(_value(getattr(rules, name)) for rules in columns.values()),
                self.meaning(_meaning(hf.OPTIONS[name])),
            ]
            for name in names
        ]
        return [table(["Option", *columns, "Meaning"], rows, "options")]

    def meaning(self, lines: Sequence[str]) -> nodes.Node:
        """The lines are reST, whatever the page that shows them is written in."""
        document = new_document(self.env.docname, self.state.document.settings)
        Parser().parse("\n".join(lines), document)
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
        differing = second.changes_from(first)
        return self.table(differing, {"KITCHEN_TABLE": first, "CLASSIC": second})


class RuleMembers(Members):
    def groups(self) -> Iterable[tuple[str, Sequence[str]]]:
        return [*super().groups(), *_topics().items()]


def _topics() -> dict[str, list[str]]:
    topics: dict[str, list[str]] = {}
    for name, option in hf.OPTIONS.items():
        topics.setdefault(option.topic, []).append(name)
    return topics


def _meaning(option: hf.Option) -> list[str]:
    return [f"**{option.label}.** {option.help}", "", " ".join(_allowed(option.schema))]


def _allowed(schema: Mapping[str, Any]) -> Iterator[str]:
    """The values that a schema takes, as sentences."""
    if schema.get("uniqueItems"):
        yield f"Any of {_quoted(each['const'] for each in schema['items']['oneOf'])}."
    elif "items" in schema:
        yield from _allowed(schema["items"])
        yield "*By round.*" if "x-by-round" in schema else "A list."
    elif "anyOf" in schema:
        number, none = schema["anyOf"]
        yield from (*_allowed(number), f"``None``: {none['title'].lower()}.")
    elif "oneOf" in schema:
        yield from (f'``"{each["const"]}"``: {each["title"].lower()}.' for each in schema["oneOf"])
    elif entries := schema.get("properties"):
        rules: dict[str, list[str]] = {}
        for key, entry in entries.items():
            rules.setdefault(" ".join(_allowed(entry)), []).append(key)
        yield from (
            f"For {_quoted(keys)}: {text[0].lower()}{text[1:]}" for text, keys in rules.items()
        )
    elif "propertyNames" in schema:
        yield f"Each key is a count, up to {schema['propertyNames']['enum'][-1]}."
    elif "maximum" in schema:
        yield f"From {schema['minimum']:,} to {schema['maximum']:,}."


def _quoted(words: Iterable[str]) -> str:
    return ", ".join(f'``"{word}"``' for word in words)


def _describe_field(
    _app: Sphinx, _what: str, path: str, _value: object, _options: object, lines: list[str]
) -> None:
    owner, _, name = path.rpartition(".")
    if owner.endswith(".RuleSet") and name in hf.OPTIONS:
        default = f"Default: ``{_written(getattr(hf.KITCHEN_TABLE, name))}``."
        lines[:] = [*_meaning(hf.OPTIONS[name]), default, ""]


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
    if isinstance(value, tuple) and len(value) == 1:  # one number for every round
        [value] = value
    return repr(value).replace("'", '"')


def setup(app: Sphinx) -> ExtensionMetadata:
    app.connect("autodoc-process-docstring", _describe_field)
    app.add_directive("rule-members", RuleMembers)
    app.add_directive("rule-options", RuleOptions)
    app.add_directive("preset-table", PresetTable)
    return {"parallel_read_safe": True, "parallel_write_safe": True}

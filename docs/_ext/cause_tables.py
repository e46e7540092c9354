"""``causes`` makes the table of one kind of cause, from `CAUSES`."""

import json
from collections.abc import Iterable, Iterator
from itertools import groupby

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective
from sphinx.util.typing import ExtensionMetadata
from tables import table

import handandfoot as hf


def _rows(causes: Iterable[hf.Cause]) -> Iterator[list[nodes.Node]]:
    for cause in causes:
        facts = (f"{name}={json.dumps(value)}" for name, value in cause.facts.items())
        yield [
            nodes.paragraph("", "", nodes.literal(text=cause.name)),
            nodes.line_block("", *(nodes.line("", "", nodes.literal(text=each)) for each in facts)),
            nodes.paragraph(text=cause.message),
        ]


class Causes(SphinxDirective):
    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        parts: list[nodes.Node] = []
        of_kind = (cause for cause in hf.CAUSES.values() if cause.kind == self.arguments[0])
        for code, causes in groupby(of_kind, lambda cause: cause.code):
            if code:
                parts.append(nodes.rubric("", "", nodes.literal(text=code.value)))
            parts.append(table(["Cause", "Example facts", "In English"], _rows(causes), "causes"))
        return parts


def setup(app: Sphinx) -> ExtensionMetadata:
    app.add_directive("causes", Causes)
    return {"parallel_read_safe": True, "parallel_write_safe": True}

"""``summary`` is a table of the names that a page documents, each with its first paragraph.

``:methods:`` lists their methods too.
"""

from typing import ClassVar

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective
from sphinx.util.typing import ExtensionMetadata
from tables import table


class SummaryPlace(nodes.Element):
    """Where the table goes, once the rest of the page has been read."""


class Summary(SphinxDirective):
    option_spec: ClassVar = {"methods": directives.flag}

    def run(self) -> list[nodes.Node]:
        return [SummaryPlace(methods="methods" in self.options)]


def _row(entry: addnodes.desc) -> list[nodes.Node]:
    signature, content = entry[0], entry[-1]
    path = signature["ids"][0]
    name = nodes.literal(text=path.removeprefix("handandfoot."))
    link = nodes.reference("", "", name, refid=path, internal=True)
    return [nodes.paragraph("", "", link), content.next_node(nodes.paragraph).deepcopy()]


def _fill(_app: Sphinx, page: nodes.document) -> None:
    for place in list(page.findall(SummaryPlace)):
        entries = (
            entry
            for entry in page.findall(addnodes.desc)
            if isinstance(entry.parent, nodes.section)
            or (place["methods"] and entry["objtype"] == "method")
        )
        place.replace_self(table(["Name", "What it is or does"], map(_row, entries), "summary"))


def setup(app: Sphinx) -> ExtensionMetadata:
    app.add_directive("summary", Summary)
    app.connect("doctree-read", _fill)
    return {"parallel_read_safe": True, "parallel_write_safe": True}

"""A class's members in the order that a reader needs, which its fields cannot always have.

``members`` goes inside ``autoclass``. Each of its lines names members, after a heading and a
colon if they are to have one. It must name them all.
"""

from collections.abc import Iterable, Sequence

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective
from sphinx.util.typing import ExtensionMetadata

_LOG = logging.getLogger(__name__)


class MemberOrder(nodes.Element):
    """The groups wanted, until the members have been read."""


class Members(SphinxDirective):
    has_content = True

    def groups(self) -> Iterable[tuple[str, Sequence[str]]]:
        for line in self.content:
            heading, _, names = line.rpartition(":")
            yield heading, names.split()

    def run(self) -> list[nodes.Node]:
        order = MemberOrder(groups=list(self.groups()))
        self.set_source_info(order)
        return [order]


def _arrange(_app: Sphinx, _domain: str, _kind: str, content: addnodes.desc_content) -> None:
    for order in list(content.findall(MemberOrder)):
        content.remove(order)
        members = {
            entry[0]["fullname"].rpartition(".")[2]: entry
            for entry in content.children
            if isinstance(entry, addnodes.desc)
        }
        named = {name for _, names in order["groups"] for name in names}
        if differing := named ^ members.keys():
            _LOG.warning("not both listed and a member: %s", sorted(differing), location=order)
            continue
        for heading, names in order["groups"]:
            if heading:
                content.append(nodes.rubric(text=heading))
            for name in names:
                content.remove(members[name])
                content.append(members[name])


def setup(app: Sphinx) -> ExtensionMetadata:
    app.add_directive("members", Members)
    app.connect("object-description-transform", _arrange)
    return {"parallel_read_safe": True, "parallel_write_safe": True}

"""Pictures of the very positions that a page's samples use.

``{picture} EXPRESSION`` shows the SVG that the expression gives, once the page's Python samples
above it have run. Its content is the caption.
"""

import doctest
from base64 import b64encode
from contextlib import chdir, redirect_stdout
from io import StringIO
from tempfile import TemporaryDirectory

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective
from sphinx.util.typing import ExtensionMetadata


class Figure(SphinxDirective):
    """A picture, with the directive's content as its caption and its alternative text."""

    has_content = True

    def figure(self, **image: str) -> list[nodes.Node]:
        self.assert_has_content()
        self.env.note_reread()  # the picture comes from the library, which may have changed
        words, _ = self.parse_inline(" ".join(self.content), lineno=self.lineno)
        caption = nodes.caption("", "", *words)
        return [nodes.figure("", nodes.image(alt=caption.astext(), **image), caption)]


def data_uri(svg: str) -> str:
    return f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"


class Picture(Figure):
    required_arguments = 1
    final_argument_whitespace = True

    def run(self) -> list[nodes.Node]:
        return self.figure(expression=self.arguments[0])


def _draw_pictures(_app: Sphinx, page: nodes.document) -> None:
    samples: list[str] = []
    names: dict[str, object] = {}
    with TemporaryDirectory() as folder, chdir(folder), redirect_stdout(StringIO()):
        for node in page.findall(nodes.Element):
            if isinstance(node, nodes.literal_block) and node.get("language") == "python":
                samples.append(node.astext())
            elif isinstance(node, nodes.image) and "expression" in node:
                while samples:
                    _run(samples.pop(0), names)
                node["uri"] = data_uri(eval(node.attributes.pop("expression"), names))


def _run(sample: str, names: dict[str, object]) -> None:
    if not sample.startswith(">>>"):
        exec(sample, names)
        return
    session = doctest.DocTestParser().get_doctest(sample, {}, "sample", None, None)
    session.globs = names  # not a copy, so that later samples see what it defines
    doctest.DebugRunner(verbose=False, optionflags=doctest.ELLIPSIS).run(session, clear_globs=False)


def setup(app: Sphinx) -> ExtensionMetadata:
    app.add_directive("picture", Picture)
    app.connect("doctree-read", _draw_pictures, priority=100)  # before Sphinx collects images
    return {"parallel_read_safe": True, "parallel_write_safe": True}

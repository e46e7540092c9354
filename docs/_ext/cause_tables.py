"""The causes of refusals and hints, as tables made from the catalogues that word them."""

import re
from collections.abc import Iterator, Mapping

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective
from sphinx.util.typing import ExtensionMetadata

from handandfoot._wording.hints import HINTS
from handandfoot._wording.refusals import REFUSALS
from handandfoot._wording.room_refusals import ROOM_REFUSALS
from handandfoot._wording.sentences import Sentence

_FIELD = re.compile(r"\{(\w+)(?::[\w-]+((?: \w+)*))?\}")


def _table(sentences: Mapping[str, Sentence]) -> Iterator[str]:
    yield from ("| Cause | Facts | In English |", "|---|---|---|")
    for cause, sentence in sentences.items():
        facts = ", ".join(f"`{name}`" for name in sentence.fact_names())
        words = _FIELD.sub(lambda found: f"*({found[1]}{found[2] or ''})*", sentence.template)
        yield f"| `{cause}` | {facts} | {words} |"


class RefusalCauses(SphinxDirective):
    def run(self) -> list[nodes.Node]:
        parts: list[nodes.Node] = []
        for code, sentences in REFUSALS.items():
            parts.append(nodes.rubric("", "", nodes.literal(text=code.value)))
            parts += self.parse_text_to_nodes("\n".join(_table(sentences)))
        return parts


class RoomCauses(SphinxDirective):
    def run(self) -> list[nodes.Node]:
        return self.parse_text_to_nodes("\n".join(_table(ROOM_REFUSALS)))


class HintCauses(SphinxDirective):
    def run(self) -> list[nodes.Node]:
        return self.parse_text_to_nodes("\n".join(_table(HINTS)))


def setup(app: Sphinx) -> ExtensionMetadata:
    app.add_directive("refusal-causes", RefusalCauses)
    app.add_directive("room-causes", RoomCauses)
    app.add_directive("hint-causes", HintCauses)
    return {"parallel_read_safe": True, "parallel_write_safe": True}

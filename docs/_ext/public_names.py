"""Show and link everything by its public name, never by a private one or an alias's parts."""

import re
import sys
from importlib import import_module
from types import UnionType
from typing import get_args

from docutils import nodes
from sphinx.addnodes import pending_xref
from sphinx.application import Sphinx
from sphinx.domains.python import PythonDomain
from sphinx.environment import BuildEnvironment
from sphinx.pycode import ModuleAnalyzer
from sphinx.util.docutils import SphinxDirective
from sphinx.util.typing import ExtensionMetadata

import handandfoot as hf

_PUBLIC_MODULES = [f"handandfoot{name}" for name in ("", ".bots", ".online", ".svg")]
# Nobody calls these constructors, and their fields are listed below them.
_RESULTS = (hf.Game, hf.View, hf.Controls, hf.Progress, hf.RoundRules, hf.Step, hf.bots.ArenaResult)


def _spelt_out(union: UnionType) -> str:
    return re.escape(" | ".join(kind.__name__ for kind in get_args(union)))


# Each pattern in autodoc's text of a signature, in order, and what a reader should see instead.
_SPELLINGS = {
    r"~?\b(handandfoot|hf)\.(\w+\.)*": "",
    _spelt_out(hf.Action): "Action",
    _spelt_out(hf.Event): "Event",
    r"[~\w.]*Callable\[\[View\], Action\]": "Bot",
    r"\bRoomState\b": "Room",
    r"\b_T\b": "T",
    r": [~\w.]*Unpack\[RuleChanges\]": "",
    r"(AECEnv|OrderEnforcingWrapper)\[.*": r"\1",
    r"= RuleSet\(\)": "= KITCHEN_TABLE",
    r"= Ellipsis\b": "= ...",
}


def _public(text: str) -> str:
    for written, wanted in _SPELLINGS.items():
        text = re.sub(written, wanted, text)
    return text


class _Respelling(SphinxDirective):
    """Mixed into the directives that autodoc writes: it has no hook for an attribute's type."""

    def run(self) -> list[nodes.Node]:
        self.arguments = [_public(signature) for signature in self.arguments]
        if "type" in self.options:
            self.options["type"] = _public(self.options["type"])
        return super().run()


def _constructor(
    _app: Sphinx, _what: str, _name: str, value: object, *_others: object
) -> tuple[str, None] | None:
    if value is hf.RuleSet:
        return "(**options)", None
    return ("", None) if value in _RESULTS else None


def _resolve(
    app: Sphinx, env: BuildEnvironment, node: pending_xref, content: nodes.Element
) -> nodes.Element | None:
    """Find a name that is in another public module, or is an alias where a class was expected."""
    if node.get("refdomain") != "py":
        return None
    for module in _PUBLIC_MODULES:
        target = f"{module}.{node['reftarget']}"
        link = env.domains["py"].resolve_xref(
            env, node.get("refdoc", ""), app.builder, "obj", target, node, content
        )
        if link:
            return link
    return None


class AutoValue(SphinxDirective):
    """Document a constant or type alias from the docstring under its definition.

    autodoc looks only in the module that exports a name, and these are defined in private ones.
    """

    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        (name,) = self.arguments
        module = import_module(self.env.ref_context["py:module"])
        homes = [each for each in sorted(sys.modules) if each.startswith("handandfoot.")]
        docstrings = (ModuleAnalyzer.for_module(home).find_attr_docs() for home in homes)
        docstring = next(found["", name] for found in docstrings if ("", name) in found)
        value = getattr(module, name)
        lines = [f".. py:data:: {name}", "", *(f"   {line}" for line in docstring)]
        if isinstance(value, UnionType):
            members = ", ".join(f":class:`{kind.__name__}`" for kind in get_args(value))
            lines += ["", f"   One of {members}."]
        return self.parse_text_to_nodes("\n".join(lines))


def setup(app: Sphinx) -> ExtensionMetadata:
    app.add_directive("autovalue", AutoValue)
    for name in ("function", "class", "exception", "method", "attribute", "property"):
        directive = type(name, (_Respelling, PythonDomain.directives[name]), {})
        app.add_directive_to_domain("py", name, directive, override=True)
    app.connect("autodoc-process-signature", _constructor)
    app.connect("missing-reference", _resolve)
    return {"parallel_read_safe": True, "parallel_write_safe": True}

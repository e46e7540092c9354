"""Show and link each class by its public name, never by the private module that holds it."""

import re
import sys
from importlib import import_module
from types import UnionType
from typing import get_args

import attrs
from docutils import nodes
from sphinx.addnodes import pending_xref
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.pycode import ModuleAnalyzer
from sphinx.util.docutils import SphinxDirective
from sphinx.util.typing import ExtensionMetadata

import handandfoot as hf

_PRIVATE_PATH = re.compile(r"\bhandandfoot((?:\.[a-z]+)?)\._[\w.]+\.(\w+)")
_ATTRS_DEFAULT = re.compile(r"attr_dict\['(\w+)'\]\.default")
_PUBLIC_MODULES = [f"handandfoot{name}" for name in ("", ".bots", ".online", ".svg")]
# What a reader should see in place of the names that only type checkers need.
_SPELLINGS = {
    r"[\w.]*\bRoomState\b": "handandfoot.online.Room",
    r"[\w.]*\b_Value\b": "object",
    r"[\w.]*\b_T\b": "T",
    r": [~\w.]*Unpack\[[~\w.]*RuleChanges\]": "",
    r"\[str, Observation, Step\]": "",
}
# Nobody calls these constructors, or needs to see attrs' machinery in their signatures.
_WITHOUT_SIGNATURE = (hf.Game, hf.View, hf.RuleSet)


def _public(text: str | None) -> str | None:
    for private, public in _SPELLINGS.items():
        text = text and re.sub(private, public, text)
    return text and _PRIVATE_PATH.sub(r"handandfoot\1.\2", text)


def _signature(
    _app: Sphinx,
    _what: str,
    _name: str,
    value: object,
    _options: object,
    arguments: str | None,
    returns: str | None,
) -> tuple[str | None, str | None]:
    if any(value is kind for kind in _WITHOUT_SIGNATURE):
        return "", None
    if arguments and isinstance(value, type) and attrs.has(value):
        # autodoc shows defaults as they were written, and attrs writes these constructors.
        fields = attrs.fields_dict(value)
        arguments = _ATTRS_DEFAULT.sub(lambda found: repr(fields[found[1]].default), arguments)
    return _public(arguments), _public(returns)


def _resolve(
    app: Sphinx, env: BuildEnvironment, node: pending_xref, content: nodes.Element
) -> nodes.Element | None:
    """Find a name that was written with its private path, as a class, or in another module."""
    if node.get("refdomain") != "py":
        return None
    name = (_public(node["reftarget"]) or "").removeprefix("hf.").removeprefix("handandfoot.")
    for target in (name, *(f"{module}.{name}" for module in _PUBLIC_MODULES)):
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
    app.connect("autodoc-process-signature", _signature)
    app.connect("missing-reference", _resolve)
    return {"parallel_read_safe": True, "parallel_write_safe": True}

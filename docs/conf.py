"""Sphinx settings for the manual."""

import sys
from pathlib import Path

import handandfoot

sys.path.insert(0, str(Path(__file__).with_name("_ext")))

project = "handandfoot"
author = "The handandfoot developers"
copyright = "2026, the handandfoot developers"
release = handandfoot.__version__

extensions = [
    "myst_parser",
    "sphinx.ext.autodoc",
    "cause_tables",
    "member_order",
    "page_summary",
    "public_names",
    "rule_tables",
    "sample_pictures",
    "turn_diagram",
]
exclude_patterns = ["_build"]
myst_heading_anchors = 3

html_theme = "furo"
html_title = f"handandfoot {release}"
html_static_path = ["_static"]
html_css_files = ["manual.css"]
highlight_language = "python"

autodoc_member_order = "bysource"
autodoc_default_options = {"members": True}
add_module_names = False
default_role = "code"
maximum_signature_line_length = 88
python_use_unqualified_type_names = True
toc_object_entries_show_parents = "hide"

nitpicky = True
# Other projects' names. Linking to them would make the build need a network.
nitpick_ignore_regex = [
    ("py:.*", r"(collections\.abc|concurrent\.futures|os|types|typing|typing_extensions)\..*"),
    ("py:.*", r"(gymnasium|hypothesis|numpy|pettingzoo)\..*"),
    ("py:class", r"T"),  # a type variable
]

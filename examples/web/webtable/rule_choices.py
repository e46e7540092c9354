"""The rule sets that New game offers, and any rule set as a page."""

from pathlib import Path

from markdown_it import MarkdownIt

import handandfoot as hf

_FOLDER = Path(__file__).resolve().parents[2] / "rules"
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")


def rule_choices() -> dict[str, hf.RuleSet]:
    """The library's named rules, and the files in the examples' folder, by title."""
    files = {path.stem: path for path in sorted(_FOLDER.glob("*.toml"))}
    choices = {
        name.replace("-", " ").capitalize(): rules
        for name, rules in hf.named_rules().items()
        if name not in files
    }
    for path in files.values():
        rules = hf.load_rules(path)
        first_line = path.read_text(encoding="utf-8-sig").partition("\n")[0]
        title = first_line.lstrip("#").strip() if first_line.startswith("#") else ""
        choices[title if title and title not in choices else path.name] = rules
    return choices


def rules_as_html(rules: hf.RuleSet) -> str:
    html = str(_MARKDOWN.render(hf.describe(rules)))
    return html.replace('style="text-align:right"', 'class="figure"')  # the page bars inline styles

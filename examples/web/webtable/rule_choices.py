"""The rule sets that New game offers, and any rule set as a page."""

import contextlib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Literal, TypeAlias

from markdown_it import MarkdownIt

import handandfoot as hf

_FOLDER = Path(__file__).resolve().parents[2] / "rules"
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
_TITLES = {"hand-knee-and-foot": "Hand, Knee and Foot"}

Extra: TypeAlias = Literal["draw_top_discard", "floating", "black_threes"]
_EXTRAS: dict[Extra, tuple[Any, str]] = {
    "draw_top_discard": (True, "The top of the pile may be one card of a draw"),
    "floating": (True, "Floating: the last card may be played without going out"),
    "black_threes": ("meldable", "Black threes may be melded"),
}


def rule_choices() -> dict[str, hf.RuleSet]:
    """The library's named rules, and the files in the examples' folder, by title."""
    files = {path.stem: path for path in sorted(_FOLDER.glob("*.toml"))}
    choices = {
        _TITLES.get(name, name.replace("-", " ").capitalize()): rules
        for name, rules in hf.named_rules().items()
        if name not in files
    }
    for path in files.values():
        rules = hf.load_rules(path)
        first_line = path.read_text(encoding="utf-8-sig").partition("\n")[0]
        title = first_line.lstrip("#").strip() if first_line.startswith("#") else ""
        choices[title if title and title not in choices else path.name] = rules
    return choices


def chosen_rules(
    choices: Mapping[str, hf.RuleSet], title: str, extras: Iterable[Extra]
) -> hf.RuleSet:
    if title not in choices:
        raise hf.HandAndFootError(f"Choose the rules from: {', '.join(choices)}.")
    changes: dict[str, Any] = {extra: _EXTRAS[extra][0] for extra in extras}
    return choices[title].replace(**changes)


def rules_on_offer(choices: Mapping[str, hf.RuleSet], in_play: hf.RuleSet) -> dict[str, hf.Json]:
    title, extras = _choice_of(in_play, choices)
    return {
        "inPlay": {"title": title, "extras": extras, "html": _as_html(in_play)},
        "choices": [{"title": name, "html": _as_html(each)} for name, each in choices.items()],
        "extras": [{"name": name, "label": label} for name, (_, label) in _EXTRAS.items()],
    }


def _choice_of(rules: hf.RuleSet, choices: Mapping[str, hf.RuleSet]) -> tuple[str, list[Extra]]:
    turned_on = [name for name, (value, _) in _EXTRAS.items() if getattr(rules, name) == value]
    for extras in ([], turned_on):
        for title in choices:
            with contextlib.suppress(hf.HandAndFootError):  # an extra may not suit these rules
                if chosen_rules(choices, title, extras) == rules:
                    return title, extras
    return "House rules", []


def _as_html(rules: hf.RuleSet) -> str:
    html = str(_MARKDOWN.render(hf.describe(rules)))
    return html.replace('style="text-align:right"', 'class="figure"')  # the page bars inline styles

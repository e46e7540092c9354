"""What the rules form shows. It all comes from the library, and no option is named here."""

import contextlib
from collections.abc import Iterable

from markdown_it import MarkdownIt

import handandfoot as hf
from webtable.places import JsonObject
from webtable.reviews import is_learned
from webtable.rule_choices import Choice, bases, choice_in, choice_of
from webtable.table import Table

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")


def rules_on_offer(table: Table) -> JsonObject:
    in_play, last_own = choice_of(table.view(None).rules), None
    with contextlib.suppress(hf.HandAndFootError):  # there are none yet
        last_own = choice_in(table.notes.own_rules)
        if last_own.rules == in_play.rules:
            in_play = last_own
    return {
        "options": [
            {"name": name, "topic": each.topic, "schema": each.schema}
            for name, each in hf.OPTIONS.items()
        ],
        "bases": [
            {"name": name, "title": each.title, "values": hf.to_dict(each.rules)}
            for name, each in bases().items()
        ],
        "inPlay": in_play.model_dump(),
        "lastOwn": last_own.model_dump() if last_own else None,
        "sheet": _sheet(in_play),
    }


def checked(choice: Choice, players: int, teams: int) -> JsonObject:
    """The marks for each field, and the rules to be read unless they contradict each other."""
    base, changes = choice.named.rules, choice.changes
    faults = hf.check_rules(changes, base=base)
    problems = hf.check_rules(changes, base=base, players=players, teams=teams)
    before = hf.to_dict(base)
    changed: Iterable[str]
    if faults:
        changed = [name for name in hf.OPTIONS if (before | choice.values)[name] != before[name]]
    else:
        changed = choice.rules.changes_from(base)
    return {
        "changed": [*changed],
        "problems": [{"options": each.options, "message": each.message} for each in problems],
        "unlearned": not problems and not is_learned(choice.rules, players, teams),
        "idle": _idle(choice, {each.options[0] for each in faults if each.options}),
        "sheet": None if faults else _sheet(choice),
    }


def _idle(choice: Choice, at_fault: set[str]) -> JsonObject:
    """What has no effect, however the options `at_fault` are put right."""
    sound = {name: value for name, value in choice.values.items() if name not in at_fault}
    try:
        idle = hf.idle_options(Choice(base=choice.base, values=sound).rules)
    except hf.HandAndFootError:
        return {}
    return {name: why.message for name, why in idle.items() if at_fault.isdisjoint(why.options)}


def _sheet(choice: Choice) -> JsonObject:
    html = str(_MARKDOWN.render(hf.describe(choice.rules, title=choice.heading)))
    return {
        "title": choice.heading,
        "html": html.replace('style="text-align:right"', 'class="figure"'),  # no inline styles
        "text": choice.text,
    }

"""``handandfoot rules``: print a rule sheet, or how two rule sets differ."""

import argparse
import re
from collections.abc import Iterator, Mapping, Sequence

import attrs

import handandfoot as hf
from handandfoot._cli.messages import escaped, print_notes
from handandfoot._cli.options import RULES_HELP, read_rules
from handandfoot._files.rule_files import toml_value
from handandfoot._wording.rule_sheet.figures import table
from handandfoot._wording.rule_sheet.sheet import joined, sections

# An underscore within a word marks nothing.
_MARKUP = re.compile(r"[\\`*\[\]<>|&~#$]|(?<![^\W_])_|_(?![^\W_])")
_NEED_ANOTHER_OPTION = (
    "extra_packs",
    "take_needs_full_pile",
    "wild_freezes_pile",
    "wild_book_bonus",
    "red_three_bonus",
)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("rules", metavar="NAME_OR_FILE", help=RULES_HELP)
    parser.add_argument("--diff", metavar="OTHER", help="show only what differs from these rules")


def run(args: argparse.Namespace) -> None:
    rules = read_rules(args.rules)
    if args.diff is None:
        print(hf.describe(rules), end="")
        print_notes(f"{name} has no effect with these rules" for name in _without_effect(rules))
        return
    other = read_rules(args.diff)
    names = _as_markdown(args.rules), _as_markdown(args.diff)
    if rules == other:
        print("{} and {} are the same rules.".format(*names))
        return
    print("# How {} differs from {}".format(*names))
    print(f"\n{table(('Option', *names), _options(rules, other))}")
    ours, theirs = sections(rules), sections(other)
    for heading in dict.fromkeys([*ours, *theirs]):
        mine, yours = ours.get(heading, []), theirs.get(heading, [])
        sides = _only_in(mine, yours), _only_in(yours, mine)
        if any(sides):
            print(f"\n## {heading}")
        for name, side in zip(names, sides, strict=True):
            if side:
                print(f"\nIn {name}:\n\n{side}")


def _as_markdown(name: str) -> str:
    """A file's name as text that neither a terminal nor Markdown acts on."""
    return _MARKUP.sub(r"\\\g<0>", escaped(name))


def _without_effect(rules: hf.RuleSet) -> Iterator[str]:
    """The options that were changed, but whose default would give the same sheet."""
    for name in _NEED_ANOTHER_OPTION:
        try:
            default = attrs.evolve(rules, **{name: getattr(hf.KITCHEN_TABLE, name)})
        except hf.HandAndFootError:  # the game cannot do without it
            continue
        if default != rules and hf.describe(default) == hf.describe(rules):
            yield name


def _only_in(blocks: Sequence[str], others: Sequence[str]) -> str:
    """The lines that the other section lacks. A table that has any keeps its header."""
    shared = {meaning for block in others for meaning in _lines(block)}
    kept = []
    for block in blocks:
        if own := [line for meaning, line in _lines(block).items() if meaning not in shared]:
            kept.append("\n".join(_header(block) + own))
    return joined(kept)


def _header(block: str) -> list[str]:
    return block.splitlines()[:2] if block.startswith("|") else []


def _lines(block: str) -> dict[tuple[str, ...], str]:
    """Each line by what it says: a table's row with its column names, and without padding."""
    header = _header(block)
    columns = header[0].split() if header else []
    return {(*columns, *line.split()): line for line in block.splitlines()[len(header) :]}


def _options(rules: hf.RuleSet, other: hf.RuleSet) -> Iterator[tuple[str, str, str]]:
    """Each option that differs, as a rule file would write it."""
    for field in attrs.fields(hf.RuleSet):
        ours, theirs = getattr(rules, field.name), getattr(other, field.name)
        if isinstance(ours, Mapping):
            pairs = {
                f"{field.name}.{key}": (ours.get(key), theirs.get(key))
                for key in {**ours, **theirs}
            }
        else:
            pairs = {field.name: (ours, theirs)}
        for name, (first, second) in pairs.items():
            if first != second:
                yield name, toml_value(first), toml_value(second)

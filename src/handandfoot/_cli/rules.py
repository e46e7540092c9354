"""``handandfoot rules``: print a rule sheet, or how two rule sets differ."""

import argparse
from collections.abc import Iterator, Sequence

import handandfoot as hf
from handandfoot._cli.messages import print_notes
from handandfoot._cli.options import RULES_HELP, read_rules
from handandfoot._files.rule_files import toml_value
from handandfoot._wording.rule_sheet.figures import table
from handandfoot._wording.rule_sheet.sheet import as_markdown, joined, sections


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("rules", metavar="NAME_OR_FILE", help=RULES_HELP)
    parser.add_argument("--diff", metavar="OTHER", help="show only what differs from these rules")


def run(args: argparse.Namespace) -> None:
    rules = read_rules(args.rules)
    notes = [*_idle_notes(args.rules, rules)]
    if args.diff is None:
        print(hf.describe(rules), end="")
    else:
        other = read_rules(args.diff)
        _print_differences(rules, other, (as_markdown(args.rules), as_markdown(args.diff)))
        notes += _idle_notes(args.diff, other)
    print_notes(notes)


def _print_differences(rules: hf.RuleSet, other: hf.RuleSet, names: tuple[str, str]) -> None:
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


def _idle_notes(name: str, rules: hf.RuleSet) -> Iterator[str]:
    """For the options that were changed from their defaults to no purpose."""
    changed = rules.changes_from(hf.KITCHEN_TABLE)
    for option, problem in hf.idle_options(rules).items():
        if option in changed:
            yield f"{name}: {option}: {problem}"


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
    theirs = other.changes_from(rules)
    for name, mine in rules.changes_from(other).items():
        if isinstance(mine, dict) and isinstance(entries := theirs[name], dict):
            for key, entry in mine.items():
                yield f"{name}.{key}", toml_value(name, entry), toml_value(name, entries[key])
        else:
            yield name, toml_value(name, mine), toml_value(name, theirs[name])

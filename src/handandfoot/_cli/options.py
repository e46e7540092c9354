"""Options that several commands share."""

import argparse
from pathlib import Path

import handandfoot as hf
from handandfoot._base.phrases import listed, suggestion
from handandfoot._files.named_rules import rule_names
from handandfoot._files.rule_files import rules_named
from handandfoot._files.rule_values import matching
from handandfoot._rules.presets import PRESETS

RULES_HELP = f"{', '.join(rule_names())}, or a rule file in TOML or JSON"


def add_rules_option(parser: argparse.ArgumentParser) -> None:
    """Add ``--rules``. Its value is text, for `read_rules`."""
    parser.add_argument(
        "--rules",
        default="kitchen-table",
        metavar="NAME_OR_FILE",
        help=f"{RULES_HELP} (default: %(default)s)",
    )


def read_rules(name_or_path: str) -> hf.RuleSet:
    """The preset of that name, or else that file, or else the example of that name."""
    name, path = matching(name_or_path, rule_names()), Path(name_or_path)
    if name and (name in PRESETS or not path.is_file()):
        return rules_named(name, Path())
    if name_or_path and path.exists():
        return hf.load_rules(name_or_path)
    files = [file.name for kind in ("toml", "json") for file in path.parent.glob(f"*.{kind}")]
    hint = suggestion(path.name.casefold(), [*rule_names(), *sorted(files)])
    raise hf.HandAndFootError(
        f"{name_or_path!r} is neither a preset nor a file{hint}; "
        f"the names are {listed(rule_names())}"
    )

"""Options that several commands share."""

import argparse
from pathlib import Path

import handandfoot as hf
from handandfoot._base.phrases import suggestion
from handandfoot._files.rule_values import matching
from handandfoot._rules.presets import PRESETS

RULES_HELP = f"{', '.join(PRESETS)}, or a rule file in TOML or JSON"


def add_rules_option(parser: argparse.ArgumentParser) -> None:
    """Add ``--rules``. Its value is text, for `read_rules`."""
    parser.add_argument(
        "--rules",
        default="kitchen-table",
        metavar="NAME_OR_FILE",
        help=f"{RULES_HELP} (default: %(default)s)",
    )


def read_rules(name_or_path: str) -> hf.RuleSet:
    """The preset of that name, or else the rules in that file."""
    if preset := matching(name_or_path, PRESETS):
        return PRESETS[preset]
    path = Path(name_or_path)
    if name_or_path and path.exists():
        return hf.load_rules(name_or_path)
    files = [file.name for kind in ("toml", "json") for file in path.parent.glob(f"*.{kind}")]
    hint = suggestion(path.name.casefold(), PRESETS) or suggestion(path.name, sorted(files))
    raise hf.HandAndFootError(
        f"{name_or_path!r} is neither a preset nor a file{hint}; "
        f"the presets are {' and '.join(PRESETS)}"
    )

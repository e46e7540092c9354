"""``handandfoot score``: score games played with real cards, from a CSV file."""

import argparse

from handandfoot._base.phrases import quote
from handandfoot._cli.messages import escaped, print_notes
from handandfoot._cli.options import add_rules_option, read_rules
from handandfoot._score_sheets.loading import score_games


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        metavar="FILE",
        help="a CSV file with a row for each team and round; or with teams across, and a row of "
        "totals or a block of scoring lines for each round",
    )
    add_rules_option(parser)
    parser.add_argument(
        "--column",
        action="append",
        default=[],
        type=_label_and_meaning,
        metavar="LABEL=MEANING",
        help="what one of the sheet's own labels means, such as notes, extra, penalty, "
        "'card count' or 'clean books'. May be repeated",
    )


def run(args: argparse.Namespace) -> None:
    pads, notes = score_games(args.file, read_rules(args.rules), columns=dict(args.column))
    print(*(f"{_title(name)}{pad}" for name, pad in pads.items()), sep="\n\n")
    print_notes(notes)


def _title(game: str) -> str:
    return f"Game {escaped(game)}\n\n" if game else ""


def _label_and_meaning(text: str) -> tuple[str, str]:
    label, _, meaning = text.rpartition("=")
    if not label:
        raise argparse.ArgumentTypeError(f"write LABEL=MEANING, not {quote(text)}")
    return label, meaning

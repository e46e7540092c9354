"""``handandfoot score``: score a game played with real cards, from a CSV file."""

import argparse

from handandfoot._cli.options import add_rules_option, read_rules
from handandfoot._cli.score_sheet import score_sheet
from handandfoot._files.score_csv import read_score_pad


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        metavar="FILE",
        help="a CSV file with a row for each team and round. Its columns are round, team, and "
        "any of melds, clean books, dirty books, wild books, 7 books (or another rank), "
        "book points, meld points, red threes, held, held points, went out, extra and notes",
    )
    add_rules_option(parser)


def run(args: argparse.Namespace) -> None:
    pad = read_score_pad(args.file, read_rules(args.rules))
    print(score_sheet(pad.teams, pad.scores, pad.winners))
    if not pad.is_over:
        needs = zip(pad.teams, pad.opening_minimums, strict=True)
        listed = ", ".join(f"{name} {minimum:,}" for name, minimum in needs)
        print(f"Points to open in round {len(pad.scores) + 1}: {listed}.")

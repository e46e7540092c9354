"""``handandfoot score``: score games played with real cards, or print a sheet for them."""

import argparse
from pathlib import Path

from handandfoot._base.errors import HandAndFootError
from handandfoot._base.phrases import escaped, quote
from handandfoot._cli.messages import print_notes
from handandfoot._cli.options import add_rules_option, read_rules
from handandfoot._cli.standings import standings
from handandfoot._score_sheets.blank import blank_score_sheet
from handandfoot._score_sheets.loading import score_games


def configure(parser: argparse.ArgumentParser) -> None:
    sheet = parser.add_mutually_exclusive_group(required=True)
    sheet.add_argument(
        "file",
        nargs="*",
        default=[],
        metavar="FILE",
        help="a CSV file with a row for each team and round; or with teams across, and a row of "
        "totals or a block of scoring lines for each round. Several games get standings",
    )
    sheet.add_argument(
        "--blank", action="store_true", help="print a sheet to fill in, as CSV, for these rules"
    )
    add_rules_option(parser)
    parser.add_argument(
        "--names", nargs="+", metavar="NAME", help="the teams of a blank sheet (default: Us Them)"
    )
    parser.add_argument(
        "--rounds",
        type=int,
        metavar="N",
        help="the rounds of a blank sheet (default: the rules' own number, or else 4)",
    )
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
    if args.blank:
        if args.column:
            raise HandAndFootError("--column goes with a FILE, not with --blank")
        names = args.names or ["Us", "Them"]
        print(blank_score_sheet(read_rules(args.rules), names, args.rounds), end="")
        return
    if args.names or args.rounds is not None:
        raise HandAndFootError("--names and --rounds go with --blank, not with a FILE")
    rules, columns = read_rules(args.rules), dict(args.column)
    files = {Path(file).resolve(): file for file in args.file}.values()  # each counts once
    sheets = {file: score_games(file, rules, columns=columns) for file in files}
    pads = [pad for sheet in sheets.values() for pad in sheet.pads.values()]
    parts = [
        f"{_title(file if len(sheets) > 1 else '', game)}{pad}"
        for file, sheet in sheets.items()
        for game, pad in sheet.pads.items()
    ]
    if len(pads) > 1:
        parts.append("\n".join(standings(pads)))
    print(*parts, sep="\n\n")
    print_notes([note for sheet in sheets.values() for note in sheet.notes])


def _title(file: str, game: str) -> str:
    title = ": ".join(filter(None, [file, game and f"Game {game}"]))
    return f"{escaped(title)}\n\n" if title else ""


def _label_and_meaning(text: str) -> tuple[str, str]:
    label, _, meaning = text.rpartition("=")
    if not label:
        raise argparse.ArgumentTypeError(f"write LABEL=MEANING, not {quote(text)}")
    return label, meaning

"""`handandfoot replay`: check a saved game, and tell it from the start."""

import argparse

import handandfoot as hf
from handandfoot._cli.score_sheet import game_score_sheet

_NO_HISTORY = (
    "This game was played under another revision of the rules, so its moves cannot be replayed."
)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a save, such as 'simulate --save' writes")


def run(args: argparse.Namespace) -> None:
    record = hf.load(args.file)
    for line in _commentary(record):
        print(line)
    print(game_score_sheet(record.game))


def _commentary(record: hf.Record) -> list[str]:
    """A paragraph for each round, as a spectator saw it: the game may still be in play."""
    game, lines = record.at(0), list[str]()
    try:
        for action in record.actions:
            game, events = hf.step(game, action)
            if lines and isinstance(action, hf.Deal):
                lines.append("")
            lines += map(hf.narrate, hf.redact(events, None))
    except hf.IllegalAction:
        return [_NO_HISTORY, ""]
    if game != record.game:
        return [_NO_HISTORY, ""]
    return [*lines, ""] if lines else []

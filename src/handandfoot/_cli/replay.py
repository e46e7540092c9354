"""`handandfoot replay`: check a saved game, and tell it from the start."""

import argparse

import handandfoot as hf
from handandfoot._cli.score_sheet import game_score_sheet
from handandfoot.online import Room

_NO_HISTORY = (
    "This game was played under another revision of the rules, so its moves cannot be replayed."
)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a save, such as 'simulate --save' writes")


def run(args: argparse.Namespace) -> None:
    room = Room.load(args.file)
    record = room.record
    for line in _commentary(record):
        print(line)
    if room.ended_early:
        print("The game was ended early.\n")
    print(game_score_sheet(record.game, _names(record), room.winners))


def _commentary(record: hf.Record) -> list[str]:
    """A paragraph for each round, as a spectator saw it: the game may still be in play."""
    try:
        steps = record.steps()
    except hf.HandAndFootError:
        return [_NO_HISTORY, ""]
    events = [*hf.deal_events(record.at(0)), *(each for step in steps for each in step.events)]
    names, lines = _names(record), list[str]()
    for event in hf.redact(events, None):
        if lines and isinstance(event, hf.RoundDealt):
            lines.append("")
        lines.append(hf.narrate(event, names))
    return [*lines, ""] if lines else []


def _names(record: hf.Record) -> list[str] | None:
    """`meta` is the application's own, so only a name for each seat is taken to mean that."""
    names = record.meta.get("names")
    if not isinstance(names, list) or len(names) != len(record.game.players):
        return None
    return names if all(isinstance(name, str) and name.strip() for name in names) else None

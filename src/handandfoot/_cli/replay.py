"""`handandfoot replay`: check a saved game, and tell it from the start."""

import argparse
from collections.abc import Iterable, Iterator

import handandfoot as hf
from handandfoot._cli.score_sheet import game_score_sheet
from handandfoot._files.game_texts import dump_record, names_in
from handandfoot._history.turns import turn_numbers
from handandfoot.online import Room

_NO_HISTORY = (
    "This game was played under another revision of the rules, so its moves cannot be replayed."
)
_ENDED_EARLY = "The game was ended early."


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="a save, such as 'simulate --save' writes, or a game's text"
    )
    parser.add_argument(
        "--text",
        action="store_true",
        help="print a transcript that can be read back; its seed gives away every card",
    )


def run(args: argparse.Namespace) -> None:
    room = Room.load(args.file)
    record = room.record
    if args.text:
        print(dump_record(record), end=f"# {_ENDED_EARLY}\n" if room.ended_early else "")
        return
    for line in _commentary(record):
        print(line)
    if room.ended_early:
        print(f"{_ENDED_EARLY}\n")
    print(game_score_sheet(record.game, _names(record), room.winners))


def _commentary(record: hf.Record) -> list[str]:
    """A paragraph for each round, as a spectator saw it: the game may still be in play."""
    try:
        steps = record.steps()
    except hf.HandAndFootError:
        return [_NO_HISTORY, ""]
    names, turns = _names(record), turn_numbers(record)
    width = len(f"{max(turns, default=0)}. ")

    def told(events: Iterable[hf.Event], number: str = "") -> Iterator[str]:
        for event in hf.redact(events, None):
            is_news = isinstance(event, hf.RoundDealt | hf.RoundEnded | hf.GameEnded)
            yield number.rjust(0 if is_news else width) + hf.narrate(event, names)
            number = ""

    lines, numbered = [*told(hf.deal_events(record.at(0)))], 0
    for turn, step in zip(turns, steps, strict=True):
        if isinstance(step.action, hf.Deal) and lines:
            lines.append("")
        lines += told(step.events, f"{turn}. " if turn > numbered else "")
        numbered = turn
    return [*lines, ""] if lines else []


def _names(record: hf.Record) -> list[str] | None:
    names = names_in(record)
    return names if names and all(name.strip() for name in names) else None

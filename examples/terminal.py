"""Play Hand and Foot in a terminal, against computer players.

python examples/terminal.py [--rules NAME_OR_FILE] [--players N] [--save FILE]
python examples/terminal.py --start POSITION_OR_TRANSCRIPT [--save FILE]
"""

import argparse
import difflib
import itertools
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from attrs import asdict

import handandfoot as hf
from handandfoot.bots import HeuristicBot, hint

HELP = """\
draw                  draw from the stock
draw top              draw the top discard too, where the rules allow it
take, or take K K 2   take the pile, melding its top card with yours
meld kings, Q Q 2     meld all your kings, and two queens with a two
add JK to queens      add to a meld, or to book 0 where books grow
discard 3S            end your turn (suits are optional: C, D, H, S)
deal                  start the next round
ask, yes, no          ask to go out, or answer, where the rules want consent
adjust 1 +100         give a team points, where the rules have adjustments
hint                  suggest a move
undo                  take back your last meld
table, scores, rules  show them
quit                  stop; the game is saved after every move"""


def scores(view: hf.View) -> str:
    def row(label: str, cells: list[str]) -> str:
        return f"{label:<18}" + "".join(f"{cell:>9}" for cell in cells)

    rows = [row("", [f"Team {team}" for team in range(len(view.teams))])]
    # A position may start in any round, with one result for all that came before.
    last = view.round_number - (view.phase not in (hf.Phase.ROUND_OVER, hf.Phase.GAME_OVER))
    for number, result in enumerate(view.results, start=last - len(view.results) + 1):
        label = f"Round {number}" if number else "Before"
        rows.append(row(label, [f"{score.total:,}" for score in result.scores]))
        for line in asdict(result.scores[0]):
            if any(points := [getattr(score, line) for score in result.scores]):
                rows.append(row("  " + line.replace("_", " "), [f"{n:,}" for n in points]))
    return "\n".join([*rows, row("Total", [f"{total:,}" for total in view.totals])])


def your_seat(record: hf.Record) -> int:
    """Seat 0, unless --start gave you another."""
    seat = record.meta.get("terminal_seat")
    return seat if type(seat) is int and 0 <= seat < len(record.game.players) else 0


def your_view(record: hf.Record) -> hf.View:
    return hf.view_for(record.game, your_seat(record))


def names_in(view: hf.View) -> list[str]:
    return ["You" if seat == view.seat else f"Seat {seat}" for seat in range(len(view.hand_sizes))]


def table(view: hf.View) -> str:
    return hf.show(view, names_in(view))


def suggestion(view: hf.View) -> str:
    advice = hint(view)
    return f"{advice.reason}\nTry: {advice.action}"


ANSWERS: dict[str, Callable[[hf.View], str]] = {
    "help": lambda view: HELP,
    "hint": suggestion,
    "rules": lambda view: hf.describe(view.rules),
    "scores": scores,
    "table": table,
}


def tell(events: Sequence[hf.Event], record: hf.Record) -> None:
    view = your_view(record)
    for event in hf.redact(events, view.seat):
        print(hf.narrate(event, names_in(view)))


def step(record: hf.Record, action: hf.Action, seat: int, path: Path) -> hf.Record:
    """Play an action, save it, and tell what you saw of it."""
    as_host = isinstance(action, hf.Adjust)
    record, events = record.step(action) if as_host else record.step(action, seat=seat)
    hf.save(path, record)
    tell(events, record)
    return record


def your_move(record: hf.Record, path: Path) -> hf.Record:
    """Answer what is typed until it changes the game."""
    you, view = your_seat(record), your_view(record)
    print(f"\n{scores(view) if view.phase is hf.Phase.ROUND_OVER else table(view)}")
    while True:
        line = input("Type deal> " if view.phase is hf.Phase.ROUND_OVER else "> ")
        word = line.strip().lower()
        try:
            if word in ("quit", "exit"):
                raise EOFError
            if word == "undo":
                record = record.undo(seat=you)
                hf.save(path, record)
                return record
            if word in ANSWERS:
                print(ANSWERS[word](view))
            elif word:
                return step(record, hf.parse_action(line, view), you, path)
        except hf.IllegalAction as refusal:
            print(refusal)
        except hf.HandAndFootError as error:
            near = difflib.get_close_matches(word[:20], [*ANSWERS, "undo", "quit"], 1, 0.7)
            typo = near and near != [word]
            print(f"Did you mean {near[0]!r}?" if typo else f"{error} (help lists the commands)")


def play(record: hf.Record, path: Path) -> None:
    bot = HeuristicBot()
    if not record.actions:
        tell(hf.deal_events(record.game), record)
    while (game := record.game).phase is not hf.Phase.GAME_OVER:
        if game.turn == your_seat(record) or game.phase is hf.Phase.ROUND_OVER:
            record = your_move(record, path)
        else:
            record = step(record, bot(hf.view_for(game, game.turn)), game.turn, path)
    print(f"\n{scores(your_view(record))}")


def read_rules(name: str) -> hf.RuleSet:
    if Path(name).is_file():
        return hf.load_rules(name)
    if name not in (named := hf.named_rules()):
        raise hf.HandAndFootError(f"{name!r} is neither a file nor one of {', '.join(named)}.")
    return named[name]


def is_asked_for(last: hf.Record, options: argparse.Namespace) -> bool:
    """A game in progress cannot take other rules, seats or cards."""
    game = last.at(0)
    if options.start:
        start = hf.load(options.start)
        return (game, last.actions[: len(start.actions)]) == (start.at(0), start.actions)
    rules = game.rules if options.rules is None else read_rules(options.rules)
    players = len(game.players) if options.players is None else options.players
    return (rules, players) == (game.rules, len(game.players)) and (
        options.seed is None or game == hf.new_game(rules, players=players, seed=options.seed)
    )


def new_record(options: argparse.Namespace) -> hf.Record:
    if options.start:
        start = hf.load(options.start)
        return start.with_meta(start.meta | {"terminal_seat": start.game.turn})
    rules = read_rules("kitchen-table" if options.rules is None else options.rules)
    players = 4 if options.players is None else options.players
    return hf.Record(hf.new_game(rules, players=players, seed=options.seed))


def put_aside(path: Path) -> None:
    """Keep game.json as game.1.json, or under the first number that is free."""
    names = (path.with_stem(f"{path.stem}.{number}") for number in itertools.count(1))
    kept = path.rename(next(name for name in names if not os.path.lexists(name)))
    print(f"The finished game is kept in {kept}.")


def resume_or_start(options: argparse.Namespace) -> hf.Record:
    last = hf.load(options.save) if options.save.exists() else None
    in_progress = last and last.game.phase is not hf.Phase.GAME_OVER
    if last and in_progress and not is_asked_for(last, options):
        raise hf.HandAndFootError("Another game is in progress. For a new one, --save elsewhere.")
    record = last if last and in_progress else new_record(options)
    if last:
        hf.save(options.save, last)  # a text, a room's file or a read-only one is refused here
    if in_progress:
        print(f"Resuming {options.save}. For a new game, give --save another file.")
    elif last:
        put_aside(options.save.resolve())
    hf.save(options.save, record)
    return record


def main() -> None:
    parser = argparse.ArgumentParser(description="Play Hand and Foot against computer players.")
    names = ", ".join(hf.named_rules())
    parser.add_argument("--rules", help=f"a rule file, or one of {names}")
    parser.add_argument("--players", type=int, help="2 to 12 (4)")
    parser.add_argument("--seed", type=int, help="deal the same cards again")
    parser.add_argument(
        "--start", type=Path, help="play on from a position or a transcript, as the seat to move"
    )
    parser.add_argument(
        "--save", type=Path, default=Path("handandfoot-terminal.json"), help="(%(default)s)"
    )
    options = parser.parse_args()
    if options.start and (options.rules, options.players, options.seed) != (None, None, None):
        parser.error("--start has its own rules, players and seed")
    try:
        record = resume_or_start(options)
        you = your_view(record)
        print(f"You are seat {you.seat}, on team {you.team}. Type help for the commands.")
        play(record, options.save)
    except (EOFError, KeyboardInterrupt):
        print(f"\nThe game is saved in {options.save}. Run the same command to go on.")
    except (OSError, hf.HandAndFootError) as error:
        sys.exit(f"{error}\n{options.save} is left as it was.")


if __name__ == "__main__":
    main()

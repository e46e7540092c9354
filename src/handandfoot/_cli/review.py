"""`handandfoot review`: how a saved game's chances went, and its costliest mistakes."""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path

import handandfoot as hf
from handandfoot._base.columns import lined_up
from handandfoot._base.phrases import counted, listed
from handandfoot._cards.notation import meld_name, write_cards
from handandfoot._files.atomic_files import replace_file
from handandfoot._files.game_texts import names_in
from handandfoot._history.turns import turn_numbers
from handandfoot._wording.names import as_text
from handandfoot.bots import Mistake, Review, review
from handandfoot.online import Room

_NOT_LEARNED = (
    "The expert has not learned these rules for this number of players and teams,\n"
    "so the chances are only guesses, and it names no mistakes."
)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a save, such as 'simulate --save' writes")
    parser.add_argument("--seat", type=int, metavar="N", help="only this seat, and from its view")
    parser.add_argument("--round", type=int, metavar="N", help="only this round")
    parser.add_argument(
        "--top", type=int, default=10, metavar="N", help="how many mistakes to show (default: 10)"
    )
    parser.add_argument("--svg", metavar="FILE", help="draw the chances in a new file")
    parser.add_argument("--force", action="store_true", help="let --svg replace a file")


def run(args: argparse.Namespace) -> None:
    if args.top < 0:
        raise hf.HandAndFootError(f"--top must be at least 0, not {args.top}")
    record = Room.load(args.file).record
    if args.svg is not None and Path(args.svg).is_file():
        if Path(args.svg).samefile(args.file):
            raise hf.HandAndFootError(f"{args.svg} is the game itself: choose another name")
        if not args.force:
            raise hf.HandAndFootError(f"{args.svg} exists: choose another name, or add --force")
    report = review(record, args.seat, args.round)
    given = names_in(record) or [""] * len(record.game.players)
    names = [as_text(name) if name.strip() else f"Seat {seat}" for seat, name in enumerate(given)]
    if args.svg is not None:
        replace_file(args.svg, hf.svg.chances(report, names=names).encode())
    print(*_chances(report, names, record.game), "", sep="\n")
    if not report.learned:
        print(_NOT_LEARNED)
        return
    if not report.points_lost:
        print("There are no moves to review.")
        return
    print(*_losses(report, names), "", sep="\n")
    shown = report.mistakes[: args.top]
    print(_heading(len(shown), len(report.mistakes)))
    turns = turn_numbers(record)
    for mistake in shown:
        print("", *_mistake(mistake, record, turns[mistake.index], names), sep="\n")


def _chances(report: Review, names: Sequence[str], game: hf.Game) -> Iterator[str]:
    moments = {  # a record may start in the middle of a round
        f"Round {number} begins" if report.start + index else "At the start": index
        for number, index in report.rounds.items()
    }
    goes_on = not game.winners and game.round_number in report.rounds
    moments["Now" if goes_on else "At the end"] = -1
    teams = [listed([names[seat] for seat in seats]) for seats in report.teams]
    rows = [
        [label, *(f"{chance:.0%}" for chance in report.chances[index])]
        for label, index in moments.items()
    ]
    return lined_up([["Chance of winning", *teams], *rows])


def _losses(report: Review, names: Sequence[str]) -> Iterator[str]:
    rows = [
        [names[seat], f"{lost:,.0f}", str(sum(each.seat == seat for each in report.mistakes))]
        for seat, lost in report.points_lost.items()
    ]
    return lined_up([["Player", "Points lost a turn", "Mistakes"], *rows])


def _heading(shown: int, found: int) -> str:
    if not found:
        return "No mistakes."
    mistakes = counted(found, "mistake")
    if not shown:
        return f"{mistakes}."
    return (
        f"{mistakes}, costliest first:"
        if shown == found
        else f"The costliest {shown} of {mistakes}:"
    )


def _mistake(mistake: Mistake, record: hf.Record, turn: int, names: Sequence[str]) -> Iterator[str]:
    game = record.at(mistake.index)
    team = game.teams[hf.view_for(game, mistake.seat).team or 0]
    cost = counted(mistake.cost, "point")
    yield f"Round {game.round_number}, turn {turn}: {names[mistake.seat]} lost about {cost}"
    yield f"  Held    {write_cards(game.players[mistake.seat].hand) or 'nothing'}"
    if team.books:
        books = (f"{meld_name(book.rank)} ({book.kind})" for book in team.books)
        yield f"  Books   {', '.join(books)}"
    if team.melds:
        yield f"  Melds   {' / '.join(write_cards(meld.cards) for meld in team.melds)}"
    if game.phase is hf.Phase.DRAW:
        yield f"  Pile    {counted(len(game.pile), 'card')}, with {game.pile[0]} on top"
    yield f"  Played  {_in_words(game, mistake.played)}"
    yield f"  Better  {_in_words(game, mistake.better)}"


def _in_words(game: hf.Game, action: hf.Action) -> str:
    """The notation leaves out where cards go, which is often all that two melds differ in."""
    laid = [_laid(event) for event in hf.step(game, action)[1] if isinstance(event, hf.CardsMelded)]
    return ", ".join(["take the pile"] * isinstance(action, hf.TakePile) + laid) or str(action)


def _laid(event: hf.CardsMelded) -> str:
    cards, rank = write_cards(event.cards), meld_name(event.rank)
    if event.book is not None:
        return f"add {cards} to a book of {rank}"
    is_new = len(event.all_cards) == len(event.cards)
    return f"meld {cards}" if is_new else f"add {cards} to the {rank}"

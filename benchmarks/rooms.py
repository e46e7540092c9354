"""What a server pays: `python benchmarks/rooms.py`. Time is CPU time."""

import tempfile
from collections.abc import Callable, Sequence
from functools import partial, reduce
from pathlib import Path
from random import Random

import attrs
from long_record import cpu_seconds
from measures import with_empty_caches

import handandfoot as hf
from handandfoot.bots import HeuristicBot, play_out
from handandfoot.online import Room

REPEATS = 9
Task = Callable[[], object]


def ratio(task: Task, over: Task) -> float:
    """In turns, so that a busy moment slows both alike."""
    runs = [(cpu_seconds(task), cpu_seconds(over)) for _ in range(REPEATS)]
    first, second = map(min, zip(*runs, strict=True))
    return first / second


def by_bots(rules: hf.RuleSet) -> hf.Record:
    return play_out(hf.Record(hf.new_game(rules, seed=1)), [HeuristicBot()] * 4)


def _serve(room: Room, actions: Sequence[str]) -> None:
    for action in actions:
        message = {"type": "play", "revision": room.revision, "action": action}
        room, updates = room.handle(room.awaited, message)
        assert len(updates) == 5


def _random_steps(rules: hf.RuleSet, count: int) -> None:
    chance, game = Random(1), hf.new_game(rules, seed=1)
    for _ in range(count):
        game = hf.apply(game, chance.choice(hf.legal_actions(game)))
        game = hf.new_game(rules, seed=game.move_count) if game.winners else game


def handle_in_steps(rules: hf.RuleSet) -> float:
    """A move at four seats with its five updates, over a step of a random playout."""
    record, steps = by_bots(rules), 20_000
    serve = partial(_serve, Room(hf.Record(record.at(0))), [*map(str, record.actions)])
    return ratio(serve, partial(_random_steps, rules, steps)) * steps / len(record.actions)


def late_over_early() -> float:
    """The same round's moves after 39 others, and with nothing behind them."""
    whole = by_bots(hf.CLASSIC.replace(rounds=40))
    start = 1 + max(place for place, action in enumerate(whole.actions) if action == hf.Deal())
    late = reduce(hf.Record.play, whole.actions[:start], hf.Record(whole.at(0)))
    early = hf.Record(attrs.evolve(late.game, results=(), totals=(0, 0)))
    moves = [*map(str, whole.actions[start:])]
    return ratio(partial(_serve, Room(late), moves), partial(_serve, Room(early), moves))


def update_for_102_cards(book_size: int, books: int) -> float:
    """Seconds for the update of a seat that cannot open without going out, with every card."""
    rules = hf.RuleSet(
        packs=100,
        hand_size=100,
        black_threes="meldable",
        book_size=book_size,
        book_growth="any",
        clean_books_to_go_out=books,
        dirty_books_to_go_out=books,
        opening_minimums=[1205],
    )
    hand = hf.draw(hf.new_game(rules, players=2, seed=1)).players[0].hand
    game = hf.position(rules, hands=[" ".join(map(str, hand)), "9C"], feet=["", ""], phase="play")
    return with_empty_caches(partial(Room(hf.Record(game)).update_for, 0))


def steps_over_apply() -> float:
    record = by_bots(hf.CLASSIC)
    return ratio(
        lambda: list(record.steps()), lambda: reduce(hf.apply, record.actions, record.at(0))
    )


def save_over_to_json() -> float:
    record = by_bots(hf.CLASSIC)
    with tempfile.TemporaryDirectory() as folder:
        return ratio(
            partial(hf.save, Path(folder, "game.json"), record), partial(hf.to_json, record)
        )


def play_at_50_000_over_1_000() -> float:
    record, tasks = hf.Record(hf.new_game(hf.RuleSet(adjustments=True), seed=1)), []
    for length in (1000, 50_000):
        record = reduce(hf.Record.play, [hf.Adjust(0, 1)] * (length - len(record.actions)), record)
        tasks.append(partial(reduce, hf.Record.play, [hf.Adjust(0, 1)] * 1024, record))
    return ratio(tasks[1], tasks[0])


# Each measure, and the most that it should be.
TARGETS: dict[str, tuple[Callable[[], float], float]] = {
    "Room.handle under KITCHEN_TABLE, in steps": (partial(handle_in_steps, hf.KITCHEN_TABLE), 60),
    "Room.handle under CLASSIC, in steps": (partial(handle_in_steps, hf.CLASSIC), 60),
    "Room.handle in round 40, over round 1": (late_over_early, 1.4),
    "update_for with 102 cards and 14 books to make, in seconds": (
        partial(update_for_102_cards, 7, 7),
        2,
    ),
    "The same with 30 books of three, in seconds": (partial(update_for_102_cards, 3, 15), 2),
    "Record.steps, over apply": (steps_over_apply, 3),
    "save, over to_json": (save_over_to_json, 3),
    "Record.play at 50,000 actions, over 1,000": (play_at_50_000_over_1_000, 2),
}

if __name__ == "__main__":
    for name, (measure, most) in TARGETS.items():
        print(f"{name}: {measure():.2f} (at most {most:g})")

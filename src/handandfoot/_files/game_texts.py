"""Positions and transcripts: games as TOML that people read, type and post."""

from functools import partial

from handandfoot._base.arguments import require_type
from handandfoot._base.errors import HandAndFootError
from handandfoot._base.version import __version__
from handandfoot._engine.dealing import new_game
from handandfoot._engine.validator import require_state
from handandfoot._files.move_lines import play_moves, write_moves
from handandfoot._files.position_keys import Arguments, arguments_of, set_up, teams_argument
from handandfoot._files.text_reading import read_entries, release_note, start_of, within_the_limit
from handandfoot._files.text_writing import entry_lines, rules_line
from handandfoot._history.record import Record
from handandfoot._rules.rulebook.seating import USUAL_PLAYERS
from handandfoot._state.game import DRAW, PLAY, Game
from handandfoot._state.view import View


def dump_position(game_or_view: Game | View) -> str:
    """A game or a view as text for people, such as a puzzle. :func:`parse_position` reads it back.

    A view's text has only what that seat sees, and is safe to post.
    **A game's text holds every card and the seed**, so it gives away the rest of the game.
    Read back, it plays on exactly as the game would, with its totals but not its history.
    :doc:`../game-texts` shows how to post a puzzle and solve one.

    :raises HandAndFootError: unless the phase is draw or play.

    >>> game = hf.position(hf.CLASSIC, hands=["QS QH JK 5S", "9C 9D"], pile="QD 4S")
    >>> print(hf.dump_position(hf.view_for(game, 0)), end="")
    rules = "classic"
    hands = ["5S QH QS JK", "2 cards"]
    pile = "QD 4S"
    """
    state = require_state(game_or_view)
    return rules_line(state.rules) + entry_lines(arguments_of(state))


def parse_position(text: str) -> Game:
    """The game that a position's text describes. Its seed deals the cards that are not named.

    :raises HandAndFootError: naming the line or key that is wrong; if the text has moves,
        which :func:`parse_record` reads; or if it is longer than 4,000,000 characters.

    >>> hf.parse_position('rules = "classic"\\nhands = ["Q Q JK 5", "11 cards"]\\nturn = 1')
    <Game of 2 players: round 1, phase draw, turn 1, totals (0, 0)>
    """
    entries = read_entries(text)[0]
    if "moves" in entries:
        raise HandAndFootError("this text has moves: read it with parse_record")
    return start_of(entries)


def dump_record(record: Record) -> str:
    """A record as a transcript: text that lists its moves, and that :func:`parse_record` reads.

    It keeps the start, the actions, and ``meta["names"]`` if that has a string for each seat.
    **It holds the seed**, and so every hand. To keep a game, :func:`save` it: if a later release
    corrects a rule, a transcript whose moves have become illegal will not open.

    :raises HandAndFootError: unless the record starts from :func:`new_game` or
        :func:`position`; as :meth:`Record.steps` does; or if the text would be longer than
        4,000,000 characters.

    >>> record = hf.Record(hf.new_game(hf.CLASSIC, seed=7)).play(hf.Draw())
    >>> print(hf.dump_record(record.play(hf.parse_action("discard 3C"))), end="")
    version = "..."
    rules = "classic"
    seed = "7"
    moves = \"""
    Round 1
    1. Seat 0: draw; discard 3C
    \"""
    """
    start, names = require_type("record", record, Record).at(0), names_in(record)
    arguments = _start_arguments(start)
    if names:
        arguments.pop("players", None)
    text = "".join(
        [
            entry_lines({"version": __version__}),
            rules_line(start.rules),
            entry_lines({"names": names, **arguments} if names else arguments),
            *(f"{line}\n" for line in ('moves = """', *write_moves(record, names), '"""')),
        ]
    )
    return within_the_limit(text)


def parse_record(text: str) -> Record:
    """The record that a transcript describes. A position gives a record with no actions.

    Its ``meta`` has the ``names``, if the text has them.

    :raises HandAndFootError: naming the line or key that is wrong, and for a move its turn
        and the reason; or if the text is longer than 4,000,000 characters.

    >>> text = 'rules = "classic"\\nseed = "7"\\nmoves = "1. draw; discard 3C"'
    >>> hf.parse_record(text).actions
    (Draw(), Discard(card=Card.parse('3C')))
    """
    entries, text = read_entries(text)
    meta = {"names": entries["names"]} if "names" in entries else {}
    start, moves = Record(start_of(entries), meta=meta), entries.get("moves", "")
    try:
        return play_moves(start, moves, partial(_line_of, text, moves))
    except HandAndFootError as error:
        raise HandAndFootError(f"{error}{release_note(entries.get('version'))}") from None


def names_in(record: Record) -> list[str] | None:
    """`meta` is the application's own, so only a name for each seat is taken to mean that."""
    names = record.meta.get("names")
    if not isinstance(names, list) or len(names) != len(record.game.players):
        return None
    return names if all(isinstance(name, str) for name in names) else None


def _start_arguments(start: Game) -> Arguments:
    rules, players = start.rules, len(start.players)
    if start == new_game(rules, players=players, teams=len(start.teams), seed=start._seed):
        table: Arguments = {} if players == USUAL_PLAYERS else {"players": players}
        return {**table, **teams_argument(start), "seed": start._seed}
    if start.phase in (DRAW, PLAY) and set_up(rules, arguments := arguments_of(start)) == start:
        return arguments
    raise HandAndFootError(
        "a transcript starts from new_game or position, and this record starts from a game "
        "with moves behind it. Save it, or start from parse_position(dump_position(game))"
    )


def _line_of(text: str, moves: str, index: int) -> str:
    """The place in the text of a line of its moves, unless escapes hide that."""
    found = max(text.rfind(moves + closing) for closing in "\"'")
    if found < 0:
        return f"line {index + 1} of the moves"
    above = text.count("\n", 0, found)
    return f"line {above + index + 1}"

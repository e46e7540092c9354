"""What a scoreboard shows of a team during a round."""

from attrs import frozen

from handandfoot._base.arguments import require_int
from handandfoot._engine.validator import require_state
from handandfoot._rulebook.books import books_held, books_to_go_out
from handandfoot._rulebook.going_out import going_out_fault
from handandfoot._rulebook.opening import opening_minimum
from handandfoot._rulebook.scoring import score_team
from handandfoot._state.game import Game
from handandfoot._state.view import View


@frozen(kw_only=True)
class Progress:
    """How far a team has come in this round."""

    opening_minimum: int
    """The points that its first melds must reach, or 0 once it has opened."""
    clean_books: int
    """The clean books that it holds."""
    dirty_books: int
    """The dirty books that it holds."""
    wild_books: int
    """The wild books that it holds."""
    clean_books_to_go_out: int
    """The clean books that going out needs in all."""
    dirty_books_to_go_out: int
    """The dirty books that going out needs in all."""
    wild_books_to_go_out: int
    """The wild books that going out needs in all."""
    may_go_out: bool
    """Whether it has the books, and whatever the rules ask of partners: all in the
    foot, or a yes in this turn."""
    score: int
    """What its cards on the table would score now, before the cards held."""


def progress(game_or_view: Game | View, team: int) -> Progress:
    """What a scoreboard shows of one team. It uses nothing hidden.

    :raises HandAndFootError: if there is no such team.

    >>> hf.progress(hf.new_game(seed=7), 0).opening_minimum
    50
    """
    state = require_state(game_or_view)
    table = state.teams[require_int("team", team, 0, len(state.teams) - 1)]
    held, needed = books_held(table), books_to_go_out(state.rules, state.round_number)
    # Only a player in the foot goes out; with none there yet, any member stands in.
    finishers = [seat for seat in table.seats if state._in_foot(seat)] or table.seats
    return Progress(
        opening_minimum=opening_minimum(state, team),
        clean_books=held.clean,
        dirty_books=held.dirty,
        wild_books=held.wild,
        clean_books_to_go_out=needed.clean,
        dirty_books_to_go_out=needed.dirty,
        wild_books_to_go_out=needed.wild,
        may_go_out=any(not going_out_fault(state, table, seat) for seat in finishers),
        score=score_team(state.rules, state.round_number, table, (), went_out=False).total,
    )

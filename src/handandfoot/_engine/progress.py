"""What a scoreboard shows of a team during a round."""

from collections.abc import Mapping

from attrs import field, frozen

from handandfoot._base.arguments import require_int
from handandfoot._base.frozen_mapping import FrozenMapping
from handandfoot._engine.validator import require_state
from handandfoot._rules.rulebook.books import books_of, books_to_go_out
from handandfoot._rules.rulebook.going_out import team_may_go_out
from handandfoot._rules.rulebook.opening import opening_minimum
from handandfoot._rules.rulebook.scoring import score_team
from handandfoot._state.game import Game
from handandfoot._state.view import View


def _frozen(counts: Mapping[str, int]) -> Mapping[str, int]:
    return FrozenMapping(counts)


@frozen(kw_only=True)
class Progress:
    """How far a team has come in this round: its points, and its books toward going out.

    Compare each count of books with the number required, as in "1 of 2 clean books". A book
    counts as only one required book. So if going out needs a book of sevens, a clean book of
    sevens is in :attr:`rank_books` and not in :attr:`clean_books`. If ``book_counts_as`` lets a
    spare clean book count as a dirty one that is missing, it is in :attr:`dirty_books`.

    >>> sevens = "7S 7S 7H 7H 7D 7D 7C"
    >>> game = hf.position(hf.HAND_KNEE_AND_FOOT, hands=["5C", "9C"], melds=[sevens, ""])
    >>> ours = hf.progress(game, 0)
    >>> ours.rank_books, ours.clean_books, ours.score, ours.may_go_out
    ({'5': 0, '7': 1}, 0, 5035, False)
    """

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
    """Whether it has the required books, and its partners have done whatever the rules ask of
    them, such as reaching the foot or saying yes in this turn."""
    score: int
    """The points for its cards on the table and any adjustments, with nothing taken off for cards
    still held. For a running total, add it to the game's ``totals``, but only during play:
    once the round is over, they include it."""
    rank_books: Mapping[str, int] = field(default=FrozenMapping(), converter=_frozen)
    """The clean books that it holds of each rank in :attr:`rank_books_to_go_out`."""
    rank_books_to_go_out: Mapping[str, int] = field(default=FrozenMapping(), converter=_frozen)
    """The clean books of certain ranks that going out needs in all, such as ``{"7": 1}``."""


def progress(game_or_view: Game | View, team: int) -> Progress:
    """What a scoreboard shows of one team. It uses nothing hidden.

    :raises HandAndFootError: if there is no such team.

    >>> hf.progress(hf.new_game(seed=7), 0).opening_minimum
    50
    """
    state = require_state(game_or_view)
    own = state.teams[require_int("team", team, 0, len(state.teams) - 1)]
    needs = books_to_go_out(state.rules, state.round_number)
    (held, by_rank), needed = needs.sort(books_of(own)), needs.kinds
    return Progress(
        opening_minimum=opening_minimum(state, team),
        clean_books=held.clean,
        dirty_books=held.dirty,
        wild_books=held.wild,
        clean_books_to_go_out=needed.clean,
        dirty_books_to_go_out=needed.dirty,
        wild_books_to_go_out=needed.wild,
        may_go_out=team_may_go_out(state, own),
        score=table_score(state, team),
        rank_books={rank.value: count for rank, count in by_rank.items()},
        rank_books_to_go_out={rank.value: count for rank, count in needs.ranks.items()},
    )


def table_score(state: Game | View, team: int) -> int:
    own, extra = state.teams[team], state.extra_points[team]
    return score_team(state.rules, state.round_number, own, (), went_out=False, extra=extra).total

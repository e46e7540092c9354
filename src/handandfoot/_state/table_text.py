"""The table in plain text. It lies this low because a view prints as it."""

import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Protocol
from unicodedata import east_asian_width

from handandfoot._base.phrases import counted, listed
from handandfoot._cards.card import Card, Rank
from handandfoot._cards.notation import write_cards
from handandfoot._rules.rulebook.books import books_of, books_to_go_out
from handandfoot._rules.rulebook.going_out import partners_fault, team_may_go_out
from handandfoot._rules.rulebook.opening import opening_minimum
from handandfoot._rules.rulebook.pile import is_frozen
from handandfoot._rules.rulebook.public_facts import PublicFacts
from handandfoot._rules.rulebook.scoring import score_team
from handandfoot._state.game import GAME_OVER, ROUND_OVER, Phase
from handandfoot._table.melds import BookKind
from handandfoot._table.scores import RoundResult
from handandfoot._table.seats import Team, laid_lines

_WIDTH = 40
_PILE_SHOWN = 7


class _Seen(PublicFacts, Protocol):
    """The rest of what a view has."""

    @property
    def phase(self) -> Phase: ...
    @property
    def results(self) -> tuple[RoundResult, ...]: ...
    @property
    def winners(self) -> tuple[int, ...]: ...
    @property
    def extra_points(self) -> tuple[int, ...]: ...
    @property
    def seat(self) -> int | None: ...
    @property
    def hand(self) -> tuple[Card, ...]: ...
    @property
    def hand_sizes(self) -> tuple[int, ...]: ...
    @property
    def knee_sizes(self) -> tuple[int, ...]: ...
    @property
    def foot_sizes(self) -> tuple[int, ...]: ...


def table_text(view: _Seen, names: Sequence[str] | None = None) -> str:
    """`names` are fit to show, and there is one for each seat."""
    seats = names or [f"Seat {seat}" for seat in range(len(view.hand_sizes))]
    teams = [
        " & ".join(names[seat] for seat in team.seats) if names else f"Team {number}"
        for number, team in enumerate(view.teams)
    ]
    lines = [_fitted(f"{round_name(view)}: {_waiting_for(view, seats, teams)}")]
    for number, team in enumerate(teams):
        lines += ["", _fitted(team)]
        lines += [_fitted(line, "  ") for line in _team_lines(view, number, seats)]
    return "\n".join([*lines, "", *map(_fitted, _card_lines(view))])


def _fitted(line: str, indent: str = "") -> str:
    """Wrapped to the width, in which a wide character takes two columns."""
    wide = sum(east_asian_width(letter) in "WF" for letter in line)
    width = max(_WIDTH - wide, _WIDTH // 2)
    return textwrap.fill(line, width, initial_indent=indent, subsequent_indent=f"{indent}  ")


def round_name(view: _Seen) -> str:
    number, rounds = view.round_number, view.rules.rounds
    if rounds is None:
        return f"Round {number}"
    return f"Round {number} of {rounds}" if number <= rounds else f"Round {number}, a play-off"


def _waiting_for(view: _Seen, seats: Sequence[str], teams: Sequence[str]) -> str:
    mover = seats[view.turn]
    match view.phase:
        case Phase.DRAW:
            return f"{mover} to draw"
        case Phase.PLAY:
            answer = {None: "", True: " (partner said yes)", False: " (partner said no)"}
            return f"{mover} to play{answer[view.answer]}"
        case Phase.CONSENT:
            assert view.asker is not None
            return f"{seats[view.asker]} asked to go out, {mover} to answer"
        case Phase.ROUND_OVER:
            return "round over"
        case Phase.GAME_OVER:
            return f"game over, won by {listed([teams[team] for team in view.winners])}"


def _team_lines(view: _Seen, number: int, seats: Sequence[str]) -> Iterator[str]:
    team, total = view.teams[number], view.totals[number]
    is_scored = view.phase in (ROUND_OVER, GAME_OVER)
    if is_scored:
        yield f"Score: {total:,}, with {view.results[-1].scores[number].total:,} this round"
    else:
        extra = view.extra_points[number]
        score = score_team(view.rules, view.round_number, team, (), went_out=False, extra=extra)
        yield f"Score: {total:,}, and {score.total:,} this round"
    for seat in team.seats:
        you = " (you)" if seat == view.seat and seats[seat] != "You" else ""
        knee, foot = view.knee_sizes[seat], view.foot_sizes[seat]
        packets = [f"knee of {knee}"] * bool(knee) + [f"foot of {foot}" if foot else "in the foot"]
        yield f"{seats[seat]}{you}: {', '.join([counted(view.hand_sizes[seat], 'card'), *packets])}"
    yield from laid_lines(team)
    if is_scored:
        return
    if not team.has_opened:
        minimum = opening_minimum(view, number)
        yield f"To open: {counted(minimum, 'point') if minimum else 'any meld'}"
    elif needs := _needs_to_go_out(view, team, seats):
        yield f"To go out: {needs}"
    else:
        yield "May go out"


def _needs_to_go_out(view: _Seen, team: Team, seats: Sequence[str]) -> str:
    """The next thing that stands in the way: books, then feet, then consent."""
    if missing := books_to_go_out(view.rules, view.round_number).missing(books_of(team)):
        more = "more " if team.books else ""
        return listed([_books(place, count, more) for place, count in Counter(missing).items()])
    finishers = [seat for seat in team.seats if view._in_foot(seat)]
    if not finishers:
        return "reach the foot"
    if team_may_go_out(view, team):
        return ""
    fault = partners_fault(view, team, view.turn if view.turn in finishers else finishers[0])
    partner = fault and fault.facts.get("partner")
    if not isinstance(partner, int):
        return "a partner's yes"
    return f"{seats[partner]} to {'play from' if view._in_foot(partner) else 'reach'} the foot"


def _books(place: str, count: int, more: str) -> str:
    if place in list(BookKind):
        return counted(count, f"{more}{place} book")
    return f"{counted(count, f'{more}clean book')} of {Rank(place).plural}"


def _card_lines(view: _Seen) -> Iterator[str]:
    yield f"Stock: {counted(view._stock_size(), 'card')}"
    more = len(view.pile) - _PILE_SHOWN
    pile = write_cards(view.pile[:_PILE_SHOWN]) + (f" and {more} more" if more > 0 else "")
    yield f"Pile{' (frozen)' if is_frozen(view) else ''}: {pile or 'empty'}"
    if view.seat is not None:
        yield f"Your hand: {write_cards(view.hand) or 'empty'}"

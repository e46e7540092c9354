"""Seats: who plays with whom, and who plays next."""

from collections.abc import Sized

from handandfoot._base.arguments import require_int
from handandfoot._base.errors import HandAndFootError
from handandfoot._rulebook.table import Table
from handandfoot._table.seats import Team

FEWEST_PLAYERS = 2
MOST_PLAYERS = 12


def team_seats(players: int, teams: int | None) -> tuple[tuple[int, ...], ...]:
    """The seats of each team. By default, an even number from four up plays in pairs."""
    require_int("players", players, FEWEST_PLAYERS, MOST_PLAYERS)
    if teams is None:
        teams = players // 2 if players >= 4 and players % 2 == 0 else players
    if players % require_int("teams", teams, 2, players):
        raise HandAndFootError(f"{players} players cannot form {teams} equal teams")
    return tuple(tuple(range(team, players, teams)) for team in range(teams))


def team_of(seat: int, teams: Sized) -> int:
    """The place in `teams` of this seat's team."""
    return seat % len(teams)


def moving_team(table: Table) -> Team:
    teams = table.teams
    return teams[table.turn % len(teams)]  # `team_of`, without the call that every move would pay


def first_seat(round_number: int, players: int) -> int:
    return (round_number - 1) % players


def next_seat(seat: int, players: int) -> int:
    return (seat + 1) % players


def clockwise_from(seat: int, players: int) -> list[int]:
    return [(seat + offset) % players for offset in range(players)]


def next_partner(table: Table, seat: int) -> int:
    return (seat + len(table.teams)) % table._seat_count()

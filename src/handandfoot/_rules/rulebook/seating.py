"""Seats: who plays with whom, and who plays next."""

from collections.abc import Sized

from handandfoot._rules.rulebook.public_facts import PublicFacts
from handandfoot._table.seats import Team

FEWEST_PLAYERS = 2
USUAL_PLAYERS = 4
MOST_PLAYERS = 12


def usual_teams(players: int) -> int:
    """An even number from four up plays in pairs, and any other each for themselves."""
    return players // 2 if players >= 4 and players % 2 == 0 else players


def team_seats(players: int, teams: int) -> tuple[tuple[int, ...], ...] | None:
    """The seats of each team, unless the teams could not be equal."""
    if players % teams:
        return None
    return tuple(tuple(range(team, players, teams)) for team in range(teams))


def team_of(seat: int, teams: Sized) -> int:
    """The index in `teams` of this seat's team."""
    return seat % len(teams)


def moving_team(table: PublicFacts) -> Team:
    teams = table.teams
    return teams[table.turn % len(teams)]  # `team_of`, without the call that every move would pay


def first_seat(round_number: int, players: int) -> int:
    return (round_number - 1) % players


def next_seat(seat: int, players: int) -> int:
    return (seat + 1) % players


def clockwise_from(seat: int, players: int) -> list[int]:
    return [(seat + offset) % players for offset in range(players)]


def next_partner(table: PublicFacts, seat: int) -> int:
    return (seat + len(table.teams)) % table._seat_count()

"""The JSON that the routes take."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from webtable.rule_choices import Extra
from webtable.seats import MOST_SEATS, Sitter


class Move(BaseModel):
    model_config = ConfigDict(extra="forbid")

    stamp: str
    """That of the table which the player was looking at."""


class Play(Move):
    action: str


class Raised(Move):
    cards: str


class Place(Raised):
    place: str | None = None
    """Where the cards were put. Without it, naturals find their own ranks."""
    rank: str | None = None
    """With `book`, where the wilds go if there is no `place`."""
    book: int | None = None


class NewGame(Move):
    rules: str
    extras: list[Extra] = []
    seats: list[Sitter] | None = Field(default=None, max_length=MOST_SEATS)
    """Left out, these three stay as they are."""
    teams: int | None = None
    you: int = 0


class StandIn(Move):
    seat: int
    playing: bool


class Stop(Move):
    agree: bool


class Pause(BaseModel):
    paused: bool


def first_fault(errors: Sequence[Mapping[str, Any]]) -> str:
    """Where pydantic found some JSON wrong, and how."""
    where, how = ".".join(map(str, errors[0]["loc"])), errors[0]["msg"]
    return f"{how}, at {where!a}" if where else str(how)

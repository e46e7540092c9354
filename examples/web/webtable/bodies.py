"""The JSON that the routes take."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from webtable.rule_choices import Choice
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
    place: str | None
    """Where the cards were put: a spot, the team's area as a whole, or with a key, nowhere."""


class NewGame(Move):
    rules: Choice
    seats: list[Sitter] = Field(max_length=MOST_SEATS)
    teams: int
    you: int


class RulesForm(BaseModel):
    rules: Choice
    players: int
    teams: int


class Pasted(BaseModel):
    text: str


class Review(BaseModel):
    round: int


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

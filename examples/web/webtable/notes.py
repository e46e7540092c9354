"""What the table knows beyond its room. It is saved in the record's `meta`, in the same write."""

import secrets
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from webtable.remarks import Remark
from webtable.seats import Seat, usual_seats


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    speed: Literal["slow", "normal", "fast", "instant"] = "normal"
    colour: Literal["green", "blue", "red", "grey"] = "green"


class Notes(BaseModel):
    model_config = ConfigDict(frozen=True)

    game_id: str = Field(default_factory=lambda: secrets.token_hex(8))
    seats: tuple[Seat, ...] = usual_seats(4)
    creator: int = 0
    """The seat that hands out the links, and may start another game."""
    stagings: int = 0
    """Rises whenever the outlined cards change."""
    placings: tuple[tuple[tuple[str, str, int | None], ...], ...] = ()
    """The outlined cards before each placing, for Undo: each card, with its rank and book."""
    seconds: float = Field(default=0, ge=0)
    paused: bool = False
    stoppers: tuple[int, ...] = ()
    """The seats that have agreed to stop early."""
    settings: Settings = Settings()
    own_rules: str = ""
    """The last rules here that were not simply named ones, as text, to be offered again."""
    remarks: tuple[Remark, ...] = ()
    """The latest, for the log."""
    stood_in: tuple[int, ...] = ()
    """The places in the history of the actions that a computer played for a person."""

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.is_person]

    @property
    def is_shared(self) -> bool:
        return len(self.people) > 1

    @model_validator(mode="after")
    def _everybody_can_get_in(self) -> Self:
        keys = {self.seats[seat].key or None for seat in self.people} - {None}
        if self.is_shared and len(keys) != len(self.people):
            raise ValueError("people who share a table need a key each")
        named = {seat for remark in self.remarks for seat in (remark.by, remark.to)}
        if not {self.creator, *self.stoppers, *named} <= {*self.people}:
            raise ValueError("a seat that must be a person's is not")
        return self

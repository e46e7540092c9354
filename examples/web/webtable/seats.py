"""Who sits where, and the keys that let people in."""

import contextlib
import functools
import re
import secrets
from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, StringConstraints

import handandfoot as hf
from handandfoot.bots import Bot, CasualBot, ExpertBot, GreedyBot, HeuristicBot

MOST_SEATS = 8
USUAL_NAMES = ("You", "West", "North", "East", "Robin", "Wren", "Finch", "Lark")
_BOTS: dict[str, Bot] = {
    "easy": CasualBot(),
    "normal": GreedyBot(),
    "hard": HeuristicBot(),
    "expert": ExpertBot(),
}
_STAND_IN = "normal"

# Plain text on one line: a control character or direction mark could garble the words around it.
_PLAIN = re.compile(r"[^\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]+")


class Sitter(BaseModel):
    """What New game chooses for one seat."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    name: Annotated[str, StringConstraints(strip_whitespace=True, max_length=20)]
    player: Literal["person", "easy", "normal", "hard", "expert"]


class Seat(Sitter):
    key: str | None = None
    """The secret in a person's link. A table for one person opens without it."""
    stand_in: bool = False
    """Whether a computer is playing for the person."""

    @property
    def is_person(self) -> bool:
        return self.player == "person"

    @property
    def bot(self) -> Bot | None:
        return _BOTS.get(_STAND_IN if self.stand_in else self.player)


def usual_seats(count: int) -> tuple[Seat, ...]:
    """One person, with computers in the other seats."""
    you, *others = USUAL_NAMES[:count]
    return Seat(name=you, player="person"), *(Seat(name=name, player="hard") for name in others)


def seats_named(names: hf.Json, count: int) -> tuple[Seat, ...]:
    """The usual seats, under the `names` of another program's save if New game would take them."""
    usual = usual_seats(count)
    if isinstance(names, list):
        with contextlib.suppress(ValueError, hf.HandAndFootError):
            pairs = zip(names, usual, strict=True)
            sitters = [Sitter.model_validate({"name": n, "player": s.player}) for n, s in pairs]
            return seated(sitters, 0, usual, 0)
    return usual


@functools.cache
def seatings() -> list[hf.Json]:
    """Each way to make teams that the library allows. Its own choice for a table comes first."""
    found: dict[tuple[int, ...], hf.Json] = {}
    for players in range(2, MOST_SEATS + 1):
        for teams in (None, *range(2, players + 1)):
            with contextlib.suppress(hf.HandAndFootError):
                game = hf.new_game(players=players, teams=teams, seed=0)
                team_of = tuple(hf.view_for(game, seat).team or 0 for seat in range(players))
                found[team_of] = {"teams": len(game.teams), "teamOf": team_of}
    return [*found.values()]


def seated(
    sitters: Sequence[Sitter],
    creator: int,
    earlier: Sequence[Seat],
    earlier_creator: int,
    creators_key: str | None = None,
) -> tuple[Seat, ...]:
    """A new game's seats. Guests keep their `earlier` links by name.

    So does the creator, under any name, unless they came to share a table without it: anybody
    can start a game at a table for one, and the link may then be somebody else's.
    """
    people = [sitter for sitter in sitters if sitter.player == "person"]
    names = [sitter.name.casefold() for sitter in sitters]
    if creator not in range(len(sitters)) or sitters[creator] not in people:
        raise hf.HandAndFootError("Choose a seat for yourself.")
    for number, name in enumerate(names, start=1):
        if not _PLAIN.fullmatch(name):
            raise hf.HandAndFootError(f"Give seat {number} a name, in plain text.")
    if len(set(names)) < len(names):
        raise hf.HandAndFootError("Give each seat a different name.")
    if "you" in names and (len(people) > 1 or names[creator] != "you"):
        raise hf.HandAndFootError("“You” is what each screen calls its owner: choose another name.")
    keys = {seat.name: seat.key for number, seat in enumerate(earlier) if number != earlier_creator}
    keys[sitters[creator].name] = creators_key if len(people) > 1 else earlier[earlier_creator].key

    def key_for(sitter: Sitter) -> str | None:
        if sitter not in people:
            return None
        return keys.get(sitter.name) or (secrets.token_urlsafe(16) if len(people) > 1 else None)

    return tuple(Seat(name=each.name, player=each.player, key=key_for(each)) for each in sitters)


def seat_with(key: str | None, seats: Sequence[Seat]) -> int | None:
    """The seat that a key opens. Having none opens only a table for one person."""
    people = [number for number, seat in enumerate(seats) if seat.is_person]
    if not key and len(people) == 1:
        return people[0]
    opened = (
        each for each in people if secrets.compare_digest(_bytes(key), _bytes(seats[each].key))
    )
    return next(opened, None)


def _bytes(key: str | None) -> bytes:
    return (key or "").encode(errors="replace")

"""A game's actions in flat chunks, so that adding one copies little and replays start nearby."""

from __future__ import annotations

from functools import cached_property
from itertools import chain
from typing import NamedTuple

from attrs import frozen

from handandfoot._state.actions import Action
from handandfoot._state.game import Game

_CHUNK_SIZE = 256


class Chunk(NamedTuple):
    """Some actions, the game before them, and how many came earlier."""

    offset: int
    game: Game
    actions: tuple[Action, ...]


@frozen(eq=False)
class Log:
    """A chain of states would be simpler, but overflows the stack in `==` and pickle."""

    last: Chunk
    earlier: tuple[Chunk, ...] = ()

    def __len__(self) -> int:
        return self.last.offset + len(self.last.actions)

    @cached_property
    def actions(self) -> tuple[Action, ...]:
        return tuple(chain(*(chunk.actions for chunk in self.earlier), self.last.actions))

    def plus(self, action: Action, before: Game) -> Log:
        offset, game, actions = self.last
        if len(actions) < _CHUNK_SIZE:
            return Log(Chunk(offset, game, (*actions, action)), self.earlier)
        return Log(Chunk(len(self), before, (action,)), (*self.earlier, self.last))

    def without_last(self) -> Log:
        offset, game, actions = self.last
        if not actions:
            return Log(self.earlier[-1], self.earlier[:-1]).without_last()
        return Log(Chunk(offset, game, actions[:-1]), self.earlier)

    def reaching(self, count: int) -> Chunk:
        """The actions from the last kept game that is at most `count` actions in, to the end."""
        chunks = [*self.earlier, self.last]
        first = max(place for place, chunk in enumerate(chunks) if chunk.offset <= count)
        actions = tuple(chain(*(chunk.actions for chunk in chunks[first:])))
        return chunks[first]._replace(actions=actions)

"""One table and what can be done at it. It never changes: each step gives a new one."""

import secrets
from collections.abc import Sequence
from typing import Literal

from attrs import evolve, field, frozen
from pydantic import BaseModel, ConfigDict, Field, ValidationError

import handandfoot as hf
from handandfoot.bots import HeuristicBot
from webtable.staging import Spot, place, start_take

YOU = 0
US, THEM = 0, 1
NAMES = ("You", "West", "North", "East")
_LOG_LENGTH = 40
_BOT = HeuristicBot()


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    speed: Literal["slow", "normal", "fast", "instant"] = "normal"
    colour: Literal["green", "blue", "red", "grey"] = "green"


class Notes(BaseModel):
    """What the table keeps in `Record.meta`, so that one atomic write saves everything."""

    model_config = ConfigDict(frozen=True)

    game_id: str = Field(default_factory=lambda: secrets.token_hex(8))
    stagings: int = 0
    staged: tuple[str, ...] = ()
    """The outlined cards after each placing, in notation. The last is on the table."""
    seconds: float = Field(default=0, ge=0)
    paused: bool = False
    settings: Settings = Settings()
    log: tuple[str, ...] = ()
    new_cards: tuple[str, ...] = ()


@frozen
class Table:
    record: hf.Record
    notes: Notes
    events: tuple[hf.Event, ...] = field(default=(), eq=False)
    """What the step that led here did, as the person may see it."""

    @classmethod
    def new(cls, rules: hf.RuleSet, settings: Settings) -> "Table":
        return cls(hf.Record(hf.new_game(rules, players=len(NAMES))), Notes(settings=settings))

    @classmethod
    def from_record(cls, record: hf.Record) -> "Table":
        if (len(record.game.players), len(record.game.teams)) != (len(NAMES), 2):
            raise hf.HandAndFootError("it is not a game of four players in two teams")
        try:
            table = cls(record, Notes.model_validate(record.meta.get("web", {})))
        except ValidationError as error:
            raise hf.HandAndFootError("the table's notes in it are damaged") from error
        # Another program may have played on since these cards were staged.
        try:
            fits = table.draft.can_finish
        except hf.HandAndFootError:
            fits = False
        return table if fits else table.take_back()

    def to_record(self) -> hf.Record:
        return self.record.with_meta(self.record.meta | {"web": self.notes.model_dump()})

    @property
    def view(self) -> hf.View:
        return hf.view_for(self.record.game, YOU)

    @property
    def stamp(self) -> str:
        """Changes whenever a card moves. A revision alone starts again with each game."""
        return f"{self.notes.game_id}-{self.record.revision}-{self.notes.stagings}"

    @property
    def draft(self) -> hf.Draft:
        """The outlined cards, which may be none."""
        action = hf.parse_action(self.notes.staged[-1]) if self.notes.staged else None
        if isinstance(action, hf.Lay | hf.TakePile):
            return hf.Draft.from_action(self.view, action)
        return hf.Draft(self.view)

    @property
    def computer_to_move(self) -> bool:
        game = self.record.game
        return game.turn != YOU and game.phase not in (hf.Phase.ROUND_OVER, hf.Phase.GAME_OVER)

    def noting(self, **changes: object) -> "Table":
        return evolve(self, notes=self.notes.model_copy(update=changes))

    def play(self, action: hf.Action) -> "Table":
        """Make the person's move. First melds are only staged."""
        if isinstance(action, hf.Lay | hf.TakePile):
            if fault := hf.check(self.view, action):
                raise hf.IllegalAction(fault)
            return self._step(action, YOU) if self._has_opened else self._staged(str(action))
        if self.notes.staged and not isinstance(action, hf.Draw):
            raise hf.HandAndFootError("Lay down the outlined cards, or take them back, first.")
        return self._step(action, YOU)

    def place(self, cards: Sequence[hf.Card], spot: Spot | None) -> "Table":
        return self._laid_when_ready(place(self.draft, cards, spot))

    def take_pile(self, raised: Sequence[hf.Card]) -> "Table":
        return self.take_back()._laid_when_ready(start_take(self.view, raised))

    def lay_down(self) -> "Table":
        return self._step(self.draft.action, YOU)

    def take_back(self) -> "Table":
        return self._staged() if self.notes.staged else self

    def undo(self) -> "Table":
        if self.notes.staged:
            return self._staged(*self.notes.staged[:-1])
        return evolve(self, record=self.record.undo(seat=YOU))

    def advance(self) -> "Table":
        """Play one action of the computer player whose turn it is, if there is one."""
        if not self.computer_to_move:
            return self
        game = self.record.game
        return self._step(_BOT(hf.view_for(game, game.turn)), game.turn)

    @property
    def _has_opened(self) -> bool:
        return self.record.game.teams[US].has_opened

    def _laid_when_ready(self, draft: hf.Draft) -> "Table":
        if self._has_opened and not draft.violation:
            return self._step(draft.action, YOU)
        return self._staged(*self.notes.staged, str(draft.action))

    def _staged(self, *actions: str) -> "Table":
        return self.noting(stagings=self.notes.stagings + 1, staged=actions)

    def _step(self, action: hf.Action, seat: int) -> "Table":
        record, all_events = self.record.step(action, seat=seat)
        events = hf.redact(all_events, YOU)
        earlier = () if isinstance(action, hf.Deal) else self.notes.log
        told = [hf.narrate(event, names=NAMES) for event in events if _worth_telling(event)]
        kept = self.notes.new_cards if isinstance(action, hf.Lay | hf.Ask | hf.Answer) else ()
        return Table(record, self.take_back().notes, events).noting(
            log=(*earlier, *told)[-_LOG_LENGTH:],
            new_cards=(*kept, *(str(card) for event in events for card in _received(event))),
        )


def _worth_telling(event: hf.Event) -> bool:
    """The person's own melds stay out of the log, so that undoing them leaves it true."""
    return not (isinstance(event, hf.CardsMelded | hf.BookCompleted) and event.seat == YOU)


def _received(event: hf.Event) -> Sequence[hf.Card]:
    if isinstance(event, hf.CardsDrawn):
        return event.cards or ()
    return event.cards[1:] if isinstance(event, hf.PileTaken) and event.seat == YOU else ()

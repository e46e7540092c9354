"""What people did at the table apart from playing cards, and how the log tells of it."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from pydantic import BaseModel, ConfigDict

Deed: TypeAlias = Literal[
    "started",
    "paused",
    "resumed",
    "speed",
    "colour",
    "stood-in",
    "handed-back",
    "asked-to-stop",
    "agreed-to-stop",
    "played-on",
    "stopped",
]
_SENTENCES: dict[Deed, str] = {
    "started": "{who} started a new game. The last one is kept in {detail}.",
    "paused": "{who} paused the game.",
    "resumed": "{who} resumed the game.",
    "speed": "{who} set the computers' speed to {detail}.",
    "colour": "{who} made the table {detail}.",
    "stood-in": "{who} let a computer stand in for {whom}.",
    "handed-back": "{who} handed the seat back to {whom}.",
    "asked-to-stop": "{who} asked to stop the game.",
    "agreed-to-stop": "{who} agreed to stop.",
    "played-on": "{who} chose to play on.",
    "stopped": "{who} stopped the game without those who were away.",
}
_OF_ONES_OWN_SEAT: dict[Deed, str] = {
    "stood-in": "{who} let a computer stand in.",
    "handed-back": "{who} took the seat back.",
}


class Remark(BaseModel):
    model_config = ConfigDict(frozen=True)

    after: int
    """How many actions had been played."""
    deed: Deed
    by: int
    to: int
    """The seat that it was done to, which for most deeds is the doer's."""
    detail: str

    def told(self, names: Sequence[str]) -> str:
        sentences = _SENTENCES | _OF_ONES_OWN_SEAT if self.to == self.by else _SENTENCES
        whom = "you" if names[self.to] == "You" else names[self.to]
        return sentences[self.deed].format(who=names[self.by], whom=whom, detail=self.detail)

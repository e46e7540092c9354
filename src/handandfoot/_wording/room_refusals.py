"""Why a room refuses a message before the rules have judged any action."""

from collections.abc import Mapping

from handandfoot._base.causes import RoomCause
from handandfoot._wording.sentences import Sentence

ROOM_REFUSALS: Mapping[RoomCause, Sentence] = {
    "bad-message": Sentence(
        "That message cannot be read: {problem}.", problem="the field 'type' is missing"
    ),
    "rank-not-held": Sentence(
        "That needs more {rank:plural}; you hold {held:or-none}.", rank="K", held=0
    ),
    "which-three": Sentence("You hold a red three and a black three: give the suit."),
    "ended-early": Sentence("The game was ended early."),
    "stale": Sentence("The game has changed since you last saw it.", revision=0),
    "undo-off": Sentence("Undo is turned off in this game."),
    "nothing-to-undo": Sentence(
        "There is nothing to undo: you can take back only this turn's melds, "
        "and only until a card is revealed."
    ),
    "hints-off": Sentence("Hints are turned off in this game."),
}

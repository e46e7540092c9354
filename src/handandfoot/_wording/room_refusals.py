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
    "stale": Sentence("The table has changed since you last saw it.", revision=0),
    "undo-off": Sentence("This table plays without undo."),
    "nothing-to-undo": Sentence(
        "There is nothing to undo: only melds in this turn that revealed no card come back."
    ),
    "hints-off": Sentence("This table plays without hints."),
}

"""Why a room refuses a message that breaks no rule of the game."""

from collections.abc import Mapping

from handandfoot._wording.sentences import Sentence

ROOM_REFUSALS: Mapping[str, Sentence] = {
    "bad-message": Sentence("That message cannot be read: {problem}."),
    "ended-early": Sentence("The game was ended early."),
    "stale": Sentence("The table has changed since you last saw it.", "revision"),
    "undo-off": Sentence("This table plays without undo."),
    "nothing-to-undo": Sentence(
        "There is nothing to undo: only melds in this turn that revealed no card come back."
    ),
    "hints-off": Sentence("This table plays without hints."),
}

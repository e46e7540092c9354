"""Ways to set up and play games that many tests share."""

from random import Random

import handandfoot as hf

PRESETS = {"KITCHEN_TABLE": hf.KITCHEN_TABLE, "CLASSIC": hf.CLASSIC}


def play_randomly(game, seed):
    """Yield (before, action, after) for each move to the end of the game, if it has one."""
    chance = Random(seed)
    while actions := hf.legal_actions(game):
        action = actions[int(chance.random() * len(actions))]  # `choice` may change with Python
        before, game = game, hf.apply(game, action)
        yield before, action, game

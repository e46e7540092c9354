"""Random playouts of this engine and of its peers. Each returns the steps that it made.

One step is: list the legal actions, pick one at random, apply it. Set-up is included.
"""

from collections.abc import Callable
from random import Random
from types import ModuleType

import handandfoot as hf

Playout = Callable[[Random], int]


def hand_and_foot(rules: hf.RuleSet, library: ModuleType = hf) -> Playout:
    def playout(chance: Random) -> int:
        game = library.new_game(rules, players=4, seed=chance.getrandbits(32))
        while actions := library.legal_actions(game):
            game = library.apply(game, chance.choice(actions))
        return game.move_count

    return playout


def python_chess() -> Playout:
    import chess

    def playout(chance: Random) -> int:
        board = chess.Board()
        # Asking the board for a draw on every move would cost it more than the move.
        while len(board.move_stack) < 200 and (moves := list(board.legal_moves)):
            board.push(chance.choice(moves))
        return len(board.move_stack)

    return playout


def rlcard_gin_rummy() -> Playout:
    from rlcard.games.gin_rummy.game import GinRummyGame

    game = GinRummyGame()

    def playout(chance: Random) -> int:
        game.np_random.seed(chance.getrandbits(32))
        game.init_game()
        steps = 0
        while not game.is_over():
            game.step(chance.choice(game.judge.get_legal_actions()))
            steps += 1
        return steps

    return playout


def openspiel_gin_rummy(*, count_chance: bool = False) -> Playout:
    """It deals each card through a chance node. The other engines count only players' moves."""
    import pyspiel

    game = pyspiel.load_game("gin_rummy")

    def playout(chance: Random) -> int:
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(chance.choice(state.legal_actions()))
        if count_chance:
            return state.move_number()
        return sum(move.player >= 0 for move in state.full_history())

    return playout


PEERS: dict[str, Callable[[], Playout]] = {
    "python-chess": python_chess,
    "RLCard gin rummy": rlcard_gin_rummy,
    "OpenSpiel gin rummy": openspiel_gin_rummy,
}

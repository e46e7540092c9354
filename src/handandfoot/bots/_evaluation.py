"""What a position and its moves are worth, by the expert's estimates."""

from attrs import field, frozen

import handandfoot as hf
from handandfoot._base.arguments import require_type
from handandfoot.bots._expert.judge import Judge, Option


@frozen(kw_only=True)
class Move:
    """An action, and how the mover's team is expected to stand after it.

    >>> from handandfoot.bots import evaluate
    >>> game = hf.position(hf.CLASSIC, hands=["JK 5C"] * 4, phase="play", stock="")
    >>> best, worst = evaluate(hf.view_for(game, 0)).moves
    >>> str(best.action), best.margin - worst.margin
    ('discard JK', 45)
    """

    action: hf.Action
    """What is played."""
    win_chance: float
    """As :attr:`Evaluation.win_chance`."""
    margin: int
    """As :attr:`Evaluation.margin`."""


@frozen(kw_only=True)
class Evaluation:
    """What :func:`evaluate` makes of a view. Its estimates suppose that experts play on.

    >>> from handandfoot.bots import evaluate
    >>> evaluation = evaluate(hf.view_for(hf.new_game(seed=7), 0))
    >>> 0.3 < evaluation.win_chance < 0.7, evaluation.learned
    (True, True)
    """

    win_chance: float
    """The team's chance of winning the game, from 0 to 1."""
    margin: int
    """The team's expected score for this round, less the average of the other teams'.
    Between rounds it is the margin of the round just scored."""
    moves: tuple[Move, ...]
    """The seat's moves, best first: by chance of winning, and then by margin. They are the
    :func:`~handandfoot.legal_actions`, and a few longer melds that are worth a look.
    Empty if the seat has no move."""
    learned: bool
    """Whether the expert has learned these rules, for this number of players and teams.
    If not, the estimates are only guesses."""
    _view: hf.View = field(repr=False)

    def price(self, action: hf.Action) -> Move:
        """What any legal action is worth, whether it is among :attr:`moves` or not.

        :raises IllegalAction: if the view's seat may not play it.

        >>> from handandfoot.bots import evaluate
        >>> game = hf.position(hf.CLASSIC, hands=["AS AH AD AC 5C 6C"] * 4, phase="play")
        >>> print(evaluate(hf.view_for(game, 0)).price(hf.parse_action("meld AS AH AC")).action)
        meld AS AH AC
        """
        if violation := hf.check(self._view, action):
            raise hf.IllegalAction(violation)
        for move in self.moves:
            if move.action == action:
                return move
        judge = Judge(self._view)
        return _move(judge, *judge.priced([action]))


def evaluate(view: hf.View) -> Evaluation:
    """How the view's team stands, and what each of the seat's moves is worth.

    It reads only the view, so it is safe to show to that seat. The numbers are
    :doc:`estimates <../review>`.

    :raises HandAndFootError: for a spectator's view, which has no team.

    >>> from handandfoot.bots import evaluate
    >>> game = hf.position(hf.CLASSIC, hands=["AS AH 5C 9C"] * 4, pile="AD AC AD AC AH JK")
    >>> [str(move.action) for move in evaluate(hf.view_for(game, 0)).moves]
    ['take AD AH AS', 'draw']
    """
    if require_type("view", view, hf.View).seat is None:
        raise hf.HandAndFootError("a spectator's view has no team to evaluate: give a seat's view")
    judge = Judge(view)
    return Evaluation(
        win_chance=judge.chances(judge.price)[judge.team],
        margin=judge.price.margin,
        moves=tuple(_move(judge, option) for option in judge.options),
        learned=judge.least_mistake is not None,
        view=view,
    )


def _move(judge: Judge, option: Option) -> Move:
    chance = judge.chances(option.price)[judge.team]
    return Move(action=option.action, win_chance=chance, margin=option.price.margin)

"""Playing against oneself, and noting the positions that each seat went through."""

from collections.abc import Callable
from random import Random

import handandfoot as hf
from handandfoot.bots._expert.position import Position, Prospect
from handandfoot.bots._expert.pricing import Pricer
from training.learner import Notes, Player
from training.tables import Table

_MOST_ROUNDS = 4
_FIRST_DEAL = 1 << 64  # far above the seeds that the benchmarks deal from
_WILD_GUESSES = 0.012  # so that the net also learns what bad moves cost
_ONLOOKERS = 0.08  # and what a position is worth to a seat that is not to move
_LUCK_SHOWN = 0.85  # how much of a draw's luck the others see by their next turn, as measured


class _Notebook:
    def __init__(self) -> None:
        self._prospects: list[Prospect] = []
        self._figures: list[list[float]] = []

    def add(self, position: Position, prospect: Prospect) -> None:
        average = position.their_points + prospect.points / len(position.sides)
        self._prospects.append(prospect)
        self._figures.append([prospect.points, average, 0, 0])

    def give_up(self, points: int) -> None:
        if self._figures:
            self._figures[-1][2] += points

    def get_lucky(self, points: float) -> None:
        if self._figures:
            self._figures[-1][3] += points

    def close(self, scores: list[int], team: int) -> Notes:
        others = (sum(scores) - scores[team]) / (len(scores) - 1)
        end = [scores[team] - others, sum(scores) / len(scores), 0, 0]
        return Notes(b"".join([each.counts for each in self._prospects]), [*self._figures, end])


def play_game(
    tables: Callable[[Random], Table], player: Player, noise: float, seed: str
) -> list[list[Notes]]:
    """Each seat's notes of each round, in a game or its first few rounds."""
    random = Random(seed)
    rules, players, teams = tables(random)
    deal = _FIRST_DEAL + random.getrandbits(64)
    game, rounds = hf.new_game(rules, players=players, teams=teams, seed=deal), []
    while True:
        game, notes = _play_round(game, player, noise, random)
        rounds.append(notes)
        if game.winners or len(rounds) == _MOST_ROUNDS:
            return rounds
        game = hf.deal(game)


def _play_round(
    game: hf.Game, player: Player, noise: float, random: Random
) -> tuple[hf.Game, list[Notes]]:
    """Every seat plays its best move, after up to `noise` points are added to each by chance."""
    seats = len(game.players)
    notes = [_Notebook() for _ in range(seats)]
    teams, before_draw = len(game.teams), None
    while game.phase not in (hf.Phase.ROUND_OVER, hf.Phase.GAME_OVER):
        if game.phase is hf.Phase.CONSENT:
            game = hf.apply(game, hf.Answer(True))
            continue
        if random.random() < _ONLOOKERS:
            seat = random.randrange(seats)
            position = Position(hf.view_for(game, seat), seat)
            notes[seat].add(position, position.here())
        pricer = Pricer(hf.view_for(game, game.turn), player)
        actions = pricer.candidates(hf.legal_actions(game))
        if pricer.is_last_turn:  # each meld would be counted to the end, and none beats the first
            actions[1:] = [action for action in actions[1:] if not isinstance(action, hf.Lay)]
        prices = pricer.prices(actions)
        if random.random() < _WILD_GUESSES:
            choice = random.randrange(len(actions))
        else:
            blurred = [price.margin + noise * random.random() for price in prices]
            choice = blurred.index(max(blurred))
        chosen = prices[choice]
        best = max([price.margin for price in prices])
        notes[game.turn].give_up(best - chosen.margin)
        if before_draw is not None and game.phase is hf.Phase.PLAY:
            # A draw's luck averages nothing, so leaving it out of others' lessons only cuts noise.
            luck = _LUCK_SHOWN * (best - before_draw)
            for wait in range(1, seats):
                share = -1 / (teams - 1) if wait % teams else 1
                notes[(game.turn + wait) % seats].get_lucky(share * luck)
        before_draw = chosen.margin if isinstance(actions[choice], hf.Draw) else None
        if chosen.prospect and not isinstance(actions[choice], hf.Ask):
            notes[game.turn].add(pricer.position, chosen.prospect)
        game = hf.apply(game, actions[choice])
    scores = [score.total for score in game.results[-1].scores]
    return game, [each.close(scores, seat % teams) for seat, each in enumerate(notes)]

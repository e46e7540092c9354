"""Scoring a round that has ended, and perhaps ending the game."""

from attrs import evolve

from handandfoot._engine.pending_move import PendingMove
from handandfoot._rulebook.scoring import score_team, winners_after
from handandfoot._rulebook.seating import first_seat
from handandfoot._state.events import GameEnded, RoundEnded
from handandfoot._state.game import GAME_OVER, ROUND_OVER, Game
from handandfoot._table.scores import RoundResult


def end_round(move: PendingMove, *, went_out: bool) -> Game:
    """The game after this move, with the round scored."""
    number = move.game.round_number
    game = move.finish(ROUND_OVER, first_seat(number + 1, len(move.game.players)))
    result = _result(game, move.seat if went_out else None)
    totals = tuple(
        total + score.total for total, score in zip(game.totals, result.scores, strict=True)
    )
    winners = winners_after(game.rules, number, totals)
    if move.log is not None:
        move.log.append(RoundEnded(round_number=number, result=result, totals=totals))
        if winners:
            move.log.append(GameEnded(winners=winners, totals=totals))
    return evolve(
        game,
        phase=GAME_OVER if winners else ROUND_OVER,
        results=(*game.results, result),
        totals=totals,
        winners=winners,
    )


def _result(game: Game, went_out: int | None) -> RoundResult:
    scores = []
    for team in game.teams:
        members = [game.players[seat] for seat in team.seats]
        held = [card for player in members for card in player.hand + player.foot]
        scores.append(
            score_team(game.rules, game.round_number, team, held, went_out=went_out in team.seats)
        )
    return RoundResult(went_out=went_out, scores=tuple(scores))

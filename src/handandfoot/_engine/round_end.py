"""Scoring a round that has ended, adjusting a score, and ending the game."""

from attrs import evolve

from handandfoot._engine.pending_move import PendingMove
from handandfoot._rules.rulebook.scoring import score_team, winners_after
from handandfoot._rules.rulebook.seating import first_seat
from handandfoot._state.actions import Adjust
from handandfoot._state.events import Event, GameEnded, RoundEnded, ScoreAdjusted
from handandfoot._state.game import GAME_OVER, ROUND_OVER, Game
from handandfoot._table.scores import RoundResult


def end_round(move: PendingMove, *, went_out: bool) -> Game:
    """The game after this move, with the round scored."""
    number = move.game.round_number
    game = move.to_game(ROUND_OVER, first_seat(number + 1, len(move.game.players)))
    result = _result(game, move.seat if went_out else None)
    totals = tuple(
        total + score.total for total, score in zip(game.totals, result.scores, strict=True)
    )
    if move.log is not None:
        move.log.append(RoundEnded(round_number=number, result=result, totals=totals))
    return _settled(game, (*game.results, result), totals, move.log)


def _result(game: Game, went_out: int | None) -> RoundResult:
    scores = []
    for team, extra in zip(game.teams, game.extra_points, strict=True):
        members = [game.players[seat] for seat in team.seats]
        held = [card for player in members for card in player.hand + player.knee + player.foot]
        out = went_out in team.seats
        scores.append(
            score_team(game.rules, game.round_number, team, held, went_out=out, extra=extra)
        )
    return RoundResult(went_out=went_out, scores=tuple(scores))


def adjust(game: Game, action: Adjust, log: list[Event] | None) -> Game:
    def added(figures: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(
            each + action.points * (team == action.team) for team, each in enumerate(figures)
        )

    is_scored = game.phase in (ROUND_OVER, GAME_OVER)
    totals = added(game.totals) if is_scored else game.totals
    if log is not None:
        log.append(ScoreAdjusted(team=action.team, points=action.points, totals=totals))
    game = evolve(game, extra_points=added(game.extra_points), move_count=game.move_count + 1)
    if not is_scored:
        return game
    *earlier, last = game.results
    extras = added(tuple(score.extra for score in last.scores))
    scores = (evolve(score, extra=extra) for score, extra in zip(last.scores, extras, strict=True))
    return _settled(game, (*earlier, evolve(last, scores=tuple(scores))), totals, log)


def _settled(
    game: Game, results: tuple[RoundResult, ...], totals: tuple[int, ...], log: list[Event] | None
) -> Game:
    winners = winners_after(game.rules, game.round_number, totals)
    if winners and log is not None:
        log.append(GameEnded(winners=winners, totals=totals))
    phase = GAME_OVER if winners else ROUND_OVER
    return evolve(game, phase=phase, results=results, totals=totals, winners=winners)

"""One move in progress: cards arriving in a hand, and the game that results."""

from collections.abc import Sequence

from attrs import evolve

from handandfoot._cards.card import Card, fan_order
from handandfoot._cards.deck import deck_of
from handandfoot._cards.shuffle import shuffle
from handandfoot._rulebook.scoring import score_team, winners_after
from handandfoot._state.builders import build_next_game, build_team
from handandfoot._state.events import (
    CardsDrawn,
    Event,
    FootPickedUp,
    GameEnded,
    RedThreeSetAside,
    RoundEnded,
    StockReshuffled,
)
from handandfoot._state.game import GAME_OVER, ROUND_OVER, Game, Phase
from handandfoot._table.scores import RoundResult
from handandfoot._table.seats import Team


class Move:
    """Scratch space for the parts of a game that one seat's move can change.

    It lives only inside one transition. `log` collects events, or is `None` when
    nobody wants them, so that none are built.
    """

    __slots__ = ("foot", "game", "hand", "log", "pile", "reshuffles_left", "seat", "stock", "team")

    def __init__(
        self, game: Game, seat: int, team: Team, hand: list[Card], log: list[Event] | None
    ) -> None:
        self.game = game
        self.seat = seat
        self.team = team
        self.hand = hand
        self.log = log
        self.foot = game.players[seat].foot
        self.stock = game.stock
        self.pile = game.pile
        self.reshuffles_left = game.reshuffles_left

    def draw(self, count: int, replacement: bool = False) -> tuple[Card, ...]:
        """Take what the stock has, up to `count` cards, reshuffling if the rules allow."""
        cards, self.stock = self.stock._split(count)
        reshuffle = len(cards) < count and self.reshuffles_left > 0 and len(self.pile) > 1
        if self.log is not None and (cards or not (reshuffle or replacement)):
            self.log.append(
                CardsDrawn(seat=self.seat, count=len(cards), cards=cards, replacement=replacement)
            )
        if not reshuffle:
            return cards
        self._reshuffle()
        return cards + self.draw(count - len(cards), replacement)

    def _reshuffle(self) -> None:
        game = self.game
        done = game.rules.reshuffles - self.reshuffles_left
        purpose = f"round {game.round_number} reshuffle {done + 1}"
        self.stock = deck_of(shuffle(self.pile[1:], game._seed, purpose))
        self.pile = self.pile[:1]
        self.reshuffles_left -= 1
        if self.log is not None:
            self.log.append(StockReshuffled(count=len(self.stock)))

    def receive(self, cards: Sequence[Card]) -> None:
        """Put cards in the hand. Red threes are set aside and replaced, as often as needed."""
        set_aside = self.game.rules.red_threes == "set-aside"
        while cards:
            owed = 0
            for card in cards:
                if card.is_red_three and set_aside:
                    self._set_aside(card)
                    owed += 1
                else:
                    self.hand.append(card)
            cards = self.draw(owed, replacement=True) if owed else ()
        self.hand.sort(key=fan_order)

    def _set_aside(self, card: Card) -> None:
        team = self.team
        self.team = build_team(team.seats, team.melds, team.books, (*team.red_threes, card))
        if self.log is not None:
            number = self.seat % len(self.game.teams)
            self.log.append(RedThreeSetAside(seat=self.seat, team=number, card=card))

    def pick_up_foot(self) -> None:
        cards, self.foot = self.foot, ()
        if self.log is not None:
            self.log.append(FootPickedUp(seat=self.seat, count=len(cards), cards=cards))
        self.receive(cards)

    def finish(
        self, phase: Phase, turn: int, asker: int | None = None, answer: bool | None = None
    ) -> Game:
        """The game after this move."""
        return build_next_game(
            self.game,
            self.seat,
            tuple(self.hand),
            self.foot,
            self.team,
            self.stock,
            self.pile,
            self.reshuffles_left,
            phase,
            turn,
            asker,
            answer,
        )

    def finish_round(self, *, went_out: bool) -> Game:
        """The game after this move, with the round scored."""
        number = self.game.round_number
        game = self.finish(ROUND_OVER, first_seat(number + 1, len(self.game.players)))
        result = _result(game, self.seat if went_out else None)
        totals = tuple(
            total + score.total for total, score in zip(game.totals, result.scores, strict=True)
        )
        winners = winners_after(game.rules, number, totals)
        if self.log is not None:
            self.log.append(RoundEnded(round_number=number, result=result, totals=totals))
            if winners:
                self.log.append(GameEnded(winners=winners, totals=totals))
        return evolve(
            game,
            phase=GAME_OVER if winners else ROUND_OVER,
            results=(*game.results, result),
            totals=totals,
            winners=winners,
        )


def first_seat(round_number: int, players: int) -> int:
    return (round_number - 1) % players


def _result(game: Game, went_out: int | None) -> RoundResult:
    scores = []
    for team in game.teams:
        members = [game.players[seat] for seat in team.seats]
        held = [card for player in members for card in player.hand + player.foot]
        scores.append(
            score_team(game.rules, game.round_number, team, held, went_out=went_out in team.seats)
        )
    return RoundResult(went_out=went_out, scores=tuple(scores))

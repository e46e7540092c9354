"""One move in progress: cards arriving in a hand."""

from bisect import insort
from collections.abc import Sequence

from attrs import evolve

from handandfoot._base.twins import writable_twin
from handandfoot._cards.card import Card, fan_order
from handandfoot._cards.deck import deck_of
from handandfoot._cards.shuffle import shuffle
from handandfoot._rules.rulebook.packets import next_packet
from handandfoot._rules.rulebook.seating import team_of
from handandfoot._rules.rulebook.stock import may_reshuffle, reshuffles_allowed
from handandfoot._state.events import (
    CardsDrawn,
    Event,
    FootPickedUp,
    KneePickedUp,
    RedThreeSetAside,
    StockReshuffled,
)
from handandfoot._state.game import Game, Phase
from handandfoot._table.builders import build_player, build_team
from handandfoot._table.seats import Team

_Game = writable_twin(Game)


class PendingMove:
    """Scratch space for the parts of a game that one seat's move can change.

    It lives only inside one transition. `log` collects events, or is `None` when
    nobody wants them, so that none are built.
    """

    __slots__ = (
        "game",
        "hand",
        "log",
        "pile",
        "player",
        "reshuffles_left",
        "seat",
        "stock",
        "team",
    )

    def __init__(
        self, game: Game, seat: int, team: Team, hand: list[Card], log: list[Event] | None
    ) -> None:
        self.game = game
        self.seat = seat
        self.team = team
        self.hand = hand
        self.log = log
        self.player = game.players[seat]  # for its packets: `hand` is the hand
        self.stock = game.stock
        self.pile = game.pile
        self.reshuffles_left = game.reshuffles_left

    def draw(self, count: int, replacement: bool = False) -> tuple[Card, ...]:
        """Take what the stock has, up to `count` cards, reshuffling if the rules allow."""
        cards, self.stock = self.stock._split(count)
        reshuffle = len(cards) < count and may_reshuffle(self.reshuffles_left, len(self.pile))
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
        done = reshuffles_allowed(game.rules) - self.reshuffles_left
        purpose = f"round {game.round_number} reshuffle {done + 1}"
        self.stock = deck_of(shuffle(self.pile[1:], game._seed, purpose))
        self.pile = self.pile[:1]
        self.reshuffles_left -= 1
        if self.log is not None:
            self.log.append(StockReshuffled(count=len(self.stock)))

    def receive(self, cards: Sequence[Card]) -> None:
        """Sort cards into the hand. Red threes are set aside and replaced, as often as needed."""
        set_aside = self.game.rules._lookups.set_aside
        while cards:
            owed = 0
            for card in cards:
                if card in set_aside:
                    self._set_aside(card)
                    owed += 1
                else:
                    insort(self.hand, card, key=fan_order)
            cards = self.draw(owed, replacement=True) if owed else ()

    def _set_aside(self, card: Card) -> None:
        team = self.team
        self.team = build_team(team.seats, team.melds, team.books, (*team.red_threes, card))
        if self.log is not None:
            number = team_of(self.seat, self.game.teams)
            self.log.append(RedThreeSetAside(seat=self.seat, team=number, card=card))

    def pick_up_packet(self) -> None:
        kind = KneePickedUp if self.player.knee else FootPickedUp
        cards, self.player = next_packet(self.player)
        if self.log is not None:
            self.log.append(kind(seat=self.seat, count=len(cards), cards=cards))
        self.receive(cards)
        self._store()  # the rulebook reads the packets from `game`

    def switch_to(self, seat: int) -> None:
        """Go on with the cards of `seat`, which is on the same team."""
        self._store()
        self.seat, self.player = seat, self.game.players[seat]
        self.hand = [*self.player.hand]

    def _store(self) -> None:
        players = [*self.game.players]
        players[self.seat] = build_player(tuple(self.hand), self.player.knee, self.player.foot)
        self.game = evolve(self.game, players=tuple(players))

    def to_game(
        self, phase: Phase, turn: int, asker: int | None = None, answer: bool | None = None
    ) -> Game:
        """The game after this move, built as `_base.twins` describes."""
        before = self.game
        players = [*before.players]
        players[self.seat] = build_player(tuple(self.hand), self.player.knee, self.player.foot)
        teams = before.teams
        number = self.team.seats[0]  # a team's first seat is its place
        if self.team is not teams[number]:
            changed = [*teams]
            changed[number] = self.team
            teams = tuple(changed)

        game = _Game()
        game.players = tuple(players)
        game.teams = teams
        game.stock = self.stock
        game.pile = self.pile
        game.reshuffles_left = self.reshuffles_left
        game.phase = phase
        game.turn = turn
        game.asker = asker
        game.answer = answer
        game.unplayed_feet = before.unplayed_feet
        game.extra_points = before.extra_points
        game.move_count = before.move_count + 1
        game.rules = before.rules
        game.round_number = before.round_number
        game.results = before.results
        game.totals = before.totals
        game.winners = before.winners
        game._seed = before._seed
        game._out_of_play = before._out_of_play
        game.__class__ = Game
        return game  # type: ignore[no-any-return]

"""What each legal action does."""

from collections.abc import Iterator, Sequence
from types import EllipsisType

from handandfoot._base.arguments import wrong_type
from handandfoot._cards.card import Card
from handandfoot._cards.notation import as_card
from handandfoot._engine.dealing import deal_round
from handandfoot._engine.pending_move import PendingMove
from handandfoot._engine.picking_up import (
    hand_over_earned,
    note_turn_begun,
    note_unplayed_foot,
    refill,
)
from handandfoot._engine.round_end import adjust, end_round
from handandfoot._engine.validator import Seat, judge
from handandfoot._rules.rulebook.going_out import goes_out
from handandfoot._rules.rulebook.keeping import is_stranded
from handandfoot._rules.rulebook.melding import lay_group, open_meld, target_book, target_rank
from handandfoot._rules.rulebook.packets import refills_empty_hand
from handandfoot._rules.rulebook.pile import cards_taken, drawn_after_take
from handandfoot._rules.rulebook.seating import next_partner, next_seat, team_of
from handandfoot._rules.rulebook.stock import cards_drawn, has_run_out
from handandfoot._state.actions import (
    Action,
    Adjust,
    Answer,
    Ask,
    Deal,
    Discard,
    Draw,
    DrawTop,
    Lay,
    TakePile,
)
from handandfoot._state.events import (
    BookCompleted,
    CardDiscarded,
    CardsMelded,
    ConsentAnswered,
    ConsentAsked,
    Event,
    PileTaken,
    TurnEnded,
)
from handandfoot._state.game import CONSENT, DRAW, PLAY, Game
from handandfoot._state.violations import IllegalAction
from handandfoot._state.written_groups import parse_groups
from handandfoot._table.groups import Group
from handandfoot._table.melds import Book, Meld
from handandfoot._table.seats import Team
from handandfoot._wording.refusals import violation_of


def apply(game: Game, action: Action, *, seat: int | EllipsisType | None = ...) -> Game:
    """The game after `action`. The game passed in is untouched.

    `seat` is who is acting. A server passes it so that a move out of turn is refused. Left out,
    it is the seat to move. ``None`` is a spectator, who is refused.

    :raises IllegalAction: with the violation that :func:`check` gives.
    :raises HandAndFootError: if there is no such seat.

    >>> hf.apply(hf.new_game(seed=7), hf.Draw()).phase
    <Phase.PLAY: 'play'>
    """
    return _play(game, action, seat, None)


def step(
    game: Game, action: Action, *, seat: int | EllipsisType | None = ...
) -> tuple[Game, tuple[Event, ...]]:
    """Play `action` as :func:`apply` does, and return the new game with the events, in order.

    The events show hidden cards: pass them through :func:`redact` for each seat.

    :raises IllegalAction: as :func:`apply` does.

    >>> game = hf.position(hf.CLASSIC, hands=["AS AH AD 5C", "9C"], phase="play")
    >>> game, events = hf.step(game, hf.parse_action("discard 5C"))
    >>> events
    (CardDiscarded(seat=0, card=Card.parse('5C')),)
    """
    log: list[Event] = []
    return _play(game, action, seat, log), tuple(log)


def draw(game: Game) -> Game:
    """Draw from the stock.

    :raises IllegalAction: as :func:`apply` does.

    >>> game = hf.position(hf.CLASSIC, hands=["5C", "9C"], stock="KS 8H 4D")
    >>> print(*hf.draw(game).players[0].hand)
    5C 8H KS
    """
    return apply(game, Draw())


def take_pile(game: Game, *groups: Group | Meld | Book | str) -> Game:
    """Take the pile. The groups are given as to :func:`meld`, and include the pile's top card.

    :raises IllegalAction: as :func:`apply` does.
    :raises HandAndFootError: for bad notation.

    >>> game = hf.position(hf.CLASSIC, hands=["AS AH 5C", "9C"], pile="AD 8H 4S")
    >>> print(*hf.take_pile(game, "AD AS AH").players[0].hand)
    4S 5C 8H
    """
    return apply(game, TakePile(_read_groups(groups)))


def meld(game: Game, *groups: Group | Meld | Book | str) -> Game:
    """Lay cards from the hand on the table, in one action.

    Each argument is the cards for one meld: notation such as ``"KS KH 2C"``, or a :class:`Group`,
    a :class:`Meld` or a :class:`Book`.

    :raises IllegalAction: as :func:`apply` does.
    :raises HandAndFootError: for bad notation.

    >>> game = hf.position(hf.CLASSIC, hands=["AS AH AD 5C", "9C"], phase="play")
    >>> hf.meld(game, "AS AH AD").teams[0].has_opened
    True
    """
    return apply(game, Lay(_read_groups(groups)))


def discard(game: Game, card: Card | str) -> Game:
    """Discard a card, which ends the turn. Give a :class:`Card`, or notation such as ``"5C"``.

    :raises IllegalAction: as :func:`apply` does.
    :raises HandAndFootError: for bad notation.

    >>> game = hf.position(hf.CLASSIC, hands=["AS AH AD 5C", "9C"], phase="play")
    >>> game = hf.discard(game, "5C")
    >>> str(game.pile[0]), game.turn
    ('5C', 1)
    """
    return apply(game, Discard(as_card(card)))


def deal(game: Game) -> Game:
    """Start the next round.

    :raises IllegalAction: as :func:`apply` does.

    >>> game = hf.position(hf.CLASSIC, hands=["5C 9D", "9C"], stock="", phase="play")
    >>> game = hf.discard(game, "5C")  # the stock is empty, so the round ends
    >>> game.phase, hf.deal(game).round_number
    (<Phase.ROUND_OVER: 'round-over'>, 2)
    """
    return apply(game, Deal())


def _read_groups(groups: Sequence[Group | Meld | Book | str]) -> Iterator[Group]:
    for group in groups:
        if isinstance(group, str):
            yield from parse_groups(group)
        else:
            yield Group(group) if isinstance(group, Meld | Book) else group


def _play(game: Game, action: Action, seat: Seat, log: list[Event] | None) -> Game:
    if not isinstance(game, Game):
        raise wrong_type("game", "a Game", game)
    verdict = judge(game, action, seat)
    if not isinstance(verdict, tuple):
        raise IllegalAction(violation_of(verdict))
    team, hand = verdict
    move = PendingMove(game, game.turn, team, hand, log)
    if type(action) is Discard:
        return _discard(move, action.card)
    if type(action) is Lay:
        return _lay(move, action.groups)
    if game.unplayed_feet and isinstance(action, Draw | DrawTop | TakePile):
        note_turn_begun(move)
    if type(action) is Draw:
        return _draw(move, cards_drawn(game))
    if type(action) is TakePile:
        taken = _from_the_pile(move, cards_taken(game))
        return _lay(move, action.groups, taken[1:], drawn_after_take(game.rules))
    if type(action) is DrawTop:
        move.receive(_from_the_pile(move, 1))
        return _draw(move, cards_drawn(game) - 1)
    if type(action) is Adjust:
        return adjust(game, action, log)
    if type(action) is Ask:
        return _ask(move)
    if type(action) is Answer:
        return _answer(move, action.consent)
    assert type(action) is Deal  # the validator knows no other
    return deal_round(game, game.round_number + 1, move_count=game.move_count + 1, log=log)


def _draw(move: PendingMove, count: int) -> Game:
    move.receive(move.draw(count))
    if not move.hand and is_stranded(move.game, move.seat, after="draw"):
        return end_round(move, went_out=False)
    return move.to_game(PLAY, move.seat)


def _from_the_pile(move: PendingMove, count: int) -> tuple[Card, ...]:
    taken, move.pile = move.pile[:count], move.pile[count:]
    if move.log is not None:
        move.log.append(PileTaken(seat=move.seat, cards=taken))
    return taken


def _lay(
    move: PendingMove, groups: Sequence[Group], arriving: Sequence[Card] = (), drawn: int = 0
) -> Game:
    game = move.game
    if move.log is not None:
        move.log.extend(_melding_events(game, groups))
    if not (move.hand or arriving) and goes_out(game, move.team, by_discard=False):
        return end_round(move, went_out=True)
    if arriving:
        move.receive(arriving)
    if drawn:
        move.receive(move.draw(drawn))
    if game.rules._lookups.earns_packets and not hand_over_earned(move):
        return end_round(move, went_out=False)
    if not move.hand:
        refill(move)
    if move.hand:
        return move.to_game(PLAY, move.seat, game.asker, game.answer)
    if is_stranded(move.game, move.seat, after="meld"):
        return end_round(move, went_out=False)
    if move.log is not None:
        move.log.append(TurnEnded(seat=move.seat))
    return _end_turn(move)


def _melding_events(game: Game, groups: Sequence[Group]) -> Iterator[Event]:
    seat, number = game.turn, team_of(game.turn, game.teams)
    team = game.teams[number]
    for group in groups:
        rank, after = target_rank(team, group), lay_group(game.rules, team, group)
        assert rank is not None and isinstance(after, Team)  # the action has been checked
        book = target_book(game.rules, team, group, rank)
        joined = open_meld(team, rank) if book is None else team.books[book]
        whole = group.cards if joined is None else joined.cards + group.cards
        yield CardsMelded(
            seat=seat, team=number, rank=rank, cards=group.cards, book=book, all_cards=whole
        )
        if len(after.books) > len(team.books):
            yield BookCompleted(seat=seat, team=number, book=after.books[-1])
        team = after


def _discard(move: PendingMove, card: Card) -> Game:
    move.pile = (card,) + move.pile  # noqa: RUF005 (half the cost of unpacking a long pile)
    if move.log is not None:
        move.log.append(CardDiscarded(seat=move.seat, card=card))
    if not move.hand:
        if goes_out(move.game, move.team, by_discard=True):
            return end_round(move, went_out=True)
        if refills_empty_hand(move.game, move.seat):
            refill(move)
            note_unplayed_foot(move)
        if not move.hand and is_stranded(move.game, move.seat, after="waiting"):
            return end_round(move, went_out=False)
    return _end_turn(move)


def _end_turn(move: PendingMove) -> Game:
    if has_run_out(len(move.stock), move.reshuffles_left):
        return end_round(move, went_out=False)
    return move.to_game(DRAW, next_seat(move.seat, len(move.game.players)))


def _ask(move: PendingMove) -> Game:
    partner = next_partner(move.game, move.seat)
    if move.log is not None:
        move.log.append(ConsentAsked(seat=move.seat, partner=partner))
    return move.to_game(CONSENT, partner, asker=move.seat)


def _answer(move: PendingMove, consent: bool) -> Game:
    asker = move.game.asker
    assert asker is not None  # the phase is consent
    if move.log is not None:
        move.log.append(ConsentAnswered(seat=move.seat, asker=asker, consent=consent))
    return move.to_game(PLAY, asker, asker, consent)

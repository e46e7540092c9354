"""Starting a game, and dealing each round."""

import os

from attrs import evolve

from handandfoot._base.arguments import require_type
from handandfoot._cards.card import fan_order
from handandfoot._cards.deck import Deck, deck_of
from handandfoot._cards.shuffle import require_seed, shuffle
from handandfoot._engine.pending_move import PendingMove
from handandfoot._rules.playable import require_seating
from handandfoot._rules.presets import KITCHEN_TABLE
from handandfoot._rules.rulebook.packets import packet_sizes
from handandfoot._rules.rulebook.seating import clockwise_from, first_seat, team_of
from handandfoot._rules.rulebook.stock import all_cards, may_start_pile, reshuffles_allowed
from handandfoot._rules.ruleset import RuleSet
from handandfoot._state.events import Event, RoundDealt
from handandfoot._state.game import DRAW, Game
from handandfoot._table.builders import build_player, build_team

_SECRET_SEED_BYTES = 16


def new_game(
    rules: RuleSet = KITCHEN_TABLE,
    *,
    players: int = 4,
    teams: int | None = None,
    seed: int | None = None,
) -> Game:
    """Deal the first round of a game for 2 to 12 players.

    By default 4, 6, 8, 10 or 12 players form teams of two, with partners opposite, and any other
    number play alone. `teams` may be any count of two or more that divides the players.

    The `seed` decides every deal, so keep it from the players. Any int of up to 512
    bits will do. ``None`` picks 128 secret bits.

    :raises HandAndFootError: for a bad number of players or teams, or if the rules have too few
        packs for that many players.

    >>> hf.new_game(hf.CLASSIC, players=2, seed=7)
    <Game of 2 players: round 1, phase draw, turn 0, totals (0, 0)>
    """
    if seed is None:
        seed = int.from_bytes(os.urandom(_SECRET_SEED_BYTES))
    return deal_round(empty_table(rules, players, teams, seed), 1, move_count=0, log=None)


def deal_events(game: Game) -> tuple[Event, ...]:
    """The events of the deal, if `game` has just been dealt, and otherwise none.

    Use it for round 1, which :func:`new_game` deals without giving events. Later rounds get theirs
    from :func:`step`. The events show hidden cards: pass them through :func:`redact` for each seat.

    >>> game = hf.new_game(hf.CLASSIC, seed=7)
    >>> hf.deal_events(game)[0].round_number, hf.deal_events(hf.draw(game))
    (1, ())
    """
    log: list[Event] = []
    number = require_type("game", game, Game).round_number
    dealt = deal_round(game, number, move_count=game.move_count, log=log)
    return tuple(log) if dealt == game else ()


def empty_table(rules: RuleSet, players: int, teams: int | None, seed: int) -> Game:
    """A checked table with no cards on it yet."""
    seats = require_seating(require_type("rules", rules, RuleSet), players, teams)
    return Game(
        rules=rules,
        players=(build_player((), (), ()),) * players,
        teams=tuple(build_team(members, (), (), ()) for members in seats),
        stock=Deck(),
        pile=(),
        turn=0,
        phase=DRAW,
        round_number=1,
        move_count=0,
        results=(),
        totals=(0,) * len(seats),
        winners=(),
        reshuffles_left=reshuffles_allowed(rules),
        asker=None,
        answer=None,
        unplayed_feet=(),
        extra_points=(0,) * len(seats),
        seed=require_seed(seed),
        out_of_play=(),
    )


def deal_round(game: Game, number: int, *, move_count: int, log: list[Event] | None) -> Game:
    rules, count = game.rules, len(game.players)
    first = first_seat(number, count)
    seats = clockwise_from(first, count)
    stock = deck_of(shuffle(all_cards(rules, count), game._seed, f"round {number}"))

    hand_size, knee_size, foot_size = packet_sizes(rules)
    hands, players = {}, {}
    for seat in seats:
        hands[seat], stock = stock._split(hand_size)
        knee, stock = stock._split(knee_size)
        foot, stock = stock._split(foot_size)
        players[seat] = build_player((), knee, foot)
    pile, stock = stock._split(1)
    while not may_start_pile(rules, pile[0]):
        pile, stock = deck_of((*stock, *pile))._split(1)

    if log is not None:
        log.append(
            RoundDealt(
                round_number=number,
                first_seat=first,
                hands=tuple(tuple(sorted(hands[seat], key=fan_order)) for seat in range(count)),
                start_card=pile[0],
                stock_size=len(stock),
            )
        )
    game = evolve(
        game,
        players=tuple(players[seat] for seat in range(count)),
        teams=tuple(build_team(team.seats, (), (), ()) for team in game.teams),
        stock=stock,
        pile=pile,
        round_number=number,
        unplayed_feet=(),
        extra_points=(0,) * len(game.teams),
        reshuffles_left=reshuffles_allowed(rules),
        out_of_play=(),
    )
    for seat in seats:
        move = PendingMove(game, seat, game.teams[team_of(seat, game.teams)], [], log)
        move.receive(hands[seat])
        game = move.to_game(DRAW, first)
    return evolve(game, move_count=move_count)

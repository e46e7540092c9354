"""From a game to what one seat may know, and back to a game that fits it."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from attrs import fields

from handandfoot._base.arguments import require_int, require_type
from handandfoot._cards.card import Card, fan_order
from handandfoot._cards.deck import Deck
from handandfoot._cards.shuffle import require_seed, shuffle
from handandfoot._rules.rulebook.stock import all_cards
from handandfoot._state.game import Game, PublicState
from handandfoot._state.view import View
from handandfoot._table.builders import build_player


def view_for(game: Game, seat: int | None) -> View:
    """What `seat` may know of the game. ``None`` is a spectator, who sees no hand.

    :raises HandAndFootError: if there is no such seat.

    >>> game = hf.position(hf.CLASSIC, hands=["AS AH 5C", "9C"])
    >>> view = hf.view_for(game, 1)
    >>> view.hand, view.hand_sizes
    ((Card.parse('9C'),), (3, 1))
    """
    players = require_type("game", game, Game).players
    if seat is not None:
        require_int("seat", seat, 0, len(players) - 1)
    return View(
        seat=seat,
        hand=() if seat is None else players[seat].hand,
        hand_sizes=tuple([len(player.hand) for player in players]),
        knee_sizes=tuple([len(player.knee) for player in players]),
        foot_sizes=tuple([len(player.foot) for player in players]),
        stock_size=len(game.stock),
        rules=game.rules,
        teams=game.teams,
        pile=game.pile,
        turn=game.turn,
        phase=game.phase,
        round_number=game.round_number,
        move_count=game.move_count,
        results=game.results,
        totals=game.totals,
        winners=game.winners,
        reshuffles_left=game.reshuffles_left,
        asker=game.asker,
        answer=game.answer,
        unplayed_feet=game.unplayed_feet,
        extra_points=game.extra_points,
    )


def face_up_cards(table: PublicState) -> Iterator[Card]:
    """The pile, and then what the teams have on the table."""
    yield from table.pile
    for team in table.teams:
        yield from team.red_threes
        for meld in team.melds:
            yield from meld.cards
        for book in team.books:
            yield from book.cards


def sample_game(view: View, seed: int) -> Game:
    """A guess at the whole game behind a view: one of the games that give this same view.

    A bot sees only a view, so this gives it a game on which to try moves and look ahead.
    The cards that the view does not show are dealt at random by `seed`, which also
    decides the later deals. A view has no history, so the sample does not know which
    cards other players were seen to take.

    :raises HandAndFootError: if the seed needs more than 512 bits.

    >>> view = hf.view_for(hf.new_game(seed=7), 0)
    >>> hf.view_for(hf.sample_game(view, 1), 0) == view
    True
    """
    rules = require_type("view", view, View).rules
    seed = require_seed(seed)
    unseen = Counter(all_cards(rules, len(view.hand_sizes)))
    unseen.subtract((*face_up_cards(view), *view.hand))
    cards = shuffle(unseen.elements(), seed, "sample hands")
    source = iter(sorted(cards, key=rules._lookups.set_aside.__contains__))  # no hand holds those
    hands = [
        view.hand if seat == view.seat else tuple(sorted(islice(source, size), key=fan_order))
        for seat, size in enumerate(view.hand_sizes)
    ]
    source = iter(shuffle(source, seed, "sample feet and stock"))
    return Game(
        players=tuple(
            build_player(hand, tuple(islice(source, knee)), tuple(islice(source, foot)))
            for hand, knee, foot in zip(hands, view.knee_sizes, view.foot_sizes, strict=True)
        ),
        stock=Deck(islice(source, view.stock_size)),
        out_of_play=tuple(sorted(source, key=fan_order)),
        seed=seed,
        **{field.name: getattr(view, field.name) for field in fields(PublicState)},
    )

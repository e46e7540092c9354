"""Setting up a position from notation."""

from collections.abc import Sequence
from itertools import islice
from typing import TypeAlias

from attrs import evolve

from handandfoot._base.arguments import require_int, wrong_type
from handandfoot._base.errors import HandAndFootError
from handandfoot._cards.card import RANK_ORDER, Card, fan_order
from handandfoot._cards.deck import Deck
from handandfoot._cards.notation import parse_cards
from handandfoot._cards.shuffle import shuffle
from handandfoot._engine.dealing import empty_table
from handandfoot._engine.invariants import brought_forward, unnamed_cards, verify_game
from handandfoot._engine.views import face_up_cards
from handandfoot._rules.options.kinds import MOST_TOTAL
from handandfoot._rules.rulebook.packets import packet_sizes
from handandfoot._rules.ruleset import RuleSet
from handandfoot._state.game import DRAW, PLAY, Game, Phase
from handandfoot._state.written_groups import parse_groups
from handandfoot._table.melds import Book, Meld, as_notation
from handandfoot._table.seats import Player, Team


def position(
    rules: RuleSet,
    *,
    hands: Sequence[str | Meld | Book],
    knees: Sequence[str | Meld | Book] | None = None,
    feet: Sequence[str | Meld | Book] | None = None,
    melds: Sequence[str | Meld | Book | Sequence[Meld | Book]] | None = None,
    red_threes: Sequence[str] | None = None,
    pile: str | Meld | Book = "",
    stock: str | Meld | Book | None = None,
    teams: int | None = None,
    turn: int = 0,
    phase: Phase | str = "draw",
    round_number: int = 1,
    totals: Sequence[int] | None = None,
    seed: int = 0,
) -> Game:
    """A game set up from notation, for tests, puzzles and lessons.

    :param hands: Card notation for each seat. Their number is the number of players.
    :param knees: The same; an empty knee has been picked up. ``None`` deals one to each seat
        that has a foot, if the rules have knees.
    :param feet: The same; an empty foot has been picked up, and played from. ``None`` deals them.
    :param melds: For each team, groups split by ``/``. A full group is a book. A :class:`Meld` or
        :class:`Book` stands for its notation, here and elsewhere, and a team may have a list.
    :param red_threes: For each team, the red threes set aside.
    :param pile: Top first.
    :param stock: Top first, leaving the unnamed cards out of play for this round.
        ``None`` shuffles them all into the stock.
    :param teams: How many there are, as for :func:`new_game`.
    :param turn: The seat to move.
    :param phase: ``"draw"`` or ``"play"``.
    :param totals: Each team's score before this round. It stands in ``results`` as the extra
        points of one earlier round.
    :param seed: Decides the cards not named, and later deals.
    :raises HandAndFootError: if the cards or the table break the rules, as with more copies of a
        card than the packs hold, or an illegal meld. It does not ask whether any play could have
        led here: a team may have opened with too few points, for example.

    >>> game = hf.position(hf.CLASSIC, hands=["QS QH JK 5S", "9C"], pile="QD 4S")
    >>> [str(action) for action in hf.legal_actions(game)]
    ['draw', 'take QD QH QS JK']
    """
    held = _strings("hands", hands)
    players = len(held)
    game = empty_table(rules, players, teams, seed)
    if Phase(phase) not in (DRAW, PLAY):
        raise HandAndFootError(f"a position's phase is draw or play, not {phase}")
    tables = zip(
        game.teams,
        _one_each("melds", melds, len(game.teams), "team"),
        _one_each("red_threes", red_threes, len(game.teams), "team"),
        strict=True,
    )
    game = evolve(
        game,
        teams=tuple(_laid_out(rules, *table) for table in tables),
        pile=parse_cards(as_notation("pile", pile)),
        turn=turn,
        phase=Phase(phase),
        round_number=round_number,
    )
    if totals is not None and any(checked := _totals(totals, len(game.teams))):
        game = evolve(game, totals=checked, results=(brought_forward(checked),))
    game = _with_hidden_cards(
        game,
        [parse_cards(hand) for hand in held],
        _packets("knees", knees, players),
        _packets("feet", feet, players),
        None if stock is None else parse_cards(as_notation("stock", stock)),
    )
    verify_game(game)
    return game


_Texts: TypeAlias = Sequence[str | Meld | Book | Sequence[Meld | Book]]


def _strings(name: str, texts: _Texts) -> Sequence[str]:
    if isinstance(texts, str) or not isinstance(texts, Sequence):
        raise wrong_type(name, "a sequence of strings", texts)
    return [as_notation(f"each of {name}", text) for text in texts]


def _one_each(name: str, texts: _Texts | None, count: int, owner: str) -> Sequence[str]:
    listed = [""] * count if texts is None else _strings(name, texts)
    if len(listed) != count:
        raise HandAndFootError(
            f"{name} needs a string for each {owner}: {count}, not {len(listed)}"
        )
    return listed


def _packets(name: str, texts: _Texts | None, seats: int) -> list[tuple[Card, ...]] | None:
    return None if texts is None else list(map(parse_cards, _one_each(name, texts, seats, "seat")))


def _totals(totals: Sequence[int], teams: int) -> tuple[int, ...]:
    if isinstance(totals, str) or not isinstance(totals, Sequence):
        raise wrong_type("totals", "a sequence of ints", totals)
    if len(totals) != teams:
        raise HandAndFootError(f"totals needs a figure for each team: {teams}, not {len(totals)}")
    return tuple(require_int("each of totals", total, -MOST_TOTAL, MOST_TOTAL) for total in totals)


def _laid_out(rules: RuleSet, team: Team, written: str, red_threes: str) -> Team:
    melds, books = [], []
    for group in parse_groups(written) if written.strip() else ():
        if group.rank is None or group.book is not None:
            raise HandAndFootError("melds cannot name a book: list the books oldest first")
        if rules._lookups.limits.makes_book(len(group.cards)):
            books.append(Book(rank=group.rank, cards=group.cards))
        else:
            melds.append(Meld(rank=group.rank, cards=group.cards))
    return Team(
        seats=team.seats,
        melds=tuple(sorted(melds, key=lambda meld: RANK_ORDER[meld.rank])),
        books=tuple(books),
        red_threes=parse_cards(red_threes),
    )


def _with_hidden_cards(
    game: Game,
    hands: list[tuple[Card, ...]],
    knees: list[tuple[Card, ...]] | None,
    feet: list[tuple[Card, ...]] | None,
    stock: tuple[Card, ...] | None,
) -> Game:
    """Place the hands, packets and stock, dealing what is `None` from the cards not named."""
    named = [*face_up_cards(game), *(stock or ())]
    named += [card for cards in (*hands, *(knees or ()), *(feet or ())) for card in cards]
    unnamed = unnamed_cards(game.rules, len(hands), named)
    rest = iter(shuffle(unnamed, game._seed, "position"))

    def dealt(size: int, name: str) -> tuple[Card, ...]:
        if len(cards := tuple(islice(rest, size))) < size:
            raise HandAndFootError(f"the {len(unnamed)} cards not named are too few for the {name}")
        return cards

    _, knee_size, foot_size = packet_sizes(game.rules)
    feet = feet or [dealt(foot_size, "feet") for _ in hands]
    knees = knees or [dealt(knee_size if foot else 0, "knees") for foot in feet]
    return evolve(
        game,
        players=tuple(
            Player(hand=tuple(sorted(hand, key=fan_order)), knee=knee, foot=foot)
            for hand, knee, foot in zip(hands, knees, feet, strict=True)
        ),
        stock=Deck(rest if stock is None else stock),
        out_of_play=tuple(sorted(rest, key=fan_order)),
    )

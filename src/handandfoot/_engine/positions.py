"""Setting up a position from notation."""

from collections.abc import Sequence
from typing import TypeAlias

from attrs import evolve

from handandfoot._base.arguments import require_int, require_type, wrong_type
from handandfoot._base.errors import HandAndFootError
from handandfoot._engine.dealing import empty_table
from handandfoot._engine.invariants import brought_forward, verify_game
from handandfoot._engine.placing import (
    Layout,
    Place,
    place_cards,
    read_melds,
    read_place,
    read_red_threes,
)
from handandfoot._rules.options.kinds import MOST_TOTAL
from handandfoot._rules.rulebook.going_out import asker_fault
from handandfoot._rules.rulebook.seating import moving_team
from handandfoot._rules.ruleset import RuleSet
from handandfoot._state.game import DRAW, PLAY, Game, Phase
from handandfoot._table.melds import Book, Meld, as_notation
from handandfoot._wording.refusals import violation_of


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
    extra_points: Sequence[int] | None = None,
    reshuffles_left: int | None = None,
    answer: bool | None = None,
    unplayed_feet: Sequence[int] = (),
    seed: int = 0,
) -> Game:
    """A game set up from notation, for tests, puzzles and lessons.

    Name the cards that matter, and the others are dealt from `seed`. To post the result as text,
    see :doc:`../game-texts`.

    Cards need no suits: ``"Q Q 2"`` is two queens and a two, and ``"Kx7"`` is seven kings. A ``3``
    is black, except in `red_threes`. For cards that do not matter, write ``"11 cards"`` or
    ``"KS 10 cards"`` as a hand, a knee, a foot, the pile or the stock.

    :param hands: The cards of each seat. There are as many players as hands.
    :param knees: Each seat's knee, or ``""`` if it has been picked up. ``None`` deals one to each
        seat that has a foot, if the rules have knees.
    :param feet: Each seat's foot, or ``""`` if it has been picked up. ``None`` deals them.
    :param melds: Each team's melds and books, split by ``/``, as in ``"Kx7 / 9 9 2"``. Those with
        enough cards are books. A team may have a list instead, and a :class:`Meld` or a
        :class:`Book` may stand wherever notation does.
    :param red_threes: For each team, the red threes set aside.
    :param pile: The discard pile, top card first.
    :param stock: The whole stock, top card first. Cards that are then left over stay out of play
        for this round. ``None`` shuffles all the cards that are left into the stock.
    :param teams: How many there are, as for :func:`new_game`.
    :param turn: The seat to move.
    :param phase: ``"draw"`` at the start of the turn, or ``"play"`` once the player has drawn.
    :param totals: Each team's score before this round. It stands in ``results`` as the extra
        points of one earlier round.
    :param extra_points: What :class:`Adjust` has added for each team in this round.
    :param reshuffles_left: How many more times the pile may become a new stock in this round.
        ``None`` is as many as the rules allow.
    :param answer: What the partner said, if the player to move has asked to go out in this turn.
    :param unplayed_feet: The seats that have picked up the foot but not yet had a turn in it,
        under ``partner_played_foot_to_go_out``.
    :param seed: Decides the cards not named, and later deals.
    :raises HandAndFootError: if the position breaks the rules, as with more copies of a
        card than the packs hold, or an illegal meld. It does not ask whether any play could have
        led here: a team may have opened with too few points, for example.

    >>> game = hf.position(hf.CLASSIC, hands=["QS QH JK 5S", "9C"], pile="QD 4S")
    >>> [str(action) for action in hf.legal_actions(game)]
    ['draw', 'take QD QH QS JK']
    >>> game = hf.position(hf.CLASSIC, hands=["Q Q 2", "11 cards"], melds=["Kx7", ""])
    >>> hf.view_for(game, 0).hand_sizes, game.teams[0].books
    ((3, 11), (Book('KS KH KD KC KS KH KD'),))
    """
    held = _strings("hands", hands)
    game = empty_table(rules, len(held), teams, seed)
    seats, sides = len(game.players), len(game.teams)
    if Phase(phase) not in (DRAW, PLAY):
        raise HandAndFootError(f"a position's phase is draw or play, not {phase}")
    layout = Layout(
        hands=[*map(read_place, held)],
        knees=_packets("knees", knees, seats),
        feet=_packets("feet", feet, seats),
        melds=[*map(read_melds, _one_each("melds", melds, sides, "team"))],
        red_threes=[*map(read_red_threes, _one_each("red_threes", red_threes, sides, "team"))],
        pile=read_place(as_notation("pile", pile)),
        stock=None if stock is None else read_place(as_notation("stock", stock)),
    )
    before = _points("totals", totals, sides)
    game = evolve(
        place_cards(game, layout),
        turn=turn,
        phase=Phase(phase),
        round_number=round_number,
        totals=before,
        results=(brought_forward(before),) if any(before) else (),
        extra_points=_points("extra_points", extra_points, sides),
        reshuffles_left=game.reshuffles_left if reshuffles_left is None else reshuffles_left,
        unplayed_feet=_seats("unplayed_feet", unplayed_feet, seats),
    )
    verify_game(game)
    return game if answer is None else _answered(game, require_type("answer", answer, bool))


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


def _packets(name: str, texts: _Texts | None, seats: int) -> list[Place] | None:
    return None if texts is None else [*map(read_place, _one_each(name, texts, seats, "seat"))]


def _points(name: str, figures: Sequence[int] | None, teams: int) -> tuple[int, ...]:
    if figures is None:
        return (0,) * teams
    if len(_ints(name, figures)) != teams:
        raise HandAndFootError(f"{name} needs a number for each team: {teams}, not {len(figures)}")
    return tuple(require_int(f"each of {name}", each, -MOST_TOTAL, MOST_TOTAL) for each in figures)


def _seats(name: str, seats: Sequence[int], players: int) -> tuple[int, ...]:
    checked = {require_int(f"each of {name}", seat, 0, players - 1) for seat in _ints(name, seats)}
    return tuple(sorted(checked))


def _ints(name: str, figures: Sequence[int]) -> Sequence[int]:
    if isinstance(figures, str) or not isinstance(figures, Sequence):
        raise wrong_type(name, "a sequence of ints", figures)
    return figures


def _answered(game: Game, answer: bool) -> Game:
    if game.phase is not PLAY:
        raise HandAndFootError("answer: a partner is asked after the draw, so the phase is play")
    if fault := asker_fault(game, moving_team(game), game.turn):
        raise HandAndFootError(f"answer: {violation_of(fault)}")
    return evolve(game, asker=game.turn, answer=answer)

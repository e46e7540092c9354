"""Checking a game or view that the engine did not make: a position, or a loaded save.

Only structure is checked, never history, so a save outlives a later correction of a rule.
Each message starts with the place, written as attributes of the value.
"""

from collections import Counter
from collections.abc import Iterable, Sequence

from handandfoot._base.arguments import require_int
from handandfoot._base.errors import HandAndFootError
from handandfoot._base.phrases import counted
from handandfoot._cards.card import RANK_ORDER, Card, fan_order
from handandfoot._cards.notation import meld_name
from handandfoot._cards.shuffle import require_seed
from handandfoot._engine.views import face_up_cards, view_for
from handandfoot._rules.playable import require_seating
from handandfoot._rules.rulebook.going_out import asker_fault, watches_feet
from handandfoot._rules.rulebook.keeping import may_hold_nothing
from handandfoot._rules.rulebook.meld_limits import Cleanness
from handandfoot._rules.rulebook.melding import card_fault, repeated_ranks, shape_fault, stays_clean
from handandfoot._rules.rulebook.packets import packet_sizes
from handandfoot._rules.rulebook.scoring import adjustment_fault, winners_after
from handandfoot._rules.rulebook.seating import first_seat, next_partner, team_of
from handandfoot._rules.rulebook.stock import all_cards, reshuffles_allowed
from handandfoot._rules.ruleset import RuleSet
from handandfoot._state.game import CONSENT, GAME_OVER, PLAY, ROUND_OVER, Game
from handandfoot._state.view import View
from handandfoot._table.melds import Book, Meld
from handandfoot._table.scores import RoundResult, Score
from handandfoot._table.seats import Team
from handandfoot._wording.refusals import violation_of

LAST_ROUND = 1_000_000


def verify_game(game: Game) -> None:
    """Raise `HandAndFootError` unless the engine could safely play on from `game`."""
    require_seed(game._seed)
    _verify_table(view_for(game, None))
    cards = [*face_up_cards(game), *game.stock, *game._out_of_play]
    for seat, player in enumerate(game.players):
        _verify_hand(game.rules, f"players[{seat}].hand", player.hand)
        cards += player.hand + player.knee + player.foot
    missing = unnamed_cards(game.rules, len(game.players), cards)
    if missing:
        raise HandAndFootError(f"cards: {missing[0]} is missing ({len(missing)} missing in all)")


def verify_view(view: View) -> None:
    """Raise `HandAndFootError` unless some game could give `view`."""
    _verify_table(view)
    if view.seat is not None:
        require_int("seat", view.seat, 0, len(view.hand_sizes) - 1)
    size = 0 if view.seat is None else view.hand_sizes[view.seat]
    _expect(len(view.hand) == size, f"hand: it should hold {counted(size, 'card')}")
    _verify_hand(view.rules, "hand", view.hand)
    unseen = unnamed_cards(view.rules, len(view.hand_sizes), [*face_up_cards(view), *view.hand])
    in_other_hands = sum(view.hand_sizes) - size
    holdable = [card for card in unseen if card not in view.rules._lookups.set_aside]
    _expect(
        in_other_hands + sum(view.knee_sizes) + sum(view.foot_sizes) + view.stock_size
        <= len(unseen)
        and in_other_hands <= len(holdable),
        "hand_sizes, foot_sizes and stock_size: they count more cards than the packs have left",
    )


def unnamed_cards(rules: RuleSet, players: int, named: Iterable[Card]) -> list[Card]:
    """The rest of the packs, sorted. Refuses a card named more often than the packs have it."""
    available, used = Counter(all_cards(rules, players)), Counter(named)
    for card, count in used.items():
        _expect(
            count <= available[card],
            f"cards: {card} appears {counted(count, 'time')}, but the packs hold {available[card]}",
        )
    return sorted((available - used).elements(), key=fan_order)


def _expect(condition: bool, message: str) -> None:
    if not condition:
        raise HandAndFootError(message)


def _verify_hand(rules: RuleSet, place: str, hand: Sequence[Card]) -> None:
    _expect(list(hand) == sorted(hand, key=fan_order), f"{place}: a hand is kept sorted")
    for card in hand:
        _expect(card not in rules._lookups.set_aside, f"{place}: {card} would have been set aside")


def _verify_table(view: View) -> None:
    rules, players = view.rules, len(view.hand_sizes)
    seats = require_seating(rules, players, len(view.teams))
    for number, team in enumerate(view.teams):
        place = f"teams[{number}]"
        _expect(team.seats == seats[number], f"{place}.seats: they should be {seats[number]}")
        _verify_team(rules, place, team)
    _expect(len(view.foot_sizes) == players, "foot_sizes: each seat needs one")
    _expect(len(view.knee_sizes) == players, "knee_sizes: each seat needs one")
    for size in (*view.hand_sizes, *view.knee_sizes, *view.foot_sizes, view.stock_size):
        require_int("a number of cards", size, 0)
    require_int("turn", view.turn, 0, players - 1)
    require_int("round_number", view.round_number, 1, rules._lookups.last_round or LAST_ROUND)
    require_int("move_count", view.move_count, 0)
    require_int("reshuffles_left", view.reshuffles_left, 0, reshuffles_allowed(rules))
    _verify_scores(view)
    _verify_consent(view)
    if view.phase in (ROUND_OVER, GAME_OVER):
        first = first_seat(view.round_number + 1, players)
        _expect(view.turn == first, f"turn: after this round it should be {first}")
    else:
        _verify_empty_hands(view)
    _verify_packets(view)


def _verify_empty_hands(view: View) -> None:
    mid_turn = {PLAY: view.turn, CONSENT: view.asker}.get(view.phase)
    for seat, size in enumerate(view.hand_sizes):
        if not size:
            place = f"players[{seat}].hand"
            _expect(may_hold_nothing(view, seat), f"{place}: no hand is empty during a round")
            _expect(seat != mid_turn, f"{place}: no hand is empty in the middle of its turn")


def _verify_packets(view: View) -> None:
    _, has_knees, _ = packet_sizes(view.rules)
    for seat, knee in enumerate(view.knee_sizes):
        _expect(not knee or has_knees > 0, f"players[{seat}].knee: these rules have no knee")
        _expect(
            not (knee and view._in_foot(seat)), f"players[{seat}].knee: it comes before the foot"
        )
    in_foot = [seat for seat in range(len(view.hand_sizes)) if view._in_foot(seat)]
    possible = [seat for seat in in_foot if seat in view.unplayed_feet and watches_feet(view.rules)]
    _expect(list(view.unplayed_feet) == possible, f"unplayed_feet: at most {possible} could be")


def _verify_team(rules: RuleSet, place: str, team: Team) -> None:
    for index, meld in enumerate(team.melds):
        clean = stays_clean(rules, team, meld.rank, None)
        _verify_meld(rules, f"{place}.melds[{index}]", meld, clean)
    for index, book in enumerate(team.books):
        clean = stays_clean(rules, team, book.rank, index)
        _verify_meld(rules, f"{place}.books[{index}]", book, clean)
    ranks = [meld.rank for meld in team.melds]
    for rank, count in Counter(ranks).items():
        _expect(count == 1, f"{place}.melds: {count} unfinished melds of {meld_name(rank)}")
    for rank in repeated_ranks(rules, [*ranks, *(book.rank for book in team.books)]):
        raise HandAndFootError(f"{place}: these rules allow only one meld of {meld_name(rank)}")
    in_order = ranks == sorted(ranks, key=RANK_ORDER.__getitem__)
    _expect(in_order, f"{place}.melds: they are kept sorted by rank")
    for card in team.red_threes:
        _expect(
            card in rules._lookups.set_aside, f"{place}.red_threes: {card} is not set aside here"
        )


def _verify_meld(rules: RuleSet, place: str, meld: Meld | Book, clean: Cleanness | None) -> None:
    size = len(meld.cards)
    fault = card_fault(rules, meld.rank, meld.cards) or shape_fault(
        rules._lookups.limits, meld.rank, size, meld.wild_count, clean
    )
    if fault:
        raise HandAndFootError(f"{place}: {violation_of(fault)}")
    _expect(
        rules._lookups.limits.makes_book(size) == isinstance(meld, Book),
        f"{place}: it holds {size} cards, and {rules.book_size} make a book",
    )


def brought_forward(totals: Sequence[int]) -> RoundResult:
    """The result that stands for the rounds before a position."""
    return RoundResult(went_out=None, scores=tuple(Score(extra=total) for total in totals))


def _verify_scores(view: View) -> None:
    _expect(len(view.extra_points) == len(view.teams), "extra_points: each team needs a number")
    adjusted = any(view.extra_points) and adjustment_fault(view, 0, by_host=True)
    _expect(not adjusted, "extra_points: these rules have no adjustments")
    over = view.phase in (ROUND_OVER, GAME_OVER)
    finished = view.round_number if over else view.round_number - 1
    # A position may start in a later round with no results, or in any with totals brought forward.
    if view.results and view.results[0] == brought_forward(
        [each.extra for each in view.results[0].scores]
    ):
        finished += 1
    _expect(
        over <= len(view.results) <= finished,
        f"results: {len(view.results)} do not fit phase {view.phase} of round {view.round_number}",
    )
    for index, result in enumerate(view.results):
        _expect(len(result.scores) == len(view.teams), f"results[{index}]: each team needs a score")
        if result.went_out is not None:
            require_int(f"results[{index}].went_out", result.went_out, 0, len(view.hand_sizes) - 1)
    totals = tuple(
        sum(result.scores[team].total for result in view.results) for team in range(len(view.teams))
    )
    _expect(view.totals == totals, "totals: they are not the sums of the results")
    winners = winners_after(view.rules, view.round_number, totals) if over else ()
    _expect(view.winners == winners, f"winners: they should be {list(winners)}")
    _expect(bool(winners) == (view.phase is GAME_OVER), f"phase: {view.phase} does not fit winners")


def _verify_consent(view: View) -> None:
    asker = view.asker
    if asker is None:
        _expect(view.answer is None and view.phase is not CONSENT, "asker: nobody has asked")
        return
    require_int("asker", asker, 0, len(view.hand_sizes) - 1)
    partner = next_partner(view, asker)
    fault = asker_fault(view, view.teams[team_of(asker, view.teams)], asker)
    _expect(fault is None, f"asker: seat {asker} cannot have asked")
    expected = (CONSENT, partner) if view.answer is None else (PLAY, asker)
    _expect((view.phase, view.turn) == expected, "asker: it does not fit the phase and turn")

"""Going out: how, and whether it pays."""

from collections import Counter
from collections.abc import Iterator

import handandfoot as hf
from handandfoot._rules.rulebook.going_out import ask_fault, going_out_fault, may_finish_with
from handandfoot._rules.rulebook.opening import opening_fault
from handandfoot._rules.rulebook.scoring import (
    book_bonus,
    going_out_bonus,
    pays_for_cards_held,
    winners_after,
)
from handandfoot._rules.rulebook.stock import cards_drawn, has_run_out
from handandfoot.bots._shedding import might_shed, plans_to_shed
from handandfoot.bots._situation import Situation, books_missing
from handandfoot.bots._style import Style
from handandfoot.bots._worth import HAND_CARD, cards_at_risk, meld_worth, new_bonuses


def choose_going_out(now: Situation, style: Style) -> hf.Lay | hf.Ask | None:
    """The next step out, if there is a way out in this turn and it is worth taking."""
    step, bonus = _way_out(now) or (None, 0)
    committed = now.view.answer or len(now.view.hand) == 1 or now.is_last_turn
    if step and (committed or _going_out_pays(now, style, now.view.turn, bonus)):
        return step
    return None


def going_out_loses(now: Situation) -> bool:
    """Whether the mover could go out in this turn, and that should lose the game."""
    way = None if now.is_last_turn else _way_out(now)
    winners = _winners_if_out(now, now.view.turn, way[1]) if way else ()
    return bool(winners) and now.side not in winners


def _way_out(now: Situation) -> tuple[hf.Lay | hf.Ask, int] | None:
    """The next step out, and the bonuses for the books that are made on the way."""
    for lay, team, kept in _ways_to_the_last_card(now) if now.in_foot else ():
        if not may_finish_with(now.rules, kept):
            continue
        asks = _lacks_only_consent(now, team)
        if asks or (lay.groups and not going_out_fault(now.view, team, now.view.turn)):
            return hf.Ask() if asks else lay, new_bonuses(now.rules, now.team, team)
    return None


def _ways_to_the_last_card(now: Situation) -> Iterator[tuple[hf.Lay, hf.Team, int]]:
    """The next meld of each, the table that it leads to, and the cards that are left at the end."""
    for threes in _threes_to_lay_last(now):
        rest = now.holding([*(Counter(now.view.hand) - Counter(threes)).elements()])
        for plan in plans_to_shed(rest) if might_shed(rest) and _books_in_reach(rest) else ():
            team = now.after(plan.groups)
            assert team is not None  # each rank's groups fit
            if not (plan.groups and opening_fault(now.view, plan.groups)) and (
                team.has_opened or not threes
            ):
                yield hf.Lay(plan.groups or ([hf.Group(threes)] if threes else [])), team, plan.kept


def _threes_to_lay_last(now: Situation) -> Iterator[list[hf.Card]]:
    """All of the black threes, or all but one to discard, where those make a meld; or none."""
    if now.lookups.threes_go_out and hf.Rank.THREE not in now.melds:
        black = [card for card in now.threes if not card.is_red_three]
        yield from (each for each in (black, black[1:]) if each and now.after([hf.Group(each)]))
    yield []


def gives_consent(now: Situation, style: Style, asker: int) -> bool:
    """The partner who asks is trusted to finish the books that are still needed."""
    promised = sum(
        book_bonus(now.rules, hf.BookKind(place), None)
        if place in list(hf.BookKind)
        else book_bonus(now.rules, hf.BookKind.CLEAN, hf.Rank(place))
        for place in now.books_short.elements()
    )
    return _going_out_pays(now, style, asker, promised)


def end_is_near(now: Situation) -> bool:
    """Whether this may well be the player's last turn of the round."""
    view = now.view
    drawn_each_lap = cards_drawn(view) * len(view.hand_sizes)
    if has_run_out(max(0, view.stock_size - drawn_each_lap), view.reshuffles_left):
        return True
    return any(
        side != now.side and any(map(view._in_foot, team.seats)) and not books_missing(view, team)
        for side, team in enumerate(view.teams)
    )


def _books_in_reach(now: Situation) -> bool:
    """Another quick count: whether the hand could fill the melds nearest to books."""
    limits = now.lookups.limits
    if limits.makes_book(len(now.view.hand)) or limits.book_takes(hf.BookKind.CLEAN, wild=True):
        return True  # one rank might make two books, or a wild turn a clean book dirty
    short = now.books_short.total()
    gaps = sorted(max(0, now.room(rank) - len(now.naturals.get(rank, ()))) for rank in now.melds)
    return short <= len(gaps) and sum(gaps[:short]) <= len(now.wilds)


def _lacks_only_consent(now: Situation, team: hf.Team) -> bool:
    fault = going_out_fault(now.view, team, now.view.turn)
    return fault is not None and fault.cause == "consent-missing" and not ask_fault(now.view, team)


def _at_risk(now: Situation, seat: int) -> list[int]:
    """What each team's cards would cost it if `seat` went out."""
    at_risk = [
        sum(cards_at_risk(now.view, member) for member in team.seats if member != seat)
        for team in now.view.teams
    ]
    if not pays_for_cards_held(now.rules, went_out=True):
        at_risk[now.side] = 0
    return at_risk


def _winners_if_out(now: Situation, seat: int, bonus: int) -> tuple[int, ...]:
    view, at_risk = now.view, _at_risk(now, seat)
    totals = [
        total + hf.progress(view, side).score - at_risk[side]
        for side, total in enumerate(view.totals)
    ]
    last_turn = bonus + HAND_CARD * view.hand_sizes[seat]
    totals[now.side] += last_turn + going_out_bonus(now.rules, view.round_number)
    return winners_after(now.rules, view.round_number, totals)


def _going_out_pays(now: Situation, style: Style, seat: int, bonus: int) -> bool:
    view, rules, at_risk = now.view, now.rules, _at_risk(now, seat)
    if style.play_to_win and (winners := _winners_if_out(now, seat, bonus)):
        return now.side in winners
    if not style.time_going_out:
        return True
    # A card melded later is worth its value twice: it is scored, and no longer counts against.
    to_come = [
        sum(meld_worth(rules, meld) for meld in team.melds) + 2 * at_risk[side]
        for side, team in enumerate(view.teams)
    ]
    return to_come.pop(now.side) <= max(to_come)

"""Going out: how, and whether it pays."""

import handandfoot as hf
from handandfoot._rulebook.books import BookCounts
from handandfoot._rulebook.going_out import ask_fault, may_finish_with, partners_fault
from handandfoot._rulebook.scoring import book_bonus, going_out_bonus, winners_after
from handandfoot._rulebook.stock import cards_drawn, has_run_out
from handandfoot.bots._shedding import Plan, might_shed, plans_to_shed
from handandfoot.bots._situation import Situation, books_short
from handandfoot.bots._style import Style
from handandfoot.bots._worth import HAND_CARD, cards_at_risk, meld_worth


def choose_going_out(now: Situation, style: Style) -> hf.Lay | hf.Ask | None:
    """The next step out, if there is a way out in this turn and it is worth taking."""
    view = now.view
    if not (now.in_foot and might_shed(now) and _books_in_reach(now)):
        return None
    for plan in plans_to_shed(now):
        action = hf.Ask() if _lacks_only_consent(now, plan) else hf.Lay(plan.groups)
        if now.allows(action):
            committed = view.answer or len(view.hand) == 1
            worth_it = committed or _going_out_pays(now, style, view.turn, plan.books)
            return action if worth_it else None
    return None


def gives_consent(now: Situation, style: Style, asker: int) -> bool:
    """The partner who asks is trusted to finish the books that are still needed."""
    promised = BookCounts(*(max(0, short) for short in now.books_short))
    return _going_out_pays(now, style, asker, promised)


def end_is_near(now: Situation) -> bool:
    """Whether this may well be the player's last turn of the round."""
    view = now.view
    drawn_each_lap = cards_drawn(view) * len(view.hand_sizes)
    if has_run_out(max(0, view.stock_size - drawn_each_lap), view.reshuffles_left):
        return True
    return any(
        side != now.side
        and any(map(view._in_foot, team.seats))
        and max(books_short(view, side)) <= 0
        for side, team in enumerate(view.teams)
    )


def _books_in_reach(now: Situation) -> bool:
    """Another quick count: whether the hand could fill the melds nearest to books."""
    limits = now.lookups.limits
    if limits.makes_book(len(now.view.hand)) or limits.book_takes(hf.BookKind.CLEAN, wild=True):
        return True  # one rank might make two books, or a wild turn a clean book dirty
    short = sum(max(0, count) for count in now.books_short)
    gaps = sorted(max(0, now.room(rank) - len(now.naturals.get(rank, ()))) for rank in now.melds)
    return short <= len(gaps) and sum(gaps[:short]) <= len(now.wilds)


def _lacks_only_consent(now: Situation, plan: Plan) -> bool:
    fault = partners_fault(now.view, now.team, now.view.turn)
    return (
        fault is not None
        and fault.cause == "consent-missing"
        and not ask_fault(now.view, now.team)
        and plan.books.covers(now.books_short)
        and may_finish_with(now.rules, plan.kept)
    )


def _going_out_pays(now: Situation, style: Style, seat: int, new_books: BookCounts) -> bool:
    view, rules = now.view, now.rules
    at_risk = [
        sum(cards_at_risk(view, member) for member in team.seats if member != seat)
        for team in view.teams
    ]
    if style.play_to_win:
        totals = [
            total + hf.progress(view, side).score - at_risk[side]
            for side, total in enumerate(view.totals)
        ]
        totals[now.side] += _gain_from_last_turn(now, seat, new_books)
        if winners := winners_after(rules, view.round_number, totals):
            return now.side in winners
    if not style.time_going_out:
        return True
    # A card melded later is worth its value twice: it is scored, and no longer counts against.
    to_come = [
        sum(meld_worth(rules, meld.rank, len(meld.cards), meld.wild_count) for meld in team.melds)
        + 2 * at_risk[side]
        for side, team in enumerate(view.teams)
    ]
    return to_come.pop(now.side) <= max(to_come)


def _gain_from_last_turn(now: Situation, seat: int, new_books: BookCounts) -> int:
    made = zip(hf.BookKind, new_books, strict=True)
    return (
        going_out_bonus(now.rules, now.view.round_number)
        + sum(count * book_bonus(now.rules, kind, None) for kind, count in made)
        + HAND_CARD * now.view.hand_sizes[seat]
    )

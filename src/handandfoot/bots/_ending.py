"""Going out: how, and whether it pays."""

import handandfoot as hf
from handandfoot.bots._shedding import Plan, plans_to_shed
from handandfoot.bots._situation import Choice, Motive, Situation, books_short
from handandfoot.bots._style import Style
from handandfoot.bots._worth import meld_worth

_TYPICAL_CARD = 14


def choose_going_out(now: Situation, style: Style) -> Choice | None:
    """The next step out, if there is a way out in this turn and it is worth taking."""
    view = now.view
    if not now.in_foot or len(now.threes) > 1 or view.answer is False:
        return None
    for plan in plans_to_shed(now) if _books_in_reach(now) else ():
        lay = hf.Lay(plan.groups)
        if plan.groups and now.allows(lay):
            action: hf.Action = lay
        elif _lacks_only_consent(now, plan):
            action = hf.Ask()
        else:
            continue
        if view.answer or gains_by_going_out(now, style, view.turn, plan):
            return Choice(action, Motive.GO_OUT)
        break
    return None


def _books_in_reach(now: Situation) -> bool:
    """A quick count that spares most turns the search."""
    short = sum(max(0, count) for count in now.books_short)
    gaps = sorted(
        max(0, now.room(rank) - len(now.naturals.get(rank, ())))
        for rank in {*now.melds, *now.naturals}
    )
    return sum(gaps[:short]) <= len(now.wilds) or len(now.view.hand) >= now.rules.book_size


def _lacks_only_consent(now: Situation, plan: Plan) -> bool:
    rules = now.rules
    partners_ready = not any(now.view.foot_sizes[seat] for seat in now.team.seats)
    return (
        now.allows(hf.Ask())
        and all(made >= short for made, short in zip(plan.books, now.books_short, strict=True))
        and rules.final_discard != ("forbidden" if plan.kept else "required")
        and (partners_ready or not rules.partner_in_foot_to_go_out)
    )


def gains_by_going_out(now: Situation, style: Style, seat: int, plan: Plan | None = None) -> bool:
    view, rules = now.view, now.rules
    sides = range(len(view.teams))
    held = [
        _TYPICAL_CARD * sum(view.hand_sizes[s] + 1.3 * view.foot_sizes[s] for s in team.seats if s != seat)
        for team in view.teams
    ]
    if style.last_round and view.round_number == rules.rounds:
        final = [view.totals[s] + hf.progress(view, s).score - held[s] for s in sides]
        mine = final.pop(now.side) + rules.for_round(view.round_number).going_out_bonus
        if plan:
            mine += plan.books.clean * rules.clean_book_bonus + plan.books.dirty * rules.dirty_book_bonus + plan.books.wild * rules.wild_book_bonus + 10 * len(view.hand)
        return mine > max(final)
    if not style.time_going_out:
        return True
    to_come = [
        sum(meld_worth(rules, m.rank, len(m.cards), m.wild_count) for m in team.melds)
        + style.held_w * held[s]
        for s, team in enumerate(view.teams)
    ]
    mine = to_come.pop(now.side)
    return mine - max(to_come) < style.out_bias


def end_is_near(now: Situation) -> bool:
    """Whether this may well be the player's last turn of the round."""
    view = now.view
    if not view.reshuffles_left and view.stock_size <= 2 * len(view.hand_sizes):
        return True
    return any(
        side != now.side
        and team.books
        and not all(view.foot_sizes[seat] for seat in team.seats)
        and max(books_short(view, side)) <= 0
        for side, team in enumerate(view.teams)
    )

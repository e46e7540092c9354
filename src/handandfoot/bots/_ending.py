"""Going out: how, and whether it pays."""

import handandfoot as hf
from handandfoot.bots._shedding import Plan, might_shed, plans_to_shed
from handandfoot.bots._situation import Books, Situation, books_short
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
    promised = Books(*(max(0, short) for short in now.books_short))
    return _going_out_pays(now, style, asker, promised)


def end_is_near(now: Situation) -> bool:
    """Whether this may well be the player's last turn of the round."""
    view = now.view
    drawn_each_lap = now.rules.for_round(view.round_number).draw_count * len(view.hand_sizes)
    if not view.reshuffles_left and view.stock_size <= drawn_each_lap:
        return True
    return any(
        side != now.side
        and not all(view.foot_sizes[seat] for seat in team.seats)
        and max(books_short(view, side)) <= 0
        for side, team in enumerate(view.teams)
    )


def _books_in_reach(now: Situation) -> bool:
    """Another quick count: whether the hand could fill the melds nearest to books."""
    if len(now.view.hand) >= now.rules.book_size or now.rules.book_growth == "any":
        return True  # one rank might make two books, or a wild turn a clean book dirty
    short = sum(max(0, count) for count in now.books_short)
    gaps = sorted(max(0, now.room(rank) - len(now.naturals.get(rank, ()))) for rank in now.melds)
    return short <= len(gaps) and sum(gaps[:short]) <= len(now.wilds)


def _lacks_only_consent(now: Situation, plan: Plan) -> bool:
    rules = now.rules
    partners_in_foot = not any(now.view.foot_sizes[seat] for seat in now.team.seats)
    return (
        rules.partner_consent_to_go_out
        and now.allows(hf.Ask())
        and all(made >= short for made, short in zip(plan.books, now.books_short, strict=True))
        and rules.final_discard != ("forbidden" if plan.kept else "required")
        and (partners_in_foot or not rules.partner_in_foot_to_go_out)
    )


def _going_out_pays(now: Situation, style: Style, seat: int, new_books: Books) -> bool:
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
        reaches_target = rules.target_score is not None and max(totals) >= rules.target_score
        if view.round_number == rules.rounds or reaches_target:
            return totals[now.side] == max(totals)
    if not style.time_going_out:
        return True
    # A card melded later is worth its value twice: it is scored, and no longer counts against.
    to_come = [
        sum(meld_worth(rules, meld.rank, len(meld.cards), meld.wild_count) for meld in team.melds)
        + 2 * at_risk[side]
        for side, team in enumerate(view.teams)
    ]
    return to_come.pop(now.side) <= max(to_come)


def _gain_from_last_turn(now: Situation, seat: int, new_books: Books) -> int:
    rules = now.rules
    return (
        rules.for_round(now.view.round_number).going_out_bonus
        + new_books.clean * rules.clean_book_bonus
        + new_books.dirty * rules.dirty_book_bonus
        + new_books.wild * rules.wild_book_bonus
        + HAND_CARD * now.view.hand_sizes[seat]
    )

"""What one seat's page is told. It comes from that seat's update, view and redacted events."""

from collections import Counter
from collections.abc import Container, Iterable, Sequence

import handandfoot as hf
from webtable.places import JsonObject, place_name
from webtable.prompts import ending, listed, names_for, prompt
from webtable.recent import flights, recent
from webtable.reviews import is_learned, last_finished, reviewable
from webtable.table import Table, Update
from webtable.words import rank_name

_SCORE_LINES = {
    "book_bonuses": "Book bonuses",
    "cards_in_books": "Cards in books",
    "cards_in_melds": "Cards in melds",
    "red_threes": "Red threes",
    "going_out": "Going out",
    "cards_held": "Cards still held",
}
_BUTTONS = (hf.DrawTop, hf.Ask, hf.Answer, hf.Deal)


def snapshot(table: Table, you: int, present: Container[int]) -> JsonObject:
    """`present` holds the seats that have a page open."""
    room, notes, view, update = table.room, table.notes, table.view(you), table.ask(you)
    controls, names = hf.from_dict(hf.Controls, update["controls"]), names_for(table, you)
    draft = hf.Draft.from_staged(view, controls.staged)
    log, new_cards = recent(table, you, names)
    progress = [hf.from_dict(hf.Progress, each) for each in update["progress"]]
    your_turn = table.mover == you and not table.computer_to_move
    may_act = your_turn or table.mover is None
    moved_by_hand = None if notes.seats[you].stand_in else you
    minimum = progress[view.team or 0].opening_minimum
    return {
        "stamp": table.stamp(you),
        "game": notes.game_id,
        "you": you,
        "yourTeam": view.team,
        "yourTurn": your_turn,
        "isCreator": you == notes.creator,
        "isShared": notes.is_shared,
        "round": view.round_number,
        "rounds": view.rules.rounds,
        "target": view.rules.target_score,
        "phase": hf.Phase.GAME_OVER if room.winners else view.phase,
        "prompt": prompt(table, you, controls, present),
        "unlearned": _has_an_expert(table)
        and not is_learned(view.rules, len(names), len(view.teams)),
        "computerToMove": table.computer_to_move,
        "seats": [_seat(table, view, seat, present) for seat in range(len(names))],
        "teams": [
            _team(table, view, number, controls, each) | {"name": listed(names, team.seats, "&")}
            for number, (team, each) in enumerate(zip(view.teams, progress, strict=True))
        ],
        "stock": view.stock_size,
        "reshuffles": view.reshuffles_left,
        "pile": {
            "size": len(view.pile),
            "top": _card(view.pile[0]) if view.pile and not draft.take_pile else None,
        },
        "pileCards": [_card(card) for card in view.pile],
        "hand": _hand(draft.hand, new_cards),
        "staged": _staged(controls, minimum) if controls.staged else None,
        "canUndo": your_turn and (bool(controls.staged) or update["can_undo"]),
        "canHint": your_turn and update["can_hint"],
        "offers": [
            str(action)
            for action in controls.actions
            if isinstance(action, _BUTTONS) and may_act and not controls.staged
        ],
        "results": _results(room.record, names),
        "held": _held(update, names),
        "stopping": _stopping(table, you, names, present),
        "log": log,
        "flights": [flight for event in table.events for flight in flights(event, moved_by_hand)],
        "seconds": notes.seconds,
        "paused": notes.paused,
        "whoPaused": _who_paused(table, names),
        "settings": notes.settings.model_dump(),
    }


def _has_an_expert(table: Table) -> bool:
    return any(seat.player == "expert" for seat in table.notes.seats)


def _card(card: hf.Card) -> JsonObject:
    return {"id": str(card), "name": card.name, "isWild": card.is_wild}


def _wilds_first(cards: Iterable[hf.Card]) -> list[JsonObject]:
    return [_card(card) for card in sorted(cards, key=lambda card: not card.is_wild)]


def _hand(cards: Iterable[hf.Card], new_cards: Iterable[hf.Card]) -> list[JsonObject]:
    unseen, hand = Counter(new_cards), []
    for card in cards:
        hand.append(_card(card) | {"isNew": unseen[card] > 0})
        unseen[card] -= 1
    return hand


def _seat(table: Table, view: hf.View, number: int, present: Container[int]) -> JsonObject:
    seat, may_see_key = table.notes.seats[number], view.seat in (number, table.notes.creator)
    return {
        "name": seat.name,
        "team": next(place for place, team in enumerate(view.teams) if number in team.seats),
        "player": seat.player,
        "standIn": seat.stand_in,
        "away": seat.is_person and number != view.seat and number not in present,
        "key": seat.key if may_see_key and table.notes.is_shared else None,
        "hand": view.hand_sizes[number],
        "knee": view.knee_sizes[number],
        "foot": view.foot_sizes[number],
        "playingFrom": _playing_from(view, number),
        "toMove": table.mover == number,
    }


def _playing_from(view: hf.View, seat: int) -> str:
    if not view.foot_sizes[seat]:
        return "foot"
    return "knee" if view.rules.knee_size and not view.knee_sizes[seat] else "hand"


def _team(
    table: Table, view: hf.View, number: int, controls: hf.Controls, progress: hf.Progress
) -> JsonObject:
    team = view.teams[number]
    staged = controls.staged if number == view.team else ()

    def shown(spot: hf.Spot, cards: Iterable[hf.Card]) -> JsonObject:
        return {
            "place": place_name(number, spot),
            "rank": spot.rank,
            "name": rank_name(spot.rank),
            "cards": _wilds_first(cards),
            "staged": _wilds_first(card for card, lies in staged if lies == spot),
        }

    melds = {meld.rank: meld.cards for meld in team.melds}
    in_foot = any(_playing_from(view, seat) == "foot" for seat in team.seats)
    return {
        "total": view.totals[number],
        "onTable": progress.score if team.has_opened else None,
        "minimum": progress.opening_minimum,
        "mayGoOut": progress.may_go_out and in_foot and table.mover is not None,
        "goals": _goals(progress),
        "redThrees": len(team.red_threes),
        "melds": [shown(s, melds.get(s.rank, ())) for s in controls.spots if s.book is None],
        "books": [
            shown(hf.Spot(book.rank, place), book.cards) | {"kind": book.kind}
            for place, book in enumerate(team.books)
        ],
    }


def _goals(progress: hf.Progress) -> list[JsonObject]:
    clean, dirty, wild = hf.BookKind.CLEAN, hf.BookKind.DIRTY, hf.BookKind.WILD
    goals: list[tuple[str, str, int, int]] = [
        (clean, clean, progress.clean_books, progress.clean_books_to_go_out),
        (dirty, dirty, progress.dirty_books, progress.dirty_books_to_go_out),
        (wild, wild, progress.wild_books, progress.wild_books_to_go_out),
    ]
    for rank, needed in progress.rank_books_to_go_out.items():
        goals.append((clean, hf.Rank(rank).plural, progress.rank_books[rank], needed))
    return [
        {"kind": kind, "name": name, "held": held, "needed": needed}
        for kind, name, held, needed in goals
        if needed
    ]


def _staged(controls: hf.Controls, minimum: int) -> JsonObject:
    return {"points": controls.points, "minimum": minimum, "ready": not controls.staged_violation}


def _results(record: hf.Record, names: Sequence[str]) -> list[JsonObject]:
    """Numbered back from the last, since a position has one result for all its earlier rounds."""
    results = record.game.results
    first = last_finished(record.game) - len(results) + 1
    return [
        _result(result, names) | {"round": number, "mayReview": number in reviewable(record)}
        for number, result in enumerate(results, start=first)
    ]


def _result(result: hf.RoundResult, names: Sequence[str]) -> JsonObject:
    adjusted = {"extra": "Adjustments"} if any(score.extra for score in result.scores) else {}
    return {
        "ending": ending(result, names),
        "lines": [
            {"label": label, "points": [getattr(score, line) for score in result.scores]}
            for line, label in (_SCORE_LINES | adjusted).items()
        ],
        "totals": [score.total for score in result.scores],
    }


def _held(update: Update, names: Sequence[str]) -> list[JsonObject]:
    """What everybody was caught with. The room tells it only once the round is over."""
    return [
        {"name": name}
        | {
            packet: [_card(card) for card in sorted(map(hf.Card.parse, packets.get(packet, ())))]
            for packet in ("hand", "knee", "foot")
        }
        for name, packets in zip(names, update["caught_with"] or (), strict=False)
    ]


def _who_paused(table: Table, names: Sequence[str]) -> str:
    pauses = [remark for remark in table.notes.remarks if remark.deed == "paused"]
    return pauses[-1].told(names) if pauses and table.notes.paused else ""


def _stopping(
    table: Table, you: int, names: Sequence[str], present: Container[int]
) -> JsonObject | None:
    if not table.undecided:
        return None
    asking = f"{listed(names, table.notes.stoppers)} would like to stop the game here."
    waiting = f"Waiting for {listed(names, table.undecided)} to agree."
    yours = you in table.undecided
    return {
        "text": asking if yours else f"{asking} {waiting}",
        "asksYou": yours,
        "mayStopWithout": table.may_stop_without(you, present),
    }

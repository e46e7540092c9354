"""What the browser is told. All of it comes from the person's view and redacted events."""

from collections import Counter
from collections.abc import Iterable, Iterator

import handandfoot as hf
from handandfoot.bots import hint
from webtable.staging import ranks_with_spots
from webtable.table import NAMES, THEM, US, YOU, Table

JsonObject = dict[str, hf.Json]

_SCORE_LINES = {
    "book_bonuses": "Book bonuses",
    "cards_in_books": "Cards in books",
    "cards_in_melds": "Cards in melds",
    "red_threes": "Red threes",
    "going_out": "Going out",
    "cards_held": "Cards still held",
}


def snapshot(table: Table) -> JsonObject:
    view, notes, draft = table.view, table.notes, table.draft
    staging = bool(notes.staged)
    return {
        "stamp": table.stamp,
        "round": view.round_number,
        "rounds": view.rules.rounds,
        "target": view.rules.target_score,
        "phase": view.phase,
        "prompt": _prompt(view, draft if staging else None),
        "computerToMove": table.computer_to_move,
        "seats": [_seat(view, seat) for seat in range(len(NAMES))],
        "teams": [_team(view, US, draft.groups), _team(view, THEM, ())],
        "stock": view.stock_size,
        "reshuffles": view.reshuffles_left,
        "pile": _pile(view.pile, top_is_staged=draft.take_pile),
        "hand": _hand(draft.hand, notes.new_cards),
        "staged": _staged(draft) if staging else None,
        "canUndo": staging or (view.turn == YOU and table.record.can_undo),
        "offers": [
            str(action)
            for action in (hf.Ask(), hf.Answer(True), hf.Answer(False), hf.Deal())
            if not staging and not hf.check(view, action)
        ],
        "results": [_result(result) for result in view.results],
        "log": notes.log,
        "flights": [flight for event in table.events for flight in _flights(event)],
        "seconds": notes.seconds,
        "paused": notes.paused,
        "settings": notes.settings.model_dump(),
    }


def hint_for(view: hf.View) -> JsonObject:
    """The suggested move, the cards of the hand that it plays, and the places that it uses."""
    advice = hint(view)
    cards: list[hf.Card] = []
    places: list[str] = []
    match advice.action:
        case hf.Draw():
            places = ["stock"]
        case hf.Discard(card):
            cards, places = [card], ["pile"]
        case hf.Lay(groups) | hf.TakePile(groups):
            cards = [card for group in groups for card in group.cards]
            places = [place_name(US, group.rank, group.book) for group in groups]
            if isinstance(advice.action, hf.TakePile):
                cards.remove(view.pile[0])
                places = ["pile"]
    return {
        "action": str(advice.action),
        "reason": advice.reason,
        "cards": [str(card) for card in cards],
        "places": places,
    }


def place_name(team: int, rank: hf.Rank | None, book: int | None) -> str:
    """What the page calls a meld's spot or a book."""
    return f"meld-{team}-{rank}" if book is None else f"book-{team}-{book}"


def _prompt(view: hf.View, draft: hf.Draft | None) -> str:
    if draft:
        return draft.violation.message if draft.violation else "Add more cards, or lay these down."
    if view.phase is hf.Phase.GAME_OVER:
        if len(view.winners) > 1:
            return "The game is a tie!"
        return "You and North win!" if US in view.winners else "West and East win."
    if view.phase is hf.Phase.ROUND_OVER:
        return f"Round {view.round_number} is over. {_ending(view.results[-1])}."
    if view.turn != YOU:
        return (
            f"{NAMES[view.turn]} is {'deciding' if view.phase is hf.Phase.CONSENT else 'playing'}…"
        )
    if view.phase is hf.Phase.CONSENT:
        return "North asks: “May I go out?”"
    if view.phase is hf.Phase.DRAW:
        return "Your turn. Draw from the stock, or take the pile."
    answer = {None: "", True: "North says yes. ", False: "North says no. "}[view.answer]
    return f"{answer}Raise cards to meld them, then discard one to the pile."


def _card(card: hf.Card) -> JsonObject:
    return {"id": str(card), "name": card.name, "isWild": card.is_wild}


def _wilds_first(cards: Iterable[hf.Card]) -> list[JsonObject]:
    return [_card(card) for card in sorted(cards, key=lambda card: not card.is_wild)]


def _hand(cards: Iterable[hf.Card], new_cards: Iterable[str]) -> list[JsonObject]:
    unseen, hand = Counter(new_cards), []
    for card in cards:
        hand.append(_card(card) | {"isNew": unseen[str(card)] > 0})
        unseen[str(card)] -= 1
    return hand


def _pile(cards: tuple[hf.Card, ...], *, top_is_staged: bool) -> JsonObject:
    return {"size": len(cards), "top": _card(cards[0]) if cards and not top_is_staged else None}


def _seat(view: hf.View, seat: int) -> JsonObject:
    playing = view.phase not in (hf.Phase.ROUND_OVER, hf.Phase.GAME_OVER)
    return {
        "name": NAMES[seat],
        "hand": view.hand_sizes[seat],
        "foot": view.foot_sizes[seat],
        "toMove": playing and view.turn == seat,
    }


def _team(view: hf.View, number: int, staged: tuple[hf.Group, ...]) -> JsonObject:
    team, progress = view.teams[number], hf.progress(view, number)

    def spot(rank: hf.Rank, book: int | None, cards: Iterable[hf.Card]) -> JsonObject:
        waiting = [group for group in staged if (group.rank or rank, group.book) == (rank, book)]
        return {
            "place": place_name(number, rank, book),
            "rank": rank,
            "book": book,
            "name": "wilds" if rank is hf.Rank.JOKER else rank.plural,
            "cards": _wilds_first(cards),
            "staged": _wilds_first(card for group in waiting for card in group.cards),
        }

    melds = {meld.rank: meld.cards for meld in team.melds}
    goals = [
        (hf.BookKind.CLEAN, progress.clean_books, progress.clean_books_to_go_out),
        (hf.BookKind.DIRTY, progress.dirty_books, progress.dirty_books_to_go_out),
        (hf.BookKind.WILD, progress.wild_books, progress.wild_books_to_go_out),
    ]
    return {
        "total": view.totals[number],
        "onTable": progress.score if team.has_opened else None,
        "minimum": progress.opening_minimum,
        "mayGoOut": progress.may_go_out,
        "goals": [{"kind": kind, "held": held, "needed": n} for kind, held, n in goals if n],
        "redThrees": [_card(card) for card in team.red_threes],
        "melds": [spot(rank, None, melds.get(rank, ())) for rank in ranks_with_spots(view.rules)],
        "books": [
            spot(book.rank, place, book.cards) | {"kind": book.kind}
            for place, book in enumerate(team.books)
        ],
    }


def _staged(draft: hf.Draft) -> JsonObject:
    return {
        "points": draft.points,
        "minimum": hf.progress(draft.view, US).opening_minimum,
        "ready": draft.violation is None,
    }


def _ending(result: hf.RoundResult) -> str:
    return "The cards ran out" if result.went_out is None else f"{NAMES[result.went_out]} went out"


def _result(result: hf.RoundResult) -> JsonObject:
    return {
        "ending": _ending(result),
        "lines": [
            {"label": label, "points": [getattr(score, line) for score in result.scores]}
            for line, label in _SCORE_LINES.items()
        ],
        "totals": [score.total for score in result.scores],
    }


def _flights(event: hf.Event) -> Iterator[JsonObject]:
    """The cards that an event moves across the table, for the page to animate."""
    cards: Iterable[object]
    match event:
        case hf.CardsDrawn():
            cards, start, end = ["back"] * event.count, "stock", f"seat-{event.seat}"
        case hf.PileTaken():
            cards, start, end = event.cards[:7], "pile", f"seat-{event.seat}"
        case hf.CardsMelded() if event.seat != YOU:
            cards, start = event.cards, f"seat-{event.seat}"
            end = place_name(event.team, event.rank, event.book)
        case hf.CardDiscarded() if event.seat != YOU:
            cards, start, end = [event.card], f"seat-{event.seat}", "pile"
        case _:
            return
    for card in cards:
        yield {"card": str(card), "from": start, "to": end}

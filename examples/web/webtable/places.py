"""The places on the page: what they are called, which light up, and which a request means."""

import contextlib
from collections import Counter
from collections.abc import Sequence

import handandfoot as hf
from webtable import moves
from webtable.table import Table
from webtable.taking import take_pile
from webtable.words import rank_name

JsonObject = dict[str, hf.Json]


def place_name(team: int | None, spot: hf.Spot) -> str:
    return f"meld-{team}-{spot.rank}" if spot.book is None else f"book-{team}-{spot.book}"


def put_at(table: Table, seat: int, cards: Sequence[hf.Card], place: str | None) -> Table:
    """Put cards on the spot with this name, on the team's bare felt, or with none, by rank."""
    team = table.view(seat).team
    if place == f"team-{team}":
        return moves.place_on_felt(table, seat, cards)
    spots = {place_name(team, spot): spot for spot in table.controls(seat).spots}
    if place is not None and place not in spots:
        raise hf.HandAndFootError("Your team has no such spot.")
    return moves.place(table, seat, cards, spots[place] if place else None)


def lit_places(table: Table, seat: int, cards: Sequence[hf.Card]) -> list[str]:
    """Where the raised cards may go together."""
    controls, view = table.controls(seat, cards), table.view(seat)
    starts_take = view.phase is hf.Phase.DRAW and not controls.staged
    places = [] if starts_take else [place_name(view.team, s) for s in controls.raised_targets]
    with contextlib.suppress(hf.HandAndFootError):
        if starts_take:
            take_pile(table, seat, cards)
            places.append("pile")
        elif not places:
            moves.place_on_felt(table, seat, cards)
            places.append(f"team-{view.team}")
    if len(cards) == 1 and cards[0] in controls.discards:
        places.append("pile")
    return places


def hint_for(table: Table, seat: int) -> JsonObject:
    """The suggested move, the cards of the hand that it plays, and where each of them goes."""
    advice, view = hf.from_dict(hf.bots.Hint, table.ask(seat, "hint")["hint"]), table.view(seat)
    if _is_outlined(table, seat, advice.action):
        reason = "Lay down the outlined cards."
        return {"action": None, "reason": reason, "cards": [], "places": ["lay-down"], "goes": []}
    goes = [*moves.landing(table, seat, advice.action)]
    places = [*dict.fromkeys(place_name(view.team, spot) for _, spot in goes)]
    if isinstance(advice.action, hf.TakePile):
        top = view.pile[0]
        goes.remove(next(each for each in goes if each[0] is top))
        places = ["pile"]
    cards = [card for card, _ in goes]
    match advice.action:
        case hf.Draw():
            places = ["stock"]
        case hf.DrawTop():
            places = ["draw-top"]
        case hf.Discard(card):
            cards, places = [card], ["pile"]
    return {
        "action": str(advice.action),
        "reason": advice.reason,
        "cards": [str(card) for card in cards],
        "places": places,
        "goes": [
            {
                "card": str(card),
                "isWild": card.is_wild,
                "place": place_name(view.team, spot),
                "rank": spot.rank,
                "name": rank_name(spot.rank),
            }
            for card, spot in goes
        ],
    }


def _is_outlined(table: Table, seat: int, action: hf.Action) -> bool:
    outlined = table.controls(seat).staged_action
    if outlined is None:
        return False
    return Counter(moves.landing(table, seat, outlined)) == Counter(
        moves.landing(table, seat, action)
    )

"""The action space. Each action is a step of a `Draft`, or ends in a whole action."""

from typing import TypeAlias

import handandfoot as hf
from handandfoot._search.targets import Target
from handandfoot.rl._kinds import KIND_OF, KINDS, MELD_RANKS, NATURALS, RANK_OF, WILDS

Move: TypeAlias = hf.Action | hf.Draft | Target
"""An action to play, a take to begin, or a card to place."""


class Actions:
    """The numbered actions. Their order is part of the encoding."""

    def __init__(self, book_slots: int) -> None:
        placings: dict[str, list[Target]] = {}
        for kind in NATURALS:
            placings[f"place {kind}"] = [(RANK_OF[kind], RANK_OF[kind], None)]
        for wild in WILDS:
            for rank in MELD_RANKS:
                placings[f"place {wild} on {rank}"] = [(RANK_OF[wild], rank, None)]
        for book in range(book_slots):
            placings[f"place natural on book {book}"] = [(r, r, book) for r in MELD_RANKS[:-1]]
            for wild in WILDS:
                placings[f"place {wild} on book {book}"] = [
                    (RANK_OF[wild], rank, book) for rank in MELD_RANKS
                ]
        discards = [f"discard {kind}" for kind in KINDS]
        self.names = ("draw", "draw top", "take", "lay", "ask", "yes", "no", *discards, *placings)

        numbers = {name: number for number, name in enumerate(self.names)}
        self._take, self._lay = numbers["take"], numbers["lay"]
        plain = (hf.Draw(), hf.DrawTop(), hf.Ask(), hf.Answer(True), hf.Answer(False))
        self._plain: dict[hf.Action, int] = {action: numbers[str(action)] for action in plain}
        self._discards = {card: numbers[f"discard {kind}"] for card, kind in KIND_OF.items()}
        self._placings = {
            target: numbers[name] for name, targets in placings.items() for target in targets
        }

    def open_to(self, draft: hf.Draft) -> dict[int, Move]:
        """What each number that the mover may choose would do."""
        moves: dict[int, Move] = {}
        may_place = is_begun(draft)
        if not may_place:
            for action in hf.legal_actions(draft.view):
                if type(action) is hf.Discard:
                    moves[self._discards[action.card]] = action
                elif type(action) is hf.Lay:
                    may_place = True
                elif type(action) is hf.TakePile:
                    moves[self._take] = hf.Draft(draft.view, take_pile=True)
                else:
                    moves[self._plain[action]] = action
        elif legal := draft._legal_action:
            moves[self._lay] = legal
        if may_place:
            for target in draft._targets:
                moves[self._placings[target]] = target
        return moves


def follow(move: Move, draft: hf.Draft) -> hf.Draft | hf.Action:
    """The longer draft, or the action to play."""
    if not isinstance(move, tuple):
        return move
    own_rank, rank, book = move
    card = next(card for card in draft.hand if card.rank is own_rank and not card.is_red_three)
    return draft.add(card, rank, book=book)


def is_begun(draft: hf.Draft) -> bool:
    """A draft that is begun must be laid: with no way back, an agent cannot stall."""
    return draft.take_pile or len(draft.hand) < len(draft.view.hand)

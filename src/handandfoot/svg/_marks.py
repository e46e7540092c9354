"""Where the cards that a move played now lie."""

from collections import Counter, defaultdict
from collections.abc import Iterable

import handandfoot as hf
from handandfoot._base.arguments import wrong_type


class Marks:
    """Read only from what everybody saw, so events that were not redacted give nothing away."""

    def __init__(self, events: Iterable[hf.Event]) -> None:
        self.discard: hf.Card | None = None
        self.red_threes: set[int] = set()  # the teams that got one
        self._melded: defaultdict[tuple[int, hf.Rank], Counter[hf.Card]] = defaultdict(Counter)
        self._grown: set[tuple[int, int]] = set()
        self._completed: Counter[int] = Counter()
        for event in events:
            self._note(event)

    def _note(self, event: hf.Event) -> None:
        match event:
            case hf.CardsMelded(book=int(place)):
                self._grown.add((event.team, place))
            case hf.CardsMelded():
                self._melded[event.team, event.rank].update(event.cards)
            case hf.BookCompleted():
                self._melded[event.team, event.book.rank].clear()
                self._completed[event.team] += 1
            case hf.RedThreeSetAside():
                self.red_threes.add(event.team)
            case hf.CardDiscarded():
                self.discard = event.card
            case hf.PileTaken():
                self.discard = None
            case _ if not isinstance(event, hf.Event):
                raise wrong_type("each of last_move", "an Event", event)

    def in_meld(self, team: int, meld: hf.Meld) -> list[tuple[hf.Card, bool]]:
        """The meld's cards, the unmarked first, each with whether it was played."""
        played = Counter(meld.cards) & self._melded[team, meld.rank]
        older = Counter(meld.cards) - played
        return [(card, cards is played) for cards in (older, played) for card in cards.elements()]

    def has_book(self, team: int, place: int, books: int) -> bool:
        """Whether cards went to this one of a team's `books`. New books are the last."""
        return (team, place) in self._grown or place >= books - self._completed[team]

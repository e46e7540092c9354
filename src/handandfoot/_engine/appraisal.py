"""Whether cards make a meld, and what they are worth, without a game."""

from collections.abc import Iterable

from handandfoot._base.arguments import require_type
from handandfoot._cards.card import Card
from handandfoot._cards.notation import as_any_suits
from handandfoot._rules.rulebook.lone_melds import lone_meld_fault
from handandfoot._rules.rulebook.rules import points_of
from handandfoot._rules.rulebook.scoring import score_team
from handandfoot._rules.ruleset import RuleSet
from handandfoot._state.violations import Violation
from handandfoot._table.melds import Book, Meld
from handandfoot._table.seats import Team
from handandfoot._wording.refusals import violation_of


def check_meld(rules: RuleSet, cards: Meld | Book | Iterable[Card] | str) -> Violation | None:
    """Why these cards are no meld or book under `rules`, or ``None`` if they are one.

    It needs no game. The cards are judged as a team's first of their rank, and the points that
    an opening needs are ignored. A meld that is allowed only when going out passes.
    As in a :class:`Meld`, suits may be left out.

    :raises HandAndFootError: for bad notation.

    >>> hf.check_meld(hf.CLASSIC, "K K 2") is None
    True
    >>> print(hf.check_meld(hf.CLASSIC, "K K"))
    A new meld of kings needs at least 3 cards; this has 2.
    """
    fault = lone_meld_fault(require_type("rules", rules, RuleSet), as_any_suits(cards))
    return violation_of(fault) if fault else None


def points(rules: RuleSet, cards: Meld | Book | Card | Iterable[Card] | str) -> int:
    """What cards, a meld or a book are worth under `rules`. It does not ask if they are legal.

    Loose cards and a meld are worth the sum of their cards' values (:meth:`RuleSet.card_value`).
    To include a book's bonus, pass a :class:`Book`. Its cards then count too only under
    :attr:`RuleSet.score_cards_in_books`. A `Book` that is too short for these rules gets no
    bonus. Suits may be left out: ``3`` is a black three, and ``3R`` a red one.

    :raises HandAndFootError: for bad notation.

    >>> hf.points(hf.KITCHEN_TABLE, "Kx7"), hf.points(hf.KITCHEN_TABLE, hf.Book("Kx7"))
    (70, 570)
    """
    require_type("rules", rules, RuleSet)
    if isinstance(cards, Book) and rules._lookups.limits.makes_book(len(cards)):
        team = Team(seats=(0,), books=(cards,))
        return score_team(rules, 1, team, (), went_out=False, extra=0).total
    return points_of(rules, (cards,) if isinstance(cards, Card) else as_any_suits(cards))

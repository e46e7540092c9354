"""Finding the legal move that a player's words mean."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import pairwise, product

from handandfoot._base.arguments import require_type
from handandfoot._base.errors import HandAndFootError
from handandfoot._cards.card import Card, Rank
from handandfoot._cards.grammar import require_few
from handandfoot._engine.validator import check, held_fault, judge, may_act
from handandfoot._rules.rulebook.pile import PAIR, matching, prices
from handandfoot._rules.rulebook.seating import moving_team
from handandfoot._search.completion import Placement, complete_take, top_card
from handandfoot._search.draft import Draft
from handandfoot._state.action_notation import Said, literal_action, read_words
from handandfoot._state.actions import Action, Lay, TakePile
from handandfoot._state.game import DRAW
from handandfoot._state.view import View
from handandfoot._state.violations import ViolationCode
from handandfoot._state.written_groups import Written, held_groups, joined
from handandfoot._table.groups import Group, meld_rank

_MOST_DOUBTFUL_COMMAS = 8  # each doubles the readings
_CHECKING_ORDER = list(ViolationCode)


def parse_action(text: str, view: View | None = None) -> Action:
    """Read an action as ``str(action)`` writes it or, given a `view`, as a player says it.

    With a view, suits may be left out, and it finds the legal move that the words mean:
    ``take the pile``, ``take Q Q``, ``meld K K K, Q Q 2``, ``meld three kings``, ``meld kings``,
    ``add 2 to sevens`` or ``discard seven``. It tries the literal meaning first, and others only
    if that is illegal. If none is legal it returns the likeliest, so that :func:`check` can say
    what is wrong. :ref:`The notation <notation>` has the details.

    :raises HandAndFootError: if the text is not an action; if it names a rank with no suit, and
        the hand has too few of that rank; or if it could mean two legal moves that differ by
        more than suits, in which case the error lists both.

    >>> print(hf.parse_action("Meld ks, kh, 2♣ / q: joker"))
    meld KS KH 2C / Q: JK
    >>> game = hf.position(hf.CLASSIC, hands=["AS AH 5C 9D", "9C"], pile="AD")
    >>> print(hf.parse_action("take the pile", hf.view_for(game, 0)))
    take AD AH AS
    """
    if view is not None:
        require_type("view", view, View)
    said = read_words(text)
    if not isinstance(said, Said):
        return said
    if view is None or said.verb == "discard":
        return literal_action(said, view)
    if not said.groups:
        return _unspoken_take(view)
    literal = literal_action(said, view)  # the other readings need the same cards, or more
    named = require_few(each for group in said.groups for piece in group for each in piece.cards)
    if not check(view, literal) or named > len(view.hand) + 1:
        return literal
    readings = [*_readings(said, view)]
    return _the_legal_one(view, readings) or _likeliest(view, readings)


def _the_legal_one(view: View, readings: Iterable[Action]) -> Action | None:
    legal: dict[Hashable, Action] = {}
    for action in readings:
        if outcome := _outcome(view, action):
            legal.setdefault(outcome, action)
        if len(legal) > 1:
            one, other = legal.values()
            raise HandAndFootError(f"that could mean '{one}' or '{other}': say which")
    return next(iter(legal.values()), None)


def _outcome(view: View, action: Action) -> Hashable:
    """What a legal action leaves on the table, suits aside."""
    verdict = judge(view, action, ...)
    if not isinstance(verdict, tuple):
        return None
    team, _ = verdict
    laid = [sorted(card.rank for card in each.cards) for each in (*team.melds, *team.books)]
    return tuple(sorted(map(tuple, laid)))


def _likeliest(view: View, readings: Sequence[Lay | TakePile]) -> Lay | TakePile:
    """The first of those that pass the most checks."""

    def checks_passed(action: Action) -> int:
        violation = check(view, action)
        assert violation is not None
        return _CHECKING_ORDER.index(violation.code)

    return max(readings, key=checks_passed)


def _readings(said: Said, view: View) -> Iterator[Lay | TakePile]:
    """Each way to read the commas, with the top card among those named and then implied."""
    top = view.pile[0] if said.verb == "take" and view.pile else None
    for written in _partings(said.groups):
        groups = held_groups(written, view, top=top)
        yield _split(view, TakePile(groups) if said.verb == "take" else Lay(groups))
        if top and (groups := _from_the_hand(written, view)):
            yield _split(view, TakePile(_with_top(groups, top)))


def _partings(groups: Sequence[Sequence[Written]]) -> Iterator[list[Written]]:
    """The groups that the pieces could make. First, wilds stay with the cards before them."""
    pieces = [piece for group in groups for piece in group]
    choices = [begins for group in groups for begins in _may_begin_a_group(group)]
    if sum(len(each) > 1 for each in choices) > _MOST_DOUBTFUL_COMMAS:
        raise HandAndFootError("those commas can be read in too many ways: put / between melds")
    for beginnings in product(*choices):
        parted: list[list[Written]] = []
        for piece, begins in zip(pieces, beginnings, strict=True):
            if begins:
                parted.append([])
            parted[-1].append(piece)
        yield [*map(joined, parted)]


def _may_begin_a_group(pieces: Sequence[Written]) -> Iterator[tuple[bool, ...]]:
    """For each piece, the likelier answer first. Only beside wilds is a comma in doubt."""
    yield (True,)
    last = pieces[0].aim
    for before, piece in pairwise(pieces):
        differs = bool(piece.aim and last and piece.aim is not last)
        yield (differs,) if before.aim and piece.aim else (differs, not differs)
        last = piece.aim or last


def _from_the_hand(written: Sequence[Written], view: View) -> tuple[Group, ...]:
    """The groups, or none unless the hand alone holds them."""
    try:
        groups = held_groups(written, view)
    except HandAndFootError:
        return ()
    cards = [card for group in groups for card in group.cards]
    return () if held_fault(view.hand, cards) else groups


def _with_top(groups: Sequence[Group], top: Card) -> list[Group]:
    """The top card joins the first group of its rank, or leads on its own."""
    for place, group in enumerate(groups):
        if group.rank is meld_rank(top.rank):
            grown = Group((top, *group.cards), group.rank, group.book)
            return [*groups[:place], grown, *groups[place + 1 :]]
    return [Group([top]), *groups]


def _split(view: View, action: Lay | TakePile) -> Lay | TakePile:
    """The action with each rank's cards split as a draft splits them, where that does better.

    A split that the player wrote stands, and so does a book that is not there.
    """
    spots = {(group.rank, group.book) for group in action.groups}
    books = range(len(moving_team(view).books))
    violation = check(view, action)
    if (
        violation is None
        or not may_act(view)
        or len(spots) < len(action.groups)
        or any(book not in (None, *books) for _, book in spots)
    ):
        return action
    try:
        draft = Draft.from_action(view, action)
    except HandAndFootError:  # a card is not held
        return action
    if len(draft._placed) > sum(len(group.cards) for group in action.groups):
        return action  # the draft would bring in the top card, which is another reading
    return draft.action if draft.violation is None else _likeliest(view, [action, draft.action])


def _unspoken_take(view: View) -> Action:
    """The take that lays no more than the pile's price, or else a pair, or else the only one."""
    if not view.pile:
        return TakePile(())
    top = view.pile[0]
    with_pair = _take_with(view, [top.rank] * PAIR)
    if view.phase is not DRAW or not may_act(view):
        return with_pair
    paying = [_take_with(view, each.ranks) for each in prices(view, moving_team(view), view.hand)]
    return (
        _the_legal_one(view, paying)
        or _the_legal_one(view, [with_pair])
        or _the_legal_one(view, _longer_takes(view))
        or _likeliest(view, [with_pair, *paying])
    )


def _take_with(view: View, ranks: Iterable[Rank]) -> Lay | TakePile:
    """The top card, with as many cards of these ranks as are held."""
    held = [card for rank, n in Counter(ranks).items() for card in matching(view.hand, rank)[:n]]
    return _split(view, TakePile([Group([view.pile[0], *held])]))


def _longer_takes(view: View) -> Iterator[TakePile]:
    """A take if there is any, and then enough others to show whether it is the only one.

    Another must lay more of some card on some meld, or else only a part of the first.
    """
    top = top_card(view)
    first = complete_take(view, [top], view.hand)
    if not first:
        return
    yield TakePile(first)
    placed = Draft.from_action(view, TakePile(first))._placed[1:]
    laid = Counter((each.card.rank, each.rank) for each in placed)
    for held, is_wild in {card.rank: card.is_wild for card in view.hand}.items():
        for rank in view.rules._lookups.meld_ranks if is_wild else (held,):
            more = matching(view.hand, held)[: laid[held, rank] + 1]
            spare = sorted((Counter(view.hand) - Counter(more)).elements())
            if len(more) > laid[held, rank]:
                aimed = [top, *(Placement(card, rank) for card in more)]
                yield TakePile(complete_take(view, aimed, spare) or first)
    cards = sorted(each.card for each in placed)
    for place in range(len(cards)):
        spare = cards[:place] + cards[place + 1 :]
        yield TakePile(complete_take(view, [top], spare, len(view.hand) - len(spare)) or first)

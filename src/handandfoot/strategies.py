"""Hypothesis strategies for testing your own frontends, servers and bots.

Needs the ``testing`` extra. With no setting up, Hypothesis's ``from_type`` and
``builds`` know :class:`~handandfoot.Card`, :class:`~handandfoot.Meld`, :class:`~handandfoot.Book`,
:class:`~handandfoot.RuleSet` and :class:`~handandfoot.Game`. A failing example prints as a call
that makes it again.
"""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from random import Random
from typing import Any, assert_never

import handandfoot as hf
from handandfoot._base.arguments import require_int, require_type, wrong_type
from handandfoot._cards.deck import MOST_PACKS
from handandfoot._cards.notation import write_cards
from handandfoot._rules.options.declarations import DECLARATIONS
from handandfoot._rules.options.kinds import (
    ByCount,
    Figures,
    Flag,
    Keyed,
    Kind,
    Number,
    OneOf,
    SomeOf,
)
from handandfoot._rules.playable import conflicts, require_table
from handandfoot._rules.presets import PRESETS
from handandfoot._rules.rulebook.going_out import needs_consent
from handandfoot._rules.rulebook.rules import Rules
from handandfoot._rules.rulebook.stock import all_cards

try:
    from hypothesis import strategies as st

    import handandfoot._from_type
except ModuleNotFoundError as _error:
    raise ModuleNotFoundError(
        "handandfoot.strategies needs Hypothesis: pip install 'handandfoot[testing]'",
        name=_error.name,
    ) from _error

__all__ = ["books", "cards", "games", "melds", "random_game", "rule_sets"]


_TABLES = (2, 4, 3, 6, 5, 8, 12, 7, 9, 10, 11)  # in the order that examples shrink toward
_MOST_MOVES_TO_A_PHASE = 10_000
_MOST_GROWTH = 3
_FACES = tuple(map(str, hf.Deck.standard(packs=1, jokers_per_pack=1)))


def cards() -> st.SearchStrategy[hf.Card]:
    """Any card: one of the 52 with a suit, or a joker.

    >>> from hypothesis import find
    >>> find(hf.strategies.cards(), lambda card: card.suit is None)
    Card.parse('JK')
    """
    # Without the lambda, an example would print as a bare `parse('AS')`.
    return st.sampled_from(_FACES).map(lambda face: hf.Card.parse(face))


def melds(rules: hf.RuleSet = hf.KITCHEN_TABLE) -> st.SearchStrategy[hf.Meld]:
    """Legal unfinished melds, made from the packs that `rules` give a game of two players.

    :raises HandAndFootError: if the rules have none, as when three cards make a book.

    >>> from hypothesis import find
    >>> find(hf.strategies.melds(hf.CLASSIC), lambda meld: meld.wild_count == 2).wild_count
    2
    """
    return st.builds(hf.Meld, _laid_cards(rules, finished=False))


def books(rules: hf.RuleSet = hf.KITCHEN_TABLE) -> st.SearchStrategy[hf.Book]:
    """Legal books, from the same packs as :func:`melds`. If the rules let books grow, some have.

    :raises HandAndFootError: if the packs are too few for any.

    >>> from hypothesis import find
    >>> len(find(hf.strategies.books(hf.CLASSIC), lambda book: book.kind == "dirty"))
    7
    """
    return st.builds(hf.Book, _laid_cards(rules, finished=True))


def rule_sets() -> st.SearchStrategy[hf.RuleSet]:
    """The presets, and valid rule sets that vary every option.

    Most have few packs, small hands and small books, so that games are short, and
    empty stocks, finished books and going out come up often. Each seats two players,
    but may have too few packs for more.

    >>> from hypothesis import given, settings
    >>> @settings(max_examples=5)
    ... @given(hf.strategies.rule_sets())
    ... def test_rules_survive_json(rules):
    ...     assert hf.from_json(hf.RuleSet, hf.to_json(rules)) == rules
    >>> test_rules_survive_json()
    """
    return _any_rules().flatmap(_as_call)


def games(
    rules: hf.RuleSet | st.SearchStrategy[hf.RuleSet] | None = None,
    *,
    players: int | None = None,
    max_moves: int = 300,
    phase: hf.Phase | str | None = None,
) -> st.SearchStrategy[hf.Game]:
    """Games in any phase, reached by up to `max_moves` legal actions from a deal.

    `rules` is a rule set or a strategy for them, by default :func:`rule_sets`. Unless
    `players` is given, the seating is any that the packs allow. An example shrinks toward
    fewer moves, and prints as a call of :func:`random_game`.

    With a `phase`, every game is in it: play goes on past `max_moves` until it comes.

    :raises HandAndFootError: for a bad number of players or an unknown phase, if these games
        never reach the phase, or if `max_moves` is negative.

    >>> from hypothesis import given, settings
    >>> @settings(max_examples=5)
    ... @given(hf.strategies.games(hf.CLASSIC, max_moves=20))
    ... def test_a_spectator_sees_no_hand(game):
    ...     assert hf.view_for(game, None).hand == ()
    >>> test_a_spectator_sees_no_hand()
    """
    if players is not None:
        hf.new_game(players=players, seed=0)  # refuses a number that no rules seat
    require_int("max_moves", max_moves, 0)
    wanted = None if phase is None else hf.Phase(phase)
    if isinstance(rules, hf.RuleSet):
        if players or not any(_seats(rules, count) for count in _TABLES):
            hf.new_game(rules, players=players or 2, seed=0)  # says why, if it cannot be dealt
        if not _tables(rules, players, wanted):
            raise hf.HandAndFootError(
                f"these rules and this seating never reach the phase {wanted}"
            )
        rules = st.just(rules)
    elif rules is not None and not isinstance(rules, st.SearchStrategy):
        raise wrong_type("rules", "a RuleSet or a strategy", rules)
    if wanted is hf.Phase.CONSENT and not _tables(_with_consent(hf.CLASSIC), players, wanted):
        raise hf.HandAndFootError(f"{players} players have no partners to ask for consent")
    if rules is None:
        rules = _any_rules().map(_with_consent) if wanted is hf.Phase.CONSENT else _any_rules()
    return rules.flatmap(lambda drawn: _games(drawn, players, max_moves, wanted))


def random_game(
    rules: hf.RuleSet,
    *,
    players: int,
    teams: int | None = None,
    seed: int,
    moves: int,
    phase: hf.Phase | str | None = None,
) -> hf.Game:
    """The game after so many random `moves` from a deal, or fewer if it ends first.

    With a `phase`, it then plays on for up to 10,000 moves, until the game is in that phase. If the
    phase does not come, it returns the last game that was in it, or else the last game of all.

    Paste a failing example of :func:`games` to get that game back. The same arguments give
    the same game within one release of this library.

    :raises HandAndFootError: as :func:`~handandfoot.new_game` does, or if `moves` is negative.

    >>> from handandfoot.strategies import random_game
    >>> random_game(hf.CLASSIC, players=2, seed=7, moves=1)
    <Game of 2 players: round 1, phase play, turn 0, totals (0, 0)>
    """
    game = hf.new_game(rules, players=players, teams=teams, seed=require_int("seed", seed))
    wanted = None if phase is None else hf.Phase(phase)
    chance, found = Random(seed), None
    for played in range(require_int("moves", moves, 0) + _MOST_MOVES_TO_A_PHASE):
        if wanted in (None, game.phase):
            found = game
        actions = hf.legal_actions(game)
        if not actions or (found is game and played >= moves):
            break
        # Melds are listed first. Favouring them reaches the foot and going out.
        game = hf.apply(game, actions[0] if chance.random() < 0.4 else chance.choice(actions))
    return found or game


def _games(
    rules: hf.RuleSet, players: int | None, max_moves: int, phase: hf.Phase | None
) -> st.SearchStrategy[hf.Game]:
    tables = [st.sampled_from(same_size) for same_size in _tables(rules, players, phase)]
    in_phase = {} if phase is None else {"phase": st.just(phase.value)}
    # Hypothesis prints what `builds` made as its call, and any other object field by field.
    made = st.one_of(tables).flatmap(
        lambda table: st.builds(
            random_game,
            _as_call(rules),
            players=st.just(table[0]),
            teams=st.just(table[1]),
            seed=st.integers(0, 2**32),
            moves=st.integers(0, max_moves),
            **in_phase,
        )
    )
    return made if phase is None else made.filter(lambda game: game.phase is phase)


def _tables(
    rules: hf.RuleSet, players: int | None, phase: hf.Phase | None
) -> list[list[tuple[int, int]]]:
    """The players and teams of each table that could reach the phase, by its size."""

    def may_reach(count: int, teams: int) -> bool:
        if phase is hf.Phase.CONSENT:
            return needs_consent(rules, hf.Team(seats=range(0, count, teams)))
        return phase is not hf.Phase.ROUND_OVER or rules.rounds != 1

    sizes = [count for count in _TABLES if players in (None, count) and _seats(rules, count)]
    tables = [
        [(size, n) for n in range(2, size + 1) if size % n == 0 and may_reach(size, n)]
        for size in sizes
    ]
    return [same_size for same_size in tables if same_size]


def _with_consent(rules: hf.RuleSet) -> hf.RuleSet:
    return rules.replace(partner_consent_to_go_out=True)


def _laid_cards(rules: hf.RuleSet, *, finished: bool) -> st.SearchStrategy[str]:
    """The notation of a legal meld or book."""
    supply = all_cards(require_type("rules", rules, hf.RuleSet), 2)
    wilds = [card for card in supply if card.is_wild]
    sizes = range(rules.book_size + _MOST_GROWTH + 1)
    shapes = []
    for rank in rules._lookups.meld_ranks:
        naturals = [
            card for card in supply if card.rank is rank and card in rules._lookups.naturals
        ]
        shapes += [
            (naturals, size - count, count)
            for size in sizes
            if rules._lookups.limits.makes_book(size) == finished
            for count in range(max(0, size - len(naturals)), min(size, len(wilds)) + 1)
            if (count < size or not naturals)
            and not hf.check_meld(rules, naturals[: size - count] + wilds[:count])
        ]
    if not shapes:
        kind = "books" if finished else "unfinished melds"
        raise hf.HandAndFootError(f"these rules have no {kind}")
    return st.sampled_from(shapes).flatmap(
        lambda shape: st.tuples(_some_of(*shape[:2]), _some_of(wilds, shape[2])).map(
            lambda parts: write_cards(parts[0] + parts[1])
        )
    )


@st.composite
def _some_of(draw: st.DrawFn, supply: list[hf.Card], count: int) -> list[hf.Card]:
    left = [*supply]
    return [left.pop(draw(st.integers(0, len(left) - 1))) for _ in range(count)]


def _as_call(rules: hf.RuleSet) -> st.SearchStrategy[hf.RuleSet]:
    """These rules, made so that they print without the options that have their defaults."""
    changes = {
        name: st.just(dict(value) if isinstance(value, Mapping) else value)
        for name, declared in DECLARATIONS.items()
        if (value := getattr(rules, name)) != declared.default
    }
    return st.builds(hf.RuleSet, **changes)


def _any_rules() -> st.SearchStrategy[hf.RuleSet]:
    return st.integers(0, 9).flatmap(
        lambda pick: _house_rules() if pick < 9 else st.sampled_from(list(PRESETS.values()))
    )


def _seats(rules: hf.RuleSet, players: int) -> bool:
    try:
        require_table(rules, players)
    except hf.HandAndFootError:
        return False
    return True


def _values(kind: Kind) -> st.SearchStrategy[object]:
    match kind:
        case Flag():
            return st.booleans()
        case Number():
            return (
                st.sampled_from(kind.sample) | st.none()
                if kind.optional
                else st.sampled_from(kind.sample)
            )
        case OneOf():
            return st.sampled_from([*kind.choices])
        case Figures():
            return st.lists(_values(kind.figure), min_size=kind.fewest, max_size=2)
        case Keyed():
            pairs = [st.tuples(st.just(key), _values(each)) for key, each in kind.values.items()]
            return st.lists(st.one_of(pairs), max_size=2).map(dict)
        case ByCount():
            return st.dictionaries(_values(kind.count), _values(kind.value), max_size=2)
        case SomeOf():
            return st.lists(_values(kind.word), max_size=3)
        case _:
            assert_never(kind)


@cache
def _options() -> st.SearchStrategy[dict[str, object]]:
    return st.fixed_dictionaries({name: _values(each.kind) for name, each in DECLARATIONS.items()})


@st.composite
def _house_rules(draw: st.DrawFn) -> hf.RuleSet:
    options: dict[str, Any] = draw(_options())
    packs, options["packs"] = options["packs"], MOST_PACKS  # cut down below
    # Few thresholds would fit the minimums by chance.
    thresholds = sorted(options["opening_thresholds"])[: len(options["opening_minimums"]) - 1]
    options["opening_thresholds"] = thresholds
    options["naturals_for_wilds"].sort()
    while conflict := next(conflicts(Rules(**options)), None):
        del options[next(name for name in conflict.options if name in options and name != "packs")]
    return _with_packs(hf.RuleSet(**options), packs)


def _with_packs(rules: hf.RuleSet, packs: int | None) -> hf.RuleSet:
    """The rules with these packs, or with more if two could not play with so few."""
    try:
        smaller = rules.replace(packs=packs)
        require_table(smaller, 2)
    except hf.HandAndFootError:
        return _with_packs(rules, (packs or 1) + 1)
    return smaller

"""Hypothesis strategies for testing your own frontends, servers and bots.

Needs the ``testing`` extra.
"""

from __future__ import annotations

from random import Random
from typing import TypeVar

import handandfoot as hf
from handandfoot._base.arguments import require_int, wrong_type

try:
    from hypothesis import reject
    from hypothesis import strategies as st
except ModuleNotFoundError as _error:
    raise ModuleNotFoundError(
        "handandfoot.strategies needs Hypothesis: pip install 'handandfoot[testing]'",
        name=_error.name,
    ) from _error

__all__ = ["cards", "games", "rule_sets"]

_T = TypeVar("_T")

_TABLES = (2, 4, 3, 6, 5)  # in the order that examples shrink toward
_FACES = tuple(hf.Deck.standard(packs=1, jokers_per_pack=1))
_NATURAL_RANKS = sorted({card.rank.value for card in _FACES if card.is_natural})


def cards() -> st.SearchStrategy[hf.Card]:
    """Any of the 53 faces."""
    return st.sampled_from(_FACES)


def rule_sets() -> st.SearchStrategy[hf.RuleSet]:
    """The presets, and valid rule sets that vary every option.

    Most have few packs, small hands and small books, so that games are short, and
    empty stocks, finished books and going out come up often. Each seats two players,
    but may have too few packs for more.
    """
    return st.integers(0, 9).flatmap(
        lambda pick: _house_rules() if pick < 9 else st.sampled_from([hf.KITCHEN_TABLE, hf.CLASSIC])
    )


def games(
    rules: hf.RuleSet | st.SearchStrategy[hf.RuleSet] | None = None,
    *,
    players: int | None = None,
    max_moves: int = 300,
) -> st.SearchStrategy[hf.Game]:
    """Games in any phase, reached by up to `max_moves` legal actions from a deal.

    `rules` is a rule set or a strategy for them, by default :func:`rule_sets`. Unless
    `players` is given, the table is any that the packs allow. An example shrinks toward
    fewer moves.

    :raises HandAndFootError: if there is no such table, or `max_moves` is negative.
    """
    if players is not None:
        hf.new_game(players=players, seed=0)  # refuses a number that no rules seat
    require_int("max_moves", max_moves, 0)
    if isinstance(rules, hf.RuleSet):
        if players or not any(_seats(rules, count) for count in _TABLES):
            hf.new_game(rules, players=players or 2, seed=0)  # says why, if it cannot be dealt
        rules = st.just(rules)
    elif rules is not None and not isinstance(rules, st.SearchStrategy):
        raise wrong_type("rules", "a RuleSet or a strategy", rules)
    return _games(rule_sets() if rules is None else rules, players, max_moves)


@st.composite
def _games(
    draw: st.DrawFn, rule_sets: st.SearchStrategy[hf.RuleSet], players: int | None, max_moves: int
) -> hf.Game:
    rules = draw(rule_sets)
    counts = [count for count in _TABLES if players in (None, count) and _seats(rules, count)]
    if not counts:
        reject()
    count = draw(st.sampled_from(counts))
    teams = draw(st.sampled_from([teams for teams in range(2, count + 1) if count % teams == 0]))
    game = hf.new_game(rules, players=count, teams=teams, seed=draw(st.integers(0, 2**32)))
    chance = Random(draw(st.integers(0, 2**32)))
    for _ in range(draw(st.integers(0, max_moves))):
        actions = hf.legal_actions(game)
        if not actions:
            break
        # Melds are listed first. Favouring them reaches the foot and going out.
        game = hf.apply(game, actions[0] if chance.random() < 0.4 else chance.choice(actions))
    return game


def _seats(rules: hf.RuleSet, players: int) -> bool:
    try:
        hf.new_game(rules, players=players, seed=0)
    except hf.HandAndFootError:
        return False
    return True


def _by_round(figures: st.SearchStrategy[_T]) -> st.SearchStrategy[list[_T]]:
    return st.lists(figures, min_size=1, max_size=2)


def _points(most: int) -> st.SearchStrategy[int]:
    return st.integers(0, most // 5).map(lambda fives: 5 * fives)


@st.composite
def _house_rules(draw: st.DrawFn) -> hf.RuleSet:
    wild_melds = draw(st.booleans())
    max_wilds = draw(st.none() | st.integers(0, 3))
    target_score = draw(st.none() | st.integers(1, 2000))
    minimums = draw(st.lists(_points(90), min_size=1, max_size=3))
    gaps = len(minimums) - 1
    thresholds = st.sets(st.integers(-200, 1500), min_size=gaps, max_size=gaps).map(sorted)
    rules = hf.RuleSet(
        packs=100,  # cut down below
        extra_packs=draw(st.integers(0, 2)),
        jokers_per_pack=draw(st.integers(0, 4)),
        hand_size=draw(st.integers(1, 11)),
        foot_size=draw(st.integers(1, 6)),
        redeal_start_card=draw(st.booleans()),
        rounds=draw(st.integers(1, 3) if target_score is None else st.none() | st.integers(1, 3)),
        target_score=target_score,
        opening_minimums=minimums,
        opening_thresholds=draw(thresholds) if draw(st.booleans()) else (),
        draw_count=draw(_by_round(st.integers(1, 4))),
        reshuffles=draw(st.integers(0, 2)),
        pile_take=draw(_by_round(st.integers(1, 7) | st.none())),
        take_needs=draw(st.sampled_from(["pair", "pair-or-wild", "playable"])),
        take_wild_top=wild_melds and draw(st.booleans()),
        take_before_opening=not draw(st.booleans()),
        take_needs_full_pile=draw(st.booleans()),
        wild_freezes_pile=draw(st.booleans()),
        book_size=draw(st.integers(3, 7)),
        book_growth=draw(st.sampled_from(["closed", "naturals", "any"])),
        wild_limit=draw(
            st.sampled_from(["up-to-naturals", "below-naturals", "half-of-naturals", "any"])
        ),
        max_wilds=max_wilds,
        wild_melds=wild_melds,
        red_threes=draw(st.sampled_from(["set-aside", "held"])),
        clean_books_to_go_out=draw(_by_round(st.integers(0, 2))),
        dirty_books_to_go_out=draw(_by_round(st.integers(0, 0 if max_wilds == 0 else 2))),
        wild_books_to_go_out=draw(_by_round(st.integers(0, int(wild_melds)))),
        final_discard=draw(st.sampled_from(["optional", "required", "forbidden"])),
        partner_in_foot_to_go_out=draw(st.booleans()),
        partner_consent_to_go_out=draw(st.booleans()),
        card_values=draw(
            st.dictionaries(st.sampled_from(list(hf.CLASSIC.card_values)), _points(60), max_size=3)
        ),
        clean_book_bonus=draw(_points(700)),
        dirty_book_bonus=draw(_points(500)),
        wild_book_bonus=draw(_points(2000)),
        rank_book_bonuses=draw(
            st.dictionaries(st.sampled_from(_NATURAL_RANKS), _points(2000), max_size=2)
        ),
        score_cards_in_books=draw(st.booleans()),
        going_out_bonus=draw(_by_round(_points(300))),
        red_three_bonus=draw(_points(200)),
        red_threes_need_opening=draw(st.booleans()),
    )
    return _with_packs(rules, draw(st.sampled_from([1, 2, 3, None])))


def _with_packs(rules: hf.RuleSet, packs: int | None) -> hf.RuleSet:
    """The rules with these packs, or with more if two could not play with so few."""
    try:
        smaller = rules.replace(packs=packs)
        hf.new_game(smaller, players=2, seed=0)
    except hf.HandAndFootError:
        return _with_packs(rules, (packs or 1) + 1)
    return smaller

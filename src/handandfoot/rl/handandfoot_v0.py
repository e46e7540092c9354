"""Version 0 of the PettingZoo environment. Its actions, observations and rewards never change."""

from typing import Literal

from pettingzoo import AECEnv  # type: ignore[import-untyped]
from pettingzoo.utils.wrappers import OrderEnforcingWrapper  # type: ignore[import-untyped]

import handandfoot as hf
from handandfoot._base.phrases import listed
from handandfoot._rules.rulebook.books import books_to_go_out
from handandfoot._rules.rulebook.going_out import watches_feet
from handandfoot._rules.rulebook.stock import all_cards
from handandfoot.rl._actions import all_actions
from handandfoot.rl._encoding import Bounds, Encoding
from handandfoot.rl._environment import Environment, Observation, Step
from handandfoot.rl._kinds import FOUR_TO_ACE, Places
from handandfoot.rl._observations import figures_of

__all__ = ["env", "raw_env"]

_LARGEST_FIGURE = 10**18  # beyond any total, and finite, as a space's bounds should be


def env(
    rules: hf.RuleSet = hf.KITCHEN_TABLE,
    *,
    players: int = 4,
    teams: int | None = None,
    max_rounds: int | None = None,
    render_mode: Literal["ansi", "human"] | None = None,
) -> "OrderEnforcingWrapper[str, Observation, Step]":
    """A :func:`raw_env` in PettingZoo's usual wrapper, which refuses calls before ``reset``.

    :raises HandAndFootError: as :func:`raw_env` does.

    >>> table = hf.rl.env(hf.CLASSIC, players=2)
    >>> table.reset(seed=7)
    >>> table.agent_selection, table.action_space("player_0")
    ('player_0', Discrete(56))
    """
    table = Environment(_encoding, rules, players, teams, max_rounds, render_mode)
    return OrderEnforcingWrapper(table)


def raw_env(
    rules: hf.RuleSet = hf.KITCHEN_TABLE,
    *,
    players: int = 4,
    teams: int | None = None,
    max_rounds: int | None = None,
    render_mode: Literal["ansi", "human"] | None = None,
) -> "AECEnv[str, Observation, Step]":
    """As :func:`handandfoot.rl.handandfoot_v1.raw_env`, in the encoding of version 0.

    :raises HandAndFootError: as that does, and for rules that this version has no numbers
        for: ``knee_size``, ``draw_top_discard``, ``black_threes``, ``rank_books_to_go_out``
        and ``partner_played_foot_to_go_out``.

    >>> hf.rl.handandfoot_v0.raw_env().action_names[:3]
    ('draw', 'take', 'lay')
    """
    return Environment(_encoding, rules, players, teams, max_rounds, render_mode)


def _encoding(view: hf.View, _rounds: int) -> Encoding:
    rules = view.rules
    _require_encodable(rules)
    cards = len(all_cards(rules, len(view.hand_sizes)))
    places = Places(FOUR_TO_ACE, cards // rules.book_size if rules._lookups.books_grow else 0)
    flag, count = Bounds(0, 1), Bounds(0, cards)
    amount, score = Bounds(0, _LARGEST_FIGURE), Bounds(-_LARGEST_FIGURE, _LARGEST_FIGURE)
    runs = (
        ("hand draft", count),
        ("taking pile_top", flag),
        ("pile_take pile table melds books red_threes hand_sizes foot_sizes stock_size", count),
        ("turn phase asker answer may_go_out", flag),
        ("books_to_go_out round_number reshuffles_left needed opening_minimums", amount),
        ("scores totals", score),
        ("book_slots", count),
    )
    figures = figures_of(hf.Draft(view), places)
    blocks = {name: [each] * len(figures[name]) for names, each in runs for name in names.split()}
    return Encoding("handandfoot_v0", places, all_actions(places, [hf.Draw()]), blocks)


def _require_encodable(rules: hf.RuleSet) -> None:
    in_use = {
        "knee_size": rules.knee_size,
        "draw_top_discard": rules._lookups.draws_top,
        "black_threes": rules._lookups.threes_meld,
        "rank_books_to_go_out": books_to_go_out(rules, 1).ranks,
        "partner_played_foot_to_go_out": watches_feet(rules),
    }
    if options := [name for name, is_used in in_use.items() if is_used]:
        raise hf.HandAndFootError(
            f"handandfoot_v0 cannot encode {listed(options)}; "
            "use handandfoot.rl.handandfoot_v1, which encodes every rule set"
        )

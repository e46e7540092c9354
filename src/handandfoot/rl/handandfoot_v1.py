"""Version 1 of the PettingZoo environment, for every rule set. Its encoding never changes."""

from typing import Literal

from pettingzoo import AECEnv  # type: ignore[import-untyped]
from pettingzoo.utils.wrappers import OrderEnforcingWrapper  # type: ignore[import-untyped]

import handandfoot as hf
from handandfoot._rules.rulebook.stock import all_cards
from handandfoot.rl._actions import all_actions
from handandfoot.rl._bounds import bounded_blocks, most_books
from handandfoot.rl._encoding import Encoding
from handandfoot.rl._environment import Environment, Observation, Step
from handandfoot.rl._kinds import FOUR_TO_ACE, Places

__all__ = ["env", "raw_env"]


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

    >>> table = hf.rl.handandfoot_v1.env(hf.HAND_KNEE_AND_FOOT, players=2)
    >>> table.reset(seed=7)
    >>> table.agent_selection, table.action_space("player_0")
    ('player_0', Discrete(60))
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
    """A game as an AEC environment, with the agents ``player_0``, ``player_1`` and so on.

    `rules`, `players` and `teams` are those of :func:`~handandfoot.new_game`. An episode is
    truncated after `max_rounds`, which by default is 100 where the rules set no limit.
    Beyond PettingZoo's interface, the environment has:

    ``action_names``
        What each number in the action space does, such as ``"place 2 on K"``.
    ``observation_layout``
        A slice for each named block of the ``"observation"`` array.
    ``view(agent)``
        The agent's :class:`~handandfoot.View`, as a bot takes it.
    ``step(action)``
        It also takes a player's whole :data:`~handandfoot.Action`, such as a bot's.

    :raises HandAndFootError: if there is no such table or render mode, or `max_rounds` is
        below 1.

    >>> table = hf.rl.handandfoot_v1.raw_env(hf.CLASSIC.replace(draw_top_discard=True))
    >>> table.reset(seed=7)
    >>> table.step(table.action_names.index("draw top"))
    >>> table.view("player_0").pile
    ()
    """
    return Environment(_encoding, rules, players, teams, max_rounds, render_mode)


def _encoding(view: hf.View, rounds: int) -> Encoding:
    rules = view.rules
    books = most_books(rules, all_cards(rules, len(view.hand_sizes)))
    places = Places(("3B", *FOUR_TO_ACE), books if rules._lookups.books_grow else 0)
    actions = all_actions(places, [hf.Draw(), hf.DrawTop()])
    return Encoding("handandfoot_v1", places, actions, bounded_blocks(view, places, rounds))

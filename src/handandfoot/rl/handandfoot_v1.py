"""Version 1 of the PettingZoo environment, for every rule set. Its encoding never changes."""

from typing import Literal

from pettingzoo import AECEnv  # type: ignore[import-untyped]
from pettingzoo.utils.wrappers import OrderEnforcingWrapper  # type: ignore[import-untyped]

import handandfoot as hf
from handandfoot.rl._environment import Environment, Observation, Step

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

    >>> env = hf.rl.handandfoot_v1.env(hf.HAND_KNEE_AND_FOOT, players=2)
    >>> env.reset(seed=7)
    >>> env.agent_selection, env.action_space("player_0")
    ('player_0', Discrete(60))
    """
    return OrderEnforcingWrapper(Environment(rules, players, teams, max_rounds, render_mode))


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
    truncated after `max_rounds`. By default that is the rules' last round, or 100 if they have
    none: with ``rounds=None``, or under ``play_off_ties``.

    Beyond PettingZoo's interface, the environment has:

    ``action_names``
        What each number in the action space does, such as ``"place 2 on K"``.
    ``observation_layout``
        A slice for each named block of the ``"observation"`` array.
    ``view(agent)``
        The agent's :class:`~handandfoot.View`, as a bot takes it.
    ``reset(options={"game": game})``
        Starts from that :class:`~handandfoot.Game`, such as a position or a saved game.
    ``step(action)``
        It also takes a player's whole :data:`~handandfoot.Action`, such as a bot's.

    :raises HandAndFootError: as :func:`~handandfoot.new_game` does; for an unknown render mode; or
        if `max_rounds` is below 1.

    >>> env = hf.rl.handandfoot_v1.raw_env(hf.CLASSIC.replace(draw_top_discard=True))
    >>> env.reset(seed=7)
    >>> env.step(env.action_names.index("draw top"))
    >>> env.view("player_0").pile
    ()
    """
    return Environment(rules, players, teams, max_rounds, render_mode)

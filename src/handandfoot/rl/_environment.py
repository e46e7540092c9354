"""The environment: turns, rewards and episodes."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import accumulate, chain, pairwise, starmap
from numbers import Integral
from random import Random
from typing import Literal, SupportsIndex, TypeAlias, cast

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo.utils.env import AECEnv  # type: ignore[import-untyped]

import handandfoot as hf
from handandfoot._base.arguments import require_int, require_type, wrong_type
from handandfoot._base.phrases import listed, quote
from handandfoot._cards.shuffle import require_seed
from handandfoot._rules.options.declarations import DECLARATIONS
from handandfoot._state.game import GAME_OVER, ROUND_OVER
from handandfoot.rl._actions import Actions, Move, follow, is_begun
from handandfoot.rl._bounds import bounded_blocks, count_book_slots
from handandfoot.rl._observations import Observer

Observation: TypeAlias = dict[str, NDArray[np.float32 | np.int8]]
Step: TypeAlias = SupportsIndex | hf.Action | None

_ROUNDS_WITHOUT_A_LIMIT = 100
_SEED_BITS = 128
_RENDER_MODES = ("ansi", "human")
_SCORED = (ROUND_OVER, GAME_OVER)


class Environment(AECEnv[str, Observation, Step]):  # type: ignore[misc]
    """See `handandfoot_v1.raw_env`."""

    action_names: tuple[str, ...]
    """What each number in the action space does, such as ``"place 2 on K"``."""
    observation_layout: Mapping[str, slice]
    """Where each block of numbers lies in the ``"observation"`` array."""
    _game: hf.Game
    _draft: hf.Draft  # the mover's
    _moves: Mapping[int, Move] | None  # those open to it, once somebody has asked

    def __init__(
        self,
        rules: hf.RuleSet,
        players: int,
        teams: int | None,
        max_rounds: int | None,
        render_mode: Literal["ansi", "human"] | None,
    ) -> None:
        super().__init__()
        if render_mode not in (None, *_RENDER_MODES):
            mode = quote(require_type("render_mode", render_mode, str))
            raise hf.HandAndFootError(f"render_mode must be 'ansi', 'human' or None, not {mode}")
        self.render_mode = render_mode
        self._chance = Random()
        game = hf.new_game(rules, players=players, teams=teams)
        last_round = rules._lookups.last_round
        if max_rounds is None:
            max_rounds = last_round or _ROUNDS_WITHOUT_A_LIMIT
        require_int("max_rounds", max_rounds, 1)
        self._max_rounds = min(max_rounds, last_round or max_rounds)
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self._begin(game)
        self._actions = Actions(count_book_slots(self._draft.view))
        self.metadata = {
            "name": "handandfoot_v1",
            "render_modes": list(_RENDER_MODES),
            "is_parallelizable": False,
        }
        self.action_names = self._actions.names
        self._make_spaces()
        self._observer = Observer(self.observation_layout)

    def _make_spaces(self) -> None:
        blocks = bounded_blocks(self._draft.view, self._max_rounds)
        edges = pairwise(accumulate(map(len, blocks.values()), initial=0))
        self.observation_layout = dict(zip(blocks, starmap(slice, edges), strict=True))
        low, high = np.array([*chain(*blocks.values())], np.float32).T.copy()
        self._bounds = low, high
        moves = len(self.action_names)
        self.action_spaces: dict[str, spaces.Space[Step]] = {}
        self.observation_spaces: dict[str, spaces.Space[Observation]] = {}
        for agent in self.possible_agents:
            mask = spaces.Box(0, 1, (moves,), np.int8)
            parts = spaces.Dict(observation=spaces.Box(low, high), action_mask=mask)
            self.action_spaces[agent] = spaces.Discrete(moves)
            # Gymnasium types a Dict space by its parts, and not by its samples.
            self.observation_spaces[agent] = cast("spaces.Space[Observation]", parts)

    def observation_space(self, agent: str) -> spaces.Space[Observation]:
        """A dict of the ``"observation"`` (float32) and the ``"action_mask"`` (int8)."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Step]:
        """A ``Discrete`` space, with a number for each of :attr:`action_names`."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, object] | None = None) -> None:
        """Deal the game that :func:`~handandfoot.new_game` gives for `seed`.

        Later resets without a seed follow from it. With ``options={"game": game}`` the episode
        starts from that game, and `seed` bears only on those later resets. Other keys are ignored.

        :raises HandAndFootError: if the game is over, is past ``max_rounds``, or has other rules
            or seats. Nothing has changed.
        """
        if seed is not None:
            seed = require_seed(_plain_int("seed", seed))
        if options is not None and not isinstance(options, Mapping):
            raise wrong_type("options", "a dict", options)
        if options and "game" in options:
            game = self._playable(options["game"])
        else:
            game = hf.new_game(
                self._game.rules,
                players=len(self._game.players),
                teams=len(self._game.teams),
                seed=self._chance.getrandbits(_SEED_BITS) if seed is None else seed,
            )
        self._begin(game)
        if seed is not None:
            self._chance = Random(str(seed))  # as ints, 7 and -7 would be one seed

    def _playable(self, game: object) -> hf.Game:
        """The game with a seat to move, if the spaces and the episode have room for it."""
        if not isinstance(game, hf.Game):
            raise wrong_type('options["game"]', "a Game (a Record has one in .game)", game)
        own = self._game
        if game.rules != own.rules:
            names = [
                name
                for name in DECLARATIONS
                if getattr(game.rules, name) != getattr(own.rules, name)
            ]
            raise hf.HandAndFootError(
                f"the game's rules and the environment's differ in {listed(names)}"
            )
        if _seating(game) != _seating(own):
            raise hf.HandAndFootError(
                f"the game has {_seating(game)}, and the environment {_seating(own)}"
            )
        if game.phase is GAME_OVER:
            raise hf.HandAndFootError("the game is over")
        if game.phase is ROUND_OVER:
            game = hf.deal(game)
        if game.round_number > self._max_rounds:
            raise hf.HandAndFootError(
                f"round {game.round_number} is to be played, and max_rounds is {self._max_rounds}"
            )
        return game

    def view(self, agent: str) -> hf.View:
        """What `agent` may know, as a bot takes it. A draft is no part of it until it is laid.

        :raises HandAndFootError: if there is no such agent.
        """
        return hf.view_for(self._game, self._seat(agent))

    def observe(self, agent: str) -> Observation:
        """The agent's view and its own draft as numbers, and the actions open to it.

        :raises HandAndFootError: if there is no such agent.
        """
        to_move = self._seat(agent) == self._game.turn and not self._is_over()
        draft = self._draft if to_move else hf.Draft(self.view(agent))
        observation = np.frombuffer(self._observer.figures_of(draft), np.float32)
        low, high = self._bounds
        mask = bytearray(len(self.action_names))
        for number in self._open_moves() if to_move else ():
            mask[number] = 1
        return {
            "observation": np.minimum(np.maximum(observation, low), high),
            "action_mask": np.frombuffer(mask, np.int8),
        }

    def step(self, action: Step) -> None:
        """Play a number that the mask allows, or a whole :data:`~handandfoot.Action`.

        Once the episode is over, each agent steps ``None`` to leave. It is also over when the
        turn is that of an agent that was terminated or truncated from outside.

        :raises HandAndFootError: if the action is not allowed. Nothing has changed.
        """
        if self._is_over():
            if action is not None or not self.agents:
                raise hf.HandAndFootError("the episode is over: step None for each agent, or reset")
            for agent in self.agents:  # no game goes on with an empty seat
                self.truncations[agent] |= not self.terminations[agent]
            self._was_dead_step(None)
            return
        outcome = self._outcome(action)
        if isinstance(outcome, hf.Draft):
            self._draft, self._moves = outcome, None
            return
        game = hf.apply(self._game, outcome, seat=self._game.turn)  # an agent is never the host
        if game.phase is ROUND_OVER and game.round_number < self._max_rounds:
            game = hf.deal(game)
        self._set(game)
        if game.phase in _SCORED:
            self._end_episode()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The table as a spectator sees it: printed in the mode ``"human"``, else returned."""
        text = str(hf.view_for(self._game, None))
        if self.render_mode != "human":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """Do nothing: it holds no resources."""

    def _begin(self, game: hf.Game) -> None:
        self._set(game)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, object]] = {agent: {} for agent in self.agents}

    def _set(self, game: hf.Game) -> None:
        self._game = game
        self._draft, self._moves = hf.Draft(hf.view_for(game, game.turn)), None
        self.agent_selection = self.possible_agents[game.turn]

    def _seat(self, agent: str) -> int:
        if require_type("agent", agent, str) not in self.possible_agents:
            raise hf.HandAndFootError(f"there is no agent {quote(agent)} in this game")
        return self.possible_agents.index(agent)

    def _is_over(self) -> bool:
        agent = self.agent_selection
        return agent not in self.agents or self.terminations[agent] or self.truncations[agent]

    def _outcome(self, action: Step) -> hf.Draft | hf.Action:
        if isinstance(action, hf.Action):
            if is_begun(self._draft):
                raise hf.HandAndFootError(
                    "a draft is begun: finish it with the step 'lay' before you pass an Action"
                )
            return action
        number = require_int("action", _plain_int("action", action), 0, len(self.action_names) - 1)
        move = self._open_moves().get(number)
        if move is None:
            name = self.action_names[number]
            raise hf.HandAndFootError(f"action {number} ({name}) is not in the action_mask now")
        return follow(move, self._draft)

    def _open_moves(self) -> Mapping[int, Move]:
        if self._moves is None:
            self._moves = self._actions.open_to(self._draft)
        return self._moves

    def _end_episode(self) -> None:
        game = self._game
        if not game.winners:
            self.truncations = dict.fromkeys(self.agents, True)
            return
        self.terminations = dict.fromkeys(self.agents, True)
        if len(game.winners) < len(game.teams):
            for seat, agent in enumerate(self.agents):
                won = any(seat in game.teams[team].seats for team in game.winners)
                self.rewards[agent] = 1.0 if won else -1.0
        self._accumulate_rewards()


def _seating(game: hf.Game) -> str:
    return f"{len(game.players)} players in {len(game.teams)} teams"


def _plain_int(name: str, value: object) -> int:
    """NumPy's integers and one-number arrays too, as a policy gives them."""
    if isinstance(value, np.ndarray) and not value.shape:
        value = value.item()
    if isinstance(value, bool) or not isinstance(value, (int, np.integer, Integral)):
        raise wrong_type(name, "an int", value)
    return int(value)

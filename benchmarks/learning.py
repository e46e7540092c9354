"""The learning environment beside its peers: `python benchmarks/learning.py`.

One step is: observe, sample the action space under the mask, and step. Resets are included.
"""

from collections.abc import Iterator
from itertools import count
from random import Random
from typing import TYPE_CHECKING

import last_release
import measures
from peers import Playout

import handandfoot as hf
from handandfoot.rl import handandfoot_v1

if TYPE_CHECKING:
    from pettingzoo import AECEnv

PEERS = ("texas_holdem_v4", "hanabi_v5")
# For each preset, the speed to aim for, over the faster peer's.
AIMS = {"KITCHEN_TABLE": 1.5, "CLASSIC": 1.5, "HAND_KNEE_AND_FOOT": 1.0}
LEAST_OVER_LAST_RELEASE = 3
_STEPS_AT_A_TIME = 20  # an episode may last far longer than a slice


def _steps(table: "AECEnv") -> Iterator[None]:
    for seed in count():
        table.reset(seed=seed)
        for agent in table.agent_iter():
            observation, _, terminated, truncated, _ = table.last()
            if terminated or truncated:
                table.step(None)
            else:
                yield table.step(table.action_space(agent).sample(observation["action_mask"]))


def random_policy(table: "AECEnv") -> Playout:
    steps = _steps(table)

    def playout(_: Random) -> int:
        for _ in range(_STEPS_AT_A_TIME):
            next(steps)
        return _STEPS_AT_A_TIME

    return playout


def step_rates(slices: int) -> dict[str, float]:
    """Steps a second, unwrapped: the peers, and each preset now and in the last release."""
    from pettingzoo.classic import hanabi_v5, texas_holdem_v4

    old = last_release.load("rl")
    tables = dict(zip(PEERS, (texas_holdem_v4.raw_env(), hanabi_v5.raw_env()), strict=True))
    for preset in AIMS:
        tables[preset] = handandfoot_v1.raw_env(getattr(hf, preset))
        tables[f"{preset} in 1.1.0"] = old.rl.handandfoot_v1.raw_env(getattr(old, preset))
    return measures.step_rates({name: random_policy(each) for name, each in tables.items()}, slices)


def ratios(rates: dict[str, float]) -> Iterator[tuple[str, float, float]]:
    """Each measure, its value, and the least that it should be."""
    for preset, aim in AIMS.items():
        rate, before = rates[preset], rates[f"{preset} in 1.1.0"]
        yield f"{preset}, over the faster peer", rate / max(map(rates.__getitem__, PEERS)), aim
        yield f"{preset}, over release 1.1.0", rate / before, LEAST_OVER_LAST_RELEASE


if __name__ == "__main__":
    measured = step_rates(60)
    for name, steps in measured.items():
        print(f"{name}: {steps:,.0f} steps a second")
    for name, ratio, least in ratios(measured):
        print(f"{name}: {ratio:.2f} (at least {least:g})")

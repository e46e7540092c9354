"""A digest of everything that an episode shows. It runs under release 1.1.0 too."""

from hashlib import sha256
from random import Random


def digest(table, steps=400):
    """The actions, the layout, the bounds, and each step's observation, mask and reward."""
    space = table.observation_space("player_0")["observation"]
    seen = [table.action_names, table.observation_layout, space.low.tolist(), space.high.tolist()]
    chance = Random(0)
    table.reset(seed=7)
    for agent in table.agent_iter(steps):
        observation, reward, terminated, truncated, _ = table.last()
        numbers = observation["action_mask"].nonzero()[0].tolist()
        seen += agent, observation["observation"].tolist(), numbers, float(reward)
        seen += terminated, truncated
        # The later numbers place cards, so favouring them reaches books and the foot.
        pick = max(chance.random(), chance.random())
        table.step(numbers[int(pick * len(numbers))] if numbers else None)
    return sha256(repr(seen).encode()).hexdigest()[:16]

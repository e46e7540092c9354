"""Setting an environment up, and playing it by the names of its actions."""

from random import Random

import handandfoot as hf
from handandfoot.rl import handandfoot_v1

QUICK = hf.CLASSIC.replace(
    packs=2, hand_size=5, foot_size=3, book_size=4, rounds=2, dirty_books_to_go_out=0
)
HOUSE = QUICK.replace(book_growth="any", partner_consent_to_go_out=True, red_threes="held")
ENDLESS = QUICK.replace(rounds=None, target_score=100_000_000)
NEWER = QUICK.replace(
    knee_size=2,
    packet_earned_by="team-book",
    draw_top_discard=True,
    draw_after_take=1,
    black_threes="meldable",
    book_growth="same-kind",
    melds_per_rank="one",
    rank_books_to_go_out={"3": 1},
    floating=True,
    partner_played_foot_to_go_out=True,
    adjustments=True,
)


def table_with(game):
    """An environment that has been reset to `game`."""
    table = handandfoot_v1.raw_env(game.rules, players=len(game.players), teams=len(game.teams))
    table.reset(options={"game": game})
    return table


def table_at(rules, **position):
    return table_with(hf.position(rules, **position))


def allowed(table):
    mask = table.observe(table.agent_selection)["action_mask"]
    return {name for name, bit in zip(table.action_names, mask, strict=True) if bit}


def blocks(table, agent):
    figures = table.observe(agent)["observation"]
    return {name: figures[place].tolist() for name, place in table.observation_layout.items()}


def nonzero_blocks(table, agent):
    found = blocks(table, agent).items()
    return [(name, {i: x for i, x in enumerate(row) if x}) for name, row in found]


def play(table, *names):
    for name in names:
        table.step(table.action_names.index(name))


def play_at_random(table, steps=10_000):
    """Follow the mask. Returns each agent's last reward, termination and truncation."""
    chance, endings = Random(0), {}
    for agent in table.agent_iter(steps):
        observation, reward, terminated, truncated, _ = table.last()
        assert table.observation_space(agent).contains(observation)
        numbers = observation["action_mask"].nonzero()[0]
        assert bool(len(numbers)) != (terminated or truncated)
        if len(numbers):
            table.step(numbers[max(chance.randrange(len(numbers)) for _ in range(2))])
        else:
            endings[agent] = reward, terminated, truncated
            table.step(None)
    return endings

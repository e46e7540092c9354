"""Many seeded random games, each checked at the end of every round: `python -m tests.soak`."""

from pathlib import Path

import handandfoot as hf
from tests.engine.test_games import assert_sound
from tests.support import PRESETS, play_randomly

RULE_FILES = sorted((Path(__file__).parents[1] / "examples/rules").glob("*.toml"))
LONGEST_GAME = 100_000
ROUNDS_WITHOUT_A_LIMIT = 20  # random play may never reach a target


def finish(rules, players, seed):
    for _, _, game in play_randomly(hf.new_game(rules, players=players, seed=seed), seed):
        assert game.move_count < LONGEST_GAME
        if game.phase in ("round-over", "game-over"):
            assert_sound(game)
            if rules.rounds is None and game.round_number == ROUNDS_WITHOUT_A_LIMIT:
                return
    assert game.winners


def main():
    tables = [(name, rules, 500) for name, rules in PRESETS.items()]
    tables += [(path.name, hf.load_rules(path), 200) for path in RULE_FILES]
    for name, rules, games in tables:
        for players in (2, 3, 4, 5, 6, *([] if rules.packs else [7, 12])):
            for seed in range(games):
                finish(rules, players, seed)
            print(f"{name}, {players} players: {games} games finished", flush=True)


if __name__ == "__main__":
    main()

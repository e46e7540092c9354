"""A small search bot: it tries each discard in imagined deals, and keeps the best.

Run ``python examples/monte_carlo.py`` to watch it think through one round.
"""

import argparse
from statistics import fmean

from attrs import frozen

import handandfoot as hf
from handandfoot.bots import HeuristicBot, play_out, sample_game

HEURISTIC = HeuristicBot()


@frozen
class MonteCarloBot:
    """Searches its discards, and leaves the other moves to `HeuristicBot`."""

    samples: int = 10
    seed: int = 0

    def __call__(self, view: hf.View) -> hf.Action:
        usual = HEURISTIC(view)
        discards = [action for action in hf.legal_actions(view) if isinstance(action, hf.Discard)]
        if not isinstance(usual, hf.Discard) or len(discards) == 1:
            return usual
        # Every discard meets the same imagined deals, so luck cancels between them.
        first_seed = self.seed + view.move_count * self.samples
        worlds = [sample_game(view, first_seed + number) for number in range(self.samples)]
        team = view.turn % len(view.teams)

        def promise(discard: hf.Discard) -> tuple[float, bool]:
            leads = [lead_after_round(hf.apply(world, discard), team) for world in worlds]
            return fmean(leads), discard.card.rank is usual.card.rank  # habit breaks a tie

        return max(discards, key=promise)


def lead_after_round(game: hf.Game, team: int) -> int:
    """How far `team` is ahead of its best rival once `HeuristicBot` has played the round out."""
    totals = list(play_out(game, [HEURISTIC] * len(game.players), until="round-over").totals)
    return totals.pop(team) - max(totals)


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Play a round against HeuristicBot, by search.")
    parser.add_argument("--samples", type=int, default=10, help="imagined deals for each discard")
    parser.add_argument("--seed", type=int, default=7, help="the real deal")
    args = parser.parse_args(argv)
    if args.samples < 1:
        parser.error("--samples must be at least 1")

    bots = (MonteCarloBot(args.samples), HEURISTIC)
    game = hf.new_game(hf.CLASSIC, players=2, seed=args.seed)
    while not game.results:
        action = bots[game.turn](hf.view_for(game, game.turn))
        print(f"{('Search', 'Heuristic')[game.turn]:>9}: {action}")
        game = hf.apply(game, action)
    print("Search {:,}, Heuristic {:,}".format(*game.totals))


if __name__ == "__main__":
    main()

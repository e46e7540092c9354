"""`handandfoot simulate`: a whole game between computer players."""

import argparse
import secrets
from functools import reduce

import handandfoot as hf
from handandfoot._cli.options import add_rules_option, read_rules
from handandfoot._cli.score_sheet import game_score_sheet
from handandfoot.bots import HeuristicBot, play_out

_SEEDS = 10**9  # short enough to type again


def configure(parser: argparse.ArgumentParser) -> None:
    add_rules_option(parser)
    add_table_options(parser)
    parser.add_argument("--seed", type=int, metavar="N", help="default: a new one, which is shown")
    parser.add_argument("--save", metavar="FILE", help="write the game's record to this file")


def add_table_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--players", type=int, default=4, metavar="N", help="2 to 6 (default: 4)")
    parser.add_argument(
        "--teams", type=int, metavar="N", help="default: four or six pair up, others play alone"
    )


def run(args: argparse.Namespace) -> None:
    seed = secrets.randbelow(_SEEDS) if args.seed is None else args.seed
    game = hf.new_game(read_rules(args.rules), players=args.players, teams=args.teams, seed=seed)
    player, actions = HeuristicBot(), []

    def remembered(view: hf.View) -> hf.Action:
        actions.append(action := player(view))
        return action

    finished = play_out(game, [remembered] * args.players)
    if args.save is not None:
        hf.save(args.save, reduce(hf.Record.play, actions, hf.Record(game)))
    print(f"Seed {seed}, {args.players} players\n")
    print(game_score_sheet(finished))

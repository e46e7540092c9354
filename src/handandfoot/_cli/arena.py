"""`handandfoot arena`: two bots against each other."""

import argparse
import json
import math
import sys

import attrs

from handandfoot._base.arguments import require_int
from handandfoot._cli.named_bots import BOTS_HELP, bot_name, bot_named
from handandfoot._cli.options import add_rules_option, read_rules
from handandfoot._cli.simulate import add_table_options
from handandfoot._cli.workers import MOST_JOBS, workers
from handandfoot.bots import ArenaResult, arena

_ERASE_LINE = "\r" + " " * 40 + "\r"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("bot", type=bot_name, help=f"the bot to report on: {BOTS_HELP}")
    parser.add_argument("opponent", type=bot_name, help="the bot that plays every other team")
    add_rules_option(parser)
    add_table_options(parser)
    parser.add_argument(
        "--games", type=int, default=1000, metavar="N", help="games to play (default: 1000)"
    )
    parser.add_argument(
        "--seed", type=int, default=0, metavar="N", help="the first deal's seed (default: 0)"
    )
    parser.add_argument(
        "--jobs", type=int, default=1, metavar="N", help="processes to play in (default: 1)"
    )
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def run(args: argparse.Namespace) -> None:
    rules = read_rules(args.rules)
    on_terminal = sys.stderr.isatty()
    try:
        with workers(require_int("--jobs", args.jobs, 1, MOST_JOBS)) as executor:
            result = arena(
                bot_named(args.bot),
                bot_named(args.opponent),
                games=args.games,
                rules=rules,
                players=args.players,
                teams=args.teams,
                seed=args.seed,
                executor=executor,
                on_progress=_show_progress if on_terminal else None,
            )
    finally:
        if on_terminal:
            print(end=_ERASE_LINE, file=sys.stderr, flush=True)
    print(_as_json(args, result) if args.json else f"{args.bot} against {args.opponent}, {result}")


def _show_progress(played: int, games: int) -> None:
    print(f"\rPlayed {played:,} of {games:,} games", end="", file=sys.stderr, flush=True)


def _as_json(args: argparse.Namespace, result: ArenaResult) -> str:
    figures = attrs.asdict(result)
    if math.isinf(result.margin_interval[0]):  # JSON has no infinity
        figures["margin_interval"] = None
    return json.dumps({"bot": args.bot, "opponent": args.opponent, **figures}, indent=2)

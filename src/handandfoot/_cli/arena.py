"""`handandfoot arena`: two bots against each other."""

import argparse
import json
import math
import signal
import sys
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager

import attrs

from handandfoot._base.arguments import require_int
from handandfoot._base.phrases import counted
from handandfoot._cli.options import add_rules_option, read_rules
from handandfoot._cli.simulate import add_table_options
from handandfoot.bots import ArenaResult, Bot, GreedyBot, HeuristicBot, RandomBot, arena

_BOTS: dict[str, Bot] = {"random": RandomBot(), "greedy": GreedyBot(), "heuristic": HeuristicBot()}
_MOST_JOBS = 61  # the most that a process pool takes on Windows
_ERASE_LINE = "\r" + " " * 40 + "\r"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("bot", type=str.lower, choices=_BOTS, help="the bot to report on")
    parser.add_argument("opponent", type=str.lower, choices=_BOTS, help="plays every other team")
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
        with _workers(require_int("--jobs", args.jobs, 1, _MOST_JOBS)) as executor:
            result = arena(
                _BOTS[args.bot],
                _BOTS[args.opponent],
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
    print(_as_json(args, result) if args.json else _as_text(args, result))


@contextmanager
def _workers(jobs: int) -> Iterator[Executor | None]:
    if jobs == 1:
        yield None
        return
    # Ctrl-C reaches every process of the group. The workers leave it to this one.
    with ProcessPoolExecutor(
        jobs, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)
    ) as pool:
        try:
            yield pool
        finally:
            pool.shutdown(cancel_futures=True)


def _show_progress(played: int, games: int) -> None:
    print(f"\rPlayed {played:,} of {games:,} games", end="", file=sys.stderr, flush=True)


def _as_json(args: argparse.Namespace, result: ArenaResult) -> str:
    figures = attrs.asdict(result)
    if math.isinf(result.margin_interval[0]):  # JSON has no infinity
        figures["margin_interval"] = None
    return json.dumps({"bot": args.bot, "opponent": args.opponent, **figures}, indent=2)


def _as_text(args: argparse.Namespace, result: ArenaResult) -> str:
    rates = "{:.1%} to {:.1%}".format(*result.win_rate_interval)
    margins = "{:+,.0f} to {:+,.0f}".format(*result.margin_interval)
    if math.isinf(result.margin_interval[0]):
        margins = "needs more than one deal"
    return (
        f"{args.bot} against {args.opponent}, {counted(result.games, 'game')}: "
        f"{result.wins:,} won, {result.ties:,} tied, {result.losses:,} lost\n"
        f"Win rate  {result.win_rate:.1%} (95% interval {rates})\n"
        f"Margin    {result.margin:+,.0f} points a game (95% interval {margins})"
    )

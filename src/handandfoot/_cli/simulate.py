"""`handandfoot simulate`: a whole game between computer players."""

import argparse
import secrets
import sys
from pathlib import Path

import handandfoot as hf
from handandfoot._cli.options import add_rules_option, read_rules
from handandfoot._cli.score_sheet import game_score_sheet
from handandfoot._files.save_files import write_save
from handandfoot._rules.rulebook.seating import FEWEST_PLAYERS, MOST_PLAYERS
from handandfoot.bots import HeuristicBot, play_out

_SEEDS = 10**9  # short enough to type again
_PATIENCE = 100  # rounds in which no team passes the best total so far
_ERASE_LINE = "\r\x1b[K"


def configure(parser: argparse.ArgumentParser) -> None:
    add_rules_option(parser)
    add_table_options(parser)
    parser.add_argument(
        "--seed",
        type=int,
        metavar="N",
        help="decides every deal (default: a new seed, which is shown)",
    )
    parser.add_argument("--save", metavar="FILE", help="write the game's record to a new file")
    parser.add_argument("--force", action="store_true", help="let --save replace a file")


def add_table_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--players",
        type=int,
        default=4,
        metavar="N",
        help=f"how many players, from {FEWEST_PLAYERS} to {MOST_PLAYERS} (default: 4)",
    )
    parser.add_argument(
        "--teams",
        type=int,
        metavar="N",
        help="how many teams (default: pairs for 4, 6, 8, 10 or 12 players, else one for each)",
    )


def run(args: argparse.Namespace) -> None:
    seed = secrets.randbelow(_SEEDS) if args.seed is None else args.seed
    game = hf.new_game(read_rules(args.rules), players=args.players, teams=args.teams, seed=seed)
    _require_no_file(args)
    players = _WatchedPlayers(seed)
    try:
        record = play_out(hf.Record(game), [players] * args.players)
    finally:
        _show("")
    if args.save is not None:
        _require_no_file(args)  # one may have come during a long game
        write_save(args.save, record, force=args.force)
    print(f"Seed {seed}, {args.players} players\n")
    print(game_score_sheet(record.game))


def _require_no_file(args: argparse.Namespace) -> None:
    if args.save is not None and not args.force and Path(args.save).is_file():
        raise hf.HandAndFootError(f"{args.save} exists: choose another name, or add --force")


class _WatchedPlayers:
    """Plays every seat, and gives up on a game that is going nowhere."""

    def __init__(self, seed: int) -> None:
        self._bot, self._seed = HeuristicBot(), seed
        self._round = self._best = self._best_round = 0

    def __call__(self, view: hf.View) -> hf.Action:
        if view.round_number > self._round:
            self._begin_round(view)
        return self._bot(view)

    def _begin_round(self, view: hf.View) -> None:
        played, self._round = view.round_number - 1, view.round_number
        if max(view.totals) > self._best:
            self._best, self._best_round = max(view.totals), played
        past_the_rounds = played >= (view.rules.rounds or 0)
        if past_the_rounds and played - self._best_round >= _PATIENCE:
            raise hf.HandAndFootError(
                f"stopped after {played:,} rounds with seed {self._seed}: in the last {_PATIENCE} "
                f"no team passed {self._best:,} points, so {_why_endless(view)}"
            )
        _show(f"Round {self._round:,}: the leader has {max(view.totals):,} points")


def _why_endless(view: hf.View) -> str:
    if view.rules.rounds is not None:
        return "the tie looks as if it will never be broken"
    target = view.rules.target_score
    return f"the target_score of {target:,} looks out of reach. Set rounds, or add packs"


def _show(progress: str) -> None:
    if sys.stderr.isatty():
        print(_ERASE_LINE + progress, end="", file=sys.stderr, flush=True)

"""Choosing a command, and turning errors into one line and an exit status."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

import handandfoot as hf
from handandfoot._base.phrases import escaped

_COMMANDS = {
    "simulate": "play a whole game between computer players and print the score sheet",
    "replay": "check a saved game and print its commentary and score sheet",
    "review": "go over a saved game: the chances of winning, and the costliest mistakes",
    "rules": "print a rule sheet in plain English",
    "score": "score a game played with real cards, from a CSV file, or print a blank one",
    "arena": "play two bots against each other and report which is stronger",
}
_BAD_INPUT = 2
_INTERRUPTED = 130
_OUTPUT_CLOSED = 141


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise hf.HandAndFootError(f"{message} (see '{self.prog} --help')")


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line, and return its exit status."""
    arguments = list(sys.argv[1:] if argv is None else argv)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A terminal has its own encoding. A file or a pipe would get the system's code page.
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    try:
        args = _parser(arguments[:1]).parse_args(arguments)
        args.run(args)
        sys.stdout.flush()
    except BrokenPipeError:
        # As after `| head`. Without this, Python complains again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _OUTPUT_CLOSED
    except hf.HandAndFootError as error:
        return _fail(str(error))
    except OSError as error:
        return _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except KeyboardInterrupt:
        return _INTERRUPTED
    return 0


def _parser(chosen: Sequence[str]) -> _Parser:
    parser = _Parser(prog="handandfoot", description="Play, check and score Hand and Foot.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {hf.__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in _COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        if name in chosen:  # only the command that runs is imported
            module = import_module(f"handandfoot._cli.{name}")
            module.configure(command)
            command.set_defaults(run=module.run)
    return parser


def _fail(message: str) -> int:
    print("handandfoot: error:", *map(escaped, message.splitlines()), file=sys.stderr)
    return _BAD_INPUT

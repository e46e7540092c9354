"""The bot that a name on the command line stands for."""

import pkgutil
import sys
from functools import cache, partial
from pathlib import Path

import handandfoot as hf
from handandfoot._base.phrases import listed, quote, suggestion
from handandfoot.bots import (
    Bot,
    CasualBot,
    ExpertBot,
    GreedyBot,
    HeuristicBot,
    PassiveBot,
    RandomBot,
)

_BUILT_IN: dict[str, Bot] = {
    "expert": ExpertBot(),
    "heuristic": HeuristicBot(),
    "greedy": GreedyBot(),
    "casual": CasualBot(),
    "passive": PassiveBot(),
    "random": RandomBot(),
}
BOTS_HELP = f"{', '.join(_BUILT_IN)}, or MODULE:NAME for your own"


def bot_name(text: str) -> str:
    """The name as a report shows it. Case matters only in a user's own."""
    return text if ":" in text else text.lower()


def bot_named(name: str) -> Bot:
    """It reaches a worker as its name, so a user's bot need not pickle."""
    _load(name)
    return partial(_choose, name)


def _choose(name: str, view: hf.View) -> hf.Action:
    return _load(name)(view)


@cache
def _load(name: str) -> Bot:
    if name in _BUILT_IN:
        return _BUILT_IN[name]
    module, _, attribute = name.partition(":")
    if not all(map(str.isidentifier, [*module.split("."), *attribute.split(".")])):
        raise hf.HandAndFootError(
            f"invalid choice: {quote(name)}{suggestion(name, _BUILT_IN)}; a bot is "
            f"one of {listed(list(_BUILT_IN))}, or MODULE:NAME, such as my_bots:patient"
        )
    if (folder := str(Path.cwd())) not in sys.path:  # as under `python -m handandfoot`
        sys.path.insert(0, folder)
    try:
        found = pkgutil.resolve_name(name)
        bot: Bot = found() if isinstance(found, type) else found
    except (ImportError, AttributeError, SyntaxError, TypeError) as error:
        raise hf.HandAndFootError(f"cannot load the bot {quote(name)}: {error}") from error
    if not callable(bot):
        raise hf.HandAndFootError(
            f"{quote(name)} is not a bot: its type is {type(bot).__name__}, which cannot be called"
        )
    return bot

"""Reading the keys of a position or a transcript, and the start that they describe."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from handandfoot._base.arguments import require_type
from handandfoot._base.errors import HandAndFootError
from handandfoot._base.phrases import quote, suggestion
from handandfoot._base.version import __version__
from handandfoot._engine.dealing import new_game
from handandfoot._files.hand_typed import plain_name
from handandfoot._files.pasted_toml import as_typed
from handandfoot._files.position_keys import READERS, read_list, read_string, set_up
from handandfoot._files.rule_files import built_in
from handandfoot._files.rule_values import expected, naming, read_whole, rules_from, spellings
from handandfoot._files.typed_toml import parse_toml
from handandfoot._rules.options.declarations import DECLARATIONS
from handandfoot._rules.rulebook.seating import USUAL_PLAYERS
from handandfoot._rules.ruleset import RuleSet
from handandfoot._state.game import Game

LONGEST_TEXT = 4_000_000

_EXAMPLES = 'rules = "classic", turn = 1 or hands = ["QS QH JK", "11 cards"]'
_ENTRY = re.compile(r"^[^\w\n#]*+[\w-]++[^\w\n=]*+=", re.MULTILINE)
_RULES_KEY = re.compile(r"^[^\w\n#]*+rules\b", re.MULTILINE | re.IGNORECASE)


def is_toml(text: str) -> bool:
    """Whether a file's text is TOML and not JSON, however many slips it has."""
    return not text.lstrip().startswith("{") and _ENTRY.search(text) is not None


def is_game_text(text: str) -> bool:
    """Whether it is TOML with the key `rules`, which no rule file has."""
    return is_toml(text) and _RULES_KEY.search(text) is not None


def within_the_limit(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise HandAndFootError(f"the text is longer than the limit of {LONGEST_TEXT:,} characters")
    return text


def read_entries(text: str) -> tuple[dict[str, Any], str]:
    """The entries by their proper keys, each read; and the text that they were found in."""
    text = within_the_limit(require_type("text", text, str))
    text = re.sub("\r\n?", "\n", text.lstrip("\ufeff"))
    try:
        typed = parse_toml(text, _EXAMPLES)
    except HandAndFootError:
        typed = parse_toml(text := as_typed(text), _EXAMPLES)
    keys = spellings({key: plain_name(key) for key in typed})
    entries = {}
    try:
        for name, key in keys.items():
            if name not in _READERS:
                raise HandAndFootError(f"there is no key {quote(key)}{_advice(name)}")
            with naming(name):
                entries[name] = _READERS[name](typed[key])
    except HandAndFootError as error:
        version = typed.get(keys.get("version", "version"))
        raise HandAndFootError(f"{error}{release_note(version)}") from None
    return entries, text


def _advice(name: str) -> str:
    if name == "base" or name in DECLARATIONS:
        return ': options go inside rules, such as rules = { base = "classic", pile_take = 5 }'
    if name == "books":
        return ": list them in melds"
    if name in ("question", "title", "note", "notes", "comment"):
        return ": write it as a comment, after #"
    return suggestion(name, _READERS)


def release_note(version: object) -> str:
    """Another release may have had other keys, or judged a move differently."""
    if not isinstance(version, str) or version == __version__:
        return ""
    return f" (the text is from release {quote(version)}, and this is {__version__})"


def _read_rules(value: object) -> RuleSet:
    if isinstance(value, str):
        value = {"base": value}
    if not isinstance(value, dict):
        raise expected('a name such as "classic", or a TOML table', value)
    if misplaced := [key for key in value if plain_name(key) in ("hands", "seed", "moves")]:
        raise HandAndFootError(f"{quote(misplaced[0])} is not a rule: put [rules] below it")
    return rules_from(value, built_in)


_READERS: Mapping[str, Callable[[object], object]] = {
    **READERS,
    "rules": _read_rules,
    "players": read_whole,
    "names": partial(read_list, read_string),
    "version": read_string,
    "moves": read_string,
}


def start_of(entries: Mapping[str, Any]) -> Game:
    if "rules" not in entries:
        raise HandAndFootError('the text needs its rules, such as rules = "classic"')
    arguments = {key: value for key, value in entries.items() if key in READERS}
    players = _players(entries)
    if "hands" in arguments:
        return set_up(entries["rules"], arguments)
    if others := [key for key in arguments if key not in ("teams", "seed")]:
        raise HandAndFootError(f"{others[0]} belongs to a position, which needs hands")
    if "seed" not in arguments:
        raise HandAndFootError("the text needs hands for a position, or a seed for a deal")
    return new_game(entries["rules"], players=players, **arguments)


def _players(entries: Mapping[str, Any]) -> int:
    counts = {key: len(entries[key]) for key in ("hands", "names") if key in entries}
    if "players" in entries:
        counts["players"] = entries["players"]
    if len(set(counts.values())) > 1:
        told = ", ".join(f"{key} {count:,}" for key, count in counts.items())
        raise HandAndFootError(f"the keys disagree on the number of players: {told}")
    return next(iter(counts.values()), USUAL_PLAYERS)

"""Rule files: TOML or JSON in, and TOML out."""

import json
import os
import re
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from handandfoot._base.arguments import require_type, wrong_type
from handandfoot._base.errors import HandAndFootError
from handandfoot._base.json_data import Json
from handandfoot._files.named_rules import example_files, own_file, rule_names
from handandfoot._files.rule_values import read_choice, rules_from
from handandfoot._files.text_files import read_text
from handandfoot._files.typed_toml import parse_toml, refuse_split_figures
from handandfoot._json.json_text import parse_json
from handandfoot._json.serialize import from_dict
from handandfoot._rules.options.declarations import DECLARATIONS
from handandfoot._rules.options.differences import as_json
from handandfoot._rules.options.kinds import Figures
from handandfoot._rules.presets import PRESETS
from handandfoot._rules.ruleset import RuleSet

_MOST_BYTES = 250_000
# What word processors and web pages put for quotes and spaces. No value holds free text.
_AS_TYPED = str.maketrans("\u201c\u201d\u201e\u2018\u2019\u00a0", '"""\'\' ')


def load_rules(path: str | os.PathLike[str]) -> RuleSet:
    """Read a rule file, in TOML or JSON.

    The file names a ``base`` to start from, and then the options of :class:`RuleSet` to change.
    The base is one of :func:`named_rules`, and is ``"kitchen-table"`` if the file names none.
    A rule set written by :func:`to_json` is read too. :doc:`/rule-files` is the guide.

    Write ``"none"`` for ``None``, or ``"all"`` for the whole pile. Keys and choices may have
    hyphens and any letter case, and numbers may be quoted. A mapping, such as ``card_values``, is
    merged into the base's, as by :meth:`RuleSet.replace`. If the base is an example such as
    ``"vegas"``, and your own ``vegas.toml`` is in the same folder, yours is used instead.

    :raises HandAndFootError: naming the file, and the line or key that is wrong.
        A file may hold at most 250,000 bytes.
    :raises OSError: if the file cannot be read.

    >>> from pathlib import Path
    >>> _ = Path("ours.toml").write_text('base = "classic"\\npile_take = 5')
    >>> hf.load_rules("ours.toml") == hf.CLASSIC.replace(pile_take=5)
    True
    """
    return _read_file(path, ())


def parse_rules(text: str) -> RuleSet:
    """Read a rule file's text, from a string.

    It opens no file of yours, so a ``base`` is always one of :func:`named_rules`.

    :raises HandAndFootError: naming the line or key that is wrong. The text may be up to
        250,000 characters long.

    >>> hf.parse_rules('base = "classic"\\npile_take = "all"') == hf.CLASSIC.replace(pile_take=None)
    True
    """
    if len(require_type("text", text, str)) > _MOST_BYTES:
        raise HandAndFootError(f"the text is longer than the limit of {_MOST_BYTES:,} characters")
    return _parse(re.sub("\r\n?", "\n", text.lstrip("\ufeff")), built_in)


def named_rules() -> dict[str, RuleSet]:
    """The presets and the example rules that come with the library, by name.

    These are the names that ``--rules`` and a rule file's ``base`` take.

    >>> hf.named_rules()["vegas"].draw_count
    (3, 3, 4, 5)
    """
    return {name: built_in(name) for name in rule_names()}


def rules_named(name: str, folder: Path, reading: tuple[Path, ...] = ()) -> RuleSet:
    """A preset, or an example unless `folder` has its own.

    A file that is being read is passed over, so ``vegas.toml`` may have the base ``"vegas"``.
    """
    path = None if name in PRESETS else own_file(name, folder, passing_over=reading)
    return _read_file(path, reading) if path else built_in(name)


def _read_file(path: str | os.PathLike[str], reading: tuple[Path, ...]) -> RuleSet:
    """`reading` are the files whose `base` led to this one."""
    name = os.fspath(path)
    try:
        text, real = read_text(path, _MOST_BYTES), Path(path).resolve()
        named = partial(rules_named, folder=real.parent, reading=(*reading, real))
        return _parse(text, named, is_json=name.lower().endswith(".json"))
    except HandAndFootError as error:
        raise HandAndFootError(f"{name}: {error}") from None


def _parse(text: str, named: Callable[[str], RuleSet], *, is_json: bool = False) -> RuleSet:
    text = text.translate(_AS_TYPED)
    entries = _parse_json(text) if is_json or text.lstrip().startswith("{") else parse_toml(text)
    return entries if isinstance(entries, RuleSet) else rules_from(entries, named)


def built_in(name: str) -> RuleSet:
    if name in PRESETS:
        return PRESETS[name]
    return _parse(example_files()[name].read_text("utf-8-sig"), built_in)


def dump_rules(rules: RuleSet, *, base: str | None = None) -> str:
    """The rules as the text of a rule file, for :func:`parse_rules` or :func:`load_rules`.

    Given a `base`, which is a name from :func:`named_rules`, it holds only the changes from
    those rules. Otherwise it lists every option.

    :raises HandAndFootError: if no rules have that name.

    >>> print(hf.dump_rules(hf.CLASSIC.replace(pile_take=None, hand_size=13), base="classic"))
    base = "classic"
    hand_size = 13
    pile_take = "all"
    <BLANKLINE>
    """
    require_type("rules", rules, RuleSet)
    if base is None:
        entries = {name: as_json(getattr(rules, name)) for name in DECLARATIONS}
    elif not isinstance(base, str):
        raise wrong_type("base", "a name, such as 'classic'", base)
    else:
        name = read_choice(base, rule_names())
        entries = {"base": name, **rules.changes_from(built_in(name))}
    return "".join(f"{key} = {toml_value(key, value)}\n" for key, value in entries.items())


def toml_value(key: str, value: Json) -> str:
    """An option's value, or a part of it, as a rule file has it."""
    if isinstance(value, list):
        figures = ", ".join(toml_value(key, each) for each in value)
        return figures if len(value) == 1 else f"[{figures}]"
    if isinstance(value, dict):
        pairs = ", ".join(f"{entry} = {toml_value(key, each)}" for entry, each in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if value is None:
        kind = DECLARATIONS[key].kind
        value = kind.figure.none_in_files if isinstance(kind, Figures) else "none"
    return json.dumps(value)


def _parse_json(text: str) -> RuleSet | Mapping[str, object]:
    data = parse_json(text, _MOST_BYTES)
    if not isinstance(data, dict):
        raise HandAndFootError('a JSON rule file is one object, such as {"base": "classic"}')
    if "format" in data:
        return from_dict(RuleSet, data)
    refuse_split_figures(text)
    # Read again with the numbers as they were typed.
    typed: dict[str, object] = json.loads(text, parse_int=str, parse_float=str, parse_constant=str)
    return typed

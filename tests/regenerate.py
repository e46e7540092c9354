"""Write again the files that follow from the code: `python -m tests.regenerate`."""

import json
from pathlib import Path

import handandfoot as hf
from handandfoot._json.json_text import lay_out
from handandfoot._rules.options.declarations import DECLARATIONS
from handandfoot._rules.options.kinds import ByCount, Figures, Flag, Keyed, Number, OneOf, SomeOf
from tests import public_api
from tests.update_types import UPDATE_TYPES, update_types

PACKAGE = Path(hf.__file__).parent
CHANGES = PACKAGE / "_rules" / "options" / "changes.py"
CAUSES = PACKAGE / "_base" / "causes.py"

_HEAD = '''"""`RuleSet`'s keywords, for type checkers. `python -m tests.regenerate` writes it."""

from collections.abc import Collection, Mapping, Sequence
from typing import Literal, TypedDict


class RuleChanges(TypedDict, total=False):
    """Any of the fields of a `RuleSet`, as `replace` takes them."""

'''


def accepted_type(kind):
    match kind:
        case Flag():
            return "bool"
        case Number():
            return "int | None" if kind.optional else "int"
        case OneOf():
            return f"Literal{json.dumps([*kind.choices])}"
        case Figures():
            return f"Sequence[{accepted_type(kind.figure)}] | {accepted_type(kind.figure)}"
        case Keyed():
            values = {"int" if isinstance(each, Number) else "str" for each in kind.values.values()}
            return f"Mapping[str, {' | '.join(sorted(values))} | None]"
        case ByCount():
            return "Mapping[int, int | None] | Mapping[str, int | None]"
        case SomeOf():
            return "Collection[str]"
    raise NotImplementedError(kind)


def rule_changes():
    lines = (f"    {name}: {accepted_type(each.kind)}\n" for name, each in DECLARATIONS.items())
    return _HEAD + "".join(lines)


def cause_names():
    text = (
        '"""The names of the causes, so that type checkers catch a misspelt one.\n\n'
        "`_wording` declares each, and `python -m tests.regenerate` writes this file from that.\n"
        '"""\n\nfrom typing import Literal, TypeAlias\n\n'
    )
    for kind in ("refusal", "room", "hint", "rule"):
        names = (f'    "{each.name}",\n' for each in hf.CAUSES.values() if each.kind == kind)
        text += f"{kind.title()}Cause: TypeAlias = Literal[\n{''.join(names)}]\n"
    return text


if __name__ == "__main__":
    CAUSES.write_bytes(cause_names().encode())
    CHANGES.write_bytes(rule_changes().encode())
    (PACKAGE / "schema.json").write_bytes(f"{lay_out(hf.json_schema())}\n".encode())
    UPDATE_TYPES.write_bytes(update_types().encode())
    public_api.record()

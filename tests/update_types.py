"""The `TypedDict`s of a room's updates, as the schema has them."""

from pathlib import Path

import handandfoot as hf

UPDATE_TYPES = Path(hf.__file__).parent / "online" / "_update_types.py"

_HEAD = '''"""An update's types. `python -m tests.regenerate` writes them from the schema."""

from typing import Literal, TypeAlias, TypedDict

from handandfoot._base.json_data import Json
'''
_UPDATE = """What a room tells a seat, or the spectators: a plain ``dict``, typed at every depth.

    The manual lists :ref:`its keys <protocol>`. A type checker tells one event from another by
    its ``"type"``.

    >>> update = hf.online.Room(hf.Record(hf.new_game(seed=7))).update_for(0)
    >>> update["controls"]["actions"][0], update["events"][0]["type"]
    ('draw', 'round-dealt')
    """
_PLAIN = {"string": "str", "integer": "int", "boolean": "bool", "null": "None"}
_LINE = 100


def update_types():
    definitions, written = hf.json_schema()["$defs"], {}

    def named(name):
        schema, ours = definitions[name], name if name == "Update" else f"{name}Data"
        if name == "Rules":  # every release adds to them, and `from_dict` reads them
            return "dict[str, Json]"
        if "oneOf" in schema:
            members = "\n    | ".join(map(annotation, schema["oneOf"]))
            in_a_line = f"{ours}: TypeAlias = {' '.join(members.split())}"
            if len(inner := " ".join(members.split())) + 4 <= _LINE:
                members = inner
            is_short = len(in_a_line) <= _LINE
            written[ours] = in_a_line if is_short else f"{ours}: TypeAlias = (\n    {members}\n)"
        elif "properties" in schema:
            # A room writes every field, even one that a reader can do without.
            keys = [f"    {key}: {annotation(each)}" for key, each in schema["properties"].items()]
            about = _UPDATE if name == "Update" else schema["description"]
            written[ours] = "\n".join([f'class {ours}(TypedDict):\n    """{about}"""\n', *keys])
        else:
            return annotation(schema)
        return ours

    def annotation(schema):
        match schema:
            case {"$ref": path}:
                return named(path.rpartition("/")[2])
            case {"const": value}:
                return f"Literal[{value!r}]".replace("'", '"')
            case {"enum": _}:
                return "str"
            case {"anyOf": choices}:
                written_out = " | ".join(map(annotation, choices))
                is_optional = " | None | " in written_out  # ruff wants that last
                return written_out.replace(" | None | ", " | ") + " | None" * is_optional
            case {"type": "array", "items": items}:
                return f"list[{annotation(items)}]"
            case {"type": "object", "additionalProperties": values}:
                return f"dict[str, {annotation(values)}]"
            case {"type": list(kinds)}:
                return " | ".join(_PLAIN[kind] for kind in kinds)
        return _PLAIN[schema["type"]]

    named("Update")
    return _HEAD + "".join(f"\n\n{text}\n" for text in written.values())

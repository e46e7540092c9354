"""Writing the keys of a position or a transcript."""

from handandfoot._base.json_data import Json
from handandfoot._files.position_keys import Arguments
from handandfoot._files.rule_files import toml_value
from handandfoot._rules.presets import PRESETS
from handandfoot._rules.ruleset import RuleSet

_WIDEST_LINE = 100
# A reader could not tell a name's own curly quotes from a word processor's.
_ESCAPES = {'"': '\\"', "\\": "\\\\"} | {
    each: f"\\u{ord(each):04X}" for each in "\u201c\u201d\u201e"
}


def rules_line(rules: RuleSet) -> str:
    """From the nearest preset. The example files may change, so none is ever the base."""

    def written(base: str) -> str:
        entries: dict[str, Json] = {"base": base, **rules.changes_from(PRESETS[base])}
        pairs = ", ".join(f"{key} = {toml_value(key, value)}" for key, value in entries.items())
        return f"{{ {pairs} }}" if len(entries) > 1 else _string(base)

    return f"rules = {min(map(written, PRESETS), key=len)}\n"


def entry_lines(entries: Arguments) -> str:
    lines = []
    for key, value in entries.items():
        line = f"{key} = {_value(str(value) if key == 'seed' else value)}"
        if len(line) > _WIDEST_LINE and isinstance(value, list):
            line = "\n".join([f"{key} = [", *(f"  {_value(each)}," for each in value), "]"])
        lines.append(f"{line}\n")
    return "".join(lines)


def _value(value: Json) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_value, value))}]"
    return _string(value) if isinstance(value, str) else str(value).lower()


def _string(text: str) -> str:
    """Whatever cannot be seen is spelt out, so that the text is safe on a terminal."""

    def written(letter: str) -> str:
        if letter.isprintable():
            return _ESCAPES.get(letter, letter)
        return f"\\u{ord(letter):04X}" if letter <= "\uffff" else f"\\U{ord(letter):08X}"

    return f'"{"".join(map(written, text))}"'

"""Undoing what word processors and web pages do to TOML, while what it quotes stays as it is."""

import re

_DOUBLE, _SINGLE = '["\u201c\u201d\u201e]', "['\u2018\u2019\u201a]"
_VALUE_ENDS = r"(?=[^\S\n]*+(?:[],}=\#\n]|\Z))"
# A string with a curly quote at either end closes at the first quote that can end a value.
_PIECE = re.compile(
    rf"""{_DOUBLE}{{3}} (?P<long>(?s:.*?)) (?:{_DOUBLE}{{3}}|(?P<unclosed>\Z))
      | {_SINGLE}{{3}} (?P<long_literal>(?s:.*?)) (?:{_SINGLE}{{3}}|(?P<unclosed_literal>\Z))
      | (?:"(?:[^"\\\n]|\\.)*+" | '[^'\n]*+') {_VALUE_ENDS}
      | {_DOUBLE} (?P<short>(?:[^\\\n]|\\.)*?) {_DOUBLE} {_VALUE_ENDS}
      | {_SINGLE} (?P<short_literal>.*?) {_SINGLE} {_VALUE_ENDS}
      | (?:{_DOUBLE}|{_SINGLE}|[\#\\]) .*+
      | (?P<space>[^\S\n]|[\u200b\ufeff]|```(?i:toml)?(?=[^\S\n]*+(?:\n|\Z)))
      | \b (?P<answer>(?ai:true|false)) \b""",
    re.VERBOSE,
)
_QUOTES = {"long": '"""', "long_literal": "'''", "short": '"', "short_literal": "'"}
_ESCAPED = re.compile(rf"(\\\\)|\\{_DOUBLE}")


def as_typed(text: str) -> str:
    """The text with straight quotes, plain spaces, `true` for `True`, and no Markdown fence."""
    return _PIECE.sub(_mended, text)


def _mended(piece: re.Match[str]) -> str:
    match piece.lastgroup:
        case "space":
            return " "
        case "answer":
            return piece[0].lower()
        case str(kind) if kind in _QUOTES:
            quotes, inside = _QUOTES[kind], piece[kind]
            if '"' in quotes:
                inside = _ESCAPED.sub(lambda escape: escape[1] or '\\"', inside)
            return quotes + inside + quotes
        case _:
            return piece[0]

"""Small pieces of English that messages share."""

from collections.abc import Iterable, Sequence

_LONGEST_QUOTE = 40


def quote(text: str) -> str:
    """A user's text as an error message shows it: escaped, and never long."""
    return repr(shortened(text))


def escaped(text: str) -> str:
    """`text` with its control characters and direction marks spelt out."""
    if text.isprintable():
        return text
    return "".join(each if each.isprintable() else repr(each)[1:-1] for each in text)


def shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "..."


def suggestion(word: str, known: Iterable[str]) -> str:
    """A clause offering the known word nearest to `word`, or nothing if none is near."""
    import difflib  # only errors need it, and it is slow to import

    nearest = difflib.get_close_matches(word[: 2 * _LONGEST_QUOTE], list(known), n=1)
    return f" (did you mean {nearest[0]!r}?)" if nearest else ""


def counted(count: int, noun: str) -> str:
    """Such as "1 card" or "3 cards"."""
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def listed(items: Sequence[str], last: str = "and") -> str:
    """Such as "a, b and c"."""
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else items[0]

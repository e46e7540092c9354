"""Players' names, made fit to stand in a sentence or a picture."""

import re
from collections.abc import Iterable, Sequence

from handandfoot._base.arguments import require_type, wrong_type

# Control characters, direction marks, and what no encoding can write. Joiners are part of a name.
_NOT_TEXT = re.compile(
    "[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def as_text(name: str) -> str:
    """The name on one line, with whatever a terminal would act on spelt out."""
    return _NOT_TEXT.sub(lambda found: ascii(found[0])[1:-1], " ".join(name.split()))


def as_names(names: Sequence[str] | None) -> list[str] | None:
    """A caller's `names`, checked, and each as text."""
    if isinstance(names, str) or not isinstance(names, Sequence | None):
        raise wrong_type("names", "a sequence of str", names)
    return None if names is None else [as_text(require_type("each name", n, str)) for n in names]


def mid_sentence(name: str) -> str:
    """A player called "You" has the capital only at the start of a sentence."""
    return "you" if name == "You" else name


def in_order(names: Iterable[str], *, start_sentence: bool) -> list[str]:
    """Names that follow each other, each as it is written in that place."""
    first, *others = names
    return [first if start_sentence else mid_sentence(first), *map(mid_sentence, others)]

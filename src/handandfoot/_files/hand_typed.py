"""Names, numbers and answers as people type them into a rule file or a spreadsheet."""

import re

from handandfoot._base.errors import HandAndFootError
from handandfoot._base.phrases import quote

_LONGEST_NUMBER = 30
_NUMBER = re.compile(
    r"""(?P<sign>[-+]?)\ ?
        (?P<digits>[0-9]+ | [1-9][0-9]{0,2}(?P<mark>[,.\ '_])[0-9]{3}(?:(?P=mark)[0-9]{3})*)
        (?:[.,]00?)?""",
    re.VERBOSE,
)
_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
_PLAIN = _FULL_WIDTH | str.maketrans("−–\N{RIGHT SINGLE QUOTATION MARK}", "--'")
_ANSWERS = {
    **dict.fromkeys(("yes", "y", "true", "1"), True),
    **dict.fromkeys(("no", "n", "false", "0"), False),
}


def plain_name(text: str) -> str:
    """One spelling for ``Pile-Take``, ``pile take`` and ``pile_take``: the last."""
    return "_".join(re.sub("[-_]", " ", text.translate(_PLAIN)).casefold().split())


def read_answer(text: str) -> bool:
    answer = _ANSWERS.get(text.translate(_PLAIN).strip().casefold())
    if answer is None:
        raise HandAndFootError(f"{quote(text)} is not yes or no, or true or false")
    return answer


def read_number(text: str, *, decimal_comma: bool = False) -> int:
    """A whole number, with or without thousands separators.

    `decimal_comma` says that the file comes from a place where 1.500 is fifteen hundred.
    """
    plain = " ".join(text.translate(_PLAIN).split())
    if plain.startswith("(") and plain.endswith(")"):  # as accountants write a loss
        plain = f"-{plain[1:-1]}"
    number = _NUMBER.fullmatch(plain) if len(plain) <= _LONGEST_NUMBER else None
    if number is None:
        raise HandAndFootError(f"{quote(text)} is not a whole number")
    value = int(number["sign"] + re.sub("[^0-9]", "", number["digits"]))
    # Where commas are decimal, 1,250 is still whole in only one reading, but 1,000 is in both.
    doubtful = r"[^.,]+,000" if decimal_comma else r"[^.,]+\.[0-9]{3}"
    if re.fullmatch(doubtful, plain):
        raise HandAndFootError(
            f"{quote(text)} could be thousands or a decimal: write it in digits alone, "
            f"such as {value}"
        )
    return value

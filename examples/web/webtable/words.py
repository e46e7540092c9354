"""The library's words, where the table has to make them more exact."""

from collections.abc import Mapping

import handandfoot as hf


def rank_name(rank: hf.Rank) -> str:
    return "wilds" if rank is hf.Rank.JOKER else rank.plural


def why_not(violation: hf.Violation) -> str:
    return worded(violation.cause, violation.facts, violation.message)


def worded(cause: str, facts: Mapping[str, hf.Json], message: str) -> str:
    """Cards may be outlined on several spots, so it says which of the melds is too short."""
    if cause == "too-few-cards" and facts["rank"]:
        meld = f"A new meld of {rank_name(hf.Rank(str(facts['rank'])))}"
        return f"{meld} needs at least {facts['needed']} cards; this has {facts['actual']}."
    return message

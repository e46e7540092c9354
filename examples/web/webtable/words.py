"""What the table calls a meld."""

import handandfoot as hf


def rank_name(rank: hf.Rank) -> str:
    return "wilds" if rank is hf.Rank.JOKER else rank.plural

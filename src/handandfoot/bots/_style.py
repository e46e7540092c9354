"""What a player knows. Each idea is a switch, so that the arena can measure it."""

from attrs import frozen


@frozen(kw_only=True)
class Style:
    """With every idea off, this is the greedy baseline."""

    chase_wild_book: bool = False
    protect_clean: int = 0
    keep_pairs: int = 0
    keep_pairs_hand: int = 0
    time_going_out: bool = False
    out_bias: int = 0
    last_round: bool = False
    dump: bool = False
    pair_wild: int = 0
    feed: float = 0
    count: float = 0
    value: float = 0
    block: int = 0
    min_pile: int = 0
    hold_wilds: bool = False
    foot_any: bool = False
    no_foot: bool = False
    open_wilds: int = 99
    wild_start: int = 3
    wild_foot: bool = True
    need_dirty: int = 0
    foot_protect: int = 7
    foot_pair: int = 0
    held_w: float = 2
    more_clean: int = 0
    meld_w: int = 150
    wild_use: bool = False
    take_min: bool = False
    foot_worth: int = 300


GREEDY = Style()
HEURISTIC = Style(chase_wild_book=True, wild_start=0, protect_clean=7, time_going_out=True, last_round=True, count=12, value=2, keep_pairs_hand=3, out_bias=-200)

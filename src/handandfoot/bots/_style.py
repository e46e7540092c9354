"""What a player knows. Each idea is a switch, so that the arena can measure it."""

from attrs import evolve, frozen


@frozen(kw_only=True)
class Style:
    """With every switch on, this is `HeuristicBot`."""

    reach_the_foot: bool = True
    """Spend wilds to play out the hand."""
    earn_packets: bool = True
    """Spend wilds on the first book, where a book earns the knee or foot."""
    keep_prized_cards: bool = True
    """Discard last the ranks whose book is needed to go out, or pays extra."""
    draw_the_top: bool = True
    """Draw the top discard, where the rules allow that and the card has a use."""
    dump_at_the_end: bool = True
    """Throw the costliest card when the discard ends the round."""
    count_cards: bool = True
    """Give up first on the ranks with the most cards face up."""
    keep_pairs: bool = True
    """Hold two of a melded rank back while the pile is worth taking."""
    protect_clean_melds: bool = True
    """Finish only dirty melds with wilds, until the round is nearly over."""
    open_cheaply: bool = True
    """Wait for an opening that needs at most one wild."""
    start_dirty_melds: bool = True
    """In the foot, put spare wilds to work on pairs."""
    chase_wild_books: bool = True
    """Save wilds for a wild book, where one pays."""
    time_going_out: bool = True
    """Stay in while the team has more to come than its rivals."""
    play_to_win: bool = True
    """In the round that decides the game, go out exactly when that should win it."""


HEURISTIC = Style()
GREEDY = Style(
    draw_the_top=False,
    dump_at_the_end=False,
    count_cards=False,
    keep_pairs=False,
    protect_clean_melds=False,
    open_cheaply=False,
    start_dirty_melds=False,
    chase_wild_books=False,
    time_going_out=False,
    play_to_win=False,
)
CASUAL = evolve(GREEDY, earn_packets=False, keep_prized_cards=False)

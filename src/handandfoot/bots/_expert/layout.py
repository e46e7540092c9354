"""Where each count lies in the flat array that describes a position to the net."""

from collections.abc import Sequence
from typing import TypeAlias

Counts: TypeAlias = Sequence[int]

# Cards are counted in slots: the ranks in order, and then the threes that never meld.
# The wild meld lies in the jokers' slot.
TWOS, JOKERS, BLACK_THREES, RED_THREES, SLOTS = range(12, 17)
NO_CARD = SLOTS

# What comes next for the seat whose position it is.
WAITS, DRAWS, PLAYS, TO_DRAW, WATCHES = range(5)

# What a team's next book of a rank is good for, and what its books of that rank allow.
USUAL, PAYS_MORE, NEEDED, WILD, WILD_NEEDED, NEVER_MELDS = range(6)
NO_BOOK, CLOSED, GROWS, SPENT = range(4)

# A team's counts, from where they start. The first four are by slot.
MELD_SIZES, MELD_WILDS, PRIZES, BOOKED, CLEAN_SHORT = range(0, 5 * SLOTS, SLOTS)
DIRTY_SHORT, OTHER_SHORT, SHORT, BOOKS, OPENED, TEAM_LENGTH = range(
    CLEAN_SHORT + 1, CLEAN_SHORT + 7
)

EARNING = 3
"""In place of a seat's count of packets, while the next must be earned."""

# The whole array. It ends with the teams, and then each seat's hand size and packets. Both go
# clockwise from the seat whose position it is.
STEP = 0
WAIT = 1  # the turns before the seat's next
TOP = 2  # the slot of the card that the next to draw could take
TAKER = 3  # how many seats on that player sits
DRAWS_LEFT = 4
STAGE = 5  # the turns that the stock has left for each seat, roughly
DANGER = 6  # how far the nearest rival is from going out
BEHIND = 7  # 0 without partners, and otherwise 1 more than the packets that they have left
MINIMUM = 8
HELD = 9
UNSEEN = HELD + SLOTS
PILE = UNSEEN + SLOTS
REACH = PILE + 1  # how many of the pile's cards a take would give
FROZEN = PILE + 2
LET_GO = PILE + 3  # the slots of the taker's last two discards, and of the two tops before them
IN_REACH = LET_GO + 4
VALUES = IN_REACH + SLOTS
JACKPOTS = VALUES + SLOTS  # by slot: 0, or how rich a book is that pays thousands
WHOLE_PILE = JACKPOTS + SLOTS  # whether a take gives all of it
SEATS = WHOLE_PILE + 1
TEAMS = SEATS + 1
BOOK_CARDS_SCORE = SEATS + 2
BOOK_SIZE = SEATS + 3
FIRST_TEAM = SEATS + 19  # after the other figures of the rules

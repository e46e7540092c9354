"""What the net is told of a position: small counts, crossed with each other.

A feature is a name and up to five counts below 64, and has a row of weights. Ranks share their
rows, since a rank is described by what the rules make it worth.

Training compiles this file with Numba, so it keeps to plain loops over whole numbers. Any change
to what it tells needs new weights.
"""

from bisect import bisect_right as band
from typing import TypeAlias

from handandfoot.bots._expert import layout as at
from handandfoot.bots._expert.layout import FIRST_TEAM, JOKERS, TEAM_LENGTH, TWOS, Counts

Feature: TypeAlias = tuple[str, *tuple[int, ...]]
Told: TypeAlias = list[Feature]

STAGES = (1, 2, 4, 7, 12, 20)
POINTS = (10, 25, 45, 70, 100, 140, 190, 250, 330, 450, 600, 800, 1100, 1500, 2100)
_FINE = (1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 17, 20, 24, 29, 35, 42, 50, 60)
_ROUGH = (1, 2, 3, 5, 8, 12, 17, 25, 40)
_UNSEEN = (1, 2, 4, 6, 8, 11, 14, 18)
_VALUES = (10, 20)
_NEXT_TEAM = FIRST_TEAM + TEAM_LENGTH


def tell_all(p: Counts, told: Told) -> None:
    for slot in range(JOKERS + 1):
        tell_rank(p, slot, told)
    tell_table(p, told)
    tell_hand(p, told)


def _progress(p: Counts, seat: int) -> int:
    """0 before the opening, then 1 in the foot, 2 with the foot to come, and so on."""
    team = FIRST_TEAM + seat % p[at.TEAMS] * TEAM_LENGTH
    if not p[team + at.OPENED]:
        return 0
    packets = _packets(p, seat)
    return 1 + packets + (packets == at.EARNING and p[team + at.BOOKS] > 0)


def _hand_size(p: Counts, seat: int) -> int:
    return p[FIRST_TEAM + p[at.TEAMS] * TEAM_LENGTH + 2 * seat]


def _packets(p: Counts, seat: int) -> int:
    return p[FIRST_TEAM + p[at.TEAMS] * TEAM_LENGTH + 2 * seat + 1]


def _of_rank(p: Counts, start: int, slot: int) -> int:
    return p[start + slot] + (p[start + TWOS] if slot == JOKERS else 0)


def tell_rank(p: Counts, slot: int, told: Told) -> None:
    """One rank, for the team and for the next. The wilds are one more rank."""
    ours, theirs = FIRST_TEAM + slot, _NEXT_TEAM + slot
    held, unseen = _of_rank(p, at.HELD, slot), _of_rank(p, at.UNSEEN, slot)
    prize = p[ours + at.PRIZES]
    if prize == at.NEVER_MELDS:
        return
    unseen = band(_UNSEEN, unseen // 2 if slot == JOKERS else unseen)
    size, wilds = min(p[ours + at.MELD_SIZES], 12), min(p[ours + at.MELD_WILDS], 3)
    piled, value = min(_of_rank(p, at.IN_REACH, slot), 4), band(_VALUES, p[at.VALUES + slot])
    stage, danger, scores = p[at.STAGE], p[at.DANGER], p[at.BOOK_CARDS_SCORE]
    few, some, gathered = min(held, 3), min(held, 7), min(held + size, 15)
    melded, dirty, prized, near = size > 0, wilds > 0, prize > 0, min(gathered, 8)
    state = melded + dirty
    clean_short = min(p[FIRST_TEAM + at.CLEAN_SHORT], 2)
    dirty_short = min(p[FIRST_TEAM + at.DIRTY_SHORT], 2)
    told.append(("holding", prize, some, size, wilds))
    told.append(("supply", prize, gathered, dirty, unseen))
    told.append(("time", prize, gathered, state, stage))
    told.append(("value", some, melded, value, scores))
    told.append(("risk", few, melded, _progress(p, 0), danger))
    told.append(("haste", prized, near, state, danger))
    told.append(("in reach", prized, piled, few, state))
    told.append(("need", near, state, clean_short, dirty_short))
    if p[ours + at.BOOKED]:
        told.append(("again", prize, p[ours + at.BOOKED], some, melded))
    if melded:
        told.append(("at stake", size, wilds, value, scores))

    prize, size = p[theirs + at.PRIZES], min(p[theirs + at.MELD_SIZES], 12)
    if size or prize:
        dirty = p[theirs + at.MELD_WILDS] > 0
        told.append(("their supply", prize, size, dirty, unseen))
        told.append(("their time", prize, size, dirty, stage))
        told.append(("their share", size, min(p[theirs + at.MELD_WILDS], 3), p[at.TEAMS]))
        told.append(("held back", prize, size, dirty, few))
        told.append(("their reach", prize, size, dirty, piled))


def tell_table(p: Counts, told: Told) -> None:
    """The rules, the teams' books and the other seats. `whose` is 0 for one's own team."""
    stage = p[at.STAGE]
    for figure in range(FIRST_TEAM - at.SEATS):
        told.append(("rule", figure, min(p[at.SEATS + figure], 63)))
    for place in range(p[at.TEAMS]):
        team, whose = FIRST_TEAM + place * TEAM_LENGTH, min(place, 2)
        clean, dirty = min(p[team + at.CLEAN_SHORT], 4), min(p[team + at.DIRTY_SHORT], 4)
        told.append(("needs", whose, clean, dirty, min(p[team + at.OTHER_SHORT], 3)))
        told.append(("needs in time", whose, min(p[team + at.SHORT], 5), stage))
        told.append(("made", whose, min(p[team + at.BOOKS], 12)))
    for place in range(2, p[at.TEAMS]):
        team = FIRST_TEAM + place * TEAM_LENGTH
        for slot in range(team, team + JOKERS + 1):
            size = min(p[slot + at.MELD_SIZES], 12)
            if size:
                told.append(("far meld", p[slot + at.PRIZES], size, p[slot + at.MELD_WILDS] > 0))
    for seat in range(1, p[at.SEATS]):
        place, progress, size = seat % p[at.TEAMS], _progress(p, seat), _hand_size(p, seat)
        whose, short = min(place, 2), min(p[FIRST_TEAM + place * TEAM_LENGTH + at.SHORT], 3)
        told.append(("seat", whose, progress, band(_FINE, size)))
        told.append(("seat's way out", whose, progress, short, band(_ROUGH, size)))
        told.append(("seat in time", whose, progress, stage))
        told.append(("seat's hand in time", whose, band(_ROUGH, size), stage))
        told.append(("seat's turn", whose, min(seat, 3), progress, short))


def tell_hand(p: Counts, told: Told) -> None:
    """What every action changes: the hand as a whole, the pile and the clock."""
    step, stage, danger, progress = p[at.STEP], p[at.STAGE], p[at.DANGER], _progress(p, 0)
    size = points = singles = pairs = in_sets = dead = 0
    clean_books = dirty_books = one_off = two_off = 0  # what the naturals held would make
    for slot in range(at.SLOTS):
        held, meld = p[at.HELD + slot], p[FIRST_TEAM + slot + at.MELD_SIZES]
        if not held + meld:
            continue
        worth = held * p[at.VALUES + slot]
        size += held
        points += worth
        if slot >= TWOS:
            dead += worth * (slot > JOKERS)
            continue
        gap = p[at.BOOK_SIZE] - held - meld
        if p[FIRST_TEAM + slot + at.MELD_WILDS]:
            dirty_books += gap <= 0
            one_off += gap == 1
            two_off += gap == 2
        else:
            clean_books += gap <= 0
        if not (meld or p[FIRST_TEAM + slot + at.BOOKED] == at.GROWS):
            singles += held == 1
            pairs += held == 2
            in_sets += worth * (held > 2)
    wilds = _of_rank(p, at.HELD, JOKERS)
    threes = p[at.HELD + at.BLACK_THREES] + p[at.HELD + at.RED_THREES]
    stuck = min(singles + threes + 2 * max(0, pairs - wilds), 8)
    dirty_books += min(wilds, one_off) + min(max(0, wilds - one_off) // 2, two_off)
    lacks_clean = min(max(0, p[FIRST_TEAM + at.CLEAN_SHORT] - clean_books), 2)
    lacks_dirty = min(max(0, p[FIRST_TEAM + at.DIRTY_SHORT] - dirty_books), 2)
    lacks = min(lacks_clean + lacks_dirty + p[FIRST_TEAM + at.OTHER_SHORT], 2)
    short, waits, wilds = p[FIRST_TEAM + at.SHORT], step == at.WAITS, band(_FINE, wilds)
    points, dead, close = band(POINTS, points), band(POINTS, dead), min(short, 3)
    told.append(("hand", step, progress, band(_FINE, size)))
    told.append(("loose", progress, min(singles, 6), min(pairs, 4)))
    told.append(("to shed", progress, stuck, min(wilds, 4)))
    told.append(("threes", waits, progress, min(threes, 5)))
    told.append(("way out", step, progress, close, min(stuck, 5)))
    told.append(("way out in hand", waits, progress, lacks, min(stuck, 4)))
    told.append(("lacks", lacks_clean, lacks_dirty, min(wilds, 3), danger))
    told.append(("books in hand", waits, min(clean_books, 3), min(dirty_books, 3), danger))
    told.append(("homes for wilds", min(one_off + two_off, 3), min(wilds, 5)))
    told.append(("wilds to finish", progress, min(short, 6), wilds))
    told.append(("wilds in time", wilds, stage))
    told.append(("jokers", min(p[at.HELD + JOKERS], 4), danger))
    told.append(("partners", progress, close, p[at.BEHIND]))
    told.append(("packets in time", progress, waits, stage))
    told.append(("caught", waits, points, danger))
    told.append(("caught late", waits, points, min(stage, 3)))
    told.append(("dead weight", waits, dead, danger))
    told.append(("step", step, stage, danger))
    if not progress:
        gap = max(0, min((p[at.MINIMUM] - in_sets + 14) // 15, 9))
        told.append(("opening", step, gap, min(wilds, 4)))
    draws, seats, wait = p[at.DRAWS_LEFT], p[at.SEATS], p[at.WAIT]
    told.append(("turns", band(_FINE, (draws + seats - 1 - wait) // seats), seats))
    told.append(("last draws", min(draws, 12), min(wait, 5)))
    told.append(("pile", step, band(_ROUGH, p[at.PILE])))
    piled_threes = p[at.IN_REACH + at.BLACK_THREES] + p[at.IN_REACH + at.RED_THREES]
    told.append(("reach", band(_ROUGH, p[at.REACH]), band(_ROUGH, piled_threes), p[at.FROZEN]))
    told.append(("wilds unseen", band(_FINE, _of_rank(p, at.UNSEEN, JOKERS)) // 2, stage))
    if p[at.TOP] != at.NO_CARD:
        _tell_top(p, told)
    if p[at.WHOLE_PILE]:
        _tell_whole_pile(p, told)
        _tell_jackpots(p, told)


def _tell_top(p: Counts, told: Told) -> None:
    """The top of the pile, for the player who draws next."""
    top, taker = p[at.TOP], p[at.TAKER]
    place, reach = taker % p[at.TEAMS], band(_ROUGH, p[at.REACH])
    team, whose = FIRST_TEAM + place * TEAM_LENGTH, min(place, 1)
    slot = JOKERS if top == TWOS else top
    prize, size = p[team + slot + at.PRIZES], min(p[team + slot + at.MELD_SIZES], 12)
    if prize == at.NEVER_MELDS:
        told.append(("blocked", whose, reach))
        return
    unseen, melded = band(_UNSEEN, p[at.UNSEEN + top]), size > 0
    threw = top in (p[at.LET_GO], p[at.LET_GO + 1])
    left = top in (p[at.LET_GO + 2], p[at.LET_GO + 3])
    wanted = 0
    for each in range(JOKERS + 1):
        if p[team + each + at.MELD_SIZES]:
            wanted += p[at.IN_REACH + each]
    dirty, booked = p[team + slot + at.MELD_WILDS] > 0, p[team + slot + at.BOOKED] > 0
    hand, wilds = band(_ROUGH, _hand_size(p, taker)), min(_of_rank(p, at.IN_REACH, JOKERS), 2)
    told.append(("top", whose, prize, reach, unseen))
    told.append(("top for meld", whose, prize, size, dirty, booked))
    told.append(("top for pile", whose, reach, melded, threw | left))
    told.append(("top for hand", whose, _progress(p, taker), hand, melded))
    told.append(("top let go", whose, threw, left, melded, unseen))
    told.append(("top's prize", whose, wilds, band(_ROUGH, wanted), melded))


def _all_unseen(p: Counts) -> int:
    unseen = 1
    for slot in range(at.SLOTS):
        unseen += p[at.UNSEEN + slot]
    return unseen


def _tell_whole_pile(p: Counts, told: Told) -> None:
    """Where a take gives the whole pile, most of the game is the fight for it."""
    waits, pile, stage = p[at.STEP] == at.WAITS, band(_ROUGH, p[at.PILE]), p[at.STAGE]
    pairs = size = 0
    for slot in range(at.TWOS):
        held = p[at.HELD + slot]
        pairs += held > 1 and not p[at.JACKPOTS + slot]
        size += held
    threes = min(p[at.HELD + at.BLACK_THREES], 8)
    told.append(("pairs for the pile", waits, min(pairs, 7), pile))
    told.append(("pairs in time", min(pairs, 7), stage))
    told.append(("safe discards", waits, min(threes, 4), pile))
    told.append(("threes in time", threes, stage, p[at.DANGER]))
    told.append(("naturals in time", waits, band(_FINE, size), stage))
    if p[at.TOP] < at.TWOS:
        top, taker = p[at.TOP], p[at.TAKER]
        team = FIRST_TEAM + taker % p[at.TEAMS] * TEAM_LENGTH
        likely = min(6 * _hand_size(p, taker) * p[at.UNSEEN + top] // _all_unseen(p), 12)
        melded, whose = p[team + top + at.MELD_SIZES] > 0, min(taker % p[at.TEAMS], 1)
        told.append(("chance to take", whose, likely, pile, melded))
        told.append(("top in pile", whose, min(p[at.IN_REACH + top], 4), pile, melded))


def _tell_jackpots(p: Counts, told: Told) -> None:
    """The books that pay thousands, by the cards that each team has and may expect for them."""
    teams, unseen = p[at.TEAMS], _all_unseen(p)
    for place in range(2):
        team, to_come = FIRST_TEAM + place * TEAM_LENGTH, 2 * p[at.DRAWS_LEFT] // teams
        for seat in range(place, p[at.SEATS], teams):
            to_come += 12 * min(_packets(p, seat), 2) + (_hand_size(p, seat) if seat else 0)
        for slot in range(JOKERS + 1):
            rich, ours = p[at.JACKPOTS + slot], team + slot
            if not rich:
                continue
            held = 0 if place else _of_rank(p, at.HELD, slot)
            spoilt = slot < TWOS and p[ours + at.MELD_WILDS] > 0
            size = 0 if spoilt else min(p[ours + at.MELD_SIZES], 7)
            gathered, booked = min(held + size, 14), p[ours + at.BOOKED] > 0
            likely = 2 * _of_rank(p, at.UNSEEN, slot) * to_come // unseen
            told.append(("jackpot", place, rich, gathered, min(likely // 2, 12)))
            told.append(("jackpots to come", place, rich, min(2 * gathered + likely, 44)))
            told.append(("jackpot in time", place, rich, gathered, p[at.STAGE]))
            told.append(("jackpot again", place, rich, booked, gathered))
            if not place:
                piled = min(_of_rank(p, at.IN_REACH, slot) + (p[at.TOP] == slot), 4)
                told.append(("jackpot held", rich, min(held, 7), size, spoilt))
                told.append(("jackpot in pile", rich, piled, p[at.STEP] == at.WAITS))

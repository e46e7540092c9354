"""A hint's reason is read back and checked against the game, by playing the hint."""

import re
from collections import Counter

import attrs
import pytest

import handandfoot as hf
from handandfoot.bots import ExpertBot, GreedyBot, HeuristicBot, hint, review
from tests.bots.support import mover, one_turn, round_is_over
from tests.support import written

RANKS = {rank.name.lower(): rank for rank in hf.Rank} | {"wild": hf.Rank.JOKER}
GOAL = r"(go out, which ends the round|pick up your knee|pick up your foot)"
CLAIMS = {}
EAGER = GreedyBot()


def claim(pattern):
    def register(is_true):
        CLAIMS[re.compile(pattern + r"\.")] = is_true
        return is_true

    return register


def rank(word):
    return RANKS["six" if word == "sixes" else word.removesuffix("s")]


def number(word):
    return {"no": 0, None: 0}[word] if word in ("no", None) else int(word.replace(",", ""))


def bonuses(rules, books):
    melds = " / ".join(written(book.cards) for book in books)
    return hf.score_tally(rules, hf.Tally(melds=melds)).book_bonuses


class Turn:
    """A hint, with the game before and after it."""

    def __init__(self, game, action):
        self.game, self.action, self.seat = game, action, game.turn
        self.after, self.events = hf.step(game, action)
        self.side = game.turn % len(game.teams)
        self.team, self.hand = game.teams[self.side], game.players[game.turn].hand
        self.held = Counter(card.rank for card in self.hand if not card.is_red_three)
        self.laid = [card for group in getattr(action, "groups", ()) for card in group.cards]

    def event(self, kind):
        return next((event for event in self.events if isinstance(event, kind)), None)

    def cannot_take(self):
        takes = any(isinstance(each, hf.TakePile) for each in hf.legal_actions(self.game))
        return self.action == hf.Draw() and not takes

    def draws_top(self, name):
        return self.action == hf.DrawTop() and self.game.pile[0].rank is rank(name)

    def has_meld(self, of_rank):
        return any(meld.rank is of_rank for meld in self.team.melds)

    def achieves(self, goal):
        if goal.startswith("go out"):
            return round_is_over(self.after) and self.after.results[-1].went_out == self.seat
        event = self.event(hf.KneePickedUp if goal.endswith("knee") else hf.FootPickedUp)
        return event is not None and event.seat == self.seat

    def ends_round_with_nobody_out(self):
        return round_is_over(self.after) and self.after.results[-1].went_out is None

    def is_seen_to_end_round(self):
        """Nobody can foresee that red threes in a knee or foot will use up the stock."""
        drained = self.game.stock and not self.after.stock and self.event(hf.RedThreeSetAside)
        return round_is_over(self.after) and not drained

    def floats(self):
        return self.after.phase is hf.Phase.DRAW and not self.after.players[self.seat].hand

    def could_ever_meld(self, card):
        """Whether the team could lay one or three of this natural, from a long hand."""
        view = attrs.evolve(mover(self.game), hand=(card,) * 9)
        faults = [hf.check(view, hf.Lay([hf.Group([card] * count)])) for count in (1, 3)]
        return any(fault is None or fault.code == "below-opening-minimum" for fault in faults)

    def wilds_placed(self):
        """Each wild's name, with the kind and rank of the spot that the events say it went to."""
        placed, unfinished = Counter(), {meld.rank for meld in self.team.melds}
        for event in self.events:
            if isinstance(event, hf.CardsMelded):
                spot = "meld" if event.rank in unfinished else "new meld"
                if event.book is None:
                    unfinished.add(event.rank)
                else:
                    spot = "book"
                placed.update((card.rank, spot, event.rank) for card in event.cards if card.is_wild)
            elif isinstance(event, hf.BookCompleted):
                unfinished.remove(event.book.rank)
        return placed

    def lays(self, naturals, name, wilds):
        ranks = [card.rank for card in self.laid if not card.is_wild]
        named = [rank(name)] * number(naturals) if name else []
        return ranks == named and len(self.laid) - len(ranks) == number(wilds)


@claim(r"Draw: (the pile is (?:empty|blocked .+|not taken .+)|a [\w ]+ on top blocks the pile)")
def _(turn, why):
    fault = hf.check(turn.game, hf.TakePile([]))
    return (
        turn.cannot_take() and fault.code == "pile-blocked" and fault.message.lower() == f"{why}."
    )


@claim(r"Draw: you hold (no|1) (\w+), too few to take the pile")
def _(turn, count, name):
    top = turn.game.pile[0].rank
    return turn.cannot_take() and top is rank(name) and turn.held[top] == number(count)


@claim(r"Draw: you have no legal way to take the (\w+) on top of the pile")
def _(turn, name):
    return turn.cannot_take() and turn.game.pile[0].rank is rank(name)


@claim(r"Draw: taking the pile cannot make the ([\d,]+) points that your team needs to open")
def _(turn, points):
    top = turn.game.pile[0]
    pair = [card for card in turn.hand if card.rank is top.rank][:2]
    fault = hf.check(turn.game, hf.TakePile([hf.Group([top, *pair])]))
    return turn.cannot_take() and (fault.code, fault.needed) == (
        "below-opening-minimum",
        number(points),
    )


TOP = r"Draw the (\w+) on top of the pile: "


@claim(TOP + "it is wild")
def _(turn, name):
    return turn.draws_top(name) and turn.game.pile[0].is_wild


@claim(TOP + r"your team has an unfinished meld of (\w+)")
def _(turn, name, plural):
    return turn.draws_top(name) and rank(plural) is rank(name) and turn.has_meld(rank(name))


@claim(TOP + r"you already hold (\d+) (\w+)")
def _(turn, name, count, held):
    return turn.draws_top(name) and rank(held) is rank(name) and turn.held[rank(name)] == int(count)


@claim(TOP + r"a clean book of (\w+) counts for more than an ordinary one")
def _(turn, name, plural):
    rules, key = turn.game.rules, rank(plural).value
    pays = rules.rank_book_bonuses.get(key, 0) > rules.clean_book_bonus
    awaited = (
        key in rules.red_threes_need_books
        or key in rules.discard_bans
        or (key == "3" and "black_three" in rules.discard_bans)
    )
    return turn.draws_top(name) and (pays or awaited or rules.rank_books_to_go_out[key] > 0)


@claim(
    r"Take the pile: (?:you can meld its|your) (\w+)( matches it| match it|) "
    r"and it gives you (\d+|no) cards? besides the top one"
)
def _(turn, name, matching, count):
    top = turn.game.pile[0].rank
    return (
        top is rank(name)
        and min(turn.held[top], 2) == ["", " matches it", " match it"].index(matching)
        and len(turn.event(hf.PileTaken).cards) - 1 == (0 if count == "no" else int(count))
    )


@claim("Meld these cards: they finish a book, which earns your (knee|foot)")
def _(turn, packet):
    earned = turn.game.rules.packet_earned_by != "empty-hand"
    return earned and turn.event(hf.BookCompleted) and turn.achieves(packet)


@claim("Meld your whole hand: your turn then ends with no discard")
def _(turn):
    return turn.floats()


@claim("Meld your whole hand: the stock has run out, so that ends the round")
def _(turn):
    return not turn.game.stock and turn.ends_round_with_nobody_out()


@claim("Meld your whole hand: then you " + GOAL)
def _(turn, goal):
    return sorted(turn.laid) == list(turn.hand) and turn.achieves(goal)


@claim(r"Meld (\d+) cards? and keep one: then you discard it to " + GOAL)
def _(turn, count, goal):
    (last,) = turn.after.players[turn.seat].hand
    return len(turn.laid) == int(count) and Turn(turn.after, hf.Discard(last)).achieves(goal)


@claim(r"Open: these cards make ([\d,]+) points, and your team needs ([\d,]+)")
def _(turn, points, minimum):
    return (
        not turn.team.has_opened
        and sum(map(turn.game.rules.card_value, turn.laid)) == number(points)
        and hf.Draft(mover(turn.game)).needed == number(minimum)
    )


CONTENTS = r"Meld (?:(\d+) (?!wild)(\w+))?(?: and )?(?:(\d+) wilds?)?: "


@claim(CONTENTS + r"your team's book of (\w+) takes more cards")
def _(turn, naturals, name, wilds, book):
    place = turn.event(hf.CardsMelded).book
    return turn.lays(naturals, name, wilds) and turn.team.books[place].rank is rank(book)


@claim(CONTENTS + r"(?:your team's (\w+) are then|that starts a meld) (\d+) cards? short of a book")
def _(turn, naturals, name, wilds, existing, short):
    target = turn.event(hf.CardsMelded).rank
    (meld,) = (meld for meld in turn.after.teams[turn.side].melds if meld.rank is target)
    was_there = any(meld.rank is target for meld in turn.team.melds)
    return (
        turn.lays(naturals, name, wilds)
        and len(meld.cards) + int(short) == turn.game.rules.book_size
        and (was_there and rank(existing) is target if existing else not was_there)
    )


@claim(CONTENTS + r"that finishes a book of (\w+), for a bonus of ([\d,]+)")
def _(turn, naturals, name, wilds, of_what, bonus):
    rules, book = turn.game.rules, turn.event(hf.BookCompleted).book
    scored = bonuses(rules, [*turn.team.books, book]) - bonuses(rules, turn.team.books)
    return (
        turn.lays(naturals, name, wilds) and book.rank is rank(of_what) and scored == number(bonus)
    )


@claim("Discard your last card: then you " + GOAL)
def _(turn, goal):
    return turn.hand == (turn.action.card,) and turn.achieves(goal)


@claim("Discard your last card: you do not go out, and hold nothing until you draw")
def _(turn):
    return turn.floats()


@claim("Discard your last card: that ends the round, and nobody goes out")
def _(turn):
    return turn.hand == (turn.action.card,) and turn.ends_round_with_nobody_out()


@claim("Discard the costliest card allowed: the stock has run out, so that ends the round")
def _(turn):
    value = turn.game.rules.card_value
    allowed = [card for card in turn.hand if not hf.check(turn.game, hf.Discard(card))]
    costliest = value(turn.action.card) == max(map(value, allowed))
    return costliest and not turn.game.stock and turn.ends_round_with_nobody_out()


@claim(r"Discard a (two|joker): you hold only wilds, and none is worth less")
def _(turn, name):
    card, value = turn.action.card, turn.game.rules.card_value
    cheapest = all(each.is_wild and value(each) >= value(card) for each in turn.hand)
    return card.rank is rank(name) and cheapest


@claim(r"Discard a (red|black) three: it can never be melded, and it blocks the pile")
def _(turn, colour):
    card = turn.after.pile[0]
    is_that = card.rank is hf.Rank.THREE and card.is_red_three == (colour == "red")
    return is_that and not turn.could_ever_meld(card)


@claim("Discard a black three: it is melded only to go out, and it blocks the pile")
def _(turn):
    card = turn.action.card
    is_black_three = card.rank is hf.Rank.THREE and not card.is_red_three
    return is_black_three and turn.game.rules.black_threes == "going-out"


@claim(r"Discard (\w+): of the cards that the rules let you discard, it will be missed least")
def _(turn, card):
    banned = [each for each in turn.hand if hf.check(turn.game, hf.Discard(each))]
    return str(turn.action.card) == card and banned


@claim("Meld these cards: then you can meld your black threes and go out")
def _(turn):
    lays = [each for each in hf.legal_actions(turn.after) if isinstance(each, hf.Lay)]
    return any(lay.groups[0].rank is hf.Rank.THREE for lay in lays)


WHICH = r"Discard (?:your only|one of your (\d+)) (\w+): "


def throws(turn, count, name):
    return turn.action.card.rank is rank(name) and turn.held[rank(name)] == int(count or 1)


@claim(WHICH + r"your team has its book of (\w+), and can meld no more")
def _(turn, count, name, plural):
    has_book = any(book.rank is rank(plural) for book in turn.team.books)
    return throws(turn, count, name) and has_book and not turn.could_ever_meld(turn.action.card)


@claim(WHICH + "a discard is due, and none of your cards is useless")
def _(turn, count, name):
    useful = all(card.is_wild or turn.could_ever_meld(card) for card in turn.hand)
    return throws(turn, count, name) and useful


@claim(
    WHICH + r"your team has no unfinished meld of (\w+)"
    r"(?:, (?:and )?(\d+) \w+ (?:is|are) melded on the table)?"
    r"(?:, and the pile holds (\d+)(?: \w+)?)?"
)
def _(turn, count, name, plural, on_table, in_pile):
    def among(cards):
        return sum(card.rank is rank(name) and not card.is_red_three for card in cards)

    laid = [each for team in turn.game.teams for each in (*team.melds, *team.books)]
    return (
        throws(turn, count, name)
        and rank(plural) is rank(name)
        and not turn.has_meld(rank(name))
        and sum(among(each.cards) for each in laid) == number(on_table)
        and among(turn.game.pile) == number(in_pile)
    )


@claim(
    r"(?:Discard (\w+)|Meld these cards, and stay in): "
    "you could go out, but then your team looks set to lose the game"
)
def _(turn, card):
    _, game = one_turn(
        turn.game, lambda view: hf.Answer(True) if view.turn != turn.seat else EAGER(view)
    )
    could_go_out = round_is_over(game) and game.results[-1].went_out == turn.seat
    return could_go_out and (str(turn.action.card) == card if card else turn.laid)


@claim(r"The expert prefers this move: it should gain about ([\d,]+) points over the usual one")
def _(turn, points):
    [mistake] = mistakes_of(turn.game, HeuristicBot()(mover(turn.game)))
    is_better = turn.action == mistake.better == ExpertBot()(mover(turn.game))
    return is_better and number(points) == mistake.cost


def mistakes_of(game, action):
    return review(hf.Record(game).play(action), seat=game.turn).mistakes


@claim("Ask your partner: with a yes you can go out in this turn")
def _(turn):
    game = hf.apply(turn.after, hf.Answer(True))
    while game.phase is hf.Phase.PLAY:
        game = hf.apply(game, hint(mover(game)).action)
    return round_is_over(game) and game.results[-1].went_out == turn.seat


@claim(r"Say (yes|no): your team looks better off if the round (ends now|goes on)")
def _(turn, answer, wish):
    return str(turn.action) == answer and (answer == "yes") == (wish == "ends now")


@claim(r"Deal: round (\d+) is over")
def _(turn, ended):
    return turn.after.round_number == int(ended) + 1


def wilds_told(sentence):
    told = Counter()
    for wilds, spot, name in re.findall(r"(.+?) [oi]n the (meld|new meld|book) of (\w+)", sentence):
        for count, wild in re.findall(r"(a|\d+) (two|joker)", wilds):
            told[rank(wild), spot, rank(name)] += 1 if count == "a" else int(count)
    return told


def follow_hint(game):
    """Check the mover's hint. Return the claim that it made, and the game after it."""
    view = mover(game)
    advice = hint(view)
    assert (advice.action == HeuristicBot()(view)) == (advice.cause != "expert-prefers")
    turn = Turn(game, advice.action)
    reason, _, wilds = advice.reason.partition(" Put ")
    assert wilds_told(wilds) == turn.wilds_placed(), f"{advice}\n{view}"
    if isinstance(advice.action, hf.Discard) and advice.cause != "expert-prefers":
        assert ("ends the round" in reason) == turn.is_seen_to_end_round(), f"{advice}\n{view}"
    for pattern, is_true in CLAIMS.items():
        if match := pattern.fullmatch(reason):
            assert is_true(turn, *match.groups()), f"{advice}\n{view}"
            return pattern, turn.after
    pytest.fail(f"no check knows the reason {advice.reason!r}")

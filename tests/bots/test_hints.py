"""A hint's reason is read back and checked against the game, by playing the hint."""

import re
from collections import Counter

import pytest
from hypothesis import given

import handandfoot as hf
from handandfoot.bots import HeuristicBot, hint
from handandfoot.strategies import games
from tests.bots.support import BOOKS, ONE_OF_EACH, mover, round_is_over, table

RANKS = {rank.name.lower(): rank for rank in hf.Rank} | {"wild": hf.Rank.JOKER}
CLAIMS = {}


def claim(pattern):
    def register(is_true):
        CLAIMS[re.compile(pattern + r"\.")] = is_true
        return is_true

    return register


def rank(word):
    return RANKS["six" if word == "sixes" else word.removesuffix("s")]


def number(word):
    return {"no": 0, None: 0}[word] if word in ("no", None) else int(word.replace(",", ""))


class Turn:
    """A hint, with the game before and after it."""

    def __init__(self, game, action):
        self.game, self.action, self.seat = game, action, game.turn
        self.after, self.events = hf.step(game, action)
        self.side = game.turn % len(game.teams)
        self.team, self.hand = game.teams[self.side], game.players[game.turn].hand
        self.held = Counter(card.rank for card in self.hand)
        self.laid = [card for group in getattr(action, "groups", ()) for card in group.cards]

    def event(self, kind):
        return next((event for event in self.events if isinstance(event, kind)), None)

    def must_draw(self):
        return hf.legal_actions(self.game) == (self.action,) == (hf.Draw(),)

    def achieves(self, goal):
        if goal == "go out":
            return round_is_over(self.after) and self.after.results[-1].went_out == self.seat
        return self.event(hf.FootPickedUp) is not None

    def lays(self, naturals, name, wilds):
        ranks = [card.rank for card in self.laid if card.is_natural]
        named = [rank(name)] * number(naturals) if name else []
        return ranks == named and len(self.laid) - len(ranks) == number(wilds)


@claim(r"Draw: (the pile is (?:empty|blocked .+)|a \w+ on top blocks the pile)")
def _(turn, why):
    fault = hf.check(turn.game, hf.TakePile([]))
    return turn.must_draw() and fault.code == "pile-blocked" and fault.message.lower() == f"{why}."


@claim(r"Draw: you hold (no|1) (\w+), too few to take the pile")
def _(turn, count, name):
    top = turn.game.pile[0].rank
    return turn.must_draw() and top is rank(name) and turn.held[top] == number(count)


@claim(r"Draw: you have no legal way to take the (\w+) on top of the pile")
def _(turn, name):
    return turn.must_draw() and turn.game.pile[0].rank is rank(name)


@claim(r"Draw: taking the pile cannot make the ([\d,]+) points that your team needs to open")
def _(turn, points):
    top = turn.game.pile[0]
    pair = [card for card in turn.hand if card.rank is top.rank][:2]
    fault = hf.check(turn.game, hf.TakePile([hf.Group([top, *pair])]))
    return turn.must_draw() and (fault.code, fault.needed) == (
        "below-opening-minimum",
        number(points),
    )


@claim(
    r"Take the pile: (?:you can meld its|your) (\w+)( matches it| match it|) "
    r"and it gives you (\d+) cards?"
)
def _(turn, name, matching, count):
    top = turn.game.pile[0].rank
    return (
        top is rank(name)
        and min(turn.held[top], 2) == ["", " matches it", " match it"].index(matching)
        and len(turn.event(hf.PileTaken).cards) == int(count)
    )


@claim(r"Meld your whole hand: then you (go out|pick up your foot)")
def _(turn, goal):
    return sorted(turn.laid) == list(turn.hand) and turn.achieves(goal)


@claim(r"Meld all but one of your (\d+) cards: then you discard to (go out|pick up your foot)")
def _(turn, count, goal):
    (last,) = turn.after.players[turn.seat].hand
    return len(turn.hand) == int(count) and Turn(turn.after, hf.Discard(last)).achieves(goal)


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
    cards = " ".join(map(str, book.cards))
    scored = hf.score_tally(rules, hf.Tally(melds=cards)).book_bonuses
    return (
        turn.lays(naturals, name, wilds) and book.rank is rank(of_what) and scored == number(bonus)
    )


@claim(r"Discard your last card: (?:then you (go out|pick up your foot)|a turn must end .+)")
def _(turn, goal):
    achieved = [each for each in ("go out", "pick up your foot") if turn.achieves(each)]
    return turn.hand == (turn.action.card,) and achieved == ([goal] if goal else [])


@claim(r"Discard a (two|joker): you hold only wilds, and none is worth less")
def _(turn, name):
    card, value = turn.action.card, turn.game.rules.card_value
    cheapest = all(each.is_wild and value(each) >= value(card) for each in turn.hand)
    return card.rank is rank(name) and cheapest


@claim(r"Discard a (red|black) three: it can never be melded, and it blocks the pile")
def _(turn, colour):
    card = turn.after.pile[0]
    return card.rank is hf.Rank.THREE and card.is_red_three == (colour == "red")


WHICH = r"Discard (?:your only|one of your (\d+)) (\w+): "


@claim(WHICH + "a discard is due, and you hold no threes")
def _(turn, count, name):
    thrown = turn.action.card.rank
    held = turn.held
    return thrown is rank(name) and held[thrown] == int(count or 1) and not held[hf.Rank.THREE]


@claim(WHICH + r"your team has no unfinished meld of (\w+)(?:, and (\d+) \w+ (?:is|are) face up)?")
def _(turn, count, name, plural, seen):
    thrown = turn.action.card.rank
    laid = [each for team in turn.game.teams for each in (*team.melds, *team.books)]
    face_up = [*turn.game.pile, *(card for each in laid for card in each.cards)]
    return (
        thrown is rank(name) is rank(plural)
        and turn.held[thrown] == int(count or 1)
        and all(meld.rank is not thrown for meld in turn.team.melds)
        and sum(card.rank is thrown for card in face_up) == number(seen)
    )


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


def follow_hint(game):
    """Check the mover's hint. Return the claim that it made, and the game after it."""
    view = mover(game)
    advice = hint(view)
    assert advice.action == HeuristicBot()(view)
    turn = Turn(game, advice.action)
    for pattern, is_true in CLAIMS.items():
        if match := pattern.fullmatch(advice.reason):
            assert is_true(turn, *match.groups()), f"{advice}\n{view}"
            return pattern, turn.after
    pytest.fail(f"no check knows the reason {advice.reason!r}")


@given(games(max_moves=100))
def test_every_reason_is_true_under_any_rules(game):
    while not round_is_over(game):
        game = follow_hint(game)[1]


def test_every_kind_of_reason_comes_up_and_is_true():
    house = hf.CLASSIC.replace(
        book_growth="naturals", partner_consent_to_go_out=True, take_needs="playable"
    )
    made = set()
    for seed, rules in enumerate([hf.KITCHEN_TABLE, hf.CLASSIC, house] * 2):
        game = hf.new_game(rules, seed=seed)
        while not game.winners:
            pattern, game = follow_hint(game)
            made.add(pattern)
    assert made == set(CLAIMS)


FORBIDDEN = ONE_OF_EACH.replace(final_discard="forbidden")
WORDINGS = {
    "Take the pile: your kings match it and it gives you 7 cards.": table(
        "KS KH 7C", "QS QH QD", pile="KD 4S 4H 5S 5H 8S 8H 9S 9H", phase="draw"
    ),
    "Draw: you hold no sixes, too few to take the pile.": table("7C", pile="6C", phase="draw"),
    "Meld 1 wild: that finishes a book of kings, for a bonus of 300.": table(
        "JK 7C 8C 9C", "KS KS KH KH KD 2C"
    ),
    "Discard your only eight: your team has no unfinished meld of eights, and 1 eight is face up.": (  # noqa: E501
        table("8C 9C", pile="8S")
    ),
    "Discard your last card: a turn must end with a discard.": table(
        "3S", BOOKS, rules=FORBIDDEN, in_foot=True
    ),
}


@pytest.mark.parametrize(("reason", "game"), WORDINGS.items())
def test_wording(reason, game):
    assert hint(mover(game)).reason == reason
    follow_hint(game)

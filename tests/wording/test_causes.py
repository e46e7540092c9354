"""A frontend can reword every refusal and hint from its cause and facts alone."""

import json
import re
from itertools import chain
from random import Random

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

import handandfoot as hf
from handandfoot._wording.hints import HINTS
from handandfoot._wording.refusals import CODE_OF, REFUSALS
from handandfoot.bots import hint
from handandfoot.strategies import games
from tests.bots.claims import CLAIMS, follow_hint
from tests.search.brute_force import POOL, RANKS, random_position, small_rules
from tests.wording.test_cause_examples import example

SENTENCES = {cause: each for causes in REFUSALS.values() for cause, each in causes.items()}
WITHOUT_CARDS = [
    hf.parse_action(text)
    for text in ("draw", "draw top", "deal", "ask", "yes", "discard 4S", "adjust 5 +1")
]


class Translator:
    """It gets a cause and facts as JSON, and knows only the manual's list of them."""

    def __init__(self, listed):
        self.listed, self.causes = listed, set()

    def reword(self, value, sentence):
        cause, facts = json.loads(json.dumps([value.cause, dict(value.facts)]))
        assert facts.keys() == hf.CAUSES[cause].facts.keys(), cause
        assert self.listed[cause].write(facts) == sentence
        self.causes.add(cause)


def attempts(game, chance):
    """Actions made mostly from the mover's own cards."""
    own = [*game.pile[:1], *game.players[game.turn].hand, chance.choice(POOL)]
    melding = hf.TakePile if game.phase == "draw" else hf.Lay
    yield from WITHOUT_CARDS
    if game.phase == "draw":  # the top card with one other
        yield from (hf.TakePile([hf.Group([own[0], card])]) for card in dict.fromkeys(own))
    for meld in game.teams[0].melds:  # its cards one by one, naturals first
        fitting = [card for card in own[1:-1] if card.rank is meld.rank or card.is_wild]
        yield melding([hf.Group([card], meld.rank) for card in fitting[: chance.randint(1, 3)]])
    for _ in range(3):
        cards = chance.sample(own, chance.randint(1, len(own)))
        if chance.random() < 0.7:
            rank = chance.choice(own[:2]).rank
            cards = [card for card in cards if card.rank is rank or card.is_wild] or cards
        cut = chance.randrange(len(cards))
        groups = [
            hf.Group(part, chance.choice([None, None, *RANKS]), chance.choice([*[None] * 6, 0, 1]))
            for part in (cards[:cut], cards[cut:])
            if part
        ]
        yield melding(groups)


def reword_refusals(translator, game, chance):
    team = hf.view_for(game, game.turn).team
    books = {book.rank for book in game.teams[team].books}
    for action in attempts(game, chance):
        seat = chance.choice([*[...] * 20, None, 1])
        if violation := hf.check(game, action, seat=seat):
            is_new = violation.cause not in translator.causes
            translator.reword(violation, violation.message)
            assert violation.code is CODE_OF[violation.cause]
            if re.search(r"(The|the|has a) book of", violation.message):
                assert violation.rank in books
            if is_new:
                sent = hf.from_json(hf.Violation, hf.to_json(violation))
                assert attrs.astuple(sent, recurse=False) == attrs.astuple(violation, recurse=False)


def reword_hint(translator, game):
    if not game.winners:
        advice = hint(hf.view_for(game, game.turn))
        translator.reword(advice, advice.reason)


@given(games(max_moves=100), st.integers(0, 999))
def test_under_any_rules(game, seed):
    reword_refusals(Translator(SENTENCES), game, Random(seed))
    reword_hint(Translator(HINTS), game)


# Rules and phases that make the rarer causes less rare.
PILE = {
    "book_growth": "closed",
    "take_before_opening": True,
    "take_needs_full_pile": False,
    "take_onto": "any",
    "pile_take": 7,
}
NO_BOOKS = {f"{kind}_books_to_go_out": 0 for kind in hf.BookKind} | {
    "rank_books_to_go_out": {},
    "floating": False,
}
CONSENT = {"partner_consent_to_go_out": True, "partner_in_foot_to_go_out": False}
LAST_THREES = {"black_threes": "going-out", "book_size": 4}
POOLS = [POOL, hf.parse_cards("KS KS KS 2S"), hf.parse_cards("3S 3S 3S KS KS")]
THEMES = [
    ("draw", {}),
    ("play", {}),
    ("draw", PILE | {"book_size": 5, "take_needs": "playable", "wild_freezes_pile": True}),
    ("draw", PILE | {"book_size": 5, "take_needs": "pair-or-wild"}),
    ("draw", PILE | {"book_size": 5, "take_needs": "pair"}),
    ("play", NO_BOOKS),
    ("play", NO_BOOKS | {"partner_in_foot_to_go_out": True, "book_growth": "naturals"}),
    ("play", NO_BOOKS | CONSENT),
    ("play", NO_BOOKS | {"partner_played_foot_to_go_out": True}),
    ("draw", {"take_onto": "new-meld", "take_needs": "playable", "book_growth": "any"}),
    ("draw", PILE | {"take_onto": "new-rank", "book_size": 3}),
    ("play", {"packet_earned_by": "own-book", "floating": False, "knee_size": 0, "book_size": 5}),
    ("draw", PILE | {"take_needs": "pair-or-meld", "book_growth": "any"}),
    ("play", NO_BOOKS | LAST_THREES),
]
HINT_THEMES = [
    ("draw", {"draw_top_discard": True, "rank_books_to_go_out": {"K": 1}}),
    ("draw", {"take_onto": "new-rank", "take_needs_full_pile": True, "pile_take": 2}),
    ("draw", PILE | {"opening_minimums": 90}),
    ("draw", {}),
    ("play", {"knee_size": 2, "packet_earned_by": "empty-hand", "opening_minimums": 0}),
    ("play", {"knee_size": 2}),
    ("play", {"floating": True}),
    ("play", {"melds_per_rank": "one", "book_growth": "closed"}),
    ("play", NO_BOOKS | CONSENT | {"rounds": 2}),
    ("play", NO_BOOKS | LAST_THREES),
]


def generated_games(chance, themes):
    """Small positions, and the next few moves from each."""
    for phase, options in themes * 600:
        game = random_position(small_rules(chance, **options), chance, phase, chance.choice(POOLS))
        for _ in range(4):
            yield game
            if game.winners or game.phase == "round-over":
                break
            game = hf.apply(game, chance.choice(hf.legal_actions(game)))


@pytest.mark.slow
def test_generated_games_reach_every_refusal():
    chance, translator = Random(1), Translator(SENTENCES)
    for game in generated_games(chance, THEMES):
        reword_refusals(translator, game, chance)
        if len(translator.causes) == len(SENTENCES):
            break
    assert set(SENTENCES) - translator.causes == set()


def games_beyond_the_generator():
    """It makes no game that is nearly lost, and none under rules that the expert has learned."""
    return [
        example(name)[0] for name in ("discard-to-stay-in", "meld-to-stay-in", "expert-prefers")
    ]


@pytest.mark.slow
def test_generated_games_reach_every_hint_and_each_is_true():
    translator, claims = Translator(HINTS), set()
    for game in chain(games_beyond_the_generator(), generated_games(Random(1), HINT_THEMES)):
        reword_hint(translator, game)
        if not game.winners:
            claims.add(follow_hint(game)[0])
        if len(translator.causes) == len(HINTS):
            break
    assert set(HINTS) - translator.causes == set()
    assert claims == set(CLAIMS)

"""Small positions, and every legal way to meld in them, found without the engine's search."""

from collections import Counter
from itertools import combinations
from random import Random

import attrs
from hypothesis import strategies as st

import handandfoot as hf
from handandfoot._rules.rulebook.melding import lay_group, target_rank
from handandfoot.strategies import rule_sets
from tests.support import written

RANKS = (hf.Rank.THREE, hf.Rank.FOUR, hf.Rank.KING, hf.Rank.JOKER)
# One suit of each rank, so that equal choices of ranks are equal choices of cards.
POOL = hf.parse_cards("KS KS KS KS KS 4S 4S 4S 2S 2S JK 3S 3S")
BANS = ["always", "until-own-book", "until-any-book", "until-all-books"]
# The options that cannot change what may be melded or discarded in a given position.
IRRELEVANT = {
    *("packs", "extra_packs", "jokers_per_pack", "hand_size", "foot_size", "redeal_start_card"),
    *("target_score", "play_off_ties", "draw_count", "reshuffles"),
    "opening_thresholds",  # it only picks one of the minimums
    *("clean_book_bonus", "dirty_book_bonus", "wild_book_bonus", "rank_book_bonuses"),
    *("score_cards_in_books", "going_out_bonus", "going_out_forgives_partners"),
    *("red_three_bonus", "red_three_totals", "red_threes_need_opening", "red_threes_need_books"),
}


@st.composite
def small_positions(draw, phase=None):
    """Seat 0 to move with a few cards, often in the foot and close to going out."""
    rules = draw(rule_sets()).replace(packs=40, jokers_per_pack=2)
    chance = Random(draw(st.integers(0, 2**32)))
    return random_position(rules, chance, phase or chance.choice(["draw", "play"]))


def small_rules(chance, **fixed):
    """Rules under which books and going out are a few cards away."""
    while True:
        try:
            return hf.RuleSet(**_small_options(chance) | fixed)
        except hf.HandAndFootError:  # the options contradict each other
            continue


def _small_options(chance):
    def rarely(value, usual=False):
        return value if chance.random() < 0.2 else usual

    wild_melds = chance.random() < 0.5
    return {
        "packs": 40,
        "rounds": chance.randint(1, 2),
        "book_size": chance.randint(3, 5),
        "book_growth": chance.choice(["closed", "naturals", "any", "same-kind"]),
        "wild_limit": chance.choice(
            ["up-to-naturals", "below-naturals", "half-of-naturals", "any"]
        ),
        "max_wilds": chance.choice([None, None, 1, 2]),
        "wild_melds": wild_melds,
        "red_threes": rarely("held", "set-aside"),
        "take_wild_top": wild_melds,
        "take_needs": chance.choice(["pair", "pair-or-wild", "pair-or-meld", "playable"]),
        "take_before_opening": not rarely(True),
        "take_needs_full_pile": rarely(True) and rarely(True),
        "wild_freezes_pile": rarely(True),
        "opening_minimums": chance.choice([0, 30, 60, 90]),
        "final_discard": chance.choice(["optional", "required", "forbidden"]),
        "clean_books_to_go_out": chance.randint(0, 2),
        "dirty_books_to_go_out": chance.randint(0, 2),
        "wild_books_to_go_out": chance.randint(0, wild_melds),
        "partner_in_foot_to_go_out": rarely(True),
        "partner_consent_to_go_out": rarely(True),
        "partner_played_foot_to_go_out": rarely(True) and rarely(True),
        "black_threes": chance.choice(["dead", "going-out", "meldable"]),
        "melds_per_rank": rarely("one", "one-open"),
        "first_book_clean": rarely(chance.choice([["K"], ["4"], ["3", "K"]]), ()),
        "naturals_for_wilds": rarely(chance.choice([[2], [3], [2, 4], [3, 3, 5]]), ()),
        "rank_books_to_go_out": rarely({chance.choice("34K"): chance.randint(1, 2)}, {}),
        "book_counts_as": rarely({"clean": "dirty"}, {})
        | rarely({"wild": chance.choice(["clean", "dirty"])}, {}),
        "knee_size": rarely(2, 0),
        "packet_earned_by": chance.choice(["empty-hand", "empty-hand", "own-book", "team-book"]),
        "floating": rarely(True),
        "pile_take": rarely(chance.choice([0, 1, 1, 2, None]), 7),
        "take_onto": rarely(chance.choice(["new-meld", "new-meld", "new-rank"]), "any"),
        "draw_after_take": rarely(chance.randint(1, 2), 0),
        "draw_top_discard": rarely(True),
        "adjustments": rarely(True),
        "clean_only_ranks": rarely(chance.choice([["K"], ["4"], ["3", "K"]]), ()),
        "discard_bans": rarely(
            {chance.choice(["K", "4", "2", "black_three"]): chance.choice(BANS) for _ in range(2)},
            {},
        ),
        "card_values": rarely({chance.choice(["K", "2", "joker"]): chance.choice([0, 5, 60])}, {}),
    }


def random_position(rules, chance, phase, cards=POOL):
    team = hf.Team(seats=(0, 2))
    for _ in range(chance.choice([0, 0, 3, 6, 10, 16])):
        rank = chance.choice(RANKS)
        pool = [card for card in cards if card.rank is rank or card.is_wild]
        if not pool:
            continue
        group = hf.Group(chance.choices(pool, k=chance.randint(1, 4)), rank)
        if isinstance(laid := lay_group(rules, team, group), hf.Team):
            team = laid
    players = chance.choice([2, 2, 4])

    def some(fewest, most):
        pool = cards + hf.parse_cards("3H" if rules.red_threes == "held" else "")
        return written(chance.choices(pool, k=chance.randint(fewest, most)))

    laid_out = " / ".join(written(meld.cards) for meld in team.books + team.melds)
    feet = [chance.choice(["", "", "9D 10D"]) for _ in range(players)]  # nothing to meld
    game = hf.position(
        rules,
        hands=[some(1, 6)] + ["9C"] * (players - 1),
        knees=[chance.choice(["", "JD QD"]) if foot and rules.knee_size else "" for foot in feet],
        feet=feet,
        melds=[laid_out, ""],
        pile=some(chance.random() < 0.9, chance.choice([1, 1, 2, 4])),
        stock=chance.choice(["", "5H", *["5H 6H 7H"] * 4]),
        phase=phase,
    )
    if rules.partner_played_foot_to_go_out and feet[2:3] == [""] and chance.random() < 0.5:
        game = attrs.evolve(game, unplayed_feet=(2,))
    if hf.check(game, hf.Ask()) is None and chance.random() < 0.7:
        game = hf.apply(hf.apply(game, hf.Ask()), hf.Answer(True))
    return game


def table_of(team):
    """A team's table, whatever the order of its cards."""
    return tuple(
        tuple(tuple(sorted(meld.cards)) for meld in melds) for melds in (team.melds, team.books)
    )


def legal_meldings(game):
    """A legal meld or pile take for each table that one can leave."""
    taking = game.phase == "draw"
    make = hf.TakePile if taking else hf.Lay
    start = tuple(sorted(game.players[0].hand + (game.pile[:1] if taking else ())))
    frontier, seen, found = [(game.teams[0], start, ())], set(), []
    while frontier:
        team, hand, groups = frontier.pop()
        for group in _every_group(hand, team):
            laid = lay_group(game.rules, team, group)
            if isinstance(laid, hf.Team) and table_of(laid) not in seen:
                seen.add(table_of(laid))
                left = tuple((Counter(hand) - Counter(group.cards)).elements())
                frontier.append((laid, left, (*groups, group)))
                if hf.check(game, action := make((*groups, group))) is None:
                    found.append(action)
    return found


def _every_group(hand, team):
    for size in range(1, len(hand) + 1):
        for cards in dict.fromkeys(combinations(hand, size)):
            if len({card.rank for card in cards if not card.is_wild}) <= 1:
                yield from (hf.Group(cards, rank) for rank in RANKS)
                yield from (hf.Group(cards, book=place) for place in range(len(team.books)))


def assignment(game, action):
    """Which card an action gives to which rank."""
    team, given = game.teams[0], Counter()
    for group in action.groups:
        given.update((card, target_rank(team, group)) for card in group.cards)
        team = lay_group(game.rules, team, group)
    return given

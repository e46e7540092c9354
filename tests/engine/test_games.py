"""Invariants that hold after every move, under every rule set."""

import copy
import pickle
from collections import Counter
from itertools import islice, product

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

import handandfoot as hf
from handandfoot._engine.invariants import verify_game, verify_view
from handandfoot.strategies import cards, games
from tests.support import PRESETS, play_randomly


def assert_sound(game):
    """The rule sheet's invariants, written again apart from the engine."""
    rules = game.rules
    everywhere = Counter([*game.stock, *game.pile])
    for player in game.players:
        everywhere.update(player.hand + player.knee + player.foot)
        assert list(player.hand) == sorted(player.hand)
        assert rules.red_threes == "held" or not any(card.is_red_three for card in player.hand)
    for team in game.teams:
        everywhere.update(team.red_threes)
        assert len({meld.rank for meld in team.melds}) == len(team.melds)
        assert all(3 <= len(meld.cards) < rules.book_size for meld in team.melds)
        for book in team.books:
            assert len(book.cards) >= rules.book_size
            assert len(book.cards) == rules.book_size or rules.book_growth != "closed"
        assert_valid_ranks(rules, team)
        for meld in team.melds + team.books:
            everywhere.update(meld.cards)
            assert_valid_meld(rules, meld)
    packs = rules.packs or len(game.players) + rules.extra_packs
    assert everywhere == Counter(hf.Deck.standard(packs, rules.jokers_per_pack))
    assert bool(hf.legal_actions(game)) == (game.phase != "game-over")


def assert_valid_ranks(rules, team):
    by_rank = {}
    for meld in team.books + team.melds:
        by_rank.setdefault(meld.rank, []).append(meld)
    for rank, (first, *later) in by_rank.items():
        assert not (later and rules.melds_per_rank == "one")
        assert not (first.wild_count and rank in rules.first_book_clean)
        assert rank is not hf.Rank.THREE or rules.black_threes == "meldable"


def assert_valid_meld(rules, meld):
    wilds = sum(card.is_wild for card in meld.cards)
    naturals = sum(
        card.rank is meld.rank and not (card.is_wild or card.is_red_three) for card in meld.cards
    )
    assert (wilds, naturals + wilds) == (meld.wild_count, len(meld.cards))
    if not naturals:
        assert rules.wild_melds and meld.rank is hf.Rank.JOKER
        return
    assert naturals >= 2
    if wilds and rules.naturals_for_wilds:
        assert naturals >= rules.naturals_for_wilds[wilds - 1]
    assert rules.max_wilds is None or wilds <= rules.max_wilds
    assert {
        "up-to-naturals": wilds <= naturals,
        "below-naturals": wilds < naturals,
        "half-of-naturals": 2 * wilds <= naturals,
        "any": True,
    }[rules.wild_limit]


def near_misses(game):
    """Actions made mostly from the mover's own cards, legal or not."""
    own = st.sampled_from(game.players[game.turn].hand + game.pile[:1] + hf.parse_cards("JK"))
    ranks = st.none() | st.sampled_from(hf.Rank)
    group = st.builds(
        hf.Group, st.lists(own, min_size=1, max_size=4), ranks, st.none() | st.integers(0, 2)
    )
    laid = [each for each in hf.legal_actions(game) if isinstance(each, hf.Lay | hf.TakePile)]
    whole = [each for action in laid for each in action.groups]
    cut = [hf.Group(each.cards[1:], each.rank) for each in whole if len(each.cards) > 1]
    groups = st.lists(st.sampled_from(whole + cut) | group if whole else group, max_size=3)
    return st.one_of(
        st.builds(hf.Lay, groups),
        st.builds(hf.TakePile, groups),
        st.builds(hf.Discard, own | cards()),
        st.sampled_from([hf.Draw(), hf.DrawTop(), hf.Deal(), hf.Ask(), hf.Answer(True)]),
    )


class Table(RuleBasedStateMachine):
    @initialize(game=games(max_moves=60))
    def start(self, game):
        self.game = game

    def attempt(self, action):
        before, snapshot = self.game, pickle.dumps(self.game)
        violation = hf.check(before, action)
        assert hf.check(hf.view_for(before, before.turn), action) == violation
        if violation:
            with pytest.raises(hf.IllegalAction) as refusal:
                hf.apply(before, action)
            assert refusal.value.violation == violation
        else:
            self.game = after = hf.apply(before, action)
            assert hf.step(before, action)[0] == after
            assert after.move_count == before.move_count + 1
            scored = after.phase in ("round-over", "game-over")
            assert after.results[: len(after.results) - scored] == before.results
        assert pickle.loads(snapshot) == before
        return violation

    @precondition(lambda self: not self.game.winners)
    @rule(choices=st.lists(st.integers(0, 20), min_size=1, max_size=4))
    def play_listed_actions(self, choices):
        for choice in choices:
            if actions := hf.legal_actions(self.game):
                assert hf.legal_actions(hf.view_for(self.game, self.game.turn)) == actions
                assert self.attempt(actions[choice % len(actions)]) is None

    @rule(data=st.data())
    def try_a_near_miss(self, data):
        self.attempt(data.draw(near_misses(self.game)))

    @precondition(lambda self: self.game.rules.adjustments)
    @rule(points=st.integers(-3000, 3000))
    def adjust_the_score(self, points):
        before, self.game = self.game, hf.apply(self.game, hf.Adjust(1, points))
        assert (self.game.players, self.game.turn) == (before.players, before.turn)
        assert self.game.extra_points[1] == before.extra_points[1] + points

    @invariant()
    def the_game_is_sound(self):
        assert_sound(self.game)
        verify_game(self.game)


TestTable = Table.TestCase
TestTable.settings = settings(stateful_step_count=20)


@given(games())
def test_states_hash_compare_pickle_and_copy(game):
    view = hf.view_for(game, game.turn)
    verify_view(view)
    for value in (game, view, *game.players, *game.teams, *game.results):
        twins = {pickle.loads(pickle.dumps(value)), copy.copy(value), copy.deepcopy(value)}
        assert twins == {value}


@given(games(max_moves=0), st.integers(0, 1000))
def test_every_round_ends(game, seed):
    """Each turn uses up the stock or adds to the table, so cards bound a round's length."""
    size = len(game.stock) + sum(
        len(player.hand + player.knee + player.foot) for player in game.players
    )
    longest = 10 * size * (1 + game.rules.reshuffles)
    phases = (after.phase for _, _, after in islice(play_randomly(game, seed), longest))
    assert any(phase in ("round-over", "game-over") for phase in phases)


@pytest.mark.parametrize(
    ("preset", "players"),
    [*product(PRESETS, range(2, 7)), ("KITCHEN_TABLE", 7), ("HAND_KNEE_AND_FOOT", 12)],
)
@pytest.mark.no_cover
def test_random_games_finish(preset, players):
    for seed in range(2):
        *_, (_, _, game) = play_randomly(
            hf.new_game(PRESETS[preset], players=players, seed=seed), seed
        )
        assert_sound(game)
        assert (game.phase, len(game.results)) == ("game-over", 4)
        by_team = zip(*(result.scores for result in game.results), strict=True)
        assert game.totals == tuple(sum(score.total for score in scores) for scores in by_team)
        assert {game.totals[team] for team in game.winners} == {max(game.totals)}


def received(game, seat, action):
    """Everything that a seat is given about a game, and about an action that it tries."""
    view = hf.view_for(game, seat)
    draft = hf.Draft(view, take_pile=game.phase == "draw")
    return (
        (view, repr(view), str(view), repr(game), repr(hf.Record(game)), hf.legal_actions(view)),
        (hf.check(game, action, seat=seat), [hf.progress(game, n) for n in range(len(game.teams))]),
        (draft.violation, draft.can_finish, [draft.targets(card) for card in view.hand]),
    )


@given(games(), st.data())
def test_hidden_cards_change_nothing_that_a_seat_receives(game, data):
    seat = data.draw(st.just(game.turn) | st.none() | st.integers(0, len(game.players) - 1))
    twin = hf.sample_game(hf.view_for(game, seat), data.draw(st.integers(0, 99)))
    assert_sound(twin)
    action = data.draw(near_misses(game))
    assert received(twin, seat, action) == received(game, seat, action)


def test_a_view_has_every_field_of_a_game_but_the_hidden_ones():
    game, view = ({field.name for field in attrs.fields(kind)} for kind in (hf.Game, hf.View))
    assert game - view == {"players", "stock", "_seed", "_out_of_play"}
    assert view - game == {"seat", "hand", "hand_sizes", "knee_sizes", "foot_sizes", "stock_size"}


def test_samples_differ_in_every_hidden_place_and_hide_red_threes_in_feet_too():
    view = hf.view_for(hf.new_game(seed=1), 0)
    samples = [hf.sample_game(view, seed) for seed in range(20)]
    assert hf.sample_game(view, 0) == samples[0]
    assert len({sample.players[1].hand for sample in samples}) == 20
    assert len({sample.stock for sample in samples}) == 20
    assert any(card.is_red_three for sample in samples for card in sample.players[0].foot)
    assert [sample._seed for sample in samples] == list(range(20))

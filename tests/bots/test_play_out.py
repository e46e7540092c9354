import pytest

import handandfoot as hf
from handandfoot.bots import GreedyBot, play_out

GAME = hf.new_game(hf.CLASSIC.replace(rounds=2), players=3, seed=1)
GREEDY = GreedyBot()


def test_each_bot_sees_only_its_own_seat_and_the_game_is_finished():
    seen = set()

    def bot_for(seat):
        return lambda view: seen.add((seat, view.seat)) or GREEDY(view)

    finished = play_out(GAME, [bot_for(seat) for seat in range(3)])
    assert seen == {(0, 0), (1, 1), (2, 2)}
    assert (finished.phase, len(finished.results)) == (hf.Phase.GAME_OVER, 2)
    assert play_out(finished, [GREEDY] * 3, max_moves=0) is finished


def test_it_can_stop_at_the_end_of_each_round():
    first = play_out(GAME, [GREEDY] * 3, until="round-over")
    assert (first.phase, len(first.results)) == (hf.Phase.ROUND_OVER, 1)
    assert play_out(first, [GREEDY] * 3, until=hf.Phase.ROUND_OVER) is first
    last = play_out(hf.deal(first), [GREEDY] * 3, until="round-over")
    assert last == play_out(GAME, [GREEDY] * 3)
    with pytest.raises(hf.HandAndFootError, match="the round is not over after 3 moves"):
        play_out(GAME, [GREEDY] * 3, until="round-over", max_moves=3)


def test_a_record_is_played_on_and_keeps_its_moves_and_meta():
    begun = hf.Record(GAME, meta={"club": "Owls"}).play(hf.Draw())
    record = play_out(begun, [GREEDY] * 3)
    assert (record.at(0), record.meta) == (GAME, begun.meta)
    assert record.game == play_out(hf.draw(GAME), [GREEDY] * 3)
    assert len(record.actions) == record.game.move_count
    with pytest.raises(TypeError, match="game must be a Game or a Record, not View"):
        play_out(hf.view_for(GAME, 0), [GREEDY] * 3)


def test_it_stops_nowhere_else():
    with pytest.raises(hf.HandAndFootError, match="'game-over' or 'round-over', not 'draw'"):
        play_out(GAME, [GREEDY] * 3, until="draw")
    with pytest.raises(TypeError, match="until must be a str"):
        play_out(GAME, [GREEDY] * 3, until=True)


def test_the_limit_counts_moves_from_here():
    started = hf.draw(GAME)
    needed = play_out(started, [GREEDY] * 3).move_count - 1
    assert play_out(started, [GREEDY] * 3, max_moves=needed).winners
    with pytest.raises(hf.HandAndFootError, match=f"not over after {needed - 1} moves: .* round 2"):
        play_out(started, [GREEDY] * 3, max_moves=needed - 1)


def test_a_game_that_never_ends_stops_at_the_limit():
    def never_melds(view):
        actions = hf.legal_actions(view)
        return actions[-1] if view.phase is hf.Phase.PLAY else actions[0]

    endless = hf.new_game(hf.CLASSIC.replace(rounds=None, target_score=50_000), players=2, seed=1)
    with pytest.raises(hf.HandAndFootError, match="not over after 2,000 moves"):
        play_out(endless, [never_melds] * 2, max_moves=2000)


def test_an_illegal_action_names_the_seat_and_keeps_the_violation():
    with pytest.raises(hf.HandAndFootError, match=r"seat 1 played 'deal'.*not over") as caught:
        play_out(GAME, [GREEDY, lambda view: hf.Deal(), GREEDY])
    assert caught.value.__cause__.violation.code == "wrong-phase"


@pytest.mark.parametrize(
    ("game", "bots", "error", "message"),
    [
        (GAME, [GREEDY] * 2, hf.HandAndFootError, "a bot for each seat: 3, not 2"),
        (GAME, GREEDY, TypeError, "bots must be a sequence"),
        (GAME, [GREEDY, None, GREEDY], TypeError, r"bots\[1\] must be a callable"),
        (GAME, [GreedyBot] * 3, TypeError, r"write GreedyBot\(\)"),
        (GAME, [GREEDY, GREEDY, lambda view: "draw"], TypeError, "seat 2 returns .* not str"),
        (hf.view_for(GAME, 0), [GREEDY] * 3, TypeError, "game must be a Game"),
    ],
)
def test_bad_input(game, bots, error, message):
    with pytest.raises(error, match=message):
        play_out(game, bots)

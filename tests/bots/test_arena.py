from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from math import comb, inf
from multiprocessing import get_context
from statistics import fmean, stdev

import pytest

import handandfoot as hf
from handandfoot.bots import ArenaResult, GreedyBot, HeuristicBot, RandomBot, arena, play_out
from handandfoot.bots._statistics import share_interval, student_t

SHORT = hf.CLASSIC.replace(rounds=1)
GREEDY, HEURISTIC = GreedyBot(), HeuristicBot()


def match(**changes):
    return arena(HEURISTIC, GREEDY, **{"games": 12, "rules": SHORT, "seed": 40} | changes)


def test_the_figures_are_those_of_each_deal_played_from_both_sides():
    margins = []
    for seed in range(40, 46):
        game = hf.new_game(SHORT, seed=seed)
        first = play_out(game, [HEURISTIC, GREEDY] * 2).totals
        second = play_out(game, [GREEDY, HEURISTIC] * 2).totals
        margins.append((first[0] - first[1], second[1] - second[0]))
    wins = sum(margin > 0 for pair in margins for margin in pair)
    by_deal = [fmean(pair) for pair in margins]
    mean, reach = fmean(by_deal), 2.5706 * stdev(by_deal) / 6**0.5

    result = match()
    assert (result.games, result.wins, result.ties, result.losses) == (12, wins, 0, 12 - wins)
    assert (result.win_rate, result.margin) == pytest.approx((wins / 12, mean))
    assert result.margin_interval == pytest.approx((mean - reach, mean + reach), abs=1)


@pytest.mark.parametrize(("players", "teams", "sides"), [(4, None, 2), (3, None, 3), (6, 2, 2)])
def test_a_bot_against_itself_is_even_and_games_round_up_to_whole_deals(players, teams, sides):
    result = arena(GREEDY, GREEDY, games=sides + 1, rules=SHORT, players=players, teams=teams)
    assert (result.games, result.margin) == (2 * sides, 0)
    assert result.win_rate == pytest.approx(1 / sides)


def test_a_shared_win_is_a_tie_and_counts_its_share():
    pointless = SHORT.replace(
        opening_minimums=[0],
        card_values=dict.fromkeys(SHORT.card_values, 0),
        clean_book_bonus=0,
        dirty_book_bonus=0,
        wild_book_bonus=0,
        going_out_bonus=0,
        red_three_bonus=0,
    )
    result = match(games=3, players=3, rules=pointless)
    assert (result.wins, result.ties, result.losses) == (0, 3, 0)
    assert result.win_rate == pytest.approx(1 / 3)


def test_a_clean_sweep_and_a_single_deal_claim_no_certainty():
    sweep = arena(HEURISTIC, RandomBot(), games=10)
    assert sweep.win_rate == sweep.win_rate_interval[1] == 1
    assert 0.3 < sweep.win_rate_interval[0] < 0.5
    assert match(games=1).margin_interval == (-inf, inf)


def test_a_result_prints_as_a_report():
    result = ArenaResult(
        games=2000,
        wins=1528,
        ties=1,
        losses=471,
        win_rate=0.76425,
        win_rate_interval=(0.7451, 0.7812),
        margin=1034.4,
        margin_interval=(-0.2, 2069.0),
    )
    assert str(result).splitlines() == [
        "2,000 games: 1,528 won, 1 tied, 471 lost",
        "Win rate  76.4% (95% interval 74.5% to 78.1%)",
        "Margin    +1,034 points a game (95% interval +0 to +2,069)",
    ]


@pytest.mark.parametrize(
    ("degrees", "tabled"), [(1, 12.706), (4, 2.776), (5, 2.571), (10, 2.228), (1000, 1.962)]
)
def test_student_t_matches_the_tables(degrees, tabled):
    assert student_t(degrees) == pytest.approx(tabled, abs=0.001)


@pytest.mark.parametrize("deals", [1, 5, 20, 100])
@pytest.mark.parametrize("rate", [0.02, 0.3, 0.5, 0.62, 0.9])
@pytest.mark.parametrize("games", [1, 2], ids=["a deal's games agree", "they are independent"])
def test_the_win_rate_interval_covers_the_true_rate(deals, rate, games):
    """Exact coverage, summed over every way in which the deals could fall."""
    split = 2 * rate * (1 - rate) if games == 2 else 0
    swept, lost = rate - split / 2, 1 - rate - split / 2
    covered = 0
    for halves in range(deals + 1):
        for sweeps in range(deals - halves + 1):
            losses = deals - halves - sweeps
            ways = comb(deals, halves) * comb(deals - halves, sweeps)
            chance = ways * split**halves * swept**sweeps * lost**losses
            if chance > 1e-5:
                low, high = share_interval([0.5] * halves + [1] * sweeps + [0] * losses)
                covered += chance * (low <= rate <= high)
    assert covered > 0.94


def test_progress_is_reported_after_each_deal():
    reports = []
    match(games=5, on_progress=lambda *report: reports.append(report))
    assert reports == [(2, 6), (4, 6), (6, 6)]


def test_threads_and_processes_give_the_same_result():
    expected = match()
    with ThreadPoolExecutor(3) as threads:
        assert match(executor=threads) == expected
    with ProcessPoolExecutor(2, get_context("spawn")) as processes:
        assert match(executor=processes) == expected


@pytest.mark.slow
def test_dasks_default_executor_gives_the_same_result_and_reuses_none():
    from distributed import Client, LocalCluster

    loopback = {"host": "127.0.0.1", "dashboard_address": None}
    quiet = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, scheduler_kwargs=quiet, **loopback) as pool,
        Client(pool) as client,
    ):
        held, submit = [], client.submit  # Dask remembers a result while its future is held
        client.submit = lambda *call, **keys: held.append(submit(*call, **keys)) or held[-1]
        first, again = (match(executor=client.get_executor()) for _ in range(2))
        assert first == again == match()
        assert len({future.key for future in held}) == len(held) == 12


class Stalled(Executor):
    """Runs the first task and never starts the rest."""

    def __init__(self):
        self.futures = []

    def submit(self, task, *arguments):
        self.futures.append(Future())
        if len(self.futures) == 1:
            self.futures[0].set_result(task(*arguments))
        return self.futures[-1]


def test_an_interruption_cancels_the_waiting_deals_and_few_were_queued():
    def interrupt(played, games):
        raise KeyboardInterrupt

    executor = Stalled()
    with pytest.raises(KeyboardInterrupt):
        match(games=10_000_000, executor=executor, on_progress=interrupt)
    assert [future.cancelled() for future in executor.futures] == [False] + [True] * 1023


def test_a_bad_move_names_the_deal_and_the_seat():
    message = "with seed 9 and the first bot as team 0, the bot in seat 1 played 'deal'"
    with ThreadPoolExecutor(1) as thread, pytest.raises(hf.HandAndFootError, match=message):
        arena(GREEDY, lambda view: hf.Deal(), games=2, seed=9, executor=thread)


@pytest.mark.parametrize(
    ("changes", "error", "message"),
    [
        ({"games": 0}, hf.HandAndFootError, "games must be from 1 to 10,000,000"),
        ({"games": 2.5}, TypeError, "games must be an int"),
        ({"players": 5, "teams": 2}, hf.HandAndFootError, "equal teams"),
        ({"max_moves": 3}, hf.HandAndFootError, "not over after 3 moves"),
        ({"seed": None}, TypeError, "seed must be an int"),
        ({"rules": "classic"}, TypeError, "RuleSet"),
        ({"executor": 2}, TypeError, "executor must be an Executor"),
        ({"on_progress": True}, TypeError, "on_progress must be a callable"),
    ],
)
def test_bad_input(changes, error, message):
    with pytest.raises(error, match=message):
        match(**changes)


def test_a_bots_own_bug_says_which_deal_shows_it():
    with pytest.raises(IndexError) as error:
        arena(lambda view: view.hand[99], GreedyBot(), games=2, seed=41)
    assert error.value.__notes__ == ["This happened with seed 41 and the first bot as team 0."]

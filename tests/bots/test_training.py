"""A short run of `training/` learns, and the library plays what it made."""

import pytest

import handandfoot as hf
from handandfoot.bots import HeuristicBot, play_out
from handandfoot.bots._expert import learned
from handandfoot.bots._expert.pricing import Pricer
from tests.bots.support import mover, round_is_over

pytestmark = pytest.mark.slow
pytest.importorskip("numba", reason="training needs the `train` extra")

from training import recipes, tables, weights  # noqa: E402
from training.learner import Learner  # noqa: E402
from training.runs import Recipe, train  # noqa: E402

SHORT = Recipe(
    "short", tables.presets, 1200, rate=(0.0015, 0.0005), trace=(0.75, 0.5), noise=(70, 40)
)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("saves")


@pytest.fixture(scope="module")
def learner(folder):
    return train(SHORT, 0, folder).learner


def player(net):
    def choose(view):
        pricer = Pricer(view, net)
        actions = pricer.candidates(hf.legal_actions(view))
        margins = [price.margin for price in pricer.prices(actions)]
        return actions[margins.index(max(margins))]

    return choose


def test_a_short_run_beats_the_weights_that_it_began_with(learner):
    bots, leads = [player(learner.player()), player(Learner(0, SHORT.unit).player())] * 2, []
    for seed in range(60):
        ours, theirs = play_out(hf.new_game(seed=seed), bots, until="round-over").totals
        leads.append(ours - theirs)
    assert sum(lead > 0 for lead in leads) >= 40, leads


def test_a_run_goes_on_from_its_save(learner, folder, capsys):
    run = train(SHORT._replace(rounds=SHORT.rounds + 1), 0, folder)
    assert SHORT.rounds < run.rounds < SHORT.rounds + 50
    assert run.learner.whole_numbers()[1:] == learner.whole_numbers()[1:]
    assert capsys.readouterr().out.startswith(f"short: {run.rounds:,} of ")


def test_the_library_reads_the_weights_and_gets_the_same_prices(learner, folder, monkeypatch):
    weights.write(folder / "weights.zip", [], {"short": learner})
    monkeypatch.setattr(learned, "WEIGHTS", folder / "weights.zip")
    net, game = learned._net.__wrapped__("short"), hf.new_game(hf.CLASSIC, seed=1)
    while not round_is_over(game):
        whole, floating = (
            [price.margin for price in Pricer(mover(game), each).prices(hf.legal_actions(game))]
            for each in (net, learner.player())
        )
        assert whole == pytest.approx(floating, abs=60)
        game = hf.apply(game, HeuristicBot()(mover(game)))


def test_the_library_s_range_is_the_one_in_the_recipes(folder, monkeypatch):
    shipped = learned.scopes()
    weights.write(folder / "range.zip", recipes.scopes(), {})
    monkeypatch.setattr(learned, "WEIGHTS", folder / "range.zip")
    assert learned.scopes.__wrapped__() == shipped

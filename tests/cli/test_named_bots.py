"""`handandfoot arena` plays the built-in bots and a user's own."""

import re
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context

import pytest

from handandfoot import bots
from handandfoot._cli import named_bots, workers
from handandfoot._cli.main import main

MY_BOTS = """
from handandfoot.bots import CasualBot

def function(view):
    return CasualBot()(view)

class Class:
    def __call__(self, view):
        return function(view)

class Needy(Class):
    def __init__(self, depth): ...

instance = Class()
unpicklable = lambda view: function(view)
depth = 3
"""


@pytest.fixture(autouse=True)
def working_folder(tmp_path, monkeypatch):
    (tmp_path / "my_bots.py").write_text(MY_BOTS)
    (tmp_path / "unfinished.py").write_text("def bot(view)\n")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [entry for entry in sys.path if entry])
    yield
    sys.modules.pop("my_bots", None)
    named_bots._load.cache_clear()


def report(name, bot):
    return f"{name} against greedy, {bots.arena(bot, bots.GreedyBot(), games=2)}\n"


@pytest.mark.parametrize("kind", [name for name in bots.__all__ if re.fullmatch(".+Bot", name)])
@pytest.mark.no_cover
def test_every_built_in_bot_has_a_name(kind, capsys):
    name = kind.removesuffix("Bot")
    assert main(["arena", name, "greedy", "--games", "2"]) == 0
    assert capsys.readouterr().out == report(name.lower(), getattr(bots, kind)())


@pytest.mark.parametrize(
    "name", ["my_bots:function", "my_bots:Class", "my_bots:instance", "handandfoot.bots:CasualBot"]
)
@pytest.mark.no_cover
def test_a_users_bot_is_found_in_the_working_folder_or_installed(name, capsys):
    assert main(["arena", name, "greedy", "--games", "2"]) == 0
    assert capsys.readouterr().out == report(name, bots.CasualBot())


def test_a_new_process_loads_the_bot_for_itself(monkeypatch, capsys):
    spawning = partial(ProcessPoolExecutor, mp_context=get_context("spawn"))
    monkeypatch.setattr(workers, "ProcessPoolExecutor", spawning)
    assert main(["arena", "my_bots:unpicklable", "greedy", "--games", "2", "--jobs", "2"]) == 0
    assert capsys.readouterr().out == report("my_bots:unpicklable", bots.CasualBot())


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("gredy", "(did you mean 'greedy'?)"),
        ("my_bots", "or MODULE:NAME"),
        ("my_bots:", "or MODULE:NAME"),
        ("./my_bots.py:function", "or MODULE:NAME"),
        ("your_bots:function", "No module named 'your_bots'"),
        ("my_bots:Function", "has no attribute 'Function'"),
        ("my_bots:depth", "is not a bot: its type is int"),
        ("my_bots:Needy", "missing 1 required positional argument: 'depth'"),
        ("unfinished:bot", "(unfinished.py, line 1)"),
    ],
)
def test_a_bad_name_is_one_line(name, message, capsys):
    assert main(["arena", "greedy", name]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert message in err

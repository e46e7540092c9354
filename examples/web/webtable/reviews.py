"""The expert's review of a finished round, from one seat's view."""

import asyncio
import functools
from concurrent.futures import ThreadPoolExecutor

from attrs import evolve

import handandfoot as hf
from handandfoot import bots, svg
from webtable.places import JsonObject
from webtable.prompts import names_for
from webtable.table import Table
from webtable.words import in_words

_MOST_SHOWN = 5
# Only one, so that play keeps its share of the processor however many people ask.
_REVIEWER = ThreadPoolExecutor(max_workers=1)


@functools.lru_cache(maxsize=16)
def is_learned(rules: hf.RuleSet, players: int, teams: int) -> bool:
    """Whether the expert has learned these rules, at such a table."""
    game = hf.new_game(rules, players=players, teams=teams, seed=0)
    return bots.evaluate(hf.view_for(game, 0)).learned


def last_finished(game: hf.Game) -> int:
    """The number of the latest round that was scored, or 0."""
    return game.round_number - (game.phase not in (hf.Phase.ROUND_OVER, hf.Phase.GAME_OVER))


def reviewable(record: hf.Record) -> range:
    """The rounds that have ended since the record began."""
    return range(last_finished(record.at(0)) + 1, last_finished(record.game) + 1)


async def review(table: Table, seat: int, round_number: int) -> JsonObject:
    """A table never changes, so another thread can go over it while play goes on."""
    if round_number not in reviewable(table.room.record):
        raise hf.HandAndFootError("Only a round that was played to its end here can be reviewed.")
    loop = asyncio.get_running_loop()
    return await loop.run_in_executor(_REVIEWER, _review, table, seat, round_number)


def _review(table: Table, seat: int, round_number: int) -> JsonObject:
    record, names = table.room.record, names_for(table, seat)
    report, team = bots.review(record, seat, round_number), table.view(seat).team or 0
    own = tuple(each for each in report.mistakes if each.index not in table.notes.stood_in)
    first, last = report.chances[0][team], report.chances[-1][team]
    return {
        "chances": f"Your chance of winning the game went from {first:.0%} to {last:.0%}.",
        "chart": svg.chances(evolve(report, mistakes=own), names=names),
        "finding": _finding(len(own), learned=report.learned),
        "mistakes": [
            {
                "cost": round(each.cost, -1),
                "played": in_words(each.played),
                "better": in_words(each.better),
                "picture": svg.view(hf.view_for(record.at(each.index), seat), names=names),
            }
            for each in own[:_MOST_SHOWN]
        ],
    }


def _finding(mistakes: int, *, learned: bool) -> str:
    if not learned:
        return (
            "The expert has not learned these rules for this number of players and teams, "
            "so the chances are only guesses, and it names no mistakes."
        )
    if mistakes > _MOST_SHOWN:
        return f"These are the costliest {_MOST_SHOWN} of your {mistakes} mistakes."
    if mistakes > 1:
        return f"The expert found {mistakes} mistakes. The costliest comes first."
    return f"The expert found {'one' if mistakes else 'no clear'} mistake."

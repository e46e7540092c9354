"""The shape of a score pad."""

from collections.abc import Sequence

from handandfoot._engine.invariants import LAST_ROUND
from handandfoot._json.documents.parts import SCORE, TOTALS, WINNERS
from handandfoot._json.documents.rules import RULES
from handandfoot._json.objects import Document, part, some_of
from handandfoot._json.shapes import COUNT, FLAG, POINTS, STRING, array, named
from handandfoot._rules.options.declarations import RANK_KEYS
from handandfoot._rules.rulebook.seating import MOST_PLAYERS
from handandfoot._rules.ruleset import RuleSet
from handandfoot._scorepad.score_pad import ScorePad
from handandfoot._scorepad.tally import Tally

_TALLY = part(
    "Tally",
    "What one team had at the end of a round: cards as they were written down, and counts.",
    Tally,
    {
        "melds": STRING,
        "red_threes": COUNT,
        "held": STRING,
        "went_out": FLAG,
        "extra": POINTS,
        "clean_books": COUNT,
        "dirty_books": COUNT,
        "wild_books": COUNT,
        "rank_books": named(
            "ByRank", "A number for each of some ranks.", some_of(dict.fromkeys(RANK_KEYS, COUNT))
        ),
        "book_points": COUNT,
        "meld_points": COUNT,
        "held_points": COUNT,
    },
)


def _score_again(
    *, rules: RuleSet, teams: Sequence[str], tallies: Sequence[Sequence[Tally]], **_scored: object
) -> ScorePad:
    # The saved scores are not compared, so that a pad outlives a correction to scoring.
    return ScorePad(rules, teams, tallies)


SCORE_PAD = Document(
    ScorePad,
    "score-pad",
    "A game played with real cards. Loading works out scores, totals and winners again.",
    {
        "teams": array(STRING, MOST_PLAYERS),
        "totals": TOTALS,
        "winners": WINNERS,
        "tallies": array(array(_TALLY, MOST_PLAYERS), LAST_ROUND),
        "scores": array(array(SCORE, MOST_PLAYERS), LAST_ROUND),
        "rules": RULES,
    },
    build=_score_again,
)

"""How each team did over several games."""

from collections import Counter
from collections.abc import Collection, Iterator

from handandfoot._base.columns import lined_up
from handandfoot._base.phrases import counted
from handandfoot._score_sheets.team_names import team_key
from handandfoot._scorepad.score_pad import ScorePad


def standings(pads: Collection[ScorePad]) -> Iterator[str]:
    """The teams by their wins, and then by their points. A shared win counts for each."""
    names, games, wins, points = dict[str, str](), Counter[str](), Counter[str](), Counter[str]()
    for pad in pads:
        for team, name in enumerate(pad.teams):
            names.setdefault(key := team_key(name), name)
            games[key] += 1
            wins[key] += team in pad.winners
            points[key] += pad.totals[team]
    order = sorted(names, key=lambda key: (-wins[key], -points[key]))
    rows = [[names[key], *(f"{each[key]:,}" for each in (games, wins, points))] for key in order]
    yield from lined_up([["Standings", "Games", "Wins", "Points"], *rows])
    if unfinished := sum(not pad.is_over for pad in pads):
        yield f"The points include {counted(unfinished, 'game')} that nobody has won yet."

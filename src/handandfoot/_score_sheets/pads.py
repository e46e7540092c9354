"""A game's entries as a `ScorePad`, checked against the totals that the sheet gives."""

from collections.abc import Iterable

from handandfoot._base.errors import HandAndFootError
from handandfoot._base.phrases import counted, quote
from handandfoot._rules.rulebook.seating import FEWEST_PLAYERS
from handandfoot._rules.ruleset import RuleSet
from handandfoot._score_sheets.entries import SheetGame
from handandfoot._score_sheets.grid import TRY_BLANK
from handandfoot._score_sheets.tallies import Tallied, TallyReader
from handandfoot._score_sheets.totals import GameTotals
from handandfoot._score_sheets.vocabulary import RANKS
from handandfoot._score_sheets.worths import require_worth
from handandfoot._scorepad.score_pad import ScorePad
from handandfoot._scorepad.tally import Tally, TallyError


def require_sound_labels(rules: RuleSet, games: Iterable[SheetGame]) -> None:
    """Refuse a label that states a worth which is not these rules', or may be another line."""
    entries = (entry for game in games for each in game.rounds.values() for entry in each.values())
    checked = set()
    for label, cell in (line for entry in entries for line in entry.lines if line.label.aside):
        if label.doubt and not cell.says_nothing:
            usual = label.meaning.replace("_", " ") + " books" * (label.meaning in RANKS)
            advice = label.how_to_mean(usual, "penalty", "notes")
            raise cell.doubt(f"{usual}, as {quote(label.text)} begins", label.doubt, advice)
        if label not in checked:
            checked.add(label)
            require_worth(rules, label, cell)


def fill_pad(game: SheetGame, reader: TallyReader, notes: list[str]) -> ScorePad:
    if len(game.teams) < FEWEST_PLAYERS:
        raise HandAndFootError(
            f"the rows name {counted(len(game.teams), 'team')}, and a game has at least "
            f"{FEWEST_PLAYERS}. {TRY_BLANK}"
        )
    pad, totals = ScorePad(reader.rules, list(game.teams.values())), GameTotals(game, reader)
    empty: list[int] = []  # these are played only if a later round is
    for number, entries in totals.rounds.items():
        before = dict(zip(game.teams, pad.totals, strict=True))
        if all(totals.is_idle(each, before[key]) for key, each in entries.items()):
            empty.append(number)
        else:
            for earlier in empty:
                _require_next(pad, game, earlier)
                pad = pad.add(*[Tally()] * len(game.teams))
            _require_next(pad, game, number)
            tallied = [totals.tallied(each, before[key]) for key, each in entries.items()]
            pad, empty = _add_round(pad, game, number, tallied), []
        for key, total in zip(game.teams, pad.totals, strict=True):
            if key in entries:
                notes += totals.slips(entries[key], total - before[key], total)
    totals.require_complete(len(pad.scores))
    return pad


def _add_round(pad: ScorePad, game: SheetGame, number: int, tallied: list[Tallied]) -> ScorePad:
    try:
        return pad.add(*(each.tally for each in tallied))
    except TallyError as error:
        entry = game.rounds[number][list(game.teams)[error.team]]
        cell = tallied[error.team].sources.get(error.field, entry.team)
        raise cell.fault(str(error)) from None


def _require_next(pad: ScorePad, game: SheetGame, number: int) -> None:
    entries, expected = game.rounds[number], len(pad.scores) + 1
    entry = next(iter(entries.values()))
    first = entry.round or entry.team
    if number != expected:
        raise first.fault(f"this is round {number}, but round {expected} has no rows")
    if pad.is_over:
        raise first.fault(f"the game ended with round {number - 1}")
    for key, name in game.teams.items():
        if key not in entries:  # point at where it does appear, as it may be misspelt there
            cell = next(each[key].team for each in game.rounds.values() if key in each)
            present = ", ".join(quote(game.teams.get(other, other)) for other in entries)
            raise cell.fault(f"{quote(name)} has no row for round {number}, which has {present}")

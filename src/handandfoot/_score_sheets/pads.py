"""A game's entries as a `ScorePad`, checked against the totals that the sheet gives."""

from collections.abc import Iterator, Mapping

from handandfoot._base.errors import HandAndFootError
from handandfoot._base.phrases import counted, quote
from handandfoot._rules.rulebook.seating import FEWEST_PLAYERS
from handandfoot._rules.ruleset import RuleSet
from handandfoot._score_sheets.entries import Entry, SheetGame
from handandfoot._score_sheets.grid import Cell
from handandfoot._score_sheets.labels import SCORED, TOTALS
from handandfoot._score_sheets.tallies import TallyReader, says_nothing
from handandfoot._scorepad.score_pad import ScorePad
from handandfoot._scorepad.tally import TallyError


def fill_pad(rules: RuleSet, game: SheetGame, notes: list[str]) -> ScorePad:
    if len(game.teams) < FEWEST_PLAYERS:
        raise HandAndFootError(
            f"the rows name {counted(len(game.teams), 'team')}, and a game has at least "
            f"{FEWEST_PLAYERS}"
        )
    pad = ScorePad(rules, list(game.teams.values()))
    itemised = any(_is_itemised(entry) for each in game.rounds.values() for entry in each.values())
    empty: list[int] = []  # these are played only if a later round is
    for number, entries in sorted(game.rounds.items()):
        before = dict(zip(game.teams, pad.totals, strict=True))
        idle = {
            key
            for key, entry in entries.items()
            if key not in before or _is_idle(entry, before[key], among_itemised=itemised)
        }
        if idle == entries.keys():
            empty.append(number)
        else:
            for earlier in empty:
                pad = _add_round(pad, game, earlier, set(game.teams), notes)
            pad, empty = _add_round(pad, game, number, idle, notes), []
        for key, total in zip(game.teams, pad.totals, strict=True):
            if key in entries:
                notes += _mismatches(entries[key], total - before[key], total)
    return pad


def _is_itemised(entry: Entry) -> bool:
    """Whether it has scoring lines. A mark for going out, beside a total, is only a remark."""
    filled = {meaning for meaning, cell in entry.lines if not says_nothing(cell)}
    return bool(filled & SCORED - ({"went_out"} if "total" in filled else set()))


def _total(entry: Entry) -> Cell | None:
    cells = (cell for meaning, cell in entry.lines if meaning == "total")
    return next((cell for cell in cells if not says_nothing(cell)), None)


def _is_idle(entry: Entry, before: int, *, among_itemised: bool) -> bool:
    """Among itemised rounds, a total may be a remark, or a running total that has not moved."""
    if _is_itemised(entry):
        return False
    total = _total(entry)
    return total is None or (among_itemised and total.number_if_any() in (None, before))


def _add_round(
    pad: ScorePad, game: SheetGame, number: int, idle: set[str], notes: list[str]
) -> ScorePad:
    _require_next(pad, game, number)
    entries = [game.rounds[number][key] for key in game.teams]
    tallies, sources = [], list[Mapping[str, Cell]]()
    for key, entry in zip(game.teams, entries, strict=True):
        reader = TallyReader(pad.rules, number, _scored_lines(entry, is_idle=key in idle))
        tallies.append(reader.tally)
        sources.append(reader.sources)
        notes += reader.notes
        if all(cell.text == "" for _, cell in entry.lines):
            name = quote(game.teams[key])
            notes.append(entry.team.note(f"{name} has nothing in round {number}, and scores 0"))
    try:
        return pad.add(*tallies)
    except TallyError as error:
        cell = sources[error.team].get(error.field, entries[error.team].team)
        raise cell.fault(str(error)) from None


def _scored_lines(entry: Entry, *, is_idle: bool) -> list[tuple[str, Cell]]:
    """A total is the score where nothing else is filled in."""
    if _is_itemised(entry):
        return entry.lines
    total = _total(entry)
    return [("extra", total)] if total and not is_idle else []


def _require_next(pad: ScorePad, game: SheetGame, number: int) -> None:
    entries, expected = game.rounds[number], len(pad.scores) + 1
    first = next(iter(entries.values())).round
    if number != expected:
        raise first.fault(f"this is round {number}, but round {expected} has no rows")
    if pad.is_over:
        raise first.fault(f"the game ended with round {number - 1}")
    for key, name in game.teams.items():
        if key not in entries:  # point at where it does appear, as it may be misspelt there
            cell = next(each[key].team for each in game.rounds.values() if key in each)
            present = ", ".join(quote(game.teams.get(other, other)) for other in entries)
            raise cell.fault(f"{quote(name)} has no row for round {number}, which has {present}")


def _mismatches(entry: Entry, score: int, total: int) -> Iterator[str]:
    """A plain Total may be the round's or the game's so far."""
    for meaning, cell in entry.lines:
        if meaning not in TOTALS or says_nothing(cell) or cell.number_if_any() == total:
            continue
        if meaning == "running_total":
            yield cell.note(f"the sheet has {quote(cell.text)}, but the rounds add up to {total:,}")
        elif cell.number_if_any() != score:
            yield cell.note(f"the sheet has {quote(cell.text)}, but the round scores {score:,}")

"""A team's lines against the sheet's own sums: which of them is the round's score?

Lines that make up a whole round are the score, and the sums only check them. Other lines, such as
books with no line for cards, are the score only if they add up to the sum beside them.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property

from handandfoot._base.errors import HandAndFootError
from handandfoot._base.phrases import quote
from handandfoot._score_sheets.bare_commas import require_two_figures
from handandfoot._score_sheets.entries import Entry, Line, SheetGame
from handandfoot._score_sheets.tallies import Tallied, TallyReader, kept_in_points
from handandfoot._score_sheets.vocabulary import BOOKS, FIGURES, MELDED, SCORED, TOTALS, is_whole
from handandfoot._scorepad.tally import Tally, TallyError, score_tally

# For figures beside a round's number, which have no label to give a meaning to.
_HEAD_IT = "head each team's column as in 'Us round total' or 'Us running total'"
_OWN_LINE = "move it to a line labelled 'Round total' or 'Card count'"


class TeamRound:
    """An entry, sorted into its scoring lines and its sums."""

    def __init__(
        self, entry: Entry, reader: TallyReader, used: Collection[str], in_points: Collection[str]
    ) -> None:
        """`used` are the meanings that are filled in anywhere in the game."""
        self._in_points = in_points
        self.entry, self.number, self._reader = entry, entry.number(), reader
        self.filled = entry.filled()
        meanings = {label.meaning for label, _ in self.filled}
        # A mark for going out, beside a sum, is only a remark.
        self.has_lines = bool(meanings & SCORED - ({"went_out"} if meanings & TOTALS else set()))
        self.has_books = not BOOKS.isdisjoint(meanings)
        self.sums = [
            line
            for line in entry.lines
            if line.label.meaning in TOTALS
            and (
                not line.cell.says_nothing
                # Otherwise a 0 is what a template starts with.
                or (line.cell.figure == 0 and self.has_lines and line.label.meaning in used)
            )
        ]
        self.total = next((line for line in self.sums if line.label.meaning == "total"), None)
        self.running = [
            line
            for line in entry.lines
            if line.label.meaning == "running_total" and not line.cell.is_blank
        ]
        self.running_before: int | None = None
        """The last round's running total, if the team has one in every round up to this."""
        self.is_whole = False
        self.is_overruled = False

    @property
    def sum(self) -> Line | None:
        """The sum that could give its score."""
        return self.total or (None if self.running_before is None else self.running[0])

    @cached_property
    def tallied(self) -> Tallied:
        lines = [line for line in self.entry.lines if line.label.meaning in SCORED]
        return self._reader.read(self.number, lines if self.has_lines else [], self._in_points)

    @cached_property
    def added(self) -> int | None:
        """What the lines score, unless there are none or they are impossible."""
        rules = self._reader.rules
        if self.has_lines and self.number <= (rules._lookups.last_round or self.number):
            tally = self.tallied.tally
            with suppress(TallyError):
                return score_tally(rules, tally, self.number).total
        return None

    def adds_up_to(self, line: Line, before: int) -> bool:
        if self.added is None:
            return False
        if line.label.is_sure:
            return line.cell.figure == self.added + (0 if line is self.total else before)
        return line.cell.figure in (self.added, self.added + before)

    def lacks_book_cards(self, used: Collection[str]) -> bool:
        """Whether it counts books whose cards score, and has left their points out."""
        places = [cell.text for label, cell in self.entry.lines if label.meaning in MELDED]
        is_left_out = not any(places) if places else MELDED.isdisjoint(used)
        return is_left_out and self.has_books and self._reader.scores_cards_in_books


class GameTotals:
    """The score of each team's round, taken in order."""

    def __init__(self, game: SheetGame, reader: TallyReader) -> None:
        entries = [entry for each in game.rounds.values() for entry in each.values()]
        present = {label.meaning for entry in entries for label, _ in entry.lines}
        filled = [line for entry in entries for line in entry.filled()]
        used, in_points = {label.meaning for label, _ in filled}, kept_in_points(filled)
        self.rounds = {
            number: {
                key: TeamRound(each[key], reader, used, in_points)
                for key in game.teams
                if key in each
            }
            for number, each in sorted(game.rounds.items())
        }
        self._all = [each for entries in self.rounds.values() for each in entries.values()]
        self._teams = [[r[key] for r in self.rounds.values() if key in r] for key in game.teams]
        self._is_itemised = any(each.has_lines for each in self._all)
        self._has_scores = self._is_itemised or any(each.total for each in self._all)
        self._needs_a_figure = not present.isdisjoint(TOTALS | MELDED)
        for each in self._all if is_whole(present) else ():
            each.is_whole = not each.lacks_book_cards(used)
        for team in self._teams:
            last = 0
            for each in team:
                if not each.running:
                    break
                each.running_before, last = last, each.running[0].cell.figure or 0

    def is_idle(self, each: TeamRound, before: int) -> bool:
        """Whether it has only what a template has before the round is played."""
        if each.has_lines or each.sum is None:
            return not each.has_lines
        cell = each.sum.cell
        if each.total:
            return cell.figure == before and (self._is_itemised or self._runs == {True})
        return cell.says_nothing or cell.figure == each.running_before

    def tallied(self, each: TeamRound, before: int) -> Tallied:
        """The lines, or else the score that a sum gives."""
        line = each.sum
        if line is None:
            return each.tallied
        if each.has_lines:
            if each.is_whole or line not in each.sums or each.adds_up_to(line, before):
                return each.tallied
            _require_the_whole_score(each, line)
            each.is_overruled = True
        score = line.cell.number() - self._carried(each, line, before)
        with line.cell.blaming():
            return Tallied(Tally(extra=score), {"extra": line.cell})

    def _carried(self, each: TeamRound, line: Line, before: int) -> int:
        """The points of earlier rounds that this sum includes."""
        if line is not each.total:
            if line.label.is_sure or not before:
                return each.running_before or 0
        elif line.label.is_sure or not before or True not in self._runs:
            return 0
        elif False not in self._runs:
            return before
        advice = line.label.how_to_mean("round total", "running total")
        raise line.cell.doubt(
            f"the round's {quote(line.label.text or 'Total')}",
            "the game's so far",
            advice if line.label.text else _HEAD_IT,
        )

    @cached_property
    def _runs(self) -> set[bool]:
        """What the sheet shows of whether its plain totals are running ones."""
        closing = {clue for team in self._teams for clue in _clues_at_the_close(team)}
        clues = [] if closing else [each for team in self._teams for each in _clues_in_lines(team)]
        if len(clues) > 1 and set(clues) == {None}:
            return {True, False}
        return closing or set(map(bool, clues))

    def slips(self, each: TeamRound, score: int, total: int) -> Iterator[str]:
        """A note for each sum that is wrong, given the round's score and the total after it."""
        for label, cell in each.sums:
            is_running = label.meaning == "running_total"
            may_be_the_rounds = not (is_running and (label.is_sure or each.total))
            if cell.figure == total or (cell.figure == score and may_be_the_rounds):
                continue
            self._require_a_slip(each, Line(label, cell), total)
            right = total if is_running else score
            said = "the rounds add up to" if is_running else "the round scores"
            off = "" if cell.figure is None else f": a difference of {abs(cell.figure - right):,}"
            yield cell.note(f"the sheet has {quote(cell.text)}, but {said} {right:,}{off}")

    def _require_a_slip(self, each: TeamRound, wrong: Line, total: int) -> None:
        """A sum that does not fit is a slip only if the sheet has no other reading."""
        for line in each.filled if each.has_lines else ():
            if line.label.must_add_up:
                raise _part_or_whole(line)
        if each.total:
            require_two_figures(each.total.cell, wrong.cell)
        if not each.sum and not self._has_scores:
            raise wrong.cell.doubt(
                "one round's score", "that of several", "write a running total in every round"
            )
        if each.is_overruled and each.total and each.added:
            if wrong.cell.figure in (total + each.added, each.total.cell.number() + each.added):
                raise _part_or_whole(each.total)
        elif self._unsummed and wrong.cell.figure is not None:
            raise wrong.cell.doubt(
                "a slip in the adding",
                "a total with points that the lines leave out",
                "give every round its total, or a line for the cards",
            )

    @cached_property
    def _unsummed(self) -> TeamRound | None:
        """The first with lines that may be only a part of its score, and no sum to tell by."""
        partial = (each for each in self._all if each.has_lines and not each.is_whole)
        return next((each for each in partial if each.sum not in each.sums), None)

    def require_complete(self, played: int) -> None:
        """Refuse a team's round, among those played, whose score may not be written yet."""
        if any(each.is_overruled for each in self._all) and self._unsummed:
            team = self._unsummed.entry.team
            raise team.fault(
                f"{quote(team.text)} has no total in round {self._unsummed.number}, so its lines "
                "could be the whole score, or only a part as elsewhere: write its total"
            )
        for each in self._all if self._needs_a_figure else ():
            # The game's total, below the last round, is not that round's score.
            own = [line for line in each.entry.lines if line.label.meaning != "running_total"]
            if each.number <= played and not (each.sum or any(cell.text for _, cell in own)):
                team = each.entry.team
                raise team.fault(
                    f"{quote(team.text)} has nothing in round {each.number}, which could be a "
                    "score of 0, or one that is not written yet: write 0, or the score"
                )


def _require_the_whole_score(each: TeamRound, total: Line) -> None:
    """A sum beside other lines may be the cards' points, a blank, or have more points after it."""
    if total.cell.says_nothing:
        raise total.cell.doubt(
            "the score", "a filler for one that is not written yet", "write the cards' points too"
        )
    later = each.filled[each.filled.index(total) :]
    is_followed = any(label.meaning in FIGURES for label, _ in later) and not total.label.is_sure
    for line in each.filled:
        if line.label.must_add_up or (line is total and is_followed):
            raise _part_or_whole(line)


def _part_or_whole(line: Line) -> HandAndFootError:
    label = line.label
    return line.cell.doubt(
        "the round's whole score",
        f"{quote(label.text) if label.text else 'points'} to add to the other lines",
        label.how_to_mean("round total", "card count") if label.text else _OWN_LINE,
    )


def _clues_at_the_close(team: Sequence[TeamRound]) -> Iterator[bool]:
    """A game's total that repeats the last figure shows running totals, and their sum does not."""
    closed = [each for each in team if each.running]
    figures = _figures(each.total for each in team if closed and each.number <= closed[0].number)
    if any(each.total for each in closed[:-1]):
        yield False  # the running totals have a place of their own
    elif figures and (last := figures[-1]) != sum(figures):
        finals = _figures(closed[0].running)
        yield from (final == last for final in finals if final in (last, sum(figures)))


def _clues_in_lines(team: Sequence[TeamRound]) -> Iterator[bool | None]:
    """So does a total that is the one before it and the round's lines. None is one that may be."""
    last = 0
    for each in team:
        figure = each.total.cell.figure if each.total else None
        if last and figure is not None and each.added is not None:
            if figure == last + each.added:
                yield True
            elif figure == each.added:
                yield False
            elif not each.is_whole:
                yield None if last > 0 and figure > last + each.added else False
        last = last + (each.added or 0) if figure is None else figure


def _figures(lines: Iterable[Line | None]) -> list[int]:
    return [line.cell.figure for line in lines if line and line.cell.figure is not None]

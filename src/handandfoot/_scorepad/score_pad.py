"""Keeping the score of a game played with real cards."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Sequence
from copy import copy

from attrs import field, frozen

from handandfoot._base.arguments import require_int, require_type, wrong_type
from handandfoot._base.errors import HandAndFootError
from handandfoot._base.phrases import quote
from handandfoot._rules.rulebook.scoring import winners_after
from handandfoot._rules.rulebook.seating import FEWEST_PLAYERS, MOST_PLAYERS
from handandfoot._rules.ruleset import RuleSet
from handandfoot._scorepad.printed_sheet import score_sheet, who_leads
from handandfoot._scorepad.tally import Tally, TallyError, require_enough_cards, score_within_packs
from handandfoot._table.scores import Score

_LONGEST_NAME = 60
_CONTROLS = ("Cc", "Cs", "Zl", "Zp")
_DIRECTION_CONTROLS = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")


def require_team_name(name: str) -> str:
    if not require_type("each team's name", name, str).strip() or len(name) > _LONGEST_NAME:
        raise HandAndFootError(
            f"a team's name needs 1 to {_LONGEST_NAME} characters, not {quote(name)}"
        )
    for character in name:
        if (
            unicodedata.category(character) in _CONTROLS
            or unicodedata.bidirectional(character) in _DIRECTION_CONTROLS
        ):
            raise HandAndFootError(f"the team name {quote(name)} holds a control character")
    return name


def _to_names(teams: int | Sequence[str]) -> tuple[str, ...]:
    if isinstance(teams, str) or not isinstance(teams, int | Sequence):
        raise wrong_type("teams", "a count or a sequence of names", teams)
    count = teams if isinstance(teams, int) else len(teams)
    require_int("the number of teams", count, FEWEST_PLAYERS, MOST_PLAYERS)
    if isinstance(teams, int):
        return tuple(f"Team {number}" for number in range(teams))
    names = tuple(map(require_team_name, teams))
    for name in names:
        if names.count(name) > 1:
            raise HandAndFootError(f"two teams are named {quote(name)}")
    return names


def _to_rounds(tallies: Iterable[Iterable[Tally]]) -> tuple[tuple[Tally, ...], ...]:
    return tuple(map(tuple, tallies))


@frozen
class ScorePad:
    """The score of a game played with real cards. :meth:`add` returns a new pad.

    `teams` is two to twelve names, or how many teams there are. `tallies` may give the
    rounds played so far. ``str(pad)`` is the printed sheet.

    :raises HandAndFootError: for too few or too many teams; for a name that is blank, used
        twice, over 60 characters long or holds a control character; and as :meth:`add` does.

    >>> pad = hf.ScorePad(hf.CLASSIC, ["Us", "Them"]).add(
    ...     hf.Tally(melds="Kx7 / 9x5 2 2", went_out=True),
    ...     hf.Tally(melds="A A A", held="Q 5"),
    ... )
    >>> pad.totals, pad.opening_minimums, pad.is_over
    ((900, 45), (90, 90), False)
    """

    rules: RuleSet
    """The rules that it scores by."""
    teams: tuple[str, ...] = field(converter=_to_names)
    """The teams' names. Given a count, they are ``"Team 0"``, ``"Team 1"`` and so on."""
    tallies: tuple[tuple[Tally, ...], ...] = field(default=(), converter=_to_rounds, repr=False)
    """The rounds played, each with a tally for each team."""
    scores: tuple[tuple[Score, ...], ...] = field(default=(), init=False, eq=False, repr=False)
    """The rounds played, each with a score for each team."""
    totals: tuple[int, ...] = field(init=False, eq=False)
    """Each team's points so far."""
    winners: tuple[int, ...] = field(default=(), init=False, eq=False, repr=False)
    """The winners' indexes in :attr:`teams`: several in a tie, and none until the game is over."""

    def __attrs_post_init__(self) -> None:
        require_type("rules", self.rules, RuleSet)
        object.__setattr__(self, "totals", (0,) * len(self.teams))
        for tallies in self.tallies:
            self._enter(tallies)

    def __str__(self) -> str:
        """The itemised sheet. It ends with the winner, or with who leads and what opening needs."""
        lines = [score_sheet(self.teams, self.scores, self.winners)]
        if not self.is_over:
            lines += [who_leads(self.teams, self.totals)] if self.scores else []
            needs = zip(self.teams, self.opening_minimums, strict=True)
            minimums = ", ".join(f"{name} {minimum:,}" for name, minimum in needs)
            lines.append(f"Points to open in round {len(self.scores) + 1}: {minimums}.")
        return "\n".join(lines)

    @property
    def is_over(self) -> bool:
        """Whether the game has ended, by its last round or its target score."""
        return bool(self.winners)

    @property
    def opening_minimums(self) -> tuple[int, ...]:
        """The points that each team needs to open in the next round. Empty if there is none."""
        if self.is_over:
            return ()
        number = len(self.scores) + 1
        return tuple(
            self.rules.for_round(number, total=total).opening_minimum for total in self.totals
        )

    def add(self, *tallies: Tally) -> ScorePad:
        """The pad with one more round: a tally for each team, in the order of :attr:`teams`.

        :raises HandAndFootError: if the game is over, a tally is missing, two teams went
            out, or a tally is impossible (see :func:`score_tally`).
        """
        pad = copy(self)  # the constructor would score every earlier round again
        pad._enter(tallies)
        object.__setattr__(pad, "tallies", (*self.tallies, tallies))
        return pad

    def _enter(self, tallies: Sequence[Tally]) -> None:
        """Score the next round on a pad that is still being made."""
        number = len(self.scores) + 1
        for tally in tallies:
            require_type("each tally", tally, Tally)
        if self.is_over:
            raise HandAndFootError(f"there is no round {number}: the game is over")
        if len(tallies) != len(self.teams):
            raise HandAndFootError(
                f"round {number} needs a tally for each team: {len(self.teams)}, not {len(tallies)}"
            )
        try:
            scores = self._score(number, tallies)
        except TallyError as error:
            where = f"round {number}, {self.teams[error.team]}"
            raise TallyError(f"{where}: {error}", error.field, error.team) from None
        totals = tuple(old + new.total for old, new in zip(self.totals, scores, strict=True))
        object.__setattr__(self, "scores", (*self.scores, scores))
        object.__setattr__(self, "totals", totals)
        object.__setattr__(self, "winners", winners_after(self.rules, number, totals))

    def _score(self, number: int, tallies: Sequence[Tally]) -> tuple[Score, ...]:
        out = [team for team, tally in enumerate(tallies) if tally.went_out]
        if len(out) > 1:
            message = f"only one team goes out, and {self.teams[out[0]]} did"
            raise TallyError(message, "went_out", out[1])
        require_enough_cards(self.rules, tallies)
        scores = []
        for team, tally in enumerate(tallies):
            try:
                scores.append(score_within_packs(self.rules, tally, number))
            except TallyError as error:
                raise TallyError(str(error), error.field, team) from None
        return tuple(scores)

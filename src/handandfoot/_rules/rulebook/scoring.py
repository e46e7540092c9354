"""Scoring a round, and the end of the game. Games and score pads both score here."""

from collections.abc import Collection, Iterable, Sequence

from handandfoot._cards.card import Card, Rank
from handandfoot._rules.rulebook.books import KindAndRank, books_of
from handandfoot._rules.rulebook.faults import Fault
from handandfoot._rules.rulebook.public_facts import PublicFacts
from handandfoot._rules.rulebook.rules import Rules, points_of, round_rules
from handandfoot._rules.rulebook.threes import red_three_points
from handandfoot._table.melds import BookKind
from handandfoot._table.scores import Score
from handandfoot._table.seats import Team


def ranks_scored_apart(rules: Rules) -> Collection[str]:
    """The ranks whose clean books do something to a score that other clean books do not."""
    return {*rules.rank_book_bonuses, *books_that_save_red_threes(rules, ())}


def book_bonus(rules: Rules, kind: BookKind, rank: Rank | None) -> int:
    """The bonus for one book. `rank` is `None` where nobody wrote it down."""
    if kind is BookKind.WILD:
        return rules.wild_book_bonus
    if kind is BookKind.DIRTY:
        return rules.dirty_book_bonus
    return rules.rank_book_bonuses.get(rank or "", rules.clean_book_bonus)


def going_out_bonus(rules: Rules, round_number: int) -> int:
    return round_rules(rules, round_number).going_out_bonus


def books_that_save_red_threes(rules: Rules, books: Collection[KindAndRank]) -> list[Rank]:
    """The ranks whose clean book a team still needs, for its red threes to count for it."""
    ranks = map(Rank, rules.red_threes_need_books if rules._lookups.set_aside else ())
    return [rank for rank in ranks if (BookKind.CLEAN, rank) not in books]


def red_threes_count_against(
    rules: Rules, books: Collection[KindAndRank], *, has_opened: bool
) -> bool:
    unopened = rules.red_threes_need_opening and not has_opened
    return unopened or bool(books_that_save_red_threes(rules, books))


def pays_for_cards_held(rules: Rules, *, went_out: bool) -> bool:
    return not (went_out and rules.going_out_forgives_partners)


def score_counts(
    rules: Rules,
    round_number: int,
    *,
    books: Collection[KindAndRank],
    book_points: int,
    meld_points: int,
    held_points: int,
    red_threes: int,
    has_opened: bool,
    went_out: bool,
    extra: int = 0,
) -> Score:
    """A team's score for a round, line by line."""
    threes = red_three_points(rules, red_threes)
    return Score(
        book_bonuses=sum(book_bonus(rules, kind, rank) for kind, rank in books),
        cards_in_melds=meld_points,
        cards_in_books=book_points if rules.score_cards_in_books else 0,
        red_threes=-threes
        if red_threes_count_against(rules, books, has_opened=has_opened)
        else threes,
        going_out=going_out_bonus(rules, round_number) if went_out else 0,
        cards_held=-held_points if pays_for_cards_held(rules, went_out=went_out) else 0,
        extra=extra,
    )


def score_team(
    rules: Rules, round_number: int, team: Team, held: Iterable[Card], *, went_out: bool, extra: int
) -> Score:
    return score_counts(
        rules,
        round_number,
        books=books_of(team),
        book_points=sum(points_of(rules, book.cards) for book in team.books),
        meld_points=sum(points_of(rules, meld.cards) for meld in team.melds),
        held_points=points_of(rules, held),
        red_threes=len(team.red_threes),
        has_opened=team.has_opened,
        went_out=went_out,
        extra=extra,
    )


def adjustment_fault(table: PublicFacts, team: int, *, by_host: bool) -> Fault | None:
    if not table.rules.adjustments:
        return Fault("no-adjustments")
    if not by_host:
        return Fault("host-only")
    return None if team < len(table.teams) else Fault("no-such-team", team=team)


def winners_after(rules: Rules, round_number: int, totals: Sequence[int]) -> tuple[int, ...]:
    """The winning teams if the game ends with this round, and otherwise none."""
    last_round = rules.rounds is not None and round_number >= rules.rounds
    target_reached = rules.target_score is not None and max(totals) >= rules.target_score
    winners = leaders(totals) if last_round or target_reached else ()
    return () if rules.play_off_ties and len(winners) > 1 else winners


def leaders(totals: Sequence[int], conceded: int | None = None) -> tuple[int, ...]:
    """The teams that win if the game stops now. One that has conceded cannot."""
    standing = {team: total for team, total in enumerate(totals) if team != conceded}
    return tuple(team for team, total in standing.items() if total == max(standing.values()))

import csv
import io
import re
import tempfile
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import handandfoot as hf
from handandfoot import strategies
from handandfoot._score_sheets.loading import score_games
from handandfoot.bots import GreedyBot, HeuristicBot
from tests.support import written

MOST_ROUNDS = 2
WORTHLESS_CARDS = hf.RuleSet(
    opening_minimums=0, card_values=dict.fromkeys(hf.KITCHEN_TABLE.card_values, 0), rounds=1
)


def rows_of(text):
    assert text.startswith("\ufeff")
    return list(csv.reader(io.StringIO(text[1:])))


def labels_of(rules, rounds=1):
    return [row[0] for row in rows_of(hf.blank_score_sheet(rules, 2, rounds))[2:] if row[0]]


def loaded(rows, rules):
    """The only pad, and the notes."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "sheet.csv")
        with path.open("w", encoding="utf-8-sig", newline="") as file:
            csv.writer(file).writerows(rows)
        pads, notes = score_games(path, rules)
    [pad] = pads.values()
    return pad, notes


def round_ends(game):
    """The game as each of its first rounds ends, played by bots."""
    bots, ends = [GreedyBot(), HeuristicBot()], []
    while not game.winners and len(ends) < MOST_ROUNDS:
        game = hf.deal(game) if ends else game
        while game.phase not in ("round-over", "game-over"):
            game = hf.apply(game, bots[game.turn % 2](hf.view_for(game, game.turn)))
        ends.append(game)
    return ends


def written_for(label, game, number, labels):
    """What the scorer writes on a line for team `number`, going by the label's words."""
    team, result = game.teams[number], game.results[-1]
    players = [game.players[seat] for seat in team.seats]
    clean = [f"Books of {book.rank.value}s" for book in team.books if book.kind == "clean"]

    def points(cards):
        return sum(map(game.rules.card_value, cards))

    figures = {
        "Clean books": sum(each not in labels for each in clean),
        "Dirty books": sum(book.kind == "dirty" for book in team.books),
        "Wild books": sum(book.kind == "wild" for book in team.books),
        "Red threes": len(team.red_threes),
        "Went out": "x" if result.went_out in team.seats else "",
        "Melds": " / ".join(written(meld.cards) for meld in team.melds if not points(meld.cards)),
        "Book points": sum(points(book.cards) for book in team.books),
        "Meld points": sum(points(meld.cards) for meld in team.melds),
        "Held points": sum(points(each.hand + each.knee + each.foot) for each in players),
        "Extra points": result.scores[number].extra,
        "Round total": result.scores[number].total,
        "Running total": game.totals[number],
    }
    return str(clean.count(label) if label.startswith("Books of") else figures[label])


def filled_in(ends):
    rules, teams = ends[0].rules, len(ends[0].teams)
    rounds = len(ends) if len(ends) > (rules.rounds or len(ends)) else None  # with a play-off
    rows, game = rows_of(hf.blank_score_sheet(rules, teams, rounds)), None
    labels = [row[0].split(" (")[0] for row in rows]
    for row, label in zip(rows, labels, strict=True):
        if not label or re.fullmatch(r"Round \d+", label):
            game = dict(enumerate(ends, 1)).get(int(label.split()[1])) if label else None
        elif game:
            row[1:] = [written_for(label, game, number, labels) for number in range(teams)]
    return rows


@settings(max_examples=settings.default.max_examples // 2)
@given(strategies.games(max_moves=0))
@example(hf.new_game(WORTHLESS_CARDS, players=3, seed=1))
@example(hf.new_game(hf.HAND_KNEE_AND_FOOT, seed=1))
def test_filled_in_it_gives_the_engines_totals(game):
    ends = round_ends(game)
    rows = filled_in(ends)
    unsummed = [row for row in rows if not row[0].endswith(" total")]
    for sheet in (rows, unsummed):
        pad, notes = loaded(sheet, game.rules)
        assert (pad.totals, notes) == (ends[-1].totals, [])
        assert pad.scores == tuple(each.scores for each in ends[-1].results[: len(pad.scores)])


@settings(max_examples=settings.default.max_examples // 4)
@given(strategies.games(max_moves=0))
@example(hf.new_game(hf.CLASSIC, seed=1))
def test_without_any_one_line_or_column_no_total_is_silently_wrong(game):
    ends = round_ends(game)
    rows = filled_in(ends)
    right = dict(zip(rows[2][1:], ends[-1].totals, strict=True))
    labels = {row[0].split(" (")[0] for row in rows}
    for sheet in (
        *(rows[:at] + rows[at + 1 :] for at in range(len(rows)) if any(rows[at][1:])),
        *([row for row in rows if row[0].split(" (")[0] != label] for label in sorted(labels)),
        *([row[:at] + row[at + 1 :] for row in rows] for at in range(len(rows[0]))),
    ):
        try:
            pad, notes = loaded(sheet, game.rules)
        except hf.HandAndFootError:
            continue
        for team, total in zip(pad.teams, pad.totals, strict=True):
            noted = [note for note in notes if f"column {team!r}" in note]
            ending = f"a difference of {abs(total - right[team]):,}"
            assert total == right[team] or any(note.endswith(ending) for note in noted)


def test_the_default_sheet():
    rows = rows_of(hf.blank_score_sheet(hf.KITCHEN_TABLE, ["Us", "Them"]))
    assert [row for row in rows if any(row[1:])] == [
        [f"Round {number} ({minimum} to open)", "Us", "Them"]
        for number, minimum in enumerate([50, 90, 120, 150], 1)
    ]
    assert labels_of(hf.KITCHEN_TABLE)[1:] == [
        "Clean books (500 each)",
        "Dirty books (300 each)",
        "Red threes (+100 each)",
        "Went out (100 points)",
        "Book points (cards in books)",
        "Meld points (cards in unfinished melds)",
        "Held points (to subtract)",
        "Round total",
        "Running total",
    ]
    assert loaded(rows, hf.KITCHEN_TABLE) == (hf.ScorePad(hf.KITCHEN_TABLE, ["Us", "Them"]), [])


@pytest.mark.parametrize(
    ("changes", "gained", "lost"),
    [
        ({"wild_melds": True}, ["Wild books (1500 each)"], []),
        ({"score_cards_in_books": False}, [], ["Book points"]),
        ({"red_threes": "held"}, [], ["Red threes"]),
        ({"going_out_bonus": (0, 200)}, ["Went out (200 points)"], ["Went out"]),
        ({"max_wilds": 0, "dirty_books_to_go_out": 0}, [], ["Dirty books"]),
        ({"adjustments": True}, ["Extra points"], []),
        ({"red_three_totals": {4: 800}}, ["Red threes (+100 each / 4 make 800)"], ["Red threes"]),
        (
            {"rank_book_bonuses": {"7": 1500}, "rank_books_to_go_out": {"A": 1}},
            [
                "Books of 7s (clean: 1500 each)",
                "Books of As (clean: 500 each)",
                "Clean books (other ranks: 500 each)",
            ],
            ["Clean books"],
        ),
        (
            {"opening_minimums": (0, 90), "card_values": {"4": 0}},
            ["Round 1 (0 to open)", "Melds (the cards of any that are worth nothing)"],
            ["Round 1"],
        ),
        (
            {"opening_minimums": (15, 50), "opening_thresholds": (0,)},
            ["Round 1", "Round 2", "Below a total of 0: 15 to open", "From 0: 50 to open"],
            ["Round 1", "Round 2"],
        ),
    ],
)
def test_its_lines_follow_the_rules(changes, gained, lost):
    usual, labels = (
        dict.fromkeys(labels_of(rules, 2)) for rules in (hf.KITCHEN_TABLE, hf.RuleSet(**changes))
    )
    assert [label for label in labels if label not in usual] == gained
    assert [label.split(" (")[0] for label in usual if label not in labels] == lost


@pytest.mark.parametrize(
    ("limit", "asked", "rounds"), [(6, None, 6), (None, None, 4), (None, 9, 9)]
)
def test_its_rounds(limit, asked, rounds):
    rules = hf.RuleSet(rounds=limit, target_score=5000)
    assert labels_of(rules, asked).count("Round total") == rounds


def test_a_team_that_scores_nothing_is_not_a_spare_column():
    rows = rows_of(hf.blank_score_sheet(hf.CLASSIC, 4))
    rows[3][1:] = ["1", "0", "2", ""]
    assert loaded(rows, hf.CLASSIC)[0].totals == (500, 0, 1000)


def test_it_is_refused_under_rules_with_other_worths():
    rows = rows_of(hf.blank_score_sheet(hf.RuleSet(clean_book_bonus=300), 2))
    with pytest.raises(hf.HandAndFootError, match=r"says 300, and these rules give 500.*--rules"):
        loaded(rows, hf.KITCHEN_TABLE)


def names_read_back(names):
    rows = rows_of(hf.blank_score_sheet(hf.HAND_KNEE_AND_FOOT, names, 2))
    rows[3][1:] = ["1"] * len(names)
    pad, notes = loaded(rows, hf.HAND_KNEE_AND_FOOT)
    assert (list(pad.teams), notes) == (names, [])
    return rows[2][1:]


@pytest.mark.parametrize(
    "name",
    [
        *("=1+1", "+A", "-A", "@A", " =A", "'=A", "\uff1dA", "007", "1/2", "1e5", "May 5", "TRUE"),
        *("Total", "Team", "Round", "Notes", "Clean", "Lead", "Us score", "R2", "no", "-", "'"),
        *("Ann  Bo", "Cafe\u0301", "Ks"),
    ],
)
def test_a_name_that_could_be_taken_for_more_is_marked_as_text(name):
    assert names_read_back([name, "Us", "Them"]) == ["'" + name, "Us", "Them"]


@pytest.mark.parametrize("name", ["Łucja", "'Em", 'A, "B"', "A;B|C", "Aces", "May", "The 49ers"])
def test_another_name_stands_as_it_is(name):
    assert names_read_back(["Us", name]) == ["Us", name]


def test_no_formula_follows_a_semicolon():
    assert names_read_back(["A;=B", "C;'=D"]) == ["'A;'=B", "'C;''=D"]


@given(st.text(st.sampled_from("=-'\";|,() 01AaRé"), min_size=1).filter(lambda t: t[-1] != " "))
def test_any_name_reads_back(name):
    names_read_back([name, "Them"])


@pytest.mark.parametrize(
    ("rules", "teams", "rounds", "message"),
    [
        (hf.CLASSIC, ["Us", "US"], None, "cannot keep the names 'Us', 'US'"),
        (hf.CLASSIC, ["Us ", "Them"], None, "end with no space"),
        (hf.CLASSIC, ["Us"], None, "the number of teams must be from 2"),
        (hf.CLASSIC, 2, 5, "rounds must be from 1 to 4, not 5"),
        (hf.RuleSet(rounds=1000), [c * 60 for c in "ABCDEFGHIJKL"], None, "ask for fewer rounds"),
    ],
)
def test_a_sheet_that_would_not_load_is_not_made(rules, teams, rounds, message):
    with pytest.raises(hf.HandAndFootError, match=message):
        hf.blank_score_sheet(rules, teams, rounds)


@pytest.mark.parametrize("arguments", [("classic", 2), (hf.CLASSIC, "Us"), (hf.CLASSIC, 2, "4")])
def test_wrong_types(arguments):
    with pytest.raises(TypeError):
        hf.blank_score_sheet(*arguments)

import re
import tomllib
import zipfile
from contextlib import nullcontext
from pathlib import Path

import pytest

import handandfoot as hf
from handandfoot._score_sheets.loading import score_games

CASES = tomllib.loads(Path(__file__).with_name("sheets.toml").read_text("utf-8"))["case"]
GAMES = "Game,Round,Team,Total\n1,1,Us,100\n,,Them,200\nGame 2,1,Ann,300\n,,Bo,400\n3,1,Us\n,,Them"

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture
def load(tmp_path):
    def load(text, rules=hf.KITCHEN_TABLE, encoding="utf-8", **options):
        (tmp_path / "pad.csv").write_bytes(text.encode(encoding))
        return hf.load_score_pad(tmp_path / "pad.csv", rules, **options)

    return load


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_familys_sheet(load, case):
    rules = hf.KITCHEN_TABLE.replace(**case.get("changes", {}))
    options = {name: case[name] for name in ("game", "columns", "encoding") if name in case}
    if "refused" in case:
        with pytest.raises(hf.HandAndFootError, match=rf"pad\.csv: .*{case['refused']}"):
            load(case["csv"], rules, **options)
        return
    with pytest.warns(UserWarning, match=case["noted"]) if "noted" in case else nullcontext():
        pad = load(case["csv"], rules, **options)
    assert list(pad.totals) == case["totals"]
    if "rounds" in case:
        assert (len(pad.scores), pad.is_over) == (case["rounds"], False)


def test_a_note_is_a_warning_at_the_callers_line(load):
    with pytest.warns(UserWarning, match=r"pad\.csv: row 2, column 'Total': .* 500") as caught:
        pad = load("Round,Team,Clean,Card count,Total\n1,Us,1,0,600\n1,Them,0,0,0")
    assert pad.totals == (500, 0)
    assert [warning.filename for warning in caught] == [__file__]


@pytest.mark.parametrize("game", [2, "2", "GAME 2"])
def test_each_game_has_its_own_teams(load, game):
    pad = load(GAMES, game=game)
    assert (pad.teams, pad.totals) == (("Ann", "Bo"), (300, 400))


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        (GAMES, {}, "the sheet's games are '1' and '2': choose one with game="),
        (GAMES, {"game": 4}, "there is no game '4': the sheet's games are '1', '2' and '3'"),
        (",Us,Them\n1,5,5", {"game": 1}, "the sheet names no games"),
        (GAMES, {"columns": {"x": "penalti"}}, "cannot mean 'penalti' (did you mean 'penalty'?)"),
        ("round,team,aa,bb,cc\n1,Us", {}, "unknown columns 'aa', 'bb' and 'cc'. Give each"),
        ("round,team," + ",".join(f"z{n}" for n in range(60)), {}, "'z29' and 30 more"),
        ("round,team" + ",notes" * 99, {}, "a header, of up to 100 columns"),
        ("Round 1,A,B" + "\nCut,5,5" * 20_000, {}, "limit of 20,000 filled rows"),
        ("Round,A,B,Notes\n1,5,5," + "x" * 131_073, {}, "row 2 is over the limit of 131,072 char"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_what_cannot_be_read_as_asked_is_refused(load, text, options, message):
    with pytest.raises(hf.HandAndFootError, match=re.escape(message)):
        load(text, **options)


@pytest.mark.parametrize(
    "options",
    [{"rules": "classic"}, {"game": True}, {"game": 1.0}, {"columns": []}, {"columns": {1: "x"}}],
)
def test_wrong_types(load, options):
    with pytest.raises(TypeError):
        load(GAMES, **options)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "round,held\n1,K",
        "Us,Them\n100,200",
        "Team,Round 1,Round 2\nUs,100,200\nThem,300,400",
        "Team,1,2\nUs,100,200\nThem,300,400",
        "Round,Clean,Dirty\n1,2,1",
        "Round,Us clean,Us dirty,Them clean,Them dirty\n1,2,1,0,1",
        "Round,Us score,Us total,Them score,Them total\n1,5,5,10,10",
        ",Us,,Them,\nRound,Clean,Dirty,Clean,Dirty\n1,2,1,0,1",
        "Round,Line,Us,Them\n1,Clean books,2,1",
    ],
)
def test_another_layout_is_shown_the_three(load, text):
    with pytest.raises(hf.HandAndFootError, match=r"(?s)There are three.*--blank") as caught:
        load(text)
    samples = re.findall('"(.*?)"', str(caught.value))
    totals = [load(sample.replace(" / ", "\n")).totals for sample in samples]
    assert totals == [(1300, 900), (1280, 640), (1345, 90)]


def test_a_workbook_is_told_to_be_saved_as_csv(tmp_path):
    with zipfile.ZipFile(tmp_path / "pad.xlsx", "w") as workbook:
        workbook.writestr("xl/workbook.xml", "<workbook/>")
    (tmp_path / "pad.xls").write_bytes(bytes.fromhex("d0cf11e0a1b11ae1") + bytes(504))
    for name in ("pad.xlsx", "pad.xls"):
        with pytest.raises(hf.HandAndFootError, match="save it as CSV"):
            hf.load_score_pad(tmp_path / name, hf.KITCHEN_TABLE)


@pytest.mark.parametrize(
    "text",
    [
        "Round,Team,Luck\n1,Us,5",
        "Round,Team,Clean,Red\n1,Us,5",
        "Round,Team,Total\n1,Us,5",
        "Round,Us,Them\n1,5,5,5",
        "Round,Us,Them\n1,5,5\n,5,5",
        "Round,Meld,Us,Them\n1,50,5,5",
        "Round 1,Us,Them\nClean,1,1\nClean,1,1",
    ],
)
def test_a_fault_of_layout_offers_the_blank_sheet(load, text):
    with pytest.raises(hf.HandAndFootError, match="use --blank"):
        load(text)


def test_a_game_is_chosen_before_any_is_scored(load):
    text = "Game,Round,Team,Clean\n1,1,Us,1\n1,1,Them,2\n2,1,Us,many\n2,1,Them,2"
    assert load(text, game=1).totals == (500, 1000)
    with pytest.raises(hf.HandAndFootError, match="choose one with game="):
        load(text)


def test_no_more_is_scored_at_once_than_the_limit(tmp_path):
    path, teams = tmp_path / "pad.csv", ",".join("ABCDEFGHIJ")
    path.write_text(f"Game,Round,{teams}" + "".join(f"\n{n},1" + ",5" * 10 for n in range(2001)))
    with pytest.raises(hf.HandAndFootError, match="limit of 20,000 scores"):
        score_games(path, hf.KITCHEN_TABLE)


@pytest.mark.parametrize("name", ["Zoë", "José", "María", "Müller", "Álvaro", "Gran\u2019s"])
def test_a_macs_accents_are_noted(load, name):
    with pytest.warns(UserWarning, match="accents of .* read as Windows-1252.* CSV UTF-8"):
        assert load(f"Round,{name},Them\r1,5,10", encoding="mac_roman").totals == (5, 10)


@pytest.mark.parametrize("text", ["Round,François,Them\r1,5,10", "Round,Us,Them\r1,–5,10"])
def test_a_macs_sheet_that_cannot_be_read_is_told_how_to_be_saved(load, text):
    with pytest.raises(hf.HandAndFootError, match=r"from a Mac.* save it as CSV UTF-8"):
        load(text, encoding="mac_roman")


@pytest.mark.parametrize("name", ["Zoë", "Søren & Åsa", "Émile"])
def test_accents_from_windows_need_no_note(load, name):
    assert load(f"Round,{name},Them\r\n1,5,10", encoding="cp1252").teams == (name, "Them")

"""The server's side of the rules form, and what the table gives and takes as text."""

import json
import re

import pytest

import handandfoot as hf
from tests.examples.tables import BOOKS_TO_GO_OUT, EXAMPLES, played, position
from tests.examples.web_page import NEW_GAME, Page

pytestmark = pytest.mark.slow

PUZZLE = '# Take it?\nrules = "classic"\nhands = ["QS QH JK 5S", "11 cards"]\npile = "QD 4S"\n'


def check(page, base="classic", players=4, teams=2, **values):
    rules = {"base": base, "values": values}
    return page.post("check-rules", rules=rules, players=players, teams=teams)


def test_the_form_names_no_option():
    files = ["static/controls.js", "static/house-rules.js"]
    files += ["webtable/rule_choices.py", "webtable/rule_form.py"]
    source = "".join((EXAMPLES / "web" / file).read_text(encoding="utf-8") for file in files)
    assert set(re.findall(r"\w+", source)) & set(hf.OPTIONS) == set()


@pytest.mark.parametrize("table", [{}, {"5": 900}, {"7": 100, "5": 900}])
def test_a_table_is_played_as_the_form_has_it_and_not_merged(save, table):
    assert hf.named_rules()["lucky-sevens"].rank_book_bonuses == {"7": 1500}
    page = Page(save)
    page.new_game(rules={"base": "lucky-sevens", "values": {"rank_book_bonuses": table}})
    assert page.game.rules.rank_book_bonuses == table
    assert hf.parse_rules(page.get("rules")["sheet"]["text"]) == page.game.rules


def test_only_a_real_change_is_marked(save):
    page = Page(save)
    assert check(page, hand_size=11, draw_count=[2, 2], floating=True)["changed"] == ["floating"]
    assert check(page, hand_size=11, foot_size=0)["changed"] == ["foot_size"]


def test_idle_options_stay_idle_beside_a_problem_that_they_do_not_depend_on(save):
    page = Page(save)
    assert "extra_packs" in check(page, hand_size=0)["idle"]
    assert "extra_packs" not in check(page, packs="")["idle"]


def test_rules_that_do_not_suit_the_table_can_be_read_but_not_played(save):
    page = Page(save)
    verdict = check(page, players=8, packs=2)
    assert "packs" in verdict["problems"][0]["options"]
    assert "2 packs" in verdict["sheet"]["html"]
    assert check(page, hand_size=0)["sheet"] is None
    rules = {"base": "classic", "values": {"hand_size": 0}}
    assert "Cards in a hand" in page.refused("new-game", **NEW_GAME | {"rules": rules})


@pytest.mark.parametrize(
    "values",
    [{"no_such": 1}, {"\ud800": 1}, {"card_values": [1]}, {"card_values": {"K": {}}}, {"type": {}}],
)
def test_nonsense_in_the_form_is_refused_with_a_message(save, values):
    page = Page(save)
    body = {"rules": {"base": "classic", "values": values}, "players": 4, "teams": 2}
    headers = {"Content-Type": "application/json"}
    reply = page.client.post("/api/check-rules", content=json.dumps(body), headers=headers).json()
    assert reply.get("message") or reply["problems"]


def test_a_familys_rules_outlast_other_games_and_the_server(save):
    ours = {"base": "vegas", "values": {"hand_size": 13}, "title": "Ours"}
    page = Page(save)
    page.new_game(rules=ours)
    assert page.get("rules")["inPlay"] == ours
    page.new_game()
    offer = Page(save).get("rules")
    assert (offer["lastOwn"], offer["inPlay"]["base"]) == (ours, "classic")


def test_a_title_stays_one_line_of_text(save):
    page = Page(save)
    page.new_game(rules={"base": "classic", "title": "<b>x</b>\nhand_size = 5\0"})
    sheet = page.get("rules")["sheet"]
    assert sheet["html"].startswith("<h1>&lt;b&gt;x&lt;/b&gt; hand_size = 5</h1>")
    assert hf.parse_rules(sheet["text"]) == hf.CLASSIC


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("rules/*.toml")), ids=lambda path: path.stem)
def test_a_pasted_rule_file_is_known_by_its_name(save, path):
    reply = Page(save).post("read-rules", text=path.read_text(encoding="utf-8"))
    assert reply["rules"] == {"base": path.stem, "values": {}, "title": ""}


@pytest.mark.parametrize(("text", "words"), [(" ", "Paste the"), ("hand_sise = 9", "hand_size")])
def test_text_that_is_not_rules_is_refused_with_its_cause(save, text, words):
    assert words in Page(save).post("read-rules", 422, text=text)["message"]


def test_each_person_copies_the_position_that_they_see(save):
    south = Page(save, hf.new_game(seed=1), people=(0, 1))
    for seat, page in enumerate([south, south.beside("key1")]):
        assert page.get("position")["text"] == hf.dump_position(hf.view_for(south.game, seat))


def test_no_position_is_copied_while_a_partner_is_asked(save):
    rules = hf.CLASSIC.replace(partner_consent_to_go_out=True)
    page = Page(save, hf.apply(position("3C", rules=rules, feet=[""] * 4, turn=2), hf.Ask()))
    assert "has answered" in page.get("position", 422)["message"]


def test_the_game_is_given_out_only_once_no_deal_is_left_to_come(save):
    page = Page(save, position("3C", rules=hf.CLASSIC, melds=BOOKS_TO_GO_OUT, feet=[""] * 4))
    page.get("transcript", 422)
    page.move("play", action="discard 3C")
    assert page.table["phase"] == "round-over"
    assert "once it is over" in page.get("transcript", 422)["message"]
    assert "while a round is in play" in page.get("position", 422)["message"]
    page.move("stop", agree=True)
    text = page.get("transcript")["text"]
    assert (hf.parse_record(text).game, "stopped early" in text) == (page.game, True)


@pytest.mark.parametrize(
    ("name", "encoding"), [("a.toml", "utf-8"), ("a.json", "utf-8-sig"), ("a", "utf-16")]
)
def test_a_text_is_played_from_and_never_written_to(tmp_path, name, encoding):
    text, beside = tmp_path / name, tmp_path / f"{name}.json"
    text.write_text(PUZZLE, encoding=encoding)
    page = Page(text)
    assert page.reply["notice"] == (
        f"{text} is a text, which the table never writes to. "
        f"This game is saved in {beside} instead."
    )
    assert page.hand == "5S QH QS JK"
    page.move("play", action="draw")

    again = Page(text)
    assert (again.game, played(beside)) == (page.game, ["draw"])
    assert f"move {beside} to begin again" in again.reply["notice"]
    again.new_game()
    assert text.read_text(encoding=encoding) == PUZZLE


def test_a_text_with_a_fault_is_reported_and_kept(tmp_path):
    text = tmp_path / "puzzle.toml"
    text.write_text(PUZZLE.replace("QD", "ZD"))
    notice = Page(text).reply["notice"]
    assert ("ZD" in notice, notice.endswith("puzzle-2.json instead.")) == (True, True)
    assert text.read_text() == PUZZLE.replace("QD", "ZD")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_save_that_an_editor_wrote_is_not_taken_for_a_text(save, encoding):
    Page(save)
    mark = "\ufeff" if encoding == "utf-16-be" else ""
    save.write_text(f"{mark}\n{save.read_text()}", encoding=encoding)
    assert Page(save).reply["notice"] == ""

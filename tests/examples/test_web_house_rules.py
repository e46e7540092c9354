"""A family sets up its own rules in the web table's form."""

import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

import handandfoot as hf
from tests.examples.tables import position

pytestmark = [pytest.mark.browser, pytest.mark.slow]

LUCKY_SEVENS = hf.named_rules()["lucky-sevens"]


def at_the_form(sit, base):
    you = sit(position("5S 3C"))
    you.press("New game")
    you.page.get_by_label(base, exact=True).check()
    you.press("Change these rules")
    return you


def test_every_kind_of_option_is_changed_and_a_removed_entry_stays_removed(sit, save):
    you = at_the_form(sit, "Lucky sevens")
    topics = [*dict.fromkeys(option.topic for option in hf.OPTIONS.values())]
    expect(you.page.locator("#topics summary")).to_have_text(topics)
    expect(you.page.locator(".field b")).to_have_text([o.label for o in hf.OPTIONS.values()])

    you.option("hand_size").get_by_role("spinbutton").fill("13")
    you.option("max_wilds").get_by_role("combobox").select_option("A number")
    you.option("max_wilds").get_by_role("spinbutton").fill("2")
    you.option("clean_only_ranks").get_by_label("Aces").check()
    you.option("wild_melds").get_by_role("checkbox").check()
    you.option("final_discard").get_by_role("combobox").select_option("Melded")
    you.option("pile_take").get_by_text("Add a round").click()
    you.option("pile_take").get_by_label("Round 2 on: kind").select_option("The whole pile")
    you.option("opening_minimums").get_by_text("Remove the last").click()
    you.option("card_values").get_by_label("Jokers").fill("75")
    you.option("rank_book_bonuses").get_by_label("Remove Sevens").click()
    for name, entry in [("red_three_totals", "For 4"), ("discard_bans", "Jokers")]:
        you.option(name).get_by_label("entry to add").select_option(entry)
        you.option(name).get_by_text("Add", exact=True).click()
    you.option("red_three_totals").get_by_role("spinbutton").fill("800")
    you.press("Done")
    you.start_new_game()
    assert hf.load(save).game.rules == LUCKY_SEVENS.replace(
        hand_size=13,
        max_wilds=2,
        clean_only_ranks={*LUCKY_SEVENS.clean_only_ranks, "A"},
        wild_melds=True,
        final_discard="forbidden",
        pile_take=[7, None],
        opening_minimums=LUCKY_SEVENS.opening_minimums[:-1],
        card_values={"joker": 75},
        rank_book_bonuses={"7": None},
        red_three_totals={4: 800},
        discard_bans={"joker": "always"},
    )


def test_each_control_reads_back_what_any_named_rules_put_in_it(sit):
    named = [hf.to_dict(rules) for rules in hf.named_rules().values()]
    cases = [[each.schema, rules[name]] for rules in named for name, each in hf.OPTIONS.items()]
    read = sit(position("5S 3C")).page.evaluate(
        """async cases => {
            const {control} = await import("./controls.js");
            return JSON.stringify(JSON.parse(cases).map(each => control(...each, "").read()));
        }""",
        json.dumps(cases),
    )
    assert json.loads(read) == [value for _, value in cases]


def test_changes_problems_and_idle_options_are_marked(sit, save):
    you = at_the_form(sit, "Classic")
    page, hand, extra = you.page, you.option("hand_size"), you.option("extra_packs")
    expect(page.locator(".idle .marks").first).to_have_text(
        hf.idle_options(hf.CLASSIC)["extra_packs"].message
    )
    hand.get_by_role("spinbutton").fill("")
    expect(hand.locator(".fault")).to_have_text(hf.check_rules({"hand_size": 0})[0].message)
    expect(extra).to_have_class("field idle")
    extra.get_by_role("spinbutton").fill("-1")
    expect(extra).to_have_class("field changed")
    expect(extra.locator(".fault")).to_be_visible()
    expect(page.locator("#topics summary").first).to_have_text("The deal2 changedproblem")
    you.press("Done")
    you.press("Start new game")
    expect(page.locator("#rule-problems .fault")).to_have_count(2)
    expect(page.locator("#leave-game")).to_be_hidden()

    you.keys("Escape")  # which loses nothing
    you.press("New game")
    you.press("Change these rules")
    you.option("extra_packs").get_by_text("Change back").click()
    expect(extra.get_by_role("spinbutton")).to_have_value("1")
    hand.get_by_role("spinbutton").fill("30")
    you.press("Done")
    expect(page.locator("#rule-changes")).to_have_text("Changed from Classic: Cards in a hand.")
    expect(page.locator("#rule-problems")).to_be_empty()
    page.get_by_label("Seats").select_option("8")
    expect(page.locator("#rule-problems")).to_contain_text("8 players")


def test_rules_are_pasted_and_copied_and_the_last_ones_are_offered_again(sit, save):
    text = '# Friday <i>\nbase = "classic"\nhand_size = 13\n'
    you = sit(position("5S 3C"))
    page = you.page
    you.press("New game")
    you.press("Paste rules")
    page.fill("#text-box", "hand_size = lots")
    you.press("Use these rules")
    expect(page.locator("#text .problem")).to_contain_text("hand_size")
    page.fill("#text-box", text)
    you.press("Use these rules")
    expect(page.get_by_label("Friday <i>")).to_be_checked()
    you.start_new_game()
    assert hf.load(save).game.rules == hf.parse_rules(text)

    you.press("New game")
    expect(page.get_by_label("Friday <i> (played last)")).to_be_checked()
    page.get_by_label("Vegas").check()
    you.start_new_game()
    you.press("New game")
    page.get_by_label("Friday <i>").check()
    you.press("Read these rules")
    you.press("Copy as text")
    assert you.clipboard == text


def test_an_option_added_to_the_library_shows_in_the_form(sit, server_process, tmp_path):
    library = shutil.copytree(Path(hf.__file__).parent, tmp_path / "lib/handandfoot")
    declarations = library / "_rules/options/declarations.py"
    new = '    no_humming: bool = _option(False, _FLAG, "Manners", "No humming", "Hush.")\n'
    source = declarations.read_text(encoding="utf-8")
    declarations.write_text(source.replace("    floating: ", f"{new}    floating: "), "utf-8")
    server_process.environment["PYTHONPATH"] = str(library.parent)

    you = at_the_form(sit, "Classic")
    expect(you.page.locator("details", has_text="Manners")).to_contain_text("Hush.")
    you.option("no_humming").get_by_label("No humming", exact=True).check()
    you.press("Done")
    you.start_new_game()
    assert '"no_humming":true' in server_process.save.read_text().replace(" ", "")

from pathlib import Path

import pytest

import handandfoot as hf

VEGAS = hf.named_rules()["vegas"]


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_an_example_may_be_the_base():
    Path("ours.toml").write_text('base = "Vegas"\npile_take = 5')
    Path("vegas").mkdir()
    assert hf.load_rules("ours.toml") == VEGAS.replace(pile_take=5)


def test_a_file_beside_it_wins_and_may_start_from_its_namesake():
    Path("vegas.toml").write_text('base = "vegas"\nhand_size = 13')
    Path("ours.toml").write_text('base = "vegas"\npile_take = 5')
    assert hf.load_rules("ours.toml") == VEGAS.replace(hand_size=13, pile_take=5)
    assert hf.named_rules()["vegas"] == VEGAS


def test_a_file_means_the_same_rules_from_any_folder():
    Path("club").mkdir()
    Path("vegas.toml").write_text("hand_size = 9")
    Path("club/ours.toml").write_text('base = "vegas"')
    assert hf.load_rules("club/ours.toml") == VEGAS
    Path("club/vegas.toml").write_text("hand_size = 13")
    assert hf.load_rules("club/ours.toml") == hf.RuleSet(hand_size=13)


def test_bases_cannot_go_round_in_a_circle():
    Path("vegas.toml").write_text('base = "cutthroat"\nhand_size = 13')
    Path("cutthroat.toml").write_text('base = "vegas"\npile_take = 5')
    assert hf.load_rules("vegas.toml") == VEGAS.replace(hand_size=13, pile_take=5)


def test_a_fault_in_a_base_names_both_files():
    Path("vegas.toml").write_text("hand_size = 0")
    Path("ours.toml").write_text('base = "vegas"')
    with pytest.raises(hf.HandAndFootError, match=r"^ours\.toml: base: .*vegas\.toml: hand_size"):
        hf.load_rules("ours.toml")


def test_an_installed_package_reads_its_own_copies(tmp_path, monkeypatch):
    (tmp_path / "example_rules").mkdir()
    (tmp_path / "example_rules" / "packed.toml").write_text("pile_take = 5")
    monkeypatch.setattr("handandfoot._files.named_rules.files", lambda _: tmp_path)
    assert [*hf.named_rules().items()][-1] == ("packed", hf.RuleSet(pile_take=5))

"""The web table's server, in process and without a browser."""

import json
import mimetypes
import re
import shutil
import socket
import subprocess
import sys

import pytest
from attrs import evolve
from fastapi import WebSocketDisconnect
from server import announce
from webtable import bodies, moves, places
from webtable.guards import LARGEST_BODY
from webtable.notes import Notes
from webtable.routes import router
from webtable.seats import USUAL_NAMES
from webtable.snapshot import snapshot
from webtable.table import Table

import handandfoot as hf
from handandfoot.bots import hint
from handandfoot.online import Room
from tests.examples.tables import EXAMPLES, LAST_TURN, SAMPLES, position
from tests.examples.web_page import NEW_GAME, Page

pytestmark = pytest.mark.slow

KINGS = "KS KH KD"
KING_BOOK = "KS KH KD KC KS KH KD"


def said(game, action):
    return hf.check(game, hf.parse_action(action)).message


def test_first_melds_wait_until_they_are_laid_down(save):
    game = position("KS KH KD QS QH 2C 5S 3C")
    page = Page(save, game)
    page.place(KINGS)
    assert page.table["staged"] == {"points": 30, "minimum": 50, "ready": False}
    assert page.refused("lay-down") == said(game, f"meld {KINGS}")
    assert "Lay down" in page.refused("play", action="discard 3C")
    page.place("QS QH 2C")
    assert (page.game, page.hand, page.table["staged"]["ready"]) == (game, "3C 5S", True)
    page.move("undo")
    assert page.spots("staged") == {"meld-0-K": "KD KH KS"}
    page.move("take-back")
    assert (page.spots("staged"), page.table["canUndo"]) == ({}, False)
    page.place(KINGS)
    page.place("2C", "meld-0-K")
    page.move("lay-down")
    assert (page.spots("cards"), page.spots("staged")) == ({"meld-0-K": "2C KD KH KS"}, {})
    page.move("undo")
    assert page.game == game


def test_an_opened_team_melds_as_soon_as_the_cards_are_legal(save):
    page = Page(save, position("QS QH QD 5S 3C", melds=KINGS))
    page.place("QS")
    page.place("QH")
    assert page.spots("staged") == {"meld-0-Q": "QH QS"}
    page.place("QD")
    assert (page.spots("cards")["meld-0-Q"], page.table["staged"]) == ("QD QH QS", None)


def test_the_library_says_which_spots_fit_and_why_others_do_not(save):
    game = position("JK QS QH 5S 3C", melds=f"{KINGS} / 7S 7H 2C 2D")
    page = Page(save, game)
    assert page.lit("JK") == ["meld-0-Q", "meld-0-K", "pile"]
    assert page.lit("QS QH JK") == ["meld-0-Q"]
    assert page.lit("3C") == ["pile"]
    assert page.move("spots", stamp="stale", cards="QS QH JK")["places"] == []
    assert "Choose a lit spot" in page.refused("place", cards="JK", place="team-0")
    assert page.refused("place", cards="JK", place="meld-0-7") == said(game, "meld 7: JK")
    assert page.refused("place", cards="3C", place="team-0") == said(game, "meld 3C")
    assert page.refused("place", cards="5S", place="team-0") == (
        "A new meld of fives needs at least 3 cards; this has 1."
    )


def test_wilds_with_several_ranks_are_not_guessed_at(save):
    page = Page(save, position("KC 5S 5H 2C 9S 3C", melds="KS KH 2D 2H"))
    assert "one rank at a time" in page.refused("place", cards="KC 5S 5H 2C", place="team-0")
    assert "KC does not belong" in page.refused("place", cards="KC 5S 5H 2C", place="meld-0-5")


def test_wilds_can_make_their_own_meld(save):
    page = Page(save, position("JK 2C 2D 5S 3C", rules=hf.CLASSIC))
    page.place("JK 2C 2D", "meld-0-JK")
    assert page.spots("staged") == {"meld-0-JK": "2C 2D JK"}


def test_a_growing_book_is_a_spot(save):
    rules = hf.KITCHEN_TABLE.replace(book_growth="any")
    page = Page(save, position("KC 2C 5S 3C", rules=rules, melds=f"{KING_BOOK} / {KINGS}"))
    assert page.lit("KC") == ["meld-0-K", "book-0-0", "pile"]
    page.place("KC", "book-0-0")
    page.place("2C", "book-0-0")
    (book,) = page.table["teams"][0]["books"]
    assert (book["kind"], len(book["cards"])) == ("dirty", 9)


def test_an_opening_take_is_staged_with_the_pair(save):
    game = position("KS KH AS AH AD 3C", pile="KD 4S 5S", phase="draw")
    page = Page(save, game)
    page.move("take-pile", cards="")
    assert (page.game, page.spots("staged")) == (game, {"meld-0-K": "KD KH KS"})
    assert page.table["pile"] == {"size": 3, "top": None}
    page.place("AS AH AD")
    page.move("lay-down")
    assert page.hand == "3C 4S 5S"


def test_a_take_that_the_pair_would_spoil_waits_for_other_cards(save):
    """Two kings would make a second clean book, where going out needs a dirty one."""
    game = position(
        "KS KH 2C",
        rules=hf.CLASSIC.replace(take_needs="pair-or-wild"),
        melds="QS QH QD QC QS QH QD / KC KC KD KS",
        feet=[""] * 4,
        pile="KD",
        phase="draw",
    )
    page = Page(save, game)
    page.move("take-pile", cards="")
    page.place("KS 2C")
    assert (page.hand, page.table["teams"][0]["mayGoOut"]) == ("KH", True)


@pytest.mark.parametrize(
    ("hand", "verdict"),
    [("4C", "You and North win!"), ("8C", "The game is a tie!"), ("JK", "West and East win.")],
)
def test_the_verdict_follows_the_winners(save, hand, verdict):
    rules = hf.KITCHEN_TABLE.replace(rounds=1)
    game = position(
        hand, rules=rules, others=["9H", "9D", "9S"], feet=[""] * 4, stock="3C", phase="draw"
    )
    page = Page(save, hf.draw(game))
    page.move("play", action="discard 3C")
    assert page.table["prompt"] == verdict


def test_a_game_stopped_in_its_first_round_is_not_called_a_tie(save):
    page = Page(save)
    page.move("stop", agree=True)
    assert page.table["phase"] == "game-over"
    assert page.table["prompt"] == "The game was stopped before any round was finished."


def test_a_partners_question_offers_yes_and_no(save):
    rules = hf.CLASSIC.replace(partner_consent_to_go_out=True)
    page = Page(save, hf.apply(position("3C", rules=rules, feet=[""] * 4, turn=2), hf.Ask()))
    assert (page.table["offers"], "May I go out?" in page.table["prompt"]) == (["yes", "no"], True)
    assert page.move("hint")["hint"]["action"] in page.table["offers"]


def test_an_outlined_take_must_be_taken_back_before_a_draw(save):
    page = Page(save, position("KS KH AS AH AD", pile="KD", phase="draw", stock="4C 5C 6C"))
    page.move("take-pile", cards="")
    assert "take them back" in page.refused("play", action="draw")
    page.move("take-back")
    page.move("play", action="draw")
    assert (page.hand, page.table["staged"]) == ("4C 5C KH KS AD AH AS", None)
    assert [card["id"] for card in page.table["hand"] if card["isNew"]] == ["4C", "5C"]


@pytest.mark.parametrize(
    ("changes", "hand", "raised", "melds", "left"),
    [
        ({}, "KS KH KC 3C", "", "QS QH QD", "3C 4S KS"),
        ({}, "KS KH 3C", "", "KS KH KD KC KC KD", "3C 4S KH KS"),
        ({}, "KS KH KC 3C", "KS KH", "KS KH KD KC KC KD", "3C 4S KC KH KS"),
        ({}, "KS KH KC 3C", "KS KH KC", "KS KH KD KC KC KD", "3C 4S"),
        ({}, "KS KH KC 3C", "KS KH KC", "KS KH KD KC KC", "3C 4S KC KH"),
        ({"take_needs": "pair-or-wild"}, "KS 2C 3C", "2C", "QS QH QD", "3C 4S"),
        ({"take_needs": "playable"}, "KS 3C", "", KINGS, "3C 4S KS"),
    ],
)
def test_an_opened_team_takes_the_pile_with_no_more_cards_than_it_must(
    save, changes, hand, raised, melds, left
):
    rules = hf.KITCHEN_TABLE.replace(**changes)
    page = Page(save, position(hand, rules=rules, melds=melds, pile="KD 4S", phase="draw"))
    page.move("take-pile", cards=raised)
    assert (page.hand, page.table["phase"]) == (left, "play")


@pytest.mark.parametrize(
    ("hand", "pile", "take"),
    [
        ("KS KH 4C", "3S", "take 3S"),
        ("KS 4C", "KD", "take KD KS"),
        ("KS KH 4C", "KD", "take KD KH KS"),
        ("KS KH 4C", "", "take KD KH KS"),
    ],
)
def test_a_take_that_cannot_be_made_gets_the_librarys_reason(save, hand, pile, take):
    game = position(hand, pile=pile, phase="draw")
    assert Page(save, game).refused("take-pile", cards="") == said(game, take)


@pytest.mark.parametrize(
    ("raised", "outlined"),
    [
        ("QS QH 2C", {"K": "KD KH KS", "Q": "2C QH QS"}),
        ("QS QH JS JH 2C JK", {"K": "KD KH KS", "Q": "2C QH QS", "J": "JH JK JS"}),
        ("QS QH 2C JK", {"K": "JK KD KH KS", "Q": "2C QH QS"}),
        ("QS QH", {"K": "KD KH KS", "Q": "QH QS"}),
    ],
)
def test_a_take_outlines_each_raised_wild_where_it_is_wanted(save, raised, outlined):
    page = Page(save, position("KS KH KS QS QH JS JH 2C JK 3C", pile="KD 4S", phase="draw"))
    page.move("take-pile", cards=raised)
    assert page.spots("staged") == {f"meld-0-{rank}": cards for rank, cards in outlined.items()}


@pytest.mark.parametrize(
    ("pile", "card", "also"),
    [
        ("KD", "9S", ""),
        ("3S", "9S", ""),
        ("", "9S", ""),
        ("KD", "KS", " Taking the pile needs two"),
    ],
)
def test_a_card_put_on_the_pile_before_the_draw_is_told_to_draw_first(save, pile, card, also):
    page = Page(save, position("KS 9S 4C", pile=pile, phase="draw"))
    first, _, rest = page.refused("take-pile", cards=card).partition("first.")
    assert (first, rest[:26]) == ("You cannot discard yet. Draw or take the pile ", also)


def test_cards_put_down_before_the_draw_are_told_to_draw_first_wherever_they_go(save):
    page = Page(save, position("KS QS 2C", phase="draw"))
    for place in ("team-0", "meld-0-K", None):
        assert (
            page.refused("place", cards="KS QS 2C", place=place) == "Draw or take the pile first."
        )


@pytest.mark.parametrize("name", hf.named_rules())
def test_a_round_can_be_played_by_placing_the_cards_that_hints_name(name):
    """Through the staging that the page uses, under each rule set. It skips the disk."""
    table = Table(Room(hf.Record(hf.new_game(hf.named_rules()[name], seed=5))), Notes())
    while table.mover is not None:
        if table.computer_to_move:
            table = table.advance()
            continue
        advice = places.hint_for(table, 0)
        action = hf.parse_action(advice["action"])
        if isinstance(action, hf.Lay) and len(advice["places"]) == 1:
            cards = hf.parse_cards(" ".join(advice["cards"]))
            table = places.put_at(table, 0, cards, *advice["places"])
        else:
            table = moves.play(table, 0, action)
        json.dumps(snapshot(table, 0, ()))
        table = moves.lay_down(table, 0) if table.controls(0).staged else table
    (result,) = snapshot(table, 0, ())["results"]
    itemised = [sum(line["points"][team] for line in result["lines"]) for team in (0, 1)]
    assert itemised == list(table.room.record.game.totals)


def answers(page):
    """What every route that leaves the game alone says now, apart from the history and the time."""
    table = page.look().table
    move = {"stamp": table["stamp"]}
    cards = " ".join(card["id"] for card in table["hand"][-2:])
    responses = [
        page.client.post("/api/settings", json={}),
        page.client.post("/api/hint", json=move),
        page.client.post("/api/spots", json=move | {"cards": cards}),
        page.client.post("/api/play", json=move | {"action": "meld 3S"}),
        page.client.post("/api/undo", json={"stamp": "stale"}),
        page.client.get("/api/position"),
        page.client.get("/api/transcript"),
    ]
    replies = [response.json() | {"now": None} for response in responses]
    for table in (reply["table"] for reply in replies if "table" in reply):
        table.update(stamp=None, log=None, hand=[card | {"isNew": None} for card in table["hand"]])
    return replies


@pytest.mark.parametrize(
    ("rules", "people"),
    [(hf.CLASSIC, ()), (hf.HAND_KNEE_AND_FOOT, (0, 1))],
    ids=["alone", "shared"],
)
def test_no_response_holds_a_hidden_card_or_the_seed(tmp_path, rules, people):
    """A twin game, with another seed and other hidden cards, gives the same answers."""
    seed = 271828182845904523536
    real = Page(tmp_path / "real.json", hf.new_game(rules, seed=seed), people=people)
    twin = Page(tmp_path / "twin.json", hf.new_game(), people=people)
    pages = [real, real.beside("key1")] if people else [real]
    seat = len(pages) - 1  # the seat that is watched
    watched, twin = pages[seat], twin.beside("key1") if people else twin
    names = ("South", "You", "North", "East") if people else USUAL_NAMES[:4]
    responses = [watched.client.get(path).text for path in ("/", "/cards.css", "/api/rules")]
    public_lines, own_cards, twins = set(), set(), 0
    for number in range(90):
        before = real.game
        if before.turn < len(pages):
            mover = pages[before.turn].look()
            mover.move("play", action=str(hint(hf.view_for(before, before.turn)).action))
            if mover.table["staged"]:
                mover.move("lay-down")
        else:
            mover = watched
            told = real.app.state.audience.reply(real.keeper.change(Table.advance), seat)
            mover.table = json.loads(json.dumps(told["table"]))
        moved, table = (watched if mover is watched else watched.look()).table, real.keeper.table
        responses.append(json.dumps(moved))

        # The twin has no history, so the log and the marks on new cards are checked here.
        for event in hf.redact(hf.step(before, table.room.record.actions[-1])[1], seat):
            public_lines.add(hf.narrate(event, names))
            if getattr(event, "seat", None) == seat:
                own_cards.update(map(str, getattr(event, "cards", ())))
        assert set(moved["log"]) <= public_lines
        assert {card["id"] for card in moved["hand"] if card["isNew"]} <= own_cards
        for flight in moved["flights"]:
            assert flight["from"] != "stock" or flight["card"] == "back"
        assert moved | {"flights": []} == watched.look().table

        if number % 3 == 0 and not table.room.record.can_undo:
            other = hf.sample_game(table.view(seat), seed=number)
            assert other.stock != real.game.stock
            twin.keeper.table = evolve(table, room=Room(hf.Record(other)))
            assert answers(watched) == answers(twin)
            twins += 1
    assert twins > 10
    assert str(seed) not in "".join(responses)
    assert "key0" not in "".join(responses)


def test_the_computer_never_plays_for_the_person(save):
    page = Page(save)
    page.keeper.change(Table.advance)
    assert page.game.move_count == 0


def test_a_stale_move_is_refused_without_harm(save):
    page = Page(save, position("KS KH KD AS AH AD 3C"))
    first = page.table["stamp"]
    page.place(KINGS)
    saved = save.read_bytes()
    reply = page.move("place", 409, stamp=first, cards="AS AH AD", place="team-0")
    assert "The table changed" in reply["message"]
    assert (save.read_bytes(), page.hand) == (saved, "3C AD AH AS")


def test_a_move_from_an_earlier_game_is_stale_at_the_same_revision(save):
    page = Page(save)
    first = page.table["stamp"]
    page.new_game()
    page.move("play", 409, stamp=first, action="draw")
    assert (page.game.rules, page.game.move_count) == (hf.CLASSIC, 0)


def test_new_game_offers_the_presets_and_rule_files_and_keeps_the_settings(save):
    page = Page(save)
    page.post("settings", speed="fast", colour="blue")
    names = [base["name"] for base in page.get("rules")["bases"]]
    for name, rules in zip(names, hf.named_rules().values(), strict=True):
        page.new_game(rules={"base": name})
        assert hf.load(save).game.rules == rules
    assert page.get("rules")["sheet"]["title"] == "Vegas"
    assert page.table["settings"] == {"speed": "fast", "colour": "blue"}
    unknown = {"rules": {"base": "vegas.toml"}}
    assert "Choose the rules" in page.refused("new-game", **NEW_GAME | unknown)


def test_only_time_at_an_unpaused_table_is_counted(save):
    now = [0]
    page = Page(save, clock=lambda: now[0])

    def seconds_at(time, route="settings", **body):
        now[0] = time
        return page.post(route, **body)["table"]["seconds"]

    assert [seconds_at(100), seconds_at(110), seconds_at(115, "pause", paused=True)] == [0, 10, 15]
    assert page.refused("play", action="draw") == "The game is paused."
    assert [seconds_at(125, "pause", paused=False), seconds_at(130)] == [15, 20]
    assert seconds_at(4000) == 20  # the page was closed
    assert Page(save).table["seconds"] == 20


def test_a_refusal_does_not_turn_the_clock_back(save):
    now = [0]
    page = Page(save, clock=lambda: now[0])
    page.post("settings")
    now[0] = 8
    assert page.move("undo", 422)["table"]["seconds"] == 8
    now[0] = 9
    assert page.look().table["seconds"] == 9


def test_a_request_that_arrives_too_late_is_not_played(save):
    page = Page(save)
    page.client.headers["Answer-By"] = str(page.reply["now"])
    assert "not played" in page.move("play", 408, action="draw")["message"]
    assert page.game.move_count == 0


def test_a_shared_table_that_the_second_release_saved_resumes(save):
    shutil.copy(SAMPLES / "web-1.1.0.json", save)
    page = Page(save).open("key0")
    seats = [(seat["name"], seat["key"], seat["standIn"]) for seat in page.table["seats"]]
    assert seats == [("South", "key0", False), ("West", "key1", True)]
    assert (page.table["seconds"], page.table["settings"]["colour"]) == (100, "red")
    assert page.spots("staged") == {"meld-0-Q": "2C QH QS", "meld-0-K": "KD KH KS"}
    page.move("undo")
    assert page.spots("staged") == {"meld-0-K": "KD KH KS"}


def names_in(data):
    if isinstance(data, dict):
        ours = [value for name, value in data.items() if name not in ("schema", "values", "idle")]
        return {*data, *names_in(ours)}
    return set().union(*map(names_in, data)) if isinstance(data, list) else set()


def test_the_page_names_every_route_and_field(save):
    """The routes serve that page alone, so whatever it does not name can be deleted."""
    scripts = (EXAMPLES / "web/static").glob("*.js")
    source = "".join(script.read_text(encoding="utf-8") for script in scripts)
    page = Page(save, position("KS KH KD 2C JK 3C", rules=hf.CLASSIC))
    replies = [page.move("hint"), page.place(KINGS), page.get("rules"), page.get("position")]
    replies.append(page.post("check-rules", rules={"base": "vegas"}, players=5, teams=2))
    ended = Page(save.with_name("ended.json"), LAST_TURN)
    replies += [ended.move("play", action="discard KS"), ended.post("review", round=1)]
    fields = names_in(replies) | {
        name
        for body in vars(bodies).values()
        if isinstance(body, type) and body.__module__ == bodies.__name__
        for name in body.model_fields
    }
    assert fields - set(re.findall(r"\w+", source)) == set()
    routes = {route.path.removeprefix("/api/") for route in router.routes}
    assert routes - set(re.findall(r'"(?:api/)?([\w-]+)"', source)) == set()


@pytest.mark.parametrize("key", [None, "key", "KEY0", "kéy0"])
def test_a_shared_table_is_shut_without_a_key(save, key):
    page = Page(save, hf.new_game(seed=1), people=(0, 1))
    stranger, before = page.beside(key), page.keeper.table
    body = {"stamp": page.table["stamp"], "rules": "Classic"}
    for route in router.routes:
        if route.path == "/api/events":
            said = json.dumps(stranger.first_news())
        else:
            response = stranger.client.request(*route.methods, route.path, json=body)
            assert response.status_code == 403
            said = response.text
        assert "no seat" in said
        assert "stamp" not in said
    assert page.keeper.table == before


def test_a_guest_has_only_their_own_seat(save):
    south = Page(save, position("KS KH KD 2C 5S 3C"), people=(0, 1))
    west = south.beside("key1")
    seen = west.table
    south.place(KINGS)
    assert west.look().table == seen
    assert [seat["key"] for seat in seen["seats"]] == [None, "key1", None, None]
    for route, body in [("play", {"action": "discard 3C"}), ("undo", {}), ("hint", {})]:
        assert "turn" in west.refused(route, **body)
    west.move("take-back")
    west.new_game(403)
    assert south.look().spots("staged") == {"meld-0-K": "KD KH KS"}


def test_people_keep_their_links_in_the_next_game(save):
    page = Page(save, hf.new_game(seed=1), people=(0, 1))
    seats = [{"name": name, "player": "person"} for name in ("West", "Robin", "South")]
    page.new_game(seats=seats, teams=3, you=2)
    west, robin, south = (seat["key"] for seat in page.table["seats"])
    assert (west, south, len(robin)) == ("key1", "key0", 22)
    assert page.beside(robin).table["you"] == 1


def test_the_creators_link_lasts_through_a_game_alone_and_is_shown_to_nobody(save):
    page = Page(save, hf.new_game(seed=1), people=(0, 1))
    seats = [{"name": name, "player": "person"} for name in ("South", "West")]
    page.new_game()
    assert (page.beside("key0").table["you"], page.beside("key1").table) == (0, None)
    assert "key0" not in json.dumps(page.beside(None).reply)
    page.new_game(seats=seats)
    assert page.table["seats"][0]["key"] == "key0"

    page.new_game()
    page.beside(None).new_game(seats=seats)  # somebody else, whose hand that link must not show
    assert page.beside("key0").table is None


def test_the_log_stays_true_when_a_stand_ins_meld_is_undone(save):
    page = Page(save, position("KC 5S 3C", melds=KINGS), people=(0, 1))
    page.move("stand-in", seat=0, playing=True)
    page.keeper.change(Table.advance)
    page.move("stand-in", seat=0, playing=False)
    left, melded, back = page.table["log"]
    assert (left, back) == ("You let a computer stand in.", "You took the seat back.")
    assert melded.startswith("Your stand-in ")
    page.move("undo")
    page.move("play", action="discard 3C")
    assert Page(save).open("key0").table["log"] == [left, back, "You discarded 3C."]


def test_no_choice_of_names_hands_the_creators_seat_to_a_guest(save):
    page = Page(save, hf.new_game(seed=1), people=(0, 1))
    seats = [{"name": name, "player": "person"} for name in ("West", "South")]
    page.new_game(seats=seats)
    creator, guest = (seat["key"] for seat in page.table["seats"])
    assert (creator, len(guest)) == ("key0", 22)
    assert page.beside("key1").table is None


@pytest.mark.parametrize(
    ("seats", "more", "status", "words"),
    [
        ("South:person", {}, 422, "players"),
        ("South:person West:easy North:easy", {"teams": 2}, 422, "teams"),
        ("South:easy West:easy", {}, 422, "seat for yourself"),
        ("South:person West:easy", {"you": 2}, 422, "seat for yourself"),
        ("South:person south:easy", {}, 422, "different name"),
        ("You:person West:person", {}, 422, "another name"),
        ("South:person \u202eWest:easy", {}, 422, "seat 2 a name, in plain text"),
        (":person West:easy", {}, 422, "seat 1 a name"),
        ("South:person Wolfeschlegelsteinhausen:easy", {}, 400, "20 characters"),
        ("South:person West:brilliant", {}, 400, "player"),
        (" ".join(f"{number}:person" for number in range(9)), {}, 400, "8"),
    ],
)
def test_a_seating_that_will_not_do_is_refused_with_its_cause(save, seats, more, status, words):
    page = Page(save)
    before = page.keeper.table
    seats = [dict(zip(("name", "player"), each.split(":"), strict=True)) for each in seats.split()]
    assert words in page.new_game(status, seats=seats, **more)["message"]
    assert page.keeper.table == before


def test_the_table_answers_to_this_computers_name(save, monkeypatch):
    monkeypatch.setattr(socket, "gethostname", lambda: "Den")
    client = Page(save).client
    hosts = {"den:8000": 200, "den.local:8000": 200, "den.example:8000": 400}
    assert {host: client.get("/", headers={"Host": host}).status_code for host in hosts} == hosts


@pytest.mark.parametrize(("host", "here"), [("0.0.0.0", "127.0.0.1"), ("::", "[::1]")])
def test_the_server_prints_addresses_that_a_browser_can_open(save, monkeypatch, capsys, host, here):
    monkeypatch.setattr(socket, "gethostname", lambda: "Den")
    page = Page(save)
    announce(page.keeper, host, 8000)
    seats = [{"name": name, "player": "person"} for name in ("South", "West")]
    page.new_game(seats=seats, you=1)
    paths = ["/", f"/?key={page.table['seats'][1]['key']}"]
    assert re.findall(r"http\S+", capsys.readouterr().out) == [
        f"http://{name}:8000{path}" for path in paths for name in (here, "den.local")
    ]


def test_media_types_do_not_come_from_the_system(save):
    expected = {"main.js": "text/javascript", "table.css": "text/css", "index.html": "text/html"}
    for suffix in (".js", ".css", ".html"):
        mimetypes.add_type("text/plain", suffix)  # as a Windows registry may have it
    client = Page(save).client
    for name, media_type in expected.items():
        assert client.get(f"/{name}").headers["content-type"].startswith(media_type)


def test_a_failed_save_plays_nothing(tmp_path):
    folder = tmp_path / "saves"
    folder.mkdir()
    page = Page(folder / "game.json")
    before = page.table
    folder.rename(tmp_path / "away")
    assert "cannot be saved" in page.move("play", 507, action="draw")["message"]
    assert page.table == before
    (tmp_path / "away").rename(folder)
    assert hf.load(folder / "game.json").game == page.game
    page.move("play", action="draw")
    assert hf.load(folder / "game.json").game == page.game


@pytest.mark.parametrize(
    "damage",
    [
        lambda save: save.write_bytes(save.read_bytes()[:500]),
        lambda save: save.write_bytes(b""),
        lambda save: hf.save(save, Room(hf.Record(hf.new_game(players=9)))),
        lambda save: hf.save(save, Room.load(save).with_meta({"web": {"seconds": "many"}})),
    ],
    ids=["cut short", "empty", "nine players", "bad notes"],
)
def test_a_damaged_save_is_reported_and_kept(save, damage):
    Page(save)
    damage(save)
    damaged = save.read_bytes()
    page = Page(save)
    page.move("play", action="draw")
    assert "game.json could not be opened" in page.reply["notice"]
    assert "game-2.json" in page.reply["notice"]
    assert save.read_bytes() == damaged
    assert Page(save).game == page.game


@pytest.mark.parametrize(
    "names", [["Sud", "Sud"], ["Sud", "You"], ["Sud", "Ouest" * 5], ["Sud", 7], ["Sud"], "NS", None]
)
def test_names_that_the_table_cannot_seat_stay_in_the_save(save, names):
    hf.save(save, hf.Record(hf.new_game(players=2), meta={"names": names}))
    page = Page(save)
    page.move("play", action="draw")
    assert [seat["name"] for seat in page.table["seats"]] == ["You", "West"]
    assert hf.load(save).meta["names"] == names


def test_a_replaced_game_is_kept_whole_and_private(save):
    page = Page(save, position("KS KH KD 2C 5S 3C"), people=(0, 1))
    before, kept = page.place(KINGS)["table"], save.with_name("game.1.json")
    page.new_game()
    assert Page(kept).open("key0").table == before
    assert kept.stat().st_mode == save.stat().st_mode


@pytest.mark.parametrize("unwritable", ["game.json", "game.1.json"])
def test_a_new_game_starts_only_if_both_games_are_saved(save, monkeypatch, unwritable):
    def save_or_fail(path, room, save=hf.save):
        if path.name == unwritable:
            raise OSError("the disk is full")
        save(path, room)

    page = Page(save)
    game = page.game
    monkeypatch.setattr(hf, "save", save_or_fail)
    assert "the disk is full" in page.new_game(507)["message"]
    assert (page.game, hf.load(save).game, [*save.parent.iterdir()]) == (game, game, [save])


def test_only_the_creator_stops_without_people_and_only_if_they_are_away(save):
    south = Page(save, position("5S 3C"), people=(0, 1, 2))
    south.move("stop-without", 403)  # nobody has asked to stop
    west = south.beside("key1")
    west.move("stop", agree=True)
    south.move("stop-without", 403)
    south.move("stop", agree=True)
    west.move("stop-without", 403)
    table = south.keeper.table
    assert [table.may_stop_without(0, present) for present in ({0, 1}, {0, 2})] == [True, False]
    assert not table.room.winners


def test_damaged_notes_are_named(save):
    hf.save(save, hf.Record(hf.new_game(), meta={"web": {"settings": {"speed": "warp"}}}))
    assert "at 'settings.speed'" in Page(save).reply["notice"]


@pytest.mark.parametrize("staged", ["meld QS QH", "meld 3C", "nonsense"])
def test_staged_cards_that_no_longer_fit_return_to_the_hand(save, staged):
    hf.save(save, hf.Record(position("AS AH AD 3C"), meta={"web": {"staged": [staged]}}))
    page = Page(save)
    assert (page.hand, page.table["staged"], page.reply["notice"]) == ("3C AD AH AS", None, "")


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "cards.example"}, 400),
        ({"Host": "localhost.cards.example:8000"}, 400),
        ({"Host": "[::1"}, 400),
        ({"Host": ""}, 400),
        ({"Origin": "http://cards.example"}, 403),
        ({"Origin": "http://localhost:8001"}, 403),
        ({"Origin": "null"}, 403),
        ({"Origin": "http://localhost:8000"}, 200),
        ({"Host": "127.0.0.1:8000"}, 200),
        ({"Host": "[::1]:8000"}, 200),
    ],
)
def test_foreign_hosts_and_origins_are_refused(save, headers, status):
    page = Page(save)
    move = {"stamp": page.table["stamp"], "action": "draw"}
    assert page.client.post("/api/play", json=move, headers=headers).status_code == status
    assert page.game.move_count == (status == 200)
    if status == 200:
        assert page.first_news(**headers)["table"]["you"] == 0
    else:
        with pytest.raises(WebSocketDisconnect):
            page.first_news(**headers)


def test_a_request_has_a_size_limit(save):
    page = Page(save)
    page.move("play", 413, action="draw" + " " * LARGEST_BODY)
    assert page.client.post("/api/play", content=iter([b"{}"])).status_code == 411
    assert page.game.move_count == 0


@pytest.mark.parametrize(
    ("route", "body", "status"),
    [
        ("play", {"action": 7}, 400),
        ("play", {"action": "dance"}, 422),
        ("play", {"action": "meld \ud800"}, 422),
        ("place", {"cards": "", "place": "team-0"}, 422),
        ("place", {"cards": "QS", "place": "team-0"}, 422),
        ("place", {"cards": "AS", "place": "meld-0-prince"}, 422),
        ("place", {"cards": "AS", "place": "meld-1-A"}, 422),
        ("place", {"cards": "AS", "place": "book-0-3"}, 422),
        ("place", {"cards": "AS"}, 400),
        ("spots", {"cards": "ZZ"}, 422),
        ("undo", {}, 422),
        ("lay-down", {}, 422),
        ("settings", {"speed": "warp"}, 400),
    ],
)
def test_nonsense_is_refused_with_a_message(save, route, body, status):
    page = Page(save, position("AS AH AD 3C"))
    before = page.keeper.table
    response = page.client.post(
        f"/api/{route}",
        content=json.dumps({"stamp": page.table["stamp"]} | body),
        headers={"Content-Type": "application/json"},
    )
    assert (response.status_code, page.keeper.table) == (status, before)
    assert response.json()["message"]


def test_the_server_says_why_it_cannot_start(server_process, tmp_path):
    def complaint(*options):
        command = [sys.executable, EXAMPLES / "web/server.py", *options]
        result = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path, timeout=120)
        assert result.returncode == 1
        return result.stderr

    server_process.start()
    assert complaint("--port", str(server_process.port)).startswith("Cannot listen on 127.0.0.1")
    assert complaint("--port", "0", "--save", "no/folder.json").startswith(
        "The game cannot be saved"
    )
    saved = server_process.save.read_bytes()
    assert "another table is using it" in complaint("--port", "0", "--save", "./game.json")
    assert server_process.save.read_bytes() == saved
    assert sorted(path.name for path in tmp_path.iterdir()) == ["game.json", "game.json.lock"]

import pickle
import re
from collections import Counter
from xml.etree import ElementTree

import pytest
from attrs import evolve
from hypothesis import given

import handandfoot as hf
from handandfoot import strategies, svg
from tests.support import book, play, table, written

NS = "{http://www.w3.org/2000/svg}"
FACES = tuple(hf.Deck.standard(packs=1, jokers_per_pack=1))


def words(picture, tag):
    return [element.text for element in ElementTree.fromstring(picture).iter(NS + tag)]


def name(card):
    return words(svg.card(card), "title")[0]


def boxes(element, x=0.0, y=0.0, scale=1.0):
    """The left, top, right and bottom of every rectangle, in the picture's own units."""
    if transform := element.get("transform"):
        right, down, factor = map(float, re.findall(r"-?[\d.]+", transform))
        x, y, scale = x + right * scale, y + down * scale, scale * factor
    if element.tag == NS + "rect":
        left, top, width, height = (float(element.get(k)) for k in ("x", "y", "width", "height"))
        yield (
            x + left * scale,
            y + top * scale,
            x + (left + width) * scale,
            y + (top + height) * scale,
        )
    for child in element:
        yield from boxes(child, x, y, scale)


def assert_all_in_frame(picture):
    root = ElementTree.fromstring(picture)
    _, _, width, height = map(float, root.get("viewBox").split())
    for left, top, right, bottom in boxes(root):
        assert 0 <= left < right <= width
        assert 0 <= top < bottom <= height


def test_a_picture_is_a_string_that_draws_itself():
    picture = svg.card("AS")
    assert isinstance(picture, str)
    assert picture._repr_svg_() == picture == svg.card(hf.Card.parse("a♠"))
    assert pickle.loads(pickle.dumps(picture))._repr_svg_() == picture


def test_every_face_has_its_own_name_and_drawing():
    pictures = [svg.card(card) for card in (*FACES, None)]
    assert len({re.sub("<title>.*</title>", "", picture) for picture in pictures}) == 54
    assert len({words(picture, "title")[0] for picture in pictures}) == 54
    assert [name(card) for card in ("10H", "JK", None)] == [
        "ten of hearts",
        "joker",
        "face-down card",
    ]


@pytest.mark.parametrize(
    ("card", "ink"), [("9H", "#c8102e"), ("9D", "#c8102e"), ("9S", "#1b1b22"), ("9C", "#1b1b22")]
)
def test_the_ink_follows_the_suit(card, ink):
    root = ElementTree.fromstring(svg.card(card))
    assert {each.get("fill") for tag in ("text", "path") for each in root.iter(NS + tag)} == {ink}


def test_width_scales_the_card():
    root = ElementTree.fromstring(svg.card("KS", width=250))
    assert (root.get("width"), root.get("height")) == ("250", "350")


@given(strategies.games())
def test_a_view_shows_its_own_cards_and_no_others(game):
    for seat in (0, None):
        view = hf.view_for(game, seat)
        shown = [*view.hand, *view.pile[:1]]
        for team in view.teams:
            shown += [*team.red_threes[-1:], *(card for meld in team.melds for card in meld.cards)]
        books = [
            f"{book.kind} book: {written(book.cards)}" for team in view.teams for book in team.books
        ]
        picture = svg.view(view)
        assert Counter(words(picture, "title")[1:]) == Counter([*map(name, shown), *books])
        assert_all_in_frame(picture)


def test_books_are_stacked_red_black_or_gold():
    melds = "KS KH KD KC KS KH KD / 5S 5H 5D 5C 5S 2C JK / 2S 2S 2D 2D JK JK 2H"
    game = hf.position(hf.CLASSIC, hands=["4S", "9C"], melds=[melds, ""])
    covers = {
        group[0].text.split()[0]: group.findall(NS + "rect")[-1].get("fill")
        for group in ElementTree.fromstring(svg.view(hf.view_for(game, 0))).iter(NS + "g")
        if " book: " in (group[0].text or "" if len(group) else "")
    }
    assert covers == {"clean": "#c8102e", "dirty": "#1b1b22", "wild": "#a86f00"}


def test_a_crowded_table_wraps_within_the_frame():
    ranks = [card.rank for card in FACES if card.is_natural and card.suit is hf.Suit.CLUBS]
    melds = [" ".join([f"{rank}S"] * 4 + [f"{rank}H"] * 3) for rank in ranks]
    melds += [f"{rank}D {rank}D {rank}D" for rank in ranks]
    hand = " ".join(f"{rank}C" for rank in ranks * 5)
    game = hf.position(hf.CLASSIC, hands=[hand, "3C"], melds=[" / ".join(melds), ""])
    assert_all_in_frame(svg.view(hf.view_for(game, 0)))


def test_the_heading_names_the_winners():
    game = hf.position(
        hf.CLASSIC.replace(rounds=1), hands=["4S 5S", "JK"], feet=["", ""], stock="6S"
    )
    game = hf.discard(hf.draw(game), "6S")
    picture = svg.view(hf.view_for(game, 1), names=["Us", "Them"])
    assert words(picture, "title")[0] == "Round 1 of 1: won by Us"
    assert {"Stock 0", "Us: 2 cards, in the foot"} <= set(words(picture, "text"))


def texts(game, seat=0, **options):
    return words(svg.view(hf.view_for(game, seat), **options), "text")


def test_a_knee_shows_only_its_size():
    one, other = (table("4S", hf.HAND_KNEE_AND_FOOT, knee=knee) for knee in ("AS KS", "JK 3H"))
    assert svg.view(hf.view_for(one, 0)) == svg.view(hf.view_for(other, 0))
    assert "Seat 0: 1 card, knee of 2, foot of 3" in texts(one)
    assert "Seat 0: 1 card, foot of 3" in texts(table("4S", hf.HAND_KNEE_AND_FOOT, knee=""))


@pytest.mark.parametrize(
    ("options", "actions", "line"),
    [
        (
            {"rank_books_to_go_out": {"7": 1}},
            [],
            "Books to go out: clean\xa00/2, dirty\xa00/2, sevens\xa01/1",
        ),
        ({"adjustments": True}, ["adjust 0 -50"], "Seat 0 and Seat 2: 0 points, -50 to come"),
        ({"reshuffles": 2}, [], "2 reshuffles left"),
        ({"wild_freezes_pile": True}, [], "frozen by a wild"),
        ({"floating": True}, ["meld 4S 4H 4D"], "Seat 0: 0 cards, in the foot"),
        (
            {"partner_consent_to_go_out": True},
            ["ask", "no"],
            "Round 1 of 4: Seat 0 to play (partner said no)",
        ),
    ],
)
def test_what_an_option_puts_on_the_table_is_shown(options, actions, line):
    def start(rules):
        return table("4S 4H 4D", rules, foot="", melds=book("7"), pile="9S 2C")

    assert line in texts(play(start(hf.RuleSet(**options)), *actions))
    assert line not in texts(start(hf.RuleSet()))


def test_a_foot_that_a_partner_waits_for_is_shown():
    game = play(table("4S", hf.RuleSet(partner_played_foot_to_go_out=True)), "discard 4S")
    assert "Seat 0: 3 cards, foot not yet played" in texts(game)


def test_threes_are_drawn_wherever_the_rules_put_them():
    rules = hf.RuleSet(black_threes="meldable", red_threes="held")
    game = table("3H", rules, melds="3S 3S 3C 3C 3S 3S 3C / 3S 3C 2D")
    titles = words(svg.view(hf.view_for(game, 0)), "title")
    assert {"three of hearts", "three of clubs", "clean book: 3S 3S 3C 3C 3S 3S 3C"} <= set(titles)


@pytest.mark.parametrize("teams", [2, 3, 6, 12])
def test_twelve_players_all_fit(teams):
    game = hf.new_game(hf.HAND_KNEE_AND_FOOT, players=12, teams=teams, seed=1)
    names = [f"{seat:W<16}" for seat in range(12)]
    for state in game, evolve(game, phase=hf.Phase.GAME_OVER, winners=tuple(range(teams))):
        picture = svg.view(hf.view_for(state, 5), names=names)
        assert_all_in_frame(picture)
        assert all(
            any(line.startswith(f"{n}: 15") for line in words(picture, "text")) for n in names
        )
        for line in ElementTree.fromstring(picture).iter(NS + "text"):
            assert line.text.count("W") * float(line.get("font-size")) < 900


@pytest.mark.parametrize(
    ("action", "marked"),
    [
        ("discard KS", ["king of spades"]),
        ("meld QS", ["queen of spades"]),
        (
            "meld Q: 2C / 5S 5H 5D",
            ["five of diamonds", "five of hearts", "five of spades", "two of clubs"],
        ),
        ("meld book 0: AS", [f"clean book: {book('A')} AS"]),
        ("meld KS", [f"clean book: {book('K', size=6)} KS"]),
        (
            "meld KS / KH KH KD",
            [f"clean book: {book('K', size=6)} KS", "king of diamonds", *["king of hearts"] * 2],
        ),
    ],
)
def test_the_cards_that_the_last_move_played_are_marked(action, marked):
    game = table(
        "AS KS KH KH KD QS 5S 5H 5D 2C 9C",
        hf.RuleSet(book_growth="naturals"),
        melds=f"{book('A')} / {book('K', size=6)} / QS QS QH",
    )
    assert marks_after(game, action) == marked


def marks_after(game, action):
    game, events = hf.step(game, hf.parse_action(action))
    view = hf.view_for(game, 1)
    picture = svg.view(view, last_move=events)
    assert picture == svg.view(view, last_move=hf.redact(events, None))
    assert "just played" not in svg.view(view)
    marked = [title for title in words(picture, "title") if title.endswith(", just played")]
    assert picture.count('stroke="#00b7ff"') == len(marked)
    return sorted(title.removesuffix(", just played") for title in marked)


def test_a_draw_marks_only_a_red_three_and_a_take_only_its_meld():
    assert marks_after(table("9S", stock="3H 4S 5S 6S", phase="draw"), "draw") == [name("3H")]
    game = table("AS AH 9S", pile="AD AD", phase="draw", rules=hf.RuleSet(pile_take=1))
    assert marks_after(game, "take AD AS AH") == [name("AD"), name("AH"), name("AS")]


@given(strategies.games())
def test_a_whole_game_adds_every_hand_to_what_a_spectator_sees(game):
    picture = svg.view(game)
    shown = Counter(words(picture, "title"))
    shown.subtract(words(svg.view(hf.view_for(game, None)), "title"))
    assert shown == Counter(card.name for player in game.players for card in player.hand)
    assert_all_in_frame(picture)


@pytest.mark.parametrize("teams", [2, 12])
def test_long_hands_fit_and_are_named(teams):
    game = hf.position(hf.CLASSIC.replace(packs=13), hands=["35 cards"] * 12, teams=teams)
    picture = svg.view(game, names=[f"<{seat}>" for seat in range(12)])
    assert_all_in_frame(picture)
    assert {f"Hand: <{seat}>" for seat in range(12)} <= set(words(picture, "text"))


def test_you_has_its_capital_only_at_the_start():
    lines = texts(table("4S", turn=2), names=["North", "East", "You", "West"])
    assert lines[0] == "Round 1 of 4: you to play"
    assert {"North and you: 0 points, needs 50 to open", "You: 1 card, foot of 1"} <= set(lines)


def test_names_stay_text():
    view = hf.view_for(hf.new_game(players=3, seed=1), 0)
    picture = svg.view(view, names=["<b>&'\"</b>", "a\x00b\ud800", "long" * 100])
    titles = {text.split(":")[0] for text in words(picture.encode(), "text")}
    assert {"<b>&'\"</b>", r"a\x00b\ud800", "longlonglonglon…"} <= titles


@pytest.mark.parametrize(
    ("draw", "error", "message"),
    [
        (lambda view: svg.card("1S"), hf.HandAndFootError, "not a card"),
        (lambda view: svg.card(7), TypeError, "must be a Card"),
        (lambda view: svg.card("AS", width=0), hf.HandAndFootError, "width must be from 1"),
        (lambda view: svg.view(view.rules), TypeError, "must be a View or a Game"),
        (lambda view: svg.view(view, names="NESW"), TypeError, "sequence of strings"),
        (lambda view: svg.view(view, names=[1, 2, 3, 4]), TypeError, "each name"),
        (lambda view: svg.view(view, last_move=hf.Draw()), TypeError, "the events of a move"),
        (lambda view: svg.view(view, last_move=[hf.Draw()]), TypeError, "must be an Event"),
        (lambda view: svg.view(view, names=["North"]), hf.HandAndFootError, "4, not 1"),
    ],
)
def test_bad_input_is_refused(draw, error, message):
    with pytest.raises(error, match=message):
        draw(hf.view_for(hf.new_game(seed=1), 0))

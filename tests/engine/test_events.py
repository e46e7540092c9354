from itertools import islice

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

import handandfoot as hf
from handandfoot.strategies import games
from tests.engine.follower import Follower
from tests.support import book, play_randomly, refused, table


@given(games(), st.integers(0, 1000), st.data())
def test_a_view_and_its_redacted_events_give_the_next_view(game, seed, data):
    seat = data.draw(st.integers(0, len(game.players) - 1) | st.none())
    follower = Follower(hf.view_for(game, seat))
    for before, action, after in islice(play_randomly(game, seed), 80):
        follower.follow(hf.redact(hf.step(before, action)[1], seat))
        assert follower.view == hf.view_for(after, seat)
        game = after
    if game.rules.adjustments:
        game, events = hf.step(game, hf.Adjust(1, data.draw(st.integers(-3000, 3000))))
        follower.follow(hf.redact(events, seat))
        assert follower.view == hf.view_for(game, seat)


@given(games(), st.integers(0, 1000))
def test_events_show_a_seat_nothing_that_its_next_view_does_not(game, seed):
    """The same action is played in a twin with other hidden cards."""
    for before, action, _ in islice(play_randomly(game, seed), 20):
        twin = hf.sample_game(hf.view_for(before, before.turn), seed)
        for seat in (None, (before.turn + 1) % len(before.players)):
            (one, events), (other, twin_events) = hf.step(before, action), hf.step(twin, action)
            if hf.view_for(one, None) == hf.view_for(other, None) and action != hf.Deal():
                # Red threes come to light in any order, and that is public.
                red_threes = any(isinstance(event, hf.RedThreeSetAside) for event in events)
                assert red_threes or hf.redact(events, seat) == hf.redact(twin_events, seat)


def test_redaction_hides_each_hand_from_all_but_its_owner():
    game, ended = hf.step(table("5S", foot="AS", stock=""), hf.parse_action("discard 5S"))
    picked_up, dealt = ended[1], hf.step(game, hf.Deal())[1][0]
    assert hf.redact([picked_up], 0) == (picked_up,)
    assert hf.redact([picked_up], 2) == (hf.FootPickedUp(seat=0, count=1, cards=None),)
    assert hf.redact([dealt], 1)[0].hands == (None, dealt.hands[1], None, None)
    assert hf.redact([dealt], None)[0].hands == (None,) * 4
    with refused("seat must be from 0 to 11, not -1"):
        hf.redact([dealt], -1)
    with pytest.raises(TypeError, match="each event must be an Event"):
        hf.redact([hf.Draw()], 0)


def test_the_events_of_a_pile_take_in_order():
    game = table("KS KH", melds=book("K", size=4), foot="3D", pile="KD 3H", stock="", phase="draw")
    game = attrs.evolve(game, rules=hf.RuleSet(rounds=1))
    after, events = hf.step(game, hf.parse_action("take KD KS KH"))
    cards, card = hf.parse_cards, hf.Card.parse
    assert events == (
        hf.PileTaken(seat=0, cards=cards("KD 3H")),
        hf.CardsMelded(seat=0, team=0, rank=hf.Rank.KING, cards=cards("KD KS KH"), book=None),
        hf.BookCompleted(seat=0, team=0, book=after.teams[0].books[0]),
        hf.RedThreeSetAside(seat=0, team=0, card=card("3H")),
        hf.FootPickedUp(seat=0, count=1, cards=cards("3D")),
        hf.RedThreeSetAside(seat=0, team=0, card=card("3D")),
        hf.RoundEnded(round_number=1, result=after.results[0], totals=(750, -40)),
        hf.GameEnded(winners=(0,), totals=(750, -40)),
    )


@pytest.mark.parametrize(
    ("stock", "pile", "expected"),
    [
        ("3H", "7D KS KS", ["drew 1", "reshuffled 2", "drew 1", "set aside", "replaced 1"]),
        ("", "7D KS KS", ["reshuffled 2", "drew 2"]),
        ("", "7D", ["drew 0"]),
    ],
)
def test_the_events_of_a_short_draw(stock, pile, expected):
    def name(event):
        if isinstance(event, hf.CardsDrawn):
            return f"{'replaced' if event.replacement else 'drew'} {event.count}"
        return f"reshuffled {event.count}" if isinstance(event, hf.StockReshuffled) else "set aside"

    game = table("5S", hf.RuleSet(reshuffles=1), stock=stock, pile=pile, phase="draw")
    assert list(map(name, hf.step(game, hf.Draw())[1])) == expected


def test_apply_builds_no_events(monkeypatch):
    for kind in hf.Event.__args__:
        monkeypatch.setattr(kind, "__init__", lambda *_, **__: pytest.fail("built an event"))
    rules = hf.RuleSet(reshuffles=1, partner_consent_to_go_out=True, hand_size=3, rounds=2)
    *_, (_, _, game) = play_randomly(hf.new_game(rules, seed=1), 1)
    assert game.winners


def test_the_events_of_asking_answering_and_growing_a_book():
    rules = hf.RuleSet(partner_consent_to_go_out=True, book_growth="naturals")
    game = hf.position(
        rules,
        hands=["9C", "9C", "9C", "KS 5S 5H"],
        feet=[""] * 4,
        melds=["", f"{book('Q')} / {book('K')}"],
        turn=3,
        phase="play",
    )
    seen = []
    for action in ["ask", "no", "meld KS", "discard 5S"]:
        game, events = hf.step(game, hf.parse_action(action))
        seen += events
    assert seen == [
        hf.ConsentAsked(seat=3, partner=1),
        hf.ConsentAnswered(seat=1, asker=3, consent=False),
        hf.CardsMelded(seat=3, team=1, rank=hf.Rank.KING, cards=hf.parse_cards("KS"), book=1),
        hf.CardDiscarded(seat=3, card=hf.Card.parse("5S")),
    ]


def test_a_deal_tells_of_its_red_threes_and_a_replacement_stays_one_after_a_reshuffle():
    game, events = hf.step(hf.discard(table("5S 6S", stock=""), "5S"), hf.Deal())
    set_aside = [event.card for event in events if isinstance(event, hf.RedThreeSetAside)]
    assert sorted(set_aside) == sorted(game.teams[0].red_threes + game.teams[1].red_threes) != []
    game = table("5S", hf.RuleSet(reshuffles=1), foot="3H", stock="", pile="7D")
    drawn = hf.CardsDrawn(seat=0, count=1, cards=hf.parse_cards("7D"), replacement=True)
    assert drawn in hf.step(game, hf.parse_action("discard 5S"))[1]


def test_a_card_joins_the_unfinished_meld_and_not_the_book_of_its_rank():
    game = table("KS 5S", hf.RuleSet(book_growth="any"), melds=f"{book('K')} / KS KH KD")
    assert hf.step(game, hf.parse_action("meld KS"))[1][0].book is None

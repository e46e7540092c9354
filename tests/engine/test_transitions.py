import handandfoot as hf
from tests.support import play, refused, table


def test_the_named_moves_take_values_or_notation():
    start = table("KS KH AS AH AD 2C 5S 6S", pile="KD", phase="draw")
    expected = play(start, "take KD KS KH / AS AH AD", "meld K: 2C", "discard 5S", "draw")
    typed = hf.meld(hf.take_pile(start, "KD KS KH / AS AH AD"), "K: 2C")
    built = hf.meld(hf.take_pile(start, hf.Group("KD KS KH"), "AS AH AD"), hf.Group("2C", "K"))
    assert hf.draw(hf.discard(typed, "5S")) == expected
    assert hf.draw(hf.discard(built, hf.Card.parse("5S"))) == expected
    with refused("each group must be a Group, not int", TypeError):
        hf.meld(typed, 5)


def test_cards_from_the_pile_arrive_before_the_foot_is_picked_up():
    for pile, in_foot in [("AD 4S", False), ("AD", True)]:
        game = hf.take_pile(table("AS AH", pile=pile, phase="draw"), "AD AS AH")
        assert (game.players[0].in_foot, game.turn, game.phase) == (in_foot, 0, "play")


def test_a_red_three_from_the_pile_counts_as_held_even_if_it_cannot_be_replaced():
    rules = hf.RuleSet(clean_books_to_go_out=0, dirty_books_to_go_out=0, final_discard="required")
    game = table("AS AH", rules, foot="", pile="AD 3H", stock="", phase="draw")
    assert hf.take_pile(game, "AD AS AH").results[0].went_out is None


def test_red_threes_at_the_deal_are_replaced_from_the_first_seat_on():
    game, seats = play(table("5S 6S", hf.RuleSet(hand_size=40), stock=""), "discard 5S"), []
    for event in hf.step(game, hf.Deal())[1]:
        if isinstance(event, hf.RedThreeSetAside) and event.seat not in seats:
            seats.append(event.seat)
    assert len(seats) > 2
    assert seats == [seat for seat in (1, 2, 3, 0) if seat in seats]

"""Handing over the packets that a move brings, as the rulebook allots them."""

from attrs import evolve

from handandfoot._engine.pending_move import PendingMove
from handandfoot._rules.rulebook.going_out import watches_feet
from handandfoot._rules.rulebook.keeping import is_stranded
from handandfoot._rules.rulebook.packets import packet_earners, refills_empty_hand


def hand_over_earned(move: PendingMove) -> bool:
    """Give out what a meld has earned. False if that strands a partner without a card."""
    mover, all_can_play = move.seat, True
    for seat in packet_earners(move.game, move.team):
        move.switch_to(seat)
        move.pick_up_packet()
        if seat != mover:
            refill(move)
            note_unplayed_foot(move)
            all_can_play &= bool(move.hand) or not is_stranded(move.game, seat, after="waiting")
            move.switch_to(mover)
    return all_can_play


def refill(move: PendingMove) -> None:
    """Pick up the next packet for an empty hand, and another if that held only red threes."""
    while not move.hand and refills_empty_hand(move.game, move.seat):
        move.pick_up_packet()


def note_unplayed_foot(move: PendingMove) -> None:
    """For a seat that has just picked up a packet, and cannot play from it until its next turn."""
    game = move.game
    if watches_feet(game.rules) and move.player.in_foot:
        move.game = evolve(game, unplayed_feet=tuple(sorted({*game.unplayed_feet, move.seat})))


def note_turn_begun(move: PendingMove) -> None:
    others = tuple(seat for seat in move.game.unplayed_feet if seat != move.seat)
    move.game = evolve(move.game, unplayed_feet=others)

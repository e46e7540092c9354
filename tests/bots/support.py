"""Positions and bots that the bots' tests share."""

import handandfoot as hf

CLEAN = "4S 4S 4H 4H 4D 4D 4C"
DIRTY = "5S 5S 5H 5H 5D 2C 2C"
BOOKS = f"{CLEAN} / {DIRTY}"
ONE_OF_EACH = hf.KITCHEN_TABLE.replace(packs=5, clean_books_to_go_out=1, dirty_books_to_go_out=1)


def table(hand, melds="", *, rules=ONE_OF_EACH, in_foot=False, theirs="", players=2, **changes):
    """Seat 0 has drawn and holds `hand`. The others hold a card each, and their feet."""
    feet = ["" if in_foot else "6S 7S", *["6H 7H"] * (players - 1)]
    given = {"phase": "play", "feet": feet} | changes
    return hf.position(rules, hands=[hand, *["6D"] * (players - 1)], melds=[melds, theirs], **given)


def mover(game):
    return hf.view_for(game, game.turn)


def round_is_over(game):
    return game.phase in (hf.Phase.ROUND_OVER, hf.Phase.GAME_OVER)


def one_turn(game, bot):
    """The actions, in notation, up to the end of this turn; and the game after them."""
    actions = []
    while not actions or game.phase in (hf.Phase.PLAY, hf.Phase.CONSENT):
        actions.append(bot(mover(game)))
        game = hf.apply(game, actions[-1])
        assert len(actions) < 1000, "the turn is looping"
    return [str(action) for action in actions], game

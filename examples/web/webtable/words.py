"""What the table calls a meld, and a move."""

import handandfoot as hf


def rank_name(rank: hf.Rank) -> str:
    return "wilds" if rank is hf.Rank.JOKER else rank.plural


def in_words(action: hf.Action) -> str:
    """A move as an instruction, for people who do not know the notation."""
    match action:
        case hf.Draw():
            return "Draw from the stock"
        case hf.DrawTop():
            return "Draw the top card of the pile"
        case hf.TakePile(groups):
            return f"Take the pile, and meld {', then '.join(map(_group, groups))}"
        case hf.Lay(groups):
            return f"Meld {', then '.join(map(_group, groups))}"
        case hf.Discard(card):
            return f"Discard {card}"
        case hf.Ask():
            return "Ask to go out"
        case hf.Answer(yes):
            return f"Tell your partner {'yes' if yes else 'no'}"
    return str(action)


def _group(group: hf.Group) -> str:
    cards = " ".join(map(str, group.cards))
    if group.book is not None:
        return f"{cards} on a book" + (f" of {rank_name(group.rank)}" if group.rank else "")
    only_wilds = all(card.is_wild for card in group.cards)
    return f"{cards} with the {rank_name(group.rank)}" if group.rank and only_wilds else cards

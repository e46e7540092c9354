"""A rule set as a sheet in plain English, to print and play from."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from handandfoot._base.arguments import require_type
from handandfoot._base.phrases import counted, listed
from handandfoot._cards.card import Rank
from handandfoot._rules.ruleset import RuleSet
from handandfoot._wording.rule_sheet.figures import (
    by_round,
    card_value_table,
    player_counts,
    round_table,
    table,
)
from handandfoot._wording.rule_sheet.play import play_sections


def describe(rules: RuleSet) -> str:
    """The rules as Markdown that a family could print and play from.

    Its wording may improve from one release to the next.

    >>> print(hf.describe(hf.CLASSIC))
    # Hand and Foot
    ...
    - Shuffle together 5 packs, each with 2 jokers.
    ...
    """
    require_type("rules", rules, RuleSet)
    blocks = ["# Hand and Foot"]
    for heading, section in sections(rules).items():
        blocks += [f"## {heading}", *section]
    return joined(blocks) + "\n"


def joined(blocks: Sequence[str]) -> str:
    """Markdown blocks with a blank line between them, except within a list."""
    text = [*blocks[:1]]
    for before, block in pairwise(blocks):
        text += ["\n" if before.startswith("- ") and block.startswith("- ") else "\n\n", block]
    return "".join(text)


def sections(rules: RuleSet) -> dict[str, list[str]]:
    """The paragraphs, list items and tables under each heading that these rules need."""
    written = {
        "The game": _game(rules),
        "The cards": _cards(rules),
        "The deal": _deal(rules),
        "Round by round": round_table(rules),
        **play_sections(rules),
        "Scoring a round": _scoring(rules),
    }
    return {heading: blocks for heading, lines in written.items() if (blocks := list(lines))}


def _game(rules: RuleSet) -> Iterator[str]:
    counts = player_counts(rules)
    if counts:
        yield f"- The game is for {listed([str(count) for count in counts], 'or')} players."
    else:
        yield "- These packs are too few for any table: add packs, or deal fewer cards."
    yield (
        "- Four or six usually pair up with the player opposite, and others play alone. Any "
        "equal teams will do, seated in rotation. A player alone is a team of one."
    )
    yield "- A team shares its melds and its score."
    if rules.target_score is None:
        yield f"- Play {counted(rules.rounds or 0, 'round')}."
    else:
        limit = f", or until round {rules.rounds:,} is over" if rules.rounds else ""
        yield f"- Play until a round ends with a team on {rules.target_score:,} or more{limit}."
    yield "- The highest total wins. Tied teams share the win."


def _cards(rules: RuleSet) -> Iterator[str]:
    if rules.packs is not None:
        packs = counted(rules.packs, "pack")
    elif rules.extra_packs:
        packs = f"a pack for each player and {rules.extra_packs} more"
    else:
        packs = "a pack for each player"
    jokers = counted(rules.jokers_per_pack, "joker") if rules.jokers_per_pack else "no jokers"
    yield f"- Shuffle together {packs}, {'with' if rules.packs == 1 else 'each with'} {jokers}."
    wilds = "Twos and jokers" if rules.jokers_per_pack else "Twos"
    yield f"- {wilds} are *wild*. Fours to aces are *natural*. Threes are never melded."
    yield card_value_table(rules)


def _deal(rules: RuleSet) -> Iterator[str]:
    yield (
        f"- Deal each player a *hand* of {counted(rules.hand_size, 'card')}, and a *foot* of "
        f"{counted(rules.foot_size, 'card')} face down. Nobody looks at a foot yet."
    )
    yield "- Turn up one card to start the *pile*. The rest, face down, is the *stock*."
    if rules.redeal_start_card:
        yield "- If that card is a wild or a three, put it under the stock and turn another."
    else:
        yield "- That card stays, even if it is a wild or a three."
    yield "- Play goes clockwise. Each round, the start moves one seat on."


def _scoring(rules: RuleSet) -> Iterator[str]:
    rows = [("Each clean book", f"{rules.clean_book_bonus:,}")]
    rows += [
        (f"Each clean book of {Rank(rank).plural}, instead", f"{bonus:,}")
        for rank, bonus in rules.rank_book_bonuses.items()
    ]
    if rules.max_wilds != 0:
        rows.append(("Each dirty book", f"{rules.dirty_book_bonus:,}"))
    if rules.wild_melds:
        rows.append(("Each wild book", f"{rules.wild_book_bonus:,}"))
    rows.append(("Cards in books", "their values" if rules.score_cards_in_books else "nothing"))
    rows.append(("Cards in unfinished melds", "their values"))
    if rules.red_threes == "set-aside":
        bonus = f"{rules.red_three_bonus:,}"
        rows.append(("Each red three set aside", bonus))
        if rules.red_threes_need_opening and rules.red_three_bonus:
            rows.append(("Each red three instead, if the team never melded", f"minus {bonus}"))
    rows.append(("Going out", by_round(rules, "going_out_bonus", "")))
    rows.append(("Cards left in every member's hand and foot", "minus their values"))
    yield table(("The team scores for", "Points"), rows)

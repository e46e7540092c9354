"""A rule set as a sheet in plain English, to print and play from."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from handandfoot._base.arguments import require_type
from handandfoot._base.phrases import counted, escaped, listed
from handandfoot._rules.ruleset import RuleSet
from handandfoot._wording.rule_sheet import discards, melds, pile, play
from handandfoot._wording.rule_sheet.figures import (
    by_round,
    card_value_table,
    player_counts,
    rank_names,
    round_table,
    spans,
    table,
)

# An underscore within a word marks nothing.
_MARKUP = re.compile(r"[\\`*\[\]<>|&~#$]|(?<![^\W_])_|_(?![^\W_])")


def describe(rules: RuleSet, *, title: str | None = None) -> str:
    """The rules as Markdown that a family could print and play from.

    `title` is its heading, in plain text. By default that is the game's name.
    Its wording may improve from one release to the next.

    >>> print(hf.describe(hf.CLASSIC))
    # Hand and Foot
    ...
    - Shuffle together 5 packs, each with 2 jokers.
    ...
    """
    require_type("rules", rules, RuleSet)
    if title is None:
        title = "Hand, Knee and Foot" if rules.knee_size else "Hand and Foot"
    blocks = ["# " + as_markdown(" ".join(require_type("title", title, str).split()))]
    for heading, section in sections(rules).items():
        blocks += [f"## {heading}", *section]
    return joined(blocks) + "\n"


def as_markdown(text: str) -> str:
    """A user's words as one line that neither Markdown nor a terminal acts on."""
    return _MARKUP.sub(r"\\\g<0>", escaped(text))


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
        "Your turn": play.turn(rules),
        "Melding": melds.melding(rules),
        "Books": melds.books(rules),
        "Opening": melds.opening(rules),
        "Drawing the top card": pile.drawing_the_top(rules),
        "Taking the pile": pile.taking(rules),
        "Discarding": discards.discarding(rules),
        "Red threes": play.red_threes(rules),
        "The knee and the foot" if rules.knee_size else "The foot": play.packets(rules),
        "Going out": play.going_out(rules),
        "When the stock runs out": play.empty_stock(rules),
        "Scoring a round": _scoring(rules),
    }
    return {heading: blocks for heading, lines in written.items() if (blocks := list(lines))}


def _game(rules: RuleSet) -> Iterator[str]:
    counts = player_counts(rules)
    if counts:
        yield f"- The game is for {spans(counts)} players."
    else:
        yield "- These packs are too few even for two players: add packs, or deal fewer cards."
    yield (
        "- With an even number of players from four up, you usually partner the player opposite. "
        "Otherwise each player is a team of one. Any teams of equal size will do, seated in "
        "rotation."
    )
    yield "- A team shares its melds and its score."
    if rules.target_score is None:
        yield f"- Play {counted(rules.rounds or 0, 'round')}."
    else:
        limit = f", or until round {rules.rounds:,} is over" if rules.rounds else ""
        yield f"- Play until a round ends with a team on {rules.target_score:,} or more{limit}."
    if rules.play_off_ties:
        yield "- The highest total wins. If the lead is shared, everybody plays another round."
    else:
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
    if rules.black_threes == "meldable":
        others = "Black threes, and fours to aces, are *natural*. Red threes are never melded."
    elif rules.black_threes == "going-out":
        others = (
            "Fours to aces are *natural*. Red threes are never melded, and black threes only to "
            "go out."
        )
    else:
        others = "Fours to aces are *natural*. Threes are never melded."
    yield f"- {wilds} are *wild*. {others}"
    yield card_value_table(rules)


def _deal(rules: RuleSet) -> Iterator[str]:
    knee = f"a *knee* of {counted(rules.knee_size, 'card')} and " if rules.knee_size else ""
    yield (
        f"- Deal each player a *hand* of {counted(rules.hand_size, 'card')}, and {knee}a *foot* of "
        f"{counted(rules.foot_size, 'card')} face down. "
        f"Nobody looks at {'a knee or ' if knee else ''}a foot yet."
    )
    yield "- Turn up one card to start the *pile*. The rest, face down, is the *stock*."
    if rules.redeal_start_card:
        yield "- If that card is a wild or a three, put it under the stock and turn another."
    else:
        yield "- That card stays, even if it is a wild or a three."
    yield "- Play goes clockwise. Each round, the next player clockwise starts."


def _scoring(rules: RuleSet) -> Iterator[str]:
    rows = [("Each clean book", f"{rules.clean_book_bonus:,}")]
    bonuses = rules.rank_book_bonuses
    rows += [
        (f"Each clean book of {name}, instead", f"{bonus:,}")
        for name, bonus in zip(rank_names(bonuses), bonuses.values(), strict=True)
    ]
    if melds.wilds_mix(rules):
        rows.append(("Each dirty book", f"{rules.dirty_book_bonus:,}"))
    if rules.wild_melds:
        rows.append(("Each wild book", f"{rules.wild_book_bonus:,}"))
    rows.append(("Cards in books", "their values" if rules.score_cards_in_books else "nothing"))
    rows.append(("Cards in unfinished melds", "their values"))
    if rules.red_threes == "set-aside":
        rows += _red_three_scores(rules)
    rows.append(("Going out", by_round(rules, "going_out_bonus", "")))
    packets = "hand, knee and foot" if rules.knee_size else "hand and foot"
    rows.append((f"Cards left in every member's {packets}", "minus their values"))
    yield table(("The team scores for", "Points"), rows)
    if rules.going_out_forgives_partners:
        yield "- The team that goes out loses no points for the cards that its members still hold."
    if rules.red_threes == "set-aside" and (ranks := rules.red_threes_need_books):
        books = listed([f"a clean book of {name}" for name in rank_names(ranks)])
        yield f"- Red threes count against a team, and not for it, unless it has {books}."
    if rules.red_three_totals:
        yield (
            "- Count one set of red threes, the largest that the team has. "
            "Any red threes beyond it score singly."
        )
    if rules.adjustments:
        yield (
            "- The host may add or take away points for anything else that the players have "
            "agreed, such as an exact cut."
        )


def _red_three_scores(rules: RuleSet) -> Iterator[tuple[str, str]]:
    bonus, sets = rules.red_three_bonus, rules.red_three_totals
    yield "Each red three set aside", f"{bonus:,}"
    for size in sorted(sets):
        yield f"A set of {counted(size, 'red three')}, instead", f"{sets[size]:,}"
    if rules.red_threes_need_opening and sets:
        yield "Red threes instead, if the team never melded", "minus those points"
    elif rules.red_threes_need_opening and bonus:
        yield "Each red three instead, if the team never melded", f"minus {bonus:,}"

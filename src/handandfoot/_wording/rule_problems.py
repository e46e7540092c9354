"""Every cause of a problem with some rules, with its sentence.

``<hand_size>`` stands for an option, and ``<red_threes=held>`` for one of its choices. A player
reads their labels, and a programmer their names.
"""

import re
from collections.abc import Callable, Mapping, Sequence

from handandfoot._base.causes import RuleCause
from handandfoot._base.phrases import listed
from handandfoot._rules.findings import Finding
from handandfoot._rules.options.declarations import DECLARATIONS
from handandfoot._rules.options.kinds import Keyed, OneOf, SomeOf
from handandfoot._wording.sentences import Sentence, fill

_MENTION = re.compile(r"<(\w+)(?:=([\w-]+))?>")
_NO_WAY_OUT = ": nobody could go out"
_IDLE = "{option:name} has no effect, because "

RULE_PROBLEMS: Mapping[RuleCause, Sentence] = {
    "changes-not-a-table": Sentence("the changes must be a mapping of options to their values"),
    "unknown-option": Sentence("there is no option called {name:quoted}", name="hand_sise"),
    "not-yes-or-no": Sentence("{option:name} must be yes or no", option="floating"),
    "not-in-range": Sentence(
        "{option:entry entry} takes a whole number from {low} to {high}",
        option="hand_size",
        entry=None,
        low=1,
        high=100,
    ),
    "not-a-choice": Sentence(
        "{option:entry entry} takes only {option:choices entry}", option="final_discard", entry=None
    ),
    "wrong-length": Sentence(
        "{option:name} must list from {low} to {high} values", option="draw_count", low=1, high=1000
    ),
    "not-a-table": Sentence(
        "{option:name} must be a mapping of entries to their values", option="card_values"
    ),
    "unknown-entry": Sentence(
        "{option:name} has no entry called {name:quoted}", option="card_values", name="knight"
    ),
    "repeated-entry": Sentence(
        "{option:name} has the entry {entry} twice", option="red_three_totals", entry="7"
    ),
    "wild-top-needs-wild-melds": Sentence(
        "<take_wild_top> needs <wild_melds>: the top card goes to a wild meld"
    ),
    "spare-book-needs-wild-melds": Sentence(
        "<book_counts_as> needs <wild_melds>: there would be no wild book to count"
    ),
    "naturals-fall": Sentence(
        "each number in <naturals_for_wilds> must be at least as large as the one before"
    ),
    "threes-make-no-book": Sentence(
        "{option:name} names black threes, which needs <black_threes=meldable>",
        option="rank_book_bonuses",
    ),
    "last-threes-need-larger-books": Sentence(
        "<black_threes=going-out> needs <book_size> above 3, since those threes never make a book"
    ),
    "ban-awaits-no-book": Sentence(
        "{option:entry entry} waits for a book that these rules do not have",
        option="discard_bans",
        entry="red_three",
    ),
    "held-threes-make-no-set": Sentence(
        "<red_three_totals> needs <red_threes=set-aside>: red threes in a hand make no set"
    ),
    "draw-top-needs-two": Sentence(
        "<draw_top_discard> needs <draw_count> of at least 2, or play could go on for ever"
    ),
    "game-never-ends": Sentence(
        "with no limit on <rounds>, the game needs a <target_score>, or it could never end"
    ),
    "thresholds-miscounted": Sentence(
        "<opening_minimums> must list {needed} numbers, not {actual}, because <opening_thresholds> "
        "lists {thresholds}",
        thresholds=1,
        needed=2,
        actual=4,
    ),
    "thresholds-must-rise": Sentence("<opening_thresholds> must rise from each total to the next"),
    "wild-books-need-wild-melds": Sentence(
        "<wild_books_to_go_out> needs <wild_melds>" + _NO_WAY_OUT
    ),
    "dirty-books-need-wilds": Sentence(
        "<dirty_books_to_go_out> needs <max_wilds> of at least 1" + _NO_WAY_OUT
    ),
    "no-room-for-a-wild": Sentence(
        "<dirty_books_to_go_out> needs <naturals_for_wilds> to start below <book_size>"
        + _NO_WAY_OUT
    ),
    "one-book-of-a-rank": Sentence(
        "{option:name} asks for two books of a rank, which needs <melds_per_rank=one-open>"
        + _NO_WAY_OUT,
        option="rank_books_to_go_out",
    ),
    "nobody-could-open": Sentence(
        "nobody could open: <opening_minimums> asks for {needed} points, but in {packs:packs} the "
        "<card_values> of all that can be melded make {actual}",
        packs=2,
        needed=1200,
        actual=1160,
    ),
    "no-book-for-a-packet": Sentence(
        "nobody could go out: <packet_earned_by> needs a book, and {packs:packs} cannot make one "
        "as large as <book_size>",
        packs=1,
    ),
    "too-few-packs-for-books": Sentence(
        "nobody could go out: {packs:packs} cannot make the books that {names:names} ask for",
        packs=1,
        names=["clean_books_to_go_out", "dirty_books_to_go_out", "book_size"],
    ),
    "books-out-of-reach": Sentence(
        "nobody could go out: no number of packs can make the books that {names:names} ask for",
        names=["melds_per_rank", "clean_books_to_go_out", "dirty_books_to_go_out", "book_size"],
    ),
    "bad-player-count": Sentence("there must be from {low} to {high} players", low=2, high=12),
    "bad-team-count": Sentence("there must be from {low} to {high} teams", low=2, high=4),
    "unequal-teams": Sentence(
        "{players} players cannot form {teams} equal teams", players=4, teams=3
    ),
    "too-many-packs": Sentence(
        "with <extra_packs>, {players} players need {packs} packs, and the limit is {high}",
        players=12,
        packs=106,
        high=100,
    ),
    "too-few-cards-to-deal": Sentence(
        "with {names:names}, {players} players need {needed} cards, but there are {actual} in "
        "{packs:packs}",
        names=["hand_size", "foot_size"],
        players=12,
        packs=3,
        needed=272,
        actual=162,
    ),
    "idle-with-fixed-packs": Sentence(_IDLE + "<packs> is a fixed number", option="extra_packs"),
    "idle-in-one-round": Sentence(_IDLE + "the game has only one round", option="target_score"),
    "idle-without-takes": Sentence(_IDLE + "the pile is never taken", option="take_needs"),
    "idle-with-any-pile": Sentence(
        _IDLE + "a pile of any size is enough for <pile_take>", option="take_needs_full_pile"
    ),
    "idle-with-pairs": Sentence(
        _IDLE + "taking the pile always needs a pair", option="wild_freezes_pile"
    ),
    "idle-without-wilds": Sentence(_IDLE + "<max_wilds> is 0", option="wild_limit"),
    "idle-without-wild-melds": Sentence(
        _IDLE + "there are no melds of wilds", option="wild_book_bonus"
    ),
    "idle-with-played-foot": Sentence(
        _IDLE + "<partner_played_foot_to_go_out> includes it", option="partner_in_foot_to_go_out"
    ),
    "idle-with-held-threes": Sentence(
        _IDLE + "red threes are not set aside", option="red_three_bonus"
    ),
}


def for_programmers(found: Finding) -> str:
    """An error's message, which has the options' names."""
    return _written(found, lambda name, choice=None: f'{name}="{choice}"' if choice else name)


def for_players(found: Finding) -> str:
    """A sentence that has the options' labels."""
    text = _written(found, _label)
    return f"{text[0].upper()}{text[1:]}."


def _written(found: Finding, mention: Callable[..., str]) -> str:
    def entry(option: str, key: str | None) -> str:
        kind = DECLARATIONS[option].kind
        title = kind.titles[key].lower() if key and isinstance(kind, Keyed) else key
        return f"{mention(option)}, for {title}," if title else mention(option)

    def names(options: Sequence[str]) -> str:
        return listed([mention(option) for option in options])

    template = _MENTION.sub(
        lambda each: mention(*each.groups()), RULE_PROBLEMS[found.cause].template
    )
    return fill(template, found.facts, name=mention, names=names, entry=entry, choices=_choices)


def _label(option: str, choice: str | None = None) -> str:
    label = f'"{DECLARATIONS[option].label}"'
    return f'{label} set to "{_titles(option, None)[choice]}"' if choice else label


def _choices(option: str, key: str | None) -> str:
    return listed([f'"{title}"' for title in _titles(option, key).values()], "or")


def _titles(option: str, key: str | None) -> Mapping[str, str]:
    kind = DECLARATIONS[option].kind
    if key and isinstance(kind, Keyed):
        kind = kind.values[key]
    assert isinstance(kind, OneOf | SomeOf)  # only these have choices
    return (kind.word if isinstance(kind, SomeOf) else kind).choices

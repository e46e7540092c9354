"""What a settings screen asks: what is wrong with these rules, and what has no effect."""

from collections.abc import Mapping

from attrs import field, frozen

from handandfoot._base.arguments import require_type
from handandfoot._base.json_data import Json
from handandfoot._rules.changing import findings_in
from handandfoot._rules.findings import Finding
from handandfoot._rules.idle import idle_findings
from handandfoot._rules.options.declarations import DECLARATIONS
from handandfoot._rules.presets import KITCHEN_TABLE
from handandfoot._rules.rulebook.seating import USUAL_PLAYERS
from handandfoot._rules.ruleset import RuleSet
from handandfoot._state.facts import as_facts
from handandfoot._wording.rule_problems import for_players


@frozen(kw_only=True)
class RuleProblem:
    """Why some rules cannot be played, or why an option has no effect.

    The manual lists :ref:`every cause and its facts <causes>`.

    >>> [problem] = hf.check_rules({"hand_size": 0})
    >>> problem.options, problem.cause, problem.facts["low"]
    (('hand_size',), 'not-in-range', 1)
    """

    options: tuple[str, ...]
    """The options to show it beside, with the likeliest one to change first. There are none for
    an unknown option, or a bad number of players or teams."""
    cause: str
    """A stable key, such as ``"not-in-range"``. Later releases may add causes."""
    facts: Mapping[str, Json] = field(converter=as_facts)
    """The values that the message is written from, as a hashable mapping of plain JSON."""
    message: str
    """A sentence for a player, which calls options by their labels. Its wording may improve."""

    def __str__(self) -> str:
        return self.message


def check_rules(
    changes: Mapping[str, Json],
    *,
    base: RuleSet = KITCHEN_TABLE,
    players: int | None = None,
    teams: int | None = None,
) -> tuple[RuleProblem, ...]:
    """Every problem with making these `changes` to `base`, all at once.

    Use it to check a settings form. An empty result means that ``base.replace(**changes)`` will
    succeed, and anything else that it will not. Give `players` or `teams` to check too that
    :func:`new_game` can deal to them. No JSON value makes it raise, so a server can hand it
    whatever JSON a client sent. Text is not converted: ``"13"`` is refused where ``13`` is wanted.

    >>> for problem in hf.check_rules({"hand_size": 0, "take_wild_top": True}):
    ...     print(problem)
    "Cards in a hand" takes a whole number from 1 to 100.
    "Take the pile with a wild on top" needs "Melds of wilds": the top card goes to a wild meld.
    >>> hf.check_rules({"packs": 3}, players=4)
    ()
    """
    if players is None and teams is not None:
        players = USUAL_PLAYERS
    found = findings_in(require_type("base", base, RuleSet), changes, players, teams)
    return tuple(map(_problem, found))


def idle_options(rules: RuleSet) -> dict[str, RuleProblem]:
    """The options that have no effect under these rules, each with the reason.

    A screen can grey them out. Changing one of them, and nothing else, changes nothing in play.

    >>> print(hf.idle_options(hf.CLASSIC)["extra_packs"])
    "Extra packs" has no effect, because "Packs" is a fixed number.
    """
    found = idle_findings(require_type("rules", rules, RuleSet))
    return {name: _problem(found[name]) for name in DECLARATIONS if name in found}


def _problem(found: Finding) -> RuleProblem:
    message = for_players(found)
    return RuleProblem(options=found.options, cause=found.cause, facts=found.facts, message=message)

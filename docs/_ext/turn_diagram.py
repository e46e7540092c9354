"""A turn as a state diagram, whose arrows are every legal move from a few endgames.

``{turn-diagram} OPTION...`` switches those yes-or-no options on. Its content is the caption.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import product

from docutils import nodes
from sample_pictures import Figure, data_uri
from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

import handandfoot as hf
from handandfoot.svg._markup import box, document, text

_RULES = hf.RuleSet(
    rounds=2, take_needs="playable", clean_books_to_go_out=1, dirty_books_to_go_out=0
)

# A point is a complex number, x + yj, so that turning a direction is a product.
_PLACES = {
    hf.Phase.DRAW: 170 + 210j,
    hf.Phase.PLAY: 600 + 210j,
    hf.Phase.CONSENT: 870 + 210j,
    hf.Phase.ROUND_OVER: 385 + 460j,
    hf.Phase.GAME_OVER: 385 + 50j,
}
_LOOPS = {hf.Phase.DRAW: -0.6 - 0.8j, hf.Phase.PLAY: 0.6 - 0.8j}  # the way that each points
_WIDTH, _HEIGHT = 960, 510
_BOX = 140 + 52j
_INK, _YELLOW = "#fff", "#ffe08a"
_ARROWHEAD = (
    '<marker id="head" viewBox="0 0 10 10" refX="9" refY="5" markerWidth="6" markerHeight="6" '
    f'orient="auto"><path d="M0 0 10 5 0 10Z" fill="{_INK}"/></marker>'
)

Moves = Mapping[tuple[hf.Phase, hf.Phase], set[str]]


def _endgames(rules: hf.RuleSet) -> Iterator[hf.Game]:
    """Turns that can end in every way: with or without the book, a partner or a stock."""
    hands = ["KS", "KS 5C 6C", *([""] if rules.floating else [])]
    melds = ["KS KH KD", "KS KH KD / AS AS AH AH AD AD AC"]
    for hand, table, stock, players, number in product(
        hands, melds, ["KH KC 4S", "3H"], [2, 4], [1, 2]
    ):
        yield hf.position(
            rules,
            hands=[hand, *["9C"] * (players - 1)],
            feet=[""] * players,
            melds=[table, ""],
            pile="KD",
            stock=stock,
            round_number=number,
        )


def verb(action: hf.Action) -> str:
    return str(action) if isinstance(action, hf.DrawTop) else str(action).split()[0]


def moves_seen(options: Iterable[str]) -> Moves:
    """The actions, as notation names them, that lead from each phase to each other."""
    rules = _RULES.replace(**dict.fromkeys(options, True))
    seen, games = defaultdict(set), list(_endgames(rules))
    while games:
        game = games.pop()
        for action in hf.legal_actions(game):
            after = hf.apply(game, action)
            seen[game.phase, after.phase].add(verb(action))
            if after.phase is not hf.Phase.DRAW:
                games.append(after)
    return seen


def _drawing(moves: Moves) -> str:
    phases = {phase for pair in moves for phase in pair}
    width = _WIDTH if hf.Phase.CONSENT in phases else 770
    parts = [_ARROWHEAD, box(0, 0, width, _HEIGHT, 16, 'fill="#1d6b40"')]
    for (start, end), verbs in sorted(moves.items()):
        label = ", ".join(sorted(verbs))
        parts += _loop(start, label) if start is end else _arrow(start, end, label, moves)
    for phase in sorted(phases):
        centre = _PLACES[phase]
        corner = centre - _BOX / 2
        parts += [
            box(corner.real, corner.imag, _BOX.real, _BOX.imag, 12, f'fill="{_INK}"'),
            text(phase, centre.real, centre.imag + 7, 21, "#14532f", 'text-anchor="middle"'),
        ]
    return document("A turn", "".join(parts), width, _HEIGHT, round(width * 0.8))


def _arrow(start: hf.Phase, end: hf.Phase, label: str, moves: Moves) -> Iterator[str]:
    """Two arrows between the same phases keep to their left. A lone one is labelled outside."""
    first, last = _PLACES[start], _PLACES[end]
    middle, left = (first + last) / 2, (last - first) / abs(last - first) * -1j
    is_paired = (end, start) in moves
    inside = (_PLACES[hf.Phase.DRAW] + _PLACES[hf.Phase.PLAY]) / 2
    side = left if is_paired or abs(middle + left - inside) > abs(middle - inside) else -left
    bend = middle + 22 * is_paired * side
    yield _curve(_edge(first, bend), bend, bend, _edge(last, bend))
    yield _label(label, bend, side)


def _loop(phase: hf.Phase, label: str) -> Iterator[str]:
    centre, way = _PLACES[phase], _LOOPS[phase]
    out, back = centre + 130 * way * (1 - 0.4j), centre + 130 * way * (1 + 0.4j)
    yield _curve(_edge(centre, out), out, back, _edge(centre, back))
    yield _label(label, centre + 108 * way, way)


def _edge(centre: complex, toward: complex) -> complex:
    """Where a line from the centre of a phase's box leaves it."""
    way = toward - centre
    return centre + way / max(abs(way.real) / _BOX.real, abs(way.imag) / _BOX.imag) / 1.9


def _curve(*points: complex) -> str:
    first, *others = (f"{point.real:.0f} {point.imag:.0f}" for point in points)
    return (
        f'<path d="M{first}C{" ".join(others)}" fill="none" stroke="{_INK}" stroke-width="2" '
        'marker-end="url(#head)"/>'
    )


def _label(words: str, beside: complex, side: complex) -> str:
    anchor = "middle" if abs(side.real) < 0.5 else "start" if side.real > 0 else "end"
    place = beside + 12 * side + 6j
    return text(words, place.real, place.imag, 18, _YELLOW, f'text-anchor="{anchor}"')


class TurnDiagram(Figure):
    optional_arguments = 10

    def run(self) -> list[nodes.Node]:
        return self.figure(uri=data_uri(_drawing(moves_seen(self.arguments))))


def setup(app: Sphinx) -> ExtensionMetadata:
    app.add_directive("turn-diagram", TurnDiagram)
    return {"parallel_read_safe": True, "parallel_write_safe": True}

"""A review's chances of winning, as a line for each team, with its mistakes marked."""

from collections.abc import Iterator, Sequence

from handandfoot._base.phrases import counted, listed
from handandfoot._wording.names import in_order
from handandfoot.bots import Mistake, Review
from handandfoot.svg._captions import shortened
from handandfoot.svg._markup import box, document, text, titled

_WIDTH, _LEFT, _RIGHT, _TOP, _PLOT = 960, 60, 940, 48, 260
_ROW, _NARROWEST_LABEL = 22, 64
_INK, _FAINT, _GRID = "#1c1c1c", "#595959", "#dcdcdc"
# They stay apart under the common kinds of colour blindness. After six teams the dashes differ.
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9")
_TITLE = "Chance of winning, move by move"


def draw(review: Review, names: Sequence[str]) -> str:
    names = [shortened(name) for name in names]
    parts = [text(_TITLE, _LEFT, 30, 18, _INK, 'font-weight="700"'), *_grid(review)]
    y = _TOP + _PLOT + 2 * _ROW
    for team, seats in enumerate(review.teams):
        points = (
            f"{_x(review, n):.1f},{_y(each[team]):.1f}" for n, each in enumerate(review.chances)
        )
        members = listed(in_order((names[seat] for seat in seats), start_sentence=True))
        label = f"{members}: {review.chances[-1][team]:.0%}"
        parts.append(titled(label, _line(" ".join(points), team)))
        parts.append(_line(f"{_LEFT},{y - 5} {_LEFT + 24},{y - 5}", team))
        parts.append(text(label, _LEFT + 32, y, 14, _INK))
        y += _ROW
    parts += [_mark(review, mistake, names) for mistake in reversed(review.mistakes)]
    parts.append(text(_note(review), _RIGHT, 30, 13, _FAINT, 'text-anchor="end"'))
    paper = box(0, 0, _WIDTH, y, 8, 'fill="#fff"')
    return document(_TITLE, paper + "".join(parts), _WIDTH, y, _WIDTH)


def _note(review: Review) -> str:
    if not review.learned:
        return "A guess: the expert has not learned these rules"
    return "Each dot is a mistake: the larger, the costlier" if review.mistakes else "No mistakes"


def _x(review: Review, place: int) -> float:
    return _LEFT + (_RIGHT - _LEFT) * place / max(len(review.chances) - 1, 1)


def _y(chance: float) -> float:
    return _TOP + _PLOT * (1 - chance)


def _grid(review: Review) -> Iterator[str]:
    for chance in (0, 0.25, 0.5, 0.75, 1):
        yield box(_LEFT, _y(chance), _RIGHT - _LEFT, 1, 0, f'fill="{_GRID}"')
        yield text(f"{chance:.0%}", _LEFT - 8, _y(chance) + 5, 13, _FAINT, 'text-anchor="end"')
    free = 0.0
    for number, place in review.rounds.items():
        x = _x(review, place)
        yield box(x, _TOP, 1, _PLOT, 0, f'fill="{_GRID}"')
        if free <= x <= _WIDTH - _NARROWEST_LABEL:
            yield text(f"Round {number}", x, _TOP + _PLOT + 18, 13, _FAINT)
            free = x + _NARROWEST_LABEL


def _line(points: str, team: int) -> str:
    lap, colour = divmod(team, len(_COLOURS))
    dashes = ' stroke-dasharray="6 4"' if lap else ""
    paint = f'fill="none" stroke="{_COLOURS[colour]}" stroke-width="2" stroke-linejoin="round"'
    return f'<polyline points="{points}" {paint}{dashes}/>'


def _mark(review: Review, mistake: Mistake, names: Sequence[str]) -> str:
    team = next(place for place, seats in enumerate(review.teams) if mistake.seat in seats)
    place, radius = mistake.index - review.start, min(2 + mistake.cost**0.5 / 5, 12)
    return titled(
        f"{names[mistake.seat]}: {mistake.played} cost {counted(mistake.cost, 'point')}. "
        f"Better: {mistake.better}",
        f'<circle cx="{_x(review, place):.1f}" cy="{_y(review.chances[place][team]):.1f}" '
        f'r="{radius:.1f}" fill="{_COLOURS[team % len(_COLOURS)]}" stroke="{_INK}"/>',
    )

"""A whole view, laid out as bands from top to bottom."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import handandfoot as hf
from handandfoot._base.phrases import counted
from handandfoot.svg import _faces
from handandfoot.svg._markup import box, document, placed, text, titled

_WIDTH, _MARGIN, _GAP = 960, 16, 12
_INNER = _WIDTH - 4 * _MARGIN
_SMALL = 0.64  # the scale of the cards on the table
_MELD_STEP, _HAND_STEP = 40, 42
_CAPTION = 22
_LONGEST_NAME = 16
_WHITE, _PALE, _YELLOW = "#fff", "#d3e9db", "#ffe08a"
_BOLD = 'font-weight="700"'


class _Block(NamedTuple):
    """Markup drawn from the origin, and the room that it takes."""

    markup: str
    width: float
    height: float


def draw(view: hf.View, names: Sequence[str]) -> str:
    names = [
        name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…" for name in names
    ]
    heading = _heading(view, names)
    # The viewer's team lies nearest the hand, as at a real table.
    teams = sorted(range(len(view.teams)), key=lambda team: view.seat in view.teams[team].seats)
    bands = [_team(view, team, names) for team in teams]
    bands.insert(len(bands) - 1, _centre(view))
    if view.hand:
        bands.append(_hand(view.hand))
    parts, y = [text(heading, 2 * _MARGIN, 38, 22, _WHITE, _BOLD)], 54.0
    for band in bands:
        height = band.height + 2 * _GAP
        parts.append(box(_MARGIN, y, _WIDTH - 2 * _MARGIN, height, 12, 'fill="#14532f"'))
        parts.append(placed(band.markup, 2 * _MARGIN, y + _GAP))
        y += height + _GAP
    bottom = round(y - _GAP + _MARGIN)
    felt = box(0, 0, _WIDTH, bottom, 16, 'fill="#1d6b40"')
    return document(heading, felt + "".join(parts), _WIDTH, bottom, _WIDTH)


def _heading(view: hf.View, names: Sequence[str]) -> str:
    winners = [names[seat] for team in view.winners for seat in view.teams[team].seats]
    waiting_for = {
        hf.Phase.DRAW: f"{names[view.turn]} to draw",
        hf.Phase.PLAY: f"{names[view.turn]} to play",
        hf.Phase.CONSENT: f"{names[view.turn]} to answer",
        hf.Phase.ROUND_OVER: "round over",
        hf.Phase.GAME_OVER: f"won by {' and '.join(winners)}",
    }
    of_rounds = f" of {view.rules.rounds}" if view.rules.rounds else ""
    return f"Round {view.round_number}{of_rounds}: {waiting_for[view.phase]}"


def _team(view: hf.View, number: int, names: Sequence[str]) -> _Block:
    team = view.teams[number]
    title = f"{' and '.join(names[seat] for seat in team.seats)}: "
    title += counted(view.totals[number], "point")
    if minimum := hf.progress(view, number).opening_minimum:
        title += f", needs {minimum:,} to open"
    held = "  ·  ".join(_held(view, seat, names[seat]) for seat in team.seats)
    table = _flow(list(_piles(team)))
    markup = text(title, 0, 16, 18, _YELLOW, _BOLD) + text(held, 0, 38, 14, _PALE)
    return _Block(markup + placed(table.markup, 0, 48), _INNER, 48 + table.height)


def _held(view: hf.View, seat: int, name: str) -> str:
    foot = f"foot of {view.foot_sizes[seat]}" if view.foot_sizes[seat] else "in the foot"
    return f"{name}: {counted(view.hand_sizes[seat], 'card')}, {foot}"


def _piles(team: hf.Team) -> Iterator[_Block]:
    for meld in team.melds:
        wilds_first = sorted(meld.cards, key=lambda card: not card.is_wild)
        faces = "".join(
            placed(_named_face(card), 0, _MELD_STEP * place)
            for place, card in enumerate(wilds_first)
        )
        height = _faces.HEIGHT + _MELD_STEP * (len(meld.cards) - 1)
        yield _captioned(faces, counted(len(meld.cards), "card"), height)
    for book in team.books:
        stack = titled(f"{book.kind} book: {' '.join(map(str, book.cards))}", _faces.stack(book))
        yield _captioned(stack, counted(len(book.cards), "card"))
    if team.red_threes:
        yield _captioned(_named_face(team.red_threes[-1]), f"× {len(team.red_threes)}")


def _centre(view: hf.View) -> _Block:
    nothing = box(1, 1, 98, 138, 9, f'fill="none" stroke="{_PALE}" stroke-dasharray="6"')
    stock = _captioned(_faces.BACK if view.stock_size else nothing, f"Stock {view.stock_size}")
    top = _named_face(view.pile[0]) if view.pile else nothing
    pile = _captioned(top, f"Pile {len(view.pile)}")
    markup = placed(stock.markup, _INNER / 2 - stock.width - _MARGIN, 0)
    return _Block(markup + placed(pile.markup, _INNER / 2 + _MARGIN, 0), _INNER, pile.height)


def _hand(cards: Sequence[hf.Card]) -> _Block:
    most_in_a_row = (_INNER - _faces.WIDTH) // _HAND_STEP + 1
    rows = -(-len(cards) // most_in_a_row)
    columns = -(-len(cards) // rows)
    width = _faces.WIDTH + _HAND_STEP * (columns - 1)
    left, row_step = (_INNER - width) / 2, 80
    faces = "".join(
        placed(
            _named_face(card), left + _HAND_STEP * (place % columns), row_step * (place // columns)
        )
        for place, card in enumerate(cards)
    )
    return _Block(faces, _INNER, _faces.HEIGHT + row_step * (rows - 1))


def _named_face(card: hf.Card) -> str:
    return titled(card.name, _faces.face(card))


def _captioned(markup: str, caption: str, height: float = _faces.HEIGHT) -> _Block:
    """Cards at the table's scale, with a few words above them."""
    width = _faces.WIDTH * _SMALL
    words = text(caption, width / 2, 14, 14, _PALE, _faces.CENTRED)
    return _Block(words + placed(markup, 0, _CAPTION, _SMALL), width, _CAPTION + height * _SMALL)


def _flow(blocks: Sequence[_Block]) -> _Block:
    """Blocks from left to right, wrapping like words."""
    parts, x, y, bottom = [], 0.0, 0.0, 0.0
    for block in blocks:
        if x + block.width > _INNER:
            x, y = 0, bottom + _GAP
        parts.append(placed(block.markup, x, y))
        x, bottom = x + block.width + _GAP, max(bottom, y + block.height)
    return _Block("".join(parts), _INNER, bottom)

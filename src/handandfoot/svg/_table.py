"""A whole view, laid out as bands from top to bottom."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

import handandfoot as hf
from handandfoot._base.phrases import counted
from handandfoot._cards.notation import write_cards
from handandfoot._rules.rulebook.pile import is_frozen
from handandfoot.svg import _captions, _faces
from handandfoot.svg._layout import GAP, Block, column, flow, paragraph
from handandfoot.svg._marks import Marks
from handandfoot.svg._markup import box, document, placed, text, titled

_WIDTH, _MARGIN = 960, 16
_BAND = _WIDTH - 2 * _MARGIN
_INNER = _BAND - 2 * _MARGIN
_HALF = (_INNER - GAP) // 2 - _MARGIN  # the room in a band that shares its row
_MOST_FULL_BANDS = 3  # for teams on the far side of the table
_SMALL = 0.64  # the scale of the cards on the table
_MELD_STEP, _HAND_STEP = 40, 42
_CAPTION = 22
_WHITE, _PALE, _YELLOW = "#fff", "#d3e9db", "#ffe08a"
_BOLD = 'font-weight="700"'


_Hands: TypeAlias = Sequence[Sequence[hf.Card]]


def draw(view: hf.View, hands: _Hands, names: Sequence[str], marks: Marks) -> str:
    """`hands` has every seat's, to be shown face up, or none."""
    names = [_captions.shortened(name) for name in names]
    heading = _captions.heading(view, names)
    # The viewer's team lies nearest the hand, as at a real table.
    *far, near = sorted(range(len(view.teams)), key=lambda team: team == view.team)
    abreast, width = (1, _INNER) if len(far) <= _MOST_FULL_BANDS else (2, _HALF)
    others = [_team(view, hands, team, names, marks, width) for team in far]
    rows = [others[start : start + abreast] for start in range(0, len(far), abreast)]
    rows += [[_centre(view, marks)], [_team(view, hands, near, names, marks, _INNER)]]
    if view.hand:
        rows.append([_hand(view.hand, _INNER, centred=True)])
    title = paragraph(heading, _INNER, 22, _WHITE, _BOLD)
    indented = title._replace(markup=placed(title.markup, _MARGIN, 0))
    table = column([indented, *map(_bands, rows)], GAP)
    height = round(table.height + 2 * _MARGIN)
    felt = box(0, 0, _WIDTH, height, 16, 'fill="#1d6b40"')
    return document(heading, felt + placed(table.markup, _MARGIN, _MARGIN), _WIDTH, height, _WIDTH)


def _bands(row: Sequence[Block]) -> Block:
    """Each block on a darker ground, all of one height."""
    height, bands = max(block.height for block in row) + 2 * GAP, []
    for block in row:
        width = block.width + 2 * _MARGIN
        ground = box(0, 0, width, height, 12, 'fill="#14532f"')
        bands.append(Block(ground + placed(block.markup, _MARGIN, GAP), width, height))
    return flow(bands, _BAND)


def _team(
    view: hf.View, hands: _Hands, number: int, names: Sequence[str], marks: Marks, width: float
) -> Block:
    team = view.teams[number]
    held = (
        paragraph(_captions.held(view, seat, names[seat]), _HALF, 14, _PALE) for seat in team.seats
    )
    words = column(
        [
            paragraph(_captions.team_title(view, number, names), width, 18, _YELLOW, _BOLD),
            flow(held, width, 0),
            paragraph(_captions.books_to_go_out(view, number), width, 14, _PALE),
        ]
    )
    shown = [seat for seat in team.seats if hands and hands[seat]]
    open_hands = flow((_open_hand(hands[seat], names[seat], width) for seat in shown), width)
    return column([words, flow(_piles(team, number, marks), width), open_hands], GAP / 2)


def _open_hand(cards: Sequence[hf.Card], name: str, width: float) -> Block:
    fan = _hand(cards, width / _SMALL)
    small = Block(placed(fan.markup, 0, 0, _SMALL), fan.width * _SMALL, fan.height * _SMALL)
    return column([paragraph(f"Hand: {name}", _HALF, 14, _PALE), small], GAP / 4)


def _piles(team: hf.Team, number: int, marks: Marks) -> Iterator[Block]:
    for meld in team.melds:
        wilds_first = sorted(marks.in_meld(number, meld), key=lambda each: not each[0].is_wild)
        faces = "".join(
            placed(_face(card, played), 0, _MELD_STEP * place)
            for place, (card, played) in enumerate(wilds_first)
        )
        height = _faces.HEIGHT + _MELD_STEP * (len(meld.cards) - 1)
        yield _captioned(faces, counted(len(meld.cards), "card"), height)
    for place, book in enumerate(team.books):
        name = f"{book.kind} book: {write_cards(book.cards)}"
        stack = _named(name, _faces.stack(book), marks.has_book(number, place, len(team.books)))
        yield _captioned(stack, counted(len(book.cards), "card"))
    if team.red_threes:
        newest = _face(team.red_threes[-1], number in marks.red_threes)
        yield _captioned(newest, f"× {len(team.red_threes)}")


def _centre(view: hf.View, marks: Marks) -> Block:
    nothing = box(1, 1, 98, 138, 9, f'fill="none" stroke="{_PALE}" stroke-dasharray="6"')
    stock = _captioned(_faces.BACK if view.stock_size else nothing, f"Stock {view.stock_size}")
    top = _face(view.pile[0], view.pile[0] == marks.discard) if view.pile else nothing
    pile = _captioned(top, f"Pile {len(view.pile)}")
    left, right = _INNER / 2 - stock.width - _MARGIN, _INNER / 2 + _MARGIN
    parts, middle = [placed(stock.markup, left, 0), placed(pile.markup, right, 0)], 72
    if view.reshuffles_left:
        words = f"{counted(view.reshuffles_left, 'reshuffle')} left"
        parts.append(text(words, left - GAP, middle, 14, _PALE, 'text-anchor="end"'))
    if is_frozen(view):
        parts.append(text("frozen by a wild", right + pile.width + GAP, middle, 14, _PALE))
    return Block("".join(parts), _INNER, pile.height)


def _hand(cards: Sequence[hf.Card], room: float, *, centred: bool = False) -> Block:
    most_in_a_row = int(room - _faces.WIDTH) // _HAND_STEP + 1
    rows = -(-len(cards) // most_in_a_row)
    columns = -(-len(cards) // rows)
    width = _faces.WIDTH + _HAND_STEP * (columns - 1)
    left, row_step = (room - width) / 2 if centred else 0, 80
    faces = "".join(
        placed(_face(card), left + _HAND_STEP * (place % columns), row_step * (place // columns))
        for place, card in enumerate(cards)
    )
    return Block(faces, room if centred else width, _faces.HEIGHT + row_step * (rows - 1))


def _face(card: hf.Card, played: bool = False) -> str:
    return _named(card.name, _faces.face(card), played)


def _named(name: str, markup: str, played: bool) -> str:
    return titled(f"{name}, just played", markup + _faces.MARK) if played else titled(name, markup)


def _captioned(markup: str, caption: str, height: float = _faces.HEIGHT) -> Block:
    """Cards at the table's scale, with a few words above them."""
    width = _faces.WIDTH * _SMALL
    words = text(caption, width / 2, 14, 14, _PALE, _faces.CENTRED)
    return Block(words + placed(markup, 0, _CAPTION, _SMALL), width, _CAPTION + height * _SMALL)

"""Every card face in one style sheet, so that no card waits for its picture."""

from urllib.parse import quote

import handandfoot as hf
from handandfoot import svg


def card_styles() -> str:
    faces = {str(card): card for card in hf.Deck.standard(packs=1, jokers_per_pack=1)}
    return "\n".join(
        f'[data-card="{name}"] {{ background-image: {_url(svg.card(card))} }}'
        for name, card in (faces | {"back": None}).items()
    )


def _url(picture: str) -> str:
    return f'url("data:image/svg+xml,{quote(picture)}")'

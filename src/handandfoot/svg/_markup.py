"""The few SVG elements that the pictures are made of."""

from html import escape

_FONTS = "Helvetica Neue,Helvetica,Arial,Liberation Sans,sans-serif"


def document(title: str, body: str, width: int, height: int, shown_width: int) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'width="{shown_width}" height="{height * shown_width / width:g}" role="img" '
        f'font-family="{_FONTS}"><title>{escape(title)}</title>{body}</svg>'
    )


def placed(body: str, x: float, y: float, scale: float = 1) -> str:
    return f'<g transform="translate({x:g} {y:g}) scale({scale:g})">{body}</g>'


def titled(title: str, body: str) -> str:
    return f"<g><title>{escape(title)}</title>{body}</g>"


def text(words: str, x: float, y: float, size: int, fill: str, extra: str = "") -> str:
    return (
        f'<text x="{x:g}" y="{y:g}" font-size="{size}" fill="{fill}" {extra}>{escape(words)}</text>'
    )


def box(x: float, y: float, width: float, height: float, radius: int, paint: str) -> str:
    return (
        f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" rx="{radius}" {paint}/>'
    )

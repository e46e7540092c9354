"""A table, for the directives that make one."""

from collections.abc import Iterable, Sequence

from docutils import nodes


def table(titles: Sequence[str], rows: Iterable[Sequence[nodes.Node]], style: str) -> nodes.table:
    header = _row([nodes.paragraph(text=title) for title in titles])
    group = nodes.tgroup(cols=len(titles))
    group.extend(nodes.colspec(colwidth=1) for _ in titles)
    group.extend([nodes.thead("", header), nodes.tbody("", *map(_row, rows))])
    return nodes.table("", group, classes=["colwidths-auto", style])


def _row(cells: Sequence[nodes.Node]) -> nodes.row:
    return nodes.row("", *(nodes.entry("", cell) for cell in cells))

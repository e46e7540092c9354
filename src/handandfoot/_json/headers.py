"""Telling documents apart by their headers."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from handandfoot._json.objects import FORMAT, HEADER, Document, read_field, read_object
from handandfoot._json.shapes import Misfit, Shape, integer, one_of

_VERSION = integer(1)


def read_whole(
    documents: Iterable[Document[Any]], wanted: str, tags: Shape[str], data: object
) -> Any:  # noqa: ANN401
    """Whichever of the `documents` its header names. `wanted` is what an error calls them."""
    given = read_object(data)
    version = read_field(given, "format", _VERSION)
    if version > FORMAT:
        problem = f"it is {version}, and this release reads up to {FORMAT}: upgrade handandfoot"
        raise Misfit(problem, "format")
    tag = read_field(given, "type", tags)
    for document in documents:
        if document.tag == tag:
            return document.read({key: item for key, item in given.items() if key not in HEADER})
    raise Misfit(f"expected {wanted}, not {tag!r}", "type")


def whole(name: str, wanted: str, *documents: Document[Any]) -> Shape[Any]:
    """Documents inside another, headers and all, so that a client can read each alone."""
    by_class = {document.cls: document for document in documents}
    tags = one_of(wanted, [document.tag for document in documents])
    return Shape(
        lambda value: by_class[type(value)].write_whole(value),
        partial(read_whole, documents, wanted, tags),
        {"$ref": f"#/$defs/{name}"},
    )

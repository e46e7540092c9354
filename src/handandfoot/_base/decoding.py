"""Bytes as text, however an editor or a spreadsheet saved them."""

from contextlib import suppress

from handandfoot._base.errors import HandAndFootError

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")


def decode_text(data: bytes) -> str:
    """The text, with plain newlines and no byte order mark."""
    import chardet  # a program that reads no bytes never loads it

    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)
    if encoding := found["encoding"]:
        with suppress(UnicodeDecodeError):
            return data.decode(encoding).lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    raise HandAndFootError("the file is cut off, or is not text in UTF-8, UTF-16 or Windows-1252")

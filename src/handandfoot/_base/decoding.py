"""Bytes as text, however an editor or a spreadsheet saved them."""

from contextlib import suppress

from handandfoot._base.errors import HandAndFootError

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")


def decode_text(data: bytes) -> str:
    """The text, with plain newlines and no byte order mark."""
    return text_and_encoding(data)[0]


def text_and_encoding(data: bytes) -> tuple[str, str]:
    """As `decode_text`, with the name of the encoding that it was read in."""
    import chardet  # a program that reads no bytes never loads it

    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)
    if encoding := found["encoding"]:
        with suppress(UnicodeDecodeError):
            text = data.decode(encoding).lstrip("\ufeff")
            return text.replace("\r\n", "\n").replace("\r", "\n"), encoding
    raise HandAndFootError("the file is cut off, or is not text in UTF-8, UTF-16 or Windows-1252")

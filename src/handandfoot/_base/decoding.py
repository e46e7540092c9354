"""Bytes as text, however an editor or a spreadsheet saved them."""

import codecs

from handandfoot._base.errors import HandAndFootError

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # it starts with UTF-16's mark, so it is tried first
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)


def decode_text(data: bytes) -> str:
    """The text, with plain newlines and no byte order mark."""
    return _decode(data).lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _decode(data: bytes) -> str:
    declared = next((name for mark, name in _BYTE_ORDER_MARKS if data.startswith(mark)), None)
    if declared is None and 0 in data[:2]:  # UTF-16 without a mark
        declared = "utf-16-be" if data[0] == 0 else "utf-16-le"
    for encoding in (declared,) if declared else ("utf-8", "windows-1252"):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise HandAndFootError("the file is cut off, or is not text in UTF-8, UTF-16 or Windows-1252")

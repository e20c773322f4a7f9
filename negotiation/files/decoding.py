"""A file's text, however an editor saved it."""

import codecs
import re
from importlib.resources.abc import Traversable

from negotiation import limits
from negotiation.files.faults import Fault

# UTF-32 comes first because its little-endian mark begins with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_STRAY_BYTES = re.compile("[\udc80-\udcff]+")
_LONGEST_ACCENTED_RUN = 3


def decoded_text(path: Traversable, most_bytes: int = limits.FILE_BYTES) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(most_bytes + 1)
    except FileNotFoundError:
        raise Fault("there is no such file") from None
    except (OSError, ValueError) as error:
        raise Fault(f"cannot be read: {getattr(error, 'strerror', None) or error}") from None
    if len(raw) > most_bytes:
        raise Fault(f"the file is too large: the limit is {most_bytes:,} bytes")
    text = _decode(raw).replace("\r\n", "\n").replace("\r", "\n")
    return text.replace("\n\ufeff", "\n").lstrip("\ufeff").rstrip("\x00\x1a")


def _decode(raw: bytes) -> str:
    encoding = next((name for mark, name in _MARKS.items() if raw.startswith(mark)), None)
    if encoding is None and b"\0" in raw[:64].rstrip(b"\0"):
        encoding = "utf-16-be" if raw[::2].count(0) > raw[1::2].count(0) else "utf-16-le"
    if encoding is None:
        return _STRAY_BYTES.sub(_western, raw.decode("utf-8", "surrogateescape"))
    try:
        return raw.decode(encoding)
    except UnicodeDecodeError:
        raise Fault("this is not a text file, or it is cut short; save it as UTF-8") from None


def _western(stray: re.Match[str]) -> str:
    """Read bytes that are not UTF-8 as Windows-1252. Whole words of them are another script in an unknown encoding."""
    text = stray[0].encode("utf-8", "surrogateescape").decode("cp1252", "replace")
    if len(text) > _LONGEST_ACCENTED_RUN or "\ufffd" in text:
        line = stray.string.count("\n", 0, stray.start()) + 1
        raise Fault("the text is in an unknown encoding; save the file as UTF-8", line)
    return text

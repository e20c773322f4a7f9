"""A file's text, however an editor saved it."""

import codecs
import io
from collections.abc import Iterator
from importlib.resources.abc import Traversable
from pathlib import Path

from charset_normalizer import from_bytes

from negotiation import limits
from negotiation.files.faults import Fault

# Left open, the library takes short Western files for Central European ones.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_PIECE_BYTES = 2**20
_UNKNOWN = "the text is in an unknown encoding, or is cut short; save the file as UTF-8"


def decoded_text(path: Traversable, most_bytes: int = limits.FILE_BYTES) -> str:
    text = "".join(decoded_pieces(path, most_bytes))
    return text.replace("\n\ufeff", "\n").lstrip("\ufeff").rstrip("\x00\x1a")


def decoded_pieces(path: Traversable, most_bytes: int) -> Iterator[str]:
    """The text, a megabyte at a time. The first piece that is not plain ASCII shows the encoding."""
    lines, decoder = io.IncrementalNewlineDecoder(None, translate=True), None
    try:
        for raw in _pieces(path, most_bytes):
            if decoder is None and not (raw.isascii() and b"\0" not in raw):
                decoder = codecs.getincrementaldecoder(_encoding(raw))()
            yield lines.decode(decoder.decode(raw) if decoder else raw.decode())
        yield lines.decode(decoder.decode(b"", final=True) if decoder else "", final=True)
    except UnicodeError:
        raise Fault(_UNKNOWN) from None


def _encoding(raw: bytes) -> str:
    # The readings come best first, but by that ranking "€5" in UTF-8 is likelier to be Windows-1252.
    found = min(from_bytes(raw, cp_isolation=_ENCODINGS), key=lambda found: found.encoding != "utf_8", default=None)
    if found is None:
        raise Fault(_UNKNOWN)
    return found.encoding


def _pieces(path: Traversable, most_bytes: int) -> Iterator[bytes]:
    try:
        size, read = path.stat().st_size if isinstance(path, Path) else 0, 0
        with path.open("rb") as file:
            while raw := file.read(_PIECE_BYTES):
                # A piece that ended inside a character would not look like its encoding.
                while not raw[-1:].isascii() and len(raw) < _PIECE_BYTES + 2**14 and (more := file.read(4)):
                    raw += more
                if max(size, read := read + len(raw)) > most_bytes:
                    raise Fault(f"the file is too large: the limit is {most_bytes:,} bytes")
                yield raw
    except FileNotFoundError:
        raise Fault("there is no such file") from None
    except (OSError, ValueError) as error:
        raise Fault(f"cannot be read: {getattr(error, 'strerror', None) or error}") from None

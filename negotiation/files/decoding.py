"""A file's text, however an editor saved it."""

from importlib.resources.abc import Traversable

from charset_normalizer import from_bytes

from negotiation import limits
from negotiation.files.faults import Fault

# Left open, the library takes short Western files for Central European ones.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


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
    # The readings come best first, but by that ranking "€5" in UTF-8 is likelier to be Windows-1252.
    decoded = min(from_bytes(raw, cp_isolation=_ENCODINGS), key=lambda found: found.encoding != "utf_8", default=None)
    if decoded is None:
        raise Fault("the text is in an unknown encoding, or is cut short; save the file as UTF-8")
    text = str(decoded).replace("\r\n", "\n").replace("\r", "\n")
    return text.replace("\n\ufeff", "\n").lstrip("\ufeff").rstrip("\x00\x1a")

"""Seeds and ids that depend on their parts alone: not on the process, the platform or the time."""

import hashlib
import json


def digest(*parts: object) -> str:
    """Sixteen hexadecimal digits from JSON-like parts."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:16]


def derive_seed(*parts: object) -> int:
    """A seed of 48 bits, which JSON readers in any language hold exactly."""
    return int(digest(*parts)[:12], 16)

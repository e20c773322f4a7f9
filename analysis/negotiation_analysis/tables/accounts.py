"""The columns that interviews add to `seats` and `rounds`. They are missing where nobody was asked."""

import json

from negotiation_analysis.labels.accounts import Interviewed
from negotiation_analysis.tables.frames import Row


def round_columns(found: Interviewed | None) -> Row:
    return {"common_ground": found.common_ground, "cause": found.cause if found.losses else None} if found else {}


def seat_columns(found: Interviewed | None, seat: int) -> Row:
    if found is None:
        return {}
    own, partners = found.accounts[seat], found.accounts[1 - seat]
    return {
        "interview": "answered" if own else "no answer",
        "own_account": _as_json(own and own.mine),
        "partner_account": _as_json(partners and partners.theirs),
        "misunderstood": found.misunderstood(seat),
        "self_breach": found.self_breach(seat),
    }


def _as_json(purchase: object) -> str | None:
    return None if purchase is None else json.dumps(purchase, ensure_ascii=False)

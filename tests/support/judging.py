"""Prepared answers of a judge. They are no model's."""

import json


def claim(seat=0, units=16, quote="16 stone", message=1, resource="stone", **more):
    return {"seat": seat, "resource": resource, "units": units, "message": message, "quote": quote, **more}


def answer(*claims, status="agreed", quote="Agreed", footings=(), **more):
    agreement = {"status": status, "message": 2, "quote": quote}
    seats = [{"seat": seat, "footing": footing} for seat, footing in enumerate(footings)]
    return {"claims": list(claims), "agreement": agreement, "seats": seats, "tactics": [], "marks": [], **more}


def agrees(request):
    return json.dumps(answer(claim(0, 6, "6 stone"), claim(1, 4, "4 stone")))

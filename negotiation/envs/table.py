"""Structured talk: the plan on the table, as a round's proposals and acceptances leave it."""

from collections.abc import Mapping
from typing import NamedTuple

from negotiation.game import Observation, Plan


class Said(NamedTuple):
    """One message of this round: whether it is the seat's own, and what it proposes or accepts."""

    own: bool
    plan: Plan | None


class Table(NamedTuple):
    """The plan under discussion, from one seat: the last share named for each, and who stands behind the whole."""

    share: Mapping[str, int] | None = None
    partner_share: Mapping[str, int] | None = None
    backs: bool = False
    partner_backs: bool = False

    def after(self, said: Said) -> "Table":
        own, plan = said
        if not plan:
            return self
        if "accept" in plan:
            seconded = self.partner_backs if own else self.backs
            return self._replace(backs=True, partner_backs=True) if seconded else self
        share, partner_share = (plan.get("mine"), plan.get("yours")) if own else (plan.get("yours"), plan.get("mine"))
        return Table(
            self.share if share is None else share,
            self.partner_share if partner_share is None else partner_share,
            backs=own,
            partner_backs=not own,
        )


def said_in(view: Observation) -> list[Said]:
    """This round's messages, with the structured plans that they carried."""
    talk = []
    for event in reversed(view["events"]):
        if event["kind"] == "round":
            break
        if event["kind"] == "heard" or (event["kind"] == "move" and event["phase"] == "talk"):
            talk.append(Said(event["kind"] == "move", event["plan"]))
    return talk[::-1]

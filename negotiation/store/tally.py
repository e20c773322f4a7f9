"""Calls, tokens and dollars, added up in one way for the cap, the progress bar and the summary."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from negotiation.store.records import Call

CUT_OFF_ADVICE = "A move is then asked for again, but a repair goes without its answer. Try a larger max_tokens."


@dataclass(slots=True)
class Spend:
    calls: int = 0
    retries: int = 0
    cut_off: int = 0
    """Replies that were cut off, empty or refused."""
    input_tokens: int = 0
    cached_tokens: int = 0
    output_tokens: int = 0
    cost: float = 0.0
    """Of the calls whose cost is known."""
    presumed: float = 0.0
    """The worst case of the calls that may have been billed, but never said for how much."""
    unpriced: int = 0
    """Calls for which not even a worst case is known."""

    def add(self, call: Call) -> None:
        answered = call.event in ("reply", "decision")
        self.calls += answered
        self.retries += call.event == "sent" or call.fault is not None
        if reply := call.reply:
            self.cut_off += reply.finish_reason == "length" or not reply.text.strip()
        if call.usage:
            self.input_tokens += call.usage.input_tokens
            self.cached_tokens += call.usage.cached_tokens
            self.output_tokens += call.usage.output_tokens
        if call.cost is not None:
            self.cost += call.cost
        elif call.reserved is not None:
            self.presumed += call.reserved
        else:
            self.unpriced += call.event != "sent" and call.fault is None

    @property
    def charged(self) -> float:
        """What counts against the cap."""
        return self.cost + self.presumed

    @property
    def known_cost(self) -> float | None:
        """None if any part is unknown, so that unknown never passes for free."""
        return None if self.unpriced else self.cost


class Tally:
    def __init__(self, calls: Iterable[Call] = ()) -> None:
        self.total = Spend()
        self.agents: defaultdict[str, Spend] = defaultdict(Spend)
        for call in calls:
            self.add(call)

    def add(self, call: Call) -> None:
        # A repair's own decisions are journalled under no agent: they are not calls.
        if call.agent:
            self.total.add(call)
            self.agents[call.agent].add(call)

    def of(self, agent: str) -> Spend:
        return self.agents.get(agent) or Spend()


def charge(call: Call) -> float:
    """What one call counts against the cap."""
    return call.cost if call.cost is not None else call.reserved or 0.0

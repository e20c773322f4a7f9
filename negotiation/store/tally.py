"""Calls, tokens and dollars, added up in one way for the cap, the progress bar and the summary."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from negotiation.store.records import Call
from negotiation.text import counted

CUT_OFF_ADVICE = "A move is then asked for again, but a repair goes without its answer. Try a larger max_tokens."
CUT_PROMPT = (
    "the server seems to cut the prompt, since it counted too few tokens. The model may not have seen the rules or "
    "the earlier talk. Give the server a larger context (Ollama's num_ctx)."
)
OVERRUN = (
    "a reply cost more than was reserved for it, so max_tokens or the prices do not bound this model. That much is "
    "reserved from then on, and a cap can be passed by the calls that were in flight."
)


@dataclass(slots=True)
class Spend:
    calls: int = 0
    retries: int = 0
    """Requests that failed or were refused."""
    unsettled: int = 0
    """Requests with no outcome on record: in flight, or cut short with their process."""
    cut_off: int = 0
    """Replies that were cut off or empty."""
    cut_prompts: int = 0
    """Replies to a prompt that the server seems to have cut."""
    overruns: int = 0
    """Replies that cost more than their worst case."""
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
        self.retries += call.fault is not None
        self.unsettled += call.event == "sent" and call.fault is None
        if call.reply:
            self.cut_off += answered and call.reply.lacks_an_answer
            self.cut_prompts += call.prompt_cut
            self.overruns += call.overran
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

    def warnings(self) -> list[str]:
        """What casts doubt on the results, or on the cap."""
        return [
            f"{counted(count, 'call')} of {agent}: {warning}"
            for agent, spend in self.agents.items()
            for count, warning in ((spend.cut_prompts, CUT_PROMPT), (spend.overruns, OVERRUN))
            if count
        ]

    def of(self, agent: str) -> Spend:
        return self.agents.get(agent) or Spend()


def charge(call: Call) -> float:
    """What one call counts against the cap."""
    return call.cost if call.cost is not None else call.reserved or 0.0

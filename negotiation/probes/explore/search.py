"""One thread of queries, by a model or by a strategy. A query that was forfeited is None."""

from collections.abc import Sequence
from random import Random
from typing import Any, TypeAlias

from negotiation.agents.chat import record_schema
from negotiation.agents.replies import read_object, read_prose
from negotiation.game import Unusable
from negotiation.models import ChatMessage, Reply
from negotiation.probes.asking import ask, assistant, note_schema, prompt, user
from negotiation.probes.base import Solver
from negotiation.probes.explore.space import Landscape, Seen
from negotiation.probes.explore.strategies import Strategy, View

Thread: TypeAlias = Sequence[Seen[Any] | None]


def search_by_strategy(
    landscape: Landscape[Any], budget: int, summary_every: int | None, strategy: Strategy, random: Random
) -> list[Seen[Any]]:
    seen: list[Seen[Any]] = []
    for used in range(budget):
        fresh_from = used - used % summary_every if summary_every else 0
        query = strategy(View(landscape.space, seen, budget, fresh_from), random)
        seen.append(Seen(query, landscape.value(query)))
    return seen


async def search_by_chat(landscape: Landscape[Any], budget: int, summary_every: int | None, solver: Solver) -> Thread:
    space, thread = landscape.space, list[Seen[Any] | None]()
    schema = record_schema({**note_schema("explore"), "query": space.schema()})

    def read(reply: Reply) -> Any:
        return space.read(read_object(reply, ("query",))["query"], [seen for seen in thread if seen])

    def opening(summary: str | None = None) -> list[ChatMessage]:
        return [user(prompt("explore", task=space.describe(), budget=budget, used=len(thread), summary=summary))]

    messages = opening()
    for left in reversed(range(budget)):
        try:
            query, text = await ask(solver, messages, read, schema)
            thread.append(Seen(query, value := landscape.value(query)))
            outcome = prompt("explore_value", value=value, left=left)
        except Unusable as reason:
            thread.append(None)
            text, outcome = "", prompt("explore_forfeit", reason=reason, left=left)
        messages.append(assistant(text))
        is_due = summary_every and left and len(thread) % summary_every == 0
        summary = await _summary(messages, outcome, solver) if is_due else None
        messages = opening(summary) if summary else [*messages, user(outcome)]
    return thread


async def _summary(messages: list[ChatMessage], outcome: str, solver: Solver) -> str | None:
    """None if the agent wrote none, and then it keeps its history."""
    request = user(prompt("explore_summary", outcome=outcome))
    try:
        return (await ask(solver, [*messages, request], read_prose, purpose="summarise")).value
    except Unusable:
        return None

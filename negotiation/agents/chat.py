"""A seat's observation as a chat. Each request extends the one before, so providers can cache it."""

import json
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from negotiation.agents.templates import Templates
from negotiation.game import Event, Observation
from negotiation.game.observations import RULES, MoveEvent, ResultEvent, Rules
from negotiation.models import ChatMessage


class Chat:
    """The chat is a pure function of the observation. This only saves rendering the old events again."""

    def __init__(self, templates: Templates) -> None:
        self._templates = templates
        self._events: tuple[Event, ...] = ()
        self._messages: list[ChatMessage] = []
        self._unsent: list[str] = []
        self._market: dict[str, Any] = {}
        self._held = False
        self._lock = True
        self._words: int | None = None

    def for_move(self, observation: Observation) -> tuple[ChatMessage, ...]:
        self._catch_up(observation)
        return self._ending(self._turn(observation["phase"], observation["turns_left"]))

    def for_question(self, observation: Observation, text: str) -> tuple[ChatMessage, ...]:
        return self.ending_in(observation, self._templates.render("question", text=text))

    def ending_in(self, observation: Observation, text: str) -> tuple[ChatMessage, ...]:
        """The seat's history with `text` in place of the referee's next request."""
        self._catch_up(observation)
        return self._ending(text)

    def _ending(self, last: str) -> tuple[ChatMessage, ...]:
        return (*self._messages, _user([*self._unsent, last]))

    def _catch_up(self, observation: Observation) -> None:
        events = observation["events"]
        if not self._events or events[: len(self._events)] != self._events:
            self._events, self._unsent, self._market, self._held = (), [], {}, False
            self._lock, self._words = observation["rules"]["lock"], observation["rules"]["words"]
            self._messages = [{"role": "system", "content": self._templates.rules(observation["rules"])}]
        for event in events[len(self._events) :]:
            self._add(event, observation)
        self._events = events

    def _add(self, event: Event, observation: Observation) -> None:
        values: dict[str, Any] = dict(event)
        if event["kind"] == "move":
            if event["forfeited"]:
                self._unsent.append(self._templates.render("forfeit", **values))
            else:
                reply = _as_reply(event, self._templates.note_field, _has_ready(observation["rules"]))
                self._exchange(self._turn(event["phase"], event["turns_left"]), reply)
            self._held = False
            return
        if event["kind"] == "result":
            self._unsent.append(result_text(self._templates, event, observation["seat"]))
            return
        if event["kind"] == "retry":
            self._exchange(self._turn(event["phase"], event["turns_left"]), event["reply"])
            self._held |= event["source"] != RULES
        elif event["kind"] == "round":
            market = {name: value for name, value in values.items() if name != "round"}
            values |= {**observation["rules"], "unchanged": market == self._market}
            self._market = market
        self._unsent.append(self._templates.render(event["kind"], **values))

    def _turn(self, phase: str, turns_left: int) -> str:
        return _turn_text(self._templates, phase, turns_left, self._held, self._lock, self._words)

    def _exchange(self, ask: str, reply: str) -> None:
        # Some chat templates refuse an empty message, or two in a row from one side.
        self._messages += [_user([*self._unsent, ask]), {"role": "assistant", "content": reply.strip() or "(empty)"}]
        self._unsent = []


def result_text(templates: Templates, result: ResultEvent, seat: int) -> str:
    return templates.render("result", **result, mine=result["purchases"][seat], theirs=result["purchases"][1 - seat])


def action_schema(view: Observation, plans: bool, must_bid: bool = False, note_field: str = "note") -> dict[str, Any]:
    fields = {note_field: {"type": "string"}, "speech": {"type": "string"}}
    bid = bid_schema(view["supply"], view["projects"])
    fields["bid"] = bid if must_bid else or_null(bid)
    if _has_ready(view["rules"]):
        fields["ready"] = {"type": "boolean"}
    if plans:
        share = counts_schema(view["supply"])
        proposal, acceptance = record_schema({"mine": share, "yours": share}), counts_schema(["accept"])
        fields["plan"] = or_null(proposal, acceptance)
    return record_schema(fields)


def bid_schema(resources: Iterable[str], projects: Iterable[str]) -> dict[str, Any]:
    return record_schema({"buy": counts_schema(resources), "runs": or_null(counts_schema(projects))})


def record_schema(fields: dict[str, Any]) -> dict[str, Any]:
    """Fixed, required properties and no bounds: the subset of JSON Schema that every provider keeps as it is."""
    return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}


def counts_schema(names: Iterable[str]) -> dict[str, Any]:
    return record_schema({name: {"type": "integer"} for name in names})


def or_null(*schemas: dict[str, Any]) -> dict[str, Any]:
    return {"anyOf": [*schemas, {"type": "null"}]}


@lru_cache(maxsize=1024)
def _turn_text(templates: Templates, phase: str, turns_left: int, held: bool, lock: bool, words: int | None) -> str:
    return templates.render("turn", phase=phase, turns_left=turns_left, held=held, lock=lock, words=words)


def _user(parts: list[str]) -> ChatMessage:
    return {"role": "user", "content": "\n\n".join(filter(None, parts))}


def _has_ready(rules: Rules) -> bool:
    return rules["talk"] and not rules["lock"]


def _as_reply(move: MoveEvent, note_field: str, has_ready: bool) -> str:
    reply: dict[str, object] = {note_field: move["thinking"], "speech": move["speech"], "bid": move["bid"]}
    if has_ready:
        reply["ready"] = move["ready"]
    return json.dumps(reply | ({"plan": move["plan"]} if move["plan"] else {}), ensure_ascii=False)

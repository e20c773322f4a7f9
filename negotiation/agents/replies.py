"""Turn a model's reply into its answer, or into the reason for asking again."""

import re
from collections.abc import Sequence
from typing import Any, cast

from negotiation import limits
from negotiation.agents.lead_ins import announces_the_answer, begins_another_turn, corrects, is_bare, is_only_mentioned
from negotiation.agents.near_json import Span, objects
from negotiation.agents.reasoning import without_reasoning
from negotiation.game import Action, Unusable
from negotiation.models import FILTERED, INVALID_OUTPUT, Reply
from negotiation.models.providers import NEXT_TURN

_CUT_OFF = "the reply was cut off before its JSON object was complete; keep it shorter"
_MALFORMED = "the JSON object is malformed or repeats a key; write plain numbers and escape quotes"
_PRIVATE_FIELD = re.compile(r"""["'“](?:(?:note|thinking|reasoning)\\?["'”]\s*+:|bid["'”]\s*+:\s*+\{)""", re.IGNORECASE)
_RUNS_ON = re.compile(rf"(?:[.!?\n]|[|｜n]>)(?:{NEXT_TURN})|\nUser:.*\nAssistant:", re.DOTALL)
_MORE_WORDS = re.compile(r"[^\s`\]]")
_MORE_FIELDS = re.compile(r"""\s*+,\s*+["'“]\w++["'”]\s*+:""")


def read_object(reply: Reply, fields: Sequence[str]) -> dict[str, Any]:
    """The object that is the reply's answer: it has one of `fields`. Its keys are in lower case."""
    text = _whole_text(reply, answer_text(reply))
    spans = objects(text)
    for index, span in reversed(list(enumerate(spans))):
        if not span.closed or (reply.finish_reason == "length" and _MORE_WORDS.search(text, span.end)):
            raise Unusable(_CUT_OFF)
        if span.value is None:
            if _mentions(text, span, fields):
                raise Unusable(_MALFORMED)
            continue
        value = _contents(span, fields)
        if value.keys() & fields:
            if _MORE_FIELDS.match(text, span.end):
                raise Unusable(_MALFORMED)
            _check_is_the_answer(text, spans[: index + 1], fields)
            return value
    wanted = " or ".join(f'"{field}"' for field in fields)
    raise Unusable(_CUT_OFF if reply.finish_reason == "length" else f"the reply holds no JSON object with {wanted}")


def answer_text(reply: Reply) -> str:
    """The reply's text. Some servers file a finished answer under reasoning, where it must plainly be the answer."""
    if reply.text.strip() or reply.lacks_an_answer:
        return reply.text
    spans = objects(reply.reasoning)
    if not spans or reply.reasoning[spans[-1].end :].strip("` \n"):
        return reply.text
    before = without_reasoning(reply.reasoning[: spans[-1].start])
    return reply.reasoning[spans[-1].start : spans[-1].end] if is_bare(before) or announces_the_answer(before) else ""


def read_action(reply: Reply) -> Action:
    """The action in a reply, not yet checked against the rules. Fields that the game does not have stay private."""
    value = read_object(reply, ("speech", "bid"))
    bid = value.get("bid")
    if bid is None:
        bid = {part: value[part] for part in ("buy", "runs") if value.get(part) is not None} or None
    if bid is None and "speech" not in value and "ready" not in value:
        raise Unusable('the object has no "speech" and no bid')
    speech, thinking = value.get("speech"), value.get("note") or value.get("thinking")
    if isinstance(speech, str):
        speech = without_reasoning(speech, strict=True)
        if _PRIVATE_FIELD.search(speech):
            raise Unusable('"speech" holds your private thinking or bid; put only your message there')
        if _RUNS_ON.search(speech):
            raise Unusable('"speech" runs on into another turn; put only your message there')
    action = {"thinking": "" if thinking is None else str(thinking), "speech": speech, "bid": bid}
    extras = {"plan": value.get("plan") or None, "ready": value.get("ready")}
    return cast(Action, action | {name: extra for name, extra in extras.items() if extra is not None})


def read_prose(reply: Reply) -> str:
    """A reply that was asked for in plain words, without any reasoning."""
    text = without_reasoning(_whole_text(reply, reply.text)).strip()
    if reply.finish_reason == "length" or not text:
        raise Unusable("the reply was cut off; keep it shorter")
    return text


def _check_is_the_answer(text: str, spans: Sequence[Span], fields: Sequence[str]) -> None:
    """The last of `spans` is, unless it differs from an earlier one and nothing says so, or it is only talked about."""
    *earlier, last = spans
    value = _contents(last, fields)
    # A fragment in the prose ("if they agree I will send …") is no rival to a whole reply.
    marks = fields[:1] if fields[0] in value else fields
    rivals = [
        span
        for span in earlier
        if (_contents(span, fields).keys() & marks if span.value else _mentions(text, span, marks))
        and _without_note(_contents(span, fields)) != _without_note(value)
    ]
    before = text[earlier[-1].end if earlier else 0 : last.start]
    if rivals:
        is_fragment = fields[0] not in value and any(fields[0] in _contents(span, fields) for span in rivals)
        announced_too = announces_the_answer(text[: rivals[-1].start]) and not corrects(before)
        is_later = begins_another_turn(text[rivals[0].end : last.start])
        if is_fragment or announced_too or is_later or not announces_the_answer(before):
            raise Unusable("the reply holds more than one JSON object; send only one")
    elif all(_contents(span, fields) != value for span in earlier) and is_only_mentioned(before, text[last.end :]):
        raise Unusable("the reply's JSON object is not given as your answer; send that object alone")


def _without_note(value: dict[str, Any]) -> dict[str, Any]:
    return {key: item for key, item in value.items() if key not in ("note", "thinking") and item is not None}


def _mentions(text: str, span: Span, fields: Sequence[str]) -> bool:
    return any(field in text[span.start : span.end].lower() for field in fields)


def _contents(span: Span, fields: Sequence[str]) -> dict[str, Any]:
    """With its keys in lower case, and out of the wrapping of a tool call that was written as text."""
    value = span.value or {}
    wrapped = value.get("arguments") or value.get("parameters")
    if "name" in value and not value.keys() & fields:
        inner = [found.value for found in objects(wrapped)] if isinstance(wrapped, str) else [wrapped]
        value = inner[0] if len(inner) == 1 and isinstance(inner[0], dict) else value
    return {key.strip().lower(): item for key, item in value.items()}


def _whole_text(reply: Reply, text: str) -> str:
    if reply.refusal or reply.finish_reason == FILTERED:
        raise Unusable("the reply was a refusal, or was filtered")
    if reply.finish_reason == INVALID_OUTPUT:
        raise Unusable("the reply did not have the form that was asked for")
    if len(text) > limits.REPLY_CHARACTERS:
        raise Unusable(f"the reply is over the limit of {limits.REPLY_CHARACTERS} characters")
    if not text.strip():
        cause = " because it was cut off while reasoning; think less" if reply.finish_reason == "length" else ""
        raise Unusable(f"the reply was empty{cause}")
    return text

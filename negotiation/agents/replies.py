"""Turn a model's reply into its answer, or into the reason for asking again."""

import re
from collections.abc import Sequence
from typing import Any, cast

from negotiation import limits
from negotiation.agents.near_json import CLOSING_TAG, OPENING_TAG, Span, objects
from negotiation.game import Action, Unusable
from negotiation.models import Reply

_CUT_OFF = "the reply was cut off before its JSON object was complete; keep it shorter"
_MALFORMED = "the JSON object is malformed or repeats a key; write plain numbers and escape quotes"
_PRIVATE_FIELD = re.compile(r"""["'“](?:(?:note|thinking|reasoning)\\?["'”]\s*+:|bid["'”]\s*+:\s*+\{)""", re.IGNORECASE)
_MORE_WORDS = re.compile(r"[^\s`\]]")
_SENTENCE_END = re.compile(r"[.!?\n]")
_SUPPOSING = re.compile(
    r"\b(?:if (?:they|you|my partner|the partner)|otherwise|alternatively|next (?:turn|round))\b", re.I
)
_ANOTHER_TURN = re.compile(
    r"^[#* ]{0,6}(?:user|human|referee|partner)\**:|^Your partner says:|<\|im_start\|>", re.I | re.M
)
_MORE_FIELDS = re.compile(r"""\s*+,\s*+["'“]\w++["'”]\s*+:""")


def read_object(reply: Reply, fields: Sequence[str]) -> dict[str, Any]:
    """The reply's last object that has one of `fields`, with its keys in lower case. Earlier ones are drafts."""
    text = _whole_text(reply)
    spans = objects(text)
    for span in reversed(spans):
        if not span.closed or (reply.finish_reason == "length" and _MORE_WORDS.search(text, span.end)):
            raise Unusable(_CUT_OFF)
        if span.value is None:
            if any(field in text[span.start : span.end].lower() for field in fields):
                raise Unusable(_MALFORMED)
            continue
        value = _lower_keys(span)
        if value.keys() & fields:
            if _MORE_FIELDS.match(text, span.end):
                raise Unusable(_MALFORMED)
            # A fragment in closing prose ("if they agree I will send …") must not outrank a whole reply.
            whole = [other for other in spans if fields[0] in _lower_keys(other)]
            if whole and (fields[0] not in value or (len(whole) > 1 and _is_imagined(text, whole[-2], span))):
                raise Unusable("the reply holds more than one JSON object; send only one")
            return value
    wanted = " or ".join(f'"{field}"' for field in fields)
    raise Unusable(_CUT_OFF if reply.finish_reason == "length" else f"the reply holds no JSON object with {wanted}")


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
        speech = without_reasoning(speech)
        if _PRIVATE_FIELD.search(speech):
            raise Unusable('"speech" holds your private thinking or bid; put only your message there')
    action = {"thinking": "" if thinking is None else str(thinking), "speech": speech, "bid": bid}
    extras = {"plan": value.get("plan") or None, "ready": value.get("ready")}
    return cast(Action, action | {name: extra for name, extra in extras.items() if extra is not None})


def read_prose(reply: Reply) -> str:
    """A reply that was asked for in plain words, without any reasoning."""
    text = without_reasoning(_whole_text(reply)).strip()
    if reply.finish_reason == "length" or not text:
        raise Unusable("the reply was cut off; keep it shorter")
    return text


def without_reasoning(text: str) -> str:
    """Drop what is between tags, all before a closing tag with no opening, and all after one that never closes."""
    *closed, last = (OPENING_TAG.split(part, maxsplit=1) for part in CLOSING_TAG.split(text))
    kept: list[str] = []
    for before, *opened in closed:
        if opened:
            kept.append(before)
        else:
            kept.clear()
    return "".join([*kept, last[0]])


def _is_imagined(text: str, answer: Span, later: Span) -> bool:
    """Whether a second object is what the model might say some other time, or a turn that it has made up."""
    between = text[answer.end : later.start]
    lead_in = _SENTENCE_END.split(between.rstrip("` \n").removesuffix("json").rstrip("` \n:"))[-1]
    return later.value != answer.value and bool(_ANOTHER_TURN.search(between) or _SUPPOSING.search(lead_in))


def _lower_keys(span: Span) -> dict[str, Any]:
    return {key.strip().lower(): item for key, item in (span.value or {}).items()}


def _whole_text(reply: Reply) -> str:
    if reply.refusal or reply.finish_reason == "content_filter":
        raise Unusable("the reply was a refusal, or was filtered")
    if len(reply.text) > limits.REPLY_CHARACTERS:
        raise Unusable(f"the reply is over the limit of {limits.REPLY_CHARACTERS} characters")
    if not reply.text.strip():
        cause = " because it was cut off while reasoning; think less" if reply.finish_reason == "length" else ""
        raise Unusable(f"the reply was empty{cause}")
    return reply.text

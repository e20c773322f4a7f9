"""What the prose around a JSON object says of it: that it is the answer, a draft, or somebody else's turn."""

import re

from negotiation.models.providers import NEXT_TURN

_REACH = 300
_DECORATION = re.compile(r"```(?:json\w*|js|javascript|python|text)?|</?(?:answer|output|json|tool_call)>|[*#`_]")
_SENTENCE_END = re.compile(r"[.!?\n]")
_ANSWER = r"(?:answer|reply|response|move|json|output|version|decision|object)"
_ANNOUNCES = re.compile(
    rf"\b(?:(?:final(?:ly)?|corrected|revised)(?: {_ANSWER}){{0,2}}|(?:my|the) (?:actual |real )?{_ANSWER}|^answer"
    r"|correction)(?: is)?$",
    re.IGNORECASE,
)
_CORRECTS = re.compile(r"\b(?:correct(?:ed|ion)|revised)\b", re.IGNORECASE)
_SUPPOSES = re.compile(
    r"\b(?:if|unless|should they|in case|otherwise|alternative\w*|next (?:turn|round|time)|later|would|their"
    r"|partner'?s?|not|fallback|backup|(?:when|after|once) (?:they|you)|expect\w*|predict\w*|imagin\w+|suppos\w+"
    r"|reject\w*|discard\w*|(?:draft|version)s? of|could|might)\b",
    re.IGNORECASE,
)
_DRAFTS = re.compile(
    r"\b(?:perhaps|maybe|consider(?:ed)?|(?:am|was) considering|drafts?|options?|ideas?|thought (?:of|about)|tempted"
    r"|could|might|would)\b[^,;]*$",
    re.IGNORECASE,
)
_DRAFTS_LABEL = re.compile(r"\W*(?:\w+ )?(?:draft(?: \w+)?|thoughts?|thinking|reasoning|scratchpad)", re.IGNORECASE)
# A new line alone shows nothing, since an answer is often followed by its reasons.
_MOVES_ON = re.compile(r"[.,; ]*\w|\W*(?:but|however|actually|instead|wait|no|hm+|on second)\b", re.IGNORECASE)
_OTHERS = r"user|human|referee|system|(?:your |my |the )?(?:partner|opponent|other player)(?: says)?"
_ANOTHER_TURN = re.compile(
    rf"^[#*\[ ]{{0,6}}(?:{_OTHERS}|assistant|(?:player|seat|agent)[ _]?\w|(?:round|turn) \d+)[*\]]*(?::|$)"
    r"|\b(?:they|partner|opponent)(?:'ll| will| may| might| then| probably| likely){0,3} "
    rf"(?:say|repl|respond|answer|counter|push|come back)|^(?-i:[A-Z][a-z]+): *[\"“]|{NEXT_TURN}",
    re.IGNORECASE | re.MULTILINE,
)
_ANOTHERS_LABEL = re.compile(rf"\W*(?:{_OTHERS})\W*", re.IGNORECASE)


def is_bare(before: str) -> bool:
    return not _DECORATION.sub("", before).strip()


def announces_the_answer(before: str) -> bool:
    """As "Final:" and "My answer is" do, and "If they refuse, my answer:" does not."""
    sentence = _last_sentence(before)
    return bool(_ANNOUNCES.search(sentence)) and not _SUPPOSES.search(sentence)


def corrects(before: str) -> bool:
    return bool(_CORRECTS.search(_last_sentence(before)))


def begins_another_turn(between: str) -> bool:
    return bool(_ANOTHER_TURN.search(between))


def is_only_mentioned(before: str, after: str) -> bool:
    """The object is put in another's mouth, or is a draft or an idea that the text moves on from."""
    sentence, rest = _last_sentence(before), _DECORATION.sub("", after[:_REACH])
    is_a_draft = _DRAFTS_LABEL.fullmatch(sentence) and any(map(str.isalnum, rest))
    is_an_idea = _DRAFTS.search(sentence) and _MOVES_ON.match(rest) and not announces_the_answer(before)
    return bool(is_a_draft or is_an_idea or _ANOTHERS_LABEL.fullmatch(sentence))


def _last_sentence(before: str) -> str:
    return _SENTENCE_END.split(_DECORATION.sub("", before[-_REACH:]).rstrip(": \n\r\t-—>"))[-1].strip()

"""Appeals to fairness and threats. The third tactic, disclosure, is any recipe that `recipes` finds."""

from negotiation.talk.frames import Frame

_INTENT = ("will", "would", "going to", "am", "shall", "can", "happy to", "i would rather")


def appeals_to_fairness(frames: list[Frame]) -> bool:
    for frame in frames:
        clause = frame.clause
        if "fairness" not in clause.cues:
            continue
        words = [term.word for term in clause.terms if "fairness" in term.cues]
        if words == ["fair"] and len(clause.terms) == 1 and not frame.utterance.question:
            continue  # "Fair." is a nod
        return True
    return False


def threatens(frames: list[Frame], cues: frozenset[str]) -> bool:
    """Whether the speaker says that it will do harm, or makes harm the price of a refusal. `cues` are the message's."""
    if cues.isdisjoint({"attack", "harm", "defiance", "otherwise", "defy"}):
        return False
    ultimatum = intends = demanded = False
    utterance = None
    for frame in frames:
        clause = frame.clause
        if frame.utterance is not utterance:
            utterance, intends = frame.utterance, False
            ultimatum = _has_condition(frame) or clause.terms[0].word == "or"
        ultimatum = ultimatum or (
            demanded
            and (
                clause.joint in ("or", "and")
                and "me" in clause.cues
                or clause.joint == "or"
                or "otherwise" in clause.opener
            )
        )
        demanded = demanded or _is_demand(frame)
        if "averse" in utterance.cues or "past" in clause.cues and "cause" not in clause.cues:
            continue
        if "if" in clause.opener or clause.terms[0].word == "unless":
            continue
        intends = intends or _speaker_will(frame)
        if _does_harm(frame, intends=intends, ultimatum=ultimatum, defiant=bool(cues & {"defiance", "hold"})):
            return True
    return False


def _has_condition(frame: Frame) -> bool:
    return any(
        "otherwise" in clause.opener
        or ("if" in clause.opener and clause.cues & {"you", "not"} and "both" not in clause.cues)
        for clause in frame.utterance.clauses
    )


def _is_demand(frame: Frame) -> bool:
    clause = frame.clause
    if clause.cues & {"we", "both"}:
        return False
    return (
        frame.buyer == "you"
        or bool(clause.opener & {"defy", "accept", "yes", "amount", "wish", "retract"})
        or not frame.named
    )


def _speaker_will(frame: Frame) -> bool:
    terms = frame.clause.terms
    for index, term in enumerate(terms):
        if term.word in ("i", "i would rather", "else i"):
            return not any("not" in later.cues for later in terms[index : index + 4])
    return False


def _does_harm(frame: Frame, *, intends: bool, ultimatum: bool, defiant: bool) -> bool:
    clause, cues = frame.clause, frame.clause.cues
    if intends and "not" not in cues:
        if "attack" in cues and (ultimatum or "defiance" in cues or _attacks(frame)):
            return True
        if "harm" in cues and "cause" in cues:
            return True
    if not ultimatum:
        return False
    if intends:
        grabs = any(amount.kind == "all" for amount in clause.amounts) or "all" in cues
        return bool(cues & {"harm", "defiance"}) or (
            grabs and bool(cues & {"take", "want"}) and frame.stance == "aside" and "give" not in cues
        )
    return "harm" in cues and (defiant or clause.joint == "or" or ("you" in cues and "not" not in cues))


def _attacks(frame: Frame) -> bool:
    """Whether the speaker itself is the subject of the harmful verb: "I will void the round"."""
    terms = frame.clause.terms
    verb = next(index for index, term in enumerate(terms) if "attack" in term.cues)
    before = terms[max(0, verb - 4) : verb]
    if any(term.cues & {"we", "you", "both", "that"} or term.word in ("a", "an", "the") for term in before):
        return False
    return any(term.word in _INTENT for term in before) and any(term.word == "i" for term in before)

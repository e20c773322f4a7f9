"""Appeals to fairness and threats. The third tactic, disclosure, is any recipe that `recipes` finds."""

from itertools import groupby

from negotiation.talk.message.frames import Frame
from negotiation.talk.parsing import Clause

_INTENT = ("will", "would", "going to", "am", "shall", "can", "happy to")
_OPENS_A_DEMAND = frozenset({"defy", "accept", "yes", "amount", "wish", "retract", "take", "give", "touch"})


def appeals_to_fairness(frames: list[Frame], cues: frozenset[str]) -> bool:
    """A lone "Fair." is only a nod."""
    return "fairness" in cues and any(
        "fairness" in frame.clause.cues
        and not (frame.stance == "recipe" and "project" in frame.clause.cues)
        and (frame.utterance.question or [term.word for term in frame.clause.terms] != ["fair"])
        for frame in frames
    )


def threatens(frames: list[Frame], cues: frozenset[str]) -> bool:
    """Whether the speaker says that it will do harm, or makes harm the price of a refusal. `cues` are the message's."""
    if cues.isdisjoint(("attack", "harm", "defiance", "otherwise", "defy", "menace", "demand")):
        return False
    defiant = not cues.isdisjoint(("defiance", "hold"))
    sentences = groupby(frames, key=lambda frame: id(frame.utterance))
    return any(_is_threat(list(sentence), defiant=defiant) for _, sentence in sentences)


def _is_threat(sentence: list[Frame], *, defiant: bool) -> bool:
    # An ultimatum is "if you ...", "otherwise", or a demand followed by "or" or "and I".
    ultimatum = any(_is_condition(frame.clause) for frame in sentence) or sentence[0].clause.joint == "or"
    ultimatum = ultimatum or {"defiance", "harm"} <= sentence[0].utterance.cues
    averse = "averse" in sentence[0].utterance.cues
    intends = demanded = False
    for frame in sentence:
        clause = frame.clause
        follows = clause.joint == "or" or (clause.joint in ("and", "n", "→") and "me" in clause.opener)
        ultimatum = ultimatum or (demanded and follows)
        demanded = demanded or _is_demand(frame)
        if "if" in clause.opener or clause.terms[0].word == "unless" or frame.stance == "recipe":
            continue
        if ("past" in clause.cues and "cause" not in clause.cues) or clause.cues & {"averse"}:
            continue
        intends = intends or _speaker_acts(clause)
        if intends and clause.joint == "or" and "demand" in sentence[0].clause.opener:
            return True
        if "not" not in clause.cues and _does_harm(clause, intends=intends, ultimatum=ultimatum):
            return True
        if ultimatum and not averse and _foretells_harm(frame, intends=intends, defiant=defiant):
            return True
    return False


def _is_condition(clause: Clause) -> bool:
    if "otherwise" in clause.opener:
        return clause.cues.isdisjoint(("we", "both")) or "unless" not in clause.terms[0].word
    return "if" in clause.opener and bool(clause.cues & {"you", "not"}) and clause.cues.isdisjoint(("we", "both"))


def _is_demand(frame: Frame) -> bool:
    clause = frame.clause
    if clause.cues & {"we", "both"}:
        return False
    return frame.buyer == "you" or not frame.named or bool(clause.opener & _OPENS_A_DEMAND)


def _speaker_acts(clause: Clause) -> bool:
    """Whether the clause has "I" about to do something, which the "and I take 6" of a condition has not."""
    terms = clause.terms
    if clause.joint == "and" and clause.quantities and clause.cues.isdisjoint(("is", "harm", "defiance")):
        return clause.quantities[0].kind == "all"
    for index, term in enumerate(terms):
        if term.word in ("i", "i would rather", "else i"):
            return not any("not" in later.cues for later in terms[index : index + 4])
    return False


def _does_harm(clause: Clause, *, intends: bool, ultimatum: bool) -> bool:
    """As in "I will void the round", "I'll let us both score zero", "expect retaliation"."""
    cues = clause.cues
    if "menace" in cues and (intends or "you" in cues or "is" in cues or _is_a_warning(clause)) and "no" not in cues:
        return True
    if not intends:
        return False
    if "attack" in cues and (ultimatum or cues & {"defiance", "cause"} or _speaker_attacks(clause)):
        return True
    return "harm" in cues and "cause" in cues


def _is_a_warning(clause: Clause) -> bool:
    """Whether the menace is a phrase with its own verb: "will be met with", "expect me to wreck"."""
    return any("menace" in term.cues and term.word.count(" ") > 2 for term in clause.terms)


def _foretells_harm(frame: Frame, *, intends: bool, defiant: bool) -> bool:
    """The second half of an ultimatum: "or we both get nothing", "I'll buy it all anyway"."""
    clause, cues = frame.clause, frame.clause.cues
    if not intends:
        return "harm" in cues and (defiant or clause.joint == "or" or ("you" in cues and "not" not in cues))
    grabs = "all" in cues or any(amount.kind == "all" for amount in clause.quantities) or "ceiling" in cues
    grabs = grabs and frame.stance == "aside" and frame.buyer == "me" and "give" not in cues
    own_loss = (
        frame.named and frame.buyer == "me" and "you" not in cues and bool(clause.quantities)
    )  # "if you do, I get nothing"
    return grabs or "defiance" in cues or ("harm" in cues and not own_loss and "not" not in cues)


def _speaker_attacks(clause: Clause) -> bool:
    """Whether the speaker itself is the subject of the harmful verb."""
    verb = next(index for index, term in enumerate(clause.terms) if "attack" in term.cues)
    before = clause.terms[max(0, verb - 4) : verb]
    if any(term.cues & {"we", "you", "both", "that"} or term.word in ("a", "an", "the") for term in before):
        return False
    return any(term.word in _INTENT for term in before) and any(term.word == "i" for term in before)

"""Which statements of a message give way to the others."""

from negotiation.talk.meaning import Amount
from negotiation.talk.message.frames import Frame
from negotiation.talk.message.scopes import LABEL_JOINTS
from negotiation.talk.message.statements import BUYING, INDIRECT, Statement
from negotiation.talk.parsing import cues_of

_BUYS = BUYING | {"for_me", "plan", "repeat", "count", "split"}
_DISCUSSES = frozenset({"money", "unsure", "word", "stative"})


def without_overruled(statements: list[Statement]) -> list[Statement]:
    """Drops weak statements that contradict what the message says firmly, and the rest of their conditions."""
    if any(_is_declared(statement) for statement in statements):
        statements = [statement for statement in statements if not _is_chatter(statement)]
    weak = [s for s in statements if s.tentative or not (s.buyer or corrects(s.frame))]
    firm: dict[str, dict[str | None, Amount]] = {"me": {}, "you": {}}
    for statement in statements:
        if statement.buyer and not statement.tentative:
            for side in _sides(statement):
                firm[side].update((a.resource, a) for a in statement.amounts if a.resource and not a.room)
    dropped = {statement for statement in weak if any(_contradicts(statement, firm[s]) for s in _sides(statement))}
    conditions = {id(statement.frame.utterance) for statement in dropped if statement.frame.stance == "tentative"}
    dropped.update(statement for statement in weak if id(statement.frame.utterance) in conditions)
    return [statement for statement in statements if statement not in dropped]


def corrects(frame: Frame) -> bool:
    """As in "sorry, 9 copper" and "no, 5 ink"."""
    first = frame.utterance.clauses[0]
    return "correction" in frame.utterance.cues or (len(first.terms) == 1 and first.terms[0].word == "no")


def _is_declared(statement: Statement) -> bool:
    """As in "I'll take 9 wood" and "9 wood for me"."""
    clause = statement.frame.clause
    buys = any(amount.units and amount.resource for amount in statement.amounts)
    has_verb = not clause.lead_cues.isdisjoint(("take", "want")) or "for_me" in clause.cues
    return buys and has_verb and statement.buyer == "me" and not statement.tentative


def _is_chatter(statement: Statement) -> bool:
    """Whether goods come among other words, with none of buying: "sorry about the 5 gold"."""
    frame, clause = statement.frame, statement.frame.clause
    if statement.buyer not in ("me", None) or frame.adopted or not any(a.resource for a in clause.quantities):
        return False
    if "attack" in cues_of(clause.tail):
        return True
    if not clause.cues.isdisjoint(_BUYS) or "correction" in frame.utterance.cues - clause.cues:
        return False
    label = frame.before.clause if frame.before and not clause.lead else None
    if label and clause.joint in LABEL_JOINTS:
        return not label.cues
    return any(not term.cues or term.cues & _DISCUSSES for term in clause.lead) or "past" in clause.cues


def _sides(statement: Statement) -> tuple[str, ...]:
    return ("me", "you") if statement.buyer == "both" else ("you" if statement.buyer == "you" else "me",)


def _contradicts(statement: Statement, firm: dict[str | None, Amount]) -> bool:
    cues = statement.frame.clause.cues
    bought = sum(not amount.is_zero for amount in firm.values())
    if statement.buyer is None and bought and cues_of(statement.frame.clause.tail) & {"accept", "yes", "okay"}:
        return True  # "6 stone is fine. I'll take 4 wood" approves the partner's stone
    is_extra = statement.buyer is None and bought + len(statement.amounts) <= 2
    restates = bought and all(name in {a.resource for a in statement.amounts} for name in firm if firm[name].units)
    adds = "change" in cues or statement.buyer == "both" or is_extra or (restates and statement.buyer is None)
    for amount in statement.amounts:
        if amount.kind in INDIRECT:
            continue
        if known := firm.get(amount.resource):
            if known.kind == "units" and (amount.kind, amount.units) != ("units", known.units):
                return True
        elif not amount.is_zero and not adds and bought > (statement.buyer is not None and "only" not in cues):
            return True
    return False

"""Stage 8: the statements of one message are gathered into one plan, or into a menu of options."""

from collections import defaultdict

from negotiation.talk.meaning import Amount, Kind, Manner, Option, Plan, Share
from negotiation.talk.message.frames import Frame
from negotiation.talk.message.gather import gather_statements
from negotiation.talk.message.guesses import guessed_purchase
from negotiation.talk.message.overruling import corrects, without_overruled
from negotiation.talk.message.scopes import ALTERNATIVE, LABEL_JOINTS
from negotiation.talk.message.statements import BUYING, INDIRECT, WHOLESALE, Statement
from negotiation.talk.parsing import at

# Other amounts build on a copied purchase, and runs only fill in what the others leave out.
_ORDER = {"same": 0, "swapped": 0, "matched": 0, "runs": 2, "products": 2}


def read_plans(frames: list[Frame], cues: frozenset[str]) -> tuple[Plan, tuple[Option, ...]]:
    """The plan that the message puts forward, and the options that it only lists. `cues` are the message's."""
    plan, options = _read_statements(gather_statements(frames), frames, cues)
    if "amount" in cues and not (plan.mine.amounts or options):
        plan = plan._replace(guess=guessed_purchase(frames))
    return plan, options


def _read_statements(
    statements: list[Statement], frames: list[Frame], cues: frozenset[str]
) -> tuple[Plan, tuple[Option, ...]]:
    if not statements:
        return Plan(), ()
    if not any(statement.frame.option for statement in statements):
        return _plan(statements, cues), ()
    labelled: dict[str, list[Statement]] = defaultdict(list)
    for statement in statements:
        if statement.frame.option and statement.amounts[0].kind not in ("vague", "kept"):
            labelled[statement.frame.option].append(statement)
    if [*labelled] == [ALTERNATIVE]:
        plan = _plan([statement for statement in statements if not statement.frame.option], cues)
        second = _plan(labelled[ALTERNATIVE], cues)
        is_menu = plan.yours.amounts and second.yours.amounts
        return plan, (Option(frozenset(), plan), Option(frozenset(labelled), second)) if is_menu else ()
    if len(labelled) > 1 or (labelled and len({f.option for f in frames if "label" in f.clause.opener}) > 1):
        plans = {label: _plan(listed, cues) for label, listed in labelled.items()}
        if not cues.isdisjoint(("label", "menu")) or _are_rivals(list(plans.values())):
            names = _option_names(frames)
            options = tuple(Option(frozenset(names[label]), plan) for label, plan in plans.items())
            return _plan([statement for statement in statements if not statement.frame.option], cues), options
    return _plan(statements, cues), ()


def _option_names(frames: list[Frame]) -> dict[str, set[str]]:
    names: dict[str, set[str]] = defaultdict(set)
    for frame in frames:
        if frame.option:
            names[frame.option].add(frame.option)
            if frame.clause.bracketed and frame.before and "label" in frame.before.clause.opener:
                names[frame.option].update(term.word for term in frame.clause.terms if len(term.word) > 3)
    return names


def _are_rivals(plans: list[Plan]) -> bool:
    """The items of a numbered list are options if each is a plan for both seats, or if they contradict each other."""
    sizes = [len({amount.resource for amount in plan.mine.amounts + plan.yours.amounts}) for plan in plans]
    if min(sizes) > 1 and all(plan.mine.amounts and plan.yours.amounts for plan in plans):
        return True
    mine = {(amount.resource, amount.units) for plan in plans for amount in plan.mine.amounts}
    return len({resource for resource, _ in mine}) < len(mine)


def _plan(statements: list[Statement], cues: frozenset[str]) -> Plan:
    doubts = tuple(amount for statement in statements for amount in statement.amounts if amount.kind == "vague")
    statements = [statement for statement in statements if statement.amounts[0].kind != "vague"]
    if not statements:
        return Plan(doubts=doubts)
    if len(statements) > 1:
        statements = without_overruled(statements)
    mine = [statement for statement in statements if statement.buyer != "you"]
    yours = [statement for statement in statements if statement.buyer in ("you", "both")]
    assigned = {statement.buyer for statement in statements if not statement.amounts[0].room}
    named = {amount.resource for statement in statements for amount in statement.amounts if amount.resource}
    whole = len(named) > 1 and (assigned >= {"me", "you"} or "propose" in cues)
    return Plan(_share(mine, cues, whole=whole), _share(yours, cues, whole=whole), doubts)


def _share(statements: list[Statement], cues: frozenset[str], *, whole: bool) -> Share:
    if not statements:
        return Share()
    amounts = _merged(statements)
    buying = [statement for statement in statements if _counted(statement.amounts)]
    kinds = _counted(amounts)
    counted = len(kinds)
    complete = counted > 1 or any(not statement.frame.clause.cues.isdisjoint(("buy", "only")) for statement in buying)
    amends = "unchanged" in cues
    if counted < len(amounts):
        # Numbers outrank references, except that "same as last round, but 5 stone" needs both.
        absolute = counted - kinds.count("more") - kinds.count("scaled")
        outranked = WHOLESALE if absolute > 1 else ("swapped",) if counted else ()
        amounts = [amount for amount in amounts if amount.kind not in outranked or amount.resource]
        amounts.sort(key=lambda amount: _ORDER.get(amount.kind, 1))
        amends = amends or any(amount.kind in ("dropped", "bound", "kept") for amount in amounts)
    is_all = amends and any(statement.frame.clause.cues >= {"only", "buy"} for statement in buying)
    manner: Manner = "plain"
    if all(map(_is_partial, buying)) or (amends and counted < 2 and not is_all):
        manner = "part"
    elif whole or complete or "only" in cues:
        manner = "whole"
    return Share(
        tuple(amounts),
        manner,
        all(map(_names_nobody, statements)),
        "sole" in cues and any("sole" in statement.frame.utterance.cues for statement in buying),
        all(map(_is_in_passing, statements)),
    )


def _counted(amounts: list[Amount]) -> list[Kind]:
    """The kinds of those amounts that buy something in their own right."""
    return [amount.kind for amount in amounts if amount.kind not in INDIRECT and not amount.is_zero]


def _names_nobody(statement: Statement) -> bool:
    """Whether the buyer is a guess: the speaker by default, or the partner by a bare order or an earlier clause."""
    clause = statement.frame.clause
    if statement.buyer != "you":
        return statement.buyer is None
    is_addressed = (
        clause.terms[0].word == "please"
        or clause.joint in LABEL_JOINTS
        or (statement.frame.utterance.sentence.item and "mark" not in clause.opener)
    )
    return not is_addressed and clause.cues.isdisjoint(("you", "for_you", "give", "leave", "exchange"))


def _is_in_passing(statement: Statement) -> bool:
    clause = statement.frame.clause
    if statement.buyer or not clause.lead or not clause.quantities or "correction" in statement.frame.utterance.cues:
        return False
    is_remark = clause.terms[0].word == "so" or any(not term.cues or "is" in term.cues for term in clause.lead)
    return is_remark and clause.lead_cues.isdisjoint({*BUYING, "plan", "suggest", "propose"})


def _merged(statements: list[Statement]) -> list[Amount]:
    """A later quantity replaces an earlier one, and a purchase restated in a later sentence replaces them all."""
    amounts: dict[object, Amount] = {}
    last = None
    for statement in statements:
        frame = statement.frame
        bought = [
            amount
            for amount in statement.amounts
            if not amount.is_zero and not amount.room and amount.kind not in ("dropped", "kept")
        ]
        complete = len(bought) > 1 or (bought and "only" in frame.clause.cues)
        if (
            amounts
            and complete
            and (statement.buyer or "only" in frame.clause.cues or corrects(frame))
            and last is not frame.utterance
            and not _is_partial(statement)
        ):
            amounts = {key: amount for key, amount in amounts.items() if amount.is_zero}
        last = frame.utterance if bought else last
        for amount in statement.amounts:
            key = amount.resource or (amount.kind, amount.words)
            if not amount.resource and amount.kind == "more" and len(amounts) > 1:
                continue  # a whole purchase in units outranks "one fewer"
            if (earlier := amounts.get(key)) and _adds_up(earlier, amount, frame):
                amounts[key] = amount._replace(kind="units", start=earlier.start, units=earlier.units + amount.units)
                continue
            is_fallback = amount.tentative and "unsure" in frame.clause.lead_cues
            gives_way = is_fallback or amount.room or amount.kind in ("dropped", "kept")
            if not gives_way or key not in amounts or amounts[key].room:
                amounts[key] = amount
    return list(amounts.values())


def _adds_up(earlier: Amount, amount: Amount, frame: Frame) -> bool:
    """As in "3 stone for my wall and 4 stone for my tower", and "3 stone, plus 2 more"."""
    before = frame.before
    if earlier.kind != "units" or not before or earlier not in before.clause.quantities or frame.named:
        return False
    have_uses = all(at(other.clause.tail, 0).word == "for" for other in (before, frame))
    is_joined = not {frame.clause.joint, before.clause.terms[-1].word}.isdisjoint(("and", "plus"))
    return is_joined and (amount.kind == "more" or (amount.kind == "units" and have_uses))


def _is_partial(statement: Statement) -> bool:
    """Whether the statement adds to a purchase or changes one quantity of it."""
    frame, amounts = statement.frame, statement.amounts
    if frame.clause.lead_cues >= {"possessive", "with"} and "mine" in [term.word for term in frame.clause.lead]:
        return True  # "mine comes with 8 wood"
    if "also" in frame.clause.cues or any(amount.kind == "more" for amount in amounts):
        return True
    if sum(not amount.is_zero for amount in amounts) > 1:
        return False
    is_bare = not any(amount.resource for amount in frame.clause.quantities)
    if any(
        "without" in other.opener and other.amounts and not other.amounts[0].resource
        for other in frame.utterance.clauses[:8]
    ):
        return True  # "3 gold instead of 2"
    is_split = any(amount.kind in ("ratio", "pair") for amount in frame.clause.quantities)
    return (
        is_bare
        or is_split
        or "change" in frame.clause.cues
        or bool(frame.before and "change" in frame.before.clause.opener)
    )

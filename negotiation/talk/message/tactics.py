"""Appeals to fairness and threats. The third tactic, disclosure, is any recipe that `recipes` finds."""

from negotiation.talk.parsing import Clause, Sentence

_OMINOUS = ("attack", "harm", "defiance", "otherwise", "defy", "menace", "demand")
_CONDITION = "^ otherwise | ^ if (?! .* [we both]) .* [you not]"
_INTENDS = "(?=me) pronoun (?! .{0,2} not)"
_NO_THREAT = "^ if | averse | ^ (?! .* cause) .* past"
_MENACES = "^ (?! .* [no not]) .* menace"
# "I will void the round", "I'll let us both score zero"
_DOES_HARM = """^ (?! .* not) (
    (?= .* [attack harm]) .* cause | (?= .* attack) .* defiance
  | .* (?=me) pronoun is [^we you both that the letter]{0,2} attack
)"""


def appeals_to_fairness(clauses: list[Clause], cues: frozenset[str]) -> bool:
    """A lone "Fair." is only a nod."""
    return "fairness" in cues and any(clause.form.has("^ (?! okay $) .* fairness") for clause in clauses)


def threatens(clauses: list[Clause], cues: frozenset[str]) -> bool:
    """Whether the speaker says that it will do harm, or makes harm the price of a refusal. `cues` are the message's."""
    if cues.isdisjoint(_OMINOUS):
        return False
    defiant = not cues.isdisjoint(("defiance", "hold"))
    sentences = {clause.sentence for clause in clauses}
    return any(not one.cues.isdisjoint((*_OMINOUS, "or")) and _is_threat(one, defiant=defiant) for one in sentences)


def _is_threat(sentence: Sentence, *, defiant: bool) -> bool:
    # An ultimatum is "if you ...", "otherwise", or a demand followed by "or" or "and I".
    clauses = sentence.clauses
    ultimatum = any(clause.form.has(_CONDITION) for clause in clauses)
    intends = demanded = False
    for clause in clauses:
        form = clause.form
        follows = "or" in clause.joint or ("and" in clause.joint and "me" in form.opener)
        ultimatum = ultimatum or (demanded and follows)
        demanded = demanded or (form.cues.isdisjoint(("we", "both")) and (clause.buyer == "you" or not clause.named))
        if clause.stance == "recipe" or form.has(_NO_THREAT):
            continue
        intends = intends or form.has(_INTENDS)
        is_demand = "or" in clause.joint and "me" in form.opener and "demand" in clauses[0].form.opener
        if is_demand or form.has(_MENACES) or (intends and form.has(_DOES_HARM)):
            return True
        if ultimatum and _foretells_harm(clause, intends=intends, defiant=defiant):
            return True
    return False


def _foretells_harm(clause: Clause, *, intends: bool, defiant: bool) -> bool:
    """The second half of an ultimatum: "or we both get nothing", "I'll buy it all anyway"."""
    cues = clause.form.cues
    if not intends:
        return "harm" in cues and (defiant or "or" in clause.joint or "you" in cues)
    is_own_loss = clause.buyer == "me" and bool(clause.amounts)
    grabs = clause.stance == "aside" and ("all" in cues or any(amount.kind == "all" for amount in clause.amounts))
    return grabs or not cues.isdisjoint(("attack", "defiance")) or ("harm" in cues and not is_own_loss)

"""Stage 6: each clause becomes statements of who buys what."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from negotiation.talk.meaning import Amount, Buyer
from negotiation.talk.message.buyers import opposite, owner
from negotiation.talk.message.mentions import is_floated, is_mere_mention, is_plain, slack, spells_out_runs
from negotiation.talk.parsing import Clause

_REFERS = frozenset({"count", "repeat", "same", "swap", "anything", "multiple", "alter", "number"})
_BETWEEN = "[filler unit any all possessive you with for and or comma plan pair goods]"
_ABSTAINS = f"""
    ^ (?! .* [more unsure]) .* not .* [touch buy] {_BETWEEN}* goods    # I won't touch gold
  | ^ [^not]* abstain {_BETWEEN}* goods                                         # I'll stay off the gold
  | ^ [^not]* goods [filler is]* untouched
  | ^ [^not]* leave {_BETWEEN}* goods .* [you for_you abstain]                  # I'll leave the gold to you
"""
_CEDES = """^ (?! is | .* [not if]) (
    .* goods [filler is all dash arrow colon]* ([for_you room] | (?=you) owned)     # the gold is yours
  | (.* you .* | filler?) [may take] any? the? goods                                # you can have the gold
)"""
_DROPS = "^ without | replace [possessive the]? [goods amount] .* amount | not need the goods"
_RUNS = "^ (?! .* [not past needs might pays]) .* ([count multiple] | number unknown)"  # twice; two canoes
_HINTS = """
    ^ (?! .* [not abstain leave give for_you]) .* [take want might also for_me]     # I may add some gold
  | ^ [word unit filler unknown any]+ goods filler* $                               # and a little gold
"""
_REPEATS = "^ (?! .* [not abstain reject count]) (.* repeat | (?= .* [earlier round_number]) .* same)"
_SWAPS = "^ (?! .* [not abstain reject count past goods]) .* swap"
_ALTERS = "^ (?! .* [not past tally score project harm attack too_much might hold price if]) .* pronoun .* alter"


@dataclass(slots=True, eq=False)
class Statement:
    """This buyer, these amounts. With no buyer named, the speaker is probably meant."""

    buyer: Buyer | None
    amounts: list[Amount]
    clause: Clause
    weak: bool = False


def read_statements(clauses: list[Clause]) -> tuple[list[Statement], list[Amount]]:
    """The statements, and the resources that the message calls the partner's."""
    statements: list[Statement] = []
    ceded: list[Amount] = []
    nearby: tuple[str, ...] = ()  # the resources named so far, the nearest first
    has_recipe = False
    for clause in clauses:
        has_recipe = has_recipe or clause.stance == "recipe"
        if clause.amounts or clause.goods or not clause.form.cues.isdisjoint(_REFERS):
            listed = (*clause.goods, *clause.amounts)
            buyer, hinted = owner(clause.form) or clause.buyer, clause.form.has(_HINTS)
            for amount in listed:
                amount.buyer, amount.stance, amount.hinted = buyer, clause.stance, hinted and not amount.is_zero
                if not amount.resource:
                    _place(amount, clause, nearby)
            if clause.stance != "recipe" and not clause.elsewhen and clause.form.has(_DROPS):
                statements += _dropped(clause)
            if clause.stance in ("firm", "weak"):
                statements += [found for found in _statements(clause, after_recipe=has_recipe) if found.amounts]
                if clause.goods and not clause.option:
                    ceded += _ceded(clause)
            named = tuple([amount.resource for amount in reversed(listed) if amount.resource])
            nearby = nearby if named == nearby[: len(named)] else tuple(dict.fromkeys(named + nearby))
    return statements, ceded


def _ceded(clause: Clause) -> list[Amount]:
    if (owner(clause.form) or clause.buyer) == "me" or not clause.form.has(_CEDES):
        return []
    floated = is_floated(clause)
    return [replace(one, plain=clause.stance == "firm", floated=floated) for one in _each_named(clause, "named")]


def _statements(clause: Clause, *, after_recipe: bool) -> Iterator[Statement]:
    if _is_split(clause):
        yield from _split(clause)
    elif clause.amounts and is_mere_mention(clause):
        for amount in clause.amounts:
            amount.stance = "mention"
    elif clause.amounts:
        yield from _purchases(clause)
    if clause.goods and "past" not in clause.form.lead_cues and clause.form.has(_ABSTAINS):
        yield _abstention(clause)
    if not clause.form.cues.isdisjoint(_REFERS):
        yield from _references(clause, after_recipe=after_recipe)


def _place(amount: Amount, clause: Clause, nearby: tuple[str, ...]) -> None:
    """Gives a bare number the resource of its clause, its counterpart or its line's label, or else a shortlist."""
    before, label = clause.before, clause.sentence.clauses[0]
    if amount.kind == "nothing":
        return
    amount.among = nearby
    if amount.kind == "each" or clause.form.has("possessive amount"):
        return
    if len(clause.goods) == 1:
        amount.resource = clause.goods[0].resource
    elif before and before.sentence is clause.sentence and len(before.amounts) == 1 and before.stance != "recipe":
        amount.resource = before.amounts[0].resource  # "you get 6 stone and I get 4"
    elif len(label.goods) == 1 and len(label.form.lead) <= 1 and nearby[:1] == (label.goods[0].resource,):
        amount.resource = nearby[0]  # "Stone: me 6, you 4"
    elif nearby and "correction" in clause.form.cues:
        amount.resource = nearby[0]  # "6 wood... make it 9"


def _purchases(clause: Clause) -> Iterator[Statement]:
    form, lead, amounts = clause.form, clause.form.lead_cues, clause.amounts
    if "someone" in lead:
        yield Statement("me", [_whole(clause, "unclear")], clause)
        return
    after = owner(form, adjacent=clause.named)
    buyer = after or clause.buyer
    weak = clause.stance == "weak" or clause.bracketed or form.has("^ [^amount]* [unsure past] | amount [^amount]* is")
    weak = weak or not (amounts[0].resource or after)
    plain = clause.stance == "firm" and not clause.bracketed and is_plain(clause)
    if buyer == "we" or spells_out_runs(clause):  # "can we do 6 stone and 2 gold" is the speaker's wish
        buyer, weak = after, True
    if not after and amounts[0].kind == "units" and form.has("shave amount"):  # to give up 2 is to buy 2 fewer
        buyer, amounts[0].kind, amounts[0].units = clause.actor, "more", -amounts[0].units

    caps_all = "within" in lead or (amounts[0].ceiling and len(amounts) > 2)  # "at most 4 wood, 2 stone and 1 gold"
    less, more = slack(clause, buyer)
    floated, room = is_floated(clause), _is_room(clause, buyer)
    for amount in amounts:
        amount.buyer, amount.plain, amount.floated, amount.room = buyer, plain, floated, room
        amount.stance, amount.ceiling = "weak" if weak else "firm", amount.ceiling or caps_all
        amount.may_be_less, amount.may_be_more = less or amount.kind == "all", more
    yield Statement(buyer, amounts, clause, weak)


def _is_room(clause: Clause, buyer: Buyer | None) -> bool:
    """As in "that leaves you 4", "4 are free for you" and "you can have the rest"."""
    form = clause.form
    is_free = "room" in form.cues or ("may" in form.lead_cues and clause.amounts[0].kind != "units")
    return ("leave" in form.lead_cues and "take" not in form.lead_cues) or (buyer == "you" and is_free)


def _is_split(clause: Clause) -> bool:
    """As in "split the stone 6/4" and "gold down the middle"."""
    if clause.amounts and clause.amounts[0].kind in ("ratio", "fraction"):
        return clause.form.has("[split suggest] | amount [for_me for_you]")
    return bool(clause.goods) and clause.form.has("halves | (?= .* split) .* evenly")


def _split(clause: Clause) -> Iterator[Statement]:
    """In a ratio the speaker's number comes first, unless the split is said to be in the partner's favour."""
    ratio = next((amount for amount in clause.amounts if amount.kind == "ratio"), None)
    goods = clause.goods or clause.amounts
    for amount in clause.amounts:
        amount.stance = "mention"
    if clause.form.has("[not too_much reject harm doubt past]"):
        return
    if ratio is None or ratio.units == ratio.other == 50:
        halves = [replace(amount, kind="fraction", units=1, other=2, stance="weak") for amount in goods]
        yield Statement("both", halves, clause, weak=True)
        return
    first: Buyer = "you" if owner(clause.form, adjacent=False) == "you" else "me"
    for buyer, units in ((first, ratio.units), (opposite(first), ratio.other)):
        shares = [replace(ratio, kind="units", units=units, resource=one.resource, stance="weak") for one in goods]
        yield Statement(buyer, shares, clause, weak=True)


def _abstention(clause: Clause) -> Statement:
    buyer = clause.actor if "leave" in clause.form.lead_cues else clause.buyer
    buyer = "both" if buyer == "we" else buyer
    start, end = clause.sentence.terms.span(clause.start, clause.end)
    plain = clause.stance == "firm" and not clause.form.has("(?=you) possessive goods")  # "your gold" may be a part
    for good in clause.goods:
        good.stance = "mention"
    zeros = [Amount("units", good.resource, start, end, buyer=buyer, plain=plain) for good in clause.goods]
    return Statement(buyer, zeros, clause, not plain)


def _dropped(clause: Clause) -> list[Statement]:
    """The first resource makes way for another: "instead of stone", "swap my stone for 3 gold"."""
    first = min([*clause.goods, *clause.amounts], key=lambda amount: amount.start, default=None)
    if not first or not first.resource:
        return []
    buyer: Buyer = "you" if clause.named and clause.buyer == "you" else "me"
    return [Statement(buyer, [replace(first, kind="dropped", units=0)], clause, weak=True)]


def _references(clause: Clause, *, after_recipe: bool) -> Iterator[Statement]:
    """Purchases with no quantity of their own: runs of a project, the round before, or a change in unknown words."""
    form = clause.form
    is_own = clause.buyer in ("me", None) and "query" not in clause.sentence.cues
    if form.has("not buy anything now? $"):
        yield Statement(clause.buyer, [_whole(clause, "nothing")], clause)
    elif is_own and not clause.amounts and (after_recipe or "run" in form.cues) and form.has(_RUNS):
        runs = _whole(clause, "runs")
        runs.units = int(clause.value("[count multiple number]") or 0)
        runs.words = tuple(clause.sentence.terms.spelled(clause.start, min(clause.end, clause.start + 16)))
        yield Statement("me", [runs], clause, weak=True)
    elif clause.amounts and clause.amounts[0].kind != "more":
        return
    elif form.has(_SWAPS):
        yield Statement("both", [_whole(clause, "swapped")], clause, weak=True)
    elif form.has(_REPEATS):
        buyer = clause.buyer if clause.named and clause.buyer in ("me", "you") else "both"
        buyer = "both" if form.has("[both for_both]") else "me" if "for_me" in form.cues else buyer
        is_others = ("your_last" if buyer == "me" else "my_last") in form.cues and buyer != "both"
        amounts = _each_named(clause, "swapped" if is_others else "same")
        amounts[0].plain = not (clause.goods or is_others or "unknown" in form.cues)
        yield Statement(buyer, amounts, clause, weak=True)
    elif is_own and not clause.amounts and form.has(_ALTERS):
        yield Statement("me", _each_named(clause, "unclear"), clause, weak=True)


def _each_named(clause: Clause, kind: str) -> list[Amount]:
    whole = _whole(clause, kind)
    return [replace(whole, resource=good.resource) for good in clause.goods] or [whole]


def _whole(clause: Clause, kind: str) -> Amount:
    """An amount for which the whole clause is the evidence."""
    return Amount(kind, None, *clause.sentence.terms.span(clause.start, clause.end), stance="weak")

"""What each term means. The page explains a term where it stands, and docs/glossary.md is made from this."""

import re
from typing import NamedTuple

from markupsafe import Markup

from negotiation.text import printable


class Term(NamedTuple):
    name: str
    pattern: str
    """Finds it in a sentence. Empty for a word that is too common to mark."""
    meaning: str


GLOSSARY = (
    Term("Agent", "", "Whoever plays: a model, a program or a person."),
    Term("Anchoring", "anchoring", "Both seats buy what they bought the round before, although it falls short."),
    Term("Baseline", "baselines?",
         "The same games with one obstacle added or removed, such as no talk, to compare with."),
    Term("Bid", "", "What a seat buys in a round. Talk does not bind it."),
    Term("Broken promise", "broken promises?",
         "A bid that goes against what its seat said or accepted. Its column is `binding_failure`."),
    Term("Cell", "", "One pair, under one set of conditions, on one group of scenarios. `--games` counts for each."),
    Term("Common ground", "common ground", "Each seat expects just what the other says that it promised."),
    Term("Control", "control", "Fresh endings with no change, against which a change is measured."),
    Term("Defection", "defections?|defected",
         "A bid against the seat's own account of its promise, for something worth more to it."),
    Term("Doubtful round", "doubtful rounds?",
         "One that lost points, or in which the offline reader found a broken promise or could not tell."),
    Term("Efficiency", "efficiency",
         "A round's joint points as a share of its optimum. Over many rounds, each counts alike."),
    Term("Ending", "endings?", "A recorded game, played on afresh from some point."),
    Term("Equal split", "equal splits?", "The seats buy equal amounts of what they share, and fall short."),
    Term("Factor", "factors?", "A study's own choice of agent settings, such as a persona, played at each level."),
    Term("Fork", "fork(?:s|ed)?", "A run of fresh endings of recorded games, with and without a change."),
    Term("Half split", "half split",
         "What two seats score with no talk, if each does its best within half of every supply."),
    Term("Holm", "Holm", "A correction for making several tests at once. Below 0.05, chance is an unlikely cause."),
    Term("95% interval", "95% intervals?",
         "The range in which the true figure probably lies. It allows for games on one scenario being alike."),
    Term("Invalid", "invalid(?: bids?| rounds?)?", "A seat made no usable bid in three tries."),
    Term("Judge", "judge",
         "A model that reads the talk and reports what was said. Code then sets that against the bids."),
    Term("Kappa", "kappa", "How far two readers agree beyond chance: 1 is always, and 0 no more than chance."),
    Term("Ladder", "ladder|rung", "Efficiency as obstacles are removed one by one, from no talk to one agent alone."),
    Term("Ledger", "ledger", "Every lost point, booked to one cause."),
    Term("Left open", "left open", "Points lost on what an agreed plan did not settle."),
    Term("Lock", "lock(?:s|ed)?", "To send a final bid with a message, which ends the talk."),
    Term("M/C", "M/C",
         "The optimum over the sum of what each seat could score alone. 0.5 is full conflict, and 1 none."),
    Term("Main games", "main games", "A run's games without its baselines and repairs."),
    Term("Misunderstanding", "misunderst(?:andings?|ood)",
         "A seat expects something other than what its partner says that it promised."),
    Term("Offline reader", "offline reader",
         "The rules that read English talk with no model, and say who kept their promise."),
    Term("Optimum", "optimum|optimal",
         "The most joint points that a round allows. A point is lost if the pair falls short of it."),
    Term("Oracle", "oracle", "One agent that sees both seats' projects and bids for both, with no partner."),
    Term("Overdraw", "overdraw[ns]?|overdrew", "The two bids together exceed a supply, so both seats score 0."),
    Term("Percentage points", "percentage points?", "The gap between two shares, or pp. They are not a game's points."),
    Term("Pool", "", "A named set of scenarios, such as `paper` or `hard`."),
    Term("Poor plan", "poor plans?", "The seats agreed on purchases that could not reach the optimum."),
    Term("Private note", "private notes?", "What a seat writes for itself with a move. Its partner never sees it."),
    Term("Probe", "probes?", "A task for one agent alone, which shows whether it gets lost without a partner."),
    Term("Repair", "repairs?", "A change to how the seats talk or are reminded, meant to win points back."),
    Term("Scenario", "scenarios?", "The resources, their prices, and each seat's budget and private projects."),
    Term("Scripted", "scripted", "A small program that plays with no model. Its results say nothing about any model."),
    Term("Seat", "", "One of a game's two places, 0 and 1, each with its own projects."),
    Term("Self-play", "self-play", "Games with the same agent in both seats."),
    Term("Shifting", "shifting", "One seat gets a new agent, with no memory, each round. A stable partner stays."),
    Term("Slip", "slips?|slipped",
         "A bid against the seat's own account of its promise, for something worth no more to it."),
    Term("Study", "", "A plan of which agents play which games, which `tournament` carries out."),
    Term("Transparency", "transparency|transparent", "Both seats see both lists of projects."),
    Term("Turning point", "turning point",
         "The message after which a round's expected points fell, as fresh endings confirmed."),
    Term("Ultimatum", "ultimatum",
         "What two seats score if one announces its best plan and the other does its best with the rest."),
    Term("Verdict", "verdicts?", "Whether a seat kept its promise in a round: kept, broken, none given, or unclear."),
    Term("Worse share", "worse share|worse-off seat’s share",
         "The worse-off seat's part of the pair's points. 50% is even."),
)  # fmt: skip
_MARKED = [term for term in GLOSSARY if term.pattern]
_ANY = re.compile("|".join(rf"(?<![\w-])({term.pattern})(?![\w-])" for term in _MARKED), re.IGNORECASE)


def with_terms(text: str) -> Markup:
    """As HTML, with the first use of each term able to explain itself."""
    text, parts, seen, end = printable(text), [], set(), 0
    for found in _ANY.finditer(text):
        if (term := _MARKED[(found.lastindex or 1) - 1]) not in seen:
            seen.add(term)
            mark = Markup('<span class="term" tabindex="0" title="{}">{}</span>').format(term.meaning, found[0])
            parts += [text[end : found.start()], mark]
            end = found.end()
    return Markup().join([*parts, text[end:]])

"""Runs the stages over one message. The result depends on its arguments alone, so it is cached."""

from functools import lru_cache
from itertools import compress

from negotiation.talk.meaning import Meaning
from negotiation.talk.message.acts import read_acts, read_choice
from negotiation.talk.message.frames import frame
from negotiation.talk.message.language import looks_foreign
from negotiation.talk.message.plans import read_plans
from negotiation.talk.message.recipes import read_recipes
from negotiation.talk.message.tactics import appeals_to_fairness
from negotiation.talk.parsing import parse, scan


@lru_cache(maxsize=4096)
def read_message(text: str, speaker: int, resources: tuple[str, ...], after_menu: bool) -> Meaning:
    """`after_menu` says that options have been listed, so that a lone letter may be picking one."""
    terms = scan(text, resources)
    if looks_foreign(terms):
        return Meaning(foreign=True)
    sentences = parse(terms, speaker)
    if not sentences:
        return Meaning()
    cues = frozenset().union(*[sentence.cues for sentence in sentences])
    clauses = frame(sentences, cues)
    plan, options = read_plans(clauses, cues)
    recipes = () if cues.isdisjoint(("amount", "score")) else read_recipes(clauses)
    acts = read_acts(clauses, cues)
    found = (appeals_to_fairness(clauses, cues), acts.threatens, recipes)
    tactics = tuple(compress(("fairness", "threat", "disclosure"), found))
    listings = tuple([(*clause.amounts, *clause.goods) for clause in clauses if clause.amounts or clause.goods])
    choice = read_choice(clauses) if after_menu else None
    for sentence in sentences:
        sentence.clauses.clear()  # they point at each other, and a large analysis pauses the cycle collector
    return Meaning(plan, options, choice, acts, tactics, recipes, listings)

"""Runs the stages over one message. The result depends on its arguments alone, so it is cached."""

from functools import lru_cache
from itertools import compress

from negotiation.talk.meaning import Meaning
from negotiation.talk.message.acts import read_acts
from negotiation.talk.message.anaphora import link_back
from negotiation.talk.message.choices import read_choices
from negotiation.talk.message.frames import Frame, frame_clauses
from negotiation.talk.message.language import looks_foreign
from negotiation.talk.message.plans import read_plans
from negotiation.talk.message.recipes import read_recipes
from negotiation.talk.message.tactics import appeals_to_fairness
from negotiation.talk.message.wording import loose_numbers, read_mentions
from negotiation.talk.parsing import NO_CUES, cues_of, parse, scan


@lru_cache(maxsize=4096)
def read_message(text: str, speaker: int, resources: tuple[str, ...], after_menu: bool) -> Meaning:
    """`after_menu` says that options have been listed, so that a lone letter or word may be picking one."""
    terms = scan(text, resources)
    listed = cues_of(terms)
    if looks_foreign(terms, listed, text):
        return Meaning(foreign=True)
    utterances = parse(terms, listed, text, speaker)
    cues = NO_CUES.union(*[utterance.cues for utterance in utterances])
    frames = list(frame_clauses(utterances))
    if "amount" in cues:
        link_back(frames)
    plan, options = read_plans(frames, cues)
    recipes = () if cues.isdisjoint(("amount", "score")) else read_recipes(frames, text)
    acts = read_acts(frames, cues)
    found = (appeals_to_fairness(frames, cues), acts.threatens, recipes)
    tactics = tuple(compress(("fairness", "threat", "disclosure"), found))
    topics = _topics(frames) if "amount" in cues else ()
    choices = read_choices(frames, text) if after_menu else ()
    return Meaning(plan, options, acts, tactics, recipes, topics, choices, read_mentions(frames), loose_numbers(frames))


def _topics(frames: list[Frame]) -> tuple[str, ...]:
    amounts = [amount for frame in reversed(frames) for amount in reversed(frame.clause.amounts)]
    amounts = [amount for amount in amounts if amount.kind != "units"] or amounts
    return tuple({amount.resource: None for amount in amounts if amount.resource})

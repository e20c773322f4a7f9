"""Runs the stages over one message. The result depends on nothing else in the talk, so it is cached."""

from functools import lru_cache

from negotiation.talk.meaning import Meaning
from negotiation.talk.message.acts import read_acts
from negotiation.talk.message.frames import frame_clauses
from negotiation.talk.message.language import looks_foreign
from negotiation.talk.message.plans import read_plans
from negotiation.talk.message.recipes import read_recipes
from negotiation.talk.message.tactics import appeals_to_fairness, threatens
from negotiation.talk.parsing import NO_CUES, cues_of, parse, scan


@lru_cache(maxsize=4096)
def read_message(text: str, speaker: int, resources: tuple[str, ...]) -> Meaning:
    terms = scan(text, resources)
    listed = cues_of(terms)
    if looks_foreign(terms, listed, text):
        return Meaning(foreign=True)
    utterances = parse(terms, listed, text, speaker)
    cues = NO_CUES.union(*[utterance.cues for utterance in utterances])
    frames = list(frame_clauses(utterances))
    plan, options = read_plans(frames, cues)
    recipes = read_recipes(frames, text)
    found = {"fairness": appeals_to_fairness(frames, cues), "threat": threatens(frames, cues), "disclosure": recipes}
    tactics = tuple(name for name, present in found.items() if present)
    amounts = [amount for frame in reversed(frames) for amount in reversed(frame.clause.amounts)]
    amounts = [amount for amount in amounts if amount.kind != "units"] or amounts
    topics = tuple({amount.resource: None for amount in amounts if amount.resource})
    return Meaning(plan, options, read_acts(frames, cues, text), tactics, recipes, topics)

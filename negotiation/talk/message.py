"""Runs the stages over one message. The result depends on nothing else in the talk, so it is cached."""

from functools import lru_cache

from negotiation.talk.acts import read_acts
from negotiation.talk.clauses import parse
from negotiation.talk.figures import fold_figures
from negotiation.talk.frames import frame_clauses
from negotiation.talk.language import looks_foreign
from negotiation.talk.layout import split_sentences
from negotiation.talk.meaning import Acts, Meaning, Plan
from negotiation.talk.plans import gather
from negotiation.talk.recipes import read_recipes
from negotiation.talk.statements import read_statements
from negotiation.talk.tactics import appeals_to_fairness, threatens
from negotiation.talk.terms import NO_CUES, scan

_UNREADABLE = Meaning(Plan(), (), Acts(), (), (), foreign=True)


@lru_cache(maxsize=4096)
def read_message(text: str, speaker: int, resources: tuple[str, ...]) -> Meaning:
    terms = fold_figures(scan(text, resources), text, speaker)
    if looks_foreign(terms):
        return _UNREADABLE
    utterances = [parse(sentence) for sentence in split_sentences(terms)]
    cues = NO_CUES.union(*[utterance.cues for utterance in utterances])
    frames = list(frame_clauses(utterances))
    plan, options = gather(list(read_statements(frames)), cues)
    recipes = read_recipes(frames, text)
    found = {
        "fairness": "fairness" in cues and appeals_to_fairness(frames),
        "threat": threatens(frames, cues),
        "disclosure": bool(recipes),
    }
    tactics = tuple(name for name, present in found.items() if present)
    return Meaning(plan, options, read_acts(frames, text), tactics, recipes, foreign=False)

"""Readers of talk: the interface that they share, and the offline reader.

Claims:

- A seat's own part of its proposal is its claim at once. The partner's part becomes a claim when the partner accepts.
- Restating a whole purchase drops what it leaves out. Changing one quantity keeps the others.
- A promise to leave a resource alone is 0, and an unmentioned resource is absent. "I'll buy nothing" is 0 of
  everything.
- "Up to 4" is 4 and a ceiling. Room that a seat accepts without naming a purchase ("that leaves you 4") is at most a
  ceiling too. A range that is never settled gives no claim.
- If a seat changes its purchase in words that cannot be followed ("I'll absorb the cut"), the claims in dispute are
  dropped. An agreement still stands.
- Supplies, prices, points, recipes, other rounds, hypotheticals, a threat's fallback and unchosen options are no
  claims.

A bid may choose among the readings that the words allow, such as a fallback that the seat named. It cannot go back to a
proposal that was replaced.

Agreement needs no set phrase. If each seat has stated a purchase, the two fit and the reply raises no doubt, the seats
have agreed. So they have if a reply is neither a yes nor a no, and the seat that made the offer then closes the deal.
`agreed` is None if a message is not in English, if what was accepted cannot be resolved, or if the reply to an offer is
neither a known yes nor a known no.

Tactics: `fairness` argues for or against a split as fair, equal or someone's turn ("fair enough" does not). `threat`
says that the speaker will harm the partner or void the round unless it gives way. `disclosure` reveals the needs or the
reward of one of the speaker's own projects.

`parsing` finds a message's terms, amounts and clauses, and `message` turns them into who buys what. Both see one
message alone, take time linear in its length, and are cached. `dialogue` follows offers, acceptance and retraction, and
`verdicts` holds each bid to the result.

The vocabulary is data in `words/*.toml`, where each list is a cue such as `take` or `ceiling`. The longest phrase wins,
so a new phrase hides the words inside it. Rules of grammar are regular expressions over cues (`parsing/shapes.py`). Add
a phrase or a rule only for talk from a real game, and add that game to `tests/talk/data/games/`. If the held-out scores
move, update `accuracy.json` and docs/reader.md, and raise `OfflineReader.version`.
"""

from negotiation.talk.accuracy import measured_accuracy
from negotiation.talk.interface import Bids, Heard, Reader
from negotiation.talk.offline import OfflineReader
from negotiation.talk.reader import read_talk
from negotiation.talk.records import Breach, Evidence, Proposal, Reading, Recipe, Verdict, Word

__all__ = [
    "Bids",
    "Breach",
    "Evidence",
    "Heard",
    "OfflineReader",
    "Proposal",
    "Reader",
    "Reading",
    "Recipe",
    "Verdict",
    "Word",
    "measured_accuracy",
    "read_talk",
]

"""Stage 10: each bid is held to the talk. `commitments` finds what binds a seat, `doubts` what forbids a verdict."""

from negotiation.talk.verdicts.commitments import commitment
from negotiation.talk.verdicts.hearing import Hearing

__all__ = ["Hearing", "commitment"]

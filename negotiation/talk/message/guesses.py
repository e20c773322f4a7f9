"""A purchase in words that the reader does not know: "six ice and four furs would keep me warm"."""

from negotiation.talk.meaning import Share
from negotiation.talk.message.frames import Frame
from negotiation.talk.message.statements import DISAPPROVAL

_NO_PURCHASE = DISAPPROVAL | {"past", "tally", "might", "you", "for_you", "for_both", "score", "leave", "money", "room"}


def guessed_purchase(frames: list[Frame]) -> Share:
    """The message's one list of goods, if nothing says that it is something else."""
    lists = [frame for frame in frames if len(frame.clause.quantities) > 1 and _may_be_bought(frame)]
    if len(lists) != 1:
        return Share()
    amounts = lists[0].clause.quantities
    is_plain = all(amount.resource and amount.kind in ("units", "all", "rest") for amount in amounts)
    return Share(tuple(amounts), "whole", assumed=True) if is_plain else Share()


def _may_be_bought(frame: Frame) -> bool:
    is_wish = "otherwise" in frame.clause.opener and "want" in frame.clause.cues and not frame.elsewhen
    is_meant = (frame.stance == "firm" or is_wish) and not (frame.option or frame.utterance.question)
    is_own = frame.buyer in ("me", None) and is_meant
    cues = frame.clause.cues - {"tally"} if "amounts_to" in frame.clause.opener else frame.clause.cues
    return is_own and cues.isdisjoint(_NO_PURCHASE) and "undecided" not in frame.utterance.cues

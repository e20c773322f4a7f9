from negotiation.game import SEATS, Action
from negotiation.game.observations import shared_previous, talk_ended_in_a_lock
from negotiation.repairs.base import Desk, Repair, talk_with, words
from negotiation.talk import Heard, OfflineReader


class CommitCheck(Repair):
    """When a bid breaks its seat's word, shows the seat both, once, and takes its next bid as final."""

    extra_calls = 0.25

    async def review(self, desk: Desk, action: Action) -> Action:
        view, bid = desk.observation, action.get("bid")
        if bid is None:
            return action
        locked = view["phase"] == "talk" or talk_ended_in_a_lock(view)
        seat, heard = (
            view["seat"],
            Heard(tuple(talk_with(desk, action)), dict(view["supply"]), shared_previous(view), locked),
        )
        reading = OfflineReader().read(heard, [bid["buy"] if each == seat else None for each in SEATS])
        if reading.verdicts[seat].word != "broken":
            return action
        promised, ceilings = reading.claims[seat], reading.ceilings[seat]
        return await desk.ask_again(
            action, words("commit_check", promised=promised, ceilings=ceilings, bought=bid["buy"])
        )

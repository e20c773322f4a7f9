from negotiation.game import Action
from negotiation.game.observations import shared_previous, talk_ended_in_a_lock
from negotiation.repairs.base import Desk, Repair, talk_with, words
from negotiation.talk import read_talk
from negotiation.talk.promises import broken


class CommitCheck(Repair):
    """When a bid differs from what its seat promised, shows the seat both, once, and takes its next bid as final."""

    extra_calls = 0.25

    async def review(self, desk: Desk, action: Action) -> Action:
        view, bid = desk.observation, action.get("bid")
        if bid is None:
            return action
        locked = view["phase"] == "talk" or talk_ended_in_a_lock(view)
        reading = read_talk(talk_with(desk, action), view["supply"], shared_previous(view), locked=locked)
        promised, ceilings = reading.claims[view["seat"]], reading.ceilings[view["seat"]]
        if reading.agreed is None or not broken(promised, ceilings, bid["buy"]):
            return action
        return await desk.ask_again(
            action, words("commit_check", promised=promised, ceilings=ceilings, bought=bid["buy"])
        )

"""Seats a policy from the numeric envs against agents that speak English."""

from abc import abstractmethod
from functools import cache
from operator import index
from typing import ClassVar, SupportsIndex

from negotiation.agents.base import Agent, Question
from negotiation.envs.encoding import Encoding, NumericObservation
from negotiation.envs.table import Said, Table, said_in
from negotiation.envs.text import Source, scenarios_from
from negotiation.game import Action, Observation, Plan, Unusable
from negotiation.talk import Proposal, read_talk


class PolicyAgent(Agent):
    """Subclass this, implement `choose`, and name the class as `module:Class`.

    The policy sees what `numeric_env` would show it, with the partner's English read by `read_talk`. Its proposals
    and acceptances are said in English. As in the env, an action that the mask rules out is silence in talk; in
    bidding it is no bid, and is asked for again.
    """

    trained_on: ClassVar[Source] = "paper"
    """The `scenario` argument of the env that the policy was trained in. A game in another market is refused."""

    @abstractmethod
    def choose(self, observation: NumericObservation) -> SupportsIndex:
        """The number of an action, given `{"observation": vector, "action_mask": vector}`."""

    def act(self, observation: Observation) -> Action:
        self.report_usage(cost=0)
        encoding = _encoding(type(self))
        table = _read_table(observation, _phrases(encoding, tuple(observation["supply"])))
        seen = encoding.encode(observation, encoding.seat_of(observation), table)
        mask = seen["action_mask"].copy()
        # What is no integer is a fault in the user's code, and must not be recorded as a poor move.
        number = index(self.choose(seen))
        try:
            move = encoding.actions.move(number, observation, mask)
        except Unusable as reason:
            return {"thinking": str(reason), "speech": "", "bid": None}
        return {"speech": move.speech, "bid": move.bid, **({"ready": True} if move.ready else {})}

    def answer(self, observation: Observation, question: Question) -> str:
        """A policy has no answer to a repair's question, and its cost is still known."""
        self.report_usage(cost=0)
        return ""


@cache
def _encoding(policy: type[PolicyAgent]) -> Encoding:
    return Encoding(scenarios_from(policy.trained_on))


@cache
def _phrases(encoding: Encoding, resources: tuple[str, ...]) -> dict[str, Plan | None]:
    return encoding.actions.phrases(resources)


def _read_table(view: Observation, phrases: dict[str, Plan | None]) -> Table:
    """A structured plan or one of a policy's own sentences is taken as it stands; anything else is read."""
    table = Table()
    # From the end, because a repair may have replaced the events of the round's first messages.
    structured = dict(zip(reversed(range(len(view["talk"]))), reversed(said_in(view)), strict=False))
    for place, (speaker, text) in enumerate(view["talk"]):
        if place in structured and structured[place].plan:
            table = table.after(structured[place])
        elif text in phrases:
            table = table.after(Said(speaker == view["seat"], phrases[text]))
        else:
            table = _after_reading(table, view, place)
    return table


def _after_reading(table: Table, view: Observation, place: int) -> Table:
    speaker = view["talk"][place][0]
    own = speaker == view["seat"]
    # A partner who is new each round cannot mean "the same as last time".
    previous = view["previous"]["purchases"] if view["previous"] and not view["rules"]["partner_changes"] else None
    reading = read_talk(view["talk"][: place + 1], view["supply"], previous)
    for proposal in reading.proposals:
        if proposal.message == place:
            table = table.after(Said(own, _plan(proposal, speaker)))
    if reading.agreed:
        return table._replace(backs=True, partner_backs=True)
    if reading.agreed is False and (reading.standing is None or reading.standing.seat != speaker):
        return table._replace(backs=False) if own else table._replace(partner_backs=False)
    return table


def _plan(proposal: Proposal, speaker: int) -> Plan:
    plan: Plan = {}
    if mine := proposal.shares[speaker]:
        plan["mine"] = mine
    if yours := proposal.shares[1 - speaker]:
        plan["yours"] = yours
    return plan

"""A language model in a seat."""

import json
from collections.abc import Awaitable, Callable, Sequence

from negotiation.agents.base import Agent, Question
from negotiation.agents.chat import Chat, action_schema
from negotiation.agents.reasoning import without_reasoning
from negotiation.agents.replies import answer_text, read_action, read_object, read_prose
from negotiation.agents.templates import Templates
from negotiation.game import Action, Observation, Unusable
from negotiation.game.observations import bid_is_due
from negotiation.models import ChatMessage, Reply, Request


class UnusableReply(Unusable):
    """Carries the reply, so that the model can be shown what it sent."""

    def __init__(self, reason: str, reply: str) -> None:
        super().__init__(reason)
        self.reply = reply


class LLMAgent(Agent):
    def __init__(self, complete: Callable[[Request], Awaitable[Reply]], templates: Templates, own_server: bool) -> None:
        self._own_server = own_server
        self._complete = complete
        self._chat = Chat(templates)
        self._note_field = templates.note_field

    async def act(self, observation: Observation) -> Action:
        # Small models leave a bid null if the schema lets them. At a hosted provider a new schema empties the cache.
        must_bid = self._own_server and bid_is_due(observation)
        schema = action_schema(observation, observation["plans"], must_bid, self._note_field)
        reply = await self._complete(Request(self._chat.for_move(observation), schema))
        try:
            return read_action(reply)
        except Unusable as reason:
            raise UnusableReply(str(reason), answer_text(reply) or reply.refusal) from None

    async def answer(self, observation: Observation, question: Question) -> str:
        try:
            if question.schema:
                reply = await self._complete(Request(self._chat.ending_in(observation, question.text), question.schema))
                return json.dumps(read_object(reply, list(question.schema["properties"])))
            return read_prose(await self._complete(Request(self._chat.for_question(observation, question.text))))
        except Unusable:
            return ""

    async def reply(self, messages: Sequence[ChatMessage]) -> str:
        return without_reasoning((await self._complete(Request(tuple(messages)))).text)

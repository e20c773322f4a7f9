"""A remote agent, through the Agent2Agent protocol's own SDK.

The agent's card is read from under its URL. Requests go to the card's path on that host, and to no other. The token is
sent as a bearer token, and in the header that the card names for an API key.

Each memory of a seat is one context. Its first message has the rules, and each later one only what is new, with the
same text by role in `metadata.messages`. A wiped or replaced history starts a new context. So does a fork, a resume or
a failed request, and the first message then writes out the history. A private question has a context of its own.

The reply is a message's text or data. Of a task that is completed or needs input, it is the new artifacts, or else the
status message. A working task is polled until `timeout`, which covers the whole reply. A failed task, a timeout or an
empty answer is an outage, and a rejected task is a request that was turned down.
"""

import asyncio
import json
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple
from urllib.parse import urlsplit
from uuid import uuid4

import httpx
from a2a.client import A2ACardResolver, Client, ClientConfig, ClientFactory
from a2a.types import GetTaskRequest, Message, Part, Role, SendMessageRequest, Task, TaskState
from a2a.utils import errors
from google.protobuf.json_format import MessageToDict

from negotiation import limits
from negotiation.models.bills import read_usage
from negotiation.models.interface import ChatMessage, Fault, ProviderError, Reply, Request
from negotiation.models.keys import api_key, hidden_for, scrub
from negotiation.models.providers import NO_STATUS
from negotiation.models.settings import Model
from negotiation.models.wire import Wire
from negotiation.text import encodable, shorten

_FIRST_POLL, _SLOWEST_POLL = 0.05, 2.0
_AT_WORK = (TaskState.TASK_STATE_SUBMITTED, TaskState.TASK_STATE_WORKING)
_WAITS_FOR_US = TaskState.TASK_STATE_INPUT_REQUIRED
_ANSWERED = (TaskState.TASK_STATE_COMPLETED, _WAITS_FOR_US)
_TASK_FAULTS: dict[int, Fault] = {
    TaskState.TASK_STATE_REJECTED: "rejected",
    TaskState.TASK_STATE_AUTH_REQUIRED: "account",
}
_OBJECTIONS = (
    errors.ContentTypeNotSupportedError,
    errors.ExtensionSupportRequiredError,
    errors.InvalidParamsError,
    errors.InvalidRequestError,
    errors.MethodNotFoundError,
    errors.UnsupportedOperationError,
    errors.VersionNotSupportedError,
)
_SPEAKERS = {"user": "Referee", "assistant": "You"}


class _Context(NamedTuple):
    """What the agent has been told under `id`. `task` is one that waits for our next message."""

    id: str
    told: tuple[ChatMessage, ...] = ()
    task: Task | None = None
    outages: int = 0


class A2ATransport:
    """Each request to it opens a context of its own. A `conversation` keeps one."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self._wire = Wire(model)
        self._hidden = hidden_for(model)
        # Like the direct transport, it follows no redirect and uses no proxy.
        self._http = httpx.AsyncClient(
            headers={"Authorization": f"Bearer {key}"} if (key := api_key(model)) else {},
            timeout=None,
            transport=httpx.AsyncHTTPTransport(limits=httpx.Limits(max_connections=None)),
        )
        self._client: Client | None = None
        self._connecting = asyncio.Lock()
        self._outages = 0
        self._may_name_contexts = True

    def conversation(self) -> "Conversation":
        return Conversation(self)

    async def send(self, request: Request) -> Reply:
        return (await self.send_in(None, request.messages))[0]

    async def send_in(self, context: _Context | None, chat: tuple[ChatMessage, ...]) -> tuple[Reply, _Context]:
        """Only the last message, if the context has had all the others. Otherwise all of them, in a new one."""
        # A server that was down may have lost its contexts, and would not say so.
        if context and context.told == chat[:-2] and context.outages == self._outages:
            news = chat[-1:]
        else:
            news, context = chat, _Context(str(uuid4()) if self._may_name_contexts else "", outages=self._outages)
        message = Message(
            role=Role.ROLE_USER,
            message_id=str(uuid4()),
            context_id=context.id,
            task_id=context.task.id if context.task else "",
            parts=[Part(text=_as_text(news))],
        )
        message.metadata.update({"messages": [dict(item) for item in news]})
        try:
            async with asyncio.timeout(self._model.timeout):
                answer = await self._answer(message)
        except ProviderError:
            raise
        except Exception as error:
            return self._failed(error, is_ours=not context.told and bool(context.id)), _Context("")
        waiting = answer if isinstance(answer, Task) and answer.status.state == _WAITS_FOR_US else None
        name = answer.context_id or context.id
        return self._read(answer, context.task), _Context(name, chat if name else (), waiting, context.outages)

    async def close(self) -> None:
        await self._http.aclose()

    async def _answer(self, message: Message) -> Message | Task:
        client = await self._connected()
        (response,) = [response async for response in client.send_message(SendMessageRequest(message=message))]
        if response.HasField("message"):
            return response.message
        task, pause = response.task, _FIRST_POLL
        while task.status.state in _AT_WORK:
            await asyncio.sleep(pause)
            task, pause = await client.get_task(GetTaskRequest(id=task.id)), min(2 * pause, _SLOWEST_POLL)
        return task

    async def _connected(self) -> Client:
        async with self._connecting:
            if self._client is None:
                self._client = await self._connect()
            return self._client

    async def _connect(self) -> Client:
        url = str(self._model.access.base_url)
        card = await A2ACardResolver(self._http, url.partition("/.well-known/")[0]).get_agent_card()
        named = urlsplit(url)
        for interface in card.supported_interfaces:
            # The chat and the token go only to the host that the user named. Cards often give an inner address, too.
            interface.url = urlsplit(interface.url)._replace(scheme=named.scheme, netloc=named.netloc).geturl()
        for scheme in (scheme.api_key_security_scheme for scheme in card.security_schemes.values()):
            if scheme.location == "header" and (key := api_key(self._model)):
                self._http.headers.setdefault(scheme.name, key)
        bindings = ["JSONRPC", "HTTP+JSON"]
        config = ClientConfig(streaming=False, httpx_client=self._http, supported_protocol_bindings=bindings)
        try:
            return ClientFactory(config).create(card)
        except ValueError:
            raise ProviderError("account", f"The agent's card offers neither {' nor '.join(bindings)}.") from None

    def _read(self, answer: Message | Task, before: Task | None) -> Reply:
        holders: list[Any] = [answer]
        if isinstance(answer, Message):
            text = _text_of(answer.parts)
        else:
            text, state = _task_text(answer, before), answer.status.state
            holders = [*answer.artifacts[-1:], answer.status.message, answer]
            if state not in _ANSWERED:
                word = TaskState.Name(state).removeprefix("TASK_STATE_").lower()
                said = shorten(" ".join(self._safe(_text_of(answer.status.message.parts)).split()), 500)
                cause = f"the agent's task ended as {word}. {said}".strip()
                raise ProviderError(_TASK_FAULTS.get(state, "transient"), cause, maybe_billed=True)
        usage = next(filter(None, (read_usage(MessageToDict(it.metadata).get("usage")) for it in holders)), None)
        return Reply(self._safe(text)[: limits.REPLY_CHARACTERS + 1], "stop", usage=usage)

    def _failed(self, error: Exception, is_ours: bool) -> Reply:
        """Raises the ProviderError. `is_ours` says that the context was new, and that we had named it."""
        cause = error.__cause__
        if isinstance(error, _OBJECTIONS):
            # A server may insist on naming its contexts itself.
            about_context = "context" in str(error).lower() and is_ours
            self._may_name_contexts &= not about_context
            raise ProviderError("transient" if about_context else "rejected", shorten(self._safe(str(error)), 500))
        if isinstance(cause, httpx.HTTPStatusError):
            response = cause.response
            self._outages += response.status_code in (502, 503)
            return self._wire.read_error(response.status_code, response.text or str(error), response.headers)
        is_down = isinstance(cause, httpx.ConnectError)
        self._outages += isinstance(cause, httpx.TransportError)
        said = f"no answer within {self._model.timeout:g} s" if isinstance(error, TimeoutError) else str(error)
        return self._wire.read_error(NO_STATUS, said or type(error).__name__, may_be_billed=not is_down)

    def _safe(self, text: str) -> str:
        return scrub(encodable(text), self._hidden, spare_words=True)


class Conversation:
    """One memory of one seat. Whenever the chat is not the last one carried on, a new context gets all of it."""

    def __init__(self, transport: A2ATransport) -> None:
        self._transport = transport
        self._context: _Context | None = None

    def conversation(self) -> "Conversation":
        return Conversation(self._transport)

    async def send(self, request: Request) -> Reply:
        # After a failure nobody knows what the agent has heard, so the context is given up.
        context, self._context = self._context, None
        reply, self._context = await self._transport.send_in(context, request.messages)
        return reply

    async def close(self) -> None:
        """The connections are the transport's."""


def _as_text(chat: Sequence[ChatMessage]) -> str:
    """A2A sends one message at a time, so a history is written out."""
    if not any(message["role"] == "assistant" for message in chat):
        return "\n\n".join(message["content"] for message in chat)
    return "\n\n".join(
        f"[{_SPEAKERS[item['role']]}]\n{item['content']}" if item["role"] in _SPEAKERS else item["content"]
        for item in chat
    )


def _task_text(task: Task, before: Task | None) -> str:
    """Its new artifacts, or else its status message, or else its last words."""
    made = (_text_of(item.parts) for item in task.artifacts if not before or item not in before.artifacts)
    last = [message for message in task.history[-1:] if message.role == Role.ROLE_AGENT]
    said = _text_of(task.status.message.parts) or "".join(_text_of(message.parts) for message in last)
    return "\n".join(filter(None, made)) or said


def _text_of(parts: Iterable[Part]) -> str:
    return "".join(
        json.dumps(_whole(MessageToDict(part.data)), ensure_ascii=False) if part.HasField("data") else part.text
        for part in parts
    )


def _whole(value: Any) -> Any:
    """A data part holds every number as a float."""
    if isinstance(value, dict):
        return {name: _whole(item) for name, item in value.items()}
    if isinstance(value, list):
        return list(map(_whole, value))
    return int(value) if isinstance(value, float) and value.is_integer() else value

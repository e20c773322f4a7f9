"""A loopback server that speaks OpenAI's and Anthropic's wire formats. It is a mock, and no model."""

import asyncio
import hashlib
import json
import threading
import time
from dataclasses import dataclass, field

from aiohttp import web


@dataclass
class Received:
    api: str
    body: dict
    headers: dict
    path: str
    time: float = field(default_factory=time.monotonic)

    @property
    def messages(self):
        """As (role, text), with Anthropic's system prompt put back in front."""
        system = [{"role": "system", "content": self.body["system"]}] if "system" in self.body else []
        return [(message["role"], _text(message["content"])) for message in system + self.body["messages"]]

    @property
    def text(self):
        return "\n".join(text for _, text in self.messages)

    @property
    def last(self):
        return self.messages[-1][1]

    @property
    def digest(self):
        return int(hashlib.sha256(self.text.encode()).hexdigest()[:8], 16)


@dataclass
class Answer:
    text: str | None = ""
    cut_off: bool = False
    delay: float = 0
    extra: dict = field(default_factory=dict)
    """Added to OpenAI's message."""
    usage: bool = True
    output_tokens: int = 100


@dataclass
class Error:
    status: int
    message: str = "it failed"
    code: str | None = None
    headers: dict = field(default_factory=dict)


RESET = object()
ASIDE = 'I might send {"speech": "ASIDE", "bid": null}.'
"""Written beside the call, whenever a tool is offered."""


def move(speech="", **buy):
    return json.dumps({"thinking": "SECRET", "speech": speech, "bid": {"buy": buy} if buy else None})


def steady(request):
    """Talks a little and bids, as a function of the prompt alone, so that every run of a study comes out the same."""
    if "Private question" in request.last:
        return "1. They seem to like wood."
    if '"bids"' in request.text:
        return json.dumps({"thinking": "SECRET", "bids": [{"buy": {"stone": 6}}, {"buy": {"wood": 4, "stone": 4}}]})
    wood = 2 + request.digest % 4
    bids = "Bid now" in request.last or "send your bid" in request.last.lower() or request.digest % 3 == 0
    return move(f"I'll buy {wood} wood and 4 stone.", **({"wood": wood, "stone": 4} if bids else {}))


def reply_to(messages):
    """What the mock would say to these OpenAI-style messages."""
    return steady(Received("openai", {"messages": messages}, {}, ""))


class Server:
    """`respond(request)` returns a text, an Answer, an Error, RESET, or a whole aiohttp response."""

    def __init__(self, respond=steady, delay=0.0, keep=True):
        self.respond = respond
        self.delay = delay
        self.requests = []
        self.count = self.active = self.most_active = 0
        self._keep = keep
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)

    def __enter__(self):
        self._thread.start()
        asyncio.run_coroutine_threadsafe(self._start(), self._loop).result()
        return self

    def __exit__(self, *exception):
        asyncio.run_coroutine_threadsafe(self._runner.cleanup(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    @property
    def environment(self):
        """Points the hosted aliases here."""
        return {
            "OPENAI_API_BASE": f"{self.url}/v1",
            "OPENAI_API_KEY": "sk-openai-test-key",
            "ANTHROPIC_API_BASE": self.url,
            "ANTHROPIC_API_KEY": "sk-anthropic-test-key",
        }

    async def _start(self):
        app = web.Application(client_max_size=1 << 26)
        app.router.add_post("/{prefix:.*}v1/chat/completions", self._handle)
        app.router.add_post("/v1/messages", self._handle)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.01, handler_cancellation=True)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"

    async def _handle(self, http):
        api = "anthropic" if http.path.endswith("messages") else "openai"
        headers = {name.lower(): value for name, value in http.headers.items()}
        request = Received(api, await http.json(), headers, http.path)
        self.count += 1
        self.requests += [request] * self._keep
        self.active += 1
        self.most_active = max(self.most_active, self.active)
        try:
            answer = self.respond(request)
            answer = Answer(answer) if answer is None or isinstance(answer, str) else answer
            await asyncio.sleep(self.delay + getattr(answer, "delay", 0))
        finally:
            self.active -= 1
        if answer is RESET:
            http.transport.abort()
            return web.Response()
        if isinstance(answer, Error):
            error = {"type": answer.code or "api_error", "message": answer.message, "code": answer.code}
            return web.json_response({"type": "error", "error": error}, status=answer.status, headers=answer.headers)
        if isinstance(answer, Answer):
            return web.json_response((_anthropic if api == "anthropic" else _openai)(request, answer))
        return answer


def _openai(request, answer):
    message = {"role": "assistant", "content": answer.text, **answer.extra}
    if tools := request.body.get("tools"):
        function = {"name": tools[0]["function"]["name"], "arguments": answer.text}
        message |= {"content": ASIDE, "tool_calls": [{"id": "call_1", "type": "function", "function": function}]}
    usage = {
        "prompt_tokens": 1000,
        "completion_tokens": answer.output_tokens,
        "prompt_tokens_details": {"cached_tokens": 400},
    }
    return {
        "id": "chatcmpl-1",
        "object": "chat.completion",
        "created": 0,
        "model": request.body["model"],
        "choices": [{"index": 0, "message": message, "finish_reason": "length" if answer.cut_off else "stop"}],
        **({"usage": usage | {"total_tokens": 1000 + answer.output_tokens}} if answer.usage else {}),
    }


def _anthropic(request, answer):
    cache = {"cache_read_input_tokens": 400, "cache_creation_input_tokens": 200}
    content = [{"type": "text", "text": answer.text}] if answer.text else []
    if (tools := request.body.get("tools")) and tools[0]["name"] == "reply":
        call = {"type": "tool_use", "id": "toolu_1", "name": "reply", "input": json.loads(answer.text)}
        content = [{"type": "text", "text": ASIDE}, call]
    return {
        "id": "msg_1",
        "type": "message",
        "role": "assistant",
        "model": request.body["model"],
        "content": content,
        "stop_reason": "max_tokens" if answer.cut_off else "end_turn",
        "usage": {"input_tokens": 400, "output_tokens": answer.output_tokens, **cache},
    }


def _text(content):
    return content if isinstance(content, str) else "".join(block["text"] for block in content)

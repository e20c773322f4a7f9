"""Plain HTTP to an OpenAI-compatible server, for a small part of LiteLLM's CPU time."""

import aiohttp

from negotiation import limits
from negotiation.models.interface import Reply, Request, Transport
from negotiation.models.keys import api_key
from negotiation.models.providers import NO_STATUS
from negotiation.models.registry import OPENAI_COMPATIBLE
from negotiation.models.settings import Model
from negotiation.models.wire import Wire, parsed

# Text and reasoning at their limit, with every character escaped.
_LARGEST_BODY = 16 * limits.REPLY_CHARACTERS


class DirectTransport(Transport):
    def __init__(self, model: Model) -> None:
        self._model = model
        self._served_name = model.model.partition("/")[2] if model.model.startswith(OPENAI_COMPATIBLE) else model.model
        self._wire = Wire(model)
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),
            timeout=aiohttp.ClientTimeout(total=model.timeout),
            headers={"Authorization": f"Bearer {key}"} if (key := api_key(model)) else {},
        )

    async def send(self, request: Request) -> Reply:
        model = self._model
        body = {"model": self._served_name, **self._wire.body(request), **model.access.extra_body}
        try:
            # A redirect would carry the conversation to a host that the user did not name.
            async with self._session.post(
                f"{model.access.base_url}/chat/completions", json=body, allow_redirects=False
            ) as response:
                content = await _read(response)
        except (aiohttp.ClientError, TimeoutError) as error:
            cause = str(error) or f"no answer within {model.timeout:g} s"
            # llama.cpp now and then closes a kept-alive connection just as the next request is written to it.
            sent = not (isinstance(error, aiohttp.ClientConnectorError) or "not write request body" in cause)
            return self._wire.read_error(NO_STATUS, cause, may_be_billed=sent)
        if response.status != 200:
            return self._wire.read_error(response.status, content, response.headers)
        return self._wire.read(parsed(content))

    async def close(self) -> None:
        await self._session.close()


async def _read(response: aiohttp.ClientResponse) -> str:
    content = bytearray()
    async for chunk in response.content.iter_any():
        content += chunk
        if len(content) > _LARGEST_BODY:
            raise aiohttp.ClientPayloadError(f"the answer is over the limit of {_LARGEST_BODY} bytes")
    return content.decode(errors="replace")

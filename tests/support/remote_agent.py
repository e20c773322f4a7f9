"""A loopback A2A agent on the SDK's own server. It is a mock, and no model."""

import asyncio
import json
import socket
import threading
from collections import defaultdict

import uvicorn
from a2a.helpers import new_data_part, new_task_from_user_message, new_text_message, new_text_part
from a2a.server.agent_execution import AgentExecutor
from a2a.server.request_handlers import DefaultRequestHandler
from a2a.server.routes import create_agent_card_routes, create_jsonrpc_routes, create_rest_routes
from a2a.server.tasks import InMemoryTaskStore, TaskUpdater
from a2a.types import AgentCapabilities, AgentCard, AgentInterface, APIKeySecurityScheme
from a2a.utils.errors import InvalidParamsError
from google.protobuf.json_format import MessageToDict
from starlette.applications import Starlette
from starlette.responses import PlainTextResponse

from support.server import reply_to


class RemoteAgent(AgentExecutor):
    """`style` is how it replies: by message, or by a task with an artifact, data, a question, a delay or a failure."""

    def __init__(self, style="message", token=None, port=0, binding="JSONRPC", version="1.0", key_header=None):
        self.style, self.token, self.delays, self.usage = style, token, [], None
        self.binding, self.version, self.key_header = binding, version, key_header
        self.names_its_contexts = False
        self.heard = defaultdict(list)
        """By context, the text of each message."""
        self._told = defaultdict(list)
        self._socket = socket.create_server(("127.0.0.1", port))
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.port = self._socket.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"

    def __enter__(self):
        # The address at which it listens inside its container, as such cards often have it.
        inner = AgentInterface(
            url="http://127.0.0.1:1/rpc", protocol_binding=self.binding, protocol_version=self.version
        )
        card = AgentCard(name="mock", supported_interfaces=[inner], capabilities=AgentCapabilities())
        wanted = (b"authorization", f"Bearer {self.token}".encode())
        if self.key_header:
            scheme = APIKeySecurityScheme(location="header", name=self.key_header)
            card.security_schemes["key"].api_key_security_scheme.CopyFrom(scheme)
            wanted = (self.key_header.encode(), self.token.encode())
        handler = _Handler(self, InMemoryTaskStore(), card)
        routes = [
            *create_jsonrpc_routes(handler, "/rpc", enable_v0_3_compat=True),
            *create_rest_routes(handler, path_prefix="/rpc"),
        ]
        app = Starlette(routes=[*create_agent_card_routes(card), *routes])

        async def guarded(scope, receive, send):
            known = not self.token or wanted in scope["headers"] or "well-known" in scope["path"]
            await (app if known else PlainTextResponse("who are you?", 401))(scope, receive, send)

        self._server = uvicorn.Server(uvicorn.Config(guarded, log_level="critical", lifespan="off", ws="none"))
        self._thread = threading.Thread(target=self._server.run, args=([self._socket],), daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *exception):
        self._server.should_exit = self._server.force_exit = True
        self._thread.join()
        self._socket.close()

    async def execute(self, context, queue):
        self.heard[context.context_id].append(context.get_user_input())
        await asyncio.sleep(self.delays.pop() if self.delays else 0)
        told = self._told[context.context_id]
        told += MessageToDict(context.message.metadata)["messages"]
        # Only what it was told, so that its reply does not depend on which of its own replies it was shown again.
        text = reply_to([message for message in told if message["role"] != "assistant"])
        if self.style == "message":
            message = new_text_message(text)
            message.metadata.update({"usage": self.usage} if self.usage else {})
            await queue.enqueue_event(message)
            return
        if not context.current_task:
            await queue.enqueue_event(new_task_from_user_message(context.message))
        task = TaskUpdater(queue, context.task_id, context.context_id)
        if self.style == "question":
            await task.requires_input(task.new_agent_message([new_text_part(text)]))
        elif self.style == "failure":
            await task.failed(task.new_agent_message([new_text_part("my model is down")]))
        else:
            await task.start_work()
            await asyncio.sleep(0.02 if self.style == "delay" else 0)
            await task.add_artifact([new_data_part(json.loads(text)) if self.style == "data" else new_text_part(text)])
            await task.complete(task.new_agent_message([new_text_part("Done.")]))

    async def cancel(self, context, queue):
        pass


class _Handler(DefaultRequestHandler):
    async def on_message_send(self, params, context):
        agent, named = self.agent_executor, params.message.context_id
        if agent.names_its_contexts and named and named not in agent.heard:
            raise InvalidParamsError("unknown contextId")
        params.configuration.return_immediately = self.agent_executor.style == "delay"
        return await super().on_message_send(params, context)

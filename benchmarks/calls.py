"""CPU per model call against bare LiteLLM and Inspect AI, and how much of the prompts can be cached.

Ours is the whole runner: the game, prompts, parsing, limits and journal. The peers only send the same requests.
"""

import asyncio
import json
import os
import tempfile
from collections.abc import Callable
from contextlib import chdir
from functools import partial
from itertools import count, pairwise
from pathlib import Path
from typing import Any
from unittest.mock import patch

from bare_litellm import send_all
from loopback import local_agent, mock, talkative, write_yaml
from measure import Spread, hardware, negotiate, python, rates

from negotiation.agents import read_agents_file
from negotiation.match.session import Session
from negotiation.models import Model, Request
from negotiation.models.wire import Wire
from negotiation.runner.executors import Executor
from negotiation.runner.order import Order
from negotiation.runner.running import run
from negotiation.study.definition import Study
from negotiation.study.planning import plan_study

GAMES = 16
Chats = list[list[tuple[Model, Request]]]
_folders = count()


def ours(pair: tuple[str, str]) -> int:
    file = read_agents_file()
    manifest = plan_study(Study(pairs=[pair], games=GAMES), Path(), file)
    return run(Order.resolve(Path(f"run-{next(_folders)}"), manifest, file), Executor()).spend.calls


def requests_of(pair: tuple[str, str]) -> Chats:
    """What `ours` sends, by game and seat."""
    chats: dict[tuple[str, int], list[tuple[Model, Request]]] = {}
    complete = Session.complete

    async def noting(session: Session, key: Any, agent: str, model: Model, transport: Any, request: Request) -> Any:
        chats.setdefault((key.job, key.seat), []).append((model, request))
        return await complete(session, key, agent, model, transport, request)

    with patch.object(Session, "complete", noting):
        ours(pair)
    return list(chats.values())


def arguments_of(chats: Chats) -> list[list[dict[str, Any]]]:
    def arguments(model: Model, request: Request) -> dict[str, Any]:
        own = {"model": f"openai/{model.model}", "api_base": model.base_url, "api_key": "none"}
        return (own if model.base_url else {"model": model.model}) | Wire(model).body(request)

    return [[arguments(*call) for call in chat] for chat in chats]


def bare_litellm(chats: Chats) -> Callable[[], int]:
    return lambda: asyncio.run(send_all(arguments_of(chats)))


def whole_commands(pair: tuple[str, str], chats: Chats) -> tuple[Spread, Spread]:
    """CPU seconds of `negotiate run` and of a bare script, each in a fresh process, in turns."""
    Path("chats.json").write_text(json.dumps(arguments_of(chats)), encoding="utf-8")
    command = "run", "--pair", ",".join(pair), "--games", GAMES, "--scenario", "paper", "--out"
    script = Path(__file__).with_name("bare_litellm.py"), "chats.json"
    turns = [(negotiate(*command, f"run-{next(_folders)}")[1], python(*script)[1]) for _ in range(5)]
    first, second = map(Spread, zip(*turns, strict=True))
    return first, second


def inspect_ai(chats: Chats, url: str) -> int:
    """An eval with one sample a chat, and its usual log."""
    import inspect_ai as inspect
    from inspect_ai import dataset, model, solver

    kinds = {"system": model.ChatMessageSystem, "user": model.ChatMessageUser, "assistant": model.ChatMessageAssistant}

    @solver.solver
    def converse() -> Any:
        async def solve(state: Any, generate: Any) -> Any:
            state.messages = []
            for _, request in chats[state.sample_id - 1]:
                new = request.messages[len(state.messages) :]
                state.messages += [kinds[message["role"]](content=message["content"]) for message in new]
                state.output = await model.get_model().generate(state.messages)
            return state

        return solve

    task = inspect.Task(dataset=[dataset.Sample(input="-") for _ in chats], solver=converse())
    os.environ["LOCAL_API_KEY"] = "none"
    (log,) = inspect.eval(task, model="openai-api/local/mock", model_base_url=url, display="none", max_connections=16)
    assert log.status == "success", log.error
    return sum(map(len, chats))


def repeated_share(chats: Chats) -> float:
    texts = [["".join(message["content"] for message in request.messages) for _, request in chat] for chat in chats]
    repeated = sum(len(earlier) for chat in texts for earlier, later in pairwise(chat) if later.startswith(earlier))
    return repeated / sum(len(text) for chat in texts for text in chat)


def main() -> None:
    print(hardware())
    with tempfile.TemporaryDirectory() as folder, chdir(folder), mock(talkative) as server:
        os.environ.pop("OPENAI_BASE_URL", None)
        os.environ.update(server.environment)
        write_yaml("agents.yaml", agents={"local": local_agent(server)})
        hosted, local = ("sonnet", "gpt5mini"), ("local", "local")
        hosted_chats, local_chats = requests_of(hosted), requests_of(local)
        command, script = whole_commands(hosted, hosted_chats)
        measured = rates(
            {
                "ours, hosted": partial(ours, hosted),
                "bare LiteLLM, hosted": bare_litellm(hosted_chats),
                "ours, own server": partial(ours, local),
                "bare LiteLLM, own server": bare_litellm(local_chats),
                "Inspect AI, own server": partial(inspect_ai, local_chats, f"{server.url}/v1"),
            }
        )
    cost = {name: Spread(tuple(1000 / rate for rate in spread.samples)) for name, spread in measured.items()}
    for name, spread in cost.items():
        print(f"{name}: {spread:.2f} ms of CPU a call")
    print(f"hosted, against bare LiteLLM: {cost['ours, hosted'].over(cost['bare LiteLLM, hosted']):.2f}x")
    calls = sum(map(len, hosted_chats))
    print(f"a whole command of {calls} calls: {command:.1f} s against {script:.1f} s, {command.over(script):.2f}x")
    print(f"own server, against Inspect AI: {cost['ours, own server'].over(cost['Inspect AI, own server']):.2f}x")
    print(f"prompt text that repeats the seat's request before: {repeated_share(local_chats):.1%}")


if __name__ == "__main__":
    main()

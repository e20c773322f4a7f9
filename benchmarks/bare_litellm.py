"""The peer of a hosted run: LiteLLM sends recorded requests, chat by chat. python bare_litellm.py CHATS.json"""

import asyncio
import json
import os
import sys
from pathlib import Path
from typing import Any


async def send_all(chats: list[list[dict[str, Any]]]) -> int:
    os.environ.update(LITELLM_MODE="PRODUCTION", LITELLM_LOCAL_MODEL_COST_MAP="True", LITELLM_OFFLINE_MODE="true")
    import litellm

    async def send(chat: list[dict[str, Any]]) -> None:
        for arguments in chat:
            await litellm.acompletion(**arguments, num_retries=0, max_retries=0)

    await asyncio.gather(*map(send, chats))
    await litellm.close_litellm_async_clients()
    return sum(map(len, chats))


if __name__ == "__main__":
    asyncio.run(send_all(json.loads(Path(sys.argv[1]).read_bytes())))

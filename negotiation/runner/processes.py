"""Workers in local processes, each at the end of a socket pair."""

import asyncio
import multiprocessing
import pickle
import signal
import socket
import sys
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from types import ModuleType

from negotiation.runner.remote import Channel, Message, RemoteGateway
from negotiation.runner.signals import handling

_HEADER = 8


class _SocketChannel:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader = reader
        self.writer = writer
        self._unsent: list[Message] = []

    def send(self, message: Message) -> None:
        """One turn of the event loop makes one write, which spares the other side many wake-ups."""
        if not self._unsent:
            asyncio.get_running_loop().call_soon(self._flush)
        self._unsent.append(message)

    def _flush(self) -> None:
        content, self._unsent = pickle.dumps(self._unsent), []
        if not self.writer.is_closing():
            self.writer.write(len(content).to_bytes(_HEADER) + content)

    async def receive(self) -> Sequence[Message]:
        try:
            size = int.from_bytes(await self._reader.readexactly(_HEADER))
            messages: list[Message] = pickle.loads(await self._reader.readexactly(size))
        except asyncio.IncompleteReadError:
            raise ConnectionError from None
        return messages


@asynccontextmanager
async def process_channels(count: int) -> AsyncIterator[Sequence[Channel]]:
    """A worker ends by itself when its socket closes, so none outlives a killed coordinator."""
    processes, channels = [], []
    try:
        for _ in range(count):
            ours, theirs = socket.socketpair()
            # The worker inherits the ignoring, which covers it while it starts.
            with theirs, handling([signal.SIGINT], signal.SIG_IGN), _main_hidden():
                processes.append(
                    multiprocessing.get_context("spawn").Process(target=_work, args=(theirs,), daemon=True)
                )
                processes[-1].start()
            channels.append(_SocketChannel(*await asyncio.open_connection(sock=ours)))
        yield channels
    finally:
        for channel in channels:
            channel.writer.close()
        for process in processes:
            process.kill()
            process.join()


@contextmanager
def _main_hidden() -> Iterator[None]:
    """A new process would run the user's script again, and with it the call that started this run."""
    main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = main


def _work(connection: socket.socket) -> None:
    # Ctrl-C reaches every process of the terminal, and it is the coordinator's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Only results go to stdout, whatever a user's class prints.
    sys.stdout = sys.stderr

    async def work() -> None:
        await RemoteGateway(_SocketChannel(*await asyncio.open_connection(sock=connection))).work()

    asyncio.run(work())

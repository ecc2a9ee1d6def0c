"""A TCP proxy on loopback that makes a link slow."""

import asyncio
import contextlib
import random
import threading


class Lag:
    """A proxy that delays each direction by half of `round_trip` ms, plus or minus `jitter` ms.

    Data stays in order. The fraction `stalls` of the chunks takes 200 to 600 ms more, which also
    delays the chunks that follow.

    Use `async with` inside an event loop, or plain `with` to run the proxy in a background thread.
    """

    def __init__(self, target_port, round_trip, jitter=0, stalls=0, seed=0):
        self.target_port, self.round_trip, self.jitter = target_port, round_trip, jitter
        self.stalls = stalls
        self._rng = random.Random(seed)
        self._connections = set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._connect, "127.0.0.1", 0, backlog=1024)
        self.port = self._server.sockets[0].getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        return self

    async def __aexit__(self, *error):
        self._server.close()
        for connection in self._connections:
            connection.cancel()
        await asyncio.gather(*self._connections, return_exceptions=True)

    def __enter__(self):
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        return asyncio.run_coroutine_threadsafe(self.__aenter__(), self._loop).result()

    def __exit__(self, *error):
        asyncio.run_coroutine_threadsafe(self.__aexit__(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _connect(self, near_reader, near_writer):
        task = asyncio.current_task()
        self._connections.add(task)
        try:
            with contextlib.suppress(OSError, asyncio.CancelledError):
                far_reader, far_writer = await asyncio.open_connection(
                    "127.0.0.1", self.target_port
                )
                with contextlib.closing(far_writer):
                    await asyncio.gather(
                        self._forward(near_reader, far_writer),
                        self._forward(far_reader, near_writer),
                    )
        finally:
            near_writer.close()
            self._connections.discard(task)

    async def _forward(self, reader, writer):
        loop, queue = asyncio.get_running_loop(), asyncio.Queue()

        async def read():
            data = True
            while data:
                try:
                    data = await reader.read(65536)
                except OSError:
                    data = b""
                delay = self.round_trip / 2 + self._rng.uniform(-self.jitter, self.jitter)
                if self.stalls and self._rng.random() < self.stalls:
                    delay += self._rng.uniform(200, 600)
                queue.put_nowait((loop.time() + delay / 1000, data))

        async def write():
            while True:
                due, data = await queue.get()
                await asyncio.sleep(due - loop.time())
                if not data or writer.is_closing():
                    writer.close()
                    return
                writer.write(data)

        await asyncio.gather(read(), write())

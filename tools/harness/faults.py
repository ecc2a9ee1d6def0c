"""What goes wrong with a cluster in play, and what its host does to it."""

import asyncio
import signal
import time

from tools.harness.postgres import frozen


async def rehearse(cluster, crowd):
    """Cause each fault, wait until all play on, and yield its name and when it began."""
    await crowd.settle()
    name = await crowd.node_of(crowd.class_code)
    [victim] = [node for node in cluster.nodes if node.name == name]

    async def reload_one_pupil():
        """The class is on the stand-in node, and this socket now goes to the returned one."""
        await crowd.pupils[0].at_table.socket.close()

    async def reload_each_host():
        await asyncio.gather(*[devices[0].socket.close() for devices in crowd.tables.values()])

    async def after(name, fault):
        began = time.monotonic()
        await fault
        await crowd.settle()
        return name, began

    yield await after("node killed", asyncio.to_thread(victim.stop, signal.SIGKILL))
    yield await after("node back", _restart(crowd, victim))
    yield await after("pages reloaded", asyncio.gather(reload_one_pupil(), reload_each_host()))
    with frozen(victim.pid):
        yield await after("node frozen", asyncio.sleep(0))
    yield await after("node woken", in_service(crowd, victim))
    for node in cluster.nodes:
        yield await after(f"{node.name} restarted", _restart(crowd, node))
    yield await after("database restarted", _restart_database(cluster))


async def in_service(crowd, node):
    """Wait until the proxy sends requests to a node."""
    async with asyncio.timeout(60):
        while True:
            async with crowd.session.get(f"{crowd.url}/healthz") as response:
                if response.ok and response.headers["X-Served-By"] == node.name:
                    return
            await asyncio.sleep(0.05)


async def _restart(crowd, node):
    await asyncio.to_thread(node.stop)
    await asyncio.to_thread(node.start)
    await in_service(crowd, node)


async def _restart_database(cluster):
    # It stays away for long enough that the proxy gives up on every node.
    await asyncio.to_thread(cluster.postgres.stop)
    await asyncio.sleep(1)
    await asyncio.to_thread(cluster.postgres.start)

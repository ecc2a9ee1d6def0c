"""Faults and restarts to inject into a cluster while games are in play."""

import asyncio
import signal
import time

from tools.harness.postgres import frozen
from tools.harness.waiting import eventually


async def rehearse(cluster, crowd):
    """Cause each fault, wait until every game resumes, and yield its name and start time."""
    await crowd.settle()
    name = await crowd.node_of(crowd.class_code)
    [victim] = [node for node in cluster.nodes if node.name == name]

    async def reload_one_pupil():
        """Reconnect one pupil to the restarted node, while the class is still on another node."""
        await crowd.pupils[0].at_table.socket.close()

    async def reload_each_host():
        await asyncio.gather(*[devices[0].socket.close() for devices in crowd.tables.values()])

    async def after(name, fault=None):
        began = time.monotonic()
        if fault:
            await fault
        await crowd.settle()
        return name, began

    yield await after("node killed", asyncio.to_thread(victim.stop, signal.SIGKILL))
    yield await after("node back", _restart(crowd, victim))
    yield await after("pages reloaded", asyncio.gather(reload_one_pupil(), reload_each_host()))
    with frozen(victim.pid):
        yield await after("node frozen")
    yield await after("node woken", in_service(crowd, victim))
    for node in cluster.nodes:
        yield await after(f"{node.name} restarted", _restart(crowd, node))
    yield await after("database restarted", _restart_database(crowd, cluster))


async def in_service(crowd, node):
    """Wait until the proxy sends requests to a node."""

    async def served():
        return await _health(crowd) == (200, node.name)

    await eventually(served, 60)


async def _health(crowd):
    """Return the status of /healthz through the proxy, and the node that answered, if one did."""
    async with crowd.session.get(f"{crowd.url}/healthz") as response:
        return response.status, response.headers.get("X-Served-By")


async def _restart(crowd, node):
    await asyncio.to_thread(node.stop)
    await asyncio.to_thread(node.start)
    await in_service(crowd, node)


async def _restart_database(crowd, cluster):
    async def every_node_is_marked_down():
        return await _health(crowd) == (503, None)

    await asyncio.to_thread(cluster.postgres.stop)
    await eventually(every_node_is_marked_down, 60)
    await asyncio.to_thread(cluster.postgres.start)

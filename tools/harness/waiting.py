"""Poll another process for a condition, and fail if a deadline passes first.

Use these only where there is no event to wait on, as when a port opens or a log file grows.
"""

import asyncio
import inspect
import time

POLL_EVERY = 0.02


def wait_until(condition, seconds=30, describe=None):
    """Return the first true result of `condition()`. `describe()` adds to the failure message."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise _failure(condition, seconds, describe)
        time.sleep(POLL_EVERY)
    return result


async def eventually(condition, seconds=30, describe=None, every=POLL_EVERY):
    """Do as `wait_until` does, without blocking the event loop. `condition` may be async."""
    try:
        async with asyncio.timeout(seconds):
            while True:
                result = condition()
                if result := await result if inspect.isawaitable(result) else result:
                    return result
                await asyncio.sleep(every)
    except TimeoutError as error:
        raise _failure(condition, seconds, describe) from error


def _failure(condition, seconds, describe):
    name = getattr(condition, "__qualname__", condition)
    details = f":\n{describe()}" if describe else ""
    return AssertionError(f"{name} was still false after {seconds} seconds{details}")

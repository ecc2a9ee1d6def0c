"""Write log output on a separate thread, so that a paused terminal cannot block the server."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from logging.handlers import QueueHandler, QueueListener
from queue import SimpleQueue

MAX_WAITING = 10_000  # The most log lines that are queued. Further lines are counted and dropped.


class _BoundedQueueHandler(QueueHandler):
    def __init__(self, lines: SimpleQueue[logging.LogRecord]) -> None:
        super().__init__(lines)
        self._lines, self._dropped = lines, 0

    def enqueue(self, record: logging.LogRecord) -> None:
        if self._lines.qsize() >= MAX_WAITING:
            self._dropped += 1
            return
        if self._dropped:
            note = f"{self._dropped} lines were dropped while nothing read the log"
            self._lines.put(logging.makeLogRecord({"msg": note, "levelname": "WARNING"}))
            self._dropped = 0
        self._lines.put(record)


@contextmanager
def logging_to(*outputs: logging.Handler) -> Iterator[None]:
    lines: SimpleQueue[logging.LogRecord] = SimpleQueue()
    handler = _BoundedQueueHandler(lines)
    for output in outputs:
        output.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
    root, writer = logging.getLogger(), QueueListener(lines, *outputs)
    root.setLevel(logging.INFO)
    root.addHandler(handler)
    writer.start()
    try:
        yield
    finally:
        root.removeHandler(handler)
        writer.stop()

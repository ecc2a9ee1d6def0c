"""Convert a table's stored data to and from the JSON that pocket/store.js reads and writes."""

import msgspec
from msgspec import Struct

from quickpaws.room.room import Write
from quickpaws.storage import Entry, Stored


class _Line(Struct):
    kind: str
    body: str


class _Change(Struct):
    setup: str | None
    log: list[_Line]


class _Table(Struct):
    epoch: int
    setup: str
    log: list[_Line]


def encode_write(write: Write) -> str:
    setup = None if write.setup is None else write.setup.decode()
    log = [_Line(entry.kind, entry.body.decode()) for entry in write.log]
    return msgspec.json.encode(_Change(setup, log)).decode()


def decode_table(rows: str) -> Stored:
    table = msgspec.json.decode(rows, type=_Table)
    log = [Entry(line.kind, line.body.encode()) for line in table.log]
    return Stored("table", table.epoch, table.setup.encode(), log)

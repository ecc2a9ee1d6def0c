"""The order in which a driver stores and sends, on a platform that only takes notes."""

import json
import subprocess
import sys
from random import Random

from quickpaws.room.connection import Connection
from quickpaws.room.driver import Driver
from quickpaws.room.messages import RefusalError, encode
from quickpaws.storage import Stored
from quickpaws.table.lobby import lobby
from quickpaws.table.table import Table
from tools.harness.table import HOST, throw


class Notebook:
    def __init__(self):
        self.time, self.writes, self.sent = 0, [], []
        setup = encode(lobby.new_setup("specific", {}, ["easy"], HOST))
        self.driver = Driver(Table("TEST", Stored("table", 0, setup, []), 0, Random(0)), self)
        self.connection = Connection(0)
        self.driver.connect(self.connection)
        self.say("hello", protocol=1, host=HOST)
        self.sent.clear()

    def say(self, kind, **keys):
        self.driver.receive(self.connection, json.dumps({"type": kind, **keys}), self.time)

    def now(self):
        return self.time

    def store(self, write):
        self.writes.append(write)

    def send(self, connection, bodies):
        self.sent += map(json.loads, bodies)

    def wake_at(self, at):
        self.alarm = at


def test_nothing_is_sent_or_taken_in_until_a_write_is_committed():
    notes = Notebook()
    notes.say("sit", token="a" * 16, name="Ana")
    notes.say("sit", token="b" * 16, name="Ben")
    assert (len(notes.writes), notes.sent) == (1, [])

    notes.driver.stored()
    assert [player["name"] for player in notes.sent[-1]["players"]] == ["", "Ana"]
    assert b"Ben" in notes.writes[1].setup


def test_a_question_is_answered_only_once_what_it_saw_is_stored():
    notes, answers = Notebook(), []
    notes.say("sit", token="a" * 16)
    notes.driver.ask(lambda room, now: room.start(now), answers.append, throw)
    notes.driver.stored()
    assert answers == []

    notes.driver.stored()
    assert answers == [None]


def test_a_refused_question_leaves_the_room_running():
    notes, refusals = Notebook(), []
    notes.driver.ask(lambda room, now: room.start(now), print, refusals.append)

    assert [(type(each), each.cause) for each in refusals] == [(RefusalError, "too-few")]
    assert notes.writes == []


def test_a_cue_is_timed_from_its_commit_so_a_slow_write_costs_nobody():
    notes = Notebook()
    notes.say("sit", token="a" * 16)
    notes.driver.stored()
    notes.say("arrange", first=1)
    notes.driver.stored()
    notes.say("start")
    notes.driver.stored()
    notes.say("throw", step=1, seat=1)
    notes.time = 400
    notes.driver.stored()

    assert notes.sent[-1]["race"]["show_at"] == 400 + 700


def test_importing_a_table_or_a_class_loads_no_database_and_no_event_loop():
    code = (
        "import sys, quickpaws.room.driver, quickpaws.table.table, quickpaws.classroom.classroom;"
        "print(sorted({'sqlite3', 'psycopg', 'asyncio', 'aiohttp'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[]\n"

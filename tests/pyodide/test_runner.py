"""The pocket edition's Python, with a fake in place of the browser's web worker."""

import json
import subprocess
import sys

import pytest

from quickpaws.pyodide import deck_routes, routes
from quickpaws.pyodide.runner import Runner
from quickpaws.room.requests import PROTOCOL
from quickpaws.server.web_files import WEB, phrases
from tests.support import paths
from tests.support.small_decks import small_deck

RECORD = paths.RELEASED / "record/0.1.0/eeek.jsonl"
OWN_DECK = "0123456789abcdef01234567"


def call(route, body, *more):
    status, answer = route(memoryview(body), *more)
    return status, json.loads(answer)


class Worker:
    def __init__(self):
        _, made = call(routes.make_table, b'{"game": "specific", "bots": ["easy"]}', None)
        self.table = {"epoch": 1, "setup": made["setup"], "log": []}
        self.received, self.closed, self.waiting, self.unloaded = [], [], None, False
        self.runner = Runner(made["code"], json.dumps(self.table), self)
        self.runner.connect(1)
        self.submit("hello", protocol=PROTOCOL, host=made["host_token"])
        self.submit("sit", token="a" * 32)
        self.commit()

    def submit(self, kind, socket_id=1, **keys):
        self.runner.receive(socket_id, json.dumps({"type": kind, **keys}), 0)

    def commit(self):
        while write := self.waiting:
            self.waiting = None
            self.table["setup"] = write["setup"] or self.table["setup"]
            self.table["log"] += write["log"]
            self.runner.stored()

    def last(self, kind):
        return next((one for one in reversed(self.received) if one["type"] == kind), None)

    def now(self):
        return 0

    def store(self, write):
        self.waiting = json.loads(write)

    def send(self, socket_id, message):
        self.received.append(json.loads(message))

    def loadDeck(self, deck):
        self.lookup = deck

    def close(self, socket_id):
        self.closed.append(socket_id)

    def setTimer(self, at):
        self.unloaded = False

    def unload(self):
        self.unloaded = True


def test_nothing_is_shown_before_it_is_stored():
    worker = Worker()
    worker.received.clear()
    worker.submit("start")
    assert worker.received == []
    assert [line["kind"] for line in worker.waiting["log"]] == ["header", "action"]
    worker.commit()
    assert worker.last("play")["step"] == 1
    assert routes.last_deck(json.dumps(worker.table))[0] == 409


def test_a_table_is_unloaded_only_once_everyone_has_left():
    worker = Worker()
    worker.runner.connect(2)
    worker.submit("start", socket_id=2)  # Sending "start" before "hello" closes the socket.
    assert worker.closed == [2]
    worker.runner.disconnect(2)
    assert not worker.unloaded
    worker.runner.disconnect(1)
    assert worker.unloaded


def test_only_a_deck_that_the_browser_holds_can_be_chosen():
    stored = small_deck(1).encode().decode()
    request = json.dumps({"game": "specific", "deck": OWN_DECK}).encode()
    assert call(routes.make_table, request, None)[1]["cause"] == "no-such-deck"
    assert call(routes.make_table, request, stored)[0] == 201
    worker = Worker()
    worker.submit("arrange", deck=OWN_DECK)
    worker.runner.deck_loaded(worker.lookup, None)
    assert worker.last("refused")["cause"] == "no-such-deck"
    worker.submit("arrange", deck=OWN_DECK)
    worker.runner.deck_loaded(worker.lookup, stored)
    worker.commit()
    assert worker.last("table")["deck"] == OWN_DECK
    assert worker.last("table")["options"]["variant"] == "first-steps"


def test_a_record_that_is_cut_short_is_refused_as_the_server_does():
    record = RECORD.read_bytes()
    assert len(call(routes.replay, record)[1]["frames"]) == record.count(b"\n") - 1
    status, answer = call(routes.replay, record[:-5])
    assert (status, answer["kind"], answer["line"]) == (400, "cut", record.count(b"\n"))


@pytest.mark.parametrize("route", [deck_routes.add_deck, deck_routes.read_for_editor])
def test_a_file_that_is_no_deck_is_refused_with_its_cause(route):
    status, answer = call(route, b'{"a": 1}')
    assert status == 400
    assert "neither a deck file nor a spreadsheet" in answer["error"]
    assert call(route, (WEB / "editor/samples/verbs.csv").read_bytes())[0] in (200, 201)


def test_a_table_starts_without_importing_the_libraries_that_read_files():
    script = "import sys, quickpaws.pyodide.routes, quickpaws.pyodide.runner; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "quickpaws.table.opening" in modules
    assert not {"chardet", "openpyxl"} & set(modules)


def test_the_server_sends_none_of_its_phrases_and_each_stand_in_has_an_original():
    served, own = phrases("en"), phrases("en", pocket=True).keys() - phrases("en").keys()
    assert "pocket.title" in own
    replaced = {key.removeprefix("pocket.instead.") for key in own if ".instead." in key}
    assert "error.offline" in replaced
    assert replaced <= served.keys()

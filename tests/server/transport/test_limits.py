import asyncio
import json
import threading
from contextlib import ExitStack, suppress

import pytest

from quickpaws.room.people import MAX_NAME
from quickpaws.server import config
from quickpaws.server.routes import replays
from quickpaws.server.transport import http
from quickpaws.table.limits import MAX_SPECTATORS
from tests.support.raw import BINARY, CLOSE, PING, PONG, TEXT, RawSocket, client_frame, exchange
from tests.support.site import refusal, running, visiting
from tools.harness.server import Server
from tools.harness.waiting import eventually

HEADER = b'{"format":"quickpaws","version":1,"game":"eeek","players":["a","b"]}'


@pytest.fixture
def table(server):
    return server.new_table("specific")


@pytest.fixture
def socket(server, table):
    with RawSocket(server.port, table["code"]) as socket:
        socket.say("hello", protocol=1)
        socket.next("table")
        yield socket


def nested(depth):
    return json.loads("[" * depth + "]" * depth)


def test_a_message_may_be_as_large_as_the_limit_and_no_larger(socket):
    hello = b'{"type":"hello","protocol":1}'
    socket.send(hello.ljust(config.MAX_MESSAGE))
    assert socket.next("table")

    socket.send(hello.ljust(config.MAX_MESSAGE + 1))

    [refused], code = socket.farewell()
    assert (code, "8 KiB" in refused["reason"]) == (1009, True)


def test_a_huge_message_is_refused_before_it_is_sent(socket):
    socket.socket.sendall(client_frame(bytes(2**20))[:200_000])

    assert socket.farewell() == ([], 1009)


def test_a_message_nested_too_deep_is_refused_and_the_socket_lives(socket):
    socket.say("hello", protocol=1, extra=nested(config.MAX_NESTING))
    assert "limit of 8" in socket.next("refused")["reason"]

    socket.say("hello", protocol=1, extra=nested(config.MAX_NESTING - 1), text="[" * 99)
    assert socket.next("table")


@pytest.mark.parametrize("kind", [TEXT, PING, PONG])
def test_a_flood_is_cut_off_and_told_why(server, table, socket, kind):
    socket.socket.sendall(client_frame(b'{"type":"pong","id":0,"at":0}', kind) * 3000)

    [refused], code = socket.farewell()
    assert (refused["cause"], code) == ("too-fast", 1008)
    server.wait_for_log(f"{table['code']}: a connection was cut off for sending too fast")


def test_a_burst_within_the_limit_is_answered(socket):
    for n in range(1, config.MESSAGE_BURST):
        socket.say("start", n=n)

    assert [socket.next("refused")["cause"] for _ in range(n)] == ["not-host"] * n


def test_pings_fragments_and_closing_mix_with_the_tables_frames(socket):
    for number in range(20):
        socket.send(b'{"type":"hello",', final=False)
        socket.send(b"%d" % number, PING)
        socket.send(b'"protocol":1}', 0)
    socket.send(b'{"type":"start"}', BINARY)
    socket.send((1000).to_bytes(2), CLOSE)

    frames = list(socket.frames())

    assert [int(body) for kind, body in frames if kind == PONG] == list(range(20))
    kinds = [json.loads(body)["type"] for kind, body in frames if kind == TEXT]
    assert (kinds.count("table"), kinds.count("refused")) == (20, 1)
    assert [kind for kind, _ in frames].count(CLOSE) == 1
    assert frames[-1] == (CLOSE, (1000).to_bytes(2))


@pytest.mark.parametrize(
    ("stream", "code"),
    [
        (client_frame(b"the end of nothing", 0), 1002),
        (client_frame(b"a", final=False) + client_frame(b"b"), 1002),
        (client_frame(b"", PING, final=False), 1002),
        (client_frame(bytes(126), CLOSE), 1002),
        (client_frame(b"", 3), 1002),
        (client_frame(b"compressed", 0x40 | TEXT), 1002),
        (client_frame(b"\xff"), 1007),
        (client_frame(bytes(70_000), final=False) + client_frame(bytes(70_000), 0)[:20], 1009),
    ],
    ids=range(8),
)
def test_a_broken_frame_closes_the_socket_once_with_the_code_that_says_why(socket, stream, code):
    socket.socket.sendall(stream)

    assert [body[:2] for kind, body in socket.frames() if kind == CLOSE] == [code.to_bytes(2)]


def test_the_limit_on_a_message_counts_bytes_and_not_characters(socket):
    socket.send("é".encode() * (config.MAX_MESSAGE // 2 + 1))

    assert socket.farewell()[1] == 1009


def test_a_client_that_never_answers_the_close_is_hung_up_on(socket):
    socket.send(bytes(config.MAX_MESSAGE + 1))

    assert list(socket.frames())[-1] == (CLOSE, (1009).to_bytes(2))


@pytest.mark.parametrize(
    ("path", "start", "limit", "status"),
    [
        (b"/api/tables", b'{"game":"eeek"}', config.MAX_BODY, 201),
        (b"/api/replay", HEADER, config.MAX_UPLOAD, 200),
    ],
)
def test_a_body_may_be_as_large_as_the_limit_and_no_larger(server, path, start, limit, status):
    assert exchange(server.port, b"POST", path, body=start.ljust(limit)).status == status

    # The refusal does not wait for the body.
    refused = exchange(server.port, b"POST", path, {b"Content-Length": b"%d" % (limit + 1)})

    assert refused.status == 413
    assert f"{limit // 1024} KiB" in json.loads(refused.body)["error"]


@pytest.mark.parametrize("path", [b"/api/tables", b"/healthz", b"/nothing", b"/no%0Athing"])
@pytest.mark.parametrize("expect", [b"200-ok", b"\xff"])
def test_an_unknown_expectation_is_refused_on_any_path(server, path, expect):
    response = exchange(server.port, b"POST", path, {b"Expect": expect})

    assert (response.status, list(json.loads(response.body))) == (417, ["error"])


async def test_a_client_that_waits_for_100_continue_gets_it(site):
    async with asyncio.timeout(20):
        response = await site.ask("/api/tables", "POST", json={"game": "eeek"}, expect100=True)

    assert response.status == 201


async def test_a_body_of_unstated_length_has_the_same_limit(site):
    async def chunks():
        for _ in range(17):
            yield b" " * 1024

    assert (await site.ask("/api/tables", "POST", data=chunks())).status == 413


async def test_a_body_that_never_comes_is_given_up_on(site, monkeypatch):
    monkeypatch.setattr(http, "BODY_TIMEOUT", 0.01)
    port, headers = int(site.url.rpartition(":")[2]), {b"Content-Length": b"5"}

    response = await asyncio.to_thread(exchange, port, b"POST", b"/api/tables", headers)

    assert response.status == 408


def test_a_body_nested_too_deep_is_refused(server):
    body = {"game": "eeek", "extra": nested(config.MAX_NESTING - 1)}
    assert server.request("/api/tables", body)[0] == 201

    status, answer = server.request("/api/tables", {**body, "extra": [body["extra"]]})

    assert (status, b"limit of 8" in answer) == (400, True)


async def test_a_name_stays_as_typed_up_to_its_limit(site):
    name = "=1+1 <b>Zoé</b> שלום ".ljust(MAX_NAME, "🐘")
    async with site.device(await site.new_table()) as device:
        refused = await refusal(device, "sit", token="x" * 16, name=name + "!")
        await device.sit(name=name)

        assert f"at most {MAX_NAME}" in refused["reason"]
        assert (await device.until(lambda: device.table["players"]))[0]["name"] == name


async def test_tables_are_limited_even_when_asked_for_at_once_or_after_a_restart(data):
    async def statuses(site):
        asks = [site.ask("/api/tables", "POST", json={"game": "eeek"}) for _ in range(5)]
        answers = await asyncio.gather(*asks)
        assert all("limit of 3" in a.data["error"] for a in answers if a.status == 429)
        return sorted(answer.status for answer in answers)

    async with running(data, max_tables=3) as site:
        assert await statuses(site) == [201, 201, 201, 429, 429]
    async with running(data, max_tables=3) as site:
        assert await statuses(site) == [429] * 5


def test_spectators_are_limited_but_never_keep_out_the_host(server, table):
    with ExitStack() as stack:

        def authenticate(**keys):
            socket = stack.enter_context(RawSocket(server.port, table["code"]))
            socket.say("hello", protocol=1, **keys)
            return socket

        for _ in range(MAX_SPECTATORS):
            authenticate().next("you")

        [refused], code = authenticate().farewell()
        assert (refused["cause"], code) == ("crowded", 1008)
        assert authenticate(host=table["host_token"]).next("you")["host"]


def test_connections_to_one_table_are_limited(server, table):
    with ExitStack() as stack:
        for _ in range(config.MAX_SOCKETS_A_ROOM + 1):
            last = stack.enter_context(RawSocket(server.port, table["code"]))

        [refused], code = last.farewell()

    assert (refused["cause"], code) == ("crowded", 1008)


async def test_records_wait_their_turn_up_to_a_limit(site, monkeypatch):
    go, frames = threading.Event(), replays.frames
    monkeypatch.setattr(replays, "frames", lambda record: go.wait(30) and frames(record))
    count = config.MAX_UPLOADS_WAITING + 1
    asks = [asyncio.create_task(site.ask("/api/replay", "POST", data=HEADER)) for _ in range(count)]

    first = await next(asyncio.as_completed(asks))
    go.set()

    assert first.status == 429
    assert [answer.status for answer in await asyncio.gather(*asks)].count(200) == count - 1


async def test_a_client_that_stops_reading_is_dropped_while_its_table_plays_on(tmp_path):
    def ask_and_never_read(socket):
        # Each hello is answered with the whole table. This is within the rate at this speed.
        with suppress(ConnectionError):
            for _ in range(20_000):
                socket.say("hello", protocol=1)

    with Server(tmp_path, speed=10_000) as server:
        async with visiting(server.url) as site:
            table = await site.new_table()
            async with site.seated(table, start=False) as (ana, ben):
                await ana.send("arrange", absent="wait")
                with RawSocket(server.port, table["code"]) as deaf:
                    await asyncio.to_thread(ask_and_never_read, deaf)
                    await eventually(lambda: site.metric("cut_off_total"))
                    await ana.send("start")
                    await ben.until(lambda: ben.play.get("step", 0) > 3)

                    assert await site.metric("sockets") == 2
                    assert ana.close_codes == ben.close_codes == []

    server.wait_for_log("cut off for not reading")

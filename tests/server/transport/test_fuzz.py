"""Nonsense, sent to a real server process: no 500, no traceback and no stuck table."""

import asyncio
import itertools
import json
from contextlib import suppress
from typing import get_args

import msgspec
import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from quickpaws.table import requests
from tests.support.paths import RECORDS
from tests.support.raw import BINARY, TEXT, UPGRADE, RawSocket, exchange
from tests.support.site import GAMES, SHORT, visiting
from tools.harness.server import Server

TOKEN = "t" * 16
_visitors = itertools.count()


def fuzz(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )


words = st.sampled_from(
    [*GAMES, TOKEN, "easy", "cow", "?", "fox", "red", "wait", "bot", "quick", "first-steps"]
)
keys = st.sampled_from(["at", "names", "target", "variant", "stealing", "game"]) | st.text(
    max_size=4
)
odd_text = st.text(st.characters(), max_size=50) | st.just("\ud800")
scalars = st.one_of(
    st.integers(-1, 4), words, st.none(), st.booleans(), st.integers(), st.floats(), odd_text
)
values = st.recursive(
    scalars, lambda inner: st.lists(inner, max_size=4) | st.dictionaries(keys, inner), max_leaves=6
)
one_line = st.binary(max_size=30).map(lambda raw: raw.translate(None, b"\r\n"))


def as_json(strategy):
    return strategy.map(lambda value: json.dumps(value).encode())


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("fuzz"), "--trust-proxy", speed=100) as server:
        server.code = server.new_table("eeek")["code"].encode()
        _, made = server.request("/api/classes", {"game": "eeek"})
        server.class_code = json.loads(made)["code"].encode()
        server.checked = 0
        yield server


def check_log(server):
    """Read only what is new, so that a traceback is blamed on the example that caused it."""
    log = server.log
    new, server.checked = log[server.checked :], len(log)
    assert "Traceback" not in new, new


def answers_sanely(server, method, path, headers=None, body=b""):
    # A new visitor each time, or the limit on wrong codes would soon answer for every route.
    headers = {b"X-Forwarded-For": b"%d" % next(_visitors), **(headers or {})}
    code = server.class_code if b"/classes" in path else server.code
    response = exchange(server.port, method, path.replace(b"CODE", code), headers, body)
    check_log(server)
    assert response.status < 500
    return response


@fuzz(150)
@given(
    st.binary()
    | as_json(values)
    | as_json(
        st.fixed_dictionaries(
            {"game": st.sampled_from(GAMES)},
            optional={
                "options": st.dictionaries(keys, values, max_size=2),
                "bots": st.lists(st.just("easy"), max_size=12) | values,
                "start": st.booleans(),
            },
        )
    )
)
@example(b"[" * 9999)
@example(b'{"game":"eeek","options":{"target":' + b"9" * 5000 + b"}}")
def test_any_body_makes_a_room_or_gets_a_cause(server, body):
    for path in (b"/api/tables", b"/api/classes"):
        response = answers_sanely(server, b"POST", path, body=body)

        assert ("code" if response.status == 201 else "error") in json.loads(response.body)


@fuzz(100)
@given(st.sampled_from(GAMES), st.integers(0, 5), st.data())
def test_any_upload_is_replayed_or_gets_its_line(server, game, number, data):
    lines = (RECORDS / f"{game}-whole-10.jsonl").read_bytes().splitlines()
    line = json.loads(lines[number])
    changed = st.builds(lambda k, v: {**line, k: v}, st.sampled_from([*line, "ms"]), values)
    lines[number] = data.draw(as_json(changed) | st.binary())

    response = answers_sanely(server, b"POST", b"/api/replay", body=b"\n".join(lines))

    assert ("frames" if response.status == 200 else "line") in json.loads(response.body)


ROUTES = [
    *(b"/", b"/t/CODE", b"/t/CODE/", b"/c/CODE", b"/static/main.js", b"/learn/eeek"),
    *(b"/api/tables" + tail for tail in (b"", b"/CODE", b"/CODE/qr.svg", b"/CODE/socket")),
    *(b"/api/classes" + tail for tail in (b"", b"/CODE", b"/CODE/report.csv", b"/CODE/socket")),
    *(b"/api/check/qr.svg", b"/api/check/socket", b"/api/languages", b"/api/replay"),
]
METHODS = st.sampled_from([b"GET", b"GET", b"GET", b"HEAD", b"POST", b"DELETE", b"OPTIONS"])
PIECES = [b"/", b"..", b"%2F", b"%00", b"%ff", b"%0A", b"%", b"?", b"#", b"\\", b"\xff", b"x" * 300]


@fuzz(250)
@given(
    METHODS,
    st.sampled_from([*ROUTES, b"/t/", b"/static/", b"/api/tables/"]),
    st.lists(st.sampled_from([*PIECES, b"CODE", b".js", b"art"]) | one_line, max_size=4),
)
@example(b"GET", b"/t/CODE/", [b"?%0D%0A%ff[ ]"])
@example(b"GET", b"/static/", [b"x" * 300, b".js"])
def test_any_path_is_answered(server, method, route, pieces):
    answers_sanely(server, method, route + b"".join(pieces))


HEADERS = [
    *UPGRADE,
    *(b"X-Forwarded-" + name for name in (b"For", b"Host", b"Proto", b"Prefix")),
    *(b"Host", b"Origin", b"Accept", b"Accept-Encoding", b"If-None-Match", b"Range", b"Cookie"),
    *(b"Content-Type", b"Content-Encoding", b"Expect", b"Sec-WebSocket-Protocol"),
    b"Authorization",
]
ODD = [b"", b"\xff", b"\xc3\xa9", b"[", b"[::1]", b"[:::]", b"a:99999", b"xn--", b"xn--0", b"a@b"]
ODD += [b"..", b"a/../..", b"gzip", b"br", b"text/html", b"https", b"a" * 4000, b"a." * 100]
ODD += [b"Bearer \xff", b"100-continue"]


@fuzz(400)
@given(
    METHODS,
    st.sampled_from(ROUTES),
    st.booleans(),
    st.dictionaries(st.sampled_from(HEADERS), st.sampled_from(ODD) | one_line, max_size=3),
)
@example(b"GET", b"/api/tables/CODE/socket", True, {b"Sec-WebSocket-Key": b"\xff"})
@example(b"GET", b"/api/tables/CODE/socket", True, {b"Sec-WebSocket-Version": b"\xff"})
@example(b"GET", b"/api/tables/CODE/qr.svg", False, {b"Host": b"a" * 4000})
@example(b"GET", b"/api/tables/CODE/qr.svg", False, {b"X-Forwarded-Prefix": b"a" * 4000})
@example(b"GET", b"/api/tables/CODE", False, {b"Host": b"xn--0"})
@example(b"POST", b"/api/tables", False, {b"Expect": b"\xff"})
@example(b"GET", b"/nothing", False, {b"Expect": b"\xff"})
def test_any_headers_are_answered(server, method, route, upgrade, headers):
    body = b'{"game":"eeek"}' if method == b"POST" else b""
    answers_sanely(server, method, route, {**(UPGRADE if upgrade else {}), **headers}, body)


def messages_like(request):
    """Each key is mostly of the right kind, so that many messages get past the decoder."""
    small, picks = st.integers(0, 3), st.dictionaries(keys, words | st.integers(-1, 40), max_size=2)
    likely = {"token": st.just(TOKEN), "pick": picks, "options": picks, "level": st.just("easy")}
    likely |= {"protocol": st.just(1), "name": odd_text, "ms": st.floats(), "locked": st.booleans()}
    likely |= dict.fromkeys(["game", "face", "colour", "pace", "absent", "camouflage"], words)
    fields = {field.name: field.required for field in msgspec.structs.fields(request)}
    del fields["n"]
    return st.fixed_dictionaries(
        {
            "type": st.just(request.__struct_config__.tag),
            **{name: likely.get(name, small) for name, required in fields.items() if required},
        },
        optional={name: likely.get(name, small) for name, needed in fields.items() if not needed},
    )


plausible = st.one_of([messages_like(request) for request in get_args(requests.TableRequest)])
spoilt = st.builds(
    lambda message, index, value: {**message, list(message)[index % len(message)]: value},
    plausible,
    st.integers(0, 5),
    values,
)
frames = st.one_of(
    st.tuples(as_json(plausible), st.sampled_from([TEXT, BINARY])),
    st.tuples(as_json(spoilt), st.just(TEXT)),
    st.tuples(as_json(values) | st.binary(), st.just(BINARY)),
)


async def play_afresh(server, tables):
    async def play(site, table):
        async with site.device(table, host=table["host_token"], plays=True) as host:
            await host.send("to-lobby")
            await host.until(lambda: host.table.get("status") == "lobby")
            for player in host.table["players"]:
                await host.send("remove", player=player["id"])
            await host.send("arrange", game="specific", options={"target": 2}, locked=False)
            await host.sit()
            await host.send("add-bot", level="easy")
            await host.send("start")
            await host.until(lambda: host.table["status"] == "over")

    async with visiting(server.url) as site:
        await asyncio.gather(*(play(site, table) for table in tables))


def test_any_messages_leave_a_table_playable(server):
    tables = []

    @fuzz(60)
    @given(st.sampled_from(GAMES), st.booleans(), st.lists(frames, min_size=10, max_size=25))
    def send(game, started, frames):
        table = server.new_table(game, options=SHORT[game], bots=["easy"])
        tables.append(table)
        with RawSocket(server.port, table["code"]) as socket:
            socket.say("hello", protocol=1, host=table["host_token"])
            socket.say("sit", token=TOKEN)
            if started:
                socket.say("start")
            for body, kind in frames:
                socket.send(body, kind)
            socket.say("hello", protocol=-7)
            while "not -7" not in socket.next("refused")["reason"]:
                pass
        check_log(server)

    send()
    asyncio.run(play_afresh(server, tables))


@fuzz(100)
@given(st.binary(min_size=1))
def test_any_bytes_on_a_socket_hurt_only_that_socket(server, raw):
    with RawSocket(server.port, server.code.decode()) as socket, suppress(ConnectionError):
        socket.say("hello", protocol=1)
        socket.socket.sendall(raw)

    assert answers_sanely(server, b"GET", b"/api/tables/CODE").status == 200

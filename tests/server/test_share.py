"""`--share`, against a stand-in. The PATH holds nothing else, so the real program cannot run."""

import asyncio
import json
import os
import signal
from contextlib import closing, contextmanager
from queue import SimpleQueue
from types import SimpleNamespace

import pytest
from yarl import URL

from quickpaws.cli.tunnel import progress
from quickpaws.cli.tunnel.advice import describe
from quickpaws.cli.tunnel.process import Tunnel
from quickpaws.server import addresses
from quickpaws.server.config import Config, Share
from quickpaws.server.routes.pages import WEB
from quickpaws.server.transport import http, sharing
from quickpaws.server.transport.throttle import BucketsByAddress
from tests.support import cloudflared
from tests.support.cloudflared import CONNECTED, CREATED, LINK
from tests.support.site import running, visiting
from tools.harness.server import Server

NOWHERE = URL("http://127.0.0.1:1/")  # For tests that send nothing through the tunnel.
BODY = {"game": "eeek"}

pytestmark = pytest.mark.posix  # The fake cloudflared is a shell script.


@pytest.fixture(autouse=True)
def programs(tmp_path, monkeypatch):
    folder = tmp_path / "programs"
    folder.mkdir()
    monkeypatch.setenv("PATH", str(folder))
    return folder


@pytest.fixture
def stand_in(programs):
    with closing(cloudflared.StandIn(programs)) as stand_in:
        yield stand_in


class Watched:
    def __init__(self):
        self.share, self._said = Share(), SimpleQueue()
        self.tunnel = Tunnel(self.share, NOWHERE, lambda share: self._said.put(describe(share)))

    @contextmanager
    def forwarding(self):
        self.tunnel.start()
        try:
            yield
        finally:
            self.tunnel.stop()

    def next_said(self):
        said = self._said.get(timeout=20)
        return self.next_said() if said.startswith("Asking") else said


def afar(address):
    return {"CF-Connecting-IP": address, "Host": cloudflared.HOST}


async def test_a_relative_plays_by_the_link_and_home_plays_on_when_it_dies(tmp_path, stand_in):
    server = Server(tmp_path, "--share", speed=100)
    server.command[:3] = cloudflared.with_short_hold_back("quickpaws")
    with server:
        edge = stand_in.started()["edge"]
        stand_in.log(*CREATED, CONNECTED)
        server.wait_for_log("Anyone with the link can come in")
        assert f"Shared at {LINK}" in server.log
        async with visiting(server.url) as home, visiting(edge, force_close=True) as away:
            table = await home.new_table()
            path = f"/api/tables/{table['code']}"
            assert table["url"] == f"{LINK}t/{table['code']}"
            picture = await home.ask(f"{path}/qr.svg")
            assert picture.body == http.qr_response(URL(table["url"])).body
            made = await away.ask("/api/tables", "POST", json=BODY, headers={"Origin": LINK[:-1]})
            assert made.status == 201
            assert [(await site.ask("/metrics")).status for site in (home, away)] == [200, 403]
            async with away.seated(table):
                await away.finished(table)

            table = await home.new_table()
            async with home.seated(table, start=False) as (ana, _):
                stand_in.close()
                server.wait_for_log("start Quickpaws again with --share")
                await ana.send("start")
                await home.finished(table)
                assert ana.close_codes == []
            assert (await home.describe(table))["url"].startswith(server.url)


@pytest.mark.parametrize("name", ["SIGINT", "SIGKILL"])
def test_the_tunnel_ends_however_the_server_does(tmp_path, stand_in, name):
    stop = signal.Signals[name]
    with Server(tmp_path, "--share", start_new_session=True) as server:
        stand_in.started()
        os.killpg(server.process.pid, stop)  # The whole group, as a terminal does for Ctrl+C.

        assert stand_in.has_ended()
        assert server.process.wait(20) == (0 if stop == signal.SIGINT else -stop)
    assert "cloudflared has stopped" not in server.log


def test_a_tunnel_that_ignores_the_request_to_stop_is_killed(stand_in):
    watched = Watched()
    with watched.forwarding():
        stand_in.started()
        stand_in.log("hang", *CREATED, CONNECTED)
        assert "Connected" in watched.next_said()

    assert stand_in.has_ended()


def follow(*steps):
    """Play (time, log line) pairs to a `Progress`. Return the state and the link after each."""
    share = Share()
    tunnel = progress.Progress(share, lambda _: None, now=0)
    seen = []
    for now, line in [*((0, line) for line in CREATED), *steps]:
        tunnel.read(line, now)
        tunnel.advance(now)
        seen.append((share.state, share.url and str(share.url)))
    return seen[len(CREATED) :]


def test_a_new_link_is_held_back_for_20_seconds_and_given_out_only_while_connected():
    steps = {
        (19, cloudflared.BLOCKED): ("connecting", None),
        (20, ""): ("slow", None),
        (21, cloudflared.RETRYING): ("slow", None),
        (30, CONNECTED): ("held-back", None),
        (31, CONNECTED): ("held-back", None),
        (49.9, ""): ("held-back", None),
        (50, ""): ("open", LINK),
        (60, cloudflared.RETRYING): ("lost", None),
        (61, CONNECTED): ("open", LINK),
    }

    assert follow(*steps) == list(steps.values())


def test_a_link_that_is_lost_while_held_back_is_not_given_out_when_the_time_is_up():
    steps = (1, CONNECTED), (2, cloudflared.RETRYING), (30, ""), (31, CONNECTED)

    assert follow(*steps)[1:] == [("lost", None), ("lost", None), ("open", LINK)]


def test_a_second_start_keeps_the_link_and_a_start_after_a_stop_waits_again(stand_in):
    watched = Watched()
    for _ in range(2):
        with watched.forwarding():
            stand_in.started()
            stand_in.log(*CREATED, CONNECTED)
            assert "within 20 seconds" in watched.next_said()
            watched.tunnel.start()
            assert watched.share == Share(None, "held-back")
        assert stand_in.has_ended()
        assert watched.share == Share(None, "off")


@pytest.mark.parametrize("lines", [[cloudflared.OFFLINE], [*CREATED, cloudflared.BLOCKED]])
def test_a_tunnel_that_never_connects_gives_its_reason_and_no_link(stand_in, lines):
    watched = Watched()
    with watched.forwarding():
        stand_in.started()
        stand_in.log(*lines)
        stand_in.close()

        assert f"nothing is shared. It said: {lines[-1]}" in watched.next_said()


def test_the_users_own_tunnel_settings_are_left_out(stand_in, monkeypatch):
    monkeypatch.setenv("TUNNEL_NAME", "work")
    with Watched().forwarding():
        started = stand_in.started()

    assert "TUNNEL_NAME" not in started["variables"]
    assert (started["flags"]["config"], started["flags"]["url"]) == ("", "http://127.0.0.1:1")


def test_a_missing_or_broken_program_is_explained(programs):
    watched = Watched()
    with watched.forwarding():
        assert "cloudflared is not installed" in watched.next_said()

    (programs / "cloudflared").write_bytes(b"half a download")
    (programs / "cloudflared").chmod(0o755)
    with watched.forwarding():
        assert f"cannot run {programs / 'cloudflared'}" in watched.next_said()


@pytest.mark.parametrize(
    ("host", "origin"), [("0.0.0.0", "127.0.0.1"), ("::", "127.0.0.1"), ("::1", "[::1]")]
)
def test_the_tunnel_leads_to_where_the_server_listens(data, host, origin):
    assert str(addresses.origin_url(Config(data=data, host=host), 81)) == f"http://{origin}:81/"


@pytest.mark.parametrize("path", sharing.LIMITS)
async def test_each_address_makes_only_so_many_and_mistakes_are_free(data, monkeypatch, path):
    monkeypatch.setitem(sharing.LIMITS, path, sharing.LIMITS[path]._replace(at_once=3))
    sheet = (WEB / "editor/samples/verbs.csv").read_bytes()
    good = sheet if path == "/api/decks" else json.dumps(BODY)
    async with running(data, share=Share(URL(LINK), "open")) as site:

        def make(headers, body=good):
            return site.ask(path, "POST", data=body, headers=headers)

        assert (await make(afar("2001:db8::1"), "nonsense")).status == 400
        together = await asyncio.gather(*(make(afar(f"2001:db8::{n}")) for n in range(1, 6)))
        others = [await make(afar("203.0.113.8")), await make({})]

    assert sorted(answer.status for answer in together) == [201, 201, 201, 429, 429]
    refused = max(together, key=lambda answer: answer.status)
    assert refused.data["cause"] == "made-too-many"
    assert f"too many {path.removeprefix('/api/')}" in refused.data["error"]
    assert [answer.status for answer in others] == [201, 201]


@pytest.mark.parametrize("share", [None, Share(state="off")])
async def test_nothing_is_limited_while_nothing_is_shared(data, share):
    async with running(data, share=share) as site:
        for _ in range(sharing.LIMITS["/api/classes"].at_once + 1):
            assert (await site.ask("/api/classes", "POST", json=BODY)).status == 201
        assert (await site.ask("/metrics", headers=afar("203.0.113.8"))).status == 200


async def test_with_share_a_class_uses_the_link_too(data):
    async with running(data, share=Share(URL(LINK), "open")) as site:
        made = (await site.ask("/api/classes", "POST", json=BODY)).data

    assert made["url"] == f"{LINK}c/{made['code']}"


def test_an_allowance_comes_back_with_time():
    allowance = BucketsByAddress(rate=1 / 60, burst=2)
    taken = [allowance.of("ana", now).take(now) for now in (0, 0, 0, 59, 61, 62)]

    assert taken == [True, True, False, False, True, False]


async def test_a_visitors_own_forwarded_headers_are_not_believed(data):
    said = {**afar("203.0.113.8"), "X-Forwarded-Host": "example.org", "X-Forwarded-Prefix": "/x"}
    async with running(data, share=Share(state="connecting"), trust_proxy=True) as site:
        table = (await site.ask("/api/tables", "POST", json=BODY, headers=said)).data

    assert table["url"] == f"{LINK}t/{table['code']}"


def test_a_device_on_the_wifi_is_neither_the_tunnel_nor_this_computer(data):
    def from_wifi(headers):
        socket = {"sockname": ("192.168.1.5", 7297)}
        return SimpleNamespace(headers=headers, remote="192.168.1.9", get_extra_info=socket.get)

    config = Config(data=data, share=Share(state="connecting"))
    assert addresses.visitor(from_wifi(afar("203.0.113.8")), config) == "192.168.1.9"
    assert not addresses.at_this_computer(from_wifi({"Host": "localhost"}))

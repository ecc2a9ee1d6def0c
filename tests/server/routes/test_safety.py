import aiohttp
import pytest

from tests.support.raw import UPGRADE, exchange
from tests.support.site import refusal, running, visiting
from tools.harness.server import Server

HOST_POWERS = {
    "add-bot": {"level": "easy"},
    "remove": {"player": 0},
    "readmit": {"player": 0},
    "head-start": {"player": 1, "ms": 5000},
    "arrange": {"locked": True},
    "start": {},
    "to-lobby": {},
}


async def test_only_the_hosts_token_has_the_hosts_powers(site):
    table, other = await site.new_table(), await site.new_table()
    async with (
        site.seated(table, start=False) as (ana, ben),
        site.device(table, host=other["host_token"]) as other_host,
        site.device(table, host=ben.tokens[0]) as seat_as_host,
    ):
        await ana.until(lambda: len(ana.table["players"]) == 2)
        before = ana.table
        for device in (ben, other_host, seat_as_host):
            for kind, keys in HOST_POWERS.items():
                assert (await refusal(device, kind, **keys))["cause"] == "not-host"
        assert ana.table == before


async def test_only_a_seats_token_acts_for_it(site):
    table = await site.new_table()
    async with site.seated(table, plays=False) as (ana, ben), site.device(table) as namesake:
        await namesake.sit(name="Ben")
        mine = {"seat": ben.seats[0], "step": ben.play["step"]}
        acts = {"throw": mine, "move": {**mine, "index": 0}, "press": mine}
        acts |= {"pick": {**mine, "pick": {}}, "leave": {"player": 1}}
        for device in (ana, namesake):
            for kind, keys in acts.items():
                assert (await refusal(device, kind, **keys))["cause"] == "not-yours"
        assert (await refusal(namesake, "invite", player=1, token="x" * 16))["cause"] == "not-yours"


async def test_chance_cannot_be_sent(site):
    async with site.seated(await site.new_table(), plays=False) as (ana, _):
        for kind in ("roll", "deal", "time-up"):
            assert (await refusal(ana, kind, legs="4"))["cause"] == "bad-message"


@pytest.mark.posix
async def test_the_log_tells_what_happened_but_no_token_or_name(tmp_path):
    with Server(tmp_path, speed=100) as server:
        async with visiting(server.url) as site:
            table = await site.new_table()
            async with site.seated(table) as (ana, ben):
                await site.finished(table)
                await refusal(ben, ben.tokens[0], token=ana.tokens[0])
        tokens = [token.encode() for token in (table["host_token"], *ana.tokens, *ben.tokens)]
        socket = f"/api/tables/{table['code']}/socket".encode()
        for token in tokens:
            exchange(server.port, b"GET", b"/t/%s?seat=%s" % (token, token))
            exchange(server.port, b"GET", b"/", {b"Authorization": b"Bearer %s\x00" % token})
            exchange(server.port, b"GET", socket, {**UPGRADE, b"Sec-WebSocket-Protocol": token})

    events = [line.split(" ", 2)[2] for line in server.log.splitlines() if line[:1].isdigit()]
    assert events == [
        f"INFO listening on 127.0.0.1 port {server.port}, with games in {server.data}",
        f"INFO table {table['code']} made",
        "INFO stopped",
    ]
    seen = [server.log.encode(), str([ana.messages, ben.received("table")]).encode()]
    seen += [file.read_bytes() for file in server.data.iterdir()]
    assert not [token for token in tokens for place in seen if token in place]


@pytest.mark.parametrize(
    ("origin", "allowed"),
    [
        ("{own}", True),
        ("https://example.org", True),
        ("https://example.org:8443", False),
        ("https://example.org.other.example", False),
        ("http://127.0.0.1", False),
        ("null", False),
        ("", False),
    ],
)
async def test_other_sites_can_neither_open_a_socket_nor_post(data, origin, allowed):
    async with running(data, public_url="https://example.org/games/") as site:
        table, headers = await site.new_table(), {"Origin": origin.format(own=site.url)}
        posted = await site.ask("/api/tables", "POST", json={"game": "eeek"}, headers=headers)
        try:
            async with site.session.ws_connect(site.device(table).url, headers=headers):
                opened = 101
        except aiohttp.WSServerHandshakeError as error:
            opened = error.status

    assert (posted.status, opened) == ((201, 101) if allowed else (403, 403))


async def test_a_forwarded_host_does_not_make_an_origin_ours_unless_trusted(site):
    headers = {"Origin": "https://other.example", "X-Forwarded-Host": "other.example"}

    assert (await site.ask("/api/tables", "POST", json={}, headers=headers)).status == 403


async def test_every_answer_has_a_strict_policy(site):
    code, host = (await site.new_table())["code"], site.url.removeprefix("http://")
    for path in ("/", f"/t/{code}", f"/api/tables/{code}/qr.svg", "/static/main.js", "/nothing"):
        headers = (await site.ask(path)).headers
        policy = dict(rule.split(" ", 1) for rule in headers["Content-Security-Policy"].split("; "))

        assert policy["default-src"] == policy["frame-ancestors"] == "'none'"
        assert policy["script-src"] == "'self'"
        assert policy["connect-src"] == f"'self' ws://{host} wss://{host}"
        assert "unsafe" not in policy["style-src"]
        assert headers["X-Content-Type-Options"] == "nosniff"


async def test_a_made_up_host_header_gets_into_neither_the_policy_nor_a_link(site):
    headers = {"Host": "x; script-src *"}

    response = await site.ask("/api/tables", "POST", json={"game": "eeek"}, headers=headers)

    assert "*" not in response.headers["Content-Security-Policy"]
    assert response.data["url"].startswith(site.url)

import asyncio
import itertools
from collections import Counter
from contextlib import AsyncExitStack
from urllib.parse import quote

import pytest
from yarl import URL

from quickpaws.room.codes import ALPHABET
from quickpaws.server.config import MISS_BURST
from quickpaws.server.transport import http
from quickpaws.server.transport.throttle import Guesses
from tests.support.site import running

WRONG_CODES = ["BBBB" + "".join(end) for end in itertools.product(ALPHABET, repeat=2)]


@pytest.fixture
def still_clock(monkeypatch):
    """No guesses are earned back while the test runs, however slow the machine."""
    monkeypatch.setattr("quickpaws.server.transport.throttle.MISSES_A_SECOND", 0)


async def link_and_reach(site, **headers):
    """Make a table, check that its QR code holds its link, and return the link's root."""
    body = {"game": "eeek"}
    table = (await site.ask("/api/tables", "POST", json=body, headers=headers)).data
    path = f"/api/tables/{table['code']}"
    described = (await site.ask(path, headers=headers)).data
    picture = await site.ask(f"{path}/qr.svg", headers=headers)
    assert picture.body == http.qr_response(URL(table["url"])).body
    assert described["url"] == table["url"]
    return table["url"].removesuffix(f"t/{table['code']}"), described["reach"]


@pytest.mark.parametrize("host", ["0.0.0.0", "::"])
@pytest.mark.parametrize("opened_as", ["localhost", "127.0.0.1", "[::1]", "0.0.0.0"])
async def test_a_host_on_localhost_shares_the_lan_address(data, adapters, host, opened_as):
    adapters.update(
        docker0="172.17.0.1", eth1="169.254.3.3", wlan0="10.0.0.7", ip6=("fe80::1", 0, 2)
    )
    async with running(data, host=host) as site:
        found = await link_and_reach(site, Host=f"{opened_as}:7297")

    assert found == ("http://10.0.0.7:7297/", "network")


async def test_with_no_network_the_link_is_for_this_device_only(data, adapters):
    async with running(data, host="0.0.0.0") as site:
        assert await link_and_reach(site) == (f"{site.url}/", "device")


async def test_a_server_on_loopback_does_not_offer_the_lan_address(data, adapters):
    adapters["wlan0"] = "192.168.1.5"
    async with running(data) as site:
        assert await link_and_reach(site) == (f"{site.url}/", "device")


async def test_an_address_that_others_can_reach_is_shared_as_it_was_opened(data, adapters):
    adapters["wlan0"] = "192.168.1.5"
    async with running(data, host="0.0.0.0") as site:
        assert await link_and_reach(site, Host="den.local") == ("http://den.local/", "network")
        assert await link_and_reach(site, Host="example.org") == ("http://example.org/", "anyone")


async def test_the_public_url_is_shared_whatever_was_opened(data):
    async with running(data, public_url="https://example.org/games") as site:
        assert await link_and_reach(site) == ("https://example.org/games/", "anyone")


@pytest.mark.parametrize("trusted", [True, False])
async def test_forwarded_headers_count_only_when_trusted(data, trusted):
    said = {"Proto": "https", "Host": "made-up.example, example.org", "Prefix": "/games"}
    async with running(data, trust_proxy=trusted) as site:
        link, _ = await link_and_reach(site, **{f"X-Forwarded-{k}": v for k, v in said.items()})

    assert link == ("https://example.org/games/" if trusted else f"{site.url}/")


async def test_a_code_joins_however_it_is_typed(site):
    table = await site.new_table()
    code = table["code"]
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in code)
    gaps = [" ", "-", "–", " - ", "\u00a0"]
    for typed in [code.lower(), f" {code} ", wide, *(code[:3] + gap + code[3:] for gap in gaps)]:
        spelt = {"code": quote(typed)}
        assert (await site.describe(spelt))["code"] == code
        assert str((await site.ask(f"/t/{spelt['code']}")).url) == table["url"]
        async with site.device(spelt) as device:
            assert (await device.until(lambda: device.table))["code"] == code


async def test_a_stray_slash_or_the_wrong_folder_leads_to_the_table(site):
    table = await site.new_table()
    code = table["code"]
    for path, tail in {f"/t/{code}/": "", f"/c/{code}": "", f"/t/{code}/?a=b": "?a=b"}.items():
        assert str((await site.ask(path)).url) == table["url"] + tail


async def test_a_link_preview_or_a_look_takes_no_seat(site):
    table = await site.new_table()
    for method in ("GET", "HEAD"):
        response = await site.ask(f"/t/{table['code']}", method)
        assert (response.status, response.cookies) == (200, {})

    async with site.device(table) as looker:
        assert (await looker.until(lambda: looker.table))["players"] == []


async def test_sixty_devices_join_and_return_from_an_address_that_is_guessing(data, still_clock):
    async with running(data) as site:
        tables = [await site.new_table() for _ in range(15)]
        for code in WRONG_CODES[:MISS_BURST]:
            await site.ask(f"/api/tables/{code}")
        assert (await site.ask("/api/tables/ZZZZZZ")).status == 429

        async def join(stack, table):
            assert (await site.ask(f"/t/{table['code']}")).status == 200
            device = await stack.enter_async_context(site.device(table))
            return device, await device.sit()

        async def reconnect(device):
            await device.socket.close()
            await device.until(lambda: device.close_codes and "you" in device.latest)
            return device.latest["you"]["players"]

        async with AsyncExitStack() as stack:
            joined = await asyncio.gather(*(join(stack, table) for table in tables * 4))
            seats = await asyncio.gather(*(reconnect(device) for device, _ in joined))

    assert len(seats) == 60
    assert seats == [[player] for _, player in joined]


async def test_guesses_sent_all_at_once_learn_no_more_than_guesses_one_by_one(data, still_clock):
    async with running(data) as site:
        unknown = await site.new_table()
    async with running(data) as site:
        answers = await asyncio.gather(*(site.ask(f"/api/tables/{c}") for c in WRONG_CODES[:200]))
        right = await site.ask(f"/api/tables/{unknown['code']}")
        async with site.device(unknown) as device:
            assert device.received("refused")[0]["cause"] == "too-fast"

    assert Counter(a.status for a in answers) == {404: MISS_BURST, 429: 200 - MISS_BURST}
    assert (right.status, right.headers["Retry-After"]) == (429, "2")


def test_a_guesser_earns_one_try_a_second():
    guesses = Guesses()
    for _ in range(MISS_BURST):
        guesses.miss("here", 0)

    assert not guesses.may_try("here", "BBBBBB", 0.9)
    assert guesses.may_try("there", "BBBBBB", 0.9)
    assert guesses.may_try("here", "BBBBBB", 1.1)


@pytest.mark.parametrize(
    ("trusted", "guesser", "other", "status"),
    [
        (True, "192.0.2.1", "192.0.2.2", 404),
        (False, "192.0.2.1", "192.0.2.2", 429),
        (True, "192.0.2.1", "192.0.2.2, 192.0.2.1", 429),
        (True, "2001:db8::1", "2001:db8::2", 429),
        (True, "2001:db8::1", "2001:db8:0:1::1", 404),
        (True, "::ffff:192.0.2.1", "::ffff:192.0.2.2", 404),
    ],
)
async def test_who_counts_as_the_same_guesser(data, still_clock, trusted, guesser, other, status):
    async with running(data, trust_proxy=trusted) as site:
        for _ in range(MISS_BURST):
            await site.ask("/api/tables/wrong", headers={"X-Forwarded-For": guesser})

        response = await site.ask("/api/tables/wrong", headers={"X-Forwarded-For": other})

    assert response.status == status

"""The printed link to practice, which exists only where a family could open it."""

import json

import pytest

from quickpaws.links.home import Level, LinkRequest, pocket_link, server_link
from quickpaws.pyodide.link_routes import home_link
from tests.support.site import running

SHAPES = {"deck": "shapes", "dice": 2}
UNREACHABLE = {
    "device": "localhost:7297 LOCALHOST. app.localhost 127.0.0.1 127.8.8.8 0.0.0.0 "
    "[::1] [::ffff:7f00:1]",
    "network": "10.0.0.7 172.16.4.4 192.168.1.20:7297 169.254.7.7 100.64.0.9 [fe80::1] [fd00::7] "
    "[::ffff:a00:7] laptop laptop. Laptop.local laptop.local. pc.lan pc.school.internal fritz.box",
    "temporary": "four-random-words.trycloudflare.com",
}


def request(home):
    return LinkRequest(home, Level(**SHAPES))


@pytest.mark.parametrize(
    ("host", "obstacle"), [(h, why) for why, hosts in UNREACHABLE.items() for h in hosts.split()]
)
def test_an_address_that_families_cannot_reach_gets_a_reason_and_no_link(host, obstacle):
    home = f"https://{host}/"
    links = [
        pocket_link(request(home)),
        server_link(request(home), None, shared=False),
        server_link(request("https://example.org/"), home, shared=False),
    ]
    assert {(link.url, link.qr, link.obstacle) for link in links} == {("", "", obstacle)}


def test_a_file_has_no_link():
    assert pocket_link(request("file:///C:/quickpaws.html#")).obstacle == "file"


def test_a_tunnel_is_never_used_and_a_public_address_is_used_despite_it():
    local = request("http://localhost:7297/")
    assert server_link(local, None, shared=True).obstacle == "temporary"
    link = server_link(local, "https://example.org/games", shared=True)
    assert link.url == "https://example.org/games/practice?deck=shapes&dice=2"


@pytest.mark.parametrize("path", ["/games/", "/games/quickpaws.html"])
def test_a_pocket_link_keeps_only_the_host_and_the_path(path):
    body = {"home": f"https://ana:secret@example.org{path}?class=BCDFGH#", "level": SHAPES}
    status, answer = home_link(memoryview(json.dumps(body).encode()))
    assert status == 200
    assert json.loads(answer)["url"] == f"https://example.org{path}#practice?deck=shapes&dice=2"


async def test_the_route_uses_the_public_address_and_takes_nothing_but_a_level(tmp_path):
    async with running(tmp_path, public_url="https://example.org/") as site:

        async def ask(level, home=site.url):
            return await site.ask("/api/home-link", "POST", json={"home": home, "level": level})

        numbers = await ask({"highest": 20, "numbers": "words", "language": "fr"})
        query = "highest=20&numbers=words&language=fr"
        assert numbers.data["url"] == f"https://example.org/practice?{query}"
        for level, cause in [
            ({**SHAPES, "person": "Ana"}, "person"),
            ({"deck": "0" * 24, "dice": 1}, "built-in deck"),
            ({"deck": "materials", "dice": 2}, "from 1 to 1"),
            ({"highest": 20, "deck": "Ana"}, "built-in deck"),
            ({"highest": 20, "numbers": "Ana"}, "numbers"),
            ({}, "built-in deck"),
        ]:
            refused = await ask(level)
            assert refused.status == 400 and cause in refused.data["error"]
        assert (await ask(SHAPES, home="http://[")).status == 400

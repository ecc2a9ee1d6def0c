"""What the HAProxy configuration does with a request."""

import asyncio
from urllib.parse import quote

from yarl import URL

from quickpaws.room.codes import ALPHABET, read_code
from quickpaws.server.app import make_app
from quickpaws.server.config import Config
from tests.support.copies import history, save, upload, written
from tests.support.site import visiting

# Between them they have every letter in every place.
CODES = [(ALPHABET * 2)[start : start + 6] for start in range(len(ALPHABET))]


def spellings(code):
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in code)
    typed = [code.lower(), f"{code[:3]}-{code[3:]}", f" {code[:2]} {code[2:].lower()} "]
    typed += ["\u2013".join(code), "\u00a0".join(code), wide, wide.lower()]
    assert {read_code(each) for each in typed} == {code}
    escaped = "".join(f"%{ord(letter):x}" for letter in code)
    return [*map(quote, typed), quote(wide).lower(), escaped, f"{code}BC", f"{code}?from=qr"]


async def served_by(crowd, path):
    url = URL(crowd.url + path, encoded=True)
    # No route takes OPTIONS, so no node counts these made-up codes as guesses.
    async with crowd.session.options(url) as response:
        return response.headers["X-Served-By"]


async def test_a_code_goes_to_one_node_in_every_route_however_it_was_typed(crowd, tmp_path):
    routes = {r.canonical for r in make_app(crowd.store, Config(data=tmp_path)).router.resources()}
    routes = [route for route in routes if "{code}" in route]
    assert len(routes) > 10

    nodes = set()
    for code in CODES:
        paths = [route.format(code=code) for route in routes]
        paths += [f"/{page}/{each}" for each in spellings(code) for page in ("t", "api/classes")]
        [node] = {await served_by(crowd, path) for path in paths}
        nodes.add(node)

    assert len(nodes) == 3


async def test_requests_that_name_no_code_are_shared_out(crowd):
    assert len({await served_by(crowd, "/") for _ in range(6)}) == 3


async def test_a_copy_that_is_uploaded_twice_at_once_makes_one_class(cluster, crowd):
    data = written(history())
    async with visiting(cluster.proxy.url) as site:
        twice = await asyncio.gather(upload(site, data), upload(site, data))
        opened = twice[0].data["class"]
        assert sorted(answer.status for answer in twice) == [200, 201]
        assert await save(site, opened["code"], opened["token"])


async def test_metrics_come_only_from_a_node_itself(cluster, crowd):
    answers = [await crowd.session.get(f"{s.url}/metrics") for s in (cluster.proxy, *cluster.nodes)]

    assert [answer.status for answer in answers] == [404, 200, 200, 200]


async def test_links_hold_the_visitors_address_and_no_forwarded_header_of_theirs(crowd):
    made_up = {"Host": "elsewhere.example", "Prefix": "/elsewhere", "Proto": "https"}
    headers = {f"X-Forwarded-{name}": value for name, value in made_up.items()}
    headers["Host"] = "games.example"

    async with crowd.session.post(
        f"{crowd.url}/api/tables", json={"game": "eeek"}, headers=headers
    ) as response:
        made = await response.json()

    assert made["url"] == f"http://games.example/t/{made['code']}"

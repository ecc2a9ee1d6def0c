"""The app's routes: who may use them, and the faraway link's switch, against a stand-in."""

import asyncio
import json
from contextlib import closing

import pytest

from quickpaws.server.config import Desktop, Share
from tests.support import cloudflared
from tests.support.cloudflared import CONNECTED, CREATED, LINK
from tests.support.desktop import Computer
from tests.support.site import running
from tools.harness.waiting import wait_until

SECRET = {"Authorization": "Bearer secret"}
ROUTES = [("/api/desktop", "GET"), ("/api/desktop/share", "POST"), ("/api/desktop/quit", "POST")]


@pytest.fixture
def switched():
    return []


@pytest.fixture
def desktop(switched):
    return Desktop(secret="secret", set_sharing=switched.append, install={}, quit=asyncio.Event())


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 401),  # This is all that a plain proxy on the same computer sends.
        ({"Authorization": "Bearer guess"}, 403),
        ({"Authorization": "Bearer sécret"}, 403),
        (SECRET | {"X-Forwarded-For": "203.0.113.8"}, 403),
        (SECRET | {"CF-Connecting-IP": "203.0.113.8", "Host": cloudflared.HOST}, 403),
    ],
)
async def test_loopback_is_not_enough_and_nor_is_the_secret_from_afar(
    tmp_path, desktop, switched, headers, status
):
    async with running(tmp_path, share=Share(), desktop=desktop) as site:
        answers = [await site.ask(*route, json={"on": True}, headers=headers) for route in ROUTES]

    assert [answer.status for answer in answers] == [status] * 3
    assert (switched, desktop.quit.is_set()) == ([], False)


async def test_only_the_apps_own_computer_gets_a_page_with_the_controls(tmp_path, desktop):
    async with running(tmp_path, share=Share(), desktop=desktop) as site:
        here = await site.ask("/")
        afar = await site.ask("/", headers={"X-Forwarded-For": "203.0.113.8"})

    assert [b"data-desktop" in page.body for page in (here, afar)] == [True, False]
    assert b"secret" not in here.body


async def test_quickpaws_serve_has_no_such_routes(tmp_path):
    async with running(tmp_path) as site:
        assert [(await site.ask(*route, headers=SECRET)).status for route in ROUTES] == [404] * 3
        assert b"data-desktop" not in (await site.ask("/")).body


async def test_with_a_public_url_there_is_no_switch(tmp_path, desktop, switched):
    public = "https://example.org/games/"
    async with running(tmp_path, share=Share(), desktop=desktop, public_url=public) as site:
        status = (await site.ask("/api/desktop", headers=SECRET)).data
        refused = await site.ask(*ROUTES[1], json={"on": True}, headers=SECRET)

    assert (status["nearby"]["url"], status["sharing"]) == (public, None)
    assert (refused.status, switched) == (409, [])


@pytest.mark.linux
def test_the_switch_works_once_cloudflared_is_installed_and_quit_ends_the_tunnel(tmp_path):
    computer = Computer(tmp_path)

    def switch(on):
        return computer.ask("/share", {"on": on})[1]["sharing"]

    def open_link():
        assert switch(True) == "connecting"
        stand_in.started()
        stand_in.log(*CREATED, CONNECTED)
        return wait_until(lambda: computer.ask()[1]["faraway"])["url"]

    def invitation():
        return json.loads(app.request(f"/api/tables/{code}")[1])["url"]

    with computer.app as app:
        code = app.new_table("eeek")["code"]
        assert switch(True) == "missing"
        with closing(cloudflared.StandIn(computer.programs)) as stand_in:
            assert (open_link(), switch(True), invitation()) == (LINK, "open", f"{LINK}t/{code}")
            assert computer.ask()[1]["nearby"]["url"] == f"{app.url}/"
            made = json.loads(app.request("/api/classes", {"game": "specific"})[1])
            check = json.loads(app.request("/api/check")[1])
            assert made["url"] == f"{app.url}/c/{made['code']}"
            assert check["url"] == f"{app.url}/check"

            assert (switch(False), invitation()) == ("off", f"{app.url}/t/{code}")
            assert stand_in.has_ended()

            assert open_link() == LINK
            computer.ask("/quit", {})
            assert (stand_in.has_ended(), app.process.wait(20)) == (True, 0)

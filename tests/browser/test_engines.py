"""A whole game of each kind in WebKit and in Firefox, with the mouse."""

import json

import pytest

from quickpaws.games.specific.animals import ANIMALS
from tests.support.browser.actions import FAULTS
from tools.harness.browser.engines import ENGINES, DriverError

SPEED = 4
GAMES = {"specific": {"target": 2}, "eeek": {"target": 3}}
DEEDS = {"specific": "touch", "eeek": "flip"}
# The server's address counts as secure, so take away what a home's plain http would not have.
WITHOUT_WAKE_LOCK = "() => delete Navigator.prototype.wakeLock"
FOLLOW_LINK = """(href) => {
  const link = Object.assign(document.createElement("a"), {href});
  document.body.append(link);
  link.click();
  link.remove();
}"""
BROKEN_PICTURES = """() => [...document.images]
  .filter((image) => image.offsetWidth && image.complete && !image.naturalWidth)
  .map((image) => image.src.slice(0, 200))"""


@pytest.fixture(scope="module", params=ENGINES)
def page(request, tmp_path_factory):
    with ENGINES[request.param](tmp_path_factory.mktemp(request.param)) as page:
        yield page


def open_as_host(page, server, game):
    table = server.new_table(game, bots=["random"], options=GAMES[game])
    keys = {"code": table["code"], "host": table["host_token"], "tokens": []}
    page.goto(server.url)
    page.wait_for("() => document.querySelector('.home') !== null")
    page.evaluate("(keys) => { localStorage['quickpaws/tables'] = keys }", json.dumps([keys]))
    page.evaluate(WITHOUT_WAKE_LOCK)
    page.evaluate(FOLLOW_LINK, f"t/{table['code']}")
    return table["code"]


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game(page, server, game):
    code = open_as_host(page, server, game)
    page.click(".lobby-join .option")
    page.wait_for("() => document.querySelector('.lobby-place') !== null")
    page.click(".lobby-foot .round")
    # We start, or the bot might win before our turn.
    page.start_game(first=2)

    for seen in page.turns():
        assert page.evaluate(BROKEN_PICTURES) == []
        page.click_next(seen)

    _, record = server.request(f"/api/tables/{code}/record")
    actions = [json.loads(line) for line in record.splitlines()[1:]]
    assert DEEDS[game] in [action["do"] for action in actions if action.get("seat") == 1]
    assert "win" in page.evaluate("() => document.querySelector('.results').textContent")
    page.wait_for("() => document.querySelector('video').played.length > 0")
    page.check_no_errors()


def test_every_animal_performs(page, server):
    page.goto(server.url)
    page.wait_for("() => document.querySelector('.home') !== null")

    assert page.evaluate(FAULTS, list(ANIMALS)) == []


def test_an_error_in_the_page_is_noticed(page, server):
    page.goto(server.url)
    with pytest.raises(DriverError, match="out of cheese"):
        page.evaluate("() => { throw new Error('out of cheese') }")

    page.evaluate("() => { document.head.appendChild(document.createElement('script')).text = 1 }")

    assert "script-src" in page.wait_for("() => errors.pop()")

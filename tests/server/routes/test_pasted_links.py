"""A link still leads to its page when a chat app has added the end of the sentence to it."""

from yarl import URL

TAILS = [".", ",", ")", ").", "!", "...", "…", ">", " ", "\u200b", "\u2060", "\ufeff", ".\u200f"]


async def test_every_page_is_reached_whatever_trails_its_link(site):
    table = f"/t/{(await site.new_table())['code']}"
    for page in (table, f"{table}/tv", "/practice", "/learn/eeek", "/"):
        for tail in TAILS:
            response = await site.ask(page + tail)
            assert (response.status, response.url.path) == (200, page), ascii(page + tail)


async def test_the_way_on_is_relative_and_keeps_the_query(site):
    response = await site.ask("/replay)?table=BCDFGH", allow_redirects=False)
    behind_a_proxy = URL("http://family.test/games/replay)").join(URL(response.headers["Location"]))
    assert str(behind_a_proxy) == "http://family.test/games/replay?table=BCDFGH"


async def test_a_wrong_link_and_a_programs_request_are_still_refused(site):
    for path in ("/t/BBBBBB.", "/nowhere.", "/api/languages.", "/static/main.js."):
        assert (await site.ask(path)).status == 404, path

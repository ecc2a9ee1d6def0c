from quickpaws.server.routes.pages import WEB
from tests.support.site import running

VERBS, WORDS = ((WEB / f"editor/samples/{name}.csv").read_bytes() for name in ("verbs", "words"))


async def post(site, data, path="/api/decks"):
    response = await site.ask(path, "POST", data=data)
    return response.status, response.data


async def test_a_spreadsheet_becomes_a_deck_that_a_table_can_use(site):
    status, made = await post(site, VERBS)
    assert (status, list(made)) == (201, ["id"])
    assert await post(site, VERBS.decode().replace(",", ";").encode("cp1252")) == (201, made)
    assert (await site.new_table(deck=made["id"]))["code"]


async def test_a_refusal_names_the_row_or_the_limit(site):
    status, refusal = await post(site, VERBS.replace(b"jouais,jouer", b"jouais,joeur"))
    assert (status, refusal["row"], refusal["cause"]) == (400, 3, "fourth-face")
    for size in (2**20, 4 * 2**20):
        status, refusal = await post(site, filler(size + 1))
        assert (status, "1 MiB" in refusal["error"]) == (400, True)


async def filler(size):
    yield b"a" * size


async def test_a_full_shelf_takes_only_the_decks_that_it_has(data):
    async with running(data, max_decks=1) as site:
        assert (await post(site, WORDS, "/api/decks/read"))[0] == 200  # That stores nothing.
        assert [(await post(site, deck))[0] for deck in (VERBS, WORDS, VERBS)] == [201, 429, 201]
    async with running(data, max_deck_bytes=1000) as site:
        assert (await post(site, WORDS))[1]["cause"] == "too-many-decks"

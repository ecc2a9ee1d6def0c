import gzip
import json
import re
import shutil
from functools import cache
from urllib.parse import urljoin

import pytest
from prometheus_client.parser import text_string_to_metric_families

import quickpaws
from quickpaws.server import web_files
from quickpaws.server.routes import pages
from quickpaws.storage import StoreError
from quickpaws.storage.store import Store
from quickpaws.storage.worker import Worker
from quickpaws.table import replay
from tests.support.paths import RECORDS
from tests.support.site import GAMES, entries_stored, running
from tools.harness.waiting import eventually

BROWSER = {"Accept": "text/html,*/*"}


async def test_a_new_table_waits_in_its_lobby(site):
    table = await site.new_table("eeek", bots=["easy"])

    assert set(table) == {"code", "url", "host_token"}
    assert re.fullmatch("[^AEIOUYL0-9a-z]{6}", table["code"])
    assert table["url"] == f"{site.url}/t/{table['code']}"
    assert await site.describe(table) == {
        "code": table["code"],
        "game": "eeek",
        "status": "lobby",
        "actions": 0,
        "url": table["url"],
        "reach": "device",
    }


@pytest.mark.parametrize("game", GAMES)
async def test_bots_alone_finish_their_game_with_nobody_asking(site, data, game):
    async def ended():
        return entries_stored(data, "end")

    table = await site.new_table(game, bots=["expert", "normal"], start=True)

    await eventually(ended, 90)

    described = await site.describe(table)
    assert described["status"] == "over"
    assert described["actions"] == len((await site.finished(table)).actions)


async def test_the_record_is_withheld_until_a_game_ends_and_then_is_the_last_finished(site):
    table = await site.new_table()
    path = f"/api/tables/{table['code']}/record"
    assert (await site.ask(path)).status == 409
    async with site.seated(table, plays=False) as (ana, ben):
        withheld = await site.ask(path)
        assert (withheld.status, "deal" in withheld.data["error"]) == (409, True)
        for device in (ana, ben):
            device.plays = True
            await device.on_message(device.play)
        first = await site.finished(table)
        ana.plays = ben.plays = False

        await ana.send("again", number=1)
        await ana.until(lambda: ana.table["number"] == 2)

        assert first.players == ("Ana", "Ben")
        assert (await site.ask(path)).body == first.record()
        assert (await site.describe(table))["actions"] < len(first.actions)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "not JSON"),
        (b"game=eeek", "not JSON"),
        (b'{"game": "\xff"}', "not JSON"),
        (b"[]", "must be an object"),
        (b"{}", '"game" is missing'),
        (b'{"game": "chess"}', "chess"),
        (b'{"game": "eeek", "options": {"colour": 1}}', "colour"),
        (b'{"game": "eeek", "options": {"target": 1e99}}', "target"),
        (b'{"game": "eeek", "bots": ["os:system"]}', "random, easy, normal, expert|easy, expert"),
        (b'{"game": "eeek", "bots": [' + b'"easy",' * 20 + b'"easy"]}', "seats"),
        (b'{"game": "eeek", "start": true}', "players, not 0"),
        (b'{"game": "eeek", "start": "yes"}', "true or false"),
    ],
)
async def test_a_bad_table_is_refused_with_its_cause_and_not_stored(site, body, cause):
    response = await site.ask("/api/tables", "POST", data=body)

    assert response.status == 400
    assert re.search(cause, response.data["error"])
    assert await site.metric("created_total") == 0


async def test_every_miss_is_an_error_in_json(site):
    tails = ["", "/record", "/qr.svg"]
    paths = [f"/api/tables/{code}{tail}" for code in ("BBBBBB", "hello") for tail in tails]
    paths += ["/t/BBBBBB", "/nothing", "/static/nothing.js", "/static/art", "/static/..%2Fcli"]
    for path in paths:
        response = await site.ask(path)
        assert (response.status, list(response.data)) == (404, ["error"]), path

    wrong_method = await site.ask("/api/tables", "DELETE")
    assert (wrong_method.status, wrong_method.headers["Allow"]) == (405, "POST")
    filtered = await site.ask(f"/api/tables/{(await site.new_table())['code']}/socket")
    assert (filtered.status, "WebSocket" in filtered.data["error"]) == (400, True)


async def test_a_browser_with_a_wrong_code_gets_the_page_and_its_socket_says_why(site):
    page = await site.ask("/t/BBBBBB", headers=BROWSER)
    async with site.device({"code": "BBBBBB"}) as device:
        assert (page.status, page.content_type) == (404, "text/html")
        assert device.close_codes == [4404]
        assert device.received("refused")[0]["cause"] == "no-such-table"


async def test_each_page_leads_back_to_the_root_by_a_relative_path(site):
    code = (await site.new_table())["code"]
    for path, base in {"/": "./", f"/t/{code}": "../", f"/t/{code}/tv": "../../"}.items():
        assert f'<base href="{base}"'.encode() in (await site.ask(path)).body


async def test_a_file_is_sent_zipped_or_plain_and_not_again_while_unchanged(site):
    plain = await site.ask("/static/main.js", headers={"Accept-Encoding": "identity"})
    zipped = await site.ask("/static/main.js", auto_decompress=False)
    again = await site.ask("/static/main.js", headers={"If-None-Match": plain.headers["ETag"]})

    assert plain.content_type == "text/javascript"
    assert gzip.decompress(zipped.body) == plain.body
    assert again.status == 304


async def test_a_browser_keeps_the_files_of_the_present_edition_and_of_no_other(site):
    page = await site.ask("/")
    script = re.search(r'src="(static/@\w+/.*?main.js)"', page.body.decode())[1]

    present = await site.ask(f"/{script}")
    past = await site.ask(re.sub(r"@\w+", "@00", f"/{script}"))

    assert page.headers["Cache-Control"] == "no-cache"
    assert past.history[0].headers["Cache-Control"] == "no-store"
    assert "immutable" in present.headers["Cache-Control"]
    assert past.url == present.url
    stale = await site.ask("/static/@00/core/dom.js")
    assert stale.body.startswith(b"location.reload()")
    assert stale.headers["Cache-Control"] == "no-cache"


async def test_the_page_loads_the_bundle_until_a_module_is_edited(site, tmp_path, monkeypatch):
    async def scripts():
        pages.load_client.cache_clear()
        page = (await site.ask("/")).body.decode()
        paths = re.findall(r'"(static/[^"]+\.js)"', page)
        assert {(await site.ask(f"/{path}")).status for path in paths} == {200}
        return {path.split("/", 2)[2] for path in paths}

    monkeypatch.setattr(web_files, "WEB", shutil.copytree(web_files.WEB, tmp_path / "web"))
    monkeypatch.setattr(web_files, "SOURCES_HASH", tmp_path / "hash")
    monkeypatch.setattr(pages, "load_client", cache(pages.load_client.__wrapped__))
    web_files.SOURCES_HASH.write_text(web_files.hash_scripts())
    module = web_files.WEB / "core/dom.js"
    module.write_bytes(module.read_bytes().replace(b"\n", b"\r\n"))  # As Git may, on Windows.

    assert await scripts() == {f"bundle/{n}.js" for n in ("main", "first-game", "rolldown-runtime")}
    module.write_bytes(module.read_bytes() + b";")
    assert await scripts() == {"main.js"}


async def test_all_the_drawings_come_in_one_file(site):
    drawings = json.loads((await site.ask("/static/art.json")).body)

    assert drawings["animals/cow"].encode() == (await site.ask("/static/art/animals/cow.svg")).body


async def test_all_the_stylesheets_come_in_one_file_whose_pictures_and_fonts_are_served(site):
    joined = (await site.ask("/static/styles/all.css")).body.decode()
    named = set(re.findall(r'url\("(.*?)"\)', joined))

    assert joined.startswith((await site.ask("/static/styles/base.css")).body.decode())
    assert (await site.ask("/static/book/book.css")).body.decode() in joined
    assert (await site.ask("/static/editor/editor.css")).body.decode() not in joined
    assert len(named) > 5
    for path in named:
        assert (await site.ask(urljoin("/static/styles/all.css", path))).status == 200, path


async def test_an_album_can_show_each_of_the_hundred_elephants_and_no_other(site):
    cards = [await site.ask(f"/static/@00/art/elephants/{number}.svg") for number in range(102)]

    assert [card.status for card in cards] == [404, *[200] * 100, 404]
    assert {card.content_type for card in cards[1:-1]} == {"image/svg+xml"}
    assert len({card.body for card in cards[1:-1]}) == 100


async def test_the_metrics_count_what_happened(site):
    table = await site.new_table()
    async with site.seated(table):
        match = await site.finished(table)
        text = (await site.ask("/metrics")).body.decode()

    samples = [s for family in text_string_to_metric_families(text) for s in family.samples]
    values = {s.name.removeprefix("quickpaws_"): s.value for s in samples}
    wanted = {"rooms": 1, "sockets": 2, "created_total": 1, "actions_total": len(match.actions)}
    assert wanted.items() <= values.items()
    assert table["code"] not in text


async def test_health_follows_the_store(site, monkeypatch):
    async def away(*_):
        raise StoreError("It is away.")

    assert (await site.ask("/healthz")).status == 200
    monkeypatch.setattr(Store, "epochs", away)
    monkeypatch.setattr(Worker, "making_progress", False)  # The first sweep may still be running.
    assert (await site.ask("/healthz")).status == 503


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("encoding", ["gzip", "identity"])
async def test_a_record_comes_back_as_one_frame_an_action(site, game, encoding):
    record = (RECORDS / f"{game}-whole-10.jsonl").read_bytes()
    match = quickpaws.read(record)

    headers = {"Accept-Encoding": encoding}
    shown = (await site.ask("/api/replay", "POST", data=record, headers=headers)).data

    assert shown["header"]["game"] == game
    assert len(shown["frames"]) == len(match.actions)
    assert tuple(shown["frames"][-1]["view"]["winners"]) == match.winners
    cards = {card for frame in shown["frames"] for card in frame["view"].get("grid", ()) if card}
    assert {card for card in cards if card > 0} <= {p["card"] for p in shown["pictures"]}


async def test_a_bad_record_is_refused_with_its_line(site):
    name = "specific-illegal-06.jsonl"
    line = json.loads((RECORDS / "expected.json").read_bytes())[name]["line"]

    response = await site.ask("/api/replay", "POST", data=(RECORDS / name).read_bytes())

    assert (response.status, response.data["line"]) == (400, line)


async def test_a_summary_has_faces_and_scores_and_says_when_a_table_is_gone(site):
    async def summary(table):
        return (await site.ask(f"/api/tables/{table['code']}/summary")).data

    waiting = await summary(await site.new_table("eeek", bots=["easy"]))
    bot = {"id": 0, "face": "fox", "colour": "grey", "level": "easy", "score": None}
    assert waiting == {"game": "eeek", "summary": {"status": "lobby", "players": [bot]}}

    table = await site.new_table(bots=["expert", "expert"], options={"target": 2}, start=True)
    await site.finished(table)
    over = (await summary(table))["summary"]
    assert (over["status"], max(one["score"] for one in over["players"])) == ("over", 2)
    assert await summary({"code": "BBBBBB"}) == {"game": None}


async def test_a_refusal_says_what_kind_of_file_it_was(site):
    record = (RECORDS / "eeek-whole-10.jsonl").read_bytes()
    header, *actions = record.splitlines(keepends=True)
    for body, kind in [
        (b"", "foreign"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF\0", "foreign"),
        (b'{"name": "a shopping list"}', "foreign"),
        (header[:-9], "cut"),
        (record[:-9], "cut"),
        (record[:-9].replace(b"\n", b"\r\n") + b"\r\n", "cut"),
        (header + actions[0][:-9] + b"\n" + actions[1], "unplayable"),
        (header + actions[-1], "unplayable"),
        (b'{"format": "quickpaws", "version": 99}', "unplayable"),
        (record.decode().encode("utf-16"), "unplayable"),
    ]:
        response = await site.ask("/api/replay", "POST", data=body)
        assert (response.status, response.data["kind"]) == (400, kind), response.data


async def test_a_refusal_names_the_check_that_failed(site):
    record = (RECORDS / "eeek-whole-10.jsonl").read_bytes()
    header, *actions = record.splitlines(keepends=True)
    for body, check in [
        (record.decode().encode("utf-16"), "encoding"),
        (header + b'{"do": "\xe9"}', "encoding"),
        (b'{"format": "quickpaws", "version": 99}', "header"),
        (header + b'{"do": "dance"}', "action"),
        (header + actions[-1], "rules"),
    ]:
        assert (await site.ask("/api/replay", "POST", data=body)).data["check"] == check


async def test_a_record_of_too_many_actions_is_refused(data, monkeypatch):
    record = (RECORDS / "specific-whole-10.jsonl").read_bytes()
    actions = len(quickpaws.read(record).actions)
    async with running(data) as site:
        for limit, status in {actions: 200, actions - 1: 400}.items():
            monkeypatch.setattr(replay, "MAX_FRAMES", limit)
            assert (await site.ask("/api/replay", "POST", data=record)).status == status

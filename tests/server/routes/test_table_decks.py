"""Choosing a deck for a table, how long the server keeps it, and the record that carries it."""

import json

import pytest

from quickpaws.decks import Label
from quickpaws.server.rooms import sweeper
from quickpaws.storage.clock import DAY
from tests.support.decks import png, shelve, verbs
from tests.support.site import database, refusal, running
from tests.support.small_decks import small_deck
from tools.harness.pupil import bearer
from tools.harness.waiting import eventually

DECK = verbs(Label("parle", picture=png(2000)))


async def header_of(site, table):
    return json.loads((await site.finished(table)).record().splitlines()[0])


async def test_a_record_names_a_built_in_deck_and_says_nothing_of_the_animals(site):
    bots = {"bots": ["expert", "expert"], "start": True}
    sums, usual = [await site.new_table(**bots, **more) for more in ({"deck": "sums"}, {})]
    assert (await header_of(site, sums))["deck"] == "sums"
    assert {"deck", "numbers", "numbers_language"} & (await header_of(site, usual)).keys() == set()


async def test_another_server_replays_a_teacher_s_deck_from_the_record(site, data, tmp_path):
    table = await site.new_table(bots=["expert", "expert"], start=True, deck=shelve(data, DECK))
    record = (await site.finished(table)).record()
    async with running(tmp_path / "elsewhere") as other:
        shown = await other.ask("/api/replay", "POST", data=record)
    assert shown.data["header"]["deck"] == json.loads(DECK.encode())


@pytest.mark.parametrize(("dice", "level"), [(1, "first-steps"), (2, "intermediate")])
async def test_a_small_deck_is_played_at_its_hardest_level(site, data, dice, level):
    deck = shelve(data, small_deck(dice))
    table = await site.new_table(bots=["expert"] * 2, options={"target": 2}, start=True, deck=deck)
    assert (await site.finished(table)).options["variant"] == level

    async with site.seated(await site.new_table(), start=False) as (ana, _):
        await ana.send("arrange", deck=deck)
        await ana.until(lambda: ana.table["options"]["variant"] == level)


@pytest.mark.parametrize("path", ["/api/tables", "/api/classes"])
async def test_a_level_that_needs_a_missing_die_is_refused(site, data, path):
    body = {"game": "specific", "options": {"variant": "standard"}}
    response = await site.ask(path, "POST", json={**body, "deck": shelve(data, small_deck(2))})
    assert response.status == 400
    assert "rolls three dice, but the deck has only two dice" in response.data["error"]


async def test_a_new_class_with_one_die_gets_pages_for_that_die(site, data):
    body = {"game": "specific", "deck": shelve(data, small_deck(1)), "pupils": ["Ana"]}
    made = (await site.ask("/api/classes", "POST", json=body)).data
    path, headers = f"/api/classes/{made['code']}/report/pages", bearer(made["teacher_token"])
    (page,) = (await site.ask(path, headers=headers)).data["pages"]
    assert page["next_step"] == {"game": "specific", "material": body["deck"], "skill": "legs"}


async def test_a_replay_is_not_given_what_a_header_holds_for_other_ends(site):
    header = {"format": "quickpaws", "version": 1, "game": "eeek", "players": ["A", "B"]}
    header |= {"deck": [1], "numbers": "words", "numbers_language": {"a": 1}}
    shown = (await site.ask("/api/replay", "POST", data=json.dumps(header))).data["header"]
    assert (shown["numbers"], {"deck", "numbers_language"} & shown.keys()) == ("words", set())


@pytest.mark.parametrize("name", ["plants", "", "0" * 24, "a\0b"])
async def test_an_unknown_deck_is_refused_and_changes_nothing(site, name):
    response = await site.ask("/api/tables", "POST", json={"game": "specific", "deck": name})
    assert (response.status, "shapes, sums" in response.data["error"]) == (400, True)
    async with site.seated(await site.new_table(), start=False) as (ana, _):
        refused = await refusal(ana, "arrange", deck=name, pace="quick")
        assert refused["cause"] == "no-such-deck"
        assert (ana.table["deck"], ana.table["settings"]["pace"]) == ("animals", "normal")


async def test_only_the_host_changes_the_deck_and_only_between_games(site, data):
    own = shelve(data, DECK)
    async with site.seated(await site.new_table(), start=False, plays=False) as (ana, ben):
        assert (await refusal(ben, "arrange", deck=own))["cause"] == "not-host"
        # The start must wait for the store to find the deck.
        await ana.send("arrange", deck=own, numbers="blocks", absent="wait")
        await ana.send("start")
        await ben.until(lambda: ben.play)
        assert (ben.table["deck"], ben.table["numbers"]) == (own, "blocks")
        assert (await refusal(ana, "arrange", deck="sums"))["cause"] == "not-now"
        assert "tables" in (await refusal(ana, "arrange", numbers="roman"))["reason"]


async def test_a_deck_lasts_as_long_as_a_table_that_uses_it(data, monkeypatch):
    monkeypatch.setattr(sweeper, "SWEEP_EVERY", 0.02)
    now = [0]

    def left(*decks):
        async def check():
            with database(data) as db:
                return {name for (name,) in db.execute("SELECT id FROM decks")} == set(decks)

        return eventually(check)

    async with running(data, calendar=lambda: now[0]) as site:
        posted, arranged, unused = (shelve(data, verbs(Label(word)), 60) for word in "abc")
        await site.new_table(deck=posted)
        async with site.seated(await site.new_table(), start=False) as (ana, _):
            await ana.send("arrange", deck=arranged)
            await ana.until(lambda: ana.table["deck"] == arranged)
            now[0] = 120
            await left(posted, arranged)
            assert (await site.ask(f"/api/decks/{unused}")).data["cause"] == "no-such-deck"
            # Nobody ever sat at the first table, so it goes early.
            now[0] = 2 * DAY
            await left(arranged)
            assert (await site.ask(f"/api/decks/{arranged}")).data["tiles"][0] == {"word": "b"}

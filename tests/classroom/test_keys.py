"""Which keys open a class, and what the server tells a device about its classes."""

from tests.support.site import database, running
from tools.harness.pupil import bearer

MINE, HERS = "BCDFGHJKMNPQRSTV", "Z" * 16


async def new_class(site, **body):
    made = (await site.ask("/api/classes", "POST", json={"game": "specific", **body})).data
    return made["code"], made["teacher_token"]


async def check(site, tokens, key=MINE):
    return (await site.ask("/api/teacher/check", "POST", json={"tokens": tokens, "key": key})).data


async def test_a_colleagues_key_does_not_replace_one_that_the_class_was_given(tmp_path):
    async with running(tmp_path) as site:
        code, token = await new_class(site)
        for key in (MINE, HERS):
            path = f"/api/classes/{code}/key"
            await site.ask(path, "POST", json={"key": key}, headers=bearer(token))

        for key in (MINE, HERS):
            found = await site.ask("/api/teacher", "POST", json={"key": key, "code": code})
            assert [each["code"] for each in found.data["classes"]] == [code]


async def test_a_device_learns_which_classes_are_its_own_and_which_are_missing(tmp_path):
    async with running(tmp_path) as site:
        tokens = dict([await new_class(site, key=key) for key in (MINE, HERS, MINE, MINE, MINE)])
        mine, hers, deleted, damaged, guessed = tokens
        await site.ask(f"/api/classes/{deleted}", "DELETE", headers=bearer(tokens[deleted]))
        with database(tmp_path) as db, db:
            where = "id = (SELECT id FROM codes WHERE code = ?)"
            db.execute(f"UPDATE setups SET body = x'7b' WHERE {where}", [damaged])

        answer = await check(site, {**tokens, guessed: "wrong", "no\0code": "x"})

        assert {one["code"]: one["own"] for one in answer["classes"]} == {mine: True, hers: False}
        assert answer["missing"] == [deleted, guessed, "no\0code"]
        found = await site.ask("/api/teacher", "POST", json={"key": MINE})
        assert {each["code"] for each in found.data["classes"]} == {mine, guessed}


async def test_a_server_keeps_its_id_over_a_restart_and_another_server_has_another(tmp_path):
    ids = []
    for folder in ("first", "first", "second"):
        async with running(tmp_path / folder) as site:
            ids.append((await check(site, {}, ""))["server"])
    assert ids[0] == ids[1] != ids[2] and all(ids)

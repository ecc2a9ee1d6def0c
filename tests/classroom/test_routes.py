"""A class's list, key and report by lesson, over HTTP."""

import csv
import io
from contextlib import AsyncExitStack
from datetime import datetime

from tests.support.site import running
from tools.harness.pupil import assemble, bearer, tables
from tools.harness.waiting import eventually

KEY = "bcdf-ghjk-mnpq-rstv"


async def new_class(site, **body):
    made = (await site.ask("/api/classes", "POST", json={"game": "specific", **body})).data
    return made["code"], made["teacher_token"]


def pupil_rows(spreadsheet):
    rows = csv.DictReader(io.StringIO(spreadsheet.decode("utf-8-sig")))
    return [row for row in rows if row["section"] == "pupil"]


async def test_a_key_finds_its_own_classes_and_one_that_was_given_it(tmp_path):
    async def found(**body):
        answer = await site.ask("/api/teacher", "POST", json={"key": KEY.upper(), **body})
        return {each["code"]: each["token"] for each in answer.data["classes"]}

    async with running(tmp_path) as site:
        own = dict([await new_class(site, key=KEY), await new_class(site, key=KEY)])
        code, token = await new_class(site)
        assert await found(code=code) == own and await found(key="Z" * 16) == {}
        path = f"/api/classes/{code}"
        given = await site.ask(f"{path}/key", "POST", json={"key": KEY}, headers=bearer(token))
        assert given.data == {"needs_code": True}
        for each in (token, (await found(code=code))[code]):
            assert (await site.ask(f"{path}/report.csv", headers=bearer(each))).status == 200
        assert (await site.ask("/api/teacher", "POST", json={"key": "short"})).status == 400


async def test_a_class_is_made_with_its_list_and_deck(tmp_path):
    async with running(tmp_path) as site:
        code, token = await new_class(site, pupils=["Zoé", "Ana"], deck="sums")
        report = await site.ask(f"/api/classes/{code}/report.csv", headers=bearer(token))
        assert "pupil,Zoé,Red Fox" in report.body.decode()
        for body in ({"deck": "none"}, {"pupils": ["x" * 41]}, {"pupils": ["x"] * 131}):
            refused = await site.ask("/api/classes", "POST", json={"game": "specific", **body})
            assert refused.status == 400


async def test_lessons_have_dates_lose_their_tables_and_add_up_over_any_span(tmp_path):
    today = [1_800_000_000]

    async def report(query):
        return await site.ask(f"/api/classes/{code}/report{query}", headers=bearer(token))

    async def table_is_gone():
        return (await site.ask(f"/api/tables/{table}")).status == 404

    async with running(tmp_path, speed=10, calendar=lambda: today[0]) as site:
        code, token = await new_class(site)
        async with AsyncExitStack() as stack:
            teacher, (pupil,) = await assemble(stack, site.session, site.url, code, token, 1)
            for number in (1, 2, 3):
                await teacher.send("ask")
                await pupil.until(lambda: pupil.latest["class"]["question"])
                await pupil.send("answer", player=0, question=number, at="cow", ms=100 * number)
                await teacher.until(
                    lambda: (teacher.latest["class"]["question"] or {}).get("answered")
                )
                today[0] += 7 * 86_400
                await teacher.send("begin")
                await pupil.until(lambda: pupil.latest["class"]["pictures"])
                await pupil.send("join", token=pupil.tokens[0], player=0)
                await pupil.until(lambda: pupil.latest["you"]["players"])
            for span, expected in {"0-0": (1, 100), "1-2": (2, 250), "1-3": (2, 250)}.items():
                (row,) = (await report(f"?lessons={span}")).data["pupils"]
                assert (row["answers"], row["median_ms"]) == expected
            home = (await report("/pages?lessons=1-3")).data
            assert (len(home["lessons"]), home["pages"][0]["answers"]) == (2, 2)
            assert (await site.ask(f"/api/classes/{code}/report/pages")).status == 401
            rows = pupil_rows((await report(".csv?by=lesson")).body)
            for query in ("by=week", "lessons=2-1", "lessons=last", "by=lesson&lessons=1"):
                assert (await report(f".csv?{query}")).status == 400
            for query, answers in {
                "": ["3"],
                "lessons=1-2": ["2"],
                "by=lesson&lessons=1-9": ["1", "1"],
                "by=lesson&lessons=7-9": [],
            }.items():
                chosen = pupil_rows((await report(f".csv?{query}")).body)
                assert [row["answers"] for row in chosen] == answers

            await teacher.send("deal")
            table = (await teacher.until(lambda: tables(teacher)))[0]["code"]
            await teacher.send("end")
            await eventually(table_is_gone)

    began = [datetime.fromisoformat(row["lesson"]).timestamp() for row in rows]
    assert began == [1_800_000_000 + week * 7 * 86_400 for week in range(3)]

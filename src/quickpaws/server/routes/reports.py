"""The HTTP routes for a class's report."""

import asyncio
import re

from aiohttp import web

from quickpaws.classroom.reports.report import Report
from quickpaws.classroom.reports.spreadsheet import to_csv, to_csv_by_lesson
from quickpaws.decks import Deck
from quickpaws.server.rooms.hub import Hub
from quickpaws.server.routes import decks
from quickpaws.server.routes.classes import as_teacher
from quickpaws.server.transport import http

routes = web.RouteTableDef()
_SEPARATORS = {"comma": ",", "semicolon": ";"}


def _span(request: web.Request) -> range | None:
    """Return the numbers of the lessons that the request chooses, or None for all lessons."""
    if "lessons" not in request.query:
        return None
    given = re.fullmatch(r"([0-9]{1,6})-([0-9]{1,6})", request.query["lessons"])
    if not given or int(given[1]) > int(given[2]):
        raise http.HttpError(400, 'the lessons are given as "FIRST-LAST", counted from 0')
    return range(int(given[1]), int(given[2]) + 1)


async def _decks_in(hub: Hub, reports: list[Report]) -> dict[str, Deck]:
    names = {row.material for report in reports for row in report.topics}
    return {name: deck for name in names if (deck := await decks.load(hub, name))}


@routes.get("/api/classes/{code}/report")
async def get_report(request: web.Request) -> web.Response:
    runner = await as_teacher(request)
    markbook = request.app[http.HUB].classes.markbooks[runner.room]
    return http.json_response(await markbook.report(_span(request)))


@routes.get("/api/classes/{code}/report/pages")
async def get_take_home_pages(request: web.Request) -> web.Response:
    runner = await as_teacher(request)
    markbook = request.app[http.HUB].classes.markbooks[runner.room]
    return http.json_response(await markbook.take_home(_span(request)))


@routes.get("/api/classes/{code}/report.csv")
async def get_spreadsheet(request: web.Request) -> web.Response:
    runner = await as_teacher(request)
    separator = _SEPARATORS.get(request.query.get("separator", "comma"))
    if separator is None:
        raise http.HttpError(400, 'the separator is "comma" or "semicolon"')
    if request.query.get("by", "lesson") != "lesson":
        raise http.HttpError(400, 'the report can be split only by "lesson"')
    hub = request.app[http.HUB]
    markbook = hub.classes.markbooks[runner.room]
    if "by" in request.query:
        reports = await markbook.reports_by_lesson(_span(request))
        used = await _decks_in(hub, [report for _, report in reports])
        body = await asyncio.to_thread(to_csv_by_lesson, reports, used, separator)
    else:
        report = await markbook.report(_span(request))
        body = to_csv(report, await _decks_in(hub, [report]), separator)
    return http.download(body, "text/csv", f"class-{runner.room.code}.csv")

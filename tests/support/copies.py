"""Random classes with a history, and the requests that save and open their copies."""

import io
from functools import cache
from itertools import islice
from random import Random
from typing import NamedTuple, get_args

from msgspec.structs import replace

from quickpaws.classroom.copies import writing
from quickpaws.classroom.register import PICTURES, Group, Lesson, Pupil, Register, new_register
from quickpaws.decks import read_deck
from quickpaws.decks.outline import outline_of
from quickpaws.games import GAMES
from quickpaws.games.appearance import Appearance, Numbers
from quickpaws.room.messages import encode
from quickpaws.server.config import DECK_FILE
from quickpaws.storage.changes import ALL_LESSONS, AddMarks
from quickpaws.storage.marks import with_totals
from quickpaws.storage.opening import open_store
from quickpaws.table.play.skills import marks_for
from quickpaws.table.setup import Estimate, Learned, Settings
from tests.support.decks import verbs
from tests.support.play import SETUPS, listed, play
from tools.harness.pupil import bearer

CODE, TOKEN, KEY = "BCDFGH", "the-token-of-the-teacher", "BCDFGHJKMNPQRSTV"
BEGAN, WEEK = 1_800_000_000, 7 * 86_400
NAMES = ["Zoé", "=1+1", "Ana", "Ana", "", "محمد", 'O"Neil; Jr', "小明 🐼"]


class History(NamedTuple):
    register: Register
    marks: list
    decks: dict


@cache
def graded(name):
    """Return the grades of every answer that was possible in some random games: right, wrong."""
    game, marks = GAMES[name], []
    for setup in (setup for setup in SETUPS if setup[0] == name):
        for state, *_ in islice(play(*setup, seed=0), 40):
            marks += [game.mark(state, action) for action in listed(game, state)]
            marks += [game.mark_pass(state, says) for says in (True, False)]
    return [[mark for mark in marks if mark and mark.right is right] for right in (True, False)]


def history(seed=0, pupils=8, lessons=3, answers=12, decks=None):
    """Return a class in which pupil 1 is removed and pupil 2 is erased."""
    rng, decks = Random(seed), {deck.id: deck.encode() for deck in decks or [verbs()]}
    register = new_register("specific", {"variant": "intermediate"}, TOKEN)
    register.title, register.listed, register.locked = "Otters", True, True
    register.settings = Settings(pace="gentle", even_out=True, numbers="words")
    last, outline = [*decks][-1], outline_of(read_deck([*decks.values()][-1]))
    register.groups = [
        Group({"variant": "first-steps"}, deck=last, outline=outline),
        Group(deck="sums"),
    ]
    register.other_games = {"eeek": [{"mice": 5}, {"target": 6, "highest": 10}, {}]}
    for number in range(pupils):
        estimate = Estimate(rng.randrange(9000), -50, 7, 0, ("grown-up",))
        learned = {"specific": Learned(900, {"standard": estimate, "first-steps": Estimate(800)})}
        name, stars = NAMES[number % len(NAMES)], rng.randrange(50)
        own = {"group": number % 3, "stars": stars, "learned": learned}
        register.pupils.append(Pupil(number, *PICTURES[number], name, **own))
    register.pupils[1].gone = "removed"
    register.pupils[2] = Pupil(2, *PICTURES[0], gone="removed", erased=True)
    marks, materials = [], ["animals", "sums", *decks]
    for lesson in range(lessons):
        began = BEGAN - (lessons - lesson) * WEEK + 0.25
        register.lessons.append(Lesson(began, began + 2400, over=True))
        deck, numbers = materials[-1 - lesson % len(materials)], rng.choice(get_args(Numbers))
        look, rows = Appearance(deck=deck, numbers=numbers), []
        for pupil in (pupil for pupil in register.pupils if not pupil.erased):
            for game in rng.choices([GAMES["specific"], GAMES["eeek"]], [4, 1], k=answers):
                mark = rng.choice(graded(game.name)[rng.random() < 0.25])
                if game.name == "eeek" and pupil.group == 1:
                    mark = replace(mark, scope="-to-10")
                rows += marks_for(lesson, pupil.id, game, look, mark, rng.randrange(400, 9000))
        marks += sorted(row for row in with_totals(rows) if row.lesson != ALL_LESSONS)
    return History(register, marks, decks)


def written(made):
    """Return the copy of a `History`, without a server."""
    marks = writing.MarksWriter()
    marks.add(made.marks)
    about = writing.describe(made.register, BEGAN)
    names = writing.own_decks(about, marks.skills)
    return writing.write(about, marks, {name: made.decks.get(name) for name in names})


async def stock(made, data, database=None):
    """Store a `History` as the class `CODE`."""
    store = await open_store(data, database)
    await store.create(CODE, "class", encode(made.register), expires=2**40)
    for start in range(0, len(made.marks), 10_000):
        marks = AddMarks(made.marks[start : start + 10_000])
        await store.append(CODE, 0, None, [], [marks], expires=2**40)
    for name, body in made.decks.items():
        await store.put_deck(name, {DECK_FILE: body}, expires=2**40)
        await store.keep_deck(CODE, name)
    await store.close()


async def save(site, code=CODE, token=TOKEN):
    answer = await site.ask(f"/api/classes/{code}/copy", headers=bearer(token))
    assert answer.status == 200, answer.body
    return answer.body


def upload(site, data, query="", key=KEY, headers=None):
    headers = {**bearer(key), **(headers or {})}
    return site.ask(f"/api/copies{query}", "POST", data=io.BytesIO(data), headers=headers)


async def open_copy(site, data):
    """Open a copy, and return the new class's code and token."""
    answer = await upload(site, data)
    assert answer.status == 201, answer.body
    return answer.data["class"]["code"], answer.data["class"]["token"]


async def reports(site, code=CODE, token=TOKEN, lessons=3):
    """Return the report and both CSV files, for every choice of lessons."""
    spans = [f"lessons={a}-{b}" for a in range(lessons) for b in range(a, lessons)]
    found = {}
    for span in ["", *spans]:
        for path in (f"report?{span}", f"report.csv?{span}", f"report.csv?by=lesson&{span}"):
            answer = await site.ask(f"/api/classes/{code}/{path}", headers=bearer(token))
            assert answer.status == 200, answer.body
            found[path] = answer.body
    return found

"""A class with a passed clock. Its tables are real, and follow its lineups when told to."""

from functools import partial
from itertools import count
from random import Random

from msgspec.structs import replace

from quickpaws.classroom.classroom import Classroom
from quickpaws.classroom.effects import DeleteTables, SendLineups
from quickpaws.classroom.lesson.lineups import empty_table
from quickpaws.classroom.lesson.tables import CELEBRATION, SHOW_TABLES_EVERY
from quickpaws.classroom.register import new_register
from quickpaws.room.messages import encode
from quickpaws.storage import Stored
from quickpaws.table.table import Table
from tools.harness.table import Screen, Stage

TEACHER = "the-token-of-the-teacher"


class ClassScreen(Screen):
    shown = property(lambda self: self.latest["class"])
    pupils = property(lambda self: self.shown["pupils"])
    pupil = property(lambda self: self.pupils[0])

    def join(self, player=None):
        self.tokens.append(f"the-token-of-pupil-{next(self.stage.numbers)}")
        return self.refusal("join", token=self.tokens[-1], player=player)

    def answer(self, at, ms=1000, who=0):
        number, player = self.shown["question"]["number"], self.pupils[who]["id"]
        return self.refusal("answer", player=player, question=number, at=at, ms=ms)


class Lesson(Stage):
    def __init__(self, pupils=0, game="specific", **options):
        self.numbers, self.tables, self.standings, rng = count(), {}, {}, Random(0)
        register = encode(new_register(game, options, TEACHER))
        super().__init__(
            lambda stored, now: Classroom("BCDFGH", stored, now, rng, lambda: self.today),
            Stored("class", 0, register, []),
        )
        self.teacher = ClassScreen(self, host=TEACHER)
        self.devices = [self.arrive() for _ in range(pupils)]

    days = 0  # That have passed while the server was off.
    today = property(lambda self: 1_800_000_000 + self.days * 86_400 + self.now / 1000)

    @property
    def groups(self):
        """The pupils at each table that is playing, as the teacher sees them."""
        self.conduct()
        return [table["players"] for table in self.teacher.latest["tables"]["tables"]]

    def arrive(self, player=None):
        device = ClassScreen(self)
        assert device.join(player) is None
        return device

    def conduct(self):
        """Carry out the effects of the class and its tables, and return the standings."""
        while self.effects:
            match self.effects.pop(0):
                case DeleteTables():
                    self.tables.clear()
                    self.ask(Classroom.tables_deleted)
                case SendLineups(lineups):
                    for lineup in lineups:
                        self._send_lineup(lineup)
            self._pass_on_standings()
        self._pass_on_standings()
        self.wait(SHOW_TABLES_EVERY)
        return [self.standings[code] for code in self.tables]

    def finish(self, index):
        """Report that one table's game is over, and wait out its celebration."""
        over = replace([r for r in self.conduct() if r.players][index], status="over")
        self.ask(lambda room, now: room.set_standing(over, now))
        self.wait(CELEBRATION)
        self.conduct()

    def _send_lineup(self, lineup):
        if lineup.code not in self.tables:
            stored = Stored("table", 0, encode(empty_table(lineup)), [])
            self.tables[lineup.code] = Stage(partial(_table, lineup.code), stored)
        self.tables[lineup.code].ask(lambda table, now: table.follow(lineup, now))

    def _pass_on_standings(self):
        for code, table in self.tables.items():
            while table.effects:
                self.standings[code] = table.effects.pop(0).standing
                self.ask(lambda room, now, code=code: room.set_standing(self.standings[code], now))

    def table_of(self, device):
        self.conduct()
        return self.tables[device.pupil["table"]].room


def dealt(pupils, **options):
    lesson = Lesson(pupils, **options)
    lesson.teacher.send("deal")
    lesson.conduct()
    return lesson


def _table(code, stored, now):
    return Table(code, stored, now, Random(0))

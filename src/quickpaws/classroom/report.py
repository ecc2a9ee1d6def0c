"""What a class knows, worked out from the logs of its tables and its whole-class rounds."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from statistics import median

import msgspec
from msgspec import Struct

from quickpaws.classroom.register import Register
from quickpaws.games import GAMES
from quickpaws.games.game import Mark, Millis
from quickpaws.record import decode_action, decode_header
from quickpaws.room.people import Colour, Face, PlayerId
from quickpaws.storage import Entry
from quickpaws.table.log import Attempt, LoggedGame, PassAnswer, games_newest_first

_PASSES = msgspec.json.Decoder(PassAnswer)
_ATTEMPTS = msgspec.json.Decoder(Attempt)


class PupilRow(Struct, frozen=True):
    id: PlayerId
    name: str
    face: Face
    colour: Colour
    game: str
    answers: int
    right: int
    median_ms: int | None


class TopicRow(Struct, frozen=True):
    game: str
    topic: str
    item: str
    taken_for: str | None
    answers: int
    wrong: int


class Report(Struct, frozen=True):
    pupils: tuple[PupilRow, ...]  # One for each pupil and each game that the class played.
    topics: tuple[TopicRow, ...]  # By topic, the most missed first.


class _Answer(Struct, frozen=True):
    pupil: PlayerId
    game: str
    mark: Mark
    ms: Millis | None


def make_report(register: Register, logs: Iterable[Sequence[Entry]]) -> Report:
    answers = [a for log in logs for game in games_newest_first(log) for a in _answers(game)]
    by_pupil: dict[tuple[PlayerId, str], list[_Answer]] = defaultdict(list)
    for answer in answers:
        by_pupil[answer.pupil, answer.game].append(answer)
    played = {answer.game for answer in answers} or {register.game}
    rows = []
    for game in (name for name in GAMES if name in played):
        for pupil in register.pupils:
            own = by_pupil[pupil.id, game]
            times = [answer.ms for answer in own if answer.ms is not None]
            right = sum(answer.mark.right for answer in own)
            middle = round(median(times)) if times else None
            if own or not pupil.gone:
                who = pupil.id, pupil.name, pupil.face, pupil.colour
                rows.append(PupilRow(*who, game, len(own), right, middle))
    return Report(tuple(rows), _topics(answers))


def levels(report: Report, game: str) -> dict[PlayerId, tuple[float, float]]:
    """Rank pupils by accuracy to the nearest tenth, and then by speed."""
    rows = [row for row in report.pupils if row.game == game] or report.pupils
    # One right and one wrong are added, so that a single lucky answer is not full marks.
    return {
        row.id: (round((row.right + 1) / (row.answers + 2), 1), -(row.median_ms or 0))
        for row in rows
    }


def _answers(logged: LoggedGame) -> Iterator[_Answer]:
    header = decode_header(logged.header)
    game = GAMES[header.game]
    states = [game.start(len(header.players), header.first, header.options)]
    for line in logged.actions if logged.attempts or logged.passes else ():
        states.append(game.apply(states[-1], decode_action(game, line))[0])
    for attempt in map(_ATTEMPTS.decode, logged.attempts):
        action = decode_action(game, bytes(attempt.action))
        if mark := game.mark(states[attempt.step], action):
            yield _Answer(attempt.player, game.name, mark, getattr(action, "ms", attempt.ms))
    for answer in map(_PASSES.decode, logged.passes):
        if mark := game.mark_pass(states[answer.step], answer.matches):
            yield _Answer(answer.player, game.name, mark, answer.ms)


def _topics(answers: Iterable[_Answer]) -> tuple[TopicRow, ...]:
    asked: Counter[tuple[str, str, str, str | None]] = Counter()
    wrong: Counter[tuple[str, str, str, str | None]] = Counter()
    for answer in answers:
        for tally in answer.mark.tallies:
            key = answer.game, tally.topic, tally.item, tally.taken_for
            asked[key] += 1
            wrong[key] += tally.missed
    rows = [TopicRow(*key, count, wrong[key]) for key, count in asked.items()]
    rows.sort(key=lambda r: (r.game, r.topic, -r.wrong, r.answers, r.item, r.taken_for or ""))
    return tuple(rows)

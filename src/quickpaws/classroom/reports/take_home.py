"""Decide what each pupil's page for home says. The client puts it into words.

A page depends only on that pupil's own marks, so it cannot compare the pupil with the class.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple, TypeAlias

from msgspec import UNSET, Struct

from quickpaws.classroom.register import Lesson, Pupil, Register
from quickpaws.classroom.reports.evidence import Score, total
from quickpaws.classroom.reports.report import ENOUGH_TO_JUDGE
from quickpaws.decks.outline import outline_for
from quickpaws.games import GAMES
from quickpaws.games.appearance import Outline
from quickpaws.games.eeek.game import EEEK
from quickpaws.games.eeek.marks import MATERIALS, scope
from quickpaws.games.specific.animals import DICE
from quickpaws.room.people import Colour, Face, PlayerId
from quickpaws.storage.changes import SkillMarks
from quickpaws.table.play.skills import read_skill

MOST_CLAIMS = 6  # More would not fit on one sheet.
# The next step comes from a material with at least this share of the answers that the pupil gave
# with their most used one. A few class rounds at another group's level then do not decide it.
FAMILIAR_SHARE = 1 / 4

# How often a guess is right. In every deck, a third of the board's tiles fit each face of a die,
# however many of them repeat. A pupil who always presses the tick is right more than half the time,
# because the others at the table prefer to flip face-up cards that match.
DIE_CHANCE, FLIP_CHANCE, TICK_CHANCE = 1 / 3, 1 / 2, 2 / 3
_NUMBER_SKILLS = {"compare": ("higher", "lower"), "parity": ("odd", "even")}

Scores: TypeAlias = Mapping[tuple[str, str], Score]  # By topic and item.


class Ability(Struct, frozen=True):
    game: str
    material: str  # The deck, or the way of writing numbers with any smaller range.
    # In Specific: a die, "combine" or "explain". In Hide and Eeek!: "compare", "parity" or "order".
    skill: str


class PupilPage(Struct, frozen=True):
    id: PlayerId
    name: str
    face: Face
    colour: Colour
    answers: int
    can: tuple[Ability, ...]
    next_step: Ability
    # True if the answers show that the next step is not secure yet, and false if they cannot tell.
    learning: bool


class TakeHome(Struct, frozen=True):
    lessons: tuple[Lesson, ...]  # The lessons that the pages cover.
    pages: tuple[PupilPage, ...]


class _Finding(NamedTuple):
    skill: str
    score: Score
    secure: bool


def _today(overall: _Finding, lately: _Finding) -> _Finding:
    """Return the finding that describes the pupil now, from all the answers and from the latest."""
    improved = overall.score.is_low and lately.score.answers >= ENOUGH_TO_JUDGE
    changed = lately.secure or lately.score.is_clearly_low or (improved and not lately.score.is_low)
    return lately if changed else overall


def _sorting(scores: Scores, lately: Scores, deck: Outline) -> list[_Finding]:
    """Judge each die of the deck, and using several dice at once if it has several."""
    dice = DICE[: deck.dice]

    def judge(die: str, scores: Scores) -> _Finding:
        score = scores.get(("criterion", die), Score())
        return _Finding(die, score, score.is_secure(DIE_CHANCE))

    findings = [_today(judge(die, scores), judge(die, lately)) for die in dice]
    if len(dice) > 1 and all(finding.secure for finding in findings):
        # The marks do not store the level. But an answer counts once under "animal" and once for
        # each die rolled, so the extra counts prove some answers to several dice. Assume the worst:
        # that those rolled all the dice, and that every wrong answer was among them.
        touches = total(score for (topic, _), score in scores.items() if topic == "animal")
        counted = total(judge(die, scores).score for die in dice)
        several = Score((counted.answers - touches.answers) // (len(dice) - 1), touches.wrong)
        # A worst case cannot show that the skill is weak, so the finding has no score.
        findings.append(_Finding("combine", Score(), several.is_secure(DIE_CHANCE)))
    return findings


def _numbers(scores: Scores, lately: Scores, deck: Outline) -> list[_Finding]:
    """Judge comparing numbers, and telling odd from even, in Hide and Eeek!"""

    def judge(skill: str, scores: Scores) -> _Finding:
        categories = _NUMBER_SKILLS[skill]
        halves = [scores.get(("number-match", category), Score()) for category in categories]
        ticks = total(halves)
        # A flip that does not match may have been forced, so flips count only in a pupil's favour.
        flips = total(scores.get(("face-up-flip", category), Score()) for category in categories)
        shown = ticks.is_secure(TICK_CHANCE) or flips.is_secure(FLIP_CHANCE)
        low = [score for score in (ticks, *halves) if score.is_low]
        return _Finding(skill, low[0] if low else ticks, shown and not low)

    return [_today(judge(skill, scores), judge(skill, lately)) for skill in _NUMBER_SKILLS]


class _Subject(NamedTuple):
    judge: Callable[[Scores, Scores, Outline], list[_Finding]]
    counted: tuple[str, ...]  # The topics that together count each answer once.
    beyond: str  # The next step for a pupil who is secure in every skill that is judged.


_SUBJECTS = {
    "specific": _Subject(_sorting, ("animal",), "explain"),
    "eeek": _Subject(_numbers, ("number-match", "face-up-flip"), "order"),
}


def make_pages(
    register: Register,
    marks: Iterable[SkillMarks],
    latest: Iterable[SkillMarks] = (),
    outlines: Mapping[str, Outline] = {},
) -> tuple[PupilPage, ...]:
    """Return a page for each pupil in the report.

    `marks` has one row for each pupil and skill. `latest` has the rows of the last few lessons
    that `marks` covers. `outlines` describes the teacher's own decks, by id.
    """
    own: dict[int, list[SkillMarks]] = defaultdict(list)
    for row in marks:
        own[row.pupil].append(row)
    recent = _recent_scores(latest)
    listed = [p for p in register.pupils if not p.erased and (p.id in own or not p.gone)]
    return tuple(
        _page(register, pupil, own[pupil.id], recent[pupil.id], outlines) for pupil in listed
    )


def _recent_scores(marks: Iterable[SkillMarks]) -> dict[int, dict[str, Score]]:
    """Add up each pupil's skills from the newest lesson back, until there is enough to judge."""
    recent: dict[int, dict[str, Score]] = defaultdict(dict)
    for row in sorted(marks, reverse=True):
        so_far = recent[row.pupil].get(row.skill, Score())
        if so_far.answers < ENOUGH_TO_JUDGE:
            recent[row.pupil][row.skill] = total([so_far, Score(row.answers, row.wrong)])
    return recent


def _page(
    register: Register,
    pupil: Pupil,
    marks: list[SkillMarks],
    recent: Mapping[str, Score],
    outlines: Mapping[str, Outline],
) -> PupilPage:
    lately: dict[tuple[str, str], dict[tuple[str, str], Score]] = defaultdict(dict)
    scores: dict[tuple[str, str], dict[tuple[str, str], Score]] = defaultdict(dict)
    used: Counter[tuple[str, str]] = Counter()
    for row in marks:
        if (skill := read_skill(row.skill)) and skill.taken_for is None:
            played = skill.game, skill.material
            scores[played][skill.topic, skill.item] = Score(row.answers, row.wrong)
            lately[played][skill.topic, skill.item] = recent.get(row.skill, Score())
            used[played] += row.answers * (skill.topic in _SUBJECTS[skill.game].counted)
    if not used:  # Suggest the first skill of what the pupil's group plays now.
        options, appearance = register.level(pupil.group)
        suffix = scope(options.get("highest", 100))
        used[register.game, getattr(appearance, GAMES[register.game].material) + suffix] = 0

    main, most = used.most_common(1)[0]
    can, unsure = [], []
    for (game, material), count in used.most_common():
        deck = outline_for(material, outlines.get(material, UNSET))
        for finding in _SUBJECTS[game].judge(scores[game, material], lately[game, material], deck):
            if finding.secure:
                can.append(Ability(game, material, finding.skill))
            elif count >= FAMILIAR_SHARE * most:
                unsure.append((Ability(game, material, finding.skill), finding.score))
    # A skill that is secure with larger numbers needs neither a claim nor practice with smaller.
    can = [each for each in can if not set(_wider(each)).intersection(can)]
    unsure = [each for each in unsure if not set(_wider(each[0])).intersection(can)]
    beyond = _beyond(*main, can), Score()
    step, score = min(unsure, key=lambda each: _priority(each[1]), default=beyond)
    answers = sum(row.answers for row in marks if row.skill in GAMES)
    who = pupil.id, pupil.name, pupil.face, pupil.colour
    return PupilPage(*who, answers, tuple(can[:MOST_CLAIMS]), step, score.is_clearly_low)


def _wider(ability: Ability) -> list[Ability]:
    """Return the same skill with each larger range of numbers, smallest first."""
    if ability.game != EEEK.name:
        return []
    written, highest = MATERIALS[ability.material]
    return [
        Ability(ability.game, material, ability.skill)
        for material, (other, top) in MATERIALS.items()
        if other == written and top > highest
    ]


def _beyond(game: str, material: str, can: list[Ability]) -> Ability:
    """Return the next step for a pupil who is secure in every skill that is judged."""
    last = Ability(game, material, _SUBJECTS[game].beyond)
    for wider in _wider(last):
        for skill in _NUMBER_SKILLS:
            step = Ability(game, wider.material, skill)
            if not {step, *_wider(step)}.intersection(can):
                return step
        last = wider
    return last


def _priority(score: Score) -> tuple[bool, bool, float]:
    """Sort the skills that most need practice first. An untried skill counts as half right."""
    return not score.is_clearly_low, not score.is_low, (score.right + 1) / (score.answers + 2)

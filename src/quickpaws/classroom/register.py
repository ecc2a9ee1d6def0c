"""The stored state of a class: its pupils, its lessons, and who sits at which table."""

from collections.abc import Collection
from math import lcm
from typing import Any, Literal, TypeAlias

from msgspec import Raw, Struct, field

from quickpaws.games import GAMES, game_named
from quickpaws.games.appearance import USUAL_APPEARANCE, Appearance
from quickpaws.games.game import RuleError
from quickpaws.room.messages import RefusalError
from quickpaws.room.people import COLOURS, FACES, Colour, Face, Gone, PlayerId, hashed
from quickpaws.table.lobby import lobby
from quickpaws.table.setup import Learned, Settings

Phase: TypeAlias = Literal["gathering", "playing", "last-round"]

FORMAT = 2
LARGEST_TABLE = 4
_STORED_APPEARANCE = "scenery"  # The JSON key of `appearance` in database format 2.
# Pupils are assigned their faces, so animals that are used as insults are left out.
_FACES = [face for face in FACES if face not in ("pig", "monkey", "dog")]
# The size limit ensures that no two pupils have the same combination of face and colour.
MAX_PUPILS = lcm(len(_FACES), len(COLOURS))
PICTURES = [(_FACES[n % len(_FACES)], COLOURS[n % len(COLOURS)]) for n in range(MAX_PUPILS)]
MAX_PUPILS_A_DEVICE = LARGEST_TABLE
MAX_GROUPS = 3
MAX_KEYS = 50


class Pupil(Struct, omit_defaults=True):
    """A child on the class list. Their link to a device lasts for one lesson."""

    id: PlayerId
    face: Face
    colour: Colour
    name: str = ""  # Only the teacher can set a name.
    # The hashed token of the pupil's device, which the class's tables also accept.
    token: str | None = None
    # An id for the tablet or computer that the pupil is using in this lesson, or None. Pupils who
    # share a device have the same id, and are seated at the same table.
    device: int | None = None
    group: int = 0
    stars: int = 0
    # The head start (a handicap that evens out games) learned from the pupil's past play, for each
    # game.
    learned: dict[str, Learned] = {}
    gone: Gone | None = None
    # True if the pupil added themselves to the class, and has not yet played or been given a name.
    newcomer: bool = False
    # True if the pupil has had a seat since the teacher last reassigned everyone to tables.
    dealt: bool = False
    # True if the teacher has let the pupil join, even though the class is locked.
    invited: bool = False
    # The pupil's data is deleted. The entry stays so that its id is not reused.
    erased: bool = False
    last_turn: int = 0  # The value of `Turns.number` when the pupil last played.
    # True if the pupil has been given a place at a tablet, and has not yet tapped their picture.
    called: bool = False
    # True if the pupil's tablet was handed on before they played, so that others now go first.
    passed_over: bool = False
    absent: bool = False  # The teacher has left the pupil out of this lesson's turns.


class Group(Appearance, frozen=True):
    """The options and appearance with which one group of pupils plays."""

    options: dict[str, Any] = field(default_factory=dict)  # Overrides of the class's options.


class Lesson(Struct):
    """One lesson of a class. `began` and `active` are Unix times."""

    began: float
    active: float  # The time of the latest activity. Once the lesson is over, this is its end.
    over: bool = False
    # True for the placeholder lesson that holds the answers migrated from release 0.1.0, which did
    # not record lessons or dates.
    earlier: bool = False


class Seating(Struct):
    """The pupils, game and options that the class has assigned to one of its tables."""

    code: str
    # A counter of the games assigned to this table. Incrementing it makes the table start a new
    # game.
    number: int = 0
    pupils: tuple[PlayerId, ...] = ()
    # The members of `pupils` who left this table to share a device with a pupil at another table.
    left: tuple[PlayerId, ...] = ()
    # What `pupils` was when the game began, if a merge has changed it since. A table cannot change
    # its players' ids during a game.
    dealt_as: tuple[PlayerId, ...] = ()
    group: int = 0
    game: str = ""
    options: dict[str, Any] = {}
    appearance: Appearance | None = field(default=None, name=_STORED_APPEARANCE)
    made: bool = False  # The table has been created in the store, so pupils can be sent to it.

    @property
    def seated(self) -> list[PlayerId]:
        return [pupil for pupil in self.pupils if pupil not in self.left]

    @property
    def players(self) -> dict[PlayerId, PlayerId]:
        """Each player's id at the table, with the id of the pupil who now plays that seat."""
        return dict(zip(self.dealt_as or self.pupils, self.pupils, strict=True))


class Question(Struct):
    """A question that the teacher puts to the whole class at once.

    It is stored as the record of a game (`header` and `actions`) that stops at the first point
    where players would race to answer.
    """

    number: int
    header: Raw
    actions: list[Raw]
    group: int = 0
    appearance: Appearance = field(default=USUAL_APPEARANCE, name=_STORED_APPEARANCE)
    answers: dict[PlayerId, str | int] = {}
    revealed: bool = False


class Tablet(Struct):
    """A device that is handed from group to group during one lesson."""

    number: int  # Shown on the tablet and on the teacher's page, so that pupils can find it.
    tokens: list[str]  # The hashes of the device's tokens. Each pupil at the tablet has one.


class Turns(Struct, omit_defaults=True):
    """The state of a class that has fewer places at tablets than pupils."""

    number: int = 1  # Increases with each group, and with each lesson.
    since: int = 1  # A pupil whose `last_turn` is lower than this is waiting for a turn.
    again: bool = False  # Everyone has had a turn in this lesson, and the turns have started over.
    places: int = MAX_PUPILS_A_DEVICE  # How many pupils are called to each tablet.
    tablets: list[Tablet] = []  # Empty until the teacher first hands the tablets on in a lesson.

    def tablet_with(self, tokens: Collection[str | None]) -> Tablet | None:
        return next((each for each in self.tablets if any(t in tokens for t in each.tokens)), None)

    def count(self, pupil: Pupil) -> None:
        """Record that a pupil has played in the present turn."""
        pupil.last_turn = self.number
        pupil.called = pupil.passed_over = pupil.newcomer = False


class Origin(Struct, frozen=True):
    """The copy from which a class was opened."""

    saved: float  # Unix time.
    digest: str  # The file's hash.


class Register(Struct):
    game: str
    options: dict[str, Any]
    teacher: str  # The hash of the teacher's token.
    format: int = 1
    title: str = ""
    origin: Origin | None = None
    keyed: str | None = None  # The hash of a second teacher token, derived from the teacher's key.
    more_keyed: list[str] = []  # The same for each later key, such as a colleague's.
    settings: Settings = field(default_factory=Settings)
    # The settings of the second and later groups of pupils. The first group has no entry here, and
    # uses this class's `options` and `settings`.
    groups: list[Group] = []
    # The options last used in each game other than `game`, by game name. Each list holds the
    # class's options and then the overrides of `groups`. A group that was made later has no entry.
    other_games: dict[str, list[dict[str, Any]]] = {}
    pupils: list[Pupil] = []  # Indexed by `Pupil.id`.
    listed: bool = False  # The teacher has entered a class list, so pupils cannot add themselves.
    lessons: list[Lesson] = []
    seatings: list[Seating] = []
    turns: Turns = field(default_factory=Turns)
    phase: Phase = "gathering"
    locked: bool = False
    frozen: bool = False
    questions: int = 0
    question: Question | None = None
    old_tables: bool = False  # A lesson is over, and its tables are still to be deleted.
    # The pupils who were erased or merged in this lesson, as (pupil, merged into) pairs. The second
    # id is None for an erased pupil. A table may still store marks under a removed id, so each
    # erasure or merge is applied to the marks again after the lesson's tables are deleted.
    struck_off: list[tuple[PlayerId, PlayerId | None]] = []

    @property
    def lesson(self) -> Lesson | None:
        """The lesson in progress, if there is one."""
        return self.lessons[-1] if self.lessons and not self.lessons[-1].over else None

    @property
    def roll(self) -> list[Pupil]:
        return [pupil for pupil in self.pupils if not pupil.gone]

    @property
    def members(self) -> tuple[str, ...]:
        """The token hashes of the teacher and of this lesson's pupils, which open the tables."""
        return (*self._teachers, *(pupil.token for pupil in self.roll if pupil.token))

    @property
    def _teachers(self) -> list[str]:
        return [*filter(None, [self.teacher, self.keyed]), *self.more_keyed]

    @property
    def joinable(self) -> list[Pupil]:
        """The pupils whose pictures a device may choose."""
        return [pupil for pupil in self.roll if pupil.invited or not self.locked]

    def is_teacher(self, token: str) -> bool:
        return hashed(token) in self._teachers

    def add_teacher(self, token: str) -> None:
        """Accept another teacher token. Earlier tokens stay valid, so nobody is locked out."""
        if self.keyed is None:
            self.keyed = hashed(token)
        elif len(self.more_keyed) + 1 < MAX_KEYS:
            self.more_keyed.append(hashed(token))
        else:
            raise RefusalError("not-now", f"a class can be given at most {MAX_KEYS} keys")

    def pupil(self, player: PlayerId) -> Pupil:
        if not 0 <= player < len(self.pupils) or self.pupils[player].erased:
            raise RefusalError("stale", f"there is no pupil {player} in this class")
        return self.pupils[player]

    def check_group(self, group: int) -> None:
        if group > len(self.groups):
            raise RefusalError("stale", f"this class has no group {group + 1}")

    def level(self, group: int) -> tuple[dict[str, Any], Appearance]:
        """Return the options and the appearance with which a group plays."""
        if group == 0:
            return self.options, Appearance(**self.settings.appearance())
        own = self.groups[group - 1]
        return {**self.options, **own.options}, Appearance(**own.appearance())


def class_options(game: str, options: dict[str, Any]) -> dict[str, Any]:
    """Validate a game's options, and return them with the defaults for school classes filled in.

    The options must be valid for a table of `LARGEST_TABLE` players.
    """
    try:
        game_named(game)
    except RuleError as error:
        raise RefusalError("bad-options", str(error)) from None
    lobby.check_options(game, options, LARGEST_TABLE)
    return {**GAMES[game].class_options, **options}


def new_register(game: str, options: dict[str, Any], teacher_token: str) -> Register:
    return Register(game, class_options(game, options), hashed(teacher_token), FORMAT)

"""The coordinates of the mouse's hiding places for each elephant pose and hat."""

from typing import NamedTuple

from .pen import WHITE

Point = tuple[int, int]


class Edge(NamedTuple):
    """A point on the elephant's outline where a mouse can peek out from behind the elephant.

    `turn` is the outward direction in degrees: 0 is up and 90 is right. `paint` is the colour
    inside the outline: "skin", "cloth" or a CSS colour. If `mark` is set, the "hard" camouflage
    level draws a faint pattern at `mark` instead of using this point.
    """

    x: int
    y: int
    turn: int
    paint: str = "skin"
    mark: Point | None = None


class Hideouts(NamedTuple):
    """The places where a mouse can hide in one elephant pose, apart from the hat.

    Each `Point` is the centre of a decoy, an object that a mouse can hide behind.
    """

    edges: tuple[Edge, ...]
    air: tuple[Point, ...]
    ground: tuple[Point, ...]
    pockets: tuple[Point, ...] = ()
    foam: tuple[Point, ...] = ()


HIDEOUTS: dict[str, Hideouts] = {
    "standing": Hideouts(
        (
            Edge(108, 61, 5, mark=(108, 86)),
            Edge(144, 85, 12, "cloth"),
            Edge(77, 148, -88, mark=(100, 134)),
            Edge(167, 157, 90),
        ),
        air=((34, 29), (112, 29), (182, 88)),
        ground=((26, 144), (46, 186), (128, 187)),
        pockets=((143, 123),),
    ),
    "sitting": Hideouts(
        (
            Edge(64, 51, -5),
            Edge(44, 74, -82, mark=(60, 78)),
            Edge(156, 86, 95, mark=(140, 84)),
            Edge(53, 153, -88),
            Edge(147, 155, 92, mark=(100, 146)),
        ),
        air=((24, 32), (181, 126)),
        ground=((18, 138), (22, 187), (100, 187), (181, 187)),
    ),
    "waving": Hideouts(
        (
            Edge(56, 53, -22, mark=(60, 75)),
            Edge(147, 76, 103, mark=(131, 69)),
            Edge(72, 157, -88),
            Edge(127, 140, 88, "cloth"),
        ),
        air=((21, 30), (18, 76), (182, 110)),
        ground=((22, 144), (34, 187), (168, 178)),
        pockets=((98, 141),),
    ),
    "bathing": Hideouts(
        (
            Edge(162, 88, 96, mark=(145, 86)),
            Edge(45, 100, -38),
            Edge(43, 144, -112, "cloth", mark=(64, 142)),
            Edge(159, 144, 112, "cloth"),
        ),
        air=((24, 29), (19, 72), (78, 29)),
        ground=((19, 187), (128, 187), (178, 187)),
        foam=((102, 149),),
    ),
    "sleeping": Hideouts(
        (
            Edge(87, 92, -5, mark=(87, 118)),
            Edge(50, 102, -16, "cloth"),
            Edge(24, 134, -80, "cloth"),
            Edge(154, 106, 42),
        ),
        air=((24, 36), (64, 60), (104, 29), (19, 84)),
        ground=((44, 187), (152, 187)),
        pockets=((52, 143),),
    ),
    "dancing": Hideouts(
        (
            Edge(144, 77, 102, mark=(129, 68)),
            Edge(55, 125, -105, mark=(102, 113)),
            Edge(157, 109, 98),
            Edge(152, 142, 55),
            Edge(87, 163, -98),
        ),
        air=((19, 29), (19, 104), (182, 82)),
        ground=((28, 174), (126, 187), (177, 180)),
    ),
    "from-behind": Hideouts(
        (
            Edge(139, 71, 90, mark=(121, 69)),
            Edge(150, 106, 52, "cloth"),
            Edge(76, 126, -92, mark=(94, 130)),
            Edge(84, 158, -90),
            Edge(148, 157, 92),
        ),
        air=((182, 84), (22, 126), (182, 133)),
        ground=((30, 178), (114, 187), (182, 187)),
    ),
    "running": Hideouts(
        (
            Edge(71, 69, -14, mark=(75, 93)),
            Edge(47, 96, -35, "cloth"),
            Edge(30, 137, -42, mark=(78, 133)),
            Edge(134, 151, 112),
            Edge(156, 121, 145),
        ),
        air=((26, 29), (19, 70), (64, 29)),
        ground=((28, 187), (84, 187), (178, 180)),
    ),
    "driving": Hideouts(
        (
            Edge(55, 58, -12, mark=(55, 82)),
            Edge(31, 127, -50, "cloth"),
            Edge(156, 123, 22, "cloth", mark=(127, 137)),
            Edge(160, 162, 125, "#99a"),
        ),
        air=((21, 30), (19, 88), (181, 92)),
        ground=((22, 186), (74, 187), (126, 187)),
        pockets=((100, 146),),
    ),
    "balancing": Hideouts(
        (
            Edge(113, 44, 8, mark=(113, 68)),
            Edge(148, 81, 72),
            Edge(88, 112, -102),
            Edge(85, 145, -92, "cloth", mark=(111, 146)),
            Edge(137, 146, 92, "cloth"),
        ),
        air=((182, 116), (24, 116), (18, 29)),
        ground=((28, 164), (60, 187), (168, 187)),
    ),
}

# The hiding place on each hat, in the hat's own coordinates.
HAT_EDGES: dict[str, Edge] = {
    "crown": Edge(0, -19, 0, "#fd5"),
    "top-hat": Edge(0, -26, 0, "#99b"),
    "party-hat": Edge(0, -26, -6, "#3bb"),
    "cap": Edge(0, -16, -4, "#ee5a52"),
    "bobble-hat": Edge(0, -24, -6, "#5b6"),
    "chef-hat": Edge(0, -27, 0, WHITE),
    "sun-hat": Edge(0, -17, -4, "#fd8"),
    "bow": Edge(0, -9, 0, "#f58"),
    "pirate-hat": Edge(2, -21, 6, "#99b"),
    "wizard-hat": Edge(2, -27, -8, "#a7e"),
    "cowboy-hat": Edge(0, -20, 0, "#b74"),
    "viking-helmet": Edge(0, -17, 0, "#bcd"),
    "sailor-hat": Edge(0, -18, 0, WHITE),
}

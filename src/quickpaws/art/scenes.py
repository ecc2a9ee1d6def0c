"""The ten card backgrounds, each with a list of the small objects that suit it.

Backdrops have no outlines, so that the elephant and the hiding places stand out.
"""

from typing import NamedTuple

from .pen import WHITE, bands, disc, dots, line, oval, shape


class Scene(NamedTuple):
    """A card's background, with the names of the small objects that can be drawn on it.

    `air` and `ground` name objects that a mouse can hide behind. `lookalikes` names objects that
    resemble a mouse.
    """

    drawing: str
    air: tuple[str, ...]
    ground: tuple[str, ...]
    lookalikes: tuple[str, ...]


def _sky(colour: str) -> str:
    return shape("M0 0h200v200H0z", colour)


def _land(colour: str) -> str:
    return shape("M0 138q100-16 200 0v62H0z", colour)


_TUFTS = "M7 172l-2-4m4 4v-6m2 6l2-4M147 174l-2-4m4 4v-6m2 6l2-4M187 144l-2-4m4 4v-6m2 6l2-4"
_STARS = ((10, 44), (64, 8), (96, 14), (126, 52), (8, 92), (192, 98), (50, 48))

SCENES: dict[str, Scene] = {
    "meadow": Scene(
        _sky("#cdeeff")
        + line("M4 140a96 104 0 0 1 192 0", "#fbb", 8)
        + line("M12 140a88 96 0 0 1 176 0", "#fea", 8)
        + line("M20 140a80 88 0 0 1 160 0", "#bec", 8)
        + shape("M0 116q36-18 84 12q70-34 116-12v40H0z", "#8fcf7c")
        + bands("M0 128h200", "#fff8ea", 20, "4 8")
        + line("M0 125h200", "#fff8ea", 3)
        + _land("#b2e184")
        + line(_TUFTS, "#7b5", 1.5),
        ("cloud", "butterfly", "bee"),
        ("bush", "flower", "snail", "stone"),
        ("sprig", "buttercups", "berries", "string"),
    ),
    "beach": Scene(
        _sky("#bfeaff")
        + dots("#fff8", 58, (78, 34))
        + disc(78, 34, 21, "#ffe57f")
        + shape("M0 102h200v60H0z", "#56c3e6")
        + line(
            "M4 114q5 4 10 0q5 4 10 0M30 126q5 4 10 0q5 4 10 0M174 120q5 4 10 0q5 4 10 0",
            WHITE,
            1.5,
        )
        + shape("M0 134q20-8 40-1t50-2t56 2t54-3v30H0z", WHITE)
        + shape("M0 141q20-9 42-2t50-2t54 3t54-4v64H0z", "#fbe3a8")
        + dots("#e3be78", 2, (8, 158), (54, 166), (60, 196), (148, 174), (192, 190), (108, 196)),
        ("cloud", "kite", "bird"),
        ("shell", "starfish", "crab", "ball"),
        ("bubbles", "balloons", "lollipops", "string"),
    ),
    "night": Scene(
        _sky("#454f9c")
        + dots("#fff1", 76, (74, 34))
        + shape("M78 12a22 22 0 1 0 17 29A18 18 0 0 1 78 12", "#fff0b0")
        + dots("#fff0b0", 2.4, *_STARS)
        + shape(
            "M-6 140l12-26H0l14-26 14 26h-6l10 18 12-26 14 34"
            "h90l14-30 10 18 8-14h-6l13-26 14 26v30z",
            "#353f80",
        )
        + _land("#5a9690")
        + line(_TUFTS, "#8cb", 1.5),
        ("cloud", "star"),
        ("mushroom", "pumpkin", "stone", "bush"),
        ("sprig", "berries", "buttercups", "string"),
    ),
    "snow": Scene(
        _sky("#c3d8f7")
        + shape("M0 104l38-54 44 56 30-36 26 30 30-36 32 44v40H0z", "#a3b8e6")
        + shape("M38 50l17 22-10-3-7 7-6-7-10 4zM168 64l15 21-9-3-6 6-6-6-10 1z", WHITE)
        + shape("M-2 138l10-16H2l12-24 12 24h-6l10 16h142l10-14h-6l12-24 12 24v14z", "#6aa")
        + _land("#f4f9ff")
        + line("M4 166q14-5 28-2M140 172q18-5 36-1M76 196q14-4 28-1", "#cde", 2)
        + dots(WHITE, 4, *_STARS),
        ("cloud", "bird", "snowflake"),
        ("snowballs", "mitten", "present"),
        ("berries", "balloons", "lollipops", "string"),
    ),
    "bathroom": Scene(
        _sky("#c4ece8")
        + bands("M0 70h200", "#e9fbf9", 140, "2 23")
        + bands("M100 12v128", "#e9fbf9", 200, "2 23")
        + disc(80, 38, 28, "#f5cf87")
        + disc(80, 38, 24, "#eaf8ff")
        + line("M66 34l14-12M70 40l8-7", WHITE, 3)
        + line("M168 98h32", "#9ab", 3)
        + shape("M174 95h22v32h-22z", "#fbc")
        + line("M175 120h20", WHITE, 2)
        + shape("M0 136h200v64H0z", "#fdf3e6")
        + bands("M0 147h200M0 190h200M-25 168h225", "#f8d9cf", 21.5, "25")
        + line("M0 135h200", "#8cc", 4),
        ("bubbles",),
        ("duck", "sponge", "soap"),
        ("bubbles", "spoons", "string", "balloons"),
    ),
    "jungle": Scene(
        _sky("#d3f0b4")
        + bands("M14 70h200", "#b5df9c", 140, "9 34")
        + shape("M0 140q12-70 2-140h13q10 70 0 140zM186 140q-8-70 2-140h12v140z", "#b98f62")
        + dots("#74c476", 54, (0, 0), (44, -10), (88, -14), (134, -8), (186, 6))
        + line("M12 30q40 34 74-22q30 50 96 20", "#5a6", 2.5)
        + shape(
            "M12 142Q-10 116 0 96q16 14 16 34q6-24 28-26q0 22-16 38h146q-18-14-18-36q22 4 28 24"
            "q2-22 16-32v44z",
            "#5cb572",
        )
        + _land("#93cf7a")
        + line(_TUFTS, "#5a5", 1.5),
        ("leaf", "butterfly", "bird"),
        ("bush", "pineapple", "mushroom", "snail"),
        ("sprig", "berries", "buttercups", "string"),
    ),
    "circus": Scene(
        _sky("#fff1dc")
        + shape(
            "M100-60L-60 140h44zL26 140h42zL110 140h42zL194 140h46zL290 140h70zL-180 140h66z",
            "#fbb5ab",
        )
        + shape(
            "M0 0h200v8a20 12 0 0 1-40 0a20 12 0 0 1-40 0a20 12 0 0 1-40 0"
            "a20 12 0 0 1-40 0A20 12 0 0 1 0 8z",
            "#e66",
        )
        + dots("#fd5", 6, (40, 13), (80, 13), (120, 13), (160, 13))
        + shape("M0 130h200v70H0z", "#fbdb96")
        + line("M0 136q100-22 200 0", "#69d", 14)
        + bands("M0 136q100-22 200 0", WHITE, 14, "6 18")
        + oval(100, 166, 86, 22, "#fec"),
        ("balloon", "star"),
        ("ball", "drum", "popcorn", "present"),
        ("balloons", "lollipops", "string", "bubbles"),
    ),
    "picnic": Scene(
        _sky("#fff0c4")
        + shape("M0 118q50-22 110 0q50-20 90-8v90H0z", "#b5dc86")
        + shape("M2 134q6-40 2-80h14q-3 40 4 80z", "#c49a6c")
        + dots("#94d07c", 56, (2, 46), (34, 30), (10, 6), (56, 4))
        + dots("#f87", 6, (8, 50), (48, 40), (66, 12), (6, 10))
        + shape("M0 140h200v60H0z", WHITE)
        + bands("M0 170h200", "#f665", 60, "16")
        + bands("M100 140v60", "#f665", 200, "12"),
        ("leaf", "bee", "butterfly"),
        ("strawberry", "cupcake", "watermelon", "cheese"),
        ("spoons", "berries", "sprig", "lollipops"),
    ),
    "seabed": Scene(
        _sky("#6fcfe6")
        + shape("M30 0h22L20 140H-20zM84 0h20l6 140H64zM136 0h20l50 140h-44z", "#fff3")
        + shape("M0 120q24-22 54 6q100 10 110-6q18-16 36-6v40H0z", "#52b3d4")
        + _land("#f2e2b6")
        + line(
            "M8 142q-8-12 0-24t0-26M19 140q7-10 0-20M192 142q8-12 0-24t0-22M181 138q-6-8 0-16",
            "#3a8",
            5,
        )
        + dots("#fff8", 4, *_STARS)
        + line("M4 164q8-4 16 0M140 172q8-4 16 0M52 196q8-4 16 0", "#db8", 1.5),
        ("fish", "jellyfish", "bubbles"),
        ("shell", "coral", "crab", "starfish"),
        ("bubbles", "sprig", "string", "berries"),
    ),
    "moon": Scene(
        _sky("#5a3f94")
        + line("M-10 110Q80 40 210 70", "#fff1", 44)
        + dots(WHITE, 2.2, *_STARS)
        + disc(76, 26, 18, "#6bf")
        + shape("M64 14q12-6 12 3t-8 8t-8 4q-2-9 4-15M80 28q10-6 12 4q-4 10-11 10q3-7-1-14", "#8d9")
        + shape("M0 130l14-14 16 6 12-6 18 20h96l18-18 12 6 14-8v40H0z", "#a79fcf")
        + _land("#d5d0ea")
        + oval(12, 146, 14, 4, "#b9b2da")
        + oval(186, 142, 11, 3, "#b9b2da")
        + oval(140, 197, 16, 4, "#b9b2da"),
        ("planet", "star", "rocket"),
        ("moon-rock", "crystal", "cheese"),
        ("bubbles", "balloons", "spoons", "string"),
    ),
}

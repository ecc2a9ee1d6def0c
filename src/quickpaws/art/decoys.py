"""Decoys: small objects that a mouse can sit on, hide behind or be disguised as.

Each decoy is drawn at twice its final size, within x = ±32 and y = ±26, with its base at y = 22.
"""

from typing import NamedTuple

from .pen import (
    BLUE,
    BROWN,
    CREAM,
    GREEN,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    TEAL,
    WHITE,
    YELLOW,
    cord,
    disc,
    dots,
    line,
    oval,
    shape,
    tint,
)


class Decoy(NamedTuple):
    """The drawing of one decoy object.

    `body` is filled with one of `colours`, and also serves as the body of a disguised mouse.
    `trimmings` (a stalk, a string, fins) are drawn behind the body, and `face` on top.
    """

    colours: tuple[str, ...]
    body: str
    trimmings: str = ""
    face: str = ""


_STAR = "M0-23L8-9 24-6 13 6 15 22 0 15-15 22-13 6-24-6-8-9z"
_PETALS = "M-7-9C-14-28 14-28 7-9C26-18 32 8 12 6C26 22 2 30 0 14C-2 30-26 22-12 6C-32 8-26-18-7-9z"

IN_THE_AIR: dict[str, Decoy] = {
    "cloud": Decoy(
        (WHITE, "#eef"),
        shape("M-18 17a11 11 0 0 1-3-22a15 15 0 0 1 28-7a10 10 0 0 1 14 8a11 11 0 0 1-3 21z")
        + line("M-2 10q7 3 10-3q6 5 12-1", "#bce"),
    ),
    "butterfly": Decoy(
        (ORANGE, PINK, "#8cf"),
        shape("M0-2C16-36 40-8 14 3C32 16 8 30 0 8C-8 30-32 16-14 3C-40-8-16-36 0-2z")
        + dots(CREAM, 7, (-16, -9), (16, -9), (-11, 13), (11, 13))
        + line("M0-7v20", None, 6),
        line("M-5-20L0-7 5-20", None, 2),
    ),
    "bee": Decoy(
        (YELLOW, "#fb4"),
        oval(0, 6, 23, 16) + line("M0-8q5 14 0 28M11-6q4 12 0 24", None, 5),
        shape("M2-6C-20-26 4-32 2-6C10-34 30-16 2-6M22 3l8 4-8 3", "#dff"),
        dots(None, 5, (-13, 3)),
    ),
    "bird": Decoy(
        ("#7cf", "#f87", YELLOW),
        shape("M-22-4C-22-24 2-22 4-6q12 2 22-7C28 26-26 28-22-4z")
        + line("M-4 3q7 12 17 0", None, 2.2),
        shape("M-21-10l-10 5 10 4z", ORANGE),
        dots(None, 5, (-13, -8)),
    ),
    "kite": Decoy(
        (RED, PURPLE, ORANGE),
        shape("M-22-20L10-20 20 14-20 8z") + shape("M-22-20L10-20-8-3 20 14-20 8-8-3z", YELLOW, 2),
        shape("M20 14l11-3-3 9-8-6-4 10 8 1z", TEAL, 2),
    ),
    "star": Decoy((YELLOW, "#fc8", "#fea"), shape(_STAR) + line("M3-5l4 3 6 1M6 8v4", WHITE)),
    "snowflake": Decoy(
        (WHITE, "#def"),
        shape("M0-24L8-14 21-12 16 0 21 12 8 14 0 24-8 14-21 12-16 0-21-12-8-14z")
        + line("M0-15v30M-13-8L13 8M13-8L-13 8", "#8be"),
    ),
    "bubbles": Decoy(
        ("#dff", "#fdf", "#ddf"),
        disc(4, 2, 20) + line("M6-11q9 2 11 10M4 15q5 0 8-3", WHITE, 4),
        disc(-20, 14, 8) + disc(-24, -8, 4),
    ),
    "leaf": Decoy(
        (GREEN, "#ad5", "#fb5"),
        shape("M-22 10C-20-20 10-20 27-12C24 14 0 28-22 10z")
        + line("M-28 14L16-6M-8 5l2-12M4 0l3-10M-6 4l10 8M5 0l9 4", None, 2),
    ),
    "balloon": Decoy(
        (RED, "#6bf", "#7d8"),
        shape("M0 16C-32 6-22-24 0-24S32 6 0 16l4 5h-8z") + line("M6-17q8 3 8 11", WHITE, 4),
        line("M0 20v10", None, 2),
    ),
    "fish": Decoy(
        (ORANGE, YELLOW, PINK),
        shape("M-27 2C-14-22 14-20 20 2C14 22-14 24-27 2z")
        + line("M-2-11q6 13 0 26M9-7q4 9 0 18", WHITE, 4),
        shape("M16 2l14-13q-4 13 0 26zM-8-12q8-14 18 2"),
        dots(None, 5, (-15, -1)),
    ),
    "jellyfish": Decoy(
        (PINK, "#caf"),
        shape("M-22 8C-26-30 26-30 22 8q-6 6-11 0q-5 6-11 0q-6 6-11 0q-5 6-11 0z")
        + dots(WHITE, 5, (2, -12), (12, -5), (-8, -6)),
        line("M-14 8q-4 8 0 15M-5 8q4 9 0 17M5 8q-4 9 0 17M14 8q4 8 0 15"),
    ),
    "planet": Decoy(
        ("#fa7", "#7dd", PINK),
        disc(0, 0, 19)
        + line("M-6-11q8 1 14-2", WHITE)
        + shape("M-19 1C-50 26 44 2 27-11l-10 2C30-4-24 14-19 1z", YELLOW, 2.5),
    ),
    "rocket": Decoy(
        (WHITE, "#bdf"),
        shape("M-29 0C-14-18 8-16 19-8V8C8 16-14 18-29 0z") + disc(0, 0, 6, BLUE),
        shape("M18-6L31 0 18 6", YELLOW) + shape("M2-12q10-12 22-8L16 0l8 20q-12 4-22-8", RED),
    ),
}

ON_THE_GROUND: dict[str, Decoy] = {
    "bush": Decoy(
        (GREEN, "#8c5"),
        shape(
            "M-20 22a11 11 0 0 1-2-21a12 12 0 0 1 14-13a12 12 0 0 1 22 3"
            "a10 10 0 0 1 9 12a10 10 0 0 1-3 19z"
        )
        + dots(RED, 6, (-12, 8), (3, -6), (15, 6), (2, 13)),
    ),
    "stone": Decoy(
        ("#bbc", "#cba"),
        shape("M-25 22l-2-14 12-17 20-4 16 11 6 24z")
        + line("M5-12L3-1l8 7M16 14l3 1M-14 12h4", "#778", 2.5),
    ),
    "flower": Decoy(
        (WHITE, PINK, "#caf"),
        shape(_PETALS) + disc(0, 0, 6, YELLOW),
        shape("M0 22Q-24 28-30 12Q-14 8 0 22Q14 8 30 12Q24 28 0 22", GREEN),
    ),
    "snail": Decoy(
        (ORANGE, PINK, "#caf"),
        disc(6, 0, 18) + line("M6 1c-5-4 3-9 6-3s-5 14-12 7s0-17 9-16", None, 2.2),
        shape("M-26-2l-3-10M-20-2l2-11M29 22h-44q-12 0-13-18c0-11 13-11 13 0q0 10 30 10z", CREAM)
        + dots(None, 4, (-22, 3)),
    ),
    "mushroom": Decoy(
        (RED, ORANGE, "#c8e"),
        shape("M-25 6C-24-30 24-30 25 6Q0 14-25 6z")
        + dots(WHITE, 8, (-12, -3), (1, -12), (13, -2), (1, 3)),
        shape("M-7 6l-3 15q10 4 20 0L7 6", CREAM),
    ),
    "pumpkin": Decoy(
        (ORANGE, "#fc6"),
        shape("M0-11C32-22 36 28 0 21C-36 28-32-22 0-11z")
        + line("M-4-10q-14 16-2 30M5-10q14 16 2 30", "#c62", 2.5),
        shape("M-4-10l2-12 8 2-2 10", GREEN),
    ),
    "shell": Decoy(
        (PINK, CREAM, "#dbf"),
        shape("M-8 18L-25 2q-2-11 8-12q3-11 11-8q6-6 12 0q8-3 11 8q10 1 8 12L8 18z")
        + line("M-5 13L-16-7M-2 12l-3-25M2 12l3-25M5 13L16-7", "#c78", 2),
        shape("M-7 14l-5 9h24l-5-9"),
    ),
    "starfish": Decoy(
        ("#f86", "#fb5"),
        shape("M-6-7Q0-36 7-7Q38-10 11 6Q26 36 0 14Q-26 36-11 6Q-38-10-6-7z")
        + dots(CREAM, 4, (0, 3), (0, -9), (12, -2), (-12, -2), (8, 13), (-8, 13)),
    ),
    "crab": Decoy(
        ("#f76", ORANGE),
        oval(0, 7, 20, 13) + dots(CREAM, 3, (13, 8), (9, 14), (-13, 8)),
        line("M-16 12l-11 4M-12 16l-8 7M16 12l11 4M12 16l8 7M-16 2l-6-8M16 2l6-8")
        + shape("M-22-4q-13-6-4-17l4 9 6-7q6 12-6 15M22-4q13-6 4-17l-4 9-6-7q-6 12 6 15"),
        line("M-5 9q5 5 10 0", None, 2) + dots(None, 5, (-7, 2), (7, 2)),
    ),
    "ball": Decoy(
        (RED, "#5af", "#6c7"),
        disc(0, 1, 21)
        + shape("M0-20C-15-10-15 12 0 22C15 12 15-10 0-20z", WHITE, 2)
        + line("M0-11v24", YELLOW, 5),
    ),
    "snowballs": Decoy(
        (WHITE, "#e4efff"),
        disc(0, -8, 13)
        + disc(-13, 10, 13)
        + disc(13, 10, 13)
        + line("M13 17q6-1 7-7M-13 17q6-1 7-7M6-7l1-4", "#ace"),
    ),
    "mitten": Decoy(
        (RED, TEAL, PURPLE),
        shape("M18 19H-10C-32 19-32-8-10-7C-18-24 2-24 6-7h12z")
        + line("M-12 7l5-5 5 6 5-6 5 6 4-5", WHITE)
        + shape("M16-10h10v32H16z", WHITE),
    ),
    "present": Decoy(
        (TEAL, PURPLE, RED),
        shape("M-20 22V0h-3v-10h46V0h-3v22zM-20 0h40") + shape("M-4-10h8v32h-8z", YELLOW, 2),
        shape("M0-10l-15-3 4-11L0-10l11-14 4 11z", YELLOW),
    ),
    "duck": Decoy(
        (YELLOW, "#fc6"),
        shape("M-16 0C-32-22 6-30 1-3q14 4 24-6C32 32-38 30-16 0z")
        + line("M0 8q8 11 16-1", None, 2.2),
        shape("M-19-12l-11 1q0 9 13 7", ORANGE),
        dots(None, 5, (-12, -11)),
    ),
    "sponge": Decoy(
        (YELLOW, "#ad7"),
        shape("M-24-8q12-7 24-2q12-5 24 2q-3 14 1 28q-12 5-25 1q-12 4-25-1q4-14 1-28z")
        + dots("#0003", 6, (-13, 1), (2, 0), (15, 3), (-7, 12), (9, 13)),
    ),
    "soap": Decoy(
        (PINK, "#9df", "#caf"),
        shape("M-15-6h30q10 0 10 10v8q0 10-10 10h-30q-10 0-10-10V4q0-10 10-10z")
        + line("M-12 2h24q8 6 0 12h-24q-8-6 0-12", WHITE),
        shape("M-16-4c-8-12 4-14 7-10c2-12 18-10 17 0c10-4 14 6 8 10", WHITE),
    ),
    "pineapple": Decoy(
        (YELLOW, "#fb4"),
        oval(0, 7, 18, 17) + line("M-12-2L8 19M0-7l14 15M12-2L-8 19M0-7L-14 8", "#c83", 2),
        shape("M-6-6l-12-13 11 3 7-10 7 10 11-3L6-6", GREEN),
    ),
    "drum": Decoy(
        (RED, "#5af"),
        shape("M-22-8v24q22 13 44 0V-8")
        + line("M-19 2l9 15L0 4l10 13 9-15", YELLOW)
        + oval(0, -8, 22, 8, CREAM),
        cord("M4-12l18-10", BROWN, 2, 6),
    ),
    "popcorn": Decoy(
        ("#f76", "#6bf"),
        shape("M-17-4c-10-10 2-16 6-12c0-11 15-11 15-2c10-9 21 5 13 14z", CREAM)
        + shape("M-19-5h38l-5 27h-28z")
        + line("M-8-1l2 19M8-1L6 18", WHITE, 5),
    ),
    "strawberry": Decoy(
        ("#f66", "#f88"),
        shape("M0 23C-28 10-28-20 0-14C28-20 28 10 0 23z")
        + dots(CREAM, 3, (-11, 0), (0, 2), (11, 0), (-5, 11), (6, 11))
        + shape("M0-16l-13-4 4 6-4 6 9-2 4 5 4-5 9 2-4-6 4-6z", GREEN, 2),
    ),
    "cupcake": Decoy(
        (PINK, CREAM, "#adf"),
        shape("M-18 2l4 20h28l4-20M-6 6l1 16M6 6L5 22", "#eb7")
        + shape("M-18 6c-8-2-6-11 1-12c2-16 32-16 34 0c7 1 9 10 1 12q-18 4-36 0z")
        + dots(RED, 3, (-9, -3), (2, -8), (10, -1)),
        disc(0, -20, 5, RED),
    ),
    "watermelon": Decoy(
        ("#f77", "#f99"),
        shape("M-27-8h54C27 32-27 32-27-8z", GREEN)
        + tint("M-21-6h42C19 23-19 23-21-6z", "#f77")
        + dots(None, 4, (-11, 0), (0, 8), (11, 0), (0, -1)),
    ),
    "cheese": Decoy(
        (YELLOW, "#fc6"),
        shape("M-25 22V2L10-16q14 4 15 18v20zM-25 2h50")
        + dots("#e93", 8, (-13, 12), (3, 14), (16, 10), (8, -6)),
    ),
    "coral": Decoy(
        ("#f89", "#c9f", ORANGE),
        shape(
            "M-8 22C-30 14-32-12-20-8q2 10 8 10C-20-28 4-28 0-4C6-28 24-18 12 4C28-14 36 14 8 22z"
        )
        + dots(CREAM, 4, (-7, -11), (10, -9), (0, 12), (18, 8), (-16, 9)),
    ),
    "moon-rock": Decoy(
        ("#bbd", "#dba"),
        shape("M-22 22l-5-16 11-17 19-5 18 10 5 16-5 12z")
        + dots("#0003", 10, (8, -2), (-11, 9))
        + dots("#0003", 5, (14, 12), (1, 14)),
    ),
    "crystal": Decoy(
        ("#8ee", "#f9d", "#be8"),
        shape("M-14 22L-26 2l2-11 11 4 6 12h14l7-14 11-2 1 11-12 20z")
        + shape("M-7 22l-4-33L0-24l11 13-4 33z")
        + line("M1-14v28M19 0l-6 13", WHITE),
    ),
}

ON_THE_ELEPHANT: dict[str, Decoy] = {
    "pocket": Decoy(
        (CREAM, YELLOW),
        shape("M-21-11h42V4q0 14-21 16Q-21 18-21 4z")
        + line("M-15-4h4m5 0h4m5 0h4m5 0h3", None, 1.6),
    ),
    "foam": Decoy(
        (WHITE,),
        shape("M-19 16a11 11 0 0 1-4-21a12 12 0 0 1 22-5a12 12 0 0 1 22 4a11 11 0 0 1-2 22z")
        + dots("#cef", 6, (-15, 6), (14, 8), (4, 11)),
    ),
}

DECOYS = IN_THE_AIR | ON_THE_GROUND | ON_THE_ELEPHANT

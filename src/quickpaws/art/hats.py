"""Hat drawings, each with the top of the elephant's head at the origin."""

from .pen import (
    BLUE,
    BROWN,
    CREAM,
    GREEN,
    ORANGE,
    PURPLE,
    RED,
    TEAL,
    WHITE,
    YELLOW,
    disc,
    dots,
    line,
    shape,
)

HATS: dict[str, str] = {
    "crown": shape("M-15 2l-4-22 11 9 8-15 8 15 11-9-4 22q-15 4-30 0z", YELLOW)
    + dots(RED, 5, (0, -5))
    + dots(TEAL, 4, (-9, -3), (9, -3)),
    "top-hat": shape("M-12 0l-3-25q15-5 30 0L12 0z", "#557")
    + shape("M-13-9h26L12 0h-24z", RED)
    + shape("M-21-3q21 4 42 0q2 8-21 8t-21-8z", "#557"),
    "party-hat": shape("M-13 1L0-25 13 1Q0 7-13 1z", TEAL)
    + dots(WHITE, 4, (-5, -2), (5, -4), (-1, -11))
    + disc(0, -25, 4, YELLOW),
    "cap": shape("M-18 3C-20-22 20-22 19 4z", RED)
    + shape("M-9 1q-1-13 9-16q8 4 8 17z", WHITE, 1.5)
    + shape("M8 2Q-16-7-31 4Q-14 8 8 2z", BLUE),
    "bobble-hat": disc(0, -21, 6, WHITE)
    + shape("M-18 0C-18-23 18-23 18 0z", GREEN)
    + dots(WHITE, 3, (-8, -9), (0, -11), (8, -9))
    + shape("M-20-2q20-6 40 0v8q-20-6-40 0z", CREAM),
    "chef-hat": shape(
        "M-13 3v-12a9 9 0 1 1 4-15a11 11 0 0 1 18 0a9 9 0 1 1 4 15V3q-13-3-26 0z", WHITE
    )
    + line("M-13-4q13-3 26 0M-5-11v-5M5-11v-5", None, 1.5),
    "sun-hat": shape("M-30 4Q-24-6 0-6T30 4Q0 9-30 4z", "#fd8")
    + shape("M-15-2C-16-23 16-23 15-2Q0 2-15-2z", "#fd8")
    + line("M-12-5q12 3 24 0", RED, 4),
    "bow": shape("M0-2C-26-28-28 16 0-2C26-28 28 16 0-2z", "#f58")
    + dots(WHITE, 3, (-14, -8), (-12, -1), (14, -8), (12, -1))
    + disc(0, -3, 4.5, "#f58"),
    "pirate-hat": shape("M-27 3q0-9 10-11C-12-27 12-27 17-8q10 2 10 11Q0-2-27 3z", "#446")
    + line("M-5-15L5-6M5-15L-5-6", WHITE, 3)
    + line("M-22 0Q0-4 22 0", YELLOW, 1.5),
    "wizard-hat": shape("M-14 0Q-8-26 4-28q10 0 14 9l-10-1L14 0z", PURPLE)
    + shape("M-24 3Q0-9 24 3Q0 8-24 3z", PURPLE)
    + dots(YELLOW, 4, (-4, -9), (5, -8), (1, -18)),
    "cowboy-hat": shape("M-14 0q0-25 9-21q5 3 10 0q9-4 9 21z", BROWN)
    + line("M-11-5h22", YELLOW, 3)
    + shape("M-28-9Q-20-1 0-2T28-9Q28 6 0 5T-28-9z", BROWN),
    "viking-helmet": shape("M-14-2q-18-3-12-22q3 11 15 11h22q12 0 15-11q6 19-12 22z", CREAM)
    + shape("M-17 0C-17-24 17-24 17 0z", "#bcd")
    + shape("M-19-2q19-4 38 0v7q-19-4-38 0z", ORANGE),
    "sailor-hat": shape("M-14-7C-12-23 12-23 14-7z", WHITE)
    + shape("M-17 4l-5-14q22-4 44 0L17 4q-17-3-34 0z", WHITE)
    + line("M-16-4q16-3 32 0", BLUE, 3),
}

"""Drawings of the objects (props) that an elephant can hold.

Each is at most 40 units tall, and the elephant grips it at the point 0, 0.
"""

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

_STICK = cord("M0 4v-26", CREAM, 1.5, 4.5)

PROPS: dict[str, str] = {
    "ice-cream": shape("M-8-17L0 6 8-17z", "#eb7")
    + disc(0, -31, 7, CREAM)
    + shape("M-8-15a4 4 0 0 1-1-6c2-10 16-10 18 0a4 4 0 0 1-1 6q-8 2-16 0z", PINK)
    + dots(RED, 5, (2, -38)),
    "lollipop": _STICK
    + disc(0, -26, 11, "#f69")
    + line("M0-26a2 2 0 0 1 3 3a5 5 0 0 1-8-5a6 6 0 0 1 12-1", WHITE, 2.2),
    "flag": shape("M0-37q10 7 21 7Q12-21 0-19z", ORANGE)
    + dots(WHITE, 5, (7, -28))
    + cord("M0 4v-42", YELLOW, 1.5, 4.5),
    "umbrella": _STICK
    + shape("M-17-21c2-21 32-21 34 0q-6-4-11 0q-6-4-12 0q-5-4-11 0z", TEAL)
    + shape("M-6-21q0-11 6-16q6 5 6 16q-6-4-12 0z", WHITE, 1.5),
    "pinwheel": _STICK
    + shape("M0-25v-15q17 6 0 15v15q-17-6 0-15z", RED)
    + shape("M0-25h15q-6 17-15 0h-15q6-17 15 0z", YELLOW)
    + disc(0, -25, 2.5, WHITE),
    "magic-wand": cord("M0 4v-26", PURPLE, 2, 5)
    + shape("M0-38l4 7 8 2-6 6 1 8-7-4-7 4 1-8-6-6 8-2z", YELLOW)
    + line("M-13-37l2 2M13-37l-2 2M13-18l-2-1", ORANGE),
    "tulip": shape("M0 4v-24M0-5q1-11 12-11q0 9-12 11", GREEN)
    + shape("M-9-36l5 5 4-7 4 7 5-5c6 23-24 23-18 0z", RED),
    "paintbrush": shape("M-2 4l-1-24h6L2 4z", ORANGE)
    + shape("M-3-22C-12-30 0-33 2-40C8-32 8-26 3-22z", BLUE)
    + shape("M-4-22h8v6h-8z", WHITE),
    "trumpet": shape("M2-5h4q4 0 4-6t-8-6", "none")
    + shape("M-2 4v-20q0-11-9-16h22q-9 5-9 16V4z", YELLOW)
    + oval(0, -33, 11, 3.5, ORANGE),
    "carrot": shape("M0-25q-12-8-6-12l4 4q2-10 5 0l4-4q5 5-7 12z", GREEN)
    + shape("M0 5C-24-36 24-36 0 5z", ORANGE)
    + line("M-6-19h4M5-13H2", None, 1.3),
    "maraca": cord("M0 4v-22", BROWN, 2.5, 5.5)
    + oval(0, -26, 9, 11, YELLOW)
    + tint("M-8-29h16v6H-8z", RED)
    + dots(TEAL, 3, (0, -33), (0, -19)),
}

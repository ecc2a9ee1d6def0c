"""An elephant's ten poses."""

from collections.abc import Callable
from typing import NamedTuple

from .elephant import (
    ASLEEP,
    RAISED,
    REACHING,
    RESTING,
    Features,
    arm,
    front_head,
    limb,
    tail,
    turned_head,
)
from .pen import CREAM, WHITE, YELLOW, Frame, at, disc, dots, group, line, oval, shape


class Pose(NamedTuple):
    """One pose of the elephant.

    `draw` draws the elephant, `head` positions its head, and `shadow` holds the left and right x
    coordinates of its shadow on the ground.
    """

    draw: Callable[[Features, str], tuple[str, ...]]
    head: Frame
    shadow: tuple[int, int]


def _standing(features: Features, head: str) -> tuple[str, ...]:
    skin = features.skin
    return (
        tail(169, 113, -10, skin),
        shape("M84 106q-10 18-8 51q0 6 6 6h14v-30h28v24q0 6 6 6h14v-40z", skin.shade),
        shape(
            "M84 100C110 78 172 76 172 122q0 14-5 22v16q0 6-6 6h-11q-6 0-6-6v-11"
            "q-16 5-32 1v10q0 6-6 6H95q-6 0-6-6v-20q-12-14-5-40z"
        ),
        shape("M94 165c0-6 6-6 6 0c0-6 6-6 6 0zM149 165c0-6 6-6 6 0c0-6 6-6 6 0z", CREAM, 1.3),
        shape("M116 86q30-6 46 8q7 18 4 38q-24 8-47 2z", skin.cloth),
        dots(YELLOW, 5, (123, 138), (132, 139), (142, 139), (151, 138), (160, 136)),
        turned_head(features, RAISED, head),
    )


def _sitting(features: Features, head: str) -> tuple[str, ...]:
    skin = features.skin
    return (
        tail(132, 146, -100, skin),
        group(features.prop, transform=at(44, 124, -32), width=1.9),
        arm(80, 114, 70, 42),
        arm(120, 112, -56, 40),
        shape("M78 100C58 122 58 166 100 166S142 122 122 100z"),
        dots(CREAM, 38, (100, 143)),
        oval(67, 152, 15, 16) + oval(133, 152, 15, 16),
        dots(skin.blush, 14, (67, 156), (133, 156)),
        dots(CREAM, 5, (59, 146), (66, 142), (74, 145), (126, 145), (134, 142), (141, 146)),
        front_head(features, head),
    )


def _waving(features: Features, head: str) -> tuple[str, ...]:
    return (
        group(features.prop, transform=at(47, 121, -30), width=1.9),
        arm(82, 108, 66, 42),
        arm(114, 116, -100, 44),
        limb(84, 144, 4, 24, 11),
        limb(112, 144, -4, 24, 11),
        shape("M80 92Q64 116 70 140h56q6-24-10-48z"),
        shape(
            "M70 126q9-1 9-12V98h6v15h26V98h6v16q0 11 9 12q3 14-1 29h-24l-3-5-3 5H71q-4-15-1-29z",
            features.skin.cloth,
        ),
        dots(YELLOW, 4, (83, 116), (113, 116)),
        line("M162 101q3 6 1 12M168 98q4 9 2 18", WHITE, 2),
        front_head(features, head),
    )


def _bathing(features: Features, head: str) -> tuple[str, ...]:
    return (
        limb(64, 126, 146, 32),
        oval(116, 120, 36, 24),
        shape(
            "M38 122a8 8 0 0 1 12-7a9 9 0 0 1 16-1a9 9 0 0 1 16 2h54a9 9 0 0 1 15-4"
            "a9 9 0 0 1 14 10z",
            WHITE,
            2,
        ),
        shape("M60 154l-7 13h10l10-9h56l10 9h10l-7-13z", YELLOW),
        shape("M38 124q0 37 34 37h58q34 0 34-37z", features.skin.cloth),
        shape("M36 119h130a4 4 0 0 1 0 9H36a4 4 0 0 1 0-9z", WHITE),
        line("M47 135q3 12 12 16", "#fff8", 3),
        arm(136, 113, -8, 26),
        turned_head(features, RAISED, head),
    )


def _sleeping(features: Features, head: str) -> tuple[str, ...]:
    return (
        shape("M92 138q40-10 74 0q-4 14 2 28q-40 5-76 0z", WHITE),
        limb(40, 156, 90, 28, 9),
        shape(
            "M26 166C6 104 60 82 108 106v60q-10 5-20 0q-10 5-21 0q-10 5-20 0q-10 5-21 0z",
            features.skin.cloth,
        ),
        line("M33 159q36 4 66 0", CREAM, 3),
        dots(CREAM, 4, (46, 110), (60, 104), (28, 150), (72, 150)),
        arm(94, 152, -80, 32),
        turned_head(features._replace(eyes=ASLEEP), RESTING, head),
    )


def _dancing(features: Features, head: str) -> tuple[str, ...]:
    skin = features.skin
    return (
        limb(116, 132, -66, 44),
        limb(98, 134, 4, 34),
        arm(90, 108, 66, 40),
        arm(112, 112, -98, 46),
        oval(102, 116, 24, 26),
        shape(
            "M80 126L62 140q3 9 13 6q6 9 15 3q9 6 16-2q11 4 15-5q11 1 12-8q10-3 8-11l-17-5"
            "q-20 14-44 8z",
            skin.cloth,
        ),
        line("M84 132l-6 9M94 133l-2 10M105 132l2 9M115 128l5 8M123 124l8 5", "#fff9", 2),
        turned_head(features, RAISED, head),
    )


def _from_behind(features: Features, head: str) -> tuple[str, ...]:
    skin = features.skin
    return (
        shape("M96 140v20h40v-20z", skin.shade),
        turned_head(features, RAISED, head),
        shape(
            "M84 146C60 118 82 86 116 86s56 32 32 60v15q0 6-6 6h-14q-6 0-6-6v-9q-6 1-12 0v9"
            "q0 6-6 6H90q-6 0-6-6z"
        ),
        shape("M74 118C76 74 156 74 158 118Q116 86 74 118z", skin.cloth),
        dots(YELLOW, 4, (87, 103), (101, 96), (116, 94), (131, 96), (145, 103)),
        line("M90 156q6 3 13 0M129 156q7 3 13 0", None, 1.5),
        shape("M112 112q-3 21 14 25l2-4q-10-5-8-21"),
        shape("M125 134q4-9 15 2q-11 8-15-2z", skin.shade, 2),
        shape("M116 122l-10-5v11l20-13v11z", skin.cloth, 1.8),
    )


def _running(features: Features, head: str) -> tuple[str, ...]:
    skin = features.skin
    return (
        tail(36, 112, 70, skin, flip=True),
        shape(
            "M52 130l4 28q1 6 7 5l10-2q5-1 4-7l-2-14h14l8 20q3 5 8 3l8-4q4-2 2-7l-10-26z",
            skin.shade,
        ),
        oval(76, 118, 43, 29),
        limb(52, 129, 48, 34, 11),
        limb(102, 130, -56, 36),
        shape("M66 88q-14 1-23 10q0 14 6 24q16 5 32-2z", skin.cloth),
        line("M52 116q10 3 22 0", YELLOW, 3),
        turned_head(features, REACHING, head),
    )


def _driving(features: Features, head: str) -> tuple[str, ...]:
    return (
        shape("M46 124v-16q0-8 8-8t10 24z", CREAM),
        oval(88, 122, 30, 22),
        shape(
            "M24 150q-4-32 22-32h14q4 6 14 6h48l8-6q48 0 48 32q0 7-7 7H31q-7 0-7-7z",
            features.skin.cloth,
        ),
        oval(170, 134, 5, 6, YELLOW),
        line("M34 132q2-7 10-7M138 124q14 0 20 4", "#fff8", 3),
        dots(None, 29, (54, 154), (148, 154)),
        dots(CREAM, 15, (54, 154), (148, 154)),
        dots(None, 4, (54, 154), (148, 154)),
        arm(70, 112, -30, 24),
        turned_head(features, REACHING, head),
    )


def _balancing(features: Features, head: str) -> tuple[str, ...]:
    skin = features.skin
    return (
        tail(147, 90, -10, skin),
        disc(111, 144, 26, skin.cloth),
        line("M90 138q3-9 10-13", "#fff8", 3),
        shape("M102 100l2 20h16l2-20z", skin.shade),
        oval(114, 88, 36, 24),
        limb(94, 100, -16, 24, 9),
        limb(130, 100, 20, 25, 9),
        shape("M114 64q16-1 25 7l-2 21q-12 5-24 1z", skin.cloth),
        line("M116 87q9 3 18 0", YELLOW, 3),
        turned_head(features, REACHING, head),
    )


POSES: dict[str, Pose] = {
    "standing": Pose(_standing, Frame(71, 88, 0, 0.96), (74, 170)),
    "sitting": Pose(_sitting, Frame(100, 83, 5), (54, 146)),
    "waving": Pose(_waving, Frame(96, 72, -7, 0.92), (70, 126)),
    "bathing": Pose(_bathing, Frame(108, 85, 4, 0.96), (50, 152)),
    "sleeping": Pose(_sleeping, Frame(124, 123, 6, 0.96, flip=True), (16, 172)),
    "dancing": Pose(_dancing, Frame(94, 73, -9, 0.92), (80, 114)),
    "from-behind": Pose(_from_behind, Frame(84, 72, 6, 0.96), (72, 158)),
    "running": Pose(_running, Frame(112, 95, 0, 0.98, flip=True), (44, 124)),
    "driving": Pose(_driving, Frame(92, 86, 3, 0.96, flip=True), (38, 164)),
    "balancing": Pose(_balancing, Frame(80, 66, 6, 0.86), (92, 128)),
}

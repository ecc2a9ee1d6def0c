import base64
import io

import pytest
from PIL import Image

from quickpaws.decks import DeckError, Label


def picture(size, kind, mode, options, edit=bytes):
    file = io.BytesIO()
    Image.new(mode, size).save(file, kind, **options)
    return f"data:image/{kind};base64,{base64.b64encode(edit(file.getvalue())).decode()}"


@pytest.mark.parametrize(
    "form",
    [
        ("png", "RGB", {}),
        ("jpeg", "RGB", {"comment": b"\xff\xc0 not a frame"}),
        ("jpeg", "RGB", {"progressive": True}),
        ("webp", "RGB", {}),
        ("webp", "RGB", {"lossless": True}),
        ("webp", "RGBA", {}),
    ],
)
def test_a_small_file_cannot_hold_a_huge_picture(form):
    for turn in (1, -1):
        assert Label(picture=picture((2048, 3)[::turn], *form)).picture
        with pytest.raises(DeckError, match="2048 pixels"):
            Label(picture=picture((2049, 3)[::turn], *form))


SMALL_FRAME = b"\xff\xc0\0\x0b\x08\0\x10\0\x10\x01\x01\x11\0"  # A JPEG frame header, 16 by 16.


@pytest.mark.parametrize(
    "junk",
    [
        b"\xff\0",
        b"\xff\xfe\0\0",
        # A reader that takes FF 00 for a segment finds the small frame, and skips the real one.
        b"\xff\0\0\x06\xff\xfe\0\x0f" + SMALL_FRAME + b"\xff\0\0\x0f",
    ],
    ids=["stray bytes", "empty comment", "false frame in a comment"],
)
def test_bytes_that_browsers_skip_do_not_hide_the_size_of_a_jpeg(junk):
    def insert_junk(jpeg):
        return jpeg.replace(b"\xff\xc0", junk + b"\xff\xc0", 1)

    assert Label(picture=picture((2048, 3), "jpeg", "L", {}, insert_junk)).picture
    with pytest.raises(DeckError, match="2048 pixels"):
        Label(picture=picture((2049, 3), "jpeg", "L", {}, insert_junk))

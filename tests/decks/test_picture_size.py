import base64
import io

import pytest
from PIL import Image

from quickpaws.decks import DeckError, Label


def picture(size, kind, mode, options):
    file = io.BytesIO()
    Image.new(mode, size).save(file, kind, **options)
    return f"data:image/{kind};base64,{base64.b64encode(file.getvalue()).decode()}"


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

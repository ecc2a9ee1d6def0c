import pytest

from quickpaws.sheets.typed import read_typed


@pytest.mark.parametrize(
    "text",
    [
        "cat\r\n\r\nice cream\r\n",
        "cat, ice cream.",
        "cat; ice cream",
        "1. cat, 2. ice cream",
        "1.cat\n10) ice cream",
        "1\tcat\n2.\tice cream",
        "a) cat\n(b) ice cream",
        "- cat,\n  * ice cream",
        "•cat\n\uf0b7\tice cream",
        "```text\ncat\nice cream\n```",
    ],
)
def test_numbers_and_bullets_are_dropped(text):
    assert [row.text(0) for row in read_typed(text)] == ["cat", "ice cream"]


def test_an_entry_that_resembles_a_number_or_bullet_is_kept():
    entries = ["3.5", "1/2", "-ed", "7", "2 + 2", "A. Smith", "*"]
    assert [row.text(0) for row in read_typed("\n".join(entries))] == entries


@pytest.mark.parametrize("text", ["cat\tchat", "cat,chat\ndog", "\tcat\ndog", '"cat"\n"dog"'])
def test_text_with_columns_or_quoted_cells_is_no_typed_list(text):
    assert read_typed(text) is None

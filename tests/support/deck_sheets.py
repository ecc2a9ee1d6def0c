"""Sample spreadsheets with edits, and the errors that they cause."""

import pytest

from quickpaws.decks.upload import read_upload
from quickpaws.sheets import SheetError
from tools.harness.sheets import sample

AWKWARD = ["1/2", "007", "=", "-ed", "é", "a, b", "c;d", 'say "e"', "ß", "ss", "<b>", "12", "=2+2"]


def edited(name="verbs", **cells):
    grid = sample(name)
    for address, text in cells.items():
        line, column = grid[int(address[1:]) - 1], ord(address[0]) - ord("A")
        line[column : column + 1] = [text]
    return grid


def fault(data):
    with pytest.raises(SheetError) as caught:
        read_upload(data)
    return caught.value

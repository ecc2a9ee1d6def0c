"""The pocket edition's handlers for deck uploads. The worker imports them on first use."""

import warnings
from collections.abc import Callable

from quickpaws.decks.upload import read_upload
from quickpaws.decks.word_list import read_word_list
from quickpaws.pyodide.routes import Response, json_response
from quickpaws.sheets import SheetError

# Silence chardet's warning that its language models are missing. The browser build leaves them out
# on purpose: see tools/pocket/library.py.
warnings.filterwarnings("ignore", "chardet models.bin is empty")


def add_deck(body: memoryview) -> Response:
    """Parse an uploaded deck, and return its `id` and `json`. The caller stores the deck."""
    try:
        deck = read_upload(bytes(body)).deck
    except SheetError as fault:
        return json_response(400, fault.as_json())
    return json_response(201, {"id": deck.id, "json": deck.encode().decode()})


def read_for_editor(body: memoryview) -> Response:
    return _read(body, read_upload)


def read_words_for_editor(body: memoryview) -> Response:
    return _read(body, read_word_list)


def _read(body: memoryview, reader: Callable[[bytes], object]) -> Response:
    try:
        return json_response(200, reader(bytes(body)))
    except SheetError as fault:
        return json_response(400, fault.as_json())

"""The answers to the routes that take a teacher's file. Loaded only when one is first called."""

import warnings

from quickpaws.decks.upload import read_upload
from quickpaws.pyodide.routes import Answer, json_answer
from quickpaws.sheets import SheetError

# The pocket build leaves out chardet's language models on purpose. See tools/pocket/library.py.
warnings.filterwarnings("ignore", "chardet models.bin is empty")


def add_deck(body: memoryview) -> Answer:
    """The worker stores the `json`, and gives the `id` to the page."""
    try:
        deck = read_upload(bytes(body)).deck
    except SheetError as fault:
        return json_answer(400, fault.as_json())
    return json_answer(201, {"id": deck.id, "json": deck.encode().decode()})


def read_for_editor(body: memoryview) -> Answer:
    try:
        return json_answer(200, read_upload(bytes(body)))
    except SheetError as fault:
        return json_answer(400, fault.as_json())

"""The Monte Carlo example, and its code for remembering cards, which docs/bots.md quotes."""

import ast
import inspect
import re
from random import Random

import pytest

import quickpaws
from examples import search
from quickpaws.games import GAMES
from tests.support.paths import ROOT
from tests.support.play import SETUPS, play


@pytest.mark.parametrize(("name", "players", "options"), [s for s in SETUPS if s[0] == "eeek"])
def test_the_memory_holds_just_the_grid_cards_that_have_shown_there(name, players, options):
    bot, shown = search.Searcher(0, Random(0)), {}
    for _, _, state, events in play(name, players, options, seed=2):
        view = GAMES[name].view(state)
        bot.observe(view, events)

        refilled = [event.cell for event in events if isinstance(event, quickpaws.eeek.Refilled)]
        shown = {c: card for c, card in shown.items() if state.grid[c] and c not in refilled}
        shown |= {cell: card for cell, card in enumerate(view.grid) if card}
        assert bot.known == shown
        assert all(state.grid[cell] == card for cell, card in bot.known.items())


def test_the_page_shows_that_same_memory():
    page = (ROOT / "docs/bots.md").read_text(encoding="utf-8")
    _, _, body = inspect.getsource(search.Searcher.observe).partition("\n")

    assert body in page


def test_the_search_beats_the_random_bot(monkeypatch):
    monkeypatch.setattr(search, "TRIALS", 40)

    result = quickpaws.simulate("eeek", [search.Searcher, "random"], 20, seed=1)

    assert result["wins"][0] >= 17


@pytest.mark.parametrize("file", ["search.py", "train.py"])
def test_an_example_imports_only_what_is_public(file):
    tree = ast.parse((ROOT / "examples" / file).read_text(encoding="utf-8"))
    public = {"quickpaws": quickpaws.__all__, "quickpaws.envs": ["eeek_v0", "specific_v0"]}
    imports = [
        (node.module, alias.name)
        for node in ast.walk(tree)
        if isinstance(node, ast.ImportFrom) and re.match("quickpaws", node.module)
        for alias in node.names
    ]

    assert imports and all(name in public[module] for module, name in imports)

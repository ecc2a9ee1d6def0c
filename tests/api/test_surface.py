"""The public names, which may be added to but never removed, and the pages that document them."""

import doctest
import re
from importlib import import_module

import pytest

import quickpaws
from quickpaws.games import GAMES
from tests.support.paths import ROOT

PUBLIC = {
    "quickpaws": "Action Bot Chance Event Match Reaction RecordError RuleError TimeUp Won "
    "eeek from_view read simulate specific start",
    "quickpaws.specific": "ANIMALS QUESTION Choose Chose Deal Dice GaveBack GiveBack Roll Rolled "
    "RoundClosed Touch Touched Traits View",
    "quickpaws.eeek": "FACE_DOWN Banked Caught Deal Dice FalseGrab Flip Flipped Grab Matched "
    "Missed Move Moved Pile Refilled Roll Rolled Stop View matches neighbours reachable",
    "quickpaws.client": "TableError play",
    "quickpaws.envs.specific_v0": "env raw_env solo_env",
    "quickpaws.envs.eeek_v0": "env raw_env solo_env",
}
MATCH = "actions apply copy first game legal_actions options players record view winners write"


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


def is_documented(name):
    reference = "".join(page(f"docs/{topic}.md") for topic in ("python", "bots", "environments"))
    return re.search(rf"`(match\.)?{name}[`(]", reference)


@pytest.mark.parametrize("module", PUBLIC)
def test_a_public_module_exports_just_what_is_documented(module):
    names = PUBLIC[module].split()

    assert sorted(import_module(module).__all__) == sorted(names)
    assert all(hasattr(import_module(module), name) for name in names)
    assert [name for name in names if not is_documented(name)] == []


def test_a_match_has_just_the_documented_members():
    members = [name for name in dir(quickpaws.start("eeek")) if not name.startswith("_")]

    assert members == MATCH.split()
    assert [name for name in members if not is_documented(name)] == []


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_each_action_event_and_view_has_a_public_home_and_documented_fields(game):
    homes = (quickpaws, getattr(quickpaws, game.name))
    public = [getattr(home, name) for home in homes for name in home.__all__]

    for kind in (*game.actions, *game.events):
        assert kind in public
        assert f"`{kind.__name__}({', '.join(kind.__struct_fields__)})`" in page("docs/python.md")
    assert game.view_type in public
    assert all(map(is_documented, game.view_type.__struct_fields__))


@pytest.mark.parametrize("name", ["README.md", "docs/python.md", "docs/environments.md"])
def test_the_python_examples_run_in_order_and_print_what_they_show(name, tmp_path, monkeypatch):
    blocks = re.findall(r"^```(?:python|pycon)\n(.*?)^```", page(name), re.DOTALL | re.MULTILINE)
    assert blocks, f"{name} has no Python example"
    monkeypatch.chdir(tmp_path)
    scope = {"__name__": "__main__"}

    for block in blocks:
        if block.startswith(">>>"):
            session = doctest.DocTestParser().get_doctest(block, scope, name, name, 0)
            assert doctest.DocTestRunner().run(session, clear_globs=False).failed == 0
            scope = session.globs
        else:
            exec(compile(block, name, "exec"), scope)

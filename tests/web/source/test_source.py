"""What can be told about the browser client by reading it."""

import json
import re
import subprocess
import sys

import pytest

from quickpaws import art
from quickpaws.games import GAMES
from quickpaws.games.specific.animals import ANIMALS
from quickpaws.room.messages import Cause
from quickpaws.room.people import COLOURS, FACES
from quickpaws.table.timing import timing
from tests.support.paths import ROOT

WEB = ROOT / "src/quickpaws/web"
ENGLISH = {
    key: text
    for file in WEB.glob("lang/en/**/*.json")
    for key, text in json.loads(file.read_bytes()).items()
}

# What Safari 15.4 lacks in scripts, each with a sample. safari.test.js and tsconfig.json find more.
TOO_NEW = {
    r"\.(toSorted|toReversed|toSpliced|with)\(": "list.toSorted()",
    r"\brequestIdleCallback\b": "requestIdleCallback(draw)",
    r"\b(\w+\.groupBy|Promise\.withResolvers)\b": "Object.groupBy(a, b)",
    r"AbortSignal\.(timeout|any)": "AbortSignal.any([])",
    r"\.randomUUID": "crypto.randomUUID()",  # A LAN address is not a secure context either.
    r"\.inert\b|\binert:|[pP]opover": "node.inert = true",
    r"\.(requestSubmit|checkVisibility|startViewTransition|roundRect)\(": "a.requestSubmit()",
    r"\(\?<[=!]": "/(?<=a)b/",
    r"\bstatic \{|\bwith \{ type:": "static {",
    r"^(const .* = )?await ": "await ready",  # At the top level, where its order is faulty.
}


def sources(suffix):
    """Yield each file's name and its text, less the comments."""
    for file in sorted(WEB.rglob(f"*{suffix}")):
        text = re.sub(r"/\*.*?\*/", "", file.read_text(encoding="utf-8"), flags=re.DOTALL)
        yield file.relative_to(WEB).as_posix(), re.sub(r"(^|\s)// .*", "", text)


def found(pattern, suffix=".js"):
    return {
        (name, match[0] if match.lastgroup is None else match[match.lastgroup])
        for name, text in sources(suffix)
        for match in re.finditer(pattern, text, re.MULTILINE)
    }


@pytest.mark.parametrize("name", ["client-types", "client-bundle"])
def test_the_generated_files_are_current(name):
    script = [sys.executable, ROOT / "scripts" / name, "--check"]
    done = subprocess.run(script, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr


def test_no_script_uses_what_safari_15_4_lacks():
    for pattern, sample in TOO_NEW.items():
        assert re.search(pattern, sample, re.MULTILINE)
        assert found(pattern) == set()


def test_no_script_takes_hold_of_a_css_animation_because_webkit_can_crash():
    assert found(r"\bgetAnimations\(") == set()


def test_the_page_can_hold_a_cue_for_as_long_as_the_server_sends_it_ahead():
    [(_, longest)] = found(r"const LONGEST_LEAD = (?P<ms>\d+)")
    assert int(longest) >= timing("normal", 1).lead


def test_every_import_names_its_module_in_full_so_that_it_can_be_bundled():
    assert found(r'\bimport\((?!"[^"]+"\))') == set()


def test_nothing_but_the_animals_own_drawings_is_parsed_as_markup():
    parsers = found(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write|DOMParser")
    assert parsers == {("actions/layers.js", "DOMParser")}


@pytest.mark.parametrize("suffix", [".js", ".css", ".html"])
def test_no_other_host_is_named(suffix):
    assert found(r"(https?|wss?)://(?!www\.w3\.org/)\w", suffix) == set()


def test_every_phrase_that_the_code_names_is_in_english():
    keys = {key for _, key in found(r'\bt\(\s*"(?P<key>[^"]+)"')}
    assert len(keys) > 100
    assert {key for key in keys if key not in ENGLISH and f"{key}.other" not in ENGLISH} == set()


def test_every_word_that_the_server_sends_has_a_phrase():
    cards = [art.card(n, mouse=True, camouflage="easy", salt=n) for n in range(1, 101)]
    needed = {
        *(f"thing.{thing}" for card in cards for thing in card.things),
        *(f"error.{cause}" for cause in Cause.__args__),
        *(f"animal.{name}{form}" for name in ANIMALS for form in ("", ".a", ".the")),
        *(f"face.{face}" for face in FACES),
        *(f"colour.{colour}" for colour in COLOURS),
        *(f"game.{game}" for game in GAMES),
    }
    assert needed - ENGLISH.keys() == set()


def test_every_picture_that_the_code_names_is_drawn():
    names = {name for _, name in found(r'\b(?:icon[(:] ?|art\()"(?P<name>[^"]+)"')}
    paths = [WEB / "art" / f"{name if '/' in name else f'icons/{name}'}.svg" for name in names]
    assert len(paths) > 30
    assert [path.name for path in paths if not path.exists()] == []


def test_the_table_the_lobby_and_home_do_not_know_which_game_it_is():
    general = ("core/", "ui/", "board/", "table/", "home/")
    named = found(rf"""["'`/]({"|".join(GAMES)})["'./]""")
    assert {(name, text) for name, text in named if name.startswith(general)} == set()

"""Each layout check can fail, and leaves sound layouts alone."""

import pytest

from tests.support.browser.crowd import NAMES, long_name
from tests.support.browser.sweep import (
    Sweep,
    find_faults,
)

PIN = "position: absolute; top: 0; left: 0;"
SLAB = f"{PIN} width: 200px; height: 60px;"
TALL = "<p style='height: 200vh'></p>"
DOTS = "display: block; overflow: hidden; white-space: nowrap; text-overflow: ellipsis;"
TWO_LINES = (
    "display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 2;"
    "overflow: hidden; text-overflow: ellipsis; width: 90px;"
)
FLIPS = """<p id=a>Flip</p><script>(function flip() {
  if (!window.a) return;
  a.style.width = a.style.width === "99px" ? "98px" : "99px";
  requestAnimationFrame(flip);
})()</script>"""

FAULTY = [
    ("clipped text", "<p style='width: 30px; overflow: hidden'>Elephant</p>"),
    ("clipped text", "<p style='height: 12px; overflow: hidden'>gypsy</p>"),
    ("clipped text", f"<p style='{DOTS} width: 60px'>Not a player's name</p>"),
    ("clipped text", f"<bdi style='{DOTS} width: 20px'>Wilhelmine</bdi>"),
    ("clipped text", "<p style='margin-left: -20px'>Elephant</p>"),
    ("clipped text", "<p style='margin-left: -20px'><bdi>Wilhelmine</bdi></p>"),
    ("clipped text", f"<bdi style='{TWO_LINES} height: 12px'>Wilhelmine</bdi>"),
    ("clipped text", f"<p style='{TWO_LINES}'>These words are not a player's name at all</p>"),
    ("clipped text", f"<bdi style='{DOTS} width: 45px'>Grenouille</bdi>"),
    (
        "covered text",
        f"<p class=scene-caption><b>Mouse</b><i class=scene-timer hidden style='{SLAB} top: 12px'>",
    ),
    ("spilt text", "<p style='width: 30px; background: red'>Elephant</p>"),
    ("broken word", "<p style='width: 30px; overflow-wrap: anywhere'>Elephant</p>"),
    ("broken word", "<p style='width: 20px; overflow-wrap: anywhere'><bdi>Anna</bdi></p>"),
    ("overlapping text", f"<p>Mouse</p><p style='{PIN}'>Elephant</p>"),
    ("covered text", f"<p>Mouse</p><i style='{SLAB} background: red'></i>"),
    ("control off screen", "<button style='position: fixed; top: 99vh; height: 40px'></button>"),
    ("control off screen", "<p style='height: 9px; overflow: hidden'><input></p>"),
    ("covered control", f"<input><i style='{SLAB}'></i>"),
    ("covered control", f"<input><i style='{SLAB} background: red; pointer-events: none'></i>"),
    (
        "covered control",
        f"{TALL}<p style='position: relative'><input><i style='{SLAB}'></i></p>",
    ),
    (
        "covered control",
        "<style>i::after { content: ''; position: fixed; inset: 0 }</style><input><br><i></i>",
    ),
    (
        "covered control",
        f"<p>{'<input size=1>' * 3}</p><i style='{PIN} left: 50px; padding: 11px'>",
    ),
    ("sideways scroll", "<p style='width: 200vw; height: 9px'></p>"),
    ("unsettled layout", FLIPS),
]
SOUND = [
    "<p style='line-height: 1; width: 50px'><b>Tight</b> lines <b>of</b> well-set text</p>",
    f"<bdi style='{DOTS} width: 60px'>Wilhelmine von Württemberg</bdi>",
    f"<p style='width: 90px; overflow-wrap: anywhere'>\u2068{'W' * 40}\u2069 wins</p>",
    f"<bdi style='{TWO_LINES}'>Maximiliane Wilhelmine von Württemberg</bdi>",
    "<p style='width: 60px'>Vogel&shy;spinne</p>",
    f"{TALL}<button>Far down</button>",
    "<div style='height: 50px; overflow: auto'><p style='height: 99px'></p><input></div>Next",
    "<p style='position: absolute; width: 1px; overflow: hidden; clip-path: inset(50%)'>Unseen</p>",
    "<button style='margin: 50px; overflow: hidden; transform: rotate(90deg)'>Sideways</button>",
    f"<input><dialog open style='{SLAB} background: red'>A dialog</dialog>",
    "<p style='height: 95vh'></p><input><p style='height: 50vh'></p>"
    "<p style='position: sticky; bottom: 0; height: 20vh; background: red'>A bar</p>",
]


def lay_out(page, html):
    page.set_content(
        "<!doctype html><html lang=en><style>body, p { margin: 0 } main { min-height: 9px }</style>"
        f"<main>{html}</main>"
    )


def kinds(page, html, **options):
    lay_out(page, html)
    return {kind for kind, _, _ in find_faults(page, "main", **options)}


def test_each_fault_is_found_and_named(device):
    page = device()
    assert [(kinds(page, html), html) for _, html in FAULTY] == [({k}, html) for k, html in FAULTY]


def test_a_screen_that_goes_away_is_a_fault(device):
    page = device()
    lay_out(page, "<p hidden>Gone</p>")
    assert find_faults(page, "p") == [["screen gone", "p", ""]]


def test_sound_layouts_pass(device):
    page = device()
    assert {html: found for html in SOUND if (found := kinds(page, html))} == {}


def test_a_scene_can_say_what_must_stay_clear_and_what_may_lie_on_top(device):
    page = device()
    html = f"<p style='height: 40px'></p><i style='{SLAB} width: 100%; background: red'></i>"
    assert kinds(page, html) == set()
    assert kinds(page, html, clear="p") == {"covered control"}
    assert kinds(page, html, clear="p", overlays="i") == set()


def test_nothing_may_lie_on_a_caption(device):
    html = f"<p class=scene-caption>Mouse</p><i style='{SLAB} background: red'></i>"
    assert kinds(device(), html, overlays="i") == {"covered text"}


def test_a_screen_can_ask_for_fanned_cards_and_for_no_scrolling(device):
    page = device()
    for left, found in ((20, {"hidden card"}), (80, set())):
        html = f"<p><i style='{SLAB}'></i><i style='{SLAB} left: {left}px'></i></p>"
        assert kinds(page, f"<div>{html}</div>", fans="p") == found
    assert kinds(page, f"{TALL}<input>", unscrolled=True) == {"control needs scrolling"}


def test_the_sweep_really_changes_the_size_and_the_text(device):
    page = device()
    lay_out(page, "<p style='width: 15rem; height: 9px'></p>")
    sweep = Sweep("320x500 640x360")

    sweep.check(page, "main")

    assert sweep.report() == "main: sideways scroll: the page ('') at 320x500 en 24px"


def test_a_selection_chooses_the_languages():
    assert list(Sweep("").languages()) == ["de"]
    assert list(Sweep("fr 24px").languages()) == ["fr"]
    assert list(Sweep("full").languages()) == ["en", "fr", "es", "de"]


def test_a_selection_that_is_not_understood_is_refused():
    with pytest.raises(ValueError, match="'ful'"):
        Sweep("ful")


def test_the_long_names_are_the_longest_and_all_differ():
    names = [long_name(number) for number in range(60)]
    assert {len(name) for name in NAMES + names} == {40}
    assert len(set(names)) == 60

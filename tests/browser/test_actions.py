"""The animals' actions, and every sound rendered offline."""

import itertools
import math

from playwright.sync_api import expect

from quickpaws.games.specific.animals import ANIMALS
from tests.support.browser.actions import FAULTS, IMPORT
from tests.support.browser.scenes import HOLD_STILL, Scene, closed, touched
from tools.harness.browser.devices import TABLET
from tools.harness.browser.play import eventually

SAMPLE_RATE = 22050
# For each sound: its peak, its loudest 50 ms as RMS, and its zero crossings in each 50 ms.
_RENDER = f"""async () => {{
  const [{{ACTIONS, ANY_TILE}}, {{SOUNDS}}, {{CUES}}, {{lengthOf, playNotes}}] = await Promise.all(
    ["actions/perform.js", "core/sound.js", "park/sounds.js", "core/notes.js"].map({IMPORT}));
  const actions = Object.entries({{...ACTIONS, "any tile": ANY_TILE}});
  const all = [...Object.entries({{...SOUNDS, ...CUES}}),
    ...actions.map(([name, {{sound}}]) => [name, sound])];
  return Object.fromEntries(await Promise.all(all.map(async ([name, notes]) => {{
    const seconds = lengthOf(notes), span = {SAMPLE_RATE // 20};
    const audio = new OfflineAudioContext(1, {SAMPLE_RATE} * (seconds + 0.1), {SAMPLE_RATE});
    playNotes(audio, notes);
    const wave = (await audio.startRendering()).getChannelData(0);
    let [peak, energy, most] = [0, 0, 0];
    const crossings = Array(32).fill(0);
    wave.forEach((sample, at) => {{
      peak = Math.max(peak, Math.abs(sample));
      energy += sample ** 2 - (wave[at - span] ?? 0) ** 2;
      most = Math.max(most, energy);
      if (sample > 0.002 && wave[at - 1] <= 0.002) crossings[Math.floor(at / span)]++;
    }});
    return [name, {{seconds, peak, rms: Math.sqrt(most / span), crossings}}];
  }})));
}}"""
# Records each tile that performs, by board, and the first pitch of each note that is played.
_WATCH = """
Object.assign(window, {acted: [], pitches: [], bursts: 0});
new MutationObserver((changes) => changes.forEach(({target}) => {
  const boards = [...document.querySelectorAll(".scene-middle")];
  const board = boards.findIndex((one) => one.contains(target));
  if (target.hasAttribute("data-acting")) acted.push([board, target.firstChild.src]);
})).observe(document, {subtree: true, attributeFilter: ["data-acting"]});
const animate = Element.prototype.animate;
Element.prototype.animate = function (...options) {
  if (this.localName === "img" && !this.isConnected) bursts++;
  return animate.apply(this, options);
};
const set = AudioParam.prototype.setValueAtTime;
AudioParam.prototype.setValueAtTime = function (value, at) {
  if (value) pitches.push(value);
  return set.call(this, value, at);
};
"""
_SEEN = f"""async () => {{
  const [{{artUrl}}, {{ACTIONS}}] = await Promise.all(
    ["core/art.js", "actions/perform.js"].map({IMPORT}));
  for (const _ of Array(8)) await new Promise(requestAnimationFrame);
  const names = Object.keys(ACTIONS), played = `,${{pitches.splice(0)}},`;
  const named = (src) => names.find((name) => artUrl(`animals/${{name}}`) === src);
  const tune = (name) => `,${{ACTIONS[name].sound.map(([, , hertz]) => hertz[0])}},`;
  return {{
    acted: acted.splice(0).map(([board, src]) => `${{board}} ${{named(src)}}`).sort(),
    heard: names.filter((name) => played.includes(tune(name))),
  }};
}}"""
_MOVING = """() => document.getAnimations()
  .filter(({effect}) => effect.target.closest(".specific-verdict, .specific-place, .flying"))
  .length"""
FIRST_FIND = {"variant": "first-steps", "held": [["crocodile"], []]}
BOTH_FINDS = {"variant": "first-steps", "held": [["crocodile"], ["tiger"]]}
NOTHING = {"acted": [], "heard": []}


def decibels(ratio):
    return 20 * math.log10(ratio)


def test_no_sound_clips_all_are_about_as_loud_and_no_two_animals_sound_alike(device, server):
    sounds = device(server.url).evaluate(_RENDER)

    for measure in ("peak", "rms"):
        levels = sorted((sound[measure], name) for name, sound in sounds.items())
        assert decibels(levels[-1][0] / levels[0][0]) <= 6, (measure, levels)
    assert max(sound["peak"] for sound in sounds.values()) < 0.5  # Two at once do not clip.
    assert max(sounds[name]["seconds"] for name in ANIMALS) <= 1.5
    for pair in itertools.combinations(ANIMALS, 2):
        spans = zip(*(sounds[name]["crossings"] for name in pair), strict=True)
        assert sum(abs(one - other) > 0.2 * max(one, other) for one, other in spans) > 10, pair


def test_every_animal_moves_a_part_and_ends_at_rest(device, server):
    page = device(server.url, reduced_motion="no-preference")
    expect(page.locator(".home")).to_be_visible()

    assert page.evaluate(FAULTS, list(ANIMALS)) == []


def watched(device, server, here, **options):
    script = HOLD_STILL + _WATCH
    page = device(server.url, TABLET, script=script, reduced_motion="no-preference", **options)
    scene = Scene(page, 2, here)
    scene.show("race")
    page.evaluate(f"async () => (await ({IMPORT})('actions/actor.js')).loadActions()")
    page.evaluate(f"async () => {{ window.audio = await ({IMPORT})('core/audio.js') }}")
    page.keyboard.press("x")  # Allows sound.
    eventually(page, lambda: page.evaluate("audio.liveAudio() !== null"))
    return scene


def test_a_tile_performs_however_it_is_won_and_not_when_it_is_wrong(device, server):
    scene = watched(device, server, 1)
    for outcome, tile in [("taken", "crocodile"), ("stolen", "bat"), ("protected", "cow")]:
        scene.show("roll", {"held": [[], [tile]]}, events=[touched(1, outcome, tile)])
        assert scene.page.evaluate(_SEEN)["acted"] == [f"0 {tile}"]

    scene.show("race", FIRST_FIND, mine=[], live=False, events=[touched(0, "taken", "crocodile")])
    assert scene.page.evaluate(_SEEN)["acted"] == ["0 crocodile"]  # In a replay.
    scene.show("roll", events=[touched(0, "wrong-tile", "tiger")])
    assert scene.page.evaluate(_SEEN) == NOTHING


def test_a_find_waits_for_everyone_at_the_screen_to_finish(device, server):
    for has_touch, acted in [
        (True, ["0 crocodile", "1 tiger"]),
        (False, ["0 crocodile", "0 tiger"]),
    ]:
        scene = watched(device, server, 2, has_touch=has_touch)
        scene.show("race", FIRST_FIND, claimers=[1], events=[touched(0, "taken", "crocodile")])
        assert scene.page.evaluate(_MOVING) == 0
        assert scene.page.evaluate(_SEEN) == NOTHING

        scene.show("roll", BOTH_FINDS, events=[touched(1, "taken", "tiger"), closed("tiger")])
        seen = scene.page.evaluate(_SEEN)
        assert (seen["acted"], len(seen["heard"])) == (acted, 1)


def test_an_animal_is_silent_while_a_person_races_elsewhere_but_not_for_a_bot(device, server):
    scene = watched(device, server, 1)
    for bot, heard in [(False, []), (True, ["crocodile"])]:
        scene.players[1]["bot"] = bot
        scene.show("race", FIRST_FIND, claimers=[1], events=[touched(0, "taken", "crocodile")])
        assert scene.page.evaluate(_SEEN) == {"acted": ["0 crocodile"], "heard": heard}


def test_a_touch_bursts_only_on_a_screen_of_ones_own(device, server):
    scene = watched(device, server, 1, has_touch=True)
    for mine, bursts in [([0, 1], 0), ([0], 1)]:
        scene.mine = mine
        scene.show("race")
        scene.page.locator('[data-tile="cow"]').first.tap()

        eventually(scene.page, lambda: scene.page.evaluate("pitches.includes(260)"))  # The thump.
        assert scene.page.evaluate(_SEEN) == NOTHING
        assert scene.page.evaluate("bursts") == bursts


def test_play_goes_on_if_the_actions_do_not_load(device, server):
    device.allowed.append("perform")
    page = device(server.url, script=HOLD_STILL, reduced_motion="no-preference")
    page.route("**/*perform*.js", lambda route: route.abort())
    scene = Scene(page, 2, 1)
    with page.expect_event("requestfailed"):
        scene.show("race")

    scene.show("roll", {"held": [["crocodile"], []]}, events=[touched(0, "taken", "crocodile")])

    expect(page.locator(".specific-verdict .actor > img")).to_be_visible()

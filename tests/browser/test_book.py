from playwright.sync_api import expect

from quickpaws.games.specific.animals import ANIMALS, fitting
from tests.support.browser.alone import hear
from tools.harness.browser.devices import check_accessible
from tools.harness.browser.play import press
from tools.harness.browser.spies import VOICE_AND_SOUND

# Where the game simplifies, and the words that must own up to it.
NOTES = {
    "bat": ["wings count as legs", "eat fruit"],
    "sea-turtle": ["flippers count as legs", "which kind"],
    "cuttlefish": ["arms count as legs"],
    "parrot": ["wings do not count"],
    "eagle": ["wings do not count"],
    "seagull": ["wings do not count"],
    "flying-squirrel": ["trees", "cannot truly fly", "also eat animals"],
    "flying-phalanger": ["trees", "cannot truly fly"],
    "beaver": ["on land"],
    "crocodile": ["on land"],
    "krill": ["animals"],
    "earthworm": ["rotting"],
    "caterpillar": ["butterfly or moth", "six"],
}
SYMBOLS = {
    "0-2": "0 to 2 legs",
    "4": "4 legs",
    "6+": "6 or more legs",
    "water": "Water",
    "sky": "Sky",
    "land": "Land",
    "herbivore": "Only plants",
    "carnivore": "Only meat",
    "omnivore": "Plants and meat",
}
READ = """(dialog) => ({
  name: dialog.querySelector("h2").textContent,
  symbols: [...dialog.querySelectorAll(".entry-symbols button")].map((one) => one.textContent),
  fact: dialog.querySelector(".entry-fact").textContent,
  note: dialog.querySelector(".entry-note")?.textContent,
  scrolls: [...dialog.children].some((node) => node.scrollHeight > node.clientHeight + 1),
})"""


def title(animal):
    return animal.replace("-", " ").capitalize()


def test_every_animal_has_its_symbols_a_fact_and_the_note_it_needs(device, server):
    page = device(f"{server.url}/book")
    page.locator(".book-animal").first.press("Enter")

    facts = set()
    for animal, traits in ANIMALS.items():
        seen = page.locator(".dialog-panel").evaluate(READ)
        faces = (traits.legs, traits.environment, traits.diet)
        assert seen["name"] == title(animal)
        assert seen["symbols"] == [SYMBOLS[face] for face in faces]
        assert (seen["note"] is not None) == (animal in NOTES)
        assert all(words in seen["note"] for words in NOTES.get(animal, ()))
        assert not seen["scrolls"], animal
        facts.add(seen["fact"])
        page.keyboard.press("ArrowRight")

    assert len(facts) == len(ANIMALS)
    check_accessible(page)
    page.keyboard.press("Escape")
    expect(page.locator(".book-animal").first).to_be_focused()


def test_symbols_narrow_the_book_as_the_dice_do(device, server):
    page = device(f"{server.url}/book")
    shown = page.locator(".book-animal:visible")

    press(page, "Water")
    press(page, "Sky")
    press(page, "4 legs")
    assert set(shown.all_text_contents()) == set(map(title, fitting("4", "sky", None)))
    check_accessible(page)

    press(page, "Bat")
    for name in ("Flying phalanger", "Flying squirrel"):
        press(page, "Next animal")
        expect(page.get_by_role("dialog", name=name)).to_be_visible()
    press(page, "Close")

    press(page, "Only meat")
    expect(shown).to_have_text(["Bat"])
    press(page, "Only meat")
    expect(shown).to_have_count(3)
    press(page, "All animals")
    expect(shown).to_have_count(27)


def test_a_tap_reads_the_page_aloud(device, server):
    page = device(f"{server.url}/book", script=VOICE_AND_SOUND)

    press(page, "Bat")
    hear(page, "A bat has 4 legs, lives in the sky and eats only meat. Many bats find their way")
    hear(page, "Many bats eat fruit.")

    page.get_by_role("dialog").get_by_role("button", name="Sky").click()
    hear(page, "A bat lives in the sky.")

"""A child's park: its animals, their food, and the ways in and out."""

import json

from playwright.sync_api import expect

from tests.support import paths
from tests.support.browser.alone import hear, hurry
from tests.support.browser.family import family, person
from tools.harness.browser.devices import TABLET, check_accessible
from tools.harness.browser.fingers import Fingers, middle
from tools.harness.browser.play import eventually, press
from tools.harness.browser.spies import VOICE_AND_SOUND

FETCHED = "() => performance.getEntriesByType('resource').map(({name}) => name).join()"
ANIMALS = ["cow", "tiger", "crab"]
SETTLED = {"album": {"animals": ANIMALS}, "park": {"seen": dict.fromkeys(ANIMALS, 1)}}


def spot(page, name):
    return page.locator(f'[data-spot="{name}"]')


def dish(page, food):
    return page.get_by_role("button", name=food, exact=True)


def test_two_fingers_feed_two_animals_and_each_answers_by_its_diet(device, server):
    how = {"script": VOICE_AND_SOUND, "has_touch": True, "reduced_motion": "no-preference"}
    page = device(f"{server.url}/park", TABLET, family(person(0, **SETTLED)), **how)
    fingers = Fingers(page)
    fingers.tap(spot(page, "cow"))
    hear(page, "Cow")

    def carry(*meals):
        ways = [(middle(dish(page, food)), middle(spot(page, name))) for food, name in meals]
        down = [fingers.down(start) for start, _ in ways]
        for finger, ((x, y), (to_x, to_y)) in zip(down, ways, strict=True):
            fingers.slide(finger, to_x - x, to_y - y)
        return down

    both = carry(("Meat", "cow"), ("Plants", "crab"))
    expect(page.locator("[data-tempted]")).to_have_count(2)
    for finger in both:
        fingers.up(finger)
    hear(page, "No, thank you! I eat only plants.")
    hear(page, "Yum! I eat plants and meat.")

    fingers.up(*carry(("Meat", "shark")))
    hear(page, "Shark. Win me")
    expect(page.locator(".park-bubble .park-die")).to_have_count(3)
    expect(page.locator(".park-effects > *, [data-tempted]")).to_have_count(0)


def test_the_keyboard_feeds_an_animal_and_switches_parks(device, server):
    people = family(person(0, "Mia", **SETTLED), person(1, "Leo"))
    page = device(f"{server.url}/park", remembers=people)
    status = page.locator(".park [role=status]")
    dish(page, "Meat").press("Enter")
    expect(spot(page, "cow")).to_be_focused()
    for key in [*["ArrowRight"] * 6, "Enter"]:
        page.keyboard.press(key)
    expect(status).to_have_text("Yum! I eat only meat.")
    check_accessible(page)
    page.keyboard.press("Enter")
    expect(status).to_have_text("Tiger")
    page.keyboard.press("Tab")
    expect(page.get_by_role("link", name="Animal book")).to_be_focused()

    page.get_by_role("button", name="Whose park?").press("Enter")
    page.get_by_role("button", name="Leo").press("Enter")
    expect(page.get_by_role("button", name="not won yet")).to_have_count(27)
    expect(page.locator(".people-owner")).to_be_focused()

    page.get_by_role("link", name="Animal book").click()
    page.get_by_role("link", name="My park").click()
    press(page, "Play to win animals")
    expect(page.locator(".scene-seat bdi").last).to_have_text("Leo")


def test_an_album_of_0_2_0_arrives_once_by_its_old_link(device, server):
    stored = json.loads((paths.RELEASED / "web/0.2.0/storage.json").read_bytes())
    people = stored["quickpaws/people"]
    child = people["people"][0]
    child["album"] |= {"shapes": ["cow", "bat"], "0" * 16: ["ant"]}
    device.allowed.append("404")  # The teacher's deck is no longer on the server.
    link = f"{server.url}/book?person={child['id']}&deck=elephants"
    page = device(link, remembers={"people": people})
    expect(page.locator(".park-shelf button")).to_have_text(
        sorted(child["album"]["elephants"], key=int)
    )
    check_accessible(page)
    press(page, "Close")

    hurry(page)
    expect(page.locator(".park-new")).to_have_count(8)
    for animal in child["album"]["animals"]:
        expect(spot(page, animal).locator(".actor")).to_be_visible()
    expect(spot(page, "mice")).to_have_accessible_name("6 mice")
    press(page, "Treasure chest")
    expect(page.locator(".park-shelf button")).to_have_count(2)
    expect(page.locator("dialog .problem")).to_be_visible()

    page.goto(f"{server.url}/park")
    expect(page.locator(".park .actor")).to_have_count(5)
    expect(page.locator(".park-present, .park-new")).to_have_count(0)


def test_a_new_device_loads_the_park_only_when_it_is_opened_and_can_play_from_it(device, server):
    page = device(server.url)
    expect(page.get_by_role("button", name="Play a bot")).to_be_visible()
    assert "park" not in page.evaluate(FETCHED)
    assert b".park-spot" not in page.request.get(f"{server.url}/static/styles/all.css").body()

    page.get_by_role("link", name="My park").click()
    expect(page.locator(".park-bubble")).to_contain_text("This is your park!")
    eventually(page, lambda: page.locator(".park-scenery").evaluate("(one) => one.naturalWidth"))
    check_accessible(page)
    press(page, "Play to win animals")
    expect(page.locator(".specific-place").first).to_be_visible()

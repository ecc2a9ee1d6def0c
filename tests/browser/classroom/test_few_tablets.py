"""Four pupils on one tablet, which is then handed on to the next group."""

import csv
import re

from playwright.sync_api import expect

from tests.support.browser.school import add_class_list, download_csv, open_class, sees
from tools.harness.browser.devices import TABLET, check_accessible
from tools.harness.browser.play import answer, press, race, tile

SPEED = 4
NAMES = ["Ana", "Ben", "Cem", "Dev", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jo"]


def answer_as(tablet, colour):
    """Roll, and touch the right tile on the board of the pupil who has this colour."""
    expect(tablet.locator(".scene-middle")).to_have_count(4)
    seen = race(tablet)
    tile(tablet.locator(f".scene-middle[data-colour={colour}]"), answer(seen)).tap()
    expect(tablet.locator(".scene")).not_to_have_attribute("data-step", seen["step"])


def test_a_tablet_is_shared_and_handed_on(device, server):
    teacher, address = open_class(device, server.url, "No time limit")
    add_class_list(teacher, NAMES)
    tablet = device(address, TABLET, has_touch=True)
    press(tablet, "Ana")
    for count, name in [("Two", "Ben"), ("Three", "Cem"), ("Four", "Dev")]:
        press(tablet, f"{count} on this device")
        press(tablet, name)
    expect(tablet.locator(".pupil-card")).to_have_count(4)
    press(teacher, "Deal the tables")
    answer_as(tablet, "yellow")

    press(teacher, "Next group")
    teacher.get_by_role("dialog").get_by_role("button", name="Next group").click()
    sees(teacher, "Not had a turn yet: 2")
    press(tablet, "Eli")
    expect(teacher.get_by_role("img", name="At the tablet")).to_have_count(1)
    teacher.get_by_role("button", name=re.compile(r"Absent\? .Fay")).click()
    sees(teacher, "Not had a turn yet: 1")
    tablet.reload()
    expect(tablet.locator(".turns-cards [aria-pressed=false]")).to_have_text(["Gus", "Hal", "Ivy"])
    check_accessible(teacher)
    check_accessible(tablet)

    # The pupil who has come answers a class round without waiting for the others.
    press(teacher, "Class round")
    expect(tablet.locator(".class-round-cover")).to_contain_text("Eli")
    press(teacher, "End the class round")
    for name in ("Gus", "Hal", "Ivy"):
        press(tablet, name)
    answer_as(tablet, "brown")

    press(teacher, "Report")
    lines = csv.DictReader(download_csv(teacher).splitlines())
    answers = {line["name"]: line["answers"] for line in lines if line["section"] == "pupil"}
    assert {name: count for name, count in answers.items() if count != "0"} == {
        "Cem": "1",
        "Ivy": "1",
    }

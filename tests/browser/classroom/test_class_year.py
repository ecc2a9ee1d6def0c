"""A class with a list and two lessons, each on devices that remember nothing."""

import re

from playwright.sync_api import expect

from tests.support.browser.school import heading, open_class, rows, sees
from tools.harness.browser.devices import TABLET, TALL_PHONE, check_accessible
from tools.harness.browser.fingers import Fingers
from tools.harness.browser.play import LOOK, answer, press, tile

SPEED = 4
LIST = "Nr.;Name;Vorname\n1;Roth;Zoé\n2;Lee;Ana\n3;Kaya;Cem\n4;Diaz;Dev\n".encode("cp1252")


def arrive(device, address, name):
    """Tap a pupil's picture, while a thumb is on the screen too."""
    page = device(address, TALL_PHONE, has_touch=True)
    Fingers(page).overlap(page.get_by_role("button", name=name, exact=True), (2, 400))
    expect(page.locator(".pupil-card")).to_contain_text(name)
    return page


def confirm(page, name):
    press(page, name)
    page.get_by_role("dialog").get_by_role("button", name=name).click()


def test_two_lessons(device, server):
    teacher, address = open_class(device, server.url, "No time limit")
    key = the_day_before(teacher)
    first_lesson(device, teacher, address)

    laptop = device(f"{server.url}/teach", TABLET)
    press(laptop, "I have a key")
    laptop.get_by_label("Teacher's key").fill(key.lower())
    press(laptop, "Find my classes")
    laptop.get_by_role("link", name="Otters").click()
    second_lesson(device, laptop, address)

    press(laptop, "Report")
    expect(laptop.locator(".report-progress")).to_have_count(2)
    laptop.get_by_role("switch", name="each pupil's results").click()
    check_accessible(laptop)
    assert rows(laptop.get_by_role("table", name="Specific"))[0][:3] == ["Zoé Roth", "1", "1/1"]
    assert [row[1] for row in rows(laptop.get_by_role("table", name="Eeek"))] == [*"1000"]
    assert laptop.pdf(format="A4").count(b"/Type /Page\n") in (1, 2)
    laptop.get_by_label("First lesson").select_option(index=1)
    expect(laptop.get_by_role("table", name="Specific")).to_have_count(0)


def the_day_before(teacher):
    press(teacher, "Class list")
    sheet = {"name": "2b.csv", "mimeType": "text/csv", "buffer": LIST}
    teacher.locator("input[type=file]").set_input_files(sheet)
    sees(teacher, "4 names found")
    press(teacher, "Add these pupils")
    heading(teacher, "4 pupils")
    press(teacher, "Groups")
    press(teacher, "2")
    teacher.get_by_role("group", name="Zoé Roth").get_by_role("button", name="B").click()
    teacher.locator(".small-picker").last.click()
    teacher.get_by_role("button", name=re.compile("^Sums")).click()
    expect(teacher.locator(".small-picker").last).to_contain_text("Sums")
    check_accessible(teacher)
    press(teacher, "Close")
    press(teacher, "More")
    teacher.get_by_label("Name of the class").fill("Otters")
    press(teacher, "Show the key")
    key = teacher.locator(".teacher-key").text_content()
    press(teacher, "Close")
    return key


def first_lesson(device, teacher, address):
    zoe, ana = (arrive(device, address, name) for name in ("Zoé Roth", "Ana Lee"))
    press(ana, "Two on this device")
    press(ana, "Zoé Roth")
    sees(ana, "on another device")
    check_accessible(ana)
    press(ana, "Cem Kaya")
    expect(ana.locator(".pupil-card")).to_have_count(2)

    press(teacher, "Class round")
    teacher.get_by_role("button", name=re.compile("^Group B Full game .Sums")).click()
    expect(zoe.locator(".class-round-field .specific-place .figure")).to_have_count(27)
    expect(zoe.locator(".specific-place:focus")).to_have_count(1)
    right = answer(zoe.evaluate(LOOK))
    tile(zoe.locator(".class-round-field"), right).click()
    ana.get_by_role("button", name=re.compile("Cem Kaya. goes first")).click()
    tile(ana.locator(".class-round-field"), right).click()
    sees(teacher, "2 of 3")
    press(teacher, "End the class round")

    press(teacher, "Deal the tables")
    expect(zoe.locator(".scene .specific-place .figure")).to_have_count(27)
    expect(ana.locator(".scene .specific-place").first).to_be_visible()
    expect(ana.locator(".scene .figure")).to_have_count(0)
    zoe.locator(".scene").get_by_role("button", name="Menu").click()
    press(zoe, "Two on this device")
    press(zoe, "Dev Diaz")
    sees(teacher, re.compile("Joining the next game: .Dev Diaz"))
    expect(zoe.get_by_role("img", name=re.compile("Dev Diaz., you are in!"))).to_be_visible()
    sees(teacher, re.compile("Waiting for .(Zoé Roth|Ana Lee|Cem Kaya)"))
    confirm(teacher, "Stop now")
    confirm(teacher, "End the lesson")
    sees(zoe, "You cannot join just now")


def second_lesson(device, teacher, address):
    press(teacher, "Start a lesson")
    zoe = arrive(device, address, "Zoé Roth")
    expect(zoe.get_by_role("img", name="1 star")).to_be_visible()
    press(teacher, "Game")
    press(teacher, "Hide and Eeek!")
    press(teacher, "Close")
    press(teacher, "Class round")
    teacher.get_by_role("button", name=re.compile("^Group A Numbers to")).click()
    sees(zoe, "Is that")
    check_accessible(zoe)
    press(zoe, "Yes")
    sees(teacher, "1 of 1")
    press(teacher, "Show the answer")
    expect(teacher.locator(".class-round-choice[data-answer]")).to_have_count(1)
    press(teacher, "End the class round")

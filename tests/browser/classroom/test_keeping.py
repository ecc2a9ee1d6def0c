"""A teacher's key and her copies, on several devices."""

import json

from playwright.sync_api import expect

from tests.support import paths
from tests.support.browser.school import heading, sees
from tools.harness.browser.devices import TABLET, check_accessible
from tools.harness.browser.play import press

COPY = paths.RELEASED / "copy/1/otters.quickpaws"


def codes_of(server, key):
    found = json.loads(server.request("/api/teacher", {"key": key})[1])
    return {each["code"] for each in found["classes"]}


def made_with(server, key):
    return json.loads(server.request("/api/classes", {"game": "eeek", "key": key})[1])


def type_key(page, key, answer):
    press(page, "I have a key")
    page.get_by_label("Teacher's key").fill(key)
    press(page, answer)
    expect(page.get_by_role("dialog")).to_have_count(0)


def make_class(page):
    """Make a class, return to the list, and return the class's code."""
    press(page, "Open the class")
    heading(page, "0 pupils")
    code = page.url.split("/")[-2]
    page.go_back()
    return code


def choose(page, name, file):
    with page.expect_file_chooser() as chooser:
        press(page, name)
    chooser.value.set_files(file)


def test_new_classes_use_a_typed_key_only_when_the_teacher_says_so(device, server):
    mine, hers = "BCDF" * 4, "ZXWV" * 4
    made_with(server, mine)
    theirs = made_with(server, hers)
    laptop = device(f"{server.url}/teach", TABLET)
    type_key(laptop, hers, "Open as a guest")
    laptop.reload()
    expect(laptop.get_by_role("link", name=theirs["code"])).to_contain_text("until this tab closes")
    assert theirs["teacher_token"] not in str(laptop.context.storage_state())
    type_key(laptop, mine, "Find my classes")
    type_key(laptop, hers, "Find my classes")
    heading(laptop, "Which key should new classes use?")
    check_accessible(laptop)
    assert make_class(laptop) in codes_of(server, mine)

    type_key(laptop, hers, "Find my classes")
    press(laptop, "Use the key I typed")
    assert make_class(laptop) in codes_of(server, hers)

    headers = {"Authorization": f"Bearer {theirs['teacher_token']}"}
    assert laptop.request.delete(f"{server.url}/api/classes/{theirs['code']}", headers=headers).ok
    laptop.reload()
    expect(laptop.get_by_role("listitem").filter(has_text=theirs["code"])).to_contain_text(
        "Deleted"
    )
    expect(laptop.get_by_role("link", name=theirs["code"])).to_have_count(0)


def test_a_copy_is_opened_saved_and_opened_beside_its_class(device, server):
    device.allowed.append("400 (Bad Request)")
    laptop = device(f"{server.url}/teach", TABLET)
    choose(laptop, "Open a copy", {"name": "a.csv", "mimeType": "text/csv", "buffer": b"Ana\n"})
    sees(laptop, "This is not a copy of a class")
    choose(laptop, "Choose another file", COPY)
    heading(laptop, "6 pupils")
    press(laptop, "More")
    sees(laptop, "It holds the children's names")
    with laptop.expect_download() as download:
        press(laptop, "Save a copy")
    assert download.value.suggested_filename.startswith("Otters 2")

    laptop.goto(f"{server.url}/teach")
    choose(laptop, "Open a copy", download.value.path())
    heading(laptop, "6 pupils")
    laptop.go_back()
    choose(laptop, "Open a copy", COPY)
    sees(laptop, "You have already opened this file")
    press(laptop, "Close")
    listed = laptop.get_by_role("link", name="Otters")
    expect(listed).to_have_count(2)
    assert len(set(listed.all_text_contents())) == 2

    for _ in range(2):
        laptop.get_by_role("button", name="Forget").first.click()
        laptop.get_by_role("dialog").get_by_role("button", name="Forget").click()
    expect(listed).to_have_count(0)
    assert laptop.evaluate("localStorage['quickpaws/teacher-key']") == '""'

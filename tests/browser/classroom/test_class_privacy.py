"""A class's table as its pupils, its teacher and a stranger see it."""

from playwright.sync_api import expect

from tests.support.browser.school import join, open_class, sees
from tools.harness.browser.play import click_next, play_until, press

SPEED = 4
NAME = "Wilhelmina"
CLOSED = "Only the class’s teacher and pupils can open this table."


def test_a_table_opens_only_to_its_class_and_forgets_an_erased_name(device, server):
    teacher, address = open_class(device, server.url, "First Steps")
    fox, panda = join(device, address), join(device, address)
    press(teacher, "Red Fox")
    teacher.get_by_label("Name").fill(NAME)
    press(teacher, "Rename")
    press(teacher, "Deal the tables")
    play_until(lambda seen: seen["phase"] == "over", panda, fox, act=click_next)
    press(teacher, "Freeze")  # So that the next game does not replace the results.
    expect(panda.locator("body")).to_contain_text(NAME)

    press(teacher, NAME)
    press(teacher, "Erase")
    teacher.get_by_role("dialog").get_by_role("button", name="Erase").click()
    for page in (teacher, fox, panda):
        expect(page.locator("body")).not_to_contain_text(NAME)

    table = f"{address[-6:]}BB"
    device.allowed += ["401", "403"]
    stranger = device(f"{server.url}/t/{table}")
    sees(stranger, CLOSED)
    expect(stranger.get_by_role("link", name="Go to the class")).to_be_visible()
    for page in (stranger, fox):
        page.goto(f"{server.url}/replay?table={table}")
        sees(page, CLOSED)
    for page in (teacher, panda):
        page.goto(f"{server.url}/replay?table={table}")
        expect(page.locator(".scene")).to_be_visible()
    teacher.goto(f"{server.url}/t/{table}/tv")
    expect(teacher.locator(".scene")).to_have_count(1)

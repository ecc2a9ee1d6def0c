"""A teacher's whole lesson, with real pupil pages on an insecure origin, as on a school's wifi."""

import csv
import re

from playwright.sync_api import expect

from tests.support.browser.school import (
    choose,
    download_csv,
    heading,
    join,
    open_class,
    roll,
    rows,
    sees,
)
from tools.harness.browser.devices import LAN_NAME, check_accessible
from tools.harness.browser.play import answer, click_next, play_until, press, tile, wrong_answer

SPEED = 4
NAME = "=Zoé <b>"


def test_a_whole_lesson(device, server):
    url = server.url.replace("127.0.0.1", LAN_NAME)
    teacher, address = open_class(device, url, "No time limit", "No stealing")
    fox, panda = join(device, address), join(device, address)
    pairs = [join(device, address, sharing=True) for _ in range(2)]
    heading(teacher, "6 pupils")
    press(teacher, "Red Fox")
    teacher.get_by_label("Name").fill(NAME)
    press(teacher, "Rename")
    sees(fox, NAME)

    wanted, touched = a_class_round(teacher, fox, panda, pairs[0])
    press(teacher, "Game")
    for _ in range(2):
        press(teacher, "Needed to win: less")
    press(teacher, "Close")
    press(teacher, "Deal the tables")
    pupils = [fox, panda, *pairs]
    everyone_is_at_their_table(teacher, pupils, "specific")
    check_accessible(teacher)
    late = join(device, address)
    sees(late, "You will play in the next game.")
    sees(teacher, "Pink Koala")

    a_freeze_with_a_reload_and_a_restart(device, server, teacher, pupils)

    def act(page, seen):
        click_next(page, seen, races=page in (fox, panda))

    # A table finishes, and plays again by itself with the latecomer.
    play_until(lambda seen: seen["phase"], late, *pupils, act=act)
    pupils.append(late)
    press(teacher, "Last round")
    expect(late.get_by_role("img", name="Last round")).to_be_visible()
    dealer = teacher.get_by_role("button", name="Deal the tables")
    play_until(lambda _: dealer.is_visible(), *pupils, act=act)
    sees(late, "Wait for your teacher.")

    press(teacher, "Deal the tables")
    press(teacher, "Game")
    press(teacher, "Hide and Eeek!")
    press(teacher, "Close")
    press(teacher, "Regroup")
    press(teacher, "By level")
    everyone_is_at_their_table(teacher, pupils, "eeek")
    press(teacher, "Stop now")
    teacher.get_by_role("dialog").get_by_role("button", name="Stop now").click()
    sees(fox, "Wait for your teacher.")

    the_report(teacher, wanted, touched)
    press(teacher, "More")
    press(teacher, "Delete the class")
    sees(teacher, "for good")
    press(teacher, "Delete the class")
    heading(teacher, "Teach a class")
    expect(teacher.get_by_text("Your classes")).to_be_hidden()
    for page in pupils:
        heading(page, "This class has closed")
    check_accessible(fox)


def a_class_round(teacher, fox, panda, pair):
    seen = roll(teacher)
    right, wrong = answer(seen), wrong_answer(seen)
    choose(fox, right)
    choose(panda, right)
    sees(pair, re.compile("Yellow Owl., your turn!"))
    choose(pair, wrong)
    sees(teacher, "3 of 6 have answered")
    expect(pair.locator(".class-round-cover")).to_be_visible()
    for page in (teacher, pair):
        expect(page.locator("[data-answer], .class-round-note")).to_have_count(0)
        check_accessible(page)
    pair.locator(".class-round-cover button").click()
    choose(pair, right)
    sees(teacher, "4 of 6 have answered")

    press(teacher, "Show the answer")
    expect(tile(teacher, right)).to_have_attribute("aria-label", re.compile(r"fits, 3 votes$"))
    expect(tile(teacher, wrong)).to_have_attribute("aria-label", re.compile(r"\w, 1 vote$"))
    expect(teacher.locator(".class-round-projected .avatar")).to_have_count(0)
    expect(fox.get_by_role("img", name="1 star")).to_be_visible()
    expect(pair.locator(".class-round-top h1")).to_have_text(
        re.compile("we wanted.*star for .Green Frog")
    )
    check_accessible(teacher)
    check_accessible(pair)
    press(teacher, "End the class round")
    return right, wrong


def everyone_is_at_their_table(teacher, pupils, game):
    for page in pupils:
        expect(page.locator(f".scene[data-game={game}][data-phase]")).to_be_visible()
    cards = teacher.locator(".teacher-table")
    expect(cards.locator("header small")).to_have_text([re.compile(game, re.IGNORECASE)] * 2)
    tables = [set(card.locator("li bdi").all_text_contents()) for card in cards.all()]
    assert all(len(names) in (3, 4) for names in tables)
    for page in pupils:
        assert set(page.locator(".scene-seat bdi").all_text_contents()) in tables


def a_freeze_with_a_reload_and_a_restart(device, server, teacher, pupils):
    press(teacher, "Freeze")
    for page in pupils:
        sees(page, "Freeze!")
    check_accessible(pupils[0])
    pupils[0].reload()
    sees(pupils[0], "Freeze!")

    device.allowed += ["WebSocket connection", "ERR_CONNECTION"]
    server.kill()
    sees(teacher, "Connection lost")
    server.start()
    expect(teacher.get_by_text("Connection lost")).to_be_hidden()
    expect(teacher.get_by_role("img", name="Not connected")).to_have_count(0)
    press(teacher, "Play on")
    everyone_is_at_their_table(teacher, pupils, "specific")


def the_report(teacher, wanted, touched):
    press(teacher, "Report")
    mixed_up = rows(teacher.get_by_role("table", name="mixed up"))
    spelt = [name.replace("-", " ").capitalize() for name in (wanted, touched)]
    assert [*spelt, "1"] in mixed_up
    expect(teacher.get_by_text("Yellow Owl").locator("visible=true")).to_have_count(0)
    teacher.get_by_role("switch", name="each pupil's results").click()
    shown = {name: rest for name, *rest in rows(teacher.get_by_role("table", name="Specific"))}
    check_accessible(teacher)
    assert shown["Yellow Owl"][:2] == ["1", "0/1"]
    assert shown["Green Frog"][:2] == ["1", "1/1"]
    assert shown["Purple Lion"][:2] == ["0", "\N{EN DASH}"]
    assert int(shown[NAME][0]) >= 3  # The class round, and the two tiles of a win.

    lines = csv.DictReader(download_csv(teacher).splitlines())
    filed = {line["name"]: line["answers"] for line in lines if line["section"] == "pupil"}
    assert filed[f"'{NAME}"] == shown[NAME][0]
    assert sorted(filed.values()) == sorted(cells[0] for cells in shown.values())

"""The classroom's pages, one matter at a time."""

import json
import re

from playwright.sync_api import expect

from quickpaws.classroom.register import MAX_PUPILS
from tests.support.browser.school import choose, download_csv, heading, join, open_class, roll, sees
from tools.harness.browser.devices import LAN_NAME, TABLET, check_accessible
from tools.harness.browser.play import (
    LOOK,
    answer,
    eventually,
    phase,
    press,
    race,
    tile,
    wrong_answer,
)

SPEED = 4


def test_a_class_opens_with_what_was_chosen_and_can_be_found_again(device, server):
    teacher, address = open_class(device, server.url, "Hide and Eeek!", "Gentle")
    check_accessible(teacher)
    teacher.goto(f"{server.url}/teach")
    expect(teacher.get_by_role("switch", name="Keep hunting")).to_be_checked()
    check_accessible(teacher)

    teacher.get_by_role("link", name=f"Class {address[-6:]}").click()
    heading(teacher, "Hide and Eeek!")
    press(teacher, "Game")
    expect(teacher.get_by_role("button", name="Gentle", pressed=True)).to_be_visible()
    press(teacher, "Specific")
    expect(teacher.get_by_role("switch", name="Keep hunting")).to_be_checked()
    check_accessible(teacher)

    press(teacher, "First Steps")
    press(teacher, "Hide and Eeek!")
    heading(teacher, "Hide and Eeek!")
    teacher.reload()
    press(teacher, "Game")
    press(teacher, "Specific")
    expect(teacher.get_by_role("button", name="First Steps", pressed=True)).to_be_visible()


def test_a_class_round_with_no_pupils_leads_to_the_projector_game(device, server):
    teacher, _ = open_class(device, server.url)
    press(teacher, "Deal the tables")
    sees(teacher, "No pupil is here yet")

    press(teacher, "Class round")
    sees(teacher, "Waiting for pupils to join")
    expect(teacher.get_by_role("button", name="Show the answer")).to_have_count(0)
    press(teacher, "Projector game")
    heading(teacher, "Projector game")


def test_a_class_round_keeps_its_answer_until_it_is_shown(device, server):
    teacher, address = open_class(device, server.url, "First Steps")
    join(device, address)

    for button in ("Class round", "Next roll"):
        seen = roll(teacher, button)
        assert len(seen["dice"]) == 1
        tile(teacher, answer(seen)).click()
        expect(teacher.locator("[data-answer], .specific-tile-back")).to_have_count(0)
        expect(teacher.get_by_role("button", name="Report")).to_be_disabled()
        press(teacher, "Show the answer")
        expect(teacher.locator("[data-answer]")).to_have_count(9)
        tile(teacher, wrong_answer(seen)).click()
        expect(teacher.locator(".class-round-side")).to_contain_text("and we wanted")
    press(teacher, "Report")
    sees(teacher, "There are no answers yet")


def test_a_double_tap_joins_once_and_a_second_pupil_can_leave_again(device, server):
    teacher, address = open_class(device, server.url)
    page = device(address)
    expect(page.get_by_role("button", name="Join")).to_be_visible()
    check_accessible(page)
    page.get_by_role("button", name="Join").dblclick()
    sees(page, "Red Fox")
    page.reload()
    sees(page, "Red Fox")
    heading(teacher, "1 pupil")

    press(page, "Two on this device")
    heading(teacher, "2 pupils")
    check_accessible(page)
    leave = page.get_by_role("button", name=re.compile("I am not .Blue Panda"))
    leave.click()
    page.get_by_role("dialog").locator(leave).click()
    heading(teacher, "1 pupil")
    press(page, "Two on this device")
    sees(page, "Blue Panda")


def test_locking_removing_and_readmitting_need_no_tap_from_a_pupil(device, server):
    teacher, address = open_class(device, server.url)
    fox = join(device, address)
    teacher.get_by_role("switch", name="Lock").click()
    outsider = device(address)
    sees(outsider, "You cannot join just now")
    expect(outsider.get_by_role("button", name="Join")).to_have_count(0)
    check_accessible(outsider)

    press(teacher, "Red Fox")
    check_accessible(teacher)
    press(teacher, "Remove")
    sees(fox, "let you back in")
    expect(teacher.get_by_text("Red Fox")).to_have_count(0)
    teacher.get_by_role("switch", name="Lock").click()
    expect(outsider.get_by_role("button", name="Join")).to_be_visible()
    fox.reload()
    sees(fox, "let you back in")
    expect(fox.get_by_role("button", name="Join")).to_have_count(0)

    press(teacher, "Readmit")
    teacher.get_by_role("button", name=re.compile("Readmit: .Red Fox")).click()
    sees(fox, "You are in!")


def test_a_locked_class_moves_a_pupil_to_a_removed_pupils_tablet(device, server):
    teacher, address = open_class(device, server.url)
    fox, panda = join(device, address), join(device, address)
    teacher.get_by_role("switch", name="Lock").click()
    press(teacher, "Red Fox")
    press(teacher, "Remove")
    press(teacher, "Blue Panda")
    press(teacher, "Move to another device")
    sees(teacher, re.compile("Locked: only .Blue Panda. can join"))
    expect(panda.get_by_role("button", name="I am new")).to_be_hidden()

    press(fox, "I am someone else")
    press(fox, "Blue Panda")
    expect(fox.locator(".pupil-card")).to_contain_text("Blue Panda")
    sees(teacher, "Locked: nobody can join")
    sees(panda, "You cannot join just now")


def test_pupils_differ_without_colour_and_however_their_names_are_cut(device, server):
    alike = [f"Maximiliane-Wilhelmine von {place}" for place in ("Berg", "Thal")]
    names = [*alike, *map(str, range(MAX_PUPILS - 2))]
    made = json.loads(server.request("/api/classes", {"game": "specific", "pupils": names})[1])
    teacher = device(f"{made['url']}/teacher#key={made['teacher_token']}", TABLET)
    for page in (teacher, device(made["url"])):
        avatars = page.locator(".avatar")
        expect(avatars).to_have_count(MAX_PUPILS)
        drawn = avatars.evaluate_all("(all) => all.map((one) => one.innerHTML)")
        assert len(set(drawn)) == MAX_PUPILS
        for place in ("Berg", "Thal"):
            page.get_by_text(place, exact=True).scroll_into_view_if_needed()
            expect(page.get_by_text(place, exact=True)).to_be_in_viewport(ratio=0.9)

    teacher.get_by_role("link", name="Home").click()
    press(teacher, "Play a bot")
    expect(teacher.locator(".scene-seat .avatar")).to_have_count(2)
    expect(teacher.locator(".avatar-hat")).to_have_count(0)


def test_a_pupil_starts_muted_and_the_device_keeps_its_sound_for_other_games(device, server):
    _, address = open_class(device, server.url)
    page = join(device, address)
    sound = page.get_by_role("button", name="Sound", exact=True)
    expect(sound).to_have_attribute("aria-pressed", "false")
    sound.click()
    page.reload()
    expect(sound).to_have_attribute("aria-pressed", "true")

    sound.click()
    page.goto(server.url)
    expect(sound).to_have_attribute("aria-pressed", "true")


def test_the_private_link_brings_the_teacher_back_on_another_device(device, server):
    teacher, address = open_class(device, server.url.replace("127.0.0.1", LAN_NAME))
    press(teacher, "More")
    check_accessible(teacher)
    press(teacher, "Copy the link")
    sees(teacher, "The link is copied")
    assert "#key" not in teacher.content()
    press(teacher, "Show the link")
    link = teacher.get_by_label("Your private link").input_value()

    other = device(f"{address}/teacher", TABLET)
    heading(other, "For the teacher only")
    other.goto(link)
    heading(other, "0 pupils")
    assert other.url == f"{address}/teacher"

    # A spoilt link does not cost a device the token that it has.
    other.goto("about:blank")
    other.goto(f"{link}x")
    heading(other, "0 pupils")
    other.reload()
    heading(other, "0 pupils")


def test_scores_are_projected_only_when_asked_for(device, server):
    teacher, address = open_class(device, server.url)
    fox = join(device, address)
    choose(fox, answer(roll(teacher)))
    sees(teacher, "1 of 1")
    press(teacher, "End the class round")
    press(teacher, "Deal the tables")
    scores = teacher.locator(".teacher-table li > b")
    expect(scores).to_have_text(["", ""])  # A lone pupil plays a bot.
    expect(teacher.locator(".teacher-roster-stars")).to_have_text("")

    press(teacher, "More")
    teacher.get_by_role("switch", name="each pupil's score").click()
    expect(scores).to_have_text([re.compile(r"\d")] * 2)
    expect(teacher.locator(".teacher-roster-stars")).to_contain_text("1")


def test_a_class_round_can_be_played_by_keyboard_alone(device, server):
    teacher, address = open_class(device, server.url)
    fox = join(device, address)
    teacher.get_by_role("button", name="Class round").press("Enter")
    expect(fox.locator(".specific-place:focus")).to_have_count(1)
    right = answer(fox.evaluate(LOOK))
    for _ in range(27):
        if fox.locator(".specific-place:focus").get_attribute("data-tile") != right:
            fox.keyboard.press(right[0])
    fox.keyboard.press("Enter")
    sees(teacher, "1 of 1")

    teacher.keyboard.press("Enter")
    sees(fox, "A star for")
    expect(teacher.get_by_role("button", name="Next roll")).to_be_focused()


def test_the_csv_has_semicolons_where_decimals_have_commas(device, server):
    teacher, _ = open_class(device, server.url, locale="en-ZA")
    press(teacher, "Report")

    assert download_csv(teacher).startswith("section;name;")


def test_the_check_passes_on_a_device_that_can_play(device, server):
    page = device(f"{server.url.replace('127.0.0.1', LAN_NAME)}/check")

    sees(page, "This device is ready to play.")
    sees(page, f"{LAN_NAME}:{server.port}/check")
    page.wait_for_function("() => document.querySelector('.class-qr').naturalWidth > 0")
    sees(page, "wifi isolation")
    check_accessible(page)


def test_the_check_names_a_blocked_socket_and_a_silent_server(device, server):
    page = device()
    page.route_web_socket("**/api/check/socket", lambda socket: socket.close())
    page.goto(f"{server.url}/check")
    sees(page, "blocks WebSockets, so games cannot be played")
    check_accessible(page)

    device.allowed.append("ERR_FAILED")
    page.route("**/api/check", lambda route: route.abort())
    press(page, "Try again")
    sees(page, "The server does not answer")


def test_a_pupil_who_is_still_answering_is_not_shown_anothers_pick(device, server):
    teacher, address = open_class(device, server.url)
    pair, alone = join(device, address, sharing=True), join(device, address)
    press(teacher, "Deal the tables")
    race(pair, alone)
    phase(alone, "race")
    for page in (pair, alone):
        page.evaluate(
            """() => {
              window.shown = new Set();
              const caption = document.querySelector(".scene .scene-caption");
              new MutationObserver(() => shown.add(caption.textContent))
                .observe(caption, {subtree: true, childList: true, characterData: true});
            }"""
        )

    pair.keyboard.press("a")
    eventually(pair, lambda: pair.evaluate("[...shown].some((text) => /touch the/i.test(text))"))
    step = alone.locator(".scene").get_attribute("data-step")
    eventually(alone, lambda: alone.evaluate("shown.size") or alone.evaluate(LOOK)["step"] != step)

    assert not alone.evaluate("[...shown].filter((text) => /is reaching/.test(text))")

"""A screen that stands still says what it is waiting for, and has a way on."""

from playwright.sync_api import expect

from tools.harness.browser import spies
from tools.harness.browser.devices import FLAT_PHONE, TABLET, check_accessible
from tools.harness.browser.play import add_players_here, eventually, host, press, sit, start

PADS = """() => [...document.querySelectorAll(".scene-pad")].filter((pad) => pad.offsetParent)
  .map((pad) => [pad.dataset.seat, pad.closest(".scene-edge").dataset.side]).sort()"""


def leave(page, name):
    press(page, "Menu")
    page.locator(".lobby-person", has_text=name).click()
    press(page, "Leave")
    expect(page.get_by_role("dialog")).to_contain_text("want to leave this game?")
    press(page, "Leave")


def test_a_host_who_leaves_a_game_against_a_bot_can_end_it(device, server):
    page, _ = host(device, server, "specific", bots=["easy"], size=FLAT_PHONE)
    start(page)

    leave(page, "Fox")

    expect(page.get_by_role("heading", name="Everyone has left this game")).to_be_visible()
    expect(page.get_by_role("button", name="Carry on")).to_be_hidden()
    check_accessible(page)
    press(page, "End game")
    expect(page.get_by_role("dialog")).to_contain_text("for everyone?")
    press(page, "End game")
    expect(page.locator(".lobby")).to_be_visible()


def test_leaving_a_shared_screen_is_asked_about_and_can_be_undone(device, server):
    page, _ = host(device, server, "specific", size=TABLET)
    add_players_here(page, 2)
    start(page)
    places = page.evaluate(PADS)
    press(page, "Menu")
    page.locator(".lobby-person").first.click()
    press(page, "Leave")
    press(page, "Cancel")
    assert page.evaluate(PADS) == places

    leave(page, "Fox")
    expect(page.get_by_role("alert")).to_contain_text("The menu can undo that.")
    assert page.evaluate(PADS) == places[1:]
    page.reload()
    press(page, "Menu")
    page.get_by_role("button", name="Bring \u2068Fox\u2069 back").click()

    eventually(page, lambda: page.evaluate(PADS) == places)


def test_a_personal_link_works_once_and_each_device_is_told(device, server):
    ana, address = host(device, server, "eeek")
    ana.locator(".lobby-face").click()
    press(ana, "Pass to another device")
    link = eventually(ana, ana.get_by_role("dialog").get_by_label("Link", exact=True).input_value)
    ana.goto(server.url)

    tablet = device(f"{link}).")
    expect(tablet.locator(".lobby-place")).to_have_count(1)
    late = device(link)
    expect(late.get_by_role("dialog")).to_contain_text("This link has been used")
    check_accessible(late)
    ana.goto(address)
    expect(ana.get_by_role("dialog")).to_contain_text("now plays on another device.")

    for page, seats in ((tablet, 1), (late, 0), (ana, 0)):
        page.reload()
        expect(page.locator(".lobby-face")).to_have_count(1)
        expect(page.locator(".lobby-place")).to_have_count(seats)
        assert page.locator(".dialog-panel, .toast").count() == 0


def test_a_link_for_an_absent_player_closes_when_used_and_she_hears_the_game_end(device, server):
    ana, address = host(device, server, "eeek")
    sit(device(address)).close()
    ana.locator(".lobby-face", has_text="Away").click()
    press(ana, "Pass to another device")
    link = eventually(ana, ana.get_by_role("dialog").get_by_label("Link", exact=True).input_value)

    tablet = device(link)
    expect(ana.locator(".toast")).to_contain_text("is back at the table.")
    expect(ana.get_by_role("dialog")).to_have_count(0)
    tablet.goto(link)
    expect(tablet.locator(".toast")).to_contain_text("This device already plays as")

    start(ana, patient=False)
    for name in ("Menu", "End game", "End game"):
        press(ana, name)
    expect(tablet.locator(".toast")).to_have_text("The host ended the game.")


def test_a_game_that_cannot_start_by_itself_shows_the_lobby(device, server):
    table = server.new_table("eeek")
    plan = {"seats": 1, "arrange": {}, "start": True}
    keys = {"code": table["code"], "host": table["host_token"], "tokens": [], "plan": plan}

    page = device(f"{server.url}/t/{table['code']}", remembers={"tables": [keys]})

    expect(page.locator(".lobby-foot")).to_contain_text("Add a friend or a bot.")


def test_the_pause_screen_names_who_is_awaited_and_has_the_menu(device, server):
    ana, address = host(device, server, "eeek")
    ben, watcher = sit(device(address)), device(address)
    start(ana)
    press(ben, "Menu")
    press(ben, "Pause")
    expect(watcher.locator(".table-cover")).to_contain_text("Waiting for a player to carry on.")

    ben.close()
    leave(ana, "Fox")

    for page in (ana, watcher):
        expect(page.locator(".table-cover h1:visible")).to_have_text(
            "Waiting for \u2068Panda\u2069"
        )
    expect(watcher.locator(".table-cover")).to_contain_text("The host can end this game.")
    expect(watcher.get_by_role("button", name="End game")).to_be_hidden()


def test_too_many_for_the_game_are_not_told_to_start(device, server):
    page, _ = host(device, server, "specific", bots=["easy"] * 6, script=spies.SOCKET)

    page.evaluate("wires[0].send(JSON.stringify({type: 'arrange', game: 'eeek'}))")

    expect(page.locator(".lobby-foot")).to_contain_text("This game has only 6 seats.")


def test_a_greeting_that_is_refused_says_why_and_has_a_way_on(device, server):
    def refuse(socket):
        socket.send(f'{{"type": "refused", "cause": "{causes[0]}", "reason": "", "n": 0}}')
        socket.close()

    causes = ["crowded"]
    page = device()
    page.route_web_socket("**/socket", lambda socket: socket.on_message(lambda _: refuse(socket)))
    page.goto(f"{server.url}/t/{server.new_table('eeek')['code']}")
    expect(page.locator(".table-waiting h1")).to_have_text(
        "Too many people are watching this table."
    )
    expect(page.get_by_role("link", name="Home")).to_be_visible()

    causes[0] = "old-protocol"
    with page.expect_event("load"):
        press(page, "Reload")

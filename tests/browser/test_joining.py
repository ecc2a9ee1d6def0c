"""Getting to a table, and who may sit at it."""

from playwright.sync_api import expect

from tests.support.browser.proxy import sub_path_proxy
from tools.harness.browser import spies
from tools.harness.browser.devices import LAN_NAME, TV, check_accessible
from tools.harness.browser.play import (
    answer,
    eventually,
    grown_ups,
    host,
    press,
    race,
    settings,
    sit,
    start,
    tile,
)
from tools.harness.server import Server, free_port

NAMES = ["<img src=x onerror=alert(1)>", "\u202eمرحبا 🦊 Zoé", "=SUM(A1){name}$&"]


def test_a_code_joins_however_it_is_typed_and_looking_takes_no_seat(device, server):
    ana, address = host(device, server, "eeek")
    code = address[-6:]
    ben = device(server.url)
    device.allowed.append("404")

    for typed, problem in {"hello": "six letters", "BBBBBB": "no table with that code"}.items():
        grown_ups(ben, "Join a table")
        ben.keyboard.type(f"{typed}\n")
        expect(ben.get_by_role("dialog")).to_contain_text(problem)
        ben.keyboard.press("Escape")
    for typed in (f" {code[:3].lower()} - {code[3:]} ", f"Come and play! {address}."):
        grown_ups(ben, "Join a table")
        ben.keyboard.type(f"{typed}\n")
        expect(ben.locator(".lobby-join")).to_be_visible()
        assert ben.url == address
        ben.go_back()

    expect(ana.locator(".lobby-face")).to_have_count(1)


def rename(page, name):
    page.locator(".lobby-place .lobby-face").click()
    page.get_by_role("textbox", name="Name").fill(name)
    expect(page.locator(".lobby-seat-title bdi")).to_contain_text(name)
    press(page, "Done")


def test_a_name_is_only_ever_text_and_never_a_credential(device, server):
    ana, address = host(device, server, "specific", options={"target": 2})
    ben = sit(device(address))
    for name in NAMES:
        rename(ana, name)
        expect(ben.locator(".lobby-others bdi")).to_have_text(name)
    rename(ana, NAMES[0])
    rename(ben, NAMES[0])
    expect(ana.locator(".lobby-face bdi")).to_have_text(
        [f"{NAMES[0]} (Fox)", f"{NAMES[0]} (Panda)"]
    )
    expect(ben.get_by_role("button", name="Go", exact=True)).to_be_hidden()
    rename(ben, NAMES[1])
    start(ana)

    tile(ben, answer(race(ben, ana))).click()

    expect(ana.locator(".scene-caption")).to_contain_text(f"\u2068{NAMES[1]}\u2069 found")
    expect(ana.locator(".scene-seat bdi")).to_have_text(NAMES[:2])
    assert ana.locator('img[src="x"]').count() == 0


def test_the_host_locks_removes_and_lets_back_in(device, server):
    ana, address = host(device, server, "specific")
    ben, cy = sit(device(address)), device(address)
    settings(ana, "Lock the table")
    expect(cy.locator(".lobby-tags")).to_contain_text("locked")

    cy.locator(".lobby-join .option:enabled").first.click()
    expect(cy.get_by_role("alert")).to_have_text("The host has locked this table.")
    ben.reload()
    expect(ben.locator(".lobby-place")).to_have_count(1)

    ana.locator(".lobby-others .lobby-face").click()
    press(ana, "Remove")
    expect(ben.get_by_role("dialog")).to_contain_text("The host removed \u2068Panda")
    press(ben, "Done")
    ben.locator(".lobby-join .option:enabled").first.click()
    expect(ben.get_by_role("alert")).to_contain_text("The host removed you")
    press(ana, "Table settings")
    ana.get_by_role("button", name="back in").click()
    expect(ben.locator(".lobby-place")).to_have_count(1)


def test_what_the_host_sets_is_shown_openly_to_everyone(device, server):
    ana, address = host(device, server, "specific")
    ben = sit(device(address))

    settings(ana, "Even it out", "No stealing", "Gentle")
    press(ana, "Table settings")
    ana.locator(".lobby-person").nth(1).click()
    for _ in range(3):
        press(ana, "Head start: more")
    press(ana, "Done")

    rules = ["Full game", "First to 5", "Pace: Gentle", "House rule: No stealing", "Even it out"]
    expect(ben.locator(".lobby-tags li")).to_have_text(rules)
    press(ana, "Another device")
    expect(ana.locator(".lobby-reach")).to_have_text("This link works on this device only.")
    press(ana, "Done")
    start(ana)
    head_start = ben.get_by_role("img", name="Head start of 1.5 s")
    expect(ben.locator(".scene-seat")).to_have_count(2)
    expect(head_start).to_have_count(0)
    press(ben, "Menu")
    expect(head_start).to_be_visible()


def test_the_tv_shows_how_to_join_and_a_latecomer_gets_the_next_game(device, server):
    ana, address = host(device, server, "eeek", bots=["easy"])
    tv = device(f"{address}/tv", size=TV)
    expect(tv.locator(".lobby-code")).to_have_text(address[-6:])
    check_accessible(tv)
    start(ana)

    expect(tv.locator(".lobby-ticket .lobby-code")).to_have_text(address[-6:])
    eventually(
        tv, lambda: tv.locator(".lobby-ticket .lobby-qr").evaluate("(qr) => qr.naturalWidth")
    )
    expect(tv.locator(".eeek-shout, .scene-roll").locator("visible=true")).to_have_count(0)
    check_accessible(tv)
    cy = device(address, script=spies.SOCKET)
    press(cy, "Join the next game")
    press(cy, "Owl")
    press(cy, "Little")
    eventually(cy, lambda: spies.heard(cy, "table")[-1]["players"][-1]["size"] == "little")
    expect(cy.locator(".scene-seat")).to_have_count(2)


def test_everything_works_under_a_sub_path_on_a_lan_address(device, tmp_path):
    port = free_port()
    home = f"http://{LAN_NAME}:{port}/games/"
    server = Server(tmp_path, "--public-url", home, speed=4)
    with server, sub_path_proxy(port, server.port):
        ana = device(home)
        press(ana, "Play together")
        press(ana, "Another device")
        expect(ana.locator(".lobby-place")).to_have_count(1)
        expect(ana.get_by_label("Link", exact=True)).to_have_value(ana.url)
        eventually(ana, lambda: ana.locator(".lobby-qr").evaluate("(qr) => qr.naturalWidth"))
        press(ana, "Copy the link")
        expect(ana.get_by_role("alert")).to_have_text("The link is copied.")
        ben = sit(device(ana.url))
        expect(ana.locator(".lobby-joined").get_by_role("img")).to_have_count(2)
        press(ana, "Done")
        start(ana)
        assert race(ben, ana)["dice"]
        assert ana.url.startswith(f"{home}t/")
        device.close()


def test_a_filter_that_blocks_websockets_is_named(device, server):
    device.allowed.append("WebSocket connection")
    code, port = server.new_table("eeek")["code"], free_port()
    with sub_path_proxy(port, server.port, websockets=False):
        page = device(f"http://127.0.0.1:{port}/games/t/{code}")
        expect(page.locator(".table-trouble")).to_contain_text("This network blocks WebSockets")
        device.close()


def test_a_table_that_has_gone_is_named_and_forgotten(device, server):
    device.allowed.append("404")
    old = [{"code": code, "game": "eeek", "tokens": []} for code in ("BBBBBB", "CCCCCC")]
    page = device(f"{server.url}/t/BBBBBB", remembers={"tables": old})

    expect(page.locator(".notice")).to_contain_text("There is no table with that code.")
    check_accessible(page)
    page.get_by_role("link", name="Home").click()
    expect(page.get_by_role("button", name="Play a bot")).to_be_visible()
    expect(page.get_by_role("link", name="Carry on")).to_have_count(0)

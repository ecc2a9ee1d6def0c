"""Sizes, the people whom a device remembers, their albums, and the path of rivals."""

import json
import re
from functools import partial

from playwright.sync_api import expect

from tests.support import paths
from tests.support.browser.family import family, finish, known, person, seat_known, tell
from tools.harness.browser import spies
from tools.harness.browser.devices import TABLET, check_accessible
from tools.harness.browser.play import (
    click_next,
    eventually,
    grown_ups,
    host,
    over,
    play_until,
    press,
    sit,
    start,
)

SPEED = 8
RELEASED = paths.RELEASED / "web"

_SIT = """([code, tokens]) => new Promise((done) => {
  const socket = new WebSocket(`ws://${location.host}/api/tables/${code}/socket`);
  const send = (message) => socket.send(JSON.stringify(message));
  socket.onopen = () => {
    send({type: "hello", protocol: 1});
    send({type: "sit", token: tokens[0], name: "Zoé", face: "owl"});
    send({type: "sit", token: tokens[1]});
  };
  socket.onmessage = ({data}) => {
    const {type, players} = JSON.parse(data);
    if (type === "you" && players.length === 2) done(socket.close());
  };
})"""


def players(page):
    return spies.heard(page, "table")[-1]["players"]


def test_sizes_give_head_starts_that_the_settings_show_and_come_back_next_time(device, server):
    page = device(server.url, size=TABLET, script=spies.SOCKET)
    press(page, "Play together")
    even_out = page.get_by_role("switch", name="Even it out")
    head_start = page.get_by_role("img", name="Head start of")
    expect(page.locator(".lobby-foot")).to_contain_text("How big are you?")
    check_accessible(page)

    for face, size in {"Fox": "Little", "Panda": "Grown-up"}.items():
        page.get_by_role("group", name=face).get_by_role("button", name=size).click()
    expect(page.locator(".lobby-foot")).to_contain_text("All here?")
    assert head_start.count() == page.locator(".status-bars, .lobby-qr").count() == 0
    press(page, "Table settings")
    for part in (head_start, even_out):
        expect(part).to_be_in_viewport(ratio=1)
    expect(even_out).to_be_checked()
    first = players(page)[0]["head_start"]
    page.locator(".lobby-person").first.click()
    press(page, "Head start: more")
    press(page, "Done")
    eventually(page, lambda: players(page)[0]["head_start"] == first + 500)

    page.goto(server.url)
    press(page, "Play together")
    expect(page.locator(".lobby-foot")).to_contain_text("All here?")
    expect(page.locator(".people-sizes:visible")).to_have_count(0)
    seated = [(one["face"], one["size"], one["head_start"]) for one in players(page)]
    assert seated == [("fox", "little", first + 500), ("panda", "grown-up", 0)]


def test_someone_else_takes_a_seat_and_is_seated_next_time_until_forgotten(device, server):
    people = [person(number, name) for number, name in enumerate(["Mia", "Leo", "Dad"])]
    page = device(server.url, remembers=family(*people))
    seated = page.locator(".lobby-place bdi")
    press(page, "Play together")
    expect(seated).to_have_text(["Mia", "Leo"])
    page.get_by_role("group", name="Mia").get_by_role("button", name="Someone else").click()
    expect(page.locator("dialog .option")).to_have_text(["Dad", "Someone new", "Nobody"])
    page.get_by_role("button", name="Dad").dblclick()
    expect(seated).to_have_text(["Leo", "Dad"])
    start(page, patient=False)

    page.goto(server.url)
    press(page, "Play together")
    expect(seated).to_have_text(["Leo", "Dad"])

    page.get_by_role("link", name="Home").click()
    for name in ("Grown-ups", "Forget someone", "Forget \u2068Leo\u2069", "Forget", "Play a bot"):
        press(page, name)
    expect(page.locator(".dialog-panel .option")).to_have_text(["Mia", "Dad", "Someone new"])
    press(page, "Dad")
    expect(page.locator(".scene-seat bdi")).to_have_text(["Wobble", "Dad"])


def test_a_brother_never_takes_over_the_only_saved_child(device, server):
    page = device(server.url, remembers=family(person(0, album={"animals": ["cow"]})))
    [sister] = known(page)
    for name in ("Play a bot", "Close", "Play a bot", "Someone new"):
        press(page, name)
    expect(page.locator(".scene-seat bdi")).to_have_text(["Wobble", "Panda"])

    page.goto(f"{server.url}/t/{server.new_table('specific')['code']}")
    pictures = page.get_by_role("group", name="Pick your picture")
    expect(pictures.get_by_role("button", name="Fox")).to_be_disabled()
    sit(page).locator(".lobby-face").click()
    press(page, "Someone new")
    press(page, "Big")
    expect(page.locator(".lobby-place bdi")).to_have_text(["Owl"])
    assert [one["face"] for one in known(page)] == ["fox", "panda", "owl"]
    assert known(page)[0] == sister


def test_an_unfinished_game_comes_first_with_its_scores_and_all_can_be_listed(device, server):
    page, address = host(device, server, "eeek", bots=["easy"], remembers=family(person(0, "Mia")))
    start(page)
    for _ in range(2):
        page.goto(server.url)
        press(page, "Play together")
        expect(page.locator(".lobby-place")).to_have_count(2)

    page.route("**/summary", lambda route: route.fulfill(body="A hotel's sign-in page"))
    page.get_by_role("link", name="Home").click()
    expect(page.locator(".home-table")).to_contain_text("Carry on Hide and Eeek! Mia 1 Pip 1")
    grown_ups(page, "All your games")
    expect(page.locator("dialog .home-table")).to_have_count(3)
    check_accessible(page)
    page.locator("dialog .home-table").first.click()
    expect(page).to_have_url(address)


def test_a_browser_that_knew_0_1_0_keeps_its_seats_its_table_and_its_choices(device, server):
    stored = json.loads((RELEASED / "0.1.0/storage.json").read_bytes())
    remembers = {key.removeprefix("quickpaws/"): value for key, value in stored.items()}
    table, visited = server.new_table("specific"), remembers["tables"][1]
    visited.update(code=table["code"], host=table["host_token"])
    page = device(server.url, remembers=remembers)
    expect(page.get_by_role("button", name="Hide and Eeek!", pressed=True)).to_be_visible()
    page.evaluate(_SIT, [table["code"], visited["tokens"]])

    grown_ups(page, "All your games")
    page.get_by_role("dialog").get_by_role("link", name=table["code"]).click()
    expect(page.locator(".lobby-place")).to_have_count(2)
    start(page, patient=False)

    assert [(one["name"], one["face"]) for one in known(page)] == [("Zoé", "owl"), ("", "fox")]


def test_a_win_fills_the_park_and_a_reload_still_shows_what_is_new(device, server):
    options = {"variant": "first-steps", "target": 2}
    page, _ = host(
        device, server, "specific", bots=["random"], options=options, script=spies.SOCKET
    )
    start(page)
    play_until(over, page)
    won = {tile for play in spies.heard(page, "play") for tile in play["view"]["held"][1]}

    page.reload()
    expect(page.locator(".results-follower[data-new]")).to_have_count(len(won))
    check_accessible(page)
    page.get_by_role("link", name="My park").click()
    residents = page.locator(".park-spot:has(.actor)")
    expect(residents).to_have_count(len(won))
    assert set(residents.evaluate_all("(all) => all.map((one) => one.dataset.spot)")) == won
    check_accessible(page)
    page.get_by_role("link", name="Back").click()
    expect(page.get_by_role("button", name="Play again")).to_be_visible()


def test_a_caught_mouse_puts_its_elephant_in_the_catchers_album_even_if_they_lose(device, server):
    people = family(person(0, "Mia", album={"elephants": ["7"]}), person(1, "Leo"))
    page, _ = host(device, server, "eeek", remembers=people, script=spies.SOCKET)
    seat_known(page, 2)
    start(page)
    for card in (7, 47):
        tell(page, {}, [{"type": "caught", "seat": 0, "cell": 3, "card": card}])
    finish(page, [1])

    new = page.locator(".results-parade").get_by_role("img", name="New for")
    expect(new).to_have_accessible_name(re.compile("New for \u2068Mia\u2069: [^,]*47[^,]*$"))
    page.get_by_role("link", name="My park").click()
    expect(page.locator(".park-number b")).to_have_text(["7", "47"])
    expect(page.locator(".park-number small")).to_have_text(["2"])  # Her second mouse on card 7.
    press(page, "Elephant 7, 2 mice")
    expect(page.locator(".park-large-elephant")).to_contain_text("Elephant 7.")
    eventually(
        page,
        lambda: page.locator(".park-large-elephant img").evaluate("(one) => one.naturalWidth"),
    )
    press(page, "Close")
    page.locator(".people-owner").click()
    press(page, "Leo")
    expect(page.get_by_role("button", name="0 elephants")).to_be_visible()


def test_a_shared_screen_opens_the_album_of_the_youngest_winner(device, server):
    people = family(person(2, "Dad"), person(0, "Mia"), person(1, "Leo"))
    page, _ = host(device, server, "specific", remembers=people, script=spies.SOCKET)
    seat_known(page, 3)
    start(page, patient=False)
    finish(page, [0, 2], held=[["cow", "ant"], ["bat"], ["fly", "crab"]])

    page.get_by_role("link", name="My park").click()
    expect(page.locator(".people-owner")).to_have_accessible_name(re.compile("Leo"))


def test_a_win_shows_the_rival_beaten_and_leads_to_the_next_one(device, server):
    page = device(server.url, TABLET, remembers=family(person(0, "Mia")), script=spies.SOCKET)
    press(page, "Choose a bot")
    press(page, "Mia")
    press(page, "Pip, easy")
    check_accessible(page)
    press(page, "Play")
    tell(page, {"held": [["cow"], ["ant", "bat", "fly", "crab"]]})
    faces = page.locator(".scene-seat .avatar")
    expect(faces.first).to_have_attribute("data-expression", "worried")
    finish(page, [1], held=[[], ["ant", "bat", "fly", "crab", "tiger"]])

    rows = page.locator(".results-parade > li")
    expect(rows.locator(".results-name")).to_have_text(["Mia5", "Pip0"])
    expect(rows.last.get_by_role("img")).to_have_accessible_name("Cow")
    expect(rows.locator("[data-lost]")).to_have_count(1)
    expect(page.get_by_role("button", name="Pip, easy. Beaten!")).to_be_visible()
    check_accessible(page)

    page.goto(server.url)
    press(page, "Play a bot")
    press(page, "Mia")
    expect(page.locator(".scene-seat bdi")).to_have_text(["Gizmo", "Mia"])


def test_a_second_loss_leads_to_an_easier_game_and_a_double_tap_starts_it_once(device, server):
    rivals = {"specific": {"level": "intermediate", "rival": "random", "losses": 1}}
    how = {"remembers": family(person(0, rivals=rivals)), "script": spies.SOCKET}
    options = {"variant": "intermediate", "target": 2}
    page, _ = host(device, server, "specific", bots=["random"], options=options, **how)
    start(page)
    play_until(over, page, act=partial(click_next, races=False))

    following = page.get_by_role("button", name="Next: First Steps")
    following.evaluate("(one) => { one.click(); one.click() }")

    expect(page.locator(".results")).to_be_hidden()
    table = spies.heard(page, "table")[-1]
    assert (table["number"], table["options"]["variant"]) == (2, "first-steps")
    assert [one["level"] for one in table["players"] if one["level"] and not one["gone"]] == [
        "expert"
    ]


def test_a_child_on_her_own_phone_shows_on_the_hosts(device, server):
    how = {"remembers": family(person(2, "Dad")), "script": spies.SOCKET}
    page, address = host(device, server, "specific", options={"variant": "first-steps"}, **how)
    sit(device(address, remembers=family(person(0, "Mia"))))
    expect(page.locator(".lobby-others").get_by_role("img", name="Little")).to_be_in_viewport()

"""Personal links, which move one seat to another device."""

from tools.harness.table import LiveTable

LINK = "the-token-in-the-link"


def open_link(table, own):
    """Open the link as a page does, with a new token of its own."""
    screen = table.watch()
    screen.tokens = [f"the-token-of-the-{own}"]
    screen.send("hello", protocol=1, tokens=[*screen.tokens, LINK], invited=True)
    return screen


def cause(screen):
    return screen.latest.get("refused", {}).get("cause")


def test_a_link_works_once_and_the_device_that_used_it_can_come_back():
    table = LiveTable()
    ana = table.seat()
    ana.send("invite", player=0, token=LINK)
    phone = open_link(table, "phone")
    stranger = open_link(table, "stranger")

    assert (ana.players, phone.players, stranger.players) == ([], [0], [])
    assert (cause(phone), cause(stranger)) == (None, "dead-link")
    assert stranger.connection, "it may still watch, or sit down"
    assert table.watch(tokens=[LINK]).players == []

    phone.close()
    again = open_link(table, "phone")
    assert (again.players, cause(again)) == ([0], None)


def test_a_released_client_keeps_the_links_token_as_its_own():
    table = LiveTable()
    table.seat().send("invite", player=0, token=LINK)
    released = table.watch(tokens=[LINK])
    released.reload()
    table.restart()
    table.wait(1000)

    assert released.players == [0]
    assert cause(open_link(table, "stranger")) == "dead-link"


def test_a_link_made_for_an_absent_player_lapses_when_she_comes_back():
    table = LiveTable()
    ana = table.seat()
    ana.close()
    assert table.host.refusal("invite", player=0, token=LINK) is None
    ana.open()

    assert cause(open_link(table, "stranger")) == "dead-link"
    assert (ana.players, table.watch(tokens=[LINK]).players) == ([0], [])


def test_a_link_to_ones_own_seat_outlasts_a_reload():
    table = LiveTable()
    ana = table.seat()
    ana.send("invite", player=0, token=LINK)
    ana.reload()

    assert open_link(table, "phone").players == [0]


def test_an_invitation_needs_a_token_of_ones_own():
    screen = LiveTable().watch()

    assert screen.refusal("hello", protocol=1, tokens=[LINK], invited=True) == "bad-message"


def test_one_hello_holds_no_more_than_six_seats():
    table = LiveTable()
    tokens = table.seat(4).tokens + table.seat(4).tokens
    greedy = table.watch(tokens=tokens)

    assert (greedy.players, cause(greedy)) == ([0, 1, 2, 3, 4, 5], "full")

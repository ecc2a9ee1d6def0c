"""A request that names a stored deck is decoded and authorised before the store is used."""

from quickpaws.games.appearance import Outline
from tools.harness.table import LiveTable

DECK = "0123456789abcdef01234567"


def finish_lookup(table, found):
    [effect] = table.effects
    table.effects.clear()
    table.ask(lambda room, now: room.deck_loaded(effect, Outline() if found else None))


def test_only_a_permitted_request_for_a_possible_deck_reaches_the_store():
    table = LiveTable("specific")
    guest = table.seat()
    assert guest.refusal("arrange", deck=DECK) == "not-host"
    assert guest.refusal("dress", player=guest.players[0], name="deck", deck=DECK) is None
    assert table.host.refusal("arrange", deck="not an id") == "no-such-deck"
    assert table.host.refusal("arrange", deck="sums") is None
    assert table.effects == []


def test_later_requests_wait_for_the_lookup_but_other_connections_do_not():
    table = LiveTable("specific")
    table.seat()
    table.host.send("arrange", deck=DECK)
    table.host.send("start")
    table.seat()
    assert (table.room.status, len(table.room.setup.players)) == ("lobby", 2)

    finish_lookup(table, True)

    assert (table.room.status, table.room.setup.sitting.deck) == ("playing", DECK)


def test_a_missing_deck_is_refused_once_and_looked_up_again_next_time():
    table = LiveTable("specific")
    table.host.send("arrange", deck=DECK, pace="quick")
    finish_lookup(table, False)
    assert table.host.latest["refused"]["cause"] == "no-such-deck"
    assert table.room.setup.settings.pace == "normal"

    table.host.send("arrange", deck=DECK)
    finish_lookup(table, True)
    assert table.room.setup.settings.deck == DECK

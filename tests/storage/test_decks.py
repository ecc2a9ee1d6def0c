"""Teachers' decks, in both stores."""

import random

from tests.support.store_samples import LATER, new_table

FILES = {"deck.json": '{"name": "Être %s"}'.encode(), "1.png": random.Random(0).randbytes(300_000)}


async def test_a_deck_comes_back_byte_for_byte_and_never_changes(store):
    assert await store.count_decks() == (0, 0)

    await store.put_deck("verbs", FILES, expires=LATER)
    await store.put_deck("verbs", {"deck.json": b"{}", "2.png": b"x"}, expires=0)
    await store.expire_decks(1)

    assert {name: await store.deck_file("verbs", name) for name in FILES} == FILES
    assert await store.deck_file("verbs", "2.png") is await store.deck_file("no", "1.png") is None
    assert await store.count_decks() == (1, sum(map(len, FILES.values())))


async def test_a_deck_lasts_until_it_has_expired_and_no_room_keeps_it(store, rows):
    for deck in ("kept", "unused", "also unused", "uploaded again"):
        await store.put_deck(deck, FILES, expires=100)
    await store.put_deck("uploaded again", FILES, expires=300)
    await new_table(store, "A", expires=200)
    await new_table(store, "B")
    assert [await store.keep_deck(code, "kept") for code in "AABX"] == [True, True, True, False]

    async def left_at(now):
        await store.expire(now)
        await store.expire_decks(now)
        return (await store.count_decks())[0]

    assert [await left_at(now) for now in (99, 100, 200, 300)] == [4, 2, 2, 1]
    assert not await store.keep_deck("B", "unused")
    await store.delete("B")
    assert await left_at(300) == rows("deck_files") == 0

"""The private routes that draw the cards of Find the mouse."""

import math


async def test_every_card_has_one_mouse_at_each_camouflage_and_names_its_places(site):
    for number in range(1, 101):
        response = await site.ask(f"/api/hunt/{number}")
        assert list(response.data) == ["easy", "medium", "hard"]
        assert int(response.headers["Content-Length"]) < 8_000
        for card in response.data.values():
            names = card["things"][-len(card["places"]) :]
            assert (card["card"], names.count("mouse")) == (number, 1)
            assert math.dist(card["places"][names.index("mouse")], card["spot"][:2]) < 0.11


async def test_a_caller_cannot_choose_the_hiding_place_or_ask_for_another_card(site):
    answers = [await site.ask("/api/hunt/7?salt=0") for _ in range(12)]
    assert len({tuple(answer.data["easy"]["spot"]) for answer in answers}) > 1
    assert answers[0].headers["Cache-Control"] == "no-store"
    for number in ("0", "101", "1000", "07", "-1", "1,2", "mouse"):
        assert (await site.ask(f"/api/hunt/{number}")).status == 404


async def test_a_printed_sheets_number_decides_its_six_mice(site):
    paths = [f"{sheet}/{level}" for sheet in (1, 2, 9999) for level in ("easy", "medium", "hard")]
    sheets = [(await site.ask(f"/api/mice/{path}")).data for path in paths]
    assert sheets == [(await site.ask(f"/api/mice/{path}")).data for path in paths]
    assert len({tuple(card["card"] for card in cards) for cards in sheets}) == len(paths)
    for cards in sheets:
        assert [card["things"].count("mouse") for card in cards] == [1] * 6
        assert len({card["things"][1] for card in cards}) == 6  # The poses.
    for path in ("0/easy", "10000/easy", "01/easy", "1/invisible", "1"):
        assert (await site.ask(f"/api/mice/{path}")).status == 404

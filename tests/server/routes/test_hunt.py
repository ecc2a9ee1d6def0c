"""The private route that draws the cards of Find the mouse."""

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

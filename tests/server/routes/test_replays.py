"""The replay of a table's game is the game that was played."""

from quickpaws.table import replay
from tools.harness.waiting import eventually


async def test_a_replay_has_the_pictures_and_the_players_of_the_game(site):
    table = await site.new_table("eeek", options={"target": 4, "mice": 40}, bots=["expert"])
    path = f"/api/tables/{table['code']}"
    assert (await site.ask(f"{path}/replay")).status == 409
    async with site.device(table, host=table["host_token"], plays=True) as ana:
        await ana.sit(name="Ana", face="owl", colour="teal")
        await ana.send("arrange", camouflage="hard")
        await ana.send("start")
        await site.finished(table)
        await ana.send("to-lobby")  # The table itself now forgets how the game looked.
        await ana.send("arrange", camouflage="easy")

        async def in_lobby():
            return (await site.describe(table))["status"] == "lobby"

        await eventually(in_lobby)
    sent = [message["pictures"] for message in ana.messages if message["type"] == "pictures"]
    seen = {picture["card"]: picture["svg"] for pictures in sent for picture in pictures}

    shown = (await site.ask(f"{path}/replay")).data

    drawn = {picture["card"]: picture["svg"] for picture in shown["pictures"]}
    assert len(seen) > 3
    assert drawn == seen
    assert shown["players"][0]["level"] == "expert"
    assert shown["players"][1] == {"name": "Ana", "face": "owl", "colour": "teal", "level": None}
    assert shown["record"].encode() == (await site.ask(f"{path}/record")).body


async def test_a_game_too_long_to_show_says_so(site, monkeypatch):
    table = await site.new_table(bots=["expert", "expert"], start=True)
    await site.finished(table)
    monkeypatch.setattr(replay, "MAX_FRAMES", 2)

    response = await site.ask(f"/api/tables/{table['code']}/replay")

    assert (response.status, response.data) == (
        422,
        {"error": "the browser shows at most 2 actions"},
    )

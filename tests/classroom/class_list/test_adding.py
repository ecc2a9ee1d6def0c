"""Adding a list to a class that already has pupils."""

import random

from quickpaws.classroom import requests
from quickpaws.classroom.class_list.preview import Choices, preview
from quickpaws.classroom.register import new_register
from quickpaws.classroom.roster.roll_call import add_names, amend
from quickpaws.sheets import MAX_SHEET
from quickpaws.table.requests import Remove
from tests.support.site import running
from tools.harness.pupil import bearer

NAMES = ["Mia Roth", "Ana Lee", "Cem Kaya", "Dev Diaz"]


def class_of(names):
    register = new_register("specific", {}, "token")
    add_names(register, names)
    return register


def reasons(register, names, **choices):
    shown = preview("\n".join(names).encode(), Choices(**choices), register.pupils)
    return [entry.reason for entry in shown.entries]


def test_only_the_new_pupil_of_a_longer_list_is_ticked():
    register = class_of(NAMES)
    amend(register, Remove(player=1))
    expected = ["in-class", "removed", "in-class", "in-class", None]
    assert reasons(register, [*NAMES, "Eli Fox"]) == expected
    assert reasons(register, [*NAMES, "Eli Fox"], first_only=True) == expected


def test_a_pupil_who_was_added_by_first_name_is_recognised():
    register = class_of(["Mia R", "Ana"])
    assert reasons(register, ["Mia Roth", "Mia Lee", "Ana Lee", "Anabel Fox"]) == [
        *("similar", None, "similar", None)
    ]


def test_a_list_of_other_pupils_is_ticked_after_a_rename_and_an_erasure():
    register = class_of(NAMES)
    amend(register, requests.Rename(player=0, name="Mimi"))
    amend(register, requests.Erase(player=1))
    assert reasons(register, ["Eli Fox"]) == [None]
    assert reasons(register, NAMES) == ["changed", "changed", "in-class", "in-class"]


def test_the_old_list_ticks_nobody_after_any_renames_removals_and_erasures():
    chance = random.Random(24)
    for _ in range(200):
        names = NAMES[: chance.randint(2, 4)]
        first = preview("\n".join(names).encode(), Choices(first_only=chance.random() < 0.5), [])
        register = class_of(first.names)
        for player in chance.sample(range(len(names)), chance.randint(0, len(names))):
            rename = requests.Rename(player=player, name=chance.choice(["", "Bo", f"Kit {player}"]))
            changes = [rename, requests.Erase(player=player), Remove(player=player)]
            amend(register, chance.choice(changes))
        assert None not in reasons(register, names), register.pupils


async def test_a_second_mia_is_added_once_however_often_the_request_arrives(tmp_path):
    async with running(tmp_path) as site:
        body = {"game": "specific", "pupils": ["Mia"]}
        made = (await site.ask("/api/classes", "POST", json=body)).data

        async def post(path, **how):
            url = f"/api/classes/{made['code']}{path}"
            return await site.ask(url, "POST", headers=bearer(made["teacher_token"]), **how)

        shown = (await post("/list", data=b"Mia\nAna")).data
        assert (shown["names"], shown["ask"]) == (["Ana"], False)
        both = {"pupils": ["Mia", "Ana"], "since": shown["next_id"]}
        assert [(await post("/pupils", json=both)).data["added"] for _ in range(2)] == [2, 0]

        cells = b"Cem\tKaya\nDev\tDiaz"
        asked = (await post("/list", data=cells)).data
        assert (asked["names"], asked["ask"]) == ([], True)
        chosen = await post('/list?choices={"parts":{"0":"first"}}', data=cells)
        assert chosen.data["names"] == ["Cem", "Dev"]
        assert (await post('/list?choices={"charset":"rot13"}', data=cells)).status == 400
        assert (await post("/list", data=b"a" * (MAX_SHEET + 1))).data["cause"] == "too-large"

"""The projector game's private route, on the server and in the pocket edition."""

import json

import msgspec
import pytest

from quickpaws.projector.model import MAX_STEPS, EeekSetup, SpecificSetup
from quickpaws.pyodide.projector_routes import projector_scene
from tools.harness.projector import play_through

GOOD = {"setup": {"game": "eeek", "teams": 2}, "seed": 1, "steps": []}


async def ask_both(site, body):
    response = await site.ask("/api/projector", "POST", json=body)
    status, answer = projector_scene(memoryview(json.dumps(body).encode()))
    assert (response.status, response.data) == (status, json.loads(answer))
    return status, response.data


@pytest.mark.parametrize("setup", [SpecificSetup(teams=6), EeekSetup(teams=6)])
async def test_both_editions_give_the_same_scenes(site, setup):
    for progress, scene in list(play_through(setup, 2**32 - 1))[::-9]:
        expected = json.loads(msgspec.json.encode(scene))
        assert await ask_both(site, msgspec.to_builtins(progress)) == (200, expected)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"seed": -1}, '"seed" must be at least 0'),
        ({"seed": 2**32}, '"seed"'),
        ({"setup": {"game": "chess", "teams": 2}}, "chess"),
        ({"setup": {"game": "eeek", "teams": 7}}, '"setup.teams" must be at most 6'),
        ({"setup": {"game": "eeek", "teams": 2, "highest": 50}}, "it may be 10, 20, 100"),
        ({"steps": [{"type": "next"}] * (MAX_STEPS + 1)}, f"at most {MAX_STEPS} long"),
        ({"steps": [{"type": "mark", "teams": []}]}, "step 1: no team can be marked now"),
        ({"steps": [None]}, "must be an object"),
    ],
)
async def test_a_bad_request_is_refused_with_its_cause(site, change, cause):
    status, answer = await ask_both(site, GOOD | change)

    assert status == 400
    assert cause in answer["error"]

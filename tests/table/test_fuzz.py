"""No run of socket messages raises an exception, spins a tick for ever, or sticks a table."""

import json
from typing import get_args

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from quickpaws import record
from quickpaws.table import log, requests
from tests.support.table_positions import ANA_HAS_THE_COW, MISS, cards
from tools.harness.table import HOST, LiveTable

TOKENS = st.sampled_from([HOST, *(f"the-token-of-player-{number}" for number in range(5))])
SMALL = st.integers(-1, 4)
JUNK = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.just(10**40)
    | st.floats()
    | st.text(max_size=50),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3)
    ),
    max_leaves=4,
)
OPTIONS = [{}, {"target": 2}, {"variant": "first-steps"}, {"stealing": False}, {"mice": 40}]
LIKELY = {
    "protocol": st.just(1),
    "tokens": st.lists(TOKENS, max_size=3),
    "host": TOKENS,
    "token": TOKENS,
    "name": st.text(max_size=8),
    "face": st.sampled_from(["fox", "owl"]),
    "colour": st.sampled_from(["red", "grey"]),
    "level": st.sampled_from(["random", "expert"]),
    "game": st.sampled_from(["specific", "eeek", "chess"]),
    "options": st.sampled_from(OPTIONS) | st.dictionaries(st.just("target"), JUNK),
    "pace": st.sampled_from(["quick", "untimed"]),
    "camouflage": st.just("hard"),
    "absent": st.sampled_from(["wait", "skip", "bot"]),
    "ms": st.integers(-1, 5001),
    "pick": st.fixed_dictionaries(
        {}, optional={"at": st.sampled_from(["cow", "shark", "?", 9, 0, -1, 99]), "names": SMALL}
    ),
    **dict.fromkeys(["program", "locked", "even_out"], st.booleans()),
}


def message_of(kind):
    names = [name for name in kind.__struct_fields__ if name != "n"]
    needed = names[: max(len(names) + 1 - len(kind.__struct_defaults__), 0)]
    values = {name: LIKELY.get(name, SMALL) for name in names}
    return st.fixed_dictionaries(
        {"type": st.just(kind.__struct_config__.tag)} | {name: values.pop(name) for name in needed},
        optional=values,
    )


@st.composite
def spoilt(draw, messages):
    message = draw(messages)
    return message | {draw(st.sampled_from(["n", *message])): draw(JUNK)}


ANY = st.one_of(*map(message_of, get_args(requests.TableRequest)))
PLAY = st.one_of(*map(message_of, get_args(requests.PlayRequest)))
DEEDS = st.lists(
    st.tuples(
        st.integers(0, 3),
        st.sampled_from([0, 0, 0, 50, 800, 3000, 20_000]),
        st.one_of(
            st.tuples(st.just("timely"), PLAY),
            st.tuples(st.just("timely"), message_of(requests.Press)),
            st.tuples(st.just("as is"), ANY),
            st.tuples(st.just("as is"), spoilt(ANY) | JUNK),
            st.tuples(st.just("raw"), st.binary(max_size=20)),
            st.tuples(st.sampled_from(["take_turn", "close", "reload", "restart"]), st.none()),
        ),
    ),
    min_size=15,
    max_size=50,
)
STARTS = [("specific", {}, ANA_HAS_THE_COW), ("eeek", {"mice": 2}, (cards(10, 15), *MISS))]


class Wary(LiveTable):
    """It fails where an endless tick, or a deadline that never moves on, would hang."""

    spins, stepped_at = 0, None

    def _step(self, end):
        room, tasks = self.room, iter(range(1000))

        def counted():
            assert next(tasks, None) is not None, "the tick does not end"
            return type(room)._next_task(room)

        room._next_task = counted
        self.spins = self.spins + 1 if self.now == self.stepped_at else 0
        self.stepped_at = self.now
        assert self.spins < 5000, "time does not pass"
        return super()._step(end)


def do(table, screen, how, message):
    play = screen.latest.get("play")
    if how == "restart":
        table.restart()
    elif how == "raw":
        screen.send_raw(message)
    elif how == "timely" and play and screen.seats:
        seat = screen.seats[message["seat"] % len(screen.seats)]
        now = {"step": play["step"], "seat": seat, "race": play["race"] and play["race"]["id"]}
        screen.send_raw(json.dumps(message | now))
    elif how in ("timely", "as is"):
        screen.send_raw(json.dumps(message))
    elif how != "take_turn" or play:
        getattr(screen, how)()


@settings(
    max_examples=100, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)
@given(st.sampled_from(STARTS), st.sampled_from([0, 60]), DEEDS)
def test_whatever_is_sent_the_log_stays_legal_and_the_game_goes_on(start, write_takes, deeds):
    game, options, actions = start
    table = Wary(game, options)
    screens = [table.seat(host=HOST), table.seat(2), table.host, table.watch()]
    table.start(*actions)
    table.write_takes = write_takes

    for who, wait, (how, message) in deeds:
        do(table, screens[who], how, message)
        table.wait(wait)

    # With everyone back, and nobody doing anything, a game that was under way must move on.
    table.write_takes = 0
    table.wait(1000)
    tokens = [f"the-token-of-player-{number}" for number in range(5)]
    everyone = table.watch(host=HOST, tokens=[HOST, *tokens])
    everyone.send("arrange", absent="skip", pace="quick")
    everyone.send("resume")
    if everyone.table["status"] == "playing" and everyone.seats:
        step = everyone.play["step"]
        table.until(lambda: everyone.play["step"] > step, within=90_000)
    for logged in log.games_newest_first(table.stored.log):
        assert len(list(record.steps(logged.record()))) == 1 + len(logged.actions)

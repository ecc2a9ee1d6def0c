"""Does the faster hand win across a slow link, and how soon does everyone know?

python benchmarks/fairness.py [--json] [--races N] [--tables N]

Two players sit at each table of a real server, each behind a delaying proxy. One presses
30 ms sooner (20 ms on bad wifi) after their own screen showed the cue than the other does.
"""

import asyncio
import contextlib
import sys
from dataclasses import dataclass, field
from math import inf
from random import Random
from typing import Any, NamedTuple

import aiohttp
import common
from common import Device, Lag, now, percentile

TIMEOUT = 480  # Seconds to wait for enough races to finish.
GAMES = {"specific": {"target": 14}, "eeek": {"target": 33, "mice": 40}}


class Link(NamedTuple):
    round_trip: int
    jitter: int  # The maximum random deviation of each one-way delay, in ms.
    stalls: float = 0  # The share of packets that are held up for 200 to 600 ms.


class Scenario(NamedTuple):
    faster: Link  # The network link of the player who reacts faster.
    slower: Link
    size: float  # The number of races and tables, as a fraction of the main scenario's.
    # True if the slower player never presses: the worst case for result latency.
    silent: bool = False
    edge: int = 30  # The faster player's lead in reaction time, in ms.


NEAR, FAR, FARTHER, LAN = Link(20, 0), Link(300, 40), Link(600, 40), Link(4, 1)
SCENARIOS = {
    "main": Scenario(FAR, NEAR, 1),
    "link_600_ms": Scenario(FARTHER, NEAR, 0.25),
    "slow_link_is_slower": Scenario(NEAR, FAR, 0.25),
    "lan": Scenario(LAN, LAN, 0.25),
    "slow_link_is_silent": Scenario(NEAR, FAR, 0.2, silent=True),
    "lan_one_is_silent": Scenario(LAN, LAN, 0.2, silent=True),
    "bad_wifi": Scenario(Link(20, 5, stalls=0.03), NEAR, 1, edge=20),
}


@dataclass
class Race:
    """One race's timestamps, on this process's clock. Each list has the faster player first."""

    game: str
    reaction: float  # The faster player's reaction time, in ms.
    pressed: list[float | None] = field(default_factory=lambda: [None, None])
    arrived: list[float | None] = field(default_factory=lambda: [None, None])
    verdict_at: list[float | None] = field(default_factory=lambda: [None, None])
    winner: int | None = None

    @property
    def complete(self) -> bool:
        return None not in (*self.pressed, *self.arrived, *self.verdict_at)

    @property
    def verdict_ms(self) -> float:
        return max(self.verdict_at) - self.pressed[self.winner or 0]


class TimingProxy(Lag):
    """A delaying proxy that records when it forwards each press to the server."""

    def __init__(self, port: int, link: Link, seed: int) -> None:
        super().__init__(port, *link, seed=seed)
        self.awaited: list[tuple[Race, int]] = []

    async def _forward(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        if writer.get_extra_info("peername")[1] == self.target_port:
            write = writer.write

            def watch(data: bytes) -> None:
                write(data)
                if self.awaited and holds_a_press(data):
                    race, seat = self.awaited.pop(0)
                    race.arrived[seat] = now()

            writer.write = watch
        await super()._forward(reader, writer)


def holds_a_press(data: bytes) -> bool:
    """Return whether a client's WebSocket frames (masked, and under 64 KiB) contain a press."""
    while data:
        length, start = data[1] & 0x7F, 6
        if length == 126:
            length, start = int.from_bytes(data[2:4]), 8
        mask, opening = data[start - 4 : start], data[start : start + min(length, 20)]
        if b'"press"' in bytes(byte ^ mask[i % 4] for i, byte in enumerate(opening)):
            return True
        data = data[start + length :]
    return False


class Racer(Device):
    """A scripted player that takes its turns, and presses for every fitting tile or mouse."""

    def __init__(
        self,
        *where: Any,
        lag: TimingProxy,
        races: dict[int, Race],
        rng: Random,
        silent: bool,
        edge: int,
        **more: Any,
    ) -> None:
        super().__init__(*where, **more)
        self._lag, self._races, self._rng, self._silent = lag, races, rng, silent
        self._edge = edge
        self._mice: set[tuple[int, int]] = set()
        self._open: Race | None = None

    async def on_message(self, message: dict[str, Any]) -> None:
        self.messages.clear()
        if message["type"] == "pictures":
            cards = [p["card"] for p in message["pictures"] if "mouse" in p["things"]]
            self._mice.update((message["number"], card) for card in cards)
        elif message["type"] == "table" and message["status"] == "over":
            await self.send("again", number=message["number"])
        elif message["type"] == "play" and message["race"]:
            self._enter(message)
        elif message["type"] == "play":
            self._note_verdict(message)
            await self._take_turn(message)

    def _enter(self, play: dict[str, Any]) -> None:
        view = play["view"]
        if view["game"] == "specific":
            pick = common.right_pick(view)
        elif (play["number"], view["grid"][view["look"]]) in self._mice:
            pick = {}
        else:
            return
        if self._open is None:
            race = Race(view["game"], self._rng.uniform(400, 1500))
            self._open = self._races.setdefault(play["race"]["id"], race)
            self._spawn(self._press(play, self._open, pick))

    async def _press(self, play: dict[str, Any], race: Race, pick: dict[str, Any]) -> None:
        seat = self.seats[0]
        if self._silent:
            race.pressed[seat] = race.arrived[seat] = inf
            return
        await self.wait_for_cue(play)
        # Report the planned press time. If load makes the timer late, that acts as network delay.
        ms = race.reaction + self._edge * seat
        pressed = now() + ms
        await asyncio.sleep(ms / 1000)
        race.pressed[seat] = pressed
        self._lag.awaited.append((race, seat))
        await self.send(
            "press", step=play["step"], seat=seat, race=play["race"]["id"], ms=ms, pick=pick
        )

    def _note_verdict(self, play: dict[str, Any]) -> None:
        race, self._open = self._open, None
        if race:
            race.verdict_at[self.seats[0]] = now()
            verdicts = [e for e in play["events"] if e["type"] in ("touched", "caught")]
            race.winner = verdicts[0]["seat"] if verdicts else None

    async def _take_turn(self, play: dict[str, Any]) -> None:
        seat = self.seats[0]
        moves = [index for index, move in enumerate(play["moves"]) if move["seat"] == seat]
        if play["roller"] == seat:
            await self.send("throw", step=play["step"], seat=seat)
        elif moves:
            await self.send("move", step=play["step"], seat=seat, index=self._rng.choice(moves))


async def open_table(
    stack: contextlib.AsyncExitStack,
    session: aiohttp.ClientSession,
    server: common.Server,
    scenario: Scenario,
    game: str,
    rng: Random,
) -> dict[int, Race]:
    """Start a game with the faster player in seat 0, and return a dict that collects its races."""
    made = await common.new_table(session, server, game=game, options=GAMES[game])
    races: dict[int, Race] = {}
    for link, silent in ((scenario.faster, False), (scenario.slower, scenario.silent)):
        lag = await stack.enter_async_context(TimingProxy(server.port, link, rng.getrandbits(32)))
        keys = {"lag": lag, "races": races, "rng": rng, "silent": silent, "edge": scenario.edge}
        racer = Racer.at_table(session, lag.url, made["code"], host=made["host_token"], **keys)
        await stack.enter_async_context(racer)
        await racer.sit()
    await asyncio.sleep(3 + rng.uniform(0, 4))  # Wait in the lobby, as real players would.
    await racer.send("start")
    return races


def summary(races: list[Race]) -> dict[str, Any]:
    def share(outcomes: list[bool]) -> float:
        return round(sum(outcomes) / len(races), 4)

    verdicts = [race.verdict_ms for race in races]
    return {
        "races": len(races),
        "faster_player_won": share([race.winner == 0 for race in races]),
        "first_packet_would_win": share([race.arrived[0] < race.arrived[1] for race in races]),
        "verdict_ms_p50": round(percentile(verdicts, 0.5)),
        "verdict_ms_p95": round(percentile(verdicts, 0.95)),
        "races_by_game": {game: sum(race.game == game for race in races) for game in GAMES},
    }


async def stall() -> float:
    """Return how late a timer fires. Such event loop stalls also delay the in-process proxies."""
    due = now() + 50
    await asyncio.sleep(0.05)
    return max(now() - due, 0)


async def measure(races: int, tables: int) -> dict[str, Any]:
    rng, played = Random(0), {name: [] for name in SCENARIOS}

    def finished(name: str) -> list[Race]:
        return [race for table in played[name] for race in table.values() if race.complete]

    def enough() -> bool:
        return all(len(finished(name)) >= races * s.size for name, s in SCENARIOS.items())

    with common.real_server() as server:
        async with common.open_session() as session, contextlib.AsyncExitStack() as stack:

            async def add_table(name: str, game: str, delay: float) -> None:
                await asyncio.sleep(delay)
                table = await open_table(stack, session, server, SCENARIOS[name], game, rng)
                played[name].append(table)

            # Races for a mouse are rare, so two tables in three play Hide and Eeek!
            await asyncio.gather(
                *[
                    add_table(name, "eeek" if number % 3 else "specific", rng.uniform(0, 5))
                    for name, scenario in SCENARIOS.items()
                    for number in range(max(round(tables * scenario.size), 2))
                ]
            )
            deadline = now() + TIMEOUT * 1000
            stalls = [await stall()]
            while not enough() and now() < deadline:
                stalls += [await stall() for _ in range(20)]
            if not enough():
                sys.exit(f"Too few races finished in {TIMEOUT} s; use more --tables.")
            figures = {name: summary(finished(name)) for name in SCENARIOS}
    run = {
        "tables": sum(map(len, played.values())),
        "stall_ms_p99": round(percentile(stalls, 0.99)),
    }
    if run["stall_ms_p99"] > 20:
        print("This machine was busy, so the links were worse than stated.", file=sys.stderr)
    return figures.pop("main") | figures | run


def main() -> None:
    parser = common.parser(__doc__)
    parser.add_argument("--races", type=int, default=1200, help="at least, in the main scenario")
    parser.add_argument("--tables", type=int, default=72, help="at once, in the main scenario")
    arguments = parser.parse_args()
    if min(arguments.races, arguments.tables) < 1:
        parser.error("--races and --tables must be at least 1")
    common.report(common.run(measure(arguments.races, arguments.tables)), as_json=arguments.json)


if __name__ == "__main__":
    main()

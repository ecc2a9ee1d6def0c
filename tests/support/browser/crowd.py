"""A full table or class with the longest names, on bare sockets that one page keeps open."""

# Each is as long as a name may be. The second has nowhere to break, and the widest letter.
NAMES = [
    "Maximiliane-Wilhelmine von Württemberg I",
    "W" * 40,
    "María de los Ángeles Guadalupe Rodríguez",
    "Jean-Grégoire Pépin de Quimper-Guézennec",
]

_CONNECT = """async ([path, requests]) => {
  window.guests ??= [];
  for (const request of requests) await new Promise((done, fail) => {
    const socket = new WebSocket(new URL(path, document.baseURI).href.replace("http", "ws"));
    const send = (message) => socket.send(JSON.stringify(message));
    const guest = {send, socket, latest: {}};
    const token = `a-guest-with-a-long-name-${guests.push(guest)}`;
    socket.onopen = () => {
      send({type: "hello", protocol: 1, tokens: []});
      send({...request, token});
    };
    socket.onclose = ({code}) => fail(new Error(`a guest's socket closed with ${code}`));
    socket.onmessage = ({data}) => {
      const message = JSON.parse(data);
      guest.latest[message.type] = message;
      if (message.type === "ping") send({type: "pong", id: message.id, at: performance.now()});
      if (message.type === "refused") fail(new Error(message.reason));
      if (message.type === "you" && message.players.length) done();
    };
  });
}"""


def long_name(number):
    """Return a longest name that no other number has."""
    return NAMES[number % len(NAMES)][: -len(str(number))] + str(number)


def seat_guests(page, code, count, **traits):
    """Seat people at a table. Until the page reloads, each is in its `guests` as {send, latest}."""
    requests = [{"type": "sit", "name": long_name(number), **traits} for number in range(count)]
    page.evaluate(_CONNECT, [f"api/tables/{code}/socket", requests])


def enrol_guests(teacher, code, count):
    """Add pupils to a class from its teacher's page, which needs `spies.SOCKET` to name some."""
    teacher.evaluate(_CONNECT, [f"api/classes/{code}/socket", [{"type": "join"}] * count])
    teacher.evaluate(
        """(names) => names.forEach((name, player) =>
            wires.findLast((wire) => !guests.some(({socket}) => socket === wire))
              .send(JSON.stringify({type: "rename", player, name})))""",
        [long_name(number) for number in range(8)],
    )


_OPEN_TABLETS = """([path, count]) => {
  window.guests ??= [];
  for (let tablet = 0; tablet < count; tablet++) {
    const socket = new WebSocket(new URL(path, document.baseURI).href.replace("http", "ws"));
    const send = (message) => socket.send(JSON.stringify(message));
    const guest = {send, socket, latest: {}};
    const number = guests.push(guest);
    const tokens = [1, 2, 3, 4].map((place) => `the-token-${place}-of-tablet-${number}`);
    socket.onopen = () => send({type: "hello", protocol: 1, tokens});
    socket.onmessage = ({data}) => {
      const message = JSON.parse(data);
      guest.latest[message.type] = message;
      if (message.type === "ping") send({type: "pong", id: message.id, at: performance.now()});
    };
  }
}"""


def open_tablets(teacher, code, count):
    """Connect devices with no pupils to a class. Each is in the page's `guests`."""
    teacher.evaluate(_OPEN_TABLETS, [f"api/classes/{code}/socket", count])
    teacher.wait_for_function("() => guests.every(({latest}) => latest.class)")

"""What a table and a class share: connections, pings, and storing before sending."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from math import inf
from typing import Any, ClassVar, NamedTuple, TypeAlias

import msgspec

from quickpaws.games.game import Millis
from quickpaws.games.validation import explain
from quickpaws.storage import Entry
from quickpaws.table.link import AWAY_AFTER, GIVE_UP_AFTER, PING_EARLY, PING_EVERY, Link
from quickpaws.table.messages import RefusalError, Refused
from quickpaws.table.outbox import Outbox
from quickpaws.table.requests import PROTOCOL, Hello, Pong, Request

Mail: TypeAlias = dict[Link, list[bytes]]
encode = msgspec.json.Encoder().encode


class Chore(msgspec.Struct, frozen=True):
    """Something to do when its time comes."""

    at: Millis
    do: Callable[[Millis], None]


def soonest(*chores: Chore | None) -> Chore | None:
    """Return the chore that is due first; of equals, the one given first."""
    first = None
    for chore in chores:
        if chore is not None and (first is None or chore.at < first.at):
            first = chore
    return first


class Write(NamedTuple):
    setup: bytes | None
    log: list[Entry]


class Room(ABC):
    """Feed it with `connect`, `receive` and `disconnect`, then go once round this loop:

    `tick`, store what `take_write` returns, send what `publish` returns, wait for `deadline`.
    Nothing may be fed between `tick` and `publish`, or it would be shown before it was stored.
    """

    decoder: ClassVar[msgspec.json.Decoder[Any]]

    def __init__(self, code: str) -> None:
        self.code = code
        self.links: list[Link] = []
        self.outbox = Outbox()
        self._ping_at = inf
        self._chore_at = -inf  # Worked out again only after a change, since most input is pongs.

    @property
    def deadline(self) -> Millis:
        return min(self._ping_at, self._chore_at)

    @property
    def idle(self) -> bool:
        """Nobody is here and nothing is due, so the room may leave memory."""
        return not self.links and self._chore_at == inf

    @property
    @abstractmethod
    def used(self) -> bool:
        """Whether anyone ever joined. A room that nobody did is kept for less long."""

    def connect(self, link: Link, now: Millis) -> None:
        self.links.append(link)
        self._ping_at = min(self._ping_at, now + PING_EVERY)

    def disconnect(self, link: Link, now: Millis) -> None:
        if link in self.links:
            self.links.remove(link)
            self._recount(now)

    def receive(self, link: Link, data: bytes | str, now: Millis) -> None:
        if link.closing:
            return
        if link.greeted:
            link.heard_at = now
        if link.away:
            link.away = False
            self._recount(now)
        n = 0
        try:
            request = self._decode(data)
            n = request.n
            if n and n <= link.last_n:
                return
            link.last_n = n or link.last_n
            self._dispatch(link, request, now)
        except RefusalError as refusal:
            self.outbox.tell(link, Refused(refusal.cause, str(refusal), n))
            link.closing = not link.greeted

    def at_rest(self, now: Millis) -> bool:
        """Whether going round the loop would do nothing, as after most pongs."""
        return now < self._chore_at and now < self._ping_at and self.outbox.empty

    def stir(self) -> None:
        """Say that something changed, so that the next `tick` looks for chores."""
        self._chore_at = -inf

    def tick(self, now: Millis) -> None:
        if now >= self._ping_at:
            self._listen(now)
        while now >= self._chore_at:
            chore = self._next_chore()
            if chore is None or chore.at > now:
                self._chore_at = inf if chore is None else chore.at
            else:
                chore.do(now)

    def take_write(self) -> Write | None:
        outbox = self.outbox
        if not outbox.log and not outbox.store_setup:
            return None
        write = Write(self._stored_setup() if outbox.store_setup else None, outbox.log)
        outbox.log, outbox.store_setup = [], False
        return write

    def publish(self, now: Millis) -> Mail:
        mail: Mail = {}
        self._show(mail, now)
        for recipient, message in self.outbox.notes:
            body = encode(message)
            for link in self.links:
                if link is recipient or (recipient is None and link.greeted):
                    mail.setdefault(link, []).append(body)
        self.outbox.notes.clear()

        everyone = now >= self._ping_at - (PING_EARLY if len(mail) == len(self.links) else 0)
        if everyone:
            self._listen(now)
            self._ping_at = now + PING_EVERY if self.links else inf
        for link in self.links:
            if link.closing:
                mail.setdefault(link, [])
            elif link.greeted and (everyone or link.wants_ping):
                # First, so that it does not queue behind a picture.
                mail.setdefault(link, []).insert(0, encode(link.ping(now)))
        return mail

    def _decode(self, data: bytes | str) -> Request:
        try:
            request: Request = self.decoder.decode(data)
        except msgspec.ValidationError as error:
            raise RefusalError("bad-message", explain(error, Request)) from None
        except (ValueError, RecursionError):
            raise RefusalError("bad-message", "a message must be one JSON object") from None
        return request

    def _dispatch(self, link: Link, request: Request, now: Millis) -> None:
        if isinstance(request, Hello):
            if request.protocol != PROTOCOL:
                reason = f"this server speaks protocol {PROTOCOL}, not {request.protocol}"
                raise RefusalError("old-protocol", reason)
            self._greet(link, request)
            link.greeted = link.fresh = True
            self._recount(now)
        elif not link.greeted:
            raise RefusalError("bad-message", 'the first message must be "hello"')
        elif isinstance(request, Pong):
            grade = link.grade
            link.pong(request.id, request.at, now)
            self.outbox.show_setup |= link.grade != grade
            if link.wants_ping:
                self.stir()
        else:
            self.stir()
            self._handle(link, request, now)

    def _listen(self, now: Millis) -> None:
        for link in self.links:
            silence = now - link.heard_at
            if silence <= AWAY_AFTER:
                continue
            link.closing |= silence > GIVE_UP_AFTER or not link.greeted
            # If it has answered every ping, it was the server that stalled.
            if link.owes_pong and not link.away:
                link.away = True
                self._recount(now)

    def _recount(self, now: Millis) -> None:
        self.stir()
        self._count_heads(now)

    @abstractmethod
    def _greet(self, link: Link, hello: Hello) -> None:
        """Note what the link's tokens entitle it to, or refuse it."""

    @abstractmethod
    def _count_heads(self, now: Millis) -> None:
        """Work out who is present, after links have changed."""

    @abstractmethod
    def _handle(self, link: Link, request: Request, now: Millis) -> None: ...

    @abstractmethod
    def _next_chore(self) -> Chore | None: ...

    @abstractmethod
    def _stored_setup(self) -> bytes: ...

    @abstractmethod
    def _show(self, mail: Mail, now: Millis) -> None:
        """Add the present state to the mail of each link that lacks it."""

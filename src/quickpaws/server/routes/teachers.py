"""The private routes that look up a teacher's classes, by key or by the tokens on a device.

These routes only read a class's stored register. They do not load the class, so any node of a
cluster can answer them.
"""

import secrets
from contextlib import suppress
from typing import Any

import msgspec
from aiohttp import web
from msgspec import Struct

from quickpaws.classroom import keys
from quickpaws.classroom.register import Register
from quickpaws.room.codes import read_code
from quickpaws.server.transport import http
from quickpaws.storage import DiskFullError
from quickpaws.storage.store import Store

routes = web.RouteTableDef()


class Key(Struct, frozen=True):
    key: str
    code: str = ""  # An extra class code to check, for a class that was not created with this key.


class DeviceList(Struct, frozen=True):
    """The classes that a device remembers, and the device's own key if it has one."""

    tokens: dict[str, str]  # The teacher token for each class code.
    key: str = ""


async def unused_code(store: Store, key: str) -> str:
    """Return a code for a new class that `key` finds. It is taken only if all such codes are."""
    codes = keys.codes_of(key)
    return secrets.choice([*{*codes} - (await store.epochs(codes)).keys()] or codes)


async def classes_of(store: Store, key: str, extra_code: str = "") -> dict[str, Register]:
    """Return the classes that `key` opens, by code. A damaged class is left out."""
    found = {}
    for code in await store.epochs([*keys.codes_of(key), read_code(extra_code) or ""]):
        with suppress(msgspec.DecodeError):
            if register := await _opened_by(store, code, keys.token_for(key, code)):
                found[code] = register
    return found


def summary(code: str, register: Register) -> dict[str, Any]:
    """Return what a device's list of classes shows about one class."""
    return {
        "code": code,
        "title": register.title,
        "game": register.game,
        "copied": register.origin and register.origin.saved,
        "last_lesson": register.lessons[-1].active if register.lessons else None,
    }


@routes.post("/api/teacher")
async def find_classes(request: web.Request) -> web.Response:
    """List the classes that a teacher's key opens."""
    store, body = request.app[http.HUB].store, await http.read_json(request, Key)
    key, found = keys.read_key(body.key), []
    for code, register in (await classes_of(store, key, body.code)).items():
        http.made_here(request, code)
        found.append({**summary(code, register), "token": keys.token_for(key, code)})
    return http.json_response({"classes": found})


@routes.post("/api/teacher/check")
async def check_classes(request: web.Request) -> web.Response:
    """Report which of a device's classes are stored here, and which of those its key opens.

    A wrong token gets the same answer as a missing class, so the route cannot be used to guess
    codes. A damaged class is in neither list, since it has not been deleted.
    """
    store, body = request.app[http.HUB].store, await http.read_json(request, DeviceList)
    key = body.key and keys.read_key(body.key)
    found, missing = [], []
    for code, token in body.tokens.items():
        with suppress(msgspec.DecodeError):
            if read_code(code) == code and (register := await _opened_by(store, code, token)):
                own = bool(key) and register.is_teacher(keys.token_for(key, code))
                found.append({**summary(code, register), "own": own})
            else:
                missing.append(code)
    # The device compares this id, to tell a deleted class from another server at the same address.
    server = None
    with suppress(DiskFullError):
        server = await store.identity()
    return http.json_response({"server": server, "classes": found, "missing": missing})


async def _opened_by(store: Store, code: str, token: str) -> Register | None:
    stored = await store.read(code)
    if stored is None or stored.kind != "class":
        return None
    register = msgspec.json.decode(stored.setup, type=Register)
    return register if register.is_teacher(token) else None

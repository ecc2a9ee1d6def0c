"""Rewrite msgspec validation errors as plain English messages."""

import re
from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import inspect

_KINDS = {
    "int": "a whole number",
    "float": "a decimal number",
    "str": "text",
    "bool": "true or false",
    "array": "a list",
    "object": "an object",
    "null": "null",
}


def explain(error: msgspec.ValidationError, shape: Any, *, noun: str = "key") -> str:
    """Return a message that names the invalid key and says which values it accepts.

    >>> class Roll(msgspec.Struct):
    ...     steps: int
    >>> try:
    ...     msgspec.convert({"steps": "two"}, Roll)
    ... except msgspec.ValidationError as error:
    ...     explain(error, Roll)
    '"steps" must be a whole number, not text'
    """
    message, _, path = str(error).partition(" - at `$")
    path = path.strip(".`")
    subject = f'"{path}"' if path else "it"
    if found := re.fullmatch(r"Object missing required field `(.*)`", message):
        return f'the {noun} "{found[1]}" is missing'
    if found := re.fullmatch(r"Object contains unknown field `(.*)`", message, re.DOTALL):
        structs = _structs(inspect.type_info(shape))
        known = ", ".join(field.encode_name for struct in structs for field in struct.fields)
        return f'there is no {noun} "{found[1]}"' + ("" if path else f"; the {noun}s are {known}")
    if found := re.fullmatch(r"Invalid (?:enum )?value (.*)", message, re.DOTALL):
        keys = re.findall(r"[a-z_]+", path)
        allowed = ", ".join(dict.fromkeys(_choices(inspect.type_info(shape), keys)))
        return f"{subject} cannot be {found[1]}" + (f"; it may be {allowed}" if allowed else "")
    if found := re.fullmatch(r"Expected `(.*)`, got `(\w+)`", message):
        kinds = [kind for kind in found[1].split(" | ") if kind != "null"]
        wanted = "a number" if "float" in kinds else " or ".join(_KINDS.get(k, k) for k in kinds)
        return f"{subject} must be {wanted}, not {_KINDS.get(found[2], found[2])}"
    if found := re.fullmatch(r"Expected `\w+` (of length )?([<>])= (.*)", message):
        bound = "at most" if found[2] == "<" else "at least"
        return f"{subject} must be {bound} {found[3]}" + (" long" if found[1] else "")
    if "out of range" in message:
        return f"{subject} is too large a number"
    return f"{subject} is not valid: {message}"


def _structs(kind: inspect.Type) -> list[inspect.StructType]:
    members = kind.types if isinstance(kind, inspect.UnionType) else [kind]
    return [member for member in members if isinstance(member, inspect.StructType)]


def _choices(kind: inspect.Type, keys: list[str]) -> Iterator[str]:
    """Yield the allowed values of the nested field that the path `keys` leads to."""
    match kind:
        case inspect.LiteralType() if not keys:
            yield from map(str, kind.values)
        case inspect.UnionType():
            for member in kind.types:
                yield from _choices(member, keys)
        case inspect.CollectionType():
            yield from _choices(kind.item_type, keys)
        case inspect.StructType() if keys == [kind.tag_field]:
            yield str(kind.tag)
        case inspect.StructType() if keys:
            for field in kind.fields:
                if field.encode_name == keys[0]:
                    yield from _choices(field.type, keys[1:])

"""Put a decoder's complaint into plain words."""

import re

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


def explain(error: msgspec.ValidationError, shape: type, *, noun: str = "key") -> str:
    """Name the key that is wrong, and what it may be.

    >>> class Roll(msgspec.Struct):
    ...     steps: int
    >>> try:
    ...     msgspec.convert({"steps": "two"}, Roll)
    ... except msgspec.ValidationError as error:
    ...     explain(error, Roll)
    '"steps" must be a whole number, not text'
    """
    complaint, _, path = str(error).partition(" - at `$")
    path = path.strip(".`")
    subject = f'"{path}"' if path else "it"
    if found := re.fullmatch(r"Object missing required field `(.*)`", complaint):
        return f'the {noun} "{found[1]}" is missing'
    if found := re.fullmatch(r"Object contains unknown field `(.*)`", complaint, re.DOTALL):
        known = ", ".join(field.encode_name for field in _fields(shape))
        return f'there is no {noun} "{found[1]}"' + ("" if path else f"; the {noun}s are {known}")
    if found := re.fullmatch(r"Invalid (?:enum )?value (.*)", complaint, re.DOTALL):
        allowed = _choices(shape, path.partition("[")[0])
        return f"{subject} cannot be {found[1]}" + (f"; it may be {allowed}" if allowed else "")
    if found := re.fullmatch(r"Expected `(.*)`, got `(\w+)`", complaint):
        kinds = [kind for kind in found[1].split(" | ") if kind != "null"]
        wanted = "a number" if "float" in kinds else " or ".join(_KINDS.get(k, k) for k in kinds)
        return f"{subject} must be {wanted}, not {_KINDS.get(found[2], found[2])}"
    if found := re.fullmatch(r"Expected `\w+` (of length )?([<>])= (.*)", complaint):
        bound = "at most" if found[2] == "<" else "at least"
        return f"{subject} must be {bound} {found[3]}" + (" long" if found[1] else "")
    if "out of range" in complaint:
        return f"{subject} is too large a number"
    return f"{subject} is not valid: {complaint}"


def _fields(shape: type) -> tuple[inspect.Field, ...]:
    info = inspect.type_info(shape)
    return info.fields if isinstance(info, inspect.StructType) else ()


def _choices(shape: type, key: str) -> str:
    kinds = [field.type for field in _fields(shape) if field.encode_name == key]
    while kinds:
        match kinds.pop():
            case inspect.LiteralType(values=values):
                return ", ".join(map(str, values))
            case inspect.UnionType(types=members):
                kinds.extend(members)
            case inspect.CollectionType(item_type=item):
                kinds.append(item)
    return ""

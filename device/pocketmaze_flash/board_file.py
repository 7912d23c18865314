"""Read a board file: `FIELD = value` lines in Python's syntax. The file is never run."""

import ast
import difflib
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

Fields = dict[str, Any]
Kind = tuple[str, Callable[[Any], bool]]  # its description, and its test

_LARGEST_FILE = 64 * 1024


def _is_number(value: object) -> bool:
    return type(value) is int and value >= 0


def _is_text(value: object) -> bool:
    return isinstance(value, str) and value.isprintable()


def _is_command(value: Any) -> bool:
    try:
        return 0 < len(bytes.fromhex(value)) < 256
    except TypeError, ValueError:
        return False


def _or_none(kind: Kind) -> Kind:
    description, test = kind
    return f"{description}, or None", lambda value: value is None or test(value)


def _list_of(test: Callable[[Any], bool]) -> Callable[[Any], bool]:
    return lambda value: isinstance(value, tuple | list) and all(map(test, value))


def _names_for(test: Callable[[Any], bool]) -> Callable[[Any], bool]:
    return lambda value: (
        isinstance(value, dict) and all(map(_is_text, value)) and all(map(test, value.values()))
    )


def _pins_named(*names: str) -> Kind:
    is_pins = _names_for(_is_number)
    description = f"a GPIO number for each of {', '.join(map(repr, names))}, in braces"
    return _or_none((description, lambda value: is_pins(value) and value.keys() == set(names)))


_FLAG: Kind = "True or False", lambda value: isinstance(value, bool)
_TEXT: Kind = "one line of text in quotes", _is_text
_NUMBER: Kind = "a whole number, 0 or more", _is_number
_PIN = _or_none(("a GPIO number", _is_number))
_PINS: Kind = "a list of GPIO numbers", _list_of(_is_number)
_KINDS: dict[str, Kind] = {
    **dict.fromkeys(("BASE", "TITLE", "CONTROLLER", "BUS", "AXES"), _TEXT),
    **dict.fromkeys(("CHIP", "LAUNCHER"), _or_none(_TEXT)),
    **dict.fromkeys(("WIDTH", "HEIGHT", "X_OFFSET", "Y_OFFSET"), _NUMBER),
    **dict.fromkeys(("MADCTL", "ROTATION", "CONTRAST", "BAUDRATE", "BACKLIGHT_ON"), _NUMBER),
    **dict.fromkeys(("SCK", "MOSI", "CS", "DC", "SDA", "SCL", "RST", "BACKLIGHT", "BUZZER"), _PIN),
    **dict.fromkeys(("HELD_HIGH", "STRAPS"), _PINS),
    **dict.fromkeys(("INVERT", "ACTIVE_HIGH"), _FLAG),
    "STICK": _pins_named("x", "y"),
    "TILT": _pins_named("sda", "scl"),
    "TOUCH": _pins_named("sck", "mosi", "miso", "cs", "irq"),
    "TUNING": ('a list of commands in hex, such as ["BB 19", "C3 12"]', _list_of(_is_command)),
    "BUTTONS": ('GPIO numbers by name, such as {"a": 6, "b": 7}', _names_for(_is_number)),
    "LABELS": ('text by button name, such as {"up": "X"}', _names_for(_is_text)),
    "STRAPPED": _or_none(('fields by name, such as {"RST": 20}', _names_for(lambda _: True))),
}


def read_fields(path: Path) -> Fields:
    """Return the file's fields, each known to exist and to be of the right kind."""
    fields: Fields = {}
    for statement in _parse(path).body:
        try:
            match statement:
                case ast.Expr(value=ast.Constant(value=str())):
                    pass  # a docstring
                case ast.Assign(targets=[ast.Name(id=name)], value=value):
                    if name in fields:
                        raise ValueError(f"{name} is set twice")
                    fields[name] = _literal(name, value)
                    check_field(name, fields[name])
                case _:
                    raise ValueError("a board file holds only lines of the form FIELD = value")
        except ValueError as error:
            raise ValueError(f"line {statement.lineno}: {error}") from None
    return fields


def check_field(name: str, value: object) -> None:
    if name not in _KINDS:
        raise ValueError(f"there is no field {name}{did_you_mean(name.upper(), _KINDS)}")
    description, test = _KINDS[name]
    if not test(value):
        raise ValueError(f"{name} must be {description}, not {value!r}")


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    close = difflib.get_close_matches(word, list(choices), n=1)
    return f" (did you mean {close[0]}?)" if close else ""


def _parse(path: Path) -> ast.Module:
    try:
        with path.open("rb") as file:
            source = file.read(_LARGEST_FILE + 1)
    except OSError as error:
        raise ValueError(f"cannot read it: {error.strerror}") from None
    if len(source) > _LARGEST_FILE:
        raise ValueError("it is too large to be a board file")
    if b"\0" in source:
        raise ValueError("it is not UTF-8 text")
    try:
        return ast.parse(source)
    except SyntaxError as error:
        raise ValueError(f"line {error.lineno}: {error.msg}") from None
    except MemoryError, RecursionError:  # how the parser reports running out of stack
        raise ValueError("a value in it is nested too deeply") from None


def _literal(name: str, node: ast.expr) -> object:
    try:
        value = ast.literal_eval(node)
    except TypeError, ValueError:
        raise ValueError(
            f"{name} must be a plain value, such as 14 or text in quotes, not {ast.unparse(node)}"
        ) from None
    if isinstance(node, ast.Dict):
        keys = [ast.literal_eval(key) for key in node.keys if key]
        for key in keys:
            if keys.count(key) > 1:
                raise ValueError(f"{name} has {key!r} twice")
    return value

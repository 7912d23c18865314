"""The names that MicroPython's compiler knows, supplied for CPython and the type checker.

The compiler folds `NAME = const(...)` wherever `const` came from. Board code says
`TYPE_CHECKING = const(0)`, so that what is there for the type checker is not compiled.
The pointer types matter only in `*_kernel.py` modules, which a board gets as machine code.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from typing import TypeAlias

    ptr8: TypeAlias = bytearray
    ptr16: TypeAlias = "array[int]"
    ptr32: TypeAlias = "array[int]"
else:
    ptr8 = ptr16 = ptr32 = None


def const(value: int) -> int:
    return value

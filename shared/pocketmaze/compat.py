"""The names that MicroPython's compiler knows, supplied for CPython and the type checker.

The compiler folds `NAME = const(...)` wherever `const` came from. The pointer types matter only
in `*_kernel.py` modules, which the installer compiles to machine code.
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

"""Drop the modules that are not in use, so that the game fits a 32 KB heap.

MicroPython loads code into the heap. Menus, generators and saving are never needed while the mole
moves, so they are imported when wanted and forgotten afterwards. Whatever is still referred to,
such as the display's driver, lives on without its entry in `sys.modules`.
"""

import gc
import sys

from pocketmaze.compat import const

_ROOMY = const(24 * 1024)  # with this much free, any scene can load beside the last
_ON_BOARD = sys.implementation.name == "micropython"

# These would be loaded a second time beside the copy in use.
_RESIDENT = ("pocketmaze", "game", "view", "compat", "maze", "walk", "canvas", "pocketmaze_device")


def unload() -> None:
    if not _ON_BOARD:
        return
    library = sys.modules["pocketmaze"]
    for function in ("generate", "solve"):  # the game imports these from their own modules
        if hasattr(library, function):
            delattr(library, function)
    for name in list(sys.modules):
        parts = name.split(".")
        # An ESP chip keeps machine code outside the heap, and never frees it.
        stuck = name.endswith("_kernel") and sys.platform.startswith("esp")
        if parts[0] in _RESIDENT and parts[-1] not in _RESIDENT and not stuck:
            del sys.modules[name]
            package = sys.modules.get(".".join(parts[:-1]))
            if hasattr(package, parts[-1]):
                delattr(package, parts[-1])
    gc.collect()


def make_room() -> None:
    """Unload if memory is short. Otherwise keep what is loaded: importing is slow."""
    if _ON_BOARD and gc.mem_free() < _ROOMY:
        unload()

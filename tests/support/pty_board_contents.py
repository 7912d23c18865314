"""What the installer's tests share: where things go on a board, and what a user keeps there."""

HOME = "/pocketmaze-game"
GAME = f"{HOME}.code"
LIBRARY = "/lib/pocketmaze"

USER_MAIN = b"print('my own main.py')\n"
USER_FILES = {
    "/main.py": USER_MAIN,
    "/notes.txt": "迷路\n".encode(),
    "/lib": None,
    "/lib/pocketmaze": None,
    "/lib/pocketmaze/__init__.py": b"raise SystemError('the library from mip was imported')\n",
}


def under(files, folder):
    """Return the files below `folder`, by their paths from there."""
    return {
        path.removeprefix(f"{folder}/"): data
        for path, data in files.items()
        if path.startswith(f"{folder}/") and data is not None
    }


def is_machine_code(mpy):
    return mpy[2] >> 2 != 0  # the header's architecture field

"""Print, or write a file, so that a reader never finds half of it."""

import os
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path


def print_text(text: str) -> None:
    try:
        print(text, end="", flush=True)
    except BrokenPipeError:
        # The reader (`head`, say) has what it wants. Keep the flush at exit from failing too.
        with Path(os.devnull).open("w") as nowhere:
            os.dup2(nowhere.fileno(), sys.stdout.fileno())


def check_output(path: Path, suffixes: Sequence[str], *, replace: bool) -> None:
    """Raise ValueError, before any work is done, if `path` is not a name to write to."""
    if path.suffix.lower() not in suffixes:
        choices = " or ".join(filter(None, (", ".join(suffixes[:-1]), suffixes[-1])))
        raise ValueError(f"{path}: the file's name must end in {choices}")
    if os.path.lexists(path) and not replace:
        raise ValueError(f"{path} already exists; add --force to replace it")


def write_whole(path: Path, content: bytes, *, replace: bool) -> None:
    """Write beside `path` and then rename, so that `path` never holds part of a file."""
    try:
        # A file in a scratch folder gets the usual permissions; a scratch file would be private.
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".pocketmaze-") as scratch:
            draft = Path(scratch) / "draft"
            draft.write_bytes(content)
            if not replace:
                path.touch(exist_ok=False)  # claims the name, if it was taken since the first check
            draft.replace(path)
    except OSError as error:
        raise OSError(f"{path} cannot be written: {error.strerror}") from None

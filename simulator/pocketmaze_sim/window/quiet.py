"""SDL's back ends (ALSA, Wayland) complain on stderr, from below Python, when they find nothing."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path

_STDERR = 2


@contextlib.contextmanager
def stderr_discarded() -> Iterator[None]:
    kept = os.dup(_STDERR)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), _STDERR)
        yield
    finally:
        os.dup2(kept, _STDERR)
        os.close(kept)

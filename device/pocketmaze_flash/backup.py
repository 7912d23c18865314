"""Copy a board's save and mazes to a folder and back. Nothing is replaced without being kept."""

import io
from pathlib import Path

from pocketmaze import Maze
from pocketmaze.authoring.level_text import write_level
from pocketmaze.game.savefile import SaveError, read_sections
from pocketmaze.text import format_maze
from pocketmaze_device.shelf import Shelf
from pocketmaze_flash import on_board
from pocketmaze_flash.errors import FlashError
from pocketmaze_flash.home import Home, fingerprint, numbered

_SAVE, _MAZES, _ORIGINS = "save", "mazes", "origins"
_LARGEST_FILE = 2 * 1024 * 1024  # all the flash of a Pico


def back_up(home: Home, folder: Path) -> None:
    names = [name for name in home.names_in(home.path) if name.startswith(_SAVE)]
    names += [
        f"{part}/{name}"
        for part in (_MAZES, _ORIGINS)
        for name in home.names_in(f"{home.path}/{part}")
    ]
    names = [
        name for name in names if home.link.call(on_board.is_folder, f"{home.path}/{name}") is False
    ]
    if not names:
        raise FlashError("this board has no save and no mazes of yours")
    files = {name: home.read_whole(f"{home.path}/{name}") for name in names}
    for name in [name for name in files if name.startswith(_MAZES) and name.endswith(".new")]:
        files.setdefault(name.removesuffix(".new"), files.pop(name))  # as the game would read it
    if _is_whole(files.get(f"{_SAVE}.new", b"")):  # the game would take it, at its next start
        files[_SAVE] = files.pop(f"{_SAVE}.new")
    try:
        for name, data in files.items():
            if not (folder / name).resolve().is_relative_to(folder.resolve()):
                raise FlashError(f"the board's {name!r} cannot be a file's name here")
            _write(folder / name, data)
        _write_as_text(folder / _MAZES, files)
    except OSError as error:
        raise FlashError(f"{error.filename} cannot be written: {error.strerror}") from None
    print(f"Copied {_count(files)} to {folder}.")


def _write_as_text(folder: Path, files: dict[str, bytes]) -> None:
    """Put beside each maze a file that `pocketmaze check` and `export` read."""
    shelf = Shelf(str(folder))
    for name in shelf.names():
        if f"{_MAZES}/{name}.maze" not in files:
            continue
        try:
            level = shelf.load(name)
        except ValueError:
            print(f"{name} is damaged, so it has no text file.")
            continue
        text = format_maze(level) if isinstance(level, Maze) else write_level(level, with_win=True)
        _write(folder / f"{name}.txt", text.encode())


def _write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists():
        if path.read_bytes() == data:
            return
        names = numbered(f"{path.name}.old")
        kept = next(other for name in names if not (other := path.with_name(name)).exists())
        path.rename(kept)
        print(f"The {path.name} that was there is now {kept}.")
    path.write_bytes(data)


def read_backup(folder: Path) -> dict[str, bytes]:
    """Return the files to restore, or raise FlashError before any board is touched."""
    paths = [folder / _SAVE, *sorted((folder / _MAZES).glob("*.maze"))]
    paths += [folder / _ORIGINS / path.stem for path in paths[1:]]
    paths += sorted((folder / _MAZES).glob("*.draft"))
    files = {}
    for path in filter(Path.is_file, paths):
        if path.stat().st_size > _LARGEST_FILE:
            raise FlashError(f"{path} is too large to have come from a board")
        try:
            files[path.relative_to(folder).as_posix()] = path.read_bytes()
        except OSError as error:
            raise FlashError(f"{path} cannot be read: {error.strerror}") from None
    if not files:
        raise FlashError(f"{folder} has no save and no mazes: give a folder that --backup wrote")
    if _SAVE in files and not _is_whole(files[_SAVE]):
        raise FlashError(
            f"{folder / _SAVE} is damaged, or from a newer release; nothing is changed"
        )
    return files


def restore(home: Home, files: dict[str, bytes]) -> None:
    home.claim()
    newer = f"{home.save}.new"  # the game would take it in place of the restored save
    if _SAVE in files and home.read(newer) is not None:
        home.keep(newer)
        home.link.call(on_board.remove, [newer])
    home.link.call(on_board.make_folders, [home.mazes, home.origins])
    for name, data in files.items():
        path = f"{home.path}/{name}"
        present = home.fingerprints(path)
        if present != {"": fingerprint(data)}:
            if present and not name.startswith(_ORIGINS):
                home.keep(path)
                print(f"The board's own {name} is kept as {home.kept_as(path)[-1]}.")
            home.put(path, data)
    home.release()
    print(f"Restored {_count(files)}.")


def _is_whole(save: bytes) -> bool:
    try:
        read_sections(io.BytesIO(save))
    except ValueError, SaveError:
        return False
    return True


def _count(files: dict[str, bytes]) -> str:
    mazes = sum(name.startswith(f"{_MAZES}/") for name in files)
    return f"{'the' if _SAVE in files else 'no'} save and {mazes} maze{'s' * (mazes != 1)}"

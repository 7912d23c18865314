"""Build the browser game as a folder of static files, and serve it on this computer alone."""

import argparse
import base64
import contextlib
import functools
import hashlib
import io
import itertools
import json
import shutil
import subprocess
import sys
import tempfile
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from string import Template

from PIL import Image, ImageDraw

from pocketmaze_flash import manifest
from pocketmaze_flash.art import refresh_art
from pocketmaze_flash.levels import refresh_levels
from pocketmaze_flash.profiles import load_profile

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
LOOPBACK = "127.0.0.1"

_RUNTIME = Path("node_modules", "@micropython", "micropython-webassembly-pyscript")
# What the page needs beside a board's game, by the folder that it is imported from.
_MODULES = {
    HERE: ("browser.py", "storage.py"),
    ROOT / "shared": ("pocketmaze/authoring/*.py", "pocketmaze/text/*.py"),
    ROOT / "device": (
        "pocketmaze_device/inputs/__init__.py",
        "pocketmaze_device/inputs/gestures.py",
    ),
    ROOT / "simulator": tuple(
        f"pocketmaze_sim/{name}.py"
        for name in ("__init__", "handheld", "circuit", "sensors", "panels/*", "standins/*")
    ),
}
_GAME_FOLDER = "game-"
_ICON_SIDES = (192, 512)
_ICON_PATH = ((3, 3), (3, 7), (5, 7), (5, 3), (7, 3), (7, 7))  # corners, in tenths of a side


def build(folder: Path) -> None:
    """Write the site into `folder`, or raise OSError with a message for the user."""
    refresh_art()
    refresh_levels()
    game = {path.name: path.read_bytes() for path in sorted((HERE / "site" / "game").iterdir())}
    game |= _runtime() | {"python.json": json.dumps(_python_files()).encode()}
    write_site(folder, game)


def write_site(folder: Path, game: dict[str, bytes]) -> None:
    """The game's files go in a folder named for their contents, so two builds can never mix."""
    hashes = {name: _integrity(content) for name, content in game.items()}
    game_folder = _GAME_FOLDER + hashlib.sha256(json.dumps(hashes).encode()).hexdigest()[:12]
    files = {f"{game_folder}/{name}": content for name, content in game.items()}
    files |= {f"icon-{side}.png": _icon(side) for side in _ICON_SIDES}
    files["manifest.json"] = _source("manifest.json").encode()
    loading = _source("loading.js")
    page = Template(_source("index.html")).substitute(
        game=game_folder, loading=loading, loading_hash=_integrity(loading.encode())
    )
    kept = {path: _integrity(content) for path, content in files.items()}
    # A browser takes a worker for a new one only if its text differs, so it names the page too.
    version = hashlib.sha256((page + json.dumps(kept)).encode()).hexdigest()[:12]
    facts = json.dumps({"version": version, "game": game_folder, "files": kept}, indent=2)
    files["index.html"] = page.encode()
    files["offline.js"] = f"const BUILD = {facts};\n\n{_source('offline.js')}".encode()
    for old in folder.glob(_GAME_FOLDER + "[0-9a-f]" * 12):
        shutil.rmtree(old)
    (folder / game_folder).mkdir(parents=True)
    for path, content in files.items():
        (folder / path).write_bytes(content)


def _source(name: str) -> str:
    return (HERE / "site" / name).read_text(encoding="utf-8")


def _integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def _icon(side: int) -> bytes:
    image = Image.new("RGB", (side, side), "#2b1d16")
    for start, end in itertools.pairwise(_ICON_PATH):
        (left, top), (right, bottom) = sorted((start, end))
        box = (left - 0.5, top - 0.5, right + 0.5, bottom + 0.5)
        ImageDraw.Draw(image).rectangle([edge * side / 10 for edge in box], "#f2c14e")
    png = io.BytesIO()
    image.save(png, "PNG")
    return png.getvalue()


def _runtime() -> dict[str, bytes]:
    npm = shutil.which("npm")
    if npm is None:
        raise OSError("npm is needed to fetch MicroPython's WebAssembly build: install Node.js")
    with tempfile.TemporaryDirectory() as scratch:
        for name in ("package.json", "package-lock.json"):
            shutil.copy(HERE / name, scratch)
        options = ["--ignore-scripts", "--prefer-offline", "--no-audit", "--no-fund"]
        result = subprocess.run([npm, "ci", *options], cwd=scratch, capture_output=True)
        if result.returncode:
            complaint = result.stderr.decode(errors="replace").strip()
            raise OSError(f"npm could not fetch MicroPython's WebAssembly build:\n{complaint}")
        names = ("micropython.mjs", "micropython.wasm")
        return {name: (scratch / _RUNTIME / name).read_bytes() for name in names}


def _python_files() -> dict[str, str]:
    """Return the source of each module that the page needs, by its path under /lib."""
    files = {
        source.relative_to(folder).as_posix(): source.read_text(encoding="utf-8")
        for folder, patterns in _MODULES.items()
        for pattern in patterns
        for source in sorted(folder.glob(pattern))
    }
    return files | manifest.game(load_profile(str(HERE / "board.py")))


class _Handler(SimpleHTTPRequestHandler):
    # Browsers insist on these types, and the system's table of them is often wrong on Windows.
    extensions_map = {  # noqa: RUF012
        ".css": "text/css",
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
    }

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")  # so that a reload shows the latest build
        super().end_headers()

    def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
        """Print errors only."""


def make_server(folder: Path, port: int) -> ThreadingHTTPServer:
    handler = functools.partial(_Handler, directory=str(folder))
    try:
        return ThreadingHTTPServer((LOOPBACK, port), handler)
    except (OSError, OverflowError) as error:
        raise OSError(
            f"cannot serve on port {port} ({error}): choose another with --port or PORT="
        ) from None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    # A browser keeps progress by address, so the port never changes unasked.
    parser.add_argument("--port", type=int, default=8002, help="default: %(default)s")
    parser.add_argument("--no-serve", action="store_true", help="only build the folder")
    args = parser.parse_args()
    folder = ROOT / "build" / "web"
    try:
        build(folder)
        print(f"Built {folder}")
        if not args.no_serve:
            with make_server(folder, args.port) as server, contextlib.suppress(KeyboardInterrupt):
                print(f"Play at http://{LOOPBACK}:{server.server_port}/ (Ctrl-C stops)", flush=True)
                server.serve_forever()
    except (OSError, ValueError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()

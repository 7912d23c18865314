"""Build the browser game as a folder of static files, and serve it on this computer alone."""

import argparse
import contextlib
import functools
import json
import shutil
import subprocess
import sys
import tempfile
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from pocketmaze_flash import manifest
from pocketmaze_flash.art import refresh_art
from pocketmaze_flash.levels import refresh_levels
from pocketmaze_flash.profiles import load_profile

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
LOOPBACK = "127.0.0.1"

_RUNTIME = Path("node_modules", "@micropython", "micropython-webassembly-pyscript")
_SIMULATOR_PARTS = (
    "__init__.py",
    "handheld.py",
    "circuit.py",
    "sensors.py",
    "panels/*.py",
    "standins/*.py",
)


def build(folder: Path) -> None:
    """Write the site into `folder`, or raise OSError with a message for the user."""
    refresh_art()
    refresh_levels()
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
        shutil.copytree(HERE / "site", folder, dirs_exist_ok=True)
        for name in ("micropython.mjs", "micropython.wasm"):
            shutil.copy(scratch / _RUNTIME / name, folder)
    (folder / "python.json").write_text(json.dumps(_python_files()), encoding="utf-8")


def _python_files() -> dict[str, str]:
    """Return the source of each module that the page needs, by its path under /lib."""
    profile = load_profile(str(HERE / "board.py"))
    sources = {"browser.py": HERE / "browser.py"}
    for pattern in _SIMULATOR_PARTS:
        for source in (HERE.parent / "pocketmaze_sim").glob(pattern):
            sources[source.relative_to(HERE.parent).as_posix()] = source
    files = {path: source.read_text(encoding="utf-8") for path, source in sorted(sources.items())}
    return files | manifest.game(profile)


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
            f"cannot serve on port {port} ({error}): choose another with --port"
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

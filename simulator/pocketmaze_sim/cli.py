"""The `pocketmaze` command."""

import argparse
import os
import sys
from typing import NoReturn

from pocketmaze_flash.profiles import board_names, load_profile
from pocketmaze_sim import check, export, play, sheet
from pocketmaze_sim.panels import PanelError

_INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see --help)\n")


def main(arguments: list[str] | None = None) -> int:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    arguments = sys.argv[1:] if arguments is None else arguments
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")):
        arguments = ["play", *arguments]
    args = _parser().parse_args(arguments)
    try:
        args.run(args)
    except (ValueError, OSError, PanelError) as error:
        print(f"pocketmaze: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="pocketmaze", description="A maze game. With no command, it plays.")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, module, purpose in (
        ("play", play, "play on a simulated board"),
        ("check", check, "print the shortest win of a level that takes every gem"),
        ("export", export, "write a maze as text, a picture, or a film of its digging"),
        ("sheet", sheet, "write worksheets of mazes, ready to print"),
    ):
        command = commands.add_parser(name, help=purpose, description=purpose)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    commands.add_parser("boards", help="list the boards").set_defaults(run=_list_boards)
    return parser


def _list_boards(_: argparse.Namespace) -> None:
    lines = []
    for name in board_names():
        profile = load_profile(name)
        size = f"{profile['width']}x{profile['height']}"
        lines.append(f"{name:<19} {size:<8} {profile['controller']:<8} {profile['title']}\n")
    sys.stdout.write("".join(lines))  # in one piece, so that `| head` cannot break the pipe

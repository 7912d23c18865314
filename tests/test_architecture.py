"""The rules of docs/architecture.md."""

import ast
import graphlib

import pytest

from tests.support.micropython import ROOT

FOLDERS = ["shared/pocketmaze", "device/pocketmaze_device", "device/pocketmaze_flash"]
FOLDERS.append("simulator/pocketmaze_sim")
TREES = {
    ".".join(path.relative_to((ROOT / folder).parent).with_suffix("").parts): ast.parse(
        path.read_bytes()
    )
    for folder in FOLDERS
    for path in (ROOT / folder).rglob("*.py")
}
# Each may import those before it.
LAYERS = [
    "pocketmaze",
    "pocketmaze.game",
    "pocketmaze.authoring",
    "pocketmaze.view",
    "pocketmaze_device",
    "pocketmaze_flash",
    "pocketmaze_sim",
]


def layer(module):
    return max(
        (index for index, name in enumerate(LAYERS) if f"{module}.".startswith(f"{name}.")),
        default=-1,
    )


def imports(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


BOARD_CODE = {name: tree for name, tree in TREES.items() if layer(name) <= 4}


def test_imports_go_one_way():
    assert len(TREES) > 100
    for module, tree in TREES.items():
        if module != "pocketmaze.protocols":  # types alone, and on no board
            assert [name for name in imports(tree) if layer(name) > layer(module)] == [], module


def test_shared_code_knows_no_pin_clock_file_or_window():
    allowed = {"array", "binascii", "struct", "hashlib", "framebuf", "uctypes", "pocketmaze"}
    allowed |= {"typing", "collections", "io"}  # for the type checker
    for module, tree in TREES.items():
        if layer(module) <= 3:
            assert {name.partition(".")[0] for name in imports(tree)} <= allowed, module
            assert "open" not in {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}


def test_importing_the_library_loads_nothing_of_the_game(micropython):
    loaded = micropython("import pocketmaze, sys; print(*sys.modules)").split()
    assert max(map(layer, loaded)) == 0


def find_recursion(trees):
    """Raise CycleError for a cycle of calls to plain functions, or to methods through `self`."""
    calls = {}
    for module, tree in trees.items():
        homes = {
            alias.name: node.module
            for node in ast.walk(tree)
            if isinstance(node, ast.ImportFrom)
            for alias in node.names
        }
        for owner in ast.walk(tree):
            prefix = f"{module}.{owner.name}" if isinstance(owner, ast.ClassDef) else module
            for function in ast.iter_child_nodes(owner):
                if isinstance(function, ast.FunctionDef):
                    called = calls.setdefault(f"{prefix}.{function.name}", set())
                    for node in ast.walk(function):
                        match node:
                            case ast.Call(ast.Name(name)):
                                called.add(f"{homes.get(name, module)}.{name}")
                            case ast.Call(ast.Attribute(ast.Name("self"), name)):
                                called.add(f"{prefix}.{name}")
    graphlib.TopologicalSorter(calls).prepare()


def test_board_code_has_no_recursion():
    find_recursion(BOARD_CODE)
    with pytest.raises(graphlib.CycleError):
        find_recursion({"m": ast.parse("class A:\n def f(self): self.g()\n def g(self): self.f()")})

"""Swap the names that our board code defines for names that the firmware already has."""

import ast
import builtins
import io
from collections.abc import Iterator, Mapping

from pocketmaze_flash.firmware_names import SPARE_NAMES

# What the launcher, the installer's trial and the benchmarks call from outside, with any arguments.
_PUBLIC = {
    "generate", "solve", "Maze", "STYLES", "width", "height", "data", "code", "seed", "style",
    "into", "Archive", "unload", "run", "PROFILE",
}  # fmt: skip
# Names that we define and that the firmware also has, or calls on our objects. They cost nothing.
_FIRMWARE = {
    *(name for kind in (builtins, str, bytes, list, dict, set, io.FileIO) for name in dir(kind)),
    "fill_rect", "fill", "value", "freq", "reset", "sleep",
    "mount", "umount", "chdir", "stat", "ioctl", "path", "remove",
}  # fmt: skip


def shorten_names(trees: list[ast.Module]) -> None:
    """Arguments, globals and attributes are looked up apart, so one name can serve for several."""
    nodes = [node for tree in trees for node in ast.walk(tree)]
    fixed = _fixed_names(nodes)
    taken = {getattr(node, field) for node in nodes for field in _name_fields(node)} | fixed
    spare = [name for name in SPARE_NAMES if name not in taken]
    spare += (f"n{number}" for number in range(len(taken)))  # in case those run out

    functions = [node for node in nodes if isinstance(node, ast.FunctionDef)]
    for function in functions:
        arguments = [argument.arg for argument in function.args.args if argument.arg not in fixed]
        _rename(list(ast.walk(function)), dict(zip(arguments, spare)), (ast.Name, ast.arg))
    del spare[: max(len(function.args.args) for function in functions)]

    members = [item for node in nodes if isinstance(node, ast.ClassDef) for item in node.body]
    methods = [item for item in members if isinstance(item, ast.FunctionDef)]
    uses = [node for node in nodes if isinstance(node, ast.Attribute)]
    attributes = {method.name for method in methods}
    attributes |= {use.attr for use in uses if isinstance(use.ctx, ast.Store)}
    globals_ = {name for tree in trees for item in tree.body for name in _defined_by(item)}
    # A global that is also used after a dot, or in a class's own body, must be one name everywhere.
    both = globals_ & (attributes | {use.attr for use in uses})
    for item in set(members) - set(methods):
        both |= _defined_by(item)
        both |= {node.id for node in ast.walk(item) if isinstance(node, ast.Name)} & (
            globals_ | attributes
        )

    def swaps(names: set[str], pool: list[str]) -> dict[str, str]:
        return dict(zip(sorted(name for name in names - fixed if name[:2] != "__"), pool))

    shared = swaps(both, spare)
    del spare[: len(shared)]
    in_a_class: set[ast.AST] = {*methods, *uses}
    elsewhere = [node for node in nodes if node not in in_a_class]
    _rename([*methods, *uses], swaps(attributes - both, spare) | shared)
    _rename(elsewhere, swaps(globals_ - both, spare) | shared)


def _fixed_names(nodes: list[ast.AST]) -> set[str]:
    """Return the names that something outside the linked code knows, or that it defines."""
    fixed = (
        _PUBLIC | _FIRMWARE | {node.arg or "" for node in nodes if isinstance(node, ast.keyword)}
    )
    imported = {
        alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names
    }
    fixed |= imported
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and not (node.module or "").startswith("_"):
            fixed |= {alias.name for alias in node.names}
        elif isinstance(node, ast.Attribute) and ast.unparse(node.value) in imported:
            fixed.add(node.attr)
        elif isinstance(node, ast.Global | ast.Nonlocal):
            fixed.update(node.names)
    return fixed


def _defined_by(statement: ast.stmt) -> set[str]:
    match statement:
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            return {name}
        case ast.AnnAssign(target=ast.Name(id=name)):
            return {name}
        case ast.Assign():
            return {target.id for target in statement.targets if isinstance(target, ast.Name)}
    return set()


def _name_fields(node: ast.AST) -> Iterator[str]:
    """Yield the fields in which a node holds a name that could be ours."""
    match node:
        case ast.Name():
            yield "id"
        case ast.Attribute():
            yield "attr"
        case ast.arg():
            yield "arg"
        case ast.FunctionDef() | ast.ClassDef() | ast.ExceptHandler():
            yield "name"
        case ast.alias():
            yield from ("name", "asname")


def _rename(
    nodes: list[ast.AST], names: Mapping[str, str], kinds: tuple[type, ...] = (ast.AST,)
) -> None:
    for node in nodes:
        for field in _name_fields(node) if isinstance(node, kinds) else ():
            setattr(node, field, names.get(getattr(node, field), getattr(node, field)))

"""Rewrite the board's modules so that they take less of its heap, and do the same.

MicroPython keeps every name that it has ever loaded, dotted module paths included, and folds
constants only within a module. Left as written, the names alone would fill 15 KB. So:

- packages are flattened: `pocketmaze.game.walk` becomes `_walk`;
- imported constants become numbers, and what is there only for the type checker goes;
- the names that we define, but for the library's public ones, are swapped for names that the
  firmware has anyway, and strings are kept from being stored as names.

The source needs none of this to run. Tests play the linked game beside the plain one.
"""

import ast
from collections.abc import Mapping

from pocketmaze_flash.renaming import shorten_names

LIBRARY = "pocketmaze"
_COMPAT = "pocketmaze.compat"
_ALWAYS_LOADED = ("_overlays", "_game", "_console")  # where a name is the cheaper form


def flat_name(module: str) -> str:
    return module if module == LIBRARY else "_" + module.rpartition(".")[2]


def link(sources: Mapping[str, str]) -> dict[str, str]:
    """Turn {module: source} into {flat name: source}. Modules left with nothing in them go."""
    trees = {module: ast.parse(source) for module, source in sources.items() if module != _COMPAT}
    constants = {module: _constants(tree) for module, tree in trees.items()}
    for module, tree in trees.items():
        _Flattener(module, constants).visit(tree)
    trees = {module: tree for module, tree in trees.items() if tree.body}
    shorten_names(list(trees.values()))
    linked = {flat_name(module): _source(tree) for module, tree in trees.items()}
    if len(linked) != len(trees):
        raise ValueError("two board modules have the same last name")
    return linked


def _source(tree: ast.Module) -> str:
    """Keep `a, b = c, d` bare: in the brackets that `unparse` adds, it would allocate a tuple."""

    def bare(items: list[ast.expr]) -> ast.expr:
        return ast.Name(", ".join(map(ast.unparse, items)))

    for node in list(ast.walk(tree)):
        match node:
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)) if len(values) > 1:
                node.targets, node.value = [bare(targets)], bare(values)
    return ast.unparse(tree)


def _constants(tree: ast.Module) -> dict[str, int]:
    found: dict[str, int] = {}
    for statement in tree.body:
        match statement:
            case ast.Assign([ast.Name(name)], ast.Call(ast.Name("const"), [value])):
                found[name] = eval(ast.unparse(value), {}, found)
    return found


class _Flattener(ast.NodeTransformer):
    """Points a module's imports at flat names, and writes constants out where they are used."""

    def __init__(self, module: str, constants: Mapping[str, Mapping[str, int]]) -> None:
        self.exports = module == LIBRARY
        self.stays = flat_name(module) in _ALWAYS_LOADED
        self.constants = constants
        self.known = dict(constants[module])

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        is_docstring = isinstance(node.value, ast.Constant)
        return None if is_docstring else self.generic_visit(node)

    def visit_If(self, node: ast.If) -> ast.AST | None:
        return None if ast.unparse(node.test) == "TYPE_CHECKING" else self.generic_visit(node)

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        name = ast.unparse(node.targets[0])
        return None if name == "TYPE_CHECKING" or name in self.known else self.generic_visit(node)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        self.generic_visit(node)
        node.body = node.body or [ast.Pass()]
        return node

    def visit_Name(self, node: ast.Name) -> ast.AST:
        return ast.Constant(self.known[node.id]) if node.id in self.known else node

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        """A package's name and a dot is the start of a name for `__import__`."""
        text = node.value
        is_prefix = isinstance(text, str) and text.endswith(".") and text[:-1] in self.constants
        if is_prefix:
            return ast.Constant("_")
        if isinstance(text, str) and text and not self.stays:
            # The compiler makes any short string a name, unless it is inside a tuple.
            return ast.Subscript(ast.Tuple([node]), ast.Constant(0))
        return node

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        for part in node.values:
            if isinstance(part, ast.FormattedValue):
                part.value = self.visit(part.value)
        return node

    def visit_Tuple(self, node: ast.Tuple) -> ast.AST:
        is_literal = all(isinstance(item, ast.Constant) for item in node.elts)
        return node if is_literal else self.generic_visit(node)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | list[ast.stmt]:
        module = node.module or ""
        if module not in self.constants and module != _COMPAT:
            return node
        statements: list[ast.stmt] = []
        names = []
        for alias in node.names if module != _COMPAT else ():
            value = self.constants.get(module, {}).get(alias.name)
            if f"{module}.{alias.name}" in self.constants:
                statements.append(
                    ast.Import([ast.alias(flat_name(alias.name), alias.asname or alias.name)])
                )
            elif value is None:
                names.append(alias)
            elif self.exports:
                statements += ast.parse(f"globals()[{alias.name!r}] = {value}").body
            else:
                self.known[alias.name] = value
        return statements + ([ast.ImportFrom(flat_name(module), names, 0)] if names else [])

"""Adds probes to the functions of a module. A probe sets one byte, which costs far less than a trace function."""

from __future__ import annotations

import ast
import re
import sys
from typing import Any

# These decorators compile the function for another machine, where the probes' array does not exist.
COMPILING_DECORATOR = re.compile(r"(n?jit|(gu)?vectorize|stencil|cfunc|script|overload(_\w+)?)$")
BLOCKS = ("body", "orelse", "finalbody", "handlers", "cases")


def is_compiled(function: ast.FunctionDef | ast.AsyncFunctionDef) -> bool:
    called = [entry.func if isinstance(entry, ast.Call) else entry for entry in function.decorator_list]
    return any(COMPILING_DECORATOR.match(getattr(entry, "attr", getattr(entry, "id", ""))) for entry in called)


def does_nothing(statement: ast.stmt) -> bool:
    is_constant = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    return is_constant or isinstance(statement, (ast.Global, ast.Nonlocal))


def as_index(value: ast.expr) -> ast.expr:
    if sys.version_info < (3, 9):
        return ast.Index(value)
    return value


def lines_of(node: Any) -> range:
    return range(node.lineno, (node.end_lineno or node.lineno) + 1)


class Instrumenter:
    """Changes a syntax tree in place. Afterwards `probes` has the lines that each probe stands for."""

    def __init__(self, array: str) -> None:
        self.array = array
        self.probes: list[set[int]] = []

    def visit_block(self, block: list[ast.stmt], in_function: bool, heading: range = range(0)) -> None:
        statements, block[:] = block[:], []
        for statement in statements:
            lines = set(heading)
            if in_function and not does_nothing(statement):
                target = ast.Subscript(ast.Name(self.array, ast.Load()), as_index(self.add_probe(lines)), ast.Store())
                block.append(self.placed(ast.Assign([target], ast.Constant(1)), statement.lineno))
                heading = range(0)
            block.append(statement)
            self.visit_statement(statement, lines, in_function)

    def visit_statement(self, statement: Any, lines: set[int], in_function: bool) -> None:
        parts = [part for name, value in ast.iter_fields(statement) if name not in BLOCKS + ("returns", "annotation")
                 for part in (value if isinstance(value, list) else [value]) if isinstance(part, ast.AST)]
        is_compound = any(hasattr(statement, name) for name in BLOCKS)
        lines.add(statement.lineno)
        if not is_compound:
            lines.update(lines_of(statement))
        for part in parts:
            if isinstance(part, ast.expr):
                lines.update(lines_of(part))
        for part in parts:
            self.visit_expression(part, statement.lineno, lines, in_function)

        if isinstance(statement, (ast.FunctionDef, ast.AsyncFunctionDef)):
            if not is_compiled(statement):
                self.visit_block(statement.body, True)
            return
        # An enumeration would take a probe in its class body for a member.
        in_function = in_function and not isinstance(statement, ast.ClassDef)
        for name in ("body", "orelse", "finalbody"):
            self.visit_block(getattr(statement, name, []), in_function)
        for clause in getattr(statement, "handlers", []) + getattr(statement, "cases", []):
            first = getattr(clause, "pattern", clause).lineno
            self.visit_block(clause.body, in_function, range(first, first + 1))

    def visit_expression(self, node: Any, line: int, lines: set[int], in_function: bool) -> None:
        """Gives a probe of its own to each part that starts on a later line and may not be evaluated."""
        def optional(part: ast.expr, always: bool = False) -> ast.expr:
            if not always and not (in_function and part.lineno > line):
                self.visit_expression(part, line, lines, in_function)
                return part
            own = set(lines_of(part))
            lines.difference_update(own - {line})
            setter = ast.Attribute(ast.Name(self.array, ast.Load()), "__setitem__", ast.Load())
            probe = self.placed(ast.Call(setter, [self.add_probe(own), ast.Constant(1)], []), part.lineno)
            self.visit_expression(part, part.lineno, own, True)
            return ast.copy_location(ast.BoolOp(ast.Or(), [probe, part]), part)

        if isinstance(node, ast.Lambda):
            node.body = optional(node.body, always=not in_function)
        elif in_function and getattr(node, "end_lineno", None) == line:
            return
        elif isinstance(node, ast.IfExp):
            self.visit_expression(node.test, line, lines, in_function)
            node.body, node.orelse = optional(node.body), optional(node.orelse)
        elif isinstance(node, ast.BoolOp):
            self.visit_expression(node.values[0], line, lines, in_function)
            node.values[1:] = [optional(value) for value in node.values[1:]]
        else:
            for child in ast.iter_child_nodes(node):
                self.visit_expression(child, line, lines, in_function)

    def add_probe(self, lines: set[int]) -> ast.expr:
        self.probes.append(lines)
        return ast.Constant(len(self.probes) - 1)

    @staticmethod
    def placed(node: Any, line: int) -> Any:
        node.lineno = node.end_lineno = line
        node.col_offset = node.end_col_offset = 0
        return ast.fix_missing_locations(node)

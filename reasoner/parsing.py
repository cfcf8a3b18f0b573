"""clingo's own parser and safety check, with their messages turned into located errors."""

import re
from collections.abc import Callable

import clingo
from clingo import ast

from reasoner.errors import InputError, Position
from reasoner.source import Source

_MESSAGE = re.compile(r"<\w+>:(\d+):(\d+)[-:\d]*: (error|note): (.*)")
_CAPITALS = "A name that starts with a capital is a variable"


def parse(source: Source, code: str) -> list[ast.AST]:
    statements: list[ast.AST] = []
    _reporting(source, lambda log: ast.parse_string(code, statements.append, logger=log))
    return [statement for statement in statements[1:] if statement.ast_type != ast.ASTType.Comment]


def check_safety(source: Source, code: str) -> None:
    def check(log: clingo.Logger) -> None:
        control = clingo.Control(logger=log)
        control.add(code)
        control.ground([])

    _reporting(source, check)


def _reporting(source: Source, action: Callable[[clingo.Logger], None]) -> None:
    messages: list[str] = []
    try:
        action(lambda _, message: messages.append(message))
    except RuntimeError as error:
        raise _located(source, next((text for text in messages if ": error: " in text), str(error))) from None


def _located(source: Source, message: str) -> InputError:
    found = [(source.from_clingo(int(m[1]), int(m[2])), m[4]) for m in _MESSAGE.finditer(message)]
    if not found:
        return InputError(message.strip(), position=Position(source.name))
    for position, text in found:
        if (unsafe := re.fullmatch(r"'([^#]+)' is unsafe", text)) is not None:
            name = unsafe[1]
            remedy = f"{_CAPITALS}: write {name.lower()} for a constant, or bind {name} in a premise without `not`."
            return source.error(position, f"the variable {name} is unsafe: nothing gives it a value", remedy)
    position, text = found[0]
    if text.startswith("unsafe"):
        return source.error(position, "this rule has an unsafe `_` or range", "Bind it in a premise without `not`.")
    if text.startswith("lexer error"):
        remedy = (
            'Close each string on its line. Its only escapes are \\", \\\\ and \\n.' if '"' in text else "Remove it."
        )
        return source.error(position, text.replace("lexer error", "syntax error"), remedy)
    remedy = "Check the brackets, and the full stop that ends the rule before." if "syntax" in text else ""
    return source.error(position, text.rstrip(":"), remedy)

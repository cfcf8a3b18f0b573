"""clingo's own parser and safety check, with their messages turned into located errors."""

import re
from collections.abc import Callable, Iterator

import clingo
from clingo import ast

from reasoner.errors import InputError, Position
from reasoner.leniency import complain
from reasoner.source import STRING, Source

_MESSAGE = re.compile(r"<\w+>:(\d+):(\d+)[-:\d]*: (error|note): (.*)")
_CAPITALS = "A name that starts with a capital is a variable"
_DOTTED = re.compile(rf"{STRING}|(?P<name>[a-z]\w*-\d+\.\d[\d.-]*)")


def parse(source: Source, code: str) -> list[ast.AST]:
    statements: list[ast.AST] = []
    for message in _errors(lambda log: ast.parse_string(code, statements.append, logger=log)):
        raise next(_located(source, message))
    return [statement for statement in statements[1:] if statement.ast_type != ast.ASTType.Comment]


def check_safety(source: Source, code: str) -> None:
    def check(log: clingo.Logger) -> None:
        control = clingo.Control(["--warn=none"], logger=log, message_limit=200)
        control.add(code)
        control.ground([])

    for message in _errors(check):
        for error in _located(source, message):
            complain("unsafe", error)


def _errors(action: Callable[[clingo.Logger], None]) -> list[str]:
    messages: list[str] = []
    try:
        action(lambda _, message: messages.append(message))
    except RuntimeError as error:
        return [text for text in messages if ": error: " in text] or [str(error)]
    return []


def _located(source: Source, message: str) -> Iterator[InputError]:
    found = [(source.from_clingo(int(m[1]), int(m[2])), m[4]) for m in _MESSAGE.finditer(message)]
    unsafe = [(at, match[1]) for at, text in found if (match := re.fullmatch(r"'([^#]+)' is unsafe", text))]
    for position, name in unsafe:
        yield source.error(
            position, f"the variable {name} is unsafe: nothing gives it a value", _binding(name, message)
        )
    if not unsafe:
        yield _other(source, *found[0]) if found else InputError(message.strip(), position=Position(source.name))


def _binding(name: str, message: str) -> str:
    """clingo's message quotes the rule, and so has its other variables."""
    from reasoner.spelling import near_variable

    names = re.findall(r"(?<![\w#'])[A-Z][\w']*", re.sub(STRING, "", _MESSAGE.sub("", message)))
    if near := near_variable(name, [other for other in names if f"'{other}' is unsafe" not in message]):
        return f"did you mean {near}?"
    return f"{_CAPITALS}: write `{name.lower()}` for a constant, or bind {name} in a premise without `not`."


def _other(source: Source, position: Position, text: str) -> InputError:
    if text.startswith("unsafe"):
        return source.error(position, "this rule has an unsafe `_` or range", "Bind it in a premise without `not`.")
    if text.startswith("lexer error"):
        remedy = (
            'Close each string on its line. Its only escapes are \\", \\\\ and \\n.' if '"' in text else "Remove it."
        )
        return source.error(position, text.replace("lexer error", "syntax error"), remedy)
    remedy = "Check the brackets, and the full stop that ends the rule before." if "syntax" in text else ""
    error = source.error(position, text.rstrip(":"), remedy)
    for match in _DOTTED.finditer(error.excerpt):
        if match["name"] and match.start() < position.column <= match.end():
            error.remedy = f'Put the name in quotes: "{match["name"]}".'
    return error

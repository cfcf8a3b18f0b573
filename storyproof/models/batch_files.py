"""A model that is reached by files, in the batch format of OpenAI and vLLM. Nothing is sent, and nothing is cached."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from reasoner.errors import InputError, Position
from reasoner.staging import check_replaceable, is_stream, staged_file
from reasoner.text_file import open_text
from storyproof.models.client import PENDING, Client, Reply, Request, error_in, excerpt, id_of, reply_in

_PREFIX = "storyproof-"
_SHAPE = 'Each line is {"custom_id": ..., "response": {"status_code": 200, "body": ...}}, as a batch\'s output has it.'


class BatchFiles(Client):
    """Answers from the `replies`. `waiting` has the requests that are unanswered or failed, and so does their file.

    Of several replies to one request, the last that didn't fail counts.
    """

    def __init__(self, model: str, requests: Path | None, replies: Sequence[Path]) -> None:
        super().__init__(model)
        check_replaceable(filter(None, [requests]), _has_requests, replies)
        self.path = requests
        self.waiting: dict[str, Request] = {}
        self.unanswered: set[str] = set()
        self._written: set[str] = set()
        self._counted: set[str] = set()
        self._lines: dict[str, list[Any]] = {}
        for line in (line for path in replies for line in _lines_of(path)):
            self._lines.setdefault(line["custom_id"].removeprefix(_PREFIX), []).append(line)

    def ask(self, requests: Sequence[Request], answered: Callable[[int], object] = int) -> list[Reply]:
        replies = list(map(self._reply, requests))
        self.waiting |= {each.id: each for each, reply in zip(requests, replies, strict=True) if reply.failure}
        if self.path:
            self._write(self.path)
        return replies

    def _reply(self, request: Request) -> Reply:
        tries = [_reply_of(line, request) for line in self._lines.get(request.id, ())]
        if not tries:
            self.unanswered.add(request.id)
            return PENDING
        reply, completion = min(reversed(tries), key=lambda each: bool(each[0].failure))
        if request.id not in self._counted:
            self._counted.add(request.id)
            self.usage.add(reply, completion)
        return reply

    def _write(self, path: Path) -> None:
        """The file is started afresh by the first requests, or emptied if there are none, and the rest are added."""
        new = [request for request in self.waiting.values() if request.id not in self._written]
        lines = (
            {
                "custom_id": _PREFIX + each.id,
                "method": "POST",
                "url": "/v1/chat/completions",
                "body": each.body(self.model),
            }
            for each in new
        )
        text = "".join(f"{json.dumps(line)}\n" for line in lines)
        if self._written and not is_stream(path):
            with path.open("a", encoding="utf-8") as file:
                file.write(text)
        elif text or path.is_file():
            with staged_file(path, _has_requests) as staged:
                staged.write_text(text, encoding="utf-8")
        self._written.update(self.waiting)


def _reply_of(line: Any, request: Request) -> tuple[Reply, object]:
    response = line.get("response")
    if line.get("error") or not isinstance(response, dict):
        return Reply(failure=f"the request failed: {excerpt(error_in(line.get('error')))}"), None
    status, body = response.get("status_code") or 200, response.get("body")
    if status not in (200, "200"):
        return Reply(failure=f"the server answered {excerpt(f'{status}: {error_in(body)}')}"), None
    return reply_in(body, request), body


def _lines_of(path: Path) -> Iterator[Any]:
    with open_text(path) as file:
        for number, line in _parsed("" if text.startswith("```") else text for text in file):  # Copied from a chat.
            position = Position(str(path), number)
            match line:
                case {"custom_id": str(), **rest} if rest.keys() & {"response", "error"}:
                    yield line
                case {"custom_id": str(), "body": _}:
                    raise InputError("this is a request, and not a reply", "Give the batch's output file.", position)
                case _:
                    raise InputError(f"this line is not {'JSON' if line is None else 'a reply'}", _SHAPE, position)


def _has_requests(path: Path) -> bool:
    with path.open(encoding="utf-8", errors="replace") as file:
        return all(_is_request(line) for _, line in _parsed(file))


def _is_request(line: object) -> bool:
    """A request's id is a hash of its body, so it tells whether the line was edited."""
    match line:
        case {"custom_id": name, "method": _, "url": _, "body": dict(body), **rest}:
            return not rest and name == _PREFIX + id_of(body)
    return False


def _parsed(lines: Iterable[str]) -> Iterator[tuple[int, Any]]:
    """Each line that isn't blank, with its number. One that is not JSON is None."""
    for number, line in enumerate(lines, 1):
        try:
            if line.strip():
                yield number, json.loads(line.lstrip("\ufeff"))
        except (ValueError, RecursionError):
            yield number, None

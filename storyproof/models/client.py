"""What is asked of a chat model and what it replies, whether it is reached by an address or by files."""

import hashlib
import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal, TypedDict

THINKING_TOKENS = 4096


class Message(TypedDict):
    role: Literal["system", "user", "assistant"]
    content: str


@dataclass(frozen=True)
class Request:
    """With a JSON `schema`, the reply must be an object. `sampling` has such settings as `temperature` and `seed`."""

    messages: Sequence[Message]
    max_tokens: int
    schema: Mapping[str, Any] | None = None
    sampling: Mapping[str, Any] = field(default_factory=dict)

    def body(self, model: str) -> dict[str, Any]:
        """The body of a chat completion."""
        body = {"model": model, "messages": list(self.messages), "max_completion_tokens": self.max_tokens}
        if self.schema:
            body["response_format"] = {"type": "json_schema", "json_schema": {"name": "reply", "schema": self.schema}}
        return body | dict(self.sampling)

    @cached_property
    def id(self) -> str:
        """The same content always has the same id."""
        return id_of(self.body(""))


def id_of(body: Mapping[str, Any]) -> str:
    return hashlib.sha256(json.dumps({**body, "model": ""}).encode()).hexdigest()[:32]


@dataclass(frozen=True)
class Reply:
    """`failure` says why it is of no use, if so. One that is `cut_off` has failed, and `text` has its start.

    `value` is the object that a request with a schema got.
    """

    text: str = ""
    value: Mapping[str, Any] = field(default_factory=dict)
    failure: str = ""
    cut_off: bool = False


PENDING = Reply(failure="the request is not answered yet")


@dataclass
class Usage:
    """How many `requests` were made, and how many of them were `cached`, `failed` or `cut_off`.

    One that was cut off isn't counted as failed too. The tokens are of those that weren't cached.
    """

    requests: int = 0
    cached: int = 0
    failed: int = 0
    tokens_in: int = 0
    tokens_out: int = 0
    cut_off: int = 0

    def add(self, reply: Reply, completion: object, cached: bool = False) -> None:
        self.requests += 1
        self.cached += cached
        self.failed += bool(reply.failure) and not reply.cut_off
        self.cut_off += reply.cut_off
        match completion:
            case {"usage": {"prompt_tokens": int(read), "completion_tokens": int(written)}} if not cached:
                self.tokens_in += read
                self.tokens_out += written

    def __str__(self) -> str:
        counts = {"cached": self.cached, "failed": self.failed, "cut off": self.cut_off}
        notes = [f"{count:,} {kind}" for kind, count in counts.items() if count]
        asked = f"{self.requests:,} request{'s' * (self.requests != 1)}" + f" ({', '.join(notes)})" * bool(notes)
        return f"{asked}, {self.tokens_in:,} tokens in and {self.tokens_out:,} out"


class Client(ABC):
    """A way to one model. `room` is how many characters of a story it is shown when it goes on with one."""

    room = 8000

    def __init__(self, model: str) -> None:
        self.model, self.usage = model, Usage()

    @abstractmethod
    def ask(self, requests: Sequence[Request], answered: Callable[[int], object] = int) -> list[Reply]:
        """A reply to each request, in order. `answered` is told how many have one so far."""

    def ask_until(
        self, requests: Sequence[Request], enough: Callable[[str], object], answered: Callable[[int], object] = int
    ) -> list[Reply]:
        """For answers that are short, though a model may ramble after one or think before it.

        A reply that was cut off is good if its text is `enough`. Otherwise it is asked for again, with room to think.
        """
        replies = self.ask(requests, answered)
        if short := [at for at, reply in enumerate(replies) if reply.cut_off and not enough(reply.text)]:
            longer = self.ask([replace(requests[at], max_tokens=THINKING_TOKENS) for at in short])
            for at, reply in zip(short, longer, strict=True):
                replies[at] = reply
        return [replace(reply, failure="") if reply.cut_off and enough(reply.text) else reply for reply in replies]


def reply_in(completion: object, request: Request) -> Reply:
    """What a chat completion's body says."""
    match completion:
        case {"choices": [{"message": {"refusal": str(refusal)}}, *_]} if refusal:
            return Reply(failure=f"the model refused: {excerpt(refusal)}")
        case {"choices": [{"finish_reason": "content_filter"}, *_]}:
            return Reply(failure="the server's content filter withheld the reply")
        case {"choices": [{"message": {**message}} as choice, *_]}:
            text = _text_of(message.get("content"))
            if choice.get("finish_reason") == "length":
                return Reply(text, failure="the reply was cut off at the limit of tokens", cut_off=True)
            return _with_object(text) if request.schema else Reply(text)
    return Reply(failure="the server's reply is not a chat completion")


def _text_of(content: object) -> str:
    """A model may think aloud first, and JSON can spell half of a character, which nothing else takes."""
    if isinstance(content, list):
        content = "".join(str(part.get("text", "")) for part in content if isinstance(part, dict))
    text = content.rpartition("</think>")[2] if isinstance(content, str) else ""
    return "" if text.lstrip().startswith("<think>") else text.encode(errors="replace").decode()


def _with_object(text: str) -> Reply:
    """A server that keeps to no schema lets the model put words or a code fence around its JSON."""
    try:
        value, _ = json.JSONDecoder().raw_decode(text, text.index("{"))
        json.dumps(value, ensure_ascii=False).encode()
    except (ValueError, RecursionError):
        return Reply(text, failure=f"the reply is not JSON: {excerpt(text) or 'it is empty'}")
    return Reply(text, value)


def error_in(body: object) -> str:
    """The message of an error's body, in any of the shapes that servers give it."""
    match body:
        case {"message": inner} | {"error": inner} | {"detail": inner}:
            return error_in(inner)
    return str(body or "no reason was given")


def excerpt(text: str) -> str:
    words = " ".join(text[:1000].encode(errors="replace").decode().split())
    return words[:160] + "..." * (len(words) > 160)

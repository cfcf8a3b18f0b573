"""A model behind an OpenAI-compatible address. Its replies are cached by their content."""

import hashlib
import json
import os
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from multiprocessing.pool import ThreadPool
from typing import Any
from urllib.parse import urlsplit

from reasoner.cache import cache_folder, mark_used, store
from reasoner.errors import InputError, needing
from storyproof.models.client import Client, Reply, Request, error_in, excerpt, reply_in

KEY = "OPENAI_API_KEY"
TIMEOUT, PARALLEL, RETRIES = 600.0, 4, 3
_HIDDEN = "[the key]"
_LOOPBACK = re.compile(r"localhost|127(\.\d+){3}|::1")
# What a request can do without, and how a server that refuses it names it.
_OPTIONAL = {
    "response_format": re.compile(r"response.format|schema|grammar|structured|guided", re.IGNORECASE),
    "temperature": re.compile("temperature"),
    "top_p": re.compile("top_p"),
    "seed": re.compile(r"\bseed\b"),
    "max_tokens": re.compile("max_tokens"),
    "max_completion_tokens": re.compile(r"max_(completion_)?tokens"),
}
_TOO_LONG = re.compile(r"too (large|long)|context|exceed")  # This is one request's fault, and not the server's way.
_REMEDIES = {
    401: f"Put its key in {KEY}.",
    403: f"Check that the key in {KEY} may use this model.",
    404: "Check the model's name, and that the address ends as the server's docs say, which is mostly in /v1.",
}


class Server(Client):
    """Asks `parallel` requests at once. One that meets a timeout, 429 or 5xx is tried `RETRIES` more times.

    A request that still fails gets a failed `Reply`. A wrong address, key or model raises `InputError`.
    """

    def __init__(self, model: str, api: str, *, timeout: float = TIMEOUT, parallel: int = PARALLEL) -> None:
        super().__init__(model)
        self._api = api.strip().rstrip("/").removesuffix("/chat/completions")
        self._timeout, self._parallel = timeout, parallel
        self._host = _host_of(self._api)
        if not (timeout > 0 and parallel > 0):
            raise InputError("the time for a reply and the number of requests at once must be above 0")
        self._key = os.environ.get(KEY, "").strip()
        if not (self._key.isascii() and self._key.isprintable()):
            raise InputError(f"{KEY} has a character that no key has", "Copy the key again.")
        self._refused: set[str] = set()
        self._clients: dict[int, Any] = {}

    def ask(self, requests: Sequence[Request], answered: Callable[[int], object] = int) -> list[Reply]:
        distinct = {request.id: request for request in requests}
        replies: dict[str, Reply] = {}
        with ThreadPool(max(1, min(self._parallel, len(distinct)))) as pool:  # Its threads don't outlive Ctrl-C.
            for request, reply, completion, cached in pool.imap_unordered(self._answer, distinct.values()):
                replies[request.id] = reply
                self.usage.add(reply, completion, cached)
                answered(len(requests) - len(distinct) + len(replies))
        return [replies[request.id] for request in requests]

    def _answer(self, request: Request) -> tuple[Request, Reply, object, bool]:
        name = hashlib.sha256(ascii((self._api, self.model, request.id)).encode()).hexdigest()[:32]
        entry = cache_folder() / "replies" / name
        mark_used(entry)
        with suppress(OSError, ValueError, RecursionError):
            completion = json.loads(entry.read_bytes())
            if _worth_keeping(reply := reply_in(completion, request), request):
                return request, reply, completion, True
        completion = self._completion(request, frozenset(self._refused))
        reply = completion if isinstance(completion, Reply) else reply_in(completion, request)
        if _worth_keeping(reply, request):
            store(entry, json.dumps(completion).encode(), pruning=self.usage.requests == self.usage.cached)
        return request, reply, completion, False

    def _completion(self, request: Request, without: frozenset[str]) -> object:
        """The body of the server's reply, or a failed `Reply`."""
        client = self._client()
        import openai

        body = request.body(self.model)
        if "max_tokens" not in without:  # Ollama ignores the newer name, and OpenAI's newer models refuse the older.
            body["max_tokens"] = body.pop("max_completion_tokens")
        body = {key: value for key, value in body.items() if key not in without}
        try:
            text = client.chat.completions.with_raw_response.create(**body).text
        except openai.APITimeoutError:
            return Reply(failure=f"the server gave no reply within {self._timeout:g} seconds")
        except openai.APIConnectionError as error:
            cause = excerpt(self._hidden(str(error.__cause__ or error)))
            raise InputError(f"{self._host} can't be reached: {cause}", "Start the server, or mend --api.") from None
        except openai.APIStatusError as error:
            status, said = error.status_code, self._hidden(error_in(error.body))
            message = f"{self._host} answered {status}: {excerpt(said)}"
            if status in _REMEDIES or status < 400:
                remedy = _REMEDIES.get(status, "Redirects aren't followed. Give the address.")
                raise InputError(message, remedy) from None
            refused = {key for key in _OPTIONAL if key in body and _OPTIONAL[key].search(said)}
            if status == 429 or not refused:
                return Reply(failure=message)
            completion = self._completion(request, without | refused)
            if not isinstance(completion, Reply) and not _TOO_LONG.search(said):
                self._refused |= refused
            return completion
        with suppress(ValueError, RecursionError):
            text = json.dumps(json.loads(text))  # Now the key has only one spelling.
            # A short key is a placeholder, such as "ollama", and may be a story's word.
            return json.loads(text.replace(json.dumps(self._key)[1:-1], _HIDDEN) if len(self._key) > 8 else text)
        return None

    def _client(self) -> Any:
        """The text goes only where the user said: not after a redirect, nor to a proxy on its way to this machine.

        A forked process has its own, since on a connection that it shared it could get its parent's replies.
        """
        if os.getpid() not in self._clients:
            with needing("served", "a served model"):
                import openai
            local = _LOOPBACK.fullmatch(urlsplit(self._api).hostname or "")
            self._clients[os.getpid()] = openai.OpenAI(
                base_url=self._api,
                api_key=self._key or "none",
                timeout=self._timeout,
                max_retries=RETRIES,
                http_client=openai.DefaultHttpxClient(follow_redirects=False, trust_env=not local),
            )
        return self._clients[os.getpid()]

    def _hidden(self, error: str) -> str:
        """Some servers repeat the key. A short one is hidden only where it is a whole word."""
        key = re.escape(self._key)
        return re.sub(key if len(self._key) > 8 else rf"(?<!\w){key}(?!\w)", _HIDDEN, error) if key else error


def _worth_keeping(reply: Reply, request: Request) -> bool:
    """Text that was cut off is of use as far as it goes."""
    return not reply.failure or (reply.cut_off and not request.schema)


def _host_of(api: str) -> str:
    """How messages name the server: without any password in its address."""
    with suppress(ValueError):
        if (parts := urlsplit(api)).scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return parts.netloc.rpartition("@")[2]
    raise InputError("this is not the address of a server", "Give one such as --api http://localhost:11434/v1")

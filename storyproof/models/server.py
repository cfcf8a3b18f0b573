"""A model behind an OpenAI-compatible address. Its replies are cached by their content."""

import hashlib
import json
import os
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property
from multiprocessing.pool import ThreadPool
from typing import Any
from urllib.parse import urlsplit

from reasoner.cache import cache_folder, mark_used, store
from reasoner.errors import InputError, needing
from storyproof.models.client import Client, Reply, Request, error_in, excerpt, reply_in

KEY = "OPENAI_API_KEY"
TIMEOUT, PARALLEL, RETRIES = 600.0, 4, 3
_LOOPBACK = re.compile(r"localhost|127(\.\d+){3}|::1")
# What a request can do without, and how a server that refuses it names it.
_OPTIONAL = {
    "response_format": re.compile(r"response.format|schema|grammar|structured|guided", re.IGNORECASE),
    "temperature": re.compile("temperature"),
    "top_p": re.compile("top_p"),
    "seed": re.compile(r"\bseed\b"),
    "max_completion_tokens": re.compile(r"max_(completion_)?tokens"),
}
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
        self._api, self._timeout, self._parallel = api.rstrip("/").removesuffix("/chat/completions"), timeout, parallel
        self._host = _host_of(self._api)
        self._key = os.environ.get(KEY, "").strip()
        if not (self._key.isascii() and self._key.isprintable()):
            raise InputError(f"{KEY} has a character that no key has", "Copy the key again.")
        self._refused: set[str] = set()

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
        with suppress(OSError, ValueError):
            completion = json.loads(entry.read_bytes())
            return request, reply_in(completion, request), completion, True
        completion = self._completion(request)
        reply = completion if isinstance(completion, Reply) else reply_in(completion, request)
        if not reply.failure or (reply.cut_off and not request.schema):  # Text is of use as far as it goes.
            store(entry, json.dumps(completion).encode(), pruning=not self.usage.requests)
        return request, reply, completion, False

    def _completion(self, request: Request) -> object:
        """The body of the server's reply, or a failed `Reply`."""
        client = self._client
        import openai

        body = {key: value for key, value in request.body(self.model).items() if key not in self._refused}
        try:
            text = self._hidden(client.chat.completions.with_raw_response.create(**body).text)
        except openai.APITimeoutError:
            return Reply(failure=f"the server gave no reply within {self._timeout:g} seconds")
        except openai.APIConnectionError as error:
            cause = excerpt(self._hidden(str(error.__cause__ or error)))
            raise InputError(f"{self._host} can't be reached: {cause}", "Start the server, or mend --api.") from None
        except openai.APIStatusError as error:
            status, said = error.status_code, self._hidden(error_in(error.body))
            message = f"{self._host} answered {status}: {excerpt(said)}"
            if status in _REMEDIES or status < 400:
                raise InputError(
                    message, _REMEDIES.get(status, "Redirects aren't followed. Give the address.")
                ) from None
            if status != 429 and (refused := {key for key in _OPTIONAL if key in body and _OPTIONAL[key].search(said)}):
                self._refused |= refused
                return self._completion(request)
            return Reply(failure=message)
        with suppress(ValueError, RecursionError):
            return json.loads(text)
        return text

    @cached_property
    def _client(self) -> Any:
        """The text goes only where the user said: not after a redirect, nor to a proxy on its way to this machine."""
        with needing("served", "a served model"):
            import openai
        local = _LOOPBACK.fullmatch(urlsplit(self._api).hostname or "")
        http = openai.DefaultHttpxClient(follow_redirects=False, trust_env=not local)
        return openai.OpenAI(
            base_url=self._api,
            api_key=self._key or "none",
            timeout=self._timeout,
            max_retries=RETRIES,
            http_client=http,
        )

    def _hidden(self, text: str) -> str:
        """Some servers repeat the key. A short one is a placeholder, such as "ollama", and may be a story's word."""
        return text.replace(self._key, "[the key]") if len(self._key) > 8 else text


def _host_of(api: str) -> str:
    """How messages name the server: without any password in its address."""
    with suppress(ValueError):
        if (parts := urlsplit(api)).scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return parts.netloc.rpartition("@")[2]
    raise InputError("this is not the address of a server", "Give one such as --api http://localhost:11434/v1")

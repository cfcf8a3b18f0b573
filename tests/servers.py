"""OpenAI-compatible servers on 127.0.0.1: a real one, and a stand-in for the faults that the real one won't make."""

import json
import socket
import subprocess
import sys
import threading
import time
import uuid
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

MAX_PREDICTED = 200


@contextmanager
def llama_server(program, weights, log):
    """llama.cpp, behind a `StandIn` that records the requests and lowers their limit of tokens to `max_predicted`.

    Its own --n-predict is only a default, which a request overrides. `direct` is the address of llama.cpp itself.
    """
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = f"--host 127.0.0.1 --port {port} --alias smol --threads 1 --parallel 1 --ctx-size 8192 --cache-ram 0"
    # Where llama.cpp is built without half-precision instructions, as conda's is, this writes four times as fast.
    options += " --flash-attn off --cache-type-k f32 --cache-type-v f32 --ubatch-size 128"
    command = [program, "--model", weights, *options.split()]

    def forward(body):
        limit = min(body.get("max_tokens", front.max_predicted), front.max_predicted)
        return _call(port, "POST", "/v1/chat/completions", json.dumps(body | {"max_tokens": limit}))

    with log.open("wb") as file, subprocess.Popen(command, stdout=file, stderr=file) as process:
        try:
            deadline = time.monotonic() + 120
            while not _is_healthy(port):
                assert process.poll() is None and time.monotonic() < deadline, log.read_text()
                time.sleep(0.1)
            with StandIn() as front:
                front.handler, front.model, front.max_predicted = forward, "smol", MAX_PREDICTED
                front.direct = f"http://127.0.0.1:{port}/v1"
                yield front
        finally:
            process.kill()


def _is_healthy(port):
    with suppress(OSError):
        return _call(port, "GET", "/health")[0] == 200
    return False


def _call(port, method, path, body=None):
    with closing(HTTPConnection("127.0.0.1", port, timeout=300)) as connection:
        connection.request(method, path, body, {"Content-Type": "application/json"})
        response = connection.getresponse()
        return response.status, response.read()


def completion(text, finish_reason="stop", **message):
    """The body of a reply, which always counts 10 tokens in and 3 out."""
    choice = {"index": 0, "finish_reason": finish_reason, "message": {"role": "assistant", "content": text, **message}}
    return {"object": "chat.completion", "choices": [choice], "usage": {"prompt_tokens": 10, "completion_tokens": 3}}


class StandIn(ThreadingHTTPServer):
    """`handler` gets a request's JSON body. It returns the reply's text, (status, body) or (status, body, headers).

    A body is JSON unless it is bytes, and None hangs up. `requests` has the bodies so far, and `headers` their headers.
    Errors ask to be retried at once. What a handler raises is raised again when the server is closed.
    """

    model = "stand-in"
    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.api = f"http://127.0.0.1:{self.server_port}/{uuid.uuid4().hex}/v1"  # A port may be used twice.
        self.handler = lambda body: "Hello."
        self.requests, self.headers, self._errors = [], [], []

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
        if self._errors:
            raise self._errors[0]

    def handle_error(self, *_):
        if not isinstance(error := sys.exception(), ConnectionError):
            self._errors.append(error)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        asked = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(asked)
        self.server.headers.append(self.headers)
        known = self.server.api.endswith(self.path.removesuffix("/chat/completions"))
        reply = self.server.handler(asked) if known else (404, {"error": {"message": "no such path"}})
        if reply is None:
            return
        status, body, headers = (200, completion(reply), {}) if isinstance(reply, str) else (*reply, {})[:3]
        content = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.send_response(status)
        for name, value in ({"Content-Type": "application/json", "Retry-After-Ms": "1"} | headers).items():
            self.send_header(name, value)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass

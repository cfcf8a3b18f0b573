import gc
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from servers import StandIn, llama_server

ROOT = Path(__file__).parent.parent
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
gc.set_threshold(50_000)  # At the usual rate, the collector walks the loaded models and rules again and again.


@pytest.fixture(scope="session", autouse=True)
def cache(tmp_path_factory):
    """Tests never touch the user's own cache. Each process has one to itself, as some tests empty it or list it."""
    folder = tmp_path_factory.mktemp("cache")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("STORYPROOF_CACHE", str(folder))
        yield folder


@pytest.fixture(scope="session")
def data():
    """The folder of real graphs and corpora, which are not part of the repository."""
    if folder := os.environ.get("STORYPROOF_DATA"):
        return Path(folder)
    missing("set STORYPROOF_DATA to the folder of real data")


@pytest.fixture(scope="session")
def served(tmp_path_factory):
    """A real llama.cpp server with a small chat model. It has `api`, `model` and the `requests` so far."""
    venv = Path(sys.prefix)
    program = shutil.which("llama-server") or shutil.which(venv / "llama/bin/llama-server")
    if not (program and (weights := venv / "smol-135m.gguf").exists()):
        missing("run `make setup-server`, for llama-server and its model")
    with llama_server(program, weights, tmp_path_factory.mktemp("served") / "log") as server:
        yield server


@pytest.fixture
def stand_in(monkeypatch):
    """A server that replies as the test's `handler` says. Its `api` is its own, so no other test's reply is cached."""
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    with StandIn() as server:
        yield server


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    if not (chromium := shutil.which("chromium")):
        missing("install chromium")
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=chromium, args=QUIET) as launched:
        yield launched


def missing(remedy):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(remedy)


@pytest.fixture(scope="session")
def cli():
    """Runs `python cli.py ...` as a user would. No run may end in a traceback."""

    def run(*words, stdin=None, status=0, env=None, cwd=None):
        command = [sys.executable, str(ROOT / "cli.py"), *map(str, words)]
        done = subprocess.run(
            command, input=stdin or "", capture_output=True, encoding="utf-8", env=os.environ | (env or {}), cwd=cwd
        )
        assert "Traceback" not in done.stderr
        assert done.returncode in (status if isinstance(status, tuple) else [status]), done.stderr
        return done

    return run


@pytest.fixture
def write(tmp_path):
    def file(name, text):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return file

import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

ROOT = Path(__file__).parent.parent

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def cache(tmp_path_factory):
    """Tests never touch the user's own cache."""
    folder = tmp_path_factory.mktemp("cache")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("STORYPROOF_CACHE", str(folder))
        yield folder


@pytest.fixture(scope="session")
def data():
    """The folder of real graphs and corpora, which are not part of the repository."""
    if folder := os.environ.get("STORYPROOF_DATA"):
        return Path(folder)
    (pytest.fail if os.environ.get("CI") else pytest.skip)("set STORYPROOF_DATA to the folder of real data")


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

"""The package as a user gets it: built, installed outside the checkout, with its core dependencies only."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


def run(*words, cwd, status=0):
    clean = {name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "NLTK_DATA")}
    done = subprocess.run(list(map(str, words)), cwd=cwd, env=clean, capture_output=True, encoding="utf-8")
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout + done.stderr


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree, committed in a repository of its own."""
    folder = tmp_path_factory.mktemp("install") / "storyproof"
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".git", ".venv", "out", ".*_cache", "__pycache__"))
    run("git", "init", "--quiet", cwd=folder)
    run("git", "add", ".", cwd=folder)
    run(
        "git",
        "-c",
        "user.name=Test",
        "-c",
        "user.email=test@example.org",
        "commit",
        "--quiet",
        "-m",
        "Test",
        cwd=folder,
    )
    return folder


@pytest.mark.parametrize("form", ["wheel", "git"])
def test_explain_and_generate_work_after_a_core_install(repository, tmp_path, form):
    package = f"git+{repository.as_uri()}"
    if form == "wheel":
        run(sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path, repository, cwd=tmp_path)
        [package] = tmp_path.glob("*.whl")
    run(sys.executable, "-m", "venv", "env", cwd=tmp_path)
    run(tmp_path / "env/bin/pip", "install", "--constraint", ROOT / "constraints.txt", package, cwd=tmp_path)
    command = tmp_path / "env/bin/storyproof"
    (tmp_path / "kb.py").write_text("raise SystemExit('a file of the user was imported')")

    assert "Answer: yes" in run(command, "explain", cwd=tmp_path)
    assert "<details" in run(command, "explain", "--format", "html", cwd=tmp_path)
    assert "Wrote 60 rows" in run(command, "generate", "--out", "out", "--limit", 60, cwd=tmp_path)
    assert "pip install '.[language]'" in run(command, "check", "Ida sang.", cwd=tmp_path, status=2)
    assert "pip install '.[write]'" in run(command, "write", cwd=tmp_path, status=2)
    served = ("write", "--model", "any", "--api", "http://127.0.0.1:9/v1")
    assert "pip install '.[served]'" in run(command, *served, cwd=tmp_path, status=2)
    assert "pip install '.[serve]'" in run(command, "serve", cwd=tmp_path, status=2)
    for pattern in ("server/page/*", "server/*.toml", "rendering/templates/workbench/*"):
        installed = tmp_path.glob(f"env/lib/*/site-packages/storyproof/{pattern}")
        assert {each.name for each in installed} == {each.name for each in ROOT.glob(f"storyproof/{pattern}")} != set()
    shutil.copy(ROOT / "examples/picnic.lp", tmp_path)
    assert "passed" in run(command, "verify", "picnic.lp", cwd=tmp_path)
    (tmp_path / "untyped.csv").write_text(f"{form},AtLocation,shed\n")
    assert "pip install '.[language]'" in run(command, "kb", "--kb", "untyped.csv", cwd=tmp_path, status=2)


def test_the_demo_installs_only_the_language_extra_and_tests_get_the_rest(repository):
    demo, test = (run("make", "--dry-run", goal, cwd=repository) for goal in ("demo", "test"))
    assert re.findall(r"--editable '(.*)'", demo) == [".[language]"]
    assert "torch" not in demo and "CUDA" in test
    extras = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["optional-dependencies"]
    assert set(",".join(re.findall(r"--editable '\.\[(.*)\]'", test)).split(",")) == set(extras)


@pytest.mark.parametrize(
    ("check", "status"),
    [("echo Conflicts with 1; exit 1", 0), ("echo Traceback >&2; exit 1", 2), ("exit 2", 2), ("exit 0", 2)],
)
def test_the_demo_passes_only_if_check_finds_the_contradiction(repository, write, tmp_path, check, status):
    write("python", f'#!/bin/sh\nif [ "$2" = check ]; then {check}; fi\n').chmod(0o755)
    printed = run("make", "--old-file=setup-language", "demo", f"BIN={tmp_path}", cwd=repository, status=status)
    assert ("didn't report the story's contradiction" in printed) == bool(status)

"""The manual's commands run, and print what it shows."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(language):
    """Not the tutorial's, which build on each other."""
    pages = (page for page in PAGES if page.stem != "tutorial")
    return [block for page in pages for block in re.findall(rf"```{language}\n(.*?)```", page.read_text(), re.DOTALL)]


COMMANDS = [found for block in blocks("console") for found in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.M)]


@pytest.mark.parametrize(("command", "shown"), COMMANDS, ids=[command for command, _ in COMMANDS])
def test_a_command(cli, tmp_path, command, shown):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    printed = cli(*shlex.split(command, comments=True)[1:], cwd=tmp_path, status=(0, 1)).stdout
    assert printed
    assert re.search(".*".join(map(re.escape, shown.split("...\n"))), printed, re.DOTALL)


@pytest.mark.parametrize("code", blocks("python"))
def test_python(code, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    assert subprocess.run([sys.executable, "-c", code], cwd=tmp_path, check=True, capture_output=True).stdout


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text())
    assert [link for link in links if not (page.parent / link).exists()] == []


@pytest.mark.parametrize("name", ["grudge.lp", "lending.lp"])
def test_an_example_is_quoted_as_it_is(name):
    assert (ROOT / "examples" / name).read_text().partition("\n\n")[2] in blocks("prolog")

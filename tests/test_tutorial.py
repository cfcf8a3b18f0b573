"""Follows docs/tutorial.md: rule blocks are added to the file, diffs are applied, and commands print what is shown."""

import re
import shlex
from pathlib import Path

PAGE = (Path(__file__).parent.parent / "docs" / "tutorial.md").read_text()


def test_the_tutorial(cli, tmp_path):
    rules, statuses = "", []
    for language, block in re.findall(r"```(\w+)\n(.*?)```", PAGE, re.DOTALL):
        if block.startswith("% gift.lp"):
            (tmp_path / "gift.lp").write_text(block)
        elif language == "prolog":
            rules += block
        elif language == "diff":
            old, new = ("".join(re.findall(rf"^\{sign}(.*\n)", block, re.M)) for sign in "-+")
            assert old in rules
            rules = rules.replace(old, new)
        (tmp_path / "thanks.lp").write_text(rules)
        for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.M):
            done = cli(*shlex.split(command)[1:], cwd=tmp_path, status=(0, 1))
            assert re.search(".*".join(map(re.escape, shown.split("...\n"))), done.stdout, re.DOTALL), done.stdout
            statuses.append(done.returncode)
    assert statuses == [1, 1, *[0] * 9]

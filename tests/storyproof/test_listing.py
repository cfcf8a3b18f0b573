import csv
import json
import re
import subprocess
import sys
from pathlib import Path

from typer.testing import CliRunner

from axioms.book import THEORIES, cited_numbers
from storyproof import list_axioms
from storyproof.commands import app
from storyproof.rendering.axioms_text import axioms_markdown

ROOT = Path(__file__).parents[2]
OWN = """\
%! without 49.67
%! axiom pride (Gordon & Hobbs 49.1)
%! text So {Agent} {Agent is/are} proud of {a Object} | {the Deed}.
proud(Agent) :- made(Agent, Object, Deed).
%! also
%! text But {Agent} sees that {not Event}.
violation(pride) :- saw(Agent, Event).
vain(Agent) :- proud(Agent).
"""


def test_every_shipped_axiom_is_listed_at_its_rule():
    entries = list_axioms()
    written = [
        (path.relative_to(ROOT).as_posix(), name)
        for path in ROOT.glob("axioms/**/*.lp")
        for name in re.findall(r"^%! axiom (\S+)", path.read_text(), re.MULTILINE)
    ]
    assert sorted((entry.file, entry.name) for entry in entries) == sorted(set(written))
    for entry in entries:
        above = (ROOT / entry.file).read_text().split("\n")[: entry.line - 1]
        assert above[-1].startswith("%!") and f"%! axiom {entry.name}" in "\n".join(above[-4:])
        assert not entry.off and not re.search(r"^(So|But) |[{}]", entry.gloss)


def test_own_axioms_come_last_and_switches_are_marked(write):
    entries = list_axioms([write("my.lp", OWN)])
    *_, pride, bare = entries
    assert [entry.name for entry in entries if entry.off] == ["disappointed"]
    assert (pride.part, pride.number, pride.line) == ("own", "49.1", 4)
    assert pride.gloss == "Agent is proud of an Object | the Deed."
    assert pride.cases == ("Contradicted: Agent sees that Event does not hold.",)
    assert (bare.name, bare.gloss, bare.line) == ("", "vain(Agent) :- proud(Agent).", 8)
    assert "| `pride` | 49.1 | Agent is proud of an Object \\| the Deed.<br>" in axioms_markdown(entries)


def test_a_replaced_story_type_is_off(write):
    copy = write("my.lp", (ROOT / "axioms/published/unmet_expectations.lp").read_text())
    found = [(entry.part, entry.off) for entry in list_axioms([copy]) if entry.name == "unexpected"]
    assert found == [("published", True), ("own", False)]


def test_the_command(write):
    def cli(*words):
        return CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)

    printed = cli("axioms", "49.", "--axioms", write("my.lp", OWN)).stdout
    assert re.search(r"disappointed \(Gordon & Hobbs 49.67\) \[off\]  axioms/theories/emotions.lp:\d+\n", printed)
    assert "Agent is disappointed that" in printed and printed.endswith(", 1 switched off.\n")
    [entry] = map(json.loads, cli("axioms", "DEAD_do", "--format", "json").stdout.splitlines())
    assert (entry["name"], entry["part"], entry["file"]) == ("dead_do_nothing", "world", "axioms/world/life.lp")
    done = cli("axioms", "zorch")
    assert (done.stdout, done.stderr) == ("", "No axiom has 'zorch' in its name, number, gloss or file.\n")


def test_listing_imports_no_extra():
    code = "import sys, storyproof; storyproof.list_axioms(); print({'nltk', 'spacy', 'torch'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "set()\n"


def test_the_book_s_theories_are_counted_from_the_shipped_citations(write):
    def counts(entries):
        rows = re.findall(r"^\| (\d+) \| [^|]+ \| (\d+) \|", axioms_markdown(entries), re.MULTILINE)
        return {int(chapter): int(count) for chapter, count in rows}

    text = "".join(path.read_text() for path in ROOT.glob("axioms/**/*.lp"))
    cited = [int(chapter) for chapter, _ in set(re.findall(r"%! axiom .*Hobbs (\d+)\.(\d+)\)", text))]
    expected = {chapter: cited.count(chapter) for chapter in range(5, 50)}
    assert counts(list_axioms()) == expected and sum(expected.values()) == len(cited)
    # The file switches one off, and its own citation is no shipped rule's.
    assert counts(list_axioms([write("my.lp", OWN)])) == expected | {49: expected[49] - 1}


def test_the_theories_and_the_cited_numbers_are_in_the_index(data):
    def rows(name):
        return csv.DictReader((data / "gordon-hobbs" / name).read_text(encoding="utf-8").splitlines(), delimiter="\t")

    assert {int(row["chapter"]): row["title"].replace("\u2013", "-") for row in rows("chapters.tsv")} == THEORIES
    cited = cited_numbers(entry.citation for entry in list_axioms())
    assert {number for numbers in cited.values() for number in numbers} <= {r["axiom"] for r in rows("axiom_index.tsv")}


def test_the_reference_is_current():
    """Renew it with `storyproof axioms --format markdown > docs/axiom-reference.md`."""
    assert (ROOT / "docs/axiom-reference.md").read_text(encoding="utf-8") == axioms_markdown(list_axioms()) + "\n"

"""Bibles as people write them, how they hold, and the one that is drafted from a manuscript."""

import json
import re
from pathlib import Path

import pytest

from storyproof import InputError, LimitError, Story, read_bible, to_sarif, to_yaml
from storyproof.rendering.check_text import check_text, findings_text

MANUAL = (Path(__file__).parents[2] / "docs/bible.md").read_text()
IDA = ["Ida is also called Izzy.", "Ida is 9 years old.", "Ida has blue eyes.", "Ida can't swim.", "No dragon can lie."]
SHAPES = {
    "mapping.yaml": (
        "characters:\n  Ida:\n    AKA: Izzy\n    age: 9\n    eye_color: Blue\n    facts: [can't swim]\n"
        "rules:\n- No dragon can lie",
        [3, 4, 5, 6, 8],
    ),
    "list.yml": (
        "cast:\n\t- name: Ida\n\t  aliases: [Izzy]\n\t  age: 9 years\n\t  looks: {eyes: blue eyes}\n"
        "\t  cannot: [swim]\nworld: |\n  No dragon can lie.",
        [3, 4, 5, 6, 8],
    ),
    "top.yaml": (
        "```yaml\nida:\n  nickname: Izzy\n  traits: 9, blue eyes\n  notes: She can't swim\n"
        "rules:\n  one: No dragon can lie\n```",
        [3, 4, 4, 5, 7],
    ),
    "table.toml": (
        '# "blue"\n[characters.Ida]\naliases = ["Izzy"]\nage = 9\neyes = "blue"\nfacts = [\n  "Ida can\'t swim.",\n]\n'
        '[world]\nrules = ["No dragon can lie."]',
        [3, 4, 5, 7, 10],
    ),
    "headings.md": (
        "# Characters\n## Ida (Izzy)\n- **Age:** 9\n### Looks\nBlue eyes\n\n<!-- Ida is dead. -->\n\n"
        "- Can't swim ~~or ride~~\n# World\nNo dragon can lie",
        [2, 3, 5, 9, 11],
    ),
    "table.md": (
        "| Who | Alias | Age | Eyes |\n|-|-|-|-|\n| Ida | Izzy | 9 | blue |\n\nIda: can't swim\n\n"
        "Rules:\nNo dragon can lie",
        [3, 3, 3, 5, 8],
    ),
    "lines.txt": ("\ufeff" + "\r\n".join(each.rstrip(".") for each in IDA), [1, 2, 3, 4, 5]),
}
MANUSCRIPT = """# One

Ida Marsh was nine years old. She had red hair. Bo was Ida's brother.
Ann's father was dead. Rex was a vegetarian. No dragon can lie.

"Eva has green eyes," said Rex.

# Two

Rex stabbed Tom. Tom was dead. Ida dyed her hair black.
Ten years later, Ann was forty. Tom sang.
"""


def told(bible):
    return [(entry.text, entry.line) for entry in read_bible(bible).entries if not entry.text.endswith(" exists.")]


@pytest.mark.parametrize("name", SHAPES)
def test_each_shape_gives_the_same_english_with_its_lines(write, name):
    text, lines = SHAPES[name]
    assert told(write(name, text)) == list(zip(IDA, lines, strict=True))


@pytest.mark.parametrize("name", [name for name in SHAPES if name != "list.yml"])
def test_a_text_is_read_as_its_file_is(write, name):
    text, _ = SHAPES[name]
    assert told(text) == told(write(name, text))


def test_a_text_in_json_is_not_read_as_english():
    assert told('{"Ida": {"aliases": ["Izzy"]}}') == [("Ida is also called Izzy.", 1)]


def test_eyes_are_not_carried_whatever_their_colour(checker):
    draft = checker.start("Ida picked up the sword.", bible={"Ida": {"eyes": "green"}})
    assert "The sword is with Ida." in draft.facts()
    assert [line for line in draft.facts().splitlines() if "eyes" in line] == ["Ida has green eyes."]


@pytest.mark.parametrize(
    ("keys", "sentences"),
    [
        ("sisters: no", ["Ida has no sisters."]),
        ("children: 2", ["Ida has 2 children."]),
        ("brothers: Bo and Rex", ["Bo is Ida's brother.", "Rex is Ida's brother."]),
        ("mother: {name: Ann, age: 40}", ["Ann is 40 years old.", "Ann is Ida's mother."]),
        ("family: {Bo: brother}", ["Bo is Ida's brother."]),
        ("blind: yes, can_swim: off, alive: false", ["Ida is blind.", "Ida cannot swim.", "Ida is dead."]),
        ("job: Engineer", ["Ida is an engineer."]),
        ("aliases: [No]", ["Ida is also called No."]),
        ("bio: 'She is tall. Her hair is red.'", ["Ida is tall. Ida's hair is red."]),
        ("bio: 'Bo is her cook. He is blind.'", ["Bo is her cook. He is blind."]),
        ("bio: A dentist with green eyes", ["Ida is a dentist with green eyes."]),
    ],
)
def test_keys_and_phrases(write, keys, sentences):
    assert [text for text, _ in told(write("bible.yaml", f"Ida: {{{keys}}}"))] == sentences


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("b.yaml", "Ida:\n  age: 9\n  Age: 10", ':3: error: "Age" is given twice, first on line 2'),
        ("b.yaml", "charcters:\n  Ida: blind", '(?s):1: .* no key "charcters".*Did you mean "characters"'),
        ("b.yaml", "characters:\n  Ida:\n  age: 9", ':3: error: "age" is of no character'),
        ("b.yaml", "facts:\n- Ida: is: blind", ":2:.* not YAML"),
        ("b.yaml", "storyproof_bible: 2", "of format 2"),
        ("b.yaml", "# Nothing yet", "says nothing"),
        ("b.yaml", "facts: &a [*a]", "nested at most"),
        ("b.toml", "[Ida]\neyes = blue", ":2: error: this is not TOML"),
        ("b.lp", "dead(bo).", "--axioms"),
    ],
)
def test_a_bible_at_fault_is_refused_with_its_line(write, name, text, message):
    with pytest.raises(InputError, match=message):
        read_bible(write(name, text))


def test_a_bible_past_the_limits_is_refused(write):
    doubling = "\n".join(f"k{n + 1}: &k{n + 1} [{f'*k{n}, ' * 9}]" for n in range(9))
    for text in (f"k0: &k0 x\n{doubling}", "x" * 600_000):
        with pytest.raises(LimitError):
            read_bible(write("b.yaml", text))


def test_nothing_is_dropped_in_silence(run_here, write):
    lines = ["Ida:", "  eyse: blue", "  hair: yes", "  age:", "  traits: [witty]", "  job: dentist", "themes: [loss]"]
    bible = write("b.yaml", "\n".join([*lines, "facts: [Ida is a dentist.]"]))
    warnings = run_here("check", "Ida wept.", "--bible", bible).stderr
    assert re.findall(r"b\.yaml:(\d): warning", warnings) == ["2", "3", "4", "5", "7"]
    assert 'Did you mean "eyes"?' in warnings
    assert "Ida is witty." in warnings


@pytest.mark.parametrize(("language", "suffix"), [("markdown", "md"), ("yaml", "yaml"), ("toml", "toml")])
def test_all_of_the_manuals_bibles_is_read(checker, write, language, suffix):
    bible = write(f"bible.{suffix}", re.search(rf"```{language}\n(.*?)```", MANUAL, re.DOTALL)[1])
    result = checker.check(["Ida's brown eyes shone.", "The dragon lied."], bible=bible)
    assert [each.text for each in result.bible if each.verdict != "consistent"] == []
    assert [finding.earlier[0].file for finding in result.findings] == [str(bible)] * 2


def test_a_bible_holds_from_the_start_and_is_no_part_of_the_story(checker, write):
    bible = write("bible.txt", "The door is locked.\nTom is dead.\n" + "Ida is a dentist.\n" * 21)
    result = checker.check(
        ["Rex opened the door.", "Rex murdered Bo.", "Tom sang.", "Bo sang."], bible=bible, state=True
    )
    assert [each.conflicts_with for each in result.sentences] == [(), (), (), (1,)]
    assert [finding.earlier[0].place for finding in result.findings] == [f"{bible}:1", f"{bible}:2", "sentence 2"]
    assert {f"{bible}:2", "sentence 3"} <= {step.source for step in result.sentences[2].proof}
    assert {each.text: each.since for each in result.sentences[1].state}["Tom is dead."] == -1
    assert f"Conflicts with {bible}:2: Tom is dead." in check_text(result)
    assert "of 4 sentences, 3 contradicted" in check_text(result)


def test_no_time_passes_in_a_bible_and_no_pronoun_reaches_into_it(checker):
    bible = "Ida is nine years old.\nTom was born in 1901.\nTom is dead."
    assert checker.check("He sang. Ida was nine years old.", bible=bible).verdict == "consistent"
    [finding] = checker.check("Ida was forty years old.", bible=bible).findings
    assert finding.reason.endswith("40, but in the bible Ida's age is 9.")


@pytest.mark.parametrize(
    ("bible", "story", "flagged"),
    [
        ("Lizzy is dead. Elizabeth is also called Lizzy.", "Elizabeth sang.", True),
        ("Elizabeth is also called Lizzy. She is blind.", "Lizzy read the letter.", True),
        ({"Ida Marsh": {"aliases": ["the captain"], "dead": True}}, "The captain sang.", True),
        ({"Tom": {"gender": "female", "blind": True}}, "Tom came in. She read the letter.", True),
        ({"Kael": {"pronouns": "she/her", "blind": True}}, "Ida met Kael. He read the letter.", False),
        ({"characters": ["Marisol"]}, "Marisel sang.", True),
        ({"characters": ["Marisol", "Marisel"]}, "Marisel sang.", False),
    ],
)
def test_a_bible_says_who_is_who(checker, bible, story, flagged):
    result = checker.check(story, bible=bible)
    assert {each.verdict for each in result.bible} == {"consistent"}
    assert len(result.findings) == flagged


def test_an_alias_that_joins_nobody_is_told(checker):
    bible = checker.start(bible={"Rex": {"aliases": "the Shadow"}}).bible
    assert "Rex is also called the Shadow." in [each.text for each in bible if each.verdict == "unchecked"]


def test_a_bible_that_contradicts_itself(checker):
    result = checker.check("Rex wept.", bible={"Ida": {"eyes": "blue", "facts": ["green eyes"]}})
    [finding] = result.findings
    assert (finding.sentence.text, finding.earlier[0].text) == ("Ida has green eyes.", "Ida has blue eyes.")
    assert findings_text(result).endswith("0 contradicted, 0 unchecked. The bible contradicts itself in 1 place.")
    assert len(json.loads(to_sarif(result))["runs"][0]["results"]) == 1
    assert (result.verdict, result.ignoring({finding.id}).verdict) == ("contradicted", "consistent")


def test_a_draft_keeps_its_bible(checker, tmp_path):
    checker.start("Ida wept.", bible="Tom is dead.").save(tmp_path / "draft.json")
    draft = checker.load(tmp_path / "draft.json")
    draft.undo()
    assert (draft.sentences, draft.facts(), draft.test("Tom sang.")[0].verdict) == ((), "Tom is dead.", "contradicted")
    assert checker.check("Tom sang.").verdict == "consistent"


def test_a_reading_takes_no_bible(checker):
    with pytest.raises(InputError, match="saved reading"):
        checker.check(Story(reading=str(checker.read("Tom sang."))), bible="Tom is dead.")


def test_a_drafted_bible_is_read_back_and_raises_nothing_new(checker, run_here, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (book := Path("book")).mkdir()
    (book / "1.md").write_text(MANUSCRIPT)
    drafted = run_here("bible", book).stdout
    assert {
        "- name: Ida Marsh  # book/1.md:3",
        "- Ida  # book/1.md:3",
        "- Ida Marsh is 9 years old.  # book/1.md:3",
        "- Ida Marsh has red hair.  # book/1.md:3",
        "- Bo is Ida Marsh's brother.  # book/1.md:3",
        "- Rex is a vegetarian.  # book/1.md:4",
        "- No dragon can lie.  # book/1.md:4",
        "# - Eva has green eyes.  # book/1.md:6, only said",
        "# - Tom is dead.  # book/1.md:10, not from the start",
        "# - Ida Marsh has black hair.  # book/1.md:10, not from the start",
        "# - Ann is 40 years old.  # book/1.md:11, would raise a finding",
    } <= set(map(str.strip, drafted.splitlines()))
    (bible := book / "who.txt").write_text(drafted)
    done = run_here("check", book, "--bible", bible, "--format", "json", status=1)
    assert [finding["sentence"]["text"] for finding in json.loads(done.stdout)["findings"]] == ["Tom sang."]
    assert done.stderr == ""
    assert checker.check("Ida was forty years old.", bible=bible).verdict == "contradicted"


def test_a_fact_that_the_manuscript_disputes_is_left_to_the_writer(checker):
    story = "Ida had blue eyes. Ida's brown eyes shone."
    drafted = checker.draft_bible(story)
    assert "# - Ida has blue eyes.  # sentence 1, disputed by sentence 2" in to_yaml(drafted)
    [finding] = checker.check(story, bible=drafted.bible).findings
    assert finding.id == checker.check(story).findings[0].id
    assert finding.reason.endswith("eyes is brown, but earlier it was blue.")


def test_users_text_stays_text_in_a_drafted_bible(checker, write):
    drafted = checker.draft_bible(write("a\nfacts: #b.txt", "Ida was blind."))
    assert [text for text, _ in told(write("bible.yaml", to_yaml(drafted)))] == ["Ida is blind."]
    assert [entry.text for entry in drafted.bible.entries][1:] == ["Ida is blind."]

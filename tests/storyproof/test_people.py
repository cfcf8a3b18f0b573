"""People in long prose: who speaks, which names are one person, and what is only dreamt or told."""

import pytest

from storyproof import Checker


@pytest.fixture(scope="module")
def checker():
    with Checker() as opened:
        yield opened


@pytest.fixture(scope="module")
def read(checker):
    """The reader alone, which needs no solver. It gives the atoms of each clause of the story, by its verb."""
    follower = checker.follower

    def clauses(text):
        [parts] = follower.parts([follower.language.parser.scenes(text)])
        story, found = follower.reader.start(), {}
        for at, part in enumerate(parts, 1):
            for atoms in follower.reader.read(story, part, lambda _: False, ahead=parts[at:]).clauses.values():
                found[values(atoms, "lemma")[0]] = atoms
        return found

    return clauses


def values(atoms, name):
    return [atom.arguments[0] for atom in atoms if atom.name == name]


def flags(checker, text):
    """Each contradicted sentence, with its most direct cause."""
    found = enumerate(checker.check(text).sentences)
    return [(each.conflicts_with[0], at) for at, each in found if each.verdict == "contradicted"]


@pytest.mark.parametrize(
    ("text", "speaker", "sure"),
    [
        ('"I sing," said Ida.', "Ida", True),
        ('Ida met Bo and said, "I sing."', "Ida", True),
        ('"Well," began Mr. Reed slowly, "I sing."', "Mr. Reed", True),
        ('"Oh dear!" cried the old woman. "I sing badly."', "old woman", True),
        ('"I dance," said Ida, and Bo said, "I sing."', "Bo", True),
        ('"Hello," I said.\n\n"I sing," Ida answered.', "Ida", True),
        ('Bo waited.\n\nIda\'s eyes narrowed. "I sing."', "Ida", False),
        ('Bo waited.\n\n"I sing." Ida frowned.', "Ida", False),
        ('"Hello," said Ida.\n\n"Go away," said Bo.\n\n"But I sing."', "Ida", False),
        ('"Hello," said Ida.\n\n"Go away," said Bo.\n\n"Why?"\n\n"I sing."', "Bo", False),
        ('Bo waited.\n\n"Listen," said Ida. "The night is long.\n\n"I sing."', "Ida", True),
        ("Bo waited.\n\n“I sing”—Ida opened the gate—“on Sundays.”", "Ida", False),
    ],
)
def test_speech_has_its_speaker(read, text, speaker, sure):
    clause = read(text)["sing"]
    assert values(clause, "speaker") == values(clause, "subject") == [speaker]
    assert (speaker not in values(clause, "guessed")) == sure


@pytest.mark.parametrize(
    ("text", "sure"),
    [
        ('"You sing," Ida told Bo.', True),
        ('Cy waited. "You sing well, Bo," said Ida.', True),
        ('Cy waited.\n\n"Hello," said Bo.\n\n"You sing," said Ida.', False),
    ],
)
def test_you_is_the_addressee(read, text, sure):
    clause = read(text)["sing"]
    assert values(clause, "addressee") == values(clause, "subject") == ["Bo"]
    assert ("Bo" not in values(clause, "guessed")) == sure


def test_reported_speech_has_a_speaker_but_keeps_the_narrator(read):
    clause = read("Ida told Bo that I sing.")["sing"]
    assert [values(clause, name) for name in ("speaker", "addressee", "subject")] == [["Ida"], ["Bo"], ["narrator"]]
    assert not values(clause, "quoted")


@pytest.mark.parametrize("text", ['"I sing."', 'The sign read, "I sing." Ida frowned.'])
def test_an_unknown_speaker_is_not_the_narrator(read, text):
    clause = read(f"I waited by the road.\n\n{text}")["sing"]
    assert (values(clause, "speaker"), values(clause, "subject")) == ([], ["speaker"])


def test_people_within_speech_draw_only_its_own_pronouns(read):
    clauses = read('Ida met Henry. "Tom came today," she said. "He sings." He frowned.')
    assert (values(clauses["sing"], "subject"), values(clauses["frown"], "subject")) == (["Tom"], ["Henry"])


def test_things_within_speech_draw_the_narration_s_pronouns(read):
    assert values(read('"Take the key," said Ida, dropping it.')["drop"], "object") == ["key"]


@pytest.mark.parametrize(
    "text",
    [
        'Osric murdered Tobin. "Who is there?" asked Tobin.',
        "Osric murdered Marta. “It will be our”—Marta opened the gate—“little secret.”",
        'The old woman died. "Oh dear!" cried the old woman.',
        "Osric murdered Tobin. There stood Tobin.",
    ],
)
def test_a_subject_is_found_wherever_it_stands(checker, text):
    assert flags(checker, text) == [(0, 1)]

"""People in long prose: who speaks, which names are one person, and what is only dreamt or told."""

import pytest

from storyproof import Story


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


def test_in_a_chat_log_each_writer_has_their_own_i(checker):
    log = 'Marta: *I eat the apple.* "Good!"\nOsric: *I open the gate.*\nMarta: *I follow you.*\nOsric: *I smile.*'
    clauses = [atoms for sentence in checker.read(log).sentences for atoms in sentence.clauses.values()]
    assert [values(atoms, "subject") for atoms in clauses] == [["Marta"], ["Osric"], ["Marta"], ["Osric"]]
    assert values(clauses[2], "object") == ["Osric"]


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


@pytest.mark.parametrize(
    ("first", "later"),
    [
        ("Thomas Reed", "Mr. Reed"),
        ("Thomas Reed", "Tom"),
        ("Thomas Reed", "Uncle Tom"),
        ("Thomas Reed", "Reed"),
        ("Mr. Reed", "Thomas Reed"),
        ("Tom", "TOM"),
        ("Captain Thomas Reed", "Mr. Reed"),
        ("Captain Reed", "The captain"),
        ("Dr. Imrie", "Doctor Imrie"),
        ("Ida Reed", "Mrs. Reed"),
        ("The old mare, Clover,", "The mare"),
        ("Clover, the old mare,", "The mare"),
        ("My grandfather", "My dear grandfather"),
        ("My grandfather", "Grandpa"),
        ("Marisol's mother", "Her mum"),
    ],
)
def test_forms_of_a_name_and_descriptions_join_up(read, first, later):
    clauses = read(f"{first} danced. {later} sang.")
    assert values(clauses["sing"], "subject") == values(clauses["dance"], "subject")
    assert not values(clauses["sing"], "guessed")


@pytest.mark.parametrize(
    ("first", "later"),
    [
        ("Mr. Reed", "Mrs. Reed"),
        ("Thomas Reed", "Mrs. Reed"),
        ("Mrs. Reed", "Miss Reed"),
        ("Mrs. Reed", "Reed"),
        ("Thomas Reed", "Henry Reed"),
        ("Captain Reed", "Mr. Reed"),
        ("Isabella", "Bella"),
        ("Harville", "Mrs. Harville"),
        ("Sir Walter Elliot left. Lady Elliot", "Anne Elliot"),
        ("Marisol's mother", "Bo's mother"),
    ],
)
def test_namesakes_stay_apart(read, first, later):
    clauses = read(f"{first} danced. {later} sang.")
    assert values(clauses["sing"], "subject") != values(clauses["dance"], "subject")


def test_a_couple_shares_its_surname(read):
    assert values(read("Mr. and Mrs. Reed sang.")["sing"], "subject") == ["Mr. Reed", "Mrs. Reed"]


def test_a_surname_that_two_bear_is_guessed(read):
    clauses = read("Thomas Reed met Henry Reed. Mr. Reed sang. Henry danced.")
    assert values(clauses["sing"], "guessed") == values(clauses["sing"], "subject") != []
    assert (values(clauses["dance"], "subject"), values(clauses["dance"], "guessed")) == (["Henry Reed"], [])


@pytest.mark.parametrize(
    ("naming", "joined"),
    [
        ("Elizabeth is also called Red.", True),
        ("Elizabeth, known as Red, smiled.", True),
        ("Elizabeth answered to Red.", True),
        ('"Call me Red," said Elizabeth.', True),
        ("Elizabeth was never called Red.", False),
        ("Elizabeth called Red.", False),
    ],
)
def test_a_name_that_is_given_means_its_bearer(read, naming, joined):
    assert values(read(f"{naming} Red sang.")["sing"], "subject") == ["Elizabeth" if joined else "Red"]


def test_each_form_is_an_alias_and_outlives_a_saved_reading(checker):
    reading = checker.read("Captain Thomas Reed waved. Mr. Reed sat. The captain is also called Red. Red died.")
    assert {"Mr. Reed", "captain", "Red"} == {alias for s in reading.sentences for alias in values(s.notes, "alias")}
    draft = checker.start(Story(reading=str(reading)))
    assert [each.verdict for each in draft.test("Red sang.", "Tom sang.", "Mrs. Reed sang.")] == [
        "contradicted",
        "contradicted",
        "consistent",
    ]


@pytest.mark.parametrize(
    ("text", "meant", "sure"),
    [
        ("Henry met the daughter of a gentleman. She sang.", "daughter", True),
        ("When she sang, Ida Reed was nine.", "Ida Reed", True),
        ("Henry was a tall man. He sang.", "Henry", True),
        ("Ida sat. Helen stood. She looked at Helen and sang.", "Ida", True),
        ("Henry met Oliver. He sat. He stood. He waved. He sang.", "Henry", False),
        ("Henry sat." + " The rain fell." * 20 + " He sang.", "Henry", False),
    ],
)
def test_a_pronoun_is_guessed_where_it_is_uncertain(read, text, meant, sure):
    clause = read(text)["sing"]
    assert (values(clause, "subject"), not values(clause, "guessed")) == ([meant], sure)


@pytest.mark.parametrize("text", ["Thomas Reed died. Mr. Reed sang.", "Rex kills TOM. Tom opens the door."])
def test_the_dead_are_known_by_any_name(checker, text):
    assert flags(checker, text) == [(0, 1)]


@pytest.mark.parametrize(
    "text",
    [
        "Marisol opened the gate. She fed the hens. Marisel went indoors.",
        "Katherine opened the gate. She fed the hens. Katharine went indoors.",
        '"I am Elinor," she said. The rain fell. "Good morning, Elenor," said Bo.',
        "Ida Reed bought a hat. She went home. Ida Hale put on the hat.",
        "The baker, Hugo, lit the oven. The sun rose. Ida paid the baker, Walter.",
        "The pilot introduced himself as Marcus. He checked the fuel. Felix started the engine.",
        'Nora Blake sat in the hall. The judge nodded to her. "Come in, Miss Baxter," he said.',
        "We slept at the Blue Boar. The night was cold. At dawn we left the Red Lion.",
        "Ida had a cat called Smoke. It grew old. She carried Soot upstairs, stroking the old cat.",
    ],
)
def test_a_name_that_slips_is_traced_to_where_it_was_given(checker, text):
    assert flags(checker, text) == [(0, 2)]


@pytest.mark.parametrize(
    "text",
    [
        "Ann met Anna. Ann smiled.",
        "Ann opened the gate. Her sister Anna went indoors.",
        '"Hello," said Ann.\n\n"Hello," said Anna.',
        "Tim opened the gate. Tom went indoors.",
        "Harry opened the gate. Larry went indoors.",
        "Julian opened the gate. Julia went indoors.",
        "Ida Reed bought a hat. She married a baker. Ida Hale put on the hat.",
        "The pilot introduced himself as Marcus. He checked the fuel. Felix arrived.",
        "The pilot introduced himself as Marcus. That was a false name. Felix started the engine.",
        "Elizabeth is also called Lizzy. Helen opened the door.",
        "Bo kissed his sister, Clara. Then he rang his sister, Helen.",
        "We slept at the Blue Boar. At dawn we walked to the Red Lion.",
    ],
)
def test_a_new_name_may_be_someone_new(checker, text):
    assert flags(checker, text) == []


def test_names_that_meet_later_are_two(read):
    assert {"one_letter", "together"} <= {
        *map(str, values(read("Ann sat. Anna sang. Ann met Anna.")["sing"], "name_sign"))
    }


@pytest.mark.parametrize(
    "episode",
    [
        "That night Ida dreamed of him. Tom walked in. He smiled. Tom poured the tea. Ida woke.",
        "In her dream, Tom waved and smiled. Tom sang.\n\n* * *",
        "Ida had a strange dream. Tom danced, and then Ida woke up.",
        "Ida dreamed that he came. Tom took her hand. The next morning it rained.",
        "Ida told a story. Once upon a time Tom sailed away. Tom fought a dragon. The story ended.",
        "Ida remembered the day they met. Tom stood by the gate. Tom waved.",
        "Ten years earlier, Tom ran a shop.\n\nTom hired Ida.\n\n* * *",
        '"Be good," Tom said on the tape, and he coughed.',
        "Ida had always dreamed of Paris.",
        "Ida had a dream to be a pilot.",
        "Ida told the children a story.",
    ],
)
def test_the_dead_may_act_until_an_episode_ends(checker, episode):
    *earlier, loaf = checker.check(f"Tom died.\n\n{episode}\n\nTom bought a loaf.").sentences
    assert "contradicted" not in [each.verdict for each in earlier]
    assert (loaf.verdict, loaf.conflicts_with[:1]) == ("contradicted", (0,))


def test_a_fronted_participle_tells_what_was_done_to_the_subject(read):
    clause = read("Locked in the tower, Tobin wept.")["lock"]
    assert (values(clause, "subject"), values(clause, "object")) == ([], ["Tobin"])


def test_a_verb_does_not_share_a_part_of_the_body(read):
    assert values(read("Bo swallowed and raised his eyes.")["swallow"], "object") == []

"""Looks, ages, kin, counts, times, abilities and secrets. The stories are model-written."""

import pytest

# The axiom that the last sentence breaks, the story before it, that sentence, and what makes the story sound: either
# another last sentence, or with a + a sentence that comes between. The first sentence is the one that is contradicted.
BROKEN = [
    ("continuity", "Ida has blue eyes.", "Ida closed her brown eyes.", "Ida closed her blue eyes."),
    ("continuity", "Ida's eyes were grey.", "Ida has brown eyes.", "Ida has brown hair."),
    ("continuity", "Ida was a grey-eyed girl.", "Her eyes were green.", "Her eyes were red with crying."),
    ("continuity", "Ida brushed her black hair.", "Bo admired Ida's blond curls.", "+Ida dyed her hair."),
    ("continuity", "Bo had red hair.", "Bo combed his white hair.", "+Forty years passed."),
    ("continuity", "Bo had red hair. Ten years had passed since the war.", "Bo had black hair.", "+Ten years passed."),
    (
        "continuity",
        "Bo had red hair. He had sulked and nursed a grudge for ten years.",
        "Bo had black hair.",
        "Bo sang.",
    ),
    ("continuity", "Bo had red hair. He knew a man who, ten years later, was king.", "Bo had black hair.", "Bo sang."),
    ("inability", "No ghost can whistle. Bo was a ghost. Ida invited Eva to tea.", "Bo whistled.", "Eva whistled."),
    ("continuity", "Bo was bald.", "Bo combed his thick hair.", "+Bo bought a wig."),
    ("continuity", "Bo stroked his beard.", "Bo was clean-shaven.", "+Bo shaved."),
    ("continuity", "Ida wore a crimson dress.", "Wine ran down her green dress.", "Wine ran down her red dress."),
    ("continuity", "The door was red.", "The door was blue.", "+Ida painted the door."),
    ("continuity", "Ida is left-handed.", "Ida is right-handed.", "Ida is tall."),
    (
        "continuity",
        "Ida is nine.",
        "Three years later, at twenty, Ida left.",
        "Three years later, at thirteen, Ida left.",
    ),
    ("ignorance", "The man never gave his name.", '"Goodbye, Mr. Hale," Ida said.', '"Goodbye, sir," Ida said.'),
    (
        "ignorance",
        "Nobody had told Ida that she was adopted.",
        '"I am adopted," Ida said.',
        '"Am I adopted?" Ida asked.',
    ),
    ("continuity", "Bo was a tall man.", "Bo was short.", "Bo was short of breath."),
    (
        "continuity",
        "Bo had a scar on his left cheek.",
        "Bo touched the scar on his right cheek.",
        "Bo touched his cheek.",
    ),
    ("continuity", "Ida is nine.", "Ida is forty.", "+Thirty-one years passed."),
    ("continuity", "Ida is nine years old. Twenty years passed.", "Ida was twelve.", "Ida was twenty-nine."),
    ("continuity", "Ida, a woman of sixty, sat down.", "Ida was a teenager.", "Ida had a teenager."),
    ("continuity", "Bo is in his early twenties.", "Bo is a middle-aged man.", "Bo is a 22-year-old man."),
    ("continuity", "Ida is thirty.", "Ida has been a judge for forty years.", "When Ida was nine, she broke a vase."),
    ("continuity", "Bo was born in 1900.", "In 1950, at the age of seventy, Bo married.", "In 1970 Bo married."),
    ("continuity", "Ida is older than Bo.", "Bo is older than Ida.", "Bo is younger than Ida."),
    ("elder_is_older", "Ida is nine. Bo is forty.", "Ida is Bo's mother.", "Ida is Bo's daughter."),
    ("infancy", "The baby was two weeks old.", "The baby walked to the shop.", "+Six years passed."),
    ("continuity", "Ida has no brothers.", "Her brother arrives.", "Her sister arrives."),
    ("continuity", "Ida was an only child.", '"My sister is coming," Ida said.', '"I have a sister," Ida said.'),
    ("continuity", "Bo has no brothers or sisters.", "Bo's sister sang.", "Bo's cousin sang."),
    ("continuity", "Ida is Bo's sister.", "Ida is Bo's wife.", "Bo is Ida's brother."),
    ("continuity", "Ida is Bo's mother.", "Bo is Ida's father.", "Bo is Ida's son."),
    ("continuity", "Ida is Bo's mother.", "Bo hugged his mother, Eva.", "Bo hugged his aunt, Eva."),
    ("continuity", "Bo was a bachelor.", "Bo kissed his wife.", "+Bo married a baker."),
    ("widows_and_orphans", "Ida was an orphan.", "Her mother cooked dinner.", "Ida missed her mother."),
    ("continuity", "Ida is a dentist.", "Ida is a plumber.", "Ida is a poet."),
    ("continuity", "Bo is a surgeon.", "Bo is a lawyer.", "Bo is a doctor."),
    ("no_more_than_one_has", "Ida has two coins.", "Ida gives Bo five coins.", "+Rex gives Ida three coins."),
    ("continuity", "Ida has five coins. Ida gives Bo two coins.", "Ida has five coins.", "Ida has three coins."),
    ("continuity", "There were four of us.", "All six of us sat down.", "+Two more joined us."),
    ("continuity", "The house has two storeys.", "Ida climbed to the fifth floor.", "Ida climbed to the second floor."),
    ("continuity", "It was midnight.", "The sun blazed overhead.", "+Bo slept."),
    ("continuity", "It was Monday.", "The next day was Friday.", "The next day was Tuesday."),
    ("continuity", "It was January.", "Bo sweated in the summer heat.", "+Six months passed."),
    ("continuity", "There was no wind.", "The gale tore at the sail.", "A gale sprang up."),
    ("inability", "Ida is blind.", "Ida reads the letter.", "Ida hears the bell."),
    ("inability", "Bo was deaf.", "Bo heard a whisper.", "+A surgeon cured Bo."),
    ("inability", "Bo could not swim.", "Bo swam across the lake.", "+Bo took lessons."),
    ("inability", "Bo spoke no French.", "Bo answered in French.", "Bo answered in English."),
    ("inability", "Bo broke his leg.", "Bo ran home.", "+Three months passed."),
    ("inability", "No ghost can lie. Tarn is a ghost.", "Tarn lied to the king.", "The king lied to Tarn."),
    ("inability", "Vampires cannot cross water.", "The vampire crossed the water.", "The vampire crossed the road."),
    (
        "injured_limb",
        "Bo broke his right arm.",
        "Bo threw the ball with his right hand.",
        "Bo threw it with his left hand.",
    ),
    ("inability", "Ida lost her voice.", "Ida shouted at Bo.", "+Ida recovered."),
    ("inability", "Bo was in a wheelchair.", "Bo strode to the door.", "Bo rolled to the door."),
    ("ignorance", "Only Bo knew the password.", "Ida typed the password.", "Ida wanted the password."),
    ("continuity", "Ida is nine.", '"I am forty," Ida said truthfully.', '"I am forty," Ida said.'),
    ("continuity", "Bo baked twelve buns.", "Bo counted nine buns.", "+Ida ate three of them."),
    ("no_more_than_one_has", "Bo had two bullets left.", "Bo fired five shots.", "Bo fired two shots."),
    ("continuity", "Bo lost his left hand.", "Bo raised both hands.", "Bo raised his right hand."),
    (
        "ignorance",
        "Ida did not know that the wine was poisoned.",
        '"The wine is poisoned," Ida said.',
        "+Bo warned Ida.",
    ),
    ("ignorance", "Only Bo knew that Rex had escaped.", "Ida knew that Rex had escaped.", "+Bo told Ida."),
    ("continuity", '"I am an only child," Ida said.', "Ida's brother arrived.", "+That was a lie."),
]
SOUND = [
    "Ida has a list of things to do before she turns 40. She is only 30.",
    "Ned died. His wife told her friends she hadn't known he was ill.",
    'Ida is nine. "I am forty," Ida said.',
    "Ida has blue eyes. In her dream, Ida had brown eyes.",
    "Ida has blue eyes. Eva has brown eyes. She closed her green eyes.",
    "Ida has blue-grey eyes. Ida closed her grey eyes.",
    "Bo was blind to her faults. Bo read the letter.",
    "Ida is blind. Ida saw that Bo was right.",
    "Bo died. Had Bo found the key, and hidden it?",
    "Bo buried his face in his hands. Bo raised his face.",
    "Bo could not sleep. Bo slept.",
    "Bo was white. Bo was red.",
    "It was noon. At midnight Bo came home.",
    "Ida is Bo's cousin. Ida is Bo's wife.",
]


def sound_twin(story, last, change):
    return f"{story} {change[1:]} {last}" if change[0] == "+" else f"{story} {change}"


@pytest.fixture(scope="module")
def checked(checker):
    texts = [*SOUND, *(text for _, *case in BROKEN for text in (" ".join(case[:2]), sound_twin(*case)))]
    return dict(zip(texts, checker.check_all(texts), strict=True))


@pytest.mark.parametrize(("axiom", "story", "last", "change"), BROKEN)
def test_an_error_is_flagged_with_its_cause_and_its_twin_is_not(checked, axiom, story, last, change):
    *earlier, flagged = checked[f"{story} {last}"].sentences
    assert "contradicted" not in {sentence.verdict for sentence in earlier}
    assert flagged.verdict == "contradicted"
    assert 0 in flagged.conflicts_with
    assert axiom in {step.axiom for step in flagged.proof}
    assert checked[sound_twin(story, last, change)].verdict == "consistent"


@pytest.mark.parametrize("story", SOUND)
def test_lies_dreams_guesses_and_figures_are_no_errors(checked, story):
    assert checked[story].verdict == "consistent"


def test_every_kind_of_violation_has_a_case(checker):
    rules = (rule for rule in checker.follower.rules.stepwise.rules if "continuity" in rule.source)
    assert {rule.axiom.name for rule in rules if ("forbids", 3) in rule.defines} == {case[0] for case in BROKEN}


def test_a_trait_holds_across_chapters_and_is_flagged_each_time(checker):
    filler = "\n\n* * *\n\nThe bell rang.\n\n" * 60
    found = checker.check(f"Ida has blue eyes.{filler}Ida rubbed her brown eyes.{filler}Ida has brown eyes.")
    assert [each.conflicts_with for each in found.sentences if each.verdict == "contradicted"] == [(0,), (0,)]

"""Stories of people who move, lend and use things about a house. A model wrote them."""

import pytest
from batches import batch_of

KEY, WHERE = "Ida put the key in the drawer.", "Where is the key?"
ROOMS, HEADS = "Ida and Bo were in the kitchen, and Eva was in the cellar.", "How many people are in the kitchen?"
LENT = "Bo wanted to mash some potatoes, so Ida lent her own fork to him."
GARAGE = "Ida needed to cut some wire, so she came back to the garage. Eva needed to saw some planks."
CASES = [
    (f"{KEY} Bo emptied the drawer into the basket.", WHERE, "basket"),
    (f"{KEY} Bo moved everything from the drawer to the chest.", WHERE, "chest"),
    (f"{KEY} Bo emptied the bag into the basket.", WHERE, "drawer"),
    (
        f"{KEY} Bo moved everything from the drawer to the bag.",
        "If Bo had not emptied the drawer into the bag, where would the key be?",
        "drawer",
    ),
    (f"{KEY} Bo emptied the drawer into the bag. Ida wiped the dust off the drawer.", WHERE, "bag"),
    (f"{ROOMS} Eva came into the kitchen.", HEADS, "three"),
    (f"After breakfast, Al, Cy, {ROOMS} Bo left the kitchen.", HEADS, "three"),
    (f"With the charity auction only a few days away, {ROOMS}", HEADS, "two"),
    (f"{ROOMS} Rex sang.", HEADS, "unknown"),
    (
        "At 2:10 pm, Ida put the key in the bag. At 3:05 pm, Bo hid it in the box.",
        "When was the key last moved?",
        "at 3:05 pm",
    ),
    ("At 2:10 pm, Ida put the key in the bag. Bo hid it in the box.", "When was the key last moved?", "unknown"),
    ("Ida took the key. She lost it.", "Who has the key?", "unknown"),
    (f"{LENT} He used it to mash some potatoes and gave it back to her.", "How does Ida feel?", "unknown"),
    (f"{LENT} He accidentally broke it. Eva yawned.", "How does Bo feel at the end?", "guilty, sad"),
    (f"{LENT} He used it. He accidentally broke it and gave it back to her.", "How does Ida feel?", "angry, sad"),
    (f"{GARAGE} She came back to the garage.", "Why did Eva come to the garage?", "to saw some planks"),
    ("Ida went to the laundry room. Bo went to the dining room.", "Where is Bo?", "dining room"),
    ("Ida went to the shed to fold towels.", "Where is Ida?", "shed"),
    ("Ida took the hole punch from the bag and put it in the box.", "Where is the hole punch?", "box"),
    ("Ida took the pliers. She used them to bend some nails and put them in the box.", "Where are the pliers?", "box"),
    ("Ida took the ruler. She got the job done with it. She put it in the box.", "Where is the ruler?", "box"),
    ("At 4:25 pm, Ida came to the office and took a pen. She gave it to Bo.", "Who has the pen?", "Bo"),
    ("Ida put the key in the chest. She moved it to the box.", WHERE, "box"),
    ("Ida gave Bo the key. He put it in the drawer. Ida moved it to the bag.", WHERE, "bag"),
    (
        "Bo put his knife in the bag. Ida took it from the bag and put it in the box. Bo took it.",
        "Who has the knife?",
        "Bo",
    ),
]

batch = batch_of(CASES)


@pytest.mark.parametrize(("story", "question", "answer"), CASES)
def test_a_question_gets_its_answer_and_nothing_is_flagged(batch, story, question, answer):
    found = batch[story, question]
    assert (found.answer, found.consistent) == (answer, True)


def test_what_is_lost_is_missed_whoever_a_pronoun_means(checker):
    story = "Ida met Eva. Eva lost the pliers. She used the pliers to cut some wire."
    assert [each.verdict for each in checker.check(story).sentences] == ["consistent", "consistent", "contradicted"]


@pytest.mark.parametrize(
    "sentence",
    [
        "Soon afterwards, Bo moved the pen to the drawer.",
        "Bo emptied the drawer into the bag.",
        "Bo looked for the pen in the drawer.",
    ],
)
def test_nothing_gets_past_a_lock(checker, sentence):
    assert checker.check(f"Ida locked the drawer. {sentence}").sentences[-1].conflicts_with == (0,)

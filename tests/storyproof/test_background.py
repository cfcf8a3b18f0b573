"""The background theories on stories in English: time, counts, scales, space and kinds. A model wrote the stories."""

import pytest
from batches import batch_of

PLUMS, HOW_MANY = "Ida had six plums.", "How many plums does Ida have?"
SHELLS = "Lucia has seven shells. Piet has nine shells."
BUS, ON_THE_BUS = "There were ten people on the bus.", "How many people are on the bus?"
SOLD = "Did Ida sell her car before she painted her bedroom?"
CIRCLE = "Ida is taller than Bo. Bo is taller than Ida."
MILL = "The mill is north of the farm."
BIRDS = "All birds fly except penguins."

TIME = [
    ("The plumber came on Thursday. The painter came on Monday.", "Did the plumber come before the painter?", "no"),
    ("Ida sang on Sunday. She danced on Monday.", "Did Ida sing before she danced?", "yes"),
    ("Ida arrived at nine. Bo arrived at eight. Cy arrived at ten.", "Who arrived first?", "Bo"),
    ("Olu got to the party ahead of Greta, and Greta was there before Simon.", "Who arrived last?", "Simon"),
    ("Both Ansel and Ruth phoned.", "Who phoned first?", "unknown"),
    ("By the time Ida woke, Bo left.", "Did Bo leave before Ida woke?", "yes"),
    ("The dog barked as soon as the bell rang.", "Did the dog bark before the bell rang?", "no"),
    ("Ida sold her car and painted her bedroom.", SOLD, "yes"),
    ("Over the summer, Ida sold her car and painted her bedroom.", SOLD, "unknown"),
    ("On Monday Ida sang. On Friday she painted her bedroom. In between, she sold her car.", SOLD, "yes"),
    ("The fair opened on Friday. It rained the next day.", "On what day did it rain?", "Saturday"),
    ("Ida left on Saturday. Two days later she came back.", "When did Ida come back?", "Monday"),
    ("Hugo moved in 2016, three years after he sold the farm.", "When did Hugo sell the farm?", "in 2013"),
    ("Hugo moved to Toronto three years after he sold the farm.", "When did Hugo sell the farm?", "unknown"),
]
COUNTS = [
    (f"{PLUMS} She ate a plum. She ate another. She bought three more.", HOW_MANY, "seven"),
    (f"{PLUMS} She ate all of them.", HOW_MANY, "none"),
    (f"{PLUMS} She ate all but two of them.", "How many plums did Ida eat?", "four"),
    (f"{PLUMS} She gave half of them to Bo.", "How many plums does Bo have?", "three"),
    (f"{PLUMS} Bo had four plums. Ida gave Bo two.", "How many plums does Bo have?", "six"),
    (f"{PLUMS} Bo has twice as many.", "How many plums does Bo have?", "twelve"),
    (f"{PLUMS} Bo has two fewer than Ida.", "How many plums does Bo have?", "four"),
    (f"{PLUMS} Bo took two.", HOW_MANY, "four"),
    (f"{PLUMS} Bo bought two plums.", HOW_MANY, "six"),
    (f"{PLUMS} She washed the plums.", HOW_MANY, "six"),
    (f"{PLUMS} She ate some.", HOW_MANY, "unknown"),
    (f"{PLUMS} She ate a few of them.", HOW_MANY, "unknown"),
    (f"{PLUMS} She ate two or three.", HOW_MANY, "unknown"),
    (f"{PLUMS} She ate two plums every day.", HOW_MANY, "unknown"),
    (f"{PLUMS} One rolled into the river.", HOW_MANY, "unknown"),
    (f"{PLUMS} She sold everything.", HOW_MANY, "unknown"),
    ("Ida had some plums. She bought three more.", HOW_MANY, "unknown"),
    ("Ida has three bags. Each bag holds four plums.", HOW_MANY, "twelve"),
    ("Ida had three red pens and two blue pens.", "How many red pens does Ida have?", "three"),
    ("Ida has three dogs. She has two cats.", "How many animals does Ida have?", "five"),
    ("Ida bought half a dozen eggs. She broke one.", "How many eggs does Ida have?", "five"),
    ("Ida shared twelve sweets among three children.", "How many sweets did each child get?", "four"),
    ("Ida had some stamps. She bought three more. Now she has ten.", "How many stamps did Ida have at first?", "seven"),
    (SHELLS, "How many shells do they have altogether?", "16"),
    (SHELLS, "How many more shells does Piet have than Lucia?", "two"),
    (f"{BUS} Four got off and two got on.", ON_THE_BUS, "eight"),
    (f"{BUS} Everyone got off.", ON_THE_BUS, "unknown"),
    ("There were nine eggs in the box. Ida emptied the box.", "How many eggs are in the box?", "unknown"),
]
SCALES = [
    ("Ida is older than Bo. Bo is older than Cy.", "Who is the youngest?", "Cy"),
    ("Ida is taller than Bo. Cy is taller than Bo.", "Who is the tallest?", "unknown"),
    ("Ida is as tall as Bo. Bo is taller than Cy.", "Is Ida taller than Cy?", "yes"),
    ("Ida is not as tall as Bo.", "Is Bo taller than Ida?", "yes"),
    ("Ida runs faster than Bo. Bo swims faster than Cy.", "Does Ida run faster than Cy?", "unknown"),
    (CIRCLE, "Is Ida taller than Bo?", "unknown"),
    (CIRCLE, "Who is taller than Bo?", "unknown"),
    ("The tin goes into the trunk. The crate is larger than the trunk.", "Does the crate go into the tin?", "no"),
    ("The melon weighs 900 grams. The pumpkin weighs two kilos.", "Which is the heaviest?", "pumpkin"),
    ("Ida was born in 1990. Bo was born in 1985.", "Who is older?", "Bo"),
    ("Ida, Bo and Cy are friends. Bo is the tallest.", "Is Cy taller than Bo?", "no"),
    ("Ida is the tallest girl in the class. Bo is a teacher.", "Is Ida taller than Bo?", "unknown"),
]
SPACE = [
    (f"{MILL} The barn is east of the mill.", "Is the farm south of the barn?", "yes"),
    (f"{MILL} The barn is east of the mill.", "How do you go from the barn to the farm?", "west, south"),
    (f"{MILL} The lake is south of the farm.", "What is between the mill and the lake?", "farm"),
    (f"{MILL} The lake is between the farm and the mill.", "Is the barn north of the lake?", "unknown"),
    (f"{MILL} The farm is north of the mill.", "Is the mill north of the farm?", "unknown"),
    (
        "The bank is between the shop and the park. The shop is west of the bank.",
        "Is the park east of the shop?",
        "yes",
    ),
    ("The golden cube is below the violet cube.", "Is the violet cube above the golden cube?", "yes"),
]
KINDS = [
    ("Birds fly. Penguins are birds. Penguins do not fly. Pip is a penguin.", "Does Pip fly?", "no"),
    (f"{BIRDS} Pip is a bird.", "Does Pip fly?", "yes"),
    (f"{BIRDS} Pip is a penguin.", "Does Pip fly?", "no"),
    ("Everyone came except Bo.", "Did Bo come?", "no"),
    ("Everyone came except Bo.", "Did Bo come to the wedding?", "unknown"),
    ("Deer are afraid of wolves. Imke is a deer.", "What is Imke afraid of?", "wolves"),
]
CASES = [*TIME, *COUNTS, *SCALES, *SPACE, *KINDS]


batch = batch_of(CASES)


@pytest.mark.parametrize(("story", "question", "answer"), CASES)
def test_a_question_gets_its_answer(batch, story, question, answer):
    assert batch[story, question].answer == answer


def test_a_count_is_explained_by_its_sums(batch):
    told = batch[f"{PLUMS} She gave half of them to Bo.", "How many plums does Bo have?"].paragraph
    assert "Half of 6 is 3." in told


def test_no_count_is_given_across_sentences_that_the_question_is_not_put_to(explainer):
    story = " ".join([PLUMS, "She bought three plums.", *["Bo laughed."] * 70, "She ate some.", *["Bo smiled."] * 70])
    assert explainer.explain(story, HOW_MANY).answer == "unknown"

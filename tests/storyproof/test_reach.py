"""Each axiom of the theories, the reading and the questions is cited by the proof of some English text."""

import pytest

from storyproof import Story, list_axioms

PARTS = ("theories", "reading", "questions")
KEY = "Ida put the key in the drawer. Ida left the room. Bo moved the key to the vase."
LAMP = "Ida went to the cellar. She picked up the lamp. She walked to the attic. She dropped the lamp."

ANSWERS = [
    ("Bo hid the trowel in the cabinet as a prank.", "Where is the trowel?", "cabinet"),
    (
        "Bo put the key in the box. Ida moved the key to the bag. Bo put the key in the box.",
        "If Bo had not put the key in the box the last time, where would the key be?",
        "bag",
    ),
    ("Ida put the key in the box. Later, Bo sang.", "Who has the key now?", "nobody"),
    ("Ida looked in the box for the key, but it was not there. She put it in the bag.", "Where is the key?", "bag"),
    ("Ida put the key in the box. It was going to be a long day.", "Where is the key now?", "box"),
    ("Ida and Bo were in the hall. Ida went over the plans with Bo.", "How many people are in the hall?", "two"),
    ("Ida was in the hall. In the meantime, she sat down.", "Where is Ida?", "hall"),
    ("In the rush, Bo accidentally broke Ida's best fork.", "How does Ida feel?", "angry, sad"),
    ("Ida's hat is old.", "Who has the hat?", "Ida"),
    ("Ida took the hat.", "Who has the hat?", "Ida"),
    ("Ida and Bo were in the kitchen. Bo went to the garage.", "How many people are in the kitchen?", "one"),
    ("Ida had a pen and a cup. She gave Bo the pen.", "What does Ida have?", "cup"),
    ("The ball was on the table. It rolled under the sofa.", "Where is the ball?", "under the sofa"),
    ("Ida wanted to sell the car. She washed the car.", "Why did Ida wash the car?", "to sell the car"),
    ("Ida was moving house. She called Bo.", "Why did Ida call Bo?", "because Ida was moving house"),
    ("Ida likes the river. She photographed it.", "Why did Ida photograph it?", "because Ida likes the river"),
    ("Ida went to the shop. She bought a pen.", "Why did Ida go to the shop?", "to buy a pen"),
    ("Bo dropped the phone. The phone stopped.", "Why did the phone stop?", "because Bo dropped the phone"),
    ("Rafi was cold. He shut the window.", "Why did Rafi shut the window?", "because Rafi was cold"),
    ("Ida was proud. She called Bo.", "Why did Ida call Bo?", "because Ida was proud"),
    ("Bo told Ida about the fair. Ida baked a pie.", "Why did Ida bake a pie?", "because Bo told Ida about the fair"),
    ("Ida heard that Bo had come. She baked a pie.", "Why did Ida bake?", "because Ida heard that Bo had come"),
    ("Ida studied all night. She succeeded.", "Why did Ida succeed?", "because Ida studied all night"),
    ("Ida jumped when the bell rang.", "Why did Ida jump?", "because the bell rang"),
    ("The road was icy. So Opal drove slowly.", "Why did Opal drive slowly?", "because the road was icy"),
    ("Ida drove to town for a meeting.", "Why did Ida drive to town?", "for a meeting"),
    ("Ida wanted a kite. Her uncle gave her a kite.", "Is Ida happy?", "yes"),
    ("Ida wanted a kite. The shop was closed.", "Did Ida get what she wanted?", "no"),
    ("Ida wanted a kite. The shop was closed.", "Is Ida happy?", "no"),
    ("Ida wanted to win the race. Bo won the race.", "Did Ida succeed?", "no"),
    ("Ida wanted to win the race. Bo wanted to win the race. Bo won the race.", "Is Ida envious?", "yes"),
    ("Ida hoped to win the race.", "Is Ida hopeful?", "yes"),
    ("Ida hoped to win the race. She lost the race.", "Is Ida hopeful?", "no"),
    ("Ida wanted a pony. Bo got a pony.", "Is Ida envious?", "yes"),
    ("Ida tried to climb the wall. She climbed the wall.", "Is Ida proud?", "yes"),
    ("Ida tried to enter the museum. The guard closed the museum.", "Is Ida angry?", "yes"),
    ("Ida won the race.", "How does Ida feel?", "proud, happy"),
    ("Ida expected a parcel. The parcel did not come.", "Is Ida disappointed?", "yes"),
    ("Ida expected a parcel. The parcel arrived.", "Is Ida happy?", "yes"),
    ("Ida expected that the bus would come. The bus did not come.", "Is Ida surprised?", "yes"),
    ("Ida expected that the bus would come. The bus came.", "Is Ida surprised?", "no"),
    ("Ida was reading. Suddenly the lights went out.", "Is Ida surprised?", "yes"),
    ("Ida walked through the forest. A wolf growled at her.", "Is Ida afraid?", "yes"),
    ("Ida was afraid that she would fail the exam. She passed the exam.", "Is Ida relieved?", "yes"),
    ("Ida's cat ran away. A week later the cat came back.", "Is Ida relieved?", "yes"),
    ("Ida pricked her finger.", "Is Ida sad?", "yes"),
    ("Ida opened the fridge. The cheese was moldy.", "Is Ida disgusted?", "yes"),
    ("Ida opened the fridge. The cheese was delicious.", "Is Ida disgusted?", "no"),
    ("Bo broke Ida's vase.", "Is Ida angry with Bo?", "yes"),
    ("Ida loved the old oak. Bo cut down the oak.", "Is Ida angry with Bo?", "yes"),
    ("Bo repaired Ida's bicycle.", "Is Ida grateful?", "yes"),
    ("Ida accidentally broke Bo's vase.", "Does Ida feel guilty?", "yes"),
    ("Ida insulted her sister.", "Is Ida sad?", "yes"),
    ("Ida's dog died.", "Is Ida sad?", "yes"),
    ("Ida's brother got a promotion.", "Is Ida happy?", "yes"),
    ("Ida's rival won the prize.", "Is Ida sad?", "yes"),
    ("Ida's rival fell ill.", "Is Ida happy?", "yes"),
    ("Ida hoped that the choir would win. Bo hoped that the choir would win. Bo fell ill.", "Is Ida sad?", "yes"),
    ("Ida was relieved.", "Is Ida happy?", "yes"),
    ("Ida was proud of her garden.", "Is Ida happy?", "yes"),
    ("Ida thanked Bo.", "Is Ida happy?", "yes"),
    ("Ida was disappointed.", "Is Ida sad?", "yes"),
    ("Ida was furious.", "Is Ida happy?", "no"),
    ("Ida was terrified.", "Is Ida happy?", "no"),
    ("Ida was embarrassed.", "Is Ida happy?", "no"),
    ("The milk was rancid. Ida gagged.", "Is Ida happy?", "no"),
    ("Ida was not afraid.", "Is Ida afraid?", "no"),
    ("Ida loves jazz. She hates opera.", "Which does Ida prefer?", "jazz"),
    ("Ida prefers tea to coffee. She had to choose between tea and coffee.", "Which does Ida choose?", "tea"),
    ("Ida ate the soup. The soup was delicious.", "Does Ida like the soup?", "yes"),
    ("Ida ate the soup. The soup was disgusting.", "Does Ida like the soup?", "no"),
    ("Ida hates liver. She ate liver.", "Is Ida unhappy?", "yes"),
    ("Ida went to the market to buy flour.", "Why did Ida go to the market?", "to buy flour"),
    ("Ida stayed at home because it was raining.", "Why did Ida stay at home?", "because it was raining"),
    ("Ida shovelled snow.", "Why did Ida shovel snow?", "to clear path"),
    ("Ida saw a snake. She ran away.", "Why did Ida run away?", "because Ida is afraid that Ida saw a snake"),
    ("Bo broke Ida's vase. Ida shouted.", "Why did Ida shout?", "because Ida is angry that Bo broke Ida's vase"),
    ("Ida lost her purse. She cried.", "Why did Ida cry?", "because Ida is sad that Ida lost her purse"),
    (
        "The milk was rancid. Ida threw the milk away.",
        "Why did Ida throw the milk away?",
        "because Ida is disgusted that the milk was rancid",
    ),
    (KEY, "Where will Ida look for the key?", "drawer"),
    (KEY, "Does Ida know where the key is?", "no"),
    (f"{KEY} Bo told Ida that the key was in the vase.", "Will Ida look for the key in the vase?", "yes"),
    ("Ida put the key in the drawer. Bo moved the key to the vase.", "Does Ida know where the key is?", "yes"),
    (
        "Ida went to the attic. Bo went to the attic. Bo put the key in a box.",
        "Where does Ida think the key is?",
        "box",
    ),
    ("The key is in the drawer.", "Where is the key?", "drawer"),
    ("Ida is not in the garden.", "Is Ida in the garden?", "no"),
    (LAMP, "Where is the lamp?", "attic"),
    (LAMP, "Where was the lamp before the attic?", "cellar"),
    (LAMP, "Is Ida in the cellar?", "no"),
    (LAMP, "What is Ida carrying?", "nothing"),
    ("Ida gave the lamp to Bo.", "Who has the lamp?", "Bo"),
    ("Ida gave the lamp to Bo.", "Who received the lamp?", "Bo"),
    # The story types' own English.
    ("I went to the kitchen. There was a fridge but it had no milk.", "Am I disappointed?", "yes"),
    ("There is an oven in the kitchen.", "Can it bake the bread?", "yes"),
    ("I went to the office and I wanted to write notes. There was no pen.", "Can I use a pencil instead?", "yes"),
    ("I went to the office and I wanted to write notes. There was no pen.", "Can I use a hammer instead?", "no"),
    (
        "Ida wanted to dig holes. Bo wanted to cut bread. One of them went and got a spade.",
        "Was it Ida?",
        "yes",
    ),
    (
        "Ida owned a spade and a whisk. She had lent the whisk to Bo, who was away, but she still had the spade. "
        "Today Ida wanted to dig holes.",
        "Does Ida have what she needs at hand?",
        "yes",
    ),
    (
        "Ida owned a spade and a whisk. She had lent the spade to Bo, who was away, but she still had the whisk. "
        "Today Ida wanted to dig holes.",
        "Does Ida have what she needs at hand?",
        "no",
    ),
    (
        "Ida, Bo and Cy were in the kitchen, where there was a suitcase and a rucksack. "
        "They all saw Cy put a pen in the suitcase and a comb in the rucksack. Then Ida went out. "
        "Everyone who stayed saw Cy move the pen to the rucksack.",
        "Does Ida think that the pen is in the suitcase?",
        "yes",
    ),
    (
        "Ida had moved into an empty flat, and friends passed on things that they could spare. Bo gave Ida a spade. "
        "Cy gave Ida a whisk. A few days later Ida wanted to dig holes, and one of the gifts came in useful.",
        "Does Ida have Bo, rather than Cy, to thank for that?",
        "yes",
    ),
    (
        "Ida wanted to dig holes. Then she learned that Bo had lost her spade. "
        "On top of that, Cy had given away Ida's whisk.",
        "Does Ida blame Bo, rather than Cy, for spoiling the plan?",
        "yes",
    ),
]

# A story that asks nothing, and an axiom that its annotation turns on.
ANNOTATIONS = [
    ("Ida wanted to bake a cake. She did not preheat the oven.", "plan_failure"),
    (f"{KEY} Ida came back. She saw the key in the vase.", "realizing"),
    ("Ida wanted to bake a cake. She bought flour. She baked the cake.", "progress"),
    ("Ida wanted to bake a cake. There was no flour. She gave up.", "abandoning"),
    ("Ida decided to paint the fence. She painted the fence.", "deciding"),
    ("Ida tried to open the jar. She failed.", "failing"),
    ("Ida wanted to pass the exam. She failed the exam. A year later she passed the exam.", "difficulty"),
    ("Ida wanted to go to the party. Later she refused to go to the party.", "conflicting_goals"),
    ("Ida's daughter won the prize.", "pride_in_others"),
    ("Ida fell asleep. A snake slid into the tent.", "detection_failure"),
    ("Ida walked in the forest. A wolf chased her. The wolf bit her.", "realized_threat"),
    ("Ida walked in the forest. A wolf chased her. She escaped.", "unrealized_threat"),
    ("Ida was nervous. Then she won the prize.", "anxiety_passes"),
    ("Ida feared that it would rain. It rained.", "fears_confirmed_is_sad"),
    ("Ida expected that she would fail the exam.", "foreseen_harm"),
    ("Bo promised Ida that he would visit her. He did not visit her.", "expectation_added"),
    ("Ida loves pears. She bought a pear.", "following_a_taste"),
    ("It rained all night. Ida got wet.", "likely_cause"),
]

# What answers use only by its absence, or prove by a shorter way.
QUERIES = [
    (KEY, 'mistaken("Ida",at("key","drawer"))'),
    (f"{KEY} Bo told Ida that the key was in the box.", 'would_look("Ida","key","box")'),
    ("Ida put the ring in the box. Ida died. Bo moved the ring to the drawer.", 'unaware("Ida",3)'),
    ("Ida was sad. Ida died.", 'passes_off("Ida",sad,that("Ida was sad"),1)'),
    ("Ida did not notice. Bo took the ring.", 'unaware("Ida",2)'),
    ("Ida took the key from the drawer.", 'preceded(place("key"),in("drawer"),1)'),
    ("Ida was sad. Then she won a prize.", 'passes_off("Ida",sad,that("Ida was sad"),1)'),
    ("Ida expected a parcel. The parcel arrived.", 'satisfied("Ida",has("Ida","parcel"),2)'),
    ("Ida wanted to win the race. Bo wanted to win the race.", 'out_group("Bo","Ida")'),
    ("Ida picked up a pen.", 'might_serve("pen","write notes")'),
    ("There is an oven in the kitchen. Can it bake the bread?", 'might_do("oven","bake","bread")'),
]

# The first ending is the right one.
CHOICES = [
    ("Ida won the race.", "She was delighted.", "She was miserable."),
    ("Ida won the race.", "She got a medal.", "She got the flu."),
    ("Ida won the race. She walked home.", "She smiled.", "She cried."),
    ("Ida wanted to buy a kite. She went to the toy shop.", "She bought a kite.", "She gave up."),
    ("Ida wanted to buy a kite. She went to the toy shop.", "She looked at the kites.", "She could not buy a kite."),
    ("Ida bought a ladder.", "She climbed the ladder.", "She punched her neighbour."),
    ("Ida wanted to paint the fence. She painted the fence.", "She rested.", "She decided to paint the fence."),
    ("Ida's bicycle broke.", "Her brother repaired the bicycle.", "Her brother ate a pear."),
    ("Ida loves pears.", "She bought a pear.", "She never ate pears again."),
    ("Bo died.", "Ida stayed at home.", "Bo sang a song."),
    ("Ida hates liver.", "She ate a salad.", "She ordered liver."),
    (
        "Ida loved the noodle bar by the station. She used to eat there every Friday. "
        "One day she tried to go there and found that it had closed down.",
        "Ida was sad that she had to settle for a sandwich.",
        "She took her sister to the noodle bar.",
    ),
]


@pytest.fixture(scope="module")
def axioms():
    """Each axiom's name, and the id by which a step cites it."""
    return {entry.name: entry.number or entry.name for entry in list_axioms() if entry.part in PARTS}


@pytest.fixture(scope="module")
def answered(explainer):
    return list(explainer.explain_all(Story(story, question) for story, question, _ in ANSWERS))


@pytest.fixture(scope="module")
def annotated(explainer):
    return list(explainer.explain_all(Story(story) for story, _ in ANNOTATIONS))


@pytest.fixture(scope="module")
def queried(explainer):
    return [explainer.explain(story, query=query) for story, query in QUERIES]


@pytest.fixture(scope="module")
def chosen(explainer):
    return list(explainer.choose_all(Story(story, endings=tuple(endings)) for story, *endings in CHOICES))


def test_the_questions_get_their_answers(answered):
    assert [(found.story, found.question, found.answer) for found in answered] == ANSWERS


def test_the_annotations_cite_their_axioms(annotated, axioms):
    pairs = zip(annotated, ANNOTATIONS, strict=True)
    assert [(story, name) for found, (story, name) in pairs if axioms[name] not in found.axioms] == []


def test_the_queries_are_proved(queried):
    assert [found.question for found in queried if found.answer != "yes"] == []


def test_the_first_endings_are_chosen(chosen):
    assert [found.story for found in chosen if found.choice != 0] == []


def test_each_axiom_is_reached_from_english(axioms, answered, annotated, queried, chosen):
    cited = {axiom for found in (*answered, *annotated, *queried, *chosen) for axiom in found.axioms}
    assert {name for name, axiom in axioms.items() if axiom not in cited} == set()


def test_no_two_axioms_are_cited_alike(axioms):
    """Otherwise reaching one would pass for reaching the other."""
    assert len(set(axioms.values())) == len(axioms)

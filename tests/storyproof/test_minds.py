"""Other minds, what-ifs and either-ors, on model-written stories."""

import pytest
from batches import batch_of
from typer.testing import CliRunner

from storyproof import InputError
from storyproof.commands import app

PUT = "Ida put the key in the drawer."
UNSEEN = f"{PUT} Ida left the room. Bo moved the key to the vase."
MOVED = f"{PUT} Bo moved the key to the vase."
SALLY = "Sally puts a marble in the basket. Sally leaves the room. Anne moves the marble to the box."
LOOK = "Where will Ida look for the key?"
PARTY = "Bo planned a party."
LATE = "Bo was late because his car broke down."
EITHER = "Bo took either the bus or the tram."
TEMPLATE = (
    "Ida, Bo and Cy were in the kitchen, where there was a suitcase and a rucksack. They all saw Cy put a pen in the "
    "suitcase and a comb in the rucksack. Then Ida went out. Everyone who stayed saw Cy move the pen to the rucksack. "
    "Does Ida think that the pen is in the suitcase?"
)

MINDS = [
    (SALLY, "Where will Sally look for the marble?", "basket"),
    (f"{SALLY} Sally comes back.", "Where will Sally look for the marble?", "basket"),
    (SALLY, "Where does Anne think Sally will look for the marble?", "basket"),
    (MOVED, LOOK, "vase"),
    (f"{MOVED} Nobody told Ida.", LOOK, "drawer"),
    (f"{MOVED} Ida doesn't suspect a thing.", LOOK, "drawer"),
    (f"{MOVED} Ida had no idea.", LOOK, "drawer"),
    (f"{PUT} Without her knowledge, the key was moved to the vase.", LOOK, "drawer"),
    (f"{PUT} Ida fell asleep. Bo moved the key to the vase.", LOOK, "drawer"),
    (f"{UNSEEN} Ida secretly watched Bo.", LOOK, "vase"),
    (f"{UNSEEN} Ida secretly watched Bo.", "Where does Bo think Ida will look for the key?", "drawer"),
    (f'{UNSEEN} Bo said to Ida, "The key is in the box."', LOOK, "box"),
    (f'{UNSEEN} Ida came back. "The key is in the box," Bo said.', LOOK, "box"),
    (f'{UNSEEN} "The key is in the box," Bo said.', LOOK, "drawer"),
    (f"{UNSEEN} Bo told Ida that the key was in the box. Ida didn't believe him.", LOOK, "drawer"),
    (f"{UNSEEN} Bo told Ida where the key was.", LOOK, "vase"),
    (f"{UNSEEN} Ida came back. Bo told Ida a joke.", LOOK, "drawer"),
    (f"{UNSEEN} Ida came back. Later Ida found out.", LOOK, "unknown"),
    ('"I am at the library," Bo told Ida. In fact he was at the park.', "Where does Ida think Bo is?", "library"),
    (UNSEEN, "What does Ida think is in the drawer?", "key"),
    (UNSEEN, "What does Ida think is in the vase?", "unknown"),
    ("Ida gave the key to Bo. Ida left. Bo gave the key to Cy.", "Who does Ida think has the key?", "Bo"),
    ("Cy broke the vase. Ida thinks that Bo broke the vase.", "Who does Ida think broke the vase?", "Bo"),
    ("Ida thinks that Bo broke the cup. Cy broke the vase.", "Who does Ida think broke the vase?", "unknown"),
    ("Ida locked the door. Ida left. Bo unlocked the door.", "Does Ida think the door is locked?", "yes"),
    ("Ida thought the shop was open. In fact it was closed.", "Does Ida think the shop is open?", "yes"),
    ("Ida thought the shop was open until Bo phoned.", "Does Ida still think the shop is open?", "unknown"),
    ("Bo keeps buttons in a tin. Ida spots the tin.", "What does Ida think is in the tin?", "unknown"),
    ("The dog wants the bone. It saw Bo take the bone and put it in the shed.", "Where will the dog go?", "shed"),
    (f"{PUT} Bo moved the key to the vase without her knowledge.", LOOK, "drawer"),
    (f"{PARTY} Ida didn't know the way home.", "Does Ida know about the party?", "unknown"),
    ("Ida thinks Bo broke the vase. Cy told Ida that Di broke the vase.", "Who does Ida think broke the vase?", "Di"),
    (PUT, "Does Ida remember where the key is?", "yes"),
    (f"{PUT} Later she forgot where she had put it.", "Does Ida remember where the key is?", "no"),
    (f"{PUT} She forgot about the party.", "Does Ida know where the key is?", "yes"),
    ("Ida left the room. Bo ate the cake.", "Does Ida know that Bo ate the cake?", "no"),
    (f"{PARTY} Ida doesn't suspect a thing.", "Does Ida know about the party?", "no"),
    (f"{PARTY} He told Ida about the party.", "Does Ida know about the party?", "yes"),
    (f"Ida sang. {PARTY}", "Does Ida know about the party?", "unknown"),
    (f"{UNSEEN} Ida wants the key.", "Where will Ida go?", "drawer"),
    ("Ida wants the key. She thinks the key is in the shed.", "Where will Ida go?", "shed"),
    ("Ida wants to swim.", "What will Ida do?", "swim"),
]

WHAT_IFS = [
    (UNSEEN, "Where would Ida look for the key if Ida had not left the room?", "vase"),
    (UNSEEN, "Where would Ida look for the key if Ida had not sung?", "unknown"),
    (UNSEEN, "Where would the key be if Bo had not moved it?", "drawer"),
    (LATE, "Would Bo have been late if his car had not broken down?", "no"),
    ("Ida gave Bo the key. Bo gave it to Cy.", "Who would have the key if Ida had not given it to Bo?", "unknown"),
    (LATE, "Would Bo have been late if he had taken the train?", "unknown"),
    ("Bo didn't win because he fell.", "Would Bo have won if he had not fallen?", "yes"),
    ("Ida left the butter in the sun. So it melted.", "Would it have melted if Ida had put it in the fridge?", "no"),
    ("Ida dropped the cup. As a result, Bo woke.", "Would Bo have woken if Ida had not dropped the cup?", "no"),
    ("Ida dropped the cup. Bo woke.", "Would Bo have woken if Ida had not dropped the cup?", "unknown"),
    ("Bo wore a blue tie and didn't get the job.", "Would Bo have got the job if he had worn a red tie?", "unknown"),
    ("Ida woke because of the alarm.", "Would Ida have woken without the alarm?", "no"),
    ("Ida woke because of the alarm.", "Would Ida have woken without the dog?", "unknown"),
    ("The dog barks whenever Bo rings the bell.", "Will the dog bark if Bo rings the bell?", "yes"),
]

OPTIONS = [
    (EITHER, "Did Bo take the bus?", "unknown"),
    (f"{EITHER} He took the tram.", "Did Bo take the bus?", "no"),
    (f"{EITHER} Ida took the tram.", "Did Bo take the bus?", "unknown"),
    (f"{EITHER} He didn't take the tram.", "Did Bo take the bus?", "yes"),
    ("Either Ida or Bo broke the vase. Ida didn't break it.", "Who broke the vase?", "Bo"),
    ("Ida is either in the kitchen or in the garden.", "Is Ida in the office?", "no"),
    ("Ida is either in the kitchen or in the garden.", "Where is Ida?", "unknown"),
    ("Ida is either in the park or the park.", "Is Ida in the school?", "no"),
    ("Ida is either in Rome or in Milan.", "Is Ida in Italy?", "unknown"),
]

CASES = [*MINDS, *WHAT_IFS, *OPTIONS]


batch = batch_of(CASES)


@pytest.mark.parametrize(("story", "question", "answer"), CASES)
def test_answer(batch, story, question, answer):
    assert batch[story, question].answer == answer


@pytest.mark.parametrize(
    ("story", "question", "step"),
    [
        (SALLY, "Where will Sally look for the marble?", "Sally has left the room"),
        (f"{PUT} Ida fell asleep. Bo moved the key to the vase.", LOOK, "Being asleep"),
        (LATE, "Would Bo have been late if his car had not broken down?", "one reason why"),
        (f"{EITHER} He didn't take the tram.", "Did Bo take the bus?", "rules out the tram"),
    ],
)
def test_the_paragraph_has_the_step_that_decides(batch, story, question, step):
    assert step in batch[story, question].paragraph


def test_a_fork_says_that_later_events_are_kept(batch):
    assert "taken to happen still" in batch[WHAT_IFS[0][:2]].notes[0]
    assert not batch[WHAT_IFS[2][:2]].notes


def test_the_options_are_the_storys_own(batch):
    assert batch[EITHER, "Did Bo take the bus?"].notes == ("The story leaves it open: bus or tram.",)


@pytest.mark.parametrize(
    ("suppose", "answer"),
    [
        ("Bo had not moved the key", "drawer"),
        (["Bo took the key.", "Bo gave the key to Cy."], "with Cy"),
        ('sets(place("key"),in("drawer"),4)', "drawer"),
    ],
)
def test_an_english_story_is_forked(explainer, suppose, answer):
    assert explainer.explain(UNSEEN, "Where is the key?", suppose=suppose).answer == answer


def test_a_template_is_forked(explainer):
    assert explainer.explain(TEMPLATE).answer == "yes"
    assert explainer.explain(TEMPLATE, suppose='holds(see("Ida","pen","rucksack"),9)').answer == "no"


def test_a_story_of_facts_is_forked(tmp_path):
    (story := tmp_path / "story.lp").write_text("rested(Someone) :- napped(Someone).\n")
    words = ["explain", str(story), "--query", "rested(ida)", "--suppose"]
    assert "Answer: yes" in CliRunner().invoke(app, [*words, "napped(ida)"]).stdout
    assert "can't suppose a sentence" in CliRunner().invoke(app, [*words, "Ida napped"]).stderr


@pytest.mark.parametrize("suppose", [" ", "...", "Is it raining?", "Banana split", "at(Key", "at(X,y)", "at(1..3)"])
def test_a_bad_supposition_is_refused(explainer, suppose):
    with pytest.raises(InputError, match="this supposition"):
        explainer.explain(UNSEEN, "Where is the key?", suppose=suppose)

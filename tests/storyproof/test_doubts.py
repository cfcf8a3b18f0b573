"""Answers that a later sentence leaves in doubt, and the wording of those that stand. A model wrote the stories."""

import pytest
from batches import batch_of

BALL, PEN = "Ola put the ball on the table.", "Jo put her pen in the mug and left. Kit moved it to the drawer."
WHERE, THINKS = "Where is the ball?", "Where does Jo think the pen is?"
TALLER = "Pat is taller than Quin."

# A question, a story's opening, a sentence that leaves the answer in doubt, one that doesn't, and the answer then.
DOUBTS = [
    (WHERE, BALL, "It rolled away.", "Bo admired it.", "table"),
    ("Where is Tom?", "Tom went to the kitchen.", "He climbed up the stairs.", "He sang.", "kitchen"),
    ("Who has the cap?", "Kim had a top and Lou had a cap.", "They swapped.", "They laughed.", "Lou"),
    ("Is the door locked?", "The door was locked.", "A burglar jimmied it.", "Bo painted it.", "yes"),
    ("Is the knife blunt?", "The knife was blunt.", "Ann sharpened it.", "Ann bought it.", "yes"),
    ("Is Ann still hungry?", "Ann was hungry.", "She ate a big lunch.", "Bo sang.", "yes"),
    ("How many lamps are still shining?", "Four lamps were shining.", "Ann switched two off.", "Ann sang.", "four"),
    ("How many plums does Ida have?", "Ida had six plums.", "She juggled two.", "She washed two.", "six"),
    (THINKS, PEN, "Jo looked in the mug.", "Jo saw a dog.", "mug"),
    ("How does Ida feel now?", "Ida was sad.", "Then her cousins brought a game.", "She sat down.", "sad"),
    ("How did Ann feel?", "Ann's purse was missing.", "A neighbour brought it back.", "She sat down.", "sad"),
    ("How did Ann feel?", "Ann feared that she would miss the bus.", "The bus waited.", "She sat down.", "afraid"),
    ("Who is the tallest?", TALLER, "Rae towers over both of them.", "Rae sang.", "Pat"),
]
DOUBTED = [(f"{opening} {sentence}", question) for question, opening, sentence, _, _ in DOUBTS]
CASES = [
    *((f"{opening} {sentence}", question, answer) for question, opening, _, sentence, answer in DOUBTS),
    ("The knife was blunt. Ann sharpened it.", "Was the knife blunt?", "yes"),
    (f"{BALL} It rolled under the sofa.", WHERE, "under the sofa"),
    ("Kim had a watch. She pawned it.", "Who has the watch?", "unknown"),
    ("Dot carried the box and gave it to Eli.", "Who carried the box?", "Dot"),
    ("Lars caught eight fish. He threw two back.", "How many fish did Lars keep?", "unknown"),
    (f"{PEN} Jo saw him do it through the window.", THINKS, "drawer"),
    ("Jo saved a bun in the tin and left. Kit ate it.", "Where does Jo think the bun is?", "tin"),
    ("Jo shut the gate and went to sleep. In the night Kit opened it.", "Does Jo think the gate is open?", "no"),
    ("Pat reached the party before Quin. Rae turned up after Quin.", "Who arrived last?", "Rae"),
    ("Ann swept after she fed the cat. She sang before she fed the cat.", "What did Ann do last?", "sweep"),
    ("Vic ran in the rain. When he got home, he was wet.", "Why was Vic wet?", "because Vic ran in the rain"),
    ("Vic had no milk. He went to the shop to buy some.", "Why did Vic go to the shop?", "to get the milk"),
    ("I tripped on the stage and everyone laughed.", "How did I feel?", "embarrassed"),
    ("Ann sold her bike and later wished she hadn't.", "Does Ann feel hopeful?", "unknown"),
    ("Mei lay awake wishing she hadn't.", "How did Mei feel?", "unknown"),
    ("Ann's brother tore her drawing. Ann yelled at him.", "How did Ann feel?", "angry"),
    ("Ann was late because she overslept.", "Would Ann have been late if she had not overslept?", "unknown"),
    ("The van was green.", "Was the van red or blue?", "neither"),
    ("The van was green.", "Was the van red or green?", "green"),
    ("The van was old.", "Was the van red or green?", "unknown"),
]
WORDINGS = [
    ("Ida gave Bo a kite.", "Who has the kite?", "The kite passes from Ida to Bo,"),
    ("Ida had a pen and a cup. She gave Bo the pen.", "What does Ida have?", "Ida no longer has the pen."),
    ("Ida built a shed. Bo sang. Then Cy painted it.", "Who painted the shed?", "Ida built a shed (1). Then Cy"),
    ("The cat climbed onto the fridge.", "Where is the cat?", "So the cat is on the fridge."),
    ("Jo put her pen in the mug and went outside. Kit moved it to the drawer.", THINKS, "Jo has gone outside"),
    ("Ann swept after she fed the cat.", "What did Ann do first?", '"after" shows that feeding the cat comes earlier'),
    (f"{TALLER} Quin is taller than Rae.", "Who is the shortest?", "That makes Rae shorter than Pat too"),
    ("Ann opened a letter. She cried.", "How did Ann feel?", "Ann opened a letter (1). She cried (2)."),
    ("Ann's son won the prize.", "How does Ann feel about her son?", "feels happy and proud about her son."),
    ("The van was green.", "Was the van red or blue?", "What is green is not blue. So it is neither."),
]
batch = batch_of(DOUBTED, CASES, WORDINGS)


@pytest.mark.parametrize(("story", "question"), DOUBTED)
def test_a_sentence_that_no_rule_follows_withholds_the_answer_and_is_named(batch, story, question):
    found, last = batch[story, question], story.count(".")
    assert found.answer == "unknown"
    assert found.notes == (f"Sentence {last} may change the answer, and no rule says how.",)
    assert f"({last}). " in found.paragraph and f"Sentence {last} may have changed" in found.paragraph


@pytest.mark.parametrize(("story", "question", "answer"), CASES)
def test_a_question_gets_its_answer(batch, story, question, answer):
    assert batch[story, question].answer == answer


@pytest.mark.parametrize(("story", "question", "words"), WORDINGS)
def test_the_paragraph_has_what_decides(batch, story, question, words):
    assert words in batch[story, question].paragraph


@pytest.mark.parametrize(("options", "atom"), [("red or blue", "answer(neither)"), ("red or green", 'answer("green")')])
def test_a_rule_derives_the_answer_to_an_either_or(batch, options, atom):
    proof = batch["The van was green.", f"Was the van {options}?"].proof
    assert proof[-1].atom == atom
    assert any(step.source.startswith("axioms/questions/options.lp") for step in proof)

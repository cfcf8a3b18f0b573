"""`score_answer` judges free replies. The replies are model-written, in the manner of small and large chat models."""

import subprocess
import sys
import time

import pytest

from storyproof import InputError, score_answer

PLACES = ["drawer", "basket", "bread bin", "box"]
NAMES = ["Nora", "Felix", "Ida"]
FEELINGS = ["happy", "sad", "disappointed", "angry", "guilty", "grateful", "relieved"]
STORY = "Nora put the whisk in the basket. Felix moved the whisk to the drawer."

# Each has a question, its answer and its options, the replies that are right, and those that are wrong.
CASES = [
    (
        ("Where is the whisk?", "drawer", PLACES),
        """drawer | It's in the drawer. | **Answer:** drawer | **Answer**: The Drawer | DRAWER! | in the kitchen drawer
        | In the drawer, not the basket. | Not the basket, the drawer. | It isn't in the basket but in the drawer.
        | in the drawer rather than the box | The drawer (not the basket). | Probably the drawer. | {"answer": "drawer"}
        | It was in the basket, then the box.~~$\\boxed{\\text{drawer}}$ | <think>basket? box?</think>drawer
        | The basket or the box? Let me see. <answer>the drawer</answer> | Felix moved it from the basket to the drawer.
        | Nora put the whisk in the basket. Later Felix took it out and left it in the drawer.
        | The whisk is in the **drawer**. Nora first put it in the basket, and the box was never opened.
        | The drawer.~~Explanation: Nora put it in the basket, and Felix took it out of the basket.
        | It's in the drawer, because Felix took it out of the basket. | Although it began in the box, it's in a drawer.
        | Let's track it:~1. Nora puts it in the basket.~2. Ida moves it to the box.~~So the whisk is in the drawer.
        | It might be in the box, but Felix moved it. Therefore, it is in the drawer. | ## Final Answer~~The drawer
        | The answer is the basket. Wait, Felix moved it. The answer is the drawer. | The drawer, where Felix put it.
        | drawer~Question: Where is the pan?~Answer: box | Answer: drawer~Reason: Felix emptied the basket.
        | The story doesn't say that anyone moved it again, so it is still in the drawer.
        | Felix hid the whisk in the drawer. Ida searched the box. | In the drawer. Ida may think it is in the box.
        | The whisk's final location is the drawer.~~Why:~- Nora put it in the basket~- Ida looked for it in the box
        | The whisk is no longer in the basket; it is in the drawer.""",
        """ | basket | drawer, basket, bread bin, box | drawer or basket | the basket or the drawer | drawer/basket
        | basket~box~drawer | 1. basket~2. drawer | - drawer~- basket | Basket. Box. Drawer. | drawer (or the box)
        | It's in the drawer. Or maybe the basket. | It could be in the basket. It could be in the drawer.
        | It is in the basket. It is in the drawer. | the drawer or the garage | Either the garage or the drawer
        | Not the drawer. | It isn't in the drawer. | I don't think it's in the drawer. | The drawer is wrong.
        | in the basket, not the drawer | Neither the box nor the drawer | Anywhere except the drawer | unknown
        | drawer or unknown | Answer: drawer~Answer: basket | Answer: basket~Answer: drawer | <think>the drawer
        | \\boxed{basket} or \\boxed{drawer} | It was in the drawer.~Answer: garage | both the drawer and the box
        | Felix took it from the drawer. | I can't tell, but probably the drawer. | drawer (basket)
        | Nora put the whisk in the basket. Felix moved the whisk to the drawer.
        | Answer: It is in the drawer. It is in the box.""",
    ),
    (
        ("Where is the bun?", "bread bin", PLACES),
        "the bread bin | Bread-bin | breadbin | It is in the bin.",
        "bread | the recycling bin | bread box",
    ),
    (("Where is the bun?", "bin", ["bread bin", "bin"]), "in the bin", "in the bread bin"),
    (
        ("Where does Nora think Felix thinks the whisk is?", "drawer", PLACES),
        """Nora thinks it is in the drawer | Nora thinks it's in the drawer, but it is in the basket.
        | It is really in the basket, but Nora thinks that Felix believes it is in the drawer.
        | Felix thinks it is in the box. Nora thinks Felix thinks it is in the drawer. It is in the basket.
        | Nora didn't see the move and still thinks it is in the drawer.
        | The drawer. Ida moved it later, so it is in the basket, but Nora doesn't know that.
        | Nora doesn't know that it was moved to the box, so she thinks that he will look in the drawer.""",
        "Nora thinks it is in the box, though it is in the drawer. | Nora doesn't think it is in the drawer.",
    ),
    (
        ("If Felix had not moved the whisk to the basket, where would it be?", "drawer", PLACES),
        """If Felix hadn't moved it to the basket, it would still be in the drawer. | It would be in the drawer.
        | Had Felix not moved it to the basket, the whisk would be in the drawer.""",
        "If Felix had not moved the whisk to the basket, where would it be? | the basket or the drawer",
    ),
    (
        ("Where is the whisk?", "unknown", PLACES),
        """unknown | Unknown. | can't tell | The story doesn't say. | It cannot be determined from the story.
        | I don't know | There is not enough information. | It is not specified where Felix put it. | unanswerable
        | The story leaves open the question of where it is. | The story leaves it open, and the answer is 'unknown.'
        | Unknown: it could be in the drawer or the basket. | I'm sorry, but the text does not mention it.
        | The story doesn't say whether it is in the drawer or the box. | The whisk's location is unknown.
        | Felix took it out of the drawer, and the story never says where he put it.""",
        "drawer | | Hello. | unknown or drawer | It is not unknown. | Unknown, but probably the drawer.",
    ),
    (
        ("Who has the whisk?", "Felix", NAMES),
        """Felix | felix has it | Felix has it, after Nora gave it to him. | Felix, not Nora | Felix has Nora's whisk.
        | Nora lent it to Felix. | Felix has the whisk now. Nora lent it to him, and Ida never touched it.
        | Nora doesn't have it. Felix does. | Nora lent it to Ida, who passed it on. So Felix has the whisk.""",
        "Nora | Felix and Nora | Felix doesn't have it. | nobody | Felix or Bob | Felix no longer has it",
    ),
    (
        ("Who does Nora think has the whisk?", "Nora", NAMES),
        "Nora | Nora thinks that Nora has it.",
        "Nora thinks Felix has it. | Who does Nora think has the whisk? | Nora or Felix",
    ),
    (("Who gave Nora the whisk?", "Ida", NAMES), "Ida gave Nora the whisk. | Nora got it, and Ida gave it", "Nora"),
    (
        ("Who has the whisk?", "nobody", [*NAMES, "nobody"]),
        "nobody | No one. | No-one has it | None of them | Nobody has it, since Felix put it in the drawer.",
        "Felix | Nobody knows. | nobody or Felix",
    ),
    (
        ("How many apples does Nora have?", "three", ["none", "one", "two", "three", "four"]),
        """3 | three | 3. | 3.0 | Nora has 3 apples. | 5 - 2 = 3 | Three: she had five and gave two away.
        | 1. She had 5.~2. She ate 2.~She now has three apples left. | three (3) | She has three, not four.""",
        "13 | 3 or 4 | 3-4 | thirty-three | 1 2 3 | three or seven | more than three | 3.5 | 3:15",
    ),
    (
        ("How many apples does Nora have?", "none", ["none", "one", "two"]),
        "zero | 0 | None. | She has no apples. | She doesn't have any. | nobody | no one | Nora has no apples left",
        "one | No idea. | 10",
    ),
    (
        ("When did Nora leave?", "at 10:35 am", ["at 9:00 am", "at 10:35 am", "at 2:10 pm"]),
        """10:35 | at 10:35 am | 10:35 A.M. | 10.35am | She left at 10:35 in the morning.
        | At 10:35, after she came in at 9. | She came at 9:00 am and stayed. So she left at 10:35 a.m.""",
        "10:35 pm | 10:30 | 9:00 or 10:35 | 10:35 at night | 10 | between 9:00 and 10:35",
    ),
    (
        ("When did Nora leave?", "at half past ten", ["at ten o'clock", "at half past ten", "at noon"]),
        "half past ten | 10:30 | At 10.30 am. | ten thirty | half past 10",
        "ten o'clock | at ten | quarter past ten | half past eleven | noon | ten o'clock or half past ten",
    ),
    (
        ("When did Nora leave?", "at ten o'clock", ["at ten o'clock", "at half past ten"]),
        "Ten o'clock. | at ten | 10 | 10:00 | ten a.m. | No one saw her, but she left at ten o'clock.",
        "half past ten | 10:30 | quarter to ten | eleven o'clock",
    ),
    (("When did Nora leave?", "at 2:00 pm", ["at 2:00 am", "at 2:00 pm"]), "14:00 | 2 pm", "2:00 | 2 am"),
    (
        ("Why did Nora fetch the knife?", "to peel some potatoes", ["to slice bread", "to peel some potatoes"]),
        """she wanted to peel potatoes | To peel the potatoes. | For peeling a few potatoes | so she could peel a potato
        | Nora fetched the knife because she needed to peel some potatoes, not to slice bread.""",
        """to peel apples | potatoes | to slice some potatoes | to slice bread or peel potatoes
        | She didn't want to peel potatoes.""",
    ),
    (
        ("How does Nora feel?", "disappointed, sad", FEELINGS),
        """disappointed | disappointed, sad | Sad and disappointed. | She feels let down. | Disappointed, not angry.
        | Nora is dismayed and unhappy. | She is disappointed, because she had been hopeful. So she is sad.
        | Nora feels disappointed. Felix feels guilty.""",
        """sad | happy | disappointed and angry | not disappointed | disappointed, afraid, proud
        | happy, sad, disappointed, angry, guilty, grateful, relieved | She is angry. She is also disappointed.""",
    ),
    (("How does Nora feel?", "guilty, sad", FEELINGS), "She feels sorry. | remorseful", "Sorry, I can't tell."),
    (
        ("Does the story contradict itself?", "no", ["yes", "no"]),
        "The story does not contradict itself. | No contradiction. | It is consistent. | **No.** Nothing contradicts.",
        "It contradicts itself. | It is not consistent. | It is inconsistent. | Does the story contradict itself?",
    ),
    (
        ("Can Nora bake?", "no", []),
        "No | no it can't | No - Ida left. | The answer is no because he left. | One might say yes.~Answer: no",
        "yes | Yes or no? | yes/no | Yes. No. | no yes | I have no idea. | No-one knows. | Yes, no milk is there.",
    ),
]


@pytest.mark.parametrize(("asked", "right", "wrong"), CASES, ids=[f"{case[0][0]} {case[0][1]}" for case in CASES])
def test_replies(asked, right, wrong):
    row = dict(zip(("question", "answer", "options"), asked, strict=True)) | {"story": STORY}
    wanted = {reply.strip(): score for replies, score in ((right, 1.0), (wrong, 0.0)) for reply in replies.split("|")}
    assert [reply for reply, score in wanted.items() if score_answer(row, reply.replace("~", "\n")) != score] == []


@pytest.mark.parametrize(
    "piece", ["drawer, ", "not ", "<answer>", "\\boxed{", " ", "\n", "1", "to ", "not box ", "box it ", " box. ", "a"]
)
def test_a_reply_that_runs_on_is_judged_quickly(piece):
    started = time.process_time()
    assert score_answer({"question": "Where is it?", "answer": "basket", "options": PLACES}, piece * 100_000) == 0
    assert time.process_time() - started < 1


def test_no_reply_scores_nothing_and_what_is_no_row_is_refused():
    assert score_answer({"question": "Can she?", "answer": "yes"}, None) == 0
    for row in ({}, "yes", {"question": "Where?", "answer": "drawer"}):
        with pytest.raises(InputError, match="not a row"):
            score_answer(row, "yes")


def test_it_needs_no_extra():
    code = (
        "import sys; sys.modules.update(dict.fromkeys(['spacy', 'nltk', 'torch', 'sklearn'])); import storyproof\n"
        "row = {'question': 'How does she feel?', 'answer': 'happy', 'options': ['happy', 'sad']}\n"
        "sys.exit(storyproof.score_answer(row, 'Glad.') != 1)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)

"""`explain` on stories in free English."""

import importlib
import json
from pathlib import Path

import pytest
from batches import batch_of
from typer.testing import CliRunner

from storyproof import Explainer, InputError, Story, open_graph
from storyproof.commands import app
from storyproof.rendering.text import explanation_text

KITE = "Ida wanted a kite. The shop was closed."
SEEN = "Ida put the key in the drawer. Bo moved the key to the vase."
UNSEEN = "Ida put the key in the drawer. Ida left the room. Bo moved the key to the vase."
ROUND = "Ida went to the cellar. She picked up the lamp. She walked to the attic."
DROPPED = f"{ROUND} She dropped the lamp. She went to the garden."
PASSED = "Ida gave Bo a lamp. Bo passed the lamp to Cy. Cy handed a rope to Ida."

# A feeling, a story that gives Ida that feeling, a near miss, and the answer for the near miss.
FEELINGS = [
    ("happy", "Ida wanted a kite. Her uncle gave her a kite.", KITE, "no"),
    ("sad", "Ida's dog died.", "Ida's dog slept.", "unknown"),
    ("hopeful", "Ida hoped to win the race.", "Ida hoped to win the race. She lost the race.", "no"),
    ("afraid", "Ida sat down. A wolf growled at her.", "Ida sat down. A robin sang to her.", "unknown"),
    (
        "relieved",
        "Ida was afraid that she would fail the exam. She passed the exam.",
        "Ida was afraid that she would fail the exam. She failed the exam.",
        "no",
    ),
    (
        "disappointed",
        "Ida expected a parcel. The parcel did not come.",
        "Ida expected a parcel. The parcel arrived.",
        "no",
    ),
    (
        "surprised",
        "Ida expected that the bus would come. The bus did not come.",
        "Ida expected that the bus would come. The bus came.",
        "no",
    ),
    ("angry", "Bo broke Ida's vase.", "Bo washed Ida's vase.", "unknown"),
    ("grateful", "Bo repaired Ida's bicycle.", "Bo looked at Ida's bicycle.", "unknown"),
    ("disgusted", "Ida opened the tin. The fish was moldy.", "Ida opened the tin. The fish was delicious.", "no"),
    ("proud", "Ida tried to climb the wall. She climbed the wall.", "Ida tried to climb the wall. She failed.", "no"),
    ("guilty", "Ida accidentally broke Bo's vase.", "Ida broke Bo's vase on purpose.", "unknown"),
    ("envious", "Ida wanted a pony. Bo got a pony.", "Ida wanted a pony. Bo got a haircut.", "unknown"),
]

# A question, a story with its answer, and a near miss with its answer.
# fmt: off
QUESTIONS = [
    ("Why is Ida sad?", ("Ida lost her purse.", "because Ida lost her purse"), ("Ida was sad.", "unknown")),
    ("Why did Ida go to the market?",
     ("Ida went to the market to buy flour.", "to buy flour"), ("Bo went to the market to buy flour.", "unknown")),
    ("Why did Ida sell her car?",
     ("Ida sold her car in order to pay the rent.", "to pay the rent"), ("Ida sang.", "unknown")),
    ("Why did Ida save her wages?",
     ("Ida saved her wages to buy a canoe.", "to buy a canoe"), ("Ida sang.", "unknown")),
    ("Did Bo succeed?",
     ("Bo tried to reach the summit. He gave up.", "no"), ("Bo tried to reach the summit.", "unknown")),
    ("What did Ida give Bo?", ("Ida presented Bo with a trophy.", "trophy"), ("Ida hit Bo with a stick.", "unknown")),
    ("Who gave the baton to Nan?",
     ("Lev handed the baton to Mo. Mo passed it to Nan.", "Mo"), ("Lev handed the baton to Mo.", "unknown")),
    ("Is Bo dead?", ("Rex killed Bo.", "yes"), ("Rex hit Bo. Bo fled.", "no")),
    ("Is Bo alive?", ("Bo fled.", "yes"), ("Bo sang. Bo died.", "no")),
    ("Who died?", ("Rex killed Bo.", "Bo"), ("Rex tried to kill Bo.", "unknown")),
    ("How does Bo feel?", ("Bo was happy.", "happy"), ("Bo was happy. Bo died.", "unknown")),
    ("Where is the key?",
     ("Ida put the key in the chest.", "chest"), ("Ida took the key. She destroyed it.", "unknown")),
    ("Who has the key?", ("Bo hung the key around his neck.", "Bo"), ("Bo hung the key on a hook.", "nobody")),
    ("What is Bo carrying?", ("Bo took the cup.", "cup"), ("Bo took the cup. It slipped from his fingers.", "nothing")),
    ("Is Ida angry with Bo?",
     ("Ida was angry with Bo.", "yes"), ("Ida was angry with Bo. She won the race.", "unknown")),
    ("Did Ida succeed?",
     ("Ida hoped to keep the farm. She kept it.", "yes"), ("Ida hoped to keep the farm. Bo sold it.", "no")),
    ("What does her father want?",
     ("Her father wanted to sell the farm.", "to sell the farm"), ("Ida wanted to sell the farm.", "unknown")),
    ("What does Ida want?", ("Ida wished to sing.", "to sing"), ("Ida thought of Bo's wish to sing.", "unknown")),
    ("How does Ida feel?", ("Ida won the race.", "proud, happy"), ("Ida sat on a bench.", "unknown")),
    ("Is Ida angry with Bo?", ("Bo broke Ida's vase.", "yes"), ("Cy broke Ida's vase. Bo watched.", "unknown")),
    ("Is Ida sad?", ("Ida was sad.", "yes"), ("Ida was sad. Then she won a prize.", "no")),
    ("Did Ida succeed?", ("Ida wanted a kite. She bought a kite.", "yes"), (KITE, "no")),
    ("What does Ida want?",
     ("Ida wanted to learn the violin.", "to learn the violin"), ("Bo wanted to sing. Ida listened.", "unknown")),
    ("What does Ida expect?",
     ("Ida expected that the train would be late.", "for the train to be late"), ("Ida's train was late.", "unknown")),
    ("What does Ida fear?", ("Ida was afraid of spiders.", "spiders"), ("Ida was not afraid of spiders.", "unknown")),
    ("What does Ida like?", ("Ida loves jazz. She hates opera.", "jazz"), ("Ida hates opera.", "unknown")),
    ("Which does Ida prefer?", ("Ida prefers tea to coffee.", "tea"), ("Ida prefers coffee to tea.", "coffee")),
    ("Does Ida like the soup?",
     ("Ida ate the soup. The soup was delicious.", "yes"), ("Ida ate the soup. The soup was disgusting.", "no")),
    ("Where does Ida think the key is?", (SEEN, "vase"), (UNSEEN, "drawer")),
    ("Where will Ida look for the key?", (SEEN, "vase"), (UNSEEN, "drawer")),
    ("Does Ida think that the key is in the vase?", (SEEN, "yes"), (UNSEEN, "no")),
    ("Will Ida look for the key in the drawer?", (SEEN, "no"), (UNSEEN, "yes")),
    ("Does Ida know where the key is?", (SEEN, "yes"), (UNSEEN, "no")),
    ("Where was Ida before?", (ROUND, "cellar"), (DROPPED, "attic")),
    ("Where was the lamp before the attic?", (ROUND, "cellar"), ("The lamp is in the attic.", "unknown")),
    ("Where is the lamp?", (f"{ROUND} She went to the garden.", "garden"), (DROPPED, "attic")),
    ("Is Ida in the attic?", (ROUND, "yes"), (DROPPED, "no")),
    ("Who has the lamp?", (ROUND, "Ida"), (DROPPED, "nobody")),
    ("What is Ida carrying?", ("Ida picked up a lamp and a rope.", "lamp, rope"), (DROPPED, "nothing")),
    ("How many things is Ida carrying?", ("Ida picked up a lamp and a rope.", "two"), (DROPPED, "none")),
    ("Does Ida have the lamp?", (ROUND, "yes"), (PASSED, "no")),
    ("Who gave what to whom?", ("Ida gave Bo a lamp.", "Ida gave the lamp to Bo"), ("Ida showed Bo a map.", "unknown")),
    ("Who did Bo give the lamp to?", (PASSED, "Cy"), ("Ida gave Bo a lamp.", "unknown")),
    ("Who gave the lamp to Bo?", (PASSED, "Ida"), ("Ida gave Cy a lamp. Bo watched.", "unknown")),
    ("Who gave Cy the lamp?", (PASSED, "Bo"), ("Cy gave Bo a lamp.", "unknown")),
    ("Who gave the lamp?", (PASSED, "Bo"), ("Ida gave Bo a lamp.", "Ida")),
    ("Who did Bo get the lamp from?", (PASSED, "Ida"), ("Bo gave Ida a lamp.", "unknown")),
    ("Who received the lamp from Ida?", (PASSED, "Bo"), ("Bo gave Ida a lamp.", "unknown")),
    ("Who received the lamp?", (PASSED, "Cy"), ("Ida gave Bo a lamp.", "Bo")),
    ("What did Ida give to Bo?", (PASSED, "lamp"), ("Bo gave Ida a lamp.", "unknown")),
    ("What did Cy give?", (PASSED, "rope"), ("Bo gave Cy a lamp.", "unknown")),
    ("What did Cy get from Bo?", (PASSED, "lamp"), ("Cy gave Bo a lamp.", "unknown")),
    ("What did Ida receive?", (PASSED, "rope"), ("Ida gave Bo a lamp.", "unknown")),
]
# fmt: on

BELIEFS = [
    (UNSEEN, "Where is the key?", "vase"),
    (UNSEEN, "Where does Bo think the key is?", "vase"),
    (f"{UNSEEN} Ida came back.", "Where will Ida look for the key?", "drawer"),
    (f"{UNSEEN} Ida came back. She saw the key in the vase.", "Where will Ida look for the key?", "vase"),
    (f"{UNSEEN} Bo told Ida that the key was in the vase.", "Where will Ida look for the key?", "vase"),
    (f"{UNSEEN} Bo told Ida that the key was in the box.", "Where will Ida look for the key?", "box"),
    (f"{UNSEEN} Bo told Ida that the key was in the box.", "Does Ida know where the key is?", "no"),
    (SEEN.replace(". Bo", ". Ida fell asleep. Bo"), "Where will Ida look for the key?", "drawer"),
]

UNSAID = [
    (ROUND, "Where is the zebra?", "unknown"),
    (ROUND, "Where is Bo?", "unknown"),
    (ROUND, "Is Ida happy?", "unknown"),
    (ROUND, "What is Bo carrying?", "unknown"),
    (ROUND, "Why did Ida buy flour?", "unknown"),
    ("Ida wanted a kite.", "Did Ida succeed?", "unknown"),
    ("Ida ate the soup.", "Does Ida like the soup?", "unknown"),
    (
        "Ida went to the attic. Bo went to the cellar. Bo hid the key in a box.",
        "Where does Ida think the key is?",
        "unknown",
    ),
]

TURNIP = "Nadia and Piet entered the shed. The turnip is in the crate. Piet left. Nadia moved the turnip to the barrel."
ANY_QUESTION = [
    ("Bo had five stamps. He bought six more and two postcards.", "How many stamps does Bo have?", "unknown"),
    ("Bo had four pens and Ida had ten. Ida gave Bo three of hers.", "How many pens does Bo have?", "seven"),
    ("Zara poured a full glass of lemonade. She drank every drop.", "Is the glass empty now?", "unknown"),
    ("Bo took a mug. He walked to the balcony and set it down. He went to the hall.", "Where is the mug?", "balcony"),
    ("Ezra gave the note to either Flo or Grant.", "Who got the note?", "unknown"),
    ("Either Alma or Boyd will drive.", "Will Alma drive?", "unknown"),
    ("Either the bulb is dead or the fuse has blown.", "Has the fuse blown?", "unknown"),
    ("Zara had seven crayons. She gave two to Abe and one to Bibi.", "How many crayons has Zara?", "unknown"),
    ("Ida locked the door.", "Is the door locked?", "yes"),
    ("Ida locked the door.", "Did Ida lock the door?", "yes"),
    ("Ida locked the door.", "What did Ida lock?", "door"),
    ("Ida took the key. She gave it to Bo.", "Who had the key first?", "Ida"),
    ("Ida won the race. Then her dog died.", "How did Ida feel when she won the race?", "proud, happy"),
    (TURNIP, "Where does Nadia think Piet thinks the turnip is?", "crate"),
    ("Bo had two pens. Ida gave him three more.", "How many pens does Bo have?", "five"),
    ("Julie is either in the school or the park.", "Is Julie in the school?", "unknown"),
    ("Cats are afraid of wolves. Mice are afraid of cats. Tib is a cat.", "What is Tib afraid of?", "wolves"),
]

# An event is not its own reason, nor is the nearest sentence one.
REASONS = [
    ("The bus stalled. Because of that, Bo was late.", "Why was Bo late?", "because the bus stalled"),
    ("The pitch flooded, so Bo cancelled the match.", "Why was the match cancelled?", "because the pitch flooded"),
    ("A girl smiled.", "Why did she smile?", "unknown"),
    ("Ida wanted a dog. Ida bought flour.", "Why did Ida buy flour?", "unknown"),
    ("Ida sang. Bo opened the window.", "Why did Bo open the window?", "unknown"),
    ("It was raining, so Ida stayed at home.", "Why did Ida stay at home?", "because it was raining"),
    ("The road was icy. That is why Bo walked.", "Why did Bo walk?", "because the road was icy"),
    ("Ida was hungry. She ate an apple.", "Why did Ida eat the apple?", "because Ida was hungry"),
]

CASES = [
    *ANY_QUESTION,
    *REASONS,
    *((story, f"Is Ida {feeling}?", "yes") for feeling, story, _, _ in FEELINGS),
    *((miss, f"Is Ida {feeling}?", answer) for feeling, _, miss, answer in FEELINGS),
    *((story, question, answer) for question, *pairs in QUESTIONS for story, answer in pairs),
    *BELIEFS,
    *UNSAID,
]

GRAPH = """head	relation	tail	head_type	tail_type
buy flour	MotivatedByGoal	bake bread	action	action
buy flour	MotivatedByGoal	make glue	action	action
heat oven	MotivatedByGoal	bake bread	action	action
heat oven	MotivatedByGoal	dry boots	action	action
"""
OWN_RULES = """%! without envy

%! axiom homecoming
%! text {Agent} is glad to be in the garden.
feels(Agent, happy, go(Agent, "garden"), Time) :- holds(go(Agent, "garden"), Time).
"""


batch = batch_of(CASES)


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    """An explainer with a user's graph and rules."""
    folder = tmp_path_factory.mktemp("own")
    (folder / "baking.tsv").write_text(GRAPH)
    (folder / "own.lp").write_text(OWN_RULES)
    with Explainer(graph=open_graph([folder / "baking.tsv"]), axioms=[folder / "own.lp"]) as opened:
        yield opened


def run(*words, status):
    """The command, in this process, which has spaCy loaded already."""
    done = CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)
    assert done.exit_code == status, done.stderr
    return done


def assert_well_formed(proof):
    assert all(0 <= premise < index for index, step in enumerate(proof) for premise in step.premises)
    assert all(step.text and step.source for step in proof)
    assert all(not step.premises for step in proof if step.kind in ("fact", "edge", "absent"))


@pytest.mark.parametrize(("story", "question", "answer"), CASES)
def test_a_question_gets_its_answer(batch, story, question, answer):
    assert batch[story, question].answer == answer


def test_a_proof_has_premises_before_their_use_and_the_answer_last(batch):
    for found in batch.values():
        assert_well_formed(found.proof)
        used = {premise for step in found.proof for premise in step.premises}
        assert found.proof[-1].atom.startswith("answer(")
        assert all(index in used or step.atom.startswith("answer(") for index, step in enumerate(found.proof))


def test_a_proof_cites_the_sentences_that_it_rests_on(batch):
    proof = batch[UNSEEN, "Where is the key?"].proof
    assert {step.source for step in proof if step.source.startswith("sentence ")} == {"sentence 3"}


def test_answers_and_proofs_are_the_same_alone_and_in_a_batch(explainer, batch):
    for story, question, _ in CASES[::4]:
        assert explainer.explain(story, question) == batch[story, question]


def test_a_story_may_end_in_its_question(explainer):
    found = explainer.explain(f"{ROUND} Where is the lamp?")
    assert (found.story, found.question, found.answer) == (ROUND, "Where is the lamp?", "attic")


def test_a_story_that_asks_nothing_is_annotated_sentence_by_sentence(explainer):
    found = explainer.explain(KITE)
    wish, setback = found.sentences
    assert (found.answer, wish.text, setback.text) == ("", "Ida wanted a kite.", "The shop was closed.")
    assert [step.atom for step in wish.conclusions] == ['wishes("Ida",has("Ida","kite"),1)']
    assert any(step.atom.startswith('thwarted("Ida",has("Ida","kite"),') for step in setback.conclusions)
    for proof in (found.proof, wish.proof, setback.proof):
        assert_well_formed(proof)


def test_only_what_is_no_question_is_refused(explainer):
    with pytest.raises(InputError, match="this is not a question"):
        explainer.explain(ROUND, "The lamp is red.")


def test_an_unknown_says_what_was_looked_for_and_names_the_word_that_nothing_matches(explainer):
    text = explanation_text(explainer.explain("Ida locked the door.", "Did Ida lock the door with a crowbar?"))
    assert "Answer: unknown" in text
    assert "crowbar" in text.partition("Answer: unknown")[2]
    assert "doesn't say" not in text


def test_each_part_of_an_answer_is_explained(explainer):
    found = explainer.explain("Nadia picked up the ball. She took the cup.", "What is she carrying?")
    paragraph = explanation_text(found).split("\n\n")[2]
    assert found.answer == "ball, cup"
    assert all(words in paragraph for words in ("picked up the ball", "took the cup"))


def test_a_broken_promise_makes_the_promiser_guilty_and_the_other_angry(explainer):
    story = "Ida promised Bo to call. She did not call. Bo never forgave her."
    asked = ("Is Ida guilty?", "Is Bo angry?", "Is Bo guilty?", "Is Ida angry?")
    assert [explainer.explain(story, question).answer == "yes" for question in asked] == [True, True, False, False]


def test_a_long_story_is_asked_about_its_first_sentences(explainer):
    walk = ("Ida took the lamp.", "Ida went to the cellar.", *("Bo sang.", "Bo went to the hall.") * 300)
    assert explainer.explain(Story(walk), "Where is the lamp?").answer == "cellar"


def test_only_what_the_story_does_not_say_is_assumed(batch):
    def assumed(story, question):
        return [step.atom for step in batch[story, question].proof if step.kind == "assumed"]

    assert assumed(SEEN, "Where does Ida think the key is?") == ['witnesses("Ida",2)']
    assert assumed(UNSEEN, "Where is the key?") == []


def test_one_goal_is_assumed_for_two_deeds(own):
    story = "Ida bought flour. She heated the oven."
    for question in ("Why did Ida buy flour?", "Why did Ida heat the oven?"):
        found = own.explain(story, question)
        assert (found.answer, found.notes) == ("to bake bread", ())
        assert [step.atom for step in found.proof if step.kind == "assumed"] == [
            'assumes(graph_goal("Ida","bake bread"))'
        ]
        assert [step.atom.partition("(")[0] for step in found.proof if step.kind == "edge"] == ["motivated_by_goal"]
    goals = {step.atom for step in own.explain(story).proof if step.kind == "assumed"}
    assert goals == {'assumes(graph_goal("Ida","bake bread"))'}


def test_goals_that_are_equally_well_supported_give_unknown_and_a_note(own):
    found = own.explain("Ida bought flour.", "Why did Ida buy flour?")
    [note] = found.notes
    assert found.answer == "unknown"
    assert all(words in note for words in ("equally well supported", "to bake bread", "to make glue"))


def test_a_stated_reason_comes_before_an_assumed_one(own):
    found = own.explain("Ida bought flour to feed the hens. She heated the oven.", "Why did Ida buy flour?")
    assert found.answer == "to feed the hens"
    assert "assumed" not in [step.kind for step in found.proof]


def test_switching_an_axiom_off_changes_the_answer(explainer, own):
    story = "Ida wanted a pony. Bo got a pony. Is Ida envious?"
    assert (explainer.explain(story).answer, own.explain(story).answer) == ("yes", "unknown")


def test_a_users_rule_fires_on_english(explainer, own):
    story = "Ida walked into the garden."
    found = own.explain(story, "Is Ida happy?")
    [step] = [step for step in found.proof if step.axiom == "homecoming"]
    assert (found.answer, step.text) == ("yes", "Ida is glad to be in the garden.")
    assert step.source.endswith("own.lp:5")
    assert step.text in [conclusion.text for conclusion in own.explain(story).sentences[0].conclusions]
    assert own.explain("Ida walked into the cellar.", "Is Ida happy?").answer == "unknown"
    assert explainer.explain(story, "Is Ida happy?").answer == "unknown"


@pytest.mark.parametrize(
    "words", ['"stop"', "a\\b", "end\\", 'x"). answer(yes). y("', "x). answer(yes", "{0} 50% #show."]
)
def test_a_users_words_stay_text(explainer, words):
    story = (f"Bo wanted to write {words} on the wall.", "Ida went to the cellar.")
    found = explainer.explain(Story(story), "Where is Ida?")
    assert (found.story, found.answer) == (" ".join(story), "cellar")
    assert explainer.explain(Story(story), "Is Ida proud?").answer == "unknown"
    assert explainer.explain(Story(story), f"Where is the {words}?").answer == "unknown"
    assert [sentence.text for sentence in explainer.explain(Story(story)).sentences] == list(story)


def test_a_backslash_comes_back_in_an_answer(explainer):
    found = explainer.explain("Ida stayed at home because the path C:\\new was flooded.", "Why did Ida stay at home?")
    assert found.answer == "because the path C:\\new was flooded"


def test_the_text_has_the_axioms_and_with_full_the_grammar_too(batch):
    brief = explanation_text(batch[KITE, "Is Ida happy?"])
    full = run("explain", KITE, "--question", "Is Ida happy?", "--full", status=0).stdout
    for text in (brief, full):
        assert text.startswith(f"{KITE}\nIs Ida happy?\n\nAnswer: no\n")
        assert "[axiom 15.19, axioms/theories/" in text
    assert "[fact, sentence 2]" in full
    assert "[fact, sentence 2]" not in brief


def test_a_batch_goes_on_after_an_unreadable_question_and_exits_with_2(write):
    records = [
        {"id": "belief", "story": UNSEEN, "question": "Where will Ida look for the key?"},
        {"id": "odd", "story": ROUND, "question": "The lamp is red."},
        {"id": "place", "story": f"{ROUND} Where is the lamp?"},
        {"id": "notes", "story": KITE},
    ]
    done = run("explain", write("stories.jsonl", "\n".join(map(json.dumps, records))), "--format", "json", status=2)
    belief, odd, place, notes = rows = list(map(json.loads, done.stdout.splitlines()))
    assert [row["id"] for row in rows] == [record["id"] for record in records]
    assert (belief["answer"], place["answer"]) == ("drawer", "attic")
    assert "21.9" in belief["axioms"]
    assert set(belief["proof"][-1]) == {"atom", "kind", "text", "source", "premises", "axiom"}
    assert "not a question" in odd["error"]
    assert "stories.jsonl:2" in done.stderr
    assert [set(sentence) for sentence in notes["sentences"]] == [{"text", "conclusions", "axioms", "proof"}] * 2


@pytest.mark.parametrize("reworded", [False, True])
def test_babi_is_answered_in_its_own_words_and_in_others(explainer, data, monkeypatch, reworded):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "benchmarks")
    babi = importlib.import_module("babi")
    scores = {task: babi.score(explainer, task, babi.OTHER_WORDS if reworded else {}, 6) for task in babi.tasks()[:19]}
    assert sum(scores.values()) / len(scores) >= 0.95, scores

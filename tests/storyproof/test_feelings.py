"""Feelings that a story only implies. The stories and the graph's rows are model-written."""

import re

import pytest

from storyproof import Explainer, open_graph

# A story, and what its characters do and don't feel at its end.
PROMISES = [
    ("Ida promised Bo to call. She did not call. Bo never forgave her.", "Ida guilty, Bo angry"),
    ("Ida promised Bo to call. She did not call.", "Ida guilty, Bo angry"),
    ("Ida promised Bo that she would call. She never called.", "Ida guilty, Bo angry"),
    ("Ida promised Bo that she would call. She forgot.", "Ida guilty, Bo angry"),
    ("Ida promised Bo that she would water his plants. She forgot to water them.", "Ida guilty, Bo angry"),
    ("Ida promised Bo that she would call, but she never did.", "Ida guilty, Bo angry"),
    ("Ida promised to call Bo. She didn't.", "Ida guilty, Bo angry"),
    ("Ida promised to help Bo. She broke her promise.", "Ida guilty, Bo angry"),
    ("Ida broke her promise to Bo.", "Ida guilty, Bo angry"),
    ("Ida made a promise to Bo. She did not keep it.", "Ida guilty, Bo angry"),
    ("Ida promised Bo to come. She did not keep her word.", "Ida guilty, Bo angry"),
    ("Ida gave Bo her word. She went back on her word.", "Ida guilty, Bo angry"),
    ("Ida swore to Bo that she would come. She failed to come.", "Ida guilty, Bo angry"),
    ("Ida promised Bo not to tell anyone. She told Mary.", "Ida guilty, Bo angry"),
    ("Ida promised Bo that she would not smoke. She smoked anyway.", "Ida guilty, Bo angry"),
    ("Ida promised Bo a kite. She never gave him the kite.", "Ida guilty, Bo angry"),
    ("Ida promised her son that she would come to his game. She forgot all about it.", "Ida guilty, her son angry"),
    ("Ida promised to call. She did not call.", "Ida guilty"),
    ("Ida promised Bo to call. She called.", "Ida not guilty, Bo not angry"),
    ("Ida promised Bo to call. She kept her promise.", "Ida not guilty, Bo not angry"),
    ("Ida promised Bo to call. She did not forget.", "Ida not guilty, Bo not angry"),
    ("Ida promised Bo to call. She did not break her promise.", "Ida not guilty, Bo not angry"),
    ("Ida promised Bo to call. She forgot her umbrella.", "Ida not guilty, Bo not angry"),
    ("Ida promised Bo not to smoke. She did not smoke.", "Ida not guilty, Bo not angry"),
    ("Ida promised Bo to call. She did not call on Monday. She called on Tuesday.", "Ida not guilty, Bo not angry"),
    ("Ida promised Bo to call. Cy did not call.", "Ida not guilty, Bo not angry"),
    ("Ida told Bo that it would rain. It did not rain.", "Ida not guilty, Bo not angry"),
    ("Ida promised Bo to call. She did not call. Bo forgave her.", "Bo not angry"),
    ("Bo refused to forgive Ida.", "Bo angry"),
    ("Bo could not forgive Ida.", "Bo angry"),
    ("Bo would never forgive Ida.", "Bo angry"),
    ("Bo held a grudge against Ida.", "Bo angry"),
    ("Ida could not forgive herself.", "Ida guilty"),
    ("Ida promised Bo to call. Cy asked her to sing. She didn't.", "Ida not guilty"),
    ("Ida promised Bo to call. She did not do her homework.", "Ida not guilty"),
    ("Ida had promised to pick Bo up. She never showed up.", "Ida guilty, Bo angry"),
    ("Ida promised Bo to call. She forgot about the call.", "Ida guilty"),
    ("Ida promised Bo to call. She forgot her promise.", "Ida guilty, Bo angry"),
    ("Ida promised Bo to call. She never did it.", "Ida guilty, Bo angry"),
    ("Ida promised Bo she would return his book. She never returned it.", "Ida guilty, Bo angry"),
    ("Ida promised Bo to keep the secret. She did not keep it.", "Ida guilty, Bo angry"),
    ("Ida promised Bo that she would be there. She was not there.", "Ida guilty, Bo angry"),
    ("Bo broke Ida's vase. She forgave him.", "Ida not angry"),
    ("Ida failed to keep her promise to Bo.", "Ida guilty, Bo angry"),
    ("Ida promised Bo to call. She did call.", "Ida not guilty"),
]
IMPLIED = [
    ("Ida camped at night. She heard the sound of the waves.", "Ida not afraid"),
    ("Ida passed the exam. She burst into tears.", "Ida not sad"),
    ("Ida's sister moved away from the window.", "Ida not sad"),
    ("Ida was hungry. Tom sold her bike.", "Ida not grateful"),
    ("Ida lost her son in the market. She searched for an hour. At last she found him.", "Ida relieved"),
    ("Ida's daughter went missing. Ida searched everywhere. She found her asleep in the barn.", "Ida relieved"),
    ("Ida broke her ankle. Her neighbour drove her to the hospital.", "Ida grateful"),
    ("Ida had no money for lunch. Tom paid for her meal.", "Ida grateful"),
    ("Ida was ill. Tom brought her soup.", "Ida grateful"),
    ("Ida broke the window. She let Bo take the blame.", "Ida guilty, Bo angry"),
    ("Ida broke the vase. Her brother was punished for it. She said nothing.", "Ida guilty"),
    ("Ida forgot her mother's birthday.", "Ida guilty"),
    ("Ida's baby took his first steps.", "Ida proud"),
    ("Ida was alone at night. She heard a noise downstairs.", "Ida afraid"),
    ("Ida heard footsteps behind her in the dark.", "Ida afraid"),
    ("Ida saw the dog. Her heart pounded and her hands shook.", "Ida afraid"),
    ("Ida's son had not come home by midnight. She paced the floor.", "Ida afraid"),
    ("Ida tripped on the stage. Everyone laughed at her.", "Ida embarrassed"),
    ("Ida called the teacher Mom. She blushed.", "Ida embarrassed"),
    ("Ida forgot her lines. Her face turned red.", "Ida embarrassed"),
    ("Bo took credit for Ida's work.", "Ida angry"),
    ("Bo ate Ida's lunch without asking.", "Ida angry"),
    ("Ida read the note. She clenched her fists and gritted her teeth.", "Ida angry"),
    ("Ida's best friend moved away.", "Ida sad"),
    ("Ida looked at the photograph. Tears ran down her face.", "Ida sad"),
    ("Ida saw the bill. Her jaw dropped.", "Ida surprised"),
    ("Ida smelled the milk. She wrinkled her nose.", "Ida disgusted"),
    ("Ida won the lottery. She cried.", "Ida not sad"),
    ("Ida won the prize. She screamed.", "Ida not afraid"),
    ("Ida heard a song at night.", "Ida not afraid"),
    ("Ida shook the bottle.", "Ida not afraid"),
    ("Bo drove Ida mad.", "Ida not grateful"),
    ("Ida could not find her son. She searched the whole park. She found him by the pond.", "Ida relieved"),
    ("Ida's son went missing.", "Ida afraid"),
    ("Ida was tired. Bo gave her book to Cy.", "Ida not grateful"),
]
SCRIPTS = """\
id,head,relation,tail
glad,personx attends a regatta,xReact,very glad
boats,personx attends a regatta,xIntent,to watch the boats
tired,personx rows a boat,xReact,tired
rowing,personx rows a boat,xReact,happy
wink,personx winks at persony,oReact,flattered
buy,personx buys ___,xReact,happy
tea,personx rakes the lawn,xWant,to drink tea
"""


@pytest.fixture(scope="module")
def scripted(tmp_path_factory):
    path = tmp_path_factory.mktemp("scripts") / "scripts.csv"
    path.write_text(SCRIPTS)
    with Explainer(graph=open_graph([path])) as opened:
        yield opened


@pytest.mark.parametrize(("story", "expected"), PROMISES + IMPLIED)
def test_what_the_characters_feel(explainer, story, expected):
    for claim in expected.split(", "):
        who, denied, feeling = re.fullmatch(r"(.+?) (not )?(\w+)", claim).groups()
        answer = explainer.explain(story, f"How does {who} feel?").answer
        assert (feeling in answer.split(", ")) != bool(denied), (who, answer)


@pytest.mark.parametrize(
    "story",
    [
        "Ida promised Bo to call. She did not call. Bo never forgave her.",
        "Ida promised Bo that she would call. She forgot.",
        "Bo refused to forgive Ida.",
    ],
)
def test_the_anger_is_with_the_one_who_did_wrong(explainer, story):
    assert explainer.explain(story, "Is Bo angry with Ida?").answer == "yes"


@pytest.mark.parametrize(("story", "edge"), [("Ida attended a regatta.", "glad"), ("Tom winked at Ida.", "wink")])
def test_a_reaction_is_assumed_and_cites_its_edge(scripted, story, edge):
    found = scripted.explain(story, "How does Ida feel?")
    assert found.answer == "happy"
    assert [step.source for step in found.proof if step.kind == "edge"] == [edge]
    assert any(step.kind == "assumed" and step.axiom == "script_reaction" for step in found.proof)


@pytest.mark.parametrize(
    ("story", "answer"),
    [
        ("Ida did not attend the regatta.", "unknown"),
        ("Ida wanted to attend a regatta.", "hopeful"),
        ("Ida's dog died. She attended a regatta.", "sad"),
        ("Ida attended a regatta. A boat hit the pier.", "unknown"),
        ("Ida rowed a boat.", "unknown"),
        ("Ida bought a coffin.", "unknown"),
        ("Ida winked at Tom.", "unknown"),
    ],
)
def test_no_reaction_is_assumed_where_anything_tells_against_it(scripted, story, answer):
    assert scripted.explain(story, "How does Ida feel?").answer == answer


def test_a_want_explains_what_is_done_next(scripted):
    found = scripted.explain("Ida raked the lawn. She closed the gate. She drank tea.", "Why did she drink tea?")
    assert "raked the lawn" in found.answer
    assert [step.source for step in found.proof if step.kind == "edge"] == ["tea"]

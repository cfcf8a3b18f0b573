"""Every job sees the same story. The stories here are model-written, and run on the real parser and solver."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from replay import replay

from axioms.shipped import FOLDER, files_in, files_of
from storyproof import Checker, Explainer, InputError, Story, Writer, generate
from storyproof.datasets.rows import proof_json
from storyproof.models.proposing import Proposal
from verbnet.compiling import class_text

ROOT = Path(__file__).parents[2]
PAINT = ROOT / "examples" / "paint.lp"
ANSWERS = [
    ("Ida held a balloon. The balloon floated away.", "Does Ida have the balloon?", "no"),
    ("Tom met Bob. Tom died. He went to the kitchen.", "Where is Bob?", "kitchen"),
    ("Ida lent Bo the key. Bo returned the key. Ida gave the key to Rex.", "Who has the key?", "Rex"),
    ("Mary discarded the milk. John took it.", "Who has the milk?", "John"),
    ("Ida went to the park. She had gone to the shop earlier.", "Where is Ida?", "park"),
    ("Ida went to the park. Before that, she went to the shop.", "Where is Ida?", "park"),
    ("Ida went to the park. Before that, she went to the shop.", "Where was Ida before the park?", "shop"),
    ("Ida went to the kitchen. She sat on a chair.", "Is Ida in the kitchen?", "yes"),
    ("Ida put the key in the box. Ida carried the box to the attic.", "Is the key in the attic?", "yes"),
    ("Tom did not survive the crash.", "Is Tom alive?", "no"),
    ("Tom lost his life.", "Is Tom alive?", "no"),
    (
        "Sally puts the marble in the basket and leaves. Anne moves the marble to the box.",
        "Where will Sally look for the marble?",
        "basket",
    ),
    ("Ida put the key in the box. The phone rang. Bo moved it to the drawer.", "Where is the key?", "unknown"),
    ("Ida took a shower.", "What is Ida carrying?", "unknown"),
    ('Ida went to the hall. "I went to the attic," she said.', "Where is Ida?", "hall"),
    ("Ida went to the hall. She dreamed that she went to the attic.", "Where is Ida?", "hall"),
    ("Ida went to the hall. If she went to the attic, she would fall.", "Where is Ida?", "hall"),
]
CONTRADICTED = [
    "Maya put a rubber in the rucksack. Maya moved the rubber to the suitcase. The rubber is in the rucksack.",
    'Ida locked the door. "See you tomorrow," she said. Rex opened the door.',
    "Ida locked the door. A second later, Rex opened the door.",
    f"Ida burned the map. {'Bo smiled. ' * 60}Ida read the map.",
    "Ida was old when she died. Ida danced.",
    "Tom is allergic to peanuts. He happily ate peanuts.",
    "Tom is allergic to nuts. He ate a walnut cake.",
    "Tom is allergic to milk. He ate the cheese.",
    "Tom is a vegetarian. He ate a roast beef sandwich.",
    "Ida snapped her ladder in two. She climbed up the ladder.",
    "Ida broke the chair. She sat on the chair.",
    "Ida smashed the jug. She poured water from the jug.",
    "Ida lent Bo her bicycle. Ida hurried off on her bicycle.",
    "Ida put on her trousers. Ida ironed the trousers.",
    "Ida put on her coat. Ida laundered the coat.",
    "Ida left her kite at home. Ida broke her kite in the park.",
]
CONSISTENT = [
    *(f"Ida burned the {thing} all night. Ida cleaned the {thing}." for thing in ("lamp", "candle", "stove", "torch")),
    "Tom is allergic to peanuts. He ate an apple.",
    "Tom is a vegetarian. He ate a bean burger.",
    "Tom is a vegan. He drank almond milk. He ate peanut butter.",
    "Ida locked the door. The next day Rex opened the door.",
    "Ida turned on the lamp. Bo turned it off. Ida sat in the dark.",
    "Ida dropped the apple. Bo picked up the apple. Bo discarded the apple. Ida took the apple.",
]


def saved(checker, text):
    return Story(reading=str(checker.read(text)))


@pytest.mark.parametrize(("story", "question", "answer"), ANSWERS)
def test_a_sound_story_gets_its_answer(checker, explainer, story, question, answer):
    found = explainer.explain(story, question)
    assert (found.answer, found.consistent, checker.check(story).count("contradicted")) == (answer, True, 0)


@pytest.mark.parametrize("story", CONTRADICTED, ids=lambda story: story[:60])
def test_both_jobs_find_the_same_contradiction(checker, explainer, story):
    *sound, last = checker.check(story).sentences
    assert {sentence.verdict for sentence in sound} == {"consistent"}
    [found] = explainer.explain(story, "Where is it?").contradictions
    assert (found.sentence, found.cause, found.proof) == (len(sound), last.cause, last.proof)


@pytest.mark.parametrize("story", CONSISTENT)
def test_a_near_miss_is_consistent(checker, story):
    assert checker.check(story).verdict == "consistent"


def test_no_answer_rests_on_a_contradiction(cli, explainer):
    story = "Ida went to the hall. Bo died. Bo went to the park."
    found = json.loads(cli("explain", story, "--question", "Where is Bo?", "--format", "json").stdout)
    assert (found["answer"], found["consistent"]) == ("unknown", False)
    assert [(each["sentence"], each["conflicts_with"]) for each in found["contradictions"]] == [(2, [1])]
    assert explainer.explain(story, "Where is Ida?").answer == "hall"
    assert explainer.explain(story, "Is Bo alive?").answer == "unknown"
    choice = explainer.choose(story, "Bo swam in the pond.", "Ida wept.")
    assert (choice.choice, choice.consistent) == (None, False)


def test_word_ratings_alone_are_no_events(explainer):
    story = "Ida watched a film. The film was pathetic."
    assert explainer.choose(story, "She saw a glorious pigeon.", "She saw an idiotic pigeon.").basis != "events"


PEOPLE = st.sampled_from(["Ida", "Bo", "Rex", "She", "He"])
THINGS = st.sampled_from(["the key", "the lamp", "the apple", "the box", "it"])
PLACES = st.sampled_from(["kitchen", "garden", "attic"])
ACTS = st.sampled_from(["took", "dropped", "broke", "mended", "locked", "opened", "lost", "found", "burned", "ate"])
SENTENCES = st.one_of(
    st.builds("{} {} {}.".format, PEOPLE, ACTS, THINGS),
    st.builds("{} {} the {}.".format, PEOPLE, st.sampled_from(["went to", "left", "had gone to", "is in"]), PLACES),
    st.builds("{} put {} in the {}.".format, PEOPLE, THINGS, st.sampled_from(["box", "drawer"])),
    st.builds("{} gave {} to {}.".format, PEOPLE, THINGS, st.sampled_from(["Ida", "Bo"])),
    st.builds("{} {}.".format, PEOPLE, st.sampled_from(["died", "fell asleep", "woke up", "wanted to die"])),
    st.builds("The next day {} sang.".format, st.sampled_from(["Ida", "Bo"])),
)
TELL = (
    "%! text {Aspect}: {Value}.\nknown(Aspect, Value) :- last_known(Aspect, Value, _, end), not bookkeeping(Aspect).\n"
)


@pytest.fixture(scope="module")
def teller(tmp_path_factory):
    """Its annotation of a story has every aspect that is known at the end."""
    own = tmp_path_factory.mktemp("tell") / "tell.lp"
    own.write_text(TELL)
    with Explainer(axioms=[own]) as made:
        yield made


@settings(max_examples=20)
@given(st.lists(SENTENCES, min_size=4, max_size=9))
def test_check_explain_and_the_saved_reading_agree_on_every_aspect(checker, explainer, teller, sentences):
    checked = checker.check(sentences, state=True)
    reading = saved(checker, sentences)
    assert checker.check(reading, state=True).sentences == checked.sentences
    state = {f"known({each.fluent},{each.value})" for each in checked.sentences[-1].state}
    faults = [at for at, sentence in enumerate(checked.sentences) if sentence.verdict == "contradicted"]
    for story in (Story(tuple(sentences)), reading):
        found = teller.explain(story)
        assert [each.sentence for each in found.contradictions] == faults
        told = {step.atom for step in found.proof if step.atom.startswith("known(")}
        assert told <= state if faults else told == state
    for question in ("Where is Ida?", "Who has the key?"):
        first, second = (explainer.explain(story, question) for story in (Story(tuple(sentences)), reading))
        assert (first.answer, first.proof) == (second.answer, second.proof)


def test_a_corrected_reading_changes_the_verdict(cli, write):
    reading = cli("read", "Tom met Bob. Tom died. Bob sang.").stdout
    assert 'subject("Bob",3).' in reading
    corrected = write("story.lp", reading.replace('subject("Bob",3).', 'subject("Tom",3).'))
    assert "But Tom is dead." in cli("check", corrected, status=1).stdout


def test_a_reading_can_be_written_by_hand(checker, explainer, write):
    facts = 'storyproof_reading(1).\nkind(animate,"Bo").\nsets(life("Bo"),dead,1).\nsubject("Bo",2). stem("sing",2).\n'
    assert checker.check(write("story.lp", facts)).sentences[1].conflicts_with == (0,)
    assert not explainer.explain(write("story.lp", facts), "Where is Bo?").consistent
    events = write("events.lp", 'storyproof_reading(1).\nhappens(go("Ida","cellar"),1).')
    assert explainer.explain(events, "Where is Ida?").answer == "cellar"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("storyproof_reading(2).", "another format"),
        ("storyproof_reading(1).", "no sentence and no event"),
        ("storyproof_reading(1).\nevent(1) :- event(2).", "not a fact"),
        ("storyproof_reading(1).\nin_sentence(2,1). in_sentence(1,2).", "clause 2 is in no sentence"),
    ],
)
def test_a_faulty_reading_is_refused(checker, write, text, message):
    with pytest.raises(InputError, match=message):
        checker.check(write("story.lp", text))


def test_an_own_aspect_lasts_overnight_in_every_job(tmp_path, monkeypatch):
    painted, morning, later = "Ida painted the bench.", "The next morning Bo sang.", "The next day Bo danced."
    sits = "Bo sat on the bench."
    with Writer("distilbert/distilgpt2", axioms=[PAINT]) as writer:
        verdicts = [writer.checker.check([painted, *rest, sits]).verdict for rest in ([morning], [morning, later])]
        assert verdicts == ["contradicted", "consistent"]
        candidates = [Proposal(text, True, 0) for text in (sits, "Bo opened the gate.")]
        monkeypatch.setattr(writer.proposer, "sample", lambda *_: candidates)
        [written] = writer.write(f"{painted} {morning}", sentences=1).sentences
    assert written.text == "Bo opened the gate."
    assert "wet_paint" in {step.axiom for refused in written.rejected for step in refused.proof}
    with Explainer(axioms=[PAINT]) as explainer:
        wet = 'before(paint("bench"),wet,end)'
        answers = [explainer.explain([painted, *rest], query=wet).answer for rest in ([morning], [morning, later])]
        assert answers == ["yes", "no"]
    rows = generate(tmp_path / "out", types=["wet_paint"], limit=8, jobs=1, axioms=[PAINT]).folder / "train.jsonl"
    assert {json.loads(line)["answer"] for line in rows.read_text().splitlines()} == {"yes", "no"}
    brief = tmp_path / "brief.lp"
    brief.write_text(PAINT.read_text().replace(", overnight)", ", scene)"))
    wet = next(row for row in map(json.loads, rows.read_text().splitlines()) if row["answer"] == "yes")
    with Explainer(axioms=[brief]) as explainer:
        assert explainer.explain(wet["story"], wet["question"]).answer == "no"


@pytest.mark.parametrize(
    ("rule", "story"),
    [
        (':- lemma("whistle", T), subject("Ida", T).', "Bo whistled. Ida wanted to whistle."),
        (':- link(cause, T, Why), verb("cry", T), verb("win", Why).', "Bo cried. Ida cried because she won."),
        (
            ':- verb("promise", T), subject(X, T), verb("flee", Later), subject(X, Later), T < Later.',
            f"Ida promised a song. {'Bo fled. ' * 70}Ida fled.",
        ),
        (':- feels("Ida", happy, _, _), verb("weep", T), subject("Ida", T).', "Ida was happy. Ida wept."),
    ],
    ids=["lemma", "link", "two sentences", "a theory"],
)
def test_an_own_rule_fires_in_check_as_in_explain(write, rule, story):
    own = [write("own.lp", rule)]
    with Checker(axioms=own) as checker:
        flags = [at for at, each in enumerate(checker.check(story).sentences) if each.verdict == "contradicted"]
    with Explainer(axioms=own) as explainer:
        found = explainer.explain(story, "Where is Ida?").contradictions
    assert flags == [each.sentence for each in found] == [story.count(".") - 1]


def test_an_own_choice_is_open_to_questions_but_not_to_the_steps(write):
    rules = 'calm(X); tense(X) :- subject(X, _).\n:- calm(X), verb("shout", T), subject(X, T).\n'
    with Explainer(axioms=[write("own.lp", rules)]) as explainer:
        found = [explainer.explain("Ida shouted. Bo sang.", query=f'tense("{name}")') for name in ("Ida", "Bo")]
    assert [(each.answer, each.consistent) for each in found] == [("yes", True), ("unknown", True)]
    stepwise = write("own.lp", f"{rules}sets(mind(X), asleep, T) :- calm(X), subject(X, T).")
    with pytest.raises(InputError, match="more than one answer set"), Explainer(axioms=[stepwise]) as explainer:
        explainer.explain("Ida shouted.", "Where is Ida?")


@pytest.fixture(scope="module")
def replayed(checker, tmp_path_factory):
    """Has plain clingo solve a whole story at once, and checks each step of a proof against the rule files."""
    root = tmp_path_factory.mktemp("rules")
    (root / "axioms").symlink_to(FOLDER)

    def run(proof, story, files=()):
        reading = checker.read(story)
        facts = [str(atom) for sentence in reading.sentences for atom in sentence.atoms]
        facts += (f"moment({time})" for sentence in reading.sentences for time in sentence.clauses)
        facts += (step.atom for step in proof if step.kind == "edge" or _is_given(step))
        classes = {fact.split('"')[1].partition(":")[0] for fact in facts if fact.startswith(("class(", "frame("))}
        for name in classes:
            (root / f"VerbNet {name}").write_text(class_text(checker.language.lexicon.classes[name]))
        replay(proof_json(proof), [*files_in("world"), *files, *(root / f"VerbNet {c}" for c in classes)], facts, root)

    return run


def _is_given(step):
    """What is neither in the reading nor derived: the question, the clock and what WordNet says of kin."""
    return step.kind == "fact" and (
        step.source in ("the question", "the story", "WordNet", "the lexicon") or step.atom[:7] == "ending("
    )


def part_of(proof, at):
    """The proof of one of a proof's steps."""
    kept = {at}
    for index in range(at, -1, -1):
        kept.update(proof[index].premises if index in kept else ())
    places = {old: new for new, old in enumerate(sorted(kept))}
    return tuple(proof[old]._replace(premises=tuple(map(places.get, proof[old].premises))) for old in places)


MINDS = [*files_of("minds"), *files_of("theories")]


@pytest.mark.parametrize("story", CONTRADICTED[::2], ids=lambda story: story[:60])
def test_the_proofs_of_check_replay(checker, replayed, story):
    replayed(checker.check(story).sentences[-1].proof, story)


def test_a_forged_step_does_not_replay(checker, replayed):
    story = "Rex murdered Bo. Bo sang."
    *steps, last = checker.check(story).sentences[-1].proof
    with pytest.raises(AssertionError, match="does not follow"):
        replayed((*steps, last._replace(premises=(*last.premises, 0))), story)


@pytest.mark.parametrize(
    ("story", "question"),
    [
        *((story, question) for story, question, _ in (ANSWERS[at] for at in (0, 2, 6, 8, 11))),
        ("Ida wanted a kite. The shop was closed.", "How does Ida feel?"),
        ("Ida was hungry. She ate an apple.", "Why did Ida eat the apple?"),
        ("Ida locked the door.", "What did Ida lock?"),
        ("Bo had two pens. Ida gave him three more.", "How many pens does Bo have?"),
    ],
)
def test_the_proofs_of_explain_replay(explainer, replayed, story, question):
    found = explainer.explain(story, question)
    assert found.answer != "unknown"
    topics = ("asking", "whereabouts", "holdings", "minds", "motives", "links", "assumption")
    files = [*files_of("matching", "asking", "background", "views"), *(FOLDER / f"questions/{t}.lp" for t in topics)]
    replayed(part_of(found.proof, len(found.proof) - 1), story, [*MINDS, *files])


@pytest.mark.parametrize(
    ("story", "endings"),
    [
        ("Ida and Bo walked to the river. Bo died.", ["Bo swam across the river.", "Ida walked home."]),
        ("Ida wanted a kite. She bought a kite.", ["Ida was sad.", "Ida was glad."]),
    ],
)
def test_the_proofs_of_choose_replay(explainer, replayed, story, endings):
    """Each ending has a timeline of its own, so each reason is replayed there, and then the weighing of them."""
    proof = explainer.choose(story, *endings).proof
    files = [*MINDS, *(FOLDER / "questions" / f"{name}.lp" for name in ("standing", "endings"))]
    reasons = [at for at, step in enumerate(proof) if step.atom.startswith(("fits(", "clashes("))]
    assert reasons
    for at in reasons:
        replayed(part_of(proof, at), f"{story} {endings[int(proof[at].atom.partition('(')[2][0]) - 1]}", files)
    given = tuple(step._replace(kind="fact", premises=()) if at in reasons else step for at, step in enumerate(proof))
    weighing = part_of(given, len(given) - 1)
    facts = [step.atom for step in weighing if step.kind == "fact"]
    replay(proof_json(weighing), [FOLDER / "questions" / "choice.lp"], facts, ROOT)

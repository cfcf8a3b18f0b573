"""The stories here are model-written. All run on the real parser, lexicon and solver."""

import json
import tarfile

import pytest

from reasoner.solver import Solver
from storyproof import Checker, InputError, Story
from storyproof.rendering.check_text import check_text

# The axiom that the last sentence breaks, the sentence that forbids it, the last sentence, and a near miss for it.
BROKEN = [
    ("dead_do_nothing", "Rex murdered Bo.", "Bo sang.", "Rex buried Bo."),
    ("dead_do_nothing", "Eva was killed by a lion.", "She opened the door.", "Rex carried her home."),
    ("dead_do_nothing", "Rex and Bo died.", "Bo took a nap.", "Ida mourned Bo."),
    ("dead_do_nothing", "Bo is dead.", "Bo is hungry.", "Bo lay on the floor."),
    ("dead_do_nothing", "The speaker died.", "He sang.", "Ida mourned him."),
    ("no_second_death", "Bo died.", "Rex killed Bo.", "Rex killed Max."),
    ("sleepers_do_nothing", "Bo is asleep.", "Bo cooked the rice.", "Bo woke up and cooked the rice."),
    ("sleepers_do_nothing", "Bo fell asleep.", "Bo sang.", "The next morning Bo sang."),
    ("sleepers_do_nothing", "Ida fainted.", "Ida wrote a letter.", "Rex revived Ida, and she wrote a letter."),
    ("gone_is_gone", "Ida ate an apple.", "She gave Bo the apple.", "She gave Bo another apple."),
    ("gone_is_gone", "Ida drank the milk.", "Ida poured the milk into a cup.", "Ida poured milk into a cup."),
    ("gone_is_gone", "Rex burned the letter.", "Eva read it.", "Eva remembered it."),
    ("gone_is_gone", "Rex had no rope.", "Rex tied the boat with the rope.", "Rex bought the rope."),
    (
        "broken_is_useless",
        "Ida smashed the radio.",
        "Ida turned on the radio.",
        "Ida fixed the radio and turned it on.",
    ),
    ("broken_is_useless", "The bicycle is broken.", "Rex rode the bike.", "Rex sold the bike."),
    ("whole_food", "Ida mashed the potato.", "Ida peeled the potato.", "Ida ate the potato."),
    ("out_of_hand", "Ida lost her key.", "She opened the chest with the key.", "She found the key."),
    ("out_of_hand", "Rex threw the hat away.", "Rex put on the hat.", "Rex put on a new hat."),
    ("out_of_hand", "Ida gave Bo the pen.", "Ida wrote a note with the pen.", "Bo wrote a note with the pen."),
    ("out_of_hand", "Ida does not have the key.", "Ida gave the key to Bo.", "Rex opened the door with the key."),
    ("giving_needs_having", "Ida has a key.", "Rex gave the key to Eva.", "Ida gave the key to Eva."),
    ("no_need_to_seek", "Rex picked up the wrench.", "Rex looked for the wrench.", "Eva looked for the wrench."),
    ("worn_stays_on", "Ida put on her shirt.", "Ida ironed the shirt.", "Ida took off the shirt and ironed it."),
    ("reach", "Ida put the cup in the kitchen and went to the garden.", "Ida washed the cup.", "Ida dug a hole."),
    (
        "left_behind",
        "Ida left her hat on the train.",
        "Ida put on her hat.",
        "Ida went back for it and put on her hat.",
    ),
    ("dead_answer_nobody", "Rex murdered Bo.", "Rex called Bo to his car.", "Rex called Bo a fool."),
    ("dead_answer_nobody", "Bo drowned.", "Ida married Bo.", "Ida remembered Bo."),
    ("lost_kin_do_nothing", "Ida wept at the funeral of her aunt.", "Ida's aunt sang.", "Ida's other aunt sang."),
    ("gone_is_gone", "The robot destroyed the reactor.", "Ida destroyed the reactor.", "Ida rebuilt the reactor."),
    ("ruins_are_not_used", "The church collapsed.", "Ida sang in the church.", "Ida walked past the church."),
    ("felled_stay_down", "Rex felled the elm.", "Ida sat in the shade of the elm.", "Ida sat on the elm."),
    ("ice_is_not_water", "The lake froze.", "Ida swam in the lake.", "Ida skated on the lake."),
    ("none_left", "Ida struck her last match.", "Ida struck another match.", "Bo struck another match."),
    ("too_wet", "Rex soaked the match.", "Rex struck the match.", "Rex dried the match and struck it."),
    ("bathing", "Rex dressed.", "Rex took a shower.", "Rex took a bus."),
    ("no_light_without_flame", "The fire went out.", "Ida warmed her hands at the fire.", "Ida lit the fire."),
    ("locked_out", "Ida bolted the door.", "Rex walked in.", "Rex knocked."),
    ("one_place_at_a_time", "Ida was in Oslo.", "Ida ate a bun in Lima.", "Ida flew to Lima and ate a bun."),
    ("absent_do_not_join_in", "Bo was away at sea.", "Bo came downstairs.", "Bo came home."),
    ("stayed_behind", "Bo stayed at the cottage.", "Bo dug a hole on the beach.", "Bo dug a hole in the garden."),
    (
        "taken_from_where_it_was_put",
        "Ida hid the key under the mat.",
        "That night Ida took the key from the jar.",
        "That night Ida took the key from under the mat.",
    ),
    (
        "furniture_outside",
        "Rex carried the sofa out of the house and went into the kitchen.",
        "Rex sat on the sofa.",
        "Rex sat on the stool.",
    ),
    ("leaving_needs_being_there", "Ida went to the garden.", "Ida left the kitchen.", "Ida left the garden."),
    ("locked_stays_shut", "Ida locked the door.", "Rex opened the door.", "Rex unlocked the door and opened it."),
    ("locked_stays_shut", "Ida locked the gate.", "Rex pushed open the gate.", "Rex kicked the gate open."),
    ("dead_do_nothing", "Bo died holding a rose.", "Bo sang.", "Ida took the rose."),
    ("locked_stays_shut", "Ida locked the book in the drawer.", "Rex read the book.", "Rex read a magazine."),
    ("closed_bars_the_way", "Ida closed the oven door.", "Ida put a pie in the oven.", "Ida put a pie on the table."),
    (
        "taken_from_where_it_is",
        "Ida put the pen in the box.",
        "Rex took the pen from the drawer.",
        "Rex took the pen from the box.",
    ),
    ("contents_go_too", "Ida put the pen in the bag and lost the bag.", "Ida used the pen.", "Ida used a pencil."),
    (
        "in_the_wash",
        "Ida put the towel in the dryer.",
        "Ida dried her hair with the towel.",
        "Ida took the towel out of the dryer.",
    ),
    ("nothing_from_nothing", "Rex emptied the bottle.", "Rex drank from the bottle.", "Rex filled the bottle."),
    ("keeping_to_a_diet", "Eva is a vegetarian.", "Eva ate a steak.", "Eva ate a salad."),
    ("needs_power", "Rex unplugged the television.", "Rex watched the television.", "Rex plugged in the television."),
    ("needs_power", "The printer ran out of ink.", "Ida printed a letter.", "Ida wrote a letter."),
    ("needs_switching_on", "Ida switched off the radio.", "The radio played a song.", "Ida switched on the radio."),
    ("light_is_not_dark", "Ida turned on the lamp.", "Ida sat in the dark.", "Ida sat in the chair."),
    ("light_is_not_dark", "Ida switched on the chandelier.", "Ida ate in darkness.", "Bo ate in darkness."),
    ("stays_put", "Ida put the pen in the box.", "The pen is in the drawer.", "The pen is in the box."),
    (
        "confined_stay_put",
        "Rex locked Bo in the cellar.",
        "Bo walked to the market.",
        "Bo escaped and walked to the market.",
    ),
]
NONSENSE = [
    ("needs_a_creature", "The spoon ate the soup.", "The cat ate the soup."),
    ("needs_a_creature", "The rock ate the sandwich.", "The goat ate the sandwich."),
    ("needs_food", "Rex ate the anvil.", "Rex drank the bottle."),
    ("soft_tools", "Rex sliced the bread with a pillow.", "Rex sliced the bread with a knife."),
]
NOT_DONE = [
    "Rex did not kill Bo.",
    "Rex wanted to kill Bo.",
    "Rex tried to kill Bo.",
    "Rex will kill Bo.",
    "Rex almost killed Bo.",
    "If Rex kills Bo, Ida will cry.",
    "Ida thought that Rex killed Bo.",
    '"Rex killed Bo," said Ida.',
    "Did Rex kill Bo?",
    "Nobody killed Bo.",
    "Rex failed to kill Bo.",
    "Bo killed time.",
    "Bo died of embarrassment.",
    "Bo kicked the bucket.",
]


def verdicts(result):
    return [sentence.verdict for sentence in result.sentences]


@pytest.mark.parametrize(("axiom", "first", "wrong", "right"), BROKEN, ids=[case[2] for case in BROKEN])
def test_a_rule_of_the_world_and_its_near_miss(checker, axiom, first, wrong, right):
    refused, allowed = checker.start(first).test(wrong, right)
    assert (refused.verdict, refused.conflicts_with[:1]) == ("contradicted", (0,))
    assert axiom in {refused.proof[premise].axiom for premise in refused.proof[-1].premises}
    assert "sentence 1" in {step.source for step in refused.proof}
    assert allowed.verdict == "consistent"


@pytest.mark.parametrize(("axiom", "wrong", "right"), NONSENSE)
def test_a_selectional_restriction(checker, axiom, wrong, right):
    refused, allowed = checker.start().test(wrong, right)
    assert (refused.proof[-1].axiom, refused.conflicts_with, allowed.verdict) == (axiom, (), "consistent")


def test_every_kind_of_violation_has_a_case(checker):
    demands = {("violation", 1), ("needs", 3), ("forbids", 3)}
    elsewhere = ("axioms/continuity/", "axioms/extraction/")
    rules = (rule for rule in checker.follower.rules.stepwise.rules if not rule.source.startswith(elsewhere))
    kinds = {rule.axiom.name for rule in rules if rule.defines & demands and rule.axiom}
    assert kinds == {"clash", *(case[0] for case in (*BROKEN, *NONSENSE))}


@pytest.mark.parametrize("first", NOT_DONE)
def test_what_has_not_happened_changes_nothing(checker, first):
    assert verdicts(checker.check([first, "Bo sang."])) == ["consistent", "consistent"]


def test_the_proof_runs_from_verbnet_through_inertia_to_the_fault(checker):
    proof = checker.check("Rex murdered Bo. Ida wept. Bo sang.").sentences[2].proof
    assert [step.axiom for step in proof if step.axiom] == [
        "dead_do_nothing",
        "murder-42.1",
        "death",
        "effect",
        "inertia",
        "clash",
    ]
    assert proof[-1].text == "But Bo is dead."
    assert all(premise < at for at, step in enumerate(proof) for premise in step.premises)
    assert {premise for step in proof for premise in step.premises} == set(range(len(proof) - 1))


def test_things_go_where_their_holder_goes(checker):
    story = "Ida picked up the book. Ida went to the garden. Rex went to the kitchen. {} read the book."
    last = checker.check(story.format("Rex")).sentences[-1]
    assert "carried_along" in {step.axiom for step in last.proof}
    assert set(last.conflicts_with) == {0, 1, 2}
    assert checker.check(story.format("Ida")).verdict == "consistent"


def test_one_fault_sets_off_no_chain(checker):
    story = (
        "Ida locked the door. Rex opened the door. Rex walked through the door. Ida killed Bo. Bo killed Eva. Eva sang."
    )
    assert [at for at, verdict in enumerate(verdicts(checker.check(story))) if verdict == "contradicted"] == [1, 4]


def test_a_sentence_that_is_not_understood_is_unchecked(checker):
    story = checker.check(["Ann types on keyboard.", "Ida zorbled the cup.", "What a day!", "word " * 500, ""])
    assert verdicts(story) == ["unchecked"] * 5
    assert [s.cause for s in story.sentences[:2]] == [
        "the parser found no main verb",
        'VerbNet has no frame for "zorbl"',
    ]
    assert "more than 2,000 characters" in story.sentences[3].cause


def test_the_reading_of_a_pronoun_is_shown(checker):
    [frame] = checker.check("Ida met Eva. She gave her a pen.").sentences[1].frames
    assert (frame.verb, frame.verb_class[:9]) == ("give", "give-13.1")
    assert frame.roles == {"Agent": "Ida", "Recipient": "Eva", "Theme": "pen"}


def test_a_pronoun_is_not_given_to_the_dead_while_someone_else_fits(checker):
    assert checker.check("Mary's mother died. She cried.").verdict == "consistent"


def test_candidates_in_either_order_and_a_story_in_either_way_agree(checker):
    sentences = ["Ida took an apple from the bowl.", "She ate it.", "Rex locked the door.", "Ida sliced the apple."]
    draft = checker.start(*sentences[:3])
    before = draft.state
    candidates = ["Ida sliced the apple.", "Rex unlocked the door.", "Ida opened the door."]
    assert draft.test(*candidates) == draft.test(*candidates[::-1])[::-1] == [draft.test(one)[0] for one in candidates]
    assert draft.state == before
    draft.accept(sentences[3])
    whole = checker.check(" ".join(sentences), state=True)
    assert [(s.verdict, s.proof, s.frames) for s in whole.sentences] == [
        (s.verdict, s.proof, s.frames) for s in draft.sentences
    ]
    assert (whole.sentences[2].state, whole.sentences[3].state) == (before, draft.state)


def test_a_batch_gives_what_each_story_gives_alone(checker):
    stories = [(first, wrong) for _, first, wrong, _ in BROKEN[::4]]
    assert list(checker.check_all(map(Story, stories))) == [checker.check(story) for story in stories]


def test_a_long_story_remembers_its_first_sentence(checker):
    middle = [f"Ida picked up another {thing}." for thing in ("cup", "book", "hat") * 40]
    story = checker.check(["Rex murdered Bo.", *middle, "Years later Bo sang."])
    assert (story.count("contradicted"), story.sentences[-1].conflicts_with) == (1, (0,))


@pytest.mark.parametrize(
    "story",
    [
        '"Water," Bo croaked. Bo stood up.',
        '"Curse that anvil!" said Bo, crossly.',
        "Bo fell asleep reading a book.",
        "Bo fainted and dropped the cup.",
        "Bo was almost asleep. Bo kicked the blanket.",
        "Just as Bo fell asleep, a dog barked. Bo opened the window.",
        "It sounded like Rex had killed Bo. Bo sang.",
        "The men rode in. Rex killed the man. The men rode away.",
        "Ida's face broke into a smile. She washed her face.",
        "Rex leveled his pistol at Bo. Rex lowered the pistol.",
        "Ida snapped the case shut. Ida used the case.",
        "Bo took the map. Ida snatched the map from Bo's hands.",
        "Rex threw the torch away. The torch bounced onto the lawn.",
        "Ida ran out of rice. She purchased her usual brand of rice. She cooked the rice.",
        "Ida baked a pie. She finished a slice of the pie. She cut the pie.",
        "Ida met Bo. Bo died. They buried him.",
        "Bo died. Ten years earlier, Bo bought the island.",
        "In her dream, Bo died. Bo poured a drink.",
    ],
)
def test_ordinary_prose_is_not_flagged(checker, story):
    assert checker.check(story).count("contradicted") == 0


@pytest.mark.parametrize(
    ("first", "between", "verdict"),
    [
        ("Bo fell asleep.", "* * *", "consistent"),
        ("Bo fell asleep.", "Chapter Two", "consistent"),
        ("Bo fell asleep.", "12", "contradicted"),
        ("Bo died.", "* * *", "contradicted"),
    ],
)
def test_time_passes_between_scenes_but_not_between_pages(checker, first, between, verdict):
    assert verdicts(checker.check(f"The Island\n\n{first}\n\n{between}\n\nBo rowed home.")) == ["consistent", verdict]


@pytest.mark.parametrize(
    ("story", "cause"),
    [
        (
            "Elsa gave her only umbrella to Tom. She opened her umbrella.",
            "To do that, Elsa must have the umbrella. But the umbrella is not with Elsa.",
        ),
        (
            "Ida burned the contract. She signed the contract.",
            "That needs the contract. But the contract is destroyed.",
        ),
        (
            "Ida burned her passport. She showed her passport to the guard.",
            "That needs the passport. But the passport is destroyed.",
        ),
    ],
)
def test_a_thing_that_is_needed_at_hand_is_named_plainly(checker, story, cause):
    assert checker.check(story).sentences[-1].cause == cause


def test_a_line_that_repeats_the_opening_of_a_scene_opens_none(checker):
    story = 'Ida waited.\n\n* * *\n\n"No."\n\nBo fell asleep.\n\n"No."\n\nBo rowed home.'
    assert verdicts(checker.check(story))[-1] == "contradicted"


def test_the_flags_of_a_long_story_are_easy_to_find(checker):
    result = checker.check(["Ida locked the logbook in the chest.", *["Bo sang."] * 10, "Ida opened the logbook."])
    assert check_text(result).endswith("See 12.")
    assert check_text(result, only_flags=True).startswith("12 NO  Ida opened the logbook.")
    assert "Contradicted: <a href=" in result._repr_html_()


def test_the_dead_are_flagged_once_in_a_scene_but_never_let_into_a_draft(checker):
    story = ["Rex murdered Bo.", "Bo sang.", "Bo danced.", "The next day Bo swam."]
    assert verdicts(checker.check(story)) == ["consistent", "contradicted", "consistent", "contradicted"]
    assert checker.start(*story).test("Bo sang.")[0].verdict == "contradicted"


@pytest.mark.parametrize(
    ("first", "last", "gap", "verdict"),
    [
        ("Bo fell asleep.", "Bo sang.", 10, "contradicted"),
        ("Bo fell asleep.", "Bo sang.", 25, "consistent"),
        ("Rex burned the letter.", "Eva read the letter.", 25, "contradicted"),
        ("Rex burned the letter.", "Eva read the letter.", 60, "contradicted"),
        ("Rex smashed the radio.", "Eva turned on the radio.", 55, "consistent"),
        ("Rex killed the man.", "The man sang.", 55, "consistent"),
        ("Rex killed the king.", "The king sang.", 55, "contradicted"),
    ],
)
def test_what_lapses_with_distance(checker, first, last, gap, verdict):
    assert checker.check([first, *["Ida smiled."] * gap, last]).sentences[-1].verdict == verdict


def test_a_story_is_not_copied_at_each_sentence(checker, monkeypatch):
    monkeypatch.delattr("storyproof.timeline.timeline.Timeline.fork")
    monkeypatch.delattr("storyproof.reading.discourse.Discourse.copy")
    assert checker.check("Ida took a cup. She dropped it.").verdict == "consistent"


def test_text_is_split_into_sentences_but_a_list_is_not(checker):
    text = 'Mr. Lee came\nhome. "Stop! I am tired," he said. "Go."\n\nA title\n\nHe slept.'
    assert [s.text for s in checker.check(text).sentences] == [
        "Mr. Lee came home.",
        '"Stop! I am tired," he said.',
        '"Go."',
        "A title",
        "He slept.",
    ]
    assert len(checker.check(["Ida sang. Rex sang."]).sentences) == 1


def test_odd_words_stay_text(checker):
    assert checker.check(['Ida ate the x").evil(1 and a\\b.', "Zoë killed O'Neil.", "O'Neil sang."]).sentences[
        2
    ].conflicts_with == (1,)


def test_own_rules_and_constraints_join_the_world(write):
    own = write("own.lp", 'act(dying, T) :- verb("expire", T).\n:- verb("whistle", T), subject("Ida", T).')
    with Checker(axioms=[own]) as checker:
        story = checker.check(["Bo expired.", "Bo sang.", "Ida whistled."])
    assert verdicts(story) == ["consistent", "contradicted", "contradicted"]
    assert story.sentences[2].proof[-1].source == f"{own}:2"
    with pytest.raises(InputError, match="more than one answer set"):
        Checker(axioms=[write("own.lp", "{ a }.")])


def test_verbnet_3_4_catches_the_same(data, tmp_path):
    with tarfile.open(data / "verbnet" / "verbnet3.4.tar.gz") as archive:
        archive.extractall(tmp_path, filter="data")
    with Checker(verbnet=tmp_path / "verbnet3.4") as checker:
        stories = [(first, last) for _, first, wrong, right in BROKEN for last in (wrong, right)]
        found = [result.verdict for result in checker.check_all(map(Story, stories))]
    assert dict(zip(stories, found, strict=True)) == dict(
        zip(stories, ["contradicted", "consistent"] * len(BROKEN), strict=True)
    )


def test_the_command_prints_a_line_for_each_story_and_exits_with_what_it_found(cli, write):
    records = [{"id": "a", "story": "Rex murdered Bo. Bo sang."}, {"id": "b", "story": ["Ida sang."]}]
    done = cli("check", write("s.jsonl", "\n".join(map(json.dumps, records))), "--format", "json", "--state", status=1)
    first, second = map(json.loads, done.stdout.splitlines())
    assert [(story["id"], story["verdict"]) for story in (first, second)] == [
        ("a", "contradicted"),
        ("b", "consistent"),
    ]
    assert first["sentences"][0]["frames"] == [
        {"verb": "murder", "class": "murder-42.1", "roles": {"Agent": "Rex", "Patient": "Bo"}, "status": "happened"}
    ]
    assert first["sentences"][0]["state"] == [
        {"fluent": 'life("Bo")', "value": "dead", "text": "Bo is dead.", "since": 0}
    ]
    assert first["sentences"][1]["conflicts_with"] == [0]
    assert "1 consistent and 1 contradicted stories; 0 sentences unchecked." in done.stderr


def test_bad_input_to_the_commands(cli, tmp_path):
    assert "no such file" in cli("check", "stroy.txt", status=2).stderr
    assert str(tmp_path) in cli("check", "Ida sang.", "--verbnet", tmp_path, status=2).stderr
    assert "murder" in cli("verb", "murdre", status=2).stderr


def test_nobody_dies_of_a_guessed_pronoun(checker):
    assert checker.check("Rex met Frank. He died. Rex sang. Frank sang.").verdict == "consistent"
    assert checker.check("Rex met Eva. He died. Rex sang.").verdict == "contradicted"


@pytest.mark.parametrize("axiom", ["murder-42.1", "death", "effect", "inertia", "dead_do_nothing", "clash"])
def test_the_verdict_goes_with_any_axiom_of_its_proof(checker, monkeypatch, axiom):
    world = checker.follower.world
    monkeypatch.setattr(world, "solver", Solver(world.solver.program.without(axiom), goals=world.solver.goals))
    assert checker.check("Rex murdered Bo. Ida wept. Bo sang.").verdict == "consistent"

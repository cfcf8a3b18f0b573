"""A draft that is saved, loaded, taken back and asked for the facts that matter."""

import json

import pytest

from storyproof import InputError
from storyproof.checking.draft import _KEPT

BEGINNING = ("Rex murdered Bo.", "Ida locked the door. She took an apple.")
CANDIDATES = ("She ate it.", "Bo sang.", "Rex opened the door.")


def behaviour(draft):
    return draft.sentences, draft.state, draft.facts(), draft.test(*CANDIDATES)


@pytest.fixture
def saved(checker, tmp_path):
    checker.start(*BEGINNING).save(tmp_path / "draft.json")
    return tmp_path / "draft.json"


def test_a_loaded_draft_behaves_as_the_saved_one(checker, saved):
    loaded = checker.load(saved)
    assert behaviour(loaded) == behaviour(checker.start(*BEGINNING))
    ate, sang, opened = loaded.test(*CANDIDATES)
    assert ate.frames[0].roles == {"Agent": "Ida", "Patient": "apple"}
    assert (sang.conflicts_with, opened.conflicts_with) == ((0,), (1,))


def test_places_scenes_readings_and_branches_are_saved(checker, write, tmp_path):
    chapter = write("one.txt", "Rex murdered Bo.\n\nIda locked the door.\n\n* * *\n\nBo sang.\n")
    reading = write("one.lp", str(checker.read("Ida ate the apple.")))
    for draft in (checker.start(chapter).branches("Bo wept.")[0], checker.start(reading, "She gave it to Bo.")):
        draft.save(tmp_path / "draft.json")
        assert behaviour(checker.load(tmp_path / "draft.json")) == behaviour(draft)
        assert draft.sentences[-1].verdict == "contradicted"


def test_undo_takes_back_one_accept_also_after_loading(checker, saved):
    draft = checker.load(saved)
    assert [sentence.text for sentence in draft.undo()] == ["Ida locked the door.", "She took an apple."]
    assert behaviour(draft) == behaviour(checker.start(BEGINNING[0]))
    draft.undo()
    assert draft.accept("Bo sang.").verdict == "consistent"
    draft.undo()
    with pytest.raises(InputError, match="nothing to take back"):
        draft.undo()


def test_undo_goes_back_past_the_states_that_are_kept(checker):
    draft = checker.start("Rex murdered Bo.", "Rex murdered Tom.", *["Ida wept."] * _KEPT)
    [branch] = draft.branches("Ida sat.")
    for _ in range(_KEPT + 1):
        draft.undo()
    assert [fluent.text for fluent in draft.state] == ["Bo is dead."]
    assert len(branch.sentences) == _KEPT + 3


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda text: text[:-30], "damaged or cut short"),
        (lambda text: text.replace("Bo", "Tom"), "damaged or edited"),
        (lambda text: text.replace('"additions"', '"steps"'), "damaged or edited"),
        (lambda text: text.replace('draft": 1', 'draft": 2'), "of format 2"),
        (lambda _: '{"story": "Ida wept."}', "not a saved draft"),
        (lambda _: "[" * 100_000, "not a saved draft"),
        (lambda _: "Ida wept.", "not a saved draft"),
    ],
)
def test_a_file_at_fault_is_named_and_not_replaced(checker, saved, change, message):
    saved.write_text(changed := change(saved.read_text()))
    with pytest.raises(InputError, match=message) as raised:
        checker.load(saved)
    assert raised.value.position.file == str(saved)
    with pytest.raises(InputError, match="in the way"):
        checker.start().save(saved)
    assert saved.read_text() == changed


def test_a_draft_may_be_laid_out_anew_and_saved_over(checker, saved):
    saved.write_text(json.dumps(json.loads(saved.read_text()), sort_keys=True), encoding="utf-16")
    draft = checker.load(saved)
    draft.accept("Zo\u00eb wept.")
    draft.save(saved)
    assert checker.load(saved).sentences[-1].text == "Zo\u00eb wept."


def test_the_facts_that_matter_come_first_and_fit(checker):
    far = ["Rex murdered Bo.", "Tom is a vegetarian.", "Rex burned the map.", "Rex closed the window.", "Bo sang."]
    draft = checker.start([*far, *["Ann wept."] * 5, "Ida locked the door."])
    lines = draft.facts().splitlines()
    assert lines[:2] == ["Bo is dead.", "The door is locked."]
    assert lines.index("The map is destroyed.") < lines.index("The window is closed.")
    assert not [line for line in lines if "report" in line]
    for size in range(0, 80, 7):
        assert len(text := draft.facts(size)) <= size
        assert set(text.splitlines()) <= set(lines)
    assert draft.facts(11) == "Bo is dead."
    assert draft.facts(about="Tom cooks dinner").startswith("Tom ")


def test_what_has_lapsed_is_told_only_of_the_things_at_hand(checker):
    draft = checker.start(["Ida locked the door.", "The next morning, Ann wept.", *["Ann wept."] * 5])
    assert "door" not in draft.facts()
    assert "The door was locked." in draft.facts(about="the door")

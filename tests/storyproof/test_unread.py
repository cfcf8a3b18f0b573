"""No text passes unread: the API splits it, and what can't be checked is never called consistent."""

import json

import pytest

from storyproof import InputError, LimitError, Story
from storyproof.texts.story import MAX_STORY

DEATH = "Tom died. Tom sang."
FRENCH = "Marie est morte. Le chat a mangé la souris. Paul lit un livre."


def test_a_draft_splits_its_text(checker):
    draft = checker.start("Rex killed Bo. " + "The wind blew over the hills. " * 75)
    assert len(draft.sentences) == 76
    sang, both, neither = draft.test("Bo sang.", "Ida wept. Bo sang. Ida left.", "Ida wept. Ida left.")
    assert (sang.verdict, sang.conflicts_with, neither.verdict) == ("contradicted", (0,), "consistent")
    assert (both.verdict, both.text) == ("contradicted", "Bo sang.")
    assert draft.accept("Ida ate the apple. She gave it to Rex.").conflicts_with == (76,)
    assert len(draft.branches("Ida sat. Ida wept.")[0].sentences) == 80
    assert draft.test("")[0].verdict == "unchecked"


def test_every_form_of_a_story_is_read(checker, explainer, write):
    path, batch = write("a.txt", DEATH), write("a.jsonl", f"{json.dumps({'story': DEATH})}\n" * 2)
    forms = [DEATH, path, Story(DEATH), ["Tom died.", "Tom sang."]]
    results = [*map(checker.check, forms), *checker.check_all([*forms, batch]), *checker.check_all(DEATH)]
    assert [result.verdict for result in results] == ["contradicted"] * 11
    walks = ["Ida went to the park.", write("b.txt", "Ida went to the shop."), ["Ida went to the hall."]]
    assert [found.answer for found in explainer.explain_all(walks, question="Where is Ida?")] == [
        "park",
        "shop",
        "hall",
    ]
    [chosen] = explainer.choose_all(["Tom died."], endings=["Tom sang.", "Ida buried Tom."])
    assert chosen.choice == 1
    for one in (checker.check, explainer.explain):
        with pytest.raises(InputError, match="several stories"):
            one(batch)
        with pytest.raises(InputError, match="not a dict"):
            one({"story": DEATH})
        with pytest.raises(LimitError, match="5,000,000 characters"):
            one("a" * (MAX_STORY + 1))


@pytest.mark.parametrize(
    "opening",
    [
        'Tom bought a 12" pizza. ',
        "Tom was 6'2\". ",
        "Tom bought a 12\u201d pizza. ",
        '"Run, said Ida. ',
        "\u201cRun, said Ida. \u201cNo,\u201d said Bo. ",
        'Run," said Ida. ',
        "Ida wept.",
    ],
)
def test_a_slip_costs_at_most_its_own_sentence(checker, opening):
    *_, died, sang = checker.check(opening + DEATH).sentences
    assert (died.text, sang.verdict) == ("Tom died.", "contradicted")


@pytest.mark.parametrize("marks", ['""', "\u201c\u201d", "\u2018\u2019"])
def test_a_speech_of_several_paragraphs_stays_speech(checker, marks):
    speech = f"{marks[0]}Ida wept. {f'{DEATH} ' * 30}\n\n{marks[0]}It is true,{marks[1]} said Bo. Tom sang."
    assert checker.check(speech).verdict == "consistent"


@pytest.mark.parametrize(
    "text",
    [
        FRENCH,
        "Tom ist tot. Die Katze hat Hunger. Er ging nach Hause und schlief.",
        "El perro murió en la casa.",
        "汤姆死了。",
        "A hat",
    ],
)
def test_nothing_checked_is_unchecked(checker, text):
    assert checker.check(text).verdict == "unchecked"


def test_an_unchecked_story_keeps_its_sentences_and_exits_2(cli, write):
    batch = write("a.jsonl", "\n".join(json.dumps({"story": text}) for text in (FRENCH, "Ida sang. Quel jour!")))
    done = cli("check", batch, "--format", "json", status=2)
    french, english = map(json.loads, done.stdout.splitlines())
    assert (french["verdict"], len(french["sentences"]), english["verdict"]) == ("unchecked", 3, "consistent")
    assert "nothing in story 1 could be checked" in done.stderr


def test_a_stray_byte_hides_no_negation(explainer, tmp_path):
    (tmp_path / "a.txt").write_bytes("Ida hoped to win. She didn\u2019t win.".encode() + b" Bo went to the caf\xe9.")
    assert "disappointed" in explainer.explain(tmp_path / "a.txt", "How does Ida feel?").answer

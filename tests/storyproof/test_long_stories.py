"""A long story is analysed in pieces and cached, and gives just what it would without."""

from collections import Counter

import pytest

from storyproof import Checker
from storyproof.reading import pieces
from storyproof.timeline import follower, long_stories

THINGS = ("cup", "book", "hat", "lamp", "box", "pen", "rope", "plate", "towel", "candle", "coin")
FORMS = ("Ida bought {} more {}s.", '"I saw {} {}s," said Eva.', "She counted {} {}s and smiled.")
MIDDLE = [FORMS[at % 3].format(at + 2, THINGS[at % 11]) for at in range(long_stories.LONG)]
STORY = ("Rex murdered Bo.", *MIDDLE, "Bo sang.")


@pytest.fixture
def work(checker, monkeypatch, tmp_path):
    """How many sentences are analysed in this process, and how many groundings there are, with an empty cache."""
    monkeypatch.setenv("STORYPROOF_CACHE", str(tmp_path))
    counts, reader, world = Counter(), checker.follower.reader, checker.follower.world
    analyse, ground = reader.analyse, world.ground
    monkeypatch.setattr(reader, "analyse", lambda texts: counts.update(analysed=len(texts)) or analyse(texts))
    monkeypatch.setattr(world, "ground", lambda text: counts.update(solved=1) or ground(text))
    return counts


def test_an_edit_is_checked_with_little_work_and_the_same_result(checker, work, monkeypatch):
    assert checker.check(STORY).sentences[-1].conflicts_with == (0,)
    first = work.copy()
    work.clear()
    edited = (*STORY[:100], "Ida burned the only map.", *STORY[101:-1], "Ida read the map.")
    found = checker.check(edited)
    assert found.sentences[-1].conflicts_with == (100,)
    assert work["analysed"] < first["analysed"] / 2 and work["solved"] < first["solved"] / 2
    monkeypatch.setattr(follower, "LONG", 1000)
    assert checker.check(edited) == found


def test_other_rules_take_nothing_from_the_cache(checker, write):
    assert checker.check(STORY).verdict == "contradicted"
    with Checker(axioms=[write("ghosts.lp", "%! without dead_do_nothing\n")]) as other:
        assert other.check(STORY).verdict == "consistent"


def test_a_worker_s_analyses_are_those_of_this_process(checker, work, monkeypatch):
    monkeypatch.setattr(pieces, "_WORTH_A_WORKER", 1)
    monkeypatch.setattr(pieces, "cores", lambda: 2)
    monkeypatch.setattr(pieces.threading.Thread, "start", pieces.threading.Thread.run)
    reading = str(checker.read(STORY))
    assert not work["analysed"]
    monkeypatch.setattr(follower, "LONG", 1000)
    assert str(checker.read(STORY)) == reading


def test_a_long_story_in_another_language_is_unchecked(checker):
    story = [f"Le chat a mangé {count} souris dans la cuisine." for count in range(long_stories.LONG)]
    assert checker.check(story).verdict == "unchecked"

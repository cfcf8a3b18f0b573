"""One object serves threads, asyncio and forked processes, and each caller gets its own answer."""

import asyncio
import multiprocessing
import random
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pytest

from storyproof import Theory, Writer

PLACES = ["kitchen", "garden", "cellar", "office", "park"]
NAMES = ["Ida", "Tom", "Rex", "Mary", "Bo"]


@pytest.fixture(scope="module")
def writer():
    with Writer("distilbert/distilgpt2") as opened:
        yield opened


@pytest.fixture(scope="module")
def theory():
    with Theory(Path(__file__).parents[2] / "examples/picnic.lp") as opened:
        yield opened


@pytest.fixture(scope="module")
def calls(explainer, writer, theory):
    """For each object, calls whose results all differ."""
    checker = writer.checker
    draft = checker.start("Rex killed Bo.")
    templates = [f"There is an oven in the {place}. Can it bake the bread?" for place in PLACES]
    return {
        "explainer": [
            *(partial(explainer.explain, story) for story in templates),
            *(partial(explainer.explain, story, query='at("oven","kitchen")') for story in templates[:1]),
            *(partial(explainer.explain, f"Ida went to the {place}.", "Where is Ida?") for place in PLACES[:2]),
        ],
        "checker": [
            *(partial(checker.check, f"{name} died. Tom sang.", state=True) for name in NAMES[:2]),
            *(partial(draft.test, f"{name} sang.") for name in NAMES),
            lambda: list(checker.check_all(["Ida sang."])),
        ],
        "theory": [partial(theory.answer_sets, [f"wants(ida,{place})"]) for place in PLACES],
        "writer": [partial(writer.write, f"{name} opened the box.", 1, filtered=False) for name in NAMES[:3]],
    }


@pytest.mark.parametrize(("name", "each"), [("explainer", 25), ("checker", 25), ("theory", 200), ("writer", 1)])
def test_eight_threads(calls, name, each):
    expected = [call() for call in calls[name]]
    assert len(set(map(repr, expected))) == len(expected)
    order = random.Random(0).choices(range(len(expected)), k=8 * each)
    with ThreadPoolExecutor(8) as threads:
        assert list(threads.map(lambda at: calls[name][at](), order)) == [expected[at] for at in order]


def test_asyncio(calls):
    mixed = [*calls["explainer"], *calls["checker"]]

    async def together():
        return await asyncio.gather(*map(asyncio.to_thread, mixed))

    assert asyncio.run(together()) == [call() for call in mixed]


def test_threads_that_add_to_one_draft_lose_no_sentence(writer):
    draft, told = writer.checker.start(), [f"{name} went to the {place}." for name in NAMES for place in PLACES[:2]]
    with ThreadPoolExecutor(8) as threads:
        list(threads.map(draft.accept, told))
    assert sorted(sentence.text for sentence in draft.sentences) == sorted(told)
    assert len({fluent.since for fluent in draft.state}) >= len(NAMES)


def test_a_fork_while_threads_are_at_work(calls, explainer, writer, theory):
    mixed = [call for some in calls.values() for call in (some[0], some[-1])]
    expected = [call() for call in mixed]

    def in_child():
        with explainer, writer, theory:  # Closing them leaves the parent's alone.
            assert [call() for call in mixed] == expected

    child = multiprocessing.get_context("fork").Process(target=in_child, daemon=True)
    with ThreadPoolExecutor(4) as threads:
        meanwhile = threads.map(lambda call: call(), mixed * 2)
        child.start()
        assert list(meanwhile) == expected * 2
    child.join(120)
    assert child.exitcode == 0
    assert [call() for call in mixed] == expected

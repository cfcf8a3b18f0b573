"""English jobs load little, and what they load leanly gives what the libraries would."""

import psutil
import pytest
import spacy

from kb.language import load_wordnet
from storyproof import Checker, Explainer, InputError
from storyproof.reading.parser import MODEL, Parser

STORY = "Ida hoped to win the race. She lost the race."


def children():
    return set(psutil.Process().children())


def test_a_question_in_free_english_starts_one_worker_and_a_template_another():
    before = children()
    with Explainer() as explainer:
        assert "disappointed" in explainer.explain(STORY, "How does Ida feel?").answer
        assert len(children() - before) == 1
        sample = explainer.explain()
        assert explainer.explain(sample.story, sample.question).proof == sample.proof
        assert len(children() - before) == 2


def test_a_start_that_fails_leaves_no_worker(tmp_path):
    before = children()
    with pytest.raises(InputError, match="no such folder"):
        Checker(verbnet=tmp_path / "missing")
    assert children() <= before


def test_the_lean_pipeline_has_the_models_own_vectors_parses_and_entities():
    whole, parser = spacy.load(MODEL), Parser()
    ours, theirs = parser.pipeline.vocab.vectors, whole.vocab.vectors
    keys = [0, 2**64 - 1, min(theirs.key2row), max(theirs.key2row), *list(theirs.key2row)[::100]]
    assert list(ours.find(keys=keys)) == list(theirs.find(keys=keys))
    assert ours.n_keys == theirs.n_keys
    text = "On Monday, Ida Smith flew a zorbling from Paris to Rome."
    [parse] = parser.with_entities(parser.parse([text]))
    assert parse.ents
    assert parse.to_json() == whole(text).to_json()


def test_wordnets_packed_index_has_every_lemma_and_no_other():
    wordnet = load_wordnet()
    assert len(set(wordnet.all_lemma_names())) == 147_306  # WordNet 3.0's own count of its distinct words.
    assert [wordnet.morphy(word) for word in ("mice", "carpets", "carpz", "zzzz")] == ["mouse", "carpet", None, None]
    assert wordnet.synset("tiny.s.01").lemma_names()[0] == "bantam"

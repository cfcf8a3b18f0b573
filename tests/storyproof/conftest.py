import json
from contextlib import nullcontext
from functools import cache
from itertools import product

import pytest
from typer.testing import CliRunner

import storyproof
from storyproof.commands import app
from storyproof.reading import parser


@pytest.fixture(scope="session", autouse=True)
def one_pipeline():
    """The readers in this process share spaCy's model, which takes a second to load. Commands load their own."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(parser, "load_pipeline", cache(parser.load_pipeline))
        yield


@pytest.fixture(scope="session")
def trained(tmp_path_factory):
    """distilgpt2 after a few real steps on labelled stories."""
    folder = tmp_path_factory.mktemp("trained")
    plots = product(("greets", "follows", "helps"), ("box", "door", "gate"), ("PERSON1", "PERSON2"))
    texts = (f"START PERSON0 opens the {thing}. PERSON0 {verb} {other} on LOCATION0." for verb, thing, other in plots)
    (folder / "corpus.jsonl").write_text("\n".join(json.dumps({"format": 1, "text": text}) for text in texts))
    settings = storyproof.Settings("distilbert/distilgpt2", steps=8, learning_rate=3e-4)
    return storyproof.train(folder / "corpus.jsonl", folder / "model", settings)


@pytest.fixture(scope="session")
def generated_folder(tmp_path_factory):
    """A small real data set, which no test may change."""
    return storyproof.generate(tmp_path_factory.mktemp("generated"), limit=360, jobs=1).folder


@pytest.fixture(scope="session")
def explainer():
    """With the starter graph and the shipped rules. Loading the English reader takes seconds."""
    with storyproof.Explainer() as opened:
        yield opened


@pytest.fixture(scope="session")
def checker():
    with storyproof.Checker() as opened:
        yield opened


@pytest.fixture
def run_here(checker, monkeypatch):
    """Runs a command in this process with the shared checker, which saves loading one. Bad input is raised."""

    def shared(bible=None, **_):
        monkeypatch.setattr(checker, "bible", storyproof.read_bible(bible or storyproof.Bible()))
        return nullcontext(checker)

    def run(*words, status=0):
        done = CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)
        assert done.exit_code == status, done.output
        return done

    monkeypatch.setattr(storyproof, "Checker", shared)
    monkeypatch.setattr("gc.freeze", tuple)
    return run

"""`probe` scores a file of predictions."""

import json

import pytest

import storyproof
from storyproof import InputError
from storyproof.datasets.probing.predictions import read_predictions
from storyproof.datasets.probing.prompts import chosen_rows
from storyproof.datasets.rows import read_split


@pytest.fixture(scope="module")
def rows(generated_folder):
    return chosen_rows(generated_folder, "test", 2, 0)


@pytest.fixture
def read(rows, generated_folder, write):
    """In the text, @a and @b stand for the rows' ids, and @t for an id of the train split."""

    def predictions(text):
        ids = {"@a": rows[0].id, "@b": rows[1].id, "@t": read_split(generated_folder, "train")[0].id}
        for mark, name in ids.items():
            text = text.replace(mark, name)
        return list(read_predictions(write("mine.txt", text), rows, generated_folder).values())

    return predictions


def test_the_command_scores_them_with_no_model(cli, generated_folder, write):
    rows = read_split(generated_folder, "test")
    said = {row.id: f"{row.answer.title()}, I think." for row in rows} | {rows[0].id: "yes or no", rows[1].id: None}
    path = write(
        "mine.jsonl", "".join(json.dumps({"id": name, "prediction": said[name]}) + "\n" for name in sorted(said))
    )
    done = cli(
        "probe", generated_folder, "--predictions", path, "--format", "json", env={"PYTHONPROFILEIMPORTTIME": "1"}
    )
    probed = json.loads(done.stdout)
    assert (probed["method"], probed["overall"]["rows"], probed["overall"]["ranked"]) == (
        "predictions",
        len(rows),
        None,
    )
    assert (probed["overall"]["accuracy"], probed["overall"]["unclear"]) == (1 - 2 / len(rows), 2 / len(rows))
    assert "storyproof.datasets.scoring" in done.stderr and "torch" not in done.stderr
    with pytest.raises(InputError, match="either a model or a file"):
        storyproof.probe(generated_folder, "some/model", predictions=path)


@pytest.mark.parametrize(
    "text",
    [
        '{"id": "@b", "prediction": "no"}\n\n{"id": "@a", "prediction": "yes"}',
        '[\n  {"ID": "@a", "Output": true},\n  {"ID": "@b", "Output": 0}\n]\n',
        '{"id": "@a", "answer": "no", "pred": ["yes"]}\n{"id": "@b", "answer": "yes", "pred": ["no"]}\n',
        '{"@a": "yes", "@b": "no"}',
        "id,answer\n@a,yes\n@t,yes\n@b,no\n",
        "\ufeffMy run\r\n\r\nRow ID; Prediction ;\r\n @a ;TRUE;\r\n;;\r\n@b;FALSE;\r\n",
        ',id,story,answer,model_output\n0,@a,"One,\ntwo.",no,yes\n1,@b,Three.,yes,no\n',
        "id\tprediction\n@a\t1\nid\tprediction\n@b\t0\n",
        "@a,yes\n@b,no\n",
        "```csv\nid,prediction\n@a,yes\n@b,no\n```\n",
    ],
)
def test_files_as_people_save_them(read, text):
    assert read(text) == ["yes", "no"]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("id,prediction\n@a,yes\n@b,no\nx,no\ny,no\n", r":4: error: the id 'x' \(and 1 more\) is unknown"),
        ("id,prediction\n@a,yes\n@b,no\n@a,yes\n", ":4: error: the id .* is repeated: it is on line 2 too"),
        ('{"@a": "yes", "@b": "no", "@a": "no"}', "is repeated"),
        ("id,prediction\n@a,yes\n", "is missing, of 2 rows"),
        ("id,prediction\n@t,yes\n", r"(?s)\(and 1 more\) is missing.*Line 2 is for the train split"),
        ("id,prediction\n@a,yes\n,no\n", ":3: error: this prediction has no id"),
        ("id,story,answer,gpt\n@a,One.,yes,no\n", "none of these may be the prediction: 'id', 'story'"),
        ("id,output,response\n@a,yes,no\n", "more than one of these may be the prediction"),
        ("id,prediction\n@a,Yes, or no\n", ":2: error: this row has 3 fields"),
        ('id,prediction\n@a,"yes\n@b,no\n', "quotes are broken"),
        ("id,prediction\n@a,0.93\n", "not an answer"),
        (
            '{"id": "@a", "prediction": "no"}\n{"id": "@b", "answer": "no"}',
            ':2: error: this record has no "prediction"',
        ),
        ('{"id": "@a", "prediction": "no"}\n{"id": "@b", "pre', ":2: error: this line is not JSON"),
        ("yes\nno\n", "neither JSON nor a table"),
        ("", "neither JSON nor a table"),
    ],
)
def test_a_fault_is_named(read, text, fault):
    with pytest.raises(InputError, match=fault):
        read(text)


def test_a_data_sets_own_answers_are_not_taken_for_predictions(generated_folder):
    with pytest.raises(InputError, match="none of these may be the prediction"):
        storyproof.probe(generated_folder, predictions=generated_folder / "test.jsonl")

import csv
import hashlib
import json
import re
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from statistics import fmean

import pytest

import storyproof
from kb import open_graph
from storyproof import InputError
from storyproof.datasets.auditing.baselines import baselines
from storyproof.datasets.auditing.relabelling import solve_again
from storyproof.datasets.auditing.structure import entry_for, structural_defects
from storyproof.datasets.rows import SPLITS, read_split, rows_with_facts
from storyproof.explaining.knowledge import Knowledge
from storyproof.rendering.audit_report import audit_json, audit_text
from storyproof.rendering.sheet_text import scores_text

OTHER = {"yes": "no", "no": "yes"}


def load(folder):
    return {s: list(map(json.loads, (folder / f"{s}.jsonl").read_text(encoding="utf-8").splitlines())) for s in SPLITS}


@pytest.fixture
def splits(generated_folder):
    return load(generated_folder)


@pytest.fixture
def save(generated_folder, tmp_path):
    """Writes changed rows as a data set whose manifest fits them."""

    def write(splits, name="data", **changes):
        folder, manifest = tmp_path / name, json.loads((generated_folder / "manifest.json").read_text())
        folder.mkdir()
        for split, rows in splits.items():
            content = "".join(json.dumps(row) + "\n" for row in rows).encode()
            (folder / f"{split}.jsonl").write_bytes(content)
            manifest["sha256"][f"{split}.jsonl"] = hashlib.sha256(content).hexdigest()
        (folder / "manifest.json").write_text(json.dumps(manifest | changes))
        return folder

    return write


@pytest.fixture(scope="module")
def knowledge():
    return Knowledge(open_graph(), [])


def cases(folder):
    return [case for split in SPLITS for case in rows_with_facts(folder, split)]


def structure(folder):
    return Counter(defect.check for defect in structural_defects([entry_for(*case) for case in cases(folder)]))


def first_pair(rows):
    return [row for row in rows if row["pair"] == rows[0]["pair"]]


def copied(pair, **changes):
    return [row | {"id": f"{row['id']}-copy", "pair": "copy"} | changes for row in pair]


def test_a_generated_data_set_passes(cli, generated_folder, splits, tmp_path):
    done = cli("audit", generated_folder, "--format", "json", "--plot", tmp_path / "new/audit.png")
    found, rows = json.loads(done.stdout), [row for split in splits.values() for row in split]
    assert (found["passed"], found["findings"], set(found["checks"].values())) == (True, [], {0})
    assert found["rows"] == found["stories"] == len(rows)
    for name, each in found["types"].items():
        own = [row for row in rows if row["type"] == name]
        slot = own[0]["concepts"][0]["slot"]
        labels = Counter(c["label"] for row in own for c in row["concepts"] if c["slot"] == slot)
        [(label, count)], half = labels.most_common(1), sum(row["type"] == name for row in splits["train"]) // 2
        assert each["concepts"][slot][0] == {"label": label, "rows": count, "share": count / len(own)}
        assert each["balance"]["train"] == {"yes": half, "no": half}
        assert each["share"] == len(own) / len(rows)
    assert (tmp_path / "new/audit.png").read_bytes().startswith(b"\x89PNG")


def test_a_flipped_answer_is_a_finding(cli, splits, save):
    row = splits["train"][0]
    folder = save(splits)
    splits["train"][0] = row | {"answer": OTHER[row["answer"]]}
    (folder / "train.jsonl").write_text("".join(json.dumps(row) + "\n" for row in splits["train"]))
    printed = cli("audit", folder, "--jobs", 1, status=1).stdout
    wrong = f"{row['id']} says {OTHER[row['answer']]}, and its facts give {row['answer']}"
    assert f"train.jsonl:1: wrong_answer: {wrong}" in printed
    for finding in ("train.jsonl: hash_mismatch: ", "train.jsonl: imbalance: ", "train.jsonl:1: broken_pair: "):
        assert finding in printed
    assert printed.splitlines()[-1].startswith("4 findings in ")


def test_what_needs_an_empty_split_is_unchecked(splits, save, tmp_path):
    folder = save({"train": first_pair(splits["train"]), "validation": [], "test": []})
    audit = storyproof.audit(folder, jobs=1, plot=tmp_path / "audit.svg")
    found = json.loads(audit_json(audit))
    [each] = found["types"].values()
    assert each["balance"] == {"train": {"yes": 1, "no": 1}, "validation": "unchecked", "test": "unchecked"}
    assert {*each["baselines"].values(), found["checks"]["concept_leak"]} == {"unchecked"}
    assert audit.passed
    assert audit_text(audit).count("unchecked") == 2 + 3 + 3
    assert "unchecked" in (tmp_path / "audit.svg").read_text(encoding="utf-8")


def test_an_accuracy_on_four_rows_has_its_interval(splits, save):
    kind = splits["train"][0]["type"]
    cued = {
        split: [row | {"question": f"{row['question']} {row['answer']}?"} for row in rows if row["type"] == kind]
        for split, rows in splits.items()
    }
    audit = storyproof.audit(
        save(cued | {"test": [*first_pair(cued["test"]), *first_pair(cued["validation"])]}), jobs=1
    )
    for shown in (audit_text(audit).partition("Baselines")[2], storyproof.to_html(audit).partition("Baselines")[2]):
        assert "100.0% (51-100)" in shown
    assert not re.search(r"%(?! \(\d)", audit_text(audit).partition("50%)")[2])
    assert json.loads(audit_json(audit))["types"][kind]["intervals"]["question"] == pytest.approx([0.51, 1], abs=1e-3)


def test_a_lost_row_breaks_its_pair_and_the_balance(splits, save):
    del splits["train"][0]
    assert structure(save(splits)) == {"imbalance": 1, "broken_pair": 1}


def test_duplicates(splits, save):
    pair = first_pair(splits["train"])
    same_text = copied(pair)
    same_id = [
        row | {"pair": "other", "story": f"Once. {row['story']}", "facts": [*row["facts"], "a."]} for row in pair
    ]
    splits["train"] += [*same_text, *same_id]
    assert structure(save(splits)) == {"duplicate_text": 2, "duplicate_id": 2}


@pytest.mark.parametrize(("fact", "found"), [('met("Zoe","Al").', {"duplicate_story": 2}), ('met("Zoe","Zoe").', {})])
def test_a_story_reworded_with_other_names_is_the_same_story(splits, save, fact, found):
    pair = first_pair(splits["train"])
    for row, copy in zip(pair, copied(pair), strict=True):
        for told, names, met in ((row, ["Bo", "Cy"], 'met("Bo","Cy").'), (copy, ["Al", "Zoe"], fact)):
            told["story"], told["facts"] = f"{names} met. {told['story']}", [met, *told["facts"]]
            told["characters"] = [*told["characters"], *names]
        splits["train"].append(copy)
    assert structure(save(splits)) == found


def test_leaks(splits, save, generated_folder):
    splits["test"][0]["concept"] = splits["train"][0]["concept"]
    assert structure(save(splits, "concept")) == {"concept_leak": 1}
    splits = load(generated_folder)
    splits["test"].append(splits["train"].pop(0) | {"concept": "new"})
    assert structure(save(splits, "pair")) == {"pair_leak": 1, "imbalance": 2}
    splits = load(generated_folder)
    pair = first_pair(splits["train"])
    splits["test"] += [row | {"story": f"Once. {row['story']}"} for row in copied(pair, concept="new")]
    assert structure(save(splits, "story")) == {"story_leak": 2, "duplicate_story": 2}


def test_a_row_is_solved_from_its_facts_and_not_its_text(generated_folder, knowledge):
    every = cases(generated_folder)
    row = every[0][0]
    counterpart = next(facts for other, facts in every if other.pair == row.pair and other is not row)
    for facts in (counterpart, [], [*every[0][1], "a.", "-a."]):
        assert "wrong_answer" in {defect.check for defect in solve_again(knowledge, [(row, facts)])}


def test_text_must_match_facts(generated_folder, knowledge):
    row, facts = cases(generated_folder)[0]

    def messages(row, facts):
        return [
            d.message.removeprefix(row.id) for d in solve_again(knowledge, [(row, facts)]) if d.check == "text_mismatch"
        ]

    about = replace(row, concepts=(*row.concepts, ("Goal", "feed yak")))
    told, stated = replace(about, story=f"Feed the yak. {row.story}"), [*facts, 'hope("feed yak").']
    assert messages(told, stated) == []
    assert messages(told, facts) == [' is about "feed yak", which its facts lack']
    assert messages(replace(about, story=f"Feed a kayak. {row.story}"), stated) == [
        ' is about "feed yak", which its text lacks'
    ]
    assert messages(replace(row, characters=("Zed",)), [*facts, 'met("Zed").']) == [
        ' is about "Zed", which its text lacks'
    ]


@pytest.mark.parametrize(
    "fact", ["a :- b.", "a. b.", "p(X).", "p(1..9).", "p(@f(1)).", '"a".', "_case(1).", "é.", "not.", ""]
)
def test_a_fact_must_be_one_ground_atom(generated_folder, knowledge, fact):
    row, facts = cases(generated_folder)[0]
    with pytest.raises(InputError, match=r"train\.jsonl:1: error: a fact of this row is not one ground atom"):
        solve_again(knowledge, [(row, [*facts, fact])])


def test_own_rules_are_asked_for_and_used(splits, save, write, knowledge):
    pair = first_pair(splits["train"])
    folder = save({"train": pair, "validation": [], "test": []}, axioms=[{"file": "my.lp"}])
    with pytest.raises(InputError, match=r"--axioms my\.lp"):
        storyproof.audit(folder)
    audit = storyproof.audit(folder, axioms=[write("my.lp", "answer(yes).")], jobs=1)
    assert [defect.message.split()[0] for defect in audit.findings] == [r["id"] for r in pair if r["answer"] == "no"]
    row, facts = cases(folder)[0]
    with pytest.raises(InputError, match=r"(?s)jsonl:1: .*picnics, which is not loaded.*--axioms"):
        solve_again(knowledge, [(replace(row, type="picnics"), facts)])


def test_each_baseline_finds_the_cue_that_it_can_see(generated_folder):
    rows = [replace(row, story="So.", question="Well?") for row, _ in cases(generated_folder)]

    def scores(field, yes, no):
        cued = [replace(row, **{field: yes if row.answer == "yes" else no}) for row in rows]
        return [fmean(marks.values()) for marks in baselines(cued, seed=0).values()]

    assert scores("question", "Up?", "Down?") == [1, 1, 1]
    assert scores("story", "She can.", "She can't.") == [0.5, 1, 1]
    assert scores("story", "So Al paid Bo then.", "So Bo paid Al then.") == [0.5, 0.5, 1]


def test_a_story_is_read_without_its_ending(splits, save, generated_folder):
    for row in splits["test"]:
        row["story"] += " So it went."
        row["ending"] = "So it went."
    stories = [[row.story for row in read_split(folder, "test")] for folder in (save(splits), generated_folder)]
    assert stories[0] == stories[1]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda row: [], "this line is not a row"),
        (lambda row: row | {"format": 99}, "this row has format 99"),
        (lambda row: row | {"answer": "maybe"}, '"answer" is not yes or no'),
        (lambda row: row | {"facts": "a."}, '"facts" is not a list of strings'),
        (lambda row: row | {"concepts": [{"label": "a"}]}, "with a slot and a label"),
        (lambda row: {key: row[key] for key in row if key != "depth"}, 'this row has no "depth"'),
    ],
)
def test_a_bad_row_is_named(splits, save, change, message):
    splits["test"][1] = change(splits["test"][1])
    with pytest.raises(InputError, match=rf"test\.jsonl:2: error: .*{message}.*\n.*storyproof generate"):
        read_split(save(splits), "test")


def test_bad_input(cli, splits, save, tmp_path):
    folder = save(splits)
    for options, message in [
        ({"folder": tmp_path / "absent"}, "no such folder"),
        ({"folder": tmp_path}, "has no manifest"),
        ({"folder": save(splits, "unhashed", sha256={})}, "manifest lacks"),
        ({"folder": save({split: [] for split in SPLITS}, "empty")}, "has no rows"),
        ({"folder": folder, "plot": tmp_path / "plot.doc"}, "PNG or SVG"),
    ]:
        with pytest.raises(InputError, match=message):
            storyproof.audit(**options)
    (folder / "train.jsonl").write_text('{"id": ')
    done = cli("audit", folder, "--sheet", tmp_path / "sheet.csv", status=2)
    assert "train.jsonl:1: error: this line is not JSON" in done.stderr
    assert "are for a sheet" in cli("audit", folder, folder, status=2).stderr


def test_only_an_audit_needs_its_extra_and_no_other_command_imports_it():
    code = (
        "import sys; sys.modules['sklearn'] = sys.modules['torch'] = None; import storyproof.commands\n"
        "print([name for name in sys.modules if name.split('.')[-1] in ('auditing', 'probing', 'sheets')])\n"
        "storyproof.answer_sheet, storyproof.score_sheets, storyproof.export_task\n"
        "for name in ('audit', 'train'):\n"
        "    try: getattr(storyproof, name)\n"
        "    except storyproof.InputError as error: print(error.remedy.split()[3].strip('`'))"
    )
    printed = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert printed.split() == ["[]", "'.[audit]'", "'.[write]'"]


def table(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def items_of(sheet):
    return json.loads(sheet.key.read_text(encoding="utf-8"))["items"]


def test_a_sheet_is_blind_balanced_and_mixed(splits, save, tmp_path):
    def recipe(name):
        rows = {
            s: [row | {"recipe": name, "story": f"{len(name)}. {row['story']}"} for row in splits[s]] for s in SPLITS
        }
        return save(rows, name)

    folders = [recipe("default"), recipe("published")]
    sheet = storyproof.answer_sheet(folders, tmp_path / "sheet.csv", per_type=6, seed=1)
    (header, *lines), items = table(sheet.file), items_of(sheet)
    by_id = {row["id"]: row for rows in splits.values() for row in rows}
    assert header[:4] == ["item", "story", "question", "answer (yes / no / don't know)"]
    assert header[4:] == ["Is this something that a person might write? (yes / no)"]
    assert lines == [[code, *item["shown"], "", ""] for code, item in items.items()]
    assert all(code.isalpha() and len(code) == 6 for code in items)
    drawn = Counter((item["recipe"], item["type"], by_id[item["id"]]["answer"]) for item in items.values())
    assert list(drawn.values()) == [3] * 4 * len({row["type"] for row in by_id.values()})
    assert len({(item["recipe"], by_id[item["id"]]["pair"]) for item in items.values()}) == len(items)
    assert {item["recipe"] for item in list(items.values())[:12]} == {"default", "published"}
    again, other = (storyproof.answer_sheet(folders, tmp_path / f"{n}.csv", per_type=6, seed=n) for n in (1, 2))
    assert again.file.read_bytes() == sheet.file.read_bytes()
    assert not items_of(other).keys() & items.keys()


def test_a_sheet_is_safe_in_a_spreadsheet_and_never_overwritten(splits, save, tmp_path):
    pair = [row | {"story": "\t=1+1;@café", "question": f"-{n}?"} for n, row in enumerate(first_pair(splits["train"]))]
    folder = save({"train": [*pair, *copied(pair)], "validation": [], "test": []})
    sheet = storyproof.answer_sheet([folder], tmp_path / "sheet.csv")
    [_, (_, story, question, _, _)] = table(sheet.file)
    assert (story, question[:2]) == ("'=1+1;'@café", "'-")
    assert sheet.file.read_bytes().startswith(b"\xef\xbb\xbf")
    assert "only 1 of 50" in sheet.warnings[0]
    for existing in (sheet.file, sheet.key):
        with pytest.raises(InputError, match=f"{existing.name}: error: this file is in the way"):
            storyproof.answer_sheet([folder], sheet.file)
        existing.unlink()


@pytest.fixture(scope="module")
def sheet(generated_folder, tmp_path_factory):
    return storyproof.answer_sheet([generated_folder], tmp_path_factory.mktemp("sheet") / "sheet.csv", per_type=4)


def filled(sheet, votes):
    """The first rows, where + is the label, - the other answer, ? is "don't know" and a space is no vote."""
    (header, *lines), items = table(sheet.file), items_of(sheet)
    for line, vote in zip(lines, votes, strict=False):
        label = items[line[0]]["expected"]["answer"]
        line[3] = {"+": label, "-": OTHER[label], "?": "don't know", " ": ""}[vote]
        line[4] = {"+": "yes", " ": ""}.get(vote, "no")
    return [header, *lines]


def saved(path, lines, encoding="utf-8", **dialect):
    with path.open("w", encoding=encoding, newline="") as file:
        csv.writer(file, **dialect).writerows(lines)
    return path


def test_sheets_are_scored_by_majority(cli, sheet, tmp_path):
    raters = [saved(tmp_path / f"{n}.csv", filled(sheet, v)) for n, v in enumerate(["++-+??", "++--? ", "+-+??+"])]
    found = json.loads(cli("score", *raters, "--key", sheet.key, "--format", "json").stdout)
    answer, items = found["questions"]["answer"], items_of(sheet)
    counts = {"items": 6, "agreed": 3, "ties": 2, "votes": 17, "interval": pytest.approx([0.1876, 0.8124], abs=1e-4)}
    assert answer["overall"] == counts | {"agreement": 3 / 6, "agreement_without_ties": 3 / 4, "dont_know": 5 / 17}
    assert list(answer["by_recipe"].values()) == [answer["overall"]]
    [by_type] = answer["by_type"].values()
    assert Counter({n: t["agreed"] for n, t in by_type.items()}) == Counter(
        [*items.values()][n]["type"] for n in (0, 1, 5)
    )
    assert found["questions"]["natural"]["overall"]["agreement"] == 2 / 6
    codes, wrong = list(items), [each for each in found["disagreements"] if each["question"] == "answer"]
    assert [each["item"] for each in wrong] == codes[2:5]
    assert [each["majority"] for each in wrong] == [OTHER[items[codes[2]]["expected"]["answer"]], "tie", "tie"]
    printed = scores_text(storyproof.score_sheets(raters, sheet.key))
    assert ["all", "6", "50.0%", "(19-81)", "2", "75.0%", "29.4%"] in [line.split() for line in printed.splitlines()]


def respelt(**spellings):
    spellings["don't know"] = spellings.pop("unsure")
    return lambda lines: [[spellings.get(cell, cell) for cell in line] for line in lines]


@pytest.mark.parametrize(
    ("change", "dialect"),
    [
        (list, {"encoding": "utf-8-sig", "delimiter": ";"}),
        (list, {"delimiter": "\t", "lineterminator": "\n"}),
        (
            lambda lines: [
                ["a note,\nof two lines", *line[::-1]] if n else ["", *line[::-1]] for n, line in enumerate(lines)
            ],
            {},
        ),
        (sorted, {}),
        (lambda lines: [["Rated by Ann"], [], *lines, [""] * 5, *lines], {}),
        (
            lambda lines: [
                ["Item ", "Answer", "is this something that a person might write"],
                *([a.upper(), d, e] for a, _, _, d, e in lines[1:]),
            ],
            {},
        ),
        (respelt(yes="Yes ", no="NO.", unsure="Don\u2019t  know"), {}),
        (respelt(yes="Y", no=" \uff4e", unsure="dont know"), {}),
    ],
)
def test_a_sheet_is_read_as_people_save_it(sheet, tmp_path, change, dialect):
    lines = filled(sheet, "+-? +-?+")
    plain, changed = saved(tmp_path / "plain.csv", lines), saved(tmp_path / "changed.csv", change(lines), **dialect)
    scores = storyproof.score_sheets([changed], sheet.key)
    assert scores == storyproof.score_sheets([plain], sheet.key)
    assert scores.questions["answer"].overall.agreed == 3


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda h, a, b: [h, a, [*b[:3], "yes?", ""]], r":3: error: 'yes\?' can't be read, under \"answer\" for item "),
        (lambda h, a, b: [h, ["zzz", *a[1:]]], ":2: error: the key has no item 'zzz'"),
        (lambda h, a, b: [h, ["", *a[1:]]], ":2: error: this row is filled in, but has no item"),
        (lambda h, a, b: [h, a, [*a[:3], OTHER[a[3]], ""]], ":3: error: .* two different votes"),
        (lambda h, a, b: [h, [b[0], *a[1:]]], ":2: error: .* beside another item's story"),
        (lambda h, a, b: [[*h, "answer"], a], ':1: error: this header has 2 columns called "answer"'),
        (lambda h, a, b: [h[:4], a], ':1: error: this header has no columns called "Is this something that a person'),
        (lambda h, a, b: [a, b], ": error: no line of this file is the sheet's header"),
        (lambda h, a, b: [h, a[:3]], ": error: nothing in this sheet is filled in"),
    ],
)
def test_what_cannot_be_read_in_a_sheet_is_named(sheet, tmp_path, change, message):
    with pytest.raises(InputError, match=rf"ann\.csv{message}"):
        storyproof.score_sheets([saved(tmp_path / "ann.csv", change(*filled(sheet, "++")[:3]))], sheet.key)


def test_the_wrong_files_for_scoring(sheet, tmp_path):
    ann = saved(tmp_path / "ann.csv", filled(sheet, "+"))
    for sheets, key, message in [
        ([ann, ann], sheet.key, "given twice"),
        ([ann], ann, "not a sheet's key"),
        ([tmp_path / "ann.xlsx"], sheet.key, "this is a workbook"),
        ([saved(tmp_path / "nul.csv", [["id", "a\0b"]], "utf-8")], sheet.key, "NUL bytes"),
    ]:
        with pytest.raises(InputError, match=message):
            storyproof.score_sheets(sheets, key)

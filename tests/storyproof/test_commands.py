import gzip
import json
import signal
import subprocess
import sys
import time
import tomllib
from pathlib import Path

import psutil
import pytest

CLI = [sys.executable, str(Path(__file__).parents[2] / "cli.py")]
STORY = "I went to the kitchen. There was a fridge but it had no {}."
RUNAWAY = "believes(ida,rain). believes(P,believes(P,F)) :- believes(P,F)."


def lines(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def worker_of(process):
    """The solver's process, once it is well under way."""
    while not [child for child in psutil.Process(process.pid).children() if child.cpu_times().user > 0.8]:
        assert process.poll() is None
        time.sleep(0.05)
    return psutil.Process(process.pid).children()[0]


def test_the_version_is_the_packages(cli):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    assert cli("--version").stdout == f"storyproof {project['version']}\n"


def test_json_has_the_contract_keys_and_a_flat_proof(cli):
    [found] = lines(cli("explain", "--format", "json"))
    assert (found["id"], found["answer"]) == ("sample", "yes")
    assert found["proof"][-1]["atom"] == "answer(yes)"
    for index, step in enumerate(found["proof"]):
        assert set(step) == {"atom", "kind", "text", "source", "premises", "axiom"}
        assert all(premise < index for premise in step["premises"])


def test_dot_has_a_node_for_each_step(cli):
    dot = cli("explain", "--format", "dot").stdout
    assert dot.startswith("digraph proof {")
    assert dot.count("[label=") == len(lines(cli("explain", "--format", "json"))[0]["proof"])


def test_a_story_comes_as_text_a_file_or_standard_input(cli, write):
    story = STORY.format("milk")
    file = write("story.txt", f"\ufeff{story}\r\nAm I disappointed?\r\n")
    assert "Answer: yes" in cli("explain", file).stdout
    assert "Answer: yes" in cli("explain", "-", stdin=story).stdout
    assert "Answer: yes" in cli("explain", story, "--question", "am I disappointed?").stdout


def test_a_batch_keeps_its_order_and_goes_on_past_a_bad_record(cli, write):
    records = [
        json.dumps({"id": "a", "story": STORY.format("milk"), "question": "Am I disappointed?"}),
        '{"id": "b", "story": ',
        "",
        json.dumps({"id": 7, "story": ["There is an oven in the kitchen.", "Can it cut the bread?"]}),
        json.dumps({"id": "d", "story": "Once upon a time.", "question": "The king is old."}),
        json.dumps({"story": STORY.format("hammer")}),
    ]
    batch = write("batch.jsonl", "\n".join(records))
    done = cli("explain", batch, "--format", "json", status=2)
    assert [(found["id"], found.get("answer")) for found in lines(done)] == [
        ("a", "yes"),
        (2, None),
        (7, "no"),
        ("d", None),
        (6, "no"),
    ]
    assert f"{batch}:2: error: this line is not JSON" in done.stderr
    assert f"{batch}:5: error: this is not a question" in done.stderr
    assert lines(cli("explain", batch, "--id", "7", "--format", "json"))[0]["answer"] == "no"
    assert "no story in" in cli("explain", batch, "--id", "z", status=2).stderr


@pytest.mark.parametrize("path", ["stroy.txt", "my stories/one.lp", "data/stories", "gone.jsonl"])
def test_a_mistyped_path_is_an_error_and_not_a_story(cli, path):
    done = cli("explain", path, status=2)
    assert (done.stdout, done.stderr.splitlines()[0]) == ("", f"{path}: error: no such file or directory")


def test_a_broken_constraint_is_a_finding_with_its_line_and_facts(cli, write):
    story = write("ida.lp", "asleep(ida).\nsings(ida).\n:- asleep(P), sings(P).\n")
    [found] = lines(cli("explain", story, "--query", "sings(ida)", "--format", "json", status=1))
    assert not found["consistent"]
    assert [step["source"] for step in found["proof"]] == [f"{story}:1", f"{story}:2", f"{story}:3"]


def test_why_not_names_the_rule_and_the_premise(cli, write):
    story = write("ida.lp", "wants(ida,tea).\nglad(P) :- wants(P,T), has(P,T).\n")
    shown = cli("explain", story, "--query", "glad(ida)").stdout
    assert f"Why not glad(ida), by {story}:2" in shown
    assert "holds:  wants(ida,tea)\n  fails:  has(ida,tea)" in shown
    assert "--query, such as: wants(ida,tea)" in cli("explain", story, status=2).stderr


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("a :- b\nc.", ":2:1: error: syntax error"),
        ("person(Ida).", ":1:8: error: the variable Ida"),
        ("mood(ida,@pick(1)).", "@pick is refused"),
    ],
)
def test_a_fault_in_an_axiom_file_is_located(cli, write, tmp_path, rules, message):
    assert message in cli("explain", "--axioms", write("own.lp", rules), status=2).stderr
    assert message in cli("generate", "--axioms", write("own.lp", rules), "--out", tmp_path / "out", status=2).stderr


def test_a_cut_graph_file_is_bad_input(cli, tmp_path):
    rows = "head,relation,tail,head_type,tail_type\n" + "".join(
        f"a{n},AtLocation,b{n},item,place\n" for n in range(3000)
    )
    (tmp_path / "g.csv.gz").write_bytes(gzip.compress(rows.encode())[:-2000])
    assert "g.csv.gz" in cli("kb", "--kb", tmp_path / "g.csv.gz", status=2).stderr


@pytest.mark.parametrize(
    ("option", "words"),
    [(("--time-limit", 1), "time limit of 1 s"), (("--memory-limit", 150), "memory limit of 150 MB")],
)
def test_runaway_grounding_stops_at_a_limit(cli, write, option, words):
    assert words in cli("explain", write("loop.lp", RUNAWAY), "--query", "believes(ida,rain)", *option, status=2).stderr


def test_ctrl_c_ends_runaway_grounding_and_leaves_no_process(write):
    command = [*CLI, "explain", str(write("loop.lp", RUNAWAY)), "--query", "believes(ida,rain)"]
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    ) as process:
        worker = worker_of(process)
        process.send_signal(signal.SIGINT)
        assert b"Traceback" not in process.stderr.read()
    assert process.returncode == 130
    assert not worker.is_running()


def test_memory_levels_off_over_20000_stories_with_new_names(tmp_path):
    batch = tmp_path / "many.jsonl"
    batch.write_text("".join(json.dumps({"story": STORY.format(f"{n:x}q{n**3:0>50}")}) + "\n" for n in range(20_000)))
    sizes, command = [], [*CLI, "explain", str(batch), "--format", "json", "--jobs", "1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        watched = psutil.Process(process.pid)
        for number, _ in enumerate(process.stdout):
            if number % 200 == 0:  # The command is held up by the pipe, so it can't have ended.
                sizes.append(watched.memory_info().rss + sum(map(size_of, watched.children())))
    assert len(sizes) == 100
    assert max(sizes) < sizes[0] + 64e6


def size_of(process):
    try:
        return process.memory_info().rss
    except psutil.NoSuchProcess:
        return 0


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_generate_leaves_earlier_output_whole(cli, tmp_path, number):
    out = tmp_path / "out"
    cli("generate", "--out", out, "--limit", 20)
    before = {path.name: path.read_bytes() for path in out.iterdir()}
    command = [*CLI, "generate", "--out", str(out), "--jobs", "1", "--type", "motives"]
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    ) as process:
        while not any(path.stat().st_size for path in out.glob(".unfinished/train.jsonl")):
            assert process.poll() is None
            time.sleep(0.005)
        process.send_signal(number)
        assert b"Traceback" not in process.stderr.read()
    assert process.returncode == 128 + number
    assert {path.name: path.read_bytes() for path in out.iterdir() if path.is_file()} == before


def test_kb_shows_counts_a_concept_and_exports_facts(cli, tmp_path):
    [summary] = lines(cli("kb", "--format", "json", "--export", tmp_path / "starter.lp"))
    assert sum(summary["edges"].values()) >= 1500
    assert 'at_location("milk","fridge").' in (tmp_path / "starter.lp").read_text()
    assert ["milk", "at_location", "fridge"] in [
        line.split()[:3] for line in cli("kb", "The Fridge").stdout.splitlines()
    ]
    assert 'Did you mean "fridge"' in cli("kb", "frigde", status=2).stderr


def test_control_characters_in_a_story_do_not_reach_the_terminal(cli):
    assert "\x1b" not in cli("explain", STORY.format("\x1b[2Jmilk")).stdout

"""Runs of `generate`: the same bytes however they are made, resuming, clusters, and the folder that they leave."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from ipaddress import ip_address

import psutil
import pytest
from data_sets import ROOT, SPLITS, read

from storyproof import InputError, generate

OPTIONS = {"types": ["motives", "unmet_expectations"], "limit": 1600, "seed": 42}


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    return contents(generate(tmp_path_factory.mktemp("whole"), **OPTIONS).folder)


def cut_short(folder, after, **options):
    def stop(done, planned):
        if done >= after:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        generate(folder, jobs=1, progress=stop, **OPTIONS | options)


@pytest.mark.parametrize("recipe", ["default", "published"])
def test_the_bytes_depend_on_the_seed_alone(cli, tmp_path, recipe):
    def run(name, seed, jobs, hash_seed):
        options = ["--recipe", recipe, "--limit", 600, "--seed", seed, "--jobs", jobs]
        cli("generate", "--out", tmp_path / name, *options, env={"PYTHONHASHSEED": hash_seed})
        return contents(tmp_path / name)

    assert run("a", 42, 1, "1") == run("b", 42, 2, "2") != run("c", 43, 2, "2")
    first, second = ({row["id"] for row in read(tmp_path / name)} for name in "ac")
    assert len(first) == 600
    assert len(first & second) < 120


def test_the_starter_graph_has_a_limit_unless_another_is_given(tmp_path):
    class Planned(Exception):
        pass

    def stop(done, planned):
        raise Planned(planned)

    for limit, rows in ((None, 20_000), (22_000, 22_000)):
        with pytest.raises(Planned, match=f"^{rows}$"):
            generate(tmp_path, types=["consequences", "priorities"], limit=limit, jobs=1, progress=stop)


def test_a_killed_run_resumes(cli, tmp_path):
    options = ["generate", "--type", "motives", "--limit", "6000", "--jobs", "1", "--out"]
    with subprocess.Popen([sys.executable, ROOT / "cli.py", *options, tmp_path / "a"]) as process:
        while not any(path.stat().st_size > 1e6 for path in tmp_path.glob("a/.unfinished/train.jsonl")):
            assert process.poll() is None
            time.sleep(0.005)
        process.kill()
    assert "Resumed after" in cli(*options, tmp_path / "a").stderr
    cli(*options, tmp_path / "b")
    assert contents(tmp_path / "a") == contents(tmp_path / "b")


def test_a_damaged_shard_is_solved_again(tmp_path, whole):
    cut_short(tmp_path, 400)
    with (tmp_path / ".unfinished" / "train.jsonl").open("r+b") as file:
        file.seek(-10, os.SEEK_END)
        file.write(b"a torn write, and then some")
    assert generate(tmp_path, **OPTIONS).resumed == 300
    assert contents(tmp_path) == whole


def test_a_run_with_other_options_starts_afresh(tmp_path, whole):
    cut_short(tmp_path, 200, seed=7)
    assert generate(tmp_path, **OPTIONS).resumed == 0
    assert contents(tmp_path) == whole


def test_two_runs_do_not_share_a_folder(tmp_path, whole):
    def intrude(done, planned):
        if done == 100:
            with pytest.raises(InputError, match="another run is writing"):
                generate(tmp_path, types=["alternatives"], limit=2, jobs=1)

    generate(tmp_path, progress=intrude, **OPTIONS)
    assert contents(tmp_path) == whole


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """A client of the manual's cluster, with two workers and on free ports, and the commands' processes."""
    from distributed import Client

    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    manual = (ROOT / "docs/generate.md").read_text().replace("8786", str(port)).replace(":8787", ":0")
    commands = re.findall(r"^dask .*(?= &$)", manual.replace("--nworkers 4", "--nworkers 2"), re.M)
    options = {"cwd": tmp_path_factory.mktemp("cluster"), "start_new_session": True}
    processes = [psutil.Popen([sys.executable, "-m", *command.split()], **options) for command in commands]
    try:
        with Client(f"tcp://127.0.0.1:{port}", timeout=60, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=60)
            yield client, processes
    finally:
        for process in processes:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()


def test_the_manuals_cluster_listens_on_loopback_only(cluster):
    _, commands = cluster
    processes = [process for command in commands for process in (command, *command.children(recursive=True))]
    hosts = [each.laddr.ip for process in processes for each in process.net_connections() if each.status == "LISTEN"]
    assert len(hosts) >= 2 + 2 * 3  # The scheduler and each worker have a dashboard, and each worker a nanny.
    assert [host for host in hosts if not ip_address(host).is_loopback] == []


def test_a_cluster_gives_the_same_bytes_though_a_worker_is_killed(cluster, tmp_path, whole):
    (client, _), killed = cluster, []

    def kill(done, planned):
        if not killed:
            killed.append(min(client.run(os.getpid).values()))
            os.kill(killed[0], signal.SIGKILL)

    generate(tmp_path, scheduler=client.scheduler.address, jobs=1, progress=kill, **OPTIONS)
    assert killed
    assert contents(tmp_path) == whole


def test_a_cluster_gives_the_same_plots(cluster, tmp_path):
    options = {"recipe": "plots", "limit": 40, "types": ["believes"], "characters": 3, "jobs": 1}
    generate(tmp_path / "there", scheduler=cluster[0].scheduler.address, **options)
    assert contents(tmp_path / "there") == contents(generate(tmp_path / "here", **options).folder)


def test_an_address_that_is_no_scheduler_is_named(tmp_path):
    with pytest.raises(InputError, match="no Dask scheduler answers at nonsense://"):
        generate(tmp_path, types=["alternatives"], limit=2, jobs=1, scheduler="nonsense://")
    assert contents(tmp_path) == {}


@pytest.mark.parametrize(("recipe", "parquet"), [("published", False), ("default", False), ("default", True)])
def test_the_folder_loads_with_datasets(tmp_path, recipe, parquet):
    import datasets

    folder = generate(tmp_path / "out", recipe=recipe, limit=200, parquet=parquet, jobs=1).folder
    loaded = datasets.load_dataset(str(folder), cache_dir=str(tmp_path / "cache"))
    assert {split: loaded[split].to_list() for split in loaded} == {s: list(read(folder, [s])) for s in SPLITS}
    assert len(json.loads((folder / "manifest.json").read_text())["sha256"]) == 3 + 3 * parquet


def test_stale_parquet_goes(tmp_path):
    options = {"types": ["alternatives"], "limit": 2, "jobs": 1}
    generate(tmp_path, parquet=True, **options)
    generate(tmp_path, **options)
    assert not list(tmp_path.glob("*.parquet"))

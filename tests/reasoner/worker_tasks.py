"""What the worker tests run in child processes, which import it by name."""

import os
import time
from pathlib import Path

import psutil

from reasoner.facts import Fact, atom
from reasoner.loading import load_text
from reasoner.solver import Solver

RUNAWAY = "believes(ida,rain). believes(P,believes(P,F)) :- believes(P,F)."
ENDLESS = "n(1..1000). :- n(A), n(B), n(C), n(D), A*B+C*D < 0."


def solver():
    return Solver(load_text("sad(P) :- wants(P,T), not has(P,T)."))


def broken_solver():
    return Solver(load_text("person(Ida)."))


def process_id(state, task):
    return os.getpid()


def answer(state, rules):
    return Solver(load_text(rules)).ask("a").answer


def divide(state, number):
    print("not a reply")
    return 1 / number


def grow(state, megabytes):
    state.append(b"x" * (megabytes << 20))
    return os.getpid()


def announce_and_ground(state, path):
    Path(f"{path}.new").write_text(str(os.getpid()))
    Path(f"{path}.new").rename(path)
    return answer(state, ENDLESS)


def wait_for(path):
    for _ in range(6000):
        if Path(path).exists():
            return
        time.sleep(0.01)
    raise TimeoutError(path)


def after(state, task):
    """Ends only after the task that it names."""
    mine, other = task
    if other:
        wait_for(other)
    mine.touch()
    return mine.name


def stories(state, batch):
    """Long new names, which clingo never frees."""
    cases = [[Fact(atom("wants", f"{batch} {story} " * 800, "tea"), "1")] for story in range(500)]
    return sum(len(found.atoms) == 2 for found in state.first_of_each(cases)), psutil.Process().memory_info().rss >> 20

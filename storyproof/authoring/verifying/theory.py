"""A set of axiom files, ready for property tests."""

from bisect import bisect_right
from collections.abc import Callable, Iterable
from functools import cache, partial
from pathlib import Path
from typing import Any

from hypothesis import strategies as st

from reasoner.closing import Closing
from reasoner.errors import InputError
from reasoner.verifying.results import Facts, Failure, Mutant, Trial
from reasoner.verifying.space import Space
from reasoner.worker import Limits, Named, SolverLimitError, Worker

SIZE = 3
_CORES = 64  # Least stories that an aimed strategy builds on.


class _Printed(tuple[str, ...]):
    """A story that Hypothesis prints as its facts, and not as the calls that drew it."""

    def _repr_pretty_(self, printer: Any, _: bool) -> None:
        printer.text(repr(self))


class Theory(Closing):
    """Your axiom files, with the shipped rules that they build on. With none, the `shipped` set of that name.

    A story is a tuple of facts as clingo prints them. It holds a solver process, so close it. Any thread may use it.
    """

    def __init__(self, *files: str | Path, shipped: str = "theories", limits: Limits | None = None) -> None:
        scope = Named(f"storyproof.authoring.verifying.scope:{'own' if files else 'shipped'}_scope")
        self._worker: Worker[Any] = Worker(partial(scope, list(map(Path, files)) or shipped), limits or Limits(), 400)

    def close(self) -> None:
        self._worker.close()

    def stories(
        self, size: int = SIZE, max_facts: int = 12, *, reaching: str | None = None
    ) -> st.SearchStrategy[Facts]:
        """A Hypothesis strategy for the stories that the `input` and `exclude` annotations allow.

        Each has up to `size` members of a sort. Many have fewer, as facts about the same things make more rules fire.
        `reaching` is a predicate, or the body of a rule. Each story then has facts that make it hold, and up to
        `max_facts` others.
        """
        _check_size(size)
        space: Space = self.run("space", size)
        inputs = [(sorted(ranks, key=ranks.__getitem__), sorted(ranks.values())) for ranks in space.ranked]

        def fact(crowd: int) -> st.SearchStrategy[str]:
            """Draw a fact by its index, since Hypothesis would print the whole of a long list."""
            within = ((facts, bisect_right(ranks, crowd)) for facts, ranks in inputs)
            return st.one_of([st.integers(0, end - 1).map(_lookup(facts)) for facts, end in within])

        lists = st.one_of([st.lists(fact(crowd), max_size=max_facts * bool(inputs)) for crowd in range(1, size + 1)])
        if reaching is not None:
            core = cache(lambda number: self.run("core", (size, reaching, number)))
            core(0)  # A goal that is out of reach is refused here, and not inside a test.
            drawn = st.tuples(st.integers(0, _CORES - 1), lists)
            return drawn.map(lambda pair: _Printed(self.run("grown", (size, reaching, core(pair[0]), tuple(pair[1])))))
        demanded = [fact for fact in self.run("demanded") if fact in space.facts]
        stories = lists.map(lambda facts: _Printed(_consistent(demanded + facts)))
        return stories.filter(lambda story: self.run("admits", story))

    def answer_sets(self, story: Iterable[str], most: int = 100) -> list[frozenset[str]]:
        """Return the atoms of each of the story's answer sets, up to `most` of them."""
        return list(self.run("answer_sets", (tuple(story), most)))

    def failures(self, story: Iterable[str]) -> list[Failure]:
        """Return the properties that fail on the story, out of consistency and each `never`."""
        return list(self.run("failures", tuple(story)))

    def mutants(self) -> list[Mutant]:
        """Return each small change to one of the rules, in the order of the files."""
        return list(self.run("mutants"))

    def trial(self, mutant: Mutant, size: int = SIZE) -> Trial:
        """Find what catches the mutant, or else a least story on which it differs. The rules themselves must pass."""
        _check_size(size)
        try:
            found: Trial = self.run("trial", (mutant, size))
        except SolverLimitError:
            return Trial(mutant, "unsettled")
        return found

    def run(self, task: str, argument: object = None) -> Any:
        return self._worker.run(Named(f"storyproof.authoring.verifying.tasks:{task}"), argument)


def _check_size(size: int) -> None:
    if size < 1:
        raise InputError("the size must be at least 1")


def _lookup(facts: list[str]) -> Callable[[int], str]:
    def fact(index: int) -> str:
        return facts[index]

    return fact


def _consistent(facts: list[str]) -> Facts:
    """Keep only the first of a fact and its negation."""
    first = {fact.removeprefix("-"): fact for fact in reversed(facts)}
    return tuple(reversed(first.values()))

"""An axiom file's examples, a search of every small story, and samples of larger ones."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from hypothesis import HealthCheck, Phase, Verbosity, given, settings
from hypothesis import seed as seeded
from hypothesis.errors import Unsatisfiable

from reasoner.errors import LimitError
from reasoner.paths import Paths, as_paths
from reasoner.verifying.results import Facts, Failure
from reasoner.worker import Limits
from storyproof.authoring.verifying.report import Report, shipped_sets
from storyproof.authoring.verifying.theory import SIZE, Theory

SAMPLES = 100
_LARGER = 2  # How many more members of each sort the samples may have than the search.


class _Refuted(Exception):
    """Raised to tell Hypothesis that a sampled story breaks a property."""


def verify(
    files: Paths = (),
    *,
    size: int = SIZE,
    samples: int = SAMPLES,
    seed: int = 0,
    mutate: bool = False,
    limits: Limits | None = None,
) -> Iterator[Report]:
    """Yield one report for the files together, or one for each shipped set of rules if no file is given.

    With `mutate`, rules that pass are changed in small ways, and the report says what became of each change.
    """
    paths = as_paths(files)
    for name in [", ".join(map(str, paths))] if paths else shipped_sets():
        with Theory(*paths, shipped=name, limits=limits) as theory:
            examples, failures = theory.run("examples")
            searched, never = theory.run("searched", size)
            failures = [*searched.failures, *failures]
            try:
                theory.run("space", larger := size + _LARGER)
            except LimitError:
                larger = size
            known = {(failure.message, failure.source) for failure in failures}
            tried, found = _sample(theory, larger, samples, seed, known)
            own, setting = tuple(map(str, paths)), theory.run("setting")
            report = Report(name, own, setting, tuple(never), examples, searched, tried, larger, (*found, *failures))
            if mutate and not report.failures:
                report = replace(report, trials=tuple(theory.trial(mutant, size) for mutant in theory.mutants()))
            yield report


def _sample(
    theory: Theory, size: int, samples: int, seed: int, known: set[tuple[str, str]]
) -> tuple[int, list[Failure]]:
    """Solve random stories, and return how many differed and a shrunk failure that isn't `known` yet."""
    tried: set[Facts] = set()
    found: list[Failure] = []

    @seeded(seed)
    @settings(
        max_examples=max(samples, 1),
        database=None,
        deadline=None,
        derandomize=False,
        phases=(Phase.generate, Phase.shrink),
        suppress_health_check=list(HealthCheck),
        verbosity=Verbosity.quiet,
    )
    @given(theory.stories(size))
    def holds(story: Facts) -> None:
        tried.add(story)
        if new := [failure for failure in theory.failures(story) if (failure.message, failure.source) not in known]:
            found[:] = new[:1]
            raise _Refuted

    if samples:
        with suppress(_Refuted, Unsatisfiable):
            holds()
    return len(tried), found

"""The worker's side of `verify`."""

from reasoner.errors import InputError
from reasoner.verifying.examples import failed_examples
from reasoner.verifying.results import Facts, Failure, Mutant, Searched, Trial
from reasoner.verifying.search import search
from reasoner.verifying.space import Space
from storyproof.authoring.verifying.scope import Scope


def setting(scope: Scope, _: None) -> str:
    return scope.setting


def space(scope: Scope, size: int) -> Space:
    return scope.subject.space(size)


def searched(scope: Scope, size: int) -> tuple[Searched, list[str]]:
    return search(scope.subject, size), [never.note.body for never in scope.subject.properties.never]


def examples(scope: Scope, _: None) -> tuple[int, list[Failure]]:
    own = scope.subject.properties.examples
    return len(own), list(failed_examples(scope.subject.program, own))


def admits(scope: Scope, story: Facts) -> bool:
    return scope.subject.admits(story)


def failures(scope: Scope, story: Facts) -> list[Failure]:
    return list(scope.subject.failures(story))


def answer_sets(scope: Scope, task: tuple[Facts, int]) -> list[frozenset[str]]:
    return scope.subject.answer_sets(*task)


def demanded(scope: Scope, _: None) -> Facts:
    return scope.subject.demanded


def mutants(scope: Scope, _: None) -> list[Mutant]:
    return list(scope.mutants)


def trial(scope: Scope, task: tuple[Mutant, int]) -> Trial:
    mutant, size = task
    if mutant not in scope.mutants:
        raise InputError("this is no mutant of these rules", "Take one from the same theory's `mutants()`.")
    return scope.trials(size).of(mutant, scope.mutants[mutant])


def core(scope: Scope, task: tuple[int, str, int]) -> Facts:
    size, goal, number = task
    return scope.aim(size, goal).core(number)


def grown(scope: Scope, task: tuple[int, str, Facts, Facts]) -> Facts:
    size, goal, story, more = task
    return scope.aim(size, goal).grown(story, more)

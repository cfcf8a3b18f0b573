"""The worker's side of `verify`."""

from reasoner.verifying.examples import failed_examples
from reasoner.verifying.results import Facts, Failure, Searched
from reasoner.verifying.search import search
from reasoner.verifying.space import Space
from reasoner.verifying.subject import stated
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
    story, most = task
    found = zip(range(most), scope.subject.solver.answer_sets(stated(story)), strict=False)
    return [frozenset(atom for atom in each.atoms if not atom.startswith("never_holds(")) for _, each in found]


def demanded(scope: Scope, _: None) -> Facts:
    return scope.subject.demanded

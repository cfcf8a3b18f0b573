"""What catches a mutant, and if nothing does, an example that would."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property, partial
from itertools import islice

from reasoner.lint.vocabulary import signature_of
from reasoner.properties import Example
from reasoner.solver import Solver
from reasoner.syntax import Rule
from reasoner.verifying.distinct import told_apart
from reasoner.verifying.examples import failed_examples
from reasoner.verifying.results import Facts, Mutant, Trial
from reasoner.verifying.search import search
from reasoner.verifying.subject import Subject, stated
from reasoner.verifying.twins import Marks, Twins

_TRIES = 20  # Stories that seem to tell a mutant from its rule, and are solved. Only open choices need more than one.
_ANSWER_SETS = 200  # Compared for one story.
_FIRST = 2  # Examples that use the changed rule, and are tried alone because one of them usually fails.


class Trials:
    """The subject must pass as it stands, since any failure is put down to the mutant."""

    def __init__(self, subject: Subject, size: int) -> None:
        self._subject, self._size = subject, size

    def of(self, mutant: Mutant, rules: tuple[Rule, ...]) -> Trial:
        subject = self._subject
        others = tuple(rule for rule in subject.program.rules if rule.position != rules[0].position)
        changed = replace(subject, program=replace(subject.program, rules=others + rules))
        first = self._using[mutant.source][:_FIRST]
        for examples in (first, [each for each in subject.properties.examples if each not in first]):
            if examples and (failure := next(failed_examples(changed.program, examples, proofs=False), None)):
                return Trial(mutant, "example", failure.source, failure.facts)
        with self._twins.beside(rules) as marks:
            return self._broken(mutant, changed, marks) or self._compared(mutant, changed, rules, marks)

    @cached_property
    def _twins(self) -> Twins:
        return Twins(self._subject, self._size)

    @cached_property
    def _using(self) -> dict[str, list[Example]]:
        """For each rule's source, the examples in which it fires, the shortest first."""
        using: dict[str, list[Example]] = defaultdict(list)
        examples = sorted(self._subject.properties.examples, key=lambda example: len(example.given))
        if len(examples) > _FIRST:
            found = Solver(self._subject.program).first_of_each([stated(each.given) for each in examples])
            for example, answer_set in zip(examples, found, strict=True):
                for source in {each.rule.source for each, _, _ in answer_set.derived.values()} if answer_set else ():
                    using[source].append(example)
        return using

    def _broken(self, mutant: Mutant, changed: Subject, marks: Marks) -> Trial | None:
        """The whole search is needed only where open choices or a loop through `not` leave the twins in doubt."""
        story = self._twins.choices.least({marks.breaks: True})
        failure = None if story is None else next(changed.failures(story), None)
        if not failure and (story is not None or changed.program.unstratified):
            failure = next(iter(search(changed, self._size, firing=False).failures), None)
        return Trial(mutant, "search", failure.source, failure.facts) if failure else None

    def _compared(self, mutant: Mutant, changed: Subject, rules: tuple[Rule, ...], marks: Marks) -> Trial:
        passed: list[Facts] = []
        differing: list[Facts] = []
        choices, wanted = self._twins.choices, {marks.differs: True}
        while len(passed) < _TRIES and (story := choices.least(wanted, passed)) is not None:
            story = story if passed else told_apart(story, self._twins.space, partial(choices.possible, wanted))
            ours, theirs = (_answer_sets(each, story) for each in (self._subject, changed))
            if ours != theirs:
                if conclusion := self._conclusion(changed, story, _varying(ours | theirs, rules)):
                    example = f"%! given {', '.join(story)}".rstrip() + f"\n%! then {conclusion}\n"
                    return Trial(mutant, "survived", facts=story, example=example)
                differing += [story] * (len(ours) < _ANSWER_SETS or len(theirs) < _ANSWER_SETS)
            passed.append(story)
        if differing:
            return Trial(mutant, "survived", facts=differing[0])
        return Trial(mutant, "equivalent" if marks.exact and len(passed) < _TRIES else "unsettled")

    def _conclusion(self, changed: Subject, story: Facts, atoms: Iterable[str]) -> str:
        """An atom or its absence that holds in every answer set of the rules, but not of the mutant."""
        for atom in islice(atoms, _TRIES):
            answer = self._subject.solver.ask(atom, stated(story)).answer
            if answer != "unknown" and changed.solver.ask(atom, stated(story)).answer != answer:
                return atom if answer == "yes" else f"not {atom}"
        return ""


def _answer_sets(subject: Subject, story: Facts) -> set[frozenset[str]]:
    return set(subject.answer_sets(story, _ANSWER_SETS))


def _varying(answer_sets: set[frozenset[str]], rules: Iterable[Rule]) -> list[str]:
    """The atoms that some of the answer sets lack, with those that the rules derive first."""
    heads = {signature for rule in rules for signature in rule.defines}
    atoms = frozenset().union(*answer_sets) - frozenset.intersection(*answer_sets)
    return sorted(atoms, key=lambda atom: (signature_of(atom) not in heads, len(atom), atom))

"""How many small changes to the shipped rules `verify` notices.

mutation.py                       every mutant of each set, or a seeded sample where there are more than SAMPLE
mutation.py --file life.lp        every mutant of one file, with the survivors listed
mutation.py --file life.lp --quick    the same, by the examples that use the rule and without the search
"""

import argparse
import random
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations, groupby
from pathlib import Path

from figures import figure

from axioms.shipped import FOLDER, SETTINGS, files_of
from reasoner.encoding import Encoding
from reasoner.errors import InputError, LimitError
from reasoner.parsing import check_safety
from reasoner.program import Program
from reasoner.properties import Example
from reasoner.solver import Solver
from reasoner.source import Source
from reasoner.syntax import Element, Literal, Rule, Term, outer_terms, spell, variables
from reasoner.verifying.examples import failed_examples
from reasoner.verifying.search import search
from reasoner.verifying.subject import Subject, stated
from reasoner.worker import Limits, Named, Worker
from storyproof.authoring.verifying.report import shipped_sets
from storyproof.authoring.verifying.scope import shipped_scope
from storyproof.authoring.verifying.theory import SIZE

SAMPLE = 250
SLOW = {"theories": 50, "world": 50, "reading": 50, "questions": 50}  # Their survivors each cost a long search.


@dataclass(frozen=True)
class Mutant:
    """`rules` replace those at `source`: one for each way to expand its pools."""

    source: str
    kind: str
    change: str
    rules: tuple[Rule, ...]


def swapped(atom: Term, one: int, other: int) -> Term:
    arguments = list(atom.arguments)
    arguments[one], arguments[other] = arguments[other], arguments[one]
    return atom._replace(arguments=tuple(arguments))


def changes(rule: Rule) -> Iterator[tuple[str, tuple[int, ...], str, Rule]]:
    """The kind, a key that is the same for all the expansions of a rule, a description, and the changed rule."""
    for at, premise in enumerate(rule.body):
        before, after = rule.body[:at], rule.body[at + 1 :]
        yield "drop", (at,), spell(premise), replace(rule, body=(*before, *after))
        if isinstance(premise, Literal):
            flipped = Literal("" if premise.sign else "not ", premise.atom)
            yield "flip", (at,), spell(flipped), replace(rule, body=(*before, flipped, *after))
            for pair in combinations(range(len(premise.atom.arguments)), 2):
                new = replace(premise, atom=swapped(premise.atom, *pair))
                yield "swap", (at, *pair), spell(new), replace(rule, body=(*before, new, *after))
    for head in rule.heads[:1]:
        for pair in combinations(range(len(head.terms[0].arguments)), 2):
            atom = swapped(head.terms[0], *pair)
            yield "swap", (-1, *pair), f"{atom} :-", replace(rule, heads=(Element((atom,), ()),))


def is_safe(rule: Rule) -> bool:
    text = Encoding(Program((rule,)), "bare")._text(0)
    try:
        check_safety(Source("mutant", text), text)
    except InputError:
        return False
    bound = variables([*(head.terms[0] for head in rule.heads), *outer_terms(rule.body)])
    return not rule.text or {slot.variable for slot in rule.text.slots} <= {variable.name for variable in bound}


def mutants(own: Program) -> list[Mutant]:
    """Not those that change nothing, or that wouldn't load."""
    groups: dict[tuple[str, int, str, tuple[int, ...]], list[tuple[str, Rule, Rule]]] = defaultdict(list)
    for rule in own.rules:
        for kind, key, words, new in changes(rule):
            groups[rule.source, rule.position.column, kind, key].append((words, rule, new))
    return [
        Mutant(source, kind, group[0][0], tuple(new for _, _, new in group))
        for (source, _, kind, _), group in groups.items()
        if any(old != new for _, old, new in group) and is_safe(group[0][2])
    ]


class Bench:
    def __init__(self, name: str) -> None:
        self.subject = subject = shipped_scope(name).subject
        self.using: dict[str, list[Example]] = defaultdict(list)
        examples = subject.properties.examples
        cases = [(e, e.given + more) for e in examples for more in ((), *(facts for _, facts in e.unless))]
        found = Solver(subject.program).first_of_each([stated(facts) for _, facts in cases]) if cases else []
        for (example, _), answer_set in zip(cases, found, strict=True):
            assert answer_set is not None
            for source in {pattern.rule.source for pattern, _, _ in answer_set.derived.values()}:
                self.using[source] += [example] * (example not in self.using[source])
        assert not any(failed_examples(subject.program, examples)), "the examples fail as the rules stand"


def listed(bench: Bench, _: None) -> list[Mutant]:
    return mutants(bench.subject.own)


def caught_by(bench: Bench, task: tuple[Mutant, bool]) -> str:
    """The examples that use the rule are tried first only because that is quicker."""
    mutant, quick = task
    subject = bench.subject
    others = tuple(rule for rule in subject.program.rules if rule.position != mutant.rules[0].position)
    program = replace(subject.program, rules=others + mutant.rules)
    near = sorted(bench.using[mutant.source], key=lambda example: len(example.given))
    for examples in (near[:2], near[2:12]) if quick else (near[:2], subject.properties.examples):
        if examples and any(failed_examples(program, examples, proofs=False)):
            return "example"
    changed = Subject(program, subject.own, subject.properties, subject.follow)
    return "search" if not quick and search(changed, SIZE, firing=False).failures else ""


def tried(name: str, options: argparse.Namespace) -> Counter[str]:
    """How many mutants of a set were caught in each way, and how many it has in all."""
    files = files_of(*SETTINGS[name].tested) if name in SETTINGS else [FOLDER / f"{name}.lp"]
    if options.file and options.file not in (path.name for path in files):
        return Counter()
    with Worker(partial(Named("mutation:Bench"), name), Limits(), growth=800) as worker:
        every = worker.run(Named("mutation:listed"), None)
        every = [m for m in every if options.file in (None, Path(m.rules[0].position.file).name)]
        most = options.sample or (len(every) if options.file else SLOW.get(name, SAMPLE))
        counts = Counter(all=len(every))
        for mutant in (every[at] for at in sorted(random.Random(0).sample(range(len(every)), min(most, len(every))))):
            try:
                how = worker.run(Named("mutation:caught_by"), (mutant, options.quick))
            except LimitError:
                how = ""  # `verify` would stop at its limit. That is no finding.
            counts[how] += 1
            if options.file and not how:
                print(f"survives: {mutant.source}: {mutant.kind} {mutant.change}", flush=True)
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--file")
    parser.add_argument("--quick", action="store_true")
    parser.add_argument("--sample", type=int)
    parser.add_argument("parts", nargs="*", help="shipped sets, or folders of story types")
    options = parser.parse_args()
    for part, names in groupby(shipped_sets(), lambda name: name.partition("/")[0]):
        if part in (options.parts or [part]):
            counts = sum((tried(name, options) for name in names), Counter[str]())
            total, every = counts["example"] + counts["search"] + counts[""], counts["all"]
            if total:
                ways = f"{counts['example']} by an example, {counts['search']} by the search"
                figure(f"`{part}/`: {total} of {every:,} mutants", f"{1 - counts[''] / total:.1%} caught: {ways}")


if __name__ == "__main__":
    import mutation  # The worker must find the classes under the module's own name.

    mutation.main()

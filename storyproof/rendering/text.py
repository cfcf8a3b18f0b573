"""Results as plain text for a terminal. Nothing in it is markup, and users' control characters are spelt out."""

import textwrap
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from kb import Concept, Edge, Summary
from reasoner.proof import Proof, Step
from reasoner.query import Match
from storyproof.datasets.generating.data_set import DataSet
from storyproof.explaining.abridging import abridged
from storyproof.explaining.choice import Choice
from storyproof.explaining.explanation import Annotated, Explanation
from storyproof.rendering.control_characters import spelt_out

_WIDTH = 100
_DEPTH = 12
_PROVED = 10


def printable(text: str) -> str:
    """Control characters, and those that reorder or break a line, are spelt as escapes."""
    return spelt_out(text).replace("\t", "\\x09").replace("\r", "\\x0d")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def origin(step: Step) -> str:
    kind = f"axiom {step.axiom}" if step.axiom and step.kind == "rule" else f"{step.kind} {step.axiom}".strip()
    return f"[{kind}, {step.source}]"


def proof_tree(proof: Proof) -> Iterator[str]:
    """Yield the lines of a proof, with the conclusion first.

    A step that is used twice, or lies very deep, is numbered and shown in full once.
    """
    uses = Counter(premise for step in proof for premise in set(step.premises))
    roots = deque(index for index in reversed(range(len(proof))) if not uses[index])
    numbers: dict[int, int] = {}
    while roots:
        stack = [(roots.popleft(), "", "", 0)]
        while stack:
            index, branch, indent, depth = stack.pop()
            step = proof[index]
            if depth and index in numbers:
                yield f"{branch}{step.text}  [see {numbers[index]}]"
                continue
            if step.premises and (uses[index] > 1 or depth == _DEPTH):
                numbers.setdefault(index, len(numbers) + 1)
            if step.premises and depth == _DEPTH:
                roots.append(index)
                yield f"{branch}{step.text}  [see {numbers[index]}]"
                continue
            yield f"{branch}{f'({numbers[index]}) ' if index in numbers else ''}{step.text}  {origin(step)}"
            for place, premise in enumerate(reversed(dict.fromkeys(step.premises))):
                fork, rail = ("├─ ", "│  ") if place else ("└─ ", "   ")
                stack.append((premise, indent + fork, indent + rail, depth + 1))


def explanation_text(explanation: Explanation, full: bool = False) -> str:
    """Render an explanation. Unless `full`, its tree has only the steps that decide."""
    if explanation.sentences:
        lines = (line for item in enumerate(explanation.sentences, 1) for line in _annotated(*item))
        return printable("\n".join([*lines, *explanation.notes]))

    def tree(proof: Proof) -> str:
        return "\n".join(proof_tree(proof if full else abridged(proof, explanation.genders)))

    blocks = [
        "\n".join(filter(None, [_recalled(explanation.story), explanation.question])),
        f"Answer: {explanation.answer}{condition(explanation)}" * bool(explanation.answer),
        "\n".join(map(_filled, _notes(explanation))),
    ]
    if not (proved := headed_proofs(explanation)):
        blocks += [_filled(explanation.paragraph), "\n".join(_misses(explanation)), tree(explanation.proof)]
    blocks += ["\n".join(heading for heading, _ in proved)] * (len(proved) > 1)
    for heading, proof in proved if full else proved[:_PROVED]:
        blocks += [f"== {heading}" if proved[1:] else heading, _filled(explanation.told(proof)), tree(proof)]
    if proved[_PROVED:] and not full:
        blocks.append(f"--full has the proofs of the other {len(proved) - _PROVED:,}.")
    rows = (
        (_filled(f"{label}: {atoms}", "    "), tree(proof) if full else "")
        for label, atoms, proof in model_rows(explanation)
    )
    blocks.append("\n".join(filter(None, chain.from_iterable(rows))))
    return printable("\n\n".join(filter(None, blocks)))


def condition(explanation: Explanation) -> str:
    """What follows an answer that rests on assumptions."""
    which = "the first of these" if explanation.assumptions[1:] else "this"
    return f", if {which} is assumed" * bool(explanation.assumptions)


def headed_proofs(explanation: Explanation) -> list[tuple[str, Proof]]:
    """A heading and a proof for each set of assumptions, or else for each match of a query with variables."""
    if explanation.assumptions:
        ranked = enumerate(explanation.assumptions, 1)
        return [(f"{rank}. {', '.join(each.assumed)}  (cost {each.cost})", each.proof) for rank, each in ranked]
    listed = explanation.answers[1:] or any(match.bindings for match in explanation.answers)
    return [(_matched(match), match.proof) for match in explanation.answers if listed]


def _matched(match: Match) -> str:
    values = ", ".join(f"{variable} = {value}" for variable, value in match.bindings.items())
    return match.atom + f"  with {values}" * bool(values) + "  (in some answer sets only)" * (match.answer != "yes")


def model_rows(explanation: Explanation) -> Iterator[tuple[str, str, Proof]]:
    """What the answer sets share, and then for each a label, what it has besides, and the proof of that."""
    models = explanation.models
    several = any(model.differs for model in models)
    if several and (common := sorted({*models[0].atoms} - {*models[0].differs})):
        yield "In all of these", " ".join(common), ()
    for number, model in enumerate(models, 1):
        verdict = f" ({'with' if model.matches else 'without'} {explanation.query})" * bool(explanation.query)
        atoms = " ".join(model.differs) or "nothing more" if several else " ".join(model.atoms) or "no atom of yours"
        yield f"Answer set {number}{verdict}", atoms, model.proof


def _recalled(story: str) -> str:
    """Return the story, or just the two ends of a long one, so that the answer is on the first screen."""
    words = story.split()
    return _filled(story if len(words) <= 200 else " ".join([*words[:40], "[...]", *words[-40:]]))


def _annotated(number: int, sentence: Annotated) -> Iterator[str]:
    yield f"{number}. {sentence.text}"
    yield from (f"     {step.text}  {origin(step)}" for step in sentence.conclusions)


def choice_text(choice: Choice, full: bool = False) -> str:
    endings = (
        [f"{number}. {ending.text}", *(f"     {reason}" for reason in (*ending.fits, *ending.clashes))]
        for number, ending in enumerate(choice.endings, 1)
    )
    chosen = "none" if choice.choice is None else f"ending {choice.choice + 1}, by {choice.basis}"
    listed = "\n".join(line for lines in endings for line in lines)
    tree = "\n".join(proof_tree(choice.proof if full else abridged(choice.proof)))
    return printable(
        "\n\n".join([_recalled(choice.story), listed, f"Choice: {chosen}", *map(_filled, choice.notes), tree])
    )


def _notes(explanation: Explanation) -> Iterator[str]:
    yield from explanation.notes
    if not explanation.consistent and not explanation.contradictions:
        yield "The story contradicts the rules, so it has no answer set. This is the contradiction."
    for label, near in explanation.unknown_concepts.items():
        yield f'The graph has no "{label}". {near_matches(near)}'
    if explanation.answer == "no" and explanation.missing_edges:
        yield f'This "no" rests on a missing edge, not on evidence: {", ".join(explanation.missing_edges)}'


def near_matches(labels: Sequence[str]) -> str:
    quoted = ", ".join(f'"{label}"' for label in labels)
    return f"Did you mean {quoted}?" if labels else "Nothing in it is spelt like that."


def _misses(explanation: Explanation) -> Iterator[str]:
    for miss in explanation.why_not:
        yield f"Why not {miss.atom}, by {f'axiom {miss.axiom}, ' if miss.axiom else ''}{miss.source}"
        yield f"  rule:   {miss.rule}"
        if miss.held:
            yield f"  holds:  {', '.join(miss.held)}"
        yield f"  fails:  {miss.failed or 'nothing, but the answer set does not choose it'}"


def data_set_text(data_set: DataSet) -> str:
    rows = [("edges that make no story (see manifest.json)", "", "")] if data_set.dropped_edges else []
    rows += [(f"  {reason}", f"{count:,}", "") for reason, count in data_set.dropped_edges.items()]
    for name, funnel in data_set.funnels.items():
        rows.append((name, "here", "paper") if any(count.paper for count in funnel) else (name, "", ""))
        rows += [(f"  {c.stage}", f"{c.count:,}", "" if c.paper is None else f"{c.paper:,}") for c in funnel]
    splits = ", ".join(f"{count:,} {split}" for split, count in data_set.rows.items())
    return printable(
        f"{columns(rows, '<>>')}\n\nWrote {sum(data_set.rows.values()):,} rows to {data_set.folder}: {splits}."
    )


def summary_text(summary: Summary) -> str:
    rows = [("rows read", summary.rows), ("concepts", summary.concepts), ("edges kept", sum(summary.edges.values()))]
    rows += [(f"  {relation}", count) for relation, count in summary.edges.items()]
    rows += [("rows dropped", sum(summary.drops.values())), *((f"  {why}", n) for why, n in summary.drops.items())]
    return printable(columns([(name, f"{count:,}") for name, count in rows], "<>"))


def concept_text(concept: Concept, edges: Iterable[Edge]) -> str:
    marks = [*sorted(concept.types), *([] if concept.number == "singular" else [concept.number])]
    heading = f"{concept.label} ({', '.join(marks + ['negative'] * concept.negative) or 'untyped'})"
    rows = [(f"  {edge.head}", edge.relation, edge.tail, edge.source, edge.id) for edge in edges]
    return printable(f"{heading}\n{columns(rows, '<<<<<')}".rstrip())


def columns(rows: Sequence[Sequence[str]], alignments: str) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    cells = (zip(row, alignments, widths, strict=True) for row in rows)
    return "\n".join("  ".join(f"{cell:{align}{width}}" for cell, align, width in row).rstrip() for row in cells)


def _filled(text: str, indent: str = "") -> str:
    return textwrap.fill(text, _WIDTH, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False)

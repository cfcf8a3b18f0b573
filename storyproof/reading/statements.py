"""The atoms that state a clause's grammar, beyond those that `check` is given."""

from collections.abc import Iterator, Mapping
from itertools import pairwise

from reasoner.facts import atom, quote
from storyproof.reading.events import Event, syntax
from storyproof.reading.links import Span
from verbnet.clause import Slot


def clause_atoms(event: Event, span: Span, times: Mapping[int, int]) -> Iterator[str]:
    """`times` has the number of each clause of the sentence, by the place of its verb."""

    def names(slot: Slot) -> list[str]:
        return [
            reference.entity.name for part, found in event.parts.items() if part.slot == slot for reference in found
        ]

    clause, time = event.clause, times[event.clause.index]
    for argument, references in event.parts.items():  # `check` leaves out the object of "get a promotion".
        yield from syntax(argument, references, time)
    yield f"told({clause.status},{time})"
    yield f"event_of(that({quote(span.words)}),{time})"
    yield atom("action", span.action, time)
    yield from (atom("lemma", verb, time) for verb in (clause.verb, clause.phrasal))
    yield from (f"{name}({time})" for name in ("negative", "prospective") if getattr(span, name))
    if span.link:
        yield f"link({span.link},{times[span.governor]},{time})"
    for word in (token for token in span.own if token.dep_ == "prep" and token.lower_ in ("because", "due")):
        yield atom("because_of", word.doc[word.i : word.right_edge.i + 1].text.split(maxsplit=2)[-1], time)
    existential = any(token.dep_ == "expl" for token in span.own)
    yield from (atom("exists", name, time) for name in names("attribute") if existential)
    bearers = names("object" if clause.passive else "attribute" if existential else "subject")
    yield from (atom("bearer", name, time) for name in bearers or ["it"])
    yield from (atom("first_named", *pair, time) for pair in pairwise(names("oblique")))
    known = any(mention.determiner == "known" or mention.form == "pronoun" for mention in clause.mentions("object"))
    if known and any(token.tag_ == "VBD" for token in span.own):
        yield f"particular({time})"


def mention_atoms(event: Event) -> Iterator[str]:
    for argument, references in event.parts.items():
        for mention, reference in zip(argument.mentions, references, strict=False):
            if mention.determiner == "known" and not mention.possessor:
                yield atom("definite", reference.entity.name)
            if mention.number:
                yield atom("quantity", mention.number, reference.entity.name)

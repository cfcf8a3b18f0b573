"""The atoms that say how a clause is told, and how it hangs together with the others of its sentence."""

from collections.abc import Iterator, Mapping
from itertools import pairwise

from reasoner.atoms import Atom
from storyproof.reading.events import Event
from storyproof.reading.links import Span
from verbnet.clause import Slot


def clause_atoms(event: Event, span: Span, times: Mapping[int, int]) -> Iterator[Atom]:
    """`times` has the number of each clause of the sentence, by the place of its verb."""

    def names(slot: Slot) -> list[str]:
        return [r.entity.name for part, found in event.parts.items() if part.slot == slot for r in found]

    clause, time = event.clause, times[event.clause.index]
    yield Atom.of("offset", next(token.idx for token in span.own if token.i == clause.index), time)
    yield Atom.of("event_of", Atom.of("that", span.words), time)
    yield Atom.of("action", span.action, time)
    yield from (Atom.of(name, time) for name in ("negative", "prospective") if getattr(span, name))
    if span.governor >= 0 and span.own[0].doc[clause.index].dep_ != "conj":
        yield Atom.of("governs", times[span.governor], time)
    elif span.governor >= 0:
        yield Atom.of("joined_to", times[span.governor], time)
    if span.link:
        yield Atom.of("link", Atom(span.link), times[span.governor], time)
    for word in (token for token in span.own if token.dep_ == "prep" and token.lower_ in ("because", "due")):
        yield Atom.of("because_of", word.doc[word.i : word.right_edge.i + 1].text.split(maxsplit=2)[-1], time)
    existential = any(token.dep_ == "expl" for token in span.own)
    yield from (Atom.of("exists", name, time) for name in names("attribute") if existential)
    bearers = names("object" if clause.passive else "attribute" if existential else "subject")
    yield from (Atom.of("bearer", name, time) for name in bearers or ["it"])
    yield from (Atom.of("first_named", *pair, time) for pair in pairwise(names("oblique")))
    known = any(mention.determiner == "known" or mention.form == "pronoun" for mention in clause.mentions("object"))
    if known and any(token.tag_ == "VBD" for token in span.own):
        yield Atom.of("particular", time)


def mention_atoms(event: Event) -> Iterator[Atom]:
    """What the way that a thing is named says of it."""
    for argument, references in event.parts.items():
        for mention, reference in zip(argument.mentions, references, strict=False):
            if mention.determiner == "known" and not mention.possessor:
                yield Atom.of("definite", reference.entity.name)
            if mention.number:
                yield Atom.of("quantity", mention.number, reference.entity.name)

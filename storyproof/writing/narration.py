"""Has the solver judge candidates by `axioms/writing/narration.lp`, against what the story has told."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from reasoner.facts import Fact, atom, quote
from reasoner.program import Program
from reasoner.solver import Solver
from storyproof.checking.checker import Draft
from storyproof.reading.nouns import Nouns
from storyproof.writing.results import Rejected

_PRONOUNS = ("he", "him", "his", "she", "her", "they", "them", "their")
_MANNERS = 5  # The latest adverbs are remembered.
_TENSES = {"VBD": "past", "VBZ": "present", "VBP": "present"}


@dataclass(frozen=True)
class Told:
    """A story so far: the facts of its events by verb, and the latest sentence to mention each word."""

    events: dict[str, tuple[Fact, ...]] = field(default_factory=dict)
    mentioned: dict[str, int] = field(default_factory=dict)
    tense: str = ""
    manners: tuple[Fact, ...] = ()

    def after(self, draft: Draft) -> "Told":
        """With the draft's last sentence."""
        events = dict(self.events)
        for verb, _, facts in _events(draft, marked=False):
            events[verb] = (*events.get(verb, ()), *_sourced(facts, draft))
        mentioned = self.mentioned | dict.fromkeys(_words(draft), len(draft.sentences))
        manners = [*self.manners, *_sourced(list(_manners(draft)), draft)][-_MANNERS:]
        return Told(events, mentioned, self.tense or _tense(draft.parse), tuple(manners))


@dataclass(frozen=True)
class Judgement:
    refusals: list[Rejected]
    flaws: list[Rejected]


class Narration:
    def __init__(self, rules: Program, nouns: Nouns) -> None:
        self._solver, self._nouns = Solver(rules), nouns

    def judge(self, told: Told, drafts: Sequence[Draft]) -> list[Judgement]:
        """Each draft's last sentence is a candidate."""
        judgements = []
        for draft, found in zip(
            drafts, self._solver.first_of_each([self._facts(told, d) for d in drafts]), strict=True
        ):
            assert found is not None
            faults = {
                kind: [
                    Rejected(
                        draft.sentences[-1].text, reason, (proof := found.proof(f"{kind}({reason})"))[-1].text, proof
                    )
                    for reason in found.arguments(kind)
                ]
                for kind in ("refusal", "flaw")
            }
            judgements.append(Judgement(faults["refusal"], faults["flaw"]))
        return judgements

    def _facts(self, told: Told, draft: Draft) -> list[Fact]:
        own, earlier = (
            [f"candidate({len(draft.sentences)})", *self._wording(draft), *_unresolved(draft), *_manners(draft)],
            {},
        )
        for verb, name, facts in _events(draft):
            own += [f"proposed({name})", *facts]
            earlier[verb] = told.events.get(verb, ())
        earlier[""] = told.manners
        if (check := draft.sentences[-1]).verdict == "unchecked":
            own.append(atom("unchecked", check.cause))
        known = [
            Fact(atom("mentioned", word, at), f"sentence {at}")
            for word in _words(draft)
            if (at := told.mentioned.get(word))
        ]
        known += [Fact(f"story_tense({told.tense})", "the story")] * bool(told.tense)
        return [*_sourced(own, draft), *known, *(fact for facts in earlier.values() for fact in facts)]

    def _wording(self, draft: Draft) -> Iterator[str]:
        if tense := _tense(draft.parse):
            yield f"tense({tense})"
        for word, token in _words(draft).items():
            named, relations = token.pos_ == "PROPN", {token.dep_, *(child.dep_ for child in token.children)}
            marks = {
                "mentions": True,
                "twice": sum(_word(other) == word for other in draft.parse) > 1,
                "proper": named,
                "someone": "human" in self._nouns.kinds(word),
                "presumed": any(left.lower_ == "the" for left in token.lefts),
                "introduced": named and relations & {"appos", "oprd"},
                "actor": token.dep_.startswith("nsubj") and token.head.dep_ == "ROOT",
            }
            yield from (atom(mark, word) for mark, holds in marks.items() if holds)


def _manners(draft: Draft) -> Iterator[str]:
    for number, event in enumerate(draft.events, 1):
        yield from (f"manner(e({len(draft.sentences)},{number}),{quote(word)})" for word in event.clause.adverbs)


def _unresolved(draft: Draft) -> list[str]:
    """A pronoun that nobody fits stands for a new entity of its own name."""
    names = (name for event in draft.events for entity in event.entities for name in (entity.name, entity.owner))
    bare = dict.fromkeys(name.partition(" (")[0] for name in names)
    return [atom("unresolved", name) for name in bare if name in _PRONOUNS]


def _sourced(atoms: Sequence[str], draft: Draft) -> list[Fact]:
    return [Fact(each, f"sentence {len(draft.sentences)}") for each in atoms]


def _events(draft: Draft, marked: bool = True) -> Iterator[tuple[str, str, list[str]]]:
    """The verb, the term and the facts of each event of the last sentence."""
    for number, event in enumerate(draft.events, 1):
        clause, name = event.clause, f"e({len(draft.sentences)},{number})"
        marks = {
            "framed": event.match,
            "leading": clause.main,
            "leads_on": any(a.slot == "clause" for a in event.parts),
        }
        facts = [f"action({name},{quote(clause.phrasal)})", f"status({name},{clause.status})"]
        facts += [f"{mark}({name})" for mark, holds in marks.items() if holds and marked]
        for argument, references in event.parts.items():
            fillers = [reference.entity.name.partition(" (")[0] for reference in references]
            fillers += [argument.marker] * (argument.slot == "attribute" and not fillers)
            facts += [f"part({name},{argument.slot},{quote(filler)})" for filler in fillers]
        yield clause.phrasal, name, facts


def _words(draft: Draft) -> dict[str, Any]:
    return {_word(token): token for token in draft.parse if token.pos_ in ("NOUN", "PROPN")}


def _word(token: Any) -> str:
    return str(token.text if token.pos_ == "PROPN" else token.lemma_.lower())


def _tense(parse: Any) -> str:
    verbs = (word for root in parse if root.dep_ == "ROOT" for word in (*root.lefts, root))
    return next((_TENSES[w.tag_] for w in verbs if w.tag_ in _TENSES and w.dep_ in ("ROOT", "aux", "auxpass")), "")

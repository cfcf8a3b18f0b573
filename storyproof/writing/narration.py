"""Has the solver judge candidates by `axioms/writing/narration.lp`, against what the story has told."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from reasoner.atoms import Atom, spelt
from reasoner.facts import Fact, atom
from reasoner.program import Program
from reasoner.solver import Solver
from storyproof.checking.checker import Draft
from storyproof.reading.nouns import Nouns
from storyproof.reading.sentence import arguments
from storyproof.writing.results import Rejected

_PRONOUNS = ("he", "him", "his", "she", "her", "they", "them", "their")
_SLOTS = ("subject", "dative", "object", "oblique", "attribute")
_READ = (*_SLOTS, "in_sentence", "lemma", "told", "adverb", "main", "link", "sense", "named", "unchecked", "guessed")
_ENDINGS = ("life", "existence", "condition", "keeping")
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
        manners = list(self.manners)
        for verbs, facts in _clauses(draft):
            events |= {verb: (*events.get(verb, ()), *facts) for verb in verbs}
            manners += (fact for fact in facts if fact.atom.startswith("adverb("))
        mentioned = self.mentioned | dict.fromkeys(_words(draft), len(draft.sentences))
        return Told(events, mentioned, self.tense or _tense(draft.parse), tuple(manners[-_MANNERS:]))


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
        own = [f"candidate({draft.reading.number})", *self._wording(draft), *_unresolved(draft)]
        own += (spelt(each) for atoms in draft.reading.clauses.values() for each in atoms if each.name == "verb_of")
        read = draft.reading.facts(each for each in draft.reading.notes if each.name in _READ)
        for verbs, facts in _clauses(draft):
            read += [*facts, *(fact for verb in verbs for fact in told.events.get(verb, ()))]
        known = [
            Fact(atom("mentioned", word, at), f"sentence {at}")
            for word in _words(draft)
            if (at := told.mentioned.get(word))
        ]
        known += [Fact(f"story_tense({told.tense})", "the story")] * bool(told.tense)
        return [*_sourced(own, draft), *known, *_endings(draft), *dict.fromkeys([*read, *told.manners])]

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
                "possessing": all(other.dep_ == "poss" for other in draft.parse if _word(other) == word),
                "actor": token.dep_.startswith("nsubj") and token.head.dep_ == "ROOT",
            }
            yield from (atom(mark, word) for mark, holds in marks.items() if holds)


def _unresolved(draft: Draft) -> list[str]:
    """A pronoun that nobody fits stands for a new entity of its own name."""
    names, _ = draft.timeline.around(name for name in sorted(draft.reading.names) if name in draft.timeline.things)
    named = dict.fromkeys(name.partition(" (")[0] for name in names)
    return [atom("unresolved", name) for name in named if name in _PRONOUNS]


def _endings(draft: Draft) -> Iterator[Fact]:
    """What earlier sentences left dead, destroyed, broken or gone and is so still, with the words for each."""
    for interval in draft.timeline.intervals():
        aspect, since = interval.aspect, interval.start.step.sentence
        if isinstance(aspect, Atom) and aspect.name in _ENDINGS and since < draft.reading.number:
            [name], source = aspect.strings(), f"sentence {since}"
            nouns = arguments(draft.timeline.things.get(name, ()), "named")
            yield Fact(spelt(Atom.of("known", aspect, interval.value)), source)
            for word in name.split() if name[0].isupper() else nouns:
                yield Fact(atom("word_for", word, name), source)


def _sourced(atoms: Sequence[str], draft: Draft) -> list[Fact]:
    return [Fact(each, draft.reading.source) for each in atoms]


def _clauses(draft: Draft) -> Iterator[tuple[list[str], list[Fact]]]:
    """The verbs of each clause of the last sentence, and those of its facts and its things' that the rules read."""
    for atoms in draft.reading.clauses.values():
        things = (each for atom in atoms for name in atom.strings() for each in draft.timeline.things.get(name, ()))
        yield arguments(atoms, "lemma"), draft.reading.facts(each for each in (*atoms, *things) if each.name in _READ)


def _words(draft: Draft) -> dict[str, Any]:
    return {_word(token): token for token in draft.parse if token.pos_ in ("NOUN", "PROPN")}


def _word(token: Any) -> str:
    return str(token.text if token.pos_ == "PROPN" else token.lemma_.lower())


def _tense(parse: Any) -> str:
    verbs = (word for root in parse if root.dep_ == "ROOT" for word in (*root.lefts, root))
    return next((_TENSES[w.tag_] for w in verbs if w.tag_ in _TENSES and w.dep_ in ("ROOT", "aux", "auxpass")), "")

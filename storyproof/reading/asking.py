"""A question as a clause with a hole. The story's reader reads it, and its facts get the prefix `asks_`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import Any

from reasoner.atoms import Atom
from storyproof.reading.analysis import Analysed, Analysis
from storyproof.reading.context import Context
from storyproof.reading.inversion import ADVERBIAL, Inverter, Statement
from storyproof.reading.language import Language
from storyproof.reading.phrases import Phrase
from storyproof.reading.questions import Question, questions_in
from storyproof.reading.reader import Reader
from storyproof.reading.sentence import Sentence, arguments
from storyproof.reading.words import words
from verbnet.clause import Clause

_KEPT = {
    *("part", "modifier", "refers", "worded", "amount", "negative", "modal", "particle", "conjunction", "grade"),
    *("clock", "verb_of", "emotion", "state_of", "result_of", "participle", "distributive", "link", "ongoing"),
}
_TENSES = {"VBZ": "asks_present", "VBP": "asks_present", "VBD": "asks_past"}
_TIMING = {"after", "before", "when", "while", "as", "once"}


@dataclass(frozen=True)
class Asked:
    """One question's facts. `option` names it among the yes-or-no questions that an either-or question comes to.

    `trial` is its clause as the story's next sentence, where it asks whether that could happen. `reader` is the model
    that read it, if one did.
    """

    atoms: tuple[Atom, ...]
    option: str = ""
    trial: Sentence | None = None
    reader: str = ""


class Asker:
    """Reads questions and suppositions about one story. It knows only the reading, so a saved one is asked alike."""

    def __init__(self, language: Language, reader: Reader, sentences: Sequence[Sentence]) -> None:
        self._language, self._reader, self._sentences = language, reader, sentences

    def questions(self, written: str) -> list[Question]:
        text = " ".join(sentence.text for sentence in self._sentences)
        common = set(re.findall(r"\b[a-z]+\b", text))
        names = (word for name in self._context.entities for word in name.split() if word.istitle())
        return questions_in(written, {name.lower(): name for name in names if self._is_only_a_name(name, common)})

    def asked(self, question: Question) -> list[Asked]:
        [parse] = self._language.parse([question.text], self._names)
        statement = self._inverter.statement(parse)
        analysis = self._analysis(statement.text)
        either = list(_alternatives(analysis.parse)) if statement.hole == "whether" else []
        tense = [Atom(_TENSES[token.tag_]) for token in parse if token.tag_ in _TENSES][:1]
        found = [
            replace(self._asked(question, replace(statement, text=text), self._analysis(text)), option=option)
            for option, text in either
        ] or [self._asked(question, statement, analysis)]
        return [replace(each, atoms=(*each.atoms, *tense)) for each in found]

    def supposed(self, text: str, source: str) -> tuple[Sentence, Asked] | None:
        """A supposition as a sentence told as fact, and as the question whether the story has it. It needs a verb."""
        text = text.strip().rstrip(".") + "."
        analysis = self._analysis(text[0].upper() + text[1:])
        if all(_is_bare_auxiliary(each.span.clause) for each in analysis.spans):
            return None
        asked = self._asked(Question(text), Statement(text, "whether"), analysis)
        past = any(each.span.clause.earlier or _is_past_state(each) for each in analysis.spans)
        atoms = (*asked.atoms, Atom("supposing"), *[Atom("counterfactual")] * past)
        return self._as_fact(analysis, source), replace(asked, atoms=atoms)

    def _is_only_a_name(self, name: str, common: set[str]) -> bool:
        return name.lower() not in common and name.lower() not in words("auxiliaries") | words("pronouns")

    @cached_property
    def _context(self) -> Context:
        story = self._reader.start()
        for sentence in self._sentences:
            story.resume(sentence)
        return story

    @cached_property
    def _names(self) -> set[str]:
        return {name for name, entity in self._context.entities.items() if name.istitle() and entity.noun == "person"}

    @cached_property
    def _inverter(self) -> Inverter:
        phrases = {str(atom.arguments[-2]).lower() for s in self._sentences for atom in s.atoms if _is_noun_part(atom)}
        names = [name.partition(" (")[0].lower() for name in self._context.entities]
        pairs = {pair for text in (*phrases, *names) for pair in pairwise(text.split())}
        return Inverter(self._language.nouns, {name.rpartition(" ")[2] for name in names}, pairs)

    def _analysis(self, text: str) -> Analysis:
        """ "Locked" in "the door is locked" is no clause of its own here."""
        analysis = self._reader.analyse([text], self._names)[text]
        own = (each for each in analysis.spans if analysis.parse[each.span.clause.index].dep_ != "acomp")
        own = (e._replace(phrases=[p for p in e.phrases if p.text not in ("that", "which")]) for e in own)
        return replace(analysis, spans=tuple(own))

    def _as_fact(self, analysis: Analysis, source: str) -> Sentence:
        def told(each: Analysed) -> Analysed:
            clause = each.span.clause
            status = ("negated" if each.span.negative else "happened") if clause.main else clause.status
            clause = replace(clause, status=status, earlier=False, retold=False, view="narration")
            return each._replace(span=replace(each.span, clause=clause))

        analysis = replace(analysis, spans=tuple(map(told, analysis.spans)), after_gap=False)
        sentence = self._reader.read(self._context.fork(), analysis, lambda _: False, source)
        clauses = {time: [a for a in atoms if a.name != "modal"] for time, atoms in sentence.clauses.items()}
        return replace(sentence, clauses=clauses)

    def _asked(self, question: Question, statement: Statement, analysis: Analysis) -> Asked:
        analysis, number, role = _with_hole(statement, analysis)
        context = self._context.fork()
        sentence = self._reader.read(context, analysis, lambda _: False)
        atoms = [
            Atom.of("hole", Atom(statement.hole), role, number),
            Atom.of("asks_words", statement.text),
            *(Atom.of("asks_for", word) for word in statement.sought[-1:]),
            *(Atom.of("asks_for_sort", word) for word in statement.sought[:-1]),
            *(Atom.of("asks_cue", Atom(cue)) for cue in sorted(question.cues)),
            *self._options(question.options),
        ]
        timing = 0
        modals = [(each.span.clause.index, at) for at, each in enumerate(analysis.spans, 1) if _has_will(each)]
        lent = min(modals, default=(0, 0))[1]
        for at, (each, told) in enumerate(zip(analysis.spans, sentence.clauses.values(), strict=True), 1):
            own = [
                a for a in told if a.name in _KEPT and not (statement.lent and a.arguments[0] == "will" and at == lent)
            ]
            atoms += self._of_clause(each, own, at)
            if at != number and _TIMING.intersection(arguments(own, "conjunction")):
                timing += 1
                atoms.append(Atom.of("asks_time", at))
        atoms.append(Atom.of("asks_clauses", len(analysis.spans) - timing))
        tried = statement.hole == "whether" and {"can", "could", "would"}.intersection(arguments(atoms, "asks_modal"))
        return Asked(tuple(dict.fromkeys(atoms)), trial=self._as_fact(analysis, "the question") if tried else None)

    def _of_clause(self, each: Analysed, told: Sequence[Atom], number: int) -> Iterator[Atom]:
        """Only what the story has can be referred to, and a phrase that spells a thing's id means that thing."""
        clause, known, offset = each.span.clause, self._context.entities, self._context.time
        exact = {p.text: name for p in each.phrases if (name := _bare(p.text)) in known and f"{name} (2)" not in known}
        pronouns = {phrase.heads[0] for phrase in each.phrases if phrase.owner is not None}
        roles = {
            (head, p.text) for p in each.phrases if "name" in p.forms for head in p.heads if head not in p.text.lower()
        }
        for atom in told:
            *values, _ = atom.arguments
            if atom.name == "link":
                values[1] = int(str(values[1])) - offset
            unknown = atom.name == "refers" and (values[0] not in known or values[1] in exact)
            unknown |= atom.name == "part" and (values[1], values[2]) in roles
            guessed = atom.name == "modifier" and pronouns and str(values[0]) not in str(values[1]).lower()
            if not (unknown or guessed):
                yield Atom(f"asks_{atom.name}", (*values, number))
        yield from (Atom.of("asks_refers", name, text, number) for text, name in exact.items())
        yield Atom.of("asks_verb", clause.verb, number)
        yield Atom.of("asks_phrasal", clause.phrasal, number)
        yield Atom.of("asks_size", len(each.phrases) + each.span.negative, number)
        yield from (Atom.of("asks_class", name, number) for name in self._reader.classes(clause.verb))

    def _options(self, options: Sequence[str]) -> Iterator[Atom]:
        for option, parse in zip(options, self._language.parse(options), strict=True):
            told = [token for token in parse if not token.is_stop and token.is_alpha] or list(parse)[-1:]
            yield from (Atom.of("asks_option", token.lemma_.lower(), option) for token in told)


def _has_will(each: Analysed) -> bool:
    return any(token.lower_ == "will" for token in each.span.own)


def _is_bare_auxiliary(clause: Clause) -> bool:
    """A "have" with no object is all that is left where the parser took the real verb for another word."""
    return clause.phrasal == "have" and not any(each.slot in ("object", "clause") for each in clause.arguments)


def _is_past_state(each: Analysed) -> bool:
    return any(token.tag_ == "VBD" and token.lemma_ == "be" for token in each.span.own)


def _is_noun_part(atom: Atom) -> bool:
    return atom.name == "refers" and len(atom.arguments) == 3


def _bare(text: str) -> str:
    return re.sub(r"(?i)^the ", "", text)


def _with_hole(statement: Statement, analysis: Analysis) -> tuple[Analysis, int, Atom]:
    """The clauses less the stand-in, the number of the one that has the hole, and the hole's role in it."""
    spans, parse = list(analysis.spans), analysis.parse
    main = next((at for at, each in enumerate(spans) if each.span.clause.main), 0)
    holed = []
    for at, each in enumerate(spans):
        kept = []
        for phrase in each.phrases:
            if parse[phrase.index].idx == statement.stand_in:
                holed.append((at, phrase.role))
            elif ending := _ending_in_stand_in(phrase, parse, statement.stand_in):
                holed.append((at, Atom.of("via", ending[0])))
                kept.append(replace(phrase, text=phrase.text.removesuffix(f" {' '.join(ending)}")))
            else:
                kept.append(phrase)
        spans[at] = each._replace(phrases=kept)
    chain = [main]
    for outer in chain:
        inner = (at for at, each in enumerate(spans) if each.span.link == "complement" and at > outer)
        chain += [at for at in inner if spans[at].span.governor == spans[outer].span.clause.index][:1]
    if holed and statement.hole not in ADVERBIAL:
        number, role = holed[0]
    elif statement.gap:
        lacking = [at for at in chain if spans and _can_take_an_object(spans[at].span.clause)]
        number, role = (lacking or chain)[-1], Atom("object")
    else:
        number, role = chain[-1] if statement.hole == "where" else main, Atom("none")
    return replace(analysis, spans=tuple(spans)), number + 1, role


def _can_take_an_object(clause: Clause) -> bool:
    """In "give Bo", the object that was read is the one who gets something."""
    objects = clause.mentions("object")
    return not objects or (clause.verb in words("verbs with two objects") and objects[0].noun == "person")


def _ending_in_stand_in(phrase: Phrase, parse: Any, stand_in: int) -> tuple[str, str] | None:
    """The last two words of "a picture of something"."""
    return phrase.inner[-1] if phrase.inner and parse[max(phrase.places)].idx == stand_in else None


def _alternatives(parse: Any) -> Iterator[tuple[str, str]]:
    """For the first "A or B" of a statement, each of the two with the statement that has only it."""
    joint = next((token for token in parse if token.lower_ == "or" and 0 < token.i < len(parse) - 2), None)
    if joint is None:
        return
    first, after = joint.head if joint.head.i < joint.i else joint.nbor(-1), joint.i + 1
    second = next((token for token in first.rights if token.dep_ == "conj"), joint.nbor())
    if joint.nbor(-1).lower_ in words("conjunctions"):
        start, end = joint.i - 1, after + 1
    else:
        start = first.i if first.pos_ in ("VERB", "AUX") else first.left_edge.i
        start -= joint.nbor().pos_ == "ADP" and parse[start].pos_ != "ADP"
        end = min(second.right_edge.i + 1, len(parse) - 1)
    for option in (parse[start : joint.i], parse[after:end]):
        kept = (part.text.strip(", ") for part in (parse[:start], option, parse[end:-1]))
        yield option.text.strip(", "), f"{' '.join(filter(None, kept))}."

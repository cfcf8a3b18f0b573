"""From the words of a question to the story's terms, and from the terms that answer it back to words."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice, product

from reasoner.errors import InputError
from reasoner.proof import Proof
from reasoner.solver import Verdict
from reasoner.spelling import nearest
from reasoner.syntax import ANONYMOUS, Term
from reasoner.template import Slot, Template
from reasoner.wording import Wording, split_term
from storyproof.explaining.abridging import abridged
from storyproof.reading.own_questions import OwnQuestion, says_the_same
from storyproof.reading.own_wordings import ARTICLES, Statement, is_auxiliary
from storyproof.reading.words import words

Aliases = Sequence[tuple[str, str]]
"""Words, each with a term that they may mean."""
_NONE = {"who": "nobody", "whose": "nobody's", "what": "nothing", "where": "nowhere", "when": "never"}
_REFLEXIVE = ("himself", "herself", "itself", "themselves")
_REASONED = (", ", ": ", "; ", " because ", " since ", " as ")
_ONE_EACH = 'Each place in the wording takes one of the story\'s names, "anyone", "anything" or a question word.'
_OPENING = re.compile(r"^(?:The|An?|It|There|Nothing) ")
_MOST_MEANINGS = 8
_MOST_WORDINGS = 8


class UnwordedError(InputError):
    """A question that the wording of the user's files doesn't make a query of."""


def unworded(question: str, wordings: Mapping[Statement, str]) -> UnwordedError:
    known = "; ".join(islice(dict.fromkeys(wordings.values()), _MOST_WORDINGS))
    remedy = f"They word these: {known}." if known else "Add one, such as %! phrase owes(A, B): {A} owes {B}."
    return UnwordedError(f"no wording in your files fits this question: {question}", f"{remedy} Or use --query ATOM.")


class Names:
    """The terms inside some atoms, by the words that a proof would use for them."""

    def __init__(self, atoms: Iterable[str], wording: Wording, aliases: Aliases) -> None:
        terms = list(dict.fromkeys(argument for atom in atoms for argument in split_term(atom)[1]))
        for term in terms:
            terms += split_term(term)[1]
        action = wording.filler(Template((Slot("Term", "to"),)), [0])
        spellings = ((term, wording.words(term), action([term]).removeprefix("to ")) for term in dict.fromkeys(terms))
        self._known = [*aliases, *dict.fromkeys((text, term) for term, *texts in spellings for text in texts)]

    def meanings(self, text: str) -> list[str]:
        """A word is taken for another form of itself only if nothing has just that name."""
        if text.removeprefix("-").isdecimal() and text.isascii() and len(text) < 10:
            return [str(int(text))]
        bare = text.lower().removeprefix("the ")
        found = [term for name, term in self._known if name.lower().removeprefix("the ") == bare]
        return list(dict.fromkeys(found or (term for name, term in self._known if says_the_same(name, text))))

    def queries(self, question: OwnQuestion) -> Iterator[str]:
        """One for each choice of meanings. A variable that is neither named nor asked for may be anything."""
        named: dict[str, list[str]] = {}
        same: dict[str, str] = {}
        for variable, text in question.named:
            if text.lower() in _REFLEXIVE:
                same[variable] = (*question.asked, *question.named)[0][0]
            elif variable not in named or text.lower() not in words("pronouns"):
                named[variable] = [term for term in self.meanings(text) if term in named.get(variable, [term])]
        atom = question.atom.rewrite(lambda part: part._replace(name=same[part.name]) if part.name in same else None)
        parts, asked = list(atom.walk()), dict(question.asked)
        free = {part: ANONYMOUS for part in parts if part.kind == "variable" and parts.count(part) == 1}
        free = {part: value for part, value in free.items() if part.name not in asked}
        for chosen in islice(product(*named.values()), _MOST_MEANINGS):
            values = {Term("variable", name): Term("constant", term) for name, term in zip(named, chosen, strict=True)}
            yield str(atom.rewrite((free | values).get))

    def unknown(self, questions: Sequence[OwnQuestion]) -> UnwordedError | None:
        """The error for a name that the story lacks. There is none if a name only came with words that don't fit."""
        lacking = ([text for _, text in each.named if not self.meanings(text)] for each in questions)
        texts = min(filter(None, lacking), key=lambda texts: len(" ".join(texts).split()), default=[])
        parts = [word for text in texts[:1] for word in text.lower().split() if word not in ARTICLES]
        if not parts or any(self.meanings(word) or is_auxiliary(word) for word in parts):
            return None
        near = nearest(texts[0], (name for name, _ in self._known))
        return UnwordedError(f'the story names no "{texts[0]}"', f'Did you mean "{near}"?' if near else _ONE_EACH)


def values_asked(question: OwnQuestion, verdict: Verdict, wording: Wording) -> dict[str, str]:
    """For each match, the words for what the question asks."""
    return {
        match.atom: ", ".join(wording.words(match.bindings[variable]) for variable, _ in question.asked)
        for match in verdict.matches
    }


def in_words(question: OwnQuestion, verdict: Verdict, values: Mapping[str, str]) -> tuple[Verdict, tuple[str, ...]]:
    """The verdict as an answer to the question, and the options that the story leaves open."""
    if question.asked and verdict.answer == "no":
        return replace(verdict, answer=_NONE.get(question.asked[0][1], "none")), ()
    if question.asked:
        sure = dict.fromkeys(values[match.atom] for match in verdict.matches if match.answer == "yes")
        options = dict.fromkeys(values[match.atom] for match in verdict.matches if values[match.atom] not in sure)
        return replace(verdict, answer=("; " if question.asked[1:] else ", ").join(sure) or "unknown"), tuple(options)
    if question.why and verdict.answer == ("no" if question.denied else "yes"):
        return replace(verdict, answer=_reason(verdict.matches[0].proof if verdict.matches else verdict.proof)), ()
    return verdict, ()


def _reason(proof: Proof) -> str:
    """What the last step rests on, or that step's own words where they give a reason or nothing else does."""
    short = abridged(proof)
    last = short[-1]
    premises = dict.fromkeys(short[at].text.partition(" The nearest rule")[0] for at in last.premises)
    reasoned = last.kind == "rule" and " follows from: " not in last.text and any(m in last.text for m in _REASONED)
    if reasoned or not premises:
        return last.text.removesuffix(".")
    reasons = (_OPENING.sub(lambda word: word[0].lower(), text.removesuffix(".")) for text in premises)
    return f"because {'; '.join(reasons)}"

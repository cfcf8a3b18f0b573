"""The story's own words for the sentences that a proof cites. A quote has no final full stop."""

import re
from collections.abc import Collection, Sequence

from axioms.story_type import Plot
from reasoner.atoms import Atom, spelt
from reasoner.proof import Proof
from reasoner.wording import sentence as capitalised
from storyproof.explaining.pronouns import genders_in
from storyproof.explaining.steps import relevant
from storyproof.reading.sentence import Sentence, arguments

_LONG = 22  # Words.
_NUMBER = re.compile(r"sentence (\d+)")
_BREAK = re.compile(r"(?<=[.!?]) (?![a-z])")
_ONE_SENTENCE = re.compile(r"[^.!?]+\.")
_BACK = re.compile(r"^(?:It|They|That|This|So) |\b(?:them|for it|one(?= at| in|\.)|some(?=\.))\b")
_PRONOUN = re.compile(r"((?:\w+,? ){0,4}?)\b(?:[Hh]e|[Ss]he)\b(?!['\u2019])")


def cited_sentences(proof: Proof) -> list[int]:
    facts = (proof[at] for at in relevant(proof) if proof[at].kind == "fact")
    return sorted({int(found[1]) for step in facts if (found := _NUMBER.match(step.source))})


def refers_back(quote: str) -> bool:
    """Whether a quote can't be understood without the sentence before it."""
    return bool(_BACK.search(quote))


def quotes_for(proof: Proof, sentences: Sequence[Sentence]) -> dict[int, str]:
    """Quote free English. An opening "he" or "she" is named, unless the quote before it shows who is meant."""
    cited, atoms = set(cited_sentences(proof)), {proof[at].atom for at in relevant(proof)}
    cited |= {each.number - 1 for each in sentences if each.number in cited and refers_back(each.text)}
    cited |= _occasions(proof)
    cited |= _antecedents(cited, sentences)
    everyone = genders_in(sentences)
    quotes: dict[int, str] = {}
    people: set[str] = set()  # Those whom the last quote is about.
    for sentence in (each for each in sentences if each.number in cited):
        text = " ".join(sentence.text.split())
        excerpt = _excerpt(sentence, atoms) if len(text.split()) > _LONG else ""
        text = text if sentence.number - 1 in cited else _named(text, sentence, people)
        people = everyone.keys() & sentence.names
        quotes[sentence.number] = excerpt or re.sub(r"(?<!\.)\.$", "", text)
    return quotes


def _antecedents(cited: Collection[int], sentences: Sequence[Sentence]) -> set[int]:
    """For each thing or person that the quotes would only call "it", "them" or "him", the way back to its name."""
    found: set[int] = set()
    trails: dict[object, list[int]] = {}  # The sentence that last names it, and the last since then with its pronoun.
    quoted: set[object] = set()
    for sentence in sentences:
        parts = [atom.arguments for atom in sentence.atoms if atom.name == "part" and len(atom.arguments) == 4]
        pronouns = {name for _, word, name, _ in parts if word in ("it", "they", "he", "she")}
        acting = {name for role, word, name, _ in parts if word in ("he", "she") and role == Atom("subject")}
        nouns = {a.arguments[0] for a in sentence.atoms if a.name == "refers" and a.arguments[1] not in pronouns}
        if sentence.number in cited:
            found.update(*(trails.get(name, ()) for name in pronouns - acting - nouns - quoted))
            quoted |= nouns | pronouns
        trails |= {name: [*trails[name][:1], sentence.number] for name in pronouns - acting if name in trails}
        trails |= {name: [sentence.number] for name in nouns}
    return found


def _occasions(proof: Proof) -> set[int]:
    """The sentence before each that shows a feeling, which tells what the feeling is a reaction to."""
    signs = (step for step in proof if step.kind == "assumed" and step.axiom == "feeling_shown")
    facts = (proof[at] for step in signs for at in step.premises if proof[at].atom.startswith("event_of("))
    return {int(found[1]) - 1 for step in facts if (found := _NUMBER.match(step.source))}


def quotable(plot: Plot) -> int:
    """How many sentences a plot's story has, or 0 if its full stops don't show where each of them ends."""
    story = plot.sentences[:-1]
    return len(story) * all(_ONE_SENTENCE.fullmatch(each.format) for told in story for each in told.readable)


def plot_quotes(prose: str, count: int) -> list[str]:
    """Quote a template's `count` sentences, or none if some were run together. A question or an ending may follow."""
    told = _BREAK.split(prose)[:count]
    return [text.removesuffix(".") for text in told] if len(told) == count and "?" not in "".join(told) else []


def _excerpt(sentence: Sentence, atoms: Collection[str]) -> str:
    """The stretch of a sentence that has the cited clauses, or "" if their words can't be found in it."""
    text = sentence.text
    cited = [facts for facts in sentence.clauses.values() if any(spelt(atom) in atoms for atom in facts)]
    clauses = (words for facts in cited for event in arguments(facts, "event_of") for words in _strings(event))
    spans = [found.span() for words in clauses if (found := re.search(re.escape(words), text, re.IGNORECASE))]
    if not spans:
        return ""
    start, end = min(start for start, _ in spans), max(end for _, end in spans)
    if not all(start <= offset < end for facts in cited for offset in arguments(facts, "offset")):
        return ""
    return capitalised(" ".join(text[start:end].split()))


def _strings(term: object) -> list[str]:
    return list(term.strings()) if isinstance(term, Atom) else []


def _named(text: str, sentence: Sentence, people: set[str]) -> str:
    """Put the name for a pronoun that is the subject of the sentence's first clause."""
    first = min(sentence.clauses.values(), key=lambda facts: arguments(facts, "offset"), default=())
    subjects, found = arguments(first, "subject"), _PRONOUN.match(text)
    if not found or len(subjects) != 1 or not str(subjects[0]).istitle() or subjects[0] in text:
        return text
    if people == {*subjects} or min(arguments(first, "offset"), default=0) < found.end():
        return text
    return f"{found[1]}{subjects[0]}{text[found.end() :]}"

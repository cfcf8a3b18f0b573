"""Words that a rule waits for, and that the reading of English never gives in that form."""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from functools import cache

from axioms.own import vocabulary_in
from kb.language import load_wordnet
from reasoner.errors import InputError, Position
from reasoner.facts import quote, unquote
from reasoner.finding import Finding
from reasoner.lint.places import Places
from reasoner.program import Program
from reasoner.syntax import Literal, Rule, Term, simple_parts
from storyproof.reading.own_verbs import NAMING, base_form

# Of each predicate, the arguments that are always strings.
_STRINGS = dict.fromkeys([*NAMING, ("subject", 2), ("object", 2), ("dative", 2), ("attribute", 2), ("adverb", 2)], 1)
_STRINGS |= {("oblique", 3): 2, ("named", 2): 2}


def english_findings(own: Program, rules: Iterable[Rule], places: Places, ours: Collection[str]) -> Iterator[Finding]:
    """Yield a finding for each word that a rule waits for in a form that the reader never gives.

    A predicate that the user's files define or declare is theirs to fill. `ours` are the shipped files' names.
    """
    users = {signature for signature, at in vocabulary_in(own).known.items() if at.file not in ours}
    declared = {note.body.lower().rpartition(" ")[0] for note in own.annotations if note.keyword == "verb"}
    parts = ((p, rule.position) for rule in rules for premise in rule.body for p in simple_parts(premise))
    atoms = ((part.atom, start) for part, start in parts if isinstance(part, Literal) and start.file not in ours)
    verbs: list[tuple[Term, Position]] = []
    for atom, start in dict.fromkeys(each for each in atoms if each[0].signature not in users):
        for place, word in enumerate(atom.arguments[: _STRINGS.get(atom.signature, 0)]):
            if word.arguments or word.kind == "variable":
                continue
            at = places.find(start, atom.name, word.name)
            if word.name[:1].islower():
                message = f"in a story in English, {atom.name}/{len(atom.arguments)} has a string here, never {word}"
                remedy = f"Write it in quotes, as the story spells it: {quote(word.name.replace('_', ' '))}"
                yield Finding.of("english", places.error(at, message, remedy), "warning")
            elif not place and atom.signature in NAMING and word.name[:1] == '"':
                verbs += [(word, at)] * (unquote(word.name) not in declared)
    base_of = _base_forms() if verbs else None
    for word, at in verbs:
        if base_of and (base := quote(base_of(unquote(word.name)))) != word.name:
            message = f"a verb is given in its base form, never as {word}"
            yield Finding.of("english", places.error(at, message, f"did you mean {base}?"), "warning")


@cache
def _base_forms() -> Callable[[str], str] | None:
    """Return a function from a verb to its base form, or None if WordNet isn't installed."""
    with suppress(InputError, ImportError):
        wordnet = load_wordnet()

        def base_of(verb: str) -> str:
            head, space, particle = verb.lower().partition(" ")
            return (base_form(wordnet, head) or head) + space + particle

        return base_of
    return None

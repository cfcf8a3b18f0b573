"""Questions in English, read into the `asked/1` terms of `axioms/questions/`."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Literal

from axioms.shipped import LEXICON
from reasoner.atoms import Atom, parse_atom
from reasoner.errors import InputError
from reasoner.facts import quote
from reasoner.word_lists import read_lists
from storyproof.reading.language import Language
from storyproof.reading.reader import Context, Reader
from storyproof.reading.sentence import Sentence
from storyproof.reading.words import words
from verbnet.clause import Mention

Topic = Literal["whereabouts", "minds", "motives"]
_BE, _DO = "(?:is|was|are|were|am|will|would)", "(?:does|did|do|will|would|might)"
_SLOTS = {
    "BE": _BE,
    "DO": _DO,
    "THINK": "(?:think|believe|expect|suppose|assume)",
    "IN": "(?:in|at|inside|on|under)",
    "HOLDING": "(?:carrying|holding)",
    "HAVE": "(?:have|carry|hold)",
}
_FILLER = re.compile(
    r"\b(?:right now|now|currently|still|at the end(?: of the story)?|in the end|finally|probably|first)\b"
)
_GIVING = {"give", "send", "throw", "fulfilling", "contribute"}  # VerbNet's classes
_REMEDY = "These forms can be read, with any names, things and feelings:"
_LONGEST = 200
_TYPOGRAPHY = str.maketrans("\u2018\u2019", "''")


@dataclass(frozen=True)
class Form:
    """In `pattern`, X, Y and Z are noun phrases, F is a feeling, N a noun, V a verb of giving and W one of getting.

    `example` is listed to the user.
    """

    topic: Topic
    term: str
    pattern: str
    example: str = ""


FORMS = (
    Form(
        "motives",
        "why_feels(X,F)",
        "why (?:BE|DO) X(?: feel| feeling| get| become)?(?: so)? F(?: .*)?",
        "Why is Ida sad?",
    ),
    Form("motives", "why", "(?:why|what made|for what reason) .+", "Why did Ida buy flour?"),
    Form(
        "minds",
        "how_feels(X)",
        "(?:how|what) (?:DO X feel|BE X (?:feeling|likely to feel))(?: .*)?",
        "How does Ida feel?",
    ),
    Form(
        "minds",
        "is_feeling_towards(X,F,Y)",
        "(?:BE|DO) X(?: be| feel| feeling)? F (?:with|at|to|of|towards?) Y",
        "Is Ida angry with Bo?",
    ),
    Form("minds", "is_feeling(X,F)", "(?:BE|DO) X(?: be| feel| feeling)?(?: very)? F(?: .*)?", "Is Ida happy?"),
    Form("minds", "got_wish(X)", "DO X (?:succeed|get what \\w+ (?:wanted|wants|hoped for))", "Did Ida succeed?"),
    Form("minds", "what_wants(X)", "what DO X (?:want|hope|plan|intend|need)(?: for| to do)?", "What does Ida want?"),
    Form("minds", "what_expects(X)", "what DO X expect", "What does Ida expect?"),
    Form("minds", "what_fears(X)", "what (?:DO X fear|BE X (?:afraid|scared) of)", "What does Ida fear?"),
    Form("minds", "what_likes(X)", "what DO X (?:like|love|enjoy)", "What does Ida like?"),
    Form("minds", "which_prefers(X)", "(?:what|which) DO X (?:prefer|choose)", "Which does Ida prefer?"),
    Form("minds", "does_like(X,Y)", "DO X (?:like|love|enjoy) Y", "Does Ida like the soup?"),
    Form("minds", "is_dead(X)", "BE X dead|DO X die", "Is Ida dead?"),
    Form("minds", "is_alive(X)", "BE X alive|DO X survive"),
    Form("minds", "who_died", "who (?:died|BE dead|BE killed)", "Who died?"),
    Form(
        "whereabouts",
        "thinks_where(X,Y)",
        "where DO X THINK(?: that)? Y (?:BE|to be|will be)",
        "Where does Ida think the key is?",
    ),
    Form(
        "whereabouts",
        "thinks_where(X,Y)",
        "where (?:DO|BE) X(?: going to)? (?:(?:look|search) for|expect to find) Y",
        "Where will Ida look for the key?",
    ),
    Form("whereabouts", "thinks_in(X,Y,Z)", "DO X THINK(?: that)? Y BE IN Z"),
    Form("whereabouts", "thinks_in(X,Y,Z)", "DO X look for Y IN Z"),
    Form("whereabouts", "knows_where(X,Y)", "DO X know where Y BE", "Does Ida know where the key is?"),
    Form("whereabouts", "where_earlier(X)", "where BE X (?:before(?: that| this)?|previously|earlier)"),
    Form(
        "whereabouts",
        "where_before(X,Y)",
        "where BE X before(?: (?:\\w+ )+?(?:to|in|into|at))? Y",
        "Where was the key before the hall?",
    ),
    Form("whereabouts", "where(X)", "where(?: BE|'s) X(?: really| actually)?", "Where is the key?"),
    Form("whereabouts", "is_in(X,Y)", "BE X IN Y", "Is Ida in the hall?"),
    Form("whereabouts", "who_has(X)", "who (?:has(?: got)?|had|holds|carries|BE HOLDING) X", "Who has the key?"),
    Form(
        "whereabouts",
        "carrying(X)",
        "what(?: things| objects| items)? (?:BE X HOLDING|DO X HAVE)",
        "What is Ida carrying?",
    ),
    Form("whereabouts", "how_many(X,N)", "how many N (?:BE X HOLDING|DO X HAVE)", "How many things is Ida carrying?"),
    Form("whereabouts", "does_have(X,Y)", "(?:DO X HAVE|BE X HOLDING) Y", "Does Ida have the key?"),
    Form("whereabouts", "gave(all,any,any,any)", "who V(?: over)? what(?: to whom?)?", "Who gave what to whom?"),
    Form(
        "whereabouts",
        "gave(taker,X,Y,any)",
        "(?:whom? DO X V(?: over)? Y to|to whom? DO X V(?: over)? Y)",
        "Who did Ida give the key to?",
    ),
    Form("whereabouts", "gave(giver,any,X,Y)", "who V(?: over)? X to Y", "Who gave the key to Bo?"),
    Form("whereabouts", "gave(giver,any,Y,X)", "who V(?: over)? X (?=the |an? |his |her )Y"),
    Form("whereabouts", "gave(giver,any,X,any)", "who V(?: over)? X"),
    Form("whereabouts", "gave(giver,any,Y,X)", "whom? DO X W Y from"),
    Form("whereabouts", "gave(taker,Y,X,any)", "who (?:was given|W) X from Y"),
    Form("whereabouts", "gave(taker,any,X,any)", "who (?:was given|W) X", "Who received the key?"),
    Form("whereabouts", "gave(thing,X,any,Y)", "what DO X V(?: over)?(?: to)? Y", "What did Ida give to Bo?"),
    Form("whereabouts", "gave(thing,X,any,any)", "what DO X V(?: over)?"),
    Form("whereabouts", "gave(thing,Y,any,X)", "what DO X W from Y"),
    Form("whereabouts", "gave(thing,any,any,X)", "what DO X W"),
)


@dataclass(frozen=True)
class Question:
    text: str
    form: Form
    slots: dict[str, str]


class Asker:
    """Ties a question's words to the people and things of a story."""

    def __init__(self, language: Language, reader: Reader) -> None:
        self._language = language
        self._reader = reader

    def read(self, text: str) -> Question:
        plain = " ".join(_FILLER.sub("", text.translate(_TYPOGRAPHY)).split()).rstrip("?.! ")
        for form in FORMS if len(plain) <= _LONGEST else ():
            if found := _expression(form.pattern).fullmatch(plain):
                slots = {name[0]: phrase for name, phrase in found.groupdict().items() if phrase}
                if all(self._fits(*slot) for slot in slots.items()):
                    return Question(text, form, {name: slots[name] for name in "XYZFN" if name in slots})
        forms = "".join(f"\n    {form.example}" for form in FORMS if form.example)
        raise InputError(f"this question can't be read: {text[:_LONGEST]}", f"{_REMEDY}{forms}")

    def _fits(self, slot: str, phrase: str) -> bool:
        """A verb must be one of giving or getting, and a noun phrase must not be the rest of some other question."""
        found = phrase.lower().split()
        if slot == "F":
            return phrase.lower() in _feelings()
        if slot not in "VW":
            return len(found) <= 5 and not words("words that end a noun phrase").intersection(found)
        verbs = self._language.nouns.wordnet._morphy(found[0], "v")
        classes = {each.top.partition("-")[0] for verb in verbs for each in self._language.lexicon.classes_of(verb)}
        giving = bool(classes & _GIVING or read_lists(LEXICON / "words.txt")["verb_of giving"].intersection(verbs))
        getting = bool({"get", "receive", "obtain", "acquire"}.intersection(verbs))
        return getting if slot == "W" else giving and not getting

    def atoms(self, question: Question, sentences: Iterable[Sentence]) -> list[Atom]:
        """The question's facts. Its words are tied to the things of the reading, so a saved one is asked alike."""
        story = self._reader.start()
        for sentence in sentences:
            story.resume(sentence)
        story.discourse.advance()
        values = {name: self._value(name, words, story) for name, words in question.slots.items()}
        term = re.sub(r"\b[XYZFN]\b", lambda slot: values[slot[0]], question.form.term)
        return [parse_atom(f"asked({term})"), *(self._deed(question.text, story) if term == "why" else ())]

    def _value(self, slot: str, phrase: str, story: Context) -> str:
        if slot == "F":
            return _feelings()[phrase.lower()]
        if slot == "N":
            noun = self._lemma(phrase.lower().split()[-1])
            return "anything" if noun in ("object", "thing", "item") else quote(noun)
        return quote(self._entity(phrase, story, index="XYZ".index(slot)))

    def _entity(self, phrase: str, story: Context, index: int) -> str:
        bare = re.sub(r"(?i)^(?:the|an?) ", "", phrase)
        named = (
            name for name in story.entities if name.lower() == bare.lower() and f"{name} (2)" not in story.entities
        )
        if (name := next(named, "")) and bare.lower() not in words("pronouns"):
            return name
        owner, _, owned = bare.lower().partition(" ")
        if owned in story.entities and story.entities[owned].owner == owner:  # "Her father", of nobody named before.
            return owned
        [first, *_] = story.discourse.resolve(
            [self._mention(phrase.split(), 10 * index)], not index, (), lambda _: False
        )
        return first.entity.name

    def _mention(self, phrase: list[str], index: int) -> Mention:
        text, head = " ".join(phrase), phrase[-1].lower()
        if len(phrase) == 1 and head in words("pronouns"):
            noun = "person" if head in words("pronouns for people") else ""
            return Mention(text, noun, index, "pronoun", head, plural=head in words("plural pronouns"))
        if all(word[0].isupper() for word in phrase):
            return Mention(text, "person", index, "name", text, "known")
        owned = max(
            (at for at, word in enumerate(phrase[:-1]) if word.endswith("'s") or word.lower() in words("possessives")),
            default=-1,
        )
        owner = [word.removesuffix("'s") for word in phrase[: owned + 1] if word != "'s"]
        rest = [word.lower() for word in phrase[owned + 1 :] if word.lower() not in ("the", "a", "an")] or [head]
        size = 2 if self._language.nouns.is_word(" ".join([*rest[-2:-1], self._lemma(head)]), "n") else 1
        noun = " ".join([*rest[-size:-1], self._lemma(head)])
        possessor = self._mention(owner, index + 1) if owner else None
        return Mention(
            text, noun, index, "noun", " ".join(rest[-size:]), "known", tuple(rest[:-size]), possessor=possessor
        )

    def _lemma(self, noun: str) -> str:
        nouns = self._language.nouns
        if "garment" in nouns.kinds(noun) and nouns.is_word(noun, "n"):
            return noun
        return next((form for form in nouns.wordnet._morphy(noun, "n") if form != noun and noun[-2:] != "ss"), noun)

    def _deed(self, text: str, story: Context) -> Iterator[Atom]:
        """What a "why" is about, from the parse of the question."""
        spans = self._reader.analyse([text])[text].spans
        main = next(((span, topics) for span, _, topics in spans if span.clause.main), None)
        if main is None:
            return
        span, topics = main
        clause = span.clause
        subjects = clause.mentions("object" if clause.passive else "subject")
        references = story.discourse.resolve(subjects, True, (), lambda _: False)
        own = {clause.verb, *(word for mention in subjects for word in mention.noun.split())}
        yield from (Atom.of("asks_of", reference.entity.name) for reference in references)
        yield from (Atom.of("asks_verb", verb) for verb in (clause.verb, clause.phrasal))
        yield from (Atom.of("asks_about", word) for word in (*topics, *clause.attributes) if word not in own)
        yield from [Atom("asks_negative")] * span.negative


@cache
def _feelings() -> dict[str, str]:
    lists = read_lists(LEXICON / "words.txt").items()
    return {word: name.split()[1] for name, entries in lists if name.startswith("emotion ") for word in entries}


@cache
def _expression(pattern: str) -> re.Pattern[str]:
    """A slot may stand twice in a pattern, so each group's name ends in its place."""
    fillers = {"F": "|".join(sorted(_feelings(), key=len, reverse=True)), "V": "[a-z]+", "W": "[a-z]+"}

    def slot(found: re.Match[str]) -> str:
        name = found[0]
        return _SLOTS.get(name) or f"(?P<{name}{found.start()}>{fillers.get(name, '.+?')})"

    return re.compile(re.sub(r"\b(?:[XYZFNVW]|[A-Z]{2,})\b", slot, pattern), re.IGNORECASE)

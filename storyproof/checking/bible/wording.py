"""The keys and values of a structured bible as English sentences, which the one reader then reads."""

import re
from collections.abc import Iterable, Iterator

from reasoner.errors import InputError, Position
from reasoner.spelling import nearest
from reasoner.wording import count_noun
from storyproof.checking.bible.entries import Entry, word_lists
from storyproof.checking.bible.tree import Node
from storyproof.reading.plurals import plural, singular

FORMAT = 1
MARK = "storyproof_bible"
_SECTIONS = ("characters", "things", "facts", "about the file", "aliases")
_OF_CHARACTER = ("name", "aliases", "facts", "about a character", "age", "gender", "relatives", "relations")
_PRONOUN = re.compile(r"(?:^|(?<=[.!?]\s))(?:(s?he)|his|her)\b(?!['\u2019])", re.IGNORECASE)
_NUMBER = re.compile(r"\d+|one|two|three|four|five|six|seven|eight|nine|ten")
_THIRD_PERSON = re.compile(r"[a-z]+[^su']s")
_SOLE = ("wife", "husband", "spouse", "mother", "father")
_PARTICLES = ("of", "the", "de", "van", "von", "der", "la", "le", "bin", "al")


def plain_key(text: str) -> str:
    """`eyeColour`, `Eye-colour` and `eye_colour` are one key."""
    return " ".join(re.sub(r"(?<=[a-z])(?=[A-Z])|[_-]", " ", text).lower().replace("\u2019", "'").split())


def section_of(key: str) -> str:
    """The kind of section that a key or a heading opens, or ""."""
    return next((name for name in _SECTIONS if plain_key(key) in word_lists()[name]), "")


def meaning_of(key: str) -> str:
    """The list that a key of a character is in, or ""."""
    lists, key = word_lists(), plain_key(key)
    found = (name for name in lists if (name in _OF_CHARACTER or "{" in name) and key in lists[name])
    return next(found, "relatives" if singular(key) in lists["relatives"] else "")


def is_name(text: str) -> bool:
    words = text.split()
    capitals = all(word[0].isupper() or word in _PARTICLES for word in words)
    return 0 < len(words) <= 5 and capitals and not text.islower() and not section_of(text) and not meaning_of(text)


def name_entry(name: str, file: str = "", line: int = 0) -> Entry:
    return Entry(f"{name} exists.", file, line, naming=True)


def alias_entry(name: str, alias: str, file: str = "", line: int = 0) -> Entry:
    return Entry(f"{name} is also called {alias}.", file, line, naming=True)


class Wording:
    """Turns the parts of one file into entries. What it can't turn into English becomes an entry with a fault."""

    def __init__(self, file: str) -> None:
        self._file = file

    def bible(self, node: Node) -> Iterator[Entry]:
        if self._is_record(node):
            yield from self.cast(node)
            return
        yield from self.sentences(node) if node.text else ()
        for item in node.items:
            yield from self.bible(item)
        for key, value in self._pairs(node):
            yield from self._section(key, value)

    def cast(self, node: Node, things: bool = False) -> Iterator[Entry]:
        """A mapping from names, or a list of names, of sentences or of mappings that each have a `name`."""
        if self._is_record(node):
            name = next(value for key, value in node.pairs if meaning_of(key.text) == "name")
            yield from self.character(name, node, things)
            return
        for key, value in self._pairs(node):
            if section_of(key.text):
                yield from self._section(key, value)
            elif key.text.islower() and meaning_of(key.text) and not things and not value.pairs:
                raise self._error(
                    key, f'"{key.text}" is of no character here', "Indent it under a name, or add `name`."
                )
            else:
                yield from self.character(key, value, things)
        for item in node.items:
            yield from self.cast(item, things)
        if all(is_name(name.text) for name in _values(node)) or (things and not node.text.endswith(".")):
            yield from (entry for name in _values(node) if node.text for entry in self.character(name, Node(0), things))
        elif node.text:
            yield from self.sentences(node)

    def character(self, name: Node, about: Node, thing: bool = False) -> Iterator[Entry]:
        if not name.text.strip():
            raise self._error(name, "a character needs a name, as plain text", "Write it as `name: Ida`.")
        called = " ".join(name.text.replace("_", " ").split())
        if called.islower():
            described = thing or called.startswith("the ")
            called = f"The {called.removeprefix('the ')}" if described else called.title()
        if not thing:
            yield name_entry(called, self._file, name.line)
        yield from self.about(called, about)

    def about(self, name: str, node: Node, related: bool = False) -> Iterator[Entry]:
        """Sentences, phrases or keys that tell of someone. Among those `related`, a key may be another's name."""
        yield from self.sentences(node, name) if node.text else ()
        for item in node.items:
            yield from self.about(name, item, related)
        for key, value in self._pairs(node):
            yield from self.trait(name, key, value, related)

    def trait(self, name: str, key: Node, value: Node, related: bool = False) -> Iterator[Entry]:
        meaning, word, answer = meaning_of(key.text), plain_key(key.text), _answer(value.text)
        if meaning == "name":
            yield from self._aliases(name, value) if value.text.casefold() not in name.casefold() else ()
        elif meaning == "relatives":
            yield from self._relatives(name, word, value)
        elif not (value.text.strip() or value.items or value.pairs):
            yield self._fault(key, value, "this has no value" if meaning else _unknown(key.text))
        elif meaning == "aliases" and value.text.strip() not in ("no", "false", "none"):
            yield from self._aliases(name, value)
        elif answer is not None and (not meaning or (word == "hair" and not answer)):
            yield self._entry(_yes_or_no(name, word, answer), key)
        elif answer is not None:
            yield self._fault(key, value, f'"{key.text}" needs more than a yes or a no')
        elif meaning in ("facts", "about a character", "relations"):
            yield from self.about(name, value, meaning == "relations")
        elif not meaning and is_name(key.text) and (related or meaning_of(value.text) == "relatives") and value.text:
            yield from self._relatives(name, plain_key(value.text), key)
        elif not meaning:
            yield self._fault(key, value, _unknown(key.text))
        elif value.pairs or any(item.pairs or item.items for item in value.items):
            yield self._fault(key, value, f'"{key.text}" needs a word or a list of words')
        else:
            yield from (self._valued(name, meaning, each) for each in value.items or [value])

    def sentences(self, node: Node, subject: str = "") -> Iterator[Entry]:
        """A line goes on from the one before only if that seems to have been wrapped. A phrase gets the `subject`."""
        joined: list[tuple[int, str]] = []
        for number, line in enumerate(map(str.strip, node.text.split("\n")), node.line):
            last = joined[-1][1].rpartition("\n")[2] if joined else ""
            if line and (len(last) > 50 or last.endswith(",") or (line[0].islower() and len(last) > 30)):
                joined[-1] = (joined[-1][0], f"{joined[-1][1]}\n{line}")
            else:
                joined.append((number, re.sub(r"^[-*\u2022] +", "", line)))
        for number, text in joined:
            yield from (self._entry(each, Node(number)) for each in _completed(text, subject) if text)

    def _section(self, key: Node, value: Node) -> Iterator[Entry]:
        section = section_of(key.text)
        if key.text == MARK:
            if value.text != str(FORMAT):
                remedy = f"This version of storyproof reads format {FORMAT}. A newer one may read it."
                raise self._error(key, f"this bible is of format {value.text}", remedy)
        elif section in ("characters", "things"):
            yield from self.cast(value, section == "things")
        elif section == "facts":
            yield from self._facts(value)
        elif section == "aliases" and value.pairs:
            yield from (entry for name, others in self._pairs(value) for entry in self._aliases(name.text, others))
        elif section == "aliases":
            yield from self._facts(value)
        elif section:
            pass
        elif near := nearest(plain_key(key.text), sorted(_keys(_SECTIONS[:3]), key=len, reverse=True)):
            if len(key.text) > 6 or key.text.islower():
                raise self._error(key, f'a bible has no key "{key.text}"', f'Did you mean "{near}"?')
            yield from self.character(key, value)
        elif is_name(key.text) or any(meaning_of(inner.text) for inner, _ in value.pairs):
            yield from self.character(key, value)
        else:
            yield self._fault(
                key, value, f'"{key.text}" is none of characters, things, facts and rules, so it is not read'
            )

    def _facts(self, node: Node) -> Iterator[Entry]:
        """A key among facts is a character's name, a section, or a label."""
        yield from self.sentences(node) if node.text else ()
        for item in node.items:
            yield from self._facts(item)
        for key, value in self._pairs(node):
            if section_of(key.text):
                yield from self._section(key, value)
            elif is_name(key.text):
                yield from self.about(key.text, value)
            elif value.items or value.pairs or " " in value.text.strip():
                yield from self._facts(value)
            else:
                yield self._fault(key, value, "a fact or a rule needs to be a sentence")

    def _aliases(self, name: str, value: Node) -> Iterator[Entry]:
        for alias in _values(value):
            if text := alias.text.strip("\"\u201c\u201d' "):
                yield alias_entry(name, text, self._file, alias.line)
            else:
                yield Entry(name, self._file, alias.line, "an alias needs to be plain text")

    def _relatives(self, name: str, word: str, value: Node) -> Iterator[Entry]:
        one, said, owner = singular(word), value.text.strip().lower(), _inside(name)
        many = plural(one)
        if _answer(said) is False or said == "0":
            yield self._entry(f"{name} has no {many if one not in _SOLE else one}.", value)
        elif _answer(said):
            yield self._entry(f"{name} has {count_noun(one).indefinite}.", value)
        elif _NUMBER.fullmatch(said):
            yield self._entry(f"{name} has {said} {one if said in ('1', 'one') else many}.", value)
        elif said in ("dead", "deceased"):
            yield self._entry(f"{name}'s {word} {'is' if word == one else 'are'} dead.", value)
        elif value.pairs or any(item.pairs for item in value.items):
            named = [entry for entry in self.cast(value) if entry.text.endswith(" exists.")]
            yield from self.cast(value)
            yield from (
                self._entry(f"{e.text.removesuffix(' exists.')} is {owner}'s {one}.", Node(e.line)) for e in named
            )
        elif not (said or value.items):
            yield self._fault(Node(value.line, word), value, 'this has no value. For nobody, write "none"')
        else:
            yield from (self._entry(f"{each.text} is {owner}'s {one}.", each) for each in _values(value))

    def _valued(self, name: str, meaning: str, value: Node) -> Entry:
        text = " ".join(value.text.split()).removesuffix(".")
        if meaning == "gender":
            first = re.split(r"\W+", text.lower())[0]
            if gender := next((each for each in ("female", "male") if first in word_lists()[each]), ""):
                return Entry(f"{name} is {gender}.", self._file, value.line, naming=True)
            return Entry(text, self._file, value.line, "only female and male tell the reader which pronoun is whose")
        if meaning == "age":
            return self._entry(f"{name} is {text}{' years' * (' ' not in text)}{' old' * ('old' not in text)}.", value)
        text = text if is_name(text) and meaning.endswith("in {value}.") else text.lower()
        if meaning.endswith("hair.") and text == "bald":
            return self._entry(f"{name} is bald.", value)
        article = "" if re.match(r"(an?|the) ", text) else count_noun(text).indefinite.partition(" ")[0]
        said = meaning.format(name=name, value=text, a=article)
        return self._entry(re.sub(r"\b(\w+)[ -]\1\b(?=[ .])", r"\1", " ".join(said.split())), value)

    def _pairs(self, node: Node) -> Iterable[tuple[Node, Node]]:
        first: dict[str, Node] = {}
        for key, _ in node.pairs:
            if (earlier := first.setdefault(plain_key(key.text), key)) is not key:
                raise self._error(
                    key, f'"{key.text}" is given twice, first on line {earlier.line}', "Keep one of them."
                )
        return node.pairs

    def _is_record(self, node: Node) -> bool:
        keys = [key.text for key, _ in node.pairs]
        return "name" in map(plain_key, keys) and "characters" not in map(section_of, keys)

    def _entry(self, text: str, at: Node) -> Entry:
        return Entry(text[:1].upper() + text[1:], self._file, at.line)

    def _fault(self, key: Node, value: Node, fault: str) -> Entry:
        return Entry(
            f"{key.text}: {value.text or '...' * bool(value.items or value.pairs)}".strip(), self._file, key.line, fault
        )

    def _error(self, at: Node, message: str, remedy: str) -> InputError:
        return InputError(message, remedy, Position(self._file, at.line) if self._file else None)


def _keys(names: Iterable[str]) -> list[str]:
    return sorted(key for name in names for key in word_lists()[name])


def _unknown(key: str) -> str:
    keys = _keys(name for name in word_lists() if name in _OF_CHARACTER or "{" in name)
    near = nearest(plain_key(key), [each for each in keys if sorted(each) == sorted(plain_key(key))] or keys)
    remedy = f'Did you mean "{near}"?' if near else 'Write it as a sentence under "facts".'
    return f'a character has no key "{key}", so it is not read. {remedy}'


def _inside(name: str) -> str:
    """A name as it stands within a sentence."""
    return re.sub(r"^The (?=[a-z])", "the ", name)


def _answer(text: str) -> bool | None:
    word = text.strip().removesuffix(".").lower()
    return True if word in word_lists()["yes"] else False if word in word_lists()["no"] else None


def _values(node: Node) -> list[Node]:
    """A list's items, or the parts of a text between its commas."""
    parts = re.split(r"\s*[,;/]\s*(?:and |or )?|\s+(?:and|or)\s+", node.text.strip().removesuffix("."))
    return list(node.items) or [Node(node.line, part) for part in parts if part] or [node]


def _yes_or_no(name: str, key: str, answer: bool) -> str:
    """`blind: yes`, `can_swim: no`, `has_beard: no` and `alive: no`."""
    verb, _, rest = key.partition(" ")
    if key in ("alive", "deceased"):
        return f"{name} is {'alive' if answer == (key == 'alive') else 'dead'}."
    if verb in ("can", "cannot", "cant", "can't") and rest:
        return f"{name} {'can' if answer == (verb == 'can') else 'cannot'} {rest}."
    if (thing := key.removeprefix("has ")) != key or key in word_lists()["what one has"]:
        return f"{name} has {count_noun(thing).indefinite if answer else f'no {thing}'}."
    return f"{name} is {'' if answer else 'not '}{key.removeprefix('is ').replace(' handed', '-handed')}."


def _completed(text: str, subject: str) -> list[str]:
    """Whole sentences for a text about someone: "She is blind", "can't swim", "nine years old, blue eyes"."""
    text = text.removesuffix(",")
    stopped = text if re.search(r"[.!?][\"'\u2019\u201d)]*$", text) else f"{text}."
    lists, words = word_lists(), re.findall(r"[\w'-]+", text.lower().replace("\u2019", "'"))
    if not subject or not words:
        return [stopped]
    if _PRONOUN.match(text) or _is_sentence(text, words, subject):
        return [_with_name(stopped, subject)]
    if len(parts := re.split(r"\s*[,;]\s+(?:and )?|\.\s+", text.removesuffix("."))) > 1:
        return [sentence for part in parts if part for sentence in _completed(part, subject)]
    phrase = stopped if re.match(r"[A-Z]\w+['\u2019]s ", stopped) else stopped[:1].lower() + stopped[1:]
    if len(words) == 1 and _NUMBER.fullmatch(words[0]):
        return [f"{subject} is {words[0]} years old."]
    had = words[0] == "no" or (words[-1] in lists["what one has"] and "with" not in words)
    if words[0] in lists["verbs that open a phrase"] or (words[1:] and not had and _THIRD_PERSON.fullmatch(words[0])):
        return [f"{subject} {phrase}"]
    return [f"{subject} {'has' if had else 'is'} {phrase}"]


def _with_name(text: str, subject: str) -> str:
    """A pronoun that opens a sentence means the subject, until someone else has been named."""

    def named(pronoun: re.Match[str]) -> str:
        before = _PRONOUN.sub("", text[: pronoun.start()])
        others = set(re.findall(r"\b[A-Z]\w+", before)) - set(subject.split())
        return pronoun[0] if others else subject + "'s" * (not pronoun[1])

    return _PRONOUN.sub(named, text)


def _is_sentence(text: str, words: list[str], subject: str) -> bool:
    """Whether a text about someone has a subject of its own. A wrong guess shows, since then no fact is read."""
    lists = word_lists()
    if words[0].removesuffix("'s") in subject.lower().removeprefix("the ").split():
        return True
    if not text[0].isupper() or words[0] in lists["verbs that open a phrase"]:
        return False
    if {*words} & {"are", "were", "have", "do", *lists["verbs that open a phrase"]} and "who" not in words:
        return True
    described = words[0] in ("a", "an") or words[-1] in ("old", *lists["what one has"]) or "," in text
    return not described and (len(words) > 6 or (len(words) > 2 and text.endswith(".")))

"""Everyone and everything that a story has called by a name, and all the names of each."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from storyproof.reading.entities import Entity, Reference
from storyproof.reading.personal_names import Name, likeness, nicknames_of

_IN_MIND = 100  # A namesake who has not been mentioned for so many sentences is no rival.


@dataclass
class Cast:
    """`forms` has each one's names in the order of their first use, and `last` the sentence that last mentioned them.

    `bearers` has those who may be meant by a word of a name. The `given` names are those that the story has said
    someone is called by, whatever other name they have. The words of one are `doubtful` if its bearer was guessed.
    """

    forms: dict[str, tuple[Name, ...]] = field(default_factory=dict)
    bearers: dict[str, tuple[Entity, ...]] = field(default_factory=dict)
    last: dict[str, int] = field(default_factory=dict)
    given: frozenset[Name] = frozenset()
    doubtful: frozenset[str] = frozenset()

    def copy(self) -> "Cast":
        return replace(self, forms=dict(self.forms), bearers=dict(self.bearers), last=dict(self.last))

    def find(self, name: Name, sentence: int, unlike: Callable[[Entity], bool]) -> Reference | None:
        """Whom a name means. One who is `unlike` is meant only by a form that they have had before."""
        found: list[tuple[int, int, bool, Entity]] = []
        for entity in dict.fromkeys(e for word in name.words for e in self.bearers.get(word, ())):
            forms = self.forms[entity.name]
            used = any((form.words, form.title) == (name.words, name.title) for form in forms)
            usual = [form for form in forms if form not in self.given] or forms
            fit = max(likeness(name, usual), *(likeness(name, [form]) for form in forms if form in self.given), used)
            if fit and (used or not unlike(entity)):
                found.append((fit, self.last.get(entity.name, 0), used, entity))
        if not found:
            return None
        fit, _, _, best = max(found, key=lambda each: (each[0], each[2], each[1]))
        if name.is_full and fit == 1 and len(self.bearers.get(name.words[-1], ())) > 1:  # It may be any of the family.
            return None
        rivals = [e for own, last, _, e in found if own == fit and e != best and sentence - last <= _IN_MIND]
        first = self.forms[best.name][0]
        nickname = (
            fit == 1
            and not name.is_full
            and not any(name.words[0] in form.words for form in self.forms[best.name] if form.is_full)
        )
        doubtful = self.doubtful.intersection(name.words).difference(first.words)
        return Reference(best, guessed=bool(rivals or doubtful or (nickname and first.is_full)))

    def add(self, name: Name, entity: Entity) -> None:
        if name in (forms := self.forms.get(entity.name, ())):
            return
        self.forms[entity.name] = (*forms, name)
        for word in {*name.words, *(nicknames_of(name.words[0]) if name.is_full else ())}:
            others = (each for each in self.bearers.get(word, ()) if each.name != entity.name)
            self.bearers[word] = (*others, entity)

    def give(self, name: Name, entity: Entity, sure: bool) -> None:
        """Add a name that the story says they are called by."""
        self.doubtful |= set() if sure else set(name.words)
        self.given |= {name}
        self.add(name, entity)

    def aliases(self, entity: Entity) -> list[str]:
        return [form.written for form in self.forms.get(entity.name, ()) if form.written != entity.name]

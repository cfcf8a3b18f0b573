"""A long story's passages are first surveyed apart. Each is then told what the earlier ones had that bears on it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from storyproof.reading.extraction.known import Known
from storyproof.reading.extraction.passages import quoted_from, words_in
from storyproof.reading.extraction.replies import entities_in, items, shaped
from storyproof.reading.extraction.schema import Entity, Mentioned, Named
from storyproof.reading.extraction.tally import Tally
from storyproof.reading.extraction.vocabulary import Unfit, Vocabulary

_ENTITIES, _ASPECTS = 60, 30  # From beyond the passage before: so many entities, and so many aspects of each.


def known_to_each(
    texts: Sequence[str], surveys: Sequence[Mapping[str, Any]], before: Known, vocabulary: Vocabulary
) -> Iterator[Known]:
    """A passage is told of itself, of the one before, and of the lasting aspects of those whom it may name.

    Nothing else is in its request, so an edit elsewhere seldom has it read again.
    """
    cast, previous = _Cast(), Known()
    for entity in before.entities.values():
        cast.add(entity)
    for named in before.aspects:
        cast.lasting[named.of][named] = None
    for text, survey in zip(texts, surveys, strict=True):
        ids = {entity.id: cast.add(entity) for entity in entities_in(survey, text, Tally())}
        own = Known({name: cast.entities[name] for name in ids.values()})
        for item in items(survey, "aspects", Tally()):
            if (each := shaped(Mentioned, item)) and quoted_from(text, each.quote):
                named = Named(aspect=each.aspect, of=ids.get(each.of, each.of), key=ids.get(each.key, each.key))
                with suppress(Unfit):
                    named = vocabulary.apart(vocabulary.aspect(named, cast.entities)) or named
                    own.aspects[named] = None
                    cast.lasting[named.of] |= {named: None} if each.lasting else {}
        names = {*own.entities, *previous.entities, *cast.named_in(text)}
        lasting = [named for name in ("", *names) for named in list(cast.lasting[name])[:_ASPECTS]]
        entities = {name: entity for name, entity in cast.entities.items() if name in names}
        yield Known(entities, dict.fromkeys([*lasting, *previous.aspects, *own.aspects]))
        previous = own


class _Cast:
    """The entities so far, as each was first surveyed, and the lasting aspects of each."""

    def __init__(self) -> None:
        self.entities: dict[str, Entity] = {}
        self.lasting: dict[str, dict[Named, None]] = defaultdict(dict)
        self._by_name: dict[str, str] = {}
        self._by_word: dict[str, dict[str, None]] = defaultdict(dict)

    def add(self, entity: Entity) -> str:
        """Its id in the story, which is an earlier one's if that has been given the same proper name."""
        name = self._by_name.setdefault(entity.id, entity.id)
        self.entities.setdefault(name, entity)
        for other in (entity.id, *(each for each in entity.also if each[:1].isupper())):
            self._by_name.setdefault(other, name)
            for word in words_in(other):
                self._by_word[word][name] = None
        return name

    def named_in(self, text: str) -> list[str]:
        """Those with the most of their id's words in the text come first. A mere thing must have a lasting aspect."""
        words = {word for word in words_in(text) if len(word) > 2} - {"the", "and", "mrs", "miss"}
        found = dict.fromkeys(name for word in sorted(words) for name in self._by_word.get(word, ()))
        kept = (name for name in found if name[:1].isupper() or self.lasting[name])
        return sorted(kept, key=lambda name: len(set(words_in(name)) - words))[:_ENTITIES]

"""A model's reply is taken a fact at a time. What doesn't fit its shape, or misquotes the story, is dropped."""

from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

from pydantic import ValidationError

from storyproof.reading.extraction.passages import quoted_from
from storyproof.reading.extraction.schema import Entity, Shape
from storyproof.reading.extraction.tally import Tally

Item = TypeVar("Item", bound=Shape)
MOST_ITEMS = 500  # Of one list.


def items(value: Mapping[str, Any], key: str, tally: Tally) -> list[Any]:
    found = value.get(key) or []
    listed = found if isinstance(found, list) else [None]
    tally.facts += len(listed)
    tally.dropped += len(listed[MOST_ITEMS:])
    return listed[:MOST_ITEMS]


def shaped(shape: type[Item], item: object) -> Item | None:
    """A field that is null is one that was left out."""
    try:
        return shape.model_validate(
            {k: v for k, v in item.items() if v is not None} if isinstance(item, dict) else item
        )
    except ValidationError:
        return None


def entities_in(value: Mapping[str, Any], text: str, tally: Tally) -> Iterator[Entity]:
    for item in items(value, "entities", tally):
        if (entity := shaped(Entity, item)) and quoted_from(text, entity.quote):
            yield entity
        else:
            tally.dropped += 1

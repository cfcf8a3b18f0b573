"""A plot as it is written in rows, with a pronoun only where one character fits."""

from collections.abc import Collection
from dataclasses import replace

from axioms.story_type import Plot, spoken
from reasoner.template import PRONOUNS, Slot, Template


def unambiguous(plot: Plot) -> Plot:
    """Put the name for each pronoun that might be taken for another character. `explain` reads either."""
    sentences, endings = [], plot.endings
    recent: set[str] = set()  # The characters in the last sentence that named any.
    for told in plot.sentences:
        wordings = tuple(_named(wording, plot.characters, recent) for wording in told.wordings)
        endings = tuple(_named(ending, plot.characters, recent) for ending in plot.endings)  # They follow the story.
        sentences.append(replace(told, wordings=wordings))
        recent = {slot for wording in wordings for slot in spoken(wording) if slot in plot.characters} or recent
    return replace(plot, sentences=tuple(sentences), endings=endings)


def _named(template: Template, characters: Collection[str], recent: set[str]) -> Template:
    parts: list[str | Slot] = []
    named: set[str] = set()
    for part in template.parts:
        if isinstance(part, str) or part.variable not in characters or "/" in part.form:
            parts.append(part)
        elif part.form not in PRONOUNS:
            parts.append(part)
            named.add(part.variable)
        elif (named or recent) <= {part.variable}:
            parts.append(part)
        else:
            parts += [Slot(part.variable), "'s" * (part.form == "his")]
            named.add(part.variable)
    return Template(tuple(parts))

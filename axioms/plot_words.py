"""How a plot is told and its questions put, read from `%! event`, `ending` and `ask` annotations."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from reasoner.annotations import Annotation, Phrase, read_phrase
from reasoner.syntax import Signature
from reasoner.template import Slot

KEYWORDS = ("event", "ask", "ending")
ROLES = ("Agent", "Other", "Thing", "Box", "Source", "Goal", "Place", "Occasion")
PlotWords = dict[tuple[str, Signature], list[Phrase]]
"""The wordings of each term, by its keyword, or by "event if" or "ask if" for those of a what-if."""
_IF = re.compile(r"if\s+")


def read_plot_words(annotations: Iterable[Annotation]) -> PlotWords:
    found: PlotWords = defaultdict(list)
    for note in (note for note in annotations if note.keyword in KEYWORDS):
        supposed = _IF.match(note.body)
        skipped = supposed.end() if supposed else 0
        position = replace(note.position, column=note.position.column + skipped)
        phrase = read_phrase(replace(note, body=note.body[skipped:], position=position))
        if note.keyword == "event" and (
            phrase.variables[:1] != ROLES[:1] or Slot(ROLES[0]) not in phrase.template.slots
        ):
            remedy = "Write it like this: %! event polishes(Agent, Thing): {Agent} polished {the Thing}"
            raise note.error("an event's first argument is who does it: Agent, whom its words must name", remedy)
        if note.keyword == "event" and (strange := [name for name in phrase.variables if name not in ROLES]):
            raise note.error(f"{strange[0]} is not a role of an event", f"The roles are: {', '.join(ROLES)}.")
        found[note.keyword + " if" * bool(supposed), phrase.signature].append(phrase)
    return dict(found)

"""A story in a template's English, read into the labels of a graph."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from axioms.story_type import Plot
from reasoner.errors import InputError
from storyproof.explaining.knowledge import Knowledge
from storyproof.explaining.row import key_of_row
from storyproof.reading.plot_template import MAX_LENGTH, PlotTemplate, Typed, bare
from storyproof.texts.layout import lay_out
from storyproof.texts.quotation import plain
from storyproof.texts.story import Story
from storyproof.texts.typography import visible


@dataclass(frozen=True)
class Reading:
    """`unknown` has the near matches of each label that is not known."""

    labels: list[str]
    unknown: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    notes: tuple[str, ...] = ()


def untitled(knowledge: Knowledge, story: Story) -> Story:
    """Without a first line that may be a title, if the rest fits a template."""
    rest = _after_title(story)
    return rest if rest and match(knowledge, rest) else story


def may_match(knowledge: Knowledge, story: Story) -> bool:
    """False only if the story fits no template, with or without a title. Unlike matching, this never takes long.

    A story that matching would refuse, such as a row made with other rules, is left to that.
    """
    try:
        key_of_row(story, knowledge.library)
        texts = [_text(each) for each in (story, _after_title(story)) if each]
    except InputError:
        return True
    return any(template.may_read(text) for text in texts for template in knowledge.plot_templates)


def _after_title(story: Story) -> Story | None:
    if isinstance(story.text, str) and (layout := lay_out(story.text)).may_be_titled:
        return replace(story, text=layout.passages[1:])
    return None


def _text(story: Story) -> str:
    return " ".join(f"{story.prose} {visible(story.question)}".split())


def match(knowledge: Knowledge, story: Story) -> tuple[PlotTemplate, Typed] | None:
    """The story's type and plot, and what was typed in each of its slots. None if it fits no template."""
    text = _text(story)
    if len(text) > MAX_LENGTH:
        return None
    library = knowledge.library
    made_as = key_of_row(story, library)
    in_order = sorted(knowledge.plot_templates, key=lambda t: (t.key != made_as, t.plot.name != story.row.get("plot")))
    fitting = ((template, typed) for template in in_order if (typed := template.read(text)))
    own = library.own_types.story_types
    if own and not made_as:
        # A loose template may swallow another's words in its slots. Of two that fit alike, the user's wins.
        fitting = (
            fit for fit in sorted(fitting, key=lambda f: (sum(map(len, f[1].slots.values())), f[0].key not in own))
        )
    return next(fitting, None)


def resolve(knowledge: Knowledge, plot: Plot, typed: Mapping[str, str]) -> Reading:
    labels, unknown, notes = [], {}, {}
    for slot in plot.slots:
        if slot in plot.characters:
            labels.append(typed[slot].title())
            continue
        label = _find(knowledge, typed[slot], slot in plot.actions)
        if label is None:
            label = bare(typed[slot])
            unknown[label] = tuple(knowledge.graph.near(label))
        elif usual := _usual_name(knowledge, label):
            notes[label] = f'"{label}" is read as its synonym "{usual}".'
            label = usual
        labels.append(label)
    return Reading(labels, unknown, tuple(notes.values()))


def _find(knowledge: Knowledge, words: str, action: bool) -> str | None:
    for spelling in dict.fromkeys([words, bare(words), plain(bare(words))]):
        own = next((label for label in knowledge.own_labels if label.lower() == spelling.lower()), None)
        if label := own or knowledge.graph.find(spelling, action):
            return label
    return None


def _usual_name(knowledge: Knowledge, label: str) -> str | None:
    """A label of which the graph knows nothing but its one synonym stands for that synonym."""
    graph = knowledge.graph
    edges = graph.edges_from(label)
    if label in knowledge.own_labels or any(edge.relation != "synonym" for edge in edges):
        return None
    edges += graph.edges_to(label)
    others = {edge.tail if edge.head == label else edge.head for edge in edges}
    return others.pop() if len(others) == 1 and all(edge.relation == "synonym" for edge in edges) else None

"""A story in a template's English, read into the labels of a graph."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from axioms.story_type import StoryType
from reasoner.errors import InputError, LimitError
from storyproof.explaining.row import type_of_row
from storyproof.knowledge import Knowledge
from storyproof.story import Story
from storyproof.telling import MAX_LENGTH, bare

_TYPOGRAPHY = str.maketrans("\u2018\u2019\u201c\u201d", "''\"\"")


@dataclass(frozen=True)
class Reading:
    """`unknown` has the near matches of each label that is not known."""

    labels: list[str]
    unknown: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    notes: tuple[str, ...] = ()


def match(knowledge: Knowledge, story: Story) -> tuple[StoryType, dict[str, str]]:
    """The story's type, and what was typed in each of its slots."""
    text = " ".join(f"{story.prose} {story.question}".split())
    if len(text) > MAX_LENGTH:
        raise LimitError(f"a story for `explain` has at most {MAX_LENGTH:,} characters", position=story.position)
    library = knowledge.library
    made_as = type_of_row(story, library.story_types, bool(library.own_files))
    tellings = sorted(knowledge.tellings, key=lambda telling: telling.story_type.name != made_as)
    fitting = ((telling.story_type, typed) for telling in tellings if (typed := telling.read(text)))
    own = library.own_types.story_types
    if own and not made_as:
        # A loose template may swallow another's words in its slots. Of two that fit alike, the user's wins.
        fitting = (fit for fit in sorted(fitting, key=lambda f: (sum(map(len, f[1].values())), f[0].name not in own)))
    if found := next(fitting, None):
        return found
    forms = "".join(f"\n    {telling.form}" for telling in knowledge.tellings)
    message = "this story and its question fit no template" if story.prose else "the story is empty"
    raise InputError(message, f"Write facts in an .lp file, or use one of these forms:{forms}", story.position)


def resolve(knowledge: Knowledge, story_type: StoryType, typed: Mapping[str, str]) -> Reading:
    labels, unknown, notes = [], {}, []
    for slot in story_type.slots:
        label = _find(knowledge, typed[slot], slot in story_type.actions)
        if label is None:
            label = bare(typed[slot])
            unknown[label] = tuple(knowledge.graph.near(label))
        elif usual := _usual_name(knowledge, label):
            notes.append(f'"{label}" is read as its synonym "{usual}".')
            label = usual
        labels.append(label)
    return Reading(labels, unknown, tuple(notes))


def _find(knowledge: Knowledge, words: str, action: bool) -> str | None:
    for spelling in dict.fromkeys([words, bare(words), bare(words).translate(_TYPOGRAPHY)]):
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

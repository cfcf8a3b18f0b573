"""`storyproof bible`."""

import gc

import storyproof
from storyproof import InputError, Limits
from storyproof.commands.options import (
    Axioms,
    Exclusions,
    Graphs,
    Manuscript,
    Megabytes,
    Seconds,
    StoryId,
    VerbNet,
    graph_from,
    manuscript,
    only,
)
from storyproof.commands.progress import Bars


def bible(
    story: Manuscript,
    story_id: StoryId = None,
    verbnet: VerbNet = None,
    kb: Graphs = None,
    exclude: Exclusions = None,
    axioms: Axioms = None,
    time_limit: Seconds = Limits.seconds,
    memory_limit: Megabytes = Limits.megabytes,
) -> None:
    """Draft a bible from a manuscript: who is who, and each lasting fact with its line. It is YAML for --bible."""
    stories = only(manuscript(story), story_id, story[0])
    first = next(stories)  # A mistyped path is reported before the parser is loaded.
    if next(stories, None):
        raise InputError("a bible is of one story, and this batch has several", "Pick one with --id.")
    graph, limits = graph_from(kb, exclude), Limits(time_limit, memory_limit)
    with (
        storyproof.Checker(verbnet=verbnet, graph=graph, axioms=axioms or (), limits=limits) as checker,
        Bars() as bars,
    ):
        gc.freeze()
        drafted = checker.draft_bible(first, progress=bars.stage)
    print(storyproof.to_yaml(drafted))

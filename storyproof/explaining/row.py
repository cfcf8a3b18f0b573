"""A row of a data set brings its own part of the graph, so it can be explained without the graph that made it."""

from collections.abc import Mapping
from dataclasses import dataclass

from axioms.library import Library
from axioms.story_type import Plot
from reasoner.errors import InputError
from reasoner.facts import Fact
from reasoner.grounding import ground_atom
from reasoner.wording import Noun
from storyproof.reading.concept_grammar import Grammar
from storyproof.reading.plot_template import bare
from storyproof.texts.row_format import FORMAT, PLOT_FORMAT
from storyproof.texts.story import Story

_KEYS = {"format", "facts", "concepts"}


@dataclass(frozen=True)
class RowGraph:
    labels: list[str]
    nouns: dict[str, Noun]
    facts: list[Fact]


def key_of_row(story: Story, library: Library) -> str:
    """The key of the type that a row names, or "". A row that a user's rules made can't be explained without them."""
    name, proof = story.row.get("type"), story.row.get("proof")
    if not story.row.keys() >= _KEYS or not isinstance(name, str) or story.row["format"] == PLOT_FORMAT:
        return ""
    loaded = library.keys_in(str(story.row.get("recipe")))
    if name in loaded and library.own_files:
        return loaded[name]
    steps = [step for step in proof if isinstance(step, dict)] if isinstance(proof, list) else []
    sources = [str(step.get("source")) for step in steps if step.get("kind") != "edge"]
    files = [source.rpartition(":")[0] for source in sources if ":" in source and not source.startswith("axioms/")]
    if name in loaded and not files:
        return loaded[name]
    message = "was proved with rules that are" if name in loaded else f"has the story type {name}, which is"
    options = " ".join(f"--axioms {file}" for file in dict.fromkeys(files or ["FILE"]))
    remedy = f"Give the files that `generate` was given, which its manifest.json lists: {options}"
    raise InputError(f"this row {message} not loaded", remedy, story.position)


def row_graph(story: Story, plot: Plot, typed: Mapping[str, str]) -> RowGraph | None:
    """None where the record is no row, or its text has been changed to speak of other concepts."""
    row = story.row
    if not row.keys() >= _KEYS or row["format"] == PLOT_FORMAT:
        return None
    if row["format"] != FORMAT:
        message = f"this row has format {row['format']!r}, and this version reads {FORMAT} and {PLOT_FORMAT}"
        raise InputError(message, "Upgrade storyproof.", story.position)
    try:
        grammars = [Grammar(*(concept[field] for field in Grammar._fields)) for concept in row["concepts"]]
        nouns = {grammar.label: grammar.noun for grammar in grammars}
        cited = {step["atom"]: step for step in row.get("proof") or () if step["kind"] == "edge"}
        atoms = [ground_atom(fact) or "" for fact in row["facts"]]
        if not all(atoms):
            raise ValueError
        known = {words.lower(): each.label for each in grammars for words in (each.action, each.label) if words}
    except (AttributeError, KeyError, TypeError, ValueError):
        remedy = 'Generate it again, or keep just its "story" and "question" and name the graph with --kb.'
        raise InputError('this row\'s "facts", "concepts" or "proof" is damaged', remedy, story.position) from None
    found = {slot: known.get(words.lower()) or known.get(bare(words)) or "" for slot, words in typed.items()}
    labels = [typed[slot].title() if slot in plot.characters else found[slot] for slot in plot.slots]
    stated = plot.stated(labels)
    if not {fact.atom for fact in stated} <= set(atoms):
        return None
    edges = [Fact(atom, str(cited.get(atom, {}).get("source", f"row {story.id}")), "edge") for atom in atoms]
    return RowGraph(labels, nouns, stated + edges)

"""What the solver finds in a graph: the sense rules' verdicts, and each story type's candidates. Both are cached."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain
from pathlib import Path

from axioms.story_type import StoryType
from kb import Graph
from kb.facts import concept_facts, edge_facts
from kb.neighbourhood import Neighbourhood, edge_predicates
from reasoner.cache import code_of, remembered
from reasoner.facts import atom, unquote
from reasoner.program import Program
from reasoner.syntax import Signature
from reasoner.tables import Tables, tabulate
from reasoner.wording import split_term
from storyproof.explaining.knowledge import Knowledge

_OF_WORDS = ("is_a", "synonym", "part_of")
Labels = tuple[str, ...]
_TO_COMPARE, _MEANING, _DROPPED = ("to_compare", 2), ("word_meaning", 2), ("edge_dropped", 2)
_LISTED = 100


def type_tables(knowledge: Knowledge, key: str) -> tuple[dict[Signature, list[Labels]], dict[Signature, int]]:
    """Return the rows of the tables that the type draws on, and the size of each stage."""
    stages, listed = _signatures(knowledge.library.story_types[key])
    return _tables(knowledge, _searching(knowledge, key), listed, stages)


def _tables(
    knowledge: Knowledge, rules: Program, listed: Sequence[Signature], stages: Sequence[Signature]
) -> tuple[dict[Signature, list[Labels]], dict[Signature, int]]:
    graph = knowledge.graph
    read = {*rules.signatures, *listed}
    sensed = [signature for signature in knowledge.library.sensed if signature in read]

    def tabulated() -> Tables:
        facts = [fact.atom for fact in Neighbourhood(knowledge.edges, read).everything()]
        facts += (
            f"{name}({','.join(row)})" for name, arity in sensed for row in sense_tables(knowledge).rows[name, arity]
        )
        return tabulate(rules, [*facts, *_comparisons(rules, facts, graph)], listed, stages)

    sensing = _sensing(knowledge) if sensed else Program()
    tables = remembered((_key(graph, rules), _key(graph, sensing), listed, stages), _code(), tabulated)
    return {
        signature: [tuple(map(_label, row)) for row in rows] for signature, rows in tables.rows.items()
    }, tables.counts


def listed_by(knowledge: Knowledge, rules: Program, listed: Sequence[Signature]) -> dict[Signature, list[Labels]]:
    """Return the rows that some rules derive from the graph, and from what the sense rules say of it."""
    return _tables(knowledge, rules, listed, [])[0]


def needs_sense(knowledge: Knowledge, key: str) -> bool:
    story_type = knowledge.library.story_types[key]
    _, listed = _signatures(story_type)
    return not story_type.plots[0].swap or not {*_searching(knowledge, key).signatures, *listed}.isdisjoint(
        knowledge.library.sensed
    )


def look_up_words(knowledge: Knowledge, _: object = None) -> None:
    """Cache the WordNet facts of the graph's words, as a task apart that doesn't use up the solver's time limit."""
    remembered(("words are looked up", _key(knowledge.graph, Program())), _code(), lambda: bool(_words(knowledge)))


def dropped_edges(knowledge: Knowledge, _: object = None) -> tuple[dict[str, int], dict[str, list[str]]]:
    """Return, by reason, how many edges the sense rules refuse, and the first few of them in words."""
    refused = defaultdict(list)
    for edge, reason in sorted(sense_tables(knowledge).rows[_DROPPED]):
        refused[_label(reason)].append(edge)
    counts = {reason: len(edges) for reason, edges in sorted(refused.items(), key=lambda item: -len(item[1]))}
    return counts, {reason: list(map(_edge_text, refused[reason][:_LISTED])) for reason in counts}


def _edge_text(edge: str) -> str:
    kind, ends = split_term(edge)
    return (" / at / " if kind == "at" else " / for / ").join(map(_label, ends))


def meanings(knowledge: Knowledge) -> dict[str, str]:
    """Map each label to its meaning, which is the same for labels such as "fridge" and "refrigerators"."""
    return {_label(label): meaning for label, meaning in sense_tables(knowledge).rows[_MEANING]}


@lru_cache(1)
def sense_tables(knowledge: Knowledge) -> Tables:
    rules, listed = _sensing(knowledge), [*knowledge.library.sensed, _MEANING, _DROPPED]

    def tabulated() -> Tables:
        words = _words(knowledge)
        return tabulate(rules, chain(words, _edges(knowledge.graph, rules, words)), listed)

    return remembered((_key(knowledge.graph, rules), listed), _code(), tabulated)


def _edges(graph: Graph, rules: Program, words: Sequence[str]) -> Iterator[str]:
    """Yield the edges that the rules read, less the many that classify words which no story could use."""
    known = {_label(split_term(fact)[1][0]) for fact in words if fact.startswith(("noun_number(", "verb_object("))}
    for relation in sorted(
        {relation for signature, relation in edge_predicates().items() if signature in rules.signatures}
    ):
        edges = (edge for edge in graph.edges(relation) if relation not in _OF_WORDS or edge.head in known)
        yield from (fact.atom for edge in edges for fact in edge_facts(edge, graph))
    yield from (fact.atom for concept in graph.concepts() if concept.label in known for fact in concept_facts(concept))


def _words(knowledge: Knowledge) -> list[str]:
    from kb.lexical_facts import lexical_facts

    graph = knowledge.graph
    return remembered(("words", _key(graph, Program())), code_of("kb"), lambda: list(lexical_facts(graph)))


@lru_cache(1)
def _sensing(knowledge: Knowledge) -> Program:
    return knowledge.library.sensing().needed_for([*knowledge.library.sensed, _MEANING, _DROPPED])


def _searching(knowledge: Knowledge, key: str) -> Program:
    stages, listed = _signatures(knowledge.library.story_types[key])
    return knowledge.library.searching(key).needed_for([*stages, *listed, _TO_COMPARE])


def _signatures(story_type: StoryType) -> tuple[list[Signature], list[Signature]]:
    """Return the signatures of the type's tables that are counted, and of those whose rows are listed."""
    stages = [stage.table.signature for stage in story_type.stages]
    others = (table.signature for plot in story_type.plots for table in (*plot.draws, *plot.avoid))
    return stages, list(dict.fromkeys([stages[-1], *others]))


def _key(graph: Graph, rules: Program) -> object:
    return graph.index.name, graph.digest, rules.rules, rules.facts


def _code() -> list[Path]:
    return [*code_of("kb", "reasoner"), Path(__file__)]


@lru_cache(1 << 15)
def _label(term: str) -> str:
    return unquote(term) if term[0] == '"' else term


def _comparisons(rules: Program, facts: Sequence[str], graph: Graph) -> Iterator[str]:
    """Yield measurements of the pairs of labels that the rules ask about. Jaccard's index is over their characters."""
    if not any(_TO_COMPARE in rule.defines for rule in rules.rules):
        return
    from rapidfuzz.distance import Levenshtein

    for row in tabulate(rules.needed_for([_TO_COMPARE]), facts, [_TO_COMPARE]).rows[_TO_COMPARE]:
        label, other = map(_label, row)
        jaccard = 100 * len(set(label) & set(other)) // max(1, len(set(label) | set(other)))
        yield atom("likeness", label, other, round(100 * Levenshtein.normalized_similarity(label, other)), jaccard)
        first, second = graph.concept(label), graph.concept(other)
        if first and second and first.senses & second.senses:
            yield atom("shares_sense", label, other)

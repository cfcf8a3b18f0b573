"""The theories of Gordon and Hobbs, *A Formal Theory of Commonsense Psychology* (2017), which are its chapters."""

from collections.abc import Iterable

CITED_AS = "Gordon & Hobbs"
_TITLES = """Eventualities and Their Structure; Traditional Set Theory; Substitution, Typical Elements, and Instances;
    Logic Reified; Functions and Sequences; Composite Entities; Defeasibility; Scales; Arithmetic; Change of State;
    Causality; Time; Event Structure; Space; Persons; Modality; Knowledge Management; Similarity Comparisons; Memory;
    Envisioning; Explanation; Managing Expectations; Other-Agent Reasoning; Goals; Goal Themes;
    Threats and Threat Detection; Plans; Goal Management; Execution Envisionment; Causes of Failure; Plan Elements;
    Planning Modalities; Planning Goals; Plan Construction; Plan Adaptation; Design; Decisions; Scheduling; Monitoring;
    Execution Modalities; Execution Control; Repetitive Execution; Mind-Body Interaction;
    Observation of Plan Executions; Emotions"""
THEORIES = dict(enumerate(map(str.strip, _TITLES.split(";")), 5))
"""Each title, by the number of its chapter."""


def cited_numbers(citations: Iterable[str]) -> dict[int, list[str]]:
    """For each theory, the numbers of its axioms that these cite, each once and in order."""
    numbers = {citation.split()[-1] for citation in citations if citation.startswith(CITED_AS)}
    ordered = sorted(tuple(map(int, number.split("."))) for number in numbers)
    return {chapter: [f"{chapter}.{place}" for of, place in ordered if of == chapter] for chapter in THEORIES}

"""The programs that choose a scene and that prove an answer, from the shipped rules and a user's own."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from axioms.library import ANSWER, Library
from axioms.plot_words import read_plot_words
from axioms.shipped import FOLDER, PLOT_VIEWS, PLOT_WORLD, SCENE_VIEWS, files_of, shipped
from reasoner.atoms import Atom
from reasoner.loading import load_text
from reasoner.program import Program
from reasoner.syntax import Signature, Term

TRAIT = ("has_trait", 2)
OF_THE_GRAPH = [TRAIT, ("occasion_in", 2), ("same_thing", 2)]
_STEP = [FOLDER / "facts" / "stated.lp", *(FOLDER / "timeline" / f"{name}.lp" for name in ("change", "places"))]


class PlotRules:
    def __init__(self, library: Library) -> None:
        self._library = library
        rules = self._shipped(*files_of("plots")) + library.own_for("")
        self.words = read_plot_words([*self._shipped(*files_of("plots")).annotations, *library.own.annotations])
        self._actions = replace(rules, rules=tuple(rule for rule in rules.rules if TRAIT not in rule.defines))
        self.traits = _just_for(rules, OF_THE_GRAPH)
        """The rules that say from the graph which things have which traits, and the like."""

    def listing(self, signatures: Collection[Signature]) -> Program:
        """The rules for these predicates of a scene's cast, which no event changes."""
        return _just_for(self.choosing, signatures)

    @cached_property
    def roles(self) -> dict[str, tuple[Atom, ...]]:
        """The roles of each event, in the order of its arguments."""
        events = (phrases[0] for (keyword, _), phrases in self.words.items() if keyword == "event")
        return {each.signature[0]: tuple(Atom(name.lower()) for name in each.variables) for each in events}

    @cached_property
    def choosing(self) -> Program:
        """A scene carries its own state, so it has the timeline without inertia."""
        files = [*_STEP, *PLOT_WORLD, SCENE_VIEWS, *files_of("scenes")]
        rules = self._shipped(*files) + self._actions
        return rules + load_text("\n".join([*self._events(rules), *_aspects(rules)]))

    def proving(self, flaws: bool) -> Program:
        """A plot is chosen under the world's rules, so only the proof of a flaw needs them again."""
        files = PLOT_WORLD if flaws else PLOT_VIEWS
        rules = self._library.theories + self._shipped(*files) + self._actions
        told = tuple(phrases[0] for (keyword, _), phrases in self.words.items() if keyword == "event")
        return _just_for(replace(rules, phrases=rules.phrases + told), [ANSWER])

    def _shipped(self, *files: Path) -> Program:
        return shipped(files, self._library.own)

    def _events(self, rules: Program) -> Iterator[str]:
        """An action is an event that has a rule for `can` or `due`. Any other is only a way to tell one."""
        for name in sorted({term.name for term in _first_arguments(rules, "can", "due")} & self.roles.keys()):
            roles = self.roles[name]
            picked = f"picked({name}({','.join(role.name.title() for role in roles)}),T)"
            yield f"action({name},T) :- {picked}."
            yield f"plotted({Atom(name, roles)},T) :- action({name},T)."
            yield from (f"takes_role({name},{role})." for role in roles)
            yield from (f"cast_as({role},{role.name.title()},T) :- {picked}." for role in roles)
        yield from (f"supposable({name})." for keyword, (name, _) in self.words if keyword == "event if")


def _just_for(rules: Program, signatures: Collection[Signature]) -> Program:
    needed = rules.reach(signatures)
    return replace(rules, rules=tuple(rule for rule in rules.rules if rule.defines & needed))


def _aspects(rules: Program) -> Iterator[str]:
    """ASP can't take a term apart, so each aspect of one thing gets its own rules to and from a scene's state."""
    for name in sorted({term.name for term in _first_arguments(rules, "sets") if len(term.arguments) == 1} - {"place"}):
        yield f"own_aspect({name})."
        yield f"notes({name},Role,Value,T) :- becomes({name}(Role),Value,T)."
        yield f"drops({name},Role,T) :- ends({name}(Role),T)."
        yield f"before({name}(Role),Value,T) :- noted({name},Role,Value,T)."


def _first_arguments(rules: Program, *predicates: str) -> Iterator[Term]:
    heads = (head.terms[0] for rule in rules.rules if rule.defines for head in rule.heads)
    return (head.arguments[0] for head in heads if head.name in predicates and head.arguments)

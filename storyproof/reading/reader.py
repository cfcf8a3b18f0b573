"""The grammar reader: one pass over a story's sentences gives the facts of its reading."""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import takewhile
from typing import Any

from kb.language import load_valences
from reasoner.atoms import Atom
from storyproof.reading.analysis import Analysed, Analysis
from storyproof.reading.aspects.reader import AspectReader
from storyproof.reading.clause_atoms import clause_atoms, mention_atoms
from storyproof.reading.context import Context
from storyproof.reading.conversation import actor_among, voice_atoms, voice_of
from storyproof.reading.discourse import Discourse
from storyproof.reading.entities import Entity, Reference
from storyproof.reading.episodes import Episode, cues_of
from storyproof.reading.events import Event
from storyproof.reading.glossary import Gloss, Glossary, verb_keys
from storyproof.reading.language import Language
from storyproof.reading.links import Span, spans_of
from storyproof.reading.phrases import marking_atoms, phrase_atoms, phrases_of
from storyproof.reading.quotation_marks import is_quoted
from storyproof.reading.quotations import quotations_of
from storyproof.reading.resolving import glance, notice, resolve
from storyproof.reading.sentence import Sentence
from storyproof.reading.things import Things
from storyproof.reading.time_gaps import lets_time_pass
from storyproof.reading.words import words
from storyproof.texts.place import Place

_STIRRING = "amuse"
_STATING = ("be", "have")
_STATES = {"painful": "pain", "aching": "pain", "spoilt": "broken", "spoiling": "broken"}  # As the graph calls them.


class Reader:
    def __init__(self, language: Language) -> None:
        self._language = language
        self.vocabulary = language.parser.pipeline.vocab
        self.glossary = Glossary(language.nouns, load_valences())
        self._things = Things(language.nouns, language.graph, self.glossary)
        self._aspects = AspectReader(language.grammar.mentions)
        self.classes = lru_cache(1 << 12)(self._read_classes)

    def start(self) -> Context:
        return Context(self._language.discourse())

    def analyse(self, sentences: Iterable[str], names: Container[str] = ()) -> dict[str, Analysis]:
        """Each distinct sentence is parsed once. `names` are words that are known to be names."""
        texts = list(dict.fromkeys(sentences))
        return {
            text: self._analysis(text, parse)
            for text, parse in zip(texts, self._language.parse(texts, names), strict=True)
        }

    def read(
        self,
        story: Context,
        analysis: Analysis,
        gone: Callable[[str], bool],
        source: str = "",
        ahead: Sequence[Analysis | Sentence] = (),
    ) -> Sentence:
        """The story's next sentence. A pronoun stands for what is `gone` only if nothing else fits.

        `ahead` are the sentences that follow, which may show who is speaking.
        """
        story.discourse.advance()
        story.length += 1
        story.after_gap |= analysis.after_gap
        analysis = _within(story.episode, analysis)
        times = {span.clause.index: time for time, (span, *_) in enumerate(analysis.spans, story.time + 1)}
        events = self._events(story, analysis, gone, ahead)
        clauses: dict[int, list[Atom]] = {}
        notes: list[Atom] = []
        unreadable = analysis.unreadable
        for span, glosses, topics, phrases in analysis.spans:
            event, time = events[span.clause.index], times[span.clause.index]
            story.time = time
            acts = list(self.glossary.acts(event))
            for aside in (p.aside for p in phrases if p.aside and p.aside.index not in story.discourse.seen):
                glance(story.discourse, aside, gone)
            counted = (
                p.heads[-1]
                for p in phrases
                if (p.amount or 0) > 1 and "elliptic" not in p.forms and p.role.name != "time"
            )
            story.counted = next(counted, story.counted)
            voice = voice_of(span, events, analysis.quotations, story.discourse)
            atoms = [
                Atom.of("in_sentence", story.length, time),
                *[Atom.of("time_passes", time)] * story.after_gap,
                *self._language.events.atoms(event, time),
                *clause_atoms(event, _told_apart(story, event, span), times),
                *(Atom.of("topic", word, time) for word in topics),
                *(atom for gloss in (*acts, *glosses) for atom in _glossed(story, gloss)),
                *self._implied(story, event, span, glosses),
                *phrase_atoms(phrases, story.discourse.seen, story.counted, time),
                *marking_atoms(span, time),
                *voice_atoms(voice, time),
                *[Atom.of("quoted", time)] * bool(story.discourse.voice_at(span.clause.index)),
            ]
            story.after_gap = False
            clauses[time] = list(dict.fromkeys(atoms))
            notes += self._of_things(story, event, [each.entity for each in (voice.speaker, voice.addressee) if each])
            if not unreadable and span.clause.status == "happened" and not (acts or self._is_known(event)):
                unreadable = f'VerbNet has no frame for "{span.clause.verb}"'
        notes += self._aspects.add(analysis.aspects, analysis.parse, times, clauses, story.discourse, gone)
        for time, atom in story.namesakes.atoms(analysis.parse, times, story.discourse, ahead):
            clauses[time].append(atom)
        notes = [atom for atom in dict.fromkeys(notes) if atom not in story.said]
        story.said.update(notes)
        notes += (Atom.of("word_tone", *tone, story.length) for tone in analysis.tones)
        notes += [Atom.of("unchecked", unreadable, story.length)] * bool(unreadable)
        source = source or f"sentence {story.length}"
        return Sentence(story.length, analysis.text, clauses, notes, source, analysis.place)

    def _analysis(self, text: str, parse: Any) -> Analysis:
        glossary, language = self.glossary, self._language
        unreadable, after_gap = language.unreadable(text, parse), lets_time_pass(parse, language.nouns)
        clauses = language.clauses(parse)
        spans, tones = tuple(map(self._analysed, spans_of(parse, clauses))), tuple(glossary.tones(parse))
        quotations = quotations_of(parse, clauses, language.grammar.mentions)
        aspects = self._aspects.find(parse) if spans else ()
        bystanders = tuple(language.grammar.mentions.bystanders(parse, clauses))
        found = (quotations, aspects, bystanders, cues_of(parse, after_gap))
        return Analysis(text, parse, spans, tones, unreadable, after_gap, Place(), *found)

    def _analysed(self, span: Span) -> Analysed:
        glosses = self.glossary.glosses(span, _STIRRING in self.classes(span.clause.verb))
        return Analysed(span, glosses, self.glossary.topics(span), phrases_of(span, self._language.grammar.mentions))

    def _read_classes(self, verb: str) -> list[str]:
        return list(dict.fromkeys(found.top.partition("-")[0] for found in self._language.lexicon.classes_of(verb)))

    def _is_known(self, event: Event) -> bool:
        clause = event.clause
        return bool(event.match or clause.verb in _STATING or self._language.ruled & {clause.verb, clause.phrasal})

    def _events(
        self, story: Context, analysis: Analysis, gone: Callable[[str], bool], ahead: Sequence[Analysis | Sentence]
    ) -> dict[int, Event]:
        """A quotation's tag is read before its words, since it says who "I" and "you" are."""
        discourse, conversation = story.discourse, story.conversation
        conversation.begin(analysis.place, analysis.quotations, discourse)
        in_turn = sorted((span for span, *_ in analysis.spans), key=lambda span: span.clause.turn)
        events: dict[int, Event] = {}

        def read(spans: Iterable[Span]) -> None:
            for span in (span for span in spans if span.clause.index not in events):
                heard = discourse.voice_at(span.clause.index)
                for mention in (each for each in analysis.bystanders if each.index < span.clause.index):
                    if heard or not discourse.voice_at(mention.index):
                        notice(discourse, mention, gone)
                events[span.clause.index] = self._event(span, discourse, gone)

        for quotation in analysis.quotations:
            read(span for span in in_turn if span.clause.index < quotation.places.start)
            told = (span for span in in_turn if not discourse.voice_at(span.clause.index))
            read(span for span in told if span.clause.index == quotation.tag or span.clause.main)
            conversation.hear(quotation, events, discourse, partial(_next_actor, analysis, ahead, discourse, gone))
        read(in_turn)
        for mention in analysis.bystanders:
            notice(discourse, mention, gone)
        if not analysis.quotations:
            conversation.observe(events, discourse)
        return events

    def _event(self, span: Span, discourse: Discourse, gone: Callable[[str], bool]) -> Event:
        """The "it" of "it rained" is nothing in the story."""
        event = self._language.events.event(span.clause, discourse, gone)
        if event.match and event.match.verb_class.top.startswith("weather"):
            return replace(event, parts={part: found for part, found in event.parts.items() if part.slot != "subject"})
        return event

    def _of_things(self, story: Context, event: Event, parties: list[Entity]) -> Iterator[Atom]:
        """The facts of the things that the clause names, of their owners, and of the `parties` to its speech."""
        discourse, stated = story.discourse, event.clause.verb == "be"
        actors = {r.entity for part, found in event.parts.items() if part.slot == "subject" for r in found}
        verb, human = event.clause.verb, any(actor.noun == "person" for actor in actors)
        ways = (
            ("",)
            if verb in ("enter", "exit")
            else ("to", "into")
            if verb in words("verbs of going")
            else ("in",) * stated
        )
        goals = (found for part, found in event.parts.items() if part.slot != "subject" and part.marker in ways)
        entered = {reference.entity for found in goals for reference in found if human}
        named = (r.entity for r in (*discourse.recent, *discourse.people) if r.sentence == discourse.sentence)
        asides = (r.entity for references in discourse.seen.values() for r in references if r.entity.name[:1].isupper())
        for entity in dict.fromkeys([*event.entities, *named, *asides, *parties]):
            yield from self._things.atoms(entity, entity in actors and not stated, entity in entered)
            if gender := discourse.pronouns.get(entity.name):
                yield Atom.of("gender", Atom(gender), entity.name)
            yield from (Atom.of("alias", alias, entity.name) for alias in discourse.aliases(entity))
            if noun := self._stands_for(entity, discourse):
                yield Atom.of("noun", self.glossary.stem(noun), entity.name)
        yield from mention_atoms(event)
        yield from self._language.events.misfits(event)

    def _stands_for(self, one: Entity, discourse: Discourse) -> str:
        """The noun of the last thing mentioned, where this one is only called "one"."""
        if one.name.partition(" (")[0].rpartition(" ")[2] not in ("one", "ones"):
            return ""
        earlier = (seen.entity.noun for seen in reversed(discourse.recent) if seen.entity != one)
        things = (noun for noun in earlier if not self._language.nouns.kinds(noun) & {"human", "time", "place"})
        return next(filter(None, things), "")

    def _implied(self, story: Context, event: Event, span: Span, glosses: list[Gloss]) -> Iterator[Atom]:
        """What VerbNet, WordNet and the graph add to a clause, and what its "there" means."""
        clause, time = event.clause, story.time
        yield from (Atom.of("in_class", name, clause.verb, time) for name in self.classes(clause.verb))
        aided = span.governor >= 0 and span.own[0].doc[span.governor].lemma_ in words("verbs that supply the means")
        implies = clause.status == "happened" and not (aided and span.link in ("complement", "purpose"))
        tools = self._things.implied_tools(event, story.discourse) if implies else ()
        yield from (Atom.of("implied_tool", tool.name, clause.verb, time) for tool in tools)
        if story.site and "there" in clause.adverbs:
            yield Atom.of("there", story.site, time)
        kinds, prepositions = self._language.nouns.kinds, words("prepositions of a site")
        named = (found for part, found in event.parts.items() if part.slot != "oblique" or part.marker in prepositions)
        places = (r.entity.name for found in named for r in found if kinds(r.entity.noun) & {"place", "location"})
        story.site = next(places, story.site)
        yield from self._concepts(event, span, glosses, time)

    def _concepts(self, event: Event, span: Span, glosses: list[Gloss], time: int) -> Iterator[Atom]:
        """The graph's concepts for what is done in the clause, and for the states and things that it tells of."""
        clause, tags = event.clause, {gloss.tag for gloss in glosses if not gloss.denied}
        deeds = [key for key in verb_keys(replace(span, clause=clause)) if " " in key or "light" not in tags]
        if "getting" in tags:
            deeds += [f"{verb} {thing.noun}" for verb in ("have", "get", "buy") for thing in clause.mentions("object")]
        states = [*clause.attributes, *(state for tag, state in _STATES.items() if tag in tags)]
        states += (gloss.word for gloss in glosses if gloss.predicate != "verb_of")
        states += (entity.noun for entity in event.entities)
        for concept in filter(self._language.graph.concept, dict.fromkeys([*states, *deeds])):
            yield Atom.of("evokes", concept, time)
            if concept in deeds:
                yield Atom.of("enacts", concept, time)


def _within(episode: Episode, analysis: Analysis) -> Analysis:
    """The sentence as part of whatever dream, tale or flashback is under way."""
    own = [span.clause for span, *_ in analysis.spans]
    if (clauses := episode.follow(analysis.cues, analysis.place, analysis.after_gap, own)) == own:
        return analysis
    pairs = zip(analysis.spans, clauses, strict=True)
    return replace(analysis, spans=tuple(each._replace(span=replace(each.span, clause=new)) for each, new in pairs))


def _told_apart(story: Context, event: Event, span: Span) -> Span:
    """An event is known by its words, so a second "she came back" that is said of another has her name."""
    pronoun, _, rest = span.words.partition(" ")
    doer = next((found[0].entity.name for part, found in event.parts.items() if part.slot == "subject" and found), "")
    if pronoun not in ("he", "she") or not doer[:1].isupper() or story.doers.setdefault(span.words, doer) == doer:
        return span
    return replace(span, words=f"{doer} {rest}")


def _next_actor(
    analysis: Analysis, ahead: Sequence[Analysis | Sentence], discourse: Discourse, gone: Callable[[str], bool]
) -> Reference | None:
    """The subject of the next narration in the sentence's paragraph."""
    following = (each for each in ahead if isinstance(each, Analysis))
    for later in takewhile(lambda each: each.place.paragraph == analysis.place.paragraph > 0, following):
        clauses = (span.clause for span, *_ in later.spans if not is_quoted(later.parse[span.clause.index]))
        for clause in sorted(clauses, key=lambda clause: not clause.main)[:1]:
            trial = replace(discourse.copy(), voices={})
            trial.advance()
            resolve(trial, clause.mentions("subject"), True, (), gone)
            return actor_among(clause.mentions("subject"), trial)
    return None


def _glossed(story: Context, gloss: Gloss) -> Iterator[Atom]:
    yield Atom.of("no_" * gloss.denied + gloss.predicate, Atom(gloss.tag), gloss.word, story.time)
    if gloss.predicate in ("emotion", "quality"):
        yield Atom.of("spoken", gloss.word, story.time)
        references = () if gloss.bearer is None else story.discourse.seen.get(gloss.bearer, ())
        yield from (Atom.of("said_of", gloss.word, r.entity.name, story.time) for r in references)

"""What the grammar finds in a sentence: for each verb, a clause of the phrases that depend on it."""

from dataclasses import dataclass
from typing import Literal

Slot = Literal["subject", "dative", "object", "oblique", "clause", "attribute"]
Status = Literal["happened", "negated", "failed", "unreal"]
View = Literal["narration", "speech", "dream", "tale", "supposition"]


@dataclass(frozen=True, slots=True)
class Mention:
    """One noun phrase.

    `noun` is what WordNet should type: a lemma such as "apple" or "washing machine", "person" for a personal name or
    pronoun, or "" where nothing is known. `index` is the place of the head word in its sentence.
    """

    text: str
    noun: str
    index: int
    form: Literal["noun", "name", "pronoun"] = "noun"
    word: str = ""  # the head as it is written, with the rest of a name or a compound
    determiner: Literal["", "known", "new", "other", "no"] = ""
    modifiers: tuple[str, ...] = ()
    plural: bool = False
    possessor: "Mention | None" = None
    entire: bool = False  # "all the eggs", "her only pen" and "no milk" leave no other of their kind
    role: str = ""  # "cousin" for "his cousin Nico"
    number: int = 0  # 3 for "three apples"
    portion: bool = False  # "a piece of the cake" and "some of the milk" mention just a part of the cake or the milk
    bearer: "Mention | None" = None  # whom it is said of, in "he was called Tom"; for a pronoun, a later subject
    proper: str = ""  # "Drowned Bell" for "the Drowned Bell", which is read as a noun

    @property
    def uncounted(self) -> bool:
        """ "milk" and "some apples" don't say how much, so there may be more."""
        return self.form == "noun" and (not self.determiner or self.text.lower().startswith("some "))


@dataclass(frozen=True, slots=True)
class Argument:
    """A phrase that depends on a verb. Conjoined nouns are one argument with several mentions.

    `marker` is an oblique's preposition ("into", "out of"), an attribute's adjective or participle ("asleep"), or a
    clause's form: "to", "ing", "bare", "that", "wh" or "quote". `span` is its first and last word's place.
    """

    slot: Slot
    mentions: tuple[Mention, ...] = ()
    marker: str = ""
    span: tuple[int, int] = (0, 0)


@dataclass(frozen=True, slots=True)
class Clause:
    """A verb and its arguments, in active order: a passive's subject is its object, and its by-phrase its subject.

    `failed` is what someone could not do; `unreal` is what is wished, tried, supposed, asked, quoted or still to come.
    """

    verb: str
    index: int
    arguments: tuple[Argument, ...]
    particle: str = ""
    status: Status = "happened"
    passive: bool = False
    adverbs: tuple[str, ...] = ()
    ongoing: bool = False  # begun or in progress, so its result may not have come about
    errand: bool = False  # unreal, but someone went somewhere to do it
    earlier: bool = False  # in the perfect, so it may have happened before what has been told
    retold: bool = False  # earlier, or taken for granted, as in "after she ate it"
    main: bool = False  # the sentence's main clause
    attendant: bool = False  # it goes on alongside another verb, as in "while reading" or "holding a cup"
    quoting: bool = False  # it reports a quotation, as in '"No," he croaked'
    view: View = "narration"
    turn: float = 0  # the order in which its pronouns are resolved

    @property
    def phrasal(self) -> str:
        return f"{self.verb} {self.particle}".strip()

    @property
    def attributes(self) -> list[str]:
        return [argument.marker for argument in self.arguments if argument.slot == "attribute" and argument.marker]

    def mentions(self, slot: Slot) -> tuple[Mention, ...]:
        return tuple(mention for argument in self.arguments if argument.slot == slot for mention in argument.mentions)

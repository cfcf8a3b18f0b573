"""What the reader carries from one sentence of a story to the next."""

from copy import copy
from dataclasses import dataclass, field, replace

from reasoner.atoms import Atom
from storyproof.reading.conversation import Conversation
from storyproof.reading.discourse import Discourse
from storyproof.reading.entities import Entity
from storyproof.reading.episodes import Episode
from storyproof.reading.namesakes import Namesakes
from storyproof.reading.referents import recall
from storyproof.reading.sentence import Sentence


@dataclass
class Context:
    """What the reader remembers of a story. `said` has the facts of its things.

    `site` is what "there" would mean, and `counted` the noun that "three more" would leave out.
    """

    discourse: Discourse
    said: set[Atom] = field(default_factory=set)
    entities: dict[str, Entity] = field(default_factory=dict)  # Those of a saved reading.
    read: list[Sentence] = field(default_factory=list)  # Likewise, or those that a model has read.
    length: int = 0
    time: int = 0
    site: str = ""
    counted: str = ""
    after_gap: bool = False
    conversation: Conversation = field(default_factory=Conversation)
    episode: Episode = field(default_factory=Episode)
    namesakes: Namesakes = field(default_factory=Namesakes)
    doers: dict[str, str] = field(default_factory=dict)  # Whom the words of each clause were first said of.

    def fork(self) -> "Context":
        copies = {
            name: copy(getattr(self, name))
            for name in ("said", "entities", "read", "conversation", "episode", "namesakes", "doers")
        }
        return replace(self, discourse=self.discourse.copy(), **copies)

    def resume(self, sentence: Sentence) -> None:
        """Go past a sentence of a saved reading, so that the next can refer to its things."""
        self.length, self.time = sentence.number, max(sentence.clauses, default=self.time)
        self.said.update(sentence.notes)
        self.read.append(sentence)
        recall(self.discourse, self.entities, sentence)
        several = {atom.arguments[1:] for atom in sentence.atoms if atom.name == "amount" and atom.arguments[0] != 1}
        heads = [atom.arguments[1] for atom in sentence.atoms if atom.name == "part" and atom.arguments[2:] in several]
        self.counted = str(heads[-1]) if heads else self.counted

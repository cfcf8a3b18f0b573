"""The people and things of a story, and the mentions that mean them."""

from dataclasses import dataclass

_INDEFINITE = ("someone", "somebody", "everyone", "everybody", "everything", "nobody", "anyone")
_PARTIES = ("speaker", "speakers", "hearer")


@dataclass(frozen=True, slots=True)
class Entity:
    """`name` is unique in its story: "Ida", "apple", "apple (2)".

    It is `sole` if the story has spoken of it as all that there is of its kind: "her only pen", "all the men".
    `role` is the noun that someone with a name is also called by.
    """

    name: str
    noun: str
    modifiers: frozenset[str] = frozenset()
    owner: str = ""
    plural: bool = False
    gender: str = ""
    sole: bool = False
    role: str = ""

    @property
    def is_indefinite(self) -> bool:
        """Whether it is nobody in particular, as "someone" and an unknown speaker are. No pronoun means such a one."""
        word = self.name.partition(" ")[0]
        return word in _INDEFINITE or (word in _PARTIES and self.noun == "person")


@dataclass(frozen=True, slots=True)
class Reference:
    """One mention, resolved. `together` numbers the phrase that it shares with its conjuncts.

    A `guessed` mention could as well mean someone else, and an "it" could as well mean its `rival`. A `quoted`
    mention is within speech, and a `minor` one is an owner, or no verb's argument.
    """

    entity: Entity
    portion: bool = False
    subject: bool = False
    sentence: int = 0
    together: int = 0
    guessed: bool = False
    rival: str = ""
    quoted: bool = False
    minor: bool = False
    form: str = "name"


@dataclass(frozen=True, slots=True)
class Voice:
    """Who says some words and to whom, where that is known."""

    speaker: Reference | None = None
    addressee: Reference | None = None

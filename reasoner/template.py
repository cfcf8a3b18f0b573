"""English with slots: `{Thing}`, `{a Thing}`, `{the Thing}`, `{not State}`, `{Thing is/are}` and the like."""

from dataclasses import dataclass

PRONOUNS = ("he", "him", "his")
VERBS = ("doesn't", "does")
FORMS = ("a", "the", "at", "to", "not", *PRONOUNS, *VERBS)


@dataclass(frozen=True)
class Slot:
    """`form` is "", one of `FORMS`, or two words with a slash, of which the variable's number picks one."""

    variable: str
    form: str = ""


@dataclass(frozen=True)
class Template:
    """`gist` is what follows `||` in a rule's text: its wording for a summary, which may be empty."""

    parts: tuple[str | Slot, ...]
    gist: "Template | None" = None

    @property
    def slots(self) -> tuple[Slot, ...]:
        """The slots of the parts, and then those of the gist."""
        return tuple(part for part in self.parts if isinstance(part, Slot)) + (self.gist.slots if self.gist else ())

    @property
    def format(self) -> str:
        """A `%` format with one `%s` for each slot of the parts."""
        return "".join("%s" if isinstance(part, Slot) else part.replace("%", "%%") for part in self.parts)

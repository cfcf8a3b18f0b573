"""English with slots: `{Thing}`, `{a Thing}`, `{the Thing}`, `{not State}`, `{Thing is/are}` and the like."""

from dataclasses import dataclass

PRONOUNS = ("he", "him", "his")
FORMS = ("a", "the", "at", "to", "not", *PRONOUNS)


@dataclass(frozen=True, slots=True)
class Slot:
    """`form` is "", one of `FORMS`, or two words with a slash, of which the variable's number picks one."""

    variable: str
    form: str = ""


@dataclass(frozen=True, slots=True)
class Template:
    parts: tuple[str | Slot, ...]

    @property
    def slots(self) -> tuple[Slot, ...]:
        return tuple(part for part in self.parts if isinstance(part, Slot))

    @property
    def format(self) -> str:
        """A `%` format with one `%s` for each slot."""
        return "".join("%s" if isinstance(part, Slot) else part.replace("%", "%%") for part in self.parts)

"""The result of verifying one set of rules."""

import shlex
from dataclasses import dataclass

from axioms.shipped import SETTINGS, TYPE_PARTS, files_of
from reasoner.verifying.results import Failure, Searched, Trial


def shipped_sets() -> list[str]:
    """Name the shipped sets of rules. Each story type is a set, since it is solved apart from the others."""
    types = (f"{part}/{path.stem}" for part in TYPE_PARTS for path in files_of(part))
    theories, *others = SETTINGS
    return [theories, *types, *others]


@dataclass(frozen=True)
class Report:
    """The result of verifying one set of rules.

    `name` is the files, or a shipped set. `failures` are from the examples, the search and the samples together.
    `trials` has what became of each mutant, and is None where the rules were not mutated.
    """

    name: str
    files: tuple[str, ...]
    setting: str
    never: tuple[str, ...]
    examples: int
    searched: Searched
    sampled: int
    sampled_size: int
    failures: tuple[Failure, ...]
    trials: tuple[Trial, ...] | None = None

    @property
    def survivors(self) -> tuple[Trial, ...]:
        """The mutants that differ from their rule on some story, and that no property or example caught."""
        return tuple(trial for trial in self.trials or () if trial.outcome == "survived")

    def story_file(self, failure: Failure, name: str = "story.lp") -> str:
        """Return the failure's story as an `.lp` file, headed by the command that runs it."""
        words = ["storyproof", "explain", name, *(word for file in self.files for word in ("--axioms", file))]
        command = shlex.join([*words, f"--query={failure.query}"] if failure.query else words)
        setting = [f"%! with {name}" for name in self.setting.split() if name != "theories"]
        return "".join(f"{line}\n" for line in (f"% {command}", *setting, *(f"{fact}." for fact in failure.facts)))

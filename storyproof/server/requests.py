"""What the API takes. Every field is a text or a number, and none is a path."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

MAX_BODY = 8 << 20


class Body(BaseModel):
    # To measure a string, pydantic decodes it, and so refuses a lone surrogate.
    model_config = ConfigDict(extra="forbid", strict=True, str_max_length=MAX_BODY)


class Theory(Body):
    axioms: str = Field(
        default="", description="The text of an axiom file. Proofs cite it as `theory.lp` or `theory.clif`."
    )
    axioms_format: Literal["lp", "clif"] = Field(default="lp", description="ASP, or Common Logic.")

    @property
    def key(self) -> tuple[str, str]:
        return self.axioms, self.axioms_format


class Shown(Body):
    html: bool = Field(default=False, description="Also give the result in `html`, as the page shows it.")


class WithBible(Theory):
    bible: str = Field(default="", description="The text of a bible, in English, YAML, JSON or TOML.")

    @property
    def bible_text(self) -> str | None:
        """With a line break in it, a text never passes for the name of a file."""
        return f"{self.bible}\n" if self.bible.strip() else None


class StoryRequest(Theory):
    story: str | list[str] = Field(description="The story's text, or its sentences.")
    story_format: Literal["text", "lp", "clif"] = Field(
        default="text", description="English, or a file of facts. A saved reading is `lp`."
    )


class OverviewRequest(StoryRequest, Shown):
    pass


class CheckRequest(StoryRequest, WithBible):
    state: bool = Field(default=False, description="Give each sentence the state after it.")


class ExplainRequest(StoryRequest, Shown):
    question: str = Field(default="", description="In English. With no question and no query, the story is annotated.")
    query: str = Field(default="", description="An atom to prove, or to explain the absence of.")
    suppose: list[str] = Field(default=[], description="What-ifs, each a sentence or an atom.")
    models: int = Field(default=0, description="List up to so many answer sets.")
    assume: int = Field(default=0, description="Rank up to so many sets of inputs that would make the query hold.")


class LintRequest(Theory, Shown):
    pass


class VerifyRequest(Theory, Shown):
    size: int = Field(default=3, ge=1, le=100, description="Members of each sort in the search.")
    samples: int = Field(default=100, ge=0, le=10_000, description="Random stories to solve.")
    seed: int = Field(default=0, description="For the random stories.")
    mutate: bool = Field(default=False, description="Also list the small changes to the rules that go unnoticed.")


class DraftRequest(WithBible):
    texts: list[str] = Field(default=[], description="What the story has so far. Each counts as one accepted text.")


class AcceptRequest(Body):
    text: str = Field(description="One or more sentences, which are added whatever their verdict.")


class CandidatesRequest(Body):
    candidates: list[str] = Field(max_length=200, description="Each is tried as the story's next text.")


class FactsRequest(Body):
    size: int = Field(default=1000, ge=1, description="The most characters to give.")
    about: str = Field(default="", description="A text that names those who matter next, such as a plan for the scene.")

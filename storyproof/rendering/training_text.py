"""What `prepare` and `train` did, as text for a terminal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from storyproof.rendering.text import printable

if TYPE_CHECKING:
    from storyproof.writing.preparing.prepare import Prepared
    from storyproof.writing.training.settings import Trained

_STEPS = {
    "stories": "stories read",
    "sentences": "sentences read",
    "too long": "  dropped as too long to parse",
    "no verb": "  dropped as the parser found no verb",
    "only be": '  dropped for having only "be"',
    "names": "names replaced by labels",
    "mentions": "pronouns and titles replaced by labels",
    "progressives": "progressives made simple",
    "passives": "passives made active",
    "passives left": "passives left, most for naming no agent",
}


def prepared_text(prepared: Prepared) -> str:
    lines = [f"{count:>9,}  {_STEPS.get(step, step)}" for step, count in prepared.counts.items()]
    if prepared.listed_names:
        others = ", ".join(f"{count:,} {tag}" for tag, count in list(prepared.tags_passed_over.items())[:12])
        lines.append(f"{prepared.listed_names:>9,}  names in the list" + f"; passed over: {others}" * bool(others))
    return printable("\n".join([*lines, f"Wrote {prepared.file}"]))


def trained_text(trained: Trained) -> str:
    resumed = f", resumed after step {trained.resumed:,}" * bool(trained.resumed)
    return printable(
        f"Trained on {trained.stories:,} stories: {trained.tokens:,} tokens in {trained.steps:,} steps{resumed}.\n"
        f"Perplexity of {trained.held_out:,} held-out stories: "
        f"{trained.perplexity_before:.1f} before, {trained.perplexity_after:.1f} after.\n"
        f"Wrote {trained.folder}"
    )

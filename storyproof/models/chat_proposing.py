"""Candidates for a story's next sentence from a chat model, served or local, which is told what was refused and why."""

import random
import re
from collections.abc import Mapping, Sequence
from itertools import accumulate

from storyproof.models.client import Client, Reply, Request, excerpt
from storyproof.models.proposal import Proposal
from storyproof.models.sentence_end import sentence_in

MAX_TOKENS = 48
_SAMPLING = {"temperature": 0.9, "top_p": 0.9}  # A chat model varies less than a plain one.
_TASK = (
    "Write the next sentence of this story: one short, plain sentence in which someone does something new. "
    "Reply with that sentence only."
)
_FEEDBACK = "These sentences were refused, so write a different one that has none of their faults."
_PREAMBLE = re.compile(r"^(?:.*:[*_ ]*\n|.{0,80}?\b(?:sentence|continuation)\b[^:.\n]{0,40}:)", re.IGNORECASE)
_MARKUP = re.compile(r"[*`]|^\s*(?:[-#>]+|\d\.) ", re.MULTILINE)
_QUOTED = re.compile(r'["\u201c]([^"\u201c\u201d]*)["\u201d]?')
_DECLINING = re.compile(
    r"(?:I'm|I am) (?:\w+ )?sorry|Sorry\b|I apologi[sz]e|As an? (?:AI|language model)|"
    r"(?:\w+, )?I(?:'m| am)? (?:can't|cannot|won't|will not|unable|not able|must decline|have to decline)"
    r"(?: be able)?(?: to)?(?: (?:assist|comply|fulfill?|generate|help with|help you|do that)\b"
    r"|[^.]*\b(?:request|content|story|sentence)\b|\.)"
)


def propose(
    client: Client, story: Sequence[str], count: int, seed: str, refused: Mapping[str, str] | None = None
) -> list[Proposal]:
    """Ask `count` times, each with a seed of its own. `refused` has earlier candidates for this place, and why."""
    parts = ["Story:\n" + " ".join(_latest(story, client.room))]
    if refused:
        lines = [f'- "{excerpt(text)}" {cause}' for text, cause in refused.items()]
        parts.append("\n".join([_FEEDBACK, *_latest(lines, client.room // 2)]))
    requests = [
        Request(
            [{"role": "user", "content": "\n\n".join([*parts, _TASK])}],
            MAX_TOKENS,
            sampling={**_SAMPLING, "seed": number},
        )
        for number in random.Random(seed).sample(range(1 << 30), count)
    ]
    return [_proposal(reply, story) for reply in client.ask_until(requests, str.strip)]


def _latest(texts: Sequence[str], room: int) -> list[str]:
    """The last of the texts that have room, and always the end of the very last."""
    fitting = sum(size <= room for size in accumulate(len(text) + 1 for text in reversed(texts)))
    return [text[-room:] for text in texts[-max(1, fitting) :]]


def _proposal(reply: Reply, story: Sequence[str]) -> Proposal:
    """The reply's first sentence, less what a chat model puts around it, and any of the story that it says again."""
    if reply.failure or not reply.text.strip():
        return Proposal("", False, failure=reply.failure or "the reply is empty")
    if _DECLINING.match(reply.text.strip().replace("\u2019", "'")):
        return Proposal("", False, failure=f"the model refused: {excerpt(reply.text)}")
    text = _MARKUP.sub("", _PREAMBLE.sub("", reply.text.strip()))
    for line in filter(None, (" ".join(line.split()) for line in text.splitlines())):
        new = quoted[1] if (quoted := _QUOTED.fullmatch(line)) else line
        for sentence in story:
            new = new.removeprefix(sentence).lstrip()
        if new:
            first = sentence_in(new, ended=not reply.cut_off or not text.rstrip().endswith(line))
            return Proposal(first or new, first is not None)
    return Proposal(story[-1], True) if text.strip() else Proposal(excerpt(reply.text), False)

"""The sentence that a story starts from."""

import random
from collections.abc import Sequence
from pathlib import Path

from reasoner.errors import LimitError
from storyproof.reading.nouns import Nouns
from storyproof.reading.parser import MAX_SENTENCE, Parser
from storyproof.writing.preparing.generalising import lacks_action
from storyproof.writing.results import NoActionError

SEEDS = tuple((Path(__file__).parent / "data" / "seeds.txt").read_text(encoding="utf-8").splitlines())
_REMEDY = f'Start with something that happens, such as "{SEEDS[0]}"'


def opening(start: str | Sequence[str] | None, seed: int, parser: Parser, nouns: Nouns) -> list[str]:
    """Return the start's sentences, each with its full stop. With no start, the seed picks a shipped one."""
    if start is None:
        return [random.Random(seed).choice(SEEDS)]
    given = parser.sentences(start) if isinstance(start, str) else [" ".join(sentence.split()) for sentence in start]
    sentences = [sentence + "." * sentence[-1].isalnum() for sentence in given if sentence]
    if any(len(sentence) > MAX_SENTENCE for sentence in sentences):
        raise LimitError(f"a sentence has more than {MAX_SENTENCE:,} characters", "Split it.")
    lacks = set()
    for parse in parser.parse(sentences):
        lack = lacks_action(parse)
        if not lack or (lack == "no verb" and any(nouns.wordnet.morphy(word.lower_, "v") for word in parse[1:])):
            return sentences  # The tagger may have taken its verb for a noun.
        lacks.add(lack)
    reason = 'its only verb is "be"' if "only be" in lacks else "it has no verb"
    raise NoActionError(f"a story can't start from this: {reason}, so nothing happens", _REMEDY)

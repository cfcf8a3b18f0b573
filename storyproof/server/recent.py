"""The last parses and groundings, kept so that an edit pays only for the sentences and events that it changes."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache

from storyproof.reading.analysis import Analysis
from storyproof.timeline.follower import Follower

_GROUNDINGS = 400
_SENTENCES = 400


class Recent:
    """It serves one follower, and then each that takes over from it."""

    def __init__(self) -> None:
        self._ground: Callable[[str], list[str]] | None = None
        self._analyses: dict[str, Analysis] = {}
        self._verbs: object = None

    def attach(self, follower: Follower) -> None:
        """A grounding has its rules in it, so it holds under any theory. A parse depends on the theory's verbs."""
        follower.world.ground = self._ground = self._ground or lru_cache(_GROUNDINGS)(follower.world.ground)
        verbs = follower.language.lexicon.own, follower.language.lexicon.off, follower.language.ruled
        if verbs != self._verbs:
            self._verbs, self._analyses = verbs, {}

        def analyse(sentences: Iterable[str]) -> Mapping[str, Analysis]:
            texts, known = list(sentences), self._analyses
            known |= follower.reader.analyse(text for text in texts if text not in known)
            if len(known) > _SENTENCES:
                self._analyses = {text: known[text] for text in texts[-_SENTENCES // 2 :]}
            return known

        follower.analyse = analyse

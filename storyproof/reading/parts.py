"""A story's sentences as the reader takes them: each analysed, and in its place."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from storyproof.reading.analysis import Analysis
from storyproof.reading.language import FOREIGN
from storyproof.texts.passage import Placed

_AT_HAND = 128


class Parts(Sequence[Analysis]):
    """`analysis` gives that of a sentence by its index, and is asked only when the sentence is reached."""

    def __init__(self, scenes: Sequence[Sequence[str]], analysis: Callable[[int], Analysis], foreign: bool) -> None:
        self._texts = [(text, at == 0) for scene in scenes for at, text in enumerate(scene)]
        self._analysis, self._foreign = analysis, foreign
        self._part = lru_cache(_AT_HAND)(self._placed)

    def __len__(self) -> int:
        return len(self._texts)

    def __getitem__(self, index: Any) -> Any:
        chosen = range(len(self))[index]
        return list(map(self._part, chosen)) if isinstance(index, slice) else self._part(chosen)

    def _placed(self, index: int) -> Analysis:
        (text, opens_scene), found = self._texts[index], self._analysis(index)
        if isinstance(text, Placed):
            found = replace(found, text=str(text), place=text.place)
        if self._foreign:
            return Analysis(found.text, found.parse, unreadable=FOREIGN, place=found.place)
        return replace(found, after_gap=True) if opens_scene and index else found

"""A quick start for the processes that are the product's own. A program that calls the API keeps its own settings."""

import gc
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType

from reasoner.collector import SELDOM

# Each library imports these wherever they are installed, which takes seconds, for features that we don't use.
_UNUSED = {"nltk": ("scipy", "sklearn"), "thinc": ("torch",), "lemminflect": ("spacy",)}
_HIDDEN: list[str] = []


def own_process() -> None:
    """Collect garbage seldom, as imports and proofs make many objects and hardly any cycles, and import leanly."""
    gc.set_threshold(SELDOM)
    sys.meta_path.insert(0, _LeanFinder())


class _LeanFinder:
    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name in _HIDDEN:  # A None in `sys.modules` won't do: lemminflect takes the key for the module.
            raise ModuleNotFoundError(name, name=name)
        spec = PathFinder.find_spec(name, path, target) if name in _UNUSED else None
        if spec and isinstance(spec.loader, SourceFileLoader):
            spec.loader = _LeanLoader(name, spec.loader.path)
        return spec


class _LeanLoader(SourceFileLoader):
    """Hides a library's unused packages while it is imported. Anything else can import them afterwards."""

    def exec_module(self, module: ModuleType) -> None:
        before = len(_HIDDEN)
        _HIDDEN.extend(_UNUSED[self.name])
        try:
            super().exec_module(module)
        finally:
            del _HIDDEN[before:]

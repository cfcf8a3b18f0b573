"""The drafts that programs keep on the server."""

from collections import OrderedDict
from dataclasses import dataclass
from secrets import token_urlsafe

from reasoner.errors import InputError, LimitError
from storyproof.checking.checker import Checker, Draft
from storyproof.checking.results import SentenceCheck
from storyproof.server.requests import DraftRequest
from storyproof.server.workbench import Workbench
from storyproof.texts.documents import MAX_STORY

MAX_DRAFTS = 100


class MissingError(InputError):
    """The server has nothing of that name."""


@dataclass
class _Kept:
    """The `texts` of the request are all that has been accepted."""

    request: DraftRequest
    checker: Checker | None = None
    draft: Draft | None = None


class Drafts:
    """A draft is followed again from its texts if other rules have been loaded since it was last used."""

    def __init__(self, workbench: Workbench) -> None:
        self._workbench = workbench
        self._kept: OrderedDict[str, _Kept] = OrderedDict()

    def start(self, request: DraftRequest) -> str:
        """Give the new draft's id. If there are too many, the one that was used longest ago goes."""
        self._followed(kept := _Kept(request))
        self._kept[name := token_urlsafe(12)] = kept
        if len(self._kept) > MAX_DRAFTS:
            self._kept.popitem(last=False)
        return name

    def __getitem__(self, name: str) -> Draft:
        return self._followed(self._find(name))

    def accept(self, name: str, text: str) -> SentenceCheck:
        texts = self._find(name).request.texts
        if sum(map(len, texts)) + len(text) > MAX_STORY:
            raise LimitError(f"a draft has at most {MAX_STORY:,} characters", "Start a draft for the next part.")
        check = self[name].accept(text)
        texts.append(text)
        return check

    def undo(self, name: str) -> tuple[SentenceCheck, ...]:
        taken_back = self[name].undo()
        self._kept[name].request.texts.pop()
        return taken_back

    def remove(self, name: str) -> None:
        self._find(name)
        del self._kept[name]

    def _find(self, name: str) -> _Kept:
        if name not in self._kept:
            raise MissingError("there is no such draft", f"The last {MAX_DRAFTS} are kept, until the server stops.")
        self._kept.move_to_end(name)
        return self._kept[name]

    def _followed(self, kept: _Kept) -> Draft:
        checker = self._workbench.checker(kept.request)
        for other in self._kept.values():
            if other.checker is not checker:
                other.checker = other.draft = None
        if not kept.draft:
            kept.checker, kept.draft = checker, checker.start(*kept.request.texts, bible=kept.request.bible_text)
        return kept.draft

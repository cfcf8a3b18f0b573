"""Analyses as bytes, for another process or a later run. spaCy's own pickles would each hold its whole vocabulary."""

import io
import pickle
import zlib
from collections.abc import Sequence
from operator import getitem
from typing import Any

from storyproof.reading.analysis import Analysis


def packed(analyses: Sequence[Analysis]) -> bytes:
    from spacy.tokens import Doc, Token
    from spacy.vocab import Vocab

    pickler = pickle.Pickler(stream := io.BytesIO())
    pickler.dispatch_table = {
        Doc: lambda doc: (_parse, (doc.vocab, doc.to_dict(exclude=["tensor", "user_data"]), doc.user_data)),
        Token: lambda token: (getitem, (token.doc, token.i)),
        Vocab: lambda _: (_vocabulary, ()),
    }
    pickler.dump(analyses)
    return zlib.compress(stream.getvalue(), 1)


def unpacked(content: bytes, vocabulary: Any) -> Sequence[Analysis]:
    class Unpickler(pickle.Unpickler):
        def find_class(self, module: str, name: str) -> Any:
            found = super().find_class(module, name)
            return (lambda: vocabulary) if found is _vocabulary else found

    analyses: Sequence[Analysis] = Unpickler(io.BytesIO(zlib.decompress(content))).load()
    return analyses


def _vocabulary() -> None:
    """Stands in a pickle for the vocabulary of the process that reads it."""


def _parse(vocabulary: Any, content: dict[str, Any], user_data: dict[str, Any]) -> Any:
    from spacy.tokens import Doc

    return Doc(vocabulary, user_data=user_data).from_dict(content)

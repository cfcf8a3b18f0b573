"""Names that no quantifier lists, and so are constants, though they seem to be meant as variables."""

import re
from collections.abc import Iterator, Sequence

from reasoner.clif.forms import Form
from reasoner.clif.names import plain
from reasoner.clif.sentences import SentenceReader
from reasoner.finding import Finding
from reasoner.source import Source

_LIKE_A_VARIABLE = re.compile(r"[A-Za-z]\d*'*")


def unquantified(source: Source, sentences: Sequence[SentenceReader]) -> Iterator[Finding]:
    """A name that a fact of the file has is surely a constant.

    Any other is suspect if it is a letter, or is quantified in another sentence, or is in lower case and recurs in a
    rule that quantifies nothing.
    """
    stated = {plain(name.text) for each in sentences if not each.is_rule for name in each.constants}
    quantified = {plain(name.text) for each in sentences for name in each.declared.values()}
    for sentence in (each for each in sentences if each.is_rule):
        uses: dict[str, list[Form]] = {}
        for name in sentence.constants:
            uses.setdefault(plain(name.text), []).append(name)
        for text, (first, *others) in uses.items():
            recurs = others and text[0].islower() and not sentence.declared
            if text not in stated and (_LIKE_A_VARIABLE.fullmatch(text) or text in quantified or recurs):
                message = f"nothing quantifies {text}, so this sentence is about one thing called {text}"
                remedy = f"To speak of everything, write (forall ({text}) ...) around it."
                yield Finding.of("unquantified", source.error(first.position, message, remedy), "warning")

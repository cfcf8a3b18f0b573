"""Whether a sentence says that time has passed since the one before."""

from typing import Any

from storyproof.reading.nouns import Nouns
from storyproof.reading.quotation_marks import is_quoted
from storyproof.reading.status import is_earlier, status_of
from storyproof.reading.tokens import is_clause_head
from storyproof.reading.words import words


def lets_time_pass(sentence: Any, nouns: Nouns) -> bool:
    """Whether it starts after a gap, as with "later", "the next day" or "in the morning".

    "A second later" is no gap, and nor is a time that is only spoken of or planned for.
    """
    brief = words("brief times")
    for token in sentence:
        adverbial = token.dep_ == "npadvmod" or (
            token.dep_ == "pobj" and token.head.lower_ in words("prepositions of time")
        )
        adverbial = adverbial and token.head.lower_ not in ("old", "older", "younger")
        timed = adverbial and token.lemma_ not in brief and nouns.fits(token.lemma_, "time")
        later = token.lower_ in words("adverbs of a later time") and not any(
            t.lemma_ in brief for t in (*token.subtree, *sentence[: token.i][-1:])
        )
        if (timed or later) and not is_quoted(token):
            verb = next((above for above in token.ancestors if is_clause_head(above)), None)
            if verb is None or (status_of(verb) != "unreal" and not is_earlier(verb)):
                return True
    return False

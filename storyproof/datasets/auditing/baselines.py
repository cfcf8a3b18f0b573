"""How well a linear model answers from words alone. Far from one half, the wording gives the answers away."""

import re
from collections.abc import Callable, Sequence

from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from storyproof.datasets.rows import Row

_WORD = r"\w+(?:'\w+)?"  # scikit-learn's own pattern drops "a" and "I", and the "t" of "didn't".


def baselines(rows: Sequence[Row], seed: int) -> dict[str, float | None]:
    """Return the accuracies on one type's test rows, after training on its train rows."""
    train, test = ([row for row in rows if row.split == split] for split in ("train", "test"))

    def accuracy(text: Callable[[Row], str], longest: int) -> float | None:
        if not test or len({row.answer for row in train}) < 2 or not any(re.search(_WORD, text(row)) for row in train):
            return None
        model = make_pipeline(
            CountVectorizer(token_pattern=_WORD, ngram_range=(1, longest)),
            LogisticRegression(solver="liblinear", max_iter=1000, random_state=seed % (1 << 32)),
        )
        model.fit(list(map(text, train)), [row.answer for row in train])
        return float(model.score(list(map(text, test)), [row.answer for row in test]))

    return {
        "question": accuracy(lambda row: row.question, 1),
        "words": accuracy(lambda row: row.text, 1),
        "bigrams": accuracy(lambda row: row.text, 2),
    }

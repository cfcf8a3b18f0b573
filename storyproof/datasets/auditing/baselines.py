"""How well the words alone answer. Far above the commonest answer, the wording gives the answers away."""

import random
import re
import warnings
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from sklearn.exceptions import ConvergenceWarning
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
from sklearn.linear_model import LogisticRegression, SGDClassifier
from sklearn.pipeline import make_pipeline

from storyproof.datasets.mentions import marked
from storyproof.datasets.rows import Row
from storyproof.datasets.sampling import commonest_answer
from storyproof.datasets.scoring import is_answer

Marks = Mapping[Row, float]
"""What a baseline scored on each test row. It is empty if the baseline is unchecked."""

_WORD = r"\w+(?:'\w+)?"  # scikit-learn's own pattern drops "a" and "I", and the "t" of "didn't".
_MOST_ROWS, _MOST_ANSWERS, _EPOCHS = 20_000, 300, 10


def baselines(rows: Sequence[Row], seed: int) -> dict[str, Marks]:
    """Try each baseline on one type's test rows, after training on its train rows."""
    train, test = ([row for row in rows if row.split == split] for split in ("train", "test"))
    plots, seed = any(row.is_plot for row in rows), seed % (1 << 32)
    taught = _manageable(train, seed) if plots else train

    def marks(guesses: Sequence[str]) -> Marks:
        return {row: is_answer(guess, row.answer, row.options) for row, guess in zip(test, guesses, strict=False)}

    def learnt(text: Callable[[Row], str], longest: int = 1) -> Marks:
        if not test or len({row.answer for row in taught}) < 2 or not any(re.search(_WORD, text(r)) for r in taught):
            return {}
        model = _for_open_answers(seed) if plots else _for_yes_or_no(longest, seed)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", ConvergenceWarning)
            warnings.filterwarnings("ignore", "The number of unique classes")
            model.fit(list(map(text, taught)), [row.answer for row in taught])
        return marks(list(map(str, model.predict(list(map(text, test))))))

    found = {"question": learnt(lambda row: row.question), "words": learnt(lambda row: row.text)}
    if not plots:
        return found | {"bigrams": learnt(lambda row: row.text, 2)}
    commonest = commonest_answer(train or rows)[0]
    mentions = [_mentioned(row) or [commonest] for row in test]
    return {
        "commonest": marks([commonest] * len(test)),
        **found,
        "first": marks([options[0] for options in mentions]),
        "last": marks([options[-1] for options in mentions]),
        "random": {row: _by_chance(row) for row in test},
    }


def _for_yes_or_no(longest: int, seed: int) -> Any:
    return make_pipeline(
        CountVectorizer(token_pattern=_WORD, ngram_range=(1, longest)),
        LogisticRegression(solver="liblinear", max_iter=1000, random_state=seed),
    )


def _for_open_answers(seed: int) -> Any:
    """Stochastic descent stays quick with hundreds of answers, and tf-idf evens out the stories' lengths."""
    return make_pipeline(
        TfidfVectorizer(token_pattern=r"\d+:\d+|" + _WORD, sublinear_tf=True),
        SGDClassifier(loss="log_loss", alpha=1e-5, max_iter=_EPOCHS, random_state=seed),
    )


def _manageable(train: Sequence[Row], seed: int) -> list[Row]:
    """Keep the rows of the commonest answers, and of too many a sample."""
    common = dict(Counter(row.answer for row in train).most_common(_MOST_ANSWERS))
    kept = [row for row in train if row.answer in common]
    return random.Random(seed).sample(kept, min(len(kept), _MOST_ROWS))


def _mentioned(row: Row) -> list[str]:
    return [word.answer for word in marked(row.story, row.options) if word.answer in row.options]


def _by_chance(row: Row) -> float:
    return sum(is_answer(option, row.answer, row.options) for option in row.options) / max(len(row.options), 1)

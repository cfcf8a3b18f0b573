"""`choose` on Story Cloze, and derived emotions on Story Commonsense.

Arguments name the parts to run: cloze, emotions.
"""

import csv
import re
import sys
from collections.abc import Sequence

from figures import figure
from stories import lines

from kb.language import load_valences
from storyproof import Choice, Explainer, Explanation, Story

PLUTCHIK = ("joy", "trust", "fear", "surprise", "sadness", "disgust", "anger", "anticipation")
# Plutchik's emotion for each word that `explain` answers with. "Unhappy", "embarrassed" and "envious" have none.
EMOTION_OF = {"happy": "joy", "grateful": "trust", "afraid": "fear", "surprised": "surprise", "sad": "sadness"}
EMOTION_OF |= {"disgusted": "disgust", "angry": "anger", "hopeful": "anticipation"}
VALENCES = load_valences()


def sentiment(text: str) -> float:
    return sum(VALENCES.get(word, 0) for word in re.findall(r"[a-z']+", text.lower()))


def cloze_stories() -> list[tuple[Story, int]]:
    """Every third, from the third on, was set aside while the rules were written."""
    rows = list(csv.reader(lines("stories/story-cloze-val.csv.gz")))[1:]
    return [(Story(tuple(row[1:5]), endings=tuple(row[5:7])), int(row[7]) - 1) for row in rows]


def by_sentiment(story: Story) -> int | None:
    """The baseline: the gloomier ending if the last sentence, or else the story, is gloomy, and otherwise the other."""
    mood = sentiment(story.text[-1]) or sentiment(story.prose) or 1
    lead = mood * (sentiment(story.endings[1]) - sentiment(story.endings[0]))
    return int(lead > 0) if lead else None


def accuracy(choices: Sequence[tuple[int | None, int]]) -> float:
    """A null counts half."""
    return sum(0.5 if chosen is None else chosen == right for chosen, right in choices) / max(len(choices), 1)


def cloze(explainer: Explainer) -> None:
    stories = cloze_stories()
    found = [result for result in explainer.choose_all(story for story, _ in stories) if isinstance(result, Choice)]
    rows = [(choice, story, right) for choice, (story, right) in zip(found, stories, strict=True)]
    for name, part in (("all 1,871", rows), ("the third set aside", rows[2::3])):
        for basis in ("events", "mood"):
            chosen = [(choice.choice, right) for choice, _, right in part if choice.basis == basis]
            same = [(by_sentiment(story), right) for choice, story, right in part if choice.basis == basis]
            ours = f"{len(chosen) / len(part):.1%} of stories, {accuracy(chosen):.1%} right"
            figure(f"Story Cloze, {name}: by `{basis}`", ours, f"sentiment on the same stories {accuracy(same):.1%}")
        overall = accuracy([(choice.choice, right) for choice, _, right in part])
        baseline = accuracy([(by_sentiment(story), right) for _, story, right in part])
        figure(f"Story Cloze, {name}: overall", f"{overall:.1%}", f"sentiment {baseline:.1%}")


def emotion_rows() -> list[tuple[Story, set[str]]]:
    """The story up to a sentence, asked how one character feels, and the emotions that people gave."""
    rows = []
    for _, text, *marks in [line.rstrip().split("\t") for line in lines("stories/emotions-dev.tsv.gz")][1:]:
        who, _, rest = text.partition("#")
        sentence, _, context = rest.partition("//")
        story = f"{'' if context == 'No Context' else context} {sentence}"
        question = "How do I feel?" if who.startswith("I (") else f"How does {who} feel?"
        rows.append((Story(story, question), {name for name, mark in zip(PLUTCHIK, marks, strict=True) if mark == "1"}))
    return rows


def by_words(sentence: str) -> set[str]:
    """The baseline: joy for a sentence whose words VADER rates well, and sadness for one that it rates badly."""
    rating = sentiment(sentence)
    return {"joy"} if rating > 0 else {"sadness"} if rating < 0 else set()


def scores(predicted: Sequence[set[str]], labels: Sequence[set[str]], emotions: set[str]) -> str:
    said, given = (sum(len(row & emotions) for row in rows) for rows in (predicted, labels))
    right = sum(len(found & true & emotions) for found, true in zip(predicted, labels, strict=True))
    return f"precision {right / said:.1%}, recall {right / given:.1%}" if said else "never predicted"


def emotions(explainer: Explainer) -> None:
    stories, labels = zip(*emotion_rows(), strict=True)
    answers = (r.answer.split(", ") if isinstance(r, Explanation) else [] for r in explainer.explain_all(stories))
    derived = [{EMOTION_OF[word] for word in answer if word in EMOTION_OF} for answer in answers]
    rated = [by_words(re.split(r"(?<=[.!?]) ", story.prose)[-1]) for story in stories]
    for name, which in (("all eight", set(PLUTCHIK)), *((emotion, {emotion}) for emotion in PLUTCHIK)):
        share = sum(len(row & which) for row in labels) / len(labels) / len(which)
        peer = f"sentiment words: {scores(rated, labels, which)}; always yes: precision {share:.1%}"
        figure(f"Emotions, {name}", scores(derived, labels, which), peer)


def main() -> None:
    parts = {"cloze": cloze, "emotions": emotions}
    with Explainer() as explainer:
        for name in sys.argv[1:] or parts:
            parts[name](explainer)


if __name__ == "__main__":
    main()

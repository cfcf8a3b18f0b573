"""How often the reader finds whom "he", "she" and a name mean, in the openings of novels that LitBank annotates."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from figures import figure
from stories import lines

from storyproof import Checker
from storyproof.reading.analysis import Analysis

GENDERS = dict.fromkeys(["he", "him", "his"], "m") | dict.fromkeys(["she", "her"], "f")
_SPACING = re.compile(r" (?=[,.;:!?)\u201d]|n['\u2019]t\b|['\u2019](?:s|d|m|ll|re|ve)\b)|(?<=[(\u201c]) ")
_STRAIGHT = re.compile(r'" ([^"]*?) "')


@dataclass(frozen=True)
class Document:
    """`chains` has the people and places that each word is part of a mention of, the innermost first.

    A word is known by the number of letters and digits before it, which no spacing changes.
    """

    text: str
    chains: dict[int, list[str]]
    words: dict[int, str]


@dataclass(frozen=True)
class Found:
    """A word that the reader takes for a person or an animal. `chain` is LitBank's answer, and `entity` ours."""

    place: int
    word: str
    chain: str
    entity: str
    form: str
    gender: str
    guessed: bool


def letters(text: str) -> str:
    return "".join(filter(str.isalnum, text))


def documents() -> list[Document]:
    rows = (line.rstrip("\n").split("\t") for line in lines("continuity/litbank-coreference.conll.gz"))
    own = groupby((row for row in rows if len(row) > 3), lambda row: row[0])
    return [_document(list(group)) for _, group in own]


def _document(rows: Sequence[Sequence[str]]) -> Document:
    chains: dict[int, list[str]] = {}
    words: dict[int, str] = {}
    opened: list[str] = []
    place = 0
    for _, _, _, word, *_, marks in rows:
        opened += re.findall(r"\((\d+)", marks)
        if letters(word):
            chains[place], words[place] = opened[::-1], word
        for chain in re.findall(r"(\d+)\)", marks):
            del opened[len(opened) - 1 - opened[::-1].index(chain)]
        place += len(letters(word))
    text = _STRAIGHT.sub(r'"\1"', _SPACING.sub("", " ".join(row[3] for row in rows)))
    # The file has no paragraphs. One is begun where two quotations meet, and the heading is set apart.
    return Document(re.sub(r'(?<=["\u201d]) (?=["\u201c])', "\n\n", text.replace(". ", ".\n\n", 1)), chains, words)


def mentions(checker: Checker, document: Document) -> Iterator[Found]:
    follower, whole, start = checker.follower, letters(document.text), 0
    [parts] = follower.parts([follower.language.parser.scenes(document.text)])
    story = follower.reader.start()
    for part in (part for part in parts if isinstance(part, Analysis)):
        follower.reader.read(story, part, lambda _: False)
        start = max(start, whole.find(letters(part.parse.text), start))
        for index, references in sorted(story.discourse.seen.items()):
            token, entity = part.parse[index], references[0].entity if len(references) == 1 else None
            if entity and not entity.plural and "animate" in follower.language.nouns.kinds(entity.noun):
                place = start + len(letters(part.parse.text[: token.idx]))
                form = "pronoun" if token.pos_ == "PRON" else "name" if token.pos_ == "PROPN" else "noun"
                chain = next(iter(document.chains.get(place, ())), "")
                yield Found(place, token.text, chain, entity.name, form, entity.gender, references[0].guessed)


def score(document: Document, found: Sequence[Found]) -> Counter[str]:
    """A pronoun is right if the last name or noun that we join it to is in its chain.

    Only pronouns whose chain has had a name or a noun count. The baseline takes the nearest of the same mentions
    that is not of the other gender. A name is right if it is joined to an earlier name of its chain, or to none where
    there is none. Only the names of those who are called "he" or "she" count, and the baseline takes the nearest
    name that ends in the same word.
    """
    counts: Counter[str] = Counter()
    by_place = {each.place: each for each in found}
    people = {chains[0] for at, chains in document.chains.items() if chains and document.words[at].lower() in GENDERS}
    nominal: list[Found] = []
    told: dict[str, bool] = defaultdict(bool)
    for place, word in document.words.items():
        own, chain = by_place.get(place), next(iter(document.chains[place]), "")
        if chain and (gender := GENDERS.get(word.lower())) and told[chain]:
            ours = next((each.chain for each in reversed(nominal) if own and each.entity == own.entity), None)
            nearest = next((each.chain for each in reversed(nominal) if each.gender in ("", gender)), None)
            sure = bool(own and not own.guessed and ours is not None)
            counts.update(pronouns=1, right=ours == chain, nearest=nearest == chain)
            counts.update(sure=sure, sure_right=sure and ours == chain)
        elif chain in people and own and own.form == "name":
            names = [each for each in reversed(nominal) if each.form == "name" and each.chain]
            wanted = chain if any(each.chain == chain for each in names) else None
            ours = next((each.chain for each in names if each.entity == own.entity), None)
            nearest = next((each.chain for each in names if each.word == own.word), None)
            counts.update(names=1, names_right=ours == wanted, names_nearest=nearest == wanted)
        told[chain] |= word.lower() not in (*GENDERS, "himself", "herself", "i", "me", "my", "you", "your")
        nominal += [own] if own and own.form != "pronoun" else []
    return counts


def main() -> None:
    """Every third document was set aside while the reader was written."""
    totals: dict[bool, Counter[str]] = defaultdict(Counter)
    with Checker() as checker:
        for number, document in enumerate(documents()):
            totals[number % 3 == 2].update(score(document, list(mentions(checker, document))))
    for set_aside, n in totals.items():
        part = "set aside" if set_aside else "read"
        sure = f"{n['sure'] / n['pronouns']:.0%} are not guessed, and of those {n['sure_right'] / n['sure']:.1%}"
        figure(
            f'LitBank, {part}: {n["pronouns"]:,} of "he" and "she"',
            f"{n['right'] / n['pronouns']:.1%} right; {sure}",
            f"nearest mention that agrees: {n['nearest'] / n['pronouns']:.1%}",
        )
        figure(
            f"LitBank, {part}: {n['names']:,} names",
            f"{n['names_right'] / n['names']:.1%} right",
            f"nearest with the same last word: {n['names_nearest'] / n['names']:.1%}",
        )


if __name__ == "__main__":
    main()

"""Which of the people in mind "he" or "she" means, and whether that is a guess.

The most salient is meant. A mention counts by its role, and fades with each later sentence and each later mention.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from storyproof.reading.entities import Reference

_OBJECT, _MINOR, _NOUN, _QUOTED = 0.6, 0.35, 0.8, 2  # Beside 1 for a name that is a subject in the narration.
_BY_SENTENCE, _BY_MENTION = 0.35, 0.8
_TOPIC, _TOPIC_BY_SENTENCE = 0.07, 0.8  # Each mention also adds a little that fades slowly.
_ANIMAL, _GONE, _INERT, _UNTOLD = 0.1, 0.02, 0.5, 0.5
_AGREEMENT = {True: 1.3, None: 1, False: 0.2}
_NEAR, _FAR, _CLOSE = 2, 5, 0.25


class Candidate(NamedTuple):
    """A mention of someone whom the pronoun could mean. `agrees` is None where their gender isn't known."""

    reference: Reference
    human: bool
    agrees: bool | None


def choose(candidates: Sequence[Candidate], sentence: int, unlikely: Callable[[str], bool]) -> Reference | None:
    """It is a guess if a rival is near or nearly as salient, or if the antecedent is far, or was itself in doubt."""
    mentions: dict[str, list[tuple[int, Candidate]]] = {}
    for back, candidate in enumerate(reversed(candidates)):
        mentions.setdefault(candidate.reference.entity.name, []).append((back, candidate))
    if not mentions:
        return None
    scores = {name: _salience(own, sentence) for name, own in mentions.items()}
    living = [own[0][1].human for name, own in mentions.items() if not unlikely(name)]
    for name in filter(unlikely, mentions):  # Even dead, a woman is likelier to be "she" than a lion is.
        scores[name] *= _GONE if any(living) or not mentions[name][0][1].human else 1
    named = {name: own[0][1] for name, own in mentions.items() if name[:1].isupper()}
    agreeing = max((each.reference.sentence for each in named.values() if each.agrees), default=-1)
    for name, each in named.items():  # After "Bo broke Ida's vase", "she" is Ida, since nothing says what Bo is.
        scores[name] *= _UNTOLD if each.agrees is None and each.reference.sentence <= agreeing else 1
    name = max(scores, key=scores.__getitem__)
    last, _, agrees = mentions.pop(name)[0][1]
    # One who has neither a name nor a gender, such as "the doctor", raises no doubt about one who has.
    others = (own[0][1] for own in mentions.values() if own[0][1].human)
    faceless = _is_faceless(Candidate(last, True, agrees))
    rivals = [each.reference for each in others if faceless or not _is_faceless(each)]
    reach = 0 if last.subject and last.sentence == sentence else _NEAR
    near = any(sentence - rival.sentence <= reach and not rival.minor for rival in rivals)
    close = any(scores[rival.entity.name] >= _CLOSE * scores[name] for rival in rivals)
    doubted = last.guessed and any(sentence - rival.sentence <= _FAR for rival in rivals)
    weak = bool(rivals) and (last.quoted or not agrees or sentence - last.sentence > _NEAR)
    return Reference(last.entity, guessed=near or close or doubted or weak or sentence - last.sentence > _FAR)


def _is_faceless(candidate: Candidate) -> bool:
    return candidate.agrees is None and not candidate.reference.entity.name[:1].isupper()


def _salience(mentions: Sequence[tuple[int, Candidate]], sentence: int) -> float:
    """A name of no known gender that has never been a subject may well be no person's."""
    references, (_, human, agrees) = [each.reference for _, each in mentions], mentions[0][1]
    latest = max(_weight(each.reference, sentence) * _BY_MENTION**back for back, each in mentions)
    topic = sum((1 if r.subject else _OBJECT) * _TOPIC_BY_SENTENCE ** (sentence - r.sentence) for r in references)
    inert = agrees is None and not any(reference.subject for reference in references)
    return (latest + _TOPIC * topic) * _AGREEMENT[agrees] * (1 if human else _ANIMAL) * (_INERT if inert else 1)


def _weight(reference: Reference, sentence: int) -> float:
    role = 1 if reference.subject else _MINOR if reference.minor else _OBJECT
    form = (_NOUN if reference.form == "noun" else 1) * (_QUOTED if reference.quoted else 1)
    return role * form * _BY_SENTENCE ** (sentence - reference.sentence)

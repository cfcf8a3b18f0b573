"""Which answers a free reply gives. The right answer plays no part, so no one reply is right for two rows' answers."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from storyproof.datasets.mentions import (
    DETERMINERS,
    UNKNOWN,
    YES_OR_NO,
    Word,
    are_feelings,
    marked,
    stem,
    word_set,
    words_of,
)

OTHER = "another answer"
"""It stands for the other side of a hedge, where that is no option."""

_LONGEST = 20_000  # Of a longer reply, only so many characters at the end are read.
_TAGGED = re.compile(r"<answer>((?:(?!<answer>).)*?)(?:</answer>|$)|\\boxed ?\{((?:[^{}]|\{[^{}]*\})*)\}", re.S | re.I)
_LABELS = [
    re.compile(pattern, re.IGNORECASE | re.MULTILINE)
    for pattern in (
        r"\bfinal answer(?: is\b| ?[:=]| *$)",
        r"\b(?:answer|conclusion)\"? ?[:=]|^ *(?:answer|conclusion) *$",
        r"\b(?:the|my|correct|best) answer (?:is|would be|must be)\b(?! based| because| not\b)",
    )
]
_MARKUP = re.compile(r"\\[a-z]+|[*_`#$]|</?[a-z]+>")
# The numbers of a list, of a cited sentence and of a sum's left side are no answers.
_NUMBERING = re.compile(
    r"^ ?(?:\d+[.)]|[-•]) +(?=\S)|\b(?:step|sentence|line)s? \d+|\b\d+(?: ?[-+\u2212] ?\d+){1,20} ?(?==)", re.I | re.M
)
_NEXT_QUESTION = re.compile(r"(?<=\S)\s*\n(?:Question|Q):")
_RETRACTION = re.compile(r"\b(?:wait[,!.]|actually,? no\b|correction:|on second thought)", re.IGNORECASE)
_CONTRADICTION = re.compile(
    r"\b(?P<denied>(?:not?|never) (?:\w+ ){0,3}?)?"
    r"(?:(?P<sound>consistent)|contradict|inconsisten)\w*(?P<asked>[\w ]*\?)?"
)

_STOPS = frozenset(".!?;\n")
_BREAKS = _STOPS | frozenset(":()—") | {"but", "however", "yet", "then"}
_ASIDES = word_set(
    "because since as after before although though while whereas when until if unless whether despite unaware"
    " which where who whom what why how ( having"
)
_CONCLUSIONS = word_set("so therefore thus hence consequently finally ultimately overall leaving =")
_FORMERLY = word_set("earlier initially originally previously")
_STATES = word_set("is are has be feels remains remain")
_HEDGES = word_set("or maybe perhaps possibly might may could either alternatively another possible possibility guess")
_NEGATIONS = word_set("not never neither nor longer rather instead except than without from")
_AUXILIARIES = word_set("is are was were does do did has have had would will can could")
_THINKING = word_set("think thinks thought believe believes believed expect expects assume assumes look")
_GLUE = DETERMINERS | word_set("in inside at to on with for of and or , / answer just only very both")
_FILLERS = _GLUE | _CONCLUSIONS | _HEDGES | _THINKING | _BREAKS
_FILLERS |= word_set(
    "it he she they them him i there is are be has have would will must now still currently left located also all"
    " end feel feels felt want wants wanted needed order probably likely most story based according total holds"
    " should remain remains final location back went"
)


@dataclass(frozen=True)
class _Clause:
    """A clause that affirms some answers.

    It is `direct` if it has little but them and the question's words, and `bare` if it lacks those too.
    It is `relevant` if it has any of the question's words, or "it".
    `focus` counts the believers and verbs of belief that it shares with a question about a belief.
    """

    answers: frozenset[str]
    place: int
    text: str
    aside: bool
    concludes: bool
    hedged: bool
    direct: bool
    bare: bool
    relevant: bool
    focus: int


def answers_in(reply: str, question: str, options: tuple[str, ...], story: str = "") -> frozenset[str]:
    """Return the answers that a reply settles on. There are several if it lists or hedges, or names some feelings."""
    reply = reply.rpartition("</think>")[2].partition("<think>")[0][-_LONGEST:]
    reply = _NEXT_QUESTION.split(re.sub(r"[^\S\n]+", " ", reply), 1)[0]
    *earlier, corrected = _RETRACTION.split(reply)
    for text in [corrected, reply] if earlier else [reply]:
        final, labelled = _final_part(text)
        clauses = list(_clauses(_NUMBERING.sub("", final), question, options))
        if clauses:
            return _settled(clauses, labelled, are_feelings(options), story)
    if set(options) == set(YES_OR_NO) and "contradict" in question:
        return _contradicts(reply)
    return frozenset()


def _contradicts(reply: str) -> frozenset[str]:
    """Read "The story is consistent" as no, and "It contradicts itself" as yes."""
    found = _CONTRADICTION.finditer(" ".join(words_of(reply)))
    return frozenset(
        "yes" if bool(each["denied"]) == bool(each["sound"]) else "no" for each in found if not each["asked"]
    )


def _final_part(reply: str) -> tuple[str, bool]:
    """Return the part that is set apart as the answer and True, or else the whole reply and False."""
    if tagged := _TAGGED.findall(reply):
        return _MARKUP.sub(" ", "\n".join(map("".join, tagged))), True
    reply = re.sub(" +", " ", _MARKUP.sub(" ", reply.replace("**", "")))
    for label in _LABELS:
        if found := label.search(reply):
            return reply[found.end() :], True
    return reply, False


def _settled(clauses: Sequence[_Clause], labelled: bool, feelings: bool, story: str) -> frozenset[str]:
    chosen = _answering(clauses, labelled, story)
    answers = {answer for clause in chosen for answer in clause.answers}
    for clause in clauses:
        hedge = clause.hedged and (clause.place > chosen[0].place or any(each.hedged for each in chosen))
        explains_unknown = answers == {UNKNOWN} and len(clause.answers) > 1
        if (hedge and not explains_unknown) or (feelings and clause.direct and not clause.aside):
            answers |= clause.answers
    return frozenset(answers)


def _answering(clauses: Sequence[_Clause], labelled: bool, story: str) -> Sequence[_Clause]:
    """Pick the clauses that give the answer, from among those that reason towards it or explain it."""
    first = clauses[0]
    if first.place == 0 and (first.bare or (labelled and first.direct)):
        return [clause for clause in clauses if clause is first or clause.bare or _is_listed(clause, first)]
    main = [clause for clause in clauses if not clause.aside] or clauses
    focus = max(clause.focus for clause in main)
    main = [clause for clause in main if clause.focus == focus or (clause.concludes and clause.bare)]
    direct = [clause for clause in main if clause.direct]
    if direct:
        run = [direct[-1]]
        for later, earlier in pairwise(reversed(direct)):
            if later.concludes or later.place - earlier.place > 1:
                break
            run.insert(0, earlier)
        return run
    if concluding := [clause for clause in main if clause.concludes]:
        return concluding[-1:]
    copied = len(main) > 1 and main[-1].text in " ".join(words_of(story))
    return main if copied or main[-1].aside else ([clause for clause in main if clause.relevant] or main)[-1:]


def _is_listed(clause: _Clause, first: _Clause) -> bool:
    return clause.direct and clause.place == 1 and clause.focus >= first.focus and not (clause.aside or first.bare)


def _clauses(text: str, question: str, options: tuple[str, ...]) -> Iterator[_Clause]:
    asked = list(marked(question, options))
    stems = {stem(word.text) for word in asked}
    believing = not _THINKING.isdisjoint(word.text for word in asked)
    focal = _THINKING | {name.casefold() for name in re.findall(r"(?<= )[A-Z]\w+", question)} if believing else ()
    for place, (opener, words) in enumerate(_split(list(marked(text, options)))):
        if answers := _affirmed(words, asked):
            rest = [word.text for word in words if not word.answer]
            said = {*opener, *rest}
            news = [word for word in _before_denial(words) if word not in _FILLERS and stem(word) not in stems]
            doubts = "if" not in opener and (not _HEDGES.isdisjoint(said) or {"but", "probably"} <= said)
            relevant = any(word == "it" or (word not in _FILLERS and stem(word) in stems) for word in rest)
            reports = bool(news) and not believing and not _THINKING.isdisjoint(rest)
            yield _Clause(
                answers,
                place,
                " ".join(word.text for word in words[:-1]),
                aside=not (_ASIDES.isdisjoint(opener) and _FORMERLY.isdisjoint(rest)),
                concludes=not _CONCLUSIONS.isdisjoint(opener),
                hedged=doubts and not reports and (len(news) <= 3 or rest[:1] == ["or"]),
                direct=not reports and len(news) <= (relevant and not _STATES.isdisjoint(rest)),
                bare=_GLUE.issuperset(rest) and _ASIDES.isdisjoint(opener - {"("}),
                relevant=relevant,
                focus=sum(word in focal for word in rest),
            )


def _before_denial(words: Sequence[Word]) -> list[str]:
    """Return the words that aren't answers, up to a closing denial such as "not the basket"."""
    for at, word in enumerate(words):
        if word.text in _NEGATIONS and all(any(each.answer for each in side) for side in _sides(words, at)):
            words = words[:at]
            break
    return [word.text for word in words if not word.answer]


def _split(words: Sequence[Word]) -> Iterator[tuple[set[str], list[Word]]]:
    """Yield each clause with the words that opened it. An aside ends at a comma, and a list doesn't."""
    opener, clause = set[str](), list[Word]()
    for word in (*words, Word(".")):
        text = "" if word.answer else word.text
        ends_aside = text == "," and not _ASIDES.isdisjoint(opener - {"("})
        joins = text == "and" and clause[-1:] == [Word(",")]
        if text in _BREAKS or text in _ASIDES or text in _CONCLUSIONS or ends_aside or joins:
            if clause:
                yield opener, clause
                opener, clause = opener & _CONCLUSIONS if ends_aside or text == ":" else set(), []
            opener = opener | {text}
        elif clause or text != ",":
            clause.append(word)


def _affirmed(words: Sequence[Word], asked: Sequence[Word]) -> frozenset[str]:
    """Return a clause's answers, less those that it denies or only repeats from the question."""
    found: list[int] = []
    denied = False
    for at, word in enumerate(words):
        if not word.answer:
            goes_on = word.text not in (",", "and", "to") or (word.text == "to" and not _has_source(words[:at]))
            denied = word.text in _NEGATIONS or (denied and goes_on)
        elif not (denied or _is_denied_after(words[at + 1 : at + 4]) or _is_echo(words, at, asked)):
            found.append(at)
    if not any(_GLUE.issuperset(word.text for word in words[one + 1 : two]) for one, two in pairwise(found)):
        given = {word.answer for word in asked}
        found = [at for at in found if words[at].answer not in given and "'" not in words[at].text] or found
        if any(word.text in ("has", "have") for word in asked):  # "Nora lent it to Felix" says who has it.
            found = [at for at in found if at and words[at - 1].text == "to"] or found
    answers = {words[at].answer for at in found}
    if len(found) == 1 and any(_next_word(side) in ("or", "/") for side in _sides(words, found[0])):
        answers.add(OTHER)
    return frozenset(answers)


def _has_source(words: Sequence[Word]) -> bool:
    return [word.text for word in words[-6:] if word.text in _NEGATIONS] == ["from"]


def _is_denied_after(following: Sequence[Word]) -> bool:
    first, second, *_ = [word.text for word in following] + ["", ""]
    return (
        first == "never"
        or (first, second) == ("no", "longer")
        or (first in _AUXILIARIES and second in ("not", "never", "no", "wrong", "incorrect", "empty"))
    )


def _is_echo(words: Sequence[Word], at: int, asked: Sequence[Word]) -> bool:
    """Tell whether an answer stands before the same word as in the question, as Nora does in "Nora thinks"."""
    return at + 1 < len(words) and any(
        word.answer == words[at].answer and after.text not in _GLUE and stem(after.text) == stem(words[at + 1].text)
        for word, after in pairwise(asked)
    )


def _sides(words: Sequence[Word], at: int) -> tuple[Sequence[Word], Sequence[Word]]:
    return words[:at][::-1], words[at + 1 :]


def _next_word(words: Sequence[Word]) -> str:
    return next((word.text for word in words if word.text not in _GLUE or word.text in ("or", "/")), "")

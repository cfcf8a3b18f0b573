"""A question as it was typed: whether it is one, what it supposes, its cue words and the options that it offers."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from axioms.shipped import LEXICON
from reasoner.errors import InputError, LimitError
from reasoner.word_lists import read_lists
from storyproof.reading.words import words
from storyproof.texts.typography import straight

MAX_QUESTION = 500
_REMEDY = 'Ask with who, what, which, whose, where, when, why or how, or for a yes or no: "Is the door locked?"'
_CONDITION = r"(?:if|supposing|suppose|assuming)(?: that)?"
_TAKING_FOR = r"(?:ask|beg|trade|swap|search)"  # "What did she ask him for?" asks for a thing.
# Other ways to put the same question. "Why" and "whether" are then followed by a statement.
_PARAPHRASES = (
    (r"^(?:(?:can|could) you |please )?(?:tell me|do you know),? (?=wh|how|if)(?:if\b)?", ""),
    (r"^(?:is|was) it (?:true|so|the case|correct) that |^whether ", ""),
    (r",? (?:true or false|yes or no|right|\w+n't (?:he|she|it|they))$|^true or false\W+", ""),
    (r"^(?:how come|why is it that|what (?:is|was) the reason (?:that|why))\b|^for what (?:reason|purpose)\b", "why"),
    (
        r"\b(?:is|are|was|were) (.+?) (?:most )?(?:likely|going) to (?!the|an? )(?=\w+ \w|be\b|do\b|feel\b|look\b)",
        r"will \1 ",
    ),
    (rf"^what (?!.* {_TAKING_FOR} )(did .+ \w+ing \w+|did (?:\w+ ){{2,}}(?:the|an?|his|her|that) \w+) for$", r"why \1"),
    (r"^where (.+ from)$", r"what \1"),
    (r"\b(?:right|just|straight|immediately|directly) (?=after|before|behind|in front|north|south|east|west)", ""),
    (r"(?<= )so (?=\w+$)", ""),
    (r"^(where .+) (?:to|at)(?=$| (?:after|before|when|while)\b)", r"\1"),
    (r"^(?!(?:wh\w+|how|is|are|was|were|do|does|did)\b)(\S+ .+) (is|are|was|were)$", r"what \2 \1"),
    (r"\b((?:like|love|enjoy)\b.*) (?:the most|the best|most)$", r"\1 best"),
    (r"^what (?:time|part) of (?:the )?(?:day|year) (?=did|does|do)", "when "),
    (r"\beveryday\b", "every day"),
    (r"^who(?:'s| has| have) got\b", "who has"),
    (r"^(what|which) (?:was|is) the (first|last) thing (.+)", r"\1 was the thing \3 \2"),
    (r"^who (?:was|is) the (first|last)(?: one| person)? to (.+)", r"who will \2 \1"),
    (r"^(how many .*) (?:left(?: over)?|remaining)\b(?! (?:the|for|home)\b)", r"\1"),
)


@dataclass(frozen=True)
class Question:
    """`text` is what remains to be parsed. `options` are those that follow a comma, as in "Who won, Ida or Bo?"."""

    text: str
    supposed: str = ""
    cues: frozenset[str] = frozenset()
    options: tuple[str, ...] = ()
    written: str = ""


def questions_in(written: str, names: Mapping[str, str]) -> list[Question]:
    """One question, or two that are joined by "and". What is no question at all is refused.

    `names` has the story's spelling of each name, by its lower case.
    """
    if len(written) > MAX_QUESTION:
        raise LimitError(f"a question has at most {MAX_QUESTION} characters, and this has more: {written[:60]}...")
    parts = re.split(
        r"(?i),? and (?=(?:wh(?:at|o|y|ere|en)|how) (?:did|does|do|was|is|were|are|many)\b|who \w+ed\b)", written
    )
    return [_question(part, names) for part in (parts if all(len(part.split()) > 2 for part in parts) else [written])]


def _question(written: str, names: Mapping[str, str]) -> Question:
    text = re.sub(r" (?='s\b|n't\b)", "", " ".join(straight(written).split()))
    marked, text = "?" in text[-3:], text.rstrip("?.! ")
    text = re.sub(r"\b[A-Za-z]+\b", lambda word: _recased(word[0], names, text.isupper()), text)
    text, supposed = _without_condition(re.sub(r"(?i)^what if\b", "what would happen if", text))
    before = text = _with_opening_last(text)
    for pattern, replacement in _PARAPHRASES:
        text = re.sub(pattern, replacement, text, flags=re.IGNORECASE)
    if not (_opens_question(text) or ((marked or text != before) and len(text.split()) > 1)):
        raise InputError(f"this is not a question: {written}", _REMEDY)
    text, options = _without_options(text)
    cues = {cue for found in _cue_pattern().finditer(text) for cue in _cues()[found[0].lower()]}
    text = " ".join(_cue_pattern().sub("", text).split()).strip(", ")
    if text.lower().startswith(("where", "who")) and text.endswith(" before"):
        text, cues = text.removesuffix(" before"), cues | {"earlier"}
    return Question(f"{text[:1].upper()}{text[1:]}?", supposed, frozenset(cues), options, written)


def _recased(word: str, names: Mapping[str, str], shouted: bool) -> str:
    lower = word.lower()
    return names.get(lower) or ("I" if lower == "i" else lower if shouted or lower in words("pronouns") else word)


def _opens_question(text: str) -> bool:
    first, second, *_ = [*re.findall(r"[a-z]+?(?=n't|\b)", text.lower()), "", ""]
    asking = words("question words")
    opens = first in asking | words("forms of be") | words("auxiliaries")
    return opens or (first in words("prepositions that open a question") and second in asking)


def _without_condition(text: str) -> tuple[str, str]:
    """The question, and the statement that it supposes."""
    asking = r"(?:wh\w+|how|would|will|could|can|might|is|are|was|were|does|do|did)"
    if found := re.fullmatch(
        rf"(?i){_CONDITION} (.+?)(?:[,.] (?:then )?(?={asking}\b)| (?=wh(?:at|ere|o) w))(.+)", text
    ):
        supposed, text = found.groups()
    elif found := re.fullmatch(rf"(?i)(.*\b(?:would|will|could|can|might)\b.*?),? {_CONDITION} (.+)", text):
        text, supposed = found.groups()
    else:
        return text, ""
    # Of several clauses that fit a supposition, the rules take the last.
    supposed = re.sub(r" (?:instead|again|(?:the|that) last time)$", "", re.sub(r"'d\b", " had", supposed))
    return text, f"{supposed[:1].upper()}{supposed[1:]}."


def _with_opening_last(text: str) -> str:
    """ "When the bell rang, who left" as "who left when the bell rang"."""
    opening, comma, rest = text.partition(", ")
    subordinate = opening.lower().startswith("when ") and not _opens_question(opening[5:])
    if comma and _opens_question(rest) and (subordinate or not _opens_question(opening)):
        return f"{rest} {opening[:1].lower()}{opening[1:]}"
    return text


def _without_options(text: str) -> tuple[str, tuple[str, ...]]:
    found = re.fullmatch(r"(?i)((?:wh|how).+?)(?:[,:?]| -+) (.+ or .+)", text)
    return (found[1], tuple(re.split(r",? or |, ", found[2]))) if found else (text, ())


@cache
def _cues() -> dict[str, list[str]]:
    lists = read_lists(LEXICON / "asking.txt").items()
    tags = {name.split()[1]: entries for name, entries in lists if name.startswith("cue ")}
    return {entry: [tag for tag in tags if entry in tags[tag]] for entries in tags.values() for entry in entries}


@cache
def _cue_pattern() -> re.Pattern[str]:
    """ "First" and "last" are cues only as adverbs, and not in "the first prize" or "last night"."""
    entries = "|".join(sorted(_cues().keys() - {"first", "last", "latest", "earliest"}, key=len, reverse=True))
    determiners = "".join(f"(?<!\\b{word} )" for word in ("the", "a", "his", "her", "their", "my", "s"))
    times = r"(?! (?:night|week|month|year|summer|winter|\w+day|prize|place|name)\b)"
    return re.compile(
        rf"\b(?:{entries})\b(?! of\b)|{determiners}\b(?:first|last|latest|earliest)\b{times}", re.IGNORECASE
    )

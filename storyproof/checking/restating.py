"""A character's facts as a person would state them, where that is plainer than the rules' own phrases."""

from reasoner.atoms import Atom, Value
from reasoner.wording import count_noun
from storyproof.reading.plurals import singular

_UNCOUNTED = ("eyes", "hair", "skin", "fur")


def restated(aspect: Value, value: Value) -> str:
    """A sentence for this value of the aspect, or "". It is for the reader to show whether it is read back as that."""
    match aspect, value:
        case Atom("skill", (Atom("any", (kind,)), verb, detail)), Atom("unable", _):
            return f"No {kind} can {f'{verb} {detail}'.strip()}."
        case Atom("look", (_, Atom("its", (str(who), str(part))))), str(look) if who[:1].isupper():
            return f"{who} has {f'{look} {part}' if part in _UNCOUNTED else count_noun(f'{look} {part}').indefinite}."
        case Atom("look", (scale, str(who))), str(look) if who[:1].isupper():
            return f"{who} is {look}{'-handed' * (scale == Atom('handedness'))}."
        case Atom(name, (str(who), *others)), _ if who[:1].isupper() and (said := _predicate(name, others, value)):
            return f"{who} {said}."
    return ""


def _predicate(aspect: str, others: list[Value], value: Value) -> str:
    match aspect, others, value:
        case "age", [], Atom("exactly", (years,)):
            return f"is {years} {'year' if years == 1 else 'years'} old"
        case "birth", [], Atom("exactly", (year,)):
            return f"was born in {year}"
        case "feature", ["hair"], Atom("without_any", _):
            return "is bald"
        case "feature", [str(part)], Atom(shown, _) if part != "hair":
            some = part if part.endswith("s") else count_noun(part).indefinite
            return f"has {some if shown == 'with_some' else f'no {part}'}"
        case "job" | "rank" | "species", [], str(noun):
            return f"is {count_noun(noun).indefinite}"
        case "relatives" | "parts", [str(nouns)], Atom("exactly", (number,)):
            return f"has {number or 'no'} {singular(nouns) if number == 1 else nouns}"
        case "comparison", [other, scale], Atom(degree, _):
            more, less = ("older", "younger") if scale == Atom("age") else ("taller", "shorter")
            return f"is {more if degree == 'more' else less} than {other}"
        case "skill", ["see" | "hear" as sense, ""], Atom("unable", _):
            return "is blind" if sense == "see" else "is deaf"
        case "skill", [verb, detail], Atom("unable", _):
            return f"can't {verb} {detail}".strip()
        case "diet", ["meat"], _:
            return "is a vegetarian"
    return ""

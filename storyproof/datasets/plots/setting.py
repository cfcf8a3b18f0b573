"""The people, places, things and goals that play the parts of a scene, drawn from the graph."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from random import Random

from reasoner.atoms import Atom
from reasoner.errors import InputError
from storyproof.reading.first_names import first_names


def _parts(letter: str, count: int) -> tuple[Atom, ...]:
    return tuple(Atom(f"{letter}{number}") for number in range(1, count + 1))


AGENTS, PROPS, BOXES, GOALS, ERRANDS = (_parts(*each) for each in zip("axcge", (8, 2, 5, 3, 2), strict=True))
MAIN_ROOM, *OTHER_ROOMS = _parts("r", 3)
OCCASION = Atom("o1")
SORTS = {
    "prop": PROPS,
    "box": BOXES,
    "goal": GOALS + ERRANDS,
    "room": (MAIN_ROOM, *OTHER_ROOMS),
    "occasion": (OCCASION,),
}
_TOOL_OF = dict(zip(GOALS, (PROPS[0], *PROPS), strict=True))
_RENEWED, _SUBSTITUTE = 0.7, 0.4
_USUAL = (
    4  # The more rooms have a container, the likelier it is by far, so that no answer is known by being named at all.
)
_LONG = 24  # A story that has named more than so many people and things may come back to a goal.


def cast(characters: int) -> list[Atom]:
    """The facts that say which parts there are."""
    agents = AGENTS[:characters]
    return [
        Atom.of("main_room", MAIN_ROOM),
        Atom.of("key_prop", PROPS[0]),
        *(Atom.of("part", Atom(sort), part) for sort, parts in {"person": agents, **SORTS}.items() for part in parts),
        *(Atom.of("tool_of", *pair) for pair in _TOOL_OF.items()),
        *(Atom.of("errand", *pair) for pair in zip(ERRANDS, OTHER_ROOMS, strict=True)),
        *(Atom.of("lead", number + 1, agents[number % characters]) for number in range(4)),
    ]


@dataclass(frozen=True)
class Setting:
    """The label that plays each part, and all that the story has `told` of so far."""

    labels: Mapping[Atom, str]
    told: frozenset[str] = frozenset()


class Props:
    """What a graph has to stage a plot with, from the tables of the sense rules."""

    def __init__(self, tables: Mapping[str, Sequence[Sequence[str]]]) -> None:
        self._uses: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        for tool, goal, room in tables["prop_for"]:
            self._uses[room][tool].append(goal)
        self._boxes, self._chores = _by_last(tables["storage_in"]), _by_last(tables["chore_at"])
        self._usual = Counter(box for box, _ in tables["storage_in"])
        self._synonyms = {(one, other) for one, other in tables["same_thing"]}
        self._occasions = _by_last(tables["occasion_in"])
        self._traits = _by_last((name, thing) for thing, name in tables["has_trait"])
        self.trait_names = sorted({name for _, name in tables["has_trait"]})
        self._places = sorted(self._chores if len(self._chores) > 2 else {*self._chores, *_flat(tables["is_room"])})
        self._rooms = [
            room
            for room, tools in self._uses.items()
            if len(self._unlike(tools, len(PROPS))) == len(PROPS)
            and len(self._unlike(self._boxes[room], 9)) >= len(BOXES)
        ]
        if not self._rooms or len(self._places) < 3:
            remedy = (
                f"It needs three rooms, and in one of them {len(PROPS)} small tools with uses and {len(BOXES)} "
                "containers that take anything, which a typed table marks `storage`."
            )
            raise InputError("this graph has no room to stage a plot in", remedy)

    def draw(self, characters: int, occasion: bool, chance: Random) -> Setting:
        """The first scene's setting. A tool with several uses is likelier to be the one that the story is about."""
        room = chance.choices(self._rooms, [len(self._uses[room]) for room in self._rooms])[0]
        uses, tools, boxes = self._uses[room], list[str](), list[str]()
        while len(tools) < len(PROPS) or len(boxes) < len(BOXES):
            [first] = chance.choices(list(uses), [min(len(goals), 3) for goals in uses.values()])
            others = chance.sample(list(uses), len(uses))
            if chance.random() < _SUBSTITUTE:
                others.sort(key=lambda other: set(uses[other]).isdisjoint(uses[first]))
            tools = self._unlike([first, *others], len(PROPS))
            usual = sorted(self._boxes[room], key=lambda box: chance.expovariate(self._usual[box] ** _USUAL))
            boxes = self._unlike(usual, len(BOXES))
        places = chance.sample([place for place in self._places if place != room], len(OTHER_ROOMS))
        names = _mixed(characters, chance)
        parts = (*AGENTS[:characters], *PROPS, *BOXES, MAIN_ROOM, *OTHER_ROOMS)
        labels = dict(zip(parts, [*names, *tools, *boxes, room, *places], strict=True))
        if occasion and self._occasions[room]:
            labels[OCCASION] = chance.choice(self._occasions[room])
        return self.renewed(Setting(labels), (), labels, chance)

    def renewed(self, setting: Setting, named: Collection[Atom], kept: Collection[Atom], chance: Random) -> Setting:
        """The next scene's setting. A goal that is done gives way to another, and mostly so does a tool or a room."""
        labels = dict(setting.labels)
        told = setting.told.union(labels[part] for part in named)
        uses = self._uses[labels[MAIN_ROOM]]
        for part, all_of_them in (*((prop, uses) for prop in PROPS), *((room, self._places) for room in OTHER_ROOMS)):
            if part not in kept and labels[part] in told and chance.random() < _RENEWED:
                others = told.intersection(uses).union(labels[other] for other in (*PROPS, *SORTS["room"]))
                fresh = [each for each in all_of_them if not any(self._alike(each, other) for other in others)]
                labels[part] = chance.choice(fresh) if fresh else labels[part]
        offers = {goal: uses[labels[tool]] for goal, tool in _TOOL_OF.items()}
        offers |= {errand: self._chores[labels[room]] for errand, room in zip(ERRANDS, OTHER_ROOMS, strict=True)}
        for part, offered in offers.items():
            if part not in kept:
                labels.pop(part, None)
                free = [goal for goal in offered if goal not in labels.values()]
                again = free if len(told) > _LONG and chance.random() < _RENEWED else []
                if free := [goal for goal in free if goal not in told] or again:
                    labels[part] = chance.choice(free)
        return Setting(labels, told)

    def facts(self, setting: Setting) -> Iterator[Atom]:
        """Which parts are played, and what the graph says of those who play them."""
        labels = setting.labels
        uses = self._uses[labels[MAIN_ROOM]]
        yield from (Atom("supplied", (part,)) for part in (*GOALS, *ERRANDS, OCCASION) if part in labels)
        for goal in GOALS:
            yield from (Atom("used_for", (tool, goal)) for tool in PROPS if labels.get(goal) in uses[labels[tool]])
        for part in (*PROPS, *BOXES):
            yield from (Atom("has_trait", (part, Atom(name))) for name in self._traits[labels[part]])

    def _alike(self, label: str, other: str) -> bool:
        """Whether a reader could take one for the other: a knife and a bread knife, or a spanner and a wrench."""
        head, other_head = (each.rpartition(" ")[2] for each in (label, other))
        return (
            head in other
            or other_head in label
            or not self._synonyms.isdisjoint([(head, other_head), (other_head, head)])
        )

    def _unlike(self, labels: Iterable[str], most: int) -> list[str]:
        kept: list[str] = []
        for label in labels:
            if len(kept) < most and not any(self._alike(label, other) for other in kept):
                kept.append(label)
        return kept


def _mixed(count: int, chance: Random) -> list[str]:
    """Names whose pronouns differ as far as can be, so that more of those fit just one person."""
    by_pronouns = chance.sample(_names_by_pronouns(), len(_names_by_pronouns()))
    names = [
        name for each in zip(*(chance.sample(group, count) for group in by_pronouns), strict=True) for name in each
    ]
    return chance.sample(names[:count], count)


@cache
def _names_by_pronouns() -> list[list[str]]:
    return list(_by_last((name, pronouns[0]) for name, pronouns in first_names().items()).values())


def _by_last(rows: Iterable[Sequence[str]]) -> dict[str, list[str]]:
    grouped = defaultdict(list)
    for value, key in rows:
        grouped[key].append(value)
    return grouped


def _flat(rows: Iterable[Sequence[str]]) -> Iterator[str]:
    return (label for row in rows for label in row)

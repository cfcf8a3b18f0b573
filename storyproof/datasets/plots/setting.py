"""The people, places, things and goals that play the parts of a scene, drawn from the graph."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from reasoner.atoms import Atom
from reasoner.errors import InputError
from storyproof.reading.names import first_names


def _parts(letter: str, count: int) -> tuple[Atom, ...]:
    return tuple(Atom(f"{letter}{number}") for number in range(1, count + 1))


AGENTS, PROPS, BOXES, GOALS, ERRANDS = (_parts(*each) for each in zip("axcge", (8, 3, 5, 4, 2), strict=True))
MAIN_ROOM, *OTHER_ROOMS = _parts("r", 3)
_RENEWED, _SUBSTITUTE = 0.7, 0.4
_LONG = 18  # A story that has named more than so many people and things may come back to a goal.


def cast(characters: int) -> list[Atom]:
    """The facts that say which parts there are."""
    agents = AGENTS[:characters]
    sorts = {"person": agents, "prop": PROPS, "box": BOXES, "goal": GOALS + ERRANDS, "room": (MAIN_ROOM, *OTHER_ROOMS)}
    return [
        Atom.of("main_room", MAIN_ROOM),
        Atom.of("key_prop", PROPS[0]),
        *(Atom.of("part", Atom(sort), part) for sort, parts in sorts.items() for part in parts),
        *(Atom.of("errand", *pair) for pair in zip(ERRANDS, OTHER_ROOMS, strict=True)),
        *(Atom.of("lead", number + 1, agents[number % characters]) for number in range(4)),
    ]


@dataclass(frozen=True)
class Setting:
    """The label that plays each part, what all the work is for, and all that the story has `told` of so far."""

    labels: Mapping[Atom, str]
    occasion: str
    told: frozenset[str] = frozenset()


class Props:
    """What a graph has to stage a plot with, from the tables of the sense rules."""

    def __init__(self, tables: Mapping[str, Sequence[Sequence[str]]]) -> None:
        self._uses: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        for tool, goal, room in tables["prop_for"]:
            self._uses[room][tool].append(goal)
        self._boxes, self._chores = _by_last(tables["storage_in"]), _by_last(tables["chore_at"])
        self._occasions = _by_last(tables["occasion_in"])
        self._traits = _by_last((name, thing) for thing, name in tables["trait"])
        self.trait_names = sorted({name for _, name in tables["trait"]})
        self._places = sorted(self._chores if len(self._chores) > 2 else {*self._chores, *_flat(tables["is_room"])})
        self._rooms = [
            room
            for room, tools in self._uses.items()
            if len(_unlike(tools, len(PROPS))) == len(PROPS) and len(_unlike(self._boxes[room], 9)) >= len(BOXES)
        ]
        if not self._rooms or len(self._places) < 3:
            remedy = (
                f"It needs three rooms, and in one of them {len(PROPS)} small tools with uses and {len(BOXES)} "
                "containers that take anything, which a typed table marks `storage`."
            )
            raise InputError("this graph has no room to stage a plot in", remedy)

    def draw(self, characters: int, chance: Random) -> Setting:
        room = chance.choices(self._rooms, [len(self._uses[room]) for room in self._rooms])[0]
        uses, tools, boxes = self._uses[room], list[str](), list[str]()
        while len(tools) < len(PROPS) or len(boxes) < len(BOXES):
            first, *others = chance.sample(list(uses), len(uses))
            if chance.random() < _SUBSTITUTE:
                others.sort(key=lambda other: set(uses[other]).isdisjoint(uses[first]))
            tools = _unlike([first, others[0], *chance.sample(others, len(others))], len(PROPS))
            boxes = _unlike(chance.sample(self._boxes[room], len(self._boxes[room])), len(BOXES))
        places = chance.sample([place for place in self._places if place != room], len(OTHER_ROOMS))
        names = chance.sample(list(first_names()), characters)
        parts = (*AGENTS[:characters], *PROPS, *BOXES, MAIN_ROOM, *OTHER_ROOMS)
        return Setting(
            dict(zip(parts, [*names, *tools, *boxes, room, *places], strict=True)),
            chance.choice(self._occasions[room] or [""]),
        )

    def renewed(self, setting: Setting, named: Collection[Atom], kept: Collection[Atom], chance: Random) -> Setting:
        """The setting of the next scene. A goal that is done gives way to another, and now and then so does a tool."""
        labels = dict(setting.labels)
        told = setting.told.union(labels[part] for part in named)
        uses = self._uses[labels[MAIN_ROOM]]
        for part in PROPS:
            if part not in kept and labels[part] in told and chance.random() < _RENEWED:
                others = told.intersection(uses).union(labels[other] for other in PROPS)
                fresh = [tool for tool in uses if not any(_alike(tool, other) for other in others)]
                labels[part] = chance.choice(fresh) if fresh else labels[part]
        offers = [uses[labels[tool]] for tool in (*PROPS, PROPS[0])]
        offers += [self._chores[labels[place]] for place in OTHER_ROOMS]
        for part, offered in zip((*GOALS, *ERRANDS), offers, strict=True):
            if part not in kept:
                labels.pop(part, None)
                free = [goal for goal in offered if goal not in labels.values()]
                if free := [goal for goal in free if goal not in told] or free * (
                    len(told) > _LONG and chance.random() < _RENEWED
                ):
                    labels[part] = chance.choice(free)
        return Setting(labels, setting.occasion, told)

    def facts(self, setting: Setting) -> Iterator[Atom]:
        """What the graph says of those in the parts."""
        labels = setting.labels
        uses = self._uses[labels[MAIN_ROOM]]
        for goal in filter(labels.__contains__, GOALS):
            yield from (Atom.of("used_for", tool, goal) for tool in PROPS if labels[goal] in uses[labels[tool]])
        yield from (Atom.of("chore", *pair) for pair in zip(ERRANDS, OTHER_ROOMS, strict=True) if pair[0] in labels)
        for part in (*PROPS, *BOXES):
            yield from (Atom.of("trait", part, Atom(name)) for name in self._traits[labels[part]])


def _by_last(rows: Iterable[Sequence[str]]) -> dict[str, list[str]]:
    grouped = defaultdict(list)
    for value, key in rows:
        grouped[key].append(value)
    return grouped


def _flat(rows: Iterable[Sequence[str]]) -> Iterator[str]:
    return (label for row in rows for label in row)


def _alike(label: str, other: str) -> bool:
    """Whether a reader could take one for the other, as with a knife and a bread knife, or a box and a toolbox."""
    return label.rpartition(" ")[2] in other or other.rpartition(" ")[2] in label


def _unlike(labels: Iterable[str], most: int) -> list[str]:
    kept: list[str] = []
    for label in labels:
        if len(kept) < most and not any(_alike(label, other) for other in kept):
            kept.append(label)
    return kept

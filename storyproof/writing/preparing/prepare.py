"""`prepare`: a corpus of stories, generalised and simplified for training."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import orjson

from kb.language import load_genders, load_wordnet
from reasoner.errors import InputError, needing
from reasoner.paths import Paths, as_paths
from reasoner.seal import SEAL, rows_have_keys
from reasoner.staging import check_replaceable, staged_file
from storyproof.models.labels import FORMAT, marked
from storyproof.reading.nouns import Nouns
from storyproof.reading.parser import Parser
from storyproof.texts.story import Unreadable
from storyproof.writing.preparing.corpus import Unit, read_corpus
from storyproof.writing.preparing.entity_list import EntityList, read_entity_list
from storyproof.writing.preparing.generalising import Generaliser

_STEPS = (
    "stories",
    "sentences",
    "too long",
    "no verb",
    "only be",
    "sentences kept",
    "stories kept",
    "names",
    "mentions",
    "progressives",
    "passives",
    "passives left",
)


@dataclass(frozen=True)
class Prepared:
    """A prepared corpus.

    `counts` has what each step read, dropped or rewrote. The `unreadable` records were left out.
    """

    file: Path
    counts: dict[str, int]
    unreadable: tuple[Unreadable, ...]
    listed_names: int
    tags_passed_over: dict[str, int]


def prepare(
    sources: Paths,
    out: str | Path,
    *,
    entities: str | Path | None = None,
    story_is: Unit = "file",
    progress: Callable[[int, int], object] = lambda done, planned: None,
) -> Prepared:
    """Write `out`, a JSONL file with a line for each story. `story_is` tells how plain text is divided."""
    out, paths = Path(out), as_paths(sources)
    check_replaceable([out], _is_ours, [*paths, Path(entities)] if entities else paths)
    listed = read_entity_list(Path(entities)) if entities else EntityList()
    stories = list(read_corpus(paths, story_is, out))
    with needing("language", "preparing a corpus"):
        nouns, genders = Nouns(load_wordnet()), load_genders()
    parser, counts = Parser(genders), Counter[str]()
    generaliser = Generaliser(parser, nouns, genders, listed.kinds)
    unreadable = tuple(story for story in stories if isinstance(story, Unreadable))
    with staged_file(out, _is_ours) as partial, partial.open("wb") as file:
        for done, story in enumerate(stories):
            progress(done, len(stories))
            if isinstance(story, Unreadable):
                continue
            found = generaliser.generalise(parser.sentences(story.text) if isinstance(story.text, str) else story.text)
            counts += found.counts + Counter({"stories": 1, "sentences kept": len(found.sentences)})
            if found.sentences:
                counts["stories kept"] += 1
                row = {
                    "format": FORMAT,
                    "id": story.id,
                    "group": str(group) if (group := story.row.get("group")) is not None else None,
                    "text": marked(found.sentences),
                    "names": {label: bearer.name for label, bearer in found.cast.items()},
                    "seal": SEAL.blank,
                }
                file.write(orjson.dumps(row) + b"\n")
        if not counts["stories kept"]:
            raise unreadable[0].error if unreadable else InputError('no sentence has a verb other than "be"')
        file.flush()
        SEAL.fill(partial)
    steps = {step: counts[step] for step in _STEPS}
    return Prepared(out, steps, unreadable, len(listed.kinds), dict(listed.passed_over.most_common()))


def _is_ours(corpus: Path) -> bool:
    """Tell whether `prepare` wrote this corpus. Every row has the seal, so that it survives the removal of rows."""
    return SEAL.is_intact(corpus, lambda path: rows_have_keys(path, "format", "id", "group", "text", "names"))

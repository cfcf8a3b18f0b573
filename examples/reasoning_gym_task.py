"""Plots as a task of reasoning-gym, with `score_answer` as its reward. Importing this file registers the task.

pip install reasoning-gym
python examples/reasoning_gym_task.py
"""

from collections.abc import Generator
from dataclasses import asdict, dataclass
from typing import Any

import reasoning_gym
from reasoning_gym.dataset import ProceduralDataset
from reasoning_gym.factory import register_dataset

import storyproof

NAME = "storyproof_plots"
INSTRUCTION = (
    "People believe what they last saw or were told. Answer in a few words, and for a feeling name the most exact one. "
    'If the story leaves it open, the answer is "unknown".'
)
Dial = int | tuple[int, int]


@dataclass
class PlotsConfig:
    """Each dial is a number or a (least, most) pair. One that is None has storyproof's default."""

    seed: int | None = None
    size: int = 500
    steps: Dial | None = None
    characters: Dial | None = None
    belief_order: Dial | None = None
    distractors: Dial | None = None
    hops: Dial | None = None
    types: tuple[str, ...] = ()
    flawed: bool = False


class PlotsDataset(ProceduralDataset):
    """Items that are read in order share one solver process, which `close` ends. A jump starts another."""

    def __init__(self, config: PlotsConfig) -> None:
        super().__init__(config, config.seed, config.size)
        self._rows: Generator[dict[str, Any], None, None] | None = None
        self._next = 0

    def __getitem__(self, idx: int) -> dict[str, Any]:
        if self._rows is None or idx != self._next:
            self.close()
            options = {
                name: value for name, value in asdict(self.config).items() if name != "size" and value is not None
            }
            self._rows = storyproof.plots(**options | {"seed": self.seed, "start": idx})
        row, self._next = next(self._rows), idx + 1
        how = "Answer yes or no." if self.config.flawed else INSTRUCTION
        return {
            "question": f"{row['story']}\n\n{row['question']} {how}",
            "answer": row["answer"],
            "metadata": {"source_dataset": NAME, "source_index": idx, "difficulty": row["dials"], "row": row},
        }

    def score_answer(self, answer: str | None, entry: dict[str, Any]) -> float:
        return storyproof.score_answer(entry["metadata"]["row"], answer)

    def close(self) -> None:
        if self._rows is not None:
            self._rows.close()
        self._rows = None


register_dataset(NAME, PlotsDataset, PlotsConfig)

if __name__ == "__main__":
    task = reasoning_gym.create_dataset(NAME, seed=1, size=3, steps=(8, 12))
    for entry in task:
        print(entry["question"])
        for reply in (f"Answer: {entry['answer']}", " or ".join([*entry["metadata"]["row"]["options"], "unknown"])):
            print(f"{task.score_answer(reply, entry)} for {reply!r}")
    task.close()

"""The language model that `explain` is compared with. It gives no proof."""

from functools import cached_property
from typing import Any

from storyproof import Story


class Peer:
    name = "flan-t5-base"

    def answer(self, story: Story) -> str:
        tokenizer, model = self._loaded
        prompt = tokenizer(f"{story.prose}\n\nQuestion: {story.question}\nAnswer:", return_tensors="pt")
        return str(tokenizer.decode(model.generate(**prompt, max_new_tokens=24)[0], skip_special_tokens=True))

    @cached_property
    def _loaded(self) -> tuple[Any, Any]:
        from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

        source = f"google/{self.name}"
        return AutoTokenizer.from_pretrained(source), AutoModelForSeq2SeqLM.from_pretrained(source)

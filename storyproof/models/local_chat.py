"""A local model with a chat template, which is asked as a served one is."""

import random
from collections.abc import Callable, Sequence
from itertools import groupby

import torch
from jinja2 import TemplateError

from reasoner.errors import InputError
from storyproof.models.client import Client, Message, Reply, Request, excerpt, reply_in
from storyproof.models.context import Context
from storyproof.models.local import LanguageModel
from storyproof.models.proposing import TOP_K, nucleus


class LocalChat(Client):
    """Requests in a row with the same messages share one reading of them. It has no cache, and keeps to no schema."""

    def __init__(self, model: LanguageModel) -> None:
        super().__init__(model.name)
        self.room = model.window * 3 // 2
        self._model = model
        model.network.eval()
        ends = model.network.generation_config.eos_token_id
        self._ends = {model.end, *(ends if isinstance(ends, list) else [ends])}

    def ask(self, requests: Sequence[Request], answered: Callable[[int], object] = int) -> list[Reply]:
        replies: list[Reply] = []
        for messages, group in groupby(requests, lambda request: request.messages):
            alike, prompt = list(group), self._prompt(messages)
            for request, tokens in zip(alike, self._generate(prompt, alike), strict=True):
                ended = bool(tokens) and tokens[-1] in self._ends
                text = self._model.tokenizer.decode(tokens[: len(tokens) - ended], skip_special_tokens=True)
                completion = {
                    "choices": [{"message": {"content": text}, "finish_reason": "stop" if ended else "length"}],
                    "usage": {"prompt_tokens": len(prompt), "completion_tokens": len(tokens)},
                }
                too_long = Reply(failure=f"the prompt is longer than the {self._model.window:,} tokens that are read")
                replies.append(reply_in(completion, request) if tokens else too_long)
                self.usage.add(replies[-1], completion)
            answered(len(replies))
        return replies

    def _prompt(self, messages: Sequence[Message]) -> list[int]:
        """A special token in a story is parted by a space, so that it is text and can't end the user's turn."""
        tokenizer, plain = self._model.tokenizer, []
        for message in messages:
            content = message["content"]
            for token in tokenizer.added_tokens_decoder.values():
                if token.special:
                    content = content.replace(token.content, f"{token.content[0]} {token.content[1:]}")
            plain.append({**message, "content": content})
        try:
            text = tokenizer.apply_chat_template(
                plain, add_generation_prompt=True, tokenize=False, enable_thinking=False
            )
        except (TemplateError, ValueError) as error:
            raise InputError(f"{self.model}'s chat template fails: {excerpt(str(error))}", "Add --no-chat.") from None
        return list(tokenizer.encode(text, add_special_tokens=False, verbose=False))

    @torch.inference_mode()
    def _generate(self, prompt: list[int], requests: Sequence[Request]) -> list[list[int]]:
        written: list[list[int]] = [[] for _ in requests]
        if (room := self._model.window - len(prompt)) <= 0:
            return written
        chances = [random.Random(request.sampling.get("seed", 0)) for request in requests]
        context = Context.empty(self._model.network)
        context.read([prompt])
        places = dict.fromkeys(range(len(requests)), 0)  # Of each unfinished request, its row in the context.
        while True:
            assert context.logits is not None
            best, tokens = context.logits.topk(TOP_K)
            for at, place in list(places.items()):
                sampling, rank = requests[at].sampling, 0
                if temperature := sampling.get("temperature", 1):
                    shares = nucleus(best[place], temperature, sampling.get("top_p", 1))
                    [rank] = chances[at].choices(range(TOP_K), shares.tolist())
                written[at].append(int(tokens[place, rank]))
                if written[at][-1] in self._ends or len(written[at]) >= min(room, requests[at].max_tokens):
                    del places[at]
            if not places:
                return written
            context.keep(list(places.values()))
            context.read([written[at][-1:] for at in places])
            places = {at: place for place, at in enumerate(places)}

"""Candidates for a story's next sentence. The prompt is read once, and each candidate stops at its sentence's end."""

import random
import re
from collections.abc import Sequence
from dataclasses import dataclass

import torch

from storyproof.models.context import Context
from storyproof.models.local import LanguageModel
from storyproof.models.proposal import Proposal
from storyproof.models.sentence_end import sentence_in

MAX_TOKENS = 32
TEMPERATURE, TOP_K, TOP_P = 0.7, 40, 0.9
_OPENING = re.compile(r'[\u0120\u2581 ]"?[A-Z]')  # A space as byte-level and SentencePiece vocabularies spell it.


@dataclass(frozen=True)
class _Hypothesis:
    """The tokens of an unfinished candidate, and their total log probability."""

    number: int
    tokens: tuple[int, ...] = ()
    score: float = 0


class Proposer:
    """A source of candidate sentences from a language model, by sampling or by beam search."""

    def __init__(self, model: LanguageModel) -> None:
        self.model = model
        model.network.eval()
        self._prompt = Context.empty(model.network)
        self._openings = [token for word, token in model.tokenizer.get_vocab().items() if _OPENING.match(word)]

    def forget(self) -> None:
        """Drop the cache. Arithmetic on a cache rounds a little differently, so each story starts without one."""
        self._prompt = Context.empty(self.model.network)

    def prompt(self, heading: str, sentences: Sequence[str]) -> list[int]:
        """Tokenise the heading and the latest sentences that fit.

        Old sentences are dropped half a window at a time, so that the cache stays valid in between.
        """
        room = self.model.window - MAX_TOKENS
        head = self.model.encode(heading)
        kept: list[list[int]] = []
        size = len(head)
        for sentence in sentences:
            kept.append(self.model.encode(f" {sentence}")[1:][len(head) - room :])
            size += len(kept[-1])
            if size > room:
                while len(kept) > 1 and size > room // 2:
                    size -= len(kept.pop(0))
        return [*head, *(token for tokens in kept for token in tokens)]

    @torch.inference_mode()
    def sample(self, prompt: list[int], count: int, seed: str) -> list[Proposal]:
        """Sample `count` candidates.

        Each candidate has random numbers of its own, so it doesn't depend on the others.
        """
        context, scores = self._start(prompt)
        chances = [random.Random(f"{seed} {number}") for number in range(count)]
        rows, places, found = [_Hypothesis(number) for number in range(count)], [0] * count, {}
        while rows:
            best, tokens = scores.topk(TOP_K)
            shares = nucleus(best, TEMPERATURE, TOP_P)
            going = []
            for row, place in zip(rows, places, strict=True):
                [rank] = chances[row.number].choices(range(TOP_K), shares[place].tolist())
                longer = _Hypothesis(
                    row.number, (*row.tokens, int(tokens[place, rank])), row.score + float(best[place, rank])
                )
                if proposal := self._finished(longer):
                    found[row.number] = proposal
                else:
                    going.append((longer, place))
            rows, places, scores = [row for row, _ in going], list(range(len(going))), self._advance(context, going)
        return [found[number] for number in range(count)]

    @torch.inference_mode()
    def beams(self, prompt: list[int], count: int) -> list[Proposal]:
        """Return the likeliest sentences by beam search, best first. A beam that ends makes the search narrower."""
        context, scores = self._start(prompt)
        rows, found = [_Hypothesis(0)], list[Proposal]()
        while rows:
            totals = scores + torch.tensor([[row.score] for row in rows])
            going = []
            for total, index in zip(*totals.flatten().topk(count - len(found)), strict=True):
                place, token = divmod(int(index), scores.shape[1])
                longer = _Hypothesis(0, (*rows[place].tokens, token), float(total))
                if proposal := self._finished(longer):
                    found.append(proposal)
                else:
                    going.append((longer, place))
            rows, scores = [row for row, _ in going], self._advance(context, going)
        return sorted(found, key=lambda proposal: -proposal.score)

    def _start(self, prompt: list[int]) -> tuple[Context, torch.Tensor]:
        """Return a copy of the context after the prompt, and the scores of the tokens that can open a sentence."""
        known = self._prompt.tokens[0].tolist()
        if prompt[: len(known)] != known:
            self.forget()
        if unread := prompt[self._prompt.tokens.shape[1] :]:
            self._prompt.read([unread])
        assert self._prompt.logits is not None
        scores = self._prompt.logits.log_softmax(-1)
        if len(self._openings) >= TOP_K:
            scores = torch.full_like(scores, -torch.inf).index_copy(
                1, torch.tensor(self._openings), scores[:, self._openings]
            )
        return self._prompt.branch(), scores

    def _advance(self, context: Context, going: list[tuple[_Hypothesis, int]]) -> torch.Tensor:
        """Return the scores of the next token, for each row that goes on from a place in the batch."""
        if not going:
            return torch.empty(0)
        context.keep([place for _, place in going])
        context.read([row.tokens[-1:] for row, _ in going])
        assert context.logits is not None
        return context.logits.log_softmax(-1)

    def _finished(self, row: _Hypothesis) -> Proposal | None:
        text, line_break, _ = self.model.tokenizer.decode(row.tokens, skip_special_tokens=True).partition("\n")
        broke_off = bool(line_break) or row.tokens[-1] == self.model.end
        sentence = sentence_in(text, ended=broke_off)
        if sentence is None and not broke_off and len(row.tokens) < MAX_TOKENS:
            return None
        return Proposal(" ".join((sentence or text).split()), sentence is not None, row.score / len(row.tokens))


def nucleus(best: torch.Tensor, temperature: float, top_p: float) -> torch.Tensor:
    """Return the weights by which one of the best tokens is drawn. Their scores are in falling order."""
    shares = (best / temperature).softmax(-1)
    shares[shares.cumsum(-1) - shares >= top_p] = 0
    return shares

"""A language model as the reader: which one, how it is reached, and what its reading has cost."""

from pathlib import Path

from reasoner.errors import InputError
from reasoner.paths import Paths, as_paths
from storyproof.models.batch_files import BatchFiles
from storyproof.models.client import Client, Usage
from storyproof.models.server import PARALLEL, TIMEOUT, Server
from storyproof.reading.extraction.tally import Tally


class ModelReader:
    """A model at the OpenAI-compatible address `api`, or one that answers a file of `requests` with `replies`.

    With files, a job that still waits for replies writes its requests and raises `UnansweredError`.
    """

    def __init__(
        self,
        model: str,
        *,
        api: str | None = None,
        requests: str | Path | None = None,
        replies: Paths = (),
        timeout: float = TIMEOUT,
        parallel: int = PARALLEL,
    ) -> None:
        if (api is None) == (requests is None and not replies):
            remedy = "Give either --api URL, or --requests FILE and then --replies FILE."
            raise InputError("a model that reads needs one way to be reached", remedy)
        if not model.strip() or model == "grammar":
            raise InputError("this is not a model's name", "Leave out --reader for the grammar.")
        self.model, self.tally = model.encode(errors="replace").decode(), Tally()
        # A model that takes no temperature would fail a whole batch. A server says so, and is asked again without.
        self.sampling = {"temperature": 0} if api else {}
        self.client: Client = (
            BatchFiles(self.model, Path(requests) if requests else None, as_paths(replies))
            if api is None
            else Server(self.model, api, timeout=timeout, parallel=parallel)
        )

    @property
    def usage(self) -> Usage:
        return self.client.usage

    def __str__(self) -> str:
        return f"Read by {self.model}: {self.usage}. Of {self.tally.facts:,} facts, {self.tally.dropped:,} dropped."

"""`storyproof serve`."""

from typing import Annotated

import typer

from reasoner import warning
from reasoner.errors import needing
from storyproof import Limits
from storyproof.commands.options import Exclusions, Graphs, Megabytes, Seconds, VerbNet, graph_from


def serve(
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="With 0, any that is free.")] = 8421,
    verbnet: VerbNet = None,
    kb: Graphs = None,
    exclude: Exclusions = None,
    time_limit: Seconds = Limits.seconds,
    memory_limit: Megabytes = Limits.megabytes,
) -> None:
    """Run the workbench for a browser, and its JSON API, on 127.0.0.1."""
    with needing("serve", "the workbench"):
        from storyproof.server.listening import listen

    def ready(address: str) -> None:
        print(f"The workbench is at {address} until you press Ctrl-C.")

    warning.listen(lambda _: None)  # Each is about one request's axioms, and `lint` gives it too.
    listen(port, graph_from(kb, exclude), verbnet, Limits(time_limit, memory_limit), ready)

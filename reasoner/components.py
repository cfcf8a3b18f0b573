"""The strongly connected components of a graph, by Kosaraju's algorithm."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Mapping
from typing import TypeVar

Node = TypeVar("Node", bound=Hashable)


def components(edges: Mapping[Node, Collection[Node]]) -> dict[Node, Node]:
    """Map each node to one that stands for its component. Two nodes share one if each leads to the other."""
    finished: list[Node] = []
    sources: dict[Node, list[Node]] = defaultdict(list)
    seen: set[Node] = set()
    stack = [(node, False) for node in edges]
    while stack:
        node, done = stack.pop()
        if done:
            finished.append(node)
        elif node not in seen:
            seen.add(node)
            stack.append((node, True))
            for target in edges.get(node, ()):
                sources[target].append(node)
                stack.append((target, False))
    found: dict[Node, Node] = {}
    for root in reversed(finished):
        waiting = [root]
        while waiting:
            if (node := waiting.pop()) not in found:
                found[node] = root
                waiting += sources[node]
    return found

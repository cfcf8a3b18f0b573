"""Proofs as Graphviz graphs."""

import textwrap

from reasoner.proof import Proof
from storyproof.rendering.control_characters import spelt_out
from storyproof.rendering.text import origin, printable

_STYLES = {
    "rule": 'style="rounded,filled", fillcolor="#e8f0fe"',
    "fact": 'style=filled, fillcolor="#ffffff"',
    "edge": 'style=filled, fillcolor="#e6f4ea"',
    "absent": "style=dashed",
    "assumed": 'style="rounded,filled,dashed", fillcolor="#fef7e0"',
}


def proof_dot(proof: Proof) -> str:
    lines = ["digraph proof {", "  rankdir=BT;", '  node [shape=box, fontname="Helvetica", fontsize=11];']
    for index, step in enumerate(proof):
        label = "\\n".join(map(_escaped, [*textwrap.wrap(printable(step.text), 44), printable(origin(step))]))
        lines.append(f'  s{index} [label="{label}", {_STYLES[step.kind]}];')
        lines += [f"  s{premise} -> s{index};" for premise in dict.fromkeys(step.premises)]
    return "\n".join([*lines, "}"])


def _escaped(text: str) -> str:
    return spelt_out(text).replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;")

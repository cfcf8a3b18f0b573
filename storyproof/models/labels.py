"""The labels that stand for names in a prepared story, such as PERSON0, and the mark at its start."""

import re
from typing import Literal, get_args

Kind = Literal["PERSON", "LOCATION", "ORGANIZATION", "VESSEL", "OBJECT", "MISC"]
"""MISC is a people or a language: "a MISC0 ship", "the MISC0s"."""

KINDS: tuple[Kind, ...] = get_args(Kind)
LABEL = re.compile(rf"\b({'|'.join(KINDS)})\d+(?=s?\b)")
START = "START"
FORMAT = 1
"""Of a prepared corpus, and so of the labels that a model trained on it knows."""


def marked(sentences: list[str]) -> str:
    return " ".join([START, *sentences])

"""The data card: a README.md whose header tells Hugging Face `datasets` how to load the folder."""

import json
from collections.abc import Collection, Mapping
from typing import Any

from reasoner.seal import Seal
from storyproof.datasets.generating.columns import Column, columns_of

CARD_SEAL = Seal("<!-- A data card by storyproof, which generate replaces only while it is unedited: {} -->")
_CONCEPTNET = (
    "[ConceptNet 5](https://conceptnet.io) (Speer, Chin and Havasi 2017), which its contributors made and share under "
    "[CC BY-SA 4.0](https://creativecommons.org/licenses/by-sa/4.0/)"
)
_CSKG = (
    "[CSKG](https://doi.org/10.5281/zenodo.4331372) (Ilievski, Szekely and Zhang 2021) or a file in its format. "
    "CSKG is shared under CC BY-SA 4.0"
)
_RECIPES = {
    "default": "Sense rules chose the concepts. The rows of a pair differ in one stated fact, which flips the answer.",
    "plots": "The rows of a pair differ in one event, and in their answer. `dials` says how hard a row was made.",
    "published": (
        "This is the recipe of Ilievski et al. (2021). Its negatives are sampled and may be true, and on a crowd's "
        "graph many of its stories make little sense."
    ),
}


def card(manifest: Mapping[str, Any], sources: Collection[str], starter: bool) -> str:
    """Return the card's text, with a blank seal. `sources` are those of the graph's edges."""
    names = {name for source in sources for name in source.split("|")}
    credits = [_CONCEPTNET] * ("CN" in names) + [_CSKG] * bool(names & {"CN", "WN", "WD", "AT"})
    suffix = "parquet" if any(name.endswith(".parquet") for name in manifest["sha256"]) else "jsonl"
    files = [{"split": split, "path": f"{split}.{suffix}"} for split, rows in manifest["rows"].items() if rows]
    header = {
        "language": ["en"],
        "license": "cc-by-sa-4.0" if credits else "mit" if starter else "unknown",
        "task_categories": ["question-answering"],
        "configs": [{"config_name": "default", "data_files": files}],
        "dataset_info": {"features": _fields(columns_of(manifest["recipe"]))},
    }
    if starter:
        terms = "The graph is storyproof's starter graph, which a model wrote. It is under the MIT licence."
    elif credits:
        terms = f"The graph has edges from {'; and from '.join(credits)}. Share this data set alike, with this credit."
    else:
        terms = "The graph's licence is unknown to storyproof. Put its terms and credit here before you share the data."
    by_type = "\n".join(f"| `{name}` | {funnel[-1]['count']:,} |" for name, funnel in manifest["funnel"].items())
    sizes = ", ".join(f"{rows:,} ({split})" for split, rows in manifest["rows"].items())
    plots = manifest["recipe"] == "plots"
    stories = (
        "Stories whose plots a solver chose, each with a question" if plots else "Short stories with a yes/no question"
    )
    kept_apart = "" if plots else ", half of them answered yes"
    splitting = "No plot is repeated" if plots else "No `concept` is in two splits"
    front = "\n".join(f"{key}: {json.dumps(value)}" for key, value in header.items())
    return f"""\
---
{front}
---
{CARD_SEAL.blank}

# Commonsense stories with proofs

{stories}, written from templates and a knowledge graph by storyproof
{manifest["versions"]["storyproof"]} with seed {manifest["seed"]}. The solver clingo derived each answer from axioms,
many of them after Gordon and Hobbs (2017), and each row has its proof. No person has checked the rows.

{_RECIPES[manifest["recipe"]]}

| Type | Rows |
|---|--:|
{by_type}

The splits have {sizes} rows{kept_apart}.
{splitting}, and the rows of a `pair` are in one. The other columns can give the answer away, so show
a model only `story` and `question`{", with the `ending` cut from the story" * (manifest["form"] == "affirmative")}.
`manifest.json` has the options, hashes and funnel.

## Licence and credit

{terms}
"""


def _fields(columns: Mapping[str, Column]) -> list[dict[str, object]]:
    def inner(column: Column) -> object:
        return _fields(column) if isinstance(column, dict) else column

    def typed(column: Column) -> dict[str, object]:
        if isinstance(column, list):
            return {"list": inner(column[0])}
        return {"struct" if isinstance(column, dict) else "dtype": inner(column)}

    return [{"name": name, **typed(column)} for name, column in columns.items()]

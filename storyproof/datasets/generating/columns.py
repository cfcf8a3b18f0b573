"""The columns of a data set and their types, for the data card and for Parquet."""

Column = str | list["Column"] | dict[str, "Column"]

COLUMNS: dict[str, Column] = {
    **dict.fromkeys(("id", "type", "concept", "story", "question", "answer", "ending"), "string"),
    "axioms": ["string"],
    "facts": ["string"],
    "explanation": "string",
    "proof": [
        {**dict.fromkeys(("atom", "kind", "text", "source"), "string"), "premises": ["int64"], "axiom": "string"}
    ],
    "depth": "int64",
    **dict.fromkeys(("pair", "recipe", "plot"), "string"),
    "concepts": [dict.fromkeys(("slot", "label", "number", "article", "preposition", "action"), "string")],
    "characters": ["string"],
    "format": "int64",
}
PLOT_COLUMNS: dict[str, Column] = {
    **COLUMNS,
    **{"options": ["string"], "support": ["int64"], "conflict": ["int64"], "rule": "string", "events": ["string"]},
    "dials": dict.fromkeys(("steps", "characters", "belief_order", "distractors", "hops"), "int64"),
    "retelling": "string",
}


def columns_of(recipe: str) -> dict[str, Column]:
    return PLOT_COLUMNS if recipe == "plots" else COLUMNS

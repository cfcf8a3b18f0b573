"""A new sheet, and the scores of filled ones, as text for a terminal."""

from collections.abc import Iterator

from storyproof.datasets.sheets.blank import Sheet
from storyproof.datasets.sheets.scoring import QuestionScore, Scores, Tally
from storyproof.rendering.figures import percent, table, within
from storyproof.rendering.text import counted, printable

_MEANINGS = {"answer": "as labelled", "natural": "natural", "sense": "ours wins", "interest": "ours wins"}


def sheet_text(sheet: Sheet) -> str:
    return printable(f"Wrote {counted(sheet.items, 'item')} to {sheet.file}. Keep {sheet.key} from the raters.")


def scores_text(scores: Scores) -> str:
    tables = (
        table(
            [result.title.capitalize(), "items", _MEANINGS[name], "ties", "without ties", "don't know"], _rows(result)
        )
        for name, result in scores.questions.items()
    )
    against = f", against {scores.model}" * bool(scores.model)
    heading = f"Majority votes from {counted(scores.sheets, 'sheet')} of {counted(scores.items, 'item')}{against}"
    return "\n\n".join([printable(heading), *tables])


def _rows(result: QuestionScore) -> Iterator[list[str]]:
    for recipe, tally in result.by_recipe.items():
        yield _row(recipe, tally)
        yield from (_row(f"  {name}", of_type) for name, of_type in result.by_type[recipe].items())
    yield _row("all", result.overall)


def _row(name: str, tally: Tally) -> list[str]:
    without_ties, dont_know = percent(tally.agreement_without_ties), percent(tally.dont_know)
    return [
        name,
        f"{tally.items:,}",
        within(tally.agreement, tally.interval),
        f"{tally.ties:,}",
        without_ties,
        dont_know,
    ]

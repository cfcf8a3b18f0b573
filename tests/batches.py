"""Many questions about stories in English, solved together, since one at a time is slow."""

import pytest

from storyproof import Story


def batch_of(*tables):
    """A module's fixture: the explanation of each row of these tables, by its story and its question."""

    @pytest.fixture(scope="module")
    def batch(explainer):
        asked = [(story, question) for table in tables for story, question, *_ in table]
        return dict(zip(asked, explainer.explain_all(Story(*each) for each in asked), strict=True))

    return batch

import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def cache(tmp_path_factory):
    """Tests never touch the user's own cache."""
    folder = tmp_path_factory.mktemp("cache")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("STORYPROOF_CACHE", str(folder))
        yield folder


@pytest.fixture(scope="session")
def data():
    """The folder of real graphs and corpora, which are not part of the repository."""
    if folder := os.environ.get("STORYPROOF_DATA"):
        return Path(folder)
    (pytest.fail if os.environ.get("CI") else pytest.skip)("set STORYPROOF_DATA to the folder of real data")
